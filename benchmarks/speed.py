"""Time and memory of the daily work. Run it on an otherwise idle machine.

python -m benchmarks.speed --data FOLDER [--rows 10000 100000] [--encoder]
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path

from benchmarks.data import read_pairs
from matchdesk import api
from matchdesk.tables.writing import Sheet, write_sheets

APPENDED = 500
COLUMNS = ["工单编号", "受理时间", "区县", "工单内容"]
FIRST_SCREEN = (
    "from matchdesk.cli import main; from matchdesk.gui import app, window;"
    "a = app.application(offscreen=True); w = window.Window(); w.show(); a.processEvents()"
)


@contextmanager
def timed(title: str) -> Iterator[None]:
    started = time.perf_counter()
    yield
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    print(
        f"{title:50} {time.perf_counter() - started:7.2f} s   peak so far {peak:.1f} GB", flush=True
    )


def whole_command(title: str, *arguments: object) -> None:
    seconds = []
    for _ in range(3):
        started = time.perf_counter()
        subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
        seconds.append(time.perf_counter() - started)
    print(f"{title:50} {statistics.median(seconds):7.2f} s   median of 3", flush=True)


def save_tickets(path: Path, texts: list[str], first: int) -> Path:
    start = datetime(2026, 1, 1)
    rows = (
        (f"{number:08}", str(start + timedelta(minutes=number)), f"{number % 9}区", text)
        for number, text in enumerate(texts, first)
    )
    write_sheets(path, [Sheet("工单", COLUMNS, rows)])
    return path


def measure_daily_work(texts: list[str], rows: int, scratch: Path, stop_after_append: bool) -> None:
    first = save_tickets(scratch / "first.xlsx", texts[:rows], 1)
    second = save_tickets(scratch / "second.xlsx", texts[rows : rows + APPENDED], rows + 1)
    with api.create_project(scratch / f"project-{rows}") as project:
        with timed(f"Import {rows:,} rows"):
            api.import_file(project, first)
        api.create_task(project, api.TaskKind.DUPLICATES, 1)
        with timed("Match them"):
            api.find_matches(project, 1)
        with timed("Search for 20 typed texts, one by one"):
            for text in texts[-20:]:
                api.search(project, 1, text)
        with timed(f"Append {APPENDED} rows and list their matches"):
            done = api.append_file(project, 1, second)
            api.find_matches(project, 1)
            assert api.list_matches(project, 1, api.MatchFilter(import_id=done.id))
        if stop_after_append:
            return
        with timed("Group them"):
            api.group_rows(project, 1)
        with timed("Export each row's best match"):
            api.export_matches(project, 1, scratch / "out.xlsx", api.MatchFilter(top=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--rows", type=int, nargs="*", default=[10_000, 100_000])
    parser.add_argument("--encoder", action="store_true", help="with MiniLM, up to the append")
    arguments = parser.parse_args()
    pairs = read_pairs(arguments.data, "lcqmc/train")
    texts = list(dict.fromkeys(text for pair in pairs for text in pair[:2]))
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if arguments.encoder:
            api.download_encoder("minilm")
        else:
            os.environ["MATCHDESK_HOME"] = str(scratch / "home")
            tickets = arguments.data / "tables" / "gov_tickets.xlsx"
            command = (
                "-m",
                "matchdesk",
                "match",
                tickets,
                "--model",
                "lexical",
                "-o",
                scratch / "a.xlsx",
            )
            whole_command("matchdesk match on gov_tickets.xlsx, lexical", *command)
            whole_command("Start to the first screen", "-c", FIRST_SCREEN)
        for rows in arguments.rows:
            measure_daily_work(texts, rows, scratch, stop_after_append=arguments.encoder)


if __name__ == "__main__":
    main()
