"""What lesson 8 claims, and answers as students write them."""

import numpy as np
import pytest

import lecture_lib as ll
from lecture_lib.exercises import model_selection as exercises
from tests.lessons.running import explored, plotted, run


@pytest.fixture(scope="module")
def lesson():
    return run("08")


def test_the_counts_of_cars_and_their_order(lesson):
    assert lesson.says(f"locked {len(lesson['y_test'])} of the {len(lesson['mpg'])} cars")
    assert lesson.says(f"leaves the {len(lesson['y'])} in the picture")
    assert lesson.says(f"just {len(lesson['y_val'])} cars")
    assert (np.diff(lesson["auto"]["year"]) >= 0).all()
    assert ll.fit_line(lesson["auto"]["year"], lesson["mpg"]).w > 0


def test_only_the_degree_that_the_test_set_chose_is_flattered(lesson):
    errors, risks = lesson["test_errors"], lesson["true_risks"]
    assert errors[:, 3].mean() == pytest.approx(risks[3], rel=0.03)
    assert errors.min(axis=1).mean() < 0.8 * risks[lesson["winners"]].mean()


@pytest.mark.parametrize("seed", range(10))
def test_choosing_by_the_test_set_flatters_any_sample(lesson, seed):
    sample = ll.simulate_sine(20, seed=seed, evenly_spaced=True)
    fits = [lesson["polynomial"](k).fit(*sample).predict(lesson["x_world"]) for k in range(11)]
    losses = (lesson["y_world"] - np.array(fits)) ** 2
    errors = losses[:, lesson["test_sets"]].mean(axis=2)
    assert errors.min(axis=0).mean() < 0.95 * losses.mean(axis=1)[errors.argmin(axis=0)].mean()


def test_one_validation_set_rules_out_the_line_and_little_else(lesson):
    line, *others = lesson["scores"]
    assert line - max(others) > 3 * np.ptp(others)
    assert len({errors.argmin() for errors in lesson["first_fold"]}) > 2


def test_the_loops_agree_with_the_library(lesson):
    library = lesson["cv"].validation[1]
    assert lesson["fold_errors"] == pytest.approx(library)
    assert lesson["scaled_errors"] == pytest.approx(library)


def test_the_fold_matters_more_than_the_degree(lesson):
    explorer, errors = lesson.shown("explorers.fold_by_fold"), lesson["cv"].validation

    def spread(degree):
        fits = [explored(explorer, "fit", fold=k, degree=degree)[1][0] for k in range(1, 6)]
        return np.ptp(fits, axis=0)[:, 1]

    readout, _ = explored(explorer, "fit", fold=3, degree=5)
    assert f"{errors[4, 2]:.2f}" in readout
    assert spread(2).max() < 2
    assert min(spread(10)[:30].max(), spread(10)[-30:].max()) > 2 * spread(10)[50:-100].max()
    for errors in lesson["shuffles"]:
        assert np.ptp(errors[1]) > 2 * np.abs(errors[1] - errors[4]).max()


def test_no_degree_mends_the_worst_fold(lesson):
    errors, x, y = lesson["cv"].validation, lesson["x"], lesson["y"]
    (worst,) = set(errors.argmax(axis=1))
    assert lesson.says(f"fold {worst + 1} is the worst at every degree")
    # Its cars are nearly as hard for a curve that was fitted to them too.
    rows = ll.fold_indices(len(y), folds=5, seed=0)[worst]
    assert ll.mse(y[rows], lesson["final"].predict(x[rows])) > 0.9 * errors[1, worst]


def test_cross_validation_curves_nearly_coincide(lesson):
    heights = np.array(plotted(lesson.shown("plots.reshuffled"), "one shuffle"))[..., 1]
    assert (np.ptp(heights[:10], axis=0) > 3 * np.ptp(heights[10:], axis=0)).all()


def test_the_lowest_point_is_a_near_tie(lesson):
    (curve,) = plotted(lesson.shown("plots.near_ties"), "validation error")
    degree, lowest = curve[curve[:, 1].argmin()]
    assert lesson.says(f"lowest point is at degree {degree:.0f}")
    assert curve[1, 1] - lowest < 0.1
    assert len({errors.argmin() for errors in lesson["all_folds"]}) > 1
    assert np.ptp(lesson["all_folds"], axis=0)[[1, 6]].min() > 0.1


@pytest.mark.parametrize("seed", range(20))
def test_degree_2_is_near_the_best_on_other_splits(lesson, seed):
    x, _, y, _ = ll.train_test_split(lesson["horsepower"], lesson["mpg"], seed=seed)
    line, parabola, *others = ll.cv_by_degree(x, y, lesson["degrees"]).validation.mean(axis=1)
    assert parabola - min(others) < (line - parabola) / 3


def test_leave_one_out_matches_the_published_errors_and_a_plain_loop(lesson):
    line, parabola = lesson["all_cars"].validation.mean(axis=1)
    assert (line, parabola) == pytest.approx((24.2315, 19.2482), abs=5e-5)
    x, y = lesson["horsepower"], lesson["mpg"]
    fits = [np.polyfit(np.delete(x, i), np.delete(y, i), 1) for i in range(len(y))]
    assert line == pytest.approx(ll.mse(y, list(map(np.polyval, fits, x))))


@pytest.mark.parametrize("first_seed", range(0, 50, 10))
def test_only_the_leak_beats_the_noise(lesson, first_seed):
    def error(leak):
        return np.mean([lesson["error_on_junk"](first_seed + i, leak) for i in range(10)])

    assert error(leak=True) < 0.6 and error(leak=False) > 1.1


def test_the_three_parts_add_up_and_match_the_library(lesson):
    by_hand = lesson["bias_squared"], lesson["variance"]
    at = ll.bias_variance(
        ll.sine, lesson["inputs"], [3], lesson["sigma"], samples=10_000, x_test=[lesson["peak"]]
    )
    measured = ll.mse(lesson["y_new"], lesson["y_hat"])
    assert by_hand == pytest.approx((at.bias_squared[0], at.variance[0]))
    assert sum(by_hand) + at.noise == pytest.approx(measured, rel=0.03)


def test_the_mean_line_is_wrong_and_the_mean_wild_curve_is_right(lesson):
    means = plotted(lesson.shown("plots.two_ways_to_miss"), "mean fit")
    line, _, wild = (ll.mse(ll.sine(mean[:, 0]), mean[:, 1]) for mean in means)
    assert line > 0.2 and wild < 0.002


@pytest.mark.parametrize("seed", range(5))
def test_the_trade_off(lesson, seed):
    parts = ll.bias_variance(ll.sine, lesson["inputs"], range(13), lesson["sigma"], seed=seed)
    assert (np.diff(parts.variance) > 0).all()
    assert parts.bias_squared[3:].max() < 0.02 * parts.bias_squared[0]
    assert np.argmin(parts.bias_squared + parts.variance) == 3
    line, parabola = (parts.predictions(degree).mean(axis=0) for degree in (1, 2))
    assert parabola == pytest.approx(line, abs=0.02)
    assert parts.bias_squared[2] == pytest.approx(parts.bias_squared[1], abs=1e-3)


def test_the_stacked_bars_are_the_three_parts(lesson):
    parts, (_, stack) = lesson["parts"], lesson.shown("explorers.trade_off").stage.figure.axes
    tops = [bar.get_y() + bar.get_height() for bar in stack.containers[-1]]
    assert tops == pytest.approx(parts.noise + parts.bias_squared + parts.variance)


def assert_more_data_cures_only_variance(train, validation):
    (stiff_train, supple_train), (stiff, supple), noise = train, validation, 0.25**2
    assert stiff_train[3:] == pytest.approx(stiff[3:], rel=0.15)
    assert stiff[-1] > 3 * noise
    assert supple[0] > 5 * supple_train[0]
    assert [supple_train[-1], supple[-1]] == pytest.approx([noise, noise], rel=0.2)


def test_the_learning_curves_as_drawn(lesson):
    picture = lesson.shown("plots.learning_curves")
    assert_more_data_cures_only_variance(
        *(
            np.array(plotted(picture, f"{name} error"))[..., 1]
            for name in ("training", "validation")
        )
    )


@pytest.mark.parametrize("seed", range(1, 6))
def test_the_learning_curves_on_other_samples(lesson, seed):
    x, y = ll.simulate_sine(500, seed=seed)
    curves = [ll.learning_curve(lesson["polynomial"](k), x, y, lesson["sizes"], 10) for k in (1, 9)]
    assert_more_data_cures_only_variance(*np.mean(curves, axis=3).swapaxes(0, 1))


def test_random_inputs_are_what_sends_degree_9_off_the_chart(lesson):
    def typical_error(evenly_spaced):
        samples = [ll.simulate_sine(15, seed=s, evenly_spaced=evenly_spaced) for s in range(30)]
        new = lesson["x_many"], lesson["y_many"]
        return np.median([ll.errors_by_degree(*sample, *new, [9]).test for sample in samples])

    assert typical_error(evenly_spaced=False) > 10 * typical_error(evenly_spaced=True)


def shuffled(n, seed):
    return np.random.default_rng(seed).permutation(n)


def test_other_right_methods_pass():
    def dealt_like_cards(n, folds, seed):
        return [list(shuffled(n, seed)[k::folds]) for k in range(folds)]

    def with_polyfit(x, y, degree, folds):
        others = {i: np.setdiff1d(range(len(y)), fold) for fold in folds for i in fold}
        fits = [np.polyfit(x[others[i]], y[others[i]], degree) for i in range(len(y))]
        return list(map(np.polyval, fits, x))

    assert exercises.make_folds.check(dealt_like_cards).status == "correct"
    assert exercises.held_out_predictions.check(with_polyfit).status == "correct"


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda n, k, s: shuffled(n, s)[: n // k * k].reshape(k, -1), "leftovers"),
        (lambda n, k, s: np.split(shuffled(n, s), np.arange(1, k) * (n // k)), "sizes differ"),
        (lambda n, k, s: [shuffled(n, s)[: n // k] for _ in range(k)], "more than once"),
        (lambda n, k, s: np.array_split(shuffled(n, s) + 1, k), "numbered from 0"),
        (lambda n, k, s: np.array_split(shuffled(n, s) * 1.0, k), "integers"),
        (lambda n, k, s: [np.arange(i, n, k) for i in range(k)], "not shuffled"),
        (lambda n, k, s: shuffled(n, s) % k, "Return a list"),
        (lambda n, k, s: np.array_split(shuffled(n, 0), k), "different seeds gave the same"),
        (lambda n, k, s: np.array_split(shuffled(n, None), k), "same seed gave different"),
    ],
)
def test_wrong_folds_are_named(answer, words):
    assert words in exercises.make_folds.check(answer).message
