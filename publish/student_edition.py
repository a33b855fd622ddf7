"""A lesson as a class should get it, whatever was typed into it during a lecture."""

import re
import sys
from pathlib import Path
from tempfile import gettempdir

from nbformat import NotebookNode, from_dict

from publish.files import PUBLISH

CHECK = re.compile(r"\b(\w+)\.(\w+)\.check\(")
SIGNATURE = re.compile(r"^def (\w+)\(.*?\)[^:\n]*:", re.MULTILINE | re.DOTALL)


def has_tag(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def student_edition(lesson: NotebookNode, name: str) -> tuple[NotebookNode, list[str]]:
    """A copy with every exercise unanswered, and what its instructor should know about it."""
    checked = {
        call[2]
        for cell in lesson.cells
        if has_tag(cell, "check")
        for call in CHECK.finditer(cell.source)
    }
    edition: NotebookNode = from_dict(lesson)
    kept, notes = [], []
    for number, cell in enumerate(edition.cells, start=1):
        place = f"{name}, cell {number}"
        source = cell.source
        if has_tag(cell, "exercise"):
            source = _stub(source, checked, place)
        elif has_tag(cell, "check") and (call := CHECK.search(source)):
            source = f"{call[0]}{call[2]})"
        elif _gives_answer(cell, checked):
            notes.append(f"{place}: left out, since it answers an exercise.")
            continue
        elif source.strip() and not cell.metadata.get("slideshow", {}).get("slide_type"):
            # Scratch work cannot be told from a new example, but neither has a slide type yet.
            notes.append(f"{place}: new, and included. Delete it if it gives an answer away.")
        if source.strip() != cell.source.strip():
            notes.append(f"{place}: what was typed into this exercise is left out.")
            cell.update(source=source, outputs=[])
        kept.append(cell)
    edition.cells = kept
    return edition, notes


def require_no_local_path(lesson: NotebookNode, name: str) -> None:
    """Refuse a lesson that names a folder of this machine, in a cell or in an output."""
    for number, cell in enumerate(lesson.cells, start=1):
        texts = [cell.source]
        for output in cell.get("outputs", []):
            texts += [output.get("text", ""), *map(str, output.get("data", {}).values())]
        for folder in [PUBLISH.parent, Path(sys.prefix), Path.home(), Path(gettempdir())]:
            whole = re.compile(rf"(?<![\w.+]){re.escape(str(folder))}(?![\w-])")
            # In a container the home folder may be /, which says nothing.
            if folder.name and any(map(whole.search, texts)):
                raise SystemExit(
                    f"{name}, cell {number}, shows {folder}, a path of this machine. Keep data in "
                    "notebooks/ and load it by its file name; if the cell warns, mend the cause."
                    f"\n\n{cell.source}"
                )


def _stub(source: str, checked: set[str], place: str) -> str:
    signatures = {found[1]: found[0] for found in SIGNATURE.finditer(source)}
    # The other functions in the cell are helpers of the answer.
    asked = [name for name in signatures if name in checked] or list(signatures)
    if not asked:
        raise SystemExit(
            f"{place} is an exercise without its `def` line, so it may hold an answer. "
            "Put its stub back, or remove the cell's tag `exercise`."
        )
    return "\n\n\n".join(f"{signatures[name]}\n    return ..." for name in asked)


def _gives_answer(cell: NotebookNode, checked: set[str]) -> bool:
    patterns = [rf"\bdef {name}\(|\b{name} *= *lambda\b" for name in checked]
    if cell.cell_type == "code":  # Prose may tell students how to ask for a solution.
        patterns.append(r"\w\.\w+\.solution\(\)")
    return any(re.search(pattern, cell.source) for pattern in patterns)
