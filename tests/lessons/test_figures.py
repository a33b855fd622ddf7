"""Every figure of every lesson, and every explorer at every setting that matters."""

import itertools

from lecture_lib.explorers import Explorer
from lecture_lib.plots import Picture
from tests.lessons.running import blaming, every_lesson, run


def explorer_cells(number):
    return [cell for cell in run(number).cells if isinstance(cell.value, Explorer)]


@every_lesson
def test_axes_are_labelled(number):
    figures = [(c, c.value.figure) for c in run(number).cells if isinstance(c.value, Picture)]
    figures += [(cell, cell.value.stage.figure) for cell in explorer_cells(number)]
    assert figures
    for cell, figure in figures:
        for axes in figure.axes:
            if axes.axison and axes.get_label() != "<colorbar>":
                across = axes.get_shared_x_axes().get_siblings(axes)
                up = axes.get_shared_y_axes().get_siblings(axes)
                assert any(sibling.get_xlabel() for sibling in across), cell.place
                if axes.yaxis.get_visible():  # a number line has none
                    assert any(sibling.get_ylabel() for sibling in up), cell.place


@every_lesson
def test_explorers_are_tagged(number):
    for cell in run(number).cells:
        assert isinstance(cell.value, Explorer) == ("explorer" in cell.tags), cell.place


@every_lesson
def test_explorers_draw_at_every_value_of_every_slider(number):
    for cell in explorer_cells(number):
        explorer = cell.value
        for name, slider in explorer.sliders.items():
            for value in slider.values:
                place = f"{cell.place}, at {name} = {value}"
                with (
                    blaming(place),
                    explorer.stage.showing(explorer.telling | {name: value}) as shown,
                ):
                    readout, marks = shown
                assert marks, place
                assert readout and not {"nan", "inf"} & set(readout.replace(",", " ").split()), (
                    place
                )


@every_lesson
def test_explorers_render_at_the_extremes_and_remember_nothing(number):
    for cell in explorer_cells(number):
        explorer = cell.value

        def pixels(settings, cell=cell):
            with blaming(f"{cell.place}, at {settings}"):
                return cell.value.stage.render(settings, dpi=60)[0].tobytes()

        before = pixels(explorer.telling)
        ends = {name: (s.values[0], s.values[-1]) for name, s in explorer.sliders.items()}
        for corner in itertools.product(*ends.values()):
            pixels(dict(zip(ends, corner, strict=True)))
        for name, (low, high) in ends.items():
            moved = pixels(explorer.telling | {name: low}) != pixels(
                explorer.telling | {name: high}
            )
            assert moved, f"{cell.place}: slider {name} changes nothing"
        assert pixels(explorer.telling) == before, f"{cell.place} depends on earlier settings"
