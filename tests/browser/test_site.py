"""The site that `make site` built, served on loopback under a sub-path."""

import functools
import io
import re
import sys
import threading
import zipfile
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urldefrag

import nbformat
import pytest
from playwright.sync_api import expect

import lecture_lib as ll
from lecture_lib.course import lesson_paths
from publish.handout import PROJECT
from publish.npm import installed
from publish.site import SITE
from publish.student_edition import has_tag
from tests.browser.deck_walk import STRANDED_MARKS

SUB_PATH = "/courses/spring%20term/"
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
SIDEWAYS = {"width": 750, "height": 340}  # what a phone's browser leaves for the page
THREE_PANELS = "notebooks/09_ridge_regularization.html"
SITE_FAULTS = Path(__file__).with_name("site_faults.js").read_text(encoding="utf-8")
ANCHORS_AND_LINKS = """async (address) => {
    const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
    return [
        [...page.querySelectorAll("[id]")].map((element) => element.id),
        [...page.links].map((link) => new URL(link.getAttribute("href"), address).href),
    ];
}"""
PAGES = [
    *["index.html", "reference.html", "search.html", "lecture_lib/data/CREDITS.html"],
    *(f"notebooks/{path.stem}.html" for path in lesson_paths()),
    *(f"docs/{path.stem}.html" for path in sorted(PROJECT.glob("docs/*.md"))),
    *(f"{name}.html" for name in ["README", "CHANGELOG"] if (PROJECT / f"{name}.md").exists()),
]
every_lesson = pytest.mark.parametrize("lesson", lesson_paths(), ids=lambda path: path.stem)


class UnderSubPath(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/nowhere")

    def handle(self):
        try:
            super().handle()
        except ConnectionError:  # The browser left the page while its pictures were loading.
            self.close_connection = True

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site():
    """The address of the site's top folder."""
    assert (SITE / "index.html").exists(), "Run `make site` first."
    handler = functools.partial(UnderSubPath, directory=SITE)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        thread = threading.Thread(target=server.serve_forever)
        thread.start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()
        thread.join()


@pytest.fixture
def visit(browser, site):
    """Open a page. On leaving it, fail on any console error or request beyond the site."""

    @contextmanager
    def opened(name, screen=DESKTOP, scheme="light"):
        faults = []

        def refuse(route):
            faults.append(f"outside request: {route.request.url}")
            route.abort()

        def note_message(message):
            if message.type == "error":
                faults.append(f"console error: {message.text} {message.location['url']}")

        options = {"viewport": screen, "color_scheme": scheme, "reduced_motion": "reduce"}
        with browser.new_context(**options, has_touch=screen != DESKTOP) as context:
            context.route(re.compile(f"^(?!{re.escape(site)})"), refuse)
            context.on("console", note_message)
            context.on("weberror", lambda event: faults.append(f"console error: {event.error}"))
            page = context.new_page()
            assert page.goto(site + name).ok
            yield page
        assert faults == []

    return opened


def tagged(lesson, tag):
    return [cell for cell in nbformat.read(lesson, as_version=4).cells if has_tag(cell, tag)]


def accessibility_faults(page):
    page.add_script_tag(path=installed("axe-core") / "axe.min.js")
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
    return [
        f"{violation['id']}: {node['html'][:120]} {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in {"serious", "critical"}
        for node in violation["nodes"]
    ]


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize(
    ("screen", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "dark phone"]
)
def test_page_is_readable_and_accessible(visit, name, screen, scheme):
    with visit(name, screen, scheme) as page:
        assert page.evaluate(SITE_FAULTS) + accessibility_faults(page) == []


def test_a_spoiled_page_is_noticed(visit):
    with visit("index.html", PHONE) as page:
        page.locator("article").evaluate(
            r"""article => article.innerHTML =
                '<p style="width: 900px">wide</p><p style="color: #eee">$\\hat y$</p>'"""
        )
        faults = "\n".join(page.evaluate(SITE_FAULTS) + accessibility_faults(page))
    for fault in ["cut off: wide", "raw TeX", "color-contrast"]:
        assert fault in faults


def test_every_internal_link_and_anchor_leads_somewhere(visit, site):
    anchors, links, waiting = {}, set(), [f"{site}index.html", f"{site}search.html"]
    with visit("index.html") as page:
        while waiting:
            address = waiting.pop()
            if address in anchors:
                continue
            assert page.request.head(address).ok, address
            anchors[address] = []
            if address.endswith(".html"):
                anchors[address], found = page.evaluate(ANCHORS_AND_LINKS, address)
                internal = {
                    link for link in found if not link.startswith(("http:", "https:", "mailto:"))
                }
                internal |= {link for link in found if link.startswith(site.removesuffix(SUB_PATH))}
                assert [link for link in internal if not link.startswith(site)] == [], address
                links |= internal
                waiting += [urldefrag(link).url for link in internal]
    for address, anchor in map(urldefrag, links):
        assert not anchor or unquote(anchor) in anchors[address], f"{address}#{anchor}"
    assert {site + name for name in PAGES} <= anchors.keys()


@every_lesson
def test_every_slider_changes_its_picture(visit, lesson):
    with visit(f"notebooks/{lesson.stem}.html", PHONE) as page:
        explorers = page.locator(".explorer").all()
        assert len(explorers) == len(tagged(lesson, "explorer"))
        for explorer in explorers:
            picture, sliders = explorer.locator("img"), explorer.get_by_role("slider").all()
            assert sliders
            for slider in sliders:  # At some settings, one slider leaves another nothing to do.
                slider.fill(slider.get_attribute("data-telling"))
            for slider in sliders:
                shown = set()  # Pictures are named after their content.
                for key in ["Home", "End"]:
                    slider.press(key)
                    shown.add(picture.evaluate("image => image.decode().then(() => image.src)"))
                assert len(shown) == 2, picture.get_attribute("alt")
                slider.fill(slider.get_attribute("data-telling"))


@every_lesson
def test_lesson_has_folded_answers_hints_a_deck_and_a_notebook(visit, lesson):
    with visit("index.html") as page:
        entry = page.locator(".lessons li", has=page.locator(f"a[href*='{lesson.stem}']"))
        expect(entry.locator(".minutes")).to_contain_text("min")
        expect(entry.locator(".question")).to_contain_text("?")
        entry.get_by_role("link").click()
        page.wait_for_load_state()

        answers = page.locator("details:has(> summary:text-is('Answer'))")
        expect(answers).to_have_count(len(tagged(lesson, "quiz")))
        for answer in answers.all():
            expect(answer.locator("p").first).to_be_hidden()
        answers.first.locator("summary").click()
        expect(answers.first.locator("p").first).to_be_visible()
        expect(page.get_by_text("Hint 1 of")).to_have_count(len(tagged(lesson, "exercise")))
        expect(page.get_by_text("Not started")).to_have_count(0)

        with page.expect_download() as download:
            page.get_by_role("link", name="Download the notebook").click()
        assert download.value.suggested_filename == lesson.name
        ours, theirs = (nbformat.read(path, 4).cells for path in [lesson, download.value.path()])
        assert [cell.source for cell in theirs] == [cell.source for cell in ours]

        page.get_by_role("link", name="Slides", exact=True).click()
        page.wait_for_function("window.Reveal?.isReady()")
        assert page.url.split("#")[0].endswith(f"/slides/{lesson.stem}.html")


@pytest.mark.parametrize(
    ("words", "target"),
    [
        ("empirical risk", "notebooks/01_"),
        ("weight decay", "notebooks/09_"),
        ("cv_by_degree", "reference.html"),
        ("semicolon", "docs/your-data.html"),
    ],
)
def test_search_finds_the_page(visit, words, target):
    with visit("notebooks/07_overfitting.html") as page:
        page.get_by_placeholder("Search").fill(words)
        page.keyboard.press("Enter")
        expect(page.locator(".search-summary")).to_contain_text("Search finished", timeout=30_000)
        page.wait_for_load_state("networkidle")
        expect(page.locator(".search .context").first).to_be_visible()
        assert page.evaluate(SITE_FAULTS) + accessibility_faults(page) == []
        page.locator(f".search a[href*='{target}']").first.click()
        expect(page.locator("article")).to_contain_text(words, ignore_case=True)


def test_a_phone_has_the_menu_and_figures_at_full_size(visit):
    with visit("index.html", PHONE) as page:
        page.locator(".nav-overlay-icon").click()
        page.locator(".sidebar-tree a[href*='notebooks/01_']").click()
        picture = page.locator(".picture img").first
        page.wait_for_load_state()
        assert picture.bounding_box()["width"] == PHONE["width"]
        page.get_by_role("button", name="Enlarge the figure").first.click()
        assert picture.bounding_box()["width"] > 2 * PHONE["width"]
        assert page.evaluate(SITE_FAULTS) == []


def scroll_to(part):
    part.evaluate("part => part.scrollIntoView({block: 'center'})")


def test_a_tap_enlarges_that_panel_and_its_slider_stays_at_hand(visit):
    with visit(THREE_PANELS, PHONE) as page:
        explorer = page.locator(".explorer").first
        picture, slider = explorer.locator("img"), explorer.get_by_role("slider").first
        scroll_to(explorer)
        picture.tap(position={"x": PHONE["width"] - 40, "y": 80})
        large = picture.bounding_box()
        assert large["width"] > 2 * PHONE["width"]
        assert large["x"] + large["width"] == pytest.approx(PHONE["width"], abs=1)
        expect(explorer.get_by_text("Swipe the figure")).to_be_visible()

        before = picture.get_attribute("src")
        expect(slider).to_be_in_viewport(ratio=1)
        slider.tap()
        expect(picture).not_to_have_attribute("src", before)
        assert picture.bounding_box()["x"] == large["x"]
        assert page.evaluate(SITE_FAULTS) + accessibility_faults(page) == []

        explorer.get_by_role("button", name="Fit the figure").tap()
        assert picture.bounding_box()["width"] == PHONE["width"]


@every_lesson
def test_a_phone_on_its_side_shows_a_whole_explorer(visit, lesson):
    with visit(f"notebooks/{lesson.stem}.html", SIDEWAYS) as page:
        for explorer in page.locator(".explorer").all():
            scroll_to(explorer)
            expect(explorer).to_be_in_viewport(ratio=0.99)
            expect(page.locator(".mobile-header")).not_to_be_in_viewport()
            assert explorer.locator("img").bounding_box()["height"] > 0.75 * SIDEWAYS["height"]


def test_nothing_floats_over_a_lesson_on_a_phone(visit):
    with visit(THREE_PANELS, PHONE) as page:
        page.locator(".toc-header-icon").tap()
        page.locator(".toc-tree a").last.tap()
        expect(page.locator(".toc-drawer")).not_to_be_in_viewport()
        scroll_to(page.locator(".explorer").first)  # Going up calls the theme's button.
        expect(page.locator("html")).to_have_class(re.compile("show-back-to-top"))
        expect(page.locator(".back-to-top")).to_be_hidden()


def test_a_shadow_marks_code_that_runs_off_a_phone(visit):
    with visit(THREE_PANELS, PHONE) as page:
        wide = page.locator(".cell_input pre[tabindex]").first
        expect(wide).to_have_css("background-image", re.compile("gradient"))


def test_punctuation_stays_with_its_formula(visit):
    with visit(THREE_PANELS, PHONE) as page:
        assert page.locator("article").evaluate(STRANDED_MARKS) == []


def test_search_leaves_out_a_formula_that_plain_text_would_falsify(visit):
    html = r"""<div role="main">Take <span class="math">\(\lambda\)</span>
        as <span class="math">\(\frac{1}{2}\)</span> or <span class="math">\(x^2\)</span></div>"""
    with visit("search.html") as page:
        quoted = page.evaluate("html => Search.htmlToText(html)", html)
    assert " ".join(quoted.split()) == "Take λ as … or …"


def test_reference_documents_every_public_name(visit):
    with visit("reference.html") as page:
        for name in [*ll.__all__, "Ridge.fit", "Lasso.coef_"]:
            expect(page.locator(f"[id='lecture_lib.{name}'] + dd")).not_to_be_empty()


def test_no_path_of_this_machine_and_no_solution_is_published():
    files = {str(path): path.read_bytes() for path in SITE.rglob("*") if path.is_file()}
    (course,) = [content for name, content in files.items() if name.endswith(".zip")]
    with zipfile.ZipFile(io.BytesIO(course)) as archive:
        files |= {name: archive.read(name) for name in archive.namelist()}
    for name, content in files.items():
        assert Path(name).parent.name != "solutions"
        for folder in [PROJECT, sys.prefix]:
            assert f"{folder}/".encode() not in content, name
