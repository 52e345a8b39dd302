"""Labels from elsewhere: a file of pairs, a colleague's workbook, another project."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.labelling.agreement import Agreement, measure_agreement
from matchdesk.labelling.questions import Strategy, in_order
from matchdesk.language import tr
from matchdesk.models.protocols import Pair
from matchdesk.preferences import clerk_name
from matchdesk.reports.labels import batch_sheets
from matchdesk.store.database import now
from matchdesk.store.datasets import list_rows
from matchdesk.store.erasing import erased_texts
from matchdesk.store.keys import pair_key
from matchdesk.store.labels import Label, Source, Verdict, answers, label_history, list_labels
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task, read_state, write_state
from matchdesk.tables.cells import plain_text
from matchdesk.tables.columns import find_column
from matchdesk.tables.dates import parse_date
from matchdesk.tables.labelled import (
    BadReason,
    BadRow,
    PairColumns,
    describe_bad_rows,
    guess_pair_columns,
    read_labelled_pairs,
)
from matchdesk.tables.table import Table
from matchdesk.tables.vocabulary import loose
from matchdesk.tables.writing import write_sheets
from matchdesk.workflows.asking import build_queue
from matchdesk.workflows.labels import LabelEdit, apply_labels

# A workbook may come back from a colleague whose MatchDesk spoke the other language.
_UNSURE = {"unsure", "不确定", "拿不准", "?"}
_NOTE_COLUMNS = {"note", "备注"}
_WHO_COLUMNS = {"labelledby", "标注人"}
_WHEN_COLUMNS = {"when", "时间"}


@dataclass(frozen=True)
class Incoming:
    """What a label file holds. Nothing is stored until `import_labels` is called with it."""

    labels: list[Label]
    bad_rows: list[BadRow]
    blank: int  # rows that were left unanswered
    strangers: list[int]  # the lines of labelled pairs whose texts are not in the task's tables

    def warnings(self) -> list[str]:
        found = [describe_bad_rows(self.bad_rows)] if self.bad_rows else []
        if self.blank:
            found.append(tr("Rows left unanswered: {count}.", count=self.blank))
        if self.strangers:
            lines = ", ".join(map(str, self.strangers[:8])) + ("…" if self.strangers[8:] else "")
            found.append(
                tr(
                    "Pairs whose texts are not in this task's tables: {count} (rows {lines}). "
                    "They can still be trained on.",
                    count=len(self.strangers),
                    lines=lines,
                )
            )
        return found


class LabelConflict(NamedTuple):
    standing: Label
    other: Label


def read_label_file(
    project: Project, task_id: int, table: Table, columns: PairColumns | None = None, who: str = ""
) -> Incoming:
    """`who` names whoever labelled the rows that do not say so themselves."""
    columns = columns or guess_pair_columns(table)
    pairs, bad = read_labelled_pairs(table, columns)
    problems = {problem.row: problem for problem in bad}
    verdicts = iter(Verdict.of(pair.same) for pair in pairs)
    texts = [find_column(table, name) for name in (columns.text_a, columns.text_b)]
    known, drawn = (
        _known_texts(project, task_id),
        set(read_state(project, task_id, "drawn") or ()),
    )
    labels, strangers = [], []
    for number, row in enumerate(table.rows, 1):
        if number in problems and loose(problems[number].value) not in _UNSURE:
            continue
        verdict = Verdict.UNSURE if problems.pop(number, None) else next(verdicts)
        a, b = (known.own(row[at]) for at in texts)
        if a not in known.exact or b not in known.exact:
            strangers.append(table.lines[number - 1])
        source = Source.RANDOM if pair_key(a, b) in drawn else Source.FILE
        note, name, when = (
            _cell(table, row, one) for one in (_NOTE_COLUMNS, _WHO_COLUMNS, _WHEN_COLUMNS)
        )
        # An old export must not pass for a new opinion, and undo a later correction.
        at = time.astimezone().isoformat() if name and (time := parse_date(when)) else now()
        labels.append(Label(a, b, verdict, note, name or who or Path(table.name).stem, source, at))
    refused = [row for row in problems.values() if row.reason is not BadReason.MISSING_LABEL]
    return Incoming(labels, refused, len(problems) - len(refused), strangers)


def import_labels(project: Project, task_id: int, labels: Iterable[Label]) -> LabelEdit:
    """Add what is new. Against another clerk's label, a new one is only a second opinion.

    Labels on a text that was erased are left out.
    """
    labels = list(labels)
    with project.db.transaction():
        erased = erased_texts(project, (text for label in labels for text in label.pair))
        said = _last_words(label_history(project, task_id))
        standing = {label.key: label for label in list_labels(project, task_id)}
        new = []
        for clerk_and_pair, label in _last_words(
            one for one in labels if erased.isdisjoint(one.pair)
        ).items():
            before, rival = said.get(clerk_and_pair), standing.get(label.key)
            if label.verdict is None or (before and _supersedes(before, label)):
                continue
            stands = rival is None or rival.who == label.who or rival.verdict is Verdict.UNSURE
            new.append(replace(label, stands=stands))
            if stands:
                standing[label.key] = label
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
    by_clerk: dict[str, dict[Pair, bool]] = defaultdict(dict)
    for (who, _), label in _last_words(label_history(project, task_id)).items():
        if label.verdict and label.verdict.same is not None:
            by_clerk[who][in_order(*label.pair)] = label.verdict.same
    return measure_agreement(by_clerk)


def conflicts(project: Project, task_id: int) -> list[LabelConflict]:
    """Second opinions against a pair's label. Labelling the pair again settles them."""
    standing: dict[int, Label] = {}
    since: dict[int, dict[str, Label]] = defaultdict(dict)
    for label in label_history(project, task_id):
        if label.stands:
            standing[label.key] = label
            since.pop(label.key, None)
        else:
            since[label.key][label.who] = label
    found = {
        key: LabelConflict(standing[key], other)
        for key, others in since.items()
        for other in others.values()
        if {other.verdict, standing[key].verdict} == {Verdict.SAME, Verdict.DIFFERENT}
    }
    return list(found.values())


class _KnownTexts:
    """Excel and colleagues change spaces and line ends, which must not make a text a stranger."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.exact = set(texts)
        self._loosely = {loose(plain_text(text)): text for text in sorted(self.exact)}

    def own(self, text: str) -> str:
        return text if text in self.exact else self._loosely.get(loose(text), text)


def _known_texts(project: Project, task_id: int) -> _KnownTexts:
    task = get_task(project, task_id)
    tables = {task.dataset_id, task.searched_id}
    return _KnownTexts(row.text for table in tables for row in list_rows(project, table))


def _last_words(labels: Iterable[Label]) -> dict[tuple[str, int], Label]:
    """Each clerk's last word on each pair."""
    return {(label.who, label.key): label for label in labels}


def _supersedes(before: Label, label: Label) -> bool:
    later = datetime.fromisoformat(before.at) > datetime.fromisoformat(label.at)
    return before.verdict is label.verdict or (before.verdict is not None and later)


def _cell(table: Table, row: list[str], names: set[str]) -> str:
    return next(
        (cell for name, cell in zip(table.columns, row, strict=True) if loose(name) in names), ""
    )
