"""The least-squares line through points with one input, in closed form."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lecture_lib.inputs import Array, as_vector, require_no_overflow, require_same_length
from lecture_lib.solvers.moments import centre, magnitude

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


class Line(NamedTuple):
    """The line ŷ = w x + b. Unpack it as ``w, b = line``, or call it as ``line(x)``.

    Attributes:
        w: The slope.
        b: The intercept.
    """

    w: float
    b: float

    def __call__(self, x: ArrayLike) -> Array:
        """Return w x + b: shape (n,) for n inputs, and one number for one number."""
        y_hat = self.w * as_vector(x, "x") + self.b
        return y_hat if np.ndim(x) else y_hat[0]


def fit_line(x: ArrayLike, y: ArrayLike) -> Line:
    """Return the line of least mean squared error.

    It uses the centred form, w = Σ (xᵢ − x̄)(yᵢ − ȳ) / Σ (xᵢ − x̄)² and b = ȳ − w x̄, which stays
    accurate when the inputs are far from zero.

    Args:
        x: Inputs, shape (n,), with at least two different values.
        y: Targets, shape (n,).
    """
    x, y = as_vector(x, "x"), as_vector(y)
    require_same_length(x=x, y=y)
    x_mean, dx = centre(x)
    y_mean, dy = centre(y)
    if x.min() == x.max():
        raise ValueError(
            f"A line needs at least two distinct x values, but every x is {x[0]:g}, "
            "so all slopes fit equally well."
        )
    u = dx / magnitude(dx)  # the factor cancels in w, and keeps extreme units from overflowing
    with np.errstate(over="ignore", invalid="ignore"):
        rise, run = u @ dy, u @ dx
        w = rise / run
        b = y_mean - w * x_mean
        require_no_overflow(b, "The slope or the intercept")
        if rise != 0:  # a slope too small for float64 must not pass for a flat line
            require_no_overflow(run / rise, "The change in x per unit of y")
    return Line(float(w), float(b))
