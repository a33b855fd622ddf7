"""Fixed feature maps made of bumps or of steps. Pass one to any model as ``features``."""

from __future__ import annotations

from functools import reduce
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
from lecture_lib.solvers.problem import blocks

if TYPE_CHECKING:
    from collections.abc import Callable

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

        def bumps(inputs: Array) -> Array:
            squared_distance = reduce(
                np.add,
                (
                    ((x - c[:, None]) / self.width) ** 2
                    for x, c in zip(inputs.T, centres.T, strict=True)
                ),
            )  # in widths
            values: Array = np.exp(-0.5 * squared_distance)
            return values

        return _after_constant(bumps, X, len(centres))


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

        def steps(inputs: Array) -> Array:
            features: Array = 1 / (1 + np.exp((self.centres[:, None] - inputs.T) / self.width))
            return features

        return _after_constant(steps, X, len(self.centres))


def _after_constant(formula: Callable[[Array], Array], X: Array, m: int) -> Array:
    """Return a column of ones and m features. The formula gives one row per feature."""
    require_size(len(X), 1 + m)
    features = np.empty((1 + m, len(X)))
    features[0] = 1
    with np.errstate(over="ignore"):  # far from a centre, exp(−inf) = 0 and 1 / inf = 0 are right
        for block in blocks(len(X), m):
            features[1:, block] = formula(X[block])
    return features.T
