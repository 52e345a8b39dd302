"""A caller is waiting: type, choose and copy, without leaving the search box.

No key here is a character, so all of them work under an input method.
"""

from collections import Counter
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.matches.candidates import Candidates
from matchdesk.gui.matches.entry_form import BLANK, EntryForm
from matchdesk.gui.page import TaskPage
from matchdesk.gui.pair_view import Shown
from matchdesk.gui.theme import colours
from matchdesk.gui.verdicts import result_text
from matchdesk.gui.widgets.basics import (
    SearchBox,
    button,
    card,
    column,
    label,
    on_enter,
    row,
    shortcut,
)
from matchdesk.gui.widgets.dialogs import FormDialog
from matchdesk.gui.widgets.marked_text import MarkedText
from matchdesk.gui.widgets.table import Column
from matchdesk.gui.workers import Latest
from matchdesk.language import tr
from matchdesk.matching.verdicts import Band
from matchdesk.reports.rows import telling_cells
from matchdesk.store.datasets import Row, get_dataset
from matchdesk.store.groups import group_numbers
from matchdesk.store.labels import Verdict
from matchdesk.store.matches import Match
from matchdesk.store.tasks import TaskKind
from matchdesk.tasks.results import RowResult, count_bands
from matchdesk.workflows.answers import answer_caller, calls_today, keep_unanswered, use_answer
from matchdesk.workflows.labels import Edit
from matchdesk.workflows.matching import search_result


class LookupTab(TaskPage):
    watches = Change.RESULTS | Change.LABELS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.search = SearchBox(tr("Type what the caller says"))
        self.search.setProperty("role", "large")
        self.candidates = Candidates(
            Column(tr("Details"), self._glance, colour=lambda _: colours().muted)
        )
        self.text = MarkedText(tr("Answer"), 1.25)
        self.candidates.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.heading, self.summary = label("", "strong", wrap=True), label("", "muted", wrap=True)
        self.use = button(tr("Use this answer") + "  (Enter)", self._use, "primary")
        self.keep = button(tr("Keep as unanswered") + "  (Ctrl+Enter)", self._keep)
        self.write = button(tr("Write an answer…") + "  (Ctrl+E)", self._write)
        self.resting, self._finding = self.search, Latest(desk.workers, self)
        self._counting = Latest(desk.workers, self)
        self._result: RowResult | None = None
        self._recorded = False  # whether the call on show has been counted
        self._used: Row | None = None
        footer = row((self.summary, 1), self.write, self.keep, self.use)
        self.set_body(
            column(self.search, self.candidates, (card(self.heading, self.text), 1), footer)
        )
        self.search.settled.connect(self._find)
        self.search.textEdited.connect(self._start_call)
        self.search.textChanged.connect(self._show_answer)
        self.search.returnPressed.connect(self.use.click)
        self.search.stepped.connect(self.candidates.step)
        self.candidates.moved.connect(self._show_answer)
        on_enter(self, self.keep.click, "Ctrl+")
        shortcut(self, "Ctrl+E", self.write.click)
        shortcut(self, "Ctrl+F", self._await_caller)
        shortcut(self, "Esc", self.search.clear)

    def refresh_task(self, change: Change) -> None:
        self._answering = self.task.kind is TaskKind.ANSWERS
        for one in (self.use, self.keep, self.write):
            one.setVisible(self._answering)
        if Change.TASK in change:
            self.search.clear()
            self._show_result(None)
            self.summary.clear()
        self._searched = get_dataset(self.project, self.task.searched_id)
        if self.wait_for_results(older_will_do=True):
            return
        self._find()
        if self._answering:
            project, task_id = self.project, self.task.id
            self._counting.start(
                lambda _: (*calls_today(project, task_id), count_bands(project, task_id)),
                lambda found: self._show_counts(*found),
            )

    def _glance(self, one: Match) -> str:
        return " · ".join(telling_cells(self._searched, one.match))

    def _show_counts(self, answered: int, calls: int, bands: Counter[Band]) -> None:
        said = [
            tr("Today: {answered} of {calls} callers answered.", answered=answered, calls=calls)
        ]
        if rows := sum(bands.values()):
            said.append(
                tr(
                    "Imported: {answered} of {rows} questions.",
                    answered=bands[Band.SAME],
                    rows=rows,
                )
            )
        self.summary.setText(" ".join(said))

    def _find(self) -> None:
        if typed := self.search.value:
            work = partial(search_result, self.project, self.task.id, typed)
            self._finding.start(work, self._show_result)
        else:
            self._finding.cancel()
            self._show_result(None)

    def _show_result(self, result: RowResult | None) -> None:
        self._result = result
        self.candidates.show_result(result)

    def _show_answer(self) -> None:
        result, match = self._result, self.candidates.current
        # The keys act only on what the clerk can see for the question as it is now.
        seen = result is not None and result.row.text == self.search.value
        self.use.setEnabled(seen and match is not None and self._answering)
        self.keep.setEnabled(seen and self._answering and not self._recorded)
        self.write.setEnabled(seen and self._answering)
        if result and match:
            self.heading.setText(f"{self._verdict_on(result, match)}    {match.match.text}")
            self._show_match(match)
        else:
            self.heading.setText(result_text(result, answering=self._answering) if result else "")
            nearest = tr("Those above are only the nearest. Press ↓ to read one.")
            start = tr("Type a few words. ↑ ↓ choose among what is found, and Esc clears the box.")
            self.text.show_text("", details=[(nearest if result and result.matches else start, "")])

    def _verdict_on(self, result: RowResult, match: Match) -> str:
        if result.best and result.best.match.id == match.match.id:
            return result_text(result, answering=self._answering)
        return (
            tr("✕ You rejected this") if match.verdict is Verdict.DIFFERENT else tr("Only similar")
        )

    def _show_match(self, match: Match) -> None:
        table = self._searched
        details = Shown.of(table, match.match).details
        if answer := table.roles.answer:
            rest = [(name, value) for name, value in details if name != answer]
            self.text.show_text(table.cell(match.match, answer), details=rest)
        else:
            numbers = group_numbers(self.project, self.task.id, [match.match.id]).values()
            group = [(tr("Group"), str(number)) for number in numbers]
            self.text.show_text(match.match.text, details=[*details, *group])

    def _use(self) -> None:
        if match := self.candidates.current:
            QApplication.clipboard().setText(
                self._searched.cell(match.match, self._searched.roles.answer)
            )
            if not (self._recorded and self._used == match.match):
                self._used = match.match
                edit = use_answer(
                    self.project, self.task.id, match.row.text, match.match, again=self._recorded
                )
                self._record(edit)
            self.desk.hinted.emit(tr("The answer is copied."))

    def _keep(self) -> None:
        if self._result:
            self._record(keep_unanswered(self.project, self.task.id, self._result))
            self.search.setText("")
            self.desk.hinted.emit(tr("It is on the list of unanswered questions."))

    def _write(self) -> None:
        asked, form = self.search.value, EntryForm()
        form.show_entry(BLANK._replace(question=asked))
        dialog = FormDialog(self, tr("Write an answer"), tr("Add to the library"), (form, 1))
        dialog.resize(640, 460)
        dialog.ok.setEnabled(False)
        form.changed.connect(lambda: dialog.ok.setEnabled(form.complete))
        form.answer.setFocus()
        on_enter(dialog, dialog.ok.click, "Ctrl+")
        if dialog.ask():
            QApplication.clipboard().setText(form.entry.answer)
            edit = answer_caller(self.project, self.task.id, form.entry, again=self._recorded)
            self._show_result(None)  # or the entry that was chosen before would stay on show
            self.search.setText(form.entry.question)
            self._record(edit, Change.DATA | Change.LABELS)

    def _record(self, edit: Edit, changes: Change = Change.LABELS) -> None:
        self._recorded = True
        self.desk.record(edit, changes, self._start_call)
        self._await_caller()

    def _start_call(self) -> None:
        self._recorded = False

    def _await_caller(self) -> None:
        """The answer stays to be read out, and the next question replaces this one."""
        self.search.setFocus()
        self.search.selectAll()
        self.search.setModified(False)
