"""Labels from elsewhere: a file of pairs, a colleague's workbook, another project."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.labelling.agreement import (
    Agreement,
    LabelConflict,
    answers_by_clerk,
    find_conflicts,
    measure_agreement,
    new_labels,
)
from matchdesk.labelling.label_files import Incoming, incoming_labels
from matchdesk.labelling.questions import Strategy
from matchdesk.language import tr
from matchdesk.preferences import clerk_name
from matchdesk.reports.labels import batch_sheets
from matchdesk.store.erasing import erased_texts
from matchdesk.store.keys import pair_key
from matchdesk.store.labels import Label, answers, label_history, list_labels
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task, read_state, write_state
from matchdesk.tables.labelled import (
    PairColumns,
    guess_pair_columns,
)
from matchdesk.tables.table import Table
from matchdesk.tables.writing import write_sheets
from matchdesk.workflows.asking import build_queue
from matchdesk.workflows.labels import LabelEdit, apply_labels


def read_label_file(
    project: Project, task_id: int, table: Table, columns: PairColumns | None = None, who: str = ""
) -> Incoming:
    """Read labels without storing them. `who` labelled the rows that name nobody."""
    columns = columns or guess_pair_columns(table)
    return incoming_labels(project, get_task(project, task_id), table, columns, who)


def import_labels(project: Project, task_id: int, labels: Iterable[Label]) -> LabelEdit:
    """Add what is new. Against another clerk's label, a new one is only a second opinion.

    Labels on a text that was erased are left out.
    """
    labels = list(labels)
    with project.db.transaction():
        erased = erased_texts(project, (text for label in labels for text in label.pair))
        offered = (label for label in labels if erased.isdisjoint(label.pair))
        new = new_labels(offered, label_history(project, task_id), list_labels(project, task_id))
        return apply_labels(project, task_id, new)


def merge_labels(project: Project, task_id: int, other: Project, other_task_id: int) -> LabelEdit:
    """Take over every clerk's labels from a task of another project."""
    ours = {(label.key, label.at, label.verdict) for label in label_history(project, task_id)}
    me = clerk_name()
    # Two PCs may both call their user "admin", and one must not overwrite the other's answers.
    theirs = [
        replace(label, who=f"{me} ({other.name})") if label.who == me else label
        for label in label_history(other, other_task_id)
        if label.who != me or (label.key, label.at, label.verdict) not in ours
    ]
    return import_labels(project, task_id, sorted(theirs, key=lambda label: label.stands is False))


def export_batch(
    project: Project, task_id: int, path: Path | str, count: int, who: str, job: Job = UNWATCHED
) -> int:
    """Write pairs for a colleague to label in Excel, and return how many.

    A few pairs that are already labelled go along, so that agreement can be measured.
    """
    labels = list_labels(project, task_id)
    shared = [label.pair for label in labels if label.who != who][-1 : -1 - count // 5 : -1]
    handed_out = read_state(project, task_id, "handed_out") or []
    answered = dict.fromkeys(map(tuple, handed_out)) | answers(project, task_id)
    questions = build_queue(project, task_id, job).batch(answered, count - len(shared))
    pairs = sorted(
        [*shared, *(question.pair for question in questions)], key=lambda p: pair_key(*p)
    )
    if not pairs:
        raise UserError(tr("There are no pairs to label yet. Find matches first."))
    write_sheets(Path(path), batch_sheets(pairs, who))
    drawn = [
        pair_key(*question.pair) for question in questions if question.reason is Strategy.RANDOM
    ]
    with project.db.transaction():
        write_state(
            project, task_id, "drawn", drawn + (read_state(project, task_id, "drawn") or [])
        )
        write_state(project, task_id, "handed_out", handed_out + [one.pair for one in questions])
    return len(pairs)


def agreement(project: Project, task_id: int) -> list[Agreement]:
    """How far each two clerks agree, on the pairs that both have labelled."""
    return measure_agreement(answers_by_clerk(label_history(project, task_id)))


def conflicts(project: Project, task_id: int) -> list[LabelConflict]:
    """Second opinions against a pair's label. Labelling the pair again settles them."""
    return find_conflicts(label_history(project, task_id))
