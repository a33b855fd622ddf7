"""Ridge and lasso fits of a problem, for many values of λ at once."""

from __future__ import annotations

from typing import Literal, TypeAlias

import numpy as np

from lecture_lib.inputs import Array, require_no_overflow
from lecture_lib.solvers.homotopy import follow_lasso_path
from lecture_lib.solvers.moments import EPSILON, is_constant, mean_and_scale
from lecture_lib.solvers.problem import HARMLESS, Problem, jitter
from lecture_lib.solvers.reduction import column_lengths
from lecture_lib.solvers.shrinkage import solve_ridge

Penalty: TypeAlias = Literal["ridge", "lasso"]

TOLERANCE = 3e-5  # how much of the weights may change with the rounding


def solve_penalized(
    problem: Problem, penalty: Penalty, lams: Array, standardize: bool
) -> tuple[Array, Array]:
    """Return the weights w and the coordinates c, each with one row per λ > 0."""
    reduction, alphas = problem.reduction, len(problem.X) * lams
    B, scales = penalized_columns(problem, standardize)

    def solve(problem: Problem, B: Array) -> tuple[Array, Array]:
        if penalty == "ridge":
            v, fitted = solve_ridge(B, problem.reduction.g, alphas)
        else:
            v, fitted = follow_lasso_path(B, problem.reduction.g, alphas / 2)
        return v, _coordinates(problem, v / scales, fitted)

    def other_B(problem: Problem) -> Array:
        """Return B with other rounding errors, both before and after multiplying out."""
        return jitter(problem.basis.expand(jitter(problem.reduction.R)) / scales * B.any(axis=0))

    v, c = solve(problem, B)
    change = np.abs(other_B(problem) - B).max(initial=0.0)
    size = max(np.abs(B).max(initial=0.0), change / (16 * EPSILON))
    # Rounding errors grow by about that size over the penalty's. Near v, the lasso's penalty
    # α |v| is like a ridge penalty (α / |v|) v².
    weakest = alphas.min() / (np.abs(v).max(initial=0.0) if penalty == "lasso" else 1)
    growth = size / np.sqrt(weakest)
    is_settled = bool(np.isfinite(v).all())
    if is_settled and not reduction.is_rank_clear:
        # A direction that was dropped may be real, so its pull must be tiny beside the penalty's.
        lost_pull = reduction.dropped * size * column_lengths(problem.y)
        pull = alphas.min() * (np.abs(v).max(initial=0.0) if penalty == "ridge" else 1)
        is_settled = growth < 1e8 and lost_pull <= 10 * TOLERANCE * pull
    if is_settled and growth * np.abs(problem.between).max(initial=1.0) > HARMLESS:
        # Two more opinions, because what is left of a cancellation can match once by chance.
        opinions = (solve(other, other_B(other)) for other in (problem, problem.twin))
        is_settled = all(_agree(v, u) and problem.predict_alike(c, d) for u, d in opinions)
    if not is_settled:
        remedy = "a larger λ" if standardize else "standardize=True"
        where = f"at λ = {lams[0]:g}" if len(lams) == 1 else f"for every λ down to {lams.min():g}"
        raise ValueError(
            f"float64 cannot find the {penalty} fit {where}: the features are so "
            f"alike, or so different in size, that rounding decides it. Use {remedy} or fewer "
            "features, such as a lower degree, and correct any extreme outlier."
        )
    return v / scales, c


def penalized_columns(problem: Problem, standardize: bool) -> tuple[Array, Array]:
    """Return B and scales s: the loss is ‖g − B v‖² in the penalized weights v = s w."""
    basis = problem.basis
    B = basis.expand(problem.reduction.R)
    require_no_overflow(B, "A feature")
    if not standardize:
        return B, np.ones(B.shape[1])
    if basis.underflows:
        raise ValueError(
            "A power of X is too small for float64, which ends near 1e-308. "
            "Express the data in units that bring its values closer to 1."
        )
    if problem.intercept:
        deviations = column_lengths(B) / np.sqrt(len(problem.X))
        constant = is_constant(deviations, level=basis.origin)
        scales = np.where(constant, 1.0, deviations)
        return np.where(constant, 0.0, B / scales), scales
    _, scales = mean_and_scale(basis.features(problem.X))
    return B / scales, scales


def _coordinates(problem: Problem, weights: Array, fitted: Array) -> Array:
    """Return c = M w. Where that cancels, as on raw years, get c from the fitted values instead."""
    reduction, c = problem.reduction, problem.basis.coordinates(weights)
    error = np.abs(c @ reduction.R.T - fitted).max(axis=1, initial=0.0)
    cancels = ~(error <= 1e-12 * np.abs(reduction.g).max(initial=0.0))
    return np.where(cancels[:, None], reduction.solve(fitted, start=c), c) if cancels.any() else c


def _agree(rows: Array, others: Array) -> bool:
    return bool((np.abs(rows - others) <= TOLERANCE * np.abs(rows).max(axis=1)[:, None]).all())
