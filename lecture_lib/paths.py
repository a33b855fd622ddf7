"""Ridge and lasso for a whole list of λ, at little more than the cost of one fit."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from lecture_lib.inputs import Array, as_examples, as_penalty, as_vector, require_no_overflow
from lecture_lib.solvers.fitting import Predictor
from lecture_lib.solvers.penalties import penalized_columns
from lecture_lib.solvers.problem import Problem

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from lecture_lib.solvers.conditioning import FeatureMap


class PenaltyPath:
    """The fits for m values of λ, in the order in which those were given.

    Attributes:
        lams: The values of λ, shape (m,).
        coef: The weights in the caller's units, shape (m, number of non-constant features).
        intercept: The intercepts, shape (m,).
    """

    def __init__(self, lams: Array, predictor: Predictor) -> None:
        self.lams, self._predictor = lams, predictor
        self.coef: Array = predictor.fits.parameters[:, 1:]
        self.intercept: Array = predictor.fits.parameters[:, 0]

    def __repr__(self) -> str:
        return f"PenaltyPath({len(self.lams)} values of λ, {self.coef.shape[1]} weights)"

    def predict(self, X: ArrayLike) -> Array:
        """Return one row of predictions per λ, shape (m, n), for inputs of shape (n, d) or (n,)."""
        return self._predictor(X)


def ridge_path(
    X: ArrayLike,
    y: ArrayLike,
    lams: ArrayLike,
    *,
    features: FeatureMap | None = None,
    standardize: bool = False,
) -> PenaltyPath:
    """Fit :class:`Ridge` for every λ.

    Args:
        X: Inputs, shape (n, d) or (n,).
        y: Targets, shape (n,).
        lams: Values of λ ≥ 0 in any order, shape (m,).
        features: A feature map such as ``Polynomial(9)``.
        standardize: Whether to penalize the weights of the features scaled to unit variance.
    """
    lams = as_penalties(lams)
    return PenaltyPath(lams, Predictor(X, y, lams, "ridge", features, True, standardize))


def lasso_path(
    X: ArrayLike,
    y: ArrayLike,
    lams: ArrayLike,
    *,
    features: FeatureMap | None = None,
    standardize: bool = False,
) -> PenaltyPath:
    """Fit :class:`Lasso` for every λ. The arguments are those of :func:`ridge_path`."""
    lams = as_penalties(lams)
    return PenaltyPath(lams, Predictor(X, y, lams, "lasso", features, True, standardize))


def lasso_lambda_max(
    X: ArrayLike, y: ArrayLike, *, features: FeatureMap | None = None, standardize: bool = False
) -> float:
    """Return the smallest λ at which the lasso makes every weight zero.

    It is the largest absolute value of (2/n) Σᵢ φⱼ(xᵢ) (yᵢ − ȳ) over the features j. The arguments
    are those of :func:`ridge_path`.
    """
    X, y = as_examples(X, y)
    with np.errstate(all="ignore"):
        problem = Problem(X, y, features)
        B, _ = penalized_columns(problem, standardize)
        largest = float(np.abs(2 / len(y) * problem.reduction.g @ B).max(initial=0.0))
    require_no_overflow(largest, "That λ")
    return largest


def as_penalties(lams: ArrayLike) -> Array:
    """Return values of λ ≥ 0 as a new array of shape (m,)."""
    lams = as_vector(lams, "lams").copy()
    as_penalty(lams.min())
    return lams
