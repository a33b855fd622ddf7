"""Checks for lesson 4."""

from collections.abc import Callable
from functools import partial

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.inputs import Array

_rng = np.random.default_rng(4)


Elementwise = Callable[[Array], Array]


# A failed check shows these by name.
def slope_of_square(r: Array) -> Array:
    """The derivative of r²."""
    return 2 * r


def slope_of_fourth_power(r: Array) -> Array:
    """The derivative of r⁴."""
    return 4 * r**3


def slope_of_lopsided_loss(r: Array) -> Array:
    """The derivative of eʳ − r − 1, which tells a residual from its negative."""
    return np.exp(r) - 1


_LOSSES: dict[Elementwise, Elementwise] = {
    slope_of_square: lambda r: r**2,
    slope_of_fourth_power: lambda r: r**4,
    slope_of_lopsided_loss: lambda r: np.exp(r) - r - 1,
}


def _finite_differences(
    X: Array, y: Array, w: Array, b: float, loss_slope: Elementwise
) -> tuple[Array, float]:
    """The gradient without calculus."""
    theta, nudge = np.append(w, b), 2.0**-16

    def risk(parameters: Array) -> float:
        return float(np.mean(_LOSSES[loss_slope](y - X @ parameters[:-1] - parameters[-1])))

    rises = [risk(theta + e) - risk(theta - e) for e in nudge * np.eye(len(theta))]
    slopes = np.array(rises) / (2 * nudge)
    return slopes[:-1], float(slopes[-1])


def _from_slopes(X: Array, slopes: Array) -> tuple[Array, float]:
    return -X.T @ slopes / len(X), -float(slopes.mean())


def _times(
    factor: float, X: Array, y: Array, w: Array, b: float, loss_slope: Elementwise
) -> tuple[Array, float]:
    return _from_slopes(X, factor * loss_slope(y - X @ w - b))


_by_hand = {
    "X": np.array([[1.0, 0.0], [2.0, 1.0], [0.0, 3.0], [1.0, 1.0]]),
    "y": np.array([4.0, 3.0, 2.0, 5.0]),
    "w": np.array([1.0, 0.0]),
    "b": 1.0,
}

gradient_of_risk = Exercise(
    "gradient_of_risk",
    cases=[
        {**_by_hand, "loss_slope": slope_of_square},
        {**_by_hand, "loss_slope": slope_of_fourth_power},
        *(
            {
                "X": _rng.normal(size=(n, d)),
                "y": _rng.normal(size=n),
                "w": _rng.normal(size=d),
                "b": _rng.normal(),
                "loss_slope": loss_slope,
            }
            for n, d, loss_slope in [
                (3, 3, slope_of_fourth_power),
                (5, 1, slope_of_lopsided_loss),
                (30, 4, slope_of_square),
            ]
        ),
    ],
    expected=_finite_differences,
    mistakes=[
        Mistake(
            lambda X, y, w, b, slope: ll.mse_gradient(X, y, w, b),
            "That is the gradient of the MSE, whatever the loss. Use `loss_slope(residuals)`.",
        ),
        Mistake(
            partial(_times, -1),
            "The sign is reversed. A residual falls as its prediction rises, so the factor in "
            "front is −1/n.",
        ),
        Mistake(
            partial(_times, 2),
            "That is twice the gradient. The 2 came from the square, and `loss_slope` now has it.",
        ),
        Mistake(
            lambda X, y, w, b, slope: _times(len(y), X, y, w, b, slope),
            "That is the gradient of the sum of the losses. The risk is their mean: divide by n.",
        ),
        Mistake(
            lambda X, y, w, b, slope: _times(1, X, y, w, 0, slope),
            "Your predictions leave out the intercept. They should be `X @ w + b`.",
        ),
        Mistake(
            lambda X, y, w, b, slope: _times(1, X, y, w, -b, slope),
            "Your residuals add the intercept. Keep the brackets: `y - (X @ w + b)`.",
        ),
        Mistake(
            lambda X, y, w, b, slope: _from_slopes(X, -slope(X @ w + b - y)),
            "You gave `loss_slope` ŷ − y. That works only for a symmetric loss: give it y − ŷ.",
        ),
        Mistake(
            lambda X, y, w, b, slope: (
                _times(1, X, y, w, b, slope)[0],
                ll.mse_gradient(X, y, w, b)[1],
            ),
            "`grad_w` is right, but `grad_b` is still that of the MSE. It needs `loss_slope` too.",
        ),
        Mistake(
            lambda *case: _times(1, *case)[::-1],
            "The two results are swapped. Return `grad_w` first, then `grad_b`.",
        ),
    ],
    hints=[
        "By the chain rule, the derivative of ℓ(rᵢ) is ℓ′(rᵢ) times the derivative of rᵢ.",
        "The derivative of rᵢ is −xᵢⱼ for weight j, and −1 for b. Then take the mean over i.",
        "Start from `gradient`. Wherever it has 2 times the residuals, put "
        "`loss_slope(residuals)`.",
    ],
)


def _to_unit_interval(X: Array) -> Array:
    # Not the library's scaler: on a constant column this must fail, as a student's code does.
    return np.asarray((X - X.min(axis=0)) / np.ptp(X, axis=0))


min_max_scale = Exercise(
    "min_max_scale",
    cases=[
        {"X": np.array([[1000.0, 1.0], [1500.0, 5.0], [2000.0, 2.0]]), "low": 0, "high": 1},
        {"X": np.array([[1000.0, 1.0], [1500.0, 5.0], [2000.0, 2.0]]), "low": -1, "high": 1},
        {"X": _rng.normal(size=(4, 4)), "low": 2, "high": 7},
        {"X": _rng.normal(-50, 10, size=(9, 1)), "low": -0.5, "high": 0.5},
    ],
    expected=lambda X, low, high: ll.MinMaxScaler((low, high)).fit_transform(X),
    mistakes=[
        Mistake(
            lambda X, low, high: low + (high - low) * (X - X.min()) / np.ptp(X),
            "You used one minimum and one maximum for the whole table. Each column needs its "
            "own: pass `axis=0`.",
        ),
        Mistake(
            lambda X, low, high: low + (high - low) * _to_unit_interval(X.T).T,
            "You scaled each row. A feature is a column: use `axis=0`.",
        ),
        Mistake(
            lambda X, low, high: low + (high - low) * (X - X.min(axis=0)) / X.max(axis=0),
            "You divided by the maximum. Divide by the range, max − min.",
        ),
        Mistake(
            lambda X, low, high: _to_unit_interval(X),
            "Your columns always run from 0 to 1. Now stretch them to run from `low` to `high`.",
        ),
        Mistake(
            lambda X, low, high: low + high * _to_unit_interval(X),
            "You stretched by `high`. The length of the new interval is `high - low`.",
        ),
        Mistake(
            lambda X, low, high: (high - low) * _to_unit_interval(X) - low,
            "You subtracted `low`. The stretched columns start at 0, so add it.",
        ),
    ],
    hints=[
        "First bring each column to [0, 1]. Then stretch and shift.",
        "`X.min(axis=0)` holds one minimum for each column, and can be subtracted from `X`.",
        "If u runs from 0 to 1, then `low + (high - low) * u` runs from `low` to `high`.",
    ],
)


def _descend(
    X: Array,
    y: Array,
    step_size: float,
    tolerance: float,
    max_steps: int,
    *,
    slip: str | None = None,
) -> tuple[Array, float, int]:
    """The loop that the exercise asks for, or the same loop with one of the usual slips."""

    def length(w: Array, b: float) -> float:
        grad_w, grad_b = ll.mse_gradient(X, y, w, b)
        return float(np.linalg.norm(grad_w if slip == "no b" else np.append(grad_w, grad_b)))

    w, b, steps = np.zeros(X.shape[1]), 0.0, 0
    level = tolerance * (1 if slip == "absolute" else length(w, b))
    while steps < max_steps and length(w, b) > level:
        grad_w, grad_b = ll.mse_gradient(X, y, w, b)
        w = w - step_size * grad_w
        if slip == "one by one":
            _, grad_b = ll.mse_gradient(X, y, w, b)
        b, steps = b - step_size * grad_b, steps + 1
    return w, b, steps


def _one_step_late(
    X: Array, y: Array, step_size: float, tolerance: float, max_steps: int
) -> tuple[Array, float, int]:
    *_, steps = _descend(X, y, step_size, tolerance, max_steps)
    return _descend(X, y, step_size, 0, min(steps + 1, max_steps))


def _last_index_for_count(
    X: Array, y: Array, step_size: float, tolerance: float, max_steps: int
) -> tuple[Array, float, int]:
    w, b, steps = _descend(X, y, step_size, tolerance, max_steps)
    return w, b, min(steps, max_steps - 1)


_examples = {"X": np.array([[0.0], [1.0]]), "y": np.array([1.0, 3.0])}
_many = {"X": _rng.normal(0.3, 1, size=(20, 3)), "y": _rng.normal(5, 2, size=20)}

descend_until_level = Exercise(
    "descend_until_level",
    # Every case converges in the end, so that a loop with no cap cannot hang the notebook.
    cases=[
        {**_examples, "step_size": 0.25, "tolerance": 0.2, "max_steps": 50},
        {**_examples, "step_size": 0.25, "tolerance": 0.001, "max_steps": 3},
        {**_many, "step_size": 0.1, "tolerance": 0.001, "max_steps": 200},
        {**_many, "step_size": 0.3, "tolerance": 0.00001, "max_steps": 200},
    ],
    expected=_descend,
    mistakes=[
        Mistake(
            partial(_descend, slip="one by one"),
            "You computed the derivative for b after moving w. The update is simultaneous: "
            "compute both derivatives first, then move both.",
        ),
        Mistake(
            lambda X, y, eta, tolerance, most: _descend(X, y, -eta, tolerance, most),
            "You are climbing. The gradient points uphill, so subtract the step.",
        ),
        Mistake(
            lambda X, y, eta, tolerance, most: _descend(X, y, eta, 0, most),
            "You always take `max_steps` steps. Stop as soon as the gradient is short enough, "
            "compared with a first length that you measure once, before the loop.",
        ),
        Mistake(
            lambda X, y, eta, tolerance, most: _descend(X, y, eta, tolerance, 10_000),
            "Your loop goes on past `max_steps`. On a run that oscillates, it would never end.",
        ),
        Mistake(
            partial(_descend, slip="absolute"),
            "You compare the length with `tolerance` itself. Compare it with `tolerance` times "
            "the length at the start.",
        ),
        Mistake(
            partial(_descend, slip="no b"),
            "Your test looks only at `grad_w`. The length of the gradient includes `grad_b`.",
        ),
        Mistake(
            lambda X, y, eta, tolerance, most: _descend(X, y, eta, tolerance**0.5, most),
            "You compare squared lengths. Take the square root of the sum of squares.",
        ),
        Mistake(
            _last_index_for_count,
            "When the steps run out, your count is one short. After `for steps in "
            "range(max_steps)`, `steps` is `max_steps - 1`: return `max_steps` there.",
        ),
        Mistake(
            _one_step_late,
            "You take one step too many. Test the gradient before you move, not after.",
        ),
    ],
    hints=[
        "Start from the lesson's `descend`, and add a test between the gradient and the update.",
        "The length is `np.linalg.norm(np.append(grad_w, grad_b))`. Work it out once before the "
        "loop too, at w = 0 and b = 0.",
        "In `for steps in range(max_steps)`, `steps` counts the steps already taken. Return "
        "`w, b, steps` when the test passes, and `w, b, max_steps` after the loop.",
    ],
)
