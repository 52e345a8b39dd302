"""Labels that come in a table: a file of pairs, or a colleague's workbook."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from matchdesk.language import tr
from matchdesk.store.database import now
from matchdesk.store.datasets import list_rows
from matchdesk.store.erasing import erased_texts
from matchdesk.store.keys import pair_key
from matchdesk.store.labels import Label, Source, Verdict
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, read_state
from matchdesk.tables.cells import plain_text
from matchdesk.tables.columns import find_column
from matchdesk.tables.dates import parse_date
from matchdesk.tables.labelled import (
    BadReason,
    BadRow,
    PairColumns,
    describe_bad_rows,
    read_labelled_pairs,
)
from matchdesk.tables.table import Table
from matchdesk.tables.vocabulary import loose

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
    erased: int = 0  # rows that were left out, since they hold an erased text

    def warnings(self) -> list[str]:
        found = [describe_bad_rows(self.bad_rows)] if self.bad_rows else []
        if self.blank:
            found.append(tr("Rows left unanswered: {count}.", count=self.blank))
        if self.erased:
            found.append(
                tr("Left out because they were erased before: {count}.", count=self.erased)
            )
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


def incoming_labels(
    project: Project, task: Task, table: Table, columns: PairColumns, who: str
) -> Incoming:
    pairs, bad = read_labelled_pairs(table, columns)
    problems = {problem.row: problem for problem in bad}
    verdicts = iter(Verdict.of(pair.same) for pair in pairs)
    texts = [find_column(table, name) for name in (columns.text_a, columns.text_b)]
    tables = {task.dataset_id, task.searched_id}
    known = _KnownTexts(row.text for one in tables for row in list_rows(project, one))
    drawn = set(read_state(project, task.id, "drawn") or ())
    gone = erased_texts(project, (row[at] for row in table.rows for at in texts))
    labels, strangers, erased = [], [], 0
    for number, row in enumerate(table.rows, 1):
        if number in problems and loose(problems[number].value) not in _UNSURE:
            continue
        verdict = Verdict.UNSURE if problems.pop(number, None) else next(verdicts)
        a, b = (known.own(row[at]) for at in texts)
        if a in gone or b in gone:
            erased += 1
            continue
        if a not in known.exact or b not in known.exact:
            strangers.append(table.lines[number - 1])
        source = Source.RANDOM if pair_key(a, b) in drawn else Source.FILE
        note, name, when = (
            _cell(table, row, one) for one in (_NOTE_COLUMNS, _WHO_COLUMNS, _WHEN_COLUMNS)
        )
        # An old export must not pass for a new label, and undo a later correction.
        at = time.astimezone().isoformat() if name and (time := parse_date(when)) else now()
        labels.append(Label(a, b, verdict, note, name or who or Path(table.name).stem, source, at))
    refused = [row for row in problems.values() if row.reason is not BadReason.MISSING_LABEL]
    return Incoming(labels, refused, len(problems) - len(refused), strangers, erased)


class _KnownTexts:
    """Excel and colleagues change spaces and line ends, which must not make a text a stranger."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.exact = set(texts)
        self._loosely = {loose(plain_text(text)): text for text in sorted(self.exact)}

    def own(self, text: str) -> str:
        return text if text in self.exact else self._loosely.get(loose(text), text)


def _cell(table: Table, row: list[str], names: set[str]) -> str:
    return next(
        (cell for name, cell in zip(table.columns, row, strict=True) if loose(name) in names), ""
    )
