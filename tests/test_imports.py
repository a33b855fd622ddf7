"""Imports run one way: explorers and exercises → plots → core."""

import ast
import subprocess
import sys
from pathlib import Path

import lecture_lib

LIBRARY = Path(lecture_lib.__file__).parent
OUTSIDE = ("publish", "benchmarks", "tests", "sklearn", "scipy", "pandas")
INTERACTIVE = ("lecture_lib.explorers", "lecture_lib.exercises", "ipywidgets")
FORBIDDEN = {
    "explorers": ("lecture_lib.exercises",),
    "exercises": ("lecture_lib.explorers",),
    "plots": INTERACTIVE,
    "core": (*INTERACTIVE, "lecture_lib.plots", "matplotlib"),
}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import, which this test cannot follow"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_no_layer_imports_one_above_it():
    for path in LIBRARY.rglob("*.py"):
        layer = path.relative_to(LIBRARY).parts[0]
        forbidden = FORBIDDEN.get(layer, FORBIDDEN["core"]) + OUTSIDE
        assert not [name for name in imported(path) if name.startswith(forbidden)], path


def test_the_library_loads_nothing_heavier_than_numpy():
    program = (
        "import sys, numpy; before = set(sys.modules); import lecture_lib; "
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert set(loaded) - sys.stdlib_module_names - {"numpy"} == {"lecture_lib"}
