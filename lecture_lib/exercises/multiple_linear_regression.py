"""Checks for lesson 3."""

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.inputs import Array

_rng = np.random.default_rng(3)
_with_ones = ll.Polynomial(1)

design_matrix = Exercise(
    "design_matrix",
    cases=[
        {"X": np.array([[2.0, 3.0], [4.0, 5.0], [6.0, 7.0]])},
        *({"X": _rng.normal(size=shape)} for shape in ((4, 1), (2, 5), (30, 3))),
    ],
    expected=_with_ones,
    mistakes=[
        Mistake(
            lambda X: np.roll(_with_ones(X), -1, axis=1),
            "The ones are in the last column. Put them first, so that the intercept is w₀.",
        ),
        Mistake(
            lambda X: np.vstack([np.ones(X.shape[1]), X]),
            "You added a row, which is a new example. A new feature is a column.",
        ),
        Mistake(
            lambda X: np.column_stack([np.zeros(len(X)), X]),
            "The new column holds zeros, so its weight would have no effect. It must hold ones.",
        ),
        Mistake(
            lambda X: np.column_stack([np.ones(len(X)), X[:, 1:]]),
            "The ones have replaced the first feature. Keep all d features beside them.",
        ),
        Mistake(
            lambda X: np.hstack([np.ones_like(X), X]),
            "You added d columns of ones. One is enough: `np.ones(len(X))`.",
        ),
        Mistake(
            lambda X: _with_ones(X).T,
            "That is the transpose. Keep one example per row.",
        ),
    ],
    hints=[
        "`len(X)` is the number of rows, and `np.ones(n)` is an array of n ones.",
        "`np.column_stack` takes a list of columns and matrices, and sets them side by side.",
    ],
)

_Phi, _y = _with_ones([0, 1, 3]), np.array([1.0, 6.0, 2.0])
_larger = [
    {"Phi": _with_ones(_rng.normal(2, size=(n, d))), "y": _rng.normal(size=n)}
    for n, d in ((6, 2), (40, 4))
]


def _weights(Phi: Array, y: Array) -> Array:
    model = ll.LeastSquares().fit(Phi[:, 1:], y)
    return np.append(model.intercept_, model.coef_)


solve_normal_equations = Exercise(
    "solve_normal_equations",
    cases=[{"Phi": _Phi, "y": _y}, *_larger],
    expected=_weights,
    mistakes=[
        Mistake(
            lambda Phi, y: Phi @ _weights(Phi, y),
            "Those are the predictions Φw. Return the weights w.",
        ),
        Mistake(
            lambda Phi, y: Phi.T @ y,
            "That is only the right-hand side, Φᵀy. Solve for the w that ΦᵀΦ maps to it.",
        ),
        Mistake(
            lambda Phi, y: (Phi.T @ y) / (Phi.T @ Phi),
            "`/` divides entry by entry, and does not solve equations. Use `np.linalg.solve`.",
        ),
        Mistake(
            lambda Phi, y: np.linalg.inv(Phi.T @ Phi) * (Phi.T @ y),
            "`*` multiplies entry by entry. The matrix product is `@`.",
        ),
        Mistake(
            lambda Phi, y: _weights(Phi, y)[:, None],
            "The numbers are right, in a column of shape (d + 1, 1). Then `y - Phi @ w` would "
            "broadcast to n × n. Keep y and w one-dimensional.",
        ),
        Mistake(
            lambda Phi, y: _weights(Phi, y)[1:],
            "The intercept is missing. Return all d + 1 weights, with w₀ first.",
        ),
    ],
    hints=[
        "The equations have the form A w = c, with a square matrix A. What are A and c?",
        "The transpose is `Phi.T` and the matrix product is `@`. So A is `Phi.T @ Phi`.",
        "c is `Phi.T @ y`. Return `np.linalg.solve(A, c)`.",
    ],
)


def _cosines(Phi: Array, r: Array) -> Array:
    return np.asarray(Phi.T @ r / (np.linalg.norm(Phi, axis=0) * np.linalg.norm(r)))


residual_cosines = Exercise(
    "residual_cosines",
    cases=[
        {"Phi": _Phi, "y": _y, "w": np.array([2.0, 1.0])},
        *({**case, "w": _rng.normal(size=case["Phi"].shape[1])} for case in _larger),
        *({**case, "w": _weights(**case)} for case in _larger),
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
