import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import lecture_lib as ll
from tests.core.exact import Objective, assert_is_fit, awkward_problem


@pytest.mark.parametrize("repeats", [1, 2, 200])
def test_lambda_is_per_example_and_spares_the_intercept(repeats):
    model = ll.Ridge(1 / 3).fit([-1, 0, 1] * repeats, [98, 100, 102] * repeats)
    assert_allclose([*model.coef_, model.intercept_], [4 / 3, 100], rtol=1e-13)


@pytest.mark.parametrize("seed", range(50))
def test_agrees_with_exact_arithmetic(seed):
    X, y, degree, lam, options = awkward_problem(seed)
    oracle = Objective(X, y, degree, **options)
    model = ll.Ridge(lam, ll.Polynomial(degree), **options).fit(X, y)
    assert_is_fit(model, oracle, oracle.ridge(lam), X)


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("degree", [5, 12])
@pytest.mark.parametrize(
    "x, y", [(np.arange(2015, 2021), [1, 3, 2, 5, 4, 6]), ll.five_houses()], ids=["years", "houses"]
)
def test_raw_powers(x, y, degree, standardize):
    oracle = Objective(x, y, degree, standardize=standardize)
    model = ll.Ridge(0.125, ll.Polynomial(degree), standardize=standardize).fit(x, y)
    assert_is_fit(model, oracle, oracle.ridge(0.125), x)


def test_path_over_fifty_decades_in_any_order():
    x, y = np.arange(12) / 16, np.random.default_rng(0).integers(0, 9, 12)
    lams = [1, 2**-100, 2**70, 0, 2**-20, 1, 2**-10, 2**-50]
    path, oracle = ll.ridge_path(x, y, lams, features=ll.Polynomial(9)), Objective(x, y, 9)
    assert path.lams.tolist() == lams
    for row, w in enumerate(map(oracle.ridge, lams)):
        assert_allclose([path.intercept[row], *path.coef[row]], oracle.parameters(w), rtol=1e-8)
        assert_allclose(path.predict(x)[row], oracle.predict(w, x), atol=1e-10)


@pytest.mark.parametrize("units", [[1e-100, 1, 1e100], [1e-200] * 3, [1e200] * 3])
def test_extreme_units(units):
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(8, 3)) * units, rng.normal(size=8)
    oracle = Objective(X, y)
    assert_allclose(ll.Ridge(1).fit(X, y).coef_, oracle.ridge(1).astype(float), rtol=1e-10)


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("lam", [1e-20, 1e-6, 1])
def test_repeated_and_constant_columns(lam, standardize):
    a, b, y = np.random.default_rng(0).normal(size=(3, 10))
    X = np.column_stack([1e6 * a, np.full(10, 0.1), 1e6 * a, b])
    oracle = Objective(X, y, standardize=standardize)
    model = ll.Ridge(lam, standardize=standardize).fit(X, y)
    assert_allclose(model.coef_, oracle.ridge(lam).astype(float), rtol=1e-8)


def test_predicts_where_a_feature_was_negligible_in_training():
    x, y = ll.simulate_sine(20)
    bumps, far = ll.GaussianBasis([0, 0.5, 1, 3], 0.2), [2, 3, 4]
    model = ll.Ridge(0.01, bumps).fit(x, y)
    oracle = Objective(bumps(x), y)
    assert_allclose(model.predict(far), oracle.predict(oracle.ridge(0.01), bumps(far)))


@pytest.mark.parametrize("model", [ll.Ridge, ll.Lasso])
@pytest.mark.parametrize("degree", [0, 3, 15])
def test_no_penalty_is_least_squares(model, degree):
    x, y = ll.simulate_sine(10)
    penalized = model(0, ll.Polynomial(degree), standardize=True).fit(x, y)
    assert_array_equal(penalized.coef_, ll.LeastSquares(ll.Polynomial(degree)).fit(x, y).coef_)


@pytest.mark.parametrize("model", [ll.Ridge, ll.Lasso])
def test_a_fit_that_rounding_decides_is_refused_and_the_remedy_works(model):
    x = 30 + np.arange(30) / 32
    y = np.random.default_rng(0).normal(size=30)
    with pytest.raises(ValueError, match=r"float64 cannot.*standardize=True"):
        model(1e-20, ll.Polynomial(25)).fit(x, y)
    fitted = model(1e-20, ll.Polynomial(25), standardize=True).fit(x, y)
    assert ll.mse(y, fitted.predict(x)) < ll.mse(y, ll.fit_line(x, y)(x))


def test_gradient_descent_reaches_the_closed_form():
    X, y = ll.simulate_correlated(50, 0.6)
    descent = ll.gradient_descent(X, y, 0.2, lam=0.3, tolerance=1e-10)
    assert_allclose(descent.coef, ll.Ridge(0.3).fit(X, y).coef_, rtol=1e-8)


def test_cross_terms_that_cancel_beside_an_outlier_are_noticed():
    X, y = np.column_stack([[1, 0, 0, 0, 1], [0.56, 0.78, 1e5, 1.18, -0.39]]), [3, 1, 4, 1, 5]
    with pytest.raises(ValueError, match=r"float64 cannot.*lower degree"):
        ll.Ridge(2**-20, ll.Polynomial(4), standardize=True).fit(X, y)
    oracle = Objective(X, y, 2, standardize=True)
    model = ll.Ridge(2**-20, ll.Polynomial(2), standardize=True).fit(X, y)
    assert_allclose(model.predict(X), oracle.predict(oracle.ridge(2**-20), X), atol=1e-6)


def test_a_refused_path_does_not_blame_one_lambda():
    x, y = ll.load_us_population().values()
    with pytest.raises(ValueError, match=r"for every λ down to 0\.01"):
        ll.ridge_path(x, y, [1, 0.01], features=ll.Polynomial(25))
