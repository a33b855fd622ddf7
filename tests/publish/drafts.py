"""Small lessons for the tests of publishing."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

# Its readout names the setting, so a test can tell which frame is on show.
EXPLORER = """
from lecture_lib.explorers.engine import Explorer
from lecture_lib.explorers.slider import Slider
from lecture_lib.plots.style import panels

figure, (axes,) = panels()
axes.set(xlim=(0, 1), ylim=(0, 6))

def draw(w, b):
    axes.plot([0, 1], [b, w + b], color="black")
    return f"w={w} b={b}"

Explorer(
    figure, draw, alt="A line.",
    w=Slider("weight", range(4), start=1, telling=3), b=Slider("intercept", range(3), telling=1),
)
"""


def prose(kind, source):
    return new_markdown_cell(source, metadata={"slideshow": {"slide_type": kind}})


def code(kind, source, outputs=(), tags=()):
    metadata = {"slideshow": {"slide_type": kind}, "tags": list(tags)}
    return new_code_cell(source, outputs=list(outputs), metadata=metadata)


def save(path, *cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=list(cells)), path)
    return path
