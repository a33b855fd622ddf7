"""An explorer is declared once, and gives a live view, a still picture and frames."""

import html
import itertools
from collections.abc import Callable
from typing import Any

from matplotlib.figure import Figure

from lecture_lib.explorers.live import live_view
from lecture_lib.explorers.slider import Slider, coarse_grid
from lecture_lib.explorers.stage import Settings, Stage
from lecture_lib.plots.picture import (
    NOT_MATH,
    SCREEN_DPI,
    SHARP_DPI,
    image_tag,
    jpeg_uri,
    png_uri,
)

FRAME_DPI = 130  # about one pixel of picture to one pixel of a 1280-wide slide


class Explorer:
    """A figure that follows its sliders. As the last line of a cell, it shows itself.

    Args:
        figure: Holds what never moves: axes with their limits and labels, and the data.
        draw: Takes one keyword argument per slider, adds that setting's marks to the axes, and
            returns a one-line readout. The engine removes the marks afterwards. It must change
            nothing else, and must name its colours, since the colour cycle would move on.
        alt: What the picture shows, at any setting.
        sliders: The controls, under the names of `draw`'s arguments.
    """

    def __init__(
        self, figure: Figure, draw: Callable[..., str], /, *, alt: str, **sliders: Slider
    ) -> None:
        self.alt = alt
        self.sliders = sliders
        self.telling = {name: slider.telling for name, slider in sliders.items()}
        self.stage = Stage(figure, draw, self.telling)

    def widget(self) -> Any:
        """The live view, as an ipywidgets box."""

        def page(settings: Settings, sharp: bool) -> str:
            return self._page(settings, SHARP_DPI if sharp else SCREEN_DPI, jpeg_uri)

        return live_view(self.sliders, page)

    def still(self) -> str:
        """HTML for a reader with no kernel: the opening picture, and the telling one folded away.

        The telling picture often answers what the lesson has just asked the student to predict.
        """
        start = {name: slider.start for name, slider in self.sliders.items()}
        note = f"Still picture at {self._in_words(start)}. Run the cell to get the sliders."
        opening = self._page(start, SHARP_DPI, png_uri) + _paragraph(note, "italic")
        if start == self.telling:
            return opening
        summary = html.escape(f"Once you have predicted, see it at {self._in_words(self.telling)}")
        return (
            f'{opening}<details><summary class="{NOT_MATH}" style="font-size:15px">{summary}'
            f"</summary>{self._page(self.telling, SHARP_DPI, png_uri)}</details>"
        )

    def frames(self, most_frames: int = 100) -> dict[str, Any]:
        """Every picture on a coarse grid of settings, as JSON data for slides and the site.

        Each slider has the texts of its positions, and its start and telling positions. The
        frames run through the grid with the last slider changing fastest.
        """
        sliders = list(self.sliders.values())
        grid = coarse_grid(sliders, most_frames)
        frames = []
        for values in itertools.product(*grid):
            settings = dict(zip(self.sliders, values, strict=True))
            image, readout = self.stage.render(settings, FRAME_DPI)
            frames.append({"image": png_uri(image), "readout": readout})
        controls = [
            {
                "label": slider.label,
                "texts": [slider.text(value) for value in values],
                "start": values.index(slider.start),
                "telling": values.index(slider.telling),
            }
            for slider, values in zip(sliders, grid, strict=True)
        ]
        return {"alt": self.alt, "size": image.size, "sliders": controls, "frames": frames}

    def __repr__(self) -> str:
        return f"Explorer: {self.alt}"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        # The front end picks the richest form that it can show.
        live = self.widget()._repr_mimebundle_()
        return {**live, "text/html": self.still(), "text/plain": repr(self)}

    def _in_words(self, settings: Settings) -> str:
        sliders = self.sliders.items()
        return ", ".join(f"{each.label} = {each.text(settings[name])}" for name, each in sliders)

    def _page(self, settings: Settings, dpi: int, encode: Callable[[Any], str]) -> str:
        image, readout = self.stage.render(settings, dpi)
        return image_tag(encode(image), self.alt, self.stage.figure) + _paragraph(readout, "normal")


def _paragraph(text: str, font_style: str) -> str:
    style = f"margin:0;font-size:15px;line-height:1.6;font-style:{font_style}"
    return f'<p class="{NOT_MATH}" style="{style}">{html.escape(text)}</p>'
