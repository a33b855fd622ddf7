"""Least squares, ridge and lasso: the minimizers of J = (1/n) Σ (yᵢ − ŷᵢ)² + λ Ω(w)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

import numpy as np

from lecture_lib.inputs import Array, as_penalty
from lecture_lib.solvers.fitting import Predictor

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from lecture_lib.solvers.conditioning import FeatureMap
    from lecture_lib.solvers.penalties import Penalty


class NotFittedError(ValueError, AttributeError):
    """A model was used before ``fit``. As an AttributeError, it lets ``hasattr`` answer."""


class LinearModel:
    """The hypothesis ŷ = φ(x)ᵀw + b, which the three models share."""

    lam: float = 0.0
    standardize: bool = False
    _penalty: Penalty = "ridge"
    _predictor: Predictor | None = None

    def __init__(self, features: FeatureMap | None = None, intercept: bool = True) -> None:
        self.features, self.intercept = features, intercept

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the minimizer, and return the model.

        Args:
            X: Inputs, shape (n, d) or (n,).
            y: Targets, shape (n,).
        """
        lams = np.array([as_penalty(self.lam)])
        self._predictor = None  # a failed fit must not leave the previous one behind
        self._predictor = Predictor(
            X, y, lams, self._penalty, self.features, bool(self.intercept), self.standardize
        )
        return self

    def predict(self, X: ArrayLike) -> Array:
        """Return the predictions ŷ, shape (n,), for inputs of shape (n, d) or (n,).

        This stays accurate where summing ``coef_`` times the features cancels, as on raw years.
        """
        predictions: Array = self._fitted()(X)[0]
        return predictions

    @property
    def coef_(self) -> Array:
        """The weights w in the caller's units, one per non-constant feature."""
        return self._fitted().fits.parameters[0, 1:].copy()

    @property
    def intercept_(self) -> float:
        """The intercept b, which is 0 with ``intercept=False``."""
        return float(self._fitted().fits.parameters[0, 0])

    def _fitted(self) -> Predictor:
        if self._predictor is None:
            raise NotFittedError("This model is not fitted yet. Call .fit(X, y) first.")
        return self._predictor

    def _describe(self, *settings: str) -> str:
        changed = [
            *settings,
            *[f"features={self.features!r}"] * (self.features is not None),
            *["intercept=False"] * (not self.intercept),
            *["standardize=True"] * bool(self.standardize),
        ]
        return f"{type(self).__name__}({', '.join(changed)})"


class LeastSquares(LinearModel):
    """Minimize the mean squared error, with no penalty.

    Where many weights minimize it, a polynomial in one input is the one of lowest degree. Other
    features get the smallest weights once each is scaled to unit variance, so copies of a column
    share its weight equally, and a constant column gets 0. For a polynomial in several inputs,
    that rule applies to the well-conditioned basis in which it is fitted.

    Args:
        features: A feature map such as ``Polynomial(3)``: any function from the (n, d) inputs to
            a matrix with n rows. A leading column of ones is the constant, and gets no weight.
        intercept: Whether to fit b. Without it, b = 0.
    """

    def __repr__(self) -> str:
        return self._describe()


class PenalizedModel(LinearModel):
    """A linear model whose weights pay a penalty. The intercept never does."""

    def __init__(
        self,
        lam: float,
        features: FeatureMap | None = None,
        intercept: bool = True,
        standardize: bool = False,
    ) -> None:
        super().__init__(features, intercept)
        self.lam, self.standardize = as_penalty(lam), standardize

    def __repr__(self) -> str:
        return self._describe(f"lam={self.lam:g}")


class Ridge(PenalizedModel):
    """Minimize the mean squared error plus λ Σ wⱼ².

    Args:
        lam: λ ≥ 0. With 0, this is :class:`LeastSquares`.
        features: A feature map, as for :class:`LeastSquares`.
        intercept: Whether to fit b, which is never penalized. Without it, b = 0.
        standardize: Whether to penalize the weights of the features scaled to unit variance
            (divisor n). ``coef_`` is in the caller's units either way.
    """


class Lasso(PenalizedModel):
    """Minimize the mean squared error plus λ Σ abs(wⱼ), which makes some weights exactly zero.

    Where many weights minimize it, the features in use are linearly independent: of several
    copies of a column, the first gets all the weight.

    Args:
        lam: λ ≥ 0. With 0, this is :class:`LeastSquares`.
        features: A feature map, as for :class:`LeastSquares`.
        intercept: Whether to fit b, which is never penalized. Without it, b = 0.
        standardize: Whether to penalize the weights of the features scaled to unit variance
            (divisor n). ``coef_`` is in the caller's units either way.
    """

    _penalty = "lasso"
