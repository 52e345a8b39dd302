"""The answering desk: callers' questions, those that have no answer, and editing the library."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.matching.verdicts import Band
from matchdesk.preferences import clerk_name
from matchdesk.store.database import now
from matchdesk.store.datasets import (
    Dataset,
    Row,
    find_row_ids,
    get_dataset,
    get_rows,
    set_columns,
    set_roles,
)
from matchdesk.store.erasing import erased_texts
from matchdesk.store.groups import last_row_number
from matchdesk.store.imports import Arrivals, NewRow, add_import, set_import_removed
from matchdesk.store.labels import Label, Verdict, list_labels
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task
from matchdesk.store.typed_questions import (
    TypedQuestion,
    add_typed_question,
    list_typed_questions,
    remove_typed_questions,
    restore_typed_questions,
)
from matchdesk.tasks.library import LibraryEntry, entry_cells, with_room_for
from matchdesk.tasks.refresh import refresh_task
from matchdesk.tasks.results import ResultFilter, RowResult, find_result_ids, get_results
from matchdesk.tasks.snapshot import snapshot
from matchdesk.text.normalise import join_texts
from matchdesk.workflows.labels import Edit, Edits, apply_labels, label_pair
from matchdesk.workflows.matching import search_result


@dataclass(frozen=True)
class _ImportEdit:
    """An edited row is a new version of it, in an import of its own."""

    import_id: int
    removed: bool = False

    def revert(self, project: Project) -> Edit:
        set_import_removed(project, self.import_id, not self.removed)
        return replace(self, removed=not self.removed)


@dataclass(frozen=True)
class _TypedQuestionsEdit:
    task_id: int
    questions: Sequence[TypedQuestion]
    kept: bool = True

    def revert(self, project: Project) -> Edit:
        if self.kept:
            remove_typed_questions(project, self.questions)
        else:
            erased = erased_texts(project, (one.text for one in self.questions))
            kept = [one for one in self.questions if one.text not in erased]
            restore_typed_questions(project, self.task_id, kept)
        return replace(self, kept=not self.kept)


def use_answer(
    project: Project, task_id: int, question: str, entry: Row, *, again: bool = False
) -> Edit:
    """Record that a caller's question was answered with this entry. `again`: in the same call."""
    with project.db.transaction():
        label = label_pair(project, task_id, question, entry.text, Verdict.SAME)
        return label if again else Edits([label, _keep(project, task_id, question)])


def keep_unanswered(project: Project, task_id: int, result: RowResult) -> Edit:
    """Record a caller's question that none of the entries on show answers."""
    question = result.row.text
    rejected = (
        Label(question, one.match.text, Verdict.DIFFERENT, who=clerk_name())
        for one in result.matches
        if result.band is not Band.DIFFERENT
    )
    with project.db.transaction():
        return Edits([apply_labels(project, task_id, rejected), _keep(project, task_id, question)])


def answer_caller(
    project: Project, task_id: int, entry: LibraryEntry, *, again: bool = False
) -> Edit:
    """As `use_answer`, with a new entry that is added to the library."""
    with project.db.transaction():
        added = add_entry(project, task_id, entry, [entry.question])
        return added if again else Edits([added, _keep(project, task_id, entry.question)])


def drop_typed_questions(project: Project, task_id: int, texts: Iterable[str]) -> Edit:
    unwanted = set(texts)
    found = [one for one in list_typed_questions(project, task_id) if one.text in unwanted]
    return _TypedQuestionsEdit(task_id, found).revert(project)


def calls_today(project: Project, task_id: int) -> list[tuple[TypedQuestion, bool]]:
    """Today's typed questions, the latest first, each with whether it was answered."""
    answered, today = _accepted_texts(project, task_id), now()[:10]
    asked = reversed(list_typed_questions(project, task_id))
    return [(one, one.text in answered) for one in asked if one.at[:10] == today]


def unanswered(project: Project, task_id: int, job: Job = UNWATCHED) -> list[list[Row]]:
    """The questions without a match, those that ask the same together, the most asked first.

    A question that was typed in for a caller is among them as a row with the id and number 0.
    """
    refresh_task(project, task_id, job.part(0, 0.6))
    row_ids = find_result_ids(project, task_id, ResultFilter(Band.DIFFERENT))
    results = get_results(project, task_id, row_ids)
    rows = [one.row for one in results if one.row.text and one.best is None]
    accepted = _accepted_texts(project, task_id)
    typed = [one.text for one in list_typed_questions(project, task_id) if one.text not in accepted]
    still = {text for text in set(typed) if search_result(project, task_id, text).band != Band.SAME}
    rows += [Row(0, 0, text, []) for text in typed if text in still]
    groups = snapshot(project, task_id).group_texts([row.text for row in rows], job.part(0.6, 1))
    grouped = {place for places in groups for place in places}
    alone = [[row] for place, row in enumerate(rows) if place not in grouped]
    return [[rows[place] for place in places] for places in groups] + alone


def add_answer(
    project: Project, task_id: int, question: str, answer: str, asked_as: Iterable[str] = ()
) -> None:
    """Add an entry to the task's library, and label the questions `asked_as` as the same."""
    add_entry(project, task_id, LibraryEntry(question.strip(), (), answer.strip()), asked_as)


def add_entry(
    project: Project, task_id: int, entry: LibraryEntry, asked_as: Iterable[str] = ()
) -> Edit:
    """As `add_answer`, with other wordings too. The result can be undone."""
    with project.db.transaction():
        text, added = _write_entry(project, task_id, entry, None)
        same = (Label(asked, text, Verdict.SAME, who=clerk_name()) for asked in asked_as)
        return Edits([added, apply_labels(project, task_id, same)])


def edit_entry(project: Project, task_id: int, row: Row, entry: LibraryEntry) -> Edit:
    """Change an entry of the task's library. The result can be undone.

    Rows that repeat its question take the same change of question and answer, and a reworded
    question keeps its labels.
    """
    with project.db.transaction():
        text, changed = _write_entry(project, task_id, entry, row)
        carried = (
            replace(one, text_a=one.text_b if one.text_a == row.text else one.text_a, text_b=text)
            for one in list_labels(project, task_id)
            if text != row.text and row.text in one.pair
        )
        return Edits([changed, apply_labels(project, task_id, carried)])


def remove_entry(project: Project, task_id: int, row: Row) -> Edit:
    """The row stays, without its question, wordings and answer, and so matches nothing."""
    library = get_dataset(project, get_task(project, task_id).searched_id)
    roles = library.roles
    emptied = {*roles.text, *roles.wordings, roles.answer}
    cells = ["" if name in emptied else library.cell(row, name) for name in library.columns]
    return _store(project, library, Arrivals([], [NewRow(row.number, "", cells)], []))


def _write_entry(
    project: Project, task_id: int, entry: LibraryEntry, row: Row | None
) -> tuple[str, Edit]:
    """Returns the row's new text too."""
    if not entry.question:
        raise UserError(tr("An entry needs a question."))
    library = with_room_for(get_dataset(project, get_task(project, task_id).searched_id), entry)
    set_columns(project, library.id, library.columns)
    set_roles(project, library.id, library.roles)
    cells = entry_cells(library, entry, row)
    text = join_texts(cells[library.columns.index(name)] for name in library.roles.text)
    if row:
        repeats = [
            NewRow(one.number, text, own) for one, own in _repeats(project, library, row, entry)
        ]
        arrivals = Arrivals([], [NewRow(row.number, text, cells), *repeats], [])
    else:
        number = last_row_number(project, library.id, hidden_too=True) + 1
        arrivals = Arrivals([NewRow(number, text, cells)], [], [])
    return text, _store(project, library, arrivals)


def _repeats(
    project: Project, library: Dataset, row: Row, entry: LibraryEntry
) -> Iterator[tuple[Row, list[str]]]:
    """The other rows with `row`'s text, each with its cells after the edit."""
    answer_changed = entry.answer != LibraryEntry.of(library, row).answer.strip()
    asking = find_row_ids(project, library.id, library.cell(row, library.roles.text[-1]))
    for other in get_rows(project, asking):
        if other.text == row.text and other.number != row.number:
            own = LibraryEntry.of(library, other)._replace(question=entry.question)
            own = own._replace(answer=entry.answer) if answer_changed else own
            yield other, entry_cells(library, own, other)


def _store(project: Project, library: Dataset, arrivals: Arrivals) -> Edit:
    return _ImportEdit(add_import(project, library.id, tr("Typed in"), None, arrivals, []).id)


def _keep(project: Project, task_id: int, question: str) -> Edit:
    return _TypedQuestionsEdit(task_id, [add_typed_question(project, task_id, question)])


def _accepted_texts(project: Project, task_id: int) -> set[str]:
    labels = list_labels(project, task_id)
    return {text for one in labels if one.verdict is Verdict.SAME for text in one.pair}
