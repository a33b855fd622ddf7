"""The same hypothesis class, in columns that float64 can tell apart.

The powers of 2015, ..., 2020 point so nearly the same way that rounding them destroys the fit
before any solver runs. So a model never fits the caller's features Φ. It fits other columns Z,
with Φ = origin + Z M, and converts: weights w on Φ are coordinates c = M w on Z.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from lecture_lib.inputs import Array, as_matrix, require_columns, require_size
from lecture_lib.polynomial import Polynomial
from lecture_lib.solvers.exact_rank import exact_rank
from lecture_lib.solvers.moments import is_lopsided
from lecture_lib.solvers.newton_basis import NewtonBasis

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
        NewtonBasis(features, *X.shape) if type(features) is Polynomial else ShiftedBasis(features)
    )
    return basis, basis.learn(X, intercept)


class ShiftedBasis:
    """Any features, minus their values on the first example. M is the identity."""

    underflows = has_products = False
    tolerance = 3e-4  # wider than for polynomials, as these features arrive already rounded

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

    def is_lopsided(self, X: Array) -> bool:
        """Whether an outlier or an offset in the plain inputs can hide a column."""
        return self._map is None and is_lopsided(X, self.origin, 1)

    def exact_rank(self, X: Array, count: int, intercept: bool) -> int:
        """Return the rank that the first ``count`` columns would have without rounding."""
        return exact_rank(self.features(X), 1, count, intercept)

    def between(self, X: Array) -> Array:
        """Return no rows: a caller's feature map need not be defined between the examples."""
        return np.empty((0, len(self.origin)))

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
