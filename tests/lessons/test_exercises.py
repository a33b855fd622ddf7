"""Every exercise of every lesson: untouched, solved, and answered wrongly."""

import numpy as np
import pytest

from tests.lessons.running import LESSONS, every_lesson, read, run, run_solved, stub_name

STUBS = [
    pytest.param(number, cell, id=f"{number}-{stub_name(cell)}")
    for number in LESSONS
    for cell in read(number)
    if "exercise" in cell.tags
]
every_exercise = pytest.mark.parametrize(("number", "stub"), STUBS)


def exercise_of(number, stub):
    return getattr(run(number)["exercises"], stub_name(stub))


def test_names_are_unique_since_solutions_are_found_by_name():
    names = [stub_name(stub.values[1]) for stub in STUBS]
    assert len(set(names)) == len(names)


@every_lesson
def test_solutions_pass_and_no_other_cell_notices(number):
    for untouched, solved in zip(run(number).cells, run_solved(number).cells, strict=True):
        if "check" in solved.tags:
            assert untouched.value.status == "not started", solved.place
            assert solved.value.status == "correct", f"{solved.place}: {solved.value}"
        else:
            assert solved.printed == untouched.printed, solved.place
            assert repr(solved.value) == repr(untouched.value), solved.place


@every_exercise
def test_cases_use_the_names_in_the_stub(number, stub):
    exercise = exercise_of(number, stub)
    code = run(number)[exercise.name].__code__
    assert exercise.name == stub_name(stub)
    assert len(exercise.cases) >= 3 and len(exercise.hints) >= 2
    for case in exercise.cases:
        assert tuple(case) == code.co_varnames[: code.co_argcount], stub.place


@every_exercise
def test_each_usual_mistake_is_rejected_by_name(number, stub):
    exercise = exercise_of(number, stub)
    assert exercise.mistakes or exercise.judge, stub.place
    for mistake in exercise.mistakes:
        feedback = exercise.check(mistake.function)
        assert feedback.status == "wrong", f"{stub.place} accepts: {mistake.message}"
        assert mistake.message in feedback.message, stub.place


@every_exercise
def test_no_constant_passes_or_breaks_the_check(number, stub):
    exercise = exercise_of(number, stub)
    right_once = exercise.expected(*exercise.cases[0].values())
    junk = [None, 0, np.nan, "text", [], {}, (1, 2), [[1], [2, 3]], np.ones((2, 2)), print]
    for constant in [right_once, *junk]:
        feedback = exercise.check(lambda *_, constant=constant: constant)
        assert feedback.status == "wrong", f"{stub.place} accepts {constant!r}"
