"""Choosing the degree or λ, by the error on examples that the fit has not seen."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lecture_lib.fitting import Fits
from lecture_lib.inputs import (
    Array,
    as_count,
    as_examples,
    as_matrix,
    as_vector,
    require_columns,
    require_no_overflow,
    require_same_length,
    require_size,
)
from lecture_lib.leave_one_out import shortcut_by_degree, shortcut_by_lambda
from lecture_lib.paths import as_penalties
from lecture_lib.polynomial import Polynomial
from lecture_lib.problem import Problem
from lecture_lib.splits import fold_indices

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from numpy.typing import ArrayLike

    from lecture_lib.conditioning import FeatureMap
    from lecture_lib.penalties import Penalty


class DegreeErrors(NamedTuple):
    """The mean squared errors of each degree.

    Attributes:
        train: On the training set, shape (len(degrees),).
        test: On the test set, in the same shape.
    """

    train: Array
    test: Array


class Selection(NamedTuple):
    """The cross-validated mean squared errors of m candidates.

    Attributes:
        train: On the rows that each fold was fitted to, shape (m, folds).
        validation: On the rows that it held out, in the same shape.
        best: The candidate with the least mean validation error. In a tie, the simplest one.
    """

    train: Array
    validation: Array
    best: float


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
    X_train, y_train = as_matrix(X_train, "X_train"), as_vector(y_train, "y_train")
    X_test, y_test = as_matrix(X_test, "X_test"), as_vector(y_test, "y_test")
    require_same_length(X_train=X_train, y_train=y_train)
    require_same_length(X_test=X_test, y_test=y_test)
    require_columns(X_test, X_train.shape[1], "X_train has")
    highest, counts = nested_polynomials(as_degrees(degrees), X_train.shape[1])
    with np.errstate(all="ignore"):
        problem = Problem(X_train, y_train, highest)
        return DegreeErrors(*_errors(problem, problem.nested_least_squares(counts), X_test, y_test))


def cv_by_degree(
    X: ArrayLike, y: ArrayLike, degrees: Iterable[int], folds: int = 5, seed: int = 0
) -> Selection:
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
    train, validation = _cross_validate(
        X,
        y,
        highest,
        lambda problem, _: problem.nested_least_squares(counts),
        lambda problem: shortcut_by_degree(problem, counts),
        (len(degrees), folds),
        seed,
    )
    return Selection(train, validation, min(degrees[i] for i in _winners(validation)))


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
) -> Selection:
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
    train, validation = _cross_validate(
        X,
        y,
        features,
        lambda problem, y: Fits(problem, y, lams, penalty, standardize).coordinates,
        (lambda problem: shortcut_by_lambda(problem, lams)) if has_shortcut else None,
        (len(lams), folds),
        seed,
    )
    return Selection(train, validation, float(lams[_winners(validation)].max()))


def as_degrees(degrees: Iterable[int]) -> list[int]:
    """Return a list of whole numbers that are zero or more."""
    if not np.iterable(degrees):
        raise ValueError(f"degrees must be a list such as [1, 2, 3], but it is {degrees!r:.60}.")
    if not (checked := [Polynomial(degree).degree for degree in degrees]):
        raise ValueError("degrees is empty. Give at least one degree.")
    return checked


def nested_polynomials(degrees: list[int], d: int) -> tuple[Polynomial, list[int]]:
    """Return the highest polynomial, and how many of its non-constant features each degree uses."""
    return Polynomial(max(degrees)), [math.comb(d + k, k) - 1 for k in degrees]


def _cross_validate(
    X: Array,
    y: Array,
    features: FeatureMap | None,
    solve: Callable[[Problem, Array], Array],
    shortcut: Callable[[Problem], Array] | None,
    shape: tuple[int, int],
    seed: int,
) -> Array:
    """Return training and validation errors, shape (2, candidates, folds)."""
    n, candidates, folds = len(y), shape[0], as_count(shape[1], "folds", minimum=2)
    require_size(n, candidates)
    with np.errstate(all="ignore"):
        if folds == n and shortcut:
            errors = shortcut(Problem(X, y, features))
            refits = {i: np.array([i]) for i in np.flatnonzero(np.isnan(errors[1].sum(axis=0)))}
        else:
            refits = dict(enumerate(fold_indices(n, folds, seed)))
            errors = np.empty((2, candidates, folds))
        for fold, held_out in refits.items():
            kept = np.ones(n, dtype=bool)
            kept[held_out] = False
            problem = Problem(X[kept], y[kept], features)
            errors[..., fold] = _errors(problem, solve(problem, y[kept]), X[held_out], y[held_out])
    return errors


def _errors(problem: Problem, c: Array, X_new: Array, y_new: Array) -> Array:
    """Return the MSE of each row of coordinates on the problem's own examples, and on new ones."""
    Z_new = problem.basis(X_new)
    Z_new -= problem.Z_mean
    errors = np.empty((2, len(c)))
    for row, (Z, y) in enumerate([(problem.Z, problem.y), (Z_new, y_new - problem.y_mean)]):
        residuals = c @ Z.T
        residuals -= y
        errors[row] = np.einsum("ij,ij->i", residuals, residuals) / len(y)
    require_no_overflow(errors, "A squared error")
    return errors


def _winners(validation: Array) -> list[int]:
    """Return the candidates whose mean error is the least, up to rounding."""
    means = validation.mean(axis=1)
    return [int(i) for i in np.flatnonzero(means <= means.min() * (1 + 1e-12))]
