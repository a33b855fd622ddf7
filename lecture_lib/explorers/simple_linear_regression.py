"""Explorers for lesson 2."""

import numpy as np
from matplotlib.ticker import MaxNLocator

import lecture_lib as ll
from lecture_lib.explorers import Explorer, Slider
from lecture_lib.inputs import Array
from lecture_lib.plots.empirical_risk_minimization import draw_sales
from lecture_lib.plots.simple_linear_regression import draw_valley, just_beyond
from lecture_lib.plots.style import (
    ACCENT,
    DATA,
    GUIDE,
    MODEL,
    PRICE,
    SIZE,
    panels,
    points,
    residual_lines,
)


def _round_steps(ends: Array, most: int) -> Array:
    """Round numbers between the two ends, for a slider whose range comes from the data."""
    ticks = MaxNLocator(most, steps=[1, 2, 5, 10]).tick_values(*ends)
    return np.round([tick for tick in ticks if ends[0] < tick < ends[1]], 12)


def line_and_point(x: Array, y: Array) -> Explorer:
    """A line over the data, beside the same line as a point on the contours of the MSE."""
    figure, (left, right) = panels(2)
    ends = draw_sales(left, x, y)
    left.set_ylim(0, 1.4 * y.max())
    w_range, b_range = draw_valley(right, x, y)
    slopes, intercepts = _round_steps(w_range, 50), _round_steps(b_range, 120)

    def draw(w: float, b: float) -> str:
        left.plot(ends, w * ends + b, color=MODEL, label="your line")
        residual_lines(left, x, y, w * x + b)
        points(left, x, y)  # again, to lie on top of the residuals
        right.plot(w, b, "D", color=MODEL, ms=10, clip_on=False, label="its (w, b)")
        return f"MSE: {ll.mse(y, w * x + b):,.0f}"

    # Start on the valley's floor, where neither slider alone gains much.
    low_slope, best = slopes[len(slopes) // 5], ll.fit_line(x, y)
    return Explorer(
        figure,
        draw,
        alt="An adjustable line over the houses, beside a contour map of the MSE on which that "
        "line is one point. The contours are long, thin ellipses around a single lowest point.",
        w=Slider("slope w", slopes, start=low_slope, telling=best.w, shown_as="{:g}"),
        b=Slider(
            "intercept b",
            intercepts,
            start=y.mean() - low_slope * x.mean(),
            telling=best.b,
            shown_as="{:g}",
        ),
    )


def one_house_moved(x: Array, y: Array) -> Explorer:
    """The best line, before and after one house's price changes."""
    figure, (axes,) = panels()
    ends, before = just_beyond(x), ll.fit_line(x, y)
    changes = _round_steps(0.8 * y.min() * np.array([-1, 1]), 14)
    axes.plot(ends, before(ends), "--", color=GUIDE, label="line before")
    points(axes, x, y, "sales")
    axes.set(xlabel=SIZE, ylabel=PRICE, xlim=ends, ylim=(0, 1.05 * (y.max() + changes[-1])))
    # Of a larger data set, a spread of houses from the smallest to the largest.
    sizes = np.unique(np.quantile(np.unique(x), np.linspace(0, 1, 15), method="nearest"))

    def draw(size: float, change: float) -> str:
        house = np.argmax(x == size)
        prices = y + change * (np.arange(len(y)) == house)
        after = ll.fit_line(x, prices)
        axes.plot(ends, after(ends), color=MODEL, label="line after")
        axes.plot([size, size], [y[house], prices[house]], ":", color=ACCENT)
        # Hollow out the house's old place, which is part of the fixed picture.
        axes.plot(size, y[house], "o", color="white", mec=GUIDE, ms=8, zorder=3)
        axes.plot(
            size, prices[house], "s", color=ACCENT, mec=DATA, ms=10, zorder=4, label="moved house"
        )
        old, new = before(size), after(size)
        return f"Slope {before.w:.3f} → {after.w:.3f}. Prediction here: {old:.0f} → {new:.0f}"

    return Explorer(
        figure,
        draw,
        alt="The best line before and after one house's price is changed. A house of middling "
        "size shifts the line a little. A house at either end tilts it, and pulls it much further.",
        size=Slider("house (ft²)", sizes, start=x.mean(), telling=sizes[-1], shown_as="{:,.12g}"),
        change=Slider(
            "change in its price", changes, start=0, telling=changes[0], shown_as="{:zg}"
        ),
    )
