"""Each shortcut equals the slow loop that it replaces."""

import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import lecture_lib as ll


def slow_errors(models, X, y, folds, seed=0):
    """Refit every model on every fold. Return shape (2, models, folds)."""
    errors = np.empty((2, len(models), folds))
    for fold, held_out in enumerate(ll.fold_indices(len(y), folds, seed)):
        kept = np.delete(np.arange(len(y)), held_out)
        for i, model in enumerate(models):
            model.fit(X[kept], y[kept])
            errors[:, i, fold] = [ll.mse(y[at], model.predict(X[at])) for at in (kept, held_out)]
    return errors


def data(kind):
    rng = np.random.default_rng(0)
    x, other, y = rng.normal(size=(3, 14))
    X = {
        "plain": x,
        "years": 2000.0 + np.arange(14),
        "repeated x": np.r_[np.arange(13) // 4, 9.0],
        "outlier": np.r_[x[1:], 300],
        "two inputs": np.column_stack([x, other]),
        "copied column": np.column_stack([x, x]),
        "lone indicator": np.column_stack([x, np.arange(14) == 3]),
    }[kind]
    return X, y


KINDS = ["plain", "years", "repeated x", "outlier", "two inputs", "copied column", "lone indicator"]


@pytest.mark.parametrize("folds", [4, 14])
@pytest.mark.parametrize("degrees", [[3, 0, 1], [2, 5]])
@pytest.mark.parametrize("kind", KINDS)
def test_cv_by_degree(kind, degrees, folds):
    X, y = data(kind)
    slow = slow_errors([ll.LeastSquares(ll.Polynomial(k)) for k in degrees], X, y, folds, seed=3)
    result = ll.cv_by_degree(X, y, degrees, folds, seed=3)
    assert_allclose([result.train, result.validation], slow, rtol=1e-7, atol=1e-12)
    assert result.best == degrees[slow[1].mean(axis=1).argmin()]


@pytest.mark.parametrize("folds", [4, 14])
@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("penalty, model", [("ridge", ll.Ridge), ("lasso", ll.Lasso)])
@pytest.mark.parametrize("kind", KINDS)
def test_cv_by_lambda(kind, penalty, model, standardize, folds):
    X, y = data(kind)
    lams, options = [0.1, 0, 1e-10], {"features": ll.Polynomial(3), "standardize": standardize}
    slow = slow_errors([model(lam, **options) for lam in lams], X, y, folds)
    result = ll.cv_by_lambda(X, y, lams, penalty, folds=folds, **options)
    assert_allclose([result.train, result.validation], slow, rtol=1e-7, atol=1e-12)


@pytest.mark.parametrize("centres, width", [(8, 0.1), (12, 0.4), (40, 0.3)])
def test_ridge_leave_one_out_on_overlapping_bumps(centres, width):
    x, y = ll.simulate_sine(20)
    bumps, lams = ll.GaussianBasis(np.linspace(0, 1, centres), width), [1e-8, 1e-2]
    result = ll.cv_by_lambda(x, y, lams, features=bumps, folds=20)
    assert_allclose(result[:2], slow_errors([ll.Ridge(lam, bumps) for lam in lams], x, y, 20), 1e-6)


def test_leave_one_out_on_auto():
    auto = ll.load_auto()
    result = ll.cv_by_degree(auto["horsepower"], auto["mpg"], [1, 2], folds=len(auto["mpg"]))
    assert_allclose(result.validation.mean(axis=1), [24.2315, 19.2482], atol=5e-5)


def test_leave_one_out_fits_once_and_in_linear_memory():
    n, calls = 20_000, []
    x, y = ll.simulate_sine(n)
    tracemalloc.start()
    result = ll.cv_by_lambda(x, y, [0, 0.1], features=lambda X: calls.append(1) or X, folds=n)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(calls) == 1
    assert peak < 50 * 8 * n
    last = ll.Ridge(0.1).fit(x[:-1], y[:-1])
    assert_allclose(result.train[1, -1], ll.mse(y[:-1], last.predict(x[:-1])))
    assert_allclose(result.validation[1, -1], ll.mse(y[-1:], last.predict(x[-1:])))


def test_nothing_is_learned_from_the_held_out_rows():
    x, y = ll.simulate_sine(20)
    options = {"features": ll.Polynomial(4), "standardize": True}
    before = ll.cv_by_lambda(x, y, [0.1], **options).train
    held_out = ll.fold_indices(20)[2]
    x[held_out], y[held_out] = 1000, -1000
    assert_array_equal(ll.cv_by_lambda(x, y, [0.1], **options).train[:, 2], before[:, 2])


def test_a_tie_goes_to_the_simplest_model():
    x, y = np.arange(20) % 2, np.arange(20) % 2 + np.sin(np.arange(20)) / 10
    assert ll.cv_by_degree(x, y, [3, 1, 2, 0]).best == 1
    assert ll.cv_by_lambda(x, y, [100, 300, 200], "lasso").best == 300


@pytest.mark.parametrize("n", [20, 2000])
def test_an_exact_fit_chooses_the_true_degree(n):
    x = np.linspace(0, 3, n)
    assert ll.cv_by_degree(x, 1 + x**2, range(8)).best == 2


@pytest.mark.parametrize("n", [10, 1000])
def test_errors_by_degree(n):
    (x, y), (x_test, y_test) = ll.simulate_sine(n), ll.simulate_sine(25, seed=1)
    models = [ll.LeastSquares(ll.Polynomial(k)).fit(x, y) for k in range(16)]
    errors = ll.errors_by_degree(x, y, x_test, y_test, range(16))
    assert_allclose(errors.train, [ll.mse(y, model.predict(x)) for model in models], atol=1e-20)
    assert_allclose(errors.test, [ll.mse(y_test, model.predict(x_test)) for model in models])


class Median(ll.LeastSquares):
    def fit(self, x, y):
        assert x.ndim == 1
        self.level = np.median(y)

    def predict(self, x):
        return np.full(len(x), self.level)


@pytest.mark.parametrize("folds", [3, 14])
@pytest.mark.parametrize(
    "make",
    [
        Median,
        lambda: ll.LeastSquares(ll.Polynomial(2)),
        lambda: ll.Ridge(0.1, intercept=False),
        lambda: ll.Lasso(0.1, ll.Polynomial(3), standardize=True),
    ],
)
def test_cross_validate(make, folds):
    (x, y), model = data("plain"), make()
    slow = slow_errors([make()], x, y, folds, seed=1)[:, 0]
    assert_allclose(ll.cross_validate(model, x, y, folds, seed=1), slow)
    assert not hasattr(model, "coef_")
    assert not hasattr(model, "level")


def test_learning_curve_ends_at_cross_validation():
    x, y = ll.simulate_sine(30)
    model = ll.Ridge(0.01, ll.Polynomial(3))
    curve = np.array(ll.learning_curve(model, x, y, [1, 10, 24]))
    assert curve.shape == (2, 3, 5)
    assert_array_equal(curve[0, 0], 0)
    assert_allclose(curve[:, -1], ll.cross_validate(model, x, y))


def test_learning_curve_draws_nested_random_rows_outside_the_fold():
    seen = []

    class Spy(Median):
        def fit(self, x, y):
            seen.append(set(x))
            super().fit(x, y)

    ll.learning_curve(Spy(), np.arange(40), np.arange(40), [8, 20], folds=2)
    for small, large, fold in zip(seen[::2], seen[1::2], ll.fold_indices(40, 2), strict=True):
        assert small < large == set(range(40)) - set(fold)
        assert len(small) == 8
        assert small != set(sorted(large)[:8])


@pytest.mark.parametrize("n", [6, 500])
def test_bias_variance_equals_a_loop_over_samples(n):
    x, degrees = np.linspace(0, 1, n), [3, 0, 9]
    result = ll.bias_variance(ll.sine, x, degrees, 0.3, samples=20, seed=4)
    samples = ll.sine(x) + 0.3 * np.random.default_rng(4).standard_normal((20, n))
    assert (result.x_test[0], result.x_test[-1], result.noise) == (0, 1, 0.09)
    for i, degree in enumerate(degrees):
        model = ll.LeastSquares(ll.Polynomial(degree))
        fits = np.array([model.fit(x, y).predict(result.x_test) for y in samples])
        assert_allclose(result.predictions(degree), fits, atol=1e-10)
        assert_allclose(result.variance[i], fits.var(axis=0).mean())
        assert_allclose(result.bias_squared[i], ll.mse(ll.sine(result.x_test), fits.mean(axis=0)))


def test_variance_at_the_training_inputs_is_noise_times_p_over_n():
    x = np.linspace(0, 1, 20)
    result = ll.bias_variance(ll.sine, x, [0, 4], 0.5, samples=20_000, x_test=x)
    assert_allclose(result.variance, [0.25 * 1 / 20, 0.25 * 5 / 20], rtol=0.05)
