"""How long the next pair takes to appear after a key, at rest and while a model trains.

python -m benchmarks.window --data FOLDER
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer

from benchmarks.data import read_pairs
from matchdesk import api
from matchdesk.gui.app import application
from matchdesk.gui.desk import Destination
from matchdesk.gui.screenshots import settle
from matchdesk.gui.window import Window
from matchdesk.gui.workers import Lane
from matchdesk.models.encoders.child_process import second_process
from matchdesk.store.labels import Label

LABELS, KEYS = 1_000, 100
MILLISECONDS_BETWEEN_KEYS = 200


def answer_pairs(window: Window, title: str) -> None:
    """From the press of the button until the next pair is painted."""
    asking, seconds = window.view.pages[Destination.LABEL].asking, []
    for turn in range(KEYS):
        started = time.perf_counter()
        asking.verdicts[api.Verdict.of(turn % 3 == 0)].click()
        asking.repaint()
        seconds.append(time.perf_counter() - started)
        rest(MILLISECONDS_BETWEEN_KEYS)
    middle, high, worst = 1000 * np.percentile(seconds, (50, 95, 100))
    print(f"{title:16} median {middle:.0f} ms, 95% under {high:.0f} ms, worst {worst:.0f} ms")


def rest(milliseconds: int) -> None:
    pause = QEventLoop()
    QTimer.singleShot(milliseconds, pause.quit)
    pause.exec()


@second_process()  # as in run_window
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data = parser.parse_args().data
    application(offscreen=True)
    with tempfile.TemporaryDirectory() as scratch:
        project = api.create_project(Path(scratch) / "project")
        api.import_file(project, data / "tables" / "gov_tickets.xlsx")
        api.create_task(project, api.TaskKind.DUPLICATES, 1)
        given = read_pairs(data, "lcqmc/train", LABELS)
        api.import_labels(project, 1, [Label(a, b, api.Verdict.of(same)) for a, b, same in given])
        window = Window()
        window.open(project, remember=False)
        window.show()
        window.view.go(Destination.LABEL)
        settle(window)
        answer_pairs(window, "At rest")

        recipe = api.Recipe("feature-enhanced", overrides={"epochs": 100, "patience": 100})
        window.workers.start(
            "", lambda job: api.train_task(project, 1, recipe, job), lane=Lane.TRAINING
        )
        answer_pairs(window, "While training")
        assert any(running.lane is Lane.TRAINING for running in window.workers.running)
        window.close()


if __name__ == "__main__":
    main()
