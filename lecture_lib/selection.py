"""Choosing the degree or λ, by the error on examples that the fit has not seen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

import numpy as np

from lecture_lib.inputs import (
    Array,
    as_examples,
    as_matrix,
    as_vector,
    column_names,
    require_column_names,
    require_columns,
    require_same_length,
)
from lecture_lib.paths import as_penalties
from lecture_lib.polynomial import Polynomial
from lecture_lib.solvers.fitting import Fits
from lecture_lib.solvers.leave_one_out import least_squares_hats, ridge_hats
from lecture_lib.solvers.problem import Problem
from lecture_lib.solvers.scoring import fold_errors, mean_squared_errors

if TYPE_CHECKING:
    from collections.abc import Iterable

    from numpy.typing import ArrayLike

    from lecture_lib.solvers.conditioning import FeatureMap
    from lecture_lib.solvers.penalties import Penalty

Candidate = TypeVar("Candidate", int, float)


class DegreeErrors(NamedTuple):
    """The mean squared errors of each degree.

    Attributes:
        train: On the training set, shape (len(degrees),).
        test: On the test set, in the same shape.
    """

    train: Array
    test: Array


class Selection(NamedTuple, Generic[Candidate]):
    """The cross-validated mean squared errors of m candidates.

    Attributes:
        train: On the rows that each fold was fitted to, shape (m, folds).
        validation: On the rows that it held out, in the same shape.
        best: The candidate with the least mean validation error. In a tie, the simplest one.
    """

    train: Array
    validation: Array
    best: Candidate


def errors_by_degree(
    X_train: ArrayLike,
    y_train: ArrayLike,
    X_test: ArrayLike,
    y_test: ArrayLike,
    degrees: Iterable[int],
) -> DegreeErrors:
    """Fit a least-squares polynomial of each degree to the training set, and score it on both sets.

    Args:
        X_train: Inputs to fit, shape (n, d) or (n,).
        y_train: Their targets, shape (n,).
        X_test: Inputs that the fits do not see, shape (m, d) or (m,).
        y_test: Their targets, shape (m,).
        degrees: The degrees to compare, such as ``range(10)``.
    """
    require_column_names(X_test, column_names(X_train), "X_train has")
    X_train, y_train = as_matrix(X_train, "X_train"), as_vector(y_train, "y_train")
    X_test, y_test = as_matrix(X_test, "X_test"), as_vector(y_test, "y_test")
    require_same_length(X_train=X_train, y_train=y_train)
    require_same_length(X_test=X_test, y_test=y_test)
    require_columns(X_test, X_train.shape[1], "X_train has")
    highest, counts = nested_polynomials(as_degrees(degrees), X_train.shape[1])
    with np.errstate(all="ignore"):
        problem = Problem(X_train, y_train, highest)
        return DegreeErrors(
            *mean_squared_errors(problem, problem.nested_least_squares(counts), X_test, y_test)
        )


def cv_by_degree(
    X: ArrayLike, y: ArrayLike, degrees: Iterable[int], folds: int = 5, seed: int = 0
) -> Selection[int]:
    """Cross-validate a least-squares polynomial of each degree.

    Args:
        X: Inputs, shape (n, d) or (n,).
        y: Targets, shape (n,).
        degrees: The degrees to compare, such as ``range(10)``.
        folds: The number of folds. ``len(y)`` is leave-one-out, which costs about one fit.
        seed: Chooses the folds, which are those of :func:`fold_indices`.
    """
    X, y = as_examples(X, y)
    degrees = as_degrees(degrees)
    highest, counts = nested_polynomials(degrees, X.shape[1])
    train, validation = fold_errors(
        X,
        y,
        highest,
        lambda problem, _: problem.nested_least_squares(counts),
        lambda problem: least_squares_hats(problem, counts),
        len(degrees),
        folds,
        seed,
    )
    return Selection(train, validation, min(degrees[i] for i in _winners(validation, y)))


def cv_by_lambda(
    X: ArrayLike,
    y: ArrayLike,
    lams: ArrayLike,
    penalty: Penalty = "ridge",
    *,
    features: FeatureMap | None = None,
    standardize: bool = False,
    folds: int = 5,
    seed: int = 0,
) -> Selection[float]:
    """Cross-validate ridge or the lasso for each λ.

    Args:
        X: Inputs, shape (n, d) or (n,).
        y: Targets, shape (n,).
        lams: The values of λ ≥ 0 to compare, shape (m,).
        penalty: "ridge" or "lasso".
        features: A fixed feature map such as ``Polynomial(9)``.
        standardize: Whether to penalize the weights of the features scaled to unit variance. The
            scaling is learned inside each fold.
        folds: The number of folds. ``len(y)`` is leave-one-out, which costs about one fit for
            ridge without ``standardize``, and n fits otherwise.
        seed: Chooses the folds, which are those of :func:`fold_indices`.
    """
    X, y = as_examples(X, y)
    lams = as_penalties(lams)
    if penalty not in ("ridge", "lasso"):
        raise ValueError(f'penalty must be "ridge" or "lasso", but it is {penalty!r:.60}.')
    has_shortcut = (penalty == "ridge" and not standardize) or not lams.any()
    train, validation = fold_errors(
        X,
        y,
        features,
        lambda problem, y: Fits(problem, y, lams, penalty, standardize).coordinates,
        (lambda problem: ridge_hats(problem, lams)) if has_shortcut else None,
        len(lams),
        folds,
        seed,
    )
    return Selection(train, validation, float(lams[_winners(validation, y)].max()))


def as_degrees(degrees: Iterable[int]) -> list[int]:
    """Return a list of whole numbers that are zero or more."""
    if not np.iterable(degrees):
        raise ValueError(f"degrees must be a list such as [1, 2, 3], but it is {degrees!r:.60}.")
    if not (checked := [Polynomial(degree).degree for degree in degrees]):
        raise ValueError("degrees is empty. Give at least one degree.")
    return checked


def nested_polynomials(degrees: list[int], d: int) -> tuple[Polynomial, list[int]]:
    """Return the highest polynomial, and how many of its non-constant features each degree uses."""
    return Polynomial(max(degrees)), [Polynomial(k).count(d) - 1 for k in degrees]


def _winners(validation: Array, y: Array) -> list[int]:
    """Return the candidates whose mean error is the least, up to rounding."""
    typical_errors = np.sqrt(validation.mean(axis=1))
    rounding = 1e-12 * np.ptp(y) + 1e-15 * np.abs(y).max()
    return [int(i) for i in np.flatnonzero(typical_errors <= typical_errors.min() + rounding)]
