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
AT_KNOT = 1 - 1e-10  # a t this close to a knot counts as before it, so that a zero stays exact


def follow_lasso_path(B: Array, g: Array, thresholds: Array) -> tuple[Array, Array]:
    """Return the weights w, shape (m, p), and the fitted values B w, shape (m, r), for m t > 0.

    They are NaN if float64 cannot follow the path that far.
    """
    r, p = B.shape
    B_unit, g_unit = np.abs(B).max(initial=0.0), np.abs(g).max(initial=0.0)
    if B_unit == 0 or g_unit == 0:
        return np.zeros((len(thresholds), p)), np.zeros((len(thresholds), r))
    active = ActiveSet(B / B_unit, g / g_unit)
    ts = thresholds / B_unit / g_unit
    waiting = sorted(zip(ts.tolist(), range(len(ts)), strict=True))
    pieces, signs = np.full((len(ts), 2, r + p), np.nan), np.zeros((len(ts), p))
    t = math.inf
    for _ in range(100 * (p + 10)):  # a path has about p knots; this ends a cycle
        piece = active.piece()
        t, j, sign = active.next_knot(piece, t)
        while waiting and waiting[-1][0] >= t * AT_KNOT:
            _, row = waiting.pop()
            pieces[row], signs[row] = piece[:, p + 2 :], active.signs
        if not waiting or math.isnan(sign):
            break
        if active.signs[j]:
            active.remove(j)
        else:
            active.add(j, sign)
    values = pieces[:, 0] - ts[:, None] * pieces[:, 1]
    fitted, weights = values[:, :r], values[:, r:]
    # In a tie an active weight can stay at zero, where rounding leaves a speck of either sign.
    weights *= weights * signs * (np.abs(B).max(axis=0) / B_unit) > 1e-14
    return weights * (g_unit / B_unit), fitted * g_unit


class ActiveSet:
    """The problem, rotated so that the active columns of B lie in its first ``size`` rows.

    One table holds five parts side by side, so that one reflection updates them all:

    - B and g, rotated.
    - The pull: in the first rows, the residual g − B w is t · pull. In the others it is g.
    - The rotation so far, which turns those rows back.
    - The transposed inverse of the active block of B, which turns them into weights.
    """

    def __init__(self, B: Array, g: Array) -> None:
        r, p = B.shape
        self.size, self.signs = 0, np.zeros(p)
        self._magnitudes = np.abs(B)
        self._noise = (ROUNDING * self._magnitudes.sum(axis=0)).tolist()
        self._table = np.hstack([B, g[:, None], np.zeros((r, 1)), np.eye(r), np.zeros((r, p))])
        self._B, self._g, self._pull = self._table[:, :p], self._table[:, p], self._table[:, p + 1]
        self._rotation, self._inverse = self._table[:, p + 2 : -p], self._table[:, -p:]

    def piece(self) -> Array:
        """Return the current piece of the path, as two rows to be combined as first − t · second.

        Under the rotation that gives the fitted values, and under the inverse the weights.
        """
        p = len(self.signs)
        rows: Array = self._table[: self.size]
        return rows[:, p : p + 2].T @ rows

    def next_knot(self, piece: Array, t: float) -> tuple[float, int, float]:
        """Return the next knot at or below t, the weight that joins or leaves there, and its sign.

        The sign is NaN if rounding hides whether the knot is real.
        """
        m, p = self.size, len(self.signs)
        w_base, w_slope = piece[0, -p:], piece[1, -p:]  # w = w_base − t · w_slope
        base, slope = self._g[m:] @ self._B[m:], piece[1, :p]  # correlations: base + t · slope
        signs = np.sign(base)
        closing = 1 - signs * slope  # how fast a correlation and its bound ±t approach each other
        knots = np.abs(base) / closing
        knots[closing < ROUNDING] = 0
        np.divide(w_base, w_slope, out=knots, where=w_base * self.signs < 0)
        while True:
            knot = min(float(knots[knots.argmax()]), t)
            j = int((knots >= knot * (1 - ROUNDING)).argmax())  # in a tie, the first
            if self.signs[j] or knot <= 0 or not self._is_spanned(j):
                return knot, j, signs[j]
            if not closing[j] < 1e-6:  # more than a copy of an active column
                return knot, j, math.nan
            knots[j] = 0

    def add(self, j: int, sign: float) -> None:
        """Make weight j active."""
        m = self.size
        pivot = _reflect(self._table[m:], self._B[m:, j], 0)
        self._B[m + 1 :, j] = 0
        self._inverse[m] = self._B[:m, j] @ self._inverse[:m] / -pivot
        self._inverse[m, j] = 1 / pivot
        self.size, self.signs[j] = m + 1, sign
        self._pull[m] = self._inverse[m] @ self.signs

    def remove(self, j: int) -> None:
        """Make weight j zero. Its column of the inverse is orthogonal to the other active ones."""
        m = self.size - 1
        _reflect(self._table[: m + 1], self._inverse[: m + 1, j], m)
        self.size, self.signs[j] = m, 0
        self._inverse[m] = self._inverse[:, j] = self._B[m, self.signs != 0] = 0
        self._pull[:] = self._inverse @ self.signs

    def _is_spanned(self, j: int) -> bool:
        """Whether column j is a combination of the active ones, up to its rounding error."""
        outside = self._B[self.size :, j]
        if abs(outside[0]) > self._noise[j]:
            return False
        error = ROUNDING * np.abs(self._rotation[self.size :]) @ self._magnitudes[:, j]
        # The last digits of one large row can outweigh all that is real in the others.
        return bool((np.abs(outside) <= np.maximum(error, 1e-3 * error.max())).all())


def _reflect(rows: Array, vector: Array, axis: int) -> float:
    """Apply Householder's reflection that turns ``vector`` onto an axis. Return where it lands."""
    length = math.copysign(math.hypot(*vector.tolist()), vector[axis])
    normal = vector / length
    normal[axis] += 1
    rows -= np.dot(normal[:, None], (normal @ rows / normal[axis])[None])
    return -length
