"""Worked answers for lesson 10."""

import numpy as np


def soft_threshold(rho: np.ndarray, lam: float) -> np.ndarray:
    w = np.zeros(len(rho))  # case 3, unless one of the others applies
    above, below = rho > lam / 2, rho < -lam / 2
    w[above] = rho[above] - lam / 2
    w[below] = rho[below] + lam / 2
    return w


def coordinate_sweep(Z: np.ndarray, y: np.ndarray, w: np.ndarray, lam: float) -> np.ndarray:
    w = w.copy()
    for j in range(len(w)):
        # With its own weight at zero, the ordinary residual is feature j's partial residual.
        w[j] = 0
        rho = np.mean(Z[:, j] * (y - Z @ w))
        w[j] = np.sign(rho) * max(abs(rho) - lam / 2, 0)
    return w


def smallest_zeroing_lambda(X: np.ndarray, y: np.ndarray) -> float:
    # With no weights, the intercept is the mean of y.
    residuals = y - y.mean()
    pulls = 2 / len(y) * X.T @ residuals
    return float(np.abs(pulls).max())
