"""Sliders above a picture, in ipywidgets."""

import asyncio
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import ipywidgets as widgets
from traitlets import Int

from lecture_lib.explorers.slider import Slider
from lecture_lib.explorers.stage import Settings

REST_SECONDS = 0.1  # longer than the gaps in a drag, which must not wait for any other drawing
PICTURES_KEPT = 100  # of about 60 KB each


class QuietSlider(widgets.SelectionSlider):  # type: ignore[misc]
    """Does not echo each move back to the browser, where that message delays the picture."""

    index = Int().tag(sync=True, echo_update=False)


def live_view(sliders: Mapping[str, Slider], page: Callable[[Settings, bool], str]) -> Any:
    """Show `page(settings, sharp)`: a quick picture while a slider moves, a sharp one at rest."""
    controls = {name: slider_widget(slider) for name, slider in sliders.items()}
    resting: asyncio.Task[None] | None = None

    def settings() -> dict[str, Any]:
        return {name: control.value for name, control in controls.items()}

    @lru_cache(PICTURES_KEPT)
    def quick_page(**settings: Any) -> str:
        return page(settings, False)

    async def rest() -> None:
        """Draw the pictures one step away, in case they come next, and then sharpen this one."""
        await asyncio.sleep(REST_SECONDS)
        for name, slider in sliders.items():
            for value in slider.neighbours(controls[name].value):
                await asyncio.sleep(0.005)  # lets a move cut in
                quick_page(**settings() | {name: value})
        await asyncio.sleep(REST_SECONDS)
        picture.value = page(settings(), True)

    def follow(_change: object) -> None:
        # A drag leaves no backlog: while the kernel is busy with one value, the browser holds
        # back the next ones and then sends only the newest.
        nonlocal resting
        if resting:
            resting.cancel()
        picture.value = quick_page(**settings())
        resting = asyncio.create_task(rest())

    # An HTML widget, since the Image widget has no alt text.
    picture = widgets.HTML(page(settings(), True))
    for control in controls.values():
        control.observe(follow, "value")
    return widgets.VBox([*controls.values(), picture])


def slider_widget(slider: Slider) -> Any:
    """The ipywidgets control for a slider."""
    return QuietSlider(
        options=list(zip(slider.texts, slider.values, strict=True)),
        value=slider.start,
        description=slider.label,
        style={"description_width": "13em"},
        layout={"width": "600px", "max_width": "98%"},
    )
