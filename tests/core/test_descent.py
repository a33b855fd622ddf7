from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from lecture_lib.datasets import five_houses
from lecture_lib.descent import gradient_descent, mse_gradient, stability_limit
from lecture_lib.losses import mse
from lecture_lib.scaling import MinMaxScaler, StandardScaler
from tests.core.exact import Objective, rational

SIZE, PRICE = five_houses()
MIN_MAX, STANDARD = MinMaxScaler().fit_transform(SIZE), StandardScaler().fit_transform(SIZE)
in_any_units_of_y = pytest.mark.parametrize("unit", [1e-200, 1e-9, 1, 1e9, 1e200])


def random_problem(seed):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(0.5, 1, (15, 1 + seed % 3)), rng.normal(3, 2, 15)
    start = rng.normal(size=X.shape[1] + 1)
    X.flags.writeable = y.flags.writeable = start.flags.writeable = False
    return X, y, start


def test_the_gradient_by_hand():
    grad_w, grad_b = mse_gradient([1, 2], [[1], [1]], 2, 1)
    assert (grad_w.tolist(), grad_b) == ([10], 6)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("lam", [0, 0.25])
def test_the_history_is_the_textbook_loop_in_exact_arithmetic(seed, lam):
    X, y, start = random_problem(seed)
    run = gradient_descent(X, y, 0.125, lam=lam, max_steps=6, start=start)
    assert (run.status, run.steps) == ("ran out of steps", 6)
    eta, lam, w, b = Fraction(1, 8), Fraction(lam), rational(start[:-1]), Fraction(start[-1])
    for step in range(7):
        errors = rational(X) @ w + b - rational(y)
        grad_w, grad_b = 2 * rational(X).T @ errors / 15, 2 * sum(errors) / 15
        theta = run.coef_history[step], run.intercept_history[step]
        found = np.hstack([*theta, run.loss_history[step], *mse_gradient(X, y, *theta)])
        exact = [*w, b, sum(errors**2) / 15 + lam * sum(w**2), *grad_w, grad_b]
        np.testing.assert_allclose(found, np.array(exact, dtype=float), rtol=0, atol=1e-12)
        w, b = (1 - 2 * eta * lam) * w - eta * grad_w, b - eta * grad_b


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("lam", [0, 0.01, 5])
def test_the_limit_separates_reaching_the_closed_form_from_diverging(seed, lam):
    X, y, start = random_problem(seed)
    limit, exact = stability_limit(X, lam), Objective(X, y)
    run = gradient_descent(X, y, 0.99 * limit, lam=lam, tolerance=1e-11, start=start)
    assert run.status == "converged"
    np.testing.assert_allclose(
        [run.intercept, *run.coef], exact.parameters(exact.ridge(lam)), rtol=0, atol=1e-9
    )
    assert gradient_descent(X, y, 1.01 * limit, lam=lam, start=start).status == "diverged"


def test_converged_always_means_close_to_the_best_predictions():
    rng, statuses = np.random.default_rng(0), set()
    for seed in range(150):
        X, y, _ = random_problem(seed)
        X = (X + rng.choice([0, 1e6])) * rng.choice([1e-150, 1e-6, 1, 1, 1, 1e6], X.shape[1])
        y = (y + rng.choice([0, 1e7])) * 10.0 ** rng.integers(-100, 100)
        eta = stability_limit(X) * rng.choice([1e-9, 0.5, 0.9, 1, 1.001, 100])
        run = gradient_descent(X, y, eta, max_steps=400)
        statuses.add(run.status)
        if run.status == "converged":
            exact = Objective(X, y)
            assert mse(exact.predict(exact.ridge(), X), run.predict(X)) < 1.01e-12 * y.var()
    assert statuses == {"converged", "ran out of steps", "diverged"}


def test_stability_limits_of_the_five_houses():
    limits = [f"{stability_limit(x):.3g}" for x in (SIZE, MIN_MAX, STANDARD)]
    assert limits == ["1.54e-07", "0.801", "1"]


@in_any_units_of_y
def test_the_units_of_y_do_not_change_a_run(unit):
    run = gradient_descent(MIN_MAX, PRICE * unit, 0.1)
    assert (run.status, run.steps) == ("converged", gradient_descent(MIN_MAX, PRICE, 0.1).steps)
    assert round(mse(PRICE, run.predict(MIN_MAX) / unit), 2) == 434.48


@in_any_units_of_y
def test_the_stall_is_not_convergence(unit):
    run = gradient_descent(SIZE, PRICE * unit, 1e-7)
    assert run.status == "ran out of steps"
    assert mse(PRICE, run.predict(SIZE) / unit) == pytest.approx(2948, abs=2)


@in_any_units_of_y
def test_the_oscillation_is_neither_convergence_nor_divergence(unit):
    run = gradient_descent(STANDARD, PRICE * unit, 1)
    assert run.status == "ran out of steps"
    np.testing.assert_allclose(run.intercept_history[-2:] / unit, [1180, 0], atol=1e-6)


@pytest.mark.parametrize("unit", [1e-300, 1e-12, 1e-6])
def test_a_feature_too_small_to_move_its_weight_is_not_convergence(unit):
    assert gradient_descent(STANDARD * unit, PRICE, 0.1).status == "ran out of steps"


@pytest.mark.parametrize("eta", [0.001, 0.01, 0.1, 1])
def test_divergence_keeps_its_first_steps(eta):
    run = gradient_descent(SIZE, PRICE, eta)
    assert (run.status, run.steps) == ("diverged", 10)
    assert np.isfinite(run.loss_history).all()
    assert (np.diff(run.loss_history) > 0).all()
    assert gradient_descent(SIZE, PRICE, eta, max_steps=1).status == "diverged"


@in_any_units_of_y
@pytest.mark.parametrize(("x_unit", "eta"), [(1, 1), (1e30, 1), (1e290, 1e-9), (1, 1e308)])
def test_violent_divergence_is_quiet_and_leaves_finite_weights(unit, x_unit, eta):
    run = gradient_descent(SIZE * x_unit, PRICE * unit, eta)
    assert run.status == "diverged"
    assert np.isfinite([run.coef_history[:, 0], run.intercept_history]).all()
    assert run.predict(SIZE * x_unit).shape == (5,)


@pytest.mark.parametrize(
    "X",
    [
        np.column_stack([STANDARD, STANDARD, 0.3 * STANDARD]),
        np.column_stack([STANDARD, np.full(5, 0.1), np.zeros(5)]),
        np.full((5, 1), 0.1),
        np.random.default_rng(0).normal(size=(5, 12)),
    ],
    ids=["tied columns", "constant columns", "only a constant", "more weights than points"],
)
def test_of_many_minimizers_it_finds_the_nearest(X):
    run = gradient_descent(X, PRICE, stability_limit(X) / 2, tolerance=1e-10)
    assert run.status == "converged"
    smallest = np.linalg.pinv(np.column_stack([X, np.ones(5)]), 1e-10) @ PRICE
    np.testing.assert_allclose([*run.coef, run.intercept], smallest, atol=1e-6)


@pytest.mark.parametrize("constant", [0, 0.1])
def test_a_constant_target(constant):
    run = gradient_descent(STANDARD, [constant] * 5, 0.1, start=[1, 1])
    assert run.status == "converged"
    np.testing.assert_allclose(run.predict(STANDARD), constant, atol=1e-5)


def test_runs_of_no_steps():
    arrived = gradient_descent([0, 1], [1, 3], 0.1, start=[2, 1])
    assert (arrived.status, arrived.steps) == ("converged", 0)
    not_started = gradient_descent([0, 1], [1, 3], 0.1, max_steps=0)
    assert (not_started.status, not_started.coef_history.shape) == ("ran out of steps", (1, 1))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"step_size": 0}, "step_size must be greater than 0"),
        ({"lam": -1}, "negative"),
        ({"tolerance": np.nan}, "tolerance"),
        ({"max_steps": 10**12}, "Lower max_steps"),
        ({"start": [0]}, "start must hold 2"),
        ({"start": [1e308, 0]}, "too large"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(ValueError, match=message):
        gradient_descent(SIZE, PRICE, **{"step_size": 0.1} | options)


def test_nothing_broadcasts():
    with pytest.raises(ValueError, match=r"2 column.*weights in w is 1"):
        mse_gradient([[1, 2]], [1], 1, 0)
    with pytest.raises(ValueError, match="b must be a single number"):
        mse_gradient([1, 2], [1, 2], 1, [0, 0])
    with pytest.raises(ValueError, match=r"2 column.*run on 1"):
        gradient_descent(STANDARD, PRICE, 0.1).predict([[1, 2]])


def test_a_data_frame_must_keep_its_column_order():
    frame = pd.DataFrame({"a": [1, 2], "b": [3, 5]})
    apply = gradient_descent(frame, [1, 2], 0.01).predict
    assert np.array_equal(apply(frame), apply([[1, 3], [2, 5]]))
    with pytest.raises(ValueError, match="same order"):
        apply(frame[["b", "a"]])
