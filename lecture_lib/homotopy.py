"""The lasso: minimize ½ ‖g − B w‖² + t Σ |wⱼ|, by following its path from large t to small.

At the minimum, the correlation Bⱼᵀ(g − B w) equals t · sign(wⱼ) for every active (non-zero) weight
and lies within ±t for the others. While the active set stays the same these are linear equations,
so w is linear in t. The path bends only at knots, where a weight joins or leaves the set.
"""

from __future__ import annotations

import math

import numpy as np

from lecture_lib.inputs import Array

ROUNDING = 1e-12


def follow_lasso_path(B: Array, g: Array, thresholds: Array) -> tuple[Array, Array]:
    """Return the weights w, shape (m, p), and the fitted values B w, shape (m, r), for m t > 0."""
    r, p = B.shape
    weights, fitted = np.zeros((len(thresholds), p)), np.zeros((len(thresholds), r))
    if not (B.any() and g.any()):
        return weights, fitted
    B_unit, g_unit = np.abs(B).max(), np.abs(g).max()
    active = ActiveSet(B / B_unit, g / g_unit)
    ts = thresholds / B_unit / g_unit
    waiting = np.argsort(ts).tolist()
    t = math.inf
    for _ in range(100 * (p + 10)):
        w_base, w_slope = active.segment()
        j, sign, t = active.next_knot(t)
        rows = []
        while waiting and ts[waiting[-1]] >= t * (1 - ROUNDING):
            rows.append(waiting.pop())
        if rows and active.size:
            w = w_base - ts[rows, None] * w_slope
            weights[rows] = np.where(w * active.signs > 0, w, 0)
            fitted[rows] = active.fitted(ts[rows])
        if not waiting:
            return weights * (g_unit / B_unit), fitted * g_unit
        if active.signs[j]:
            active.remove(j)
        else:
            active.add(j, sign)
    raise ValueError(
        "float64 cannot follow the lasso path this far. Use standardize=True, a larger λ or fewer "
        "features."
    )


class ActiveSet:
    """The problem, rotated so that the active columns of B lie in its first ``size`` rows."""

    def __init__(self, B: Array, g: Array) -> None:
        r, p = B.shape
        self.size, self.signs = 0, np.zeros(p)
        self._magnitudes = np.abs(B)
        # One table, so that one reflection updates all four parts.
        self._table = np.hstack([B, g[:, None], np.eye(r), np.zeros((r, p))])
        self._B, self._g = self._table[:, :p], self._table[:, p]
        self._rotation = self._table[:, p + 1 : -p]
        self._inverse = self._table[:, -p:]  # transposed, of the active block of B

    def segment(self) -> tuple[Array, Array]:
        """Return (base, slope) of the current piece of the path, w = base − t · slope."""
        inverse = self._inverse[: self.size]
        self._pull = inverse @ self.signs  # the first rows of the residual are t · pull
        self._w_base, self._w_slope = self._g[: self.size] @ inverse, self._pull @ inverse
        return self._w_base, self._w_slope

    def fitted(self, ts: Array) -> Array:
        """Return B w on the current piece, one row per t."""
        return (self._g[: self.size] - ts[:, None] * self._pull) @ self._rotation[: self.size]

    def next_knot(self, t: float) -> tuple[int, float, float]:
        """Return the weight that joins or leaves next, its sign, and the t at which it does."""
        m = self.size
        base, slope = self._g[m:] @ self._B[m:], self._pull @ self._B[:m]  # of the correlations
        signs = np.sign(base)
        closing = 1 - signs * slope
        joins = np.where(closing > ROUNDING, np.abs(base) / closing, 0)
        knots = np.where(self._w_base * self.signs < 0, self._w_base / self._w_slope, joins)
        np.minimum(knots, t, out=knots)
        while knots[j := int(knots.argmax())] > 0 and not self.signs[j] and self._is_spanned(j):
            knots[j] = 0
        return j, signs[j], knots[j]

    def add(self, j: int, sign: float) -> None:
        """Make weight j active."""
        m = self.size
        pivot = _reflect(self._table[m:], self._B[m:, j], 0)
        self._B[m + 1 :, j] = 0
        self._inverse[m] = self._B[:m, j] @ self._inverse[:m] / -pivot
        self._inverse[m, j] = 1 / pivot
        self.size, self.signs[j] = m + 1, sign

    def remove(self, j: int) -> None:
        """Make weight j zero. Its column of the inverse is orthogonal to the other active ones."""
        m = self.size - 1
        _reflect(self._table[: m + 1], self._inverse[: m + 1, j], m)
        self.size, self.signs[j] = m, 0
        self._inverse[m] = self._inverse[:, j] = self._B[m, self.signs != 0] = 0

    def _is_spanned(self, j: int) -> bool:
        """Whether column j is a combination of the active ones, up to its rounding error."""
        error = ROUNDING * np.abs(self._rotation[self.size :]) @ self._magnitudes[:, j]
        return bool((np.abs(self._B[self.size :, j]) <= error).all())


def _reflect(rows: Array, vector: Array, axis: int) -> float:
    """Apply Householder's reflection that turns ``vector`` onto an axis. Return where it lands."""
    length = math.copysign(math.hypot(*vector.tolist()), vector[axis])
    normal = vector / length
    normal[axis] += 1
    rows -= normal[:, None] * (normal @ rows / normal[axis])
    return -length
