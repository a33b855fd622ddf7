"""Explorers for lesson 3."""

import numpy as np

import lecture_lib as ll
from lecture_lib.explorers import Explorer, Slider
from lecture_lib.inputs import Array
from lecture_lib.plots.multiple_linear_regression import ColumnSpace
from lecture_lib.plots.simple_linear_regression import just_beyond
from lecture_lib.plots.style import (
    ACCENT,
    DATA,
    GUIDE,
    MODEL,
    TRUTH,
    blank_figure,
    panels,
    points,
    residual_lines,
)


def two_views(Phi: Array, y: Array) -> Explorer:
    """One choice of weights, as a line among three examples and as a point in a plane."""
    figure = blank_figure()
    left, right = figure.subplots(1, 2, width_ratios=[1, 2.4])
    space, (ones, x) = ColumnSpace(right, Phi, y), Phi.T
    ends = just_beyond(x)
    left.set(
        xlabel="x",
        ylabel="y",
        xlim=ends,
        ylim=(y.min() - 0.7 * np.ptp(y), y.max() + 0.8 * np.ptp(y)),
    )
    left.set_title("a point per example")
    right.set_title("an axis per example")
    right.set_anchor("N")
    for vector, name, offset in ((ones, "ones", (-4, -10)), (x, "x", (6, 2)), (y, "y", (-10, 3))):
        space.arrow(vector, DATA)
        space.name(vector, name, offset)

    def draw(w0: float, w1: float) -> str:
        y_hat = Phi @ [w0, w1]
        r = y - y_hat
        left.plot(ends, w0 + w1 * ends, color=MODEL, label="your predictions")
        residual_lines(left, x, y, y_hat)
        points(left, x, y)
        space.join(y, y_hat, color=ACCENT, lw=3)
        space.join(0 * y, w0 * ones, y_hat, color=MODEL, ls=":", marker="o", ms=9, markevery=[2])
        if np.allclose(y_hat, space.y_hat):
            space.right_angle(-y_hat, 0.07 * float(np.linalg.norm(y)))
        readout = f"‖r‖² = {r @ r:.2f}, r · ones = {r @ ones:z.2f}, r · x = {r @ x:z.2f}"
        return readout.replace("-", "−")

    w0s, w1s = (np.arange(w[0], w[-1] + 0.1, 0.5) for w in (space.w0s, space.w1s))
    best = ll.fit_line(x, y)
    return Explorer(
        figure,
        draw,
        alt="Left, three examples, an adjustable line and three residuals. Right, the predictions "
        "as one point in a plane, joined by one residual to the target vector above the plane.",
        # Not from the origin, where the residual would hide the arrow of y.
        w0=Slider("w₀, along ones", w0s, start=w0s[-3], telling=best.b, shown_as="{:.1f}"),
        w1=Slider("w₁, along x", w1s, start=0, telling=best.w, shown_as="{:.1f}"),
    )


def correlated_features(n: int, samples: int = 100, seed: int = 0) -> Explorer:
    """The weights fitted to many simulated samples, as their two features grow alike."""
    truth = np.ones(2)
    X, y = ll.simulate_correlated(samples * n, correlation=0, weights=truth, seed=seed)
    fits = [
        ll.LeastSquares().fit(*sample).coef_
        for sample in zip(np.split(X, samples), np.split(y, samples), strict=True)
    ]
    errors = np.array(fits) - truth

    figure, (left, right) = panels(2)
    left.set(xlabel="feature x₁", ylabel="feature x₂", title="the inputs of ten samples")
    left.set(xlim=(-3.2, 3.2), ylim=(-3.2, 3.2))
    reach = 1 + 24 / np.sqrt(n) * np.array([-1, 1])
    right.set(xlabel="fitted w₁", ylabel="fitted w₂", title=f"fits to {samples} samples")
    right.set(xlim=reach, ylim=reach)
    right.plot(reach, 2 - reach, "--", color=GUIDE, lw=1.2, label="w₁ + w₂ = 2")

    def draw(correlation: float) -> str:
        mix = np.array([[1, correlation], [0, np.sqrt(1 - correlation**2)]])
        # X @ mix spans the same plane as X, so the noise casts the same shadow on it. Writing
        # that shadow in the new columns gives exactly what refitting every sample would.
        w1, w2 = (truth + np.linalg.solve(mix, errors.T).T).T
        points(left, *(X[: 10 * n] @ mix).T)
        right.plot(w1, w2, "o", color=MODEL, ms=5, alpha=0.6, mew=0, label="a fit")
        right.plot(*truth, "*", color=TRUTH, mec="white", ms=17, label="true weights")
        return f"Standard deviation of w₁: {w1.std():.2f}, and of w₁ + w₂: {(w1 + w2).std():.2f}"

    correlations = [0, 0.2, 0.4, 0.6, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98, 0.99]
    return Explorer(
        figure,
        draw,
        alt="Left, two simulated features against each other. Right, the weights fitted to many "
        "samples. As the features line up, the cloud of weights stretches along w₁ + w₂ = 2.",
        correlation=Slider("correlation", correlations, telling=0.99, shown_as="{:.2f}"),
    )
