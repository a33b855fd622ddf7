"""Figures for lesson 3."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

import lecture_lib as ll
from lecture_lib.inputs import Array
from lecture_lib.plots import Picture
from lecture_lib.plots.diagram import GAP, regressor_diagram
from lecture_lib.plots.style import (
    ACCENT,
    DATA,
    GUIDE,
    MODEL,
    PRICE,
    RIVAL,
    SIZE,
    blank_figure,
    panels,
    points,
    strokes,
)


def residuals_by_year(year: Array, residuals: Array) -> Picture:
    """What the size-only line leaves over, against a feature that it never saw."""
    figure, (axes,) = panels(height=3.5)
    axes.plot(year, residuals, "o", color=DATA, ms=2.5, alpha=0.3, mew=0)
    decade = year // 10
    groups = [decade == d for d in np.unique(decade) if np.sum(decade == d) >= 20]
    means = np.array([(year[group].mean(), residuals[group].mean()) for group in groups])
    axes.axhline(0, color=MODEL, label="line that knows only size")
    axes.plot(*means.T, "-s", color=ACCENT, mec=DATA, ms=8, label="mean residual of each decade")
    axes.set(xlabel="year built", ylabel="residual ($1000)")
    axes.set_ylim(*np.quantile(residuals, [0.01, 0.99]))
    return Picture(
        figure,
        f"Residuals of {len(year):,} sales against the year built. Their mean goes from "
        f"{means[0, 1]:.0f} for the oldest houses to {means[-1, 1]:.0f} for the newest.",
    )


def plane(size: Array, year: Array, price: Array) -> Picture:
    """Houses as points in three dimensions, around their least-squares plane."""
    figure = blank_figure(4.2)
    axes: Any = figure.add_subplot(projection="3d", computed_zorder=False)
    model = ll.LeastSquares().fit(np.column_stack([size, year]), price)
    sizes, years = np.meshgrid(*(np.linspace(v.min(), v.max(), 7) for v in (size, year)))
    heights = model.predict(np.column_stack([sizes.ravel(), years.ravel()])).reshape(sizes.shape)
    axes.plot_surface(sizes, years, heights, color=MODEL, alpha=0.12, shade=False)
    axes.plot_wireframe(sizes, years, heights, color=MODEL, lw=0.8, label="hypothesis")
    ends = np.column_stack([price, model.predict(np.column_stack([size, year]))])
    axes.plot(*strokes(size[:, None], year[:, None], ends), color=ACCENT, label="residuals")
    axes.plot(size, year, price, "o", color=DATA, ms=5, label="sales")
    axes.set(xlabel=SIZE, ylabel="year built", zlabel=PRICE)
    axes.view_init(elev=20, azim=-125)
    axes.set_box_aspect((1.5, 1.5, 0.9), zoom=1.1)
    for axis in (axes.xaxis, axes.yaxis, axes.zaxis):
        axis.get_major_locator().set_params(nbins=3)
        axis.labelpad = 8
    return Picture(
        figure,
        f"{len(size)} sales as points in three dimensions: size, year built and price. A plane "
        "among them rises with both size and year. A vertical residual joins each point to it.",
    )


def regressor() -> Picture:
    """The regressor, beside its hypothesis, cost and optimizer."""
    return regressor_diagram(
        ["1", "$x_1$", "$x_2$", GAP, "$x_d$"],
        ["$w_0 = b$", "$w_1$", "$w_2$", GAP, "$w_d$"],
        beside={
            "Hypothesis": r"$\hat y = w_0 + w_1 x_1 + \cdots + w_d x_d$",
            "Cost": r"$L(w) = \dfrac{1}{n}\, \sum_i\, (y_i - \hat y_i)^2$",
            "Optimizer": "normal equations (this lesson)\nor gradient descent (lesson 4)",
        },
    )


class ColumnSpace:
    """Three-dimensional space on the page, turned so that two columns span a level floor."""

    ELEVATION, TURN = np.radians(24), np.radians(-14)

    def __init__(self, axes: Axes, Phi: Array, y: Array) -> None:
        if Phi.shape != (3, 2):
            raise ValueError("This picture needs three examples and two columns: one axis each.")
        self.axes = axes
        self.w = np.linalg.lstsq(Phi, y)[0]
        self.y_hat = Phi @ self.w
        up = _unit(np.cross(*Phi.T))
        self.up = up if up @ y >= 0 else -up
        # Look across the middle of the two columns, with the column of ones in front.
        first, second = map(_unit, Phi.T)
        middle, back = _unit(first + second), _unit(second - first)
        right = np.cos(self.TURN) * middle - np.sin(self.TURN) * back
        away = np.sin(self.TURN) * middle + np.cos(self.TURN) * back
        self._camera = np.array(
            [right, np.sin(self.ELEVATION) * away + np.cos(self.ELEVATION) * self.up]
        )

        # Whole-number weights, from the origin to a little past the fit.
        self.w0s, self.w1s = (
            np.arange(min(0, round(w) - 1), max(0, round(w) + 2) + 1) for w in self.w.tolist()
        )
        grid = np.stack(np.meshgrid(self.w0s, self.w1s), axis=-1) @ Phi.T
        corners = grid[[0, 0, -1, -1], [0, -1, -1, 0]]
        axes.fill(*self.on_page(corners).T, color=MODEL, alpha=0.08, lw=0)
        for line in (*grid, *grid.swapaxes(0, 1)):
            self.join(line[0], line[-1], color=MODEL, lw=0.6, alpha=0.4)
        axes.set(aspect="equal")
        axes.margins(0.04, 0.08)
        axes.set_axis_off()

    def on_page(self, vectors: Array) -> Array:
        """Where vectors of length 3 fall on the page."""
        return np.asarray(vectors @ self._camera.T)

    def join(self, *vectors: Array, **style: Any) -> None:
        """Draw a line through the tips of the vectors."""
        self.axes.plot(*self.on_page(np.array(vectors)).T, **style)

    def arrow(self, tip: Array, color: str) -> None:
        """Draw a vector from the origin."""
        style = {"arrowstyle": "-|>", "color": color, "lw": 2, "shrinkA": 0, "shrinkB": 0}
        self.axes.annotate("", tuple(self.on_page(tip)), (0, 0), arrowprops=style)
        self.axes.update_datalim([self.on_page(tip)])

    def name(self, place: Array, text: str, offset: tuple[int, int], color: str = DATA) -> None:
        """Write beside a point, `offset` points away on the page."""
        self.axes.annotate(
            text,
            tuple(self.on_page(place)),
            offset,
            textcoords="offset points",
            color=color,
            ha="left" if offset[0] > 0 else "right",
            va="center",
        )

    def right_angle(self, toward: Array, size: float) -> None:
        """Mark the corner at the fit, between the upright and a direction along the floor."""
        side, rise = size * _unit(toward), size * self.up
        self.join(*(self.y_hat + np.array([side, side + rise, rise])), color=DATA, lw=1.2)


def _unit(vector: Array) -> Array:
    return vector / float(np.linalg.norm(vector))


def _entries(vector: Array) -> str:
    return "(" + ", ".join(f"{round(v, 2):zg}" for v in vector).replace("-", "−") + ")"


def projection(Phi: Array, y: Array) -> Picture:
    """The targets above the plane of all predictions, and the fit straight below them."""
    figure, (axes,) = panels(height=4.2)
    space = ColumnSpace(axes, Phi, y)
    y_hat, (ones, x) = space.y_hat, Phi.T
    other = y_hat + 1.5 * ones
    for column in (ones, x, y):
        space.arrow(column, DATA)
    space.arrow(y_hat, MODEL)
    space.join(y, y_hat, color=ACCENT, lw=3)
    space.join(y, other, y_hat, color=RIVAL, ls="--", lw=1.6, marker="o", markevery=[1])
    for toward in (-y_hat, ones):
        space.right_angle(toward, 0.06 * float(np.linalg.norm(y)))
    space.name(0 * y, "0", (-5, 0))
    space.name(ones, f"ones = {_entries(ones)}", (-4, -12))
    space.name(x, f"x = {_entries(x)}", (8, 4))
    space.name(y, f"y = {_entries(y)}", (-12, 3))
    space.name(y_hat, f"ŷ = {_entries(y_hat)}", (-1, -20), MODEL)
    space.name((y + y_hat) / 2, "r", (-8, 0))
    space.name(other, "any other Φw", (9, 0))
    space.name(Phi @ [space.w0s[-1] - 2, space.w1s[-1]], "column space", (12, 14), MODEL)
    return Picture(
        figure,
        f"The two columns span a plane. The targets {_entries(y)} stand above it, and the fit "
        f"{_entries(y_hat)} lies straight below them, so the residual meets the plane at a right "
        "angle. The way from the targets to any other point of the plane is a longer hypotenuse.",
    )


def bedrooms_twice(bedrooms: Array, price: Array, size: Array, band: tuple[int, int]) -> Picture:
    """Price against bedrooms for all houses, and for those in one band of sizes."""
    figure, row = panels(2, shared=True)
    spread = bedrooms + np.random.default_rng(0).uniform(-0.25, 0.25, len(bedrooms))
    groups = {
        "all houses": np.full(len(size), True),
        f"only {band[0]:,} to {band[1]:,} ft²": (band[0] <= size) & (size <= band[1]),
    }
    slopes = []
    for axes, (title, chosen) in zip(row, groups.items(), strict=True):
        line = ll.fit_line(bedrooms[chosen], price[chosen])
        ends = np.array([bedrooms[chosen].min(), bedrooms[chosen].max()])
        points(axes, spread[chosen], price[chosen], color=GUIDE)
        axes.plot(ends, line(ends), color=MODEL, lw=3, zorder=4, label="best line")
        axes.set(xlabel="bedrooms", ylabel=PRICE, title=title)
        axes.label_outer()
        slopes.append(line.w)
    return Picture(
        figure,
        f"Price against bedrooms, twice. Over all houses the best line has slope {slopes[0]:.0f}. "
        f"Among houses of {band[0]:,} to {band[1]:,} square feet it has slope {slopes[1]:.0f}.",
    )
