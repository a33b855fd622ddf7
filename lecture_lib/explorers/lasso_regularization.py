"""Explorers for lesson 10."""

from collections.abc import Callable, Sequence

import numpy as np

import lecture_lib as ll
from lecture_lib.explorers import Explorer, Slider
from lecture_lib.inputs import Array
from lecture_lib.paths import PenaltyPath
from lecture_lib.plots.contours import loss_contours
from lecture_lib.plots.lasso_regularization import LASSO, RIDGE, draw_path, first_to_enter
from lecture_lib.plots.style import ACCENT, DATA, GUIDE, panels, plain


def two_paths(names: Sequence[str], Z: Array, y: Array) -> Explorer:
    """The lasso's and ridge's weights against λ, with a cursor."""
    lam_max = ll.lasso_lambda_max(Z, y)
    # Anchored at a power of ten, so that the slider stops at round numbers.
    lams = 10 ** np.ceil(np.log10(lam_max)) * np.logspace(-4.1, 0.3, 177)
    paths = {"lasso": ll.lasso_path(Z, y, lams), "ridge": ll.ridge_path(Z, y, lams)}
    first = first_to_enter(paths["lasso"])
    figure, row = panels(2, shared=True)
    for axes, (title, path) in zip(row, paths.items(), strict=True):
        draw_path(axes, path, names, first)
        axes.set_title(title)
        axes.label_outer()

    def draw(lam: float) -> str:
        lasso, ridge = (path.coef[np.abs(lams - lam).argmin()] for path in paths.values())
        for axes, w in zip(row, (lasso, ridge), strict=True):
            axes.plot([lam, lam], axes.get_ylim(), color=DATA, lw=1)
            used = w[w != 0]
            axes.plot(0 * used + lam, used, "o", color=DATA, mec="white", label="in use", zorder=3)
        kept = ", ".join(name for name, weight in zip(names, lasso, strict=True) if weight)
        return (
            f"Ridge uses {np.count_nonzero(ridge)} features, "
            f"and gives {names[first[0]]} {ridge[first[0]]:.2f}. "
            f"The lasso uses {np.count_nonzero(lasso)}{': ' if kept else ''}{kept}."
        )

    return Explorer(
        figure,
        draw,
        alt="Weights against λ for the lasso and for ridge, with a cursor. The lasso's weights "
        "reach zero one after another. Ridge's fade together and never arrive.",
        lam=Slider("penalty λ", lams[8:-3:4], telling=lam_max / 4.5, shown_as="{:.3g}"),
    )


def diamond_and_disc(names: Sequence[str], Z: Array, y: Array) -> Explorer:
    """The lowest loss within a budget, for two centred features."""
    best = ll.LeastSquares().fit(Z, y).coef_
    covariance = Z.T @ Z / len(y)
    size = np.abs(best).sum()
    budgets = size * np.arange(2, 23) / 20
    lasso_lams = ll.lasso_lambda_max(Z, y) * np.linspace(1, 0, 400)
    ridge_lams = np.append(np.logspace(2, -3, 400), 0)
    fits = {
        "lasso": _within(budgets, 1, lasso_lams, lambda lams: ll.lasso_path(Z, y, lams)),
        "ridge": _within(budgets, 2, ridge_lams, lambda lams: ll.ridge_path(Z, y, lams)),
    }

    def excess_loss(w1: Array, w2: Array) -> Array:
        away = np.stack([w1 - best[0], w2 - best[1]], axis=-1)
        return np.asarray(np.sum(away @ covariance * away, axis=-1))

    angles = np.linspace(0, 2 * np.pi, 121)
    circle = np.array([np.cos(angles), np.sin(angles)])
    outlines = (circle[:, ::30], circle)
    unit_contour = np.linalg.solve(np.linalg.cholesky(covariance).T, circle)

    figure, row = panels(2, shared=True)
    # With equal scales on the axes, the automatic layout cuts off the labels.
    figure.set_layout_engine(None)
    figure.subplots_adjust(left=0.09, right=0.99, bottom=0.15, top=0.82, wspace=0.05)
    across, up = best[:, None] / 2 + size * np.array([[-1.2, 1.2], [-0.8, 0.8]])
    for axes, title in zip(row, fits, strict=True):
        loss_contours(axes, excess_loss, across, up, levels=6, resolution=41).set_alpha(0.5)
        axes.axhline(0, color=GUIDE, lw=0.8)
        axes.axvline(0, color=GUIDE, lw=0.8)
        axes.plot(*best, "+", color=DATA, ms=13, mew=2, label="least squares")
        axes.set(title=title, xlabel=f"weight of {plain(names[0])}", aspect="equal")
    row[0].set_ylabel(f"weight of {plain(names[1])}")

    def draw(budget: float) -> str:
        at, readouts = np.abs(budgets - budget).argmin(), []
        for axes, name, outline, color in zip(row, fits, outlines, (LASSO, RIDGE), strict=True):
            w = fits[name][at]
            contour = best[:, None] + np.sqrt(excess_loss(*w)) * unit_contour
            axes.fill(*(budget * outline), fc=(color, 0.25), ec=color, lw=2)
            axes.plot(*contour, color=DATA, lw=1.5, label="lowest contour in reach")
            axes.plot(*w, "o", color=ACCENT, mec=DATA, ms=10, label="fit")
            shown = (f"{weight:z.1f}" if weight else "exactly 0" for weight in w)
            readouts.append(f"{name}: {' and '.join(shown)}")
        return f"Weights of {names[0]} and {names[1]}. For the {'; for '.join(readouts)}."

    return Explorer(
        figure,
        draw,
        alt="Elliptical loss contours meet a diamond and a disc around the origin. They touch a "
        "small diamond at a corner, where one weight is zero, and the disc away from the axes.",
        budget=Slider(
            "budget t", budgets, start=0.65 * size, telling=0.4 * size, shown_as="{:.3g}"
        ),
    )


def _within(budgets: Array, norm: int, lams: Array, path: Callable[[Array], PenaltyPath]) -> Array:
    """For each budget, the fit whose weights have that norm. `lams` falls to zero."""
    spent = np.linalg.norm(path(lams).coef, norm, axis=1)
    return path(np.interp(budgets, spent, lams)).coef
