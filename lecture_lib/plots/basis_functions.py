"""Figures for lesson 6."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from lecture_lib.inputs import Array
from lecture_lib.models import LinearModel
from lecture_lib.plots import Picture
from lecture_lib.plots.curves import Curve, fit_backdrop, fit_curve
from lecture_lib.plots.style import (
    ACCENT,
    DATA,
    GUIDE,
    MODEL,
    RIVAL,
    blank_figure,
    panels,
    strokes,
)

FeatureMap = Callable[[Array], Array]
Models = Mapping[str, LinearModel]  # by title
HOUR, CARS = "hour", "cars per minute"
BASIS_VALUE = r"$\phi_j(x)$"  # in TeX, to match the letter in the prose


def draw_traffic(
    axes: Axes, x: Array, y: Array, truth: Curve | None = None, *, days: int = 1
) -> Array:
    """Draw the readings, and return the hours at which to draw a fit."""
    grid = fit_backdrop(axes, x, y, truth, x_range=(0, 24 * days), label="readings")
    axes.set(xlabel=HOUR, ylabel=CARS, xticks=np.linspace(0, 24 * days, 5))
    axes.lines[0].set_markersize(4.5)  # or they would hide the fit
    return grid


def draw_columns(axes: Axes, x: Array, columns: Array, label: str | None = None) -> None:
    """Draw each column against x."""
    axes.plot(*strokes(x, columns.T), color=GUIDE, lw=1.4, label=label)


def polynomial_fit(x: Array, y: Array, model: LinearModel) -> Picture:
    """The readings, and a polynomial's attempt at them."""
    figure, (axes,) = panels()
    grid = draw_traffic(axes, x, y)
    fit_curve(axes, grid, model.predict(grid), f"polynomial of degree {len(model.coef_)}")
    axes.axhline(0, color=GUIDE, lw=1)
    return Picture(
        figure,
        "Traffic through one day: quiet at night, with a morning and an evening peak. "
        "The polynomial falls short of both peaks and ripples through the quiet hours.",
    )


def families(bases: Mapping[str, FeatureMap]) -> Picture:
    """The members of each basis on [0, 1], with one of them picked out."""
    figure, row = panels(len(bases), height=3.3, shared=True)
    grid = np.linspace(0, 1, 201)
    for axes, (name, basis) in zip(row, bases.items(), strict=True):
        columns = basis(grid)[:, 1:]
        draw_columns(axes, grid, columns)
        axes.plot(grid, columns[:, columns.shape[1] // 2], color=MODEL, lw=3)
        axes.set(xlabel="x", ylabel=BASIS_VALUE, title=name)
        axes.label_outer()
    return Picture(
        figure,
        "Three families of basis functions. Powers all rise toward the right-hand end. Gaussians "
        "are bumps, and sigmoids are smooth steps, each at its own place.",
    )


def sum_of_bumps(x: Array, y: Array, basis: FeatureMap, w: Array) -> Picture:
    """Each weighted basis function, and their sum with the intercept w[0]."""
    figure, (axes,) = panels()
    grid = draw_traffic(axes, x, y)
    Phi = basis(grid)
    draw_columns(axes, grid, Phi[:, 1:] * w[1:], "weighted bumps")
    fit_curve(axes, grid, Phi @ w, "their sum, plus the intercept")
    axes.set_ylim(bottom=min(axes.get_ylim()[0], 1.1 * w[1:].min()))
    return Picture(
        figure,
        f"{len(w) - 1} bumps, each scaled by its weight: tall under the two rush hours, and small "
        "or negative elsewhere. Their sum follows the readings all day.",
    )


def one_weight_raised(models: Models, which: Sequence[int], most: float) -> Picture:
    """Each fit, before and after weight number `which` is raised to add at most `most`."""
    figure, row = panels(len(models), height=3.5, shared=True)
    grid = np.linspace(0, 24, 241)
    for axes, (name, model), j in zip(row, models.items(), which, strict=True):
        assert model.features is not None
        column = np.asarray(model.features(grid))[:, j]
        before = model.predict(grid)
        after = before + most * column / column.max()
        fit_curve(axes, grid, before)
        axes.plot(grid, after, "--", color=ACCENT, label="with one weight raised")
        axes.fill_between(grid, before, after, color=ACCENT, alpha=0.25, lw=0)
        axes.set(xlabel=HOUR, ylabel=CARS, xticks=range(0, 25, 6), title=name)
        axes.label_outer()
    return Picture(
        figure,
        "Raising one weight lifts the polynomial almost everywhere, the Gaussian fit only around "
        "noon, and the sigmoid fit from noon onward.",
    )


def next_day(x: Array, y: Array, models: Models, truth: Curve) -> Picture:
    """Fits to one day, continued through the next."""
    figure, row = panels(len(models), height=3.5, shared=True)
    endings = []
    for axes, (name, model) in zip(row, models.items(), strict=True):
        grid = draw_traffic(axes, x, y, truth, days=2)
        fit_curve(axes, grid, model.predict(grid))
        axes.axvspan(x.max(), grid[-1], color=GUIDE, alpha=0.15, lw=0)
        axes.set_title(name)
        axes.label_outer()
        low, high = axes.get_ylim()
        second_day = model.predict(grid[grid > 30])
        if not low < second_day[-1] < high:
            endings.append(f"with {name} the fit leaves the frame")
        else:
            flat = np.ptp(second_day) < 0.05 * np.ptp(y)
            endings.append(f"with {name} the fit {'goes flat' if flat else 'rises and falls'}")
    return Picture(
        figure,
        f"Traffic over two days, with readings from the first only. In the second, "
        f"{'; '.join(endings)}.",
    )


def draw_classes(
    axes: Axes, Z: Array, labels: Array, names: Sequence[str] = ("inner: −1", "outer: +1")
) -> None:
    """Draw the rows of Z, which has two or three columns, with one marker for each class."""
    for label, name, style, color in zip((-1, 1), names, "os", (DATA, RIVAL), strict=True):
        axes.plot(*Z[labels == label].T, style, color=color, ms=5.5, mew=0, label=name)


def draw_input_space(axes: Axes, X: Array, labels: Array) -> None:
    """Draw the classes on equal axes, where a circle looks like one."""
    draw_classes(axes, X, labels)
    low, high = X.min(axis=0), X.max(axis=0)
    limits = (low + high)[:, None] / 2 + 0.6 * (high - low).max() * np.array([-1, 1])
    axes.set(xlabel="x₁", ylabel="x₂", xlim=limits[0], ylim=limits[1], aspect="equal")
    axes.set_title("input space")


def draw_squares_space(axes: Axes, X: Array, labels: Array) -> None:
    """Draw the classes at (x₁², x₂²)."""
    draw_classes(axes, X**2, labels)
    limits = np.max(X**2) * np.array([-0.04, 1.05])
    axes.set(xlabel="z₁ = x₁²", ylabel="z₂ = x₂²", xlim=limits, ylim=limits, aspect="equal")
    axes.set_title("feature space")


def mark_wrong(axes: Axes, Z: Array) -> None:
    """Ring the misclassified points, leaving their class visible."""
    axes.plot(*Z.T, "o", color=ACCENT, mfc="none", ms=10, mew=1.3, label="wrong side")


def _draw_boundary(axes: Axes, score: Callable[[Array], Array]) -> None:
    """Draw the curve on which the score is 0, and shade where it is negative."""
    across, up = np.meshgrid(np.linspace(*axes.get_xlim(), 120), np.linspace(*axes.get_ylim(), 120))
    scores = score(np.column_stack([across.ravel(), up.ravel()])).reshape(across.shape)
    axes.contourf(across, up, scores, [-np.inf, 0], colors=MODEL, alpha=0.12)
    axes.contour(across, up, scores, [0], colors=MODEL)
    axes.plot([], [], color=MODEL, label="boundary")  # a contour has no legend entry


def lifted(x: Array, labels: Array, model: LinearModel) -> Picture:
    """Points on a line, and the same points at (x, x²), with a quadratic's boundary."""
    w = np.append(model.intercept_, model.coef_)
    figure, (left, right) = panels(2, height=3.5)
    figure.set_layout_engine("constrained", wspace=0.1)  # or the number line touches a label
    names = ("accepted: −1", "rejected: +1")
    grid = np.linspace(1.15 * x.min(), 1.15 * x.max(), 101)
    left.axhline(0, color=GUIDE, lw=1)
    draw_classes(left, np.column_stack([x, 0 * x]), labels, names)
    cuts = np.roots(w[::-1])
    left.plot(cuts, 0 * cuts, "|", color=MODEL, ms=40, mew=2.2)
    left.set(xlabel="error in length x (mm)", title="input space")
    left.yaxis.set_visible(False)
    left.spines["left"].set_visible(False)
    right.plot(grid, grid**2, color=GUIDE, lw=1)
    draw_classes(right, np.column_stack([x, x**2]), labels, names)
    right.plot(grid, -(w[0] + w[1] * grid) / w[2], color=MODEL, label="boundary")
    right.set(xlabel="z₁ = x", ylabel="z₂ = x²", title="feature space")
    for axes in (left, right):
        axes.set_xlim(grid[0], grid[-1])
    return Picture(
        figure,
        "Left: on a number line, accepted parts lie between two groups of rejected ones. Right: "
        "lifted onto a parabola, they are split by one straight line, which meets the parabola "
        "at the two cuts marked on the left.",
    )


def classified(X: Array, labels: Array, model: LinearModel) -> Picture:
    """A classifier's boundary in input space, with its mistakes."""
    figure, (axes,) = panels()
    draw_input_space(axes, X, labels)
    _draw_boundary(axes, model.predict)
    wrong = np.sign(model.predict(X)) != labels
    mark_wrong(axes, X[wrong])
    axes.set_title(f"{wrong.sum()} of {len(X)} on the wrong side")
    return Picture(
        figure,
        f"One ring of points inside another. The fitted boundary leaves {wrong.sum()} of the "
        f"{len(X)} points on the wrong side.",
    )


def both_spaces(X: Array, labels: Array, model: LinearModel) -> Picture:
    """The boundary of a model of the features (x₁², x₂²), in both spaces."""
    figure, (left, right) = panels(2, height=4.0)
    draw_input_space(left, X, labels)
    _draw_boundary(left, model.predict)
    draw_squares_space(right, X, labels)
    _draw_boundary(right, lambda Z: model.intercept_ + Z @ model.coef_)
    return Picture(
        figure,
        "Right: with both coordinates squared, the rings become two bands with a straight line "
        "between them. Left: mapped back, that line is a closed curve between the rings.",
    )


def bowl(X: Array, labels: Array, model: LinearModel) -> Picture:
    """The boundary of a model of the features (x₁, x₂, x₁² + x₂²), in both spaces."""
    figure = blank_figure(4.2)
    left = figure.add_subplot(1, 2, 1)
    draw_input_space(left, X, labels)
    _draw_boundary(left, model.predict)
    right: Any = figure.add_subplot(1, 2, 2, projection="3d")
    draw_classes(right, np.column_stack([X, np.sum(X**2, axis=1)]), labels)
    radii = np.linspace(0, np.sqrt(np.sum(X**2, axis=1).max()), 7)
    radius, angle = np.meshgrid(radii, np.linspace(0, 2 * np.pi, 25))
    wire = radius * np.cos(angle), radius * np.sin(angle), radius**2
    right.plot_wireframe(*wire, rstride=2, color=GUIDE, lw=0.5, alpha=0.6)
    (w1, w2, w3), b = model.coef_, model.intercept_
    across, up = np.meshgrid(*np.transpose([X.min(axis=0), X.max(axis=0)]))
    right.plot_surface(
        across, up, -(b + w1 * across + w2 * up) / w3, color=MODEL, alpha=0.4, shade=False
    )
    # Look along the plane's level direction, from where it shows almost edge on.
    right.view_init(elev=4, azim=np.degrees(np.arctan2(-w2, -w1)) - 90)
    right.set(xlabel="x₁", ylabel="x₂", zlabel="x₁² + x₂²", title="feature space")
    right.set(xticks=[], yticks=[], zticks=[])
    for axis in (right.xaxis, right.yaxis, right.zaxis):
        axis.labelpad = -10
    right.set_box_aspect((1, 1, 0.95), zoom=1.2)
    return Picture(
        figure,
        "Right: lifted into three dimensions, the outer ring lies above a tilted plane and the "
        "inner ring below it. Left: mapped back, the plane is a circle between the rings.",
    )
