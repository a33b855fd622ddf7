"""Worked answers for lesson 4."""

import numpy as np

import lecture_lib as ll


def gradient_of_mse(
    X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float
) -> tuple[np.ndarray, float]:
    n = len(y)
    residuals = y - (X @ w + b)
    # Row j of X.T is feature j, so the product holds one sum for each weight.
    return -2 / n * (X.T @ residuals), -2 / n * residuals.sum()


def min_max_scale(X: np.ndarray, low: float, high: float) -> np.ndarray:
    # axis=0 runs down the rows, which leaves one number for each column.
    smallest, largest = X.min(axis=0), X.max(axis=0)
    from_0_to_1 = (X - smallest) / (largest - smallest)
    return np.asarray(low + (high - low) * from_0_to_1)


def descend_until_level(
    X: np.ndarray, y: np.ndarray, step_size: float, tolerance: float, max_steps: int
) -> tuple[np.ndarray, float, int]:
    w, b = np.zeros(X.shape[1]), 0.0
    first_length = np.linalg.norm(np.append(*ll.mse_gradient(X, y, w, b)))
    for steps in range(max_steps):
        grad_w, grad_b = ll.mse_gradient(X, y, w, b)
        if np.linalg.norm(np.append(grad_w, grad_b)) <= tolerance * first_length:
            return w, b, steps
        # Both derivatives are from the old point, so the update is simultaneous.
        w, b = w - step_size * grad_w, b - step_size * grad_b
    return w, b, max_steps
