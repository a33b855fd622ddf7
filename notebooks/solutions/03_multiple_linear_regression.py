"""Worked answers for lesson 3."""

import numpy as np


def design_matrix(X: np.ndarray) -> np.ndarray:
    # One 1 for each example. It goes first, so that the intercept is w[0].
    ones = np.ones(len(X))
    return np.column_stack([ones, X])


def solve_normal_equations(Phi: np.ndarray, y: np.ndarray) -> np.ndarray:
    # solve(A, c) finds the w with A @ w == c, and never forms the inverse of A.
    return np.linalg.solve(Phi.T @ Phi, Phi.T @ y)


def residual_cosines(Phi: np.ndarray, y: np.ndarray, w: np.ndarray) -> np.ndarray:
    r = y - Phi @ w
    dot_products = Phi.T @ r
    # axis=0 runs down the rows, which gives one length for each column.
    column_lengths = np.linalg.norm(Phi, axis=0)
    return np.asarray(dot_products / (column_lengths * np.linalg.norm(r)))
