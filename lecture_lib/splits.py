"""Setting examples aside, so that a model is judged on data that it has not seen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from lecture_lib.inputs import (
    Array,
    as_array,
    as_count,
    as_number,
    as_vector,
    random_generator,
    require_same_length,
)

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


def train_test_split(
    X: ArrayLike, y: ArrayLike, test_fraction: float = 0.25, seed: int = 0
) -> tuple[Array, Array, Array, Array]:
    """Shuffle the examples and divide them into a training set and a test set.

    Args:
        X: Inputs, shape (n, d) or (n,). Both parts keep that form.
        y: Targets, shape (n,).
        test_fraction: The test set gets ``round(test_fraction * n)`` examples, except that each
            set gets at least one.
        seed: Chooses the shuffle.

    Returns:
        ``X_train, X_test, y_train, y_test``, as new arrays.
    """
    X, y = np.atleast_1d(as_array(X, "X")), as_vector(y)
    require_same_length(X=X, y=y)
    n, fraction = len(y), as_number(test_fraction, "test_fraction")
    if not 0 < fraction < 1:
        raise ValueError(
            f"test_fraction must be between 0 and 1, such as 0.25 for 25%, but it is {fraction:g}."
        )
    if n < 2:
        raise ValueError("A split needs at least 2 examples, one for each set, but there is 1.")
    n_test = min(max(round(fraction * n), 1), n - 1)
    shuffled = random_generator(seed).permutation(n)
    test, train = shuffled[:n_test], shuffled[n_test:]
    return X.take(train, axis=0), X.take(test, axis=0), y[train], y[test]


def fold_indices(n: int, folds: int = 5, seed: int = 0) -> list[np.ndarray[Any, np.dtype[np.intp]]]:
    """Deal the row numbers 0 to n − 1 at random into folds whose sizes differ by at most one.

    Args:
        n: The number of examples.
        folds: The number of folds, from 2 to n. With n folds (leave-one-out), fold i is row i.
        seed: Chooses the shuffle.

    Returns:
        One sorted array of row numbers per fold: the rows on which that fold validates.
    """
    n, folds = as_count(n, "The number of rows n", minimum=1), as_count(folds, "folds", minimum=2)
    rng = random_generator(seed)
    if folds > n:
        raise ValueError(
            f"There are more folds ({folds}) than rows ({n}). Every fold needs a row, "
            "so use fewer folds or more data."
        )
    if folds == n:
        return list(np.arange(n).reshape(n, 1))
    return [np.sort(fold) for fold in np.array_split(rng.permutation(n), folds)]
