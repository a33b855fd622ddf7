"""Worked answers for lesson 8."""

import numpy as np

import lecture_lib as ll


def make_folds(n: int, folds: int, seed: int) -> list[np.ndarray]:
    shuffled = np.random.default_rng(seed).permutation(n)
    # Unlike np.split, this allows pieces whose sizes differ by one.
    return np.array_split(shuffled, folds)


def cross_validation_error(
    x: np.ndarray, y: np.ndarray, degree: int, folds: list[np.ndarray]
) -> float:
    errors = []
    for fold in folds:
        # A new fit in every round, which never sees the rows that will score it.
        model = ll.LeastSquares(features=ll.Polynomial(degree))
        model.fit(np.delete(x, fold), np.delete(y, fold))
        errors.append(ll.mse(y[fold], model.predict(x[fold])))
    return float(np.mean(errors))


def bias_and_variance(predictions: np.ndarray, truth: np.ndarray) -> tuple[float, float]:
    m = predictions.mean(axis=0)  # over the training sets: one mean for each test input
    bias_squared = np.mean((m - truth) ** 2)
    variance = np.mean((predictions - m) ** 2)
    return float(bias_squared), float(variance)
