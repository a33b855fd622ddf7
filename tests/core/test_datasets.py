import numpy as np
import pandas as pd
import pytest

from lecture_lib import datasets

ROWS = {"ames": 2930, "anscombe": 11, "auto": 392, "diabetes": 442, "us_population": 22}


@pytest.mark.parametrize("name", ROWS)
def test_loaders_give_the_numeric_columns_of_their_files(name):
    columns = getattr(datasets, f"load_{name}")()
    frame = pd.read_csv(datasets.dataset_path(name)).select_dtypes("number")
    assert list(columns) == list(frame)
    for column, values in columns.items():
        assert (values.shape, values.dtype) == ((ROWS[name],), np.float64)
        np.testing.assert_allclose(values, frame[column], rtol=1e-15)


def test_only_frontages_are_missing_from_ames():
    missing = {name: np.isnan(values).sum() for name, values in datasets.load_ames().items()}
    assert missing.pop("lot_frontage") == 490
    assert not any(missing.values())


def test_changing_a_result_does_not_change_the_next():
    datasets.load_anscombe()["x1"][0] = datasets.five_houses()[0][0] = 0
    assert (datasets.load_anscombe()["x1"][0], datasets.five_houses()[0][0]) == (10, 1500)


def test_every_file_is_credited():
    folder = datasets.dataset_path("ames").parent
    credits = (folder / "CREDITS.md").read_text(encoding="utf-8")
    assert {path.stem for path in folder.glob("*.csv")} == set(ROWS)
    assert all(f"| `{name}.csv` | {rows:,} |" in credits for name, rows in ROWS.items())


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ValueError, match="ames, anscombe, auto"):
        datasets.dataset_path("boston")
