"""What a student reads after a check, a hint or a request for the solution."""

import html
from dataclasses import dataclass
from typing import Literal

import numpy as np

from lecture_lib.plots.picture import NOT_MATH
from lecture_lib.plots.style import GUIDE, HELD_OUT, MODEL, TRUTH

Status = Literal["correct", "wrong", "not started", "help"]
COLOURS = {"correct": TRUTH, "wrong": HELD_OUT, "not started": GUIDE, "help": MODEL}


@dataclass(frozen=True, repr=False)
class Feedback:
    """A sentence or two, then details in fixed-width type, then what to try next."""

    status: Status
    message: str
    details: str = ""
    next_step: str = ""

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self.message, self.details, self.next_step]))

    def _repr_html_(self) -> str:
        details = f'<pre style="margin:0.6em 0">{html.escape(self.details)}</pre>'
        style = f"border-left:5px solid {COLOURS[self.status]};padding:0.4em 0.9em"
        return (
            f'<div class="{NOT_MATH}" style="{style}"><div>{_with_code(self.message)}</div>'
            f"{details if self.details else ''}<div>{_with_code(self.next_step)}</div></div>"
        )


def listing(values: dict[str, object]) -> str:
    """Named values, one under another."""
    width = max(map(len, values))
    indent = "\n" + " " * (width + 3)
    return "\n".join(
        f"{name:>{width}} = " + _describe(value).replace("\n", indent)
        for name, value in values.items()
    )


def _describe(value: object) -> str:
    if isinstance(value, np.ndarray):
        return np.array2string(value, precision=6, separator=", ", threshold=60)
    if isinstance(value, float):
        return f"{value:.8g}"
    if isinstance(value, list | tuple):
        items = [_describe(item) for item in value[:12]] + ["..."] * (len(value) > 12)
        return ("[{}]" if isinstance(value, list) else "({})").format(", ".join(items))
    if isinstance(value, np.generic):
        return str(value)
    return getattr(value, "__name__", None) or repr(value)


def _with_code(text: str) -> str:
    """HTML for text whose only markup is `code`."""
    pieces = html.escape(text).replace("\n", "<br>").split("`")
    return "".join(f"<code>{piece}</code>" if i % 2 else piece for i, piece in enumerate(pieces))
