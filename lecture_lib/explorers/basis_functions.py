"""Explorers for lesson 6."""

import numpy as np

import lecture_lib as ll
from lecture_lib.explorers import Explorer, Slider
from lecture_lib.inputs import Array
from lecture_lib.plots.basis_functions import (
    BASIS_VALUE,
    HOUR,
    draw_columns,
    draw_input_space,
    draw_squares_space,
    draw_traffic,
    mark_wrong,
)
from lecture_lib.plots.curves import fit_curve
from lecture_lib.plots.style import MODEL, blank_figure, panels


def bumps(x: Array, y: Array) -> Explorer:
    """Evenly spread Gaussians of any number and width, beside their best fit."""
    figure = blank_figure()
    left, right = figure.subplots(1, 2, width_ratios=[2, 3], sharex=True)
    grid = draw_traffic(right, x, y)
    left.set(xlabel=HOUR, ylabel=BASIS_VALUE, ylim=(0, 1.05))

    def draw(count: int, width: float) -> str:
        basis = ll.GaussianBasis(np.linspace(x.min(), x.max(), count), width)
        model = ll.LeastSquares(basis).fit(x, y)
        draw_columns(left, grid, basis(grid)[:, 1:], "basis functions")
        fit_curve(right, grid, model.predict(grid))
        return (
            f"Centres {np.ptp(x) / (count - 1):.2f} hours apart, "
            f"MSE {ll.mse(y, model.predict(x)):.2f}, "
            f"largest |weight| {np.abs(model.coef_).max():,.0f}"
        )

    widths = [0.25, 0.5, 0.75, 1, 1.5, 2, 2.5, 3]
    return Explorer(
        figure,
        draw,
        alt="Left: Gaussian bumps spread evenly over the day. Right: their best fit to the "
        "traffic. Too few bumps miss the peaks, and bumps that are too narrow give a row of "
        "spikes.",
        count=Slider("number of bumps m", range(3, 18), start=13, telling=13),
        width=Slider("width s (hours)", widths, start=1.5, telling=0.5, shown_as="{:g}"),
    )


def line_in_feature_space(X: Array, labels: Array) -> Explorer:
    """A line among the features (x₁², x₂²), and the curve that it is among the inputs."""
    figure, (left, right) = panels(2, height=4.0)
    draw_input_space(left, X, labels)
    draw_squares_space(right, X, labels)
    reach = 2 * np.max(np.abs([left.get_xlim(), left.get_ylim()])) ** 2

    def draw(angle: int, c: float) -> str:
        w = np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
        line = _line_among_squares(w, c, reach)
        right.plot(*line.T, color=MODEL, label="boundary")
        # Each feature point comes from four inputs, one in each quadrant.
        roots = np.vstack([np.sqrt(line), [np.nan, np.nan]])
        curve = np.vstack([roots * signs for signs in ((1, 1), (1, -1), (-1, 1), (-1, -1))])
        left.plot(*curve.T, color=MODEL, label="boundary")
        wrong = np.sign(X**2 @ w - c) != labels
        mark_wrong(left, X[wrong])
        mark_wrong(right, X[wrong] ** 2)
        equation = f"{w[0]:z.2f} x₁² + {w[1]:z.2f} x₂² = {c:.2f}".replace("+ -", "− ")
        return f"Boundary {equation}: {wrong.sum()} of {len(X)} on the wrong side"

    return Explorer(
        figure,
        draw,
        alt="Two rings of points in input space, and the same points with their coordinates "
        "squared. An adjustable straight line among the squares is a circle, an ellipse or a "
        "hyperbola among the inputs.",
        angle=Slider("tilt from upright", range(-30, 91, 15), start=15, telling=45, shown_as="{}°"),
        c=Slider(
            "distance from the origin",
            np.arange(0.25, 3.1, 0.25),
            start=1.0,
            telling=1.75,
            shown_as="{:.2f}",
        ),
    )


def _line_among_squares(w: Array, c: float, reach: float) -> Array:
    """Points z with w · z = c and no negative coordinate, for a unit vector w and c > 0."""
    along = np.array([-w[1], w[0]])
    # The line is c w + t along. It stops where it meets an axis, or else far out of sight.
    first = -c * w[1] / w[0] if w[0] > 1e-9 else -reach
    last = c * w[0] / w[1] if w[1] > 1e-9 else reach
    # Square roots stretch the two ends, so the points crowd there.
    t = first + (last - first) * (1 - np.cos(np.linspace(0, np.pi, 60))) / 2
    line: Array = np.maximum(c * w + np.outer(t, along), 0)
    return line
