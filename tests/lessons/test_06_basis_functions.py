"""What lesson 6 claims, and answers as students write them."""

import itertools

import numpy as np
import pytest

import lecture_lib as ll
from lecture_lib.exercises import basis_functions as exercises
from tests.lessons.running import explored, plotted, run

SEEDS = range(1, 101)


@pytest.fixture(scope="module")
def lesson():
    return run("06")


def bump_fit(lesson, count, width):
    basis = ll.GaussianBasis(np.linspace(0, 24, count), width)
    model = ll.LeastSquares(basis).fit(lesson["hours"], lesson["cars"])
    return ll.mse(lesson["cars"], model.predict(lesson["hours"])), np.abs(model.coef_).max()


def test_test_sets_are_left_to_lesson_7(lesson):
    assert not any(map(lesson.says, ["test set", "test error", "training error"]))


def test_every_agreement_that_is_printed_holds(lesson):
    printed = "".join(cell.printed for cell in lesson.cells)
    assert printed.count("True") == 2 and "False" not in printed
    assert printed.count("on the wrong side: 0\n") == 2


def test_the_polynomial_misses_the_peaks_ripples_and_goes_negative(lesson):
    (fit,) = plotted(lesson.shown("plots.polynomial_fit"), "polynomial of degree 13")
    hour, cars = fit.T
    assert cars.max() < lesson["cars"].max() - 4
    assert cars[hour > 12].max() < lesson["cars"][lesson["hours"] > 12].max() - 2
    assert cars.min() < 0 and hour[cars.argmin()] == pytest.approx(12, abs=0.5)
    assert np.ptp(cars[hour < 4.5]) > 10 * np.ptp(lesson["true_traffic"](hour[hour < 4]))


def test_bumps_beat_powers_whatever_the_noise(lesson):
    hours = lesson["hours"]
    assert len(lesson["polynomial"].coef_) == len(lesson["gaussian"].coef_) == 13
    for seed in SEEDS:
        cars = lesson["true_traffic"](hours) + np.random.default_rng(seed).normal(size=len(hours))
        powers, bumps = (
            ll.mse(cars, ll.LeastSquares(features).fit(hours, cars).predict(hours))
            for features in (ll.Polynomial(13), lesson["basis"])
        )
        assert bumps < powers / 3


def test_the_bump_at_eight_is_the_tallest_and_its_neighbours_trim_it(lesson):
    weights = lesson["w"][1:]
    tallest = weights.argmax()
    assert lesson["centres"][tallest] == 8
    assert weights[tallest - 1] < 0 and weights[tallest + 1] < 0


def test_too_few_too_narrow_and_too_wide(lesson):
    explorer = lesson.shown("explorers.bumps")
    widths = explorer.sliders["width"].values
    good, modest = bump_fit(lesson, 13, 1.5)
    assert all(bump_fit(lesson, 5, width)[0] > 20 * good for width in widths)
    _, (spikes,) = explored(explorer, "fit", count=13, width=widths[0])
    assert np.ptp(np.interp(np.arange(1, 24, 2), *spikes.T)) < 0.1
    fair, huge = bump_fit(lesson, 13, widths[-1])
    assert fair < 2 * good and huge > 100 * modest


def test_the_library_can_fit_every_pair_of_settings(lesson):
    explorer = lesson.shown("explorers.bumps")
    for count, width in itertools.product(*(s.values for s in explorer.sliders.values())):
        assert bump_fit(lesson, count, width)[0] < np.var(lesson["cars"])


def test_the_advice_on_width_is_never_far_from_the_best(lesson):
    widths = lesson.shown("explorers.bumps").sliders["width"].values
    for count in range(7, 18):
        best = min(bump_fit(lesson, count, width)[0] for width in widths)
        assert bump_fit(lesson, count, 0.75 * 24 / (count - 1))[0] < 1.7 * best


def test_where_one_weight_acts(lesson):
    picture = lesson.shown("plots.one_weight_raised")
    before, after = plotted(picture, "fit"), plotted(picture, "with one weight raised")
    hour = before[0][:, 0]
    power, bump, step = ((b - a)[:, 1] for a, b in zip(before, after, strict=True))
    assert (power[hour > 4] > 0.3).all()
    assert (bump[np.abs(hour - 12) > 4.5] < 0.2).all()
    assert (step[hour < 9] < 0.1).all() and (step[hour > 15] > 14.9).all()
    assert power == pytest.approx(15 * (hour / 24) ** 2)
    assert bump == pytest.approx(15 * np.exp(-((hour - 12) ** 2) / (2 * lesson["width"] ** 2)))
    assert np.interp(12, hour, step) == pytest.approx(15 / 2)


def test_each_basis_extrapolates_in_its_own_way(lesson):
    picture = lesson.shown("plots.next_day(hours, cars, models")
    power, bump, step = (fit[-1, 1] for fit in plotted(picture, "fit"))
    assert abs(power) > 1e6
    assert bump == pytest.approx(lesson["gaussian"].intercept_)
    assert step == pytest.approx(lesson["sigmoid"].intercept_ + lesson["sigmoid"].coef_.sum())
    (waves,) = plotted(lesson.shown("sines and cosines"), "fit")
    hour, cars = waves[waves[:, 0] > 24].T
    assert ll.r_squared(lesson["true_traffic"](hour), cars) > 0.98


def test_the_cuts_are_where_the_line_meets_the_parabola(lesson):
    (line,) = plotted(lesson.shown("plots.lifted"), "boundary")
    x = lesson["length_error"]
    assert np.array_equal(np.sign(x**2 - np.interp(x, *line.T)), lesson["rejected"])
    cuts = lesson.shown("plots.lifted").figure.axes[0].lines[-1].get_xdata()
    assert cuts**2 == pytest.approx(np.interp(cuts, *line.T)) and len(cuts) == 2


def test_outer_points_surround_every_inner_point(lesson):
    X, labels = lesson["X"], lesson["labels"]
    for point in X[labels < 0]:
        angles = np.sort(np.arctan2(*(X[labels > 0] - point).T))
        assert np.diff(angles, append=angles[0] + 2 * np.pi).max() < np.pi


def test_which_maps_separate_the_rings_whatever_the_sample(lesson):
    shift = (lesson["X_moved"] - lesson["X"])[0]

    def wrong(features, X, labels):
        return lesson["count_wrong"](ll.LeastSquares(features).fit(X, labels), X, labels)

    samples = [ll.simulate_rings(120, seed=seed) for seed in [0, *SEEDS]]
    assert min(wrong(None, X, labels) for X, labels in samples) > 36
    assert min(wrong(np.square, X + shift, labels) for X, labels in samples) > 5
    for features, offset in ((np.square, 0), (lesson["lift"], shift)):
        counts = np.array([wrong(features, X + offset, labels) for X, labels in samples])
        assert counts[0] == 0 and np.mean(counts == 0) > 0.85 and counts.max() <= 2


def test_the_weights_give_away_the_centre_whatever_the_sample(lesson):
    shift = (lesson["X_moved"] - lesson["X"])[0]
    for seed in [0, *SEEDS]:
        X, labels = ll.simulate_rings(120, seed=seed)
        w = ll.LeastSquares(lesson["lift"]).fit(X + shift, labels).coef_
        assert -w[:2] / (2 * w[2]) == pytest.approx(shift, abs=0.1)


def test_a_bump_each_fits_any_coin_tosses(lesson):
    X = lesson["X"]
    for seed in SEEDS[:10]:
        tosses = np.random.default_rng(seed).choice([-1, 1], len(X))
        model = ll.LeastSquares(lesson["one_bump_each"]).fit(X, tosses)
        assert model.predict(X) == pytest.approx(tosses)


def test_the_explored_curve_is_the_line_mapped_back(lesson):
    explorer = lesson.shown("explorers.line_in_feature_space")
    for angle, c in itertools.product(explorer.sliders["angle"].values, (0.25, 3.0)):
        w = np.cos(np.radians(angle)), np.sin(np.radians(angle))
        _, (curve, line) = explored(explorer, "boundary", angle=angle, c=c)
        assert line @ w == pytest.approx(c)
        assert curve[~np.isnan(curve[:, 0])] ** 2 @ w == pytest.approx(c)
    assert explored(explorer, "boundary")[0].endswith(": 0 of 120 on the wrong side")


def with_cross_term(X):
    return np.c_[X, X**2, X.prod(axis=1)]


@pytest.mark.parametrize(
    "answer",
    [
        ll.Polynomial(2),
        lambda X: [[a * b, b * b, a * a, b, a] for a, b in X],
        lambda X: np.c_[X, X**2, X.sum(axis=1) ** 2],
        lambda X: with_cross_term(X - X.mean(axis=0)),
    ],
)
def test_any_separating_map_passes(answer):
    assert exercises.ring_features.check(answer).status == "correct"


@pytest.mark.parametrize("left_out", range(5))
def test_the_rings_need_every_term_of_the_ellipse(left_out):
    feedback = exercises.ring_features.check(lambda X: np.delete(with_cross_term(X), left_out, 1))
    assert "on the wrong side" in feedback.message


@pytest.mark.parametrize(
    ("exercise", "answer", "words"),
    [
        (exercises.ring_features, lambda X: np.c_[X, np.sum(X**2, axis=1)], "stretched"),
        (exercises.ring_features, np.square, "origin"),
        (exercises.ring_features, lambda X: np.c_[X, X**2], "tilted"),
        (exercises.ring_features, lambda X: with_cross_term(X).T, "one row for each"),
        (exercises.ring_features, lambda X: ll.GaussianBasis(X, 0.05)(X), "at most 6"),
        (
            exercises.gaussian_design,
            lambda X, cs, s: np.column_stack(
                [np.ones(len(X)), *(np.exp(-((X - c) ** 2) / (2 * s**2)) for c in cs)]
            ),
            "a centre makes one column",
        ),
        (
            exercises.gaussian_design,
            lambda X, cs, s: np.c_[
                np.ones(len(X)), np.exp(-((X[:, None] - cs) ** 2).sum(axis=2) / 2 * s**2)
            ],
            "multiplies",
        ),
        (
            exercises.predict_with_basis,
            lambda fs, x, y, new: (
                np.transpose([f(new) for f in fs])
                @ np.linalg.lstsq(np.transpose([f(x) for f in fs]), y)[0]
            ),
            "no intercept",
        ),
    ],
)
def test_wrong_answers_are_named(exercise, answer, words):
    assert words in exercise.check(answer).message
