"""Checks for lesson 6."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.exercises.compare import as_numbers
from lecture_lib.inputs import Array

Functions = Sequence[Callable[[Array], Array]]

_rng = np.random.default_rng(6)


def _design(x: Array, centres: Array, width: float) -> Array:
    return ll.GaussianBasis(centres, width)(x)


gaussian_design = Exercise(
    "gaussian_design",
    cases=[
        {"x": np.array([0.0, 2.0]), "centres": np.array([0.0, 2.0, 4.0]), "width": 2.0},
        {"x": _rng.random(7), "centres": np.array([0.5]), "width": 0.3},
        {"x": _rng.normal(size=4), "centres": _rng.normal(size=4), "width": 1.5},
    ],
    expected=_design,
    mistakes=[
        Mistake(
            lambda *case: _design(*case)[:, 1:],
            "The bumps are right. Now put a column of ones before them, for the intercept.",
        ),
        Mistake(
            lambda *case: np.roll(_design(*case), -1, axis=1),
            "The column of ones belongs first, not last.",
        ),
        Mistake(
            lambda *case: _design(*case).T,
            "Rows and columns are swapped. Each example gets a row, and each bump a column.",
        ),
        Mistake(
            lambda x, centres, width: _design(x, centres, width / np.sqrt(2)),
            "The 2 is missing from the denominator, which is `2 * width**2`.",
        ),
        Mistake(
            lambda x, centres, width: _design(x, centres, np.sqrt(width)),
            "The width should be squared: the denominator is `2 * width**2`.",
        ),
        Mistake(
            lambda x, centres, width: _design(x, centres, 1 / width),
            "`/ 2 * width**2` multiplies by the width squared. Write `/ (2 * width**2)`.",
        ),
        Mistake(
            lambda *case: 1 / _design(*case),
            "Your bumps grow away from their centres. The exponent needs its minus sign.",
        ),
    ],
    hints=[
        "Make one column at a time. For one centre `c`, the formula works on all of x at once.",
        "That column is `np.exp(-(x - c)**2 / (2 * width**2))`. Make a list of them.",
        "`np.column_stack([np.ones(len(x)), *columns])` sets them side by side.",
    ],
)


def square(x: Array) -> Array:
    return x**2


def _fit(functions: Functions, x: Array, y: Array, intercept: bool = True) -> ll.LeastSquares:
    def features(X: Array) -> Array:
        return np.column_stack([function(X[:, 0]) for function in functions])

    return ll.LeastSquares(features, intercept).fit(x, y)


def _weights(functions: Functions, x: Array, y: Array, x_new: Array) -> Array:
    model = _fit(functions, x, y)
    return np.append(model.intercept_, model.coef_)


predict_with_basis = Exercise(
    "predict_with_basis",
    cases=[
        {
            "functions": [square],
            "x": np.array([0.0, 1.0, 2.0]),
            "y": np.array([1.0, 3.0, 9.0]),
            "x_new": np.array([3.0]),
        },
        *(
            {
                "functions": functions,
                "x": _rng.uniform(1, 6, n),
                "y": _rng.normal(2, 1, n),
                "x_new": _rng.uniform(1, 6, 5),
            }
            for functions, n in (([np.sin, np.cos], 5), ([np.log, square, np.sin], 20))
        ),
    ],
    expected=lambda functions, x, y, x_new: _fit(functions, x, y).predict(x_new),
    mistakes=[
        Mistake(
            lambda functions, x, y, x_new: _fit(functions, x, y, False).predict(x_new),
            "Your model has no intercept. Start each design matrix with a column of ones.",
        ),
        Mistake(
            lambda functions, x, y, x_new: _fit(functions, x, y).predict(x),
            "Those are the predictions at x. Build a second design matrix, from `x_new`.",
        ),
        Mistake(_weights, "Those are the weights. Use them to predict at `x_new`."),
    ],
    hints=[
        "You need two design matrices, made in the same way: one from x and one from `x_new`.",
        "The columns for x are `np.ones(len(x))`, and then `f(x)` for each `f` in `functions`.",
        "Get `w` from `np.linalg.lstsq(Phi, y)[0]`, and return `Phi_new @ w`.",
    ],
)


def _squared_distance(X: Array, centre: Array) -> Array:
    distances: Array = np.sum((X - centre) ** 2, axis=1)
    return distances


def _rings_around(n: int, centre: tuple[float, float]) -> dict[str, Array]:
    X, _ = ll.simulate_rings(n, noise=0.05, seed=n)
    return {"X": _rng.permutation(X) + centre, "centre": np.array(centre)}


def _judge_ring_feature(answer: Any, X: Array, centre: Array) -> str | None:
    z = as_numbers(answer)
    if z is None or z.shape not in {(len(X),), (len(X), 1)}:
        return f"Return one number for each row of X: an array of shape ({len(X)},)."
    if not np.isfinite(z).all():
        return "The result holds nan or inf. Look for the root or logarithm of a negative number."
    is_outer = _squared_distance(X, centre) > 1.5**2
    inner, outer = z[~is_outer], z[is_outer]
    if inner.max() < outer.min() or outer.max() < inner.min():
        return None
    return (
        f"No threshold separates the rings: your feature runs from {inner.min():.2f} to "
        f"{inner.max():.2f} on the inner one, and from {outer.min():.2f} to {outer.max():.2f} on "
        "the outer."
    )


ring_feature = Exercise(
    "ring_feature",
    cases=[
        {
            "X": np.array([[4.0, 0.0], [5.0, 0.0], [1.0, 0.0], [3.0, -1.0], [3.0, 2.0]]),
            "centre": np.array([3.0, 0.0]),
        },
        _rings_around(40, (-2.0, 3.0)),
        _rings_around(60, (0.5, -1.0)),
    ],
    expected=_squared_distance,
    judge=_judge_ring_feature,
    mistakes=[
        Mistake(
            lambda X, centre: np.sum(X**2, axis=1),
            "That measures from the origin, but the rings lie around `centre`.",
        ),
        Mistake(
            lambda X, centre: np.sum(X - centre, axis=1) ** 2,
            "You added the two offsets and then squared, so they can cancel. Square first.",
        ),
        Mistake(
            lambda X, centre: np.sum((X - centre) ** 2),
            "That adds up all the points. Use `axis=1` to get one sum for each row.",
        ),
        Mistake(
            lambda X, centre: (X - centre) ** 2,
            "Those are two features, and a line does separate them. Combine them into one.",
        ),
    ],
    hints=[
        "What do all the points of one ring have in common?",
        "They are about equally far from the centre. `X - centre` holds each point's two offsets.",
        "Square the offsets, and add the two in each row with `np.sum(..., axis=1)`.",
    ],
)
