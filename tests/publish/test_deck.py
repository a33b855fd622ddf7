"""How cells become slides."""

from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_markdown_cell, new_notebook, new_output
from PIL import Image

from publish.deck import deck_html
from publish.frames import FRAMES
from tests.publish.drafts import code, prose

TITLE = prose("slide", "# Title")
PRINTED = new_output("stream", name="stdout", text="42\n")
TWO_FRAMES = {
    "alt": 'A "line"',
    "size": [9, 4],
    "sliders": [{"label": "<b>$k$", "texts": ["<i>", "'two'"], "start": 1, "telling": 0}],
    "frames": [{"image": "a", "readout": "</script><b>"}, {"image": "b", "readout": "<b>$1 $2"}],
}


def slides(*cells, folder=Path()):
    page = deck_html(new_notebook(cells=list(cells)), folder)
    return BeautifulSoup(page, "html.parser").select("section")


def steps(slide):
    """Each block's words, with the number of key presses that reveal it."""
    return [
        (int(block.get("data-fragment-index", -1)) + 1, " ".join(block.text.split()))
        for block in slide.select(".block")
    ]


def test_slide_types_decide_what_is_shown_and_when():
    first, second = slides(
        TITLE,
        new_markdown_cell("untyped"),
        prose("fragment", "one"),
        prose("notes", "aside"),
        prose("skip", "exercise"),
        prose("-", "with one"),
        prose("fragment", "two"),
        code("notes", "set_up()"),
        prose("subslide", "## Next"),
    )
    assert steps(first) == [(0, "Title"), (0, "untyped"), (1, "one"), (1, "with one"), (2, "two")]
    assert first.aside.text.split() == ["aside", "set_up()"]
    assert first.aside.parent is first
    assert "exercise" not in first.text
    assert steps(second) == [(0, "Next")]
    assert second.parent is first.parent


def test_an_answer_is_a_step_after_its_question():
    quiz = "### Why?\n\n<details><summary>Answer</summary>\n\nAs $x > 0$.\n\n</details>"
    (slide,) = slides(prose("slide", quiz))
    assert steps(slide) == [(0, "Why?"), (1, r"Answer As \(x > 0\).")]
    assert slide.select_one("details[open] .math")


@pytest.mark.parametrize(
    ("output", "tags", "shown"),
    [
        (PRINTED, [], True),
        (PRINTED, ["output-only"], False),
        (new_output("display_data", {"text/html": "<table></table>"}), [], True),
        (new_output("display_data", {"text/html": '<img src="a" alt="b">'}), [], False),
        (new_output("display_data", {"image/png": "AAAA"}), [], False),
        (new_output("display_data", {FRAMES: TWO_FRAMES}), [], False),
    ],
)
def test_code_is_shown_only_where_it_is_the_point(output, tags, shown):
    (slide,) = slides(TITLE, code("-", "compute()", [output], tags))
    assert ("compute()" in slide.text) == shown
    assert slide.select(".printed, table, img")


def test_printed_text_and_the_words_of_an_explorer_stay_text():
    printed = new_output("stream", name="stdout", text="  <b>$1 and $2</b>\n")
    explorer = new_output("display_data", {FRAMES: TWO_FRAMES})
    (slide,) = slides(TITLE, code("-", "show()", [printed, explorer]))
    assert not slide.select("b, i, .math")
    assert slide.select_one(".printed").text == "  <b>$1 and $2</b>"
    assert slide.select_one(".explorer-readout").text == "<b>$1 $2"
    assert slide.input["aria-valuetext"] == "'two'"
    assert (slide.img["src"], slide.img["alt"]) == ("b", 'A "line"')


def test_links_to_lessons_lead_to_their_decks():
    (slide,) = slides(prose("slide", "# T\n\n[a](02_lines.ipynb#Part) [b](other/02_x.ipynb)"))
    assert [a["href"] for a in slide.select(".block a")] == ["02_lines.html", "other/02_x.ipynb"]


def test_an_instructors_pictures_travel_inside_the_deck(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "hall.png")
    cell = prose("-", '![hall](hall.png)\n\n<img src="hall.png">\n\n![pasted](attachment:p.png)')
    cell.attachments = {"p.png": {"image/png": "AAAA"}}
    (slide,) = slides(TITLE, cell, folder=tmp_path)
    assert [image["src"][:14] for image in slide.select("img")] == 3 * ["data:image/png"]
