"""The whole job: a clerk labels part of one day's rows, and the next day's results are scored.

python -m benchmarks.rehearsal --data FOLDER [--jobs tickets farm] [--questions 0 300]

The last column of each table says which rows belong together, and is kept from the project. A row
with nothing there has no partner, and one with "?" is undecided. The installed encoder is used.
"""

import argparse
import random
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from matchdesk import api
from matchdesk.tables.writing import Sheet, write_sheets

JOBS = {
    "tickets": ("tickets.csv", None),
    "payments": ("payments.csv", "payments_lib.csv"),
    "wordings": ("payments.csv", "payments_wordings_lib.csv"),
    "farm": ("farm.csv", "farm_lib.csv"),
}
UNDECIDED = "?"
QUESTIONS_PER_REFRESH = 20


class Truth:
    """Each row's incident or library entry, by the id in its first column."""

    def __init__(self, *tables: api.Table) -> None:
        self._keys = {row[0]: row[-1] for table in tables for row in table.rows}

    def key(self, row: api.Row) -> str:
        return self._keys[row.cells[0]]

    def verdict(self, row: api.Row, other: api.Row) -> api.Verdict:
        ours, theirs = self.key(row), self.key(other)
        if UNDECIDED in (ours, theirs):
            return api.Verdict.UNSURE
        return api.Verdict.of(bool(ours) and ours == theirs)


def rehearse(data: Path, job: str, questions: int, seed: int, scratch: Path) -> dict[str, float]:
    tables = [api.read_table(data / "jobs" / name) for name in JOBS[job] if name]
    truth, rows = Truth(*tables), list(tables[0].rows)
    if seed:
        random.Random(seed).shuffle(rows)
    half = len(rows) // 2

    def saved(name: str, table: api.Table, part: Sequence[list[str]]) -> Path:
        write_sheets(scratch / name, [Sheet(job, table.columns[:-1], [row[:-1] for row in part])])
        return scratch / name

    with api.create_project(scratch / f"{job}-{questions}-{seed}") as project:
        # Every run reads the same texts, so one hands its vectors to the next.
        shutil.copytree(scratch / "vectors", project.subfolder("cache"), dirs_exist_ok=True)
        files = [saved("monday.csv", tables[0], rows[:half])]
        files += [saved("library.csv", one, one.rows) for one in tables[1:]]
        ids = [api.import_file(project, file).dataset_id for file in files]
        kind = api.TaskKind.ANSWERS if tables[1:] else api.TaskKind.DUPLICATES
        task = api.create_task(project, kind, *ids).id
        for question in _questions(project, task, questions):
            verdicts = [truth.verdict(question.row, one) for one in question.candidates]
            api.answer_question(project, task, question, verdicts)
        api.append_file(project, ids[0], saved("tuesday.csv", tables[0], rows[half:]))
        results = [
            one for one in api.list_results(project, task) if truth.key(one.row) != UNDECIDED
        ]
        shutil.copytree(project.subfolder("cache"), scratch / "vectors", dirs_exist_ok=True)
    new = [one for one in results if one.row.number > half]
    groups = {} if tables[1:] else {"group F": _group_f(results, new, truth)}
    return _verdict_figures(new, truth) | groups


def _questions(project: api.Project, task: int, count: int) -> Iterator[api.Question]:
    for asked in range(count):
        if not asked % QUESTIONS_PER_REFRESH:
            api.refresh_task(project, task)
        if not (question := api.next_question(project, task)):
            return
        yield question


def _verdict_figures(results: Sequence[api.RowResult], truth: Truth) -> dict[str, float]:
    found, said = [], Counter[tuple[api.Band, bool]]()
    for one in results:
        best = [truth.verdict(one.row, match.match) for match in one.matches[:1]]
        hit, alone = best == [api.Verdict.SAME], not truth.key(one.row)
        found += [] if alone else [hit]
        said[one.band, alone if one.band is api.Band.DIFFERENT else hit] += 1
    rightly, wrongly = (
        (said[api.Band.SAME, right] + said[api.Band.DIFFERENT, right]) / len(results)
        for right in (True, False)
    )
    same = said[api.Band.SAME, True] + said[api.Band.SAME, False]
    return {
        "best match right": fmean(found),
        "settled rightly": rightly,
        "wrongly": wrongly,
        "called the same": same / len(results),
        "of those right": said[api.Band.SAME, True] / max(same, 1),
    }


def _group_f(
    results: Sequence[api.RowResult], scored: Sequence[api.RowResult], truth: Truth
) -> float:
    """From each row's precision and recall of its group mates."""
    in_group = Counter(one.group for one in results)
    in_incident = Counter(truth.key(one.row) for one in results)
    in_both = Counter((one.group, truth.key(one.row)) for one in results)
    precisions, recalls = [], []
    for one in scored:
        group, key = one.group, truth.key(one.row)
        shared = in_both[group, key] - 1 if group and key else 0
        if group and in_group[group] > 1:
            precisions.append(shared / (in_group[group] - 1))
        if key and in_incident[key] > 1:
            recalls.append(shared / (in_incident[key] - 1))
    return 2 / (1 / fmean(precisions) + 1 / fmean(recalls))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--jobs", nargs="+", choices=JOBS, default=list(JOBS))
    parser.add_argument("--questions", nargs="+", type=int, default=[0, 300])
    parser.add_argument("--seeds", nargs="+", type=int, default=[0, 1, 2])
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "vectors").mkdir()
        for job in given.jobs:
            for count in given.questions:
                runs = [rehearse(given.data, job, count, one, Path(scratch)) for one in given.seeds]
                means = (f"{name} {fmean(run[name] for run in runs):.3f}" for name in runs[0])
                print(f"{job:8} {count:4} questions:", ", ".join(means), flush=True)


if __name__ == "__main__":
    main()
