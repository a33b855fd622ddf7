"""The course's figures and tables: one style, and one module of figures per lesson."""

from lecture_lib.plots.picture import Picture
from lecture_lib.plots.table import Table

__all__ = ["Picture", "Table"]
