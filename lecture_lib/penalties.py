"""Ridge and lasso fits of a problem, for many values of λ at once."""

from __future__ import annotations

from typing import Literal, TypeAlias

import numpy as np

from lecture_lib.homotopy import follow_lasso_path
from lecture_lib.inputs import Array, require_no_overflow
from lecture_lib.problem import Problem
from lecture_lib.reduction import INDEPENDENT, column_lengths
from lecture_lib.scaling import StandardScaler
from lecture_lib.shrinkage import solve_ridge

Penalty: TypeAlias = Literal["ridge", "lasso"]


def penalized_columns(problem: Problem, standardize: bool) -> tuple[Array, Array]:
    """Return B and scales s such that the problem is ‖g − B v‖² in the penalized weights v = s w."""
    R, basis = problem.reduction.R, problem.basis
    B = basis.expand(R)
    require_no_overflow(B, "A feature")
    if not standardize:
        return B, np.ones(B.shape[1])
    if problem.intercept:
        deviations = column_lengths(B) / np.sqrt(len(problem.X))
        # Like StandardScaler, do not blow up a constant's rounding error into a feature.
        is_constant = deviations <= 2 * np.finfo(float).eps * np.abs(basis.origin)
        scales = np.where(is_constant, 1.0, deviations)
        return np.where(is_constant, 0.0, B / scales), scales
    scales = StandardScaler().fit(basis.features(problem.X)).scale_
    return B / scales, scales


def solve_penalized(
    problem: Problem, penalty: Penalty, lams: Array, standardize: bool
) -> tuple[Array, Array]:
    """Return the weights w and the coordinates c, each with one row per λ > 0."""
    reduction, n = problem.reduction, len(problem.X)
    B, scales = penalized_columns(problem, standardize)
    if not reduction.is_rank_clear and np.sqrt(n * lams.min()) < INDEPENDENT * np.abs(B).max():
        raise ValueError(
            f"float64 cannot find the {penalty} fit at λ = {lams.min():g}: the features are so "
            "nearly combinations of each other that rounding decides it. Use standardize=True, "
            "a larger λ or fewer features."
        )
    if penalty == "ridge":
        v, fitted = solve_ridge(B, reduction.g, n * lams)
    else:
        v, fitted = follow_lasso_path(B, reduction.g, n * lams / 2)
    weights = v / scales
    # c = M w would cancel on raw years, so it only settles what the fitted values leave open.
    return weights, reduction.solve(fitted, start=problem.basis.coordinates(weights))
