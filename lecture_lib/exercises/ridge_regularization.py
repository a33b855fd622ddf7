"""Checks for lesson 9."""

from collections.abc import Callable

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.inputs import Array

_rng = np.random.default_rng(9)
_X, _y = np.array([[1.0, 0.0], [0.0, 1.0], [1.0, 2.0]]), np.array([3.0, 1.0, 5.0])
_models = [
    {"X": _X, "y": _y, "w": np.array([2.0, -1.0]), "b": 3.0},
    *(
        {
            "X": _rng.normal(size=(n, d)),
            "y": _rng.normal(5, size=n),
            "w": _rng.normal(size=d),
            "b": _rng.normal(2),
        }
        for n, d in [(5, 1), (4, 4), (30, 3)]
    ),
]
PENALIZED_INTERCEPT = "You penalized the intercept."

ridge_objective = Exercise(
    "ridge_objective",
    cases=[model | {"lam": lam} for model, lam in zip(_models, [0.5, 2.0, 0.0, 0.1], strict=True)],
    expected=lambda X, y, w, b, lam: ll.mse(y, X @ w + b) + lam * w @ w,
    mistakes=[
        Mistake(
            lambda X, y, w, b, lam: ll.mse(y, X @ w + b) + lam * (w @ w + b**2),
            f"{PENALIZED_INTERCEPT} Only the weights `w` belong in the penalty.",
        ),
        Mistake(
            lambda X, y, w, b, lam: ll.mse(y, X @ w + b) + lam * w[1:] @ w[1:],
            "You left `w[0]` out of the penalty. The intercept is `b`, so all of `w` is penalized.",
        ),
        Mistake(
            lambda X, y, w, b, lam: np.sum((y - X @ w - b) ** 2) + lam * w @ w,
            "Your first term is the sum of the squared residuals. It should be their mean.",
        ),
        Mistake(
            lambda X, y, w, b, lam: ll.mse(y, X @ w + b) + lam * np.mean(w**2),
            "The loss is a mean over examples, but the penalty is a sum over weights.",
        ),
        Mistake(
            lambda X, y, w, b, lam: ll.mse(y, X @ w + b) + lam * np.linalg.norm(w),
            "Your penalty is the length of w. Ridge uses its square.",
        ),
        Mistake(
            lambda X, y, w, b, lam: ll.mse(y, X @ w + b) + lam * np.sum(w) ** 2,
            "You added the weights and then squared, so they can cancel. Square each one first.",
        ),
        Mistake(
            lambda X, y, w, b, lam: ll.mse(y, X @ w + b) + lam * w @ w / len(y),
            "You divided the penalty by n too. Only the squared residuals are averaged.",
        ),
        Mistake(
            lambda X, y, w, b, lam: ll.mse(y, X @ w + b),
            "That is the loss L alone. Add λ times the penalty.",
        ),
        Mistake(
            lambda X, y, w, b, lam: ll.mse(y, X @ w + b) + w @ w,
            "`lam` has no effect. Multiply the penalty by it.",
        ),
        Mistake(
            lambda X, y, w, b, lam: ll.mse(y, X @ w - b) + lam * w @ w,
            "The intercept has the wrong sign. The residual is `y - (X @ w + b)`, with brackets.",
        ),
        Mistake(
            lambda X, y, w, b, lam: ll.mse(y, X @ w) + lam * w @ w,
            "The intercept stays out of the penalty, but it belongs in the predictions.",
        ),
        Mistake(
            lambda X, y, w, b, lam: np.mean((y[:, None] - X @ w - b) ** 2) + lam * w @ w,
            "Shapes (n, 1) and (n,) broadcast to n × n. Keep y and ŷ both one-dimensional.",
        ),
    ],
    hints=[
        "J has two terms. Compute them separately, starting from the predictions `X @ w + b`.",
        "The loss is a mean over the n examples. The penalty is a sum over the d weights.",
        "Return `np.mean((y - y_hat) ** 2)` plus `lam` times `np.sum(w**2)`.",
    ],
)


def _ridge_parameters(Phi: Array, y: Array, lam: float) -> Array:
    model = ll.Ridge(lam).fit(Phi[:, 1:], y)
    return np.append(model.intercept_, model.coef_)


def _solved_with(added: Callable[[int, Array], Array]) -> Callable[..., Array]:
    """Solve the normal equations with λ times `added(n, D)` added to ΦᵀΦ."""

    def weights(Phi: Array, y: Array, lam: float) -> Array:
        D = np.diag(np.arange(Phi.shape[1]) > 0).astype(float)
        return np.asarray(np.linalg.solve(Phi.T @ Phi + lam * added(len(y), D), Phi.T @ y))

    return weights


ridge_weights = Exercise(
    "ridge_weights",
    cases=[
        {"Phi": ll.Polynomial(1)([-1, 0, 1]), "y": np.array([98.0, 100.0, 102.0]), "lam": 1.0},
        *(
            {
                "Phi": ll.Polynomial(1)(_rng.normal(1, size=(n, d))),
                "y": _rng.normal(5, size=n),
                "lam": lam,
            }
            for n, d, lam in [(6, 2, 0.5), (12, 3, 0.0), (25, 5, 0.02)]
        ),
    ],
    expected=_ridge_parameters,
    mistakes=[
        Mistake(
            _solved_with(lambda n, D: n * np.eye(len(D))),
            f"{PENALIZED_INTERCEPT} D is not quite the identity: its first entry must be 0.",
        ),
        Mistake(
            _solved_with(lambda n, D: D),
            "The factor n is missing. Multiplying the gradient by n/2 turns 2λ into nλ.",
        ),
        Mistake(
            _solved_with(lambda n, D: np.eye(len(D))),
            f"{PENALIZED_INTERCEPT} The factor n is missing too: add nλD, with D[0, 0] = 0.",
        ),
        Mistake(
            _solved_with(lambda n, D: 2 * n * D),
            "Your penalty is twice too strong. Both terms of the gradient have a 2, which cancels.",
        ),
        Mistake(
            _solved_with(lambda n, D: len(D) * D),
            "You multiplied λ by the number of columns. n is the number of rows, `len(y)`.",
        ),
        Mistake(
            _solved_with(lambda n, D: 10 * D),
            "Your n is always 10, the notebook's own `n`. Set `n = len(y)` inside your function.",
        ),
        Mistake(
            _solved_with(lambda n, D: n * np.diag(D)),
            "You added a vector to a matrix, so it was broadcast to every row. Use `np.diag`.",
        ),
        Mistake(_solved_with(lambda n, D: 0 * D), "That is least squares: `lam` has no effect."),
        Mistake(
            lambda Phi, y, lam: _ridge_parameters(Phi, y, lam)[1:],
            "The weights are right, but the intercept is missing. Return it first.",
        ),
    ],
    hints=[
        "The penalty's gradient is 2λw_j for j ≥ 1, and 0 for the intercept. Which D does that?",
        "Multiply by n/2 and collect the terms in w: (ΦᵀΦ + nλD) w = Φᵀy.",
        "Start from `D = np.eye(Phi.shape[1])`, set `D[0, 0] = 0`, and use `np.linalg.solve`.",
    ],
)


def _step(X: Array, y: Array, w: Array, b: float, eta: float, alpha: float) -> tuple[Array, float]:
    run = ll.gradient_descent(X, y, eta, lam=alpha / 2, max_steps=1, start=np.append(w, b))
    return run.coef, run.intercept


def _decayed_intercept(
    X: Array, y: Array, w: Array, b: float, eta: float, alpha: float
) -> tuple[Array, float]:
    new_w, new_b = _step(X, y, w, b, eta, alpha)
    return new_w, new_b - eta * alpha * b


def _decayed_afterwards(
    X: Array, y: Array, w: Array, b: float, eta: float, alpha: float
) -> tuple[Array, float]:
    new_w, new_b = _step(X, y, w, b, eta, 0)
    return (1 - eta * alpha) * new_w, new_b


def _one_after_the_other(
    X: Array, y: Array, w: Array, b: float, eta: float, alpha: float
) -> tuple[Array, float]:
    new_w, _ = _step(X, y, w, b, eta, alpha)
    return new_w, _step(X, y, new_w, b, eta, alpha)[1]


weight_decay_step = Exercise(
    "weight_decay_step",
    cases=[
        model | {"eta": eta, "alpha": alpha}
        for model, eta, alpha in zip(
            _models, [0.1, 0.05, 0.1, 0.01], [0.5, 3.0, 0.0, 0.2], strict=True
        )
    ],
    expected=_step,
    mistakes=[
        Mistake(
            _decayed_intercept, f"{PENALIZED_INTERCEPT} `b` takes a plain step, with no decay."
        ),
        Mistake(
            lambda X, y, w, b, eta, alpha: _step(X, y, w, b, eta, 0),
            "That is a plain gradient step. The weights must also decay, by the factor 1 − ηα.",
        ),
        Mistake(
            lambda X, y, w, b, eta, alpha: _step(X, y, w, b, eta, 2 * alpha),
            "You treated α as λ. The 2 is already in α = 2λ, so the factor is 1 − ηα.",
        ),
        Mistake(
            lambda X, y, w, b, eta, alpha: _step(X, y, w, b, eta, alpha / 2),
            "Your decay is only half strength. The half in α/2 cancels in the gradient.",
        ),
        Mistake(
            lambda X, y, w, b, eta, alpha: (_step(X, y, w, b, eta, alpha)[0], b),
            "`b` has not moved. It does not decay, but it still takes its gradient step.",
        ),
        Mistake(
            lambda X, y, w, b, eta, alpha: _step(X, y, w, b, eta, alpha)[0],
            "The new weights are right. Return the new intercept too: `return new_w, new_b`.",
        ),
        Mistake(
            lambda X, y, w, b, eta, alpha: _step(X, y, w, b, eta, alpha / eta),
            "Your factor is 1 − α. The decay is part of the step, so it is 1 − ηα.",
        ),
        Mistake(
            lambda X, y, w, b, eta, alpha: _step(X, y, w, b, eta / 2, 2 * alpha),
            "Your gradient of L is half its true size. For the MSE, it has the factor 2/n.",
        ),
        Mistake(
            _decayed_afterwards,
            "You stepped and then shrank the result. The factor multiplies only the old w.",
        ),
        Mistake(
            lambda X, y, w, b, eta, alpha: _step(X, y, (1 - eta * alpha) * w, b, eta, 0),
            "You took the gradient after shrinking w. Take it first, at the old w and b.",
        ),
        Mistake(
            _one_after_the_other,
            "Your step for b used the new w. Take both gradients before changing either.",
        ),
    ],
    hints=[
        "Get both gradients first: `grad_w, grad_b = ll.mse_gradient(X, y, w, b)`.",
        "The old weights are multiplied by `1 - eta * alpha`. The old intercept is not.",
        "Subtract `eta` times its gradient from each, and finish with `return new_w, new_b`.",
    ],
)
