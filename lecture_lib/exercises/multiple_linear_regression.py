"""Checks for lesson 3."""

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.inputs import Array

_rng = np.random.default_rng(3)
_with_ones = ll.Polynomial(1)


def _design(table: dict[str, Array], features: list[str]) -> Array:
    return _with_ones(np.column_stack([table[name] for name in features]))


_houses = {
    "size": np.array([900.0, 1500.0, 2100.0, 1200.0]),
    "bedrooms": np.array([2.0, 3.0, 4.0, 3.0]),
    "year": np.array([1950.0, 1990.0, 2005.0, 1970.0]),
}

design_matrix = Exercise(
    "design_matrix",
    cases=[
        {"table": _houses, "features": ["year", "size"]},
        {"table": _houses, "features": ["bedrooms"]},
        {"table": dict(zip("abcde", _rng.normal(size=(5, 2)), strict=True)), "features": [*"ebad"]},
    ],
    expected=_design,
    mistakes=[
        Mistake(
            lambda table, features: np.roll(_design(table, features), -1, axis=1),
            "The ones are in the last column. Put them first, so that the intercept is w₀.",
        ),
        Mistake(
            lambda table, features: _design(table, features)[:, 1:],
            "The column of ones is missing. Put it in front of the features.",
        ),
        Mistake(
            lambda table, features: np.insert(_design(table, features)[:, 1:], 0, 0, axis=1),
            "The new column holds zeros, so its weight would have no effect. It must hold ones.",
        ),
        Mistake(
            lambda table, features: _design(table, list(table)),
            "You took every column of the table. Take only those named in `features`.",
        ),
        Mistake(
            lambda table, features: _design(table, [name for name in table if name in features]),
            "Your columns are in the table's order. Loop over `features`, to keep its order.",
        ),
        Mistake(
            lambda table, features: _design(table, features).T,
            "That is the transpose. Keep one example per row: use `np.column_stack`.",
        ),
    ],
    hints=[
        "First make a list of the columns: `table[name]` for each name in `features`.",
        "n is the length of any one column. It is not `len(table)`, which counts the names.",
        "`[np.ones(n)] + columns` is a longer list, ready for `np.column_stack`.",
    ],
)


def _weights(Phi: Array, y: Array) -> Array:
    return np.asarray(np.linalg.lstsq(Phi, y)[0])


def _predictions(X: Array, y: Array, X_new: Array) -> Array:
    return ll.LeastSquares().fit(X, y).predict(X_new)


_X, _y = np.array([[0.0], [1.0], [2.0]]), np.array([1.0, 6.0, 5.0])
_larger = [(_rng.normal(2, size=(n, d)), _rng.normal(size=n)) for n, d in ((6, 2), (40, 4))]

solve_and_predict = Exercise(
    "solve_and_predict",
    cases=[
        {"X": _X, "y": _y, "X_new": np.array([[3.0], [10.0]])},
        *({"X": X, "y": y, "X_new": _rng.normal(size=(7, X.shape[1]))} for X, y in _larger),
    ],
    expected=_predictions,
    mistakes=[
        Mistake(
            lambda X, y, X_new: _weights(_with_ones(X), y),
            "Those are the weights. Go on, and use them to predict for `X_new`.",
        ),
        Mistake(
            lambda X, y, X_new: _predictions(X, y, X),
            "Those are the predictions for `X`. Use the same weights on `X_new`.",
        ),
        Mistake(
            lambda X, y, X_new: X_new @ _weights(X, y),
            "Your model has no intercept. Put a column of ones in front of both matrices.",
        ),
        Mistake(
            lambda X, y, X_new: X_new @ _weights(_with_ones(X), y)[1:],
            "You fitted an intercept, but left it out of the predictions. Add `w[0]`.",
        ),
        Mistake(
            lambda X, y, X_new: _with_ones(X_new) * _weights(_with_ones(X), y),
            "`*` multiplies entry by entry, and does not add up. The matrix product is `@`.",
        ),
        Mistake(
            lambda X, y, X_new: _predictions(X, y, X_new)[:, None],
            "The numbers are right, in a column of shape (m, 1). Keep y and w one-dimensional.",
        ),
    ],
    hints=[
        "There are three steps: build Φ from `X`, solve for the weights, and predict.",
        "`np.column_stack([np.ones(len(X)), X])` is Φ. The normal equations give d + 1 weights.",
        "`X_new` has only d columns. Give it m ones of its own, then multiply by the weights.",
    ],
)


def _cosines(Phi: Array, r: Array) -> Array:
    return np.asarray(Phi.T @ r / (np.linalg.norm(Phi, axis=0) * np.linalg.norm(r)))


_designs = [(_with_ones(X), y) for X, y in _larger]

residual_cosines = Exercise(
    "residual_cosines",
    cases=[
        {"Phi": _with_ones(_X), "y": _y, "w": np.array([2.0, 1.0])},
        *({"Phi": Phi, "y": y, "w": _rng.normal(size=Phi.shape[1])} for Phi, y in _designs),
        *({"Phi": Phi, "y": y, "w": _weights(Phi, y)} for Phi, y in _designs),
    ],
    expected=lambda Phi, y, w: _cosines(Phi, y - Phi @ w),
    mistakes=[
        Mistake(
            lambda Phi, y, w: Phi.T @ (y - Phi @ w),
            "Those are the dot products. Divide each by the lengths of its column and of r.",
        ),
        Mistake(
            lambda Phi, y, w: _cosines(Phi, Phi @ w - y),
            "The signs are reversed. The residual is target minus prediction, y − Φw.",
        ),
        Mistake(
            lambda Phi, y, w: (
                Phi.T @ (y - Phi @ w) / (np.linalg.norm(Phi) * np.linalg.norm(y - Phi @ w))
            ),
            "`np.linalg.norm(Phi)` is one number for the whole matrix. Each column needs its own "
            "length: pass `axis=0`.",
        ),
        Mistake(
            lambda Phi, y, w: _cosines(Phi, y - Phi @ w) * np.sum((y - Phi @ w) ** 2),
            "You multiplied by the length of r. To divide by both lengths, write `a / (b * c)`.",
        ),
        Mistake(
            lambda Phi, y, w: _cosines(Phi, y),
            "You compare the columns with the targets y. Compare them with the residual y − Φw.",
        ),
        Mistake(
            lambda Phi, y, w: np.zeros(len(w)),
            "The cosines are zero only at the least-squares weights. Use the given `w`.",
        ),
    ],
    hints=[
        "Start with the residual, `r = y - Phi @ w`. Column j is `Phi[:, j]`.",
        "`Phi.T @ r` is the dot product of every column with r, all at once.",
        "`np.linalg.norm(r)` is the length of r, and `np.linalg.norm(Phi, axis=0)` holds the "
        "length of each column. Divide by both.",
    ],
)
