"""Worked answers for lesson 4."""

from collections.abc import Callable

import numpy as np

import lecture_lib as ll


def gradient_of_risk(
    X: np.ndarray,
    y: np.ndarray,
    w: np.ndarray,
    b: float,
    loss_slope: Callable[[np.ndarray], np.ndarray],
) -> tuple[np.ndarray, float]:
    slopes = loss_slope(y - (X @ w + b))
    # The chain rule multiplies each slope by its residual's derivative: -X[i, j], or -1 for b.
    return -X.T @ slopes / len(y), -slopes.mean()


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
