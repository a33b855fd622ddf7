"""Sliders above a picture, in ipywidgets."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets as widgets

from lecture_lib.explorers.slider import Slider
from lecture_lib.explorers.stage import Settings

REST_SECONDS = 0.25


def live_view(sliders: Mapping[str, Slider], page: Callable[[Settings, bool], str]) -> Any:
    """Show `page(settings, sharp)`: a quick picture while a slider moves, a sharp one at rest."""
    controls = {name: slider_widget(slider) for name, slider in sliders.items()}
    # An HTML widget, since the Image widget has no alt text.
    picture = widgets.HTML()
    sharpening: asyncio.TimerHandle | None = None

    def show(sharp: bool) -> None:
        picture.value = page({name: control.value for name, control in controls.items()}, sharp)

    def follow(_change: object) -> None:
        # A drag leaves no backlog: while the kernel is busy with one value, the browser holds
        # back the next ones and then sends only the newest.
        nonlocal sharpening
        if sharpening:
            sharpening.cancel()
        show(sharp=False)
        sharpening = asyncio.get_running_loop().call_later(REST_SECONDS, show, True)

    for control in controls.values():
        control.observe(follow, "value")
    show(sharp=True)
    return widgets.VBox([*controls.values(), picture])


def slider_widget(slider: Slider) -> Any:
    """The ipywidgets control for a slider."""
    return widgets.SelectionSlider(
        options=list(zip(slider.texts, slider.values, strict=True)),
        value=slider.start,
        description=slider.label,
        style={"description_width": "13em"},
        layout={"width": "600px", "max_width": "98%"},
    )
