"""What lesson 9 claims, and answers as students write them."""

import numpy as np
import pytest
from sklearn.linear_model import Lasso, Ridge

import lecture_lib as ll
from lecture_lib.exercises import ridge_regularization as exercises
from tests.lessons.running import explored, plotted, run


@pytest.fixture(scope="module")
def lesson():
    return run("09")


def rows_of(table):
    return {name: [float(text) for text in texts] for name, *texts in table.rows[1:]}


def test_the_wild_fit_and_what_its_weights_would_pay(lesson):
    wild, x, y = lesson["wild"], lesson["x"], lesson["y"]
    assert wild.predict(x) == pytest.approx(y)
    assert np.abs(y).max() < 2
    assert np.abs(wild.coef_).max() > 100_000
    assert wild.coef_ @ wild.coef_ > 1e10
    assert y.var() < 1


def test_the_closed_form_is_the_librarys_fit_and_has_zero_gradient(lesson):
    w, b, tamed = lesson["w_hat"], lesson["b_hat"], lesson["tamed"]
    grad_w, grad_b = ll.mse_gradient(lesson["X"], lesson["y"], w, b)
    assert [*w, b] == pytest.approx([*tamed.coef_, tamed.intercept_], rel=1e-6)
    assert [*(grad_w + 2 * tamed.lam * w), grad_b] == pytest.approx(np.zeros(10), abs=1e-10)
    assert lesson.says(f"now about {np.abs(w).max():.0f} in size")


def test_the_tamed_curve_is_drawn_closer_to_the_sine(lesson):
    def distance(name):
        (curve,) = plotted(lesson.shown(f"plots.fit_and_weights(x, y, {name}"), "fit")
        return ll.mse(ll.sine(curve[:, 0]), curve[:, 1])

    assert distance("tamed") < distance("wild") / 3


def test_the_penalty_helps_on_almost_every_sample(lesson):
    errors = np.mean((np.array(lesson["fits"]) - ll.sine(lesson["grid"])) ** 2, axis=2)
    assert np.mean(errors[:, 1] < errors[:, 0]) > 0.95


def test_what_a_growing_lambda_does(lesson):
    explorer = lesson.shown("explorers.penalty_strength")
    lams = explorer.sliders["lam"].values
    _, (train,) = explored(explorer, "training error")
    _, (test,) = explored(explorer, "test error")
    _, (last,) = explored(explorer, "fit", lam=lams[-1])
    coef = ll.ridge_path(lesson["x"], lesson["y"], lams, features=lesson["degree_9"]).coef
    valley = test[test[:, 1] < 1.4 * test[:, 1].min(), 0]
    assert (np.diff(train[:, 1]) > 0).all()
    assert min(test[0, 1], test[-1, 1]) > 2 * test[:, 1].min()
    assert valley.max() / valley.min() >= 1000
    assert last[:, 1] == pytest.approx(lesson["y"].mean(), abs=0.01)
    assert 0.05 < abs(lesson["y"].mean()) < 0.1
    assert (np.diff(np.linalg.norm(coef, axis=1)) < 0).all()
    assert (np.diff(np.abs(coef), axis=0) > 0).any() and (coef[0] * coef[-1] < 0).any()


def test_a_small_penalty_removes_variance_and_a_large_one_adds_bias(lesson):
    means = plotted(lesson.shown("plots.steadier_fits"), "mean fit")
    none, small, large = (ll.mse(ll.sine(mean[:, 0]), mean[:, 1]) for mean in means)
    variances = np.var(lesson["fits"], axis=0).mean(axis=1)
    assert max(none, small) < 0.005 and large > 0.2
    assert variances[0] > 5 * variances[1] > 5 * variances[2]


def test_only_unstandardized_ridge_depends_on_the_units(lesson):
    least_squares, raw, standardized = np.transpose(
        list(rows_of(lesson.shown('"size in"')).values())
    )
    mean = lesson["price"].mean()
    assert np.ptp(least_squares) == np.ptp(standardized) == 0
    assert (raw[0], raw[-1]) == (least_squares[0], mean)
    assert standardized[0] - mean == pytest.approx((least_squares[0] - mean) / 2, abs=1)
    assert lesson.says(f"the mean price, {mean:.0f}")


def test_the_chosen_lambda_is_drawn_inside_the_range(lesson):
    (curve,) = plotted(lesson.shown("plots.validation_curve"), "validation error")
    lowest = curve[:, 1].argmin()
    assert curve[lowest, 0] == lesson["cv"].best
    assert 4 < lowest < len(curve) - 5
    assert curve[lowest : lowest + 4, 1].max() < 1.02 * curve[lowest, 1]
    assert np.count_nonzero(lesson["chosen"].coef_) == 65


@pytest.mark.parametrize("seed", range(10))
def test_ridge_repairs_the_quadratic_model_but_only_matches_the_linear_one(lesson, seed):
    X, X_test, y, y_test = ll.train_test_split(
        lesson["measurements"], lesson["progression"], 0.5, seed
    )
    options = {"features": lesson["quadratic"], "standardize": True}
    best = ll.cv_by_lambda(X, y, lesson["lams"], **options).best
    ridge, unpenalized, linear = (
        ll.mse(y_test, model.fit(X, y).predict(X_test))
        for model in (ll.Ridge(best, **options), ll.Ridge(0, **options), ll.LeastSquares())
    )
    assert ridge < 0.9 * unpenalized
    assert ridge == pytest.approx(linear, rel=0.1)


def test_decay_ends_on_the_ridge_solution(lesson):
    explorer, Z, mpg = lesson.shown("explorers.weight_decay"), lesson["Z"], lesson["mpg"]
    assert lesson.says(f"correlation is {np.corrcoef(Z.T)[0, 1]:.2f}")
    _, (undecayed,) = explored(explorer, "no decay")
    assert undecayed[-1] == pytest.approx(ll.LeastSquares().fit(Z, mpg).coef_, abs=0.03)
    assert np.linalg.norm(undecayed[-1] - undecayed[200]) > 0.1
    for alpha in explorer.sliders["alpha"].values[1:]:
        _, (path,) = explored(explorer, "with decay", alpha=alpha)
        assert path[-1] == pytest.approx(ll.Ridge(alpha / 2).fit(Z, mpg).coef_, abs=0.01)
        assert np.linalg.norm(path[-1]) < np.linalg.norm(undecayed[-1])
        assert np.linalg.norm(path[-1] - path[200]) < np.linalg.norm(undecayed[-1] - undecayed[200])
        assert np.ptp(path[-1]) < np.ptp(undecayed[-1])


def test_stronger_decay_settles_sooner_and_nearer_the_origin_but_not_on_it(lesson):
    explorer, lengths, steps = lesson.shown("explorers.weight_decay"), [], []
    for alpha in explorer.sliders["alpha"].values:
        readout, (path,) = explored(explorer, "with decay", alpha=alpha)
        lengths.append(np.linalg.norm(path[-1]))
        steps.append(np.sum(np.linalg.norm(path - path[-1], axis=1) > 0.01))
    assert lesson.says(rf"At $\alpha = {alpha:g}$, decay halves") and "ηα = 0.500" in readout
    assert (np.diff(lengths) < 0).all() and (np.diff(steps) < 0).all()
    assert lengths[-1] > lengths[0] / 3


def test_the_two_slips(lesson):
    descend, beta, ridge = lesson["descend"], lesson["beta"], lesson["ridge"]
    least_squares = ll.LeastSquares().fit(lesson["Z"], lesson["mpg"])
    right = descend([0, beta, beta])
    lost, *unchanged = right - descend([beta, beta, beta])
    assert right == pytest.approx([ridge.intercept_, *ridge.coef_])
    assert descend([0, 0, 0]) == pytest.approx(
        [least_squares.intercept_, *least_squares.coef_], abs=0.001
    )
    assert unchanged == pytest.approx([0, 0], abs=1e-9)
    assert lesson.says(f"loses {lost:.1f} miles")


def test_each_forms_own_objective_picks_the_librarys_slope(lesson):
    rows = rows_of(lesson.shown("library's slope"))
    assert len(rows) == 6
    assert all(picked == library for _, picked, library in rows.values())
    assert len({picked for _, picked, _ in rows.values()}) == 2


def test_the_lessons_alphas_give_its_slopes_in_scikit_learn(lesson):
    X, y = lesson["x"][:, None], lesson["y"]
    for name, model in [
        ("scikit-learn Ridge", Ridge(alpha=lesson["ridge_alpha"])),
        ("scikit-learn Lasso", Lasso(alpha=lesson["lasso_alpha"])),
    ]:
        picked = lesson["slopes"][lesson["objectives"][name].argmin()]
        assert model.fit(X, y).coef_[0] == pytest.approx(picked, abs=1e-4)


@pytest.mark.parametrize("lam", [0.01, 0.3, 2.0])
@pytest.mark.parametrize("n", [15, 200])
def test_the_table_of_conversions_holds_in_scikit_learn(lesson, n, lam):
    rng = np.random.default_rng(n)
    X = rng.normal(2, size=(n, 4))
    y = X @ [3, -2, 0.1, 0] + 50 + rng.normal(size=n)
    assert lesson.says(r"`alpha` $= n\lambda$") and lesson.says(r"`alpha` $= \lambda / 2$")
    for ours, theirs in [
        (ll.Ridge(lam), Ridge(alpha=n * lam)),
        (ll.Lasso(lam), Lasso(alpha=lam / 2, tol=1e-12, max_iter=100_000)),
    ]:
        assert ours.fit(X, y).coef_ == pytest.approx(theirs.fit(X, y).coef_, abs=1e-7)
        assert ours.intercept_ == pytest.approx(theirs.intercept_)


def test_other_right_methods_pass():
    def with_extra_rows(Phi, y, lam):
        extra = np.sqrt(len(y) * lam) * np.eye(Phi.shape[1])[1:]
        return np.linalg.lstsq(np.vstack([Phi, extra]), np.append(y, 0 * extra[:, 0]))[0]

    def on_the_whole_gradient(X, y, w, b, eta, alpha):
        misses = X @ w + b - y
        return w - eta * (2 * X.T @ misses / len(y) + alpha * w), b - eta * 2 * misses.mean()

    assert exercises.ridge_weights.check(with_extra_rows).status == "correct"
    assert exercises.weight_decay_step.check(on_the_whole_gradient).status == "correct"


def test_the_notebooks_own_n_is_named(lesson):
    def weights(Phi, y, lam):
        D = np.diag([0] + [1] * (Phi.shape[1] - 1))
        return np.linalg.solve(Phi.T @ Phi + lesson["n"] * lam * D, Phi.T @ y)

    assert f"always {lesson['n']}," in exercises.ridge_weights.check(weights).message


def test_a_penalized_intercept_is_named_in_every_exercise():
    def objective(X, y, w, b, lam):
        return ll.mse(y, X @ w + b) + lam * np.sum(np.append(w, b) ** 2)

    def weights(Phi, y, lam):
        return np.linalg.inv(Phi.T @ Phi + len(y) * lam * np.eye(Phi.shape[1])) @ Phi.T @ y

    def step(X, y, w, b, eta, alpha):
        grad_w, grad_b = ll.mse_gradient(X, y, w, b)
        return w - eta * (grad_w + alpha * w), b - eta * (grad_b + alpha * b)

    assert "penalized the intercept" in exercises.ridge_objective.check(objective).message
    assert "penalized the intercept" in exercises.ridge_weights.check(weights).message
    assert "penalized the intercept" in exercises.weight_decay_step.check(step).message
