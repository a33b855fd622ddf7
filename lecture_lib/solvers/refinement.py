"""The last few digits of the least-squares weights.

Converting a fit to weights on raw powers cancels digits. One Newton step wins them back, if its
gradient Φᵀ(y − Φ w) is computed in about twice the precision of float64. For that, a number is
kept as a pair: its rounded value, and the rounding error.
"""

from __future__ import annotations

import numpy as np

from lecture_lib.inputs import Array
from lecture_lib.polynomial import terms
from lecture_lib.solvers.conditioning import Basis
from lecture_lib.solvers.newton_basis import NewtonBasis
from lecture_lib.solvers.problem import Problem


def snapshot(problem: Problem) -> Array:
    """Copy what :func:`refined` needs, before the caller changes their data or feature map."""
    X, basis = problem.X, problem.basis
    return np.array(X if isinstance(basis, NewtonBasis) else basis.features(X))


def refined(problem: Problem, X: Array, y: Array, parameters: Array) -> Array:
    """Return the least-squares (b, w) after one step of refinement. X is the problem's snapshot."""
    Phi, Phi_error = _precise_features(problem.basis, X)
    product, error = _two_product(Phi, -parameters)
    residual, residual_error = _sum(
        np.vstack([y, product.T]), error.sum(axis=1) - Phi_error @ parameters
    )
    product, error = _two_product(Phi, residual[:, None])
    gradient = _sum(product, error.sum(axis=0) + residual_error @ Phi + residual @ Phi_error)[0]

    # Column i of S holds the parameters of the i-th orthonormal column, so (ΦᵀΦ)⁻¹ = S Sᵀ.
    inverse, n = problem.reduction.inverse, len(y)
    S = problem.basis.parameters(inverse)
    S[0] -= problem.Z_mean @ inverse
    step = S @ (gradient @ S)
    step[0] += problem.intercept * gradient[0] / n
    # On raw years the step itself cancels, and would add more error than it removes.
    is_gain = np.all(np.abs(gradient) @ np.abs(S) < np.abs(problem.y).max())
    return parameters + step if is_gain and np.isfinite(step).all() else parameters


def _precise_features(basis: Basis, X: Array) -> tuple[Array, Array]:
    """Return the features with the constant first, and their rounding errors."""
    if not isinstance(basis, NewtonBasis):
        Phi = np.column_stack([np.ones(len(X)), X])
        return Phi, np.zeros_like(Phi)
    column_of = {term: i for i, term in enumerate(terms(X.shape[1], basis.polynomial.degree))}
    Phi, errors = np.ones((len(column_of), len(X))), np.zeros((len(column_of), len(X)))
    for term, i in column_of.items():
        if term:
            j, power = term[-1]
            lower = column_of[term[:-1] + ((j, power - 1),) * (power > 1)]
            Phi[i], errors[i] = _two_product(Phi[lower], X[:, j])
            errors[i] += errors[lower] * X[:, j]
    return Phi.T, errors.T


def _two_product(a: Array, b: Array) -> tuple[Array, Array]:
    """Return a · b and its exact rounding error (Dekker): products of half-length numbers fit."""
    product = a * b
    (a_high, a_low), (b_high, b_low) = _halves(a), _halves(b)
    return product, a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low


def _halves(a: Array) -> tuple[Array, Array]:
    """Split each number into its first 26 bits and the rest."""
    spread = (2**27 + 1) * a
    high = spread - (spread - a)
    return high, a - high


def _sum(values: Array, small: Array) -> tuple[Array, Array]:
    """Return ``values.sum(axis=0) + small`` and its rounding error."""
    # Adding and removing a large power of two rounds the values to a grid, where sums are exact.
    large = np.ldexp(4.0, np.frexp(np.abs(values).sum(axis=0))[1])
    on_grid = values + large - large
    exact, rest = on_grid.sum(axis=0), (values - on_grid).sum(axis=0) + small
    total = exact + rest
    return total, exact - total + rest
