"""The decks, opened from a copy of their folder with no network, as in a lecture hall."""

import re
import shutil

import pytest
from nbformat.v4 import new_notebook, new_output
from playwright.sync_api import expect

from lecture_lib.course import lesson_paths
from publish import rendered, slides
from publish.deck import deck_html
from publish.pdf import printed
from tests.browser.deck_walk import (
    SCREENS,
    SLIDE_FAULTS,
    STRANDED_MARKS,
    deck_faults,
    each_slide,
    opened,
)
from tests.publish.drafts import EXPLORER, code, prose, save

SOON = {"timeout": 30_000}
LINE = "Seventy characters make up this line of prose, which is all that fits."
SUM = r"$$ L(h) = \frac{1}{n} \sum_{i=1}^{n} (y_i - \hat y_i)^2 $$"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Somewhere else, for copies of the decks."""
    slides.copy_assets(slides.SLIDES)
    elsewhere = tmp_path_factory.mktemp("decks") / "memory stick"
    shutil.copytree(slides.SLIDES / "assets", elsewhere / "assets")
    return elsewhere


@pytest.fixture(scope="module", params=lesson_paths(), ids=lambda path: path.stem)
def deck(request, folder):
    slides.write_deck(request.param, slides.SLIDES)
    return shutil.copy(slides.deck_path(request.param), slides.deck_path(request.param, folder))


@pytest.fixture(scope="module")
def sample(folder, tmp_path_factory):
    """A short deck: steps with notes between them, an explorer, and a question."""
    lesson = save(
        tmp_path_factory.mktemp("lessons") / "00_sample.ipynb",
        prose("slide", "# Sample"),
        prose("notes", "First, $x^2$."),
        prose("fragment", "One"),
        code("notes", "set_up = 1"),
        prose("fragment", "Two"),
        prose("notes", "Last."),
        prose("slide", f"## Explore\n\n{LINE}\n\n{LINE}"),
        code("-", EXPLORER),
        prose("slide", "## Why?\n\n<details><summary>Answer</summary>\n\nBecause.\n\n</details>"),
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rendered, "CACHE", tmp_path_factory.mktemp("cache"))
        slides.write_deck(lesson, folder)
    return slides.deck_path(lesson, folder)


def drafted(folder, *cells):
    """A deck of cells that need no running."""
    deck = folder / "draft.html"
    deck.write_text(deck_html(new_notebook(cells=list(cells)), folder), encoding="utf-8")
    return deck


def position(page):
    return page.evaluate("Reveal.getIndices().h")


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_every_slide_is_fit_to_show(browser, deck, screen):
    faults = deck_faults(browser, deck, screen)
    assert not faults, "\n".join(faults)


def test_deck_is_under_ten_megabytes(deck):
    assert deck.stat().st_size < 10_000_000, deck.name


def test_every_slider_changes_its_picture(browser, deck):
    moved = 0
    with opened(browser, deck) as (page, faults):
        for slide in each_slide(page):
            for explorer in page.locator("section.present .sheet .explorer").all():
                sliders = explorer.get_by_role("slider").all()
                for slider in sliders:
                    for other in sliders:
                        other.fill(other.get_attribute("data-telling"))
                    pictures = set()
                    for value in ["0", slider.input_value(), slider.get_attribute("max")]:
                        slider.fill(value)
                        pictures.add(explorer.locator("img").get_attribute("src"))
                        faults += page.evaluate(SLIDE_FAULTS)
                    assert len(pictures) > 1, f"{deck.name}, {slide}: a slider changes nothing"
                    moved += 1
            assert not faults, f"{deck.name}, {slide}: {faults}"
    assert moved, f"{deck.name} has no slider"


def test_pdf_has_a_page_for_each_slide_and_no_local_path(browser, deck):
    pdf = printed(browser, deck)
    pages = len(re.findall(rb"/Type /Page\b", pdf))
    assert pages == deck.read_text(encoding="utf-8").count("<section>"), deck.name
    assert b"file:/" not in pdf


def test_printing_shows_every_step_and_the_telling_setting(browser, sample):
    with opened(browser, sample, query="?print-pdf") as (page, _):
        expect(page.locator(".pdf-page")).to_have_count(3, **SOON)
        expect(page.locator(".explorer-readout")).to_have_text("w=3 b=1")
        expect(page.locator(".pdf-page").get_by_text("Because.")).to_be_visible()
        expect(page.locator(".pdf-page").get_by_text("Last.")).to_be_hidden()


def test_the_index_leads_to_a_deck_and_back(browser, folder, sample):
    slides.write_index([save(folder / "00_sample.ipynb", prose("slide", "# Sample"))], folder)
    with opened(browser, sample) as (page, faults):
        page.locator("section.present footer a").click()
        expect(page.get_by_role("heading", name="Presenting")).to_be_visible(**SOON)
        page.get_by_role("link", name="Sample").click()
        expect(page).to_have_title("Sample", **SOON)
    assert not faults


def test_an_answer_waits_for_a_key(browser, sample):
    with opened(browser, sample, query="#/2") as (page, _):
        answer = page.locator("section.present details")
        expect(answer).to_be_hidden()
        page.keyboard.press("ArrowRight")
        expect(answer).to_be_visible()


def test_keys_change_slides_after_a_slider_was_dragged(browser, sample):
    onward, back = ["ArrowRight", "ArrowDown", "PageDown", "Space"], ["ArrowLeft", "PageUp"]
    with opened(browser, sample) as (page, _):
        for key in onward + back:
            page.evaluate("Reveal.slide(1)")
            slider = page.locator("input").first
            slider.fill("0")
            box = slider.bounding_box()
            slider.drag_to(
                slider,
                source_position={"x": 5, "y": box["height"] / 2},
                target_position={"x": box["width"] * 2 / 3, "y": box["height"] / 2},
            )
            page.keyboard.press(key)
            assert position(page) == (2 if key in onward else 0), key
            assert slider.input_value() == "2", key


def test_digits_move_the_sliders(browser, sample):
    with opened(browser, sample, query="#/1") as (page, _):
        readout = page.locator(".explorer-readout")
        expect(readout).to_have_text("w=1 b=0")
        for keys, setting in [("2", "w=2 b=0"), ("444", "w=2 b=2"), ("1135", "w=0 b=1")]:
            page.keyboard.type(keys)
            expect(readout).to_have_text(setting)
        expect(page.get_by_label("intercept")).to_have_attribute("aria-valuetext", "1")
        assert position(page) == 1


def test_the_speaker_sees_the_notes_at_every_step_and_can_move_a_slider(browser, sample):
    with opened(browser, sample) as (page, faults):
        with page.expect_popup() as opening:
            page.keyboard.press("s")
        speaker = opening.value
        notes = speaker.locator(".speaker-controls-notes")
        preview = speaker.frame_locator("#current-slide iframe")
        for step in range(3):
            expect(preview.locator(".fragment.visible")).to_have_count(step, **SOON)
            expect(notes).to_contain_text(re.compile(r"First.*set_up = 1.*Last", re.S), **SOON)
            expect(notes.locator(".katex")).to_have_css("font-family", re.compile("KaTeX"), **SOON)
            expect(page.locator("aside.notes")).to_be_hidden()
            page.keyboard.press("ArrowRight")
        expect(preview.locator("section.present h2")).to_have_text("Explore", **SOON)
        expect(notes).to_be_hidden()
        speaker.keyboard.press("2")
        expect(page.locator(".explorer-readout")).to_have_text("w=2 b=0", **SOON)
        page.keyboard.press("4")
        expect(preview.locator(".explorer-readout")).to_have_text("w=2 b=1", **SOON)
    assert not faults


def test_punctuation_stays_with_its_formula_and_a_long_formula_still_wraps(browser, folder):
    marks = r"Take $x$, or $a + b = c_1$. Is it $\hat y^2$? Use $\frac{1}{n}$: it is (like $w$)."
    long = f"${' + '.join(40 * 'x')}$."
    deck = drafted(folder, prose("slide", f"## Marks\n\n{marks}\n\n{long}"))
    assert deck_faults(browser, deck, SCREENS[0]) == []
    with opened(browser, deck) as (page, _):
        assert page.locator(".block").evaluate(STRANDED_MARKS) == []


@pytest.mark.parametrize(
    ("screen", "touch", "advised"),
    [((390, 700), True, True), ((700, 390), True, False), ((390, 700), False, False)],
    ids=["upright phone", "phone on its side", "narrow window"],
)
def test_only_an_upright_phone_is_told_to_turn(browser, sample, screen, touch, advised):
    with opened(browser, sample, screen, touch=touch) as (page, _):
        advice = page.evaluate("getComputedStyle(Reveal.getRevealElement(), '::before').content")
        assert ("sideways" in advice) == advised


def test_a_slide_holds_what_authors_are_promised(browser, folder, sample):
    title = prose("slide", "## A title")
    output = new_output("stream", name="stdout", text=4 * f"{LINE}\n")
    full = drafted(
        folder,
        *[title, *(prose("fragment", LINE) for _ in range(11))],
        *[prose("slide", "## Sums"), *(prose("fragment", f"{LINE}\n\n{SUM}") for _ in range(3))],
        *[prose("slide", "## Code"), code("-", "\n".join(12 * [f"# {LINE}"]), [output])],
    )
    assert deck_faults(browser, full, SCREENS[0]) + deck_faults(browser, sample, SCREENS[0]) == []


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_the_checks_catch_each_fault(browser, folder, screen):
    (folder.parent / "outside.css").touch()
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="380"/>'
    figure = new_output("display_data", {"image/svg+xml": svg})
    faulty = [
        ("overflow below", prose("fragment", 14 * f"{LINE}\n\n")),
        ("overflow below", code("-", 20 * "pass\n")),
        ("overflow of a line", code("-", 120 * "x")),
        ("overflow sideways", prose("-", f"$$ {' + '.join(40 * 'x')} $$")),
        ("overflow squeezes", prose("-", 7 * f"{LINE}\n\n"), code("-", "plot()", [figure])),
        ("raw TeX", prose("-", r"An unclosed $\alpha")),
        ("raw TeX", prose("notes", r"A bare \alpha")),
        ("ParseError", prose("-", "$x^$")),
        ("KaTeX does not know", prose("notes", r"$\nonsense$")),
        ("broken image", prose("-", "![lost](lost.png)")),
    ]
    cells = [cell for _, *body in faulty for cell in [prose("slide", "## Faulty"), *body]]
    untitled = '<link rel="stylesheet" href="../outside.css"><script>missing()</script>'
    deck = drafted(folder, *cells, prose("slide", f"Words.\n\n{untitled}"))
    found = "\n".join(deck_faults(browser, deck, screen))
    for number, (fault, *_) in enumerate(faulty, start=1):
        assert f"draft.html, slide {number} (Faulty): {fault}" in found
    assert f"slide {len(faulty) + 1} (): no title" in found
    assert re.search(r"outside request: .*outside\.css", found)
    assert re.search(r"console error: .*missing is not defined", found)
