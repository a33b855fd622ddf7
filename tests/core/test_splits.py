import numpy as np
import pytest

from lecture_lib.splits import fold_indices, train_test_split


@pytest.mark.parametrize(
    ("n", "fraction", "n_test"), [(100, 0.25, 25), (100, 0.07, 7), (2, 0.01, 1), (3, 0.99, 2)]
)
@pytest.mark.parametrize("row_shape", [(), (1,), (3,)])
def test_a_split_is_a_partition_that_keeps_rows_with_their_targets(n, fraction, n_test, row_shape):
    y = np.arange(float(n))
    X = np.multiply.outer(y, np.ones(row_shape))
    X_train, X_test, y_train, y_test = train_test_split(X, y, fraction)
    assert (X_train.shape, X_test.shape) == ((n - n_test, *row_shape), (n_test, *row_shape))
    assert sorted([*y_train, *y_test]) == list(range(n))
    assert (y_train == X_train.T).all()
    assert (y_test == X_test.T).all()
    assert not np.shares_memory(X_train, X)


def test_the_seed_chooses_the_shuffle():
    def test_rows(seed):
        return train_test_split(range(40), range(40), seed=seed)[3].tolist()

    assert test_rows(1) == test_rows(1) != test_rows(2)
    assert np.array_equal(fold_indices(40, seed=1), fold_indices(40, seed=1))
    assert not np.array_equal(fold_indices(40, seed=1), fold_indices(40, seed=2))


@pytest.mark.parametrize(("n", "folds"), [(2, 2), (10, 3), (11, 10), (100, 5)])
def test_folds_are_an_even_partition(n, folds):
    indices = fold_indices(n, folds)
    assert len(indices) == folds
    assert sorted(np.concatenate(indices)) == list(range(n))
    assert np.ptp([len(fold) for fold in indices]) <= 1


def test_leave_one_out_is_in_row_order():
    assert [fold.tolist() for fold in fold_indices(4, 4, seed=3)] == [[0], [1], [2], [3]]


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (train_test_split, ([1, 2], [1, 2], 25), "between 0 and 1"),
        (train_test_split, ([1, 2], [1, 2], 0), "between 0 and 1"),
        (train_test_split, ([1], [1]), "at least 2"),
        (train_test_split, ([1, 2, 3], [1, 2]), "lengths"),
        (train_test_split, ([1, 2], [1, 2], 0.5, None), "seed"),
        (fold_indices, (4, 5), r"more folds \(5\) than rows \(4\)"),
        (fold_indices, (4, 1), "at least 2"),
    ],
)
def test_refusals(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
