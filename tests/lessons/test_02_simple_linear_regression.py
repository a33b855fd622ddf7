"""What lesson 2 claims, and answers as students write them."""

import itertools
from fractions import Fraction

import numpy as np
import pytest

import lecture_lib as ll
from lecture_lib.exercises import simple_linear_regression as exercises
from lecture_lib.explorers import simple_linear_regression as explorers
from lecture_lib.explorers.slider import coarse_grid
from lecture_lib.plots.contours import line_mse
from tests.lessons.running import explored, plotted, run


@pytest.fixture(scope="module")
def lesson():
    return run("02")


def in_tex(number):
    return f"{number:,.0f}".replace(",", "{,}")


def test_the_houses_are_the_five_of_the_course(lesson):
    np.testing.assert_array_equal([lesson["x"], lesson["y"]], ll.five_houses())
    *others, last = (f"({size:.0f}, {price:.0f})" for size, price in np.transpose(ll.five_houses()))
    assert lesson.says(f"{', '.join(others)} and {last}")


def test_the_arithmetic_on_paper(lesson):
    x, y = lesson["x"], lesson["y"]
    top, bottom = 5 * (x @ y) - x.sum() * y.sum(), 5 * (x @ x) - x.sum() ** 2
    assert lesson.says(rf"5 \cdot {in_tex(x @ y)} - {in_tex(x.sum())} \cdot {in_tex(y.sum())}")
    assert lesson.says(rf"5 \cdot {in_tex(x @ x)} - {in_tex(x.sum())}^2")
    assert lesson.says(rf"\frac{{{in_tex(top)}}}{{{in_tex(bottom)}}}")
    slope = Fraction(int(top), int(bottom))
    assert lesson.says(
        rf"\frac{{{slope.numerator}}}{{{slope.denominator}}} \approx {float(slope):.6f}"
    )
    assert lesson.says(rf"\approx {lesson['b']:.4f}")
    assert lesson["line"] == pytest.approx((lesson["w"], lesson["b"]))


def test_the_fit_in_words(lesson):
    x, y, line = lesson["x"], lesson["y"], lesson["line"]
    mse, r_squared = ll.mse(y, line(x)), ll.r_squared(y, line(x))
    assert lesson.says(f"about {1000 * line.w:.0f} dollars")
    assert lesson.says(f"2,000 ft² at about {line(2000):.0f} thousand")
    assert lesson.says(f"Is an MSE of {mse:.0f} good?")
    assert lesson.says(f"1 - {mse:.2f} / {in_tex(y.var())} = {r_squared:.4f}")
    assert lesson.says(f"removes {r_squared:.0%}")


def test_the_contours_are_of_the_mse(lesson):
    x, y = lesson["x"], lesson["y"]
    (contours,) = lesson.shown("explorers.line_and_point").stage.figure.axes[1].collections
    assert lesson.says(f"innermost ring is at {contours.levels[0]:.0f}")
    for level, path in zip(contours.levels, contours.get_paths(), strict=True):
        w, b = path.vertices[0]
        assert ll.mse(y, w * x + b) == pytest.approx(level, rel=0.02)


def test_the_sliders_can_get_below_500_and_trade_off(lesson):
    sliders = lesson.shown("explorers.line_and_point").sliders
    risks = line_mse(lesson["x"], lesson["y"])(
        *np.meshgrid(sliders["w"].values, sliders["b"].values)
    )
    assert risks.min() < 500
    assert (np.diff(risks.argmin(axis=0)) < 0).all()


def test_the_deck_can_get_below_500(lesson):
    grid = coarse_grid(list(lesson.shown("explorers.line_and_point").sliders.values()), 100)
    assert line_mse(lesson["x"], lesson["y"])(*np.meshgrid(*grid)).min() < 500


def test_tuning_each_slider_once_gains_little(lesson):
    slope, intercept = sliders = [*lesson.shown("explorers.line_and_point").sliders.values()]
    assert lesson.says(f"From $w = {slope.start:g}$ and $b = {intercept.start:g}$")
    risk = line_mse(lesson["x"], lesson["y"])
    for slopes, intercepts in ([slope.values, intercept.values], coarse_grid(sliders, 100)):
        tuned = min(slopes, key=lambda w: risk(w, intercept.start))
        assert min(risk(tuned, b) for b in intercepts) > 2000
    assert lesson.says("still above 2,000")


def test_lines_through_one_size_tie(lesson):
    x, y = np.full(5, lesson["x"].mean()), lesson["y"]
    for name in ("rising", "level", "falling"):
        (ends,) = plotted(lesson.shown("plots.one_size"), f"{name}: MSE {y.var():,.0f}")
        assert ll.mse(y, ll.fit_line(*ends.T)(x)) == pytest.approx(y.var())
    with pytest.raises(ValueError, match="two distinct"):
        ll.fit_line(x, y)


def test_the_oven_cools_in_whatever_order_numpy_adds(lesson):
    t = lesson["t"]
    for squares in itertools.permutations(t**2):
        assert 5 * np.cumsum(squares)[-1] - t.sum() ** 2 == lesson["bottom"] < 0
    exact = 5 * sum(int(time) ** 2 for time in t) - int(t.sum()) ** 2
    assert lesson.says(f"true difference is only {exact}.")
    assert ll.fit_line(t, lesson["heat"]).w == 1


def test_the_residuals_form_an_arch(lesson):
    _, residuals = plotted(lesson.shown("plots.fit_and_residuals"), "residuals")
    assert np.sign(residuals[::3, 1]).tolist() == [-1, 1, 1, 1, -1]


def test_each_house_turns_the_line_as_the_formula_says(lesson):
    explorer, line = lesson.shown("explorers.one_house_moved"), lesson["line"]
    dragged = []
    for size, turn in zip(lesson["x"], lesson["turns"], strict=True):
        _, (ends,) = explored(explorer, "line after", size=size, change=-300)
        after = ll.fit_line(*ends.T)
        assert after.w - line.w == pytest.approx(turn)
        dragged.append((after(size) - line(size)) / -300)
    least, *_, most = lesson["x"][np.argsort(np.abs(lesson["turns"]))]
    assert (least, most) == (2400, 3500)
    assert explorer.sliders["change"].start == 0 and explorer.telling["size"] == most
    assert lesson.says(f"from {line.w:.3f} to {after.w:.3f}")
    assert lesson.says(f"drags its own prediction {dragged[4]:.0%}")
    assert lesson.says(f"middle house only {dragged[2]:.0%}")


def test_the_quartet_shares_a_summary_and_one_point_rules_the_last(lesson):
    _, *rows = lesson.shown('"data set"').rows
    assert {row[1:] for row in rows} == {("0.50", "3.00", "0.67")}
    x, y = lesson["sets"]["D"]
    moved = y + 100 * (x == x.max())
    assert ll.fit_line(x, moved)(x.max()) == pytest.approx(moved.max())


def test_answers_to_the_questions(lesson):
    x, y, line = lesson["x"], lesson["y"], lesson["line"]
    sixth = ll.fit_line([*x, x.mean()], [*y, line(x.mean()) + 120])
    assert sixth == pytest.approx((line.w, line.b + 20))
    assert lesson.says(f"gives {ll.fit_line(y, x).w:.2f}, while $1 / \\hat w$ is {1 / line.w:.2f}")


def test_other_right_methods_pass():
    def with_variance(y, y_hat):
        return 1 - ll.mse(y, y_hat) / np.var(y)

    assert exercises.slope_and_intercept.check(lambda x, y: np.polyfit(x, y, 1)).status == "correct"
    assert exercises.r_squared.check(with_variance).status == "correct"


def squares_first(x, y):
    n = len(x)
    w = (n * sum(x * y) - sum(x) * sum(y)) / (n * sum(x**2) - sum(x**2))
    return w, (sum(y) - w * sum(x)) / n


def always_five(x, y):
    w = (5 * sum(x * y) - sum(x) * sum(y)) / (5 * sum(x**2) - sum(x) ** 2)
    return w, (sum(y) - w * sum(x)) / 5


@pytest.mark.parametrize(
    ("exercise", "answer", "words"),
    [
        (exercises.slope_and_intercept, squares_first, "add first, then square"),
        (exercises.slope_and_intercept, always_five, "five examples only"),
        (exercises.slope_and_intercept, lambda x, y: np.polyfit(x, y, 1)[::-1], "wrong order"),
        (
            exercises.predictions_and_residuals,
            lambda w, b, x, y: [b + x * w, b + x * w - y],
            "wrong sign",
        ),
        (exercises.r_squared, lambda y, p: sum((y - p) ** 2) / sum((y - y.mean()) ** 2), "1 minus"),
    ],
)
def test_wrong_answers_are_named(exercise, answer, words):
    assert words in exercise.check(answer).message


def test_a_house_can_be_moved_in_an_instructors_larger_data_set():
    x = np.arange(250, 310) / 10
    slider = explorers.one_house_moved(x, 9 * x + np.sin(x)).sliders["size"]
    assert (slider.texts[0], slider.texts[-1]) == ("25", "30.9")
    assert set(slider.values) < set(x)
