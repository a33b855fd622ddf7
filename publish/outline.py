"""Sort a lesson's cells into slides, steps and speaker's notes, by their slide types."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from nbformat import NotebookNode, from_dict

from publish.frames import FRAMES

FOLDED = re.compile(r"(<details>.*?</details>)", re.DOTALL)


@dataclass
class Block:
    """A cell on a slide, shown after `step` key presses."""

    cell: NotebookNode
    step: int

    @property
    def shows_figure(self) -> bool:
        bundles = [output.get("data", {}) for output in self.cell.get("outputs", [])]
        return any(
            kind == FRAMES or kind.startswith("image/") or (kind == "text/html" and "<img" in data)
            for bundle in bundles
            for kind, data in bundle.items()
        )

    @property
    def shows_code(self) -> bool:
        return not self.shows_figure and "output-only" not in self.cell.metadata.get("tags", [])


@dataclass
class Slide:
    """What the class sees, and the notes that the speaker sees at every step of it."""

    blocks: list[Block] = field(default_factory=list)
    notes: list[NotebookNode] = field(default_factory=list)

    def add(self, cell: NotebookNode, *, new_step: bool) -> None:
        step = self.blocks[-1].step + new_step if self.blocks else 0
        self.blocks.append(Block(cell, step))


def outline(cells: Iterable[NotebookNode]) -> list[Slide]:
    """One flat sequence: a subslide is a slide, and a cell with no type joins the step before."""
    slides = [Slide()]
    for cell in cells:
        kind = cell.metadata.get("slideshow", {}).get("slide_type")
        if kind == "skip" or cell.cell_type == "raw" or not cell.source.strip():
            continue
        if kind == "notes":
            slides[-1].notes.append(cell)
            continue
        if kind in {"slide", "subslide"} and slides[-1].blocks:
            slides.append(Slide())
        for index, part in enumerate(_unfolded(cell)):
            slides[-1].add(part, new_step=index > 0 or kind == "fragment")
    return slides


def _unfolded(cell: NotebookNode) -> Iterator[NotebookNode]:
    """The cell in parts, each folded answer opened and apart from its question."""
    if cell.cell_type != "markdown":
        yield cell
        return
    for text in FOLDED.split(cell.source):
        if text.strip():
            yield from_dict({**cell, "source": text.replace("<details>", "<details open>")})
