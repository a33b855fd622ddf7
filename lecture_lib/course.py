"""Where the lessons and the files that go with them are, in an installed wheel or in a checkout."""

import re
from pathlib import Path


def lessons_folder() -> Path:
    """The folder that holds the notebooks and, except in a handout, `solutions/`."""
    package = Path(__file__).resolve().parent
    installed = package / "lessons"  # Building a wheel copies notebooks/ to here.
    return installed if installed.is_dir() else package.parent / "notebooks"


def lesson_paths() -> list[Path]:
    """The lessons, named NN_topic.ipynb, in the order of the course."""
    return sorted(lessons_folder().glob("[0-9][0-9]_*.ipynb"))


def data_paths() -> list[Path]:
    """An instructor's own files: those in the lessons' folder that some lesson names."""
    lessons = "".join(lesson.read_text(encoding="utf-8") for lesson in lesson_paths())
    beside = files_beside(lessons_folder())
    return [path for path in beside if path.suffix != ".ipynb" and is_named(path, lessons)]


def is_named(path: Path, text: str) -> bool:
    """Whether the text has the file's whole name in it."""
    return re.search(rf"(?<![\w.-]){re.escape(path.name)}(?!\w)", text) is not None


def files_beside(folder: Path) -> list[Path]:
    """Every file in or below a folder of lessons, except the worked solutions."""
    return [path for path in files_under(folder) if not path.is_relative_to(folder / "solutions")]


def files_under(folder: Path) -> list[Path]:
    """Every file in a folder or below it, except hidden ones and Python's caches."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not any(
            part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts
        )
    )
