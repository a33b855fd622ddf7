"""Leave-one-out errors from a single fit.

If the fitted values are H y, then leaving example i out of a fit with the same penalty α turns
its residual eᵢ into dᵢ = eᵢ / (1 − Hᵢᵢ), and every other residual eⱼ into eⱼ + Hⱼᵢ dᵢ. The hat
matrix H is n × n, but these errors need only its diagonal and a few products with it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lecture_lib.inputs import Array
from lecture_lib.solvers.penalties import penalized_columns, solve_penalized
from lecture_lib.solvers.problem import Problem, blocks
from lecture_lib.solvers.shrinkage import ridge_bands

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

# A leverage Hᵢᵢ of 1 makes dᵢ = 0 / 0, and one close to 1 leaves it few digits.
MAX_LEVERAGE = 1 - 1e-4


class Hats(NamedTuple):
    """The hat matrices of some candidates, each H = 1/n + F diag(gain) Fᵀ."""

    candidates: np.ndarray[Any, np.dtype[np.intp]]
    gains: Array  # one row for each of them
    F: Array  # n rows, and centred, orthogonal columns


def least_squares_hats(problem: Problem, counts: list[int]) -> Iterator[Hats]:
    """Describe least squares on the first ``count`` columns, for each count."""
    problem.nested_least_squares(counts)  # refuses what a refit would
    if (reduction := problem.reduction).is_triangular:
        gains = np.flatnonzero(reduction.R.any(axis=0)) < np.array(counts)[:, None]
        yield Hats(np.arange(len(counts)), gains.astype(float), problem.Z @ reduction.inverse)
        return
    for candidate, count in enumerate(counts):
        Z = problem.Z[:, :count]
        reduction = problem.reduce(count)
        yield Hats(np.array([candidate]), np.ones((1, len(reduction.R))), Z @ reduction.inverse)


def ridge_hats(problem: Problem, lams: Array) -> Iterator[Hats]:
    """Describe unstandardized ridge for each λ."""
    zero, positive = np.flatnonzero(lams == 0), np.flatnonzero(lams)
    if len(zero):
        for hats in least_squares_hats(problem, [problem.Z.shape[1]] * len(zero)):
            yield hats._replace(candidates=zero[hats.candidates])
    if len(positive):
        solve_penalized(problem, "ridge", lams[positive], False)  # refuses what a refit would
        B, _ = penalized_columns(problem, standardize=False)
        for band in ridge_bands(B, (len(problem.y) - 1) * lams[positive]):  # a fold has n − 1 rows
            F = problem.Z @ problem.reduction.solve(band.F.T).T
            yield Hats(positive[band.rows], band.gains, F)


def leave_one_out(all_hats: Iterable[Hats], m: int, y: Array) -> Array:
    """Return the training and validation MSE of m candidates on centred targets y.

    The shape is (2, m, n). A fold that needs a refit gets NaN.
    """
    n = len(y)
    train, validation = errors = np.empty((2, m, n))
    sum_of_squares = np.zeros((m, 1))
    for candidates, gains, F in all_hats:
        coefficients = gains * (y @ F)
        eigenvalues = gains * np.einsum("ij,ij->j", F, F)
        for block in blocks(n, len(gains)):
            rows = F[block].T
            squares = rows**2
            e = y[block] - coefficients @ rows
            slack = (1 - 1 / n) - gains @ squares  # 1 − Hᵢᵢ
            slack[slack < 1 - MAX_LEVERAGE] = np.nan
            d = e / slack
            validation[candidates, block] = d**2
            # Σⱼ (eⱼ + Hⱼᵢ dᵢ)² − dᵢ² = Σⱼ eⱼ² + dᵢ · (2 (H e)ᵢ + dᵢ ((H²)ᵢᵢ − 1))
            sum_of_squares[candidates, 0] += np.einsum("ij,ij->i", e, e)
            change = (gains * eigenvalues) @ squares - (1 - 1 / n)
            change *= d
            change += (2 * coefficients * (1 - eigenvalues)) @ rows
            change *= d
            train[candidates, block] = change
    train += sum_of_squares
    np.abs(train, out=train)  # rounding can turn a perfect fit's 0 slightly negative
    train /= n - 1
    return errors
