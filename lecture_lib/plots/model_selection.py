"""Figures for lesson 8."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

import lecture_lib as ll
from lecture_lib.inputs import Array
from lecture_lib.plots import Picture
from lecture_lib.plots.curves import Curve, errors_against_degree, fit_backdrop
from lecture_lib.plots.style import DATA, GUIDE, HELD_OUT, MODEL, RIVAL, TRUTH, panels, strokes

FITS_SHOWN = 25


def draw_cars(axes: Axes, x: Array, y: Array) -> Array:
    """Draw the cars, and return the inputs at which to draw a fit."""
    grid = fit_backdrop(axes, x, y)
    axes.set(xlabel="horsepower", ylabel="miles per gallon", ylim=(0, 1.1 * y.max()))
    return grid


def draw_truth(axes: Axes, grid: Array, truth: Curve) -> None:
    """Draw the true function, with room around it for fits that miss."""
    values = truth(grid)
    axes.plot(grid, values, "--", color=TRUTH, label="true function", zorder=3)
    room = 0.5 * np.ptp(values) or 1.0
    axes.set(xlabel="x", ylabel="y", ylim=(values.min() - room, values.max() + room))


def draw_many_fits(axes: Axes, grid: Array, predictions: Array) -> None:
    """Draw the first few rows of `predictions`, and the mean of them all."""
    axes.plot(
        *strokes(grid, predictions[:FITS_SHOWN]), color=MODEL, lw=0.8, alpha=0.45, label="fits"
    )
    axes.plot(grid, predictions.mean(axis=0), color=DATA, label="mean fit")


def candidates(x: Array, y: Array, degrees: Sequence[int]) -> Picture:
    """The fit of each degree, with its training error."""
    figure, row = panels(len(degrees), shared=True, height=3.5)
    for axes, degree in zip(row, degrees, strict=True):
        model = ll.LeastSquares(features=ll.Polynomial(degree)).fit(x, y)
        grid = draw_cars(axes, x, y)
        axes.plot(grid, model.predict(grid), color=MODEL, lw=2.8, label="fit", zorder=4)
        axes.set_title(f"degree {degree}: MSE {ll.mse(y, model.predict(x)):.1f}")
        axes.label_outer()
    return Picture(
        figure,
        f"Miles per gallon against horsepower, with fits of {len(degrees)} degrees. "
        "The higher the degree, the more the curve bends and the lower its training error.",
    )


def fold_diagram(folds: int) -> Picture:
    """Which part of the data does what, in each round of cross-validation."""
    figure, (axes,) = panels(height=2.7)
    rounds, blocks = np.indices((folds, folds)) + 1
    roles = [(rounds != blocks, DATA, "fit"), (rounds == blocks, HELD_OUT, "validate")]
    for where, color, word in roles:
        bars = axes.barh(rounds[where], 0.96, left=blocks[where] - 0.48, color=color)
        axes.bar_label(bars, [word] * len(bars), label_type="center", color="white", weight="bold")
    test = folds + 1.3
    axes.barh((folds + 1) / 2, 1.2, height=folds - 0.2, left=test - 0.6, color="#DDDDDD")
    axes.text(test, (folds + 1) / 2, "test set:\nlocked away", ha="center", va="center")
    axes.set(xlabel="fold", ylabel="round", xticks=blocks[0], yticks=blocks[0])
    axes.set(xlim=(0.5, test + 0.6), ylim=(folds + 0.5, 0.5))
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)
    return Picture(
        figure,
        f"A grid of {folds} rounds by {folds} folds. In each round a different fold validates and "
        "the others are used to fit. The test set stands apart and is used in no round.",
    )


def reshuffled(degrees: Sequence[int], one_split: Array, all_folds: Array) -> Picture:
    """Validation curves for several shuffles: from a single split, and from cross-validation."""
    figure, row = panels(2, shared=True)
    views = {"one validation set": one_split, "mean of the folds": all_folds}
    for axes, (title, curves) in zip(row, views.items(), strict=True):
        axes.plot(degrees, np.transpose(curves), color=HELD_OUT, lw=1.3, label="one shuffle")
        axes.set(title=title, xlabel="degree k", ylabel="validation MSE", xticks=degrees)
        axes.label_outer()
    row[0].set_ylim(0.9 * np.min(one_split), 1.1 * np.max(np.asarray(one_split)[:, 0]))
    return Picture(
        figure,
        f"Validation error against degree, for {len(one_split)} shuffles of the same cars. With "
        "one validation set the curves lie far apart. With cross-validation they nearly coincide.",
    )


def near_ties(degrees: Sequence[int], cv: ll.Selection[int]) -> Picture:
    """The training and cross-validation errors of each degree."""
    figure, (axes,) = panels(height=3.4)
    train, validation = cv.train.mean(axis=1), cv.validation.mean(axis=1)
    errors_against_degree(axes, degrees, train, validation, "validation", log=False)
    axes.set(ylim=(0.95 * train.min(), 1.05 * validation.max()), xticks=degrees)
    return Picture(
        figure,
        "Training and validation error against degree. Both drop sharply from degree 1 to 2. "
        "After that the validation error is nearly level, with several near ties for the best.",
    )


def draw_decomposition(axes: Axes, parts: ll.Decomposition) -> Array:
    """Stack noise, bias² and variance at each degree, and return their sums."""
    total = np.zeros(len(parts.degrees))
    for label, height, color, hatch in [
        ("noise", np.full_like(total, parts.noise), "#CCCCCC", ""),
        ("bias²", parts.bias_squared, RIVAL, "//"),
        ("variance", parts.variance, MODEL, ""),
    ]:
        axes.bar(
            parts.degrees,
            height,
            bottom=total,
            fc=color,
            ec="white",
            lw=0,
            hatch=hatch,
            label=label,
        )
        total = total + height
    axes.set(xlabel="degree k", ylabel="expected squared error", ylim=(0, 1.15 * total.max()))
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True))
    return total


def two_ways_to_miss(parts: ll.Decomposition, degrees: Sequence[int], truth: Curve) -> Picture:
    """Fits to many samples, for a few degrees."""
    figure, row = panels(len(degrees), shared=True, height=3.5)
    for axes, degree in zip(row, degrees, strict=True):
        draw_truth(axes, parts.x_test, truth)
        draw_many_fits(axes, parts.x_test, parts.predictions(degree))
        axes.set_title(f"degree {degree}")
        axes.label_outer()
    return Picture(
        figure,
        "Fits to many samples. At the low degree they agree with each other and miss the true "
        "function. At the high degree their mean is right, but they scatter widely around it.",
    )


def learning_curves(
    sizes: Sequence[int], curves: dict[int, ll.FoldErrors], noise: float
) -> Picture:
    """Both errors against the size of the training set, one panel for each degree."""
    figure, row = panels(len(curves), shared=True, height=3.5)
    for axes, (degree, errors) in zip(row, curves.items(), strict=True):
        train, validation = errors.train.mean(axis=1), errors.validation.mean(axis=1)
        axes.plot(sizes, train, "-o", color=DATA, label="training error")
        axes.plot(sizes, validation, "-^", color=HELD_OUT, label="validation error")
        axes.axhline(noise**2, color=GUIDE, ls=":", label="noise σ²")
        axes.set(title=f"degree {degree}", xlabel="training examples (log scale)")
        axes.set(xscale="log", yscale="log", ylabel="MSE (log scale)")
        axes.yaxis.set_major_formatter("{x:g}")
        axes.set_xticks(sizes, [str(size) for size in sizes])
        axes.minorticks_off()
        axes.label_outer()
    # A wild fit to a few examples leaves the frame instead of flattening the rest.
    lowest = min(errors.train.mean(axis=1).min() for errors in curves.values())
    highest = max(errors.validation[-1].mean() for errors in curves.values())
    row[0].set_ylim(lowest / 2.5, 10 * highest)
    return Picture(
        figure,
        "Errors against the number of training examples. At the low degree the two curves meet "
        "far above the noise. At the high degree a wide gap closes, and both approach the noise.",
    )
