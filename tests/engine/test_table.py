import pytest

from lecture_lib.plots import Table


def test_columns_line_up_and_zero_has_no_sign():
    table = Table({"k": [1, 10], "w": [-1e-17, -2.5], "note": [None, "x"]}, {"w": ".1f"})
    assert repr(table).splitlines() == [" k     w  note", " 1   0.0      ", "10  -2.5     x"]


def test_text_stays_text():
    page = Table({"<b>": ["$a$"]})._repr_html_()
    assert "&lt;b&gt;" in page and "mathjax_ignore" in page


def test_uneven_columns_are_refused():
    with pytest.raises(ValueError, match="same length"):
        Table({"a": [1], "b": [1, 2]})
