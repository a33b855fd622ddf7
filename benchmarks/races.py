"""What a benchmark is made of: the same job done by the library and by a peer, on shared data."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

import lecture_lib as ll
from lecture_lib.inputs import Array

GOAL = 2.0  # for every job that has no stated target of its own


def agree(ours: Any, theirs: Any, tolerance: float = 1e-6) -> bool:
    """Whether two results have one shape, and differ by a small share of their largest entry."""
    ours, theirs = np.asarray(ours), np.asarray(theirs)
    return ours.shape == theirs.shape and bool(
        np.abs(ours - theirs).max() <= tolerance * np.abs(theirs).max()
    )


class Race(NamedTuple):
    """One job done twice. The target is the peer's time divided by ours."""

    job: str
    peer: str
    ours: Callable[[], Any]
    theirs: Callable[[], Any]
    target: float = GOAL
    same: Callable[[Any, Any], bool] = agree


def curve(n: int) -> tuple[Array, Array]:
    """Return n noisy points of a sine, with x in [−1, 1], where the peers are accurate too."""
    x, y = ll.simulate_sine(n, evenly_spaced=True)
    return 2 * x - 1, y


def table(n: int, d: int) -> tuple[Array, Array]:
    """Return d correlated features, and a target that is linear in them plus noise."""
    rng = np.random.default_rng(0)
    X = rng.standard_normal((n, d)) + rng.standard_normal((n, 1))
    return X, X @ rng.standard_normal(d) + rng.standard_normal(n)


def diabetes() -> tuple[Array, Array]:
    """Return the ten standardized features of the diabetes data, and its target."""
    *features, target = ll.load_diabetes().values()
    return ll.StandardScaler().fit_transform(np.column_stack(features)), target


def standardized_powers(X: Array, degree: int) -> Array:
    """Return the non-constant polynomial features of X, with mean 0 and variance 1."""
    return ll.StandardScaler().fit_transform(ll.Polynomial(degree)(X)[:, 1:])


def splits(n: int, folds: int = 5) -> list[tuple[Any, Any]]:
    """Return the library's folds as pairs of training and validation rows, for a peer to use."""
    return [(np.delete(np.arange(n), fold), fold) for fold in ll.fold_indices(n, folds)]
