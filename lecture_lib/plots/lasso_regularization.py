"""Figures for lesson 10."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import NullLocator

from lecture_lib.inputs import Array
from lecture_lib.paths import PenaltyPath
from lecture_lib.plots import Picture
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

LASSO, RIDGE = MODEL, RIVAL
# The features that a figure follows by name. Dashes, so that colour is not the only cue.
FOLLOWED = ((MODEL, "-"), (HELD_OUT, "--"), (TRUTH, "-."), (RIVAL, "-"), (ACCENT, ":"))


def weight_bars(names: Sequence[str], weights: Mapping[str, Array]) -> Picture:
    """The weights of least squares, ridge and the lasso, with exact zeros marked."""
    figure, row = panels(3, shared=True)
    places = np.arange(len(names))
    for axes, (title, w), color in zip(row, weights.items(), (GUIDE, RIDGE, LASSO), strict=True):
        axes.axvline(0, color=GUIDE, lw=1)
        axes.barh(places, w, color=color)
        axes.plot(w[w == 0], places[w == 0], "o", color=DATA, mfc="white", label="exactly zero")
        axes.set(title=f"{title}\n{np.count_nonzero(w)} in use", xlabel="weight")
    row[0].set_yticks(places, map(plain, names))
    row[0].set(ylabel="feature", ylim=(len(names) - 0.4, -0.6))
    counts = "; ".join(f"{title}: {np.count_nonzero(w)}" for title, w in weights.items())
    return Picture(figure, f"Bars of {len(names)} weights in three fits. Not zero in {counts}.")


def three_cases(rhos: Sequence[float], lam: float) -> Picture:
    """The one-weight objective for each ρ, and its lowest point found by search."""
    figure, row = panels(len(rhos), shared=True)
    reach = 1.5 * np.abs(rhos).max()
    w = np.linspace(-reach, reach, 601)
    lowest = []
    for axes, rho in zip(row, rhos, strict=True):
        objective = (w - rho) ** 2 + lam * np.abs(w)
        lowest.append(w[objective.argmin()])
        axes.axvline(0, color=GUIDE, lw=0.8)
        axes.plot(w, (w - rho) ** 2, "--", color=GUIDE, label="loss (w − ρ)²")
        axes.plot(w, objective, color=LASSO, label="loss + λ|w|")
        axes.plot(lowest[-1], objective.min(), "o", color=ACCENT, ms=11, label="minimum")
        axes.set(title=f"ρ = {rho:g}".replace("-", "−"), xlabel="weight w")
    row[0].set(ylabel="objective", ylim=(-0.3, reach**2))
    spots = ", ".join(f"{at:z.1f} for ρ = {rho:g}" for at, rho in zip(lowest, rhos, strict=True))
    return Picture(figure, f"Parabolas with a crease at zero. The lowest point is at {spots}.")


def shrinkage(rhos: Array, lasso: Array, ridge: Array) -> Picture:
    """The penalized weight against the least-squares weight."""
    figure, row = panels(2, shared=True)
    for axes, name, w, color in zip(
        row, ("lasso", "ridge"), (lasso, ridge), (LASSO, RIDGE), strict=True
    ):
        axes.axhline(0, color=GUIDE, lw=0.8)
        axes.plot(rhos, rhos, "--", color=GUIDE, label="no penalty")
        axes.plot(rhos, w, color=color, lw=3, label=name)
        axes.set_xlabel("least-squares weight ρ")
    zeroed = rhos[lasso == 0]
    row[0].axvspan(zeroed.min(), zeroed.max(), color=ACCENT, alpha=0.2, lw=0, label="exactly zero")
    row[0].set_ylabel("penalized weight")
    return Picture(
        figure,
        f"The lasso's weight is zero for ρ from {zeroed.min():.1f} to {zeroed.max():.1f}, and "
        "parallel to the diagonal outside. Ridge's is a flatter line, which is zero only at zero.",
    )


def draw_weights(
    axes: Axes, x: Array, weights: Array, names: Sequence[str], followed: Sequence[int]
) -> None:
    """A curve for each column of `weights`: in colour if it is followed, otherwise grey."""
    for j, (color, dashes) in zip(followed, FOLLOWED, strict=False):
        axes.plot(x, weights[:, j], dashes, color=color, label=plain(names[j]), zorder=2.5)
    others = np.delete(weights, followed, axis=1).T
    for curve in others:
        axes.plot(x, curve, color=GUIDE, lw=1.2, label="the others")
    axes.set_ylabel("weight")


def draw_path(axes: Axes, path: PenaltyPath, names: Sequence[str], followed: Sequence[int]) -> None:
    """The weights against λ, on a logarithmic axis."""
    draw_weights(axes, path.lams, path.coef, names, followed)
    axes.set(xlabel="penalty strength λ", xscale="log", xlim=(path.lams.min(), path.lams.max()))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_locator(NullLocator())


def first_to_enter(path: PenaltyPath) -> list[int]:
    """The first four features to leave zero as λ falls."""
    entering_at = (path.lams[:, None] * (path.coef != 0)).max(axis=0)
    return [int(j) for j in np.argsort(-entering_at, kind="stable")[:4]]


def sweeps(names: Sequence[str], history: Array) -> Picture:
    """The weights after each sweep, following the four largest and the first one to drop out."""
    figure, (axes,) = panels()
    largest = [int(j) for j in np.argsort(-np.abs(history[-1]), kind="stable")[:4]]
    dropped = [int(j) for j in np.flatnonzero(history.any(axis=0) & (history[-1] == 0))]
    draw_weights(axes, np.arange(len(history), dtype=float), history, names, largest + dropped[:1])
    axes.set(xlabel="sweeps done", xticks=range(len(history)))
    return Picture(
        figure,
        f"The weights over {len(history) - 1} sweeps. {np.count_nonzero(history[1])} leave zero in "
        f"the first sweep, and {np.count_nonzero(history[-1])} are still in use at the end.",
    )


def lasso_path(names: Sequence[str], path: PenaltyPath, lam_max: float) -> Picture:
    """Every weight against λ, with the first four to enter named."""
    figure, (axes,) = panels()
    first = first_to_enter(path)
    draw_path(axes, path, names, first)
    axes.axvline(lam_max, color=DATA, ls=":", lw=1.2, label="λ max")
    return Picture(
        figure,
        f"{len(names)} lasso weights against λ. All are zero at the right. As λ falls they leave "
        f"zero one by one, starting with {', '.join(names[j] for j in first)}.",
    )


def unstable_choice(lasso: Array, ridge: Array, truth: tuple[float, float]) -> Picture:
    """The two weights that each penalty finds, one dot for each sample."""
    figure, row = panels(2, shared=True)
    for axes, name, pairs, color in zip(
        row, ("lasso", "ridge"), (lasso, ridge), (LASSO, RIDGE), strict=True
    ):
        sparse = (pairs == 0).any(axis=1)
        axes.axhline(0, color=GUIDE, lw=0.8)
        axes.axvline(0, color=GUIDE, lw=0.8)
        points(axes, pairs[:, 0], pairs[:, 1], color=color)
        axes.plot(*truth, "*", color=TRUTH, mec="white", ms=18, label="true weights", zorder=4)
        axes.set(title=f"{name}: {sparse.sum()} of {len(pairs)} fits drop one", xlabel="weight w₁")
    row[0].set_ylabel("weight w₂")
    first, second = (lasso == 0).sum(axis=0)
    return Picture(
        figure,
        f"Fitted pairs of weights. The lasso's are strung out from axis to axis: {first} have the "
        f"first weight at zero and {second} the second. Ridge's form one cluster near the truth.",
    )
