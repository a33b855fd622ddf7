"""Explorers for lesson 5."""

from typing import Any

import numpy as np

import lecture_lib as ll
from lecture_lib.explorers import Explorer, Slider
from lecture_lib.inputs import Array
from lecture_lib.plots.curves import fit_backdrop, fit_curve
from lecture_lib.plots.polynomial_features import MPG, POWER_LOOKS
from lecture_lib.plots.style import ACCENT, DATA, GUIDE, MODEL, PRICE, RIVAL, blank_figure, panels


def sum_of_powers(x: Array, y: Array) -> Explorer:
    """A cubic in x, scaled to [−1, 1], term by term. w₀ and w₁ stay at their best values."""
    powers = ll.Polynomial(3)
    best = ll.LeastSquares(powers).fit(x, y)
    figure, (terms, total) = panels(2)
    grid = fit_backdrop(total, x, y, label="cars")
    across, reach = "x (scaled horsepower)", 0.55 * np.ptp(y)
    total.set(xlabel=across, ylabel=MPG, ylim=(0, 1.08 * y.max()), title="their sum, plus w₀")
    terms.axhline(0, color=GUIDE, lw=1)
    terms.set(xlabel=across, xlim=total.get_xlim(), title="the terms")
    terms.set(ylabel=MPG, ylim=(-reach, reach))
    on_grid, on_cars = powers(grid), powers(x)

    def draw(w2: float, w3: float) -> str:
        w = np.array([best.intercept_, best.coef_[0], w2, w3])
        for j, name in enumerate(["w₁x", "w₂x²", "w₃x³"], start=1):
            color, dashes = POWER_LOOKS[j - 1]
            terms.plot(grid, w[j] * on_grid[:, j], dashes, color=color, lw=3, label=name)
        fit_curve(total, grid, on_grid @ w, label="_sum")
        formula = f"{w[0]:.1f} {w[1]:+.1f} x {w2:+g} x² {w3:+g} x³"
        formula = formula.replace("+", "+ ").replace("-", "− ")
        return f"ŷ = {formula}. MSE {ll.mse(y, on_cars @ w):.1f}"

    return Explorer(
        figure,
        draw,
        alt="A line, a parabola and a cubic, each stretched by its weight, beside their sum over "
        "the cars. The square and the cube bend the sum away from a straight line.",
        w2=Slider("weight w₂", range(-10, 21, 2), start=0, telling=10),
        w3=Slider("weight w₃", range(-10, 11, 2), start=0, telling=-2),
    )


def _wires(frontages: Array, depths: Array) -> Array:
    """A mesh as one line, broken by NaNs. Ends suffice: every wire is straight."""
    gap = (np.nan, np.nan)
    along = [[(f, depths[0]), (f, depths[-1]), gap] for f in frontages]
    across = [[(frontages[0], d), (frontages[-1], d), gap] for d in depths]
    return np.reshape(along + across, (-1, 2))


def interaction(X: Array, y: Array) -> Explorer:
    """Price over frontage and depth, the columns of X, as their product gains weight."""
    frontage, depth = X.T
    # A fit is linear in its targets, so these two give the best other weights for every w₃.
    of_price, of_area = (ll.LeastSquares().fit(X, target) for target in (y, frontage * depth))

    def predict(lots: Array, w3: float) -> Array:
        additive = of_price.intercept_ + lots @ of_price.coef_
        left_over = lots.prod(axis=1) - (of_area.intercept_ + lots @ of_area.coef_)
        return np.asarray(additive + w3 * left_over)

    frontages, depths = np.linspace(X.min(axis=0), X.max(axis=0), 7).T
    mesh, ends = _wires(frontages, depths), frontages[[0, -1]]
    prices = (-0.1 * y.max(), 1.2 * y.max())

    figure = blank_figure()
    surface: Any = figure.add_subplot(1, 2, 1, projection="3d")
    surface.set(xlim=ends, ylim=depths[[0, -1]], zlim=prices)
    surface.set(xlabel="frontage (ft)", ylabel="depth (ft)", zlabel=PRICE)
    surface.zaxis.set_rotate_label(False)  # or it would read downward
    surface.zaxis.label.set_rotation(90)
    surface.view_init(elev=18, azim=-130)
    surface.set_box_aspect((1, 1, 0.8), zoom=1.08)
    surface.tick_params(labelsize=11, pad=0)
    surface.locator_params(nbins=3)
    surface.grid(False)
    slices = figure.add_subplot(1, 2, 2)
    slices.set(xlabel="frontage (ft)", ylabel=PRICE, ylim=prices, title="simulated lots")

    # Each third of the depths has a slice through its middle, and lends its look to its lots.
    looks = list(zip(depths[1::2], [DATA, RIVAL, ACCENT], "os^", strict=True))
    thirds = np.digitize(depth, depths[[2, 4]])
    for third, (middle, color, marker) in enumerate(looks):
        here, name = thirds == third, f"depth near {middle:.0f} ft"
        slices.plot(frontage[here], y[here], marker, color=color, ms=6, mew=0, label=name)

    def draw(w3: float) -> str:
        surface.plot(*mesh.T, predict(mesh, w3), color=MODEL, lw=1)
        slopes = []
        for middle, color, _ in looks:
            heights = predict(np.column_stack([ends, [middle, middle]]), w3)
            surface.plot(ends, [middle, middle], heights, color=color, lw=3)
            slices.plot(ends, heights, color=color, label="_slice")
            slopes.append(f"{(heights[1] - heights[0]) / np.ptp(ends):.2f}")
        return f"MSE {ll.mse(y, predict(X, w3)):.0f}. Slopes of the slices: {', '.join(slopes)}"

    return Explorer(
        figure,
        draw,
        alt="Predicted price as a surface over frontage and depth, beside three slices of it over "
        "simulated lots. With no interaction the surface is flat and the slices are parallel. "
        "With one, the surface twists and the slices fan out.",
        w3=Slider("interaction w₃", np.arange(17) / 1000, telling=0.01, shown_as="{:.3f}"),
    )
