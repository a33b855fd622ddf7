"""Checks for lesson 8."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.inputs import Array

Rows = np.ndarray[Any, Any]

_rng = np.random.default_rng(8)
# From this many rows on, a real shuffle practically never leaves the folds in a regular pattern.
ENOUGH_TO_TELL = 40


def _judge_folds(answer: Any, n: int, folds: int, seed: int) -> str | None:
    try:
        parts = [np.asarray(fold) for fold in answer]
    except (TypeError, ValueError):
        parts = []
    if len(parts) != folds or any(part.ndim != 1 for part in parts):
        return f"Return a list of {folds} one-dimensional arrays, one for each fold."
    if any(part.size and part.dtype.kind not in "iu" for part in parts):
        return "Row numbers must be integers, or they cannot be used as indices."
    rows = np.concatenate(parts)
    if len(np.unique(rows)) < len(rows):
        return "A row appears more than once. Shuffle once, and cut that one order into pieces."
    if not np.isin(rows, np.arange(n)).all():
        return f"The rows are numbered from 0 to {n - 1}, but your folds hold other numbers."
    if len(rows) < n:
        return f"Your folds hold only {len(rows)} of the {n} rows. The leftovers need a fold too."
    if np.ptp([len(part) for part in parts]) > 1:
        return "The sizes differ by more than one. Spread the leftover rows over the folds."
    if n >= ENOUGH_TO_TELL and all(len(set(np.diff(np.sort(part)))) == 1 for part in parts):
        return "The rows were not shuffled, so sorted data would give unlike folds. Shuffle first."
    return None


make_folds = Exercise(
    "make_folds",
    cases=[
        {"n": n, "folds": folds, "seed": seed}
        for seed, (n, folds) in enumerate([(6, 3), (11, 4), (5, 5), (40, 2), (103, 5)])
    ],
    expected=ll.fold_indices,
    judge=_judge_folds,
    mistakes=[
        Mistake(
            lambda n, folds, seed: np.array_split(np.arange(n), folds),
            "You cut the rows in their original order. Shuffle them first.",
        ),
    ],
    hints=[
        "There are two steps: put the row numbers in a random order, then cut that into pieces.",
        "`np.random.default_rng(seed).permutation(n)` is the numbers 0 to n − 1, shuffled.",
        "`np.array_split(shuffled, folds)` cuts an array into pieces of nearly equal size.",
    ],
)


def _fold_errors(
    x: Array,
    y: Array,
    degree: int,
    folds: Sequence[Rows],
    *,
    fit_on: Callable[[Rows, Rows], Rows] = lambda rest, fold: rest,
    score_on: Callable[[Rows, Rows], Rows] = lambda rest, fold: fold,
) -> Array:
    """Each round's MSE. The last two arguments pick its rows, rightly by default."""
    errors = []
    for fold in folds:
        rest = np.delete(np.arange(len(y)), fold)
        fitted, scored = fit_on(rest, fold), score_on(rest, fold)
        model = ll.LeastSquares(features=ll.Polynomial(degree)).fit(x[fitted], y[fitted])
        errors.append(ll.mse(y[scored], model.predict(x[scored])))
    return np.array(errors)


def _sine_case(n: int, degree: int, folds: int) -> dict[str, Any]:
    x, y = ll.simulate_sine(n, seed=n)
    return {"x": x, "y": y, "degree": degree, "folds": ll.fold_indices(n, folds, seed=n)}


cross_validation_error = Exercise(
    "cross_validation_error",
    cases=[
        {
            "x": np.arange(6.0),
            "y": np.array([1.0, 3.0, 2.0, 6.0, 5.0, 7.0]),
            "degree": 0,
            "folds": [np.array([0, 3]), np.array([1, 4]), np.array([2, 5])],
        },
        _sine_case(12, degree=1, folds=2),
        _sine_case(23, degree=3, folds=4),
        _sine_case(30, degree=2, folds=5),
    ],
    expected=lambda *case: _fold_errors(*case).mean(),
    mistakes=[
        Mistake(
            lambda *case: _fold_errors(*case, fit_on=np.append).mean(),
            "You fitted to all the rows, so the model has seen the fold that scores it. "
            "Fit inside the loop, without the fold.",
        ),
        Mistake(
            lambda *case: _fold_errors(*case, score_on=lambda rest, fold: rest).mean(),
            "That is the training error. Score each fit on the fold that it did not see.",
        ),
        Mistake(
            lambda *case: _fold_errors(*case, score_on=np.append).mean(),
            "You scored each fit on all the rows. Use only the held-out fold.",
        ),
        Mistake(
            lambda *case: _fold_errors(
                *case, fit_on=lambda rest, fold: fold, score_on=lambda rest, fold: rest
            ).mean(),
            "The roles are swapped. Fit to the other rows, and score on the fold.",
        ),
        Mistake(
            lambda *case: _fold_errors(*case, fit_on=lambda rest, fold: ~fold).mean(),
            "`~` flips True and False, but a fold holds row numbers. "
            "The other rows are `np.delete(x, fold)`.",
        ),
        Mistake(
            lambda *case: _fold_errors(*case).sum(),
            "That is the sum of the folds' errors. Take their mean.",
        ),
        Mistake(_fold_errors, "Those are the errors of the separate folds. Return their mean."),
        Mistake(
            lambda *case: _fold_errors(*case)[0],
            "That is the first fold's error alone. Is your `return` inside the loop?",
        ),
        Mistake(
            lambda *case: _fold_errors(*case)[-1],
            "That is the last fold's error alone. Collect every fold's error in a list.",
        ),
        Mistake(
            lambda x, y, degree, folds: np.average(
                _fold_errors(x, y, degree, folds), weights=[len(fold) for fold in folds]
            ),
            "Close: you averaged over all the examples at once, which gives a larger fold more "
            "say. Our formula takes each fold's MSE, and then the plain mean of those.",
        ),
    ],
    hints=[
        "Loop over the folds. Each round makes a new fit, and adds one MSE to a list.",
        "`x[fold]` is the held-out inputs, and `np.delete(x, fold)` is all the others.",
        "Fit to the others, take `ll.mse(y[fold], model.predict(x[fold]))`, and return the mean.",
    ],
)


def _parts(predictions: Array, truth: Array) -> tuple[float, float]:
    return ll.mse(truth, predictions.mean(axis=0)), float(predictions.var(axis=0).mean())


bias_and_variance = Exercise(
    "bias_and_variance",
    cases=[
        {"predictions": np.array([[1.0, 4.0], [3.0, 8.0]]), "truth": np.array([1.0, 9.0])},
        *(
            {"predictions": _rng.normal(size=(samples, m)), "truth": _rng.normal(size=m)}
            for samples, m in [(5, 3), (4, 1), (30, 8)]
        ),
    ],
    expected=_parts,
    mistakes=[
        Mistake(lambda p, f: _parts(p, f)[::-1], "Right numbers, wrong order: bias² comes first."),
        Mistake(
            lambda p, f: (np.mean((p - f) ** 2), _parts(p, f)[1]),
            "Your first number is bias² + variance. Average the predictions before you square.",
        ),
        Mistake(
            lambda p, f: (np.mean(p - f) ** 2, _parts(p, f)[1]),
            "You averaged the bias over the inputs before squaring, so too high here cancels too "
            "low there. Square at each input first.",
        ),
        Mistake(
            lambda p, f: (np.mean((p.mean() - f) ** 2), p.var()),
            "You took one mean of the whole matrix. Each test input has its own: use axis=0.",
        ),
        Mistake(
            lambda p, f: (_parts(p, f)[0], p.var()),
            "That is the variance of the whole matrix. Each column varies around its own mean.",
        ),
        Mistake(
            lambda p, f: (_parts(p, f)[0], np.mean((p - f) ** 2)),
            "The variance is measured from the mean prediction, not from the truth.",
        ),
        Mistake(
            lambda p, f: (_parts(p, f)[0], p.var(axis=1).mean()),
            "Your variance runs along each row. Training sets differ down a column: use axis=0.",
        ),
        Mistake(
            lambda p, f: (_parts(p, f)[0], p.var(axis=0, ddof=1).mean()),
            "You divided by one less than the number of training sets. Use a plain mean.",
        ),
        Mistake(
            lambda p, f: tuple(len(f) * part for part in _parts(p, f)),
            "You summed over the test inputs. Take the mean.",
        ),
        Mistake(
            lambda p, f: ((p.mean(axis=0) - f) ** 2, p.var(axis=0)),
            "Those are right for each test input. Now average each over the inputs.",
        ),
    ],
    hints=[
        "Start with the mean prediction m at each test input: one number for each column.",
        "`m = predictions.mean(axis=0)` averages down the rows, and has the shape of `truth`.",
        "Bias² is the mean of `(m - truth) ** 2`, and variance that of `(predictions - m) ** 2`.",
    ],
)
