"""An executed lesson as a reveal.js page, through nbconvert and templates/deck.html.j2."""

import re
from pathlib import Path

from nbconvert import TemplateExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode

from publish.files import PUBLISH
from publish.frames import FRAMES, explorer_html
from publish.outline import outline

LESSON_LINK = re.compile(r"^(\d\d_[^/#]+)\.ipynb(#.*)?$")


class SlideRenderer(IPythonRenderer):
    """Markdown with its formulas marked for static/math.js, and its links leading to decks."""

    def inline_math(self, body: str) -> str:
        return rf'<span class="math">\({self.escape_html(body)}\)</span>'

    def block_math(self, body: str) -> str:
        return rf'<span class="math">\[{self.escape_html(body)}\]</span>'

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")

    # To embed pictures, nbconvert parses each piece of HTML alone, which closes its open tags.
    def block_html(self, html: str) -> str:
        return super().block_html(html) if "<img" in html else html

    def inline_html(self, html: str) -> str:
        return super().inline_html(html) if "<img" in html else html

    def link(self, text: str, url: str, title: str | None = None) -> str:
        return super().link(text, LESSON_LINK.sub(r"\1.html", url), title)


def lesson_title(notebook: NotebookNode) -> str:
    """The first heading."""
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"^#+ +(.+)", prose, re.MULTILINE)
    return heading[1] if heading else "Untitled lesson"


def deck_html(notebook: NotebookNode, folder: Path) -> str:
    """The deck of a lesson from `rendered`. Pictures that it names are read from `folder`."""

    def markdown(source: str, attachments: dict[str, dict[str, str]] | None = None) -> str:
        renderer = SlideRenderer(
            escape=False,
            embed_images=True,
            exclude_anchor_links=True,
            path=str(folder),
            attachments=attachments,
        )
        return MarkdownWithMath(renderer).render(source)

    exporter = TemplateExporter(
        template_file="deck.html.j2",
        extra_template_paths=[str(PUBLISH / "templates")],
        filters={"outline": outline, "markdown": markdown, "explorer": explorer_html},
    )
    page, _ = exporter.from_notebook_node(
        notebook, {"title": lesson_title(notebook), "frames": FRAMES}
    )
    return page
