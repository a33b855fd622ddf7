"""Explorers for lesson 4."""

import numpy as np

import lecture_lib as ll
from lecture_lib.explorers import Explorer, Slider
from lecture_lib.inputs import Array
from lecture_lib.plots.contours import line_mse, loss_contours
from lecture_lib.plots.gradient_descent import (
    draw_path,
    loss_axes,
    mark_lowest,
    mark_minimum,
    mark_start,
)
from lecture_lib.plots.style import GUIDE, MODEL, RIVAL, blank_figure, panels

STEPS = 30


def change_of_units(X: Array, y: Array) -> Explorer:
    """Descent on size and bedrooms, the two columns of X, as size is divided by more and more."""
    divisors = [1, 10, 30, 50, 100, 150, 200, 300, 500, 700, 1000, 1500]
    X, y = X - X.mean(axis=0), y - y.mean()
    best = ll.LeastSquares().fit(X, y)
    best_w, lowest = best.coef_, ll.mse(y, best.predict(X))
    gain = y.var() - lowest

    # The contours change with the slider, so they are drawn as stretched circles: far quicker
    # than tracing them. The NaN lifts the pen between two rings.
    angles = np.append(np.linspace(0, 2 * np.pi, 81), np.nan)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    rings = np.vstack([radius * circle for radius in np.sqrt(gain) * np.array([1, 2, 3, 4]) / 4])
    rings = rings @ np.linalg.inv(np.linalg.cholesky(X.T @ X / len(X)))

    def descend(divisor: int) -> ll.Descent:
        scaled = X / [divisor, 1]
        return ll.gradient_descent(scaled, y, 0.9 * ll.stability_limit(scaled), max_steps=STEPS)

    figure = blank_figure()
    bowl, curve = figure.subplots(1, 2, width_ratios=[1.6, 1])
    width = abs(best_w[0]) * divisors[-1]
    bowl.set(xlim=np.array([-0.1, 1.1]) * width, xlabel="weight of (size ÷ divisor)")
    bowl.set(ylim=best_w[1] + np.array([-0.4, 0.4]) * width, ylabel="weight of bedrooms")
    bowl.set_aspect("equal")
    curve.plot(descend(1).loss_history, color=RIVAL, lw=5, alpha=0.6, label="raw sizes")
    mark_lowest(curve, lowest)
    curve.set(xlabel="step", xlim=(0, STEPS), ylabel="MSE")
    curve.set_ylim(lowest - 0.08 * gain, lowest + gain)

    def draw(divisor: int) -> str:
        run, units = descend(divisor), np.array([divisor, 1])
        bowl.plot(*((best_w + rings) * units).T, color=GUIDE, lw=1, label="_contours")
        draw_path(bowl, *run.coef_history.T)
        mark_minimum(bowl, *best_w * units)
        curve.plot(run.loss_history, color=MODEL)
        return (
            f"MSE after {run.steps} steps: {run.loss_history[-1]:,.0f} (lowest {lowest:,.0f}). "
            f"Weight of bedrooms: {run.coef[1]:z.1f} (best {best_w[1]:.1f})"
        ).replace("-", "−")

    return Explorer(
        figure,
        draw,
        alt="A descent on the contours of two weights, beside its loss curve. On raw sizes the "
        "valley is a thin line and the descent stalls. As size is scaled down, the valley widens "
        "and the descent reaches the minimum. Scaled down too far, it lies the other way.",
        divisor=Slider("divisor of size", divisors, telling=150, shown_as="{:,}"),
    )


def step_size(x: Array, y: Array) -> Explorer:
    """Descent on one scaled feature: the path on the contours, and the loss curve."""
    best, limit = ll.fit_line(x, y), ll.stability_limit(x)
    lowest, reach = ll.mse(y, best(x)), np.hypot(*best)
    # Zero lies straight across the valley from the minimum, which would hide the trip along it.
    start = (best.w - 1.15 * reach, best.b - 0.25 * reach)
    figure, (bowl, curve) = panels(2)
    w_range = best.w + reach * np.array([-1.35, 0.85])
    loss_contours(bowl, line_mse(x, y), w_range, best.b + reach * np.array([-0.75, 1.25]))
    bowl.set(xlabel="weight w", ylabel="intercept b", aspect="equal")
    mark_start(bowl, *start)
    loss_axes(curve, STEPS, lowest, 10 * float(np.mean(y**2)))
    mark_lowest(curve, lowest)

    def draw(eta: float) -> str:
        run = ll.gradient_descent(x, y, eta, max_steps=STEPS, start=start)
        draw_path(bowl, run.coef_history[:, 0], run.intercept_history)
        mark_minimum(bowl, *best)
        curve.plot(run.loss_history, color=MODEL)
        outcome = f"MSE after {run.steps} steps: {run.loss_history[-1]:,.0f}"
        return (
            f"{'Diverged' if run.status == 'diverged' else outcome} (lowest {lowest:,.0f}). "
            f"η is {eta / limit:.0%} of the stability limit."
        )

    step_sizes = [0.01, 0.02, 0.05, *np.arange(1, 8) / 10, 0.75, 0.78, 0.8, 0.82, 0.85, 0.9, 1]
    return Explorer(
        figure,
        draw,
        alt="A descent on the contours of the MSE, beside its loss curve. Small steps creep along "
        "a smooth path, larger ones zigzag across the valley to the minimum, and beyond the "
        "stability limit the zigzag grows and the loss rises.",
        eta=Slider("step size η", step_sizes, telling=0.7, shown_as="{:g}"),
    )
