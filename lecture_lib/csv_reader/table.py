"""The steps of reading, in order: text, header, rows, decimal marks, numbers."""

import os

import numpy as np

from lecture_lib.csv_reader.column import Column
from lecture_lib.csv_reader.decimal_mark import decimal_marks
from lecture_lib.csv_reader.header import column_positions, find_header
from lecture_lib.csv_reader.rows import read_batches
from lecture_lib.csv_reader.text import read_lines
from lecture_lib.csv_reader.totals import refuse_totals_row
from lecture_lib.inputs import Array


def read_table(
    path: str | os.PathLike[str], requested: list[str], decimal: str | None, encoding: str | None
) -> tuple[Array, list[str]]:
    """Return the requested columns, with NaN where missing, and the file's names for them."""
    with read_lines(path, encoding) as text:
        header = find_header(text, requested)
        positions = column_positions(header, requested)
        columns = [Column(header.names[position]) for position in positions]
        line_numbers = []
        text.seek(0)
        for batch in read_batches(text, header):
            for column, position in zip(columns, positions, strict=True):
                column.extend([row[position] for row in batch.rows], batch.lines)
            line_numbers.append(np.array(batch.lines))
        if not line_numbers:
            raise ValueError(
                f"The file has no data below its header on line {header.line}. Save it again."
            )

        lines = np.concatenate(line_numbers)
        table = np.empty((len(lines), len(columns)))
        for j, mark in enumerate(decimal_marks(columns, header.separator, decimal)):
            table[:, j] = columns[j].numbers(mark, lines)
        text.seek(0)
        refuse_totals_row(table, batch, read_batches(text, header))
    return table, [column.name for column in columns]
