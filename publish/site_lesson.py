"""An executed lesson as a page for a reader with no kernel, still in the form of a notebook."""

import base64
import hashlib
import importlib
import pkgutil
import re
from dataclasses import dataclass
from pathlib import Path

from IPython.core.latex_symbols import latex_symbols
from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_markdown_cell

from lecture_lib import exercises
from publish.deck import lesson_title
from publish.files import TEMPLATES, write_whole
from publish.frames import FRAMES, explorer_html
from publish.student_edition import CHECK, has_tag

PICTURE = re.compile(r"data:image/(png|jpeg);base64,([\w+/=]+)")


@dataclass
class Summary:
    """What the front page says of a lesson. An instructor's own may lack a question or a time."""

    stem: str
    title: str
    question: str
    minutes: str


def summary(lesson: NotebookNode, stem: str) -> Summary:
    opening = "\n".join(cell.source for cell in lesson.cells[:2])
    question = re.search(r"^\*\*(.+)\*\*$", opening, re.MULTILINE)
    time = re.search(r"\*Time:\* about (\d+) minutes", opening)
    return Summary(
        stem, lesson_title(lesson), question[1] if question else "", time[1] if time else ""
    )


def lesson_page(lesson: NotebookNode, stem: str, pictures: Path) -> NotebookNode:
    """The page's source. Its pictures go to `pictures`, a folder at the top of the site."""
    page: NotebookNode = from_dict(lesson)
    for index, cell in enumerate(page.cells):
        if cell.cell_type == "markdown":
            cell.source = _with_attachments(_with_plain_headings(cell.source), cell)
        elif has_tag(cell, "check") and (call := CHECK.search(cell.source)):
            # Without a kernel, the check could only say "Not started".
            template = TEMPLATES.get_template("site-exercise.md.j2")
            page.cells[index] = new_markdown_cell(template.render(hints=_hints(call[2])))
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            if FRAMES in data:
                data["text/html"] = explorer_html(data.pop(FRAMES))
            if "text/html" in data:
                data["text/html"] = _with_picture_files(data["text/html"], pictures)
    links = TEMPLATES.get_template("site-lesson-links.md.j2").render(stem=stem)
    page.cells.insert(1, new_markdown_cell(links))
    page.metadata = from_dict({"language_info": {"name": "python", "pygments_lexer": "ipython3"}})
    page.nbformat_minor = max(page.nbformat_minor, 5)  # The new cells have ids.
    return page


def _hints(name: str) -> list[str]:
    for module in pkgutil.iter_modules(exercises.__path__, f"{exercises.__name__}."):
        found = getattr(importlib.import_module(module.name), name, None)
        if isinstance(found, exercises.Exercise):
            return list(found.hints)
    return []


def _with_plain_headings(text: str) -> str:
    """Greek letters in headings as Unicode, since search results show a heading untypeset."""

    def plain(heading: re.Match[str]) -> str:
        return re.sub(r"\$(\\\w+)\$", lambda tex: latex_symbols.get(tex[1], tex[0]), heading[0])

    return re.sub(r"^#+ .*", plain, text, flags=re.MULTILINE)


def _with_attachments(text: str, cell: NotebookNode) -> str:
    """Pictures pasted into a cell, which myst-nb does not look up."""
    for name, bundle in cell.get("attachments", {}).items():
        for kind, content in bundle.items():
            text = text.replace(f"attachment:{name}", f"data:{kind};base64,{content}")
    return text


def _with_picture_files(html: str, pictures: Path) -> str:
    """Inline, an explorer's frames would put megabytes before the lesson's next word."""

    def saved(uri: re.Match[str]) -> str:
        content = base64.b64decode(uri[2])
        name = f"{hashlib.sha256(content).hexdigest()[:16]}.{uri[1]}"
        write_whole(pictures / name, content)
        return f"../{pictures.name}/{name}"

    return PICTURE.sub(saved, html)
