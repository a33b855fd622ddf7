"""Worked answers for lesson 8."""

import numpy as np

import lecture_lib as ll


def make_folds(n: int, folds: int, seed: int) -> list[np.ndarray]:
    shuffled = np.random.default_rng(seed).permutation(n)
    # Unlike np.split, this allows pieces whose sizes differ by one.
    return np.array_split(shuffled, folds)


def held_out_predictions(
    x: np.ndarray, y: np.ndarray, degree: int, folds: list[np.ndarray]
) -> np.ndarray:
    y_hat = np.zeros(len(y))
    for fold in folds:
        # A new fit in every round, which never sees the rows that it will predict.
        model = ll.LeastSquares(features=ll.Polynomial(degree))
        model.fit(np.delete(x, fold), np.delete(y, fold))
        y_hat[fold] = model.predict(x[fold])
    return y_hat


def bias_and_variance(predictions: np.ndarray, truth: np.ndarray) -> tuple[float, float]:
    m = predictions.mean(axis=0)  # over the training sets: one mean for each test input
    bias_squared = np.mean((m - truth) ** 2)
    variance = np.mean((predictions - m) ** 2)
    return float(bias_squared), float(variance)
