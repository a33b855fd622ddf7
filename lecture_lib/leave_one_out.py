"""Leave-one-out errors from a single fit.

If the fitted values are H y, then leaving example i out of a fit with the same penalty α turns
its residual eᵢ into dᵢ = eᵢ / (1 − Hᵢᵢ), and every other residual eⱼ into eⱼ + Hⱼᵢ dᵢ. The hat
matrix H is n × n, but these errors need only its diagonal and a few products with it.
"""

from __future__ import annotations

import numpy as np

from lecture_lib.inputs import Array
from lecture_lib.penalties import penalized_columns
from lecture_lib.problem import Problem
from lecture_lib.reduction import Reduction
from lecture_lib.shrinkage import ridge_bands

# A leverage Hᵢᵢ of 1 makes dᵢ = 0 / 0, and one close to 1 leaves it few digits.
MAX_LEVERAGE = 1 - 1e-4
BLOCK = 32_768  # errors computed at a time, so that the temporary arrays stay in the cache


def shortcut_by_degree(problem: Problem, counts: list[int]) -> Array:
    """Return the errors of least squares on the first ``count`` columns, for each count.

    Returns:
        Training and validation MSE, shape (2, len(counts), n), with NaN where a refit is needed.
    """
    reduction = problem.reduction
    if reduction.is_triangular:
        gains = np.flatnonzero(reduction.R.any(axis=0)) < np.array(counts)[:, None]
        return _errors(problem.Z @ reduction.inverse, gains.astype(float), problem.y)
    errors = []
    for count in counts:
        Z = problem.Z[:, :count]
        reduction = Reduction(Z, problem.y)
        reduction.least_squares()
        errors.append(_errors(Z @ reduction.inverse, np.ones((1, len(reduction.R))), problem.y))
    return np.concatenate(errors, axis=1)


def shortcut_by_lambda(problem: Problem, lams: Array) -> Array:
    """Return the errors of unstandardized ridge for each λ, in the same form."""
    n = len(problem.y)
    errors = np.empty((2, len(lams), n))
    if not lams.all():
        errors[:, lams == 0] = shortcut_by_degree(problem, [problem.Z.shape[1]])
    if lams.any():
        positive = np.flatnonzero(lams)
        B, _ = penalized_columns(problem, standardize=False)
        for band in ridge_bands(B, (n - 1) * lams[positive]):  # a fold has n − 1 rows
            F = problem.Z @ (problem.reduction.inverse @ band.F)
            errors[:, positive[band.rows]] = _errors(F, band.gains, problem.y)
    return errors


def _errors(F: Array, gains: Array, y: Array) -> Array:
    """Return the errors for H = 1/n + F diag(gain) Fᵀ, where F has centred, orthogonal columns."""
    n = len(y)
    squared_lengths = np.einsum("ij,ij->j", F, F)
    coefficients = gains * (y @ F)
    kept = gains * squared_lengths  # the eigenvalues of H
    errors = np.empty((2, len(gains), n))
    sum_of_squares = np.zeros((len(gains), 1))
    step = max(BLOCK // len(gains), 1)
    for start in range(0, n, step):
        block = slice(start, start + step)
        rows = F[block].T
        squares = rows**2
        e = y[block] - coefficients @ rows
        slack = (1 - 1 / n) - gains @ squares
        slack[slack < 1 - MAX_LEVERAGE] = np.nan
        d = e / slack
        He = (coefficients * (1 - kept)) @ rows
        HH = 1 / n + (gains * kept) @ squares
        sum_of_squares += np.einsum("ij,ij->i", e, e)[:, None]
        # Σⱼ (eⱼ + Hⱼᵢ dᵢ)² without its term j = i, which is dᵢ². Σⱼ eⱼ² is added below.
        errors[0, :, block] = d * (2 * He + d * (HH - 1))
        errors[1, :, block] = d**2
    errors[0] += sum_of_squares
    np.maximum(errors[0], 0, out=errors[0])
    errors[0] /= n - 1
    return errors
