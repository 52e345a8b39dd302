"""Time and memory of the daily work, on large tables.

python -m benchmarks.speed --data FOLDER [PART...] [--rows N] [--encoder] [--beside CHECKOUT]

With `--beside`, each part also runs on another checkout's code, in the same run. So the parts
use only what release 0.1.0 has too.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from unittest.mock import patch

import matchdesk
from benchmarks.tickets import letters, questions, save_tickets
from benchmarks.timing import command_seconds, python_with, timed
from matchdesk import api
from matchdesk.store import backups
from matchdesk.store.matches import find_match_ids, put_links

CODE = Path(matchdesk.__file__).parent.parent
APPENDED, TYPED, DAYS = 500, 20, 60
FIRST_SCREEN = (
    "from matchdesk.cli import main; from matchdesk.gui import app, window;"
    "a = app.application(offscreen=True); w = window.Window(); w.show(); a.processEvents()"
)


def with_task(file: Path) -> api.Project:
    project = api.create_project(file.with_suffix(""))
    with timed("Import"):
        api.import_file(project, file)
    api.create_task(project, api.TaskKind.DUPLICATES, 1)
    return project


def start(data: Path, scratch: Path, rows: int = 0) -> None:
    """Whole commands, with their start-up."""
    print(f"Start to the first screen: {command_seconds(*python_with(CODE, FIRST_SCREEN)):.2f} s")
    command = python_with(CODE, "from matchdesk.cli.main import main; main()")
    tickets, out = data / "tables" / "gov_tickets.xlsx", scratch / "a.xlsx"
    print(f"match gov_tickets.xlsx: {command_seconds(*command, 'match', tickets, '-o', out):.2f} s")


def table(data: Path, scratch: Path, rows: int = 100_000) -> None:
    """From the import to the export, and then the next day's rows."""
    texts = questions(data, rows + APPENDED + TYPED)
    first = save_tickets(scratch / "first.xlsx", texts[:rows])
    second = save_tickets(scratch / "second.xlsx", texts[rows:-TYPED], rows + 1)
    typed, seconds = texts[-TYPED:], []
    del texts
    with with_task(first) as project:
        started, shown = time.perf_counter(), []

        def look(_: object = None) -> None:
            if not shown and project.db.value("SELECT id FROM matches LIMIT 1"):
                shown.append(time.perf_counter() - started)

        with timed("Match"):
            api.find_matches(project, 1, api.Job(look, look))
        look()
        print(f"The first results were stored after {shown[0]:.2f} s")
        with timed("Group"):
            api.group_rows(project, 1)
        with timed("Export each row's best match"):
            api.export_matches(project, 1, scratch / "best.xlsx", api.MatchFilter(top=1))
        with timed("Export the table with its results"):
            api.export_own_sheet(project, 1, scratch / "own.xlsx")
        with timed(f"Append {APPENDED} rows"):
            api.append_file(project, 1, second)
        with timed("Match and group them"):
            api.find_matches(project, 1)
            api.group_rows(project, 1)
        for text in typed:
            started = time.perf_counter()
            api.search(project, 1, text)
            seconds.append(time.perf_counter() - started)
        print(f"A typed query: median {1000 * median(seconds):.0f} ms")


def wide(data: Path, scratch: Path, rows: int = 5_000) -> None:
    """60 columns: a third repeat a few words, a third are numbers, and a third never repeat."""
    kinds = (lambda n: f"第{n % 7}类", lambda n: str(n * 37 % 1000), lambda n: f"登记{n:07}号")
    more = {f"字段{at}": kinds[at % 3] for at in range(56)}
    with with_task(save_tickets(scratch / "wide.xlsx", questions(data, rows), 1, more)) as project:
        api.find_matches(project, 1)
        api.group_rows(project, 1)
        with timed("Export the table with its results"):
            api.export_own_sheet(project, 1, scratch / "own.xlsx")
        with timed("Export all matches"):
            api.export_matches(project, 1, scratch / "all.xlsx")


def long(data: Path, scratch: Path, rows: int = 5_000) -> None:
    """Texts of 2,000 characters."""
    file = save_tickets(scratch / "long.csv", letters(data, rows, 2_000))
    with with_task(file) as project, timed("Match and group"):
        api.find_matches(project, 1)
        api.group_rows(project, 1)


def daily(data: Path, scratch: Path, rows: int = 3_000) -> None:
    """60 cumulative exports, in which one column changes each day, with a backup each day."""
    texts = questions(data, rows)

    def export(day: int) -> Path:
        waited = {"已受理天数": lambda number: str(day - (number - 1) * DAYS // rows)}
        return save_tickets(scratch / f"{day}.xlsx", texts[: rows * day // DAYS], 1, waited)

    def work(day: int, file: Path) -> None:
        with patch.object(backups, "datetime", wraps=datetime) as clock:
            clock.now.return_value = datetime(2026, 1, 1) + timedelta(day)
            api.back_up(project)
        api.append_file(project, 1, file)
        api.find_matches(project, 1)
        api.group_rows(project, 1)

    with with_task(export(1)) as project:
        for day in range(2, DAYS + 1):
            file = export(day)
            if day in (10, 30, DAYS):
                with timed(f"Day {day}: back up, append, match and group"):
                    work(day, file)
            else:
                work(day, file)
    for name in ("project.sqlite", "backups/*", "originals/*"):
        size = sum(file.stat().st_size for file in project.folder.glob(name))
        print(f"{name}: {size / 1e6:.1f} MB")


def scores(data: Path, scratch: Path, rows: int = 100_000) -> None:
    """Ten made-up matches for each row, so that every checkout filters the same."""
    chance = random.Random(0)
    links = (
        (row, chance.randint(1, rows), rank, chance.random(), chance.getrandbits(62))
        for row in range(1, rows + 1)
        for rank in range(1, 11)
    )
    with with_task(save_tickets(scratch / "scores.csv", questions(data, rows))) as project:
        put_links(project, 1, links)
        for lowest in (0.9, 0.5):
            with timed(f"Filter {10 * rows:,} matches by a score of {lowest}"):
                assert find_match_ids(project, 1, api.MatchFilter(min_score=lowest))


PARTS = [part.__name__ for part in (start, table, wide, long, daily, scores)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--rows", type=int, help="instead of each part's own number")
    parser.add_argument("--encoder", action="store_true", help="with MiniLM, and not lexical alone")
    parser.add_argument("--beside", type=Path, help="a checkout of another version")
    parser.add_argument("--minutes", type=float, default=30, help="after which a part is stopped")
    given = parser.parse_args()
    if given.encoder:
        api.download_encoder("minilm")
    for part in given.parts:
        for code in filter(None, (CODE, given.beside)):
            print(f"\n{part}, with the code in {code}", flush=True)
            with tempfile.TemporaryDirectory() as scratch:
                if not given.encoder:
                    os.environ["MATCHDESK_HOME"] = str(Path(scratch, "home"))
                call = (
                    f"from benchmarks.speed import Path, {part}; "
                    f"{part}(Path({str(given.data)!r}), Path({scratch!r}), {given.rows or ''})"
                )
                command = [sys.executable, *python_with(code, call)]
                try:
                    subprocess.run(command, check=True, timeout=60 * given.minutes)
                except subprocess.TimeoutExpired:
                    print(f"Unfinished after {given.minutes:g} minutes")


if __name__ == "__main__":
    main()
