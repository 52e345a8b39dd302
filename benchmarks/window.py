"""How long the window takes to answer a key, and to open and scroll its lists.

python -m benchmarks.window --data FOLDER [--rows 100000]
"""

import argparse
import csv
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QWidget

from benchmarks.data import read_pairs
from matchdesk import api
from matchdesk.gui.app import application
from matchdesk.gui.desk import Destination
from matchdesk.gui.screenshots import settle
from matchdesk.gui.window import Window
from matchdesk.gui.workers import Lane
from matchdesk.models.encoders.child_process import second_process
from matchdesk.store.labels import Label
from matchdesk.tasks.triage import Pile

LABELS, KEYS, JUMPS = 1_000, 50, 30
MILLISECONDS_BETWEEN_KEYS = 200


def measure(title: str, step: Callable[[], object], painted: QWidget, times: int = KEYS) -> None:
    """From the step until its outcome is painted: by the clock, and the thread's own CPU time."""
    seconds = []
    for _ in range(times):
        started = time.perf_counter(), time.thread_time()
        step()
        painted.repaint()
        seconds.append((time.perf_counter() - started[0], time.thread_time() - started[1]))
        rest(MILLISECONDS_BETWEEN_KEYS)
    (middle, cpu), (high, high_cpu) = 1000 * np.percentile(seconds, (50, 95), axis=0)
    print(
        f"{title:34} median {middle:.0f} ms, 95% under {high:.0f} (CPU {cpu:.0f}, {high_cpu:.0f})"
    )


def opening(window: Window, title: str, step: Callable[[], object]) -> None:
    """Lists are read in the background, so this is the CPU time of all threads."""
    started = time.process_time()
    step()
    settle(window)
    print(f"{title:34} {time.process_time() - started:.2f} s of CPU")


def rest(milliseconds: int) -> None:
    pause = QEventLoop()
    QTimer.singleShot(milliseconds, pause.quit)
    pause.exec()


def lists(window: Window) -> None:
    chance = random.Random(0)
    opening(window, "Opening the rows", partial(window.view.go, Destination.MATCHES))
    page = window.view.pages[Destination.MATCHES]
    opening(window, "Opening a pile", partial(page.rows.piles.open, Pile.MATCHED))
    for name, tab in (("rows", page.rows), ("incidents", page.incidents)):
        if not tab.isVisible():
            opening(window, f"Opening the {name}", partial(page.tabs.setCurrentWidget, tab))

        def jump(table=tab.table) -> None:
            table.go_to(chance.randrange(table.count))

        measure(f"Jumping among {tab.table.count} {name}", jump, tab, JUMPS)
        measure("Down one", tab.table.step, tab, JUMPS)


def questions(window: Window, project: api.Project) -> None:
    window.view.go(Destination.LABEL)
    settle(window)
    tab = window.view.pages[Destination.LABEL].question
    measure("Next question", tab.none.click, tab)
    recipe = api.Recipe("feature-enhanced", overrides={"epochs": 100, "patience": 100})
    work = partial(api.train_task, project, 1, recipe)
    window.workers.start("", work, lane=Lane.TRAINING)
    measure("Next question, while training", tab.none.click, tab)
    assert any(running.lane is Lane.TRAINING for running in window.workers.running)


@second_process()  # as in run_window
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--rows", type=int, default=10_000, help="LCQMC questions in the table")
    given = parser.parse_args()
    application(offscreen=True)
    pairs = read_pairs(given.data, "lcqmc/train", given.rows // 2)
    with tempfile.TemporaryDirectory() as scratch:
        table = Path(scratch) / "table.csv"
        with table.open("w", encoding="utf-8", newline="") as stream:
            csv.writer(stream).writerows([["text"], *([t] for pair in pairs for t in pair[:2])])
        project = api.create_project(Path(scratch) / "project")
        api.create_task(
            project, api.TaskKind.DUPLICATES, api.import_file(project, table).dataset_id
        )
        labels = [Label(a, b, api.Verdict.of(same)) for a, b, same in pairs[:LABELS]]
        api.import_labels(project, 1, labels)
        api.refresh_task(project, 1)
        window = Window()
        window.open(project, remember=False)
        window.view.go(Destination.DATA)
        window.show()
        settle(window)
        window.view.pages.pop(Destination.MATCHES).deleteLater()
        lists(window)
        questions(window, project)
        window.workers.cancel_all()
        window.close()


if __name__ == "__main__":
    main()
