"""A lesson with fresh outputs that need no kernel. Slides and site share one run of it."""

import os
import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode

import lecture_lib
from lecture_lib.course import files_beside, files_under
from publish.execute import executed
from publish.files import BUILD, PUBLISH, fingerprint, write_whole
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
    """The files that decide a lesson's outputs."""
    return [path, *own_data(path), *files_under(LIBRARY), PUBLISH / "execute.py", Path(__file__)]


def own_data(path: Path) -> list[Path]:
    """What an instructor may have added: files kept beside the lesson, or named in quotes in it."""
    beside = [file for file in files_beside(path.parent) if file.suffix != ".ipynb"]
    sources = "\n".join(cell.source for cell in nbformat.read(path, as_version=4).cells)
    quoted = re.findall(r"""["']([^"'\n]+\.\w+)["']""", sources)
    named = [path.parent / os.path.expanduser(text) for text in quoted]
    return [*beside, *filter(os.path.isfile, named)]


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
