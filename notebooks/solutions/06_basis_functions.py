"""Worked answers for lesson 6."""

from collections.abc import Callable

import numpy as np

BasisFunction = Callable[[np.ndarray], np.ndarray]


def gaussian_design(X: np.ndarray, centres: np.ndarray, width: float) -> np.ndarray:
    columns = [np.ones(len(X))]
    for c in centres:
        # Each row of X - c holds one example's d offsets from this centre.
        squared_distance = np.sum((X - c) ** 2, axis=1)
        columns.append(np.exp(-squared_distance / (2 * width**2)))
    return np.column_stack(columns)


def predict_with_basis(
    functions: list[BasisFunction], x: np.ndarray, y: np.ndarray, x_new: np.ndarray
) -> np.ndarray:
    # The new inputs must go through the very same map as the old ones.
    def design(inputs: np.ndarray) -> np.ndarray:
        return np.column_stack([np.ones(len(inputs)), *[f(inputs) for f in functions]])

    w = np.linalg.lstsq(design(x), y)[0]
    y_hat: np.ndarray = design(x_new) @ w
    return y_hat


def ring_features(X: np.ndarray) -> np.ndarray:
    # Multiplied out, each bracket is a constant plus multiples of these five terms.
    # They are lesson 5's feature map of degree 2, without its constant.
    x1, x2 = X.T
    return np.column_stack([x1, x2, x1**2, x2**2, x1 * x2])
