"""Worked answers for lesson 9."""

import numpy as np

import lecture_lib as ll


def ridge_objective(X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, lam: float) -> float:
    loss = np.mean((y - (X @ w + b)) ** 2)
    # The intercept helps to predict, but pays no penalty.
    penalty = np.sum(w**2)
    return float(loss + lam * penalty)


def ridge_weights(Phi: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    n, columns = Phi.shape
    D = np.eye(columns)
    D[0, 0] = 0  # the intercept is not penalized
    # The gradient times n/2 is Φᵀ(Φw − y) + nλDw, which is zero when:
    return np.linalg.solve(Phi.T @ Phi + n * lam * D, Phi.T @ y)


def weight_decay_step(
    X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, eta: float, alpha: float
) -> tuple[np.ndarray, float]:
    # Both gradients are taken at the old parameters, and only the weights decay.
    grad_w, grad_b = ll.mse_gradient(X, y, w, b)
    return (1 - eta * alpha) * w - eta * grad_w, b - eta * grad_b
