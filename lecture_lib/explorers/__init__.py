"""Interactive figures: one engine, and one module of explorers per lesson."""

from lecture_lib.explorers.engine import Explorer
from lecture_lib.explorers.slider import Slider

__all__ = ["Explorer", "Slider"]
