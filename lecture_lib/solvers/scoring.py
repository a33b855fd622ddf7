"""The mean squared errors of many candidate fits at once, on a test set or fold by fold."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from lecture_lib.inputs import Array, as_count, require_no_overflow
from lecture_lib.solvers.conditioning import FeatureMap
from lecture_lib.solvers.leave_one_out import Hats, leave_one_out
from lecture_lib.solvers.problem import Problem, blocks, require_result_size
from lecture_lib.splits import fold_indices

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable


def fold_errors(
    X: Array,
    y: Array,
    features: FeatureMap | None,
    solve: Callable[[Problem, Array], Array],
    hats: Callable[[Problem], Iterable[Hats]] | None,
    candidates: int,
    folds: int,
    seed: int,
) -> Array:
    """Return training and validation errors, shape (2, candidates, folds).

    ``solve`` gives each candidate's coordinates, from a fold's problem and targets. ``hats`` gives
    their hat matrices, where the leave-one-out shortcut is exact.
    """
    n, folds = len(y), as_count(folds, "folds", minimum=2)
    require_result_size(candidates * min(folds, n), "Use fewer folds or candidates.")
    with np.errstate(all="ignore"):
        if folds == n and hats:
            problem = Problem(X, y, features)
            errors = leave_one_out(hats(problem), candidates, problem.y)
            unsolved = np.flatnonzero(~np.isfinite(errors[1].sum(axis=0)))
            refits = {int(i): np.array([i]) for i in unsolved}
        else:
            refits = dict(enumerate(fold_indices(n, folds, seed)))
            errors = np.empty((2, candidates, folds))
        for fold, held_out in refits.items():
            kept = np.ones(n, dtype=bool)
            kept[held_out] = False
            problem = Problem(X.compress(kept, axis=0), y_kept := y[kept], features)
            errors[..., fold] = mean_squared_errors(
                problem, solve(problem, y_kept), X[held_out], y[held_out]
            )
    return errors


def mean_squared_errors(problem: Problem, c: Array, X_new: Array, y_new: Array) -> Array:
    """Return the MSE of each row of coordinates on the problem's own examples, and on new ones."""
    Z_new = problem.basis(X_new)
    Z_new -= problem.Z_mean
    errors = np.zeros((2, len(c)))
    for row, (Z, y) in enumerate([(problem.Z, problem.y), (Z_new, y_new - problem.y_mean)]):
        for block in blocks(len(y), len(c)):
            residuals = c @ Z[block].T - y[block]
            errors[row] += np.einsum("ij,ij->i", residuals, residuals) / len(y)
    require_no_overflow(errors, "A squared error")
    return errors
