import math

import numpy as np
import pytest

import lecture_lib as ll
from tests.core import exact


def test_order_for_three_inputs():
    assert ll.Polynomial(2)([[2, 3, 5]]).tolist() == [[1, 2, 3, 5, 4, 9, 25, 6, 10, 15]]


def test_names():
    assert ll.Polynomial(2).names(["x1", "x2"]) == ["1", "x1", "x2", "x1²", "x2²", "x1·x2"]
    assert ll.Polynomial(3).names(["a", "b"])[-4:] == ["a³", "b³", "a²·b", "a·b²"]
    assert ll.Polynomial(12).names("size")[-1] == "size¹²"


@pytest.mark.parametrize("d", [1, 2, 4])
@pytest.mark.parametrize("degree", [0, 1, 2, 5])
def test_features_and_their_count(d, degree):
    X = np.random.default_rng(0).integers(-9, 9, (5, d))
    Phi = ll.Polynomial(degree)(X)
    assert Phi.shape == (5, math.comb(d + degree, d)) == (5, ll.Polynomial(degree).count(d))
    assert Phi.tolist() == [[1, *row] for row in exact.features(X, degree)]


def test_integers_do_not_wrap_around():
    assert ll.Polynomial(6)(np.array([3500]))[0, 6] == pytest.approx(1.838265625e21, rel=1e-15)


def test_counting_needs_no_matrix():
    assert ll.Polynomial(10).count(50) == 75_394_027_566
