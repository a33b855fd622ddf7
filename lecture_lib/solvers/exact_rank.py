"""The rank of the features, with no rounding at all.

A small singular value may be a true zero, or a real direction that float64 has lost. Every float
is a whole number times a power of two, so it has a remainder modulo a prime, and arithmetic on
remainders is exact. Their rank is the true one, unless the prime happens to divide a determinant.
"""

from __future__ import annotations

import numpy as np

from lecture_lib.inputs import Array
from lecture_lib.polynomial import terms

PRIME = 2_147_483_629  # the product of two remainders fits in an int64


def exact_rank(X: Array, degree: int, count: int, intercept: bool) -> int:
    """Return the rank of the first ``count`` polynomial features, centred if there is a b."""
    mantissas, exponents = np.frexp(np.unique(X, axis=0).T)
    exponents -= exponents.min()  # one factor on all inputs does not change the rank
    powers_of_two = np.array([pow(2, e, PRIME) for e in range(exponents.max() + 1)])
    inputs = np.ldexp(mantissas, 53).astype(np.int64) % PRIME * powers_of_two[exponents] % PRIME
    columns = np.ones((count, inputs.shape[1]), dtype=np.int64)
    for column, term in zip(columns, terms(len(inputs), degree)[1:], strict=False):
        for j, power in term:
            for _ in range(power):
                column[:] = column * inputs[j] % PRIME
    if intercept:
        columns = (columns - columns[:, :1]) % PRIME
    rank = 0
    while len(columns := columns[columns.any(axis=1)]):  # Gaussian elimination
        first, columns, i = columns[0], columns[1:], columns[0].argmax()
        columns = (columns * first[i] - columns[:, i, None] * first) % PRIME
        rank += 1
    return rank
