"""Measure two ways of doing a job against each other, on a machine that may be busy."""

import math
import time
import tracemalloc
from collections.abc import Callable

Job = Callable[[], object]


def seconds(job: Job) -> float:
    """Return the wall-clock time of one call."""
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def best_times(*jobs: Job, budget: float = 0.4, rounds: int = 2) -> list[float]:
    """Call the jobs in turn, for at least so many seconds and rounds. Return the best time of each.

    Taking turns exposes all to the same disturbances, and a disturbance only ever adds time. Each
    turn is a short burst, so that a quick job is not timed only on the cache that a slow one left.
    """
    best = [math.inf] * len(jobs)
    deadline = time.perf_counter() + budget
    while rounds > 0 or time.perf_counter() < deadline:
        for i, job in enumerate(jobs):
            burst_ends = time.perf_counter() + 0.02
            best[i] = min(best[i], seconds(job))
            while time.perf_counter() < burst_ends:
                best[i] = min(best[i], seconds(job))
        rounds -= 1
    return best


def peak_bytes(job: Job) -> int:
    """Return the most memory that Python objects and numpy arrays take up during one call."""
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def duration(time_in_seconds: float) -> str:
    """Spell a time in milliseconds, to about three digits."""
    milliseconds = 1000 * time_in_seconds
    return f"{milliseconds:,.0f} ms" if milliseconds >= 100 else f"{milliseconds:.3g} ms"
