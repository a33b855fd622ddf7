"""Explorers for lesson 8."""

from collections.abc import Sequence

import numpy as np

import lecture_lib as ll
from lecture_lib.explorers import Explorer, Slider
from lecture_lib.inputs import Array
from lecture_lib.plots.curves import Curve
from lecture_lib.plots.model_selection import (
    draw_cars,
    draw_decomposition,
    draw_many_fits,
    draw_truth,
)
from lecture_lib.plots.style import ACCENT, DATA, GUIDE, HELD_OUT, MODEL, TRUTH, draw_bars, panels


def fold_by_fold(x: Array, y: Array, degrees: Sequence[int], folds: int) -> Explorer:
    """One round of cross-validation, beside the errors of all the rounds."""
    held_outs = ll.fold_indices(len(y), folds)
    errors = ll.cv_by_degree(x, y, degrees, folds).validation
    numbers = np.arange(1, folds + 1)
    figure, (cars, scores) = panels(2)
    grid = draw_cars(cars, x, y)
    scores.set(xlabel="fold held out", xlim=(0.4, folds + 0.6), xticks=numbers)
    scores.set(ylabel="validation MSE", ylim=(0, 1.1 * errors.max()))

    def draw(fold: int, degree: int) -> str:
        rows, heights = held_outs[fold - 1], errors[degrees.index(degree)]
        model = ll.LeastSquares(features=ll.Polynomial(degree))
        model.fit(np.delete(x, rows), np.delete(y, rows))
        # Large enough to cover the dots of the cars that this round does not train on.
        cars.plot(x[rows], y[rows], "^", color=HELD_OUT, ms=8, mew=0, label="held out", zorder=4)
        cars.plot(grid, model.predict(grid), color=MODEL, lw=2.8, label="fit", zorder=5)
        draw_bars(scores, numbers, heights, GUIDE, 150 / folds)
        draw_bars(scores, [fold], heights[[fold - 1]], HELD_OUT, 150 / folds)
        scores.plot(scores.get_xlim(), [heights.mean()] * 2, "--", color=DATA, label="mean")
        return (
            f"MSE on the {len(rows)} cars of fold {fold}: {heights[fold - 1]:.2f}. "
            f"Mean of the {folds} folds: {heights.mean():.2f}"
        )

    return Explorer(
        figure,
        draw,
        alt="Cars with one fold held out and a curve fitted to the rest, beside a bar for each "
        "fold's validation error. The curve changes little from fold to fold; the error a lot.",
        fold=Slider("fold held out", numbers),
        degree=Slider("degree k", degrees, start=2),
    )


def trade_off(parts: ll.Decomposition, truth: Curve) -> Explorer:
    """Fits of one degree to many samples, beside the three parts of every degree's error."""
    figure, (fits, stack) = panels(2)
    draw_truth(fits, parts.x_test, truth)
    totals = draw_decomposition(stack, parts)

    def draw(degree: int) -> str:
        row = parts.degrees.index(degree)
        draw_many_fits(fits, parts.x_test, parts.predictions(degree))
        fits.plot(parts.x_test, truth(parts.x_test), "--", color=TRUTH)  # again, to lie on top
        stack.plot(degree, totals[row] + 0.06 * totals.max(), "v", color=ACCENT, ms=14)
        return (
            f"bias² {parts.bias_squared[row]:.4f} + variance {parts.variance[row]:.4f} "
            f"+ noise {parts.noise:.4f} ≈ {totals[row]:.4f}"
        )

    return Explorer(
        figure,
        draw,
        alt="Many fits of one degree, beside stacked bars of noise, bias² and variance for every "
        "degree. The bias² falls with the degree and the variance rises, so the sum has a valley.",
        degree=Slider("degree k", parts.degrees, telling=11),
    )
