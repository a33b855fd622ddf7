"""Finding the header: the first line that, cut at some separator, has every requested name."""

from __future__ import annotations

import csv
import unicodedata
from collections import defaultdict
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from lecture_lib.csv_reader.messages import quote, quote_all

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

SEPARATORS = ",;\t"
LINES_SEARCHED = 1000
MOST_LINES_IN_HEADER = 100  # a quoted name may have line breaks in it


class Header(NamedTuple):
    """One line of the file, read as column names. ``line`` counts from 1."""

    line: int
    separator: str
    names: list[str]


def find_header(text: Iterable[str], requested: list[str]) -> Header:
    """Return the first line that has all the requested names."""
    wanted = set(map(_loosely, requested))
    nearest, best_score = None, (0, 0, 0)
    for header in _candidates(list(islice(text, LINES_SEARCHED))):
        present = set(map(_loosely, header.names))
        if wanted <= present:
            return header
        words = sum(any(map(str.isalpha, name)) for name in header.names)
        score = len(wanted & present), words, len(header.names)
        if score > best_score:
            nearest, best_score = header, score
    if nearest is None:
        raise ValueError("The file is empty, or is not a table. Save or download it again.")
    raise _unknown_name_error(nearest, requested)


def column_positions(header: Header, requested: list[str]) -> list[int]:
    """Return where each requested name is. An exact spelling goes before a loose one."""
    similar = defaultdict(list)
    for position, name in enumerate(header.names):
        similar[_loosely(name)].append(position)
    positions = []
    for name in requested:
        matches = similar[_loosely(name)]
        matches = [i for i in matches if header.names[i] == name.strip()] or matches
        if len(matches) > 1:
            raise ValueError(
                f"Line {header.line}: the name {quote(name)} fits more than one column: "
                f"{matches[0] + 1} ({quote(header.names[matches[0]])}) and "
                f"{matches[1] + 1} ({quote(header.names[matches[1]])}). Rename one of them."
            )
        if matches[0] in positions:
            raise ValueError(
                f"The column {quote(name)} is requested twice. List each feature once, "
                "and do not list the target among the features."
            )
        positions.append(matches[0])
    return positions


def _loosely(name: str) -> str:
    """Return the name without letter case, spaces, underscores or a stray byte-order mark."""
    letters = "".join(unicodedata.normalize("NFD", name).casefold().split())
    return letters.replace("_", "").replace("\ufeff", "")


def _candidates(lines: list[str]) -> Iterator[Header]:
    # Each line is read afresh, so that a stray quote in a title cannot swallow the header.
    for index in range(len(lines)):
        record = lines[index : index + MOST_LINES_IN_HEADER]
        for separator in SEPARATORS:
            reader = csv.reader(record, delimiter=separator, skipinitialspace=True)
            try:
                names = [cell.strip() for cell in next(reader)]
            except csv.Error:  # a cell too long to be a name
                continue
            if any(names):
                yield Header(index + 1, separator, names)


def _unknown_name_error(nearest: Header, requested: list[str]) -> ValueError:
    import difflib

    spelling = {_loosely(name): name for name in nearest.names if name}
    unknown = [name for name in requested if _loosely(name) not in spelling]
    if len(nearest.names) == 1:
        remedy = "Save the file as CSV, with commas, semicolons or tabs between the columns."
    elif not any(map(str.isalpha, "".join(nearest.names))):
        remedy = "Add a line above the data that names the columns."
    elif close := difflib.get_close_matches(_loosely(unknown[0]), spelling, n=1):
        remedy = f"Did you mean {quote(spelling[close[0]])}?"
    else:
        remedy = "Use the names as the file spells them."
    if not "".join(unknown).isascii():
        remedy += ' If its letters look garbled here, save it as "CSV UTF-8" or pass encoding=.'
    return ValueError(
        f"No column is called {quote_all(unknown)}. The likeliest header, line {nearest.line}, "
        f"has {quote_all(list(spelling.values()))}. {remedy}"
    )
