"""Checks for lesson 11."""

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.inputs import Array

_rng = np.random.default_rng(11)


def _rmse(y: Array, y_hat: Array | float) -> float:
    return float(np.sqrt(ll.mse(y, np.broadcast_to(y_hat, y.shape))))


baseline_rmse = Exercise(
    "baseline_rmse",
    cases=[
        {"y_train": np.array([1.0, 2.0, 6.0]), "y_val": np.array([2.0, 10.0])},
        *(
            {"y_train": _rng.exponential(size=n), "y_val": _rng.normal(size=m)}
            for n, m in ((5, 5), (30, 8), (4, 11))
        ),
    ],
    expected=lambda y_train, y_val: _rmse(y_val, y_train.mean()),
    mistakes=[
        Mistake(
            lambda y_train, y_val: y_val.std(),
            "Your constant is the mean of `y_val`, so it has seen the answers. "
            "Learn it from `y_train`.",
        ),
        Mistake(
            lambda y_train, y_val: y_train.std(),
            "That is the error on the training set. Score the constant on `y_val`.",
        ),
        Mistake(
            lambda y_train, y_val: _rmse(y_val, y_train.mean()) ** 2,
            "That is the MSE. Take its square root.",
        ),
        Mistake(
            lambda y_train, y_val: np.linalg.norm(y_val - y_train.mean()),
            "You summed the squared residuals. Take their mean before the root.",
        ),
        Mistake(
            lambda y_train, y_val: np.linalg.norm(y_val - y_train.mean()) / len(y_train) ** 0.5,
            "You divided by the length of `y_train`. Average over the examples in `y_val`.",
        ),
        Mistake(
            lambda y_train, y_val: _rmse(y_val, float(np.median(y_train))),
            "The median is the best constant under the absolute loss. Squared loss picks the mean.",
        ),
        Mistake(
            lambda y_train, y_val: np.abs(y_val - y_train.mean()).mean(),
            "That is the mean absolute error. Square, then average, and take the root last.",
        ),
    ],
    hints=[
        "Lesson 1 found the best constant under the squared loss. Which array may it learn from?",
        "The residuals are `y_val - y_train.mean()`. Square, average, and take the root.",
    ],
)


def _ratio(top: Array, bottom: Array) -> Array:
    return np.asarray(np.divide(top, bottom, out=np.zeros(len(top)), where=bottom != 0))


with_ratio = Exercise(
    "with_ratio",
    cases=[
        {"X": np.array([[6.0, 2.0], [5.0, 0.0], [2.0, 4.0]]), "i": 0, "j": 1},
        {"X": np.array([[0.0, 1.0, 0.0], [-2.0, 7.0, 3.0], [4.0, 1.0, 0.0]]), "i": 2, "j": 0},
        {"X": _rng.normal(size=(8, 4)), "i": 1, "j": 3},
    ],
    expected=lambda X, i, j: np.column_stack([X, _ratio(X[:, i], X[:, j])]),
    mistakes=[
        Mistake(
            lambda X, i, j: _ratio(X[:, i], X[:, j]),
            "That is the new column alone. Return all of `X`, with that column added at the end.",
        ),
        Mistake(
            lambda X, i, j: np.column_stack([X, _ratio(X[:, j], X[:, i])]),
            "The ratio is upside down. Divide column `i` by column `j`.",
        ),
        Mistake(
            lambda X, i, j: np.column_stack([_ratio(X[:, i], X[:, j]), X]),
            "The new column comes first. Put it last, so that the others keep their numbers.",
        ),
        Mistake(
            lambda X, i, j: np.column_stack([X, _ratio(X[:, i], np.maximum(X[:, j], 0))]),
            "A negative number is fine to divide by. Make an exception only for 0.",
        ),
    ],
    hints=[
        "Column `i` is `X[:, i]`. `np.column_stack([X, column])` adds a column at the end.",
        "Start from `ratio = np.zeros(len(X))`, and fill in only the rows where you can divide.",
        "With `safe = X[:, j] != 0`, those rows are `ratio[safe] = X[safe, i] / X[safe, j]`.",
    ],
)


def _report(y_train: Array, y_test: Array, y_hat: Array) -> tuple[float, float, float]:
    error = _rmse(y_test, y_hat)
    median_miss = float(np.median(ll.absolute_loss(y_test, y_hat)))
    return error, median_miss, 1 - error / _rmse(y_test, y_train.mean())


def _report_with(position: int, value: float, *arguments: Array) -> tuple[float, ...]:
    """The right report, but for one of its numbers."""
    right = _report(*arguments)
    return (*right[:position], value, *right[position + 1 :])


final_report = Exercise(
    "final_report",
    cases=[
        {
            "y_train": np.array([2.0, 4.0]),
            "y_test": np.array([1.0, 5.0, 13.0]),
            "y_hat": np.array([2.0, 6.0, 8.0]),
        },
        *(
            {
                "y_train": _rng.exponential(size=3 * m),
                "y_test": _rng.normal(size=m),
                "y_hat": _rng.normal(size=m),
            }
            for m in (4, 9, 20)
        ),
    ],
    expected=_report,
    mistakes=[
        Mistake(
            lambda old, y, y_hat: _report(y, y, y_hat),
            "Your baseline predicts the mean of `y_test`, which no model could know. "
            "Use the mean of `y_train`.",
        ),
        Mistake(
            lambda old, y, y_hat: _report_with(0, ll.mse(y, y_hat), old, y, y_hat),
            "The first number is the MSE. Take its square root.",
        ),
        Mistake(
            lambda old, y, y_hat: _report_with(1, np.median(y - y_hat), old, y, y_hat),
            "In your median, misses above and below cancel. Take absolute values first.",
        ),
        Mistake(
            lambda old, y, y_hat: _report_with(1, np.abs(y - y_hat).mean(), old, y, y_hat),
            "The second number is the mean miss. Use the median.",
        ),
        Mistake(
            lambda old, y, y_hat: _report_with(
                2, 1 - ll.mse(y, y_hat) / _rmse(y, old.mean()) ** 2, old, y, y_hat
            ),
            "Your share compares the two MSEs. Compare their roots.",
        ),
        Mistake(
            lambda old, y, y_hat: _report_with(2, 1 - _rmse(y, y_hat) / old.std(), old, y, y_hat),
            "You scored the baseline on `y_train`. Score it on `y_test`, like the model.",
        ),
        Mistake(
            lambda old, y, y_hat: _report_with(2, 1 - _report(old, y, y_hat)[2], old, y, y_hat),
            "That is the share of the error that is left. Subtract it from 1.",
        ),
        Mistake(
            lambda old, y, y_hat: _report_with(2, 100 * _report(old, y, y_hat)[2], old, y, y_hat),
            "Your share is in per cent. Return it as a fraction, such as 0.5 for a half.",
        ),
    ],
    hints=[
        "The first two numbers need only the residuals `y_test - y_hat`.",
        "The baseline's residuals are `y_test - y_train.mean()`, as in exercise 1.",
        "End with `return error, median_miss, 1 - error / baseline_error`.",
    ],
)
