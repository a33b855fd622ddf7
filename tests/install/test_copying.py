"""`python -m lecture_lib FOLDER` hands out the lessons and never costs a student their work."""

import errno
import json
import os
import shutil
import sys

import pytest

from lecture_lib.workbook import add_copy

LESSONS = ["01_first.ipynb", "02_second.ipynb"]
LAUNCH = ("-m", "lecture_lib")
needs_symlinks = pytest.mark.skipif(sys.platform == "win32", reason="symlinks need privileges")


def test_copies_the_lessons_and_nothing_else(python, checkout, tmp_path):
    result = python(*LAUNCH, "my work/ml", "--no-lab")
    folder = tmp_path / "my work" / "ml"
    assert result.returncode == 0
    assert sorted(os.listdir(folder)) == LESSONS
    for name in LESSONS:
        assert (folder / name).read_bytes() == (checkout / "notebooks" / name).read_bytes()
        assert not (folder / name).samefile(checkout / "notebooks" / name)
        assert f"added {name}" in result.stdout


def test_keeps_a_students_file_and_adds_the_missing_one(python, tmp_path):
    (tmp_path / LESSONS[0]).write_text("my answers")
    result = python(*LAUNCH, "--no-lab", ".")
    assert (tmp_path / LESSONS[0]).read_text() == "my answers"
    assert f"kept  {LESSONS[0]}" in result.stdout
    assert f"added {LESSONS[1]}" in result.stdout


def test_a_data_file_goes_with_the_lesson_that_names_it(python, checkout, tmp_path):
    notebooks = checkout / "notebooks"
    source = ['ll.load_csv("data/city rents.csv")\n', 'open("old_grades.csv", "01_first.py")']
    (notebooks / LESSONS[0]).write_text(json.dumps({"cells": [{"source": source}]}))
    (notebooks / "data").mkdir()
    (notebooks / "data" / "city rents.csv").write_text("theirs")
    (notebooks / "grades.csv").write_text("private")

    python(*LAUNCH, "ml", "--no-lab")
    assert sorted(os.listdir(tmp_path / "ml")) == [*LESSONS, "data"]
    copy = tmp_path / "ml" / "data" / "city rents.csv"
    assert copy.read_text() == "theirs"

    copy.write_text("mine")
    assert "kept  data" in python(*LAUNCH, "ml", "--no-lab").stdout
    assert copy.read_text() == "mine"


def test_needs_no_utf8_locale(python, tmp_path):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = python(*LAUNCH, "回归", "--no-lab", PYTHONIOENCODING="ascii:strict", **ascii_only)
    assert result.returncode == 0, result.stderr
    assert "λ and ŷ" in (tmp_path / "回归" / LESSONS[0]).read_text(encoding="utf-8")


def test_expands_the_home_folder_without_a_shell(python, tmp_path):
    home = tmp_path / "home"
    python(*LAUNCH, "~/ml", "--no-lab", HOME=str(home), USERPROFILE=str(home))
    assert sorted(os.listdir(home / "ml")) == LESSONS


def test_on_jupyterhub_copies_and_starts_no_second_server(python, tmp_path):
    result = python(*LAUNCH, "ml", JUPYTERHUB_SERVICE_PREFIX="/user/student/")
    assert result.returncode == 0
    assert "file browser" in result.stdout
    assert sorted(os.listdir(tmp_path / "ml")) == LESSONS


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "FOLDER"),
        (["my", "work"], "in quotes"),
        (["--port", "9000", "ml"], "put FOLDER before --port"),
        (["ml", "--no-lab", "--port=9000"], "does not start"),
        (["taken", "--no-lab"], "is not a folder"),
        (["taken/ml", "--no-lab"], "Could not copy"),
    ],
)
def test_mistakes_get_a_plain_message_and_leave_nothing(python, tmp_path, arguments, message):
    (tmp_path / "taken").write_text("a file")
    result = python(*LAUNCH, *arguments)
    assert result.returncode != 0
    assert message in result.stderr
    assert "Traceback" not in result.stderr
    assert sorted(os.listdir(tmp_path)) == ["taken", "the course"]


def test_a_course_without_lessons_is_an_error(python, checkout):
    shutil.rmtree(checkout / "notebooks")
    result = python(*LAUNCH, "ml", "--no-lab")
    assert result.returncode == 1
    assert "no lessons" in result.stderr


def test_an_uninstalled_checkout_says_so_before_starting_a_kernel(python, tmp_path):
    # The package is installed wherever tests run, so make its import fail in the folder alone.
    (tmp_path / "ml").mkdir()
    (tmp_path / "ml" / "lecture_lib.py").write_text("raise ModuleNotFoundError")
    result = python(*LAUNCH, "ml")
    assert result.returncode == 1
    assert "pip install" in result.stderr


@pytest.fixture
def lesson(tmp_path):
    path = tmp_path / LESSONS[0]
    path.write_text("the lesson")
    return path


@pytest.fixture(params=["hard links", "no hard links"])
def folder(request, tmp_path, monkeypatch):
    def unsupported(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    if request.param == "no hard links":
        monkeypatch.setattr(os, "link", unsupported)
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


@needs_symlinks
def test_does_not_write_through_a_dangling_symlink(lesson, folder, tmp_path):
    (folder / lesson.name).symlink_to(tmp_path / "elsewhere")
    assert not add_copy(lesson, folder)
    assert (folder / lesson.name).is_symlink()
    assert not (tmp_path / "elsewhere").exists()


def test_keeps_a_file_that_appears_during_the_copy(lesson, folder, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: (folder / lesson.name).write_text("my answers"))
    assert not add_copy(lesson, folder)
    assert (folder / lesson.name).read_text() == "my answers"
    assert os.listdir(folder) == [lesson.name]


def test_an_interrupted_copy_leaves_nothing_to_keep(lesson, folder, monkeypatch):
    def interrupt(_):
        assert not (folder / lesson.name).exists()  # So a kill here leaves no half lesson either.
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "fsync", interrupt)
        add_copy(lesson, folder)
    assert os.listdir(folder) == []
    assert add_copy(lesson, folder)
    assert (folder / lesson.name).read_text() == "the lesson"
