"""Checks for lesson 5."""

import math
from collections.abc import Callable, Iterable
from itertools import combinations, combinations_with_replacement, pairwise, permutations

import numpy as np

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake
from lecture_lib.inputs import Array

_rng = np.random.default_rng(5)
NO_CONSTANT = "The constant is missing. The first column should be all ones."


def _powers(x: Array, k: int) -> Array:
    return ll.Polynomial(k)(x)


def _powers_unconverted(x: Array, k: int) -> Array:
    return x[:, None] ** np.arange(k + 1)


def _slips_of_layout(powers: Callable[[Array, int], Array]) -> list[Mistake]:
    return [
        Mistake(lambda x, k: powers(x, k)[:, 1:], NO_CONSTANT),
        Mistake(
            lambda x, k: powers(x, k)[:, :-1],
            "The highest power is missing. `range(k)` stops at k − 1: use `range(k + 1)`.",
        ),
        Mistake(
            lambda x, k: powers(x, k).T,
            "You have one row for each power. Each example should be a row, each power a column.",
        ),
        Mistake(
            lambda x, k: powers(x, k)[:, ::-1],
            "The powers run downward. Start with the power 0 and end with the power k.",
        ),
    ]


power_features = Exercise(
    "power_features",
    cases=[
        {"x": np.array([2.0, 3.0]), "k": 3},
        {"x": np.array([-1.0, 0.0, 0.5]), "k": 2},
        {"x": _rng.normal(size=6), "k": 7},
        {"x": np.array([4.0, 5.0]), "k": 1},
        {"x": np.array([1500, 3500]), "k": 6},
    ],
    expected=_powers,
    mistakes=[
        *_slips_of_layout(_powers),
        # Whoever makes one of those slips has seldom thought of the integers yet.
        *_slips_of_layout(_powers_unconverted),
        Mistake(
            _powers_unconverted,
            "The powers of these integers are too large for numpy's integers, and wrapped round. "
            "Convert with `x.astype(float)` before you take powers.",
        ),
    ],
    hints=[
        "Column j is `x ** j`, and that holds for the column of ones too.",
        "Make a list of the k + 1 columns. `np.column_stack` sets them side by side.",
        "Begin with `x = x.astype(float)`, so that large powers cannot wrap round.",
    ],
)


def _with_products(X: Array, pairs: Iterable[tuple[int, int]], *, squares: bool = True) -> Array:
    start = [np.ones(len(X)), X, X**2] if squares else [np.ones(len(X)), X]
    return np.column_stack([*start, *(X[:, i] * X[:, j] for i, j in pairs)])


quadratic_features = Exercise(
    "quadratic_features",
    cases=[
        {"X": np.array([[2.0, 3.0, 5.0], [1.0, 0.0, -1.0]])},
        {"X": np.array([[2.0, 3.0, 5.0, 7.0]])},
        *({"X": _rng.normal(size=shape)} for shape in [(3, 2), (4, 1), (5, 5)]),
    ],
    expected=ll.Polynomial(2),
    mistakes=[
        Mistake(lambda X: ll.Polynomial(2)(X)[:, 1:], NO_CONSTANT),
        Mistake(
            lambda X: _with_products(X, []),
            "The cross terms are missing. Add one column for each pair of different inputs.",
        ),
        Mistake(
            lambda X: _with_products(X, permutations(range(X.shape[1]), 2)),
            "Each cross term appears twice, as x₁x₂ and as x₂x₁. Keep only the pairs with i < j.",
        ),
        Mistake(
            lambda X: _with_products(X, combinations_with_replacement(range(X.shape[1]), 2)),
            "The squares appear again among the cross terms. Start j at i + 1, not at i.",
        ),
        Mistake(
            lambda X: _with_products(
                X, combinations_with_replacement(range(X.shape[1]), 2), squares=False
            ),
            "The right columns, in another order. Put all the squares before the cross terms.",
        ),
        Mistake(
            lambda X: _with_products(X, [(i, j) for j in range(X.shape[1]) for i in range(j)]),
            "The right cross terms, in another order. All those with x₁ come first, so x₁x₄ is "
            "before x₂x₃. Let the inner loop run from i + 1 upward.",
        ),
        Mistake(
            lambda X: _with_products(X, combinations(range(X.shape[1]), 2), squares=False),
            "The squares are missing. They go between the inputs and the cross terms.",
        ),
        Mistake(
            lambda X: _with_products(X, pairwise(range(X.shape[1]))),
            "You multiply only neighbouring inputs. Every pair needs a column, x₁x₃ included.",
        ),
    ],
    hints=[
        "There are four blocks: ones, `X`, `X**2` and the cross terms.",
        "A cross term is `X[:, i] * X[:, j]`. Let i run over `range(d)`, and j over "
        "`range(i + 1, d)`.",
        "`np.column_stack` takes a list that mixes single columns and whole matrices.",
    ],
)


def _count(d: int, k: int) -> tuple[int, int]:
    """Count by listing the features, so that the check does not rest on the formula."""
    names = ll.Polynomial(k).names(["x"] * d)
    return len(names), sum("·" in name for name in names)


count_features = Exercise(
    "count_features",
    cases=[{"d": d, "k": k} for d, k in [(2, 3), (3, 2), (1, 5), (4, 1), (5, 0), (6, 4)]],
    expected=_count,
    mistakes=[
        Mistake(
            lambda d, k: (_count(d, k)[0] - 1, _count(d, k)[1]),
            "Your p is one too small. It counts the constant too.",
        ),
        Mistake(
            lambda d, k: (_count(d, k)[0], _count(d, k)[1] + 1),
            "You count the constant as a cross term. It holds no input at all.",
        ),
        Mistake(
            lambda d, k: (_count(d, k)[0], math.comb(d, 2)),
            "That counts the pairs of inputs, which is right only at degree 2. At degree 3, "
            "x₁²x₂ and x₁x₂² are cross terms too.",
        ),
        Mistake(
            lambda d, k: (_count(d, k)[0], _count(d, k)[0] - 1 - d),
            "You count powers such as x₁² as cross terms. Each input has k pure powers.",
        ),
        Mistake(
            lambda d, k: (_count(d, k)[0], _count(d, k)[0] - 1 - 2 * d),
            "You take away the inputs and their squares, which is right only at degree 2. "
            "Each input has k pure powers.",
        ),
        Mistake(
            lambda d, k: _count(d, k)[::-1],
            "The two numbers are swapped. Return p first.",
        ),
    ],
    hints=[
        "It is easier to count the features that are not cross terms, and subtract.",
        "Those are the constant and the pure powers. How many pure powers has each input?",
        "Each of the d inputs has k pure powers, so take 1 + d × k away from p.",
    ],
)
