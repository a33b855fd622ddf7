"""The same hypothesis class, in columns that float64 can tell apart.

The powers of 2015, ..., 2020 point so nearly the same way that rounding them destroys the fit
before any solver runs. So a model never fits the caller's features Φ. It fits other columns Z,
with Φ = origin + Z M, and converts: weights w on Φ are coordinates c = M w on Z.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from lecture_lib.inputs import Array, as_matrix, require_columns, require_size
from lecture_lib.polynomial import Polynomial, products, terms

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import ArrayLike

FeatureMap: TypeAlias = "Callable[[Array], ArrayLike]"
Basis: TypeAlias = "ShiftedBasis | NewtonBasis"


def learn_basis(X: Array, features: FeatureMap | None, intercept: bool) -> tuple[Basis, Array]:
    """Return a basis that suits the training inputs X, and its columns Z on them, shape (n, p)."""
    if type(features) is Polynomial and features.degree == 1:
        features = None
    basis = (
        NewtonBasis(features, X.shape[1])
        if type(features) is Polynomial
        else ShiftedBasis(features)
    )
    return basis, basis.learn(X, intercept)


class ShiftedBasis:
    """Any features, minus their values on the first example. M is the identity."""

    def __init__(self, features: FeatureMap | None) -> None:
        if isinstance(features, type) or not (features is None or callable(features)):
            raise ValueError(
                f"features must be a feature map such as Polynomial(3), not {features!r:.60}."
            )
        self._map = features

    def learn(self, X: Array, intercept: bool) -> Array:
        """Choose the shift, and return the columns on X."""
        Phi = self._mapped(X)
        self._width = Phi.shape[1]
        self._first = int(self._map is not None and bool((Phi[:, 0] == 1).all()))
        Phi = Phi[:, self._first :]
        self.origin: Array = Phi[0].copy() if intercept else np.zeros(Phi.shape[1])
        return Phi - self.origin

    def __call__(self, X: Array) -> Array:
        """Return the columns on new inputs."""
        return self.features(X) - self.origin

    def features(self, X: Array) -> Array:
        """Return the caller's features Φ, without the constant."""
        Phi = self._mapped(X)
        require_columns(Phi, self._width, "during fitting the feature map made")
        return Phi[:, self._first :]

    def expand(self, rows: Array) -> Array:
        """Return ``rows @ M``."""
        return rows

    def coordinates(self, weights: Array) -> Array:
        """Return c = M w for each row of weights."""
        return weights

    def parameters(self, c: Array) -> Array:
        """Return (b, w) such that Z c = b + Φ w, for c or for each column of it."""
        return np.concatenate([[-self.origin @ c], c])

    def _mapped(self, X: Array) -> Array:
        if self._map is None:
            require_size(*X.shape)
            return X
        Phi = as_matrix(self._map(X.copy()), "The result of the feature map")
        if len(Phi) != len(X):
            raise ValueError(
                f"The feature map must return one row for each of the {len(X)} examples, "
                f"but it returned shape {Phi.shape}."
            )
        require_size(*Phi.shape)
        return Phi


class NewtonBasis:
    """Polynomials as products of differences: N₀ = 1 and Nₘ₊₁ = Nₘ · (x − nodeₘ) / scaleₘ.

    Each node is the training input where the latest column is largest (Leja's order), so the next
    column is zero there and cannot resemble it. Differences do not care about offsets or outliers,
    and once every distinct x is a node, all further columns are exactly zero. Several inputs get
    such columns each, multiplied together like powers.
    """

    MAX_FEATURES = 5_000  # M has p² entries

    def __init__(self, polynomial: Polynomial, d: int) -> None:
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

    def expand(self, rows: Array) -> Array:
        """Return ``rows @ M``."""
        return rows @ self._powers_in_basis[1:, 1:]

    def coordinates(self, weights: Array) -> Array:
        """Return c = M w for each row of weights."""
        return weights @ self._powers_in_basis[1:, 1:].T

    def parameters(self, c: Array) -> Array:
        """Return (b, w) such that Z c = b + Φ w, for c or for each column of it."""
        return self._basis_in_powers[:, 1:] @ c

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
        all_terms = terms(len(per_input), self.polynomial.degree)
        exponents = np.zeros((len(per_input), len(all_terms)), dtype=int)
        for column, term in enumerate(all_terms):
            for j, power in term:
                exponents[j, column] = power
        combined = np.ones((len(all_terms), len(all_terms)))
        for matrix, powers in zip(per_input, exponents, strict=True):
            combined *= matrix[powers][:, powers]
        return combined

    def _empty_factors(self, X: Array) -> Array:
        n, d = X.shape
        p = self.polynomial.count(d)
        require_size(n, p)
        if p > self.MAX_FEATURES:
            raise ValueError(
                f"Degree {self.polynomial.degree} on {d} inputs makes {p:,} features, and a model "
                f"can fit at most {self.MAX_FEATURES:,}. Use a lower degree or fewer inputs."
            )
        factors = np.empty((d, self.polynomial.degree + 1, n))
        factors[:, 0] = 1
        return factors
