"""One look for every figure: Okabe and Ito's colour-blind-safe palette, and large type."""

import matplotlib as mpl
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from numpy.typing import ArrayLike

from lecture_lib.inputs import Array

# A colour means the same thing in every lesson.
DATA = "#303030"  # training examples, training error
MODEL = "#0072B2"  # a hypothesis or a fit
HELD_OUT = "#D55E00"  # test or validation examples, and their error
TRUTH = "#009E73"  # the function that simulated data came from
ACCENT = "#E69F00"  # residuals, and whatever the eye should go to
RIVAL = "#CC79A7"  # a second model, set against the first
GUIDE = "#999999"  # reference lines, contours, background
PALETTE = (MODEL, HELD_OUT, TRUTH, RIVAL, ACCENT, "#56B4E9", DATA)

WIDTH_INCHES = 9.0
SIZE, PRICE = "size (ft²)", "price ($1000)"  # the axes of the running example

mpl.rcParams.update(
    {
        "axes.prop_cycle": cycler(color=PALETTE),
        "axes.spines.right": False,
        "axes.spines.top": False,
        "axes.titlesize": "medium",
        "font.size": 13,
        "legend.frameon": False,
        "lines.linewidth": 2.2,
    }
)


def blank_figure(height: float = 3.8) -> Figure:
    """A figure of the course's width. Pyplot does not know of it, so never shows or keeps it."""
    figure = Figure(figsize=(WIDTH_INCHES, height), layout="constrained", facecolor="white")
    FigureCanvasAgg(figure)
    return figure


def panels(
    count: int = 1, *, rows: int = 1, height: float = 3.8, shared: bool = False
) -> tuple[Figure, list[Axes]]:
    """A figure with `count` axes in reading order; `shared` gives them the same limits."""
    figure = blank_figure(height)
    grid = figure.subplots(rows, count // rows, sharex=shared, sharey=shared, squeeze=False)
    return figure, list(grid.flat)


def add_legend(figure: Figure) -> None:
    """Name each labelled mark once, above the panels, where it cannot hide data."""
    marks: dict[str, Artist] = {}
    for axes in figure.axes:
        handles, labels = axes.get_legend_handles_labels()
        marks.update(zip(labels, handles, strict=True))
    if marks:
        columns = len(marks) if len(marks) <= 4 else 3
        figure.legend(
            list(marks.values()),
            list(marks),
            loc="outside upper center",
            ncols=columns,
            columnspacing=1.4,
            handlelength=1.6,
        )


def points(
    axes: Axes,
    x: ArrayLike,
    y: ArrayLike,
    label: str | None = None,
    *,
    color: str = DATA,
    marker: str = "o",
    in_a_crowd: tuple[float, float] = (3.5, 0.5),
) -> None:
    """Draw examples. Many are smaller and paler: `in_a_crowd` is their size and opacity."""
    size, alpha = (7.0, 1.0) if np.size(x) <= 60 else in_a_crowd
    axes.plot(x, y, marker, color=color, ms=size, alpha=alpha, mew=0, label=label, zorder=3)


def held_out_points(axes: Axes, x: ArrayLike, y: ArrayLike, label: str | None = None) -> None:
    """Draw test or validation examples: triangles, so that colour is not the only cue."""
    # A triangle has less ink than a dot of the same size, and its colour is lighter.
    points(axes, x, y, label, color=HELD_OUT, marker="^", in_a_crowd=(5.5, 0.75))


def strokes(*coordinates: ArrayLike) -> list[Array]:
    """Many lines as one, broken by NaNs, which draws much faster.

    The coordinates broadcast to one shape, with a row for each line.
    """
    return [
        np.column_stack([rows, np.full(len(rows), np.nan)]).ravel()
        for rows in np.broadcast_arrays(*coordinates)
    ]


def residual_lines(
    axes: Axes, x: ArrayLike, y: ArrayLike, y_hat: ArrayLike, label: str | None = "residuals"
) -> None:
    """Join each example to its prediction."""
    line = strokes(np.column_stack([x]), np.column_stack([y, y_hat]))
    axes.plot(*line, color=ACCENT, lw=2, label=label, zorder=1.5)


def draw_bars(axes: Axes, x: ArrayLike, heights: Array, color: str, points_wide: float) -> None:
    """Draw bars as one thick, broken line, which is quick enough to follow a slider."""
    bars = strokes(np.column_stack([x]), np.column_stack([0 * heights, heights]))
    axes.plot(*bars, color=color, lw=points_wide, solid_capstyle="butt")


def plain(text: str) -> str:
    """A user's text as a label: matplotlib would read a pair of dollar signs as mathematics."""
    return text.replace("$", r"\$")
