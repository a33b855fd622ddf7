"""Noticing a row of totals below the data, which would pass for one more example."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from lecture_lib.csv_reader.messages import quote

if TYPE_CHECKING:
    from collections.abc import Iterable

    from lecture_lib.csv_reader.rows import Batch
    from lecture_lib.inputs import Array

LABELS = {"total", "totals", "grand total", "sum", "average", "mean", "median"}
# With fewer rows above it, as in 1, 2, 3, 6, a last row too easily equals their sum by chance.
FEWEST_ROWS_SUMMED = 4


def refuse_totals_row(table: Array, last: Batch, all_rows: Iterable[Batch]) -> None:
    """Refuse a last row that is labelled as a summary, or is the sum of the rows above it.

    Args:
        table: The requested columns, with NaN for missing values.
        last: The last batch of rows.
        all_rows: A fresh reading of the file, which is consumed only if there is a label.
    """
    if np.isnan(table[-1]).any():
        return  # the row is left out anyway
    row = last.rows[-1]
    if _has_summary_label(row, all_rows) or _is_sum_of_rows_above(table):
        raise ValueError(
            f"Line {last.lines[-1]} looks like a total or an average of the rows above it: "
            f"{quote(' | '.join(row))}. Delete that line or, if it is a real example, move it up."
        )


def _has_summary_label(row: list[str], all_rows: Iterable[Batch]) -> bool:
    position, label = next((i, cell) for i, cell in enumerate(row) if cell.strip())
    if label.strip(" :").casefold() not in LABELS:
        return False
    # A label that other rows have too, such as the grade "Average", is a category.
    cells = (other[position : position + 1] for batch in all_rows for other in batch.rows)
    return sum(cell == [label] for cell in cells) == 1


def _is_sum_of_rows_above(table: Array) -> bool:
    if len(table) <= FEWEST_ROWS_SUMMED or not table[-1].all():
        return False
    with np.errstate(over="ignore", invalid="ignore"):
        return bool(np.allclose(np.nansum(table[:-1], axis=0), table[-1], rtol=1e-9, atol=0))
