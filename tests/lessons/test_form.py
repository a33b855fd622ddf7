"""What every committed notebook must be like, read without running it."""

import re

import nbformat

from tests.lessons.running import LESSONS, every_lesson, read

LOCAL_PATH = re.compile(r"(?<![\w.<])/(home|Users|root|tmp|var|work|opt|usr)/|\b[A-Z]:\\\\?\w")


def tagged(cells, tag):
    return [cell for cell in cells if tag in cell.tags]


def texts(cell):
    """Everything readable in a cell and its outputs."""
    found = [cell.source]
    for output in cell.outputs:
        found += [output.get("text", ""), *map(str, output.get("data", {}).values())]
    return [re.sub(r"base64,[^\"]+", "", text) for text in found]


@every_lesson
def test_has_every_part_of_a_lesson(number):
    cells = read(number)
    assert cells[0].source.startswith(f"# {int(number)} · ")
    assert re.search(r"\*Time:\* about \d+ minutes", cells[1].source)
    assert len(tagged(cells, "explorer")) >= 1
    assert len(tagged(cells, "exercise")) == len(tagged(cells, "check")) >= 3
    assert len(tagged(cells, "quiz")) >= 5
    for cell in tagged(cells, "quiz"):
        assert "<details><summary>Answer</summary>" in cell.source, cell.place


@every_lesson
def test_first_code_cell_gives_the_remedy_for_a_wrong_kernel(number):
    first = next(cell for cell in read(number) if cell.kind == "code")
    assert "import lecture_lib" in first.source, first.place
    assert "wrong kernel" in first.source, first.place


@every_lesson
def test_cells_make_titled_slides(number):
    cells = read(number)
    for cell in cells:
        assert cell.slide_type in {"slide", "fragment", "-", "notes", "skip"}, cell.place
        if cell.slide_type == "slide":
            assert re.match(r"#{1,3} ", cell.source), f"{cell.place} has no title"
    assert 15 <= sum(cell.slide_type == "slide" for cell in cells) <= 35


@every_lesson
def test_outputs_come_from_one_clean_run(number):
    notebook = nbformat.read(LESSONS[number], as_version=4)
    assert "widgets" not in notebook.metadata, f"{LESSONS[number].name} holds widget state"
    runs = 0
    for stored, cell in zip(notebook.cells, read(number), strict=True):
        if cell.kind == "code":
            runs += 1
            assert stored.execution_count == runs, f"{cell.place} is stale: run make refresh"
        for output in cell.outputs:
            assert output.output_type != "error", f"{cell.place} raised"
            assert output.get("name") != "stderr", f"{cell.place} warned"
            for kind in output.get("data", {}):
                assert "widget" not in kind, f"{cell.place} holds a dead widget"


@every_lesson
def test_no_local_path(number):
    for cell in read(number):
        assert not any(map(LOCAL_PATH.search, texts(cell))), f"{cell.place} holds a local path"


@every_lesson
def test_every_figure_has_alt_text(number):
    for cell in read(number):
        problem = f"{cell.place} has a figure without alt text"
        for output in cell.outputs:
            assert not any(kind.startswith("image/") for kind in output.get("data", {})), problem
        for text in texts(cell):
            assert "![](" not in text, problem
            for image in re.findall(r"<img[^>]*>", text):
                assert re.search(r'alt="[^"]{40,}"', image), problem


@every_lesson
def test_links_lead_somewhere(number):
    folder = LESSONS[number].parent
    targets = set()
    for cell in read(number):
        if cell.kind == "markdown":
            for target in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]*`", "", cell.source)):
                # A student's folder holds the lessons and nothing else.
                assert folder / target in LESSONS.values(), f"{cell.place}: broken link {target}"
                targets.add(target)
    if following := LESSONS.get(f"{int(number) + 1:02}"):
        assert following.name in targets
