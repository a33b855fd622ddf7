"""The manual's code runs, its links and commands exist, and its table matches the lessons."""

import re
from pathlib import Path

import pytest

from tests.lessons.running import LESSONS, read

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
README = PAGES[0].read_text(encoding="utf-8")


def found(pattern, page):
    return re.findall(pattern, page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def pages_with(pattern):
    cases = [pytest.param(page, found(pattern, page), id=page.name) for page in PAGES]
    return pytest.mark.parametrize(("page", "matches"), [case for case in cases if case.values[1]])


@pages_with(r"^```python\n(.*?)^```")
def test_code_runs_in_order(page, matches, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    variables = {}
    for number, block in enumerate(matches, start=1):
        exec(compile(block, f"{page.name}, block {number}", "exec"), variables)


@pages_with(r"\]\(([^)#\s]+)#?([^)\s]*)\)")
def test_links_lead_somewhere(page, matches):
    for target, anchor in matches:
        assert (page.parent / target).is_file(), target
        if anchor:
            headings = found(r"^#+ ([^\n]+)", page.parent / target)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


@pages_with(r"(?:`|^)make ([a-z][a-z -]*)")
def test_make_targets_exist(page, matches):
    targets = found(r"^([a-z-]+):", PROJECT / "Makefile")
    assert set(" ".join(matches).split()) <= set(targets)


def test_the_readme_lists_each_lesson_with_its_minutes():
    for number, path in LESSONS.items():
        minutes = re.search(r"about (\d+) minutes", read(number)[1].source)[1]
        assert re.search(rf"\(notebooks/{path.name}\) .*\| {minutes} \|", README), path.name
