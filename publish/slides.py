"""Write a deck for each lesson, and their index: ``python -m publish.slides [LESSON]``."""

import sys
from pathlib import Path

import nbformat

from lecture_lib.course import files_under, lesson_paths
from publish.deck import deck_html, lesson_title
from publish.execute import chosen_lessons
from publish.files import BUILD, PUBLISH, STATIC, TEMPLATES, fingerprint, write_whole
from publish.npm import LOCK, copy_packages
from publish.rendered import lesson_inputs, rendered

SLIDES = BUILD / "slides"
PACKAGES = ["reveal.js", "katex", "source-sans", "@fontsource/iosevka"]
OWN_ASSETS = [
    "deck.css",
    "deck.js",
    "decks.css",
    "fonts.css",
    "frames.css",
    "frames.js",
    "math.js",
    "notes.css",
]


def deck_path(lesson: Path, folder: Path = SLIDES) -> Path:
    return folder / f"{lesson.stem}.html"


def copy_assets(folder: Path) -> None:
    """Put all that the decks in `folder` load beside them."""
    copy_packages(folder / "assets", *PACKAGES)
    for name in OWN_ASSETS:
        write_whole(folder / "assets" / name, (STATIC / name).read_bytes())


def write_deck(lesson: Path, folder: Path) -> bool:
    """Bring a lesson's deck up to date, and say whether that took any work."""
    code = sorted(PUBLISH.glob("*.py"))
    design = [*code, *files_under(PUBLISH / "templates"), *files_under(STATIC), LOCK]
    stamp = f"<!-- built from {fingerprint([*lesson_inputs(lesson), *design])} -->\n".encode()
    deck = deck_path(lesson, folder)
    if deck.exists() and deck.read_bytes().endswith(stamp):
        return False
    write_whole(deck, deck_html(rendered(lesson), lesson.parent).encode() + stamp)
    return True


def write_index(lessons: list[Path], folder: Path) -> None:
    """List those of the lessons that have a deck."""
    decks = {
        deck.name: lesson_title(nbformat.read(lesson, as_version=4))
        for lesson in lessons
        if (deck := deck_path(lesson, folder)).exists()
    }
    page = TEMPLATES.get_template("decks.html.j2").render(decks=decks)
    write_whole(folder / "index.html", page.encode())


def main(number: str | None = None) -> None:
    lessons = chosen_lessons(number)
    copy_assets(SLIDES)
    try:
        for count, lesson in enumerate(lessons, start=1):
            print(f"[{count}/{len(lessons)}] {lesson.stem} ... ", end="", flush=True)
            outcome = "failed"
            try:
                outcome = "built" if write_deck(lesson, SLIDES) else "unchanged"
            finally:
                print(outcome, flush=True)
    finally:
        write_index(lesson_paths(), SLIDES)
    print(f"Open {SLIDES / 'index.html'}")


if __name__ == "__main__":
    main(*sys.argv[1:])
