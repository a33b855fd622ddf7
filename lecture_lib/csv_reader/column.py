"""One requested column: its cells are collected and checked first, and become numbers last.

The two steps are apart because the last row may be the one that settles what 1,234 means.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lecture_lib.csv_reader.messages import quote
from lecture_lib.csv_reader.spelling import (
    Spelling,
    as_python_numbers,
    is_missing,
    shapes_of,
    spelling_of,
)

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from lecture_lib.inputs import Array


class Cell(NamedTuple):
    """A cell's line in the file, and its text."""

    line: int
    text: str


class Column:
    """The cells of a column, and in ``examples`` the first cell of each spelling among them."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.examples: dict[Spelling, Cell] = {}
        self._number_shapes: set[str] = set()
        self._missing_shapes: set[str] = set()
        self._texts: list[str] = []  # one per batch, with a cell on each line

    def extend(self, cells: list[str], lines: list[int]) -> None:
        """Add cells, with their line numbers. Refuse any that is neither a number nor missing."""
        text = "\n".join(cells)
        if text.count("\n") >= len(cells):  # a quoted cell has a line break of its own
            cells = [cell.strip().replace("\n", "↵") for cell in cells]
            text = "\n".join(cells)
        shapes = shapes_of(text).split("\n")
        if not self._number_shapes.issuperset(shapes):
            for index, shape in enumerate(shapes):
                if shape not in self._number_shapes:
                    if shape not in self._missing_shapes:
                        self._learn(shape, Cell(lines[index], cells[index]))
                    if shape in self._missing_shapes:
                        cells[index] = "nan"
            text = "\n".join(cells)
        self._texts.append(text)

    def numbers(self, mark: str, lines: NDArray[np.int_]) -> Array:
        """Return the column read with this decimal mark, shape (n,), with NaN where missing."""
        currency = self._currency()
        batches, start = [], 0
        for text in self._texts:
            cells = as_python_numbers(text, mark, currency).split("\n")
            values = np.fromiter(map(float, cells), np.float64, len(cells))
            if np.isinf(values).any():
                index = int(np.isinf(values).argmax())
                cell = Cell(int(lines[start + index]), text.split("\n")[index])
                raise self.error(cell, "is too large for float64. Correct it, or empty the cell.")
            batches.append(values)
            start += len(values)
        return np.concatenate(batches)

    def error(self, cell: Cell, problem: str) -> ValueError:
        """Return the error for a cell. ``problem`` follows its text, and ends with the remedy."""
        return ValueError(
            f"Line {cell.line}, column {quote(self.name)}: {quote(cell.text.strip())} {problem}"
        )

    def _learn(self, shape: str, cell: Cell) -> None:
        if is_missing(shape):
            self._missing_shapes.add(shape)
        elif spelling := spelling_of(shape):
            self._number_shapes.add(shape)
            self.examples.setdefault(spelling, cell)
        elif any(map(str.isdigit, shape)):
            raise self.error(
                cell,
                "is not a plain number. Write it like -1234.5, with no unit, percent sign or "
                "note, or empty the cell to leave the row out.",
            )
        else:
            raise self.error(
                cell,
                "is not a number. Correct it, empty the cell to leave the row out, or delete the "
                "line if it is not data. A column of categories must be coded as numbers first.",
            )

    def _currency(self) -> str:
        currency, first = "", Cell(0, "")
        for spelling, cell in self.examples.items():
            if not currency:
                currency, first = spelling.currency, cell
            elif spelling.currency not in ("", currency):
                raise self.error(
                    cell,
                    f"is in another currency than {quote(first.text)} on line {first.line}. "
                    "Convert the column to one currency.",
                )
        return currency
