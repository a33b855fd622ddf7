"""Checks for lesson 10."""

from collections.abc import Callable

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.inputs import Array

_rng = np.random.default_rng(10)
WHOLE_LAMBDA = "You shrink by λ. The derivative of the square brings a 2, so the threshold is λ/2."


def _shrunk(rho: Array, lam: float) -> Array:
    return np.asarray(rho - np.clip(rho, -lam / 2, lam / 2))


soft_threshold = Exercise(
    "soft_threshold",
    cases=[
        {"rho": np.array([3.0, 0.5, -0.5, -4.0]), "lam": 2.0},
        {"rho": np.array([1.5, -1.5, 0.0, 2.0]), "lam": 3.0},
        {"rho": np.array([0.2, -7.0]), "lam": 0.0},
        {"rho": _rng.normal(size=12), "lam": 0.8},
    ],
    expected=_shrunk,
    mistakes=[
        Mistake(lambda rho, lam: _shrunk(rho, 2 * lam), WHOLE_LAMBDA),
        Mistake(
            lambda rho, lam: rho - np.sign(rho) * lam / 2,
            "A small ρ crosses zero and comes out on the other side. Case 3 says to stop at 0.",
        ),
        Mistake(
            lambda rho, lam: np.where(np.abs(rho) > lam / 2, rho, 0),
            "That is hard thresholding. The weights that survive must also move λ/2 toward zero.",
        ),
        Mistake(
            lambda rho, lam: np.maximum(rho - lam / 2, 0),
            "Every negative ρ becomes 0. Add case 2, for ρ below −λ/2.",
        ),
        Mistake(
            lambda rho, lam: np.abs(_shrunk(rho, lam)),
            "The sizes are right, but the signs are lost. A negative ρ gives a negative weight.",
        ),
        Mistake(
            lambda rho, lam: np.sign(rho) * np.max(np.abs(rho) - lam / 2),
            "`np.max` finds the largest entry of one array. To compare each entry with 0, "
            "use `np.maximum`.",
        ),
    ],
    hints=[
        "Above λ/2, subtract λ/2. Below −λ/2, add λ/2. In between, the answer is 0.",
        "`if` cannot test a whole array. Loop over the entries, or use `np.where` or `np.maximum`.",
        "The size of the answer is `np.maximum(np.abs(rho) - lam / 2, 0)`. Give it the sign of ρ.",
    ],
)


def _rho(Z: Array, y: Array, w: Array, j: int) -> Array:
    return np.asarray(w[j] + Z[:, j] @ (y - Z @ w) / len(y))


def _swept(Z: Array, y: Array, w: Array, lam: float, rho: Callable[..., Array] = _rho) -> Array:
    w = w.copy()
    for j in range(len(w)):
        w[j] = _shrunk(rho(Z, y, w, j), lam)
    return w


def _sweep_case(n: int, d: int, lam: float) -> dict[str, object]:
    # The shared term correlates the columns, so that the order of the updates shows.
    Z = ll.StandardScaler().fit_transform(_rng.normal(size=(n, d)) + _rng.normal(size=(n, 1)))
    y = Z @ _rng.normal(size=d) + _rng.normal(size=n)
    return {"Z": Z, "y": y - y.mean(), "w": _rng.normal(size=d), "lam": lam}


coordinate_sweep = Exercise(
    "coordinate_sweep",
    cases=[
        {
            "Z": np.array([[1.0, 1], [1, 1], [1, -1], [-1, 1], [-1, -1], [-1, -1]]),
            "y": np.array([6.0, 6, 0, 0, -6, -6]),
            "w": np.array([0.0, 3.0]),
            "lam": 2.0,
        },
        _sweep_case(12, 3, 0.5),
        _sweep_case(30, 6, 1.5),
        _sweep_case(8, 2, 0.0),
    ],
    expected=_swept,
    mistakes=[
        Mistake(lambda Z, y, w, lam: _swept(Z, y, w, 2 * lam), WHOLE_LAMBDA),
        Mistake(
            lambda Z, y, w, lam: _shrunk(w + Z.T @ (y - Z @ w) / len(y), lam),
            "Every update uses the old weights, as in gradient descent. Here each one must use "
            "the newest values of the others.",
        ),
        Mistake(
            lambda Z, y, w, lam: _swept(Z, y, w, lam, lambda Z, y, w, j: _rho(Z, y, w, j) - w[j]),
            "You used the full residual. The partial residual leaves feature j out: "
            "add `w[j] * Z[:, j]` back.",
        ),
        Mistake(
            lambda Z, y, w, lam: _swept(Z, y, w, lam, lambda *given: len(y) * _rho(*given)),
            "Your ρ is a sum over the examples. It should be their mean: divide by n.",
        ),
        Mistake(
            lambda Z, y, w, lam: _swept(Z, y, 0 * w, lam),
            "You start from zeros. Start from a copy of the `w` that was passed in.",
        ),
    ],
    hints=[
        "Start with `w = w.copy()`, then loop over `j` in `range(len(w))`.",
        "The partial residual is `y - Z @ w` with feature j's share, `w[j] * Z[:, j]`, added back.",
        "ρ is the mean of `Z[:, j]` times that residual. Store `lasso_weight(rho, lam)` in `w[j]`.",
    ],
)


def _pulls(X: Array, y: Array) -> Array:
    return np.asarray(2 / len(y) * X.T @ (y - y.mean()))


smallest_zeroing_lambda = Exercise(
    "smallest_zeroing_lambda",
    cases=[
        {"X": np.array([[1.0, 6.0], [2.0, 3.0], [3.0, 0.0]]), "y": np.array([1.0, 2.0, 6.0])},
        *(
            {"X": _rng.normal(2, 3, size=(n, d)), "y": _rng.normal(5, 1, size=n)}
            for n, d in ((6, 1), (10, 4), (25, 7))
        ),
    ],
    expected=ll.lasso_lambda_max,
    mistakes=[
        Mistake(
            lambda X, y: ll.lasso_lambda_max(X, y) / 2,
            "That is half the answer. The pull has a factor of 2/n, from the slope of the MSE.",
        ),
        Mistake(
            lambda X, y: np.abs(2 / len(y) * X.T @ y).max(),
            "With all weights at zero the intercept is still there, and unpenalized. "
            "The residual is `y - y.mean()`, not `y`.",
        ),
        Mistake(
            lambda X, y: _pulls(X, y).max(),
            "A negative pull moves a weight too. Take absolute values before the maximum.",
        ),
        Mistake(
            lambda X, y: np.abs(_pulls(X, y)).min(),
            "That λ holds back only the weakest pull. It must hold back the strongest too.",
        ),
        Mistake(
            lambda X, y: len(y) * ll.lasso_lambda_max(X, y),
            "Your pulls are sums over the examples. Divide by n.",
        ),
        Mistake(
            lambda X, y: ll.lasso_lambda_max(X, y, standardize=True),
            "That is the answer for standardized features. Use the columns of `X` as they are.",
        ),
    ],
    hints=[
        "If every weight is zero, what does the model predict, and what are its residuals?",
        "With those residuals `r`, the d pulls are `2 / len(y) * X.T @ r`.",
        "Every pull must be at most λ in absolute value. Which pull is the last to fit?",
    ],
)
