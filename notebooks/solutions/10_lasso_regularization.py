"""Worked answers for lesson 10."""

import numpy as np


def soft_threshold(x: np.ndarray, y: np.ndarray, lam: float) -> float:
    # J = qw² − 2ρw + λ|w| + a constant, whose slope is 2qw − 2ρ ± λ.
    rho, q = np.mean(x * y), np.mean(x**2)
    if rho > lam / 2:
        return float((rho - lam / 2) / q)
    if rho < -lam / 2:
        return float((rho + lam / 2) / q)
    return 0.0


def coordinate_sweep(
    X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, lam: float
) -> tuple[np.ndarray, float]:
    w = w.copy()
    for j in range(len(w)):
        x = X[:, j]
        partial_residual = y - X @ w - b + w[j] * x
        # These two lines are soft_threshold(x, partial_residual, lam).
        rho = np.mean(x * partial_residual)
        w[j] = np.sign(rho) * max(abs(rho) - lam / 2, 0) / np.mean(x**2)
    # The intercept pays no penalty, so it makes the mean residual zero.
    return w, float(np.mean(y - X @ w))


def smallest_zeroing_lambda(X: np.ndarray, y: np.ndarray) -> float:
    # With no weights, the intercept is the mean of y.
    residuals = y - y.mean()
    # A weight is zero while |ρ| ≤ λ/2, whatever the scale of its column.
    rhos = X.T @ residuals / len(y)
    return float(2 * np.abs(rhos).max())
