"""Checks for lesson 10."""

from collections.abc import Callable

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.inputs import Array

_rng = np.random.default_rng(10)
WHOLE_LAMBDA = "You shrink by λ. The derivative of the square brings a 2, so the threshold is λ/2."
PATIENTS = 442
NOTEBOOKS_N = f"Your n is always {PATIENTS}, the notebook's own. Set `n = len(y)` in your function."


def _shrunk(rho: float, lam: float) -> float:
    return float(rho - np.clip(rho, -lam / 2, lam / 2))


def _weight_by(rule: Callable[[float, float, float], float]) -> Callable[..., float]:
    """The function of x, y and λ that applies `rule(rho, q, lam)`."""
    return lambda x, y, lam: rule(np.mean(x * y), np.mean(x**2), lam)


_weight = _weight_by(lambda rho, q, lam: _shrunk(rho, lam) / q)
_as_if_standardized = _weight_by(lambda rho, q, lam: _shrunk(rho, lam))
_x = np.array([2.0, -2.0])

soft_threshold = Exercise(
    "soft_threshold",
    cases=[
        {"x": _x, "y": np.array([3.0, -3.0]), "lam": 4.0},
        {"x": _x, "y": np.array([-5.0, 5.0]), "lam": 4.0},
        {"x": _x, "y": np.array([0.5, -0.5]), "lam": 4.0},
        {"x": _x / 4, "y": np.array([-3.0, 3.0]), "lam": 4.0},
        *(
            {"x": _rng.normal(1, size=n), "y": _rng.normal(3, size=n), "lam": lam}
            for n, lam in ((5, 0.0), (12, 0.8))
        ),
    ],
    expected=_weight,
    mistakes=[
        Mistake(
            _as_if_standardized,
            "That is the answer for q = 1. For w > 0 the slope of J is now 2qw − 2ρ + λ.",
        ),
        Mistake(
            _weight_by(lambda rho, q, lam: _shrunk(rho / q, lam)),
            "You divided ρ by q, but not λ/2. Solve 2qw − 2ρ + λ = 0 for w again.",
        ),
        Mistake(lambda x, y, lam: _weight(x, y, 2 * lam), WHOLE_LAMBDA),
        Mistake(
            _weight_by(lambda rho, q, lam: (rho - np.sign(rho) * lam / 2) / q),
            "A small ρ crosses zero and comes out on the other side. Case 3 says to stop at 0.",
        ),
        Mistake(
            _weight_by(lambda rho, q, lam: rho / q * (abs(rho) > lam / 2)),
            "Your zeros are right, but the weights that survive must also move toward zero.",
        ),
        Mistake(
            lambda x, y, lam: max(_weight(x, y, lam), 0),
            "Every negative ρ gives 0. Add case 2, for ρ below −λ/2.",
        ),
        Mistake(
            lambda x, y, lam: abs(_weight(x, y, lam)),
            "The size is right, but the sign is lost. A negative ρ gives a negative weight.",
        ),
        Mistake(
            lambda x, y, lam: _weight(x, y, lam / len(y)),
            "Your ρ and q are sums over the examples. They should be means.",
        ),
        Mistake(lambda x, y, lam: _weight(x, y, lam * PATIENTS / len(y)), NOTEBOOKS_N),
        Mistake(
            lambda x, y, lam: _as_if_standardized(x, y, lam) / x.var(),
            "q is the mean of x², which is the variance only if x is centred. Use `np.mean(x**2)`.",
        ),
    ],
    hints=[
        "Expanding the square gives J = qw² − 2ρw + λ|w|, plus a constant.",
        "For w > 0 the slope is 2qw − 2ρ + λ. Where is it zero, and when is that w positive?",
        "Soft-threshold ρ as before, with `lasso_weight`. Then divide the result by q.",
    ],
)


def _partial_residual(X: Array, y: Array, w: Array, b: float, j: int) -> Array:
    return np.asarray(y - X @ w - b + w[j] * X[:, j])


def _swept(
    X: Array,
    y: Array,
    w: Array,
    b: float,
    lam: float,
    *,
    weight: Callable[..., float] = _weight,
    residual: Callable[..., Array] = _partial_residual,
) -> tuple[Array, float]:
    w = w.copy()
    for j in range(len(w)):
        w[j] = weight(X[:, j], residual(X, y, w, b, j), lam)
    return w, float(np.mean(y - X @ w))


def _sweep_case(n: int, d: int, lam: float) -> dict[str, object]:
    # The shared term correlates the columns, so that the order of the updates shows.
    X = _rng.normal(1, size=(n, d)) + _rng.normal(size=(n, 1))
    y = X @ _rng.normal(size=d) + _rng.normal(5, size=n)
    return {"X": X, "y": y, "w": _rng.normal(size=d), "b": _rng.normal(2), "lam": lam}


coordinate_sweep = Exercise(
    "coordinate_sweep",
    cases=[
        {
            "X": np.array([[2.0, 1.0], [2.0, -1.0], [2.0, 1.0], [-2.0, 1.0]]),
            "y": np.array([9.0, 5.0, 9.0, 0.0]),
            "w": np.array([0.0, 3.0]),
            "b": 1.0,
            "lam": 2.0,
        },
        _sweep_case(12, 3, 0.5),
        _sweep_case(30, 6, 4.0),
        _sweep_case(8, 2, 0.0),
    ],
    expected=_swept,
    mistakes=[
        Mistake(lambda X, y, w, b, lam: _swept(X, y, w, b, 2 * lam), WHOLE_LAMBDA),
        Mistake(
            lambda *given: _swept(*given, weight=_as_if_standardized),
            "`lasso_weight` alone needs a standardized column. Use the rule of exercise 1.",
        ),
        Mistake(
            lambda X, y, w, b, lam: _swept(X, y, w, 0, lam),
            "The intercept is part of every prediction, so take `b` off the partial residual too.",
        ),
        Mistake(
            lambda X, y, w, b, lam: _swept(
                X, y, w, b, lam, residual=lambda X, y, _, b, j: _partial_residual(X, y, w, b, j)
            ),
            "Every update uses the old weights, as in gradient descent. Here each one must use "
            "the newest values of the others.",
        ),
        Mistake(
            lambda *given: _swept(*given, residual=lambda X, y, w, b, j: y - X @ w - b),
            "You used the full residual. The partial residual leaves feature j out: "
            "add `w[j] * X[:, j]` back.",
        ),
        Mistake(
            lambda X, y, w, b, lam: _swept(X, y, 0 * w, b, lam),
            "You start from zeros. Start from a copy of the `w` that was passed in.",
        ),
        Mistake(
            lambda X, y, w, b, lam: (_swept(X, y, w, b, lam)[0], b),
            "The weights are right, but `b` has not moved. Lesson 9 found its best value.",
        ),
        Mistake(
            lambda X, y, w, b, lam: (_swept(X, y, w, b, lam)[0], y.mean()),
            "The mean of y is the best `b` only for centred features. Take the mean of y − Xw.",
        ),
        Mistake(
            lambda X, y, w, b, lam: (_swept(X, y, w, b, lam)[0], np.mean(y - X @ w)),
            "Your `b` is the best for the old weights. Use the new ones.",
        ),
        Mistake(
            lambda *given: (_swept(*given)[0], _shrunk(_swept(*given)[1], given[-1])),
            "You soft-thresholded the intercept. It is never penalized.",
        ),
        Mistake(
            lambda *given: _swept(*given)[0],
            "The new weights are right. Return the new intercept too: `return w, b`.",
        ),
    ],
    hints=[
        "Start with `w = w.copy()`, then loop over `j` in `range(len(w))`.",
        "The partial residual is `y - X @ w - b` with feature j's share added back. "
        "Pass column j and that residual to `soft_threshold`.",
        "The intercept pays no penalty. After the loop, its best value is the mean of `y - X @ w`.",
    ],
)


def _rhos(X: Array, y: Array) -> Array:
    return np.asarray(X.T @ (y - y.mean()) / len(y))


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
            "That is half the answer. A weight is zero while |ρ| is at most λ/2, not λ.",
        ),
        Mistake(
            lambda X, y: 2 * np.abs(X.T @ y / len(y)).max(),
            "With all weights at zero the intercept is still there, and unpenalized. "
            "The residual is `y - y.mean()`, not `y`.",
        ),
        Mistake(
            lambda X, y: 2 * _rhos(X, y).max(),
            "A negative ρ moves a weight too. Take absolute values before the maximum.",
        ),
        Mistake(
            lambda X, y: 2 * np.abs(_rhos(X, y)).min(),
            "That λ holds back only the weakest feature. It must hold back the strongest too.",
        ),
        Mistake(
            lambda X, y: 2 * np.abs(_rhos(X, y) / np.mean(X**2, axis=0)).max(),
            "Dividing by q changes the size of a weight, but not whether it is zero. Leave q out.",
        ),
        Mistake(
            lambda X, y: len(y) * ll.lasso_lambda_max(X, y),
            "Your ρ is a sum over the examples. Divide by n.",
        ),
        Mistake(lambda X, y: len(y) / PATIENTS * ll.lasso_lambda_max(X, y), NOTEBOOKS_N),
        Mistake(
            lambda X, y: ll.lasso_lambda_max(X, y, standardize=True),
            "That is the answer for standardized features. Use the columns of `X` as they are.",
        ),
    ],
    hints=[
        "If every weight is zero, what does the model predict, and what are its residuals?",
        "With those residuals `r`, the d values of ρ are `X.T @ r / len(y)`.",
        "Whatever q is, a weight stays at zero while |ρ| ≤ λ/2. That must hold for all d of them.",
    ],
)
