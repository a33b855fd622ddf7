"""Time the library against its peers, and measure what ten times the rows costs.

``python -m benchmarks.core`` runs everything, and ``python -m benchmarks.core lasso`` the jobs with
"lasso" in their name. It fails if a peer reaches another answer. A missed target is only reported.
"""

import platform
import sys
import tempfile
import warnings
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from itertools import chain
from pathlib import Path

from sklearn.exceptions import ConvergenceWarning

import lecture_lib as ll
from benchmarks import basic_races, model_races
from benchmarks.races import Race, curve, table
from benchmarks.timing import Job, best_times, duration, peak_bytes, seconds

SLOW = 2.0  # seconds for one round, beyond which repeating it changes little


def run(race: Race) -> bool:
    """Print one row of the table, and return whether both sides reached the same answer."""
    answers: list[object] = []
    first = [
        seconds(lambda: answers.append(race.ours())),
        seconds(lambda: answers.append(race.theirs())),
    ]
    is_same = race.same(*answers)
    answers.clear()
    if sum(first) > SLOW:
        ours, theirs = best_times(race.ours)[0], first[1]
    else:
        ours, theirs = best_times(race.ours, race.theirs, rounds=min(10, 2 + int(1 / sum(first))))
    verdict = "met" if theirs / ours >= race.target else "missed"
    print(
        f"{race.job:<56}{race.peer:<21}{duration(ours):>10}{duration(theirs):>11}"
        f"{theirs / ours:>8.2f}×{race.target:>7.2g}×  {verdict if is_same else 'ANSWERS DIFFER'}",
        flush=True,
    )
    return is_same


def growing_jobs(folder: Path) -> dict[str, Callable[[int], Job]]:
    """Return, by name, functions that prepare a job on n rows."""
    degrees, lams = model_races.DEGREES, model_races.LAMS
    return {
        "LeastSquares degree 15": lambda n: partial(
            ll.LeastSquares(ll.Polynomial(15)).fit, *curve(n)
        ),
        "cv_by_degree 0–15": lambda n: partial(ll.cv_by_degree, *curve(n), degrees),
        "cv_by_degree 0–15, leave-one-out": lambda n: partial(
            ll.cv_by_degree, *curve(n), degrees, folds=n
        ),
        "ridge leave-one-out, 100 λ": lambda n: partial(
            ll.cv_by_lambda, *table(n, 10), lams, folds=n
        ),
        "lasso_path, 100 λ": lambda n: partial(ll.lasso_path, *table(n, 10), lams),
        "gradient_descent": lambda n: partial(ll.gradient_descent, *table(n, 10), 0.01),
        "load_csv": lambda n: partial(
            ll.load_csv, basic_races.write_table(n, folder), "y", ["a", "b", "c"]
        ),
    }


def measure_growth(name: str, prepare: Callable[[int], Job]) -> None:
    """Print the time and memory of a job on 200,000 rows, as multiples of those on 20,000."""
    small, large = prepare(20_000), prepare(200_000)
    short, long = best_times(small, large, rounds=3)
    little, much = peak_bytes(small), peak_bytes(large)
    print(
        f"{name:<56}{duration(long):>10}{long / short:>8.1f}×{much / 1e6:>9.0f} MB"
        f"{much / little:>8.1f}×",
        flush=True,
    )


def main(wanted: str = "") -> int:
    """Run the jobs whose names contain ``wanted``, and return the exit status."""
    warnings.simplefilter("ignore", ConvergenceWarning)  # the peers' lassos, at their defaults
    packages = ", ".join(f"{name} {version(name)}" for name in ("numpy", "scikit-learn", "pandas"))
    print(f"Python {platform.python_version()}, {packages}, {platform.machine()}\n")
    print(f"{'job':<56}{'peer':<21}{'ours':>10}{'theirs':>11}{'speed-up':>9}{'target':>8}")
    with tempfile.TemporaryDirectory() as scratch:
        races = chain(model_races.races(), basic_races.races(Path(scratch)))
        agreed = [run(race) for race in races if wanted.lower() in race.job.lower()]
        print(
            f"\n{'200,000 rows against 20,000 (target: about 10×)':<56}{'time':>19}{'memory':>21}"
        )
        for name, prepare in growing_jobs(Path(scratch)).items():
            if wanted.lower() in name.lower():
                measure_growth(name, prepare)
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main(" ".join(sys.argv[1:])))
