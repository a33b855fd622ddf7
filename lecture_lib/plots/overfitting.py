"""Figures for lesson 7."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes

import lecture_lib as ll
from lecture_lib.inputs import Array
from lecture_lib.models import LinearModel
from lecture_lib.plots import Picture
from lecture_lib.plots.curves import Curve, fit_backdrop, fit_curve
from lecture_lib.plots.style import (
    ACCENT,
    GUIDE,
    MODEL,
    RIVAL,
    held_out_points,
    panels,
    points,
    residual_lines,
)

Fits = Mapping[int, LinearModel]  # by degree


def backdrop_with_room(
    axes: Axes, x: Array, y: Array, x_test: Array, y_test: Array, truth: Curve | None = None
) -> Array:
    """`fit_backdrop`, with the frame widened wherever a test example would fall outside it."""
    inputs = np.append(x, x_test)
    grid = fit_backdrop(axes, x, y, truth, x_range=(inputs.min(), inputs.max()))
    (low, high), margin = axes.get_ylim(), 0.03 * np.ptp(y_test)
    axes.set_ylim(min(low, y_test.min() - margin), max(high, y_test.max() + margin))
    return grid


def split(x_train: Array, y_train: Array, x_test: Array, y_test: Array) -> Picture:
    """The two sets together."""
    figure, (axes,) = panels()
    points(axes, x_train, y_train, "training set")
    held_out_points(axes, x_test, y_test, "test set")
    axes.set(xlabel="x", ylabel="y")
    return Picture(
        figure,
        f"{len(x_train)} training examples and {len(x_test)} test examples, mixed together "
        "along the same trend.",
    )


def on_training_set(fits: Fits, x: Array, y: Array) -> Picture:
    """Each fit with its residuals on the examples that it was fitted to."""
    return _scored(fits, x, y, x, y, held_out=False)


def on_test_set(
    fits: Fits, x_train: Array, y_train: Array, x_test: Array, y_test: Array
) -> Picture:
    """Each fit with its residuals on the test set, in the frame of `on_training_set`."""
    return _scored(fits, x_train, y_train, x_test, y_test, held_out=True)


def _scored(
    fits: Fits, x_train: Array, y_train: Array, x: Array, y: Array, *, held_out: bool
) -> Picture:
    name = "test" if held_out else "training"
    figure, row = panels(len(fits), shared=True)
    scores = []
    for axes, (degree, fit) in zip(row, fits.items(), strict=True):
        grid = backdrop_with_room(axes, x_train, y_train, x, y)
        if held_out:
            axes.lines[0].set_alpha(0.2)
            held_out_points(axes, x, y, "test set")
        fit_curve(axes, grid, fit.predict(grid))
        residual_lines(axes, x, y, fit.predict(x))
        scores.append(f"degree {degree}: {name} error {ll.mse(y, fit.predict(x)):.3f}")
        axes.set_title(scores[-1])
        axes.label_outer()
    return Picture(
        figure,
        f"Polynomial fits side by side, with a vertical line from each {name} example to the "
        f"curve. The higher degree wiggles. From left to right, {'; '.join(scores)}.",
    )


def fits_by_degree(fits: Fits, x: Array, y: Array, truth: Curve | None = None) -> Picture:
    """One panel per degree, in two rows."""
    titled = {f"degree {degree}": fit for degree, fit in fits.items()}
    return _gallery(
        titled,
        x,
        y,
        truth,
        rows=2 if len(fits) % 2 == 0 else 1,
        alt=f"Fits of {', '.join(titled)} to {len(x)} noisy points of a wave. The lowest degrees "
        "miss the wave, a middle one follows it, and the highest swings through every point.",
    )


def remedies(
    fits: Mapping[str, LinearModel], x: Array, y: Array, truth: Curve | None = None
) -> Picture:
    """An overfitted model beside its cures."""
    return _gallery(
        fits,
        x,
        y,
        truth,
        rows=1,
        alt=f"Fits to the same {len(x)} points: {'; '.join(fits)}. The first swings through "
        "every point. The others are smooth, and stay nearer to the true function.",
    )


def _gallery(
    fits: Mapping[str, LinearModel], x: Array, y: Array, truth: Curve | None, *, rows: int, alt: str
) -> Picture:
    figure, grid_of_axes = panels(len(fits), rows=rows, height=2.0 + 1.3 * rows, shared=True)
    for axes, (title, fit) in zip(grid_of_axes, fits.items(), strict=True):
        grid = fit_backdrop(axes, x, y, truth)
        fit_curve(axes, grid, fit.predict(grid))
        axes.set_title(title)
        axes.label_outer()
    return Picture(figure, alt)


def forecasts(
    fits: Fits, years: Array, people: Array, later_years: Array, later_people: Array
) -> Picture:
    """Fits to past censuses, continued to later ones."""
    figure, (axes,) = panels()
    grid = np.linspace(years.min(), later_years.max() + 3, 400)
    points(axes, years, people, "fitted censuses")
    held_out_points(axes, later_years, later_people, "later censuses")
    axes.axvspan(years.max(), grid[-1], color=GUIDE, alpha=0.15, lw=0)
    axes.set_prop_cycle(color=[MODEL, ACCENT, RIVAL], linestyle=["-", "--", "-."])
    for degree, fit in fits.items():
        axes.plot(grid, fit.predict(grid), label=f"degree {degree}")
    axes.set(xlabel="year", xlim=(grid[0] - 3, grid[-1]))
    axes.set(ylabel="US population (millions)", ylim=(0, 1.6 * later_people.max()))
    return Picture(
        figure,
        f"Polynomials of degree {', '.join(map(str, fits))} agree on the US population from "
        f"{years.min():.0f} to {years.max():.0f}, then part. Only the lowest degree stays near "
        "the later censuses; the others shoot up or plunge.",
    )
