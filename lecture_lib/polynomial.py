"""The polynomial feature map φ_k: every product of at most k inputs."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import combinations_with_replacement, groupby
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from lecture_lib.inputs import Array, as_count, as_matrix, require_no_overflow, require_size

if TYPE_CHECKING:
    from collections.abc import Iterable

    from numpy.typing import ArrayLike

# Pairs of (input, power): x₁²·x₃ is ((0, 2), (2, 1)), and the constant is ().
Term: TypeAlias = tuple[tuple[int, int], ...]

MAX_DEGREE = 1_000
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Polynomial:
    """The feature map φ_k. Call it on X, or pass it to a model as ``features``.

    The constant comes first, then the terms by degree, pure powers before cross terms. For two
    inputs and k = 2 that is 1, x₁, x₂, x₁², x₂², x₁x₂.

    Args:
        degree: k, from 0 to 1,000.
    """

    def __init__(self, degree: int) -> None:
        self.degree = as_count(degree, "The degree")
        if self.degree > MAX_DEGREE:
            raise ValueError(f"The degree can be at most {MAX_DEGREE:,}, but it is {degree:,}.")

    def __repr__(self) -> str:
        return f"Polynomial({self.degree})"

    def __call__(self, X: ArrayLike) -> Array:
        """Map X, shape (n, d) or (n,), to its features, shape (n, p)."""
        X = as_matrix(X)
        n, d = X.shape
        require_size(n, self.count(d))
        powers = np.ones((d, self.degree + 1, n))
        with np.errstate(over="ignore", invalid="ignore"):
            for power in range(self.degree):
                np.multiply(powers[:, power], X.T, out=powers[:, power + 1])
            features = products(powers)
        require_no_overflow(features, f"X to the power {self.degree}")
        return features.T

    def count(self, d: int) -> int:
        """Return p = C(d + k, k), the number of features of d inputs, the constant included."""
        return math.comb(
            as_count(d, "The number of inputs d", minimum=1) + self.degree, self.degree
        )

    def names(self, inputs: Iterable[str]) -> list[str]:
        """Return a name for each feature, such as "x1²·x2", from the names of the d inputs."""
        names = [inputs] if isinstance(inputs, str) else [str(name) for name in inputs]
        require_size(1, self.count(len(names)))

        def factor(j: int, power: int) -> str:
            return names[j] + (str(power).translate(SUPERSCRIPTS) if power > 1 else "")

        return [
            "·".join(factor(j, power) for j, power in term) if term else "1"
            for term in terms(len(names), self.degree)
        ]


@lru_cache(maxsize=32)
def terms(d: int, degree: int) -> tuple[Term, ...]:
    """Return the terms of a polynomial in d inputs, in the order of its features."""
    found: list[Term] = []
    for total in range(degree + 1):
        of_this_degree = (
            tuple((j, len(list(repeats))) for j, repeats in groupby(factors))
            for factors in combinations_with_replacement(range(d), total)
        )
        found += sorted(of_this_degree, key=lambda term: len(term) > 1)
    return tuple(found)


def products(factors: Array) -> Array:
    """Multiply out every term, where ``factors[j, m]`` stands for input j to the power m.

    Args:
        factors: Shape (d, k + 1, n), with ones in ``factors[:, 0]``.

    Returns:
        One row per term, shape (p, n).
    """
    d, powers, n = factors.shape
    if d == 1:
        return factors.reshape(powers, n)
    row_of = {term: row for row, term in enumerate(terms(d, powers - 1))}
    rows = np.empty((len(row_of), n))
    rows[0] = 1
    for term, row in row_of.items():
        if term:  # all but its last factor make a term of lower degree, which is already there
            np.multiply(rows[row_of[term[:-1]]], factors[term[-1]], out=rows[row])
    return rows
