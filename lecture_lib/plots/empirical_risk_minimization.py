"""Figures for lesson 1."""

from collections.abc import Callable, Sequence

import numpy as np
from matplotlib.axes import Axes

import lecture_lib as ll
from lecture_lib.inputs import Array
from lecture_lib.plots import Picture
from lecture_lib.plots.style import (
    ACCENT,
    DATA,
    GUIDE,
    MODEL,
    PRICE,
    SIZE,
    TRUTH,
    panels,
    points,
    residual_lines,
)

Hypothesis = Callable[[Array], Array]


def draw_sales(axes: Axes, x: Array, y: Array) -> Array:
    """Draw the sales on axes that start at zero, and return the two ends of the size axis."""
    ends = np.array([0, 1.1 * x.max()])
    points(axes, x, y, "sales")
    axes.set(xlabel=SIZE, ylabel=PRICE, xlim=ends, ylim=(0, 1.15 * y.max()))
    return ends


def sales(x: Array, y: Array, asked_about: float) -> Picture:
    """The data, and the size whose price we want."""
    figure, (axes,) = panels()
    draw_sales(axes, x, y)
    axes.axvline(asked_about, color=ACCENT, ls="--", label="your friend's house")
    return Picture(
        figure,
        f"Price against size for {len(x)} houses. Larger houses tend to cost more. "
        f"A dashed line at {asked_about:,.0f} square feet falls in a gap between them.",
    )


def rules_of_thumb(x: Array, y: Array, rules: Sequence[Hypothesis]) -> Picture:
    """Each rule over the same data, with its residuals."""
    figure, row = panels(len(rules), shared=True)
    for axes, rule in zip(row, rules, strict=True):
        ends = draw_sales(axes, x, y)
        axes.plot(ends, rule(ends), color=MODEL, label="hypothesis")
        residual_lines(axes, x, y, rule(x), "misses")
        axes.set_title(rule.__name__)
        axes.label_outer()
    return Picture(
        figure,
        f"{len(rules)} straight-line rules over the same sales, with a vertical line from each "
        "sale to the rule's prediction. The flat rule has the longest lines.",
    )


def two_losses() -> Picture:
    """Squared and absolute loss against the residual."""
    figure, row = panels(2, height=2.9)
    residuals, marked = np.linspace(-50, 50, 201), np.array([20.0, 40.0])
    losses = {"squared loss": ll.squared_loss, "absolute loss": ll.absolute_loss}
    for axes, (name, loss) in zip(row, losses.items(), strict=True):
        axes.plot(residuals, loss(residuals, 0 * residuals), color=MODEL)
        heights = loss(marked, 0 * marked)
        points(axes, marked, heights)
        for spot in zip(marked, heights, strict=True):
            axes.annotate(f"{spot[1]:.0f}", spot, (-6, 4), textcoords="offset points", ha="right")
        axes.set(xlabel="residual y − ŷ", ylabel=name)
    return Picture(
        figure,
        "The squared loss is a parabola and the absolute loss is a V. As the residual doubles "
        "from 20 to 40, the first goes from 400 to 1600 and the second from 20 to 40.",
    )


def answer(x: Array, y: Array, line: Hypothesis, asked_about: float) -> Picture:
    """The fitted line, read off at one size."""
    figure, (axes,) = panels()
    ends = draw_sales(axes, x, y)
    (price,) = line(np.array([asked_about]))
    axes.plot(ends, line(ends), color=MODEL, label="best line")
    axes.plot([asked_about, asked_about, 0], [0, price, price], color=GUIDE, ls="--", lw=1.5)
    axes.plot(asked_about, price, "*", color=ACCENT, ms=20, label=f"prediction: {price:.0f}")
    return Picture(
        figure,
        f"The best line rises through the sales. At {asked_about:,.0f} square feet "
        f"it predicts {price:.0f} thousand dollars.",
    )


def optimism(
    fixed_empirical: Array, fixed_true: float, fitted_empirical: Array, fitted_true: Array
) -> Picture:
    """Empirical beside true risk, averaged over samples, for a fixed rule and for the minimizer."""
    figure, (axes,) = panels()
    empirical = [np.mean(fixed_empirical), np.mean(fitted_empirical)]
    true = [fixed_true, float(np.mean(fitted_true))]
    for bars in (
        axes.bar([-0.16, 0.84], empirical, 0.3, color=DATA, label="empirical risk"),
        axes.bar([0.16, 1.16], true, 0.3, color=TRUTH, label="true risk"),
    ):
        axes.bar_label(bars, fmt="%.0f", padding=2)
    axes.set_xticks([0, 1], ["fixed before the sample was drawn", "fitted to the sample"])
    axes.set(xlabel="hypothesis", ylabel=f"MSE, mean of {len(fitted_true):,} samples")
    axes.margins(y=0.12)
    return Picture(
        figure,
        f"Bars of mean risk. A fixed rule has empirical risk {empirical[0]:.0f} and true risk "
        f"{true[0]:.0f}. The fitted line has {empirical[1]:.0f} and {true[1]:.0f}.",
    )
