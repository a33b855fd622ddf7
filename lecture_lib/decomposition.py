"""Expected test error = bias² + variance + noise, measured by simulation."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from lecture_lib.inputs import (
    Array,
    as_count,
    as_non_negative,
    as_vector,
    random_generator,
    require_no_overflow,
    require_same_length,
)
from lecture_lib.selection import as_degrees, nested_polynomials
from lecture_lib.solvers.problem import Problem, require_result_size

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from numpy.typing import ArrayLike


class Decomposition:
    """The three parts of the expected squared error, averaged over the test inputs.

    Attributes:
        degrees: The degrees that were fitted.
        bias_squared: The squared distance of the mean fit from the truth, one per degree.
        variance: The mean squared distance of a fit from the mean fit, one per degree.
        noise: σ², which no model can remove.
        x_test: The test inputs, shape (m,).
    """

    def __init__(
        self,
        degrees: list[int],
        coordinates: Array,
        columns: Array,
        x_test: Array,
        true_values: Array,
        noise: float,
    ) -> None:
        self.degrees, self.x_test, self.noise = degrees, x_test, noise * noise
        self._coordinates, self._columns = coordinates, columns
        # A fit is linear in its coordinates, so their mean and spread give those of the fits.
        mean = coordinates.mean(axis=1)
        self.bias_squared: Array = np.mean((mean @ columns.T - true_values) ** 2, axis=1)
        spread = (coordinates - mean[:, None]) @ np.linalg.qr(columns).R.T
        count = coordinates.shape[1] * len(x_test)
        self.variance: Array = np.einsum("dsp,dsp->d", spread, spread) / count
        require_no_overflow(self.bias_squared + self.variance + self.noise, "A squared error")

    def __repr__(self) -> str:
        return f"Decomposition(degrees {self.degrees}, {self._coordinates.shape[1]} samples)"

    def predictions(self, degree: int) -> Array:
        """Return every sample's fit of one degree at ``x_test``, shape (samples, m)."""
        if degree not in self.degrees:
            raise ValueError(f"Degree {degree} was not simulated. Choose from {self.degrees}.")
        predictions: Array = self._coordinates[self.degrees.index(degree)] @ self._columns.T
        return predictions


def bias_variance(
    truth: Callable[[Array], ArrayLike],
    x: ArrayLike,
    degrees: Iterable[int],
    noise: float,
    *,
    samples: int = 1000,
    x_test: ArrayLike | None = None,
    seed: int = 0,
) -> Decomposition:
    """Fit least-squares polynomials to many simulated samples y = truth(x) + noise.

    The inputs stay fixed and only the noise is redrawn. Every degree sees the same samples.

    Args:
        truth: The true function, from inputs of shape (n,) to values of shape (n,).
        x: The training inputs, shape (n,).
        degrees: The degrees to fit, such as ``range(10)``.
        noise: The standard deviation σ of the normal noise.
        samples: The number of training sets.
        x_test: Where the fits are compared, shape (m,). The default is 200 evenly spaced points
            over the range of x.
        seed: Chooses the noise.
    """
    x, degrees = as_vector(x, "x"), as_degrees(degrees)
    noise, samples = as_non_negative(noise, "noise"), as_count(samples, "samples", minimum=1)
    x_test = np.linspace(x.min(), x.max(), 200) if x_test is None else x_test
    x_test = as_vector(x_test, "x_test").copy()
    highest, counts = nested_polynomials(degrees, 1)
    per_sample = max(len(x), len(x_test), len(counts) * (highest.degree + 1))
    require_result_size(samples * per_sample, "Use fewer samples, inputs or degrees.")
    y = _true_values(truth, x) + noise * random_generator(seed).standard_normal((samples, len(x)))
    true_values = _true_values(truth, x_test)
    with np.errstate(all="ignore"):
        problem = Problem(x[:, None], y, highest)
        c = problem.nested_least_squares(counts).transpose(1, 0, 2)
        coordinates = np.dstack([problem.offset(c), c])
        columns = np.column_stack([np.ones(len(x_test)), problem.basis(x_test[:, None])])
        return Decomposition(degrees, coordinates, columns, x_test, true_values, noise)


def _true_values(truth: Callable[[Array], ArrayLike], x: Array) -> Array:
    if not callable(truth):
        raise ValueError(f"truth must be a function of x, such as sine, but it is {truth!r:.60}.")
    values = as_vector(truth(x.copy()), "truth(x)")
    require_same_length(**{"x": x, "truth(x)": values})
    return values
