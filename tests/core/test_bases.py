import math

import numpy as np
import pytest

from lecture_lib.bases import GaussianBasis, SigmoidBasis
from lecture_lib.models import Lasso, LeastSquares, Ridge

both_bases = pytest.mark.parametrize("Basis", [GaussianBasis, SigmoidBasis])


@pytest.mark.parametrize("d", [1, 3])
def test_gaussian_formula(d):
    X, centres = np.split(np.random.default_rng(d).normal(size=(9, d)), [5])
    expected = [[1, *(math.exp(-(math.dist(x, c) ** 2) / 0.5) for c in centres)] for x in X]
    np.testing.assert_allclose(GaussianBasis(centres, 0.5)(X), expected, rtol=1e-13)


def test_sigmoid_formula():
    Phi = SigmoidBasis([0, 2 * math.log(3)], 2)([0, 2 * math.log(3)])
    np.testing.assert_allclose(Phi, [[1, 1 / 2, 1 / 4], [1, 3 / 4, 1 / 2]])


def test_far_from_the_centres():
    assert GaussianBasis([0], 1e-9)([-1e300, 1e300]).tolist() == [[1, 0], [1, 0]]
    assert SigmoidBasis([0], 1e-9)([-1e300, -1, 1]).tolist() == [[1, 0], [1, 0], [1, 1]]


@both_bases
@pytest.mark.parametrize(("offset", "unit"), [(0, 1e-200), (0, 1e200), (1e15, 1)])
def test_units_and_offsets_do_not_matter(Basis, offset, unit):
    x, centres = np.arange(5.0), np.array([1.0, 3.0])
    moved = Basis((centres + offset) * unit, unit)((x + offset) * unit)
    np.testing.assert_allclose(moved, Basis(centres, 1)(x), rtol=1e-13)


@both_bases
def test_a_basis_keeps_its_own_centres(Basis):
    centres = np.zeros(2)
    basis = Basis(centres, 1)
    centres += 1
    assert basis.centres.tolist() == [0, 0]


@both_bases
def test_plugs_into_every_model(Basis):
    basis, x = Basis([0.2, 0.8], 0.1), np.linspace(0, 1, 30)
    y = basis(x) @ [5, 2, -3]
    for model in LeastSquares(basis), Ridge(1e-9, basis), Lasso(1e-7, basis):
        model.fit(x, y)
        np.testing.assert_allclose([model.intercept_, *model.coef_], [5, 2, -3], rtol=1e-4)


@both_bases
def test_refusals(Basis):
    with pytest.raises(ValueError, match="width must be greater than 0"):
        Basis([0], 0)
    with pytest.raises(ValueError, match="centres is empty"):
        Basis([], 1)
    with pytest.raises(ValueError, match="2 column"):
        Basis([0, 1], 1)([[0, 1]])
    with pytest.raises(ValueError, match="too large"):
        Basis(np.zeros(20_000), 1)(np.zeros(20_000))
