"""An explorer as HTML that needs no kernel. Its page loads static/frames.js and frames.css."""

from collections.abc import Mapping
from typing import Any

import jinja2

from publish.files import PUBLISH

FRAMES = "application/vnd.lecture-lib.frames+json"

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(PUBLISH / "templates"), autoescape=True, trim_blocks=True
)


def explorer_html(explorer: Mapping[str, Any]) -> str:
    """Sliders at their start, a picture and a readout, from the data of `Explorer.frames()`."""
    first = 0
    for slider in explorer["sliders"]:
        first = first * len(slider["texts"]) + slider["start"]
    return _templates.get_template("explorer.html.j2").render(
        explorer, shown=explorer["frames"][first]
    )
