import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import lecture_lib as ll
from tests.core.exact import Objective, assert_is_fit, awkward_problem


def worst_violation(X, y, path):
    """Return the largest breach of the optimality conditions along a path, as a share of λ."""
    residuals = y - path.coef @ X.T - path.intercept[:, None]
    pull = 2 / len(y) * residuals @ (X - X.mean(axis=0)) / path.lams[:, None]
    return np.where(path.coef != 0, np.abs(pull - np.sign(path.coef)), np.abs(pull) - 1).max()


@pytest.mark.parametrize("lam, slope", [(1, 1.25), (8 / 3, 0), (5, 0)])
def test_one_feature_is_soft_thresholded(lam, slope):
    model = ll.Lasso(lam).fit([-1, 0, 1], [98, 100, 102])
    assert_allclose([*model.coef_, model.intercept_], [slope, 100], rtol=1e-14)


@pytest.mark.parametrize("seed", range(50))
def test_agrees_with_exact_arithmetic(seed):
    X, y, degree, lam, options = awkward_problem(seed)
    oracle = Objective(X, y, degree, **options)
    model = ll.Lasso(lam, ll.Polynomial(degree), **options).fit(X, y)
    assert_is_fit(model, oracle, oracle.lasso(lam, np.sign(model.coef_)), X)


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("degree", [5, 12])
def test_raw_years(degree, standardize):
    x, y = np.arange(2015, 2021), [1, 3, 2, 5, 4, 6]
    oracle = Objective(x, y, degree, standardize=standardize)
    model = ll.Lasso(0.125, ll.Polynomial(degree), standardize=standardize).fit(x, y)
    assert_is_fit(model, oracle, oracle.lasso(0.125, np.sign(model.coef_)), x)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("n", [10, 30, 500])
def test_optimal_on_standardized_degree_15(n, seed):
    x, y = ll.simulate_sine(n, seed=seed)
    options = {"features": ll.Polynomial(15), "standardize": True}
    lams = ll.lasso_lambda_max(x, y, **options) * np.geomspace(1, 1e-4, 100)
    scaler = ll.StandardScaler()
    Z = scaler.fit_transform(ll.Polynomial(15)(x)[:, 1:])
    by_hand, built_in = ll.lasso_path(Z, y, lams), ll.lasso_path(x, y, lams, **options)
    assert worst_violation(Z, y, by_hand) < 1e-7
    assert_array_equal(built_in.coef == 0, by_hand.coef == 0)
    assert_allclose(built_in.coef * scaler.scale_, by_hand.coef, atol=1e-6)


@pytest.mark.parametrize("seed", range(100))
def test_optimal_among_ties_and_dependent_columns(seed):
    rng = np.random.default_rng(seed)
    n = rng.integers(3, 12)
    X = rng.integers(0, 2, (n, rng.integers(2, 14))).astype(float)
    X = np.column_stack([X, -X[:, 0], X[:, 0] + X[:, 1], (X[:, 0] + X[:, 1]) / 2])
    y = rng.integers(0, 3, n)
    path = ll.lasso_path(X, y, np.geomspace(2, 1e-5, 20))
    assert worst_violation(X, y, path) < 1e-7
    assert not ((path.coef != 0) & (np.abs(path.coef) < 1e-12)).any()


def test_optimal_on_a_large_problem():
    rng = np.random.default_rng(0)
    X = ll.Polynomial(3)(rng.normal(size=(1000, 5)) + 1)[:, 1:]
    y = np.sin(X[:, :5]).sum(axis=1) + rng.normal(size=1000)
    lams = ll.lasso_lambda_max(X, y) * np.geomspace(1, 1e-5, 50)
    assert worst_violation(X, y, ll.lasso_path(X, y, lams)) < 1e-7


def test_the_first_copy_of_a_column_gets_its_weight():
    X, y = ll.simulate_correlated(30, 0.5)
    doubled = ll.Lasso(0.1).fit(np.hstack([X, X]), y)
    assert_allclose(doubled.coef_, [*ll.Lasso(0.1).fit(X, y).coef_, 0, 0])


@pytest.mark.parametrize("standardize", [False, True])
def test_lambda_max_is_where_the_last_weight_vanishes(standardize):
    X, y = ll.simulate_lots(40)
    largest = ll.lasso_lambda_max(X, y, standardize=standardize)
    Z = (X - X.mean(axis=0)) / (X.std(axis=0) if standardize else 1)
    assert largest == pytest.approx(np.abs(2 / 40 * y @ Z).max(), rel=1e-12)
    path = ll.lasso_path(X, y, [largest, largest * (1 - 1e-8)], standardize=standardize)
    assert np.count_nonzero(path.coef, axis=1).tolist() == [0, 1]


def test_path_equals_separate_fits_in_any_order():
    X, y = ll.simulate_correlated(30, 0.9)
    lams = [0.5, 100, 0, 0.01, 0.5]
    path = ll.lasso_path(X, y, lams)
    models = [ll.Lasso(lam).fit(X, y) for lam in lams]
    assert_allclose(path.coef, [model.coef_ for model in models])
    assert_allclose(path.intercept, [model.intercept_ for model in models])
    assert_allclose(path.predict(X), [model.predict(X) for model in models])


@pytest.mark.parametrize("x_unit, y_unit", [(1e200, 1), (1e-200, 1), (1e100, 1e-150)])
def test_extreme_units(x_unit, y_unit):
    X, y = ll.simulate_correlated(30, 0.5)
    model = ll.Lasso(0.1 * x_unit * y_unit).fit(X * x_unit, y * y_unit)
    assert_allclose(model.coef_ * x_unit / y_unit, ll.Lasso(0.1).fit(X, y).coef_)


def test_order_of_entry_on_the_diabetes_data():
    *names, target = data = ll.load_diabetes()
    X = np.column_stack([data[name] for name in names])
    path = ll.lasso_path(X, data[target], np.geomspace(100, 10, 200), standardize=True)
    first = np.argsort(-np.count_nonzero(path.coef, axis=0))[:4]
    assert [names[j] for j in first] == ["bmi", "s5", "bp", "s3"]
