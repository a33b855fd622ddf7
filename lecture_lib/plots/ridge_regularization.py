"""Figures for lesson 9."""

from collections.abc import Sequence

import numpy as np

import lecture_lib as ll
from lecture_lib.inputs import Array
from lecture_lib.plots import Picture
from lecture_lib.plots.curves import Curve, errors_against_lambda, fit_backdrop, fit_curve
from lecture_lib.plots.model_selection import draw_many_fits, draw_truth
from lecture_lib.plots.style import ACCENT, GUIDE, MODEL, panels


def fit_and_weights(x: Array, y: Array, model: ll.LeastSquares | ll.Ridge, truth: Curve) -> Picture:
    """A fitted polynomial beside its weights."""
    figure, (left, right) = panels(2, height=3.6)
    grid = fit_backdrop(left, x, y, truth)
    fit_curve(left, grid, model.predict(grid))
    powers = np.arange(1, len(model.coef_) + 1)
    right.bar(powers, model.coef_, color=MODEL)
    right.axhline(0, color=GUIDE, lw=1)
    right.set(xlabel="power of x", ylabel="weight", xticks=powers)
    right.yaxis.set_major_formatter(lambda value, _: f"{value:,g}".replace("-", "−"))
    return Picture(
        figure,
        f"A polynomial fit to {len(x)} points, with training error "
        f"{ll.mse(y, model.predict(x)):.2f}, beside a bar for each of its weights. "
        f"The largest weight is {np.abs(model.coef_).max():,.0f} in size.",
    )


def steadier_fits(
    grid: Array, fits: Sequence[Array], lams: Sequence[float], truth: Curve
) -> Picture:
    """Fits to many samples, one panel for each λ. Each of `fits` has one row per λ."""
    figure, row = panels(len(lams), shared=True)
    for axes, lam, predictions in zip(row, lams, np.swapaxes(fits, 0, 1), strict=True):
        draw_truth(axes, grid, truth)
        draw_many_fits(axes, grid, predictions)
        bias_squared = np.mean((predictions.mean(axis=0) - truth(grid)) ** 2)
        variance = predictions.var(axis=0).mean()
        strength = np.format_float_positional(lam, trim="-")
        axes.set_title(f"λ = {strength}\nbias² {bias_squared:.2f}, variance {variance:.2f}")
        axes.label_outer()
    return Picture(
        figure,
        "Fits to many samples. With no penalty they scatter widely around the true function, with "
        "a small one they follow it closely, and with a large one they are all too flat.",
    )


def validation_curve(lams: Array, cv: ll.Selection[float]) -> Picture:
    """Both cross-validated errors against λ, with the winner marked."""
    figure, (axes,) = panels(height=3.2)
    train, validation = cv.train.mean(axis=1), cv.validation.mean(axis=1)
    errors_against_lambda(axes, lams, train, validation, log=False)
    axes.plot(cv.best, validation.min(), "*", color=ACCENT, ms=20, label=f"λ = {cv.best:.2g}")
    return Picture(
        figure,
        "Errors against λ on a logarithmic axis. The training error rises throughout. "
        f"The validation error falls to its lowest point at λ = {cv.best:.2g}, and then rises.",
    )
