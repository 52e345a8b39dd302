"""A caller is waiting: type, choose and copy, without leaving the search box.

No key here is a character, so all of them work under an input method.
"""

from collections import Counter
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.matches.candidates import Candidates
from matchdesk.gui.matches.entry_form import BLANK, EntryForm
from matchdesk.gui.page import TaskPage
from matchdesk.gui.pair_view import DisplayedRow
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
from matchdesk.gui.workers import Lane, Latest
from matchdesk.language import tr
from matchdesk.matching.verdicts import Band
from matchdesk.reports.groups import describe_status
from matchdesk.reports.rows import telling_cells
from matchdesk.store.datasets import Row, get_dataset
from matchdesk.store.labels import Verdict
from matchdesk.store.matches import Match
from matchdesk.store.tasks import TaskKind
from matchdesk.store.typed_questions import TypedQuestion
from matchdesk.tasks.incidents import IncidentOrder, Incidents
from matchdesk.tasks.results import RowResult, count_bands
from matchdesk.tasks.snapshot import snapshot
from matchdesk.workflows.answers import answer_caller, calls_today, keep_unanswered, use_answer
from matchdesk.workflows.labels import Edit
from matchdesk.workflows.matching import search_result

_LISTED_WHILE_WAITING = 12


class LookupTab(TaskPage):
    """It gives the answer from a library, or else how the caller's incident stands."""

    watches = Change.RESULTS | Change.LABELS | Change.INCIDENTS
    incident_wanted = Signal(int)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.search = SearchBox(tr("Type what the caller says"))
        self.search.setProperty("role", "large")
        self.candidates, self.text = Candidates(), MarkedText(tr("Answer"), 1.25)
        self.candidates.lay_out(Column(tr("Details"), self._glance, 0, lambda _: colours().muted))
        self.candidates.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.heading, self.summary = label("", "strong", wrap=True), label("", "muted", wrap=True)
        self.use = button(tr("Use this answer") + "  (Enter)", self._use, "primary")
        self.keep = button(tr("Keep as unanswered") + "  (Ctrl+Enter)", self._keep)
        self.write = button(tr("Write an answer…") + "  (Ctrl+E)", self._write)
        self.open = button(tr("Open the incident") + "  (Enter)", self._open, "primary")
        self.resting, self._finding = self.search, Latest(desk.workers, self, Lane.ASKING)
        self._reading, self._loading = (
            Latest(desk.workers, self),
            Latest(desk.workers, self, Lane.ASKING),
        )
        self._result: RowResult | None = None
        self._incidents: Incidents | None = None
        self._today: list[tuple[str, str]] = []  # what is shown between calls
        self._recorded = False  # whether the call on show has been counted
        self._used: Row | None = None
        footer = row((self.summary, 1), self.write, self.keep, self.use, self.open)
        self.set_body(
            column(self.search, self.candidates, (card(self.heading, self.text), 1), footer)
        )
        self.search.settled.connect(self._find)
        self.search.textEdited.connect(self._start_call)
        self.search.textChanged.connect(self._show_answer)
        self.search.returnPressed.connect(self.use.click)
        self.search.returnPressed.connect(self.open.click)
        self.search.stepped.connect(self.candidates.step)
        self.candidates.moved.connect(self._show_answer)
        on_enter(self, self.keep.click, "Ctrl+")
        shortcut(self, "Ctrl+E", self.write.click)
        shortcut(self, "Ctrl+F", self._await_caller)
        shortcut(self, "Esc", self.search.clear)
        shortcut(self, "PgUp", partial(self.text.turn_page, -1))
        shortcut(self, "PgDown", self.text.turn_page)

    def refresh_task(self, change: Change) -> None:
        project, task = self.project, self.task
        self._answering = task.kind is TaskKind.ANSWERS
        self._searched = get_dataset(project, task.searched_id)
        for one in (self.use, self.keep, self.write):
            one.setVisible(self._answering)
        self.open.setVisible(task.library_id is None)
        if Change.TASK in change:
            self._reading.cancel()
            self._incidents, self._today = None, []
            self.search.clear()
            self._show_result(None)
            self.summary.clear()
        if self.wait_for_results(older_will_do=True):
            return
        if Change.TASK in change:  # before the first caller rings
            self._loading.start(
                lambda job: snapshot(project, task.id).search(job),
                lambda _: None,
                title=tr("Getting ready to look up"),
            )
        self._find()
        if self._answering:
            self._reading.start(
                lambda _: (calls_today(project, task.id), count_bands(project, task.id)),
                lambda found: self._take_calls(*found),
            )
        elif task.library_id is None:
            self._reading.start(lambda _: Incidents(project, task.id), self._take_incidents)

    def _glance(self, one: Match) -> str:
        number = self._number_of(one)
        incident = [tr("Incident {number}", number=number)] if number else []
        return " · ".join([*telling_cells(self._searched, one.match), *incident])

    def _number_of(self, match: Match | None) -> int | None:
        return self._incidents.number_of.get(match.match.id) if match and self._incidents else None

    def _take_calls(self, calls: list[tuple[TypedQuestion, bool]], bands: Counter[Band]) -> None:
        answered = sum(was_answered for _, was_answered in calls)
        said = [
            tr(
                "Today: {answered} of {calls} callers answered.",
                answered=answered,
                calls=len(calls),
            )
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
        self._today = [
            (call.at[11:16], f"{call.text}    {'✓' if was_answered else '– ' + tr('Unanswered')}")
            for call, was_answered in calls[:_LISTED_WHILE_WAITING]
        ]
        if self._result is None:
            self._show_answer()

    def _take_incidents(self, incidents: Incidents) -> None:
        """Those that grow fastest are the likeliest to be rung about."""
        self._incidents = incidents
        self._today = [
            (
                describe_status(one.remarks.status, one.came_back),
                f"{incidents.name(one.number)} ({len(one.members)})",
            )
            for one in incidents.find(order=IncidentOrder.FASTEST)[:_LISTED_WHILE_WAITING]
        ]
        self.candidates.reload()
        self._show_answer()

    def _find(self) -> None:
        if typed := self.search.value:
            work = partial(search_result, self.project, self.task.id, typed)
            self._finding.start(work, self._show_result)
        else:
            self._finding.cancel()
            self._show_result(None)

    def _show_result(self, result: RowResult | None) -> None:
        self._result = result
        self.candidates.setVisible(bool(result and result.matches))
        self.candidates.show_result(result)

    def _show_answer(self) -> None:
        result, match = self._result, self.candidates.current
        # The keys act only on what the clerk can see for the question as it is now.
        seen = result is not None and result.row.text == self.search.value
        self.use.setEnabled(seen and match is not None and self._answering)
        self.keep.setEnabled(seen and self._answering and not self._recorded)
        self.write.setEnabled(seen and self._answering)
        self.open.setEnabled(seen and self._number_of(match) is not None)
        if result and match:
            self.heading.setText(f"{self._verdict_on(result, match)}    {match.match.text}")
            self._show_match(match)
        elif result:
            self.heading.setText(result_text(result, answering=self._answering))
            nearest = tr("Those above are only the nearest. Press ↓ to read one.")
            self.text.show_text("", details=[(nearest, "")] * bool(result.matches))
        else:
            start = tr("Type a few words. ↑ ↓ choose among what is found, and Esc clears the box.")
            self.heading.setText(tr("Looking…") if self.search.value else start)
            title = tr("Today's calls") if self._answering else tr("Most reported lately")
            self.text.show_text(title if self._today else "", details=self._today)

    def _verdict_on(self, result: RowResult, match: Match) -> str:
        if result.best and result.best.match.id == match.match.id:
            return result_text(result, answering=self._answering)
        return (
            tr("✕ You rejected this") if match.verdict is Verdict.DIFFERENT else tr("Only similar")
        )

    def _show_match(self, match: Match) -> None:
        table = self._searched
        details = DisplayedRow.of(table, match.match).details
        if self._incidents and (number := self._number_of(match)):
            group = self._incidents.group(number)
            facts = {
                tr("Status"): describe_status(group.status, group.came_back),
                tr("Note"): group.note,
                tr("Rows in the group"): str(len(group.rows)),
                tr("Dates"): group.describe_dates(),
            }
            known = [(name, fact) for name, fact in facts.items() if fact]
            name = f"{tr('Incident {number}', number=number)}  {group.name}"
            self.text.show_text(name, details=[*known, *details])
        elif answer := table.roles.answer:
            rest = [(name, value) for name, value in details if name != answer]
            self.text.show_text(table.cell(match.match, answer), details=rest)
        else:
            self.text.show_text(match.match.text, details=details)

    def _open(self) -> None:
        if number := self._number_of(self.candidates.current):
            self.incident_wanted.emit(number)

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
