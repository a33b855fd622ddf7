"""An explorer as HTML that needs no kernel. Its page loads static/frames.js and frames.css."""

from collections.abc import Mapping
from typing import Any

from publish.files import TEMPLATES

FRAMES = "application/vnd.lecture-lib.frames+json"


def explorer_html(explorer: Mapping[str, Any]) -> str:
    """Sliders at their start, a picture and a readout, from the data of `Explorer.frames()`."""
    first = 0
    for slider in explorer["sliders"]:
        first = first * len(slider["texts"]) + slider["start"]
    return TEMPLATES.get_template("explorer.html.j2").render(
        explorer, shown=explorer["frames"][first]
    )
