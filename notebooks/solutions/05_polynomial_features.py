"""Worked answers for lesson 5."""

import numpy as np


def power_features(x: np.ndarray, k: int) -> np.ndarray:
    # As an integer, 3500 ** 6 would wrap round. A float has room for it.
    x = x.astype(float)
    return np.column_stack([x**j for j in range(k + 1)])


def quadratic_features(X: np.ndarray) -> np.ndarray:
    n, d = X.shape
    # Starting j after i takes each pair once, and leaves out the squares.
    cross_terms = [X[:, i] * X[:, j] for i in range(d) for j in range(i + 1, d)]
    return np.column_stack([np.ones(n), X, X**2, *cross_terms])


def count_features(d: int, k: int) -> tuple[int, int]:
    import math

    p = math.comb(d + k, k)
    # All are cross terms but the constant and the k pure powers of each input.
    return p, p - 1 - d * k
