"""Checks for lesson 7."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.exercises.compare import as_numbers
from lecture_lib.inputs import Array

ORDER = "x_train, x_test, y_train, y_test"


def _judge_split(answer: Any, x: Array, y: Array, n_test: int) -> str | None:
    if not isinstance(answer, tuple | list) or len(answer) != 4:
        return f"Return four arrays, in the order `{ORDER}`."
    parts = [part for part in map(as_numbers, answer) if part is not None and part.ndim == 1]
    if len(parts) != 4:
        return "Each of the four results should be a one-dimensional array of numbers."
    lengths, wanted = [len(part) for part in parts], [len(x) - n_test, n_test] * 2
    if lengths != wanted:
        return f"`{ORDER}` should have the lengths {wanted}, but yours have {lengths}."
    inputs, targets = np.concatenate(parts[:2]), np.concatenate(parts[2:])
    if not np.isin(inputs, x).all():
        return f"The first two results should hold values of x. The order is `{ORDER}`."
    if not np.array_equal(np.sort(inputs), np.sort(x)):
        return "Some examples appear twice, and others not at all. Use each exactly once."
    if not np.array_equal(targets[np.argsort(inputs)], y[np.argsort(x)]):
        return "Inputs have lost their own targets. Use one shuffled order for both x and y."
    # A shuffle of a few rows may well be regular by luck. One of a hundred is not.
    steps = np.diff(np.flatnonzero(np.isin(x, parts[1])))
    if len(x) >= 100 and len(set(steps)) == 1:
        return "Your test rows follow the order of the data, which may be sorted. Shuffle first."
    return None


split_examples = Exercise(
    "split_examples",
    cases=[
        {"x": np.arange(1.0, n + 1), "y": 10 * np.arange(1.0, n + 1), "n_test": n_test}
        for n, n_test in ((5, 2), (12, 3), (9, 8), (100, 30))
    ],
    expected=lambda x, y, n_test: ll.train_test_split(x, y, n_test / len(x)),
    judge=_judge_split,
    hints=[
        "Shuffle the row numbers, not the data. Then x and y can share the one shuffle.",
        "`order = np.random.default_rng(0).permutation(len(x))` holds 0 to n − 1 in random order.",
        "`order[:n_test]` are the test rows and `order[n_test:]` the training rows. "
        "`x[rows]` picks those rows out of x.",
    ],
)


def _two_sets(n: int, seed: int) -> dict[str, Array]:
    x_train, y_train = ll.simulate_sine(n, seed=seed, evenly_spaced=True)
    x_test, y_test = ll.simulate_sine(n + 5, seed=seed + 1)
    return {"x_train": x_train, "y_train": y_train, "x_test": x_test, "y_test": y_test}


_BY_HAND = {
    "x_train": np.array([0.0, 2.0, 4.0]),
    "y_train": np.array([0.0, 3.0, 0.0]),
    "x_test": np.array([1.0, 3.0]),
    "y_test": np.array([4.0, 0.0]),
}
FITTED_TO_TEST = "The test set took part in a fit. Fit to the training set only."


def _errors(
    degrees: Sequence[int], x: Array, y: Array, x_test: Array, y_test: Array
) -> tuple[Array, Array]:
    errors = ll.errors_by_degree(x, y, x_test, y_test, degrees)
    return errors.train, errors.test


def _refitted(degrees: Sequence[int], *sets: Array) -> tuple[Array, Array]:
    """Each set scored by a model fitted to that same set."""
    return _errors(degrees, *sets)[0], _errors(degrees, *sets[2:], *sets[2:])[0]


def _pooled(
    degrees: Sequence[int], x: Array, y: Array, x_test: Array, y_test: Array
) -> tuple[Array, Array]:
    """Each set scored by a model fitted to both."""
    both = np.append(x, x_test), np.append(y, y_test)
    return _errors(degrees, *both, x, y)[1], _errors(degrees, *both, x_test, y_test)[1]


def _summed(degrees: Sequence[int], *sets: Array) -> tuple[Array, Array]:
    train, test = _errors(degrees, *sets)
    return len(sets[0]) * train, len(sets[2]) * test


def _gap_from(errors: Callable[..., tuple[Array, Array]]) -> Callable[..., float]:
    def gap(degree: int, *sets: Array) -> float:
        (train,), (test,) = errors([degree], *sets)
        return float(test - train)

    return gap


_gap = _gap_from(_errors)
SUM_FOR_MEAN = "You summed the losses. Take means, or sets of different sizes cannot be compared."

generalization_gap = Exercise(
    "generalization_gap",
    cases=[
        {"degree": 0, **_BY_HAND},
        {"degree": 1, **_two_sets(8, seed=2)},
        {"degree": 3, **_two_sets(10, seed=0)},  # a negative gap
        {"degree": 6, **_two_sets(9, seed=4)},
    ],
    expected=_gap,
    mistakes=[
        Mistake(
            lambda *case: -_gap(*case),
            "The sign is reversed. The gap is the test error minus the training error.",
        ),
        Mistake(
            lambda *case: abs(_gap(*case)),
            "Keep the sign: by luck, a test error can be below the training error.",
        ),
        Mistake(
            lambda degree, *sets: _errors([degree], *sets)[1][0],
            "That is the test error. Subtract the training error from it.",
        ),
        Mistake(_gap_from(_refitted), f"You fitted a second model. {FITTED_TO_TEST}"),
        Mistake(_gap_from(_pooled), f"You fitted to both sets together. {FITTED_TO_TEST}"),
        Mistake(_gap_from(_summed), SUM_FOR_MEAN),
    ],
    hints=[
        "There is one fit, and there are two scores.",
        "`model = ll.LeastSquares(ll.Polynomial(degree)).fit(x_train, y_train)`",
        "The test error is `ll.mse(y_test, model.predict(x_test))`. Subtract the training error.",
    ],
)

error_curves = Exercise(
    "error_curves",
    cases=[
        # No exact fit here: its error would be shown as rounding noise.
        {"degrees": [1, 0], **_BY_HAND, "y_train": np.array([0.0, 3.0, 3.0])},
        {"degrees": [0, 1, 2, 3, 4], **_two_sets(8, seed=2)},
        {"degrees": [5, 1, 3], **_two_sets(12, seed=6)},
    ],
    expected=_errors,
    mistakes=[
        Mistake(
            lambda *case: _errors(*case)[::-1],
            "The two lists are swapped. Return the training errors first.",
        ),
        Mistake(
            lambda *case: np.transpose(_errors(*case)),
            "That is one pair per degree. Return two lists: training errors, then test errors.",
        ),
        Mistake(
            lambda degrees, *sets: _errors(range(len(degrees)), *sets),
            "You used 0, 1, 2, ... as the degrees. Loop over the values in `degrees`.",
        ),
        Mistake(_refitted, f"You fitted a second model for each degree. {FITTED_TO_TEST}"),
        Mistake(_pooled, f"You fitted to both sets together. {FITTED_TO_TEST}"),
        Mistake(_summed, SUM_FOR_MEAN),
    ],
    hints=[
        "Start with two empty lists, and loop with `for degree in degrees`.",
        "In the loop, fit one model to the training set, and append one MSE to each list.",
        "After the loop, and not inside it: `return train_errors, test_errors`.",
    ],
)
