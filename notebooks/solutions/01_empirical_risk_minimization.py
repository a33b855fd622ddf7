"""Worked answers for lesson 1."""

from collections.abc import Callable

import numpy as np

import lecture_lib as ll

Hypothesis = Callable[[np.ndarray], np.ndarray]
Loss = Callable[[np.ndarray, np.ndarray], np.ndarray]


def mean_squared_error(y: np.ndarray, y_hat: np.ndarray) -> float:
    residuals = y - y_hat
    # Square before averaging, so that misses in opposite directions cannot cancel.
    return float(np.mean(residuals**2))


def empirical_risk(hypothesis: Hypothesis, loss: Loss, x: np.ndarray, y: np.ndarray) -> float:
    y_hat = hypothesis(x)
    return float(np.mean(loss(y, y_hat)))


def best_hypothesis(hypotheses: list[Hypothesis], x: np.ndarray, y: np.ndarray) -> Hypothesis:
    risks = [ll.mse(y, hypothesis(x)) for hypothesis in hypotheses]
    # argmin gives the position of the lowest risk; min would give the risk itself.
    return hypotheses[np.argmin(risks)]
