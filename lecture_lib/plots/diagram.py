"""The linear regressor as a diagram: inputs, an optional feature map, weights and a sum."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle, FancyArrow, Rectangle

from lecture_lib.inputs import Array
from lecture_lib.plots.picture import Picture
from lecture_lib.plots.style import DATA, GUIDE, MODEL, WIDTH_INCHES, blank_figure

GAP = "⋮"  # in a column of labels, stands for the nodes that are left out
HEIGHT, TOP, BOTTOM = 3.8, 3.1, 0.3  # inches, like every coordinate here
MIDDLE = (TOP + BOTTOM) / 2
PALE = "#DCEBF5"


def regressor_diagram(
    inputs: Sequence[str],
    weights: Sequence[str],
    *,
    features: Sequence[str] = (),
    feature_map: str = r"$\phi$",
    beside: Mapping[str, str] | None = None,
) -> Picture:
    """Draw the regressor from labels, which may hold mathematics between dollar signs.

    There is one weight for each of the `features`, or without them for each of the `inputs`;
    GAP has GAP for its weight. `beside` holds headings and the statements to set under them.
    """
    figure = blank_figure(HEIGHT)
    figure.set_layout_engine("none")
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, WIDTH_INCHES), ylim=(0, HEIGHT))
    axes.set_axis_off()

    width = 5.2 if beside else WIDTH_INCHES
    places = [0.08, 0.25, 0.44, 0.77, 0.93] if features else [0.1, 0, 0.1, 0.66, 0.9]
    input_x, map_x, term_x, sum_x, output_x = width * np.array(places)
    heights, radius = _column(axes, input_x, inputs, "inputs")
    if features:
        _map_box(axes, map_x, feature_map)
        for y in heights[np.array(inputs) != GAP]:
            _arrow(axes, (input_x, y), (map_x - 0.4, y), radius, 0)
        heights, radius = _column(axes, term_x, features, "features")
        for y in heights[np.array(features) != GAP]:
            _arrow(axes, (map_x + 0.4, y), (term_x, y), 0, radius)

    weight_x = term_x + 0.36 * (sum_x - term_x)
    _heading(axes, weight_x, "weights")
    for y, weight in zip(heights, weights, strict=True):
        if weight != GAP:
            _arrow(axes, (term_x, y), (sum_x, MIDDLE), radius, 0.4, MODEL)
            backing = {"facecolor": "white", "edgecolor": "none", "pad": 0.5}
            _label(axes, weight_x, y + 0.36 * (MIDDLE - y), weight, color=MODEL, bbox=backing)

    _heading(axes, sum_x, "sum")
    axes.add_patch(Circle((sum_x, MIDDLE), 0.36, facecolor=PALE, edgecolor=MODEL, lw=1.5))
    _label(axes, sum_x, MIDDLE, "Σ", size=22)
    _arrow(axes, (sum_x, MIDDLE), (output_x, MIDDLE), 0.36, 0.26)
    _column(axes, output_x, ["ŷ"], "output")

    alt = "Diagram of the regressor. " + (
        "The inputs pass through a feature map. Each feature" if features else "Each input"
    )
    alt += " is multiplied by its own weight, and the products are summed to give the prediction."
    if beside:
        _statements(axes, width + 0.15, beside)
        alt += f" Beside it stand its {', '.join(beside).lower()}."
    return Picture(figure, alt)


def _column(axes: Axes, x: float, labels: Sequence[str], heading: str) -> tuple[Array, float]:
    """Draw a column of nodes, and return their heights and their radius."""
    step = min(0.8, (TOP - BOTTOM) / max(len(labels) - 1, 1))
    heights = MIDDLE + step * ((len(labels) - 1) / 2 - np.arange(len(labels)))
    radius = min(0.26, 0.47 * step)
    _heading(axes, x, heading)
    for y, label in zip(heights, labels, strict=True):
        if label != GAP:
            box = (x - 0.27, y - radius), 0.54, 2 * radius
            axes.add_patch(Rectangle(*box, facecolor="white", edgecolor=DATA, lw=1.2))
        _label(axes, x, y, label, size=15 if step > 0.4 else 12)
    return heights, 0.27


def _map_box(axes: Axes, x: float, name: str) -> None:
    _heading(axes, x, "feature map")
    corner, height = (x - 0.4, BOTTOM - 0.2), TOP - BOTTOM + 0.4
    axes.add_patch(Rectangle(corner, 0.8, height, facecolor="#EEEEEE", edgecolor=GUIDE))
    _label(axes, x, MIDDLE, name, size=22)


def _arrow(
    axes: Axes,
    start: tuple[float, float],
    end: tuple[float, float],
    head_start: float,
    stop_short: float,
    color: str = DATA,
) -> None:
    """An arrow from `head_start` to the right of one point to `stop_short` before another."""
    x, y = start[0] + head_start, start[1]
    span = np.subtract(end, (x, y))
    dx, dy = span * (1 - stop_short / np.hypot(*span))
    arrow = FancyArrow(
        x, y, dx, dy, width=0.012, head_width=0.07, head_length=0.1, length_includes_head=True
    )
    arrow.set_color(color)
    axes.add_patch(arrow)


def _statements(axes: Axes, x: float, statements: Mapping[str, str]) -> None:
    axes.plot([x, x], [0.1, HEIGHT - 0.1], color=GUIDE, lw=1)
    for row, (heading, statement) in enumerate(statements.items()):
        top = HEIGHT - 0.2 - row * (HEIGHT - 0.1) / len(statements)
        _label(axes, x + 0.2, top, heading, ha="left", weight="bold", size=14)
        _label(axes, x + 0.2, top - 0.52, statement, ha="left")


def _heading(axes: Axes, x: float, text: str) -> None:
    _label(axes, x, HEIGHT - 0.2, text, size=14)


def _label(axes: Axes, x: float, y: float, text: str, **style: object) -> None:
    axes.text(x, y, text, {"ha": "center", "va": "center", "size": 15} | style)
