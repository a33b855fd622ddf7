"""Worked answers for lesson 2."""

import numpy as np


def slope_and_intercept(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    n, sum_x, sum_y = len(x), np.sum(x), np.sum(y)
    # np.sum(x**2) squares and then adds; sum_x**2 adds and then squares.
    w = (n * np.sum(x * y) - sum_x * sum_y) / (n * np.sum(x**2) - sum_x**2)
    b = (sum_y - w * sum_x) / n
    return w, b


def predictions_and_residuals(
    w: float, b: float, x: np.ndarray, y: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    y_hat = w * x + b
    # Target first, so that an example above the line has a positive residual.
    return y_hat, y - y_hat


def r_squared(y: np.ndarray, y_hat: np.ndarray) -> float:
    error_left = np.sum((y - y_hat) ** 2)
    error_of_the_mean = np.sum((y - np.mean(y)) ** 2)
    # Sums serve as well as means, since the two factors 1/n cancel.
    return float(1 - error_left / error_of_the_mean)
