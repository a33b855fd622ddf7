"""The one kind of control that an explorer has."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np


class Slider:
    """A labelled choice among `values`, which are numbers or words.

    Args:
        label: Plain text shown beside the slider.
        values: The positions, left to right.
        start: The opening value, which must not give a prediction away; the first by default.
        telling: The value that shows most, for PDFs and the folded still; `start` by default.
        shown_as: A `str.format` pattern for the value beside the slider.
    """

    def __init__(
        self,
        label: str,
        values: Iterable[Any],
        *,
        start: Any = None,
        telling: Any = None,
        shown_as: str = "{}",
    ) -> None:
        self.label = label
        self.values: list[Any] = np.asarray(list(values)).tolist()
        self.texts = [re.sub("^-", "−", shown_as.format(value)) for value in self.values]
        if len(set(self.texts)) != len(self.texts) or len(self.texts) < 2:
            raise ValueError(
                f"Slider {label!r} needs two or more values that all read differently."
            )
        self.start = self.values[0] if start is None else self._nearest(start)
        self.telling = self.start if telling is None else self._nearest(telling)

    def text(self, value: Any) -> str:
        """The words for one of the slider's values."""
        return self.texts[self.values.index(value)]

    def neighbours(self, value: Any) -> list[Any]:
        """The values one step to the left and to the right, where there are any."""
        position = self.values.index(value)
        return [*self.values[:position][-1:], *self.values[position + 1 :][:1]]

    def thinned(self, count: int) -> list[Any]:
        """About `count` evenly spread values, always with both ends, `start` and `telling`."""
        last = len(self.values) - 1
        spread = np.linspace(0, last, count).round().astype(int).tolist()
        needed = {0, last, self.values.index(self.start), self.values.index(self.telling)}
        # Each needed position takes the place of the evenly spread one nearest to it.
        replaced = {min(spread, key=lambda spot: abs(spot - position)) for position in needed}
        return [self.values[position] for position in sorted(set(spread) - replaced | needed)]

    def _nearest(self, wanted: Any) -> Any:
        if isinstance(wanted, str):
            return self.values[self.values.index(wanted)]
        return min(self.values, key=lambda value: abs(value - wanted))


def coarse_grid(sliders: Sequence[Slider], most_frames: int) -> list[list[Any]]:
    """Values for each slider, thinning the longest until their combinations are few enough."""
    counts = [len(slider.values) for slider in sliders]
    while math.prod(counts) > most_frames and max(counts) > 2:
        counts[counts.index(max(counts))] -= 1
    return [slider.thinned(count) for slider, count in zip(sliders, counts, strict=True)]
