"""Run the lessons and store their outputs: ``python -m publish.refresh [LESSON]``."""

import sys

import nbformat

from lecture_lib.saving import keep_stills
from publish.execute import chosen_lessons, executed


def main(number: str | None = None) -> None:
    for path in chosen_lessons(number):
        before = path.read_bytes()
        notebook = executed(path)
        keep_stills(notebook)
        # The rest describes the author's machine, or widgets that die with their kernel.
        notebook.metadata = nbformat.from_dict(
            {
                "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
                "language_info": {"name": "python", "pygments_lexer": "ipython3"},
            }
        )
        if path.read_bytes() != before:
            raise SystemExit(f"{path.name} was saved while it ran, so it is kept. Refresh again.")
        path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
        print(f"Refreshed {path.name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
