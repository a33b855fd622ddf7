"""Explorers for lesson 1."""

from collections.abc import Callable

import numpy as np

import lecture_lib as ll
from lecture_lib.explorers import Explorer, Slider
from lecture_lib.inputs import Array
from lecture_lib.plots.empirical_risk_minimization import draw_sales
from lecture_lib.plots.style import ACCENT, DATA, MODEL, panels, points, residual_lines


def one_outlier(y: Array) -> Explorer:
    """The risk of every constant under both losses, as the highest price rises."""
    others, highest = np.sort(y)[:-1], y.max()
    raises = np.arange(0, 451, 15)
    constants = np.linspace(0, 1.05 * (highest + raises[-1]), 200)
    figure, row = panels(2)
    views: list[tuple[str, Callable[..., Array], Callable[[Array], float], float]] = [
        ("squared", ll.squared_loss, np.mean, highest**2),
        ("absolute", ll.absolute_loss, np.median, highest),
    ]
    for axes, (name, _, _, top) in zip(row, views, strict=True):
        axes.plot(others, 0 * others, "|", color=DATA, ms=26, mew=1.5, label="prices")
        axes.set(xlim=constants[[0, -1]], ylim=(0, top), title=f"{name} loss")
        axes.set(xlabel="constant prediction b ($1000)", ylabel="empirical risk L(b)")

    def draw(raised_by: float) -> str:
        prices = np.append(others, highest + raised_by)
        for axes, (_, loss, minimizer, _) in zip(row, views, strict=True):
            best = minimizer(prices)
            targets, guesses = np.meshgrid(prices, np.append(constants, best))
            risks = loss(targets.ravel(), guesses.ravel()).reshape(targets.shape).mean(axis=1)
            axes.plot(constants, risks[:-1], color=MODEL)
            axes.plot(
                [best, best],
                [0, risks[-1]],
                ":o",
                color=MODEL,
                ms=9,
                markevery=[1],
                label="best constant",
            )
            axes.plot(prices[-1], 0, "|", color=ACCENT, ms=26, mew=4, label="dearest house")
        return f"Best constant: mean {prices.mean():.1f}, median {np.median(prices):.1f}"

    return Explorer(
        figure,
        draw,
        alt="Empirical risk against the constant prediction, under each loss. As one price rises, "
        "the lowest point moves right under the squared loss and stays put under the absolute.",
        raised_by=Slider("rise in its price", raises, telling=450),
    )


def fit_by_hand(x: Array, y: Array) -> Explorer:
    """A line with its residuals, and its empirical risk."""
    figure, (axes,) = panels()
    ends = draw_sales(axes, x, y)

    def draw(w: float, b: float) -> str:
        axes.plot(ends, w * ends + b, color=MODEL, label="your line")
        residual_lines(axes, x, y, w * x + b)
        points(axes, x, y)  # again, to lie on top of the residuals
        return f"Empirical risk (MSE): {ll.mse(y, w * x + b):,.0f}"

    slopes = np.linspace(0, 0.2, 41)
    return Explorer(
        figure,
        draw,
        alt="House sales and an adjustable line, with a vertical residual from each sale to the "
        "line. The residuals shorten as the line follows the trend, but never all vanish.",
        w=Slider("slope w", slopes, start=0.02, telling=0.125, shown_as="{:.3f}"),
        b=Slider("intercept b", range(-100, 201, 5), start=100, telling=0),
    )
