"""Write the course without its solutions, as a folder and a zip: ``python -m publish.handout``."""

import io
import itertools
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

from lecture_lib.course import files_beside, files_under, is_named, lesson_paths, lessons_folder
from publish.files import BUILD, PUBLISH, TEMPLATES, fingerprint, write_whole
from publish.rendered import own_data
from publish.student_edition import require_no_local_path, student_edition

PROJECT = PUBLISH.parent
NAME = "regression-course"
HANDOUT = BUILD / "handout"
SET_ASIDE = BUILD / "handout-kept"  # not in HANDOUT, which may be given away whole
LAST_BUILT = BUILD / "handout.fingerprint"
CACHE = BUILD / "rendered" / "handout"

COPIED = ["pyproject.toml", "LICENSE*", "docs/your-data.md"]
STUDENT_TARGETS = ["help", "lab"]

Files = dict[str, bytes]  # by path within the handout


def student_makefile(makefile: str) -> str:
    """Our Makefile without the paragraphs of the targets that need more than a handout holds."""
    kept = [
        paragraph
        for paragraph in makefile.split("\n\n")
        if set(re.findall(r"^([a-z-]+):", paragraph, re.MULTILINE)) <= set(STUDENT_TARGETS)
    ]
    # For a phony target with no rule, make would report success.
    phony = " ".join([".PHONY:", *STUDENT_TARGETS])
    return re.sub(r"^\.PHONY:(.*\\\n)*.*", phony, "\n\n".join(kept), flags=re.MULTILINE)


def course_files() -> Files:
    """The library with its data, and what it takes to install it."""
    library = PROJECT / "lecture_lib"
    paths = [path for pattern in COPIED for path in sorted(PROJECT.glob(pattern))]
    paths += [path for path in files_under(library) if path.suffix in {".py", ".typed"}]
    paths += files_under(library / "data")
    return {path.relative_to(PROJECT).as_posix(): path.read_bytes() for path in paths}


def lesson_files() -> Files:
    """The lessons, unanswered and not yet run, and the files beside them that they name."""
    files, sources = {}, ""
    for path in lesson_paths():
        for data in own_data(path):
            # Such a lesson would run here, and on no student's machine.
            if not Path(os.path.normpath(data)).is_relative_to(PROJECT):
                raise SystemExit(
                    f"{path.name} reads {data}, which a class will not have. "
                    "Copy it to notebooks/, and load it by its file name."
                )
        lesson, notes = student_edition(nbformat.read(path, as_version=4), path.name)
        for note in notes:
            print(note)
        files[f"notebooks/{path.name}"] = nbformat.writes(lesson).encode()
        sources += "".join(f"{cell.source}\n" for cell in lesson.cells)
    for path in files_beside(lessons_folder()):
        name = f"notebooks/{path.relative_to(lessons_folder()).as_posix()}"
        if name in files:
            continue
        if path.suffix == ".ipynb":
            print(f"{name}: left out, since a lesson's name is like 12_topic.ipynb.")
        elif is_named(path, sources):
            print(f"{name}: included, since a lesson names it.")
            files[name] = path.read_bytes()
        else:
            print(f"{name}: left out. To include it, write its name anywhere in a lesson.")
    return files


def write_files(files: Files, folder: Path) -> None:
    for name, content in files.items():
        write_whole(folder / name, content)


def refreshed(lesson: Path, others: list[Path]) -> bytes:
    """A lesson of a draft handout, with the outputs that it gives on that handout's library."""
    draft = lesson.parents[1]
    inputs = [lesson, *others, PUBLISH / "execute.py", PUBLISH / "refresh.py"]
    cached = CACHE / lesson.stem / fingerprint(inputs)
    if not cached.exists():
        run = subprocess.run(
            [sys.executable, "-m", "publish.refresh", lesson.name[:2]],
            cwd=draft,
            env=os.environ | {"PYTHONPATH": os.pathsep.join([str(draft), str(PROJECT)])},
            stdout=subprocess.DEVNULL,
        )
        if run.returncode:
            raise SystemExit(f"{lesson.name} does not run in the handout, so nothing was changed.")
        require_no_local_path(nbformat.read(lesson, as_version=4), lesson.name)
        for outdated in cached.parent.glob("*"):
            outdated.unlink()
        write_whole(cached, lesson.read_bytes())
    return cached.read_bytes()


def handout_files() -> Files:
    """Everything that a class gets."""
    files = course_files() | lesson_files()
    lessons = [f"notebooks/{path.name}" for path in lesson_paths()]

    # Stored outputs may show answers, or data that has been edited since.
    with TemporaryDirectory() as temporary:
        draft = Path(temporary).resolve()
        write_files(files, draft)
        others = [draft / name for name in files if name not in lessons]
        for count, name in enumerate(lessons, start=1):
            print(f"[{count}/{len(lessons)}] {Path(name).stem}, for the handout", flush=True)
            files[name] = refreshed(draft / name, others)

    makefile = student_makefile((PROJECT / "Makefile").read_text(encoding="utf-8"))
    readme = TEMPLATES.get_template("handout-readme.md.j2").render()
    return files | {"Makefile": makefile.encode(), "README.md": f"{readme}\n".encode()}


def zipped(files: Files) -> bytes:
    """An archive that unpacks to one folder."""
    with TemporaryDirectory() as temporary:
        write_files(files, Path(temporary))
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name in sorted(files):
                archive.write(Path(temporary, name), f"{NAME}/{name}")
    return buffer.getvalue()


def state(folder: Path) -> str:
    """A fingerprint of all that anyone could have typed in a folder, hidden files included."""
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return fingerprint(path for path in paths if path.suffix != ".pyc")


def replace_folder(files: Files, folder: Path) -> None:
    """Write the folder anew. The previous one is deleted only if it is just as we wrote it."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".handout-", dir=BUILD) as temporary:
        draft = Path(temporary, "new")
        write_files(files, draft)
        written = state(draft).encode()
        if folder.exists():
            if LAST_BUILT.exists() and LAST_BUILT.read_bytes() == state(folder).encode():
                folder.rename(Path(temporary, "previous"))
            else:
                SET_ASIDE.mkdir(exist_ok=True)
                names = (SET_ASIDE / f"{NAME}-{number}" for number in itertools.count(1))
                kept = folder.rename(next(name for name in names if not name.exists()))
                print(f"The previous handout folder had been worked in. It is now {kept}")
        draft.rename(folder)
    write_whole(LAST_BUILT, written)


def main() -> None:
    files = handout_files()
    replace_folder(files, HANDOUT / NAME)
    write_whole(HANDOUT / f"{NAME}.zip", zipped(files))
    print(f"Give the class {HANDOUT / NAME}.zip, or the folder beside it.")


if __name__ == "__main__":
    main()
