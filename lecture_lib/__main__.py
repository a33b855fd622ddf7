"""Copy the lessons to a folder, never over an existing file, and open JupyterLab there."""

import argparse
import io
import os
import subprocess
import sys
from pathlib import Path

from lecture_lib.course import data_paths, lesson_paths, lessons_folder
from lecture_lib.workbook import add_copy

ON_JUPYTERHUB = """\
This is JupyterHub, which already runs JupyterLab for you: open that folder in its file browser.
If a lesson cannot import lecture_lib, run this line, then choose the kernel "lecture-lib":
  "{python}" -m ipykernel install --user --name lecture-lib
If explorers have no sliders, run this line, then reload the page:
  "{python}" -m pip install --ignore-installed --prefix ~/.local jupyterlab_widgets"""


def parse_arguments(arguments: list[str]) -> tuple[argparse.Namespace, list[str]]:
    """Split the command line into our own arguments and JupyterLab's."""
    parser = argparse.ArgumentParser(
        prog="python -m lecture_lib",
        description=__doc__,
        epilog="Other options after FOLDER, such as --no-browser or --port 9000, go to JupyterLab.",
        allow_abbrev=False,
    )
    parser.add_argument("folder", metavar="FOLDER", help="where your copies go; made if missing")
    parser.add_argument("--no-lab", action="store_true", help="only copy the lessons")
    ours, lab_options = parser.parse_known_args(arguments)
    if lab_options:
        first = lab_options[0]
        if not first.startswith("-"):
            parser.error("give one FOLDER, in quotes if its name has a space")
        if ours.no_lab:
            parser.error(f"{first} would go to JupyterLab, which --no-lab does not start")
        # In `--port 9000 course`, only JupyterLab could tell that 9000 is not the folder.
        if arguments.index(first) < arguments.index(ours.folder):
            parser.error(f"put FOLDER before {first}")
    return ours, lab_options


def copy_lessons(folder: Path) -> None:
    """Add the lessons and data files that the folder lacks, and say what became of each."""
    lessons = lesson_paths()
    if not lessons:
        sys.exit(f"There are no lessons in {lessons_folder()}. Install the course again.")
    if os.path.lexists(folder) and not folder.is_dir():
        sys.exit(f"{folder} is not a folder. Choose another name.")
    folder.mkdir(parents=True, exist_ok=True)
    print(f"Your lessons are in {folder}")
    for path in [*lessons, *data_paths()]:
        name = path.relative_to(lessons_folder())
        (folder / name.parent).mkdir(parents=True, exist_ok=True)
        if add_copy(path, folder / name.parent):
            print(f"  added {name}")
        else:
            print(f"  kept  {name} (already there, left as it is)")


def require_installed(folder: Path) -> None:
    """Inside a checkout we run without being installed, but a kernel in the folder would not."""
    probe = [sys.executable, "-c", "import lecture_lib"]
    if subprocess.run(probe, cwd=folder, capture_output=True).returncode:
        sys.exit(f'Install the course first, with: "{sys.executable}" -m pip install .')


def main(arguments: list[str]) -> None:
    ours, lab_options = parse_arguments(arguments)
    folder = Path(os.path.expanduser(ours.folder)).absolute()  # Windows leaves ~ to the program.
    try:
        copy_lessons(folder)
    except OSError as error:
        sys.exit(f"Could not copy the lessons to {folder}: {error.strerror}. Try another folder.")
    if ours.no_lab:
        return
    require_installed(folder)
    if "JUPYTERHUB_SERVICE_PREFIX" in os.environ:
        # A second server would listen on the hub's loopback, out of the student's reach.
        print(ON_JUPYTERHUB.format(python=sys.executable))
        return
    print("Starting JupyterLab. To stop it, save your work and press Ctrl-C here.", flush=True)
    from lecture_lib.lab import open_lab  # Slow to import, and not needed for copying.

    open_lab(folder, lab_options)


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A folder's name may have letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
