"""A training set made ready for any of the solvers."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from lecture_lib.inputs import MAX_ENTRIES, Array, require_no_overflow
from lecture_lib.solvers.conditioning import FeatureMap, learn_basis
from lecture_lib.solvers.reduction import Reduction


class Problem:
    """The examples in a well-conditioned basis, centred, which takes care of the intercept.

    For any weights, the best intercept makes the mean residual zero. So subtracting the means
    leaves a problem in the weights alone, and keeps the intercept out of every penalty.

    Args:
        X: Inputs, shape (n, d).
        y: Targets, shape (n,), or (m, n) for m sets of targets at once.
        features: The caller's feature map, if any.
        intercept: Whether to fit an intercept.

    Attributes:
        Z: The centred columns, shape (n, p).
        y: The centred targets.
    """

    def __init__(
        self, X: Array, y: Array, features: FeatureMap | None, intercept: bool = True
    ) -> None:
        self.X, self.intercept = X, intercept
        self.basis, self.Z = learn_basis(X, features, intercept)
        # Shifting by one target first keeps a constant y exactly constant.
        y_first = y[..., :1] * intercept
        self.y = y - y_first
        averaging = np.full(len(X), intercept / len(X))
        self.Z_mean, y_mean = averaging @ self.Z, (self.y @ averaging)[..., None]
        require_no_overflow(self.Z_mean.sum() + y_mean, "The range of the data")
        self.Z -= self.Z_mean
        self.y -= y_mean
        self.y_mean: Array = (y_first + y_mean)[..., 0]

    @cached_property
    def reduction(self) -> Reduction:
        """The few equations that stand for all the examples."""
        return self.reduce(self.Z.shape[1])

    def reduce(self, count: int) -> Reduction:
        """Return the equations for the first ``count`` columns."""
        reduction = Reduction(Z := self.Z[:, :count], self.y, self.basis.has_products)
        if reduction.is_triangular:
            return reduction
        if not reduction.is_rank_clear or self.basis.is_lopsided(self.X):
            # Even so, nothing can be missing if the rank is as high as it could be.
            reduction.is_rank_clear = len(reduction.R) >= self._highest_rank(Z)
        return reduction

    def _highest_rank(self, Z: Array) -> int:
        """Count the columns or the distinct rows. Centring, or a row of zeros, takes one row."""
        distinct = {row.tobytes() for row in Z + 0.0}  # adding 0 turns −0.0 into 0.0
        rows = len(distinct) - int(self.intercept or not Z.any(axis=1).all())
        return min(rows, int(Z.any(axis=0).sum()))

    def offset(self, c: Array) -> Array:
        """Return what to add to ``basis(X) @ c`` to get predictions, for c or each row of it."""
        offset: Array = self.y_mean - c @ self.Z_mean
        return offset

    def nested_least_squares(self, counts: list[int]) -> Array:
        """Return the least-squares coordinates on the first ``count`` columns, a row per count.

        The first columns of a triangular R are the R of the first columns of Z, so one
        factorization serves every degree. The shape is (len(counts), p), or (m, len(counts), p).
        """
        reduction = self.reduction
        is_included = np.arange(self.Z.shape[1]) < np.array(counts)[:, None]
        if reduction.is_triangular:
            equations = is_included[:, reduction.R.any(axis=0)]
            return reduction.solve(reduction.g[..., None, :] * equations)
        c = np.zeros(self.y.shape[:-1] + is_included.shape)
        for row, count in enumerate(counts):
            c[..., row, :count] = self.reduce(count).least_squares()
        return c


def blocks(n: int, width: int) -> list[slice]:
    """Cut n examples into runs short enough that ``width`` numbers for each stay in the cache."""
    step = max(16_384 // width, 64)
    return [slice(start, start + step) for start in range(0, n, step)]


def require_result_size(numbers: int, remedy: str) -> None:
    """Refuse a table of results that is larger than a feature matrix may be."""
    if numbers > MAX_ENTRIES:
        raise ValueError(
            f"The result would be too large: {numbers:,} numbers, and the limit is "
            f"{MAX_ENTRIES:,}. {remedy}"
        )
