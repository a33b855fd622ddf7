import asyncio
import base64
import io
import json
import re

import numpy as np
import pytest
from PIL import Image

from lecture_lib.explorers import Explorer, Slider, live
from lecture_lib.explorers.slider import coarse_grid
from lecture_lib.plots.picture import pixels, png_uri
from lecture_lib.plots.style import MODEL, panels


def a_line(alt="A line."):
    figure, (axes,) = panels()
    axes.set(xlim=(0, 1), ylim=(-5, 10))

    def draw(w, b):
        axes.plot([0, 1], [b, w + b], color=MODEL, label="line")
        axes.bar([0.5], [w], 0.1, color=MODEL)
        return f"w = {w}, b < {b + 1}"

    w, b = Slider("slope", range(6), start=1, telling=4), Slider("intercept", [-1, 0, 1])
    return Explorer(figure, draw, alt=alt, w=w, b=b)


def decoded(html):
    return Image.open(io.BytesIO(base64.b64decode(re.search('base64,([^"]+)', html)[1])))


async def come_to_rest():
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})


def test_redrawing_only_the_marks_matches_a_full_redraw():
    stage, settings = a_line().stage, {"w": 2, "b": 1}
    stage.render({"w": 5, "b": 0}, dpi=90)
    stage.render({"w": 3, "b": 0}, dpi=180)
    quick, _ = stage.render(settings, dpi=90)
    with stage.showing(settings):
        stage.figure.canvas.draw()
        full = pixels(stage.figure)
    # They differ only where a mark crosses an axis line.
    assert (np.asarray(quick) != np.asarray(full)).mean() < 1e-4


def test_marks_do_not_pile_up_even_when_drawing_fails():
    stage = a_line().stage
    (axes,) = stage.figure.axes
    stage.render({"w": 2, "b": 1}, dpi=90)
    with pytest.raises(ZeroDivisionError), stage.showing({"w": 1, "b": 1}):
        raise ZeroDivisionError
    assert not axes.lines and not axes.patches and not axes.containers


def test_live_view_is_quick_then_sharp_and_leaves_others_alone(monkeypatch):
    monkeypatch.setattr(live, "REST_SECONDS", 0)
    (slope, _, picture), other = a_line().widget().children, a_line().widget().children[-1]

    async def move():
        slope.value = 3
        quick = picture.value
        await come_to_rest()
        return quick, picture.value

    quick, sharp = asyncio.run(move())
    assert decoded(sharp).width == 2 * decoded(quick).width
    assert "w = 3" in quick and "w = 3" in sharp and "w = 1" in other.value


def test_a_step_from_rest_is_drawn_beforehand_and_a_jump_is_not(monkeypatch):
    monkeypatch.setattr(live, "REST_SECONDS", 0)
    drawn = []

    def page(settings, sharp):
        drawn.append((*settings.values(), sharp))
        return str(drawn[-1])

    w, b, picture = live.live_view(a_line().sliders, page).children

    async def move():
        w.value = 3
        await come_to_rest()
        drawn.clear()
        b.value = 0
        assert (picture.value, drawn) == ("(3, 0, False)", [])
        w.value = 5
        assert (picture.value, drawn) == ("(5, 0, False)", [(5, 0, False)])

    asyncio.run(move())


def test_still_folds_the_telling_setting_away_and_text_stays_text():
    opening, still = a_line(alt='"<b>').still().split("<details>")
    assert "slope = 1, intercept = −1" in opening and "w = 1, b &lt; 0" in opening
    assert decoded(opening).tobytes() != decoded(still).tobytes()
    assert "slope = 4, intercept = −1" in still
    assert 'alt="&quot;&lt;b&gt;"' in still and "w = 4, b &lt; 0" in still
    assert decoded(still).convert("RGB").getpixel((0, 0)) == (255, 255, 255)


def test_frames_run_through_the_grid_last_slider_fastest():
    data = json.loads(json.dumps(a_line().frames()))
    assert [len(slider["texts"]) for slider in data["sliders"]] == [6, 3]
    assert data["frames"][2 * 3 + 1]["readout"] == "w = 2, b < 1"


@pytest.mark.parametrize("most", [30, 100])
def test_a_coarse_grid_keeps_the_ends_the_start_and_the_telling_value(most):
    long, short = Slider("a", range(101), start=37, telling=71), Slider("b", ["raw", "scaled"])
    values, words = coarse_grid([long, short], most)
    assert {0, 37, 71, 100} <= set(values) and len(values) == most // 2
    assert words == ["raw", "scaled"]


def test_slider_texts_keep_hyphens_in_words():
    assert Slider("scaling", ["raw", "min-max"]).texts == ["raw", "min-max"]


def test_a_slider_refuses_values_that_read_alike():
    with pytest.raises(ValueError, match="read differently"):
        Slider("w", [0.11, 0.12], shown_as="{:.1f}")


def test_a_stored_picture_keeps_a_pale_fill_apart_from_the_page():
    image = Image.new("RGB", (20, 20), "white")
    image.paste((243, 243, 243), (0, 0, 5, 5))
    assert decoded(png_uri(image)).convert("RGB").tobytes() == image.tobytes()
