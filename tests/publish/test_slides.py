"""When a deck is rebuilt, and what a failure leaves behind."""

import shutil

import nbformat
import pytest

from publish import rendered, slides
from publish.frames import FRAMES
from tests.publish.drafts import EXPLORER, code, prose, save

TITLE = prose("slide", "# 1 · Lines & <planes>")


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(rendered, "CACHE", tmp_path / "cache")


@pytest.fixture
def lesson(tmp_path):
    return save(tmp_path / "lessons" / "01_lines.ipynb", TITLE)


def test_a_copy_is_executed_and_an_explorer_gives_frames_but_no_widget(lesson):
    count_widgets = "import ipywidgets\nprint(len(ipywidgets.widgets.widget._instances))"
    before = save(lesson, TITLE, code("-", EXPLORER), code("-", count_widgets)).read_bytes()
    _, explorer, counter = rendered.rendered(lesson).cells
    (output,) = explorer.outputs
    assert output.data.keys() == {FRAMES, "text/plain"}
    assert len(output.data[FRAMES]["frames"]) == 4 * 3
    assert counter.outputs[0].text == "0\n"
    assert lesson.read_bytes() == before


@pytest.mark.parametrize(
    ("changed", "runs_again"),
    [
        ("lessons/01_lines.ipynb", True),
        ("lessons/my_data.csv", True),
        ("elsewhere.csv", True),
        ("library/line.py", True),
        ("library/data/ames.csv", True),
        ("publish/templates/deck.html.j2", False),
    ],
)
def test_a_deck_is_rebuilt_only_after_a_change(lesson, tmp_path, monkeypatch, changed, runs_again):
    runs = []

    def executed(path, _preamble):
        runs.append(path)
        return nbformat.read(path, as_version=4)

    shutil.copytree(rendered.LIBRARY, tmp_path / "library")
    shutil.copytree(slides.PUBLISH / "templates", tmp_path / "publish" / "templates")
    monkeypatch.setattr(rendered, "executed", executed)
    monkeypatch.setattr(rendered, "LIBRARY", tmp_path / "library")
    monkeypatch.setattr(slides, "PUBLISH", tmp_path / "publish")

    save(lesson, TITLE, code("-", 'path = "../elsewhere.csv"'))
    assert slides.write_deck(lesson, tmp_path / "decks")
    save(lesson.with_name("02_another.ipynb"), TITLE)
    assert not slides.write_deck(lesson, tmp_path / "decks")
    with (tmp_path / changed).open("a") as file:
        file.write("\n")
    assert slides.write_deck(lesson, tmp_path / "decks")
    assert len(runs) == 1 + runs_again


@pytest.mark.parametrize(
    "failing",
    ["1 / 0", EXPLORER.replace("b={b}", "b={b / w}")],
    ids=["a cell raises", "an explorer raises at one setting"],
)
def test_a_failure_names_its_cell_and_keeps_the_previous_deck(lesson, tmp_path, failing):
    deck = slides.deck_path(lesson, tmp_path)
    deck.write_text("previous")
    save(lesson, TITLE, code("-", failing))
    with pytest.raises(SystemExit, match=r"01_lines\.ipynb, cell 2, failed with ZeroDivisionError"):
        slides.write_deck(lesson, tmp_path)
    assert deck.read_text() == "previous"


def test_the_index_lists_the_decks_that_exist(lesson, tmp_path):
    slides.deck_path(lesson, tmp_path).touch()
    slides.write_index([lesson, save(lesson.with_name("02_unbuilt.ipynb"), TITLE)], tmp_path)
    index = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert '<a href="01_lines.html">1 · Lines &amp; &lt;planes&gt;</a>' in index
    assert "02_unbuilt" not in index
