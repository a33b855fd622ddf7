"""Figures for lesson 11. They must suit any file, so limits and words all come from the data."""

import math
import textwrap
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from lecture_lib.inputs import Array
from lecture_lib.plots import Picture, Table
from lecture_lib.plots.lasso_regularization import LASSO, RIDGE
from lecture_lib.plots.style import (
    ACCENT,
    DATA,
    GUIDE,
    HELD_OUT,
    MODEL,
    RIVAL,
    TRUTH,
    panels,
    plain,
    points,
)

MOST_PANELS = 12
VALIDATION_RMSE = "validation RMSE"


def rounded(value: float) -> str:
    """Three significant digits, whatever the units: 31,400 or 0.0314."""
    return f"{float(f'{value:.3g}'):z,.12g}"


def examples(X: Array, y: Array, features: Sequence[str], target: str) -> Table:
    """A few examples, one to a row, with the target last."""
    headings = [name.replace("_", " ") for name in (*features, target)]  # so that they can wrap
    return Table(dict(zip(headings, [*X.T, y], strict=True)), ".10g")


def close_look(X: Array, y: Array, features: Sequence[str], target: str) -> Picture:
    """The target against each feature, or against the first twelve."""
    if np.ptp(y) == 0:
        raise ValueError(
            f"{target} is {y[0]:g} in every training example, so there is nothing to predict. "
            "Choose a target that varies."
        )
    shown = features[:MOST_PANELS]
    rows = math.ceil(len(shown) / (3 if len(shown) <= 6 else 4))
    columns = math.ceil(len(shown) / rows)
    figure, grid = panels(rows * columns, rows=rows, height=max(3.8, 2.0 * rows))
    for j, name in enumerate(shown):
        points(grid[j], X[:, j], y)
        grid[j].set_xlabel(_label(name, 64 // columns))
        grid[j].locator_params(axis="x", nbins=max(3, 8 // columns))
        grid[j].locator_params(axis="y", nbins=4)
        grid[j].tick_params(labelleft=j % columns == 0, labelsize="small")
        if j:
            grid[j].sharey(grid[0])
    for unused in grid[len(shown) :]:
        unused.remove()
    grid[(rows - 1) // 2 * columns].set_ylabel(_label(target, 40 if rows == 1 else 20))
    if len(features) > len(shown):
        figure.suptitle(f"the first {len(shown)} of {len(features)} features", size="medium")
    return Picture(
        figure,
        f"Scatter plots of {target} against {', '.join(shown)}, for the {len(y):,} training "
        f"examples. The target runs from {rounded(y.min())} to {rounded(y.max())}.",
    )


def squashing(Z: Array, squash: Callable[[Array], Array], features: Sequence[str]) -> Picture:
    """The squashing curve, carrying the examples of the feature that reaches furthest."""
    figure, (axes,) = panels()
    j = np.abs(Z).max(axis=0).argmax()
    z = Z[:, j]
    furthest = z[np.abs(z).argmax()]
    grid = np.linspace(min(z.min(), -4) - 0.5, max(z.max(), 4) + 0.5, 400)
    axes.plot(grid, grid, "--", color=GUIDE, label="unchanged")
    axes.plot(grid, squash(grid), color=MODEL, label="squashed")
    axes.plot(z, squash(z), "|", color=ACCENT, ms=16, mew=1.5, label="examples", zorder=1.5)
    axes.set(xlabel=_label(features[j], 50) + ", standardized", ylabel="input to the polynomial")
    axes.set(xlim=grid[[0, -1]], ylim=(-4, 4))
    return Picture(
        figure,
        "An S-shaped curve follows the diagonal near zero and levels off on both sides. It takes "
        f"the furthest value of {features[j]} from {furthest:z.1f} to {squash(furthest):z.1f}.",
    )


def taming(
    degrees: Sequence[int],
    untamed: Sequence[float],
    tamed: Sequence[float],
    baseline: float,
    chosen: str,
) -> Picture:
    """Validation error at each degree, with the inputs unchanged and squashed."""
    figure, (axes,) = panels()
    # A wild fit would flatten every other bar, so its own is cut short.
    ceiling = 1.25 * max(baseline, untamed[0], tamed[0])
    for shift, name, scores, color in (
        (-0.21, "unchanged", untamed, RIVAL),
        (0.21, "squashed", tamed, MODEL),
    ):
        label = name + " (chosen)" * (name == chosen)
        heights = np.minimum(scores, ceiling)
        bars = axes.bar(np.add(degrees, shift), heights, 0.4, color=color, label=label)
        texts = ["↑ " * bool(score > ceiling) + rounded(score) for score in scores]
        axes.bar_label(
            bars, texts, padding=3, size="small", bbox={"fc": "white", "lw": 0, "pad": 0}
        )
    axes.axhline(baseline, color=GUIDE, ls="--", label="the mean", zorder=0.5)
    axes.set(xlabel="degree k, by least squares", xticks=degrees, xlim=(0.3, degrees[-1] + 0.7))
    axes.set(ylabel=VALIDATION_RMSE, ylim=(0, 1.12 * ceiling))
    return Picture(
        figure,
        f"Bars of validation RMSE by degree. Unchanged inputs: {_listed(untamed)}. "
        f"Squashed inputs: {_listed(tamed)}. The study goes on with {chosen} inputs.",
    )


def fold_by_fold(errors: Mapping[str, Array]) -> Picture:
    """The RMSE of four models in each fold, from their MSE."""
    figure, (axes,) = panels()
    looks = zip((-0.21, -0.07, 0.07, 0.21), "sDo^", (GUIDE, TRUTH, RIDGE, LASSO), strict=True)
    for (name, mse), (shift, marker, color) in zip(errors.items(), looks, strict=True):
        folds = np.arange(1, len(mse) + 1)
        axes.plot(folds + shift, np.sqrt(mse), marker, color=color, ms=10, label=name)
    for fold in folds[1:]:
        axes.axvline(fold - 0.5, color=GUIDE, lw=0.8)
    axes.set(xlabel="fold", xticks=folds, ylabel=VALIDATION_RMSE)
    axes.margins(y=0.1)
    spans = (
        f"{name} {rounded(mse.min() ** 0.5)} to {rounded(mse.max() ** 0.5)}"
        for name, mse in errors.items()
    )
    return Picture(figure, f"Validation RMSE in each of {len(folds)} folds: {'; '.join(spans)}.")


def residuals(y: Array, y_hat: Array, target: str, ringed: NDArray[np.bool_]) -> Picture:
    """Targets and residuals against the predictions, with a ring round those out of range."""
    figure, (left, right) = panels(2)
    misses = y - y_hat
    ends = [min(y.min(), y_hat.min()), max(y.max(), y_hat.max())]
    left.plot(ends, ends, color=MODEL, label="a perfect prediction")
    right.axhline(0, color=MODEL)
    _against_predictions(left, y_hat, y, ringed, _label(target, 30))
    _against_predictions(right, y_hat, misses, ringed, "residual y − ŷ")
    if reach := 1.15 * np.abs(misses).max():
        right.set_ylim(-reach, reach)
    return Picture(
        figure,
        f"For {len(y):,} test examples, {target} and the residual, each against the prediction. "
        f"The residuals run from {rounded(misses.min())} to {rounded(misses.max())}. "
        f"Predictions outside the range of the training targets are ringed: {ringed.sum():,}.",
    )


def _against_predictions(
    axes: Axes, y_hat: Array, heights: Array, ringed: NDArray[np.bool_], name: str
) -> None:
    # Larger than the course's usual marks, since one lone point can be the whole story.
    size = float(np.clip(120 / np.sqrt(len(y_hat)), 3.5, 7))
    axes.plot(
        y_hat, heights, "^", color=HELD_OUT, ms=size, alpha=0.75, mew=0, label="test examples"
    )
    if ringed.any():
        strays = y_hat[ringed], heights[ringed]
        axes.plot(*strays, "o", color=DATA, mfc="none", ms=14, label="outside the training range")
    axes.set(xlabel="prediction ŷ", ylabel=name)
    axes.locator_params(nbins=4)
    axes.tick_params(labelsize="small")


def _label(name: str, width: int) -> str:
    """A column's name as plain text, on at most two lines."""
    lines = textwrap.wrap(name, width)
    return plain("\n".join(lines[:2]) + "…" * (len(lines) > 2))


def _listed(values: Sequence[float]) -> str:
    return "; ".join(map(rounded, values))
