"""The oracle: least squares, ridge and lasso in exact rational arithmetic.

Every float is taken at its exact value. Nothing here uses the library.
"""

from fractions import Fraction
from itertools import combinations_with_replacement
from math import isqrt, prod

import numpy as np


def rational(values):
    """Return an object array of Fractions."""
    return np.vectorize(Fraction, otypes=[object])(np.asarray(values).astype(object))


def features(X, degree=1):
    """Return the non-constant polynomial features: by degree, pure powers before cross terms."""
    X = rational(X).reshape(len(X), -1)
    terms = [
        term
        for k in range(1, degree + 1)
        for term in sorted(
            combinations_with_replacement(range(X.shape[1]), k), key=lambda t: len(set(t)) > 1
        )
    ]
    return np.array([[prod(row[j] for j in term) for term in terms] for row in X], dtype=object)


def solve(A, b):
    """Solve A w = b for a positive definite A, by Gauss-Jordan elimination."""
    table = np.column_stack([A, b])
    for i in range(len(b)):
        row = table[i] / table[i, i]
        table = table - np.outer(table[:, i], row)
        table[i] = row
    return table[:, -1]


def square_root(value):
    """Return the square root of a Fraction, to 120 digits."""
    return Fraction(isqrt(value.numerator * value.denominator * 4**400), value.denominator * 2**400)


class Objective:
    """J = (1/n) Σ (y − Φw − b)² + λ Ω(w), for polynomial features of X."""

    def __init__(self, X, y, degree=1, intercept=True, standardize=False):
        self.degree = degree
        Phi, y = features(X, degree), rational(y)
        n = len(y)
        variances = ((Phi - Phi.sum(axis=0) / n) ** 2).sum(axis=0) / n
        self.variances = np.array([v if standardize and v else Fraction(1) for v in variances])
        self.means, self.y_mean = Phi.sum(axis=0) / n * intercept, y.sum() / n * intercept
        Phi = Phi - self.means
        self.gram, self.moment = Phi.T @ Phi / n, Phi.T @ (y - self.y_mean) / n

    def ridge(self, lam=0):
        """Return the minimizing weights. With λ = 0 they must be unique."""
        return solve(self.gram + np.diag(Fraction(lam) * self.variances), self.moment)

    def lasso(self, lam, signs):
        """Return the minimizing weights, after checking that they have the given signs."""
        signs = np.asarray(signs).astype(int)
        active = signs != 0
        limits = self._limits(lam)
        w = rational(np.zeros(len(signs)))
        w[active] = solve(
            self.gram[np.ix_(active, active)], (self.moment - limits * signs.astype(object))[active]
        )
        assert all(np.sign(w) == signs), "a weight has the wrong sign"
        assert self.lasso_violation(lam, w) < 1e-9, "a weight should not be zero"
        return w

    def lasso_violation(self, lam, w):
        """Return how far w is from the lasso's optimality conditions, as a share of λ."""
        w = rational(w)
        pull = (self.moment - self.gram @ w) / self._limits(lam)
        return float(max(np.where(w != 0, abs(pull - np.sign(w)), abs(pull) - 1)))

    def parameters(self, w):
        """Return (b, w) rounded to floats."""
        return np.array([self.y_mean - self.means @ w, *w], dtype=float)

    def predict(self, w, X):
        """Return the predictions rounded to floats."""
        return ((features(X, self.degree) - self.means) @ w + self.y_mean).astype(float)

    def _limits(self, lam):
        return np.array([Fraction(lam) / 2 * square_root(v) for v in self.variances])


def awkward_problem(seed):
    """Return X, y, a degree, λ and a model's options, over many offsets, scales and shapes."""
    rng = np.random.default_rng(seed)
    d = rng.choice([1, 1, 2])
    degree, n = int(rng.integers(1, 10 if d == 1 else 4)), rng.choice([6, 12, 30])
    # Few binary digits keep the fractions short.
    X = rng.integers(-64, 64, (n, d)) / 16 + rng.choice([0, 4, 2000], d)
    X *= 2.0 ** rng.choice([-20, 0, 0, 10])
    y = rng.integers(-64, 64, n) / 16
    options = {"intercept": seed % 5 > 0, "standardize": seed % 2 > 0}
    return X, y, degree, 2.0 ** rng.choice([-30, -12, -6, -2]), options


def assert_is_fit(model, oracle, w, X):
    """Check a model's weights, and its predictions at and between the inputs X, against w."""
    X = np.concatenate([X, (X[1:] + X[:-1]) / 2])
    for found, expected in [
        (model.predict(X), oracle.predict(w, X)),
        (model.coef_, w.astype(float)),
        (np.r_[model.intercept_, model.coef_], oracle.parameters(w)),
    ]:
        np.testing.assert_allclose(found, expected, rtol=0, atol=1e-7 * np.abs(expected).max())
