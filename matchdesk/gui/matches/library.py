"""The library of answers, edited in place."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.matches.entry_form import BLANK, EntryForm
from matchdesk.gui.page import TaskPage
from matchdesk.gui.widgets.basics import (
    STRETCH,
    SearchBox,
    button,
    card,
    column,
    label,
    on_enter,
    panel,
    row,
    shortcut,
    splitter,
)
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.gui.workers import Latest
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.store.datasets import Row, find_row_ids, get_dataset, get_rows
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.library import LibraryEntry
from matchdesk.workflows.answers import add_entry, edit_entry, remove_entry

_CHANGES = Change.DATA | Change.LABELS


class LibraryTab(TaskPage):
    """What was typed is saved when the clerk moves on, as in a spreadsheet."""

    watches = Change.DATA

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        columns: list[Column[Row]] = [
            Column(tr("Question"), lambda one: one.text),
            Column(tr("Answer"), lambda one: self._library.cell(one, self._library.roles.answer)),
        ]
        self.search = SearchBox(tr("Find in questions and answers"))
        self.table, self.form = TableView(tr("Library"), columns, several=False), EntryForm()
        self.new = button(tr("New entry") + "  (Ctrl+E)", self._start_entry)
        self.remove = button(tr("Delete"), self._remove)
        self.save = button(tr("Save") + "  (Ctrl+Enter)", self._save_and_leave, "primary")
        self.summary = label("", "muted")
        self.resting, self._listing = self.table, Latest(desk.workers, self)
        self._row: Row | None = None  # the one in the form; None for a new entry
        self._task_id, self._stored, self._go_to_end = 0, BLANK, False
        entries = panel(column(row((self.search, 1), self.new), self.table))
        editor = card((self.form, 1), row(self.remove, STRETCH, self.save))
        body = splitter(Qt.Orientation.Horizontal, (entries, 6), (editor, 5))
        self.set_body(column((body, 1), self.summary))
        self.search.settled.connect(self._list)
        self.search.stepped.connect(self.table.step)
        self.table.moved.connect(lambda: self._show_entry(self.table.current))
        self.table.activated.connect(lambda: self.form.answer.setFocus())
        self.form.changed.connect(lambda: self.save.setEnabled(self._unsaved))
        on_enter(self, self.save.click, "Ctrl+")
        shortcut(self, "Ctrl+E", self.new.click)
        shortcut(self, "Ctrl+F", self.search.setFocus)
        shortcut(self, "Esc", self.table.setFocus)

    def suits(self, task: Task) -> bool:
        return task.kind is TaskKind.ANSWERS

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._save()

    def refresh_task(self, change: Change) -> None:
        if Change.TASK in change:
            self.table.show_items([])
        self._library = get_dataset(self.project, self.task.searched_id)
        self._list()

    @property
    def _unsaved(self) -> bool:
        return bool(self.form.entry.question) and self.form.entry != self._stored

    def _list(self) -> None:
        project, library_id, containing = self.project, self._library.id, self.search.value

        def find(_: Job) -> list[Row]:
            rows = get_rows(project, find_row_ids(project, library_id, containing))
            return [one for one in rows if one.text]

        self._listing.start(find, self._show_list)

    def _show_list(self, rows: list[Row]) -> None:
        number = self._row.number if self._row else None
        places = (at for at, one in enumerate(rows) if one.number == number)
        place = len(rows) if self._go_to_end else next(places, self.table.place)
        writing_new, self._go_to_end = self._row is None and self.form.entry != BLANK, False
        self.table.show_ids(rows, list, place=None if writing_new else place)
        self.summary.setText(tr("{count} entries. Ctrl+Z undoes a change.", count=len(rows)))

    def _show_entry(self, shown: Row | None) -> None:
        same = (shown and shown.number) == (self._row and self._row.number)
        if not (same and self._unsaved):
            self._save()
            self._fill(shown)
        self._row = shown

    def _fill(self, shown: Row | None) -> None:
        self._row, self._task_id = shown, self.task.id
        self.form.show_entry(LibraryEntry.of(self._library, shown) if shown else BLANK)
        self._stored = self.form.entry
        self.save.setEnabled(False)
        self.remove.setEnabled(shown is not None)

    def _save(self) -> None:
        if not self._unsaved:
            return
        entry = self._stored = self.form.entry
        self.save.setEnabled(False)
        if self._row:
            edit = edit_entry(self.project, self._task_id, self._row, entry)
        else:
            edit = add_entry(self.project, self._task_id, entry)
            self._fill(None)
        self.desk.record(edit, _CHANGES)

    def _save_and_leave(self) -> None:
        self._go_to_end = self._row is None
        self._save()
        self.table.setFocus()

    def _start_entry(self) -> None:
        self._save()
        self.table.show_ids(self.table.ids, list, place=None)
        self.form.question.setFocus()

    def _remove(self) -> None:
        if self._row:
            self._stored = self.form.entry
            self.desk.record(remove_entry(self.project, self._task_id, self._row), _CHANGES)
