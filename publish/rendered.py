"""A lesson with fresh outputs that need no kernel. Slides and site share one run of it."""

from pathlib import Path

import nbformat
from nbformat import NotebookNode

import lecture_lib
from publish.execute import executed
from publish.files import BUILD, PUBLISH, files_under, fingerprint, write_whole
from publish.frames import FRAMES

CACHE = BUILD / "rendered"
LIBRARY = Path(lecture_lib.__file__).parent

# IPython asks a registered formatter in place of the explorer, so no live widget is built.
PREAMBLE = f"""
get_ipython().display_formatter.mimebundle_formatter.for_type_by_name(
    "lecture_lib.explorers.engine", "Explorer", lambda explorer: {{{FRAMES!r}: explorer.frames()}}
)
"""


def lesson_inputs(path: Path) -> list[Path]:
    """The files that decide a lesson's outputs, among them any data kept beside it."""
    beside = [file for file in files_under(path.parent) if file.suffix != ".ipynb"]
    return [path, *beside, *files_under(LIBRARY), PUBLISH / "execute.py", Path(__file__)]


def rendered(path: Path) -> NotebookNode:
    """An executed copy of the lesson. Each explorer's output holds its frames under FRAMES."""
    inputs = fingerprint(lesson_inputs(path))
    cached = CACHE / path.name
    notebook: NotebookNode
    if cached.exists():
        notebook = nbformat.read(cached, as_version=4)
        if notebook.metadata.inputs == inputs:
            return notebook
    notebook = executed(path, PREAMBLE)
    notebook.metadata.inputs = inputs
    write_whole(cached, nbformat.writes(notebook).encode())
    return notebook
