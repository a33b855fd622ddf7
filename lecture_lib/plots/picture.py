"""A figure with the words that describe it, as notebook output."""

import base64
import html
import io
from typing import Any

from matplotlib.figure import Figure
from PIL import Image

from lecture_lib.plots.style import add_legend

SCREEN_DPI = 90
SHARP_DPI = 2 * SCREEN_DPI  # for high-density screens

# Without these classes JupyterLab typesets whatever lies between two dollar signs.
NOT_MATH = "tex2jax_ignore mathjax_ignore"


class Picture:
    """A finished figure and its alt text. As the last line of a cell, it shows itself."""

    def __init__(self, figure: Figure, alt: str) -> None:
        add_legend(figure)
        self.figure = figure
        self.alt = alt

    def __repr__(self) -> str:
        return f"Figure: {self.alt}"

    def _repr_html_(self) -> str:
        # HTML rather than image/png, whose alt text JupyterLab and nbconvert both ignore.
        self.figure.set_dpi(SHARP_DPI)
        self.figure.canvas.draw()
        return image_tag(png_uri(pixels(self.figure)), self.alt, self.figure)


def pixels(figure: Figure) -> Image.Image:
    """A copy of what is now on the figure's canvas."""
    canvas: Any = figure.canvas
    rgba = canvas.buffer_rgba()
    return Image.frombytes("RGB", (rgba.shape[1], rgba.shape[0]), rgba, "raw", "RGBX")


def png_uri(image: Image.Image) -> str:
    """Small, for pictures that are stored in a notebook or a deck."""
    # Pillow's quicker methods tint pale fills, or merge them with the white of the page.
    return _data_uri(image.quantize(128, Image.Quantize.MEDIANCUT), "png")


def jpeg_uri(image: Image.Image) -> str:
    """Quick, for pictures that follow a slider."""
    return _data_uri(image, "jpeg", quality=90, subsampling=0)


def image_tag(uri: str, alt: str, figure: Figure) -> str:
    """An <img> of the same size on the page whatever its resolution."""
    width, height = (round(inches * SCREEN_DPI) for inches in figure.get_size_inches())
    return (
        f'<img src="{uri}" alt="{html.escape(alt)}" width="{width}" height="{height}" '
        'style="max-width:100%;height:auto">'
    )


def _data_uri(image: Image.Image, kind: str, **options: Any) -> str:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"
