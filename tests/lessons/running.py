"""Run a lesson in this process, so that tests can look at its variables and its plotted data."""

import ast
import contextlib
import functools
import io
import warnings
from dataclasses import dataclass

import nbformat
import numpy as np
import pytest

from lecture_lib.course import lesson_paths
from lecture_lib.exercises.worked import worked_solution

LESSONS = {path.name[:2]: path for path in lesson_paths()}
every_lesson = pytest.mark.parametrize("number", LESSONS)


@dataclass
class Cell:
    place: str
    kind: str
    source: str
    tags: list
    slide_type: str
    outputs: list
    value: object = None
    printed: str = ""


@dataclass
class Run:
    cells: list
    variables: dict

    def __getitem__(self, name):
        """A variable as the last cell left it."""
        return self.variables[name]

    def shown(self, code):
        """What the one cell containing `code` showed: a Picture, Table, Explorer or Feedback."""
        (cell,) = [cell for cell in self.cells if cell.kind == "code" and code in cell.source]
        return cell.value

    def says(self, words):
        """Whether the prose holds these words. Build them from the numbers that they describe."""
        return any(words in cell.source for cell in self.cells if cell.kind == "markdown")


def read(number):
    path = LESSONS[number]
    return [
        Cell(
            f"{path.name}, cell {index}",
            cell.cell_type,
            cell.source,
            cell.metadata.get("tags", []),
            cell.metadata.get("slideshow", {}).get("slide_type"),
            cell.get("outputs", []),
        )
        for index, cell in enumerate(nbformat.read(path, as_version=4).cells, start=1)
    ]


def stub_name(cell):
    (function,) = ast.parse(cell.source).body
    return function.name


def execute(cells):
    variables = {}
    for cell in cells:
        if cell.kind != "code":
            continue
        module = ast.parse(cell.source)
        last = module.body.pop() if isinstance(module.body[-1], ast.Expr) else None
        with blaming(cell.place), contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(compile(module, cell.place, "exec"), variables)
            if last:
                cell.value = eval(
                    compile(ast.Expression(last.value), cell.place, "eval"), variables
                )
        cell.printed = printed.getvalue()
    return Run(cells, variables)


@contextlib.contextmanager
def blaming(place):
    """Turn any exception or warning into a failure that names the place."""
    try:
        with warnings.catch_warnings(action="error"):
            yield
    except Exception as error:
        raise AssertionError(f"{place}: {error!r}") from error


@functools.cache
def run(number):
    """The lesson as committed. The result is shared between tests, so leave it unchanged."""
    return execute(read(number))


def run_solved(number):
    cells = read(number)
    for cell in cells:
        if "exercise" in cell.tags:
            cell.source = worked_solution(stub_name(cell))
            assert cell.source, f"{cell.place} has no worked solution"
    return execute(cells)


def plotted(picture, label):
    """The points, m × 2, of each line with this label, in the order of the panels."""
    return _lines(picture.figure, label)


def explored(explorer, label, **settings):
    """The readout, and the lines with this label. Other sliders are at their telling values."""
    with explorer.stage.showing(explorer.telling | settings) as (readout, _):
        return readout, _lines(explorer.stage.figure, label)


def _lines(figure, label):
    lines = [line for axes in figure.axes for line in axes.lines if line.get_label() == label]
    return [np.array(line.get_xydata()) for line in lines]
