"""Fetching the browser's libraries, with a stand-in for npm."""

import json
from subprocess import CompletedProcess

import pytest

from publish import npm


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """The commands given to an npm that succeeds and fetches nothing."""
    made = []

    def run(command, **_):
        made.append(command)
        return CompletedProcess(command, 0)

    (tmp_path / "lock").write_text("1")
    monkeypatch.setattr(npm, "LOCK", tmp_path / "lock")
    monkeypatch.setattr(npm, "MODULES", tmp_path / "modules")
    monkeypatch.setattr(npm.shutil, "which", lambda name: name)
    monkeypatch.setattr(npm.subprocess, "run", run)
    return made


def test_packages_are_fetched_once_for_each_lock_and_run_no_scripts(calls):
    npm.installed("katex")
    npm.installed("reveal.js")
    assert [command[:3] for command in calls] == [["npm", "ci", "--ignore-scripts"]]
    npm.LOCK.write_text("2")
    npm.installed("katex")
    assert len(calls) == 2


def test_a_failed_fetch_is_tried_again(calls, monkeypatch):
    monkeypatch.setattr(npm.subprocess, "run", lambda command, **_: CompletedProcess(command, 1))
    for _ in range(2):
        with pytest.raises(SystemExit, match="check the network"):
            npm.installed("katex")


def test_without_node_one_line_says_what_to_install(calls, monkeypatch):
    monkeypatch.setattr(npm.shutil, "which", lambda name: None)
    with pytest.raises(SystemExit, match=r"\AInstall Node\.js[^\n]*\Z"):
        npm.installed("katex")


def test_only_the_needed_files_are_copied_with_their_licence(calls, tmp_path):
    (npm.MODULES / "katex" / "dist").mkdir(parents=True)
    for name in ["LICENSE", "dist/katex.min.js", "dist/katex.mjs"]:
        (npm.MODULES / "katex" / name).touch()
    npm.copy_packages(tmp_path / "assets", "katex")
    copied = {path.name for path in (tmp_path / "assets" / "katex").iterdir()}
    assert copied == {"LICENSE", "katex.min.js"}


def test_the_lock_has_a_checksum_and_no_address_for_each_package():
    packages = json.loads(npm.LOCK.read_bytes())["packages"]
    assert packages.pop("")["dependencies"].keys() >= npm.NEEDED.keys()
    for name, entry in packages.items():
        assert "integrity" in entry and "resolved" not in entry, name
