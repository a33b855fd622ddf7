"""Try a student's function on several inputs, and say what is wrong with it."""

import copy
import inspect
import linecache
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from lecture_lib.exercises.compare import difference
from lecture_lib.exercises.feedback import Feedback, listing
from lecture_lib.exercises.worked import worked_solution

Case = dict[str, Any]

NOT_CALLED = "A function is used as if it were its result. Call it, as in `f(x)`."
STACKING = "To set columns side by side, use `np.column_stack`. Each needs one entry per row."
# Words in numpy's and Python's messages, and what they usually mean in a beginner's code.
TRANSLATIONS = {
    "bitwise_xor": "In Python a power is `**`, not `^`.",
    "for ^:": "In Python a power is `**`, not `^`.",
    "broadcast": "Two shapes do not fit: print the `.shape` of each. "
    "`+`, `-` and `*` work entry by entry; the matrix product is `@`.",
    "matmul": "In `A @ B`, A needs as many columns as B has rows. Is a column or a `.T` missing?",
    "concatenation axis": STACKING,
    "same number of dimensions": STACKING,
    "truth value": "`if`, `min` and `max` take one number at a time. "
    "Use `np.where`, `np.maximum` or a method such as `X.min(axis=0)`, or loop.",
    "<function": NOT_CALLED,
    "'function'": NOT_CALLED,
    "'ellipsis'": "A `...` from the stub is still there.",
}


class Mistake(NamedTuple):
    """A usual wrong answer, and what to tell a student whose results match it on every case."""

    function: Callable[..., Any]
    message: str


@dataclass(repr=False)
class Exercise:
    """A function for the student to write, with its check, hints and worked solution.

    Args:
        name: The function's name, in the stub and in the solutions file.
        cases: Arguments by name, in the order of the stub's. The first should be small enough
            to work by hand, since a failure shows the first case that fails.
        expected: Gives a right answer for a case.
        hints: From a nudge to nearly the answer.
        mistakes: Wrong answers to recognize by name.
        judge: For exercises with many right answers. Called as ``judge(answer, *arguments)``,
            it returns what is wrong, or None. The result of `expected` is then only an example.
        tolerance: The relative error allowed.
    """

    name: str
    cases: Sequence[Case]
    expected: Callable[..., Any]
    hints: Sequence[str]
    mistakes: Sequence[Mistake] = ()
    judge: Callable[..., str | None] | None = None
    tolerance: float = 1e-6
    _hints_given: int = field(default=0, init=False)

    def __repr__(self) -> str:
        return f"Exercise {self.name}: use .check({self.name}), .hint() or .solution()"

    def check(self, function: Callable[..., Any]) -> Feedback:
        """Try `function` on every case. Never raises, so that Run All goes on."""
        if not callable(function):
            return self._wrong(f"Pass the function itself, as in `.check({self.name})`.")
        for case in self.cases:
            arguments = copy.deepcopy(list(case.values()))
            try:
                answer = function(*arguments)
            except Exception as error:
                return self._raised(error, function, case)
            if answer is ...:
                message = f"Not started: replace the `...` in `{self.name}`, then run both cells."
                return Feedback("not started", message)
            if answer is None:
                return self._wrong(
                    "Your function has no `return` for this input, so it gave back None. "
                    "Printing a value does not return it.",
                    listing(case),
                )
            if changed := _changed_argument(case, arguments):
                return self._wrong(
                    f"Your function changed its argument `{changed}`, and with it the caller's "
                    "data. Operations such as `-=` work in place: build a new array instead."
                )
            if feedback := self._assess(answer, function, case):
                return feedback
        return Feedback("correct", f"✓ Correct on all {len(self.cases)} test inputs.")

    def hint(self) -> Feedback:
        """Show one more hint each time."""
        self._hints_given = min(self._hints_given + 1, len(self.hints))
        given, total = self._hints_given, len(self.hints)
        lines = [f"Hint {i} of {total}: {hint}" for i, hint in enumerate(self.hints[:given], 1)]
        if given < total:
            return Feedback("help", "\n".join(lines), next_step="Run this cell again for another.")
        last = f"Still stuck? Run `exercises.{self.name}.solution()`."
        return Feedback("help", "\n".join(lines), next_step=last)

    def solution(self) -> Feedback:
        """Show the worked solution."""
        source = worked_solution(self.name)
        if source is None:
            message = "This copy of the course has no worked solutions. Ask your instructor."
            return Feedback("help", message, next_step=self._hint_offer())
        return Feedback("help", "One way to do it:", source)

    def _assess(self, answer: Any, function: Callable[..., Any], case: Case) -> Feedback | None:
        expected = self.expected(*case.values())
        if self.judge:
            problem = self.judge(answer, *case.values())
        else:
            problem = difference(answer, expected, self.tolerance)
        if problem is None:
            return None
        if len({repr(_outcome(function, other)) for other in self.cases}) == 1:
            problem += (
                " Your function gives the same result for every input. "
                "Does it use a variable of the notebook in place of its own arguments?"
            )
        named = (m.message for m in self.mistakes if self._alike(function, m.function))
        wanted = "one right answer" if self.judge else "expected"
        return self._wrong(
            next(named, problem), listing({**case, wanted: expected, "you returned": answer})
        )

    def _alike(self, function: Callable[..., Any], mistaken: Callable[..., Any]) -> bool:
        for case in self.cases:
            ours, theirs = _outcome(mistaken, case), _outcome(function, case)
            if difference(theirs, ours, self.tolerance):
                return False
        return True

    def _raised(self, error: Exception, function: Callable[..., Any], case: Case) -> Feedback:
        notebook = getattr(function, "__globals__", None)
        own_lines = [
            f"line {number}, in {frame.f_code.co_name}:\n    "
            + linecache.getline(frame.f_code.co_filename, number).strip()
            for frame, number in traceback.walk_tb(error.__traceback__)
            if frame.f_globals is notebook
        ]
        message = f"Your code raised {type(error).__name__}: {error}"
        message += "".join(
            f"\n{plain}" for words, plain in TRANSLATIONS.items() if words in message
        )
        if not own_lines and not _accepts(function, len(case)):
            message = f"Keep the stub's arguments: `{self.name}({', '.join(case)})`."
        return self._wrong(message, "\n\n".join([*own_lines[-1:], listing(case)]))

    def _wrong(self, message: str, details: str = "") -> Feedback:
        return Feedback("wrong", f"✗ Not yet. {message}", details, self._hint_offer())

    def _hint_offer(self) -> str:
        return f"For a hint, run `exercises.{self.name}.hint()` in a new cell."


def _outcome(function: Callable[..., Any], case: Case) -> Any:
    """What a wrong answer gives for a case; two that both fail on it are alike there."""
    try:
        with np.errstate(all="raise", under="ignore"):
            return function(*copy.deepcopy(list(case.values())))
    except Exception:
        return "fails"


def _changed_argument(case: Case, arguments: list[Any]) -> str | None:
    for (name, before), after in zip(case.items(), arguments, strict=True):
        if isinstance(before, np.ndarray) and not np.array_equal(before, after):
            return name
    return None


def _accepts(function: Callable[..., Any], count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True
