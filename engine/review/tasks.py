"""Long work as a series of short tasks, so that its caller chooses where each one runs.

A task is a pure function that can be pickled. Running it again after a failure gives the same result.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Task(NamedTuple):
    run: Callable[[], Any]
    progress: float = 0  # The share of the work that is done before it.


# A generator that yields tasks, is sent the result of each, and returns the result of the whole work.
Work = Generator[Task, Any, T]


@dataclass
class Finished(Generic[T]):
    value: T


def resume(work: Work[T], result: object) -> Task | Finished[T]:
    """Give the work its last task's result, or None at the start, and get its next task or its own result."""
    try:
        return work.send(result)
    except StopIteration as stop:
        return Finished(stop.value)


def part(work: Work[T], start: float, end: float) -> Work[T]:
    """Run some work as part of a larger one, whose progress it takes from `start` to `end`."""
    result = None
    while isinstance(step := resume(work, result), Task):
        result = yield step._replace(progress=start + (end - start) * step.progress)
    return step.value


def run_here(work: Work[T], report: Callable[[float], object] = lambda progress: None) -> T:
    result = None
    while isinstance(step := resume(work, result), Task):
        report(step.progress)
        result = step.run()
    return step.value
