"""Run All, and the kernel's memory: ``python -m benchmarks.run_all [LESSON]``.

The peer is a notebook that only imports the packages and draws one plot. Both times include
starting the kernel. Memory is the kernel's peak after Run All and 1,000 slider moves.
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import nbformat

from benchmarks.timing import best_times
from publish.execute import chosen_lessons, executed

ROUNDS = 3
TIME_TARGET, MEGABYTES_TARGET = 4, 300

ONE_PLOT = """
import ipywidgets
import matplotlib.pyplot as plt
import numpy as np
plt.plot(np.arange(10));
"""

MOVE_SLIDERS = """
import asyncio, itertools, resource, sys
from lecture_lib.explorers import Explorer
views = [shown.widget() for shown in Out.values() if isinstance(shown, Explorer)]
controls = [control for view in views for control in view.children[:-1]]
for move, control in zip(range(1000), itertools.cycle(controls)):
    control.index = (control.index + 1) % len(control.options)
    if move % 100 == 99:
        await asyncio.sleep(0.4)  # at rest, for the sharp pictures
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak * (1 if sys.platform == "darwin" else 1024) / 1e6)
"""


def peak_megabytes(lesson: Path, scratch: Path) -> float:
    notebook = nbformat.read(lesson, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(MOVE_SLIDERS))
    nbformat.write(notebook, scratch / lesson.name)
    return float(executed(scratch / lesson.name).cells[-1].outputs[0].text)


def main(number: str | None = None) -> None:
    print(f"{'Run All':<36}{'lesson':>8}{'one plot':>10}{'ratio':>8}{'memory':>10}")
    with tempfile.TemporaryDirectory() as name:
        peer = Path(name, "one_plot.ipynb")
        nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(ONE_PLOT)]), peer)
        for lesson in chosen_lessons(number):
            jobs = partial(executed, lesson), partial(executed, peer)
            ours, theirs = best_times(*jobs, rounds=ROUNDS)
            memory = peak_megabytes(lesson, Path(name))
            row = f"{lesson.stem:<36}{ours:6.1f} s{theirs:8.1f} s{ours / theirs:7.1f}×"
            print(f"{row}{memory:7.0f} MB", flush=True)
    print(f"targets: at most {TIME_TARGET}×, and under {MEGABYTES_TARGET} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
