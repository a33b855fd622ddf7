"""Checks for lesson 7."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.exercises.compare import as_numbers
from lecture_lib.inputs import Array

Rows = np.ndarray[Any, Any]

ORDER = "x_train, x_test, y_train, y_test"


def _judge_split(answer: Any, x: Array, y: Array, n_test: int) -> str | None:
    if not isinstance(answer, tuple | list) or len(answer) != 4:
        return f"Return four arrays, in the order `{ORDER}`."
    parts = [part for part in map(as_numbers, answer) if part is not None and part.ndim == 1]
    if len(parts) != 4:
        return "Each of the four results should be a one-dimensional array of numbers."
    lengths, wanted = [len(part) for part in parts], [len(x) - n_test, n_test] * 2
    if lengths == [len(x) - n_test - 2, n_test] * 2:
        return "Your training set is two short. The smallest and the largest input belong in it."
    if lengths != wanted:
        return f"`{ORDER}` should have the lengths {wanted}, but yours have {lengths}."
    inputs, targets = np.concatenate(parts[:2]), np.concatenate(parts[2:])
    if not np.isin(inputs, x).all():
        return f"The first two results should hold values of x. The order is `{ORDER}`."
    if not np.array_equal(np.sort(inputs), np.sort(x)):
        return "Some examples appear twice, and others not at all. Use each exactly once."
    if not np.array_equal(targets[np.argsort(inputs)], y[np.argsort(x)]):
        return "Inputs have lost their own targets. Use one shuffled order for both x and y."
    if x.min() in parts[1] or x.max() in parts[1]:
        return (
            "The smallest or the largest input is in your test set. "
            "Set those two rows aside before you shuffle, wherever they are in `x`."
        )
    # A shuffle of a few rows may well be regular by luck. One of a hundred is not.
    inner = x[(x.min() < x) & (x < x.max())]
    for inputs in (inner, np.sort(inner)):
        if len(x) >= 100 and np.ptp(np.diff(np.flatnonzero(np.isin(inputs, parts[1])))) <= 2:
            return "Your test rows follow a regular pattern. Shuffle first, then choose them."
    return None


def _split(x: Array, y: Array, n_test: int) -> tuple[Array, Array, Array, Array]:
    test = np.random.default_rng(0).permutation(np.argsort(x)[1:-1])[:n_test]
    return np.delete(x, test), x[test], np.delete(y, test), y[test]


def _unsorted_case(n: int, n_test: int) -> dict[str, Any]:
    x = np.random.default_rng(n).permutation(np.arange(1.0, n + 1))
    return {"x": x, "y": 10 * x, "n_test": n_test}


split_examples = Exercise(
    "split_examples",
    cases=[_unsorted_case(*sizes) for sizes in ((6, 2), (12, 3), (9, 7), (20, 18), (100, 30))],
    expected=_split,
    judge=_judge_split,
    hints=[
        "Work with row numbers. Which rows may go to the test set? Shuffle only those.",
        "`np.argsort(x)[1:-1]` is every row but those of the smallest and the largest input. "
        "`np.random.default_rng(0).permutation(rows)` returns `rows` in a random order.",
        "The first `n_test` of the shuffled rows are `test`. Then `x[test]` is the test inputs, "
        "and `np.delete(x, test)` the training inputs. Use the same rows for y.",
    ],
)


def _two_sets(n: int, seed: int) -> dict[str, Array]:
    x_train, y_train = ll.simulate_sine(n, seed=seed, evenly_spaced=True)
    x_test, y_test = ll.simulate_sine(n + 5, seed=seed + 1)
    return {"x_train": x_train, "y_train": y_train, "x_test": x_test, "y_test": y_test}


_BY_HAND = {
    "x_train": np.array([0.0, 2.0, 4.0]),
    "y_train": np.array([0.0, 3.0, 3.0]),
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
    def gap(degree: int, x: Array, y: Array, test_rows: Rows) -> float:
        training_set = np.delete(x, test_rows), np.delete(y, test_rows)
        (train,), (test,) = errors([degree], *training_set, x[test_rows], y[test_rows])
        return float(test - train)

    return gap


def _gap_case(degree: int, n: int, seed: int, test_rows: list[int]) -> dict[str, Any]:
    x, y = ll.simulate_sine(n, seed=seed, evenly_spaced=True)
    return {"degree": degree, "x": x, "y": y, "test_rows": np.array(test_rows)}


def _trained_on_all_rows(degree: int, x: Array, y: Array, test_rows: Rows) -> float:
    (train,), (test,) = _errors([degree], x, y, x[test_rows], y[test_rows])
    return float(test - train)


def _scored_on_all_rows(
    degrees: Sequence[int], x: Array, y: Array, x_test: Array, y_test: Array
) -> tuple[Array, Array]:
    both = np.append(x, x_test), np.append(y, y_test)
    return _errors(degrees, x, y, *both)[1], _errors(degrees, x, y, x_test, y_test)[1]


_gap = _gap_from(_errors)
SUM_FOR_MEAN = "You summed the losses. Take means, or sets of different sizes cannot be compared."

generalization_gap = Exercise(
    "generalization_gap",
    cases=[
        {
            "degree": 0,
            "x": np.arange(5.0),
            "y": np.array([0.0, 4.0, 3.0, 0.0, 0.0]),
            "test_rows": np.array([1, 3]),
        },
        _gap_case(1, n=10, seed=2, test_rows=[5, 4]),  # a negative gap
        _gap_case(3, n=12, seed=3, test_rows=[7, 2, 9]),
        _gap_case(5, n=16, seed=4, test_rows=[3, 14, 8, 1, 10, 6, 11]),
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
            _gap_from(lambda *sets: (np.zeros(1), _errors(*sets)[1])),
            "That is the test error. Subtract the training error from it.",
        ),
        Mistake(
            _trained_on_all_rows,
            "You used all the rows as the training set. Take the test rows out of it first.",
        ),
        Mistake(
            _gap_from(_scored_on_all_rows),
            "Your training error is over all the rows. Leave the test rows out of it.",
        ),
        Mistake(_gap_from(_refitted), f"You fitted a second model. {FITTED_TO_TEST}"),
        Mistake(_gap_from(_pooled), f"You fitted to both sets together. {FITTED_TO_TEST}"),
        Mistake(_gap_from(_summed), SUM_FOR_MEAN),
    ],
    hints=[
        "Make the two sets first. Then there is one fit, and there are two scores.",
        "`x[test_rows]` is the test inputs, and `np.delete(x, test_rows)` the training inputs.",
        "`model = ll.LeastSquares(ll.Polynomial(degree)).fit(x_train, y_train)`. The test error "
        "is `ll.mse(y_test, model.predict(x_test))`. Subtract the training error.",
    ],
)

error_curves = Exercise(
    "error_curves",
    cases=[
        # No exact fit here: its error would be shown as rounding noise.
        {"degrees": [1, 0], **_BY_HAND},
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
