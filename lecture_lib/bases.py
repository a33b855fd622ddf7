"""Fixed feature maps made of bumps or of steps. Pass one to any model as ``features``."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from lecture_lib.inputs import (
    Array,
    as_array,
    as_matrix,
    as_positive,
    as_vector,
    require_columns,
    require_size,
)

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


class GaussianBasis:
    """One bump per centre c: φ(x) = exp(−‖x − c‖² / (2 width²)).

    Args:
        centres: Shape (m,) for one input, or (m, d) for d inputs.
        width: The distance from its centre at which a bump has fallen to 0.61.
    """

    def __init__(self, centres: ArrayLike, width: float) -> None:
        self.centres: Array = np.array(as_array(centres, "centres"), ndmin=1)
        self.width = as_positive(width, "width")

    def __repr__(self) -> str:
        return f"GaussianBasis({len(self.centres)} centres, width={self.width:g})"

    def __call__(self, X: ArrayLike) -> Array:
        """Map X, shape (n, d) or (n,), to shape (n, 1 + m): a column of ones, then the bumps."""
        X, centres = as_matrix(X), as_matrix(self.centres, "centres")
        require_columns(X, centres.shape[1], "the centres have")
        require_size(len(X), 1 + len(centres))
        squared_distance = np.zeros((len(X), len(centres)))  # in widths
        with np.errstate(over="ignore"):  # far away it is inf, and exp(−inf) = 0 is right
            for x, c in zip(X.T, centres.T, strict=True):
                squared_distance += (np.subtract.outer(x, c) / self.width) ** 2
        return _after_constant(np.exp(-squared_distance / 2))


class SigmoidBasis:
    """One smooth step per centre c, for one input: φ(x) = 1 / (1 + exp(−(x − c) / width)).

    Args:
        centres: Where each step is halfway up, shape (m,).
        width: The distance past its centre at which a step has risen to 0.73.
    """

    def __init__(self, centres: ArrayLike, width: float) -> None:
        self.centres = as_vector(centres, "centres").copy()
        self.width = as_positive(width, "width")

    def __repr__(self) -> str:
        return f"SigmoidBasis({len(self.centres)} centres, width={self.width:g})"

    def __call__(self, X: ArrayLike) -> Array:
        """Map X, shape (n,) or (n, 1), to shape (n, 1 + m): a column of ones, then the steps."""
        X = as_matrix(X)
        require_columns(X, 1, "a sigmoid basis takes")
        require_size(len(X), 1 + len(self.centres))
        with np.errstate(over="ignore"):  # far to the left exp gives inf, and 1 / inf = 0 is right
            z = np.subtract.outer(X[:, 0], self.centres) / self.width
            return _after_constant(1 / (1 + np.exp(-z)))


def _after_constant(features: Array) -> Array:
    return np.column_stack([np.ones(len(features)), features])
