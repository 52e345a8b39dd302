"""How late the window's event loop runs during long work, and how it copes with a million rows.

python -m benchmarks.responsiveness --data FOLDER [work] [million]
"""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QTableView

from benchmarks.data import read_pairs
from benchmarks.tickets import questions, save_tickets
from benchmarks.timing import apart
from matchdesk import api
from matchdesk.gui.app import application
from matchdesk.gui.desk import Change, Destination
from matchdesk.gui.screenshots import SIZE, settle
from matchdesk.gui.window import Window
from matchdesk.gui.workers import Lane
from matchdesk.models.encoders.child_process import second_process
from matchdesk.store.labels import Label

IMPORTED, MATCHED, LABELS = 100_000, 20_000, 1_000
TICK = 0.005


@contextmanager
def watching(window: Window, title: str) -> Iterator[None]:
    """Times a steady tick until the jobs that the block starts have ended."""
    moments, tick = [time.perf_counter()], QTimer(timerType=Qt.TimerType.PreciseTimer)
    tick.timeout.connect(lambda: moments.append(time.perf_counter()))
    tick.start(round(1000 * TICK))
    yield
    settle(window)
    tick.stop()
    high, worst = 1000 * np.percentile(np.diff(moments) - TICK, (99, 100))
    seconds = moments[-1] - moments[0]
    print(f"{title:34} {seconds:6.1f} s; 99% under {high:.0f} ms, worst {worst:.0f} ms", flush=True)


def show(project: api.Project, place: Destination) -> Window:
    application(offscreen=True)
    window = Window()
    window.resize(*SIZE)
    window.open(project, remember=False)
    window.show()
    window.view.go(place)
    settle(window)
    return window


@second_process()  # as in run_window
def measure_work(data: Path, scratch: Path) -> None:
    """With the installed encoder, if any, and with nothing loaded beforehand."""
    project = api.create_project(scratch / "work")
    api.import_file(project, scratch / "matched.xlsx")
    window = show(project, Destination.MATCHES)
    desk, big = window.desk, scratch / "imported.xlsx"
    with watching(window, f"Importing {IMPORTED:,} rows"):
        desk.run("", lambda job: api.import_file(project, big, job=job), Change.DATA)
    with watching(window, f"Matching {MATCHED:,} rows"):
        desk.start_task(api.create_task(project, api.TaskKind.DUPLICATES, 1))
    given = read_pairs(data, "lcqmc/train", LABELS)
    api.import_labels(project, 1, [Label(a, b, api.Verdict.of(same)) for a, b, same in given])
    recipe = api.Recipe("auto", minutes=1.5)
    with watching(window, "Training auto"):
        desk.run("", lambda job: api.train_task(project, 1, recipe, job), lane=Lane.TRAINING)
    with watching(window, "Exporting the matches"):
        desk.run("", lambda job: api.export_matches(project, 1, scratch / "out.xlsx", job=job))
    window.close()


def scroll(table: QTableView, title: str) -> None:
    """Each jump lands on rows that are not loaded yet."""
    bar, seconds = table.verticalScrollBar(), []
    for place in np.random.default_rng(0).integers(bar.maximum(), size=200).tolist():
        started = time.perf_counter()
        bar.setValue(place)
        table.viewport().repaint()
        seconds.append(time.perf_counter() - started)
    middle, worst = 1000 * np.percentile(seconds, (50, 100))
    print(f"Scrolling {table.count:,} {title}: median {middle:.0f} ms, worst {worst:.0f} ms")


def filter_(window: Window, title: str, change: Callable[[], None]) -> None:
    with watching(window, title):
        change()
        pause = QEventLoop()
        QTimer.singleShot(1, pause.quit)
        pause.exec()


def fill_million(data: Path, scratch: Path) -> None:
    with api.create_project(scratch / "million") as project:
        api.import_file(project, save_tickets(scratch / "all.csv", questions(data, 1_000_000)))


def measure_million(scratch: Path) -> None:
    window = show(api.open_project(scratch / "million"), Destination.DATA)
    tables = window.view.pages[Destination.DATA].tables
    filter_(window, "Opening the table", tables.dataset.picked.emit)
    scroll(tables.rows, "rows")
    tables.search.setText("手机")
    filter_(window, "Filtering them by a word", tables.search.returnPressed.emit)
    window.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["work", "million"])
    parser.add_argument("--data", type=Path, required=True)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if "work" in given.parts:
            texts = questions(given.data, IMPORTED)
            save_tickets(scratch / "imported.xlsx", texts)
            save_tickets(scratch / "matched.xlsx", texts[:MATCHED])
            apart(measure_work, given.data, scratch)
        if "million" in given.parts:
            apart(fill_million, given.data, scratch)
            apart(measure_million, scratch)


if __name__ == "__main__":
    main()
