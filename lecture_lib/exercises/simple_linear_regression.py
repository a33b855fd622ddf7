"""Checks for lesson 2."""

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.inputs import Array

_rng = np.random.default_rng(2)
_x, _y = np.array([0.0, 1.0, 5.0]), np.array([2.0, 9.0, 16.0])


def _with_slope(w: float, x: Array, y: Array) -> tuple[float, float]:
    """A wrong slope, with the intercept that rightly follows from it."""
    return w, y.mean() - w * x.mean()


def _top(x: Array, y: Array) -> float:
    return float(len(x) * (x @ y) - x.sum() * y.sum())


def _as_if_five(x: Array, y: Array) -> tuple[float, float]:
    w = (5 * (x @ y) - x.sum() * y.sum()) / (5 * (x @ x) - x.sum() ** 2)
    return w, (y.sum() - w * x.sum()) / 5


def _without_brackets(x: Array, y: Array) -> tuple[float, float]:
    n = len(x)
    return _with_slope(n * (x @ y) - x.sum() * y.sum() / n * (x @ x) - x.sum() ** 2, x, y)


slope_and_intercept = Exercise(
    "slope_and_intercept",
    cases=[
        {"x": _x, "y": _y},
        dict(zip("xy", ll.five_houses(), strict=True)),
        *({"x": _rng.normal(3, size=n), "y": _rng.normal(size=n)} for n in (2, 30)),
    ],
    expected=lambda x, y: tuple(ll.fit_line(x, y)),
    mistakes=[
        Mistake(
            lambda x, y: ll.fit_line(x, y)[::-1],
            "Both numbers are right, in the wrong order. Return the slope first: `w, b`.",
        ),
        Mistake(_as_if_five, "That works for five examples only. Take n from the data: `len(x)`."),
        Mistake(
            lambda x, y: tuple(ll.fit_line(y, x)),
            "That line predicts x from y. The denominator of w holds only the inputs x.",
        ),
        Mistake(
            lambda x, y: _with_slope(_top(x, y) / ((len(x) - 1) * (x @ x)), x, y),
            "The denominator has Σx² twice. Its second term is (Σx)²: add first, then square.",
        ),
        Mistake(
            lambda x, y: _with_slope(_top(x, y) / ((len(x) - 1) * x.sum() ** 2), x, y),
            "The denominator has (Σx)² twice. Its first term is n Σx²: square first, then add.",
        ),
        Mistake(
            lambda x, y: _with_slope((x @ y - x.sum() * y.sum()) / (x @ x - x.sum() ** 2), x, y),
            "The factor n is missing from the first term of the numerator and of the denominator.",
        ),
        Mistake(
            _without_brackets,
            "Python divides before it subtracts. Put brackets round the whole numerator of w, "
            "and round the whole denominator.",
        ),
        Mistake(
            lambda x, y: (ll.fit_line(x, y).w, len(x) * ll.fit_line(x, y).b),
            "The slope is right. The intercept is n times too large: divide Σy − w Σx by n.",
        ),
        Mistake(
            lambda x, y: (ll.fit_line(x, y).w, y.sum() - ll.fit_line(x, y).w * x.mean()),
            "The slope is right. In the intercept, put brackets round Σy − w Σx before dividing.",
        ),
        Mistake(
            lambda x, y: _with_slope(np.cov(x, y)[0, 1] / x.var(), x, y),
            "`np.cov` divides by n − 1 and `np.var` by n. Use the same divisor in both.",
        ),
    ],
    hints=[
        "Give names to n and to the four sums first. Σxy is `np.sum(x * y)`.",
        "Σx² is `np.sum(x**2)`, and (Σx)² is `np.sum(x) ** 2`. They are different numbers.",
        "Compute `w`, with brackets round the whole numerator and the whole denominator. "
        "Then use it in `b`, and end with `return w, b`.",
    ],
)


def _both(y_hat: Array, y: Array) -> tuple[Array, Array]:
    return y_hat, y - y_hat


predictions_and_residuals = Exercise(
    "predictions_and_residuals",
    cases=[
        {"w": 2.0, "b": 5.0, "x": _x, "y": _y},
        {"w": -0.5, "b": 3.0, "x": _rng.normal(size=8), "y": _rng.normal(size=8)},
        {"w": 0.0, "b": -1.0, "x": _rng.normal(size=20), "y": _rng.normal(size=20)},
    ],
    expected=lambda w, b, x, y: _both(ll.Line(w, b)(x), y),
    mistakes=[
        Mistake(
            lambda w, b, x, y: (w * x + b, w * x + b - y),
            "The residuals have the wrong sign. A residual is target minus prediction, y − ŷ.",
        ),
        Mistake(
            lambda w, b, x, y: (w * x + b, y - w * x + b),
            "`y - w * x + b` adds the intercept. Subtract the whole prediction: `y - (w * x + b)`.",
        ),
        Mistake(
            lambda w, b, x, y: (w * x + b, np.abs(y - w * x - b)),
            "A residual keeps its sign, which says on which side of the line the example lies.",
        ),
        Mistake(
            lambda w, b, x, y: (w * x + b, (y - w * x - b) ** 2),
            "Those are the squared losses. The residuals are not squared.",
        ),
        Mistake(
            lambda w, b, x, y: _both(w * x + b, y)[::-1],
            "Both arrays are right, in the wrong order. Return the predictions first.",
        ),
        Mistake(lambda w, b, x, y: _both(w * x, y), "The predictions lack the intercept b."),
        Mistake(
            lambda w, b, x, y: _both(ll.fit_line(x, y)(x), y),
            "You fitted a new line. Use the `w` and `b` that were passed in.",
        ),
    ],
    hints=[
        "No loop is needed: `w * x` multiplies every entry of `x`.",
        "Store the predictions as `y_hat`. A house above the line has a positive residual.",
        "Return two arrays with a comma between them: `y_hat`, and `y` minus `y_hat`.",
    ],
)

r_squared = Exercise(
    "r_squared",
    cases=[
        {"y": np.array([1.0, 3.0, 5.0]), "y_hat": np.array([2.0, 3.0, 6.0])},
        # Worse than the mean, so that R² is negative.
        {"y": np.array([1.0, 2.0, 6.0]), "y_hat": np.array([5.0, 4.0, 1.0])},
        *({"y": _rng.normal(size=n), "y_hat": _rng.normal(size=n)} for n in (6, 40)),
    ],
    expected=ll.r_squared,
    mistakes=[
        Mistake(
            lambda y, y_hat: 1 - ll.r_squared(y, y_hat),
            "That is the share of the error that is left. R² is the share removed: 1 minus that.",
        ),
        Mistake(
            lambda y, y_hat: ll.r_squared(y_hat, y),
            "The denominator measures the spread of the predictions. Use that of the targets y.",
        ),
        Mistake(
            lambda y, y_hat: 1 - ll.mse(y, y_hat) / np.mean((y - y_hat.mean()) ** 2),
            "The best constant is the mean of the targets y, not the mean of the predictions.",
        ),
        Mistake(
            lambda y, y_hat: 1 - ll.mse(y, y_hat) / np.mean(y**2),
            "You compare with predicting 0. Compare with predicting the mean: subtract it from y.",
        ),
        Mistake(
            lambda y, y_hat: 1 - np.sum((y - y_hat) ** 2) / y.var(),
            "You divide a sum by a mean. Use two sums, or two means.",
        ),
        Mistake(
            lambda y, y_hat: 1 - ll.mse(y, y_hat) / (len(y) * y.var()),
            "You divide a mean by a sum. Use two sums, or two means.",
        ),
        Mistake(
            lambda y, y_hat: 1 - np.var(y - y_hat) / y.var(),
            "`np.var` centres the residuals, which forgives predictions that are all too high. "
            "Use the mean of their squares.",
        ),
        Mistake(
            lambda y, y_hat: np.corrcoef(y, y_hat)[0, 1] ** 2,
            "That is the squared correlation. It equals R² for a least-squares line on its own "
            "data, but not for any predictions. Use the definition.",
        ),
        Mistake(
            lambda y, y_hat: max(0, ll.r_squared(y, y_hat)),
            "R² may be negative, when the predictions are worse than the mean. Do not clip it.",
        ),
    ],
    hints=[
        "You need two errors: that of `y_hat`, and that of always predicting `np.mean(y)`.",
        "The second is `np.sum((y - np.mean(y)) ** 2)`. The first is the same with `y_hat`.",
        "Divide the first by the second, and subtract the result from 1.",
    ],
)
