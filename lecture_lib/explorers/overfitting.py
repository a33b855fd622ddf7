"""Explorers for lesson 7."""

import numpy as np

import lecture_lib as ll
from lecture_lib.explorers import Explorer, Slider
from lecture_lib.inputs import Array
from lecture_lib.plots.curves import (
    Curve,
    error_cursor,
    errors_against_degree,
    fit_curve,
)
from lecture_lib.plots.overfitting import backdrop_with_room
from lecture_lib.plots.style import (
    DATA,
    GUIDE,
    HELD_OUT,
    TRUTH,
    blank_figure,
    held_out_points,
    panels,
    points,
)


def degree(
    x: Array, y: Array, x_test: Array, y_test: Array, truth: Curve | None = None
) -> Explorer:
    """The fit of each degree from 0 to 15, beside the training and the test error."""
    degrees = range(16)
    errors = ll.errors_by_degree(x, y, x_test, y_test, degrees)
    figure, (left, right) = panels(2, height=4.0)
    held_out_points(left, x_test, y_test, "test set")
    left.lines[0].set(zorder=1, alpha=0.55)  # behind the curves, and paler than them
    grid = backdrop_with_room(left, x, y, x_test, y_test, truth)
    errors_against_degree(right, degrees, errors.train, errors.test)
    right.set_xticks(degrees[::3])
    right.set_title("← underfits", loc="left")
    right.set_title("overfits →", loc="right")

    def draw(k: int) -> str:
        fit_curve(left, grid, ll.LeastSquares(ll.Polynomial(k)).fit(x, y).predict(grid))
        points(left, x, y)  # again, to lie on top of the fit
        error_cursor(right, k, errors.train[k], errors.test[k])
        return f"Degree {k}: {_scores(errors.train[k], errors.test[k])}"

    return Explorer(
        figure,
        draw,
        alt=f"Left: a polynomial fitted to {len(x)} noisy points of a wave. Right: training and "
        "test error against the degree. As the degree rises the training error only falls, while "
        "the test error falls, levels off, and then soars as the curve swings between the points.",
        k=Slider("degree k", degrees, telling=degrees[-1]),
    )


def size_and_noise(degree: int) -> Explorer:
    """One degree, fitted to samples of the sine of any size and noise."""
    sizes, noises = [10, 12, 15, 20, 30, 50, 100, 300], [0, 0.1, 0.2, 0.25, 0.3, 0.4]
    figure = blank_figure()
    left, right = figure.subplots(1, 2, width_ratios=[5, 2])
    grid = np.linspace(0, 1, 301)
    left.plot(grid, ll.sine(grid), "--", color=TRUTH, lw=1.8, label="true function")
    left.set(xlabel="x", ylabel="y", ylim=(-2.2, 2.2))

    def study(n: int, noise: float) -> tuple[Array, Array, Array, list[float]]:
        x, y = ll.simulate_sine(n, noise, seed=0, evenly_spaced=True)
        x_test, y_test = ll.simulate_sine(2000, noise, seed=1)
        fit = ll.LeastSquares(ll.Polynomial(degree)).fit(x, y)
        errors = [ll.mse(y, fit.predict(x)), ll.mse(y_test, fit.predict(x_test))]
        return x, y, fit.predict(grid), errors

    *_, worst = study(sizes[0], noises[-1])
    right.set_xticks([0, 1], ["training", "test"])
    right.set(xlabel="set", xlim=(-0.6, 1.6), ylabel="MSE", ylim=(0, 1.05 * max(worst)))

    def draw(n: int, noise: float) -> str:
        x, y, curve, errors = study(n, noise)
        # One style at every n, so that the dots always match the legend.
        left.plot(x, y, "o", color=DATA, ms=6, mew=0, label="training set", zorder=3)
        fit_curve(left, grid, curve, f"degree {degree} fit")
        right.bar([0, 1], errors, 0.7, color=[DATA, HELD_OUT])
        right.plot([-0.6, 1.6], [noise**2] * 2, ":", color=GUIDE, label="noise floor σ²")
        return f"Noise floor {noise**2:.4f}, {_scores(*errors)}"

    return Explorer(
        figure,
        draw,
        alt=f"A polynomial of degree {degree} fitted to a noisy wave, beside bars for its training "
        "and test error. A dotted line marks the noise floor. With more examples the curve "
        "settles on the true function.",
        n=Slider("training examples n", sizes, start=20, telling=100),
        noise=Slider("noise σ", noises, start=0.25, shown_as="{:.2f}"),
    )


def _scores(train: float, test: float) -> str:
    return f"training error {train:.3f}, test error {test:.3f}, gap {test - train:z.3f}"
