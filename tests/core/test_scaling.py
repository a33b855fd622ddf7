import numpy as np
import pandas as pd
import pytest

from lecture_lib.scaling import MinMaxScaler, StandardScaler
from tests.core.exact import rational, square_root

both_scalers = pytest.mark.parametrize("Scaler", [MinMaxScaler, StandardScaler])


@pytest.mark.parametrize("seed", range(5))
def test_agree_with_exact_arithmetic_in_any_units(seed):
    X = np.random.default_rng(seed).normal([0, 9, -9, 99], 1, (9, 4)) * [1e-90, 1, 1e300, 7]
    X.flags.writeable = False
    exact = rational(X)
    smallest, largest = exact.min(axis=0), exact.max(axis=0)
    deviations = exact - exact.sum(axis=0) / 9
    spread = [square_root(sum(c**2) / 9) for c in deviations.T]
    for scaler, expected in [
        (MinMaxScaler(), (exact - smallest) / (largest - smallest)),
        (MinMaxScaler((-1, 1)), 2 * (exact - smallest) / (largest - smallest) - 1),
        (StandardScaler(), deviations / spread),
    ]:
        Z = scaler.fit_transform(X)
        np.testing.assert_allclose(Z, expected.astype(float), rtol=0, atol=1e-13)
        np.testing.assert_allclose(scaler.inverse_transform(Z), X, rtol=1e-12)


def test_min_max_hits_its_ends_exactly():
    Z = MinMaxScaler((-1, 1)).fit_transform(np.random.default_rng(0).normal(size=(5, 200)))
    assert (set(Z.min(axis=0)), set(Z.max(axis=0))) == ({-1}, {1})


def test_only_the_training_data_is_learned_from():
    min_max, standard = MinMaxScaler().fit([10, 20]), StandardScaler().fit([10, 20])
    assert min_max.transform([0, 30]).tolist() == [-1, 2]
    assert standard.transform([0, 30]).tolist() == [-3, 3]
    assert (min_max.min_, min_max.max_, standard.mean_, standard.scale_) == (10, 20, 15, 5)


@both_scalers
@pytest.mark.parametrize("value", [0.1, 0, -1e300, 1e-300])
def test_a_constant_column_becomes_zeros(Scaler, value):
    scaler = Scaler()
    Z = scaler.fit_transform([[value, 1], [value, 2], [value, 4]])
    assert Z[:, 0].tolist() == [0, 0, 0]
    assert scaler.inverse_transform(Z)[:, 0].tolist() == [value] * 3


@both_scalers
def test_rounding_error_is_not_blown_up_but_a_small_real_spread_is(Scaler):
    assert np.abs(Scaler().fit_transform([0.3, 0.1 + 0.2, 0.3])).max() < 1e-15
    assert Scaler().fit_transform([1e15, 1e15 + 2])[1] == 1


@both_scalers
@pytest.mark.parametrize("shape", [(), (3,), (3, 1)])
def test_the_shape_is_kept(Scaler, shape):
    scaler = Scaler().fit([1, 2])
    assert scaler.transform(np.ones(shape)).shape == shape
    assert scaler.inverse_transform(np.ones(shape)).shape == shape


@both_scalers
def test_refusals(Scaler):
    with pytest.raises(ValueError, match="not fitted"):
        Scaler().transform([1])
    with pytest.raises(ValueError, match=r"1 column.*fitted on 2.*one row"):
        Scaler().fit([[1, 2], [3, 4]]).transform([1, 2])
    with pytest.raises(ValueError, match=r"2 column.*fitted on 1"):
        Scaler().fit([1, 2]).inverse_transform([[1, 2]])
    with pytest.raises(ValueError, match="too large for float64"):
        Scaler().fit([0, 1e-300]).transform([1e300])


@pytest.mark.parametrize("feature_range", [(1, 0), (1, 1), (0, 1, 2), 1])
def test_bad_ranges(feature_range):
    with pytest.raises(ValueError, match="low < high"):
        MinMaxScaler(feature_range)


@both_scalers
def test_a_data_frame_must_keep_its_column_order(Scaler):
    frame = pd.DataFrame({"a": [1, 2], "b": [3, 5]})
    apply = Scaler().fit(frame).transform
    assert np.array_equal(apply(frame), apply([[1, 3], [2, 5]]))
    with pytest.raises(ValueError, match="same order"):
        apply(frame[["b", "a"]])
