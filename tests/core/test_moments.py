import statistics

import numpy as np
import pytest

from lecture_lib.solvers.moments import centre, root_mean_square


@pytest.mark.parametrize("n", [1, 3, 7, 1000, 100_003])
def test_constant_columns_centre_to_exact_zeros(n):
    constants = [0.1, 1 / 3, -2020.7, 1e-300, 7e300]
    mean, deviations = centre(np.tile(constants, (n, 1)))
    assert mean.tolist() == constants
    assert not deviations.any()


@pytest.mark.parametrize("offset", [0, 2020, 1e15])
@pytest.mark.parametrize("unit", [1e-280, 1, 1e280])
def test_agrees_with_exact_statistics(offset, unit):
    values = (np.random.default_rng(0).integers(0, 50, 31) + offset) * unit
    mean, deviations = centre(values)
    # The statistics module computes with fractions.
    np.testing.assert_allclose(mean, statistics.mean(values.tolist()), rtol=1e-15)
    np.testing.assert_allclose(
        root_mean_square(deviations), statistics.pstdev(values.tolist()), rtol=1e-14
    )


def test_a_sum_beyond_float64_is_refused():
    with pytest.raises(ValueError, match="too large for float64"):
        centre(np.array([1.7e308, 1.6e308]))
