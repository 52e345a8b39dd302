"""A second process, for calls that would hold the GIL for long enough to freeze the window."""

import multiprocessing
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

_process: ProcessPoolExecutor | None = None


@contextmanager
def second_process() -> Iterator[None]:
    """While this lasts, `call_in_child` uses another process, which starts with the first call."""
    global _process
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, _end_with_the_parent) as _process:
        try:
            yield
        finally:
            _process = None


def call_in_child(function: Callable[..., T], *arguments: object) -> T:
    """In the second process, or here if there is none or it was killed."""
    try:
        return _process.submit(function, *arguments).result() if _process else function(*arguments)
    except BrokenExecutor:
        return function(*arguments)


def _end_with_the_parent() -> None:
    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
