"""Slider to picture in JupyterLab, against `interact`: ``python -m benchmarks.sliders [LESSON]``.

A copy of each lesson gets, under each explorer, the usual alternative: `interact` building the
same figure afresh for the inline backend. The clock runs in Chromium, from a key press on a
slider until the new picture is decoded. The two views take turns.

A *drag* runs without a pause over values not seen before, so that every picture must be drawn. A
*step* follows a pause, in which an explorer has drawn its neighbouring pictures.
"""

import itertools
import statistics
import sys
from collections.abc import Callable
from pathlib import Path

import nbformat
from playwright.sync_api import Locator, Page

from benchmarks.jupyterlab import run_all, running_lab, scroll_to_cell
from lecture_lib.explorers.live import REST_SECONDS
from publish.browser import chromium
from publish.execute import chosen_lessons

MOVES_PER_EXPLORER = 12
MEDIAN_TARGET, WORST_TARGET = 8, 5

Move = Callable[[Locator, int], list[float]]

PEER = """
%matplotlib inline
import ipywidgets
from lecture_lib.explorers.live import slider_widget

def with_interact(build):
    def redraw(**settings):
        stage = build().stage
        with stage.showing(settings) as (readout, _):
            display(stage.figure)
        print(readout)
    ipywidgets.interact(redraw, **{name: slider_widget(s) for name, s in build().sliders.items()})
"""

TIME_ONE_MOVE = """(handle, right) => new Promise((resolve, reject) => {
    const output = handle.closest(".jp-Cell-outputArea");
    const before = output.querySelector("img");
    const watcher = new MutationObserver(() => {
        const image = output.querySelector("img");
        if (!image || image === before) return;
        watcher.disconnect();
        image.decode().then(() => resolve(performance.now() - start), reject);
    });
    watcher.observe(output, {childList: true, subtree: true});
    setTimeout(() => reject(new Error("the picture did not change")), 20000);
    const start = performance.now();
    handle.dispatchEvent(new KeyboardEvent("keydown", {key: right ? "ArrowRight" : "ArrowLeft"}));
})"""


def add_peers(path: Path) -> dict[str, int]:
    """Rewrite the copy of a lesson; give each explorer's name and cell. Its peer comes next."""
    notebook = nbformat.read(path, as_version=4)
    cells, positions = [nbformat.v4.new_code_cell(PEER)], {}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cells.append(cell)
        if "explorer" in cell.metadata.get("tags", []):
            call = cell.source[cell.source.index("explorers.") :]
            name = call.removeprefix("explorers.").partition("(")[0]
            positions[f"{path.name[:2]} {name}"] = len(cells) - 1
            cells.append(nbformat.v4.new_code_cell(f"with_interact(lambda: {call})"))
    notebook.cells = cells
    nbformat.write(notebook, path)
    return positions


def room(handle: Locator) -> tuple[int, int]:
    """How many steps a slider can go to the left, and to the right."""
    now, last = (round(float(handle.get_attribute(f"aria-value{n}") or 0)) for n in ("now", "max"))
    return now, last - now


def drag(handle: Locator, _turn: int) -> list[float]:
    """Milliseconds for each move toward the far end, but the first, which is a step."""
    left, right = room(handle)
    moves = min(max(left, right), MOVES_PER_EXPLORER)
    return [handle.evaluate(TIME_ONE_MOVE, right >= left) for _ in range(moves)][1:]


def step(handle: Locator, turn: int) -> list[float]:
    """Milliseconds for one move: three turns to the right, then three to the left."""
    left, right = room(handle)
    return [handle.evaluate(TIME_ONE_MOVE, not left or (right > 0 and turn % 6 < 3))]


def median_times(page: Page, position: int, move: Move) -> tuple[float, float]:
    """Milliseconds a move, for the explorer in this cell and for its peer."""
    sliders = page.locator(".jp-Cell.jp-mod-active").get_by_role("slider")
    scroll_to_cell(page, position)
    sliders.first.wait_for()
    turns = MOVES_PER_EXPLORER // sliders.count() if move is step else 1
    times: dict[int, list[float]] = {position: [], position + 1: []}
    for slider, turn, cell in itertools.product(range(sliders.count()), range(turns), times):
        scroll_to_cell(page, cell)
        page.wait_for_timeout(2000 * REST_SECONDS + 250)
        times[cell] += move(sliders.nth(slider), turn)
    return statistics.median(times[position]), statistics.median(times[position + 1])


def main(number: str | None = None) -> None:
    ratios: dict[Move, list[float]] = {drag: [], step: []}
    print(f"{'slider to picture':<34}{'ours':>9}{'interact':>11}{'ratio':>8}")
    with running_lab() as lab, chromium() as browser:
        for lesson in chosen_lessons(number):
            positions = add_peers(lab.folder / lesson.name)
            with lab.notebook(browser, lesson.name) as page:
                run_all(page)
                for (name, position), move in itertools.product(positions.items(), ratios):
                    ours, peer = median_times(page, position, move)
                    ratios[move].append(peer / ours)
                    job = f"{name}, {move.__name__}"
                    print(f"{job:<34}{ours:6.0f} ms{peer:8.0f} ms{peer / ours:7.1f}×", flush=True)
    for move, measured in ratios.items():
        print(
            f"{move.__name__}: median {statistics.median(measured):.1f}× (target "
            f"{MEDIAN_TARGET}×), worst {min(measured):.1f}× (target {WORST_TARGET}×)"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
