from fractions import Fraction

import numpy as np
import pytest

from lecture_lib.solvers.bowl import objective_bowl, steepest_curvature
from tests.core.exact import rational


@pytest.mark.parametrize(("n", "d"), [(1, 1), (20, 1), (20, 4), (3, 6)])
@pytest.mark.parametrize("lam", [0.0, 0.3])
@pytest.mark.parametrize("spread_of_units", [0, 100])
def test_the_bowl_is_the_objective(n, d, lam, spread_of_units):
    rng = np.random.default_rng(n + d)
    units = 10.0 ** np.linspace(0, spread_of_units, d)
    X, y = rng.normal(3, 1, (n, d)) * units, rng.normal(size=n)
    w, b = rng.normal(size=d) / units, 0.7
    M, t, lowest = objective_bowl(X, y, lam)

    errors = rational(X) @ rational(w) + Fraction(b) - rational(y)
    J = sum(errors**2) / n + Fraction(lam) * sum(rational(w) ** 2)
    gradient = [*(2 * rational(X).T @ errors / n + 2 * Fraction(lam) * rational(w))]
    gradient.append(2 * sum(errors) / n)

    offset = M @ np.append(w, b) - t
    assert len(M) <= d + 1
    np.testing.assert_allclose(lowest + offset @ offset, float(J), rtol=1e-12)
    np.testing.assert_allclose(2 * M.T @ offset, np.array(gradient, dtype=float), rtol=1e-11)


@pytest.mark.parametrize(("n", "d"), [(1, 1), (20, 4), (3, 6)])
@pytest.mark.parametrize("lam", [0.0, 0.3])
def test_the_steepest_curvature_is_that_of_the_bowl(n, d, lam):
    X = np.random.default_rng(n).normal(3, 1, (n, d))
    M = objective_bowl(X, np.zeros(n), lam).M
    np.testing.assert_allclose(steepest_curvature(X, lam), 2 * np.linalg.norm(M, 2) ** 2, 1e-13)
