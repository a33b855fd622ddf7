"""Simulated data, for which the true function and the noise are known.

The same seed always gives the same data. With random inputs, a larger n keeps the points of a
smaller one and adds to them. Changing ``noise`` stretches the same errors, and moves no input.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from lecture_lib.inputs import (
    Array,
    as_array,
    as_count,
    as_interval,
    as_non_negative,
    as_number,
    as_vector,
    random_generator,
    require_size,
)

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


def sine(x: ArrayLike) -> Array:
    """Return sin(2πx), the true function behind :func:`simulate_sine`, in the shape of x."""
    return np.sin(2 * np.pi * as_array(x, "x"))


def simulate_sine(
    n: int, noise: float = 0.25, seed: int = 0, evenly_spaced: bool = False
) -> tuple[Array, Array]:
    """Simulate y = sin(2πx) + noise, for x between 0 and 1.

    Args:
        n: The number of examples.
        noise: The standard deviation of the Gaussian noise.
        seed: Chooses the sample.
        evenly_spaced: Put x on an even grid that includes both ends. Otherwise x is uniformly
            random, and unsorted.

    Returns:
        x and y, each of shape (n,).
    """
    n, rng, errors = _start(n, noise, seed)
    x = np.linspace(0, 1, n) if evenly_spaced else rng.uniform(0, 1, n)
    return x, sine(x) + errors


def simulate_line(
    n: int,
    slope: float = 2.0,
    intercept: float = 1.0,
    noise: float = 0.3,
    seed: int = 0,
    x_range: tuple[float, float] = (0, 1),
    evenly_spaced: bool = False,
) -> tuple[Array, Array]:
    """Simulate y = slope · x + intercept + noise.

    Args:
        n: The number of examples.
        slope: The true w.
        intercept: The true b.
        noise: The standard deviation of the Gaussian noise.
        seed: Chooses the sample.
        x_range: The lowest and the highest possible x.
        evenly_spaced: Put x on an even grid that includes both ends. Otherwise x is uniformly
            random, and unsorted.

    Returns:
        x and y, each of shape (n,).
    """
    n, rng, errors = _start(n, noise, seed)
    low, high = as_interval(x_range, "x_range")
    x = np.linspace(low, high, n) if evenly_spaced else rng.uniform(low, high, n)
    return x, as_number(slope, "slope") * x + as_number(intercept, "intercept") + errors


def simulate_lots(n: int, noise: float = 5.0, seed: int = 0) -> tuple[Array, Array]:
    """Simulate rectangular building lots that sell at $10 a square foot, plus noise.

    Args:
        n: The number of lots.
        noise: The standard deviation of the Gaussian noise, in $1000.
        seed: Chooses the sample.

    Returns:
        X of shape (n, 2), with the frontage (30 to 120 ft) and the depth (60 to 200 ft), and the
        price in $1000, 0.01 · frontage · depth + noise, of shape (n,).
    """
    n, rng, errors = _start(n, noise, seed)
    X = rng.uniform(low=(30, 60), high=(120, 200), size=(n, 2))
    frontage, depth = X.T
    return X, 0.01 * frontage * depth + errors


def simulate_rings(n: int, noise: float = 0.12, seed: int = 0) -> tuple[Array, Array]:
    """Simulate two classes, on rings of radius 1 and 2 around the origin.

    Args:
        n: The number of points. They go to the inner and the outer ring in turn.
        noise: The standard deviation of the Gaussian noise in the radius.
        seed: Chooses the sample.

    Returns:
        X of shape (n, 2), and labels of shape (n,): −1 for the inner ring, +1 for the outer.
    """
    n, rng, errors = _start(n, noise, seed)
    is_outer = np.arange(n) % 2 == 1
    radius = np.where(is_outer, 2.0, 1.0) + errors
    angle = rng.uniform(0, 2 * np.pi, n)
    X = np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])
    return X, np.where(is_outer, 1.0, -1.0)


def simulate_correlated(
    n: int, correlation: float, weights: ArrayLike = (1, 1), noise: float = 1.0, seed: int = 0
) -> tuple[Array, Array]:
    """Simulate y = w₁x₁ + w₂x₂ + noise, for two correlated Gaussian features.

    Args:
        n: The number of examples.
        correlation: The true correlation of the features, from −1 to 1. Each has mean 0 and
            variance 1.
        weights: The true (w₁, w₂).
        noise: The standard deviation of the Gaussian noise.
        seed: Chooses the sample.

    Returns:
        X of shape (n, 2), and y of shape (n,).
    """
    n, rng, errors = _start(n, noise, seed)
    rho, w = as_number(correlation, "correlation"), as_vector(weights, "weights")
    if abs(rho) > 1:
        raise ValueError(f"correlation must be between -1 and 1, but it is {rho}.")
    if len(w) != 2:
        raise ValueError(f"weights must hold 2 numbers, one per feature, but it holds {len(w)}.")
    shared, own = rng.standard_normal((n, 2)).T
    X = np.column_stack([shared, rho * shared + np.sqrt(1 - rho**2) * own])
    return X, X @ w + errors


def _start(n: int, noise: float, seed: int) -> tuple[int, np.random.Generator, Array]:
    """Return the checked n, a generator for the inputs, and n errors from a separate one."""
    n = as_count(n, "The number of examples n", minimum=1)
    require_size(n, 1)
    for_inputs, for_errors = random_generator(seed).spawn(2)
    return n, for_inputs, as_non_negative(noise, "noise") * for_errors.standard_normal(n)
