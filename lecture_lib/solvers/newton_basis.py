"""A basis for polynomials that stays well conditioned at any degree, offset and scale."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from lecture_lib.inputs import Array, require_size
from lecture_lib.polynomial import Polynomial, products, terms
from lecture_lib.solvers.exact_rank import exact_rank
from lecture_lib.solvers.moments import is_lopsided


class NewtonBasis:
    """Polynomials as products of differences: N₀ = 1 and Nₘ₊₁ = Nₘ · (x − nodeₘ) / scaleₘ.

    Each node is the training input where the latest column is largest (Leja's order), so the next
    column is zero there and cannot resemble it. Differences do not care about offsets or outliers,
    and once every distinct x is a node, all further columns are exactly zero. Several inputs get
    such columns each, multiplied together like powers.

    With the powers Φ = origin + Z M, the methods are those of ``conditioning.ShiftedBasis``.
    """

    MAX_FEATURES = 5_000  # M has p² entries
    has_products = True
    tolerance = 3e-5  # how much of a prediction may change with the rounding

    def __init__(self, polynomial: Polynomial, n: int, d: int) -> None:
        require_size(n, p := polynomial.count(d))
        if p > self.MAX_FEATURES:
            raise ValueError(
                f"Degree {polynomial.degree} on {d} inputs makes {p:,} features, and a model can "
                f"fit at most {self.MAX_FEATURES:,}. Use a lower degree or fewer inputs."
            )
        self.polynomial = polynomial
        self._nodes = np.zeros((d, polynomial.degree))
        self._scales = np.ones((d, polynomial.degree))

    def learn(self, X: Array, intercept: bool) -> Array:
        """Choose the nodes and scales, and return the columns on X."""
        factors = self._empty_factors(X)
        for x, N, nodes, scales in zip(X.T, factors, self._nodes, self._scales, strict=True):
            # With 0 as the first node, every column vanishes at 0, as a fit without intercept must.
            node = x[np.abs(x - x.sum() / len(x)).argmin()] if intercept else 0.0
            for m in range(len(nodes)):
                column = np.subtract(x, node, out=N[m + 1])
                column *= N[m]
                peak = np.abs(column).argmax()
                nodes[m], scales[m] = node, column[peak] or scales[m - 1]
                column /= scales[m]
                node = x[peak]
        return products(factors)[1:].T

    def __call__(self, X: Array) -> Array:
        """Return the columns on new inputs."""
        N = self._empty_factors(X)
        np.subtract(X.T[:, None], self._nodes[..., None], out=N[:, 1:])
        N[:, 1:] /= self._scales[..., None]
        for m in range(1, self.polynomial.degree):
            N[:, m + 1] *= N[:, m]
        return products(N)[1:].T

    def features(self, X: Array) -> Array:
        """Return the caller's features Φ, without the constant."""
        return self.polynomial(X)[:, 1:]

    @property
    def origin(self) -> Array:
        """The features at the first nodes, where every column is zero."""
        return self._powers_in_basis[0, 1:]

    @property
    def underflows(self) -> bool:
        """Whether some power is too small for float64."""
        return bool((np.abs(self._powers_in_basis.diagonal()) < 1e-290).any())

    def is_lopsided(self, X: Array) -> bool:
        """Whether an outlier or an offset can hide a column. In one input, the nodes see to it."""
        degree = self.polynomial.degree
        return X.shape[1] > 1 and is_lopsided(X, self._nodes[:, 0], degree)

    def exact_rank(self, X: Array, count: int, intercept: bool) -> int:
        """Return the rank that the first ``count`` columns would have without rounding."""
        return exact_rank(X, self.polynomial.degree, count, intercept)

    def between(self, X: Array) -> Array:
        """Return the columns halfway between some of the examples, the extreme ones among them."""
        rows = X[np.concatenate([X.argmin(axis=0), X.argmax(axis=0), np.arange(min(len(X), 16))])]
        return self(rows[1:] / 2 + rows[:-1] / 2)

    def expand(self, rows: Array) -> Array:
        """Return ``rows @ M``."""
        return rows @ self._powers_in_basis[1:, 1:]

    def coordinates(self, weights: Array) -> Array:
        """Return c = M w for each row of weights."""
        return weights @ self._powers_in_basis[1:, 1:].T

    def parameters(self, c: Array) -> Array:
        """Return (b, w) such that Z c = b + Φ w, for c or for each column of it."""
        # Columns that are zero on the data get c = 0, but can overflow when multiplied out.
        used = np.flatnonzero(np.atleast_2d(c.T).any(axis=0))
        return self._basis_in_powers[:, 1 + used] @ c[used]

    @cached_property
    def _powers_in_basis(self) -> Array:
        """Column m is xᵐ in this basis, from x · Nᵢ = nodeᵢ Nᵢ + scaleᵢ Nᵢ₊₁."""
        M = self._identities()
        for m in range(self.polynomial.degree):
            M[:, 1:, m + 1] = self._scales * M[:, :-1, m]
            M[:, :-1, m + 1] += self._nodes * M[:, :-1, m]
        return self._for_all_terms(M)

    @cached_property
    def _basis_in_powers(self) -> Array:
        """Column m is Nₘ multiplied out. This matrix is the inverse of the one above."""
        T = self._identities()
        for m in range(self.polynomial.degree):
            T[:, 1:, m + 1] = T[:, :-1, m]
            T[:, :, m + 1] -= self._nodes[:, m, None] * T[:, :, m]
            T[:, :, m + 1] /= self._scales[:, m, None]
        return self._for_all_terms(T)

    def _identities(self) -> Array:
        return np.eye(self.polynomial.degree + 1)[None].repeat(len(self._nodes), axis=0)

    def _for_all_terms(self, per_input: Array) -> Array:
        """Combine one change of basis per input into the change of basis of their products."""
        if len(per_input) == 1:
            return per_input.reshape(per_input.shape[1:])
        all_terms = terms(len(per_input), self.polynomial.degree)
        exponents = np.zeros((len(per_input), len(all_terms)), dtype=int)
        for column, term in enumerate(all_terms):
            for j, power in term:
                exponents[j, column] = power
        combined = np.ones((len(all_terms), len(all_terms)))
        for matrix, powers in zip(per_input, exponents, strict=True):
            has_input = powers > 0  # in the other columns, this input contributes its N₀ = 1
            combined[:, has_input] *= matrix[powers][:, powers[has_input]]
            combined[has_input] *= has_input
        return combined

    def _empty_factors(self, X: Array) -> Array:
        n, d = X.shape
        require_size(n, self.polynomial.count(d))
        factors = np.empty((d, self.polynomial.degree + 1, n))
        factors[:, 0] = 1
        return factors
