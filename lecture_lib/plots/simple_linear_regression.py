"""Figures for lesson 2."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes

import lecture_lib as ll
from lecture_lib.inputs import Array
from lecture_lib.plots import Picture
from lecture_lib.plots.contours import line_mse, loss_contours
from lecture_lib.plots.style import (
    DATA,
    GUIDE,
    MODEL,
    PRICE,
    SIZE,
    panels,
    points,
    residual_lines,
)


def just_beyond(x: Array) -> Array:
    """The ends of a line that runs a little past the data on each side."""
    margin = 0.1 * np.ptp(x)
    return np.array([x.min() - margin, x.max() + margin])


def draw_valley(axes: Axes, x: Array, y: Array) -> tuple[Array, Array]:
    """Draw the contours of the MSE around its minimizer, and return the ranges of w and of b."""
    w, b = ll.fit_line(x, y)
    reach = 0.6 * y.std() / x.std() * np.array([-1, 1])
    w_range, b_range = w + reach, b + reach * np.sqrt(np.mean(x**2))
    heights = ll.mse(y, w * x + b) + y.var() * np.array([0.07, 0.19, 0.35, 0.75, 1.35, 2.1]) ** 2
    heights = np.unique([float(f"{height:.1g}") for height in heights])
    contours = loss_contours(axes, line_mse(x, y), w_range, b_range, levels=heights)
    axes.clabel(contours, heights[-3:], fmt="{:,.0f}".format, fontsize=10, colors=DATA)
    axes.set(xlabel="slope w", ylabel="intercept b")
    return w_range, b_range


def houses(x: Array, y: Array) -> Picture:
    """The data alone."""
    figure, (axes,) = panels(height=3.4)
    points(axes, x, y)
    axes.set(xlabel=SIZE, ylabel=PRICE)
    axes.margins(0.15, 0.2)
    for size, price in zip(x, y, strict=True):
        label = f"({size:.0f}, {price:.0f})"
        axes.annotate(label, (size, price), (0, 9), textcoords="offset points", ha="center")
    return Picture(
        figure,
        f"Price against size for {len(x)} houses, each labelled with its two numbers. "
        "They rise from left to right, close to a straight line but not on one.",
    )


def one_size(size: float, y: Array) -> Picture:
    """Houses of a single size, and three of the many lines that fit them equally well."""
    figure, (axes,) = panels(height=3.2)
    x = np.full(len(y), size)
    points(axes, x, y)
    ends = np.array([0, 2 * size])
    for name, tilt, style in (("rising", 0.6, "-"), ("level", 0, ":"), ("falling", -0.6, "--")):
        w = tilt * y.mean() / size
        line = ll.Line(w, y.mean() - w * size)
        label = f"{name}: MSE {ll.mse(y, line(x)):,.0f}"
        axes.plot(ends, line(ends), style, color=MODEL, label=label)
    axes.set(xlabel=SIZE, ylabel=PRICE, xlim=ends)
    return Picture(
        figure,
        "Houses of one size stand in a vertical stack. A rising, a level and a falling "
        "line all pass through their mean price, and all have the same MSE.",
    )


def fit_and_residuals(x: Array, y: Array, line: ll.Line) -> Picture:
    """The fit, beside its residual plot."""
    figure, (left, right) = panels(2)
    residuals, ends = y - line(x), just_beyond(x)
    points(left, x, y, "sales")
    left.plot(ends, line(ends), color=MODEL, label="best line")
    residual_lines(left, x, y, line(x))
    left.set(xlabel=SIZE, ylabel=PRICE)
    points(right, x, residuals)
    right.plot(ends, 0 * ends, color=MODEL)
    residual_lines(right, x, residuals, 0 * x)
    right.set(xlabel=SIZE, ylabel="residual ($1000)")
    return Picture(
        figure,
        "The best line through the houses, and beside it their residuals against size. From left "
        f"to right the residuals are {', '.join(f'{r:z.0f}' for r in residuals)}.",
    )


def against_the_mean(x: Array, y: Array, line: ll.Line) -> Picture:
    """The residuals of the best constant, beside those of the best line."""
    figure, row = panels(2, shared=True)
    rivals = {"best constant": ll.Line(0, y.mean()), "best line": line}
    for axes, (name, rule) in zip(row, rivals.items(), strict=True):
        points(axes, x, y, "sales")
        axes.plot(np.sort(x), rule(np.sort(x)), color=MODEL, label="prediction")
        residual_lines(axes, x, y, rule(x))
        axes.set(xlabel=SIZE, ylabel=PRICE, title=f"{name}: MSE {ll.mse(y, rule(x)):,.0f}")
        axes.label_outer()
    return Picture(
        figure,
        f"Two fits to the same houses. The mean price leaves long residuals and an MSE of "
        f"{y.var():,.0f}. The best line leaves short ones and an MSE of {ll.mse(y, line(x)):,.0f}.",
    )


def quartet(sets: Mapping[str, tuple[Array, Array]], lines: Mapping[str, ll.Line]) -> Picture:
    """Anscombe's four data sets, each with its own fit."""
    figure, grid = panels(len(sets), rows=2, height=4.3, shared=True)
    ends = just_beyond(np.concatenate([x for x, _ in sets.values()]))
    for axes, (name, (x, y)) in zip(grid, sets.items(), strict=True):
        points(axes, x, y)
        axes.plot(ends, lines[name](ends), color=MODEL)
        axes.text(0.03, 0.97, name, transform=axes.transAxes, va="top", weight="bold")
        axes.set(xlabel="x", ylabel="y")
        axes.margins(y=0.1)
        axes.grid(color=GUIDE, alpha=0.2)
        axes.label_outer()
    return Picture(
        figure,
        "Four scatter plots with the same fitted line. A is a loose straight trend. B is a smooth "
        "arch. C is a tight line with one outlier. D is a vertical stack and one distant point.",
    )
