"""Settling whether a column's decimal mark is the point or the comma."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lecture_lib.csv_reader.messages import quote

if TYPE_CHECKING:
    from lecture_lib.csv_reader.column import Column

NAMES = {".": "decimal point", ",": "decimal comma"}
POINT_CURRENCIES = ("$", "£", "¥")


def decimal_marks(columns: list[Column], separator: str, stated: str | None) -> list[str]:
    """Return each column's decimal mark: as stated, as its own cells show, or as the others do."""
    shown = [_shown_mark(column, stated) for column in columns]
    in_file = {mark for mark in shown if mark}
    return [
        mark or _borrowed_mark(column, in_file, separator)
        for column, mark in zip(columns, shown, strict=True)
    ]


def _shown_mark(column: Column, stated: str | None) -> str | None:
    """Return the mark that cells like 2,5 or 1,234.5 prove, and refuse any that contradicts it."""
    mark, reason = stated, f"you passed decimal={stated!r}"
    for spelling, cell in column.examples.items():
        if mark is None and len(spelling.marks) == 1:
            mark = spelling.marks
            reason = f"{quote(cell.text)} on line {cell.line} is written for a {NAMES[mark]}"
        elif mark is not None and mark not in spelling.marks:
            raise column.error(
                cell,
                f"is written for a {NAMES[spelling.marks]}, but {reason}. "
                "Use one decimal mark for the whole column.",
            )
    return mark


def _borrowed_mark(column: Column, in_file: set[str], separator: str) -> str:
    """Return the mark on which all the evidence from outside the column's digits agrees."""
    doubtful = {s: cell for s, cell in column.examples.items() if s.ambiguous}
    if not doubtful:
        return "."  # whole numbers read the same either way
    evidence = set(in_file)
    if separator == "," and all(s.ambiguous == "." for s in doubtful):
        evidence.add(".")  # 1.234 between commas is standard CSV
    if any(
        s.ambiguous == "," and cell.text.lstrip(" -(").startswith(POINT_CURRENCIES)
        for s, cell in doubtful.items()
    ):
        evidence.add(".")  # $1,234
    if len(evidence) == 1:
        return evidence.pop()

    spelling = max(doubtful, key=lambda s: s.ambiguous == ",")
    mark, other = (",", ".") if spelling.ambiguous == "," else (".", ",")
    raise column.error(
        doubtful[spelling],
        f"is ambiguous: the {mark!r} could be a {NAMES[mark]} or a thousands separator, and the "
        f'requested columns do not settle which. Pass decimal="{mark}" to load_csv if it marks '
        f'decimals, or decimal="{other}" if it separates thousands.',
    )
