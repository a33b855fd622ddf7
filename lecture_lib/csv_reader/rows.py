"""The rows below the header, each checked to fit it."""

from __future__ import annotations

import csv
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from lecture_lib.csv_reader.messages import quote

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from lecture_lib.csv_reader.header import Header

# Few enough to stay in the processor's cache, and rarely to wake the garbage collector.
ROWS_PER_BATCH = 500


class Batch(NamedTuple):
    """Some rows, and the line of the file on which each begins."""

    rows: list[list[str]]
    lines: list[int]


def read_batches(text: Iterable[str], header: Header) -> Iterator[Batch]:
    """Yield the rows that are not blank, in batches, so that few cells are in memory at once."""
    # Strict, because otherwise a quote that is never closed silently swallows the rows after it.
    reader = csv.reader(
        islice(text, header.line - 1, None),
        delimiter=header.separator,
        skipinitialspace=True,
        strict=True,
    )
    line = header.line
    rows: list[list[str]] = []
    lines: list[int] = []
    shape = _RowShape(header)
    try:
        next(reader)
        line = header.line + reader.line_num
        for row in reader:
            next_line = header.line + reader.line_num
            if next_line > line + 1:
                _refuse_ditto_marks(row, line, header)
            if (row and row[0].strip()) or "".join(row).strip():
                if len(row) != shape.settled_width:
                    shape.check(row, line)
                rows.append(row)
                lines.append(line)
                if len(rows) == ROWS_PER_BATCH:
                    yield Batch(rows, lines)
                    rows, lines = [], []
            line = next_line
    except csv.Error as error:
        raise ValueError(
            f"Line {line} has a cell that does not end properly ({error}). Look for a stray "
            'quotation mark ("): a cell that opens with one must close with one, just before '
            "the next separator."
        ) from None
    if rows:
        yield Batch(rows, lines)


def _refuse_ditto_marks(row: list[str], line: int, header: Header) -> None:
    """Two cells of a lone " for "same as above" are valid CSV: one cell that hides whole rows."""
    for name, cell in zip(header.names, row, strict=False):
        breaks = len((cell + "end").splitlines()) - 1
        hides_rows = breaks and cell.count(header.separator) == breaks * (len(row) - 1)
        if hides_rows and cell[0] in header.separator + "\r\n":
            raise ValueError(
                f'Line {line}, column {quote(name)}: a lone quotation mark (") joins this line to '
                "those below it. Replace it with the value that it stands for."
            )


class _RowShape:
    """A row has a cell for every named column, and nothing but empty cells past the header."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.named = max(i for i, name in enumerate(header.names, start=1) if name)
        self.first: tuple[list[str], int] | None = None
        self.settled_width: int | None = None  # rows of this length need no further check

    def check(self, row: list[str], line: int) -> None:
        if len(row) < self.named or "".join(row[len(self.header.names) :]).strip():
            raise self._error(row, line)
        self.first = first_row, _ = self.first or (row, line)
        # An unquoted 1,500 also makes a row longer, so with commas no row may outgrow another.
        if self.header.separator == "," and len(row) != len(first_row):
            longer = (row, line) if len(row) > len(first_row) else self.first
            raise self._error(*longer, expected=min(len(row), len(first_row)))
        if len(row) <= len(self.header.names):
            self.settled_width = len(row)

    def _error(self, row: list[str], line: int, expected: int | None = None) -> ValueError:
        separator, names = self.header.separator, self.header.names
        if len(row) < self.named:
            remedy = (
                f"It ends before column {quote(names[len(row)])}. Add the cells that are missing "
                "(they may be empty), or delete the line if it is a note."
            )
        else:
            example = ', as in "1,500" or "2,5"' if separator == "," else ""
            remedy = (
                f"The cell {quote(row[-1])} comes after the last column, "
                f"{quote(names[self.named - 1])}. Remove what is extra, or put quotes around "
                f"any value that has the separator {separator!r} in it{example}."
            )
        reference = f"other rows have {expected}" if expected else f"the header has {self.named}"
        return ValueError(
            f"Line {line} does not fit the header on line {self.header.line}: "
            f"{quote(separator.join(row))} has {len(row)} cell(s), and {reference}. {remedy}"
        )
