"""How wrong a prediction is: the loss on one example, and its mean over a data set."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from lecture_lib.inputs import Array, as_array, as_vector, require_same_length
from lecture_lib.solvers.moments import centre, root_mean_square

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import ArrayLike


def squared_loss(y: ArrayLike, y_hat: ArrayLike) -> Array:
    """Return ℓ = (y − ŷ)² for each example.

    Args:
        y: Targets, shape (n,).
        y_hat: Predictions, shape (n,).

    Returns:
        The losses, shape (n,). A loss too large for float64 is ``inf``.
    """
    y, y_hat = _as_pair(y, y_hat)
    with np.errstate(over="ignore"):
        return (y - y_hat) ** 2


def absolute_loss(y: ArrayLike, y_hat: ArrayLike) -> Array:
    """Return ℓ = abs(y − ŷ) for each example.

    Args:
        y: Targets, shape (n,).
        y_hat: Predictions, shape (n,).

    Returns:
        The losses, shape (n,).
    """
    y, y_hat = _as_pair(y, y_hat)
    with np.errstate(over="ignore"):
        return np.abs(y - y_hat)


def mse(y: ArrayLike, y_hat: ArrayLike) -> float:
    """Return the mean squared error, (1/n) Σ (yᵢ − ŷᵢ)².

    Args:
        y: Targets, shape (n,).
        y_hat: Predictions, shape (n,).
    """
    with np.errstate(over="ignore"):
        return float(np.mean(squared_loss(y, y_hat)))


def r_squared(y: ArrayLike, y_hat: ArrayLike) -> float:
    """Return R² = 1 − Σ (yᵢ − ŷᵢ)² / Σ (yᵢ − ȳ)².

    It is 1 for perfect predictions, 0 for predicting the mean ȳ, and negative for doing worse.

    Args:
        y: Targets, shape (n,), not all equal.
        y_hat: Predictions, shape (n,).
    """
    y, y_hat = _as_pair(y, y_hat)
    spread = root_mean_square(centre(y)[1])
    if spread == 0:
        raise ValueError(
            "R² is undefined when all y are equal: there is no variation to explain. Use mse."
        )
    with np.errstate(over="ignore"):
        return float(1 - (root_mean_square(y - y_hat) / spread) ** 2)


def empirical_risk(
    hypothesis: Callable[[Array], ArrayLike],
    X: ArrayLike,
    y: ArrayLike,
    loss: Callable[[Array, Array], ArrayLike] = squared_loss,
) -> float:
    """Return the mean loss of a hypothesis h on a data set, L = (1/n) Σ ℓ(yᵢ, h(xᵢ)).

    Args:
        hypothesis: A function that is called once, on all of X, and returns n predictions.
        X: Inputs, shape (n, d) or (n,). The hypothesis gets them in the same shape.
        y: Targets, shape (n,).
        loss: A function of ``(y, y_hat)`` that returns n losses.
    """
    X, y = np.atleast_1d(as_array(X, "X")), as_vector(y)
    require_same_length(X=X, y=y)
    # Copies, because the two functions are the caller's and might write to their arguments.
    y_hat = _one_per_example(hypothesis(X.copy()), len(y), "hypothesis")
    losses = _one_per_example(loss(y.copy(), y_hat.copy()), len(y), "loss")
    return float(np.mean(losses))


def _as_pair(y: ArrayLike, y_hat: ArrayLike) -> tuple[Array, Array]:
    y, y_hat = as_vector(y), as_vector(y_hat, "y_hat")
    if len(y_hat) == 1 < len(y):
        raise ValueError(
            f"The lengths do not match: y has length {len(y)} and y_hat has length 1. "
            "To predict the constant c for every example, pass np.full(len(y), c)."
        )
    require_same_length(y=y, y_hat=y_hat)
    return y, y_hat


def _one_per_example(result: ArrayLike | None, n: int, function: str) -> Array:
    if result is None:
        raise ValueError(f"The {function} returned None. Is its return statement missing?")
    values = as_vector(result, f"The result of the {function}")
    if len(values) != n:
        hint = " For a constant c, return np.full(len(x), c)." if function == "hypothesis" else ""
        raise ValueError(
            f"The {function} must return one number for each of the {n} examples, "
            f"but it returned {len(values)}.{hint}"
        )
    return values
