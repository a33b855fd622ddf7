"""Figures for lesson 4."""

from collections.abc import Mapping
from itertools import cycle

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import NullLocator
from numpy.typing import ArrayLike

import lecture_lib as ll
from lecture_lib.inputs import Array
from lecture_lib.plots import Picture
from lecture_lib.plots.contours import line_mse, loss_contours
from lecture_lib.plots.style import ACCENT, DATA, GUIDE, MODEL, RIVAL, panels


def draw_path(axes: Axes, across: ArrayLike, up: ArrayLike) -> None:
    """Join the places that a descent visited."""
    axes.plot(across, up, "-o", color=MODEL, lw=1.5, ms=4.5, label="descent")


def mark_start(axes: Axes, across: float, up: float) -> None:
    """Mark where a descent began."""
    axes.plot(across, up, "s", color=DATA, ms=9, label="start")


def mark_minimum(axes: Axes, across: float, up: float) -> None:
    """Mark where a descent should end."""
    axes.plot(across, up, "*", color=ACCENT, mec=DATA, mew=0.6, ms=17, label="minimum", zorder=3)


def mark_lowest(axes: Axes, lowest: float) -> None:
    """Rule the lowest possible MSE across a panel of loss curves."""
    axes.axhline(lowest, color=GUIDE, ls="--", lw=1.5, label="lowest MSE")


def loss_axes(axes: Axes, steps: int, lowest: float, highest: float) -> None:
    """Prepare a panel for loss curves that span powers of ten."""
    axes.set(xlabel="step", ylabel="MSE (log scale)", yscale="log")
    axes.set(xlim=(-0.03 * steps, steps), ylim=(lowest / 2, highest))
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_minor_locator(NullLocator())


def three_walks(y: Array, walks: Mapping[float, Array]) -> Picture:
    """The steps of each walk on the parabola of the constant prediction b."""
    figure, row = panels(len(walks), shared=True)
    reach = 1.1 * max(np.abs(walk - y.mean()).max() for walk in walks.values())
    constants = y.mean() + np.linspace(-reach, reach, 101)
    loss = line_mse(0 * y, y)
    for axes, (step_size, walk) in zip(row, walks.items(), strict=True):
        heights = loss(0 * walk, walk)
        axes.plot(constants, loss(0 * constants, constants), color=GUIDE)
        draw_path(axes, walk, heights)
        mark_start(axes, walk[0], heights[0])
        mark_minimum(axes, y.mean(), y.var())
        axes.set(title=f"η = {step_size:g}", xlabel="b ($1000)", ylabel="MSE L(b)")
        axes.yaxis.set_major_formatter("{x:,.0f}")
        axes.label_outer()
    return Picture(
        figure,
        "Steps on one parabola, at several step sizes. Small steps creep down one side, moderate "
        "ones reach the bottom, and large ones jump from side to side and climb.",
    )


def stall(x: Array, y: Array, run: ll.Descent) -> Picture:
    """A descent on unscaled inputs: its path on the contours, and its loss curve."""
    figure, (valley, curve) = panels(2)
    best = ll.fit_line(x, y)
    weights = run.coef_history[:, 0]
    w_range = np.array([-0.07, 1.25]) * weights.max()
    loss_contours(valley, line_mse(x, y), w_range, np.array([-0.25, 1.5]) * best.b)
    draw_path(valley, weights, run.intercept_history)
    mark_start(valley, weights[0], run.intercept_history[0])
    mark_minimum(valley, *best)
    valley.set(xlabel="weight w", ylabel="intercept b")
    loss_axes(curve, run.steps, ll.mse(y, best(x)), 2 * run.loss_history[0])
    curve.plot(run.loss_history, color=MODEL)
    mark_lowest(curve, ll.mse(y, best(x)))
    return Picture(
        figure,
        "The descent moves sideways into a narrow valley and stops, with the minimum far away "
        f"along the floor. Its loss drops at once to {run.loss_history[-1]:,.0f} and stays there.",
    )


def loss_curves(runs: Mapping[str, Mapping[float, ll.Descent]]) -> Picture:
    """A panel for each scaling, with a loss curve for each step size."""
    figure, row = panels(len(runs), shared=True)
    histories = [run.loss_history for trials in runs.values() for run in trials.values()]
    steps, lowest = max(map(len, histories)) - 1, min(map(np.min, histories))
    looks = [(DATA, ":"), (RIVAL, "--"), (MODEL, "-"), (ACCENT, "-.")]
    for axes, (name, trials) in zip(row, runs.items(), strict=True):
        for (step_size, run), (color, dashes) in zip(trials.items(), cycle(looks)):
            axes.plot(run.loss_history, dashes, color=color, label=f"η = {step_size:g}")
        loss_axes(axes, steps, lowest, 6 * histories[0][0])
        axes.set_title(f"sizes: {name}")
        axes.label_outer()
    return Picture(
        figure,
        "Loss against step, for each step size and scaling. The curves fall faster as the step "
        "size grows, until at the largest the loss shoots up in one panel and stays flat in the "
        "other.",
    )
