import random
from decimal import Decimal

import numpy as np
import pytest

from lecture_lib.csv_reader.rows import ROWS_PER_BATCH


def table(*cells, separator=";", x="1"):
    return f"x{separator}y\n" + "".join(f'"{x}"{separator}"{cell}"\n' for cell in cells)


SPELLINGS = {
    " +5 ": 5,
    "-.5": -0.5,
    "5.": 5,
    ",5": 0.5,
    "−5": -5,
    "1.234e3": 1234,
    "1,234E-02": 0.01234,
    "0,125": 0.125,
    "-0.125": -0.125,
    "1234,567": 1234.567,
    "1,234,567": 1234567,
    "1.234.567": 1234567,
    "12,34,567.5": 1234567.5,
    "1 000,125": 1000.125,
    "$1,234": 1234,
    "-$5": -5,
    "$ -5": -5,
    "($1,234.50)": -1234.5,
    "$(5)": -5,
    "R$ 2,50": 2.5,
    "EUR 1e3": 1000,
    "25 kr.": 25,
    "5\n": 5,
}


@pytest.mark.parametrize("cell", SPELLINGS)
def test_spellings(load, cell):
    assert load(table(cell)).y.tolist() == [SPELLINGS[cell]]


@pytest.mark.parametrize("seed", range(60))
def test_every_local_style_gives_the_same_numbers(load, seed):
    rng = random.Random(seed)
    mark, separator = rng.choice(".,"), rng.choice(",;\t")
    group = rng.choice(["", " ", "\xa0", "\u202f", "'", "," if mark == "." else "."])
    money = rng.choice(["{}", "${}", "{}\xa0€", "£ {}", "CHF {}"])
    negative = rng.choice(["-{}", "−{}", "({})"])
    values = [
        Decimal(rng.randint(-(10**k), 10**k)).scaleb(-rng.randint(0, 4)) for k in [*range(12)] * 3
    ]

    def spell(value):
        text = money.format(f"{abs(value):,f}".translate({ord(","): group, ord("."): mark}))
        return negative.format(text) if value < 0 else text

    data = load(table(*map(spell, values), separator=separator))
    assert data.y.tolist() == list(map(float, values))


def test_floats_come_back_bit_for_bit(load):
    rng = np.random.default_rng(0)
    values = (rng.normal(size=1200) * 10.0 ** rng.integers(-300, 300, 1200)).tolist()
    assert load(table(*values, separator=",")).y.tolist() == values


@pytest.mark.parametrize(
    ("content", "first"),
    [
        (table("1,234", "2,5"), 1.234),
        (table("1,234", "2.5"), 1234),
        (table("1.234", "0.125"), 1.234),
        (table("1.234", "1.000.000"), 1234),
        (table(*["1.234"] * ROWS_PER_BATCH, "2,5"), 1234),
        (table("1.234", x="2,5"), 1234),
        (table("1,234", x="2,5"), 1.234),
        (table("1,234", x="2.5", separator=","), 1234),
        (table("1.234", separator=","), 1.234),
        (table("3.14", x="2,5"), 3.14),
    ],
    ids=range(10),
)
def test_what_settles_the_decimal_mark(load, content, first):
    assert load(content).y[0] == first


@pytest.mark.parametrize(
    "content",
    [
        table("950", "1,234"),
        table("950", "1,234", separator=","),
        table("950", "1.234"),
        table("950", "1.234", separator="\t"),
        table("950", "1,234 €"),
        table("950", "$1.234"),
        table("950", "$1,234", x="2,5"),
        table("950", "1.234", x="2,5", separator=","),
        table("5.678", "1,234", separator=","),
    ],
)
def test_what_does_not_settle_it(load, content):
    with pytest.raises(ValueError, match=r"Line 3, column 'y': '.*1.234.*' is ambiguous.*decimal="):
        load(content)


def test_stating_the_mark(load):
    assert load(table("1,234"), decimal=",").y == 1.234
    assert load(table("1,234"), decimal=".").y == 1234
    with pytest.raises(ValueError, match=r"Line 2.*'2,5'.*you passed decimal='\.'"):
        load(table("2,5"), decimal=".")
    with pytest.raises(ValueError, match="decimal must be"):
        load(table("1"), decimal="comma")


@pytest.mark.parametrize(
    "cell",
    [
        *["abc", "inf", "none", "#DIV/0!", "$", "$ -", ".", "1e999", "1_000", "0x10", "5²", "1\n2"],
        *["12%", "5 kg", "5K$", "<5", "a5", "12€50", "$$5", "--5", "5-", "1-2", "(5", "(-5)"],
        *["1 2", "1.2.3", "1,23,4", "1,234 567", "0,234.5", "2020-01-31", "12:30", "1/2"],
    ],
)
def test_anything_else_is_refused_with_its_place_and_a_remedy(load, cell):
    with pytest.raises(ValueError, match=r"Line 3, column 'y': .*empty the cell") as error:
        load(table("1", cell))
    assert repr(cell.replace("\n", "↵")) in str(error.value)


@pytest.mark.parametrize(
    ("cells", "message"), [(("2.5", "2,5"), "one decimal mark"), (("$5", "€5"), "one currency")]
)
def test_a_column_keeps_to_one_convention(load, cells, message):
    with pytest.raises(ValueError, match=f"Line 4, column 'y'.* line 3.*{message}"):
        load(table("1", *cells))


@pytest.mark.parametrize(
    "cell", ["", " ", "NA", "n/a", "#N/A", "NaN", "NULL", "?", "-", "--", "–", "—", "*", " *** "]
)
def test_rows_with_missing_values_are_left_out_and_counted(load, capsys, cell):
    data = load(f"x,y,note\n1,2,{cell}\n{cell},4,a\n5,{cell},b\n7,8,c\n")
    assert (data.X.tolist(), data.y.tolist(), data.rows_left_out) == ([[1], [7]], [2, 8], 2)
    assert capsys.readouterr().out == "Left out 2 of 4 rows because of missing values.\n"


def test_when_no_row_is_left_the_emptiest_column_is_named(load):
    with pytest.raises(ValueError, match=r"No rows are left.* in 'y'\."):
        load("x,y\n1,\nNA,NA\n2,?\n")
