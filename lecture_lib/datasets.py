"""The data sets of the course. Their credits and licences are in ``data/CREDITS.md``.

Each loader returns a new dictionary from column name to a float array of shape (n,).
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from lecture_lib.inputs import Array

if TYPE_CHECKING:
    from pathlib import Path


def five_houses() -> tuple[Array, Array]:
    """Return the course's five example houses: size in ft² and price in $1000, each shape (5,)."""
    size = np.array([1500.0, 1800.0, 2400.0, 3000.0, 3500.0])
    price = np.array([400.0, 500.0, 600.0, 700.0, 750.0])
    return size, price


def load_ames() -> dict[str, Array]:
    """Return 2,930 house sales in Ames, Iowa, from 2006 to 2010 (De Cock, 2011).

    The columns are ``lot_frontage`` (ft; NaN for the 490 that are unknown), ``lot_area``,
    ``living_area``, ``basement_area`` and ``garage_area`` (ft²), ``bedrooms``, ``full_baths``,
    ``year_built`` and ``sale_price`` (dollars).
    """
    return _numeric_columns("ames")


def load_auto() -> dict[str, Array]:
    """Return 392 cars of the model years 1970 to 1982 (StatLib, 1983).

    The columns are ``mpg`` (miles per gallon), ``cylinders``, ``displacement`` (cubic inches),
    ``horsepower``, ``weight`` (pounds), ``acceleration`` (seconds from 0 to 60 mph), ``year``
    (70 to 82) and ``origin`` (1 American, 2 European, 3 Japanese).
    """
    return _numeric_columns("auto")


def load_diabetes() -> dict[str, Array]:
    """Return 442 diabetes patients, unscaled (Efron, Hastie, Johnstone and Tibshirani, 2004).

    The columns are ``age``, ``sex``, ``bmi`` (body mass index), ``bp`` (blood pressure), the blood
    serum measurements ``s1`` to ``s6``, and ``y``, the progression of the disease a year later.
    """
    return _numeric_columns("diabetes")


def load_us_population() -> dict[str, Array]:
    """Return the 22 US census counts from 1790 to 2000: ``year`` and ``population_millions``."""
    return _numeric_columns("us_population")


def load_anscombe() -> dict[str, Array]:
    """Return Anscombe's (1973) four sets of 11 points: ``x1`` to ``x4`` and ``y1`` to ``y4``."""
    return _numeric_columns("anscombe")


def dataset_path(name: str) -> Path:
    """Return the path of a data set's CSV file, for example to try ``load_csv`` on it.

    Args:
        name: One of "ames", "anscombe", "auto", "diabetes" and "us_population".
    """
    from pathlib import Path  # not at the top, where it would slow `import lecture_lib`

    paths = {path.stem: path for path in sorted(Path(__file__).parent.glob("data/*.csv"))}
    if name not in paths:
        raise ValueError(f"There is no data set called {name!r}. Choose from {', '.join(paths)}.")
    return paths[name]


def _numeric_columns(name: str) -> dict[str, Array]:
    table = np.genfromtxt(dataset_path(name), delimiter=",", names=True, encoding="utf-8")
    # genfromtxt reads both text and empty cells as NaN, so a text column is NaN throughout.
    columns = {column: table[column].copy() for column in table.dtype.names or ()}
    return {column: values for column, values in columns.items() if not np.isnan(values).all()}
