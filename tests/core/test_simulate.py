from functools import partial

import numpy as np
import pytest

from lecture_lib import simulate

every_generator = pytest.mark.parametrize(
    "generate",
    [
        simulate.simulate_sine,
        simulate.simulate_line,
        simulate.simulate_lots,
        simulate.simulate_rings,
        partial(simulate.simulate_correlated, correlation=0.5),
    ],
)


@every_generator
def test_a_seed_fixes_the_sample_and_more_points_extend_it(generate):
    sample = np.column_stack(generate(10, seed=4))
    np.testing.assert_allclose(np.column_stack(generate(25, seed=4))[:10], sample, rtol=1e-13)
    assert not np.allclose(np.column_stack(generate(10, seed=5)), sample)


def test_the_samples_that_the_lessons_print_stay_the_same():
    x, y = simulate.simulate_sine(2)
    np.testing.assert_allclose([x, y], [[0.942938, 0.316337], [-0.149629, 0.436371]], atol=1e-6)


@pytest.mark.parametrize(
    ("generate", "truth"),
    [
        (simulate.simulate_sine, lambda x: np.sin(2 * np.pi * x)),
        (partial(simulate.simulate_line, slope=-3, intercept=4), lambda x: 4 - 3 * x),
        (simulate.simulate_lots, lambda X: X.prod(axis=1) / 100),
        (
            partial(simulate.simulate_correlated, correlation=0.9, weights=(2, -1)),
            lambda X: X @ [2, -1],
        ),
    ],
)
def test_targets_are_the_truth_plus_noise(generate, truth):
    X, y = generate(20_000, noise=0)
    np.testing.assert_allclose(y, truth(X), atol=1e-12)
    errors = generate(20_000, noise=3)[1] - y
    assert (errors.mean(), errors.std()) == pytest.approx((0, 3), abs=0.1)


def test_ranges_of_x():
    assert simulate.simulate_sine(3, evenly_spaced=True)[0].tolist() == [0, 0.5, 1]
    assert simulate.simulate_line(3, x_range=(2, 6), evenly_spaced=True)[0].tolist() == [2, 4, 6]
    x, _ = simulate.simulate_line(2000, x_range=(2, 6))
    assert 2 <= x.min() < 2.1 < 5.9 < x.max() <= 6


def test_rings():
    X, labels = simulate.simulate_rings(6, noise=0)
    assert labels.tolist() == [-1, 1] * 3
    np.testing.assert_allclose(np.hypot(*X.T), [1, 2] * 3)


@pytest.mark.parametrize("rho", [-1, 0, 0.8, 1])
def test_correlated_features(rho):
    X, _ = simulate.simulate_correlated(20_000, rho)
    np.testing.assert_allclose(np.cov(X.T), [[1, rho], [rho, 1]], atol=0.04)


@every_generator
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n": 0}, "at least 1"),
        ({"n": 10**12}, "too large"),
        ({"n": 5, "noise": -1}, "noise"),
        ({"n": 5, "seed": -1}, "seed"),
    ],
)
def test_refusals(generate, options, message):
    with pytest.raises(ValueError, match=message):
        generate(**options)


def test_impossible_correlated_features():
    with pytest.raises(ValueError, match="between -1 and 1"):
        simulate.simulate_correlated(5, 1.1)
    with pytest.raises(ValueError, match="2 numbers"):
        simulate.simulate_correlated(5, 0.5, weights=1)
