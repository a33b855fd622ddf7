from fractions import Fraction

import numpy as np
import pytest

from lecture_lib.datasets import five_houses
from lecture_lib.line import Line, fit_line
from lecture_lib.losses import mse
from tests.core.exact import Objective


def test_five_houses():
    size, price = five_houses()
    line = fit_line(size, price)
    assert line.w == pytest.approx(Fraction(467, 2732), rel=1e-15)
    assert (round(line.b, 4), round(mse(price, line(size)), 2)) == (172.9136, 434.48)


@pytest.mark.parametrize("offset", [0, 2020, 1e9, 1e15])
@pytest.mark.parametrize(
    ("x_unit", "y_unit"), [(1, 1), (1e-200, 1), (1e200, 1), (1e-200, 1e-200), (1e200, 1e200)]
)
def test_agrees_with_exact_arithmetic(offset, x_unit, y_unit):
    rng = np.random.default_rng(2)
    steps = rng.integers(0, 20, 15)
    x, y = (steps + offset) * x_unit, (steps + 50 + rng.normal(size=15)) * y_unit
    x.flags.writeable = y.flags.writeable = False
    exact = Objective(x, y)
    w, b = fit_line(x, y)
    np.testing.assert_allclose([b, w], exact.parameters(exact.ridge()), rtol=1e-13)


def test_a_constant_target_gives_a_flat_line():
    assert fit_line([1, 2, 4], [0.1, 0.1, 0.1]) == (0, 0.1)


def test_calling_a_line():
    line = Line(2, 1)
    assert isinstance(line(3), float)
    assert line(3) == 7
    assert line([0, 1]).tolist() == line([[0], [1]]).tolist() == [1, 3]


@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        ([0.1, 0.1, 0.1], [1, 2, 3], "two distinct x"),
        ([1], [1], "two distinct x"),
        ([1, 2], [1], "lengths"),
        ([[1, 2], [3, 4]], [1, 2], "single column"),
        ([0, 1e-200], [0, 1e200], "units"),
        ([0, 1e200], [0, 1e-200], "units"),
    ],
)
def test_refusals(x, y, message):
    with pytest.raises(ValueError, match=message):
        fit_line(x, y)
