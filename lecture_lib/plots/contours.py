"""A loss of two parameters, drawn as a map draws a valley."""

from collections.abc import Callable, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.contour import ContourSet

from lecture_lib.inputs import Array
from lecture_lib.plots.style import GUIDE

Surface = Callable[[Array, Array], Array]


def loss_contours(
    axes: Axes,
    loss: Surface,
    w_range: Sequence[float] | Array,
    b_range: Sequence[float] | Array,
    *,
    levels: int | Sequence[float] | Array = 8,
    resolution: int = 121,
) -> ContourSet:
    """Draw grey contours of `loss(w, b)`, with w across and b up, and fix the axes to the ranges.

    `loss` gets two grids of one shape and returns a third. `levels` is the heights to draw, or
    how many: their spacing then makes the rings of a quadratic bowl evenly spaced.
    """
    (w_low, w_high), (b_low, b_high) = w_range, b_range
    w, b = np.meshgrid(
        np.linspace(w_low, w_high, resolution), np.linspace(b_low, b_high, resolution)
    )
    heights = loss(w, b)
    if isinstance(levels, int):
        radii = (np.arange(levels) + 0.5) / levels
        levels = heights.min() + np.ptp(heights) * radii**2
    axes.set(xlim=w_range, ylim=b_range)
    return axes.contour(w, b, heights, levels, colors=GUIDE, linewidths=1, zorder=1)


def line_mse(x: Array, y: Array) -> Surface:
    """The mean squared error of the line w x + b, for whole grids of w and b at once."""

    def loss(w: Array, b: Array) -> Array:
        residuals = y - (np.multiply.outer(w, x) + np.expand_dims(b, -1))
        return np.asarray(np.mean(residuals**2, axis=-1))

    return loss
