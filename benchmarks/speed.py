"""Time and memory of the daily work.

python -m benchmarks.speed --data FOLDER [start] [daily] [top] [query] [--encoder]
"""

import argparse
import os
import tempfile
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.tickets import questions, save_tickets
from benchmarks.timing import apart, command_seconds, peak_gigabytes, timed
from matchdesk import api
from matchdesk.jobs import Job
from matchdesk.matching.entries import Entry
from matchdesk.matching.search import Index
from matchdesk.models.loading import named_engine
from matchdesk.models.protocols import Floats
from matchdesk.models.vectors import Embedder

APPENDED, TYPED = 500, 50
FIRST_SCREEN = (
    "from matchdesk.cli import main; from matchdesk.gui import app, window;"
    "a = app.application(offscreen=True); w = window.Window(); w.show(); a.processEvents()"
)


def measure_start(data: Path, scratch: Path) -> None:
    tickets, out = data / "tables" / "gov_tickets.xlsx", scratch / "a.xlsx"
    print(f"Start to the first screen: {command_seconds('-c', FIRST_SCREEN):.2f} s")
    seconds = command_seconds("-m", "matchdesk", "match", tickets, "-o", out)
    print(f"matchdesk match gov_tickets.xlsx: {seconds:.2f} s")


def measure_daily_work(data: Path, scratch: Path, rows: int) -> None:
    texts = questions(data, rows + APPENDED)
    first = save_tickets(scratch / "first.xlsx", texts[:rows])
    second = save_tickets(scratch / "second.xlsx", texts[rows:], rows + 1)
    with api.create_project(scratch / f"project-{rows}") as project:
        with timed(f"Import {rows:,} rows"):
            api.import_file(project, first)
        api.create_task(project, api.TaskKind.DUPLICATES, 1)
        with timed("Match them"):
            api.find_matches(project, 1)
        with timed(f"Append {APPENDED} rows and list their matches"):
            done = api.append_file(project, 1, second)
            api.find_matches(project, 1)
            assert api.list_matches(project, 1, api.MatchFilter(import_id=done.id))
        with timed("Group them"):
            api.group_rows(project, 1)
        with timed("Export each row's best match"):
            api.export_matches(project, 1, scratch / "out.xlsx", api.MatchFilter(top=1))


def measure_top_ten(data: Path, scratch: Path) -> None:
    table = api.read_table(save_tickets(scratch / "top.csv", questions(data, 100_000)))
    with timed("Top 10 for each of 100,000 rows"):
        assert len(api.match_table(table, top=10).rows) == 1_000_000


class Noise:
    """Stands in for the encoder while an index is built. A search takes as long on any vectors."""

    def __init__(self, embedder: Embedder) -> None:
        self._width = embedder.vectors(["宽"]).shape[1]

    def vectors(self, texts: Sequence[str], job: Job) -> Floats:
        return np.random.default_rng(0).standard_normal((len(texts), self._width), np.float32)


def measure_query(data: Path, rows: int) -> None:
    texts = questions(data, rows + TYPED)
    typed, texts = texts[:TYPED], texts[TYPED:]
    vectorizer = named_engine(None, texts).vectorizer
    quick = replace(vectorizer, embedder=vectorizer.embedder and Noise(vectorizer.embedder))
    index, seconds = Index([Entry(text) for text in texts], quick), []
    index.vectorizer = vectorizer
    for text in typed:
        started = time.perf_counter()
        index.search([Entry(text)], 25)
        seconds.append(time.perf_counter() - started)
    middle, worst = 1000 * np.percentile(seconds, (50, 100))
    print(
        f"A typed query at {len(texts):,} rows: median {middle:.0f} ms, worst {worst:.0f} ms, "
        f"{peak_gigabytes():.2f} GB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["start", "daily", "top", "query"])
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--encoder", action="store_true", help="with MiniLM, and not lexical alone")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if given.encoder:
            api.download_encoder("minilm")
        else:
            os.environ["MATCHDESK_HOME"] = str(scratch / "home")
        runs = {
            "start": [(measure_start, given.data, scratch)],
            "daily": [(measure_daily_work, given.data, scratch, n) for n in (10_000, 100_000)],
            "top": [(measure_top_ten, given.data, scratch)],
            "query": [(measure_query, given.data, n) for n in (100_000, 1_000_000)],
        }
        for part in given.parts:
            for run in runs[part]:
                apart(*run)


if __name__ == "__main__":
    main()
