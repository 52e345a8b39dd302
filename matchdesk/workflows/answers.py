"""Each row's one best match, and the questions that have none."""

from collections.abc import Iterable
from dataclasses import replace

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.preferences import clerk_name
from matchdesk.store.datasets import Row, get_dataset, set_roles
from matchdesk.store.labels import Label, Verdict
from matchdesk.store.matches import Match
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task
from matchdesk.tables.table import ReadOptions, Table
from matchdesk.tasks.snapshot import snapshot
from matchdesk.workflows.importing import append_table
from matchdesk.workflows.labels import apply_labels
from matchdesk.workflows.matching import list_results


def best_matches(project: Project, task_id: int) -> dict[int, Match]:
    """By row id, for the rows that have a match."""
    return {one.row.id: one.best for one in list_results(project, task_id) if one.best}


def unanswered(project: Project, task_id: int, job: Job = UNWATCHED) -> list[list[Row]]:
    """The questions without a match, those that ask the same together, the most asked first."""
    now, answered = snapshot(project, task_id), best_matches(project, task_id)
    rows = [row for row in now.rows if row.text and row.id not in answered]
    groups = now.group_texts([row.text for row in rows], job)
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
