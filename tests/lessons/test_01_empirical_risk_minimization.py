"""What lesson 1 claims, and answers as students write them."""

import numpy as np
import pytest

import lecture_lib as ll
from lecture_lib.exercises import empirical_risk_minimization as exercises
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
    _, after = explored(explorer, "best constant", raised_by=90)
    assert [b[0, 0] - a[0, 0] for a, b in zip(before, after, strict=True)] == pytest.approx([10, 0])


def test_the_sliders_can_get_the_risk_below_1000(lesson):
    sliders, x, y = lesson.shown("explorers.fit_by_hand").sliders, lesson["x"], lesson["y"]
    risks = [ll.mse(y, w * x + b) for w in sliders["w"].values for b in sliders["b"].values]
    assert 0 < min(risks) < 1000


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
    ],
)
def test_wrong_answers_are_named(exercise, answer, words):
    assert words in exercise.check(answer).message
