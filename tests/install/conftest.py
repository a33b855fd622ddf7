"""A small stand-in course around the real package, and ways to run it as a student does."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]


@pytest.fixture
def project():
    return PROJECT


@pytest.fixture
def checkout(tmp_path):
    """A checkout with two tiny lessons, a solution, and the litter that authors leave."""
    root = tmp_path / "the course"
    shutil.copytree(
        PROJECT / "lecture_lib", root / "lecture_lib", ignore=shutil.ignore_patterns("__pycache__")
    )
    for name in ["Makefile", "pyproject.toml"]:
        shutil.copy(PROJECT / name, root)
    cell = {"cell_type": "markdown", "metadata": {}, "source": "λ and ŷ"}
    notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    for name in [
        "02_second.ipynb",
        "01_first.ipynb",
        "Untitled.ipynb",
        ".ipynb_checkpoints/01_first-checkpoint.ipynb",
        "solutions/01_first.py",
        "solutions/.ipynb_checkpoints/01_first-checkpoint.py",
        "solutions/__pycache__/01_first.cpython-311.pyc",
    ]:
        path = root / "notebooks" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(notebook, ensure_ascii=False), encoding="utf-8")
    return root


@pytest.fixture
def environment(checkout, tmp_path):
    """Variables for a process that imports that checkout and has no Jupyter settings or hub."""
    inherited = {name: value for name, value in os.environ.items() if "JUPYTER" not in name}
    return inherited | {
        "PYTHONPATH": str(checkout),
        "JUPYTER_CONFIG_DIR": str(tmp_path / "jupyter" / "config"),
        "JUPYTER_DATA_DIR": str(tmp_path / "jupyter" / "data"),
        "IPYTHONDIR": str(tmp_path / "jupyter" / "ipython"),
    }


@pytest.fixture
def python(environment, tmp_path):
    """Run Python outside the checkout. Keyword arguments are further environment variables."""

    def run(*arguments, **variables):
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=tmp_path,
            env=environment | variables,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run
