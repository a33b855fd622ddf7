"""Least squares: shrink n examples to at most p equations, then solve those.

Write Z = Q R, where Q has orthonormal columns, and g = Qᵀy. Then

    ‖y − Z c‖² = ‖g − R c‖² + a constant,

so every model can forget the examples and work with the small R and g.
"""

from __future__ import annotations

import numpy as np

from lecture_lib.inputs import Array

# A singular value of the columns scaled to length 1. Below it, they are dependent up to rounding.
DEPENDENT = 1e-12


class Reduction:
    """The equations R c = g that stand for Z c ≈ y.

    Args:
        Z: Columns, shape (n, p).
        y: Targets, shape (n,), or (m, n) for m sets of targets at once.
        has_products: Whether some columns are known to be products of others.

    Attributes:
        R: Shape (r, p), where r is the rank of Z.
        g: Shape (r,) or (m, r).
        inverse: Shape (p, r), with ``R @ inverse`` the identity.
        condition: About how much solving magnifies rounding errors.
        is_triangular: Whether R is upper triangular, apart from columns of zeros.
        is_rank_clear: Whether float64 can tell which columns depend on the others.
        dropped: The largest singular value that was taken for rounding error, or 0.
    """

    def __init__(self, Z: Array, y: Array, has_products: bool) -> None:
        n, p = Z.shape
        self._has_products = has_products
        self.is_triangular = self.is_rank_clear = True
        self.dropped = 0.0
        if not (n > max(p, 400) and self._from_gram_matrix(Z, y)):
            self._from_reflections(*_shortened(Z, y))

    def solve(self, fitted: Array, start: Array | None = None) -> Array:
        """Return c with R c = ``fitted``, for one vector or for each row.

        Where the equations leave a choice, c is the closest to ``start`` (by default zero), with
        each coordinate weighted by the length of its column.
        """
        c = fitted @ self.inverse.T
        if start is not None and len(self.R) < len(self.inverse):
            free = start if not self.is_triangular else np.where(self.R.any(axis=0), 0, start)
            c += free - (free @ self.R.T) @ self.inverse.T
        # Solving again for what is left over repairs the rounding errors of the inverse.
        solution: Array = c + (fitted - c @ self.R.T) @ self.inverse.T
        return solution

    def least_squares(self) -> Array:
        """Return the coordinates c that minimize ‖y − Z c‖²."""
        if not self.is_rank_clear:
            raise least_squares_refusal()
        return self.solve(self.g)

    def _from_gram_matrix(self, Z: Array, y: Array) -> bool:
        """Find R from RᵀR = ZᵀZ if that is safe. It is fast, but squares the condition number."""
        gram = Z.T @ Z
        lengths = np.sqrt(gram.diagonal())
        if not np.all((lengths > 1e-30) & (lengths < 1e30)):
            return False
        try:
            unit = np.linalg.cholesky(gram / np.outer(lengths, lengths)).T
        except np.linalg.LinAlgError:
            return False
        inverse = np.linalg.inv(unit)
        if not (condition := np.linalg.norm(inverse)) < 3e3:
            return False
        self.R, self.inverse = unit * lengths, inverse / lengths[:, None]
        self.condition = float(condition)
        self.g = y @ Z @ self.inverse
        if condition > 100:  # a correction from the residuals removes what the squaring added
            self.g += (y - self.g @ self.inverse.T @ Z.T) @ Z @ self.inverse
        return True

    def _from_reflections(self, Z: Array, y: Array) -> None:
        """Find R by Householder's QR factorization, which is safe for any columns."""
        used = Z.any(axis=0)
        Q, R = np.linalg.qr(Z if used.all() else Z[:, used])
        self.g = y @ Q
        lengths = column_lengths(R)
        unit = R / lengths
        is_invertible = len(R) == len(lengths) and np.all(
            np.abs(R.diagonal()) > DEPENDENT * lengths
        )
        if not (is_invertible and np.linalg.norm(inverse := np.linalg.inv(unit)) < 1 / DEPENDENT):
            unit, inverse = self._without_dependence(unit)
        self.condition = float(np.linalg.norm(inverse))
        self.R, self.inverse = np.zeros((len(unit), Z.shape[1])), np.zeros((Z.shape[1], len(unit)))
        self.R[:, used], self.inverse[used] = unit * lengths, inverse / lengths[:, None]

    def _without_dependence(self, unit: Array) -> tuple[Array, Array]:
        """Drop the equations that are only rounding error. Return the rest, and their inverse."""
        U, singular, Vt = np.linalg.svd(unit, full_matrices=False)
        rank = np.count_nonzero(singular > DEPENDENT)
        self.is_triangular, self.dropped = False, singular[rank:].max(initial=0.0)
        self.is_rank_clear = _ends_abruptly(singular[:rank], self._has_products)
        U, singular, Vt = U[:, :rank], singular[:rank], Vt[:rank]
        # Rotate back to a triangle with true zeros: a penalty in small units would feel the noise.
        Q, R = np.linalg.qr(singular[:, None] * Vt)
        R[np.abs(R) < 1e-14] = 0
        self.g = self.g @ U @ Q
        return R, (Vt.T / singular) @ Q


def least_squares_refusal() -> ValueError:
    """Return the error for a least-squares fit that rounding would decide."""
    return ValueError(
        "float64 cannot find the least-squares fit: the features are so nearly "
        "combinations of each other that rounding decides it. Use fewer or less similar "
        "features (a lower degree, narrower basis functions), correct any extreme outlier, "
        "or use Ridge with standardize=True. For powers, pass the plain inputs and "
        "features=Polynomial(k)."
    )


def _shortened(Z: Array, y: Array) -> tuple[Array, Array]:
    """Replace each run of rows by its own R. QR is ten times as fast on what fits in the cache."""
    step = max(2048, 8 * Z.shape[1])
    if len(Z) <= step or y.ndim > 1:
        return Z, y
    runs = (np.column_stack([Z[i : i + step], y[i : i + step]]) for i in range(0, len(Z), step))
    rows = np.vstack([np.linalg.qr(run, mode="r") for run in runs])
    return _shortened(rows[:, :-1], rows[:, -1])


def _ends_abruptly(singular: Array, has_products: bool) -> bool:
    """Whether these singular values stop well short of rounding error, rather than fade into it.

    Two inputs that agree to five digits have products that agree to ten, fifteen, and so on. So
    if one more steep drop would come close to DEPENDENT, it may have happened. Among products any
    drop can repeat. Among other columns, it takes two to suggest a third.
    """
    steepest, second, *_ = np.sort([*singular[1:] / singular[:-1], 0.1, 0.1])
    return bool(singular[-1] * (steepest if has_products else second) > 100 * DEPENDENT)


def column_lengths(A: Array) -> Array:
    """Return the length of each column, without squaring, which would overflow in large units."""
    lengths: Array = np.hypot.reduce(A, axis=0, initial=0.0)
    return lengths
