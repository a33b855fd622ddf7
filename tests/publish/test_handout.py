"""What a class gets from an instructor who has edited the course and lectured from it."""

import os
import shutil
import subprocess
import sys
import zipfile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from lecture_lib.course import lesson_paths, lessons_folder
from publish import handout
from publish.student_edition import require_no_local_path, student_edition
from tests.publish.drafts import code, prose, save

STUB = "def mean_squared_error(y, y_hat):\n    return ..."
CHECK = "exercises.mean_squared_error.check(mean_squared_error)"
ANSWER = "def mean_squared_error(y, y_hat):\n    return ((y - y_hat) ** 2).mean()  # SECRET"
IMPORTS = """import lecture_lib as ll
from lecture_lib.exercises import empirical_risk_minimization as exercises"""
PRIVATE = [
    ".venv/pyvenv.cfg",
    "build/slides/01_first.html",
    "docs/teaching.md",
    "lecture_lib/.ipynb_checkpoints/losses-checkpoint.py",
    "lecture_lib/__pycache__/old.pyc",
    "lecture_lib/losses.py~",
    "notebooks/.ipynb_checkpoints/01_first-checkpoint.ipynb",
    "notebooks/Untitled.ipynb",
    "notebooks/grades.csv",
    "tests/test_it.py",
    "workbook/01_first.ipynb",
]


def exercise(stub=STUB, check=CHECK):
    return [code("skip", stub, tags=["exercise"]), code("skip", check, tags=["check"])]


def edition_of(*cells):
    edition, notes = student_edition(new_notebook(cells=list(cells)), "01_first.ipynb")
    return [cell.source for cell in edition.cells], notes


def run(folder, *command):
    environment = os.environ | {"PYTHONPATH": str(folder), "PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", timeout=300
    )


def build(checkout):
    return run(checkout, sys.executable, "-m", "publish.handout")


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def make_checkout(root, *cells):
    for name in ["lecture_lib", "publish"]:
        litter = shutil.ignore_patterns("__pycache__", "node_modules")
        shutil.copytree(handout.PROJECT / name, root / name, ignore=litter)
    for name in ["Makefile", "pyproject.toml"]:
        shutil.copy(handout.PROJECT / name, root)
    save(root / "notebooks" / "01_first.ipynb", *cells)
    return root


@pytest.fixture(scope="module")
def lectured(tmp_path_factory):
    """A checkout after a lecture, and what building its handout printed."""
    stale = new_output("stream", text="SECRET")
    root = make_checkout(
        tmp_path_factory.mktemp("handout") / "the course",
        prose("slide", "# 1 · Our own λ"),
        code("skip", IMPORTS, outputs=[stale]),
        code("-", 'print(ll.load_us_population()["year"].tolist())'),
        code("-", 'print(open("data/rents.csv").read())'),
        *exercise(ANSWER),
        new_code_cell("exercises.mean_squared_error.solution()", outputs=[stale]),
        code("skip", "show = exercises.mean_squared_error.solution\nshow()"),
    )
    written = dict.fromkeys(PRIVATE, "SECRET") | {
        "notebooks/solutions/01_first.py": ANSWER,
        "notebooks/data/rents.csv": "rent\n950\n",
        "lecture_lib/data/us_population.csv": "year,population_millions\n1234,5\n2345,6\n",
    }
    for name, text in written.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    before = contents(root / "notebooks")
    result = build(root)
    assert result.returncode == 0, result.stderr
    assert contents(root / "notebooks") == before
    return root, result.stdout


@pytest.fixture
def unzipped(lectured, tmp_path):
    with zipfile.ZipFile(lectured[0] / "build" / "handout" / f"{handout.NAME}.zip") as archive:
        archive.extractall(tmp_path)
    return tmp_path / handout.NAME


def test_zip_and_folder_hold_the_same(lectured, unzipped):
    assert contents(unzipped) == contents(lectured[0] / "build" / "handout" / handout.NAME)


def test_holds_no_answer_and_nothing_private(lectured, unzipped):
    assert sorted(os.listdir(unzipped)) == [
        "Makefile", "README.md", "lecture_lib", "notebooks", "pyproject.toml",
    ]  # fmt: skip
    for name, content in contents(unzipped).items():
        assert b"SECRET" not in content, name
        assert os.fsencode(lectured[0]) not in content, name


def test_says_what_it_left_out(lectured):
    printed = lectured[1]
    assert "01_first.ipynb, cell 5: what was typed into this exercise is left out" in printed
    assert "01_first.ipynb, cell 7: left out" in printed
    assert "notebooks/grades.csv: left out" in printed
    assert "notebooks/Untitled.ipynb: left out" in printed


def test_outputs_come_from_the_edited_lesson_and_data(unzipped):
    cells = nbformat.read(unzipped / "notebooks" / "01_first.ipynb", as_version=4).cells
    assert cells[0].source == "# 1 · Our own λ"
    assert cells[2].outputs[0].text == "[1234.0, 2345.0]\n"
    assert "950" in cells[3].outputs[0].text
    assert cells[4].source == STUB
    assert cells[5].outputs[0].data["text/plain"].startswith("Not started")


def test_checks_and_hints_work_and_a_solution_gets_a_plain_message(unzipped):
    asks = ["check(mean_squared_error).status", "hint()", "solution()"]
    script = [IMPORTS, ANSWER, *(f"print(exercises.mean_squared_error.{ask})" for ask in asks)]
    printed = run(unzipped, sys.executable, "-c", "\n".join(script)).stdout
    assert printed.startswith("correct\nHint 1 of ")
    assert "has no worked solutions" in printed


def test_the_instructors_data_reaches_the_students_workbook(unzipped):
    run(unzipped, sys.executable, "-m", "lecture_lib", "workbook", "--no-lab")
    assert (unzipped / "workbook" / "data" / "rents.csv").read_text() == "rent\n950\n"
    for name in ["Makefile", "README.md"]:
        assert "-m lecture_lib workbook" in (unzipped / name).read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("make"), reason="needs make")
def test_makefile_offers_only_what_works(unzipped):
    offered = run(unzipped, "make", "--no-print-directory", "help").stdout.splitlines()
    assert [line.split()[1] for line in offered] == ["help", "lab"]
    assert "--editable" in run(unzipped, "make", "--dry-run", "lab").stdout
    for target in ["test", "slides", "site", "handout"]:
        assert run(unzipped, "make", target).returncode != 0


def test_a_failing_lesson_is_named_and_leaves_the_previous_handout(tmp_path):
    root = make_checkout(tmp_path, code("-", 'open("rents" + ".csv")'))
    (root / "notebooks" / "rents.csv").write_text("rent\n950\n")
    handout.write_files({f"{handout.NAME}/README.md": b"old"}, root / "build" / "handout")
    result = build(root)
    assert result.returncode != 0
    assert "notebooks/rents.csv: left out" in result.stdout
    assert "01_first.ipynb, cell 1, failed with FileNotFoundError" in result.stderr
    assert contents(root / "build" / "handout") == {f"{handout.NAME}/README.md": b"old"}


def test_data_outside_the_course_is_refused(tmp_path):
    (tmp_path / "rents.csv").write_text("rent\n950\n")
    result = build(make_checkout(tmp_path / "course", code("-", 'open("../../rents.csv")')))
    assert result.returncode != 0
    assert "rents.csv, which a class will not have" in result.stderr


@pytest.mark.parametrize(
    "typed",
    [
        ANSWER,
        STUB + "\n# return SECRET",
        "def mean_squared_error(y, y_hat):\n    return (SECRET +",
        "def mean_squared_error(y, y_hat): return SECRET",
        f"def helper(r):\n    return SECRET\n\n\n{STUB}",
    ],
)
def test_a_stub_is_put_back(typed):
    sources, notes = edition_of(*exercise(typed))
    assert sources == [STUB, CHECK]
    assert len(notes) == 1


def test_an_answer_inside_the_check_is_removed():
    check = "exercises.mean_squared_error.check(lambda y, y_hat: SECRET)"
    assert edition_of(*exercise(check=check))[0] == [STUB, CHECK]


@pytest.mark.parametrize(
    "cell",
    [
        new_code_cell(ANSWER),
        new_code_cell("mean_squared_error = lambda y, y_hat: SECRET"),
        new_markdown_cell(f"```python\n{ANSWER}\n```"),
    ],
)
def test_an_answer_in_a_new_cell_is_left_out(cell):
    sources, notes = edition_of(*exercise(), cell)
    assert sources == [STUB, CHECK]
    assert notes == ["01_first.ipynb, cell 3: left out, since it answers an exercise."]


def test_any_other_new_cell_is_kept_and_pointed_out():
    sources, notes = edition_of(*exercise(), new_code_cell("2 + 2"))
    assert sources == [STUB, CHECK, "2 + 2"]
    assert "cell 3: new, and included" in notes[0]


def test_an_exercise_that_cannot_be_put_back_is_refused():
    with pytest.raises(SystemExit, match="cell 1 is an exercise without its `def` line"):
        edition_of(*exercise("mean_squared_error = lambda y, y_hat: SECRET"))


def test_a_path_of_this_machine_is_refused():
    warning = new_output("stream", name="stderr", text=f"\n{handout.PROJECT / 'a.py'}:1: Warning")
    for cell in [code("-", "f()", [warning]), code("-", f"open(r'{handout.PROJECT}')")]:
        with pytest.raises(SystemExit, match="cell 1, shows"):
            require_no_local_path(new_notebook(cells=[cell]), "01_first.ipynb")


@pytest.mark.parametrize("path", lesson_paths(), ids=lambda path: path.stem)
def test_committed_lessons_go_out_as_they_are(path):
    lesson = nbformat.read(path, as_version=4)
    assert student_edition(lesson, path.name) == (lesson, [])


def test_no_file_of_solutions_is_picked_up():
    assert list((lessons_folder() / "solutions").glob("*.py"))
    names = handout.course_files() | handout.lesson_files()
    assert [name for name in names if "solutions" in name] == []


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A handout folder as a build leaves it."""
    monkeypatch.setattr(handout, "BUILD", tmp_path)
    monkeypatch.setattr(handout, "SET_ASIDE", tmp_path / "kept")
    monkeypatch.setattr(handout, "LAST_BUILT", tmp_path / "fingerprint")
    folder = tmp_path / "handout" / handout.NAME
    handout.replace_folder({"notebooks/01.ipynb": b"first"}, folder)
    return folder


def test_an_untouched_folder_is_replaced(folder):
    handout.replace_folder({"notebooks/02.ipynb": b"second"}, folder)
    assert contents(folder) == {"notebooks/02.ipynb": b"second"}
    assert not handout.SET_ASIDE.exists()


@pytest.mark.parametrize("name", ["notebooks/01.ipynb", "workbook/01.ipynb", ".hidden/notes"])
def test_work_in_the_previous_folder_is_set_aside_every_time(folder, name, capsys):
    for number in [1, 2]:
        handout.write_files({name: b"work %d" % number}, folder)
        handout.replace_folder({"notebooks/01.ipynb": b"first"}, folder)
        assert contents(folder.parent) == {f"{handout.NAME}/notebooks/01.ipynb": b"first"}
    printed = capsys.readouterr().out
    for number in [1, 2]:
        kept = handout.SET_ASIDE / f"{handout.NAME}-{number}"
        assert (kept / name).read_bytes() == b"work %d" % number
        assert str(kept) in printed


def test_a_folder_with_no_record_is_set_aside(folder):
    handout.LAST_BUILT.unlink()
    handout.replace_folder({"README.md": b"new"}, folder)
    assert contents(handout.SET_ASIDE) == {f"{handout.NAME}-1/notebooks/01.ipynb": b"first"}
