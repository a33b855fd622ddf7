"""The explorer for lesson 11."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.ticker import NullLocator

from lecture_lib.explorers import Explorer, Slider
from lecture_lib.inputs import Array
from lecture_lib.plots.project import VALIDATION_RMSE, rounded
from lecture_lib.plots.style import DATA, GUIDE, HELD_OUT, panels


def degree_and_penalty(
    degrees: Sequence[int],
    strengths: Array,
    target_spread: float,
    errors: Mapping[str, Array],
    baseline: float,
) -> Explorer:
    """Validation error against λ for ridge and the lasso, at one degree.

    Args:
        degrees: The degrees that were tried.
        strengths: Ridge's values of λ.
        target_spread: The lasso's values of λ are `strengths` times this.
        errors: For "least squares", "ridge" and "lasso", the MSE by fold, degree and λ.
        baseline: The validation RMSE of the mean.
    """
    scores = {name: np.sqrt(mse.mean(axis=0)) for name, mse in errors.items()}
    lams = {"ridge": strengths, "lasso": strengths * target_spread}
    penalized = np.array([scores[name] for name in lams])
    # The frame holds the best fit, the mean and the line of degree 1. A wild fit may leave it.
    lowest = min(score.min() for score in scores.values())
    highest = np.clip(scores["least squares"][0, 0], baseline, 2 * baseline)
    margin = 0.1 * max(highest - lowest, 0.2 * highest)

    figure, row = panels(2)
    row[1].sharey(row[0])
    row[1].tick_params(labelleft=False)
    row[0].set(ylabel=VALIDATION_RMSE, ylim=(max(lowest - margin, 0), highest + margin))
    for axes, name in zip(row, lams, strict=True):
        axes.set(title=name, xlabel="penalty strength λ", xscale="log")
        axes.set_xlim(lams[name][0] / 1.4, lams[name][-1] * 1.4)
        axes.axhline(baseline, color=GUIDE, ls=":", label="the mean")
        axes.xaxis.set_minor_locator(NullLocator())

    def draw(strength: float, degree: int = degrees[0]) -> str:
        k, at = degrees.index(degree), np.abs(strengths - strength).argmin()
        unpenalized = scores["least squares"][k, 0]
        readout = f"Validation RMSE: least squares {rounded(unpenalized)}"
        for axes, name in zip(row, lams, strict=True):
            lam, curve = lams[name][at], scores[name][k]
            axes.plot(axes.get_xlim(), [unpenalized] * 2, "--", color=DATA, label="least squares")
            axes.plot(lams[name], curve, color=HELD_OUT, label="with the penalty")
            axes.plot([lam, lam], axes.get_ylim(), color=HELD_OUT, lw=1)
            axes.plot(lam, curve[at], "^", color=HELD_OUT, ms=14, mec="white", label="your λ")
            readout += f"; {name} {rounded(curve[at])} at λ = {rounded(lam)}"
        return readout

    _, best_degree, best_strength = map(int, np.unravel_index(penalized.argmin(), penalized.shape))
    sliders = {
        "strength": Slider(
            "penalty (ridge's λ)", strengths, telling=strengths[best_strength], shown_as="{:.3g}"
        )
    }
    if len(degrees) > 1:  # a short, wide file allows degree 1 only
        sliders = {"degree": Slider("degree k", degrees, telling=degrees[best_degree]), **sliders}
    return Explorer(
        figure,
        draw,
        alt="Validation RMSE against λ at one degree, for ridge and for the lasso. A dashed line "
        "marks least squares; a curve dips below it where the penalty helps.",
        **sliders,
    )
