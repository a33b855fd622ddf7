import gzip
import io
import zipfile

import numpy as np
import pytest

from lecture_lib.csv_reader import load_csv, text
from lecture_lib.datasets import dataset_path, load_ames


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("price", ["1\xa0200,50\xa0€", "£1200.50"])
@pytest.mark.parametrize("rows", [1, 400])
def test_encodings(load, encoding, price, rows):
    content = "Größe m²;Preço\r\n" + f"7;{price}\r\n8;–\r\n" * rows
    data = load(content.encode(encoding), "preço", ["GRÖSSE M²"])
    assert (data.features, data.y.tolist()) == (["Größe m²"], [1200.5] * rows)


def test_one_accent_at_the_end_of_a_long_file(load):
    content = "x,y,name\n" + "1,2,a\n" * 5000 + "3,£4,Zoë\n"
    assert load(content.encode("cp1252")).y[-1] == 4


@pytest.mark.parametrize(
    ("encoding", "word"), [("cp1250", "Šťastná"), ("cp1251", "цена"), ("cp932", "価格、円")]
)
def test_other_code_pages(load, encoding, word):
    content = f"x,y,{word}\n1,2,3\n".encode(encoding)
    assert load(content).y == 2
    assert load(content, word, encoding=encoding).y == 3
    with pytest.raises(ValueError, match=r"CSV UTF-8.*encoding="):
        load(content, word)


def test_an_unknown_encoding(load):
    with pytest.raises(ValueError, match="encoding='klingon'"):
        load("x,y\n1,2\n", encoding="klingon")


def test_files_that_are_not_text(load):
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    for content, message in [
        (workbook.getvalue(), "workbook.*CSV UTF-8"),
        (bytes.fromhex("d0cf11e0a1b11ae1"), "workbook.*CSV UTF-8"),
        (gzip.compress(b"x,y\n1,2\n"), "Unpack"),
        (np.random.default_rng(0).bytes(5000), "No column is called"),
    ]:
        with pytest.raises(ValueError, match=message):
            load(content)


def test_paths_that_are_not_files(tmp_path):
    for path, message in [(tmp_path / "a.csv", "no file at"), (tmp_path, "folder"), (3, "path")]:
        with pytest.raises(ValueError, match=message):
            load_csv(path, "y", ["x"])


def test_a_file_past_the_limit_is_refused_unread(tmp_path, monkeypatch):
    path = tmp_path / "huge.csv"
    with path.open("wb") as file:
        file.truncate(250_000_001)
    monkeypatch.setattr(text, "open", lambda *_: pytest.fail("it was opened"), raising=False)
    with pytest.raises(ValueError, match="251 MB, and the limit is 250 MB"):
        load_csv(path, "y", ["x"])
    path.unlink()


def test_ames():
    data = load_csv(str(dataset_path("ames")), "sale_price", ["lot_frontage", "bedrooms"])
    ames = load_ames()
    known = ~np.isnan(ames["lot_frontage"])
    assert data.rows_left_out == 490
    assert np.array_equal(data.X.T, [ames[name][known] for name in data.features])
    assert np.array_equal(data.y, ames["sale_price"][known])
