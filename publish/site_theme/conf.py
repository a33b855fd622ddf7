"""Sphinx's settings, for the source folder that publish/site.py lays out."""

from docutils import nodes  # type: ignore[import-untyped]
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

project = html_title = "Regression"
language = "en"
extensions = ["myst_nb", "sphinx.ext.autodoc", "sphinx.ext.napoleon"]
include_patterns = ["*.md", "*.rst", "docs/*.md", "notebooks/*.ipynb", "lecture_lib/data/*.md"]

nb_execution_mode = "off"
myst_enable_extensions = ["amsmath", "dollarmath", "html_image", "strikethrough"]
myst_dmath_allow_digits = False  # "$5 or $10" is money
myst_dmath_double_inline = True
myst_heading_anchors = 4
myst_update_mathjax = False
smartquotes_action = "D"  # Dashes only: a reader may copy "converged" into Python.

add_module_names = False
autodoc_member_order = "bysource"
autodoc_typehints = "none"  # The docstrings give shapes, which say more.
napoleon_attr_annotations = False
napoleon_use_ivar = True
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_theme_options: dict[str, object] = {"top_of_page_buttons": []}
pygments_style = "xcode"
pygments_dark_style = "github-dark"
html_favicon = "static/icon.svg"
html_copy_source = html_show_copyright = html_use_index = html_domain_indices = False
html_math_renderer = "katex"
html_css_files = ["katex/katex.min.css", "frames.css", "site.css"]
html_js_files = [
    (script, {"defer": "defer"})
    for script in [
        *["katex/katex.min.js", "katex/contrib/auto-render.min.js"],
        *["math.js", "frames.js", "site.js"],
    ]
]


def inline_math(writer: HTML5Translator, node: nodes.math) -> None:
    """Mark a formula for math.js. Sphinx's own way loads MathJax from another server."""
    writer.body.append(rf'<span class="math">\({writer.encode(node.astext())}\)</span>')
    raise nodes.SkipNode


def display_math(writer: HTML5Translator, node: nodes.math_block) -> None:
    writer.body.append(rf'<div class="math">\[{writer.encode(node.astext())}\]</div>')
    raise nodes.SkipNode


def use_source_folders(app: Sphinx, config: Config) -> None:
    """Relative paths would start from this file."""
    config.html_static_path.append(str(app.srcdir / "_static"))
    config.html_extra_path.append(str(app.srcdir / "_extra"))


def refuse_outside_pictures(_app: Sphinx, document: nodes.document) -> None:
    for image in document.findall(nodes.image):
        if "://" in image["uri"]:
            message = "the site makes no outside request, so keep a copy of %s in the course"
            logging.getLogger(__name__).warning(message, image["uri"], location=image)


def skip_tuple_fields(_app: Sphinx, _what: str, _name: str, member: object, *_: object) -> object:
    """A named tuple documents its fields itself; Python's filler would list them again."""
    return (member.__doc__ or "").startswith("Alias for field number") or None


def setup(app: Sphinx) -> None:
    app.add_html_math_renderer("katex", (inline_math, None), (display_math, None))
    app.connect("config-inited", use_source_folders)
    app.connect("doctree-read", refuse_outside_pictures)
    app.connect("autodoc-skip-member", skip_tuple_fields)
