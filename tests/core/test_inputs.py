from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from lecture_lib import inputs


@pytest.mark.parametrize(
    "X",
    [
        [[1, 0], [3, 1]],
        np.array([[1, 0], [3, 1]], dtype=np.uint8),
        np.array([[1, 0], [3, 1]], dtype=np.float32),
        [[Fraction(1), Decimal(0)], [3, True]],
        np.ma.array([[1, 0], [3, 1]]),
        pd.DataFrame({"a": pd.array([1, 3], dtype="Int64"), "b": [False, True]}),
    ],
)
def test_any_table_of_numbers_becomes_float64(X):
    matrix = inputs.as_matrix(X)
    assert type(matrix) is np.ndarray
    assert matrix.dtype == np.float64
    assert matrix.tolist() == [[1, 0], [3, 1]]


def test_shapes():
    assert inputs.as_matrix([1, 2, 3]).shape == (3, 1)
    assert inputs.as_matrix(7).shape == (1, 1)
    assert inputs.as_vector([[1], [2]]).shape == (2,)
    with pytest.raises(ValueError, match=r"shape \(1, 2\)"):
        inputs.as_vector([[1, 2]])


def test_float64_is_not_copied():
    x = np.arange(3.0)
    assert np.shares_memory(inputs.as_matrix(x), x)
    assert np.shares_memory(inputs.as_vector(x), x)


@pytest.mark.parametrize(
    ("X", "message"),
    [
        ([1, 2, np.nan], r"NaN\) in row 2 "),
        ([[1, 2], [3, -np.inf]], "infinite value in row 1, column 1"),
        (np.ma.array([1, 2], mask=[False, True]), "missing value .* row 1"),
        ([1, "2"], "text '2' in row 1"),
        ([1, None], "None in row 1"),
        (pd.DataFrame({"a": [1, 2], "b": ["x", "y"]}), "text 'x' in row 0, column 1"),
        ([], "empty"),
        (np.empty((3, 0)), "empty"),
        ([[1, 2], [3]], "different lengths"),
        (np.array([1j]), "complex"),
        ([10**400], "too large"),
        (np.zeros((2, 2, 2)), "at most two dimensions"),
        (np.array(["2020-01-01"], dtype="datetime64[D]"), "dates"),
        ({"size": [1, 2]}, "only real numbers"),
    ],
)
def test_bad_tables_are_refused_by_cause(X, message):
    with pytest.raises(ValueError, match=message):
        inputs.as_matrix(X)


def test_lengths_must_match():
    with pytest.raises(ValueError, match="X has length 3 and y has length 1"):
        inputs.as_examples([1, 2, 3], [1])


@pytest.mark.parametrize("lam", [-1e-300, np.nan, np.inf, "0.1", [0.1], None, True])
def test_bad_penalties(lam):
    with pytest.raises(ValueError, match="lam"):
        inputs.as_penalty(lam)


def test_counts():
    assert [inputs.as_count(k, "degree") for k in (3, 3.0, np.int8(3), np.array(3))] == [3] * 4
    for bad, message in [(-1, "negative"), (2.5, "whole"), ("3", "number"), (True, "number")]:
        with pytest.raises(ValueError, match=f"degree .*{message}"):
            inputs.as_count(bad, "degree")


def test_size_limit():
    inputs.require_size(1_000_000, 100)
    with pytest.raises(ValueError, match=r"1,000,000 rows by 101 columns \(808 MB\)"):
        inputs.require_size(1_000_000, 101)
    with pytest.raises(ValueError, match="too large"):
        inputs.require_size(1, 100_001)
