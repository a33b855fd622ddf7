"""Save explorers as pictures, so that a notebook reads well when it is opened again.

An explorer's output holds both a live widget and a still picture. The widget dies with the kernel,
and a saved reference to it would reopen as "model not found" in place of the picture.
"""

from typing import Any

WIDGET = "application/vnd.jupyter.widget-view+json"


def keep_stills(notebook: dict[str, Any]) -> None:
    """Drop the widget from each output that also has a still picture, in place."""
    for cell in notebook["cells"]:
        for output in cell.get("outputs", []):
            bundle = output.get("data", {})
            if "text/html" in bundle:
                bundle.pop(WIDGET, None)


def before_saving(model: dict[str, Any], **_: object) -> None:
    """Jupyter Server's pre-save hook, which sees every file and folder that is saved."""
    if model.get("type") == "notebook":
        keep_stills(model["content"])
