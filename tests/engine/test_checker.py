import numpy as np
import pytest

import lecture_lib as ll
from lecture_lib.exercises import Exercise, Mistake, worked


@pytest.fixture
def exercise():
    return Exercise(
        "centre",
        cases=[{"v": np.array([1.0, 2.0, 6.0])}, {"v": np.array([5.0, -1.0])}],
        expected=lambda v: v - v.mean(),
        mistakes=[Mistake(lambda v: v - v.sum(), "You subtracted the sum.")],
        hints=["first", "second"],
    )


def test_any_right_method_passes(exercise):
    assert exercise.check(lambda v: [a - sum(v) / len(v) for a in v]).status == "correct"


def test_a_small_error_fails_and_shows_input_expected_and_answer(exercise):
    feedback = exercise.check(lambda v: 1.001 * (v - v.mean()))
    assert feedback.message == "✗ Not yet. The result has the wrong value."
    assert feedback.status == "wrong"
    for line in ("v = [1., 2., 6.]", "expected = [-2., -1.,  3.]", "you returned = [-2.002"):
        assert line in feedback.details


def in_place(v):
    v -= v.mean()
    return v


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda v: ..., "Not started"),
        (lambda v: print(v), "no `return`"),
        (lambda v: v - np.sum(v), "subtracted the sum"),
        (lambda v: v[:, None] - v, "broadcast"),
        (lambda v: (v - v.mean())[:, None], "shape (3, 1)"),
        (lambda v: v * np.nan, "nan or inf"),
        (lambda v: "1.0", "a str"),
        (lambda: 0, "Keep the stub's arguments: `centre(v)`"),
        (lambda v: v ^ 2, "a power is `**`"),
        (lambda v: v[0].item() ^ 2, "a power is `**`"),
        (lambda v: np.ones((3, 2)) * v, "the matrix product is `@`"),
        (lambda v: np.ones((3, 2)) @ v, "`.T` missing"),
        (lambda v: np.column_stack([np.ones(2), v]), "one entry per row"),
        (lambda v: np.hstack([np.ones(3), v[:, None]]), "use `np.column_stack`"),
        (lambda v: v if v > 0 else -v, "one number at a time"),
        (lambda v: v - ..., "from the stub is still there"),
        (lambda v: v - in_place, "Call it"),
        (lambda v: ll.mse(v, in_place), "Call it"),
        (lambda v: np.array([-2.0, -1.0, 3.0]), "the same result for every input"),
        (in_place, "changed its argument `v`"),
        (3.0, "Pass the function itself"),
    ],
)
def test_mistakes_are_named(exercise, answer, words):
    assert words in exercise.check(answer).message
    assert exercise.cases[0]["v"].tolist() == [1, 2, 6]


def test_a_mistake_is_named_only_if_it_fits_every_case(exercise):
    assert "sum" not in exercise.check(lambda v: v - 9).message


def test_an_exception_points_at_the_students_line(exercise):
    def centre(v):
        mean = np.mean(v, axis=1)
        return v - mean

    feedback = exercise.check(centre)
    assert "AxisError" in feedback.message
    assert "mean = np.mean(v, axis=1)" in feedback.details
    assert "site-packages" not in repr(feedback)


def test_the_students_text_stays_text(exercise):
    page = exercise.check(lambda v: {}["<b>"])._repr_html_()
    assert "<b>" not in page and "&lt;b&gt;" in page


def test_hints_come_one_at_a_time(exercise):
    assert "second" not in exercise.hint().message
    assert "second" in exercise.hint().message
    assert "solution()" in exercise.hint().next_step


def test_solution_is_shown_on_request_and_a_handout_has_none(exercise, tmp_path, monkeypatch):
    monkeypatch.setattr(worked, "lessons_folder", lambda: tmp_path)
    assert "no worked solutions" in exercise.solution().message

    source = "def centre(v):\n    # why\n    return v - v.mean()"
    annotated = source.replace("(v):", "(\n    v: Vector,\n) -> Vector:")
    (tmp_path / "solutions").mkdir()
    (tmp_path / "solutions" / "01_a.py").write_text(f"{annotated}\n\ndef other(): pass\n")
    assert exercise.solution().details == source
