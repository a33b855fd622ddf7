import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import lecture_lib as ll
from tests.core.exact import Objective

YEARS, YEARLY = np.arange(2015, 2021), [1, 3, 2, 5, 4, 6]


def polynomial(degree, x, y, **options):
    return ll.LeastSquares(ll.Polynomial(degree), **options).fit(x, y)


def parameters(model):
    return np.r_[model.intercept_, model.coef_]


def test_five_houses():
    x, y = ll.five_houses()
    errors = [ll.mse(y, polynomial(k, x, y).predict(x)) for k in (1, 2, 3, 4)]
    assert_allclose(errors, [434.480234, 82.446098, 61.658225, 0], rtol=1e-8, atol=1e-20)


@pytest.mark.parametrize("degree", [5, 6, 20])
def test_raw_years_are_interpolated(degree):
    assert_allclose(polynomial(degree, YEARS, YEARLY).predict(YEARS), YEARLY, rtol=1e-14)


@pytest.mark.parametrize("seed", range(40))
def test_agrees_with_exact_arithmetic(seed):
    rng = np.random.default_rng(seed)
    d = rng.choice([1, 1, 2, 3])
    degree, intercept = rng.integers(1, {1: 9, 2: 4, 3: 3}[d]), seed % 4 > 0
    X = rng.uniform(-1, 1, (25, d)) + rng.choice([0, 1, 2000, -1e6], d) * (intercept or d == 1)
    X *= rng.choice([1e-9, 1, 1e7], d)
    y = rng.normal(size=25)
    model = polynomial(degree, X[:20], y[:20], intercept=intercept)
    oracle = Objective(X[:20], y[:20], degree, intercept)
    w = oracle.ridge(0)
    assert_allclose(model.predict(X), oracle.predict(w, X), rtol=1e-10, atol=1e-10)
    assert_allclose(parameters(model), oracle.parameters(w), rtol=1e-9)


@pytest.mark.parametrize(
    "x",
    [np.arange(30) / 32, 1900 + np.arange(30), np.r_[np.arange(29), 1e6], 2.0 ** np.arange(30)],
    ids=["even", "years", "outlier", "skewed"],
)
def test_degree_20(x):
    y = np.random.default_rng(0).integers(0, 9, 30)
    oracle = Objective(x, y, 20)
    assert_allclose(polynomial(20, x, y).predict(x), oracle.predict(oracle.ridge(), x), atol=1e-10)


def test_weights_keep_their_digits_under_a_huge_residual():
    x = np.arange(21)
    residual = np.zeros(21)
    residual[7:14] = [1, -6, 15, -20, 15, -6, 1]  # a sixth difference: orthogonal to degree 5
    y = np.polyval(np.ones(6), x) + 1e7 * residual
    assert_allclose(parameters(polynomial(5, x, y)), 1, rtol=1e-14)


@pytest.mark.parametrize("closeness", [1, 1e-3, 1e-7])
def test_many_rows_of_similar_columns(closeness):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(500, 1)) + closeness * rng.normal(size=(500, 3))
    y = X.sum(axis=1) + rng.normal(size=500)
    model, oracle = ll.LeastSquares().fit(X, y), Objective(X, y)
    w = oracle.ridge()
    assert_allclose(model.predict(X), oracle.predict(w, X), atol=1e-14 / closeness)
    assert_allclose(parameters(model), oracle.parameters(w), rtol=1e-11)


@pytest.mark.parametrize("seed", range(10))
def test_training_error_never_rises_with_degree(seed):
    x, y = ll.simulate_sine([8, 30, 600][seed % 3], seed=seed)
    errors = [ll.mse(y, polynomial(k, x, y).predict(x)) for k in range(21)]
    assert np.diff(errors).max() < 1e-15


@pytest.mark.parametrize("degree", [1, 4, 15])
@pytest.mark.parametrize("shift, scale", [(2000, 1), (-1e12, 1), (0, 1e-200), (3, -1e200)])
def test_units_of_x_do_not_matter(degree, shift, scale):
    x, y = np.arange(12.0), np.random.default_rng(0).normal(size=12)
    moved = polynomial(degree, (x + shift) * scale, y).predict((x + 0.5 + shift) * scale)
    assert_allclose(moved, polynomial(degree, x, y).predict(x + 0.5), atol=1e-10)


@pytest.mark.parametrize("n", [20, 500])
@pytest.mark.parametrize("units", [[1e-150, 1, 1e150], [1e-200] * 3, [1e200] * 3])
def test_weights_are_in_the_callers_units(n, units):
    X = np.random.default_rng(0).normal(size=(n, 3))
    model = ll.LeastSquares().fit(X * units, X @ [1, 2, 3] + 4)
    assert_allclose(parameters(model) * [1, *units], [4, 1, 2, 3], rtol=1e-12)


def test_more_weights_than_points_gives_the_lowest_degree():
    x, y = ll.simulate_sine(10)
    high, low, grid = polynomial(15, x, y), polynomial(9, x, y), np.linspace(0, 1, 50)
    assert_allclose(high.predict(grid), low.predict(grid), rtol=1e-10)
    assert_allclose(high.coef_, np.r_[low.coef_, np.zeros(6)], rtol=1e-10)


def test_unused_powers_cannot_overflow():
    assert_allclose(polynomial(20, [0, 1e-30], [1, 2]).coef_, np.r_[1e30, np.zeros(19)])


def test_repeated_x_is_fitted_through_its_mean():
    model = polynomial(5, [0.1, 0.1, 0.7, 0.7, 0.9], [1, 3, 5, 9, 4])
    assert_allclose(model.predict([0.1, 0.7, 0.9]), [2, 7, 4])


@pytest.mark.parametrize("n", [3, 20, 500])
def test_copies_share_the_weight_and_a_constant_gets_none(n):
    x = np.random.default_rng(0).normal(size=n)
    X = np.column_stack([x, np.full(n, 0.1), x, 1.8 * x + 32])
    model = ll.LeastSquares().fit(X, 6 * x + 1)
    assert_allclose(model.coef_, [2, 0, 2, 2 / 1.8], rtol=1e-10)
    assert_allclose(model.predict(X), 6 * x + 1, rtol=1e-10)


def test_more_columns_than_rows_gives_the_smallest_standardized_weights():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(6, 15)) * np.geomspace(1, 1e6, 15), rng.normal(size=6)
    oracle = Objective(X, y, standardize=True)
    expected = oracle.parameters(oracle.ridge(1e-30))
    assert_allclose(parameters(ll.LeastSquares().fit(X, y)), expected, rtol=1e-9)


@pytest.mark.parametrize("model", [ll.LeastSquares(), ll.Ridge(1), ll.Lasso(1, standardize=True)])
def test_nothing_to_learn(model):
    assert parameters(model.fit([[1, 2]], [5])).tolist() == [5, 0, 0]
    assert parameters(model.fit([0.1, 0.1, 0.1], [1, 2, 6])).tolist() == [3, 0]
    assert parameters(model.fit([1, 2, 4], [0.1, 0.1, 0.1])).tolist() == [0.1, 0]


@pytest.mark.parametrize("intercept, level", [(True, 3), (False, 0)])
def test_degree_zero(intercept, level):
    model = polynomial(0, [1, 2, 3], [1, 2, 6], intercept=intercept)
    assert model.coef_.shape == (0,)
    assert_allclose([model.intercept_, *model.predict([7])], level)


def test_without_intercept_a_column_of_ones_in_x_is_a_feature():
    model = ll.LeastSquares(intercept=False).fit([[1, 0], [1, 1], [1, 2]], [3, 5, 7])
    assert_allclose(parameters(model), [0, 3, 2])


@pytest.mark.parametrize("constant", [[], [np.ones_like]])
def test_any_function_is_a_feature_map(constant):
    def waves(X):
        return np.hstack([f(X) for f in [*constant, np.sin, np.cos]])

    x = np.arange(9)
    model = ll.LeastSquares(waves).fit(x, 1 + 2 * np.sin(x) + 3 * np.cos(x))
    assert_allclose(parameters(model), [1, 2, 3])
    assert_allclose(model.predict([0]), [4])


def test_features_that_rounding_has_ruined_are_refused():
    with pytest.raises(ValueError, match=r"float64 cannot.*features=Polynomial"):
        ll.LeastSquares().fit(ll.Polynomial(5)(YEARS), YEARLY)


def test_data_frames():
    frame = pd.DataFrame({"a": [1, 2, 4, 7], "b": [True, False, False, True]}, index=[9, 3, 5, 1])
    model = ll.LeastSquares().fit(frame, 2 * frame["a"] + 3 * frame["b"])
    assert_allclose(model.coef_, [2, 3])
    assert_array_equal(model.predict(frame), model.predict(frame.to_numpy(float)))
    with pytest.raises(ValueError, match="same order"):
        model.predict(frame[["b", "a"]])
    with pytest.raises(ValueError, match="same order"):
        ll.errors_by_degree(frame, frame["a"], frame[["b", "a"]], frame["a"], [1])


def test_a_fit_and_its_data_are_independent():
    def careless(X):
        X *= 2
        return X

    x, y = np.array([1.0, 2, 4]), np.array([2.0, 4, 8])
    models = [ll.LeastSquares().fit(x, y), ll.LeastSquares(careless).fit(x, y)]
    assert (x.tolist(), y.tolist()) == ([1, 2, 4], [2, 4, 8])
    x[:], y[:] = [9, 0, 5], 1
    models[0].coef_[0] = 99
    assert_allclose([model.coef_[0] for model in models], [2, 1])


def test_weights_are_those_of_the_feature_map_as_it_was_when_fitted():
    factor = 1.0
    model = ll.LeastSquares(lambda X: factor * X).fit([1, 2, 4], [2, 4, 8])
    factor = 1.1
    assert_allclose(model.coef_, [2])


def test_a_model_can_be_saved():
    model = polynomial(5, YEARS, YEARLY)
    assert_array_equal(pickle.loads(pickle.dumps(model)).predict(YEARS), model.predict(YEARS))


def test_a_model_shows_its_settings():
    assert repr(ll.LeastSquares()) == "LeastSquares()"
    shown = "Ridge(lam=0.5, features=Polynomial(2), intercept=False, standardize=True)"
    assert repr(ll.Ridge(0.5, ll.Polynomial(2), False, True)) == shown


def two_inputs_with(trouble):
    rng = np.random.default_rng(3)
    size = rng.integers(800, 4000, 30).astype(float)
    other = size + rng.normal(0, 1e-3, 30) if trouble == "near tie" else rng.normal(size=30)
    if trouble == "outlier":
        other[0] = 99_999_999
    return np.column_stack([size, other]), rng.normal(size=30)


@pytest.mark.parametrize("trouble", ["near tie", "outlier"])
def test_products_lost_in_rounding_are_not_dropped_silently_and_the_remedies_work(trouble):
    X, y = two_inputs_with(trouble)
    with pytest.raises(ValueError, match=r"float64 cannot.*lower degree.*outlier.*standardize"):
        polynomial(3, X, y)
    for model, oracle, lam in [
        (polynomial(1, X, y), Objective(X, y), 0),
        (
            ll.Ridge(0.125, ll.Polynomial(3), standardize=True).fit(X, y),
            Objective(X, y, 3, standardize=True),
            0.125,
        ),
    ]:
        assert_allclose(model.predict(X), oracle.predict(oracle.ridge(lam), X), atol=1e-6)


def test_wide_bumps_are_not_dropped_silently():
    with pytest.raises(ValueError, match=r"float64 cannot.*narrower"):
        ll.LeastSquares(ll.GaussianBasis(np.linspace(0, 1, 12), 2)).fit(*ll.simulate_sine(25))


@pytest.mark.parametrize("repeats", [1, 2])
def test_a_dozen_similar_bumps_interpolate_ten_points(repeats):
    x, y = np.tile(ll.simulate_sine(10), repeats)
    model = ll.LeastSquares(ll.GaussianBasis(np.linspace(0, 1, 12), 0.5)).fit(x, y)
    assert_allclose(model.predict(x), y, atol=1e-3)


def test_a_two_valued_column_among_many_similar_powers_is_no_reason_to_refuse():
    *columns, y = ll.load_diabetes().values()
    X = np.column_stack(columns)
    Phi = ll.Polynomial(3)(X)
    assert_allclose(
        ll.LeastSquares().fit(Phi, y).predict(Phi), polynomial(3, X, y).predict(X), atol=1e-3
    )


def test_a_near_tie_beside_a_copy_is_fitted():
    X, y = two_inputs_with("near tie")
    oracle, with_copy = Objective(X, y), X[:, [0, 1, 0]]
    fitted = ll.LeastSquares().fit(with_copy, y).predict(with_copy)
    assert_allclose(fitted, oracle.predict(oracle.ridge(), X), atol=1e-7)


def test_an_outlier_that_hides_one_product_is_noticed():
    flags = [[0, 1, 0, 0, 1, 1, 1, 1, 1], [0, 1, 0, 1, 0, 0, 0, 1, 0]]
    X = np.column_stack([*flags, [1e7, -0.1, 1.8, 0.4, -0.4, 1.2, -0.7, -0.6, 1.5]])
    with pytest.raises(ValueError, match=r"float64 cannot.*outlier"):
        polynomial(2, X, np.arange(9))
