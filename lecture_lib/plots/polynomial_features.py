"""Figures for lesson 5."""

from collections.abc import Mapping
from itertools import cycle

import numpy as np

import lecture_lib as ll
from lecture_lib.inputs import Array
from lecture_lib.plots import Picture
from lecture_lib.plots.curves import fit_backdrop, fit_curve
from lecture_lib.plots.diagram import regressor_diagram
from lecture_lib.plots.style import (
    ACCENT,
    DATA,
    GUIDE,
    MODEL,
    RIVAL,
    SIZE,
    panels,
    points,
    residual_lines,
)

MPG = "miles per gallon"
# The first, second and third power look the same wherever they are drawn.
POWER_LOOKS = ((DATA, ":"), (RIVAL, "--"), (ACCENT, "-."))
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def cars(horsepower: Array, mpg: Array, model: ll.LeastSquares) -> Picture:
    """A fit to the cars, beside its residuals and their means in groups of like horsepower."""
    figure, (left, right) = panels(2)
    grid = fit_backdrop(left, horsepower, mpg, label="cars")
    left.plot(grid, model.predict(grid), color=MODEL, lw=3, label="fit", zorder=4)
    residuals = mpg - model.predict(horsepower)
    mse = np.mean(residuals**2)
    left.set(xlabel="horsepower", ylabel=MPG, ylim=(0, 1.08 * mpg.max()), title=f"MSE {mse:.1f}")

    points(right, horsepower, residuals, color=GUIDE)
    right.axhline(0, color=MODEL)
    groups = np.digitize(horsepower, np.linspace(grid[0], grid[-1], 7)[1:-1])
    means = np.array(
        [[horsepower[groups == g].mean(), residuals[groups == g].mean()] for g in np.unique(groups)]
    )
    right.plot(*means.T, "-D", color=ACCENT, lw=3, label="local mean residual", zorder=4)
    reach = 0.4 * mpg.max()
    right.set(xlabel="horsepower", ylabel="residual", ylim=(-reach, reach), title="residuals")
    return Picture(
        figure,
        f"Mileage against horsepower for {len(mpg)} cars falls steeply, then levels off. A fit of "
        f"degree {len(model.coef_)} has MSE {mse:.1f}. From left to right, its residuals average "
        f"{', '.join(f'{mean:z.1f}' for mean in means[:, 1])}.",
    )


def order_of_scaling(size: Array, degree: int) -> Picture:
    """The columns that descent is given, when scaling comes after the powers and before them."""
    figure, row = panels(2, shared=True)
    grid = np.linspace(size.min(), size.max(), 101)
    powers, scale = ll.Polynomial(degree), ll.MinMaxScaler((-1, 1)).fit_transform
    orders = {"powers first": scale(powers(grid)), "scale first": powers(scale(grid))}
    for axes, (name, columns) in zip(row, orders.items(), strict=True):
        for power, (color, dashes) in zip(range(1, degree + 1), cycle(POWER_LOOKS)):
            axes.plot(grid, columns[:, power], dashes, color=color, lw=3, label=f"power {power}")
        axes.set(title=name, xlabel=SIZE, ylabel="value of the feature")
        axes.label_outer()
    return Picture(
        figure,
        "Features against size. Powers that are scaled afterwards are nearly the same rising "
        "curve. Powers of the scaled size have distinct shapes: a line, a U and an S.",
    )


def houses_by_degree(size: Array, price: Array, fits: Mapping[int, ll.LeastSquares]) -> Picture:
    """Each polynomial over the houses, above its residuals, which are too small to see there."""
    figure, grid_of_axes = panels(2 * len(fits), rows=2)
    tops, bottoms = grid_of_axes[: len(fits)], grid_of_axes[len(fits) :]
    misses = {degree: price - fit.predict(size) for degree, fit in fits.items()}
    reach = 1.3 * max(np.abs(residuals).max() for residuals in misses.values())
    for top, bottom, (degree, fit) in zip(tops, bottoms, fits.items(), strict=True):
        grid = fit_backdrop(top, size, price, label="houses")
        fit_curve(top, grid, fit.predict(grid))
        top.set(title=f"degree {degree}", ylabel="price\n($1000)")
        top.sharey(tops[0])
        bottom.sharey(bottoms[0])
        bottom.sharex(top)
        bottom.axhline(0, color=MODEL, lw=1)
        residual_lines(bottom, size, misses[degree], 0 * size)
        points(bottom, size, misses[degree])
        bottom.set(xlabel=SIZE, ylabel="residual", ylim=(-reach, reach))
    for axes in grid_of_axes:
        axes.label_outer()
    largest = (f"{np.abs(r).max():.0f} at degree {degree}" for degree, r in misses.items())
    return Picture(
        figure,
        f"Polynomials fitted to {len(size)} houses, each above its residuals. "
        f"The largest miss is {', '.join(largest)}.",
    )


def regressor(d: int, degree: int) -> Picture:
    """The diagram of polynomial regression on d inputs."""
    inputs = [f"x{j}".translate(SUBSCRIPTS) for j in range(1, d + 1)]
    features = [name.replace("·", "") for name in ll.Polynomial(degree).names(inputs)]
    weights = [f"w{j}".translate(SUBSCRIPTS) for j in range(len(features))]
    feature_map = rf"$\phi_{{{degree}}}$"  # in TeX, to match the letter in the prose
    return regressor_diagram(inputs, weights, features=features, feature_map=feature_map)
