"""Gradient descent on J = (1/n) Σ (yᵢ − ŷᵢ)² + λ Σ wⱼ², with an honest account of how it ended."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from lecture_lib.inputs import (
    MAX_ENTRIES,
    Array,
    as_count,
    as_examples,
    as_matrix,
    as_non_negative,
    as_number,
    as_penalty,
    as_positive,
    as_vector,
    column_names,
    require_column_names,
    require_columns,
    require_no_overflow,
)
from lecture_lib.solvers.bowl import objective_bowl, steepest_curvature
from lecture_lib.solvers.moments import centre, root_mean_square

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Status = Literal["converged", "ran out of steps", "diverged"]

# A diverging run goes on until there is something to see: this many steps, and this many times
# as far from the minimum as it began.
STEPS_TO_SHOW = 10
GROWTH_TO_SHOW = 1e6


class Descent(NamedTuple):
    """A run of gradient descent. Row 0 of each history is the start.

    Attributes:
        status: "converged", "ran out of steps" or "diverged".
        coef_history: The weights w after each step, shape (steps + 1, d).
        intercept_history: The intercept b after each step, shape (steps + 1,).
        loss_history: The objective J, penalty included, after each step, shape (steps + 1,).
        feature_names: The column names of X if it was a data frame, and otherwise empty.
    """

    status: Status
    coef_history: Array
    intercept_history: Array
    loss_history: Array
    feature_names: list[str]

    @property
    def steps(self) -> int:
        """The number of steps taken."""
        return len(self.loss_history) - 1

    @property
    def coef(self) -> Array:
        """The last weights, shape (d,)."""
        return np.array(self.coef_history[-1])

    @property
    def intercept(self) -> float:
        """The last intercept."""
        return float(self.intercept_history[-1])

    def predict(self, X: ArrayLike) -> Array:
        """Return Xw + b at the last step, shape (n,), for X of shape (n, d) or (n,)."""
        require_column_names(X, self.feature_names, "gradient descent was run on")
        # A data frame is stored by columns, which some processors add up in another order.
        X = np.ascontiguousarray(as_matrix(X))
        require_columns(X, len(self.coef), "gradient descent was run on")
        with np.errstate(over="ignore", invalid="ignore"):  # diverged weights are huge
            predictions: Array = X @ self.coef + self.intercept
        return predictions

    def __repr__(self) -> str:
        return f"Descent({self.status!r}, steps={self.steps}, loss={self.loss_history[-1]:.6g})"


def mse_gradient(X: ArrayLike, y: ArrayLike, w: ArrayLike, b: float) -> tuple[Array, float]:
    """Return the gradient of the MSE: ∂L/∂w = (2/n) Xᵀ(ŷ − y) and ∂L/∂b = (2/n) Σ (ŷᵢ − yᵢ).

    Args:
        X: Inputs, shape (n, d) or (n,).
        y: Targets, shape (n,).
        w: Weights, shape (d,). One number will do for one feature.
        b: The intercept.

    Returns:
        ∂L/∂w, of shape (d,), and the number ∂L/∂b.
    """
    X, y = as_examples(X, y)
    w, b, n = as_vector(w, "w"), as_number(b, "b"), len(y)
    require_columns(X, len(w), "the number of weights in w is")
    with np.errstate(over="ignore", invalid="ignore"):  # diverged weights are huge
        errors = X @ w + b - y
        return 2 / n * (X.T @ errors), float(2 / n * errors.sum())


def stability_limit(X: ArrayLike, lam: float = 0.0) -> float:
    """Return 2 / (largest eigenvalue of the Hessian of J). Any smaller step size converges.

    Args:
        X: Inputs, shape (n, d) or (n,), without a column of ones.
        lam: The strength λ of the L2 penalty.
    """
    return 2 / steepest_curvature(as_matrix(X), as_penalty(lam))


def gradient_descent(
    X: ArrayLike,
    y: ArrayLike,
    step_size: float,
    *,
    lam: float = 0.0,
    max_steps: int = 10_000,
    tolerance: float = 1e-6,
    start: ArrayLike | None = None,
) -> Descent:
    """Minimize J by repeating θ ← θ − η ∇J(θ), for all of θ = (w, b) at once.

    With a penalty, that is weight decay: w ← (1 − 2ηλ) w − η ∂L/∂w. The intercept does not decay.

    A small gradient or a small change in J does not show that a run has arrived: both also
    happen when it crawls along a narrow valley. J is quadratic, so this function can measure
    what is left to gain instead. The status is:

    - "converged" once √(J − lowest J) ≤ tolerance × the standard deviation of y. The predictions
      are then that close to the best ones (in root mean square), in any units. For a constant
      y, the yardstick is that constant or, if it is 0, the error at the start.
    - "diverged" if the step size is above :func:`stability_limit` and J is rising. The history
      keeps the first ten steps or more, as far as ``max_steps`` and float64 allow.
    - "ran out of steps" otherwise: the run is slow, has stalled, or oscillates.

    Where many θ minimize J, the run approaches the one nearest to its start.

    Args:
        X: Inputs, shape (n, d) or (n,), without a column of ones.
        y: Targets, shape (n,).
        step_size: η, above zero.
        lam: The strength λ of the L2 penalty.
        max_steps: The most steps to take.
        tolerance: How close counts as converged. With 0, only an exact arrival does.
        start: The first θ = (w₁, …, w_d, b), shape (d + 1,). The default is zeros.
    """
    names = column_names(X)
    X, y = as_examples(X, y)
    eta, tolerance = as_positive(step_size, "step_size"), as_non_negative(tolerance, "tolerance")
    theta = _starting_point(start, X.shape[1])
    thetas, losses = _empty_history(max_steps, len(theta))
    M, t, lowest = objective_bowl(X, y, as_penalty(lam))
    # The margin keeps a step size right at the limit, which oscillates, from counting as above it.
    is_unstable = eta > stability_limit(X, lam) * (1 + 1e-12)

    def finish(status: Status, steps: int) -> Descent:
        w, b, J = thetas[: steps + 1, :-1], thetas[: steps + 1, -1], losses[: steps + 1]
        return Descent(status, w.copy(), b.copy(), J.copy(), names)

    with np.errstate(over="ignore", invalid="ignore"):
        first_distance = math.hypot(*(M @ theta - t))
        require_no_overflow(first_distance, "The error at the start")
        close_enough = tolerance * (_size_of_targets(y) or first_distance)
        previous_distance, is_rising = first_distance, False
        two_eta_M = 2 * eta * M
        for step in range(len(losses)):
            offset = M.dot(theta) - t
            distance = math.hypot(*offset.tolist())  # √(J − lowest J)
            loss = lowest + distance * distance
            if step > 0 and not math.isfinite(loss if losses[0] < math.inf else distance):
                return finish("diverged", step - 1)  # this step overflowed, and is not kept
            thetas[step], losses[step] = theta, loss
            if distance <= close_enough:
                return finish("converged", step)
            if is_unstable:
                is_rising, previous_distance = distance > previous_distance, distance
                if step >= STEPS_TO_SHOW and distance > GROWTH_TO_SHOW * first_distance:
                    return finish("diverged", step)
            theta = theta - offset.dot(two_eta_M)  # θ − η ∇J, as ∇J = 2 Mᵀ offset
    return finish("diverged" if is_rising else "ran out of steps", step)


def _starting_point(start: ArrayLike | None, d: int) -> Array:
    theta = np.zeros(d + 1) if start is None else as_vector(start, "start")
    if len(theta) != d + 1:
        raise ValueError(
            f"start must hold {d + 1} numbers, one weight per feature and then the intercept, "
            f"but it holds {len(theta)}."
        )
    return theta


def _empty_history(max_steps: int, parameters: int) -> tuple[Array, Array]:
    rows = as_count(max_steps, "max_steps") + 1
    if rows * (parameters + 1) > MAX_ENTRIES:
        raise ValueError(
            f"The history of {rows - 1:,} steps would hold more than {MAX_ENTRIES:,} numbers. "
            "Lower max_steps. Scaled features need far fewer steps."
        )
    return np.empty((rows, parameters)), np.empty(rows)


def _size_of_targets(y: Array) -> float:
    """Return the standard deviation of y or, if y is constant, the size of that constant."""
    mean, deviations = centre(y)
    return float(root_mean_square(deviations) or abs(mean))
