"""Worked answers for lesson 11."""

import numpy as np


def baseline_rmse(y_train: np.ndarray, y_val: np.ndarray) -> float:
    # Even a constant is a model, so it may learn from the training set only.
    constant = y_train.mean()
    return float(np.sqrt(np.mean((y_val - constant) ** 2)))


def with_ratio(X: np.ndarray, i: int, j: int) -> np.ndarray:
    ratio = np.zeros(len(X))
    safe = X[:, j] != 0
    ratio[safe] = X[safe, i] / X[safe, j]
    return np.column_stack([X, ratio])


def final_report(
    y_train: np.ndarray, y_test: np.ndarray, y_hat: np.ndarray
) -> tuple[float, float, float]:
    residuals = y_test - y_hat
    error = np.sqrt(np.mean(residuals**2))
    baseline_error = np.sqrt(np.mean((y_test - y_train.mean()) ** 2))
    return error, np.median(np.abs(residuals)), 1 - error / baseline_error
