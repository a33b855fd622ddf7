"""A fit over its data, and error curves against the degree or λ.

An explorer calls `fit_backdrop` and the error curves once, and `fit_curve` and `error_cursor` at
each move.
"""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, NullLocator
from numpy.typing import ArrayLike

from lecture_lib.inputs import Array
from lecture_lib.plots.style import DATA, GUIDE, HELD_OUT, MODEL, TRUTH, points

Curve = Callable[[Array], Array]


def fit_backdrop(
    axes: Axes,
    x: Array,
    y: Array,
    truth: Curve | None = None,
    *,
    x_range: tuple[float, float] | None = None,
    label: str = "training set",
) -> Array:
    """Draw the examples and the true function, and return the inputs at which to draw a fit.

    The limits come from the data, so a wild fit leaves the frame instead of flattening the rest.
    """
    low, high = x_range or (x.min(), x.max())
    grid = np.linspace(low, high, 301)
    points(axes, x, y, label)
    heights = y
    if truth is not None:
        axes.plot(grid, truth(grid), "--", color=TRUTH, lw=1.8, label="true function")
        heights = np.append(y, truth(grid))
    beside, above = 0.03 * (high - low), 0.3 * np.ptp(heights) or 1.0
    axes.set(xlabel="x", xlim=(low - beside, high + beside))
    axes.set(ylabel="y", ylim=(heights.min() - above, heights.max() + above))
    return grid


def fit_curve(
    axes: Axes, grid: Array, y_hat: Array, label: str | None = "fit", *, color: str = MODEL
) -> None:
    """Draw the predictions `y_hat` at the inputs that `fit_backdrop` returned."""
    axes.plot(grid, y_hat, color=color, label=label)


def errors_against_degree(
    axes: Axes,
    degrees: ArrayLike,
    train: ArrayLike,
    held_out: ArrayLike,
    held_out_name: str = "test",
    *,
    log: bool = True,
) -> None:
    """Draw the training and the held-out MSE, with a marker at each degree."""
    _error_curves(axes, degrees, train, held_out, held_out_name, log=log, marker_size=6)
    axes.set_xlabel("degree k")
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True))


def errors_against_lambda(
    axes: Axes,
    lams: ArrayLike,
    train: ArrayLike,
    held_out: ArrayLike,
    held_out_name: str = "validation",
    *,
    log: bool = True,
) -> None:
    """Draw the training and the held-out MSE, with λ on a logarithmic axis."""
    _error_curves(axes, lams, train, held_out, held_out_name, log=log, marker_size=0)
    axes.set(xlabel="penalty strength λ", xscale="log")
    axes.xaxis.set_minor_locator(NullLocator())


def error_cursor(axes: Axes, at: float, train: float, held_out: float) -> None:
    """Mark one degree or λ on the error curves."""
    axes.plot([at, at], axes.get_ylim(), color=GUIDE, lw=1.2, scaley=False)
    axes.plot(at, train, "o", color=DATA, ms=12, mec="white")
    axes.plot(at, held_out, "^", color=HELD_OUT, ms=14, mec="white")


def _error_curves(
    axes: Axes,
    settings: ArrayLike,
    train: ArrayLike,
    held_out: ArrayLike,
    held_out_name: str,
    *,
    log: bool,
    marker_size: float,
) -> None:
    axes.plot(settings, train, "-o", color=DATA, ms=marker_size, label="training error")
    # Without markers, dashes tell the curves apart when their colours cannot be seen.
    style = "-^" if marker_size else "--"
    axes.plot(
        settings, held_out, style, color=HELD_OUT, ms=marker_size, label=f"{held_out_name} error"
    )
    axes.set_ylabel("MSE (log scale)" if log else "MSE")
    if log:
        _log_error_axis(axes, np.asarray(train), np.asarray(held_out))
    else:
        axes.set_ylim(bottom=0)


def _log_error_axis(axes: Axes, train: Array, held_out: Array) -> None:
    # An exact fit has a training error near 1e-30, and a wild one a test error in the millions.
    # Either would flatten the valley, so such values are left to run off the frame.
    errors, best = np.append(train, held_out), held_out.min()
    low = max(errors.min(), best / 100) / 1.5
    high = min(errors.max(), max(best * 1000, train.max())) * 1.5
    axes.set(yscale="log", ylim=(low, high))
    axes.yaxis.set_major_formatter("{x:,g}")
    axes.yaxis.set_minor_locator(NullLocator())
    axes.locator_params(axis="y", subs=(1.0,) if high / low > 100 else (1.0, 2.0, 5.0))
