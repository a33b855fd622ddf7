"""Checks for lesson 8."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.exercises.feedback import Feedback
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


class _SeededExercise(Exercise):
    """Also checks that the seed decides the folds, which no single answer can show."""

    def check(self, function: Callable[..., Any]) -> Feedback:
        feedback = super().check(function)
        if feedback.status != "correct":
            return feedback
        case = self.cases[-1]
        try:
            first, again, other = (
                {frozenset(fold) for fold in function(case["n"], case["folds"], seed)}
                for seed in (case["seed"], case["seed"], case["seed"] + 1)
            )
        except Exception as error:
            return self._raised(error, function, case)
        remedy = "Inside your function, shuffle with `np.random.default_rng(seed)`."
        if first != again:
            return self._wrong(f"Two calls with the same seed gave different folds. {remedy}")
        if first == other:
            return self._wrong(f"Two different seeds gave the same folds. {remedy}")
        return feedback


make_folds = _SeededExercise(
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


def _rounds(
    x: Array,
    y: Array,
    degree: int,
    folds: Sequence[Rows],
    fit_on: Callable[[Rows, Rows], Rows] = lambda rest, fold: rest,
) -> list[Array]:
    """Each round's predictions for its fold. `fit_on` picks the rows to fit, rightly by default."""
    predictions = []
    for fold in folds:
        fitted = fit_on(np.delete(np.arange(len(y)), fold), fold)
        model = ll.LeastSquares(features=ll.Polynomial(degree)).fit(x[fitted], y[fitted])
        predictions.append(model.predict(x[fold]))
    return predictions


def _by_row(x: Array, y: Array, degree: int, folds: Sequence[Rows], **choice: Any) -> Array:
    y_hat = np.zeros(len(y))
    for fold, predictions in zip(folds, _rounds(x, y, degree, folds, **choice), strict=True):
        y_hat[fold] = predictions
    return y_hat


def _sine_case(n: int, degree: int, folds: int) -> dict[str, Any]:
    x, y = ll.simulate_sine(n, seed=n)
    return {"x": x, "y": y, "degree": degree, "folds": ll.fold_indices(n, folds, seed=n)}


held_out_predictions = Exercise(
    "held_out_predictions",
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
    expected=_by_row,
    mistakes=[
        Mistake(
            lambda *case: np.concatenate(_rounds(*case)),
            "Right numbers, but in the order of the folds. Put each at its own row number.",
        ),
        Mistake(
            lambda *case: _by_row(*case, fit_on=np.append),
            "You fitted to all the rows, so the model has seen the examples that it predicts. "
            "Fit inside the loop, without the fold.",
        ),
        Mistake(
            lambda *case: _by_row(*case, fit_on=lambda rest, fold: fold),
            "You fitted to the fold itself. Fit to the other rows, and predict the fold.",
        ),
        Mistake(
            lambda *case: _by_row(*case, fit_on=lambda rest, fold: ~fold),
            "`~` flips True and False, but a fold holds row numbers. "
            "The other rows are `np.delete(x, fold)`.",
        ),
        Mistake(
            lambda x, y, degree, folds: _by_row(x, y, degree, folds[:1]),
            "Only the first fold is filled in. Is your `return` inside the loop?",
        ),
        Mistake(
            lambda x, y, degree, folds: _by_row(x, y, degree, folds[-1:]),
            "Only the last fold is filled in. Make the array before the loop, and fill it inside.",
        ),
        Mistake(
            lambda x, y, degree, folds: [
                ll.mse(y[fold], _by_row(x, y, degree, folds)[fold]) for fold in folds
            ],
            "Those are the errors of the folds. Return the predictions, one for each example.",
        ),
    ],
    hints=[
        "Start with `y_hat = np.zeros(len(y))`. Each round fills in one fold's entries.",
        "In each round, fit a new model to `np.delete(x, fold)` and `np.delete(y, fold)`.",
        "`y_hat[fold] = model.predict(x[fold])` puts each prediction at its own row number.",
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
            lambda p, f: (np.mean((p.mean(axis=1) - f) ** 2), p.var(axis=1).mean()),
            "You averaged along each row. Training sets differ down a column: use axis=0.",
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
