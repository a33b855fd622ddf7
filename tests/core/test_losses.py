import numpy as np
import pytest

from lecture_lib.losses import absolute_loss, empirical_risk, mse, r_squared, squared_loss
from tests.core.exact import rational


def test_one_loss_per_example():
    assert squared_loss([1, 2, 3], [2, 2, 0]).tolist() == [1, 0, 9]
    assert absolute_loss([1, 2, 3], [2, 2, 0]).tolist() == [1, 0, 3]


def test_integers_do_not_wrap_around():
    assert mse(np.uint8([0]), np.uint8([200])) == 40_000
    assert mse([2**40], [0]) == 2.0**80


@pytest.mark.parametrize("offset", [0, 1e12])
@pytest.mark.parametrize("unit", [1e-200, 1e-100, 1, 1e100, 1e200])
def test_agree_with_exact_arithmetic(offset, unit):
    y, y_hat = (np.random.default_rng(1).normal(size=(2, 12)) + offset) * unit
    exact_y = rational(y)
    squares = sum((exact_y - rational(y_hat)) ** 2)
    variation = sum((exact_y - sum(exact_y) / 12) ** 2)
    np.testing.assert_allclose(r_squared(y, y_hat), float(1 - squares / variation), rtol=1e-13)
    expected = np.inf if unit == 1e200 else float(squares / 12)
    np.testing.assert_allclose(mse(y, y_hat), expected, rtol=1e-14)


@pytest.mark.parametrize("function", [squared_loss, absolute_loss, mse, r_squared])
def test_nothing_broadcasts(function):
    assert np.array_equal(function([1, 2], [[1], [4]]), function([1, 2], [1, 4]))
    for y_hat in 1.5, [1.5], [1, 2, 3], np.ones((2, 2)):
        with pytest.raises(ValueError, match="y_hat has"):
            function([1, 2], y_hat)


def test_a_single_prediction_is_told_its_remedy():
    y = np.array([1, 2, 6])
    with pytest.raises(ValueError, match=r"np\.full\(len\(y\), c\)"):
        mse(y, y.mean())
    assert mse(y, np.full(len(y), y.mean())) == pytest.approx(y.var())


def test_r_squared_of_a_constant_target_is_undefined():
    with pytest.raises(ValueError, match="all y are equal"):
        r_squared([0.1, 0.1, 0.1], [0, 1, 2])


def test_empirical_risk():
    assert empirical_risk(lambda x: 2 * x, [1, 2], [2, 7]) == 4.5
    assert empirical_risk(lambda X: X @ [1, 1], [[1, 1], [2, 2]], [2, 7], absolute_loss) == 1.5


def test_the_hypothesis_is_called_once_and_cannot_change_the_data():
    x, shapes = np.array([1.0, 2.0]), []

    def doubles_in_place(inputs):
        shapes.append(inputs.shape)
        inputs *= 2
        return inputs

    assert empirical_risk(doubles_in_place, x, [2, 4]) == 0
    assert (shapes, x.tolist()) == ([(2,)], [1, 2])


@pytest.mark.parametrize(
    ("hypothesis", "loss", "message"),
    [
        (lambda x: None, squared_loss, "return statement"),
        (np.sum, squared_loss, "hypothesis must return one number for each of the 2"),
        (np.sqrt, mse, "loss must return one number for each of the 2"),
    ],
)
def test_functions_that_return_the_wrong_thing(hypothesis, loss, message):
    with pytest.raises(ValueError, match=message):
        empirical_risk(hypothesis, [1, 2], [1, 2], loss)
