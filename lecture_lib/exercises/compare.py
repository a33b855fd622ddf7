"""Whether an answer is the expected one, and if not, how it differs."""

from typing import Any

import numpy as np


def difference(answer: Any, expected: Any, tolerance: float) -> str | None:
    """None if the two agree. An expected tuple stands for several returned values."""
    ragged = isinstance(expected, list) and as_numbers(expected) is None
    if ragged or isinstance(expected, tuple):
        return _difference_in_parts(answer, expected, tolerance)
    if answer is expected:
        return None
    if callable(expected) or isinstance(expected, str):
        same = isinstance(answer, str) and answer == expected
        return None if same else "That is not the expected result."
    numbers, wanted = as_numbers(answer), np.asarray(expected, dtype=float)
    if numbers is None or numbers.shape != wanted.shape:
        return _difference_in_shape(answer, numbers, wanted)
    if not np.isfinite(numbers).all():
        return "The result holds nan or inf. Look for a division by zero or an overflow."
    # The second term forgives rounding error in entries that should be zero.
    slack = tolerance * np.abs(wanted) + 1e-3 * tolerance * np.abs(wanted).max(initial=1.0)
    return None if (np.abs(numbers - wanted) <= slack).all() else "The result has the wrong value."


def as_numbers(answer: Any) -> np.ndarray[Any, Any] | None:
    """The answer as an array of floats, or None if it is something else."""
    try:
        array = np.asarray(answer)
        return None if array.dtype.kind in "USc" else array.astype(float)
    except (TypeError, ValueError):
        return None


def _difference_in_parts(answer: Any, expected: Any, tolerance: float) -> str | None:
    several = isinstance(answer, tuple | list) or (isinstance(answer, np.ndarray) and answer.ndim)
    if not several or len(answer) != len(expected):
        return f"Return {len(expected)} values, separated by commas."
    for position, (part, wanted) in enumerate(zip(answer, expected, strict=True), start=1):
        if problem := difference(part, wanted, tolerance):
            return f"Look at returned value {position} of {len(expected)}. {problem}"
    return None


def _difference_in_shape(answer: Any, numbers: Any, wanted: Any) -> str:
    if numbers is None:
        found = f"a {type(answer).__name__} that is not made of numbers in equal rows"
    else:
        found = _shape_in_words(numbers.shape)
    problem = f"Expected {_shape_in_words(wanted.shape)}, but got {found}."
    if numbers is not None and wanted.ndim == 1 and numbers.shape == 2 * wanted.shape:
        return f"{problem} Shapes (n,) and (n, 1) broadcast to (n, n): keep both one-dimensional."
    return problem


def _shape_in_words(shape: tuple[int, ...]) -> str:
    return f"an array of shape {shape}" if shape else "a single number"
