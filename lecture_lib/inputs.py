"""Turn what a caller passes into float64 arrays of a known shape, or say what is wrong with it.

An array that is already float64 comes back without a copy, so never write to a result.
"""

from __future__ import annotations

import math
import numbers
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Array: TypeAlias = np.ndarray[Any, np.dtype[np.float64]]

MAX_ENTRIES = 100_000_000
MAX_COLUMNS = 100_000


def as_array(values: ArrayLike, name: str) -> Array:
    """Return finite real numbers as a float64 array of shape (), (n,) or (n, d)."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(
            f"The rows of {name} have different lengths. Give every row the same number of values."
        ) from None
    if array.size == 0:
        raise ValueError(f"{name} is empty (its shape is {array.shape}). Give it some numbers.")
    if array.ndim > 2:
        raise ValueError(
            f"{name} has shape {array.shape}, but it may have at most two dimensions, "
            "with one example per row."
        )
    if array.dtype.kind in "mM":
        raise ValueError(f"{name} holds dates or times. Convert them to numbers, such as years.")
    if array.dtype.kind not in "biuf":
        # Start again from the original: beside one string, numpy turns the numbers into text too.
        array = _objects_as_floats(np.asarray(values, dtype=object), name)
    array = array.astype(np.float64, copy=False)
    if isinstance(values, np.ndarray) and hasattr(values, "mask"):  # np.asarray drops a mask
        array = np.where(values.mask, np.nan, array)
    if not np.isfinite(array).all():
        index = tuple(np.argwhere(~np.isfinite(array))[0])
        problem = "a missing value (NaN)" if np.isnan(array[index]) else "an infinite value"
        raise ValueError(f"{name} has {problem}{_place(index)}. Correct it, or leave it out.")
    return array


def as_matrix(X: ArrayLike, name: str = "X") -> Array:
    """Return X with shape (n, d). A one-dimensional X is n examples of one feature."""
    array = as_array(X, name)
    return array if array.ndim == 2 else array.reshape(-1, 1)


def as_vector(y: ArrayLike, name: str = "y") -> Array:
    """Return y with shape (n,). A column of shape (n, 1) is accepted."""
    array = as_array(y, name)
    if array.ndim == 2 and array.shape[1] != 1:
        raise ValueError(
            f"{name} has shape {array.shape}, but it must be a flat list of numbers "
            "or a single column."
        )
    return array.reshape(-1)


def as_examples(X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    """Return X with shape (n, d) and y with shape (n,), for the same n."""
    X, y = as_matrix(X), as_vector(y)
    require_same_length(X=X, y=y)
    return X, y


def as_number(value: object, name: str) -> float:
    """Return one finite real number as a float."""
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise ValueError(f"{name} must be a single number, but it is {value!r:.60}.")
    if not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number, but it is {value}.")
    return float(value)


def as_positive(value: object, name: str) -> float:
    """Return a number above zero as a float."""
    number = as_number(value, name)
    if number <= 0:
        raise ValueError(f"{name} must be greater than 0, but it is {number:g}.")
    return number


def as_non_negative(value: object, name: str) -> float:
    """Return a number that is zero or more as a float."""
    number = as_number(value, name)
    if number < 0:
        raise ValueError(f"{name} cannot be negative, but it is {number:g}. Use 0 or more.")
    return number


def as_penalty(lam: object) -> float:
    """Return the penalty strength λ ≥ 0 as a float."""
    return as_non_negative(lam, "The penalty strength lam (λ)")


def as_count(value: object, name: str, minimum: int = 0) -> int:
    """Return a whole number that is at least ``minimum`` as an int. 3.0 counts as 3."""
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        count = int(value)
    elif (number := as_number(value, name)).is_integer():
        count = int(number)
    else:
        raise ValueError(f"{name} must be a whole number, but it is {number}.")
    if count < minimum:
        rule = "cannot be negative" if minimum == 0 else f"must be at least {minimum}"
        raise ValueError(f"{name} {rule}, but it is {count}.")
    return count


def as_interval(pair: ArrayLike, name: str) -> tuple[float, float]:
    """Return (low, high) with low < high."""
    ends = as_vector(pair, name)
    if len(ends) != 2 or ends[0] >= ends[1]:
        raise ValueError(f"{name} must be a pair (low, high) with low < high, not {pair!r:.60}.")
    return float(ends[0]), float(ends[1])


def require_same_length(**arrays: Array) -> None:
    """Refuse arrays that differ in their number of rows. The keywords name them in the error."""
    if len({len(array) for array in arrays.values()}) > 1:
        lengths = " and ".join(f"{name} has length {len(a)}" for name, a in arrays.items())
        raise ValueError(f"The lengths do not match: {lengths}. Each needs one row per example.")


def require_columns(X: Array, expected: int, reason: str) -> None:
    """Refuse a matrix without ``expected`` columns. ``reason`` says who expects that many."""
    if X.shape[1] != expected:
        is_one_flat_example = X.shape == (expected, 1)
        hint = " Write a single example as one row: [[x1, x2, ...]]." if is_one_flat_example else ""
        raise ValueError(
            f"The input has {X.shape[1]} column(s), but {reason} {expected}. "
            f"Give one column per feature.{hint}"
        )


def column_names(X: object) -> list[str]:
    """Return the names of a data frame's columns. Other inputs have none."""
    return [name for name in getattr(X, "columns", ()) if isinstance(name, str)]


def require_column_names(X: object, expected: list[str], reason: str) -> None:
    """Refuse a data frame whose columns are not ``expected``, if both sides have names."""
    names = column_names(X)
    if names and expected and names != expected:
        raise ValueError(
            f"The input has the columns {names}, but {reason} {expected}. "
            "Give the same columns in the same order."
        )


def require_size(rows: int, columns: int) -> None:
    """Refuse a feature matrix beyond 100 million numbers (0.8 GB) or 100,000 columns."""
    if int(rows) * int(columns) > MAX_ENTRIES or columns > MAX_COLUMNS:
        megabytes = int(rows) * int(columns) * 8 // 10**6
        raise ValueError(
            f"The feature matrix would be too large: {rows:,} rows by {columns:,} columns "
            f"({megabytes:,} MB). The limit is {MAX_ENTRIES:,} numbers and {MAX_COLUMNS:,} "
            "columns. Use a lower degree, fewer features or fewer rows."
        )


def require_no_overflow(result: Array | float, name: str) -> None:
    """Refuse a result that float64 cannot hold. ``name`` says what was being computed."""
    if not np.isfinite(result).all():
        raise ValueError(
            f"{name} is too large for float64, which ends near 1e308. "
            "Express the data in units that bring its values closer to 1."
        )


def random_generator(seed: int) -> np.random.Generator:
    """Return numpy's generator for a seed, which is a whole number that is zero or more."""
    return np.random.default_rng(as_count(seed, "seed"))


def _objects_as_floats(objects: np.ndarray[Any, Any], name: str) -> Array:
    """Convert entry by entry, so that an error can point at the one that is not a real number."""
    floats = np.empty(objects.shape)
    for index, value in np.ndenumerate(objects):
        if isinstance(value, str | bytes):
            problem = f"the text {value!r:.60}"
        elif isinstance(value, complex | np.complexfloating):
            problem = f"the complex number {value}"
        else:
            try:
                floats[index] = float(value)
                continue
            except OverflowError:
                problem = "a number too large for float64"
            except (TypeError, ValueError):
                problem = f"{value!r:.60}"
        raise ValueError(f"{name} must hold only real numbers, but has {problem}{_place(index)}.")
    return floats


def _place(index: tuple[int, ...]) -> str:
    """Spell an array index for an error message."""
    place = ", ".join(f"{axis} {i}" for axis, i in zip(("row", "column"), index, strict=False))
    return f" in {place} (counting from 0)" if index else ""
