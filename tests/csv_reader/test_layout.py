import pytest

from lecture_lib.csv_reader.rows import ROWS_PER_BATCH

LAYOUTS = {
    "clean": "x,y\n1,2\n3,4\n",
    "semicolons": "x;y\r\n1;2\r\n3;4",
    "tabs": "x\ty\r1\t2\r3\t4\r",
    "titles": 'Sales, by x\n"A stray quote\nsep=;\n\ngroup;;\nx;y\n1;2\n3;4\n',
    "blank rows": "\nx,y\n\n1,2\n , \n  \n3,4\n,,,\n\n",
    "case and spaces": " X , Y \n 1 , 2 \n3,4\n",
    "quotes": '"x", "y"\n"1", "2"\n"3", "4"\n',
    "other columns": ',y,"long\nnote",x\n0,2,"a, ""b""\nc;d",1\n1,4,5" nail\0,3\n',
    "separator after every line": "x,y,\n1,2,\n3,4,\n",
    "separator after the header": "x,y,\n1,2\n3,4\n",
    "separator after the rows": "x,y\n1,2,\n3,4,\n",
    "separator after one row": "x;y\n1;2\n3;4;\n",
    "note beside the table": "x,y,,\n1,2,,\n3,4,,check this\n",
    "a category called Average": "grade,x,y\nAverage,1,2\nAverage,3,4\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_give_the_clean_arrays(load, capsys, layout):
    data = load(LAYOUTS[layout])
    assert (data.X.tolist(), data.y.tolist(), data.rows_left_out) == ([[1], [3]], [2, 4], 0)
    assert capsys.readouterr().out == ""


def test_names_come_back_as_the_file_spells_them_in_the_order_requested(load):
    content = "Sale Price ($),<b>rooms</b>,Cafe\u0301s\n1,2,3\n"
    data = load(content, "sale_price($)", ["CAFÉS", "<b>rooms</b>"])
    assert (data.target, data.features) == ("Sale Price ($)", ["Cafe\u0301s", "<b>rooms</b>"])
    assert data.X.tolist() == [[3, 2]]


def test_an_exact_name_goes_before_a_loose_one(load):
    assert load("X,x,y\n1,2,3\n", features=["x", "X"]).X.tolist() == [[2, 1]]


def test_one_feature_needs_no_list(load):
    assert load("size,y\n1,2\n", features="size").features == ["size"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("x,y\n\n", "no data below its header on line 1"),
        ("Title\nxx;y\n1;2\n", r"called 'x'.*line 2, has 'xx', 'y'\. Did you mean 'xx'"),
        ("1,2\n3,4\n", "names the columns"),
        ("x y\n1 2\n", "commas, semicolons or tabs"),
        ("x,y,x\n1,2,3\n", r"Line 1: .*more than one column: 1 \('x'\) and 3"),
        ("x,y\n1,2\n1,500,3\n", r"Line 3 does not fit.*'1,500,3'.*quotes"),
        ("x,y\n1,2\n1,500,\n", "Line 3 does not fit"),
        ("x,y\n1,500,\n1,2\n", "Line 2 does not fit"),
        ("x,y,\n1,2\n1,500,3\n", "Line 3 does not fit"),
        ("x;y\n1;2;\n1;2;3\n", "Line 3 does not fit"),
        ("x,y,z\n1,2,3\n1,3\n", "Line 3 does not fit.*before column 'z'"),
        ("x,y\n1,2\nSource: a survey\n", "Line 3 .*'Source: a survey'.*delete the line"),
        ("x,y\nm,kg\n1,2\n", "Line 2, column 'y': 'kg' .*delete the line"),
        ('x,y,note\n1,2,"open\n3,4,b\n', "Line 2 .*quotation mark"),
        ('x,y,town\n1,2,A\n3,4,"\n5,6,"\n', "Line 3, column 'town'.*quotation mark"),
        ("id,x,y\na,1,2\nb,3,4\nTOTAL:,4,6\n", "Line 4 looks like a total"),
        ("id,x,y\na,1,2\nb,3,4\nAverage,2,3\n,,\n", "Line 4 looks like a total"),
        ("x,y\n1,.1\n2,.2\n4,NA\n8,.4\n15,.7\n", "Line 6 looks like a total"),
    ],
)
def test_refusals(load, content, message):
    with pytest.raises(ValueError, match=message):
        load(content)


def test_small_data_that_happens_to_add_up_is_not_a_total(load):
    assert load("x,y\n1,2\n2,4\n3,6\n6,12\n").y.tolist() == [2, 4, 6, 12]


@pytest.mark.parametrize("bad_row", ["1,oops,c", "1,1e999,c", '1,"2,5",c', "1,2"])
def test_line_numbers_are_those_of_a_text_editor(load, bad_row):
    above = 'Title\n\nx,y,"a\nnote"\n1,2.5,"a\nb"\n\n' + "1,NA,c\n" * (2 * ROWS_PER_BATCH)
    with pytest.raises(ValueError, match=rf"^Line {len(above.splitlines()) + 1}\b"):
        load(above + bad_row)


@pytest.mark.parametrize(
    ("target", "features", "message"),
    [
        ("y", [], "features is empty"),
        ("y", ["x", "Y"], "target among the features"),
        ("y", ["x", "x"], "twice"),
        ("y", [0], "not a column name"),
        ("y", None, "not a column name"),
        (["y"], ["x"], "not a column name"),
    ],
)
def test_bad_requests(load, target, features, message):
    with pytest.raises(ValueError, match=message):
        load("x,y\n1,2\n", target, features)
