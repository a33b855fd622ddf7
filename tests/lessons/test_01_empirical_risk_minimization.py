"""What lesson 1 claims, and answers as students write them."""

import itertools

import numpy as np
import pytest

import lecture_lib as ll
from lecture_lib.exercises import empirical_risk_minimization as exercises
from lecture_lib.explorers.slider import coarse_grid
from tests.lessons.running import explored, plotted, run


@pytest.fixture(scope="module")
def lesson():
    return run("01")


def test_the_friends_house_falls_in_a_gap(lesson):
    assert np.abs(lesson["x"] - 1800).min() > 300


def test_two_misses_outweigh_the_other_seven(lesson):
    losses = np.sort(lesson["losses"])
    assert losses[-2:].sum() > losses[:-2].sum()
    first = lesson["y"][0] - lesson["y_hat"][0]
    assert lesson.says(f"really {first:.2f}, whose square is {first**2:.0f}")
    assert lesson.says(f"something like {np.sqrt(losses.mean()):.0f} thousand")


def test_ranking_of_the_rules(lesson):
    flat_rate, per_square_foot, land_plus_building = lesson["risks"]
    assert per_square_foot < land_plus_building < flat_rate


def test_the_two_sloping_rules_each_win_some_houses(lesson):
    _, one, other = (np.abs(lesson["y"] - rule(lesson["x"])) for rule in lesson["rules"])
    assert 3 <= np.sum(one < other) <= 6


def test_the_nine_are_kind_to_a_rule_that_beats_most_fits(lesson):
    empirical, true = lesson["losses"].mean(), lesson["fixed_true"]
    assert lesson.says(f"scored {empirical:.0f} on them, against a true risk of {true:.0f}")
    sizes, prices = lesson["all_sizes"], lesson["all_prices"]
    assert true < 1.01 * ll.mse(prices, ll.fit_line(sizes, prices)(sizes))
    assert true < np.median(lesson["fitted_true"])


def test_the_outlier_drags_the_mean_only(lesson):
    explorer = lesson.shown("explorers.one_outlier")
    _, before = explored(explorer, "best constant", raised_by=0)
    _, after = explored(explorer, "best constant", raised_by=450)
    assert [b[0, 0] - a[0, 0] for a, b in zip(before, after, strict=True)] == pytest.approx([50, 0])
    assert lesson.says("by 450 and the mean rises by 50")


def test_the_sliders_get_a_little_below_1000_in_the_notebook_and_the_deck(lesson):
    explorer, x, y = lesson.shown("explorers.fit_by_hand"), lesson["x"], lesson["y"]
    sliders = list(explorer.sliders.values())
    assert lesson.says(f"Our best rule scored {min(lesson['risks']):.0f}.")
    for slopes, intercepts in ([slider.values for slider in sliders], coarse_grid(sliders, 100)):
        assert 950 < min(ll.mse(y, w * x + b) for w in slopes for b in intercepts) < 1000


def test_the_opening_pictures_keep_the_answers_back(lesson):
    assert lesson.shown("explorers.one_outlier").sliders["raised_by"].start == 0
    sliders = lesson.shown("explorers.fit_by_hand").sliders
    line = ll.Line(sliders["w"].start, sliders["b"].start)
    assert ll.mse(lesson["y"], line(lesson["x"])) > min(lesson["risks"])


def test_the_answer_and_its_true_risk(lesson):
    best = lesson["best"]
    (star,) = plotted(lesson.shown("plots.answer"), "prediction: 225")
    empirical = ll.mse(lesson["y"], best(lesson["x"]))
    true = ll.mse(lesson["all_prices"], best(lesson["all_sizes"]))
    assert lesson.says(f"about {1000 * best.w:.0f} dollars")
    assert lesson.says(f"about {star[0, 1]:.0f} thousand")
    assert lesson.says(f"is {empirical:.0f}, whose root is about {empirical**0.5:.0f}")
    assert lesson.says(f"about {true**0.5:.0f} thousand dollars, not {empirical**0.5:.0f}")
    assert true > 3 * empirical
    luck = lesson["fixed_true"] - lesson["losses"].mean()
    assert luck > (true - empirical) / 2


def test_only_the_minimizer_is_optimistic(lesson):
    (axes,) = lesson.shown("plots.optimism").figure.axes
    fixed, fitted, fixed_true, fitted_true = (bar.get_height() for bar in axes.patches)
    assert fixed == pytest.approx(fixed_true, rel=0.05)
    assert fitted / fitted_true == pytest.approx(0.5, abs=0.07)


def test_other_right_methods_pass():
    def with_a_loop(y, y_hat):
        return sum((a - b) ** 2 for a, b in zip(y, y_hat, strict=True)) / len(y)

    def with_min(hypotheses, x, y):
        return min(hypotheses, key=lambda h: np.linalg.norm(y - h(x)))

    assert exercises.mean_squared_error.check(with_a_loop).status == "correct"
    assert exercises.best_hypothesis.check(with_min).status == "correct"


def never_updates_the_lowest_risk(hypotheses, x, y):
    best, lowest = hypotheses[0], ll.mse(y, hypotheses[0](x))
    for h in hypotheses:
        if ll.mse(y, h(x)) < lowest:
            best = h
    return best


def compares_neighbours(hypotheses, x, y):
    best = hypotheses[0]
    for before, h in itertools.pairwise(hypotheses):
        if ll.mse(y, h(x)) < ll.mse(y, before(x)):
            best = h
    return best


def ranks_by_the_worst_miss(hypotheses, x, y):
    return min(hypotheses, key=lambda h: max(abs(y - h(x))))


@pytest.mark.parametrize("answer", [compares_neighbours, ranks_by_the_worst_miss])
def test_searches_that_are_often_right_fail(answer):
    assert exercises.best_hypothesis.check(answer).status == "wrong"


@pytest.mark.parametrize(
    ("exercise", "answer", "words"),
    [
        (exercises.mean_squared_error, lambda y, p: (y - p) @ (y - p), "sum of the losses"),
        (
            exercises.mean_squared_error,
            lambda y, p: ((y.reshape(-1, 1) - p) ** 2).mean(),
            "broadcast",
        ),
        (exercises.empirical_risk, lambda h, loss, x, y: loss(h(x), y).mean(), "swapped"),
        (exercises.best_hypothesis, lambda hs, x, y: min(ll.mse(y, h(x)) for h in hs), "argmin"),
        (exercises.best_hypothesis, never_updates_the_lowest_risk, "update the lowest risk"),
        (exercises.mean_squared_error, lambda y, p: sum((y - p) ** 2) / 9, "nine examples only"),
    ],
)
def test_wrong_answers_are_named(exercise, answer, words):
    assert words in exercise.check(answer).message
