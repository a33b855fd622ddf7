"""Where the lessons are, in an installed wheel or in a checkout."""

from pathlib import Path


def lessons_folder() -> Path:
    """The folder that holds the notebooks and, except in a handout, `solutions/`."""
    package = Path(__file__).resolve().parent
    installed = package / "lessons"  # Building a wheel copies notebooks/ to here.
    return installed if installed.is_dir() else package.parent / "notebooks"


def lesson_paths() -> list[Path]:
    """The lessons, named NN_topic.ipynb, in the order of the course."""
    return sorted(lessons_folder().glob("[0-9][0-9]_*.ipynb"))
