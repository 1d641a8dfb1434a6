"""Runs slow calls a few at a time, with a progress bar on a terminal."""

import queue
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def run_all(work: Callable[[Item], Result], items: Sequence[Item], label: str, workers: int) -> list[Result]:
    """Results in order. After a failure nothing new starts, and calls that are already paid for finish."""
    waiting = queue.SimpleQueue[int]()
    for index in range(len(items)):
        waiting.put(index)
    results: dict[int, Result] = {}
    failures: list[BaseException] = []

    def drain(advance: Callable[[], None]) -> None:
        while not failures:
            try:
                index = waiting.get_nowait()
            except queue.Empty:
                return
            try:
                results[index] = work(items[index])
            except BaseException as error:
                failures.append(error)
            advance()

    with progress(label, len(items)) as advance:
        # Daemons, because an executor would make Ctrl-C wait for every reply in flight.
        threads = [threading.Thread(target=drain, args=(advance,), daemon=True) for _ in items[:workers]]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    if failures:
        raise failures[0]
    return [results[index] for index in range(len(items))]


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Yields the function that advances the bar. Work nested in another bar's work shows none."""
    if not (total and sys.stderr.isatty() and threading.current_thread() is threading.main_thread()):
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)
        yield lambda: bar.advance(task)
