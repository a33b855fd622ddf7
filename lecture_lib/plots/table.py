"""A small table as notebook output."""

import html
from collections.abc import Iterable, Mapping

from lecture_lib.plots.picture import NOT_MATH


class Table:
    """Columns under their headings: ``Table({"degree": [1, 2], "MSE": [4.31, 2.27]}, ".1f")``.

    `formats` is one format for every float, or a format for each heading that needs one.
    None leaves a cell empty.
    """

    def __init__(
        self, columns: Mapping[str, Iterable[object]], formats: str | Mapping[str, str] = ".2f"
    ) -> None:
        if isinstance(formats, str):
            formats = dict.fromkeys(columns, formats)
        texts = [
            [heading, *(_text(value, formats.get(heading, ".2f")) for value in values)]
            for heading, values in columns.items()
        ]
        if len({len(column) for column in texts}) != 1:
            raise ValueError("A table needs columns that all have the same length.")
        self.rows = list(zip(*texts, strict=True))

    def __repr__(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.rows, strict=True)]
        return "\n".join("  ".join(map(str.rjust, row, widths)) for row in self.rows)

    def _repr_html_(self) -> str:
        headings, *rows = self.rows
        body = "".join(_row("td", row) for row in rows)
        return (
            f'<table class="{NOT_MATH}" style="margin-left:0;font-size:inherit">'
            f"<thead>{_row('th', headings)}</thead><tbody>{body}</tbody></table>"
        )


def _text(value: object, float_format: str) -> str:
    if not isinstance(value, float):
        return "" if value is None else str(value)
    text = format(value, float_format)
    # Whether a rounding error comes out as 0.00 or -0.00 differs between machines.
    return text if text.strip("+-0.%") else format(0.0, float_format)


def _row(tag: str, cells: Iterable[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells) + "</tr>"
