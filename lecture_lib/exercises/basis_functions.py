"""Checks for lesson 6."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.exercises.compare import as_numbers
from lecture_lib.inputs import Array

Functions = Sequence[Callable[[Array], Array]]

_rng = np.random.default_rng(6)


def _design(X: Array, centres: Array, width: float) -> Array:
    return ll.GaussianBasis(centres, width)(X)


def _design_from(squared_distance: Callable[[Array], Array]) -> Callable[..., Array]:
    """The design matrix of someone who gets the squared distance from the offsets this way."""
    return lambda X, centres, width: np.column_stack(
        [np.ones(len(X)), *(np.exp(-squared_distance(X - c) / (2 * width**2)) for c in centres)]
    )


gaussian_design = Exercise(
    "gaussian_design",
    cases=[
        {
            "X": np.array([[0.0, 0.0], [3.0, 4.0]]),
            "centres": np.array([[0.0, 0.0], [3.0, 0.0], [3.0, 4.0]]),
            "width": 5.0,
        },
        {"X": _rng.random((7, 1)), "centres": np.array([[0.5]]), "width": 0.3},
        {"X": _rng.normal(size=(4, 3)), "centres": _rng.normal(size=(4, 3)), "width": 1.5},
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
            lambda X, centres, width: _design(X, centres, width / np.sqrt(2)),
            "The 2 is missing from the denominator, which is `2 * width**2`.",
        ),
        Mistake(
            lambda X, centres, width: _design(X, centres, np.sqrt(width)),
            "The width should be squared: the denominator is `2 * width**2`.",
        ),
        Mistake(
            lambda X, centres, width: _design(X, centres, 1 / width),
            "`/ 2 * width**2` multiplies by the width squared. Write `/ (2 * width**2)`.",
        ),
        Mistake(
            lambda *case: 1 / _design(*case),
            "Your bumps grow away from their centres. The exponent needs its minus sign.",
        ),
        Mistake(
            _design_from(lambda offsets: offsets**2),
            "You have a column for each input of each centre. Add up the squared offsets with "
            "`np.sum(..., axis=1)` before `np.exp`, so that a centre makes one column.",
        ),
        Mistake(
            _design_from(lambda offsets: np.sum(offsets, axis=1) ** 2),
            "You added the offsets and then squared, so they can cancel. Square first.",
        ),
        Mistake(
            _design_from(lambda offsets: np.sum(offsets**2, axis=0)),
            "`axis=0` adds down the examples. Use `axis=1`, to get one sum for each example.",
        ),
        Mistake(
            _design_from(lambda offsets: np.linalg.norm(offsets, axis=1)),
            "That is the distance, and the exponent needs its square.",
        ),
    ],
    hints=[
        "Make one column at a time. `for c in centres` gives you each centre in turn.",
        "The n squared distances from `c` are `np.sum((X - c)**2, axis=1)`.",
        "Put those in place of `(hours - c)**2` in the code for the traffic.",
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


def _distorted_rings(n: int, stretch: ArrayLike, centre: ArrayLike) -> tuple[Array, Array]:
    X, labels = ll.simulate_rings(n, noise=0.03, seed=n)
    order = _rng.permutation(n)
    return X[order] @ np.asarray(stretch) + np.asarray(centre), labels[order]


_RINGS = [
    _distorted_rings(60, [[2.0, 1.5], [-0.3, 0.5]], (3.0, -1.0)),
    _distorted_rings(80, [[1.0, -2.0], [0.5, 0.2]], (-2.0, 3.0)),
    _distorted_rings(100, [[3.0, 0.0], [0.0, 0.7]], (0.5, 2.0)),
]
MOST_FEATURES = 6  # or one bump on each point would pass


def _fitted(Z: Array, target: Array) -> Array:
    Phi = np.column_stack([np.ones(len(Z)), Z])
    fitted: Array = Phi @ np.linalg.lstsq(Phi, target)[0]
    return fitted


def _advice(Z: Array, X: Array) -> str:
    """Point to the first kind of term that no weighted sum of the features Z can make."""
    needs = [
        (X**2, "The rings are stretched, so x₁² and x₂² each need a weight of their own."),
        (X, "The rings are not centred on the origin. Which terms move a boundary?"),
        (X.prod(axis=1), "The rings are tilted. Multiply out a bracket: which term do you lack?"),
    ]
    return next((words for terms, words in needs if not np.allclose(_fitted(Z, terms), terms)), "")


def _judge_ring_features(answer: Any, X: Array) -> str | None:
    Z = as_numbers(answer)
    if Z is None or Z.ndim not in {1, 2} or len(Z) != len(X):
        return (
            f"Return a matrix with one row for each of the {len(X)} points, and one column for "
            "each feature. `np.column_stack` sets columns side by side."
        )
    if Z.size > MOST_FEATURES * len(X):
        return f"Those are {Z.shape[1]} features. Use at most {MOST_FEATURES}."
    if not np.isfinite(Z).all():
        return "The result holds nan or inf. Look for the root or logarithm of a negative number."
    labels = next(labels for points, labels in _RINGS if np.array_equal(points, X))
    wrong = np.sum(np.sign(_fitted(Z, labels)) != labels)
    if not wrong:
        return None
    return f"The fit leaves {wrong} of {len(X)} points on the wrong side. {_advice(Z, X)}"


ring_features = Exercise(
    "ring_features",
    cases=[{"X": X} for X, _ in _RINGS],
    expected=lambda X: ll.Polynomial(2)(X)[:, 1:],
    judge=_judge_ring_features,
    hints=[
        "Multiply out the first bracket. The unknown numbers will go into the weights, so keep "
        "only the part of each term that is made of x₁ and x₂.",
        "The second bracket gives the same kinds of term. Besides the constant there are five, "
        "and one is an interaction.",
        "The columns are x₁, x₂, x₁², x₂² and x₁x₂, where x₁ is `X[:, 0]` and x₂ is `X[:, 1]`.",
    ],
)
