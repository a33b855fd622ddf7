"""``load_csv``: from a file and some column names to X and y."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lecture_lib.csv_reader.messages import quote_all
from lecture_lib.inputs import Array

if TYPE_CHECKING:
    import os
    from collections.abc import Iterable


class Dataset(NamedTuple):
    """The examples that :func:`load_csv` read.

    Attributes:
        X: The features, shape (n, d), in the order requested.
        y: The target, shape (n,).
        target: The target's name, as the file spells it.
        features: The d feature names, as the file spells them.
        rows_left_out: How many rows had a missing value in a requested column.
    """

    X: Array
    y: Array
    target: str
    features: list[str]
    rows_left_out: int


def load_csv(
    path: str | os.PathLike[str],
    target: str,
    features: str | Iterable[str],
    *,
    decimal: str | None = None,
    encoding: str | None = None,
) -> Dataset:
    """Read a target and some features from a CSV file of up to 250 MB.

    The file may have commas, semicolons or tabs, title rows, blank rows, decimal commas,
    thousands separators and currency signs. Rows with a missing value in a requested column are
    left out, and their number is printed.

    Args:
        path: The file.
        target: The name of the column to predict. Letter case, spaces and underscores in names
            do not matter.
        features: The names of the input columns.
        decimal: "." or ",". Needed only if nothing in the columns settles what 1,234 means.
        encoding: A code page such as "cp1251". Needed only for names or currency signs that are
            not Western European, in a file that is not Unicode.

    Raises:
        ValueError: If anything is wrong or ambiguous. The message says where, and what to do.
    """
    # Not at the top, where the reader's modules would slow every `import lecture_lib`.
    from lecture_lib.csv_reader.table import read_table

    requested = _requested_names(target, features)
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", but it is {decimal!r}.')
    return _complete_rows(*read_table(path, requested, decimal, encoding))


def _requested_names(target: str, features: str | Iterable[str]) -> list[str]:
    is_collection = hasattr(features, "__iter__") and not isinstance(features, str)
    names = [target, *features] if is_collection else [target, features]
    if len(names) == 1:
        raise ValueError('features is empty. Name at least one column, as in features=["size"].')
    for name in names:
        if not isinstance(name, str) or not name.strip():
            raise ValueError(
                f"{name!r:.60} is not a column name. Give one name in quotes as the target and "
                'a list of them as features, as in target="price", features=["size", "rooms"].'
            )
    return list(map(str, names))


def _complete_rows(table: Array, names: list[str]) -> Dataset:
    """Leave out the rows with a NaN. Column 0 is the target."""
    missing = np.isnan(table)
    is_complete = ~missing.any(axis=1)
    left_out = len(table) - int(is_complete.sum())
    if left_out == len(table):
        counts = missing.sum(axis=0)
        emptiest = [names[j] for j in np.flatnonzero(counts == counts.max())]
        raise ValueError(
            f"No rows are left: each of the {len(table):,} has a missing value, most often in "
            f"{quote_all(emptiest)}. Fill in the values, or request other columns."
        )
    if left_out:
        print(f"Left out {left_out:,} of {len(table):,} rows because of missing values.")
    X, y = table[:, 1:].compress(is_complete, axis=0), table[is_complete, 0]
    return Dataset(X, y, names[0], names[1:], left_out)
