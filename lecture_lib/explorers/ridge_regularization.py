"""Explorers for lesson 9."""

from collections.abc import Sequence

import numpy as np

import lecture_lib as ll
from lecture_lib.explorers import Explorer, Slider
from lecture_lib.inputs import Array
from lecture_lib.plots.contours import loss_contours
from lecture_lib.plots.curves import (
    Curve,
    error_cursor,
    errors_against_lambda,
    fit_backdrop,
    fit_curve,
)
from lecture_lib.plots.style import ACCENT, DATA, GUIDE, MODEL, RIVAL, draw_bars, panels, plain


def penalty_strength(
    x: Array, y: Array, x_test: Array, y_test: Array, features: ll.Polynomial, truth: Curve
) -> Explorer:
    """The fit, its weights and both errors, as λ grows."""
    lams = np.logspace(-15, 2, 52)
    path = ll.ridge_path(x, y, lams, features=features)
    train = np.mean((y - path.predict(x)) ** 2, axis=1)
    test = np.mean((y_test - path.predict(x_test)) ** 2, axis=1)

    figure, (fit, weights, errors) = panels(3)
    grid = fit_backdrop(fit, x, y, truth)
    curves = path.predict(grid)
    powers = np.arange(1, path.coef.shape[1] + 1)
    reach = 2 * max(np.abs(path.coef).max(), 10)
    weights.axhline(0, color=GUIDE, lw=1)
    weights.set_yscale("symlog", linthresh=1)
    weights.set(xlabel="power of x", xlim=(0.3, powers[-1] + 0.7), xticks=powers[::2])
    weights.set_ylabel("weight (log scale)", labelpad=0)
    ticks = 10.0 ** np.arange(1, np.log10(reach), 2)
    weights.set(ylim=(-reach, reach), yticks=[*-ticks, 0, *ticks])
    weights.minorticks_off()
    errors_against_lambda(errors, lams, train, test, "test", log=False)
    errors.set_xticks([1e-12, 1e-6, 1])

    def draw(lam: float) -> str:
        row = np.searchsorted(lams, lam)
        w = path.coef[row]
        fit_curve(fit, grid, curves[row])
        draw_bars(weights, powers, w, MODEL, 8)
        error_cursor(errors, lam, train[row], test[row])
        return (
            f"Length of w: {np.linalg.norm(w):,.1f}. "
            f"Training MSE: {train[row]:.3f}. Test MSE: {test[row]:.3f}"
        )

    return Explorer(
        figure,
        draw,
        alt="A polynomial fit, its weights, and its errors against λ. As λ grows the weights "
        "shrink and the curve goes from wild to smooth to flat. The training error only rises; "
        "the test error falls and then rises.",
        lam=Slider("penalty λ", lams, telling=1e-5, shown_as="{:.0e}"),
    )


def weight_decay(X: Array, y: Array, names: Sequence[str], step_size: float) -> Explorer:
    """Gradient descent on two standardized features, with and without decay."""
    stops = [1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 500]
    counts = np.arange(stops[-1] + 1)

    def descend(lam: float, steps: int) -> Array:
        run = ll.gradient_descent(X, y, step_size, lam=lam, max_steps=steps, tolerance=0)
        # A run that arrives exactly stops early, and would stay where it is.
        return run.coef_history[np.minimum(counts[: steps + 1], run.steps)]

    alphas = np.array([0, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5])
    solutions = ll.ridge_path(X, y, alphas / 2).coef
    undecayed = descend(0, stops[-1])
    best, covariance = solutions[0], np.cov(X.T, bias=True)

    def excess_mse(w_1: Array, w_2: Array) -> Array:
        away = np.stack([w_1, w_2], axis=-1) - best
        return np.asarray(np.sum(away @ covariance * away, axis=-1))

    figure, (plane, lengths) = panels(2)
    length = float(np.linalg.norm(best))
    middle = (undecayed.min(axis=0) + undecayed.max(axis=0)) / 2
    across, up = middle[:, None] + 0.62 * np.array([-length, length])
    loss_contours(plane, excess_mse, across, up, levels=10, resolution=81)
    plane.plot(*best, "+", color=DATA, ms=18, mew=2, label="least squares")
    plane.set(xlabel=f"weight of {plain(names[0])}", ylabel=f"weight of {plain(names[1])}")
    lengths.set(xlabel="steps (log scale)", xscale="log", xlim=(0.85, 1.3 * stops[-1]))
    lengths.set(ylabel="length of w", ylim=(0, 1.1 * length))
    lengths.xaxis.set_major_formatter("{x:g}")
    lengths.minorticks_off()

    def draw(steps: int, alpha: float) -> str:
        plane.plot(*solutions[alphas == alpha][0], "*", color=ACCENT, ms=22, label="ridge solution")
        decayed = descend(alpha / 2, steps)
        for label, path, color, style in [
            ("no decay", undecayed[: steps + 1], RIVAL, "--s"),
            ("with decay", decayed, MODEL, "-o"),
        ]:
            plane.plot(*path.T, style, color=color, markevery=[-1], label=label)
            sizes = np.linalg.norm(path[1:], axis=1)
            lengths.plot(counts[1 : steps + 1], sizes, style, color=color, markevery=[-1])
        return (
            f"λ = α/2 = {alpha / 2:g}. Decay factor 1 − ηα = {1 - step_size * alpha:.3f}. "
            f"With decay, w = ({decayed[-1, 0]:z.2f}, {decayed[-1, 1]:z.2f})"
        )

    return Explorer(
        figure,
        draw,
        alt="Two paths of gradient descent on the contours of the MSE, and the length of w at "
        "each step. Without decay the path crawls along a valley to the least-squares weights. "
        "With decay it stops sooner, at the ridge solution, with shorter weights.",
        # Steps come first: α has no effect on the first step from w = 0.
        steps=Slider("steps", stops, telling=stops[-1]),
        alpha=Slider("decay α", alphas, start=0.5, shown_as="{:g}"),
    )
