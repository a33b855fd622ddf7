"""Mean and spread of each column, accurate at any offset and in any units."""

import numpy as np

from lecture_lib.inputs import Array, require_no_overflow


def centre(values: Array) -> tuple[Array, Array]:
    """Return the mean of each column, and the deviations from it.

    The plain mean of 0.1, 0.1, 0.1 is not quite 0.1. A second pass finds that rounding error
    and removes it, so the deviations of a constant column are exactly zero.
    """
    with np.errstate(over="ignore", invalid="ignore"):
        mean = values.mean(axis=0)
        deviations = values - mean
        correction = deviations.mean(axis=0)
    require_no_overflow(correction, "The sum of the data")
    deviations -= correction
    return mean + correction, deviations


def magnitude(values: Array) -> Array:
    """Return a power of two about as large as the largest entry of each column.

    Dividing by it is exact, and leaves numbers whose squares neither overflow nor vanish.
    """
    _, exponent = np.frexp(np.abs(values).max(axis=0))
    power: Array = np.ldexp(0.5, exponent)
    return power


def root_mean_square(values: Array) -> Array:
    """Return √(mean of v²) for each column. Of deviations, this is the standard deviation."""
    unit = magnitude(values)
    result: Array = unit * np.sqrt(np.mean((values / unit) ** 2, axis=0))
    return result
