"""Choose lessons and run copies of them."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from lecture_lib.course import lesson_paths


def chosen_lessons(number: str | None) -> list[Path]:
    """The lesson with this number (7 or 07), or all of them."""
    lessons = lesson_paths()
    if not number:
        return lessons
    chosen = [path for path in lessons if path.name.startswith(f"{number:0>2}_")]
    if not chosen:
        numbers = ", ".join(path.name[:2] for path in lessons)
        raise SystemExit(f"There is no lesson {number}. The lessons are {numbers}.")
    return chosen


def executed(path: Path, preamble: str = "") -> NotebookNode:
    """The lesson with fresh outputs, `preamble` having run first. The file is left alone."""
    notebook: NotebookNode = nbformat.read(path, as_version=4)
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        allow_errors=True,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        extra_arguments=["--IPKernelApp.log_level=ERROR"],  # not its start-up notices
        resources={"metadata": {"path": str(path.parent)}},
    )
    with client.setup_kernel():
        assert client.kc is not None
        client.wait_for_reply(client.kc.execute(preamble, silent=True))
        for index, cell in enumerate(notebook.cells):
            client.execute_cell(cell, index)
            # Not the cell's status, which is a success when only showing its figure failed.
            for output in cell.get("outputs", []):
                if output.output_type == "error":
                    raise SystemExit(
                        f"{path.name}, cell {index + 1}, failed with "
                        f"{output.ename}: {output.evalue}\n\n{cell.source}"
                    )
    return notebook
