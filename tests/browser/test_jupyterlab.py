"""A lesson in real JupyterLab, as a student meets it."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.jupyterlab import run_all, running_lab, scroll_to_cell
from tests.lessons.running import LESSONS, read

NAME = LESSONS["01"].name
EXPLORER = next(i for i, cell in enumerate(read("01")) if "explorers.one_outlier" in cell.source)
SHARP = "image => image.naturalWidth >= 2 * image.clientWidth"
SOON = {"timeout": 30_000}


@pytest.fixture(scope="module")
def lab():
    with running_lab() as server:
        yield server


@pytest.fixture
def page(lab, browser):
    with lab.notebook(browser, NAME) as opened:
        run_all(opened)
        scroll_to_cell(opened, EXPLORER)
        yield opened


def test_a_key_press_moves_the_slider_and_changes_the_picture(page):
    cell = page.locator(".jp-Cell.jp-mod-active")
    picture = cell.locator(".widget-html img")
    before = picture.get_attribute("src")
    expect(cell.locator(".widget-label").first).to_have_text("rise in its price")

    cell.get_by_role("slider").press("ArrowRight")

    expect(cell).to_contain_text("mean 194.2", **SOON)
    page.wait_for_function(f"({SHARP})(document.querySelector('.jp-mod-active .widget-html img'))")
    assert picture.get_attribute("src") != before
    assert "Empirical risk" in picture.get_attribute("alt")


def test_a_fast_drag_ends_on_the_last_value(page):
    cell = page.locator(".jp-Cell.jp-mod-active")
    cell.get_by_role("slider").hover()
    page.mouse.down()
    track = cell.locator(".noUi-base").bounding_box()
    for end in (track["x"] + track["width"], track["x"], track["x"] + track["width"] + 20):
        page.mouse.move(end, track["y"], steps=30)
    page.mouse.up()

    expect(cell).to_contain_text("mean 242.5", **SOON)


def test_a_saved_lesson_keeps_a_picture_in_place_of_the_widget(page, lab):
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")

    saved = json.loads((lab.folder / NAME).read_text(encoding="utf-8"))
    (output,) = saved["cells"][EXPLORER]["outputs"]
    assert set(output["data"]) == {"text/html", "text/plain"}
