"""What lesson 5 claims, and answers as students write them."""

import itertools
import math

import numpy as np
import pytest

import lecture_lib as ll
from lecture_lib.exercises import polynomial_features as exercises
from tests.lessons.running import explored, plotted, run


@pytest.fixture(scope="module")
def lesson():
    return run("05")


def training_mse(X, y):
    return ll.mse(y, ll.LeastSquares().fit(X, y).predict(X))


def test_the_square_removes_the_u_from_the_residuals(lesson):
    (before,) = plotted(lesson.shown("mpg, line)"), "local mean residual")
    (after,) = plotted(lesson.shown("mpg, parabola)"), "local mean residual")
    assert np.sign(before[:, 1]).tolist() == [1, -1, -1, -1, 1, 1]
    assert np.abs(after[:, 1]).max() < np.abs(before[:, 1]).min()
    x, y, parabola = lesson["horsepower"], lesson["mpg"], lesson["parabola"]
    line_mse, parabola_mse = (ll.mse(y, fit.predict(x)) for fit in (lesson["line"], parabola))
    assert lesson.says(f"from {line_mse:.1f} to {parabola_mse:.1f}")
    assert lesson.says(f"does {parabola.predict([400])[0]:.0f} miles")
    assert lesson.says(f"{len(y)} real cars")


def test_the_curve_is_the_sum_of_its_terms(lesson):
    explorer = lesson.shown("explorers.sum_of_powers")
    terms = [explored(explorer, name)[1][0][:, 1] for name in ["w₁x", "w₂x²", "w₃x³"]]
    _, (total,) = explored(explorer, "_sum")
    assert np.ptp(total[:, 1] - sum(terms)) < 1e-9


def test_the_best_setting_of_the_powers_beats_the_line(lesson):
    explorer = lesson.shown("explorers.sum_of_powers")
    mses = {
        (w2, w3): float(explored(explorer, "_sum", w2=w2, w3=w3)[0].split()[-1])
        for w2, w3 in itertools.product(range(4, 17, 2), range(-6, 5, 2))
    }
    assert min(mses, key=mses.get) == (10, -2)
    assert lesson.says(f"the MSE is about {mses[10, -2]:.0f}")


def test_the_sliders_leave_the_middle_alone_and_the_still_leaves_the_challenge_open(lesson):
    explorer = lesson.shown("explorers.sum_of_powers")
    middles = [
        np.interp(0, *explored(explorer, "_sum", w2=w2, w3=w3)[1][0].T)
        for w2, w3 in itertools.product([-10, 0, 20], [-10, 10])
    ]
    assert np.ptp(middles) < 0.01
    line_mse = training_mse(lesson["horsepower"], lesson["mpg"])
    opening = {name: slider.start for name, slider in explorer.sliders.items()}
    assert float(explored(explorer, "_sum", **opening)[0].split()[-1]) > line_mse
    assert lesson.says(f"below the best line's {line_mse:.1f}")


def test_three_routes_to_one_cubic(lesson):
    price, expected = lesson["price"], lesson["cubic"].predict(lesson["x"])
    assert lesson["Phi"] @ lesson["w"] == pytest.approx(expected)
    assert lesson["run"].predict(lesson["scale_first"]) == pytest.approx(expected, rel=1e-5)
    assert lesson["run"].status == "converged" and 200 < lesson["run"].steps < 1000
    assert lesson["z"] == pytest.approx((lesson["size"] - 2500) / 1000)
    assert training_mse(lesson["powers_first"], price) == pytest.approx(ll.mse(price, expected))


def test_taking_powers_first_is_slow_at_any_step_size(lesson):
    columns = lesson["powers_first"]
    for fraction in (0.1, 0.5, 0.9, 0.99):
        eta = fraction * ll.stability_limit(columns)
        assert ll.gradient_descent(columns, lesson["price"], eta, max_steps=5000).steps == 5000
    picture = lesson.shown("plots.order_of_scaling")
    alike, unlike = (
        np.corrcoef(first[:, 1], second[:, 1])[0, 1]
        for first, second in zip(*(plotted(picture, f"power {j}") for j in (1, 2)), strict=True)
    )
    assert alike > 0.99 and abs(unlike) < 0.01


def test_the_five_houses_by_degree(lesson):
    assert lesson["mses"] == pytest.approx([434.48, 82.446, 61.658, 0], abs=0.001)
    assert lesson["errors"] == pytest.approx(2.5 * np.array(lesson["mses"]))
    *_, quartic = plotted(lesson.shown("plots.houses_by_degree"), "fit")
    assert np.interp(lesson["size"], *quartic.T) == pytest.approx(lesson["price"], abs=0.01)


@pytest.mark.parametrize("degree", [4, 5, 7])
def test_two_prices_at_one_size_leave_an_error_of_400(lesson, degree):
    size, price = np.append(lesson["size"], 1500), np.append(lesson["price"], 440)
    fit = ll.LeastSquares(ll.Polynomial(degree)).fit(size, price)
    assert len(size) / 2 * ll.mse(price, fit.predict(size)) == pytest.approx(400)


def test_the_area_wins_on_any_sample_of_simulated_lots():
    for seed in range(100):
        X, y = ll.simulate_lots(60, seed=seed)
        assert training_mse(X.prod(axis=1), y) < training_mse(X, y) / 2


def test_the_area_loses_in_ames(lesson):
    (cell,) = [cell for cell in lesson.cells if "R² =" in cell.printed]
    assert cell.printed == "area alone: R² = 0.10\nboth sides: R² = 0.18\n"


def test_the_interaction_fans_out_parallel_slices(lesson):
    explorer, X, y = lesson.shown("explorers.interaction"), lesson["lots"], lesson["lot_prices"]
    mses, spreads = {}, []
    for w3 in explorer.sliders["w3"].values:
        readout, slices = explored(explorer, "_slice", w3=w3)
        mses[w3] = training_mse(X, y - w3 * X.prod(axis=1))
        assert readout.startswith(f"MSE {mses[w3]:.0f}.")
        spreads.append(np.ptp([ends[1, 1] - ends[0, 1] for ends in slices]))
    assert spreads[0] == pytest.approx(0, abs=1e-9) and (np.diff(spreads) > 0).all()
    assert min(mses, key=mses.get) == 0.01


def test_the_deep_slice_steepens_while_the_shallow_one_flattens(lesson):
    explorer = lesson.shown("explorers.interaction")
    slices = [explored(explorer, "_slice", w3=w3)[1] for w3 in explorer.sliders["w3"].values]
    shallow, _, deep = np.transpose([[e[1, 1] - e[0, 1] for e in three] for three in slices])
    assert (np.diff(shallow) < 0).all() and (np.diff(deep) > 0).all()


def test_the_order_and_the_count_of_the_features(lesson):
    assert lesson["phi"]([[2, 3, 5]])[0].tolist() == lesson["by_hand"]
    assert lesson.says(f"needs {math.comb(103, 3):,} weights")


def test_other_right_methods_pass():
    def row_by_row(X):
        return [
            [1, *x, *x**2, *(a * b for a, b in itertools.combinations(x, 2))] for x in np.array(X)
        ]

    def by_listing(d, k):
        terms = list(itertools.combinations_with_replacement(range(d + 1), k))
        return len(terms), sum(len(set(term) - {0}) > 1 for term in terms)

    def with_python_integers(x, k):
        return [[value**j for j in range(k + 1)] for value in x.tolist()]

    assert exercises.power_features.check(with_python_integers).status == "correct"
    assert exercises.quadratic_features.check(row_by_row).status == "correct"
    assert exercises.count_features.check(by_listing).status == "correct"


@pytest.mark.parametrize(
    ("exercise", "answer", "words"),
    [
        (exercises.power_features, lambda x, k: np.vander(1.0 * x, k + 1), "downward"),
        (
            exercises.power_features,
            lambda x, k: np.column_stack([x**j for j in range(k + 1)]),
            "wrapped round",
        ),
        (
            exercises.power_features,
            lambda x, k: np.column_stack([x**j for j in range(k)]),
            "highest power",
        ),
        (
            exercises.power_features,
            lambda x, k: np.column_stack([(1.0 * x) ** j for j in range(1, k + 1)]),
            "constant is missing",
        ),
        (exercises.quadratic_features, lambda X: np.c_[np.ones(len(X)), X, X * X], "cross terms"),
        (exercises.count_features, lambda d, k: (math.comb(d + k, k), d * (d - 1) / 2), "pairs"),
    ],
)
def test_wrong_answers_are_named(exercise, answer, words):
    assert words in exercise.check(answer).message
