"""What lesson 10 claims, and answers as students write them."""

import itertools

import numpy as np
import pytest

import lecture_lib as ll
from lecture_lib.exercises import lasso_regularization as exercises
from tests.lessons.running import explored, plotted, run

FIRST_FOUR = ["bmi", "s5", "bp", "s3"]


@pytest.fixture(scope="module")
def lesson():
    return run("10")


def test_the_lasso_keeps_four_bars_and_ridge_ten(lesson):
    panels = lesson.shown("plots.weight_bars").figure.axes
    kept = [np.count_nonzero([bar.get_width() for bar in axes.patches]) for axes in panels]
    assert kept == [10, 10, 4]
    assert lesson.says("The lasso keeps four") and 2**65 > 1e19


def test_soft_thresholding_is_what_a_search_finds(lesson):
    w = np.linspace(-4, 4, 8001)
    for rho, lam in itertools.product(np.linspace(-3, 3, 25), (0, 0.5, 2, 7)):
        found = w[np.argmin((w - rho) ** 2 + lam * np.abs(w))]
        assert lesson["lasso_weight"](rho, lam) == pytest.approx(found, abs=1e-3)
    minima = plotted(lesson.shown("plots.three_cases"), "minimum")
    assert [point[0, 0] for point in minima] == pytest.approx([1, -1, 0])


def test_the_lasso_subtracts_and_ridge_divides(lesson):
    picture, z = lesson.shown("plots.shrinkage"), np.array([-1.0, 1.0])
    for name, model in (("lasso", ll.Lasso(2)), ("ridge", ll.Ridge(2))):
        (curve,) = plotted(picture, name)
        for rho, weight in curve[::10]:
            assert model.fit(z, rho * z).coef_[0] == pytest.approx(weight, abs=1e-12)


@pytest.mark.parametrize("lam", [1, 5, 20, 60, 100])
def test_coordinate_descent_goes_downhill_to_the_librarys_fit(lesson, lam):
    Z, y = lesson["Z"], lesson["y"]
    history = lesson["coordinate_descent"](Z, y, lam)
    library = ll.Lasso(lam).fit(Z, y).coef_
    assert history[-1] == pytest.approx(library, abs=1e-5)
    assert list(history[-1] == 0) == list(library == 0)
    objective = [ll.mse(y, Z @ w) + lam * np.abs(w).sum() for w in history]
    assert np.diff(objective).max() < 1e-9


def test_age_enters_and_drops_out_again(lesson):
    (age,) = plotted(lesson.shown("plots.sweeps"), "age")
    assert age[1, 1] > 1 and age[-1, 1] == 0
    assert lesson["history"][5] == pytest.approx(lesson["w"], abs=0.3)


def test_a_sweep_from_zero_moves_only_below_the_largest_lambda(lesson):
    Z, y, lam_max = lesson["Z"], lesson["y"], lesson["lam_max"]
    assert not lesson["coordinate_descent"](Z, y, 1.001 * lam_max).any()
    (freed,) = np.flatnonzero(lesson["coordinate_descent"](Z, y, 0.999 * lam_max)[-1])
    assert freed == np.abs(np.corrcoef(Z.T, y)[-1, :-1]).argmax()


def test_the_plotted_weights_reach_exactly_zero(lesson):
    picture = lesson.shown("plots.lasso_path")
    curves = [curve for name in [*FIRST_FOUR, "the others"] for curve in plotted(picture, name)]
    lams, weights = curves[0][:, 0], np.array([curve[:, 1] for curve in curves])
    beyond = lams > lesson["lam_max"] * (1 + 1e-9)
    assert len(curves) == 10 and beyond.any()
    assert (weights[:, beyond] == 0).all()
    assert (weights[:, -1] != 0).all()
    assert np.sort(weights[:, -1]) == pytest.approx(
        np.sort(lesson["weights"]["least squares"]), abs=1
    )
    entering_at = [lams[weight != 0].max() for weight in weights]
    assert list(np.argsort(entering_at)[::-1][:4]) == [0, 1, 2, 3]
    assert [sign for sign, _ in itertools.groupby(np.sign(weights[3]))] == [0, -1, 0, 1]


def test_only_the_lasso_loses_features_under_the_cursor(lesson):
    explorer = lesson.shown("explorers.two_paths")
    counts = []
    for lam in explorer.sliders["lam"].values:
        readout, (lasso, ridge) = explored(explorer, "in use", lam=lam)
        assert len(ridge) == 10 and f"lasso uses {len(lasso)}" in readout
        assert (len(lasso) == 0) == (lam > lesson["lam_max"])
        counts.append(len(lasso))
    assert (counts[0], counts[-1]) == (10, 0)


def test_ridge_leaves_bmi_about_what_it_would_leave_a_lone_feature(lesson):
    explorer, rho = lesson.shown("explorers.two_paths"), np.mean(lesson["bmi"] * lesson["y"])
    weight = ll.Ridge(100).fit(lesson["Z"], lesson["y"]).coef_[lesson["names"].index("bmi")]
    readout, _ = explored(explorer, "in use", lam=100)
    assert "100" in explorer.sliders["lam"].texts
    assert f"gives bmi {weight:.2f}." in readout and "lasso uses 0" in readout
    assert lesson.says(rf"$\rho = {rho:.0f}$") and lesson.says(f"gives `bmi` {weight:.2f}")
    assert weight == pytest.approx(rho / 101, rel=0.03)


def test_the_contour_touches_the_diamond_at_a_corner(lesson):
    explorer = lesson.shown("explorers.diamond_and_disc")
    (best,), _ = explored(explorer, "least squares")[1]
    corner = best[0] - best[1]
    assert lesson.says(f"below about {corner:.0f}")
    assert explorer.sliders["budget"].telling < corner < explorer.sliders["budget"].start
    for budget in explorer.sliders["budget"].values:
        _, ((lasso,), (ridge,)) = explored(explorer, "fit", budget=budget)
        _, contours = explored(explorer, "lowest contour in reach", budget=budget)
        assert (lasso[1] == 0) == (budget < corner)
        assert (ridge != 0).all()
        for w, contour, norm in zip((lasso, ridge), contours, (1, 2), strict=True):
            spent = min(budget, np.linalg.norm(best, norm))
            assert np.linalg.norm(w, norm) == pytest.approx(spent, rel=0.01)
            assert np.linalg.norm(contour, norm, axis=1).min() == pytest.approx(spent, rel=0.15)
            assert np.linalg.norm(contour, norm, axis=1).min() > 0.99 * spent
    assert lasso == pytest.approx(best) and ridge == pytest.approx(best)


def test_the_price_of_measuring_less_on_any_folds(lesson):
    X, y, choices = lesson["X"], lesson["progression"], lesson["choices"]
    rows = [lesson["kept"].index(count) for count in (10, 7, 4, 2)]
    for seed in range(12):
        cv = ll.cv_by_lambda(X, y, choices, "lasso", standardize=True, seed=seed)
        ten, seven, four, two = cv.validation.mean(axis=1)[rows]
        assert [seven / ten, four / ten] == pytest.approx([1, 1.1], abs=0.035) and two > 1.3 * ten


def errors_of_ridge_and_lasso(X, y, seed):
    """Test MSE, with each λ chosen by cross-validation."""
    X_train, X_test, y_train, y_test = ll.train_test_split(X, y, 0.5, seed)
    for penalty, Model in (("ridge", ll.Ridge), ("lasso", ll.Lasso)):
        lam = ll.cv_by_lambda(X_train, y_train, np.logspace(-2, 2, 17), penalty).best
        yield ll.mse(y_test, Model(lam).fit(X_train, y_train).predict(X_test))


@pytest.mark.parametrize(("truth", "winner"), [([2] * 3 + [0] * 27, 1), ([0.6] * 30, 0)])
def test_each_penalty_tends_to_win_on_its_own_kind_of_problem(truth, winner):
    winners = []
    for seed in range(12):
        rng = np.random.default_rng(seed)
        X = rng.normal(size=(100, 30))
        errors = list(errors_of_ridge_and_lasso(X, X @ truth + rng.normal(0, 2, 100), seed))
        winners.append(np.argmin(errors))
    assert winners.count(winner) >= 9


@pytest.mark.parametrize("first_seed", [0, 200, 400, 600])
def test_the_choice_between_twins_is_a_coin_toss(lesson, first_seed):
    samples = [
        ll.simulate_correlated(40, 0.98, noise=2, seed=first_seed + seed) for seed in range(200)
    ]
    lasso, ridge = (
        np.array([model.fit(*sample).coef_ for sample in samples])
        for model in (ll.Lasso(0.5), ll.Ridge(0.3))
    )
    if first_seed == 0:
        panels = lesson.shown("plots.unstable_choice").figure.axes
        for axes, pairs in zip(panels, (lasso, ridge), strict=True):
            assert axes.lines[2].get_xydata() == pytest.approx(pairs)
    dropped = (lasso == 0).mean(axis=0)
    assert dropped.sum() > 0.5 and dropped.min() > 0.2
    assert (ridge > 0).all() and np.mean(np.abs(ridge[:, 0] / ridge.sum(axis=1) - 0.5) < 0.1) > 0.8
    assert lasso.sum() == pytest.approx(ridge.sum(), rel=0.03)


def test_s4_is_dropped_though_it_is_related(lesson):
    s3, s4, s5 = (lesson["names"].index(name) for name in ("s3", "s4", "s5"))
    correlations = np.corrcoef(lesson["Z"].T, lesson["y"])[s4]
    assert lesson["w"][s4] == 0
    assert lesson.says(f"correlation of {correlations[-1]:.2f}")
    assert np.abs(correlations[[s3, s5]]).min() > 0.6


def by_the_library(x, y, lam):
    return ll.Lasso(lam, intercept=False).fit(x, y).coef_[0]


def test_other_right_methods_pass():
    def by_one_feature_lassos(X, y, w, b, lam):
        w = w.copy()
        for j in range(len(w)):
            w[j] = by_the_library(X[:, j], y - b - np.delete(X, j, 1) @ np.delete(w, j), lam)
        return w, y.mean() - X.mean(axis=0) @ w

    def by_covariance(X, y):
        return max(2 * abs(np.cov(x, y, bias=True)[0, 1]) for x in X.T)

    assert exercises.soft_threshold.check(by_the_library).status == "correct"
    assert exercises.coordinate_sweep.check(by_one_feature_lassos).status == "correct"
    assert exercises.smallest_zeroing_lambda.check(by_covariance).status == "correct"


def test_the_exercises_sweep_leads_to_the_librarys_fit():
    X, y, w, b, lam = exercises.coordinate_sweep.cases[2].values()
    for _ in range(500):
        w, b = exercises.coordinate_sweep.expected(X, y, w, b, lam)
    library = ll.Lasso(lam).fit(X, y)
    assert [*w, b] == pytest.approx([*library.coef_, library.intercept_])
    assert 0 < np.count_nonzero(w) < len(w)


def test_the_lessons_own_code_answers_no_exercise(lesson):
    def weight(x, y, lam):
        return lesson["lasso_weight"](np.mean(x * y), lam)

    def sweep(X, y, w, b, lam):
        w = w.copy()
        for j in range(len(w)):
            w[j] = weight(X[:, j], y - X @ w - b + w[j] * X[:, j], lam)
        return w, np.mean(y - X @ w)

    def uncentred(X, y):
        return 2 * np.abs(X.T @ y / len(y)).max()

    def with_the_notebooks_n(X, y):
        return 2 * np.abs(X.T @ (y - y.mean()) / lesson["n"]).max()

    largest = exercises.smallest_zeroing_lambda
    assert "answer for q = 1" in exercises.soft_threshold.check(weight).message
    assert "standardized column" in exercises.coordinate_sweep.check(sweep).message
    assert "intercept" in largest.check(uncentred).message
    assert f"always {lesson['n']}," in largest.check(with_the_notebooks_n).message
