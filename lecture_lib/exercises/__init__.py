"""Checked exercises: one checker, and one module of checks per lesson."""

from lecture_lib.exercises.checker import Exercise, Mistake

__all__ = ["Exercise", "Mistake"]
