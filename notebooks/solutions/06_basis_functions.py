"""Worked answers for lesson 6."""

from collections.abc import Callable

import numpy as np

BasisFunction = Callable[[np.ndarray], np.ndarray]


def gaussian_design(x: np.ndarray, centres: np.ndarray, width: float) -> np.ndarray:
    # A column of inputs minus a row of centres broadcasts to all n × m differences.
    differences = x[:, None] - centres
    bumps = np.exp(-(differences**2) / (2 * width**2))
    return np.column_stack([np.ones(len(x)), bumps])


def predict_with_basis(
    functions: list[BasisFunction], x: np.ndarray, y: np.ndarray, x_new: np.ndarray
) -> np.ndarray:
    # The new inputs must go through the very same map as the old ones.
    def design(inputs: np.ndarray) -> np.ndarray:
        return np.column_stack([np.ones(len(inputs)), *[f(inputs) for f in functions]])

    w = np.linalg.lstsq(design(x), y)[0]
    y_hat: np.ndarray = design(x_new) @ w
    return y_hat


def ring_feature(X: np.ndarray, centre: np.ndarray) -> np.ndarray:
    # The squared distance from the centre: near 1 on the inner ring, and near 4 on the outer.
    # The distance itself would do as well, and so would a Gaussian bump at the centre.
    squared_distance: np.ndarray = np.sum((X - centre) ** 2, axis=1)
    return squared_distance
