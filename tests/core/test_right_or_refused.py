"""On data that strains float64, a fit agrees with exact arithmetic or is refused."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import lecture_lib as ll
from lecture_lib.solvers.exact_rank import exact_rank
from tests.core.exact import Objective, assert_is_fit

STAMPS = 1.7e9 + np.array([14877, 7287, 20812, -13373, 1254])


def assert_right_or_refused(X, y, degree, lam, intercept=True):
    """Check ridge, or least squares if λ = 0, and return whether the fit was refused."""
    try:
        model = ll.Ridge(lam, ll.Polynomial(degree), intercept).fit(X, y)
    except ValueError as error:
        assert "float64 cannot find" in str(error)
        return True
    oracle = Objective(X, y, degree, intercept)
    # A vanishing penalty picks one of the least-squares fits, which agree only on the examples.
    w = oracle.ridge(lam or 2.0**-600)
    points = np.concatenate([X, (X[1:] + X[:-1]) / 2]) if lam else X
    assert_allclose(model.predict(points), oracle.predict(w, points), rtol=1e-4, atol=1e-4)
    return False


def test_outliers_in_few_rows():
    refusals = 0
    for seed in range(150):
        rng = np.random.default_rng(seed)
        n, d = rng.choice([5, 9]), rng.choice([1, 2])
        X, y = rng.integers(-64, 64, (n, d)) / 32, rng.integers(-64, 64, n) / 16
        X[0, 0] = 10.0 ** rng.integers(4, 9)
        degree, lam = (6 if d == 1 else 2), rng.choice([0, 2**-7])
        refusals += assert_right_or_refused(X, y, degree, lam, intercept=seed % 3 > 0)
    assert 0 < refusals < 75


def test_timestamps_at_degree_four_on_five_rows_and_the_remedy():
    X, y = np.column_stack([STAMPS, [1, 0, 0, 0, 0]]), [3, 1, 4, 1, 5]
    assert_right_or_refused(X, y, 4, lam=10)
    model = ll.Ridge(10, ll.Polynomial(4), standardize=True).fit(X, y)
    oracle, between = Objective(X, y, 4, standardize=True), (X[1:] + X[:-1]) / 2
    assert_allclose(model.predict(between), oracle.predict(oracle.ridge(10), between), rtol=1e-6)


def test_a_near_tie_beside_an_outlier():
    x = np.array([0.5, -1.25, 1e4, 0.75, 2])
    X = np.column_stack([x, x + np.array([3, -1, 2, 5, -4]) * 2.0**-16])
    assert_right_or_refused(X, [3, 1, 4, 1, 5], 2, lam=0)


def test_an_offset_does_not_turn_two_inputs_into_copies():
    X = np.column_stack([STAMPS, STAMPS + np.array([3, -1, 2, 5, -4]) * 2.0**-14])
    assert_right_or_refused(X, [3, 1, 4, 1, 5], 1, lam=0, intercept=False)


def test_ridge_does_not_share_a_weight_between_inputs_that_only_look_like_copies():
    X, y = np.column_stack([STAMPS, STAMPS + np.array([3, -1, 2, 5, -4]) / 2**11]), [3, 1, 4, 1, 5]
    exact = Objective(X, y, intercept=False, standardize=True).ridge(2**-7).astype(float)
    assert abs(exact[0] / exact[1] - 1) > 0.01
    with pytest.raises(ValueError, match="float64 cannot find the ridge fit"):
        ll.Ridge(2**-7, intercept=False, standardize=True).fit(X, y)


def test_weights_of_nearly_tied_timestamps_whose_predictions_are_sound():
    refusals = 0
    for seed in range(40):
        rng = np.random.default_rng(seed)
        x, y = 1.7e9 + rng.integers(-(2**14), 2**14, 7) / 4096, rng.integers(-64, 64, 7) / 16
        X = np.column_stack([x, x + rng.integers(-64, 64, 7) / 2048])
        model, oracle = ll.LeastSquares(intercept=False).fit(X, y), Objective(X, y, intercept=False)
        w = oracle.ridge()
        assert_allclose(model.predict(X), oracle.predict(w, X), rtol=0, atol=1e-3 * np.abs(y).max())
        try:
            assert_allclose(model.coef_, w.astype(float), rtol=3e-4)
        except ValueError as error:
            assert "predict still works" in str(error)
            refusals += 1
    assert 0 < refusals < 40


@pytest.mark.parametrize("dependent", [False, True])
def test_many_copies_of_every_row_change_nothing(dependent):
    rng = np.random.default_rng(0)
    x, other, y = rng.integers(-64, 64, (3, 13)) / 16
    X = np.column_stack([x, np.ones(13), 2 * x if dependent else x + other / 2**12])
    model = ll.Ridge(2**-20).fit(np.tile(X, (500, 1)), np.tile(y, 500))
    oracle = Objective(X, y)
    assert_is_fit(model, oracle, oracle.ridge(2**-20), X)


def test_exact_copies_beside_an_outlier_are_fitted():
    x = np.array([0.5, -1.25, 1e4, 0.75, 2, 1, -2, 3, 0.25])
    assert not assert_right_or_refused(np.column_stack([x, -2 * x]), np.arange(9), 2, lam=2**-7)


def test_an_input_computed_from_the_others_is_no_reason_to_refuse():
    X, y = ll.simulate_lots(40)
    X = np.column_stack([X, X[:, 0] * X[:, 1], X[:, 0] * 0.3048])
    fitted = ll.LeastSquares(ll.Polynomial(2)).fit(X, y).predict(X)
    assert ll.mse(y, fitted) <= ll.mse(y, ll.LeastSquares().fit(X, y).predict(X))


@pytest.mark.parametrize(
    "columns, degree, intercept, rank",
    [
        ([[1, 2, 3, 4], [0.5, 1, 1.5, 2]], 1, True, 1),
        ([[1, 2, 3, 4], [1, 2, 3, 4 + 2**-50]], 1, True, 2),
        ([[1, 2, 3, 4], [2, 3, 4, 5]], 1, True, 1),
        ([[1, 2, 3, 4], [2, 3, 4, 5]], 1, False, 2),
        ([[0, 1, 0, 1, 1], [0, 0, -1, -1, -1]], 3, True, 3),
        ([[1e-300, 1, 2, 1e300]], 5, True, 3),
    ],
)
def test_exact_rank(columns, degree, intercept, rank):
    X = np.array(columns, dtype=float).T
    assert exact_rank(X, degree, ll.Polynomial(degree).count(X.shape[1]) - 1, intercept) == rank
