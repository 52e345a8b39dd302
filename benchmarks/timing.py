"""Clocks and memory gauges for the benchmarks. Run those on an otherwise idle Linux machine."""

import multiprocessing
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


@contextmanager
def timed(title: str) -> Iterator[None]:
    """Print the block's time by the clock and on the CPU, and the most memory held during it."""
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    started, cpu = time.perf_counter(), time.process_time()
    yield
    seconds, cpu = time.perf_counter() - started, time.process_time() - cpu
    print(f"{title:48} {seconds:7.2f} s {cpu:7.2f} s of CPU {peak_gigabytes():5.2f} GB", flush=True)


def peak_gigabytes() -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1e6


def apart(function: Callable[..., T], *arguments: object) -> T:
    """Call `function` in a new process, which has nothing imported, loaded or cached."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def python_with(checkout: Path, statements: str) -> list[str]:
    """The arguments for a Python that takes MatchDesk from `checkout`, and all else from here."""
    pin = f"import sys; sys.path.insert(0, {str(checkout)!r}); import matchdesk; del sys.path[0]"
    return ["-c", f"{pin}; {statements}"]


def command_seconds(*arguments: object, runs: int = 3) -> float:
    """The median time of a new Python with these arguments."""
    seconds = []
    for _ in range(runs):
        started = time.perf_counter()
        subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds)
