"""Checks for lesson 1."""

from collections.abc import Callable, Sequence

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.inputs import Array

Hypothesis = Callable[[Array], Array]

_rng = np.random.default_rng(1)
SUM_FOR_MEAN = "That is the sum of the losses. The empirical risk is their mean: divide by n."
SEPARATE_LOSSES = "Those are the n separate losses. Take their mean to get one number."

mean_squared_error = Exercise(
    "mean_squared_error",
    cases=[
        {"y": np.array([1.0, 2.0, 6.0]), "y_hat": np.array([2.0, 2.0, 3.0])},
        *({"y": _rng.normal(size=n), "y_hat": _rng.normal(size=n)} for n in (2, 7, 40)),
    ],
    expected=ll.mse,
    mistakes=[
        Mistake(lambda y, y_hat: np.sum((y - y_hat) ** 2), SUM_FOR_MEAN),
        Mistake(lambda y, y_hat: (y - y_hat) ** 2, SEPARATE_LOSSES),
        Mistake(
            lambda y, y_hat: np.sum((y - y_hat) ** 2) / 9,
            "That works for nine examples only. Take n from the data: `len(y)`.",
        ),
        Mistake(
            lambda y, y_hat: (y[0] - y_hat[0]) ** 2 / len(y),
            "Only the first example counts. If `return` is inside your loop, move it after.",
        ),
        Mistake(
            lambda y, y_hat: np.mean(y - y_hat**2),
            "Only the prediction is squared. Put brackets round the residual: `(y - y_hat) ** 2`.",
        ),
        Mistake(
            lambda y, y_hat: np.sum(y - y_hat) ** 2 / len(y),
            "You added first and squared afterwards, so the misses cancel. Square first.",
        ),
        Mistake(
            lambda y, y_hat: np.mean(y - y_hat) ** 2,
            "You averaged first and squared afterwards, so the misses cancel. Square first.",
        ),
        Mistake(
            lambda y, y_hat: np.mean(np.abs(y - y_hat)),
            "That is the mean absolute error. Square each residual instead.",
        ),
        Mistake(
            lambda y, y_hat: np.sqrt(ll.mse(y, y_hat)),
            "That is the root of the mean squared error. Leave out the square root.",
        ),
        Mistake(
            lambda y, y_hat: np.mean((y[:, None] - y_hat) ** 2),
            "A column of shape (n, 1) and an array of shape (n,) broadcast to n × n, which "
            "compares every target with every prediction. Keep both one-dimensional.",
        ),
    ],
    hints=[
        "Read the name backwards: error, squared, mean.",
        "`y - y_hat` is all n residuals at once. In Python a square is `** 2`, not `^ 2`.",
        "Give the squared residuals to `np.mean`, and return the result.",
    ],
)


def double(x: Array) -> Array:
    return 2 * x


def plus_one(x: Array) -> Array:
    return x + 1


def square(x: Array) -> Array:
    return x**2


def shortfall(y: Array, y_hat: Array) -> Array:
    """Lopsided, so that swapped arguments show."""
    return np.maximum(y - y_hat, 0)


_x, _y = np.array([1.0, 2.0, 3.0]), np.array([3.0, 4.0, 4.0])

empirical_risk = Exercise(
    "empirical_risk",
    cases=[
        {"hypothesis": double, "loss": ll.squared_loss, "x": _x, "y": _y},
        {"hypothesis": square, "loss": ll.absolute_loss, "x": _x, "y": _y},
        {"hypothesis": double, "loss": shortfall, "x": _x, "y": _y},
        {"hypothesis": plus_one, "loss": shortfall, "x": _rng.random(9), "y": 3 * _rng.random(9)},
    ],
    expected=lambda h, loss, x, y: ll.empirical_risk(h, x, y, loss),
    mistakes=[
        Mistake(lambda h, loss, x, y: np.sum(loss(y, h(x))), SUM_FOR_MEAN),
        Mistake(lambda h, loss, x, y: loss(y, h(x)), SEPARATE_LOSSES),
        Mistake(
            lambda h, loss, x, y: np.mean(loss(y, h(x)) ** 2),
            "You square the losses. `loss` does any squaring itself: just take their mean.",
        ),
        Mistake(
            lambda h, loss, x, y: ll.mse(y, h(x)),
            "You always use the squared loss. Call the `loss` that was passed in.",
        ),
        Mistake(
            lambda h, loss, x, y: np.mean(loss(h(x), y)),
            "The loss's arguments are swapped. Targets come first: `loss(y, y_hat)`.",
        ),
        Mistake(
            lambda h, loss, x, y: np.mean(loss(y, x)),
            "You compare the targets with the inputs. Make predictions first: `hypothesis(x)`.",
        ),
    ],
    hints=[
        "Work from the inside of the formula outward: predictions, then losses, then their mean.",
        "Call an argument like any other function: `y_hat = hypothesis(x)`.",
        "`loss(y, y_hat)` is an array of n losses. Return its mean.",
    ],
)


def _risks(hypotheses: Sequence[Hypothesis], x: Array, y: Array) -> list[float]:
    return [ll.mse(y, h(x)) for h in hypotheses]


def _last_to_beat_the_first(hypotheses: Sequence[Hypothesis], x: Array, y: Array) -> Hypothesis:
    risks = _risks(hypotheses, x, y)
    return hypotheses[max((i for i, risk in enumerate(risks) if risk < risks[0]), default=0)]


best_hypothesis = Exercise(
    "best_hypothesis",
    cases=[
        {"hypotheses": [double, plus_one, square], "x": _x, "y": np.array([2.0, 3.0, 4.5])},
        {"hypotheses": [double, plus_one, square], "x": _x, "y": np.array([1.0, 4.0, 8.5])},
        {"hypotheses": [double, square], "x": 1000 * _x, "y": 3000 * _x},
        # Here the absolute loss would choose the other one.
        {
            "hypotheses": [plus_one, double],
            "x": np.array([0.0, 0, 0, 3]),
            "y": np.array([1.0, 1, 1, 6]),
        },
        {"hypotheses": [double, square, plus_one], "x": _x, "y": np.array([2.0, 2.0, 4.0])},
        # The runner-up comes last, and beats both the first and the one before it.
        {"hypotheses": [square, plus_one, square, double], "x": _x, "y": np.array([2.0, 3.0, 4.5])},
        # The loser's misses cancel.
        {"hypotheses": [plus_one, double], "x": _x, "y": np.array([0.0, 3.0, 6.0])},
        # The winner has the largest single miss.
        {
            "hypotheses": [double, plus_one],
            "x": np.array([0.0, 0, 0, 0, 0, 3]),
            "y": np.array([1.0, 1, 1, 1, 1, 6]),
        },
    ],
    expected=lambda hs, x, y: hs[np.argmin(_risks(hs, x, y))],
    mistakes=[
        Mistake(
            lambda hs, x, y: min(_risks(hs, x, y)),
            "That is the lowest risk, the min. Return the hypothesis that has it, the argmin.",
        ),
        Mistake(
            lambda hs, x, y: np.argmin(_risks(hs, x, y)),
            "That is the winner's position in the list. Return the function at that position.",
        ),
        Mistake(
            lambda hs, x, y: hs[np.argmin(_risks(hs, x, y))](x),
            "Those are the winner's predictions. Return the function itself, without calling it.",
        ),
        Mistake(
            lambda hs, x, y: hs[np.argmax(_risks(hs, x, y))],
            "You picked the highest risk. Lower is better.",
        ),
        Mistake(
            lambda hs, x, y: hs[np.argmin([np.abs(y - h(x)).mean() for h in hs])],
            "You ranked by the absolute loss. Use the squared loss.",
        ),
        Mistake(
            lambda hs, x, y: hs[np.argmin([np.mean(y - h(x)) ** 2 for h in hs])],
            "You average the residuals before squaring, so the misses cancel. Use `ll.mse`.",
        ),
        Mistake(
            _last_to_beat_the_first,
            "Your loop loses track of the winner. Compare each risk with the lowest so far, "
            "and update the lowest risk whenever you find a better hypothesis.",
        ),
        Mistake(
            lambda hs, x, y: hs[np.argmin(_risks(hs, x, y))].__name__,
            "That is the winner's name. Return the function itself.",
        ),
    ],
    hints=[
        "The risk of one hypothesis `h` is `ll.mse(y, h(x))`.",
        "Make a list of the risks. `np.argmin` gives the position of the smallest.",
        "Use that position as an index into `hypotheses`.",
    ],
)
