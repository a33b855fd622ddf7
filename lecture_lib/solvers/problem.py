"""A training set made ready for any of the solvers."""

from __future__ import annotations

from copy import copy
from functools import cached_property

import numpy as np

from lecture_lib.inputs import MAX_ENTRIES, Array, require_no_overflow
from lecture_lib.solvers.conditioning import FeatureMap, learn_basis
from lecture_lib.solvers.moments import EPSILON
from lecture_lib.solvers.reduction import Reduction, least_squares_refusal

HARMLESS = 1e5  # rounding errors that grow by less than this need no second opinion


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
        if (rank := len(reduction.R)) >= min(len(Z) - self.intercept, count):
            reduction.is_rank_clear = True
        elif not reduction.is_triangular and (
            not reduction.is_rank_clear or self.basis.is_lopsided(self.X)
        ):
            # A real direction may have been dropped as rounding error, so count them exactly.
            reduction.is_rank_clear = rank >= self.basis.exact_rank(self.X, count, self.intercept)
        return reduction

    @cached_property
    def twin(self) -> Problem:
        """The same problem with other rounding errors. A fit that the data decide stays put."""
        twin = copy(self)
        vars(twin).pop("reduction", None)
        twin.Z = jitter(self.Z)
        return twin

    @cached_property
    def between(self) -> Array:
        """The centred columns at some new inputs, where errors show that the examples hide."""
        Z: Array = self.basis.between(self.X) - self.Z_mean
        return Z

    def predict_alike(self, c: Array, other_c: Array) -> bool:
        """Whether two sets of coordinates predict the same, on the examples and between them."""
        Z = np.vstack([self.Z, self.between])
        c, change = c.reshape(-1, Z.shape[1]), (c - other_c).reshape(-1, Z.shape[1])
        spread = np.abs(self.y).max()
        for block in blocks(len(Z), len(c)):
            rows = Z[block].T
            error = np.abs(change @ rows) + EPSILON * np.abs(c) @ np.abs(rows)
            if not np.all(error <= self.basis.tolerance * (np.abs(c @ rows) + spread)):
                return False
        return True

    def offset(self, c: Array) -> Array:
        """Return what to add to ``basis(X) @ c`` to get predictions, for c or each row of it."""
        offset: Array = self.y_mean - c @ self.Z_mean
        return offset

    def nested_least_squares(self, counts: list[int]) -> Array:
        """Return the least-squares coordinates on the first ``count`` columns, a row per count.

        The shape is (len(counts), p), or (m, len(counts), p).
        """
        c = self._nested(counts)
        other_c = self.second_opinion(counts)
        if other_c is not None and not self.predict_alike(c, other_c):
            raise least_squares_refusal()
        return c

    def second_opinion(self, counts: list[int]) -> Array | None:
        """Return the twin's least-squares coordinates, or None if rounding cannot matter."""
        is_delicate = self.reduction.condition > HARMLESS or not self.reduction.is_rank_clear
        return self.twin._nested(counts) if is_delicate else None

    def _nested(self, counts: list[int]) -> Array:
        """Solve for every count at once if R is triangular: its first columns stand for Z's."""
        reduction = self.reduction
        is_included = np.arange(self.Z.shape[1]) < np.array(counts)[:, None]
        if reduction.is_triangular:
            equations = is_included[:, reduction.R.any(axis=0)]
            return reduction.solve(reduction.g[..., None, :] * equations)
        c = np.zeros(self.y.shape[:-1] + is_included.shape)
        for row, count in enumerate(counts):
            part = reduction if count == self.Z.shape[1] else self.reduce(count)
            c[..., row, :count] = part.least_squares()
        return c


def jitter(values: Array) -> Array:
    """Return the values with other last digits, the same ones on every call."""
    wobble = np.random.default_rng(0).uniform(-1, 1, values.shape)
    jittered: Array = values * (1 + 4 * EPSILON * wobble)
    return jittered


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
