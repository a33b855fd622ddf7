"""Build the site of a small course that an instructor has edited. Needs Sphinx and npm."""

import base64
import io
import sys

import pytest
from nbformat.v4 import new_code_cell
from PIL import Image

from publish.npm import installed
from tests.publish.drafts import code, prose
from tests.publish.test_handout import ANSWER, IMPORTS, contents, exercise, make_checkout, run


def build(root):
    return run(root, sys.executable, "-m", "publish.site")


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (4, 4), colour).save(file, "png")
    return file.getvalue()


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    pictures = prose("-", "![Beside it](map.png) ![Pasted in](attachment:pasted.png)")
    pictures.attachments = {"pasted.png": {"image/png": base64.b64encode(png("red")).decode()}}
    root = make_checkout(
        tmp_path_factory.mktemp("site") / "the course",
        prose("slide", "# 1 · Our own lesson\n\nFrom $5 to $10."),
        pictures,
        code("skip", IMPORTS),
        *exercise(ANSWER),
        new_code_cell(ANSWER),
    )
    (root / "publish" / "node_modules").symlink_to(installed("katex").parent)
    (root / "notebooks" / "map.png").write_bytes(png("blue"))
    (root / "docs").mkdir()
    (root / "docs" / "office-hours.md").write_text("# Office hours\n")
    result = build(root)
    assert result.returncode == 0, result.stderr
    return root


def test_shows_the_instructors_edits_and_not_their_answers(checkout):
    site = contents(checkout / "build" / "site")
    assert b"docs/office-hours.html" in site["index.html"]
    page = site["notebooks/01_first.html"]
    assert b"From $5 to $10." in page
    assert site["_images/map.png"] == png("blue")
    assert base64.b64encode(png("red")) in page
    assert [name for name, content in site.items() if b"SECRET" in content] == []


def test_a_warning_fails_the_build_and_leaves_the_previous_site(checkout):
    before = contents(checkout / "build" / "site")
    page = "# Faulty\n\n[Gone](gone.md) ![Far](https://example.invalid/far.png)\n"
    (checkout / "docs" / "faulty.md").write_text(page)
    result = build(checkout)
    assert result.returncode != 0
    for words in ["faulty.md", "gone", "no outside request"]:
        assert words in result.stderr
    assert contents(checkout / "build" / "site") == before
