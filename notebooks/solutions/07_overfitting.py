"""Worked answers for lesson 7."""

import numpy as np

import lecture_lib as ll


def split_examples(
    x: np.ndarray, y: np.ndarray, n_test: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    inner = np.argsort(x)[1:-1]  # every row but those of the smallest and the largest input
    test = np.random.default_rng(0).permutation(inner)[:n_test]
    # The same row numbers serve both arrays, so each input keeps its target.
    return np.delete(x, test), x[test], np.delete(y, test), y[test]


def generalization_gap(degree: int, x: np.ndarray, y: np.ndarray, test_rows: np.ndarray) -> float:
    x_train, y_train = np.delete(x, test_rows), np.delete(y, test_rows)
    x_test, y_test = x[test_rows], y[test_rows]
    # One fit, to the training set. The test set is only ever predicted.
    model = ll.LeastSquares(ll.Polynomial(degree)).fit(x_train, y_train)
    return ll.mse(y_test, model.predict(x_test)) - ll.mse(y_train, model.predict(x_train))


def error_curves(
    degrees: list[int],
    x_train: np.ndarray,
    y_train: np.ndarray,
    x_test: np.ndarray,
    y_test: np.ndarray,
) -> tuple[list[float], list[float]]:
    train_errors, test_errors = [], []
    for degree in degrees:
        model = ll.LeastSquares(ll.Polynomial(degree)).fit(x_train, y_train)
        train_errors.append(ll.mse(y_train, model.predict(x_train)))
        test_errors.append(ll.mse(y_test, model.predict(x_test)))
    return train_errors, test_errors
