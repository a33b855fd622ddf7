"""Redraw only what a slider changes, over a saved picture of the rest."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from matplotlib.artist import Artist
from matplotlib.figure import Figure
from PIL import Image

from lecture_lib.plots.picture import SCREEN_DPI, pixels
from lecture_lib.plots.style import add_legend

Settings = Mapping[str, Any]


class Stage:
    """A figure with fixed axes, and a `draw` function that adds the marks for one setting."""

    def __init__(self, figure: Figure, draw: Callable[..., str], typical: Settings) -> None:
        self.figure = figure
        self._draw = draw
        self._backgrounds: dict[int, Any] = {}
        figure.set_dpi(SCREEN_DPI)
        for axes in figure.axes:
            axes.autoscale_view()
            axes.set_autoscale_on(False)
        with self.showing(typical):
            add_legend(figure)

    @contextmanager
    def showing(self, settings: Settings) -> Iterator[tuple[str, list[Artist]]]:
        """Put one setting's marks on the figure for a while; yield its readout and the marks."""
        fixed = set(self._artists())
        containers = [list(axes.containers) for axes in self.figure.axes]
        try:
            readout = self._draw(**settings)
            yield readout, [artist for artist in self._artists() if artist not in fixed]
        finally:
            for artist in self._artists():
                if artist not in fixed:
                    artist.remove()
            for axes, kept in zip(self.figure.axes, containers, strict=True):
                axes.containers[:] = kept

    def render(self, settings: Settings, dpi: int) -> tuple[Image.Image, str]:
        """The picture and the readout at one setting."""
        canvas: Any = self.figure.canvas
        self.figure.set_dpi(dpi)
        if dpi not in self._backgrounds:
            canvas.draw()
            # Laid out once, so that nothing jumps between resolutions.
            self.figure.set_layout_engine("none")
            self._backgrounds[dpi] = canvas.copy_from_bbox(self.figure.bbox)
        canvas.restore_region(self._backgrounds[dpi])
        with self.showing(settings) as (readout, marks):
            for mark in sorted(marks, key=Artist.get_zorder):
                self.figure.draw_artist(mark)
        return pixels(self.figure), readout

    def _artists(self) -> list[Artist]:
        return [artist for axes in self.figure.axes for artist in axes.get_children()]
