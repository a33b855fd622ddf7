"""What the Makefile asks of Python, seen through a stand-in that logs its arguments."""

import os
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("make"), reason="needs make and a POSIX shell"
)

STAND_IN = """#!/bin/sh
case "$*" in
    -V | *--help) exit 0 ;;
    *"pip install"*) [ -z "$OFFLINE" ] || exit 1 ;;
esac
(IFS='|'; printf '%s\\n' "$0|$*") >> calls
"""


def add_python(prefix, script=STAND_IN):
    python = prefix / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.write_text(script)
    python.chmod(0o755)
    return python


def make(checkout, *arguments, **variables):
    """Run make, and return its result and the calls that it made to Python."""
    calls = checkout / "calls"
    calls.write_text("")
    result = subprocess.run(
        ["make", *arguments],
        cwd=checkout,
        env={"PATH": os.environ["PATH"]} | variables,
        capture_output=True,
        encoding="utf-8",
    )
    return result, [line.split("|") for line in calls.read_text().splitlines()]


def installs(checkout, target, **variables):
    return [call[-1] for call in make(checkout, target, **variables)[1] if "pip" in call]


def test_each_target_installs_what_it_needs_once(checkout):
    add_python(checkout / ".venv")
    targets = ["lab", "lab", "slides", "edit", "slides", "setup", "site", "lint"]
    assert [installs(checkout, target) for target in targets] == [
        ["."], [], [".[slides]"], [], [], [".[dev]"], [], [],
    ]  # fmt: skip


def test_installs_again_after_a_move_or_a_new_dependency(checkout):
    add_python(checkout / ".venv")
    make(checkout, "lab")
    moved = checkout.rename(checkout.with_name("Ada's course"))
    assert installs(moved, "lab") == ["."]
    (moved / "pyproject.toml").write_text("changed")
    assert installs(moved, "lab") == ["."]


def test_recovers_from_an_install_that_stopped_halfway(checkout):
    add_python(checkout / ".venv")
    packages = checkout / ".venv" / "lib" / "python3.11" / "site-packages"
    (packages / "whole-1.dist-info").mkdir(parents=True)
    (packages / "whole-1.dist-info" / "INSTALLER").touch()
    result, calls = make(checkout, "lab", OFFLINE="1")
    assert result.returncode != 0
    assert calls == []
    (packages / "half-1.dist-info").mkdir()
    assert installs(checkout, "lab") == ["."]
    assert os.listdir(packages) == ["whole-1.dist-info"]


@pytest.mark.parametrize("lesson", ["07", "a b", "$(shell touch x)`touch x`; touch x '\" *"])
def test_lesson_stays_text(checkout, lesson):
    add_python(checkout / ".venv")
    _, calls = make(checkout, "slides", f"LESSON={lesson}")
    assert calls[-1][1:] == ["-m", "publish.slides", lesson]
    assert not (checkout / "x").exists()
    assert make(checkout, "slides")[1][-1][1:] == ["-m", "publish.slides"]


@pytest.mark.parametrize("ours", [True, False])
def test_uses_an_active_conda_environment_only_if_it_is_ours(checkout, tmp_path, ours):
    add_python(checkout / ".venv")
    prefix = tmp_path / "conda env"
    conda_python = add_python(prefix)
    (prefix / "conda-meta").mkdir()
    variable = "LECTURE_LIB_ENVIRONMENT" if ours else "OTHER"
    (prefix / "conda-meta" / "state").write_text(f'{{"env_vars": {{"{variable}": "1"}}}}')
    _, calls = make(checkout, "lab", CONDA_PREFIX=str(prefix))
    assert {call[0] for call in calls} == {str(conda_python) if ours else ".venv/bin/python"}


@pytest.mark.parametrize(
    ("fails_on", "message"), [("version_info", "3.11 or newer"), ("ensurepip", "python3-venv")]
)
def test_says_what_is_wrong_with_python(checkout, tmp_path, fails_on, message):
    python = add_python(tmp_path, f'#!/bin/sh\ncase "$*" in *{fails_on}*) exit 1 ;; esac\n')
    result, _ = make(checkout, "lab", f"PYTHON={python}")
    assert result.returncode != 0
    assert message in result.stderr.splitlines()[0]
    assert not (checkout / ".venv").exists()
