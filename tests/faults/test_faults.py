"""Break a copy of the course, and see that the lessons' tests notice and say where."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

PROJECT = Path(__file__).parents[2]

PREDICTIONS_OFF = """
_predict = LeastSquares.predict
LeastSquares.predict = lambda self, X: 1.02 * _predict(self, X)
"""
DESCENT_DROPS_THE_PENALTY = """
_descend = gradient_descent
def gradient_descent(*arguments, lam=0.0, **options):
    return _descend(*arguments, **options)
"""
PENALIZED_INTERCEPT = """
import numpy as np
class Ridge(Ridge):
    def fit(self, X, y):
        features = self.features or Polynomial(1)
        # A column of -1 is not taken for the constant, so its weight is penalized.
        self.features = lambda X: np.column_stack([-np.ones(len(X)), features(X)[:, 1:]])
        self.intercept = False
        return super().fit(X, y)
    coef_ = property(lambda self: super(Ridge, self).coef_[1:])
    intercept_ = property(lambda self: -super(Ridge, self).coef_[0])
"""
LASSO_MISSES_ZERO = """
_coef = Lasso.coef_
Lasso.coef_ = property(lambda self: _coef.fget(self) + 1e-9)
"""
WARNS = """
import warnings
_fit_line = fit_line
def fit_line(x, y):
    warnings.warn("going away", FutureWarning)
    return _fit_line(x, y)
"""
FAILS_AT_ONE_SETTING = """
_showing = Stage.showing
def _fragile(self, settings):
    assert settings.get("b") != 35
    return _showing(self, settings)
Stage.showing = _fragile
"""


@pytest.fixture
def course(tmp_path):
    for folder in ("lecture_lib", "notebooks", "tests/lessons"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    shutil.copy(PROJECT / "pyproject.toml", tmp_path)
    return tmp_path


def validate(course, number):
    """What `make test-notebooks` runs, for one lesson and as far as its first failure."""
    (notebook,) = course.glob(f"notebooks/{number}_*.ipynb")
    options = ["--nbval", "--nbval-current-env", "--nbval-sanitize-with", "tests/lessons/nbval.cfg"]
    chosen = ["-k", f"{notebook.stem} or [{number}", notebook, "tests/lessons"]
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-x", "-q", "--color=no", *options, *chosen],
        cwd=course,
        env=os.environ | {"PYTHONPATH": str(course), "COLUMNS": "200"},
        capture_output=True,
        text=True,
    )


def assert_caught(course, number, words):
    result = validate(course, number)
    assert result.returncode == pytest.ExitCode.TESTS_FAILED, result.stdout
    assert re.search(rf"{number}_\w+\.ipynb(::Cell|, cell) \d+", result.stdout), result.stdout
    assert words in result.stdout, result.stdout


@pytest.mark.parametrize("number", ["01", "02", "07", "09", "10"])
def test_an_unbroken_copy_passes(course, number):
    result = validate(course, number)
    assert result.returncode == pytest.ExitCode.OK, result.stdout


@pytest.mark.parametrize(
    ("module", "fault", "number", "words"),
    [
        pytest.param("__init__", PREDICTIONS_OFF, "07", "outputs differ", id="predictions"),
        pytest.param("__init__", DESCENT_DROPS_THE_PENALTY, "09", "outputs differ", id="penalty"),
        pytest.param("__init__", PENALIZED_INTERCEPT, "09", "outputs differ", id="intercept"),
        pytest.param("__init__", LASSO_MISSES_ZERO, "10", "outputs differ", id="zeros"),
        pytest.param("__init__", "del fit_line", "02", "AttributeError", id="raises"),
        pytest.param("__init__", WARNS, "02", "stderr", id="warns"),
        pytest.param("explorers/stage", FAILS_AT_ONE_SETTING, "01", "at b = 35", id="explorer"),
    ],
)
def test_a_broken_library_is_caught(course, module, fault, number, words):
    with (course / "lecture_lib" / f"{module}.py").open("a", encoding="utf-8") as file:
        file.write(fault)
    assert_caught(course, number, words)


def test_a_wrong_solution_is_caught(course):
    (path,) = course.glob("notebooks/solutions/01_*.py")
    path.write_text(path.read_text(encoding="utf-8").replace("np.mean", "np.sum"), encoding="utf-8")
    assert_caught(course, "01", "sum of the losses")


def add_prose(text):
    def edit(cells):
        cells[-1].source += f"\n\n{text}"

    return edit


def leave_unrun(cells):
    next(cell for cell in cells if cell.cell_type == "code").execution_count = None


def keep_the_widget(cells):
    explorer = next(cell for cell in cells if "explorer" in cell.metadata.get("tags", []))
    explorer.outputs[0].data["application/vnd.jupyter.widget-view+json"] = {"model_id": "0"}


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (add_prose("[Onward](99_nowhere.ipynb)"), "broken link 99_nowhere"),
        (add_prose('<img src="a.png">'), "has a figure without alt text"),
        (add_prose("See /home/someone/houses.csv"), "holds a local path"),
        (leave_unrun, "is stale"),
        (keep_the_widget, "holds a dead widget"),
    ],
)
def test_a_spoiled_notebook_is_caught(course, edit, words):
    (path,) = course.glob("notebooks/01_*.ipynb")
    notebook = nbformat.read(path, as_version=4)
    edit(notebook.cells)
    nbformat.write(notebook, path)
    assert_caught(course, "01", words)
