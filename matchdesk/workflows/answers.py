"""Each row's one best match, and the questions that have none."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from matchdesk.evaluation.calibration import Band
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.store.datasets import Row, get_dataset, set_roles
from matchdesk.store.labels import Label, Verdict, list_labels
from matchdesk.store.matches import Match, MatchFilter, Order, list_matches
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, get_task
from matchdesk.tables.table import ReadOptions, Table
from matchdesk.workflows.groups import group_texts
from matchdesk.workflows.importing import append_table
from matchdesk.workflows.labels import apply_labels
from matchdesk.workflows.outcomes import task_scale
from matchdesk.workflows.preferences import clerk_name
from matchdesk.workflows.snapshots import snapshot


def best_matches(project: Project, task_id: int) -> dict[int, Match]:
    """By row id: the match that the clerk accepted, else the best that may be the same."""
    task = get_task(project, task_id)
    scale, best = task_scale(project, task), dict[int, Match]()
    listed = list_matches(project, task_id, MatchFilter(order=Order.BY_ROW))
    for match in (*listed, *_accepted(project, task)):
        if scale.band(match.score, match.verdict) is not Band.DIFFERENT:
            held = best.setdefault(match.row.id, match)
            if match.verdict is Verdict.SAME and held.verdict is not Verdict.SAME:
                best[match.row.id] = match
    return best


def unanswered(project: Project, task_id: int, job: Job = UNWATCHED) -> list[list[Row]]:
    """The questions without a match, those that ask the same together, the most asked first."""
    now, answered = snapshot(project, task_id), best_matches(project, task_id)
    rows = [row for row in now.rows if row.text and row.id not in answered]
    groups = group_texts([row.text for row in rows], now.zero_label, job)
    grouped = {place for places in groups for place in places}
    alone = [[row] for place, row in enumerate(rows) if place not in grouped]
    return [[rows[place] for place in places] for places in groups] + alone


def add_answer(
    project: Project, task_id: int, question: str, answer: str, asked_as: Iterable[str] = ()
) -> None:
    """Add an entry to the task's library, and label the questions `asked_as` as the same."""
    library = get_dataset(project, get_task(project, task_id).searched_id)
    question, answer_column = question.strip(), library.roles.answer or tr("Answer")
    cells = dict.fromkeys(library.columns, "")
    cells |= {
        library.roles.text[-1]: question,
        answer_column: answer.strip(),
    }
    typed = Table(tr("Typed in"), list(cells), [list(cells.values())], [1], [], [], ReadOptions())
    same = [
        Label(text, question, Verdict.SAME, who=clerk_name())
        for text in asked_as
        if text != question
    ]
    with project.db.transaction():
        append_table(project, library.id, typed)
        set_roles(project, library.id, replace(library.roles, answer=answer_column))
        apply_labels(project, task_id, same)


def _accepted(project: Project, task: Task) -> Iterator[Match]:
    """Every "same" label between two rows. The search may not have proposed it: it has no score."""
    now, partners = snapshot(project, task.id), dict[str, str]()
    entries = {
        row.text: row
        for row, entry in zip(now.searched_rows, now.searched_entries, strict=True)
        if entry.text
    }
    for label in list_labels(project, task.id):
        if label.verdict is Verdict.SAME:
            partners |= {
                text: other for text, other in (label.pair, label.pair[::-1]) if other in entries
            }
    for row in now.rows:
        if row.text in partners and (match := entries[partners[row.text]]) != row:
            yield Match(row, match, 0, math.nan, Verdict.SAME)
