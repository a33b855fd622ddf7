"""Write the course site, with Sphinx: ``python -m publish.site``."""

import inspect
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from sphinx.cmd.build import build_main

import lecture_lib
from lecture_lib.course import lesson_paths
from publish import handout, slides
from publish.deck import deck_html
from publish.files import BUILD, PUBLISH, STATIC, TEMPLATES, write_whole
from publish.npm import copy_packages
from publish.rendered import rendered
from publish.site_lesson import Summary, lesson_page, summary
from publish.student_edition import require_no_local_path, student_edition

SITE = BUILD / "site"
THEME = PUBLISH / "site_theme"

# Sphinx gets these under the same paths, so links between them work as in the repository.
COPIED = ["README.md", "CHANGELOG.md", "LICENSE*", "docs/**/*.*", "lecture_lib/data/CREDITS.md"]
MANUAL_ORDER = ["students", "your-data", "library", "teaching", "contributing", "performance"]


def add_lessons(source: Path, extra: Path) -> list[Summary]:
    """Each lesson's page, pictures and deck, all made from its student edition."""
    lessons, summaries = lesson_paths(), []
    for count, path in enumerate(lessons, start=1):
        print(f"[{count}/{len(lessons)}] {path.stem}, for the site", flush=True)
        lesson, _ = student_edition(rendered(path), path.name)  # The handout prints the notes.
        require_no_local_path(lesson, path.name)
        deck = deck_html(lesson, path.parent)
        write_whole(slides.deck_path(path, extra / "slides"), deck.encode())
        page = lesson_page(lesson, path.stem, extra / "pictures")
        write_whole(source / "notebooks" / path.name, nbformat.writes(page).encode())
        summaries.append(summary(lesson, path.stem))
    slides.write_index(lessons, extra / "slides")
    return summaries


def add_downloads(source: Path, extra: Path) -> None:
    """The handout, its notebooks one by one, and any pictures that their prose shows."""
    files = handout.handout_files()
    write_whole(extra / "downloads" / f"{handout.NAME}.zip", handout.zipped(files))
    for name, content in files.items():
        if name.endswith(".ipynb"):
            write_whole(extra / "downloads" / Path(name).name, content)
        elif name.startswith("notebooks/"):
            write_whole(source / name, content)


def add_manual(source: Path) -> list[str]:
    """Copy the manual, and return its pages in reading order."""
    for pattern in COPIED:
        for path in handout.PROJECT.glob(pattern):
            write_whole(source / path.relative_to(handout.PROJECT), path.read_bytes())
    found = [path.stem for path in sorted(source.glob("docs/*.md"))]
    ordered = dict.fromkeys([*(name for name in MANUAL_ORDER if name in found), *found])
    return [f"docs/{name}" for name in ordered]


def reference() -> str:
    """A page that asks for the docstring of each public name, under that of its module."""
    modules: dict[str, list[object]] = {}
    for name in lecture_lib.__all__:
        member = getattr(lecture_lib, name)
        modules.setdefault(member.__module__.split(".")[1], []).append(member)
    sections = [
        {
            "title": module,
            "about": (getattr(lecture_lib, module).__doc__ or "").partition("\n\n")[0],
            "classes": list(filter(inspect.isclass, members)),
            "functions": list(filter(inspect.isfunction, members)),
        }
        for module, members in sorted(modules.items())
    ]
    return TEMPLATES.get_template("site-reference.rst.j2").render(sections=sections)


def write_source(source: Path) -> None:
    """Lay out all that Sphinx reads. It copies _extra/ to the top of the site as it is."""
    extra, static = source / "_extra", source / "_static"
    shutil.copytree(THEME / "static", static)
    copy_packages(static, "katex")
    for name in ["frames.css", "frames.js", "math.js"]:
        shutil.copy(STATIC / name, static)
    slides.copy_assets(extra / "slides")
    add_downloads(source, extra)
    front_page = TEMPLATES.get_template("site-index.md.j2").render(
        lessons=add_lessons(source, extra),
        manual=add_manual(source),
        about=[name for name in ["README", "CHANGELOG"] if (source / f"{name}.md").exists()],
        handout=handout.NAME,
    )
    write_whole(source / "index.md", front_page.encode())
    write_whole(source / "reference.rst", reference().encode())


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    with TemporaryDirectory(prefix=".site-", dir=BUILD) as temporary:
        source, built, trees = (Path(temporary, name) for name in ["source", "built", "trees"])
        write_source(source)
        print("Writing the pages.", flush=True)
        folders = ["--conf-dir", THEME, "--doctree-dir", trees, source, built]
        if build_main(["--quiet", "--fail-on-warning", *map(str, folders)]):
            raise SystemExit("The site is unchanged. Mend what Sphinx names above, then retry.")
        if SITE.exists():
            SITE.rename(Path(temporary, "previous"))
        built.rename(SITE)
    print(f"Open {SITE / 'index.html'}, or copy its folder to any web server.")


if __name__ == "__main__":
    main()
