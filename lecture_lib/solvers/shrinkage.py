"""Ridge: minimize ‖g − B w‖² + α ‖w‖², for many α from one factorization.

The textbook takes the SVD of B and shrinks each direction by σ² / (σ² + α). But a computed σ is
only good to 1e-16 of the largest, and raw powers span far more than that. So this module takes
the SVD of B (BᵀB + α₀ I)^(-1/2), whose singular values σ / √(σ² + α₀) all lie between 0 and 1,
and uses it for every α within four decades of α₀.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lecture_lib.inputs import Array

if TYPE_CHECKING:
    from collections.abc import Iterator


class Band(NamedTuple):
    """Ridge for some of the α: B w = F diag(gain) Fᵀ g, and w = V diag(gain) Fᵀ g."""

    rows: np.ndarray[Any, np.dtype[np.bool_]]  # which α
    gains: Array  # one row for each of them
    F: Array  # orthogonal columns
    V: Array


def ridge_bands(B: Array, alphas: Array) -> Iterator[Band]:
    """Diagonalize the ridge problem, once for every eight decades of α > 0."""
    # Rotating the weights leaves the penalty alone. This rotation makes B square and triangular,
    # and leaves columns that differ in length but no longer point the same way.
    order = np.argsort(-np.abs(B).max(axis=0, initial=0.0), kind="stable")
    rotation = np.empty(B.T.shape)
    rotation[order], upper = np.linalg.qr(B.T[order])
    L = upper.T
    decades = np.log10(alphas)
    bands = (decades - decades.min()) // 8.001
    for band in set(bands.tolist()):
        rows = bands == band
        root = 10 ** ((decades[rows].min() + decades[rows].max()) / 4)  # √α₀
        stacked = np.vstack([L, root * np.eye(len(L))])
        inverse = np.linalg.inv(np.linalg.qr(stacked, mode="r"))
        top = L @ inverse
        W = np.linalg.eigh(top.T @ top)[1]
        F, V = top @ W, inverse @ W
        ratios = alphas[rows, None] / root / root
        gains = 1 / ((F**2).sum(axis=0) + ratios * ((root * V) ** 2).sum(axis=0))
        yield Band(rows, gains, F, rotation @ V)


def solve_ridge(B: Array, g: Array, alphas: Array) -> tuple[Array, Array]:
    """Return the weights w, shape (m, p), and the fitted values B w, shape (m, r), for m α > 0."""
    weights, fitted = np.empty((len(alphas), B.shape[1])), np.empty((len(alphas), len(B)))
    for rows, gains, F, V in ridge_bands(B, alphas):
        shrunk = gains * (g @ F)
        weights[rows], fitted[rows] = shrunk @ V.T, shrunk @ F.T
    # A zero gradient means w = Bᵀ(g − B w) / α, which keeps every digit of a very small weight.
    bound = np.abs(g) @ np.abs(B) / alphas[:, None]
    is_small = bound < 1e-3 * np.abs(weights).max(axis=1, initial=0.0, keepdims=True)
    return np.where(is_small, (g - fitted) @ B / alphas[:, None], weights), fitted
