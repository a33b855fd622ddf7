"""Worked answers for lesson 7."""

import numpy as np

import lecture_lib as ll


def split_examples(
    x: np.ndarray, y: np.ndarray, n_test: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    # One shuffle of the row numbers serves both arrays, so each input keeps its target.
    order = np.random.default_rng(0).permutation(len(x))
    test, train = order[:n_test], order[n_test:]
    return x[train], x[test], y[train], y[test]


def generalization_gap(
    degree: int, x_train: np.ndarray, y_train: np.ndarray, x_test: np.ndarray, y_test: np.ndarray
) -> float:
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
