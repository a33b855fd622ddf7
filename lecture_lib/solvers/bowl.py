"""The objective J as a bowl: its lowest value, plus a squared distance from the bottom.

For θ = (w, b) there are a matrix M and a vector t, each with at most d + 1 rows, such that::

    J(θ) = lowest + ‖Mθ − t‖²        ∇J(θ) = 2 Mᵀ(Mθ − t)        Hessian = 2 MᵀM

Finding them reads the n examples once. After that, J and its gradient cost the same for any n.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from lecture_lib.inputs import Array, require_size
from lecture_lib.solvers.moments import centre, magnitude

# A direction this much weaker than the strongest is the rounding error of collinear columns.
FLAT = 1e-13


class Bowl(NamedTuple):
    """J(θ) = lowest + ‖Mθ − t‖²."""

    M: Array
    t: Array
    lowest: float


def steepest_curvature(X: Array, lam: float) -> float:
    """Return the largest eigenvalue of the Hessian of J, or inf if float64 cannot hold it.

    With A = [X 1], the Hessian is (2/n) AᵀA, plus 2λ on the diagonal for each weight.
    """
    n, d = X.shape
    with np.errstate(over="ignore", invalid="ignore"):
        if d > n and lam == 0:
            half = (X @ X.T + 1) / n  # AAᵀ is smaller, and has the same largest eigenvalue
        else:
            require_size(d, d)
            half = np.ones((d + 1, d + 1))
            half[:d, :d] = X.T @ X / n + lam * np.eye(d)
            half[:d, d] = half[d, :d] = np.ones(n) @ X / n
    return 2 * float(np.linalg.eigvalsh(half)[-1]) if np.isfinite(half).all() else np.inf


def objective_bowl(X: Array, y: Array, lam: float) -> Bowl:
    """Return the bowl of J = (1/n) Σ (yᵢ − w·xᵢ − b)² + λ Σ wⱼ², for X (n, d) and y (n,)."""
    n, d = X.shape
    (x_mean, dX), (y_mean, dy) = centre(X), centre(y)

    # Centring splits J in two: ‖Aw − c‖², which has no b in it, and (x̄·w + b − ȳ)².
    A, c = dX / np.sqrt(n), dy / np.sqrt(n)
    if lam > 0:
        require_size(n + d, d)
        A, c = np.vstack([A, np.sqrt(lam) * np.eye(d)]), np.append(c, np.zeros(d))

    # U spans all that Aw can reach. Columns are brought to one size first, so that a feature
    # in tiny units is not mistaken for no feature at all.
    U, strengths, _ = np.linalg.svd(A / magnitude(A), full_matrices=False)
    U = U[:, strengths > FLAT * strengths[0]]
    reachable = U.T @ c
    with np.errstate(over="ignore"):
        lowest = float(np.sum((c - U @ reachable) ** 2))

    M = np.zeros((len(reachable) + 1, d + 1))
    M[:-1, :-1] = U.T @ A
    M[-1] = np.append(x_mean, 1.0)
    return Bowl(M, np.append(reachable, y_mean), lowest)
