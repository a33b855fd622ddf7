"""Worked answers for lesson 3."""

import numpy as np


def design_matrix(table: dict[str, np.ndarray], features: list[str]) -> np.ndarray:
    columns = [table[name] for name in features]
    # One 1 for each example. It goes first, so that the intercept is w[0].
    ones = np.ones(len(columns[0]))
    return np.column_stack([ones, *columns])


def solve_and_predict(X: np.ndarray, y: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    Phi = np.column_stack([np.ones(len(X)), X])
    w = np.linalg.solve(Phi.T @ Phi, Phi.T @ y)
    # The new houses need the same columns, ones included, for the weights to line up.
    Phi_new = np.column_stack([np.ones(len(X_new)), X_new])
    return np.asarray(Phi_new @ w)


def residual_cosines(Phi: np.ndarray, y: np.ndarray, w: np.ndarray) -> np.ndarray:
    r = y - Phi @ w
    dot_products = Phi.T @ r
    # axis=0 runs down the rows, which gives one length for each column.
    column_lengths = np.linalg.norm(Phi, axis=0)
    return np.asarray(dot_products / (column_lengths * np.linalg.norm(r)))
