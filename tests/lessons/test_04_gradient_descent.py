"""What lesson 4 claims, and answers as students write them."""

import numpy as np
import pytest

import lecture_lib as ll
from lecture_lib.exercises import gradient_descent as exercises
from tests.lessons.running import explored, plotted, run


@pytest.fixture(scope="module")
def lesson():
    return run("04")


def test_each_step_on_the_parabola_multiplies_the_distance(lesson):
    walks = plotted(lesson.shown("plots.three_walks"), "descent")
    for walk, factor in zip(walks, [0.94, 0.4, -1.1], strict=True):
        distances = walk[:, 0] - lesson["price"].mean()
        assert distances[1:] / distances[:-1] == pytest.approx(factor)
    assert lesson.says("factors 0.94 (a crawl), 0.4 (brisk) and −1.1")


def test_the_notebooks_loop_is_the_librarys(lesson):
    X = ll.StandardScaler().fit_transform(lesson["homes"])
    w, b = lesson["descend"](X, lesson["home_prices"], 0.1, 7)
    library = ll.gradient_descent(X, lesson["home_prices"], 0.1, max_steps=7)
    assert [*w, b] == pytest.approx([*library.coef, library.intercept])


def test_every_trial_diverges_on_raw_sizes(lesson):
    size, price, trials = lesson["size"], lesson["price"], lesson["trials"]
    assert trials == [0.001, 0.01, 0.1, 1]
    assert {ll.gradient_descent(size, price, eta).status for eta in trials} == {"diverged"}
    (cell,) = [cell for cell in lesson.cells if "after five steps" in cell.printed]
    assert lesson.says(f"`{cell.printed.splitlines()[0].split()[-1]}`, means")
    assert lesson.says(f"the MSE is {np.mean(price**2):,.0f}")
    assert lesson.says(f"curvature is {2 * np.mean(size**2) / 1e6:.0f} million")
    assert lesson.says(f"{trials[0] * lesson['c_max'] / 2:,.0f} times too large")


def test_the_stall(lesson):
    (path,) = plotted(lesson.shown("plots.stall"), "descent")
    losses, c_min = lesson["crawl"].loss_history, lesson["c_min"]
    assert np.abs(path[:, 1]).max() < 0.01
    assert losses[6] == pytest.approx(losses[-1], rel=0.01)
    assert lesson.says(f"at an MSE of {losses[-1]:,.0f}")
    assert lesson.says(f"the curvature is {c_min:.3f}")
    assert lesson.says(f"{np.log(2) / (1e-7 * c_min) / 1e6:.0f} million steps")


def test_scaling_size_lets_descent_find_the_weight_of_bedrooms(lesson):
    explorer = lesson.shown("explorers.change_of_units")
    best = ll.LeastSquares().fit(lesson["homes"], lesson["home_prices"]).coef_
    paths = {d: explored(explorer, "descent", divisor=d)[1][0] for d in (1, 150, 500)}
    assert abs(paths[1][-1, 1]) < 0.05 < 20 < abs(best[1])
    moves = np.diff(paths[150][:8, 0])
    assert (moves[1:] * moves[:-1] < 0).all()
    assert paths[500][-1] == pytest.approx(best * [500, 1], rel=1e-3)
    assert lesson.says(f"kept {len(lesson['homes']):,} sales")


def test_descent_is_fastest_where_the_spreads_are_alike(lesson):
    X, y = lesson["homes"] - lesson["homes"].mean(axis=0), lesson["home_prices"]
    explorer = lesson.shown("explorers.change_of_units")
    after_five, roundness = {}, {}
    for divisor in explorer.sliders["divisor"].values:
        _, (path,) = explored(explorer, "descent", divisor=divisor)
        after_five[divisor] = ll.mse(y - y.mean(), X / [divisor, 1] @ path[5])
        roundness[divisor] = 1 / np.linalg.cond(X / [divisor, 1])
    assert min(after_five, key=after_five.get) == max(roundness, key=roundness.get) == 500
    assert after_five[1500] > after_five[150]
    assert X[:, 0].std() / 500 == pytest.approx(X[:, 1].std(), rel=0.1)


def test_the_drawn_rings_are_contours_of_the_mse(lesson):
    X, y = lesson["homes"] / [150, 1], lesson["home_prices"]
    X, y = X - X.mean(axis=0), y - y.mean()
    _, (rings,) = explored(lesson.shown("explorers.change_of_units"), "_contours", divisor=150)
    heights = [ll.mse(y, X @ w) for w in rings if np.isfinite(w).all()]
    assert len(np.unique(np.round(heights, 4))) == 4
    assert max(heights) == pytest.approx(y.var())


def test_stability_limits(lesson):
    raw, *scaled = (ll.stability_limit(v) for v in lesson["versions"].values())
    assert raw == pytest.approx(1.54e-7, rel=0.005)
    assert scaled == pytest.approx([0.80, 0.99, 1], abs=0.005)


def test_a_rounder_bowl_takes_fewer_steps(lesson):
    steps = [
        ll.gradient_descent(x, lesson["price"], limit / 2, max_steps=1000).steps
        for x, limit in zip(lesson["versions"].values(), lesson["limits"], strict=True)
    ]
    assert (np.diff(lesson["ratios"]) < 0).all() and (np.diff(steps) < 0).all()
    assert lesson["ratios"][-1] == pytest.approx(1)


def test_the_step_size_explorer(lesson):
    explorer, x, y = lesson.shown("explorers.step_size"), lesson["min_max"], lesson["price"]
    final = {}
    for eta in explorer.sliders["eta"].values:
        readout, (path,) = explored(explorer, "descent", eta=eta)
        final[eta] = ll.mse(y, path[-1, 0] * x + path[-1, 1])
        assert readout.startswith("Diverged") == (eta > 0.8)
        slopes = [ll.mse_gradient(x, y, *theta) for theta in path[:2]]
        turns_back = np.append(*slopes[0]) @ np.append(*slopes[1]) < 0
        assert turns_back == (eta > 0.4)
    assert lesson.says(f"fastest at about {min(final, key=final.get):g}")
    assert final[0.3] < final[0.78] / 5
    assert 1 - 0.78 * lesson["curvatures"](x).max() == pytest.approx(-1, abs=0.06)
    assert final[0.01] > 100 * min(final.values())


def test_the_trials_on_scaled_sizes(lesson):
    picture = lesson.shown("plots.loss_curves")
    rising, flat = plotted(picture, "η = 1")
    assert (np.diff(rising[:, 1]) > 0).all()
    assert flat[:, 1] == pytest.approx(flat[0, 1])
    for runs in lesson["runs"].values():
        assert min(runs, key=lambda eta: runs[eta].loss_history[-1]) == 0.1
    assert lesson["runs"]["standardized"][0.1].status == "converged"


def test_what_fools_each_convergence_test(lesson):
    assert list(lesson["by_loss"]) == [True, True, True]
    assert list(lesson["by_gradient"]) == [True, True, False]
    size, price, crawl = lesson["size"], lesson["price"], lesson["crawl"]
    first, last = (
        np.linalg.norm(np.append(*ll.mse_gradient(size, price, *theta)))
        for theta in [(0, 0), (crawl.coef, crawl.intercept)]
    )
    assert first / last == pytest.approx(100_000, rel=0.1)
    assert 0 < crawl.loss_history[-2] - crawl.loss_history[-1] < 0.0001
    assert crawl.status == lesson["runs"]["standardized"][1].status == "ran out of steps"


def test_the_recipe_finds_the_line_of_lesson_2(lesson):
    (weight,), (scale,) = lesson["fit"].coef, lesson["scaler"].scale_
    assert weight / scale == pytest.approx(467 / 2732, rel=1e-5)
    assert lesson.says(f"weight, {weight:.2f},") and lesson.says(f"s = {scale:.1f}")


def test_square_metres_raise_the_limit_over_a_hundredfold(lesson):
    assert ll.stability_limit(lesson["size"] * 0.3048**2) > 100 * ll.stability_limit(lesson["size"])


def test_other_right_methods_pass():
    def with_loops(X, y, w, b, loss_slope):
        slopes = [loss_slope(target - row @ w - b) for row, target in zip(X, y, strict=True)]
        return [-np.mean(column * slopes) for column in X.T], -np.mean(slopes)

    def by_interpolation(X, low, high):
        return np.transpose([np.interp(v, [min(v), max(v)], [low, high]) for v in X.T])

    def with_a_design_matrix(X, y, eta, tolerance, max_steps):
        Phi = np.column_stack([X, np.ones(len(X))])
        theta, steps = np.zeros(Phi.shape[1]), 0
        slope = first = -2 * Phi.T @ y / len(y)
        while steps < max_steps and slope @ slope > tolerance**2 * (first @ first):
            theta, steps = theta - eta * slope, steps + 1
            slope = 2 * Phi.T @ (Phi @ theta - y) / len(y)
        return theta[:-1], theta[-1], steps

    assert exercises.gradient_of_risk.check(with_loops).status == "correct"
    assert exercises.min_max_scale.check(by_interpolation).status == "correct"
    assert exercises.descend_until_level.check(with_a_design_matrix).status == "correct"


def moves_w_first(X, y, eta, tolerance, max_steps):
    w, b = np.zeros(X.shape[1]), 0
    level = tolerance * np.linalg.norm(np.append(*ll.mse_gradient(X, y, w, b)))
    for steps in range(max_steps):
        if np.linalg.norm(np.append(*ll.mse_gradient(X, y, w, b))) <= level:
            return w, b, steps
        w = w - eta * ll.mse_gradient(X, y, w, b)[0]
        b = b - eta * ll.mse_gradient(X, y, w, b)[1]
    return w, b, max_steps


def counts_with_the_loop_index(X, y, eta, tolerance, max_steps):
    w, b = np.zeros(X.shape[1]), 0
    level = tolerance * np.linalg.norm(np.append(*ll.mse_gradient(X, y, w, b)))
    for steps in range(max_steps):
        grad_w, grad_b = ll.mse_gradient(X, y, w, b)
        if np.linalg.norm(np.append(grad_w, grad_b)) <= level:
            return w, b, steps
        w, b = w - eta * grad_w, b - eta * grad_b
    return w, b, steps


def keeps_the_two(X, y, w, b, loss_slope):
    slopes = loss_slope(y - (X @ w + b))
    return -2 / len(y) * X.T @ slopes, -2 * slopes.mean()


def drops_the_brackets(X, y, w, b, loss_slope):
    slopes = loss_slope(y - X @ w + b)
    return -slopes @ X / len(y), -slopes.mean()


def turns_the_residual_round(X, y, w, b, loss_slope):
    slopes = loss_slope(X @ w + b - y)
    return slopes @ X / len(y), slopes.mean()


def test_copying_the_lessons_gradient_does_not_pass(lesson):
    feedback = exercises.gradient_of_risk.check(lambda *case: lesson["gradient"](*case[:4]))
    assert "whatever the loss" in feedback.message


def scales_rows(X, low, high):
    return [low + (high - low) * (row - row.min()) / (row.max() - row.min()) for row in X]


@pytest.mark.parametrize(
    ("exercise", "answer", "words"),
    [
        (exercises.gradient_of_risk, keeps_the_two, "twice the gradient"),
        (exercises.gradient_of_risk, drops_the_brackets, "brackets"),
        (exercises.gradient_of_risk, turns_the_residual_round, "symmetric"),
        (
            exercises.min_max_scale,
            lambda X, low, high: (X - X.min()) / (X.max() - X.min()) * (high - low) + low,
            "whole table",
        ),
        (exercises.descend_until_level, moves_w_first, "simultaneous"),
        (exercises.descend_until_level, counts_with_the_loop_index, "one short"),
        (exercises.min_max_scale, scales_rows, "each row"),
    ],
)
def test_wrong_answers_are_named(exercise, answer, words):
    assert words in exercise.check(answer).message
