"""Putting features on a common scale, with numbers learned from the training data only."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Self

import numpy as np

from lecture_lib.inputs import (
    Array,
    as_interval,
    as_matrix,
    column_names,
    require_column_names,
    require_columns,
    require_no_overflow,
)
from lecture_lib.solvers.moments import is_constant, mean_and_scale

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import ArrayLike


class Scaler(ABC):
    """What both scalers share: checking the input, and returning the shape that came in."""

    _columns: int | None = None

    def fit(self, X: ArrayLike) -> Self:
        """Learn the scaling of each column of X, shape (n, d) or (n,), and return the scaler."""
        matrix = as_matrix(X)
        self._learn(matrix)
        self._columns, self._names = matrix.shape[1], column_names(X)
        return self

    def transform(self, X: ArrayLike) -> Array:
        """Return X scaled with what ``fit`` learned, in the shape of X."""
        return self._apply(self._forward, X, "X")

    def fit_transform(self, X: ArrayLike) -> Array:
        """Fit on X and return it scaled. This is for training data; test data gets transform."""
        return self.fit(X).transform(X)

    def inverse_transform(self, Z: ArrayLike) -> Array:
        """Return scaled values Z in their original units, in the shape of Z."""
        return self._apply(self._backward, Z, "Z")

    def _apply(self, formula: Callable[[Array], Array], values: ArrayLike, name: str) -> Array:
        if self._columns is None:
            raise ValueError("This scaler is not fitted yet. Call .fit(X_train) first.")
        matrix = as_matrix(values, name)
        require_columns(matrix, self._columns, "the scaler was fitted on")
        require_column_names(values, self._names, "the scaler was fitted on")
        with np.errstate(over="ignore", invalid="ignore"):
            result = formula(matrix)
        require_no_overflow(result, "A rescaled value")
        return result.reshape(np.shape(values))

    @abstractmethod
    def _learn(self, X: Array) -> None: ...

    @abstractmethod
    def _forward(self, X: Array) -> Array: ...

    @abstractmethod
    def _backward(self, Z: Array) -> Array: ...


class MinMaxScaler(Scaler):
    """Scale each column by (v − min) / (max − min), then stretch [0, 1] to ``feature_range``.

    New data may land outside the range. A constant column is divided by 1, not by 0, and so
    lands on the low end.

    Args:
        feature_range: Where the minimum and the maximum go, such as (−1, 1).

    Attributes:
        min_: The minimum of each training column, shape (d,).
        max_: The maximum of each training column, shape (d,).
    """

    def __init__(self, feature_range: tuple[float, float] = (0, 1)) -> None:
        self.feature_range = as_interval(feature_range, "feature_range")

    def __repr__(self) -> str:
        return f"MinMaxScaler(feature_range={self.feature_range})"

    def _learn(self, X: Array) -> None:
        by_column = np.asfortranarray(X)  # numpy is quick only along neighbouring numbers
        smallest, largest = by_column.min(axis=0), by_column.max(axis=0)
        with np.errstate(over="ignore"):
            span = largest - smallest
        require_no_overflow(span, "The range of X")
        self.min_: Array = smallest
        self.max_: Array = largest
        self._span = np.where(is_constant(span, level=largest), 1.0, span)

    def _forward(self, X: Array) -> Array:
        low, high = self.feature_range
        Z = X - self.min_
        Z /= self._span
        return Z * (high - low) + low if (low, high) != (0, 1) else Z

    def _backward(self, Z: Array) -> Array:
        low, high = self.feature_range
        return self.min_ + self._span * ((Z - low) / (high - low))


class StandardScaler(Scaler):
    """Scale each column by (v − mean) / standard deviation, to mean 0 and variance 1.

    A constant column is divided by 1, not by 0, and so becomes zeros.

    Attributes:
        mean_: The mean of each training column, shape (d,).
        scale_: Its standard deviation with divisor n, or 1 if it is constant, shape (d,).
    """

    def __repr__(self) -> str:
        return "StandardScaler()"

    def _learn(self, X: Array) -> None:
        self.mean_, self.scale_ = mean_and_scale(X)

    def _forward(self, X: Array) -> Array:
        Z = X - self.mean_
        Z /= self.scale_
        return Z

    def _backward(self, Z: Array) -> Array:
        return self.mean_ + self.scale_ * Z
