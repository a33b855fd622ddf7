"""What a fit hands back: predictions from the basis that was fitted, and weights for reading."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from lecture_lib.inputs import (
    Array,
    as_examples,
    as_matrix,
    column_names,
    require_column_names,
    require_columns,
    require_no_overflow,
)
from lecture_lib.solvers.conditioning import FeatureMap
from lecture_lib.solvers.penalties import Penalty, solve_penalized
from lecture_lib.solvers.problem import Problem, require_result_size
from lecture_lib.solvers.refinement import refined, snapshot

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

REFINED_UP_TO = 100_000  # entries of the feature matrix
WEIGHT_TOLERANCE = 1e-4  # how much of the largest weight may change with the rounding


class Fits:
    """The minimizers of one problem, for each λ. Where λ = 0, that is plain least squares.

    Args:
        problem: The training set.
        y: Its targets as they were given, shape (n,).
        lams: Penalty strengths, shape (m,).
        penalty: Which penalty λ multiplies.
        standardize: Whether it applies to the weights of features scaled to unit variance.
    """

    def __init__(
        self, problem: Problem, y: Array, lams: Array, penalty: Penalty, standardize: bool
    ) -> None:
        p = problem.Z.shape[1]
        require_result_size(len(lams) * p, "Use fewer values of λ.")
        self._basis = problem.basis
        self._is_plain = lams == 0
        self._parameters = np.empty((len(lams), 1 + p))
        self.coordinates = np.empty((len(lams), p))
        self._to_refine: tuple[Problem, Array, Array] | None = None
        self._second_opinion: Array | None = None
        if not self._is_plain.all():
            rows = ~self._is_plain
            w, self.coordinates[rows] = solve_penalized(problem, penalty, lams[rows], standardize)
            means = self._basis.origin + self._basis.expand(problem.Z_mean)
            self._parameters[rows, 0], self._parameters[rows, 1:] = problem.y_mean - w @ means, w
        if self._is_plain.any():
            self.coordinates[self._is_plain] = problem.nested_least_squares([p])
            self._second_opinion = problem.second_opinion([p])
            if problem.Z.size <= REFINED_UP_TO:
                self._to_refine = problem, snapshot(problem), y.copy()
        self._offsets = problem.offset(self.coordinates)
        require_no_overflow(self._offsets, "A weight")

    def predict(self, X: Array) -> Array:
        """Return one row of predictions per λ."""
        require_result_size(len(self._offsets) * len(X), "Use fewer rows or values of λ.")
        predictions = self.coordinates @ self._basis(X).T
        predictions += self._offsets[:, None]
        return predictions

    @cached_property
    def parameters(self) -> Array:
        """One row (b, w) per λ. Predictions do not need them, so they are finished on demand."""
        if self._is_plain.any():
            first = self._is_plain.argmax()
            with np.errstate(all="ignore"):
                plain = self._basis.parameters(self.coordinates[first])
                plain[0] += self._offsets[first]
                if self._second_opinion is not None:
                    _require_settled(plain[1:], self._basis.parameters(self._second_opinion[0])[1:])
                if self._to_refine:
                    plain = refined(*self._to_refine, plain)
            self._parameters[self._is_plain] = plain
        require_no_overflow(self._parameters, "A weight")
        return self._parameters + 0.0  # turns −0.0 into 0.0


def _require_settled(w: Array, other_w: Array) -> None:
    """Refuse weights that move with the rounding, as they can where predictions do not."""
    if np.abs(w - other_w).max() > WEIGHT_TOLERANCE * np.abs(w).max():
        raise ValueError(
            "float64 cannot find the least-squares weights: the features are so nearly "
            "combinations of each other that rounding decides how they share the work. "
            "predict still works. To read weights, use fewer or less similar features, "
            "or Ridge with standardize=True."
        )


class Predictor:
    """Fits to a caller's data, which check that new inputs have the same columns."""

    def __init__(
        self,
        X: ArrayLike,
        y: ArrayLike,
        lams: Array,
        penalty: Penalty,
        features: FeatureMap | None,
        intercept: bool,
        standardize: bool,
    ) -> None:
        self._names = column_names(X)
        X, y = as_examples(X, y)
        self._d = X.shape[1]
        with np.errstate(all="ignore"):
            self.fits = Fits(Problem(X, y, features, intercept), y, lams, penalty, standardize)

    def __call__(self, X: ArrayLike) -> Array:
        """Return one row of predictions per λ."""
        require_column_names(X, self._names, "the model was fitted on")
        X = as_matrix(X)
        require_columns(X, self._d, "the model was fitted on")
        with np.errstate(all="ignore"):
            predictions = self.fits.predict(X)
        require_no_overflow(predictions, "A prediction")
        return predictions
