"""Cross-validation and learning curves for any model that has ``fit`` and ``predict``."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import numpy as np

from lecture_lib.inputs import (
    Array,
    as_array,
    as_count,
    as_vector,
    random_generator,
    require_same_length,
)
from lecture_lib.losses import mse
from lecture_lib.models import Lasso, LeastSquares, LinearModel, Ridge
from lecture_lib.selection import cv_by_lambda
from lecture_lib.splits import fold_indices

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    class Model(Protocol):
        def fit(self, X: Array, y: Array, /) -> object: ...
        def predict(self, X: Array, /) -> ArrayLike: ...


class FoldErrors(NamedTuple):
    """Mean squared errors, with the folds along the last axis.

    Attributes:
        train: On the rows that each fold was fitted to.
        validation: On the rows that it held out.
    """

    train: Array
    validation: Array


def cross_validate(
    model: Model, X: ArrayLike, y: ArrayLike, folds: int = 5, seed: int = 0
) -> FoldErrors:
    """Fit a copy of the model without each fold in turn, and score it on that fold.

    Args:
        model: Any object with ``fit(X, y)`` and ``predict(X)``. It is left as it is.
        X: Inputs, shape (n, d) or (n,). The model gets them in the same form.
        y: Targets, shape (n,).
        folds: The number of folds. ``len(y)`` is leave-one-out.
        seed: Chooses the folds, which are those of :func:`fold_indices`.

    Returns:
        The errors, each of shape (folds,).
    """
    X, y = _checked(model, X, y)
    # The library's own models have a faster way. A subclass might fit differently, so it does not.
    is_built_in = type(model) in (LeastSquares, Ridge, Lasso)
    if is_built_in and isinstance(model, LinearModel) and model.intercept:
        errors = cv_by_lambda(
            X,
            y,
            [model.lam],
            "lasso" if isinstance(model, Lasso) else "ridge",
            features=model.features,
            standardize=model.standardize,
            folds=folds,
            seed=seed,
        )
        return FoldErrors(errors.train[0], errors.validation[0])
    rows = np.arange(len(y))
    scores = [
        _score(model, X, y, np.delete(rows, held_out), held_out)
        for held_out in fold_indices(len(y), folds, seed)
    ]
    return FoldErrors(*np.transpose(scores))


def learning_curve(
    model: Model, X: ArrayLike, y: ArrayLike, sizes: ArrayLike, folds: int = 5, seed: int = 0
) -> FoldErrors:
    """Cross-validate a model that gets only some of each fold's training rows.

    The rows are drawn at random, and a larger size keeps those of a smaller one.

    Args:
        model: Any object with ``fit(X, y)`` and ``predict(X)``. It is left as it is.
        X: Inputs, shape (n, d) or (n,). The model gets them in the same form.
        y: Targets, shape (n,).
        sizes: Numbers of training rows, each at most what a fold leaves over.
        folds: The number of folds.
        seed: Chooses the rows and the folds, which are those of :func:`fold_indices`.

    Returns:
        The errors, each of shape (len(sizes), folds).
    """
    X, y = _checked(model, X, y)
    counts = [as_count(size, "Each size", minimum=1) for size in as_vector(sizes, "sizes")]
    held_outs = fold_indices(len(y), folds, seed)
    available = len(y) - max(map(len, held_outs))
    if max(counts) > available:
        raise ValueError(
            f"The size {max(counts)} is too large: with {len(y)} rows and {folds} folds, "
            f"{available} rows are left to train on."
        )
    rng = random_generator(seed)
    errors = np.empty((2, len(counts), len(held_outs)))
    for fold, held_out in enumerate(held_outs):
        shuffled = rng.permutation(np.delete(np.arange(len(y)), held_out))
        for row, count in enumerate(counts):
            errors[:, row, fold] = _score(model, X, y, shuffled[:count], held_out)
    return FoldErrors(*errors)


def _checked(model: Model, X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    if isinstance(model, type) or not (hasattr(model, "fit") and hasattr(model, "predict")):
        raise ValueError(
            "model must be an object with fit and predict, such as LeastSquares(), "
            f"but it is {model!r:.60}."
        )
    X, y = np.atleast_1d(as_array(X, "X")), as_vector(y)
    require_same_length(X=X, y=y)
    return X, y


def _score(
    model: Model, X: Array, y: Array, train: np.ndarray[Any, Any], held_out: np.ndarray[Any, Any]
) -> tuple[float, float]:
    """Return the training and the validation error of a fresh copy of the model."""
    model = copy.deepcopy(model)
    model.fit(X[train], y[train])
    return mse(y[train], model.predict(X[train])), mse(y[held_out], model.predict(X[held_out]))
