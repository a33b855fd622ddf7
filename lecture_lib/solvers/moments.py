"""Mean and spread of each column, accurate at any offset and in any units."""

from typing import Any

import numpy as np

from lecture_lib.inputs import Array, require_no_overflow

EPSILON = 2.0**-52  # the gap between 1 and the next float64


def centre(values: Array) -> tuple[Array, Array]:
    """Return the mean of each column, and the deviations from it.

    The plain mean of 0.1, 0.1, 0.1 is not quite 0.1. A second pass finds that rounding error
    and removes it, so the deviations of a constant column are exactly zero.
    """
    with np.errstate(over="ignore", invalid="ignore"):
        # einsum adds up the columns of a tall matrix several times faster than sum does.
        mean = np.einsum("i...->...", values) / len(values)
        deviations = values - mean
        correction = np.einsum("i...->...", deviations) / len(values)
    require_no_overflow(correction, "The sum of the data")
    deviations -= correction
    return mean + correction, deviations


def magnitude(values: Array) -> Array:
    """Return a power of two about as large as the largest entry of each column.

    Dividing by it is exact, and leaves numbers whose squares neither overflow nor vanish.
    """
    _, exponent = np.frexp(np.maximum(values.max(axis=0), -values.min(axis=0)))
    power: Array = np.ldexp(0.5, exponent)
    return power


def root_mean_square(values: Array) -> Array:
    """Return √(mean of v²) for each column. Of deviations, this is the standard deviation."""
    with np.errstate(over="ignore"):
        unit, squares = np.ones(()), np.einsum("i...,i...->...", values, values)
    if not np.all((squares > 1e-200) & (squares < 1e200)):  # some may have overflowed or vanished
        unit = magnitude(values)
        squares = np.sum((values / unit) ** 2, axis=0)
    result: Array = unit * np.sqrt(squares / len(values))
    return result


def is_constant(spread: Array, level: Array) -> np.ndarray[Any, np.dtype[np.bool_]]:
    """Return whether each column's spread is only the rounding error of its level.

    0.3 and 0.1 + 0.2 differ in their last bit. Scaling would blow that up into a feature.
    """
    return spread <= 2 * EPSILON * np.abs(level)


def is_lopsided(X: Array, origin: Array, degree: int) -> bool:
    """Whether an input reaches so far beyond its usual spread that its powers can lose that."""
    for x, start in zip(X.T, origin, strict=True):
        values = np.unique(x)
        spread = np.median(np.abs(values - np.median(values)))
        if spread and (spread / np.abs(values - start).max()) ** (degree + 1) < 1e-10:
            return True
    return False


def mean_and_scale(values: Array) -> tuple[Array, Array]:
    """Return the mean of each column, and its standard deviation or, if it is constant, 1."""
    mean, deviations = centre(values)
    spread = root_mean_square(deviations)
    return mean, np.where(is_constant(spread, mean), 1.0, spread)
