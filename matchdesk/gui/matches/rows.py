"""Each row with its best match and verdict, and below, the chosen row beside its candidates."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.encoders import EncoderDialog
from matchdesk.gui.matches.candidates import Candidates
from matchdesk.gui.matches.pickers import pick_incident
from matchdesk.gui.matches.piles import PileBar
from matchdesk.gui.page import TaskPage
from matchdesk.gui.pair_view import DisplayedRow, PairView
from matchdesk.gui.verdicts import band_colour, result_text, verdict_buttons
from matchdesk.gui.widgets.basics import button, column, label, panel, row, shortcut, splitter
from matchdesk.gui.widgets.notice import Notice, NoticeBar
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.gui.workers import Latest
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.matching.verdicts import Band
from matchdesk.models.encoders.catalogue import catalogue
from matchdesk.models.encoders.library import search_encoder
from matchdesk.reports.rows import describe_judge, reference, reference_title
from matchdesk.store.datasets import get_dataset
from matchdesk.store.imports import import_ids
from matchdesk.store.labels import Verdict
from matchdesk.store.matches import Match
from matchdesk.store.tasks import TaskKind
from matchdesk.tasks.results import RowResult, get_results
from matchdesk.tasks.triage import Pile, Triage
from matchdesk.workflows.groups import move_rows
from matchdesk.workflows.labels import Edit, label_pair, reject_matches

_ROWS_LOOKED_AHEAD = 20


class RowsTab(TaskPage):
    watches = Change.DATA | Change.RESULTS | Change.LABELS | Change.INCIDENTS
    incident_wanted = Signal(int)
    _triage: Triage

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.piles, self.offer = PileBar(), NoticeBar(closable=True)
        self.table: TableView[RowResult] = TableView(tr("Results"), several=False)
        self.candidates = Candidates()
        self.pair = PairView(desk, self.candidates)
        self.verdicts = verdict_buttons(self, self._label)
        self.none = button(tr("None of these") + "  (0)", self._reject_all)
        self.copy = button(tr("Copy the answer") + "  (4)", self._copy_answer)
        self.place = button(tr("Put in an incident…") + "  (4)", self._put_in_incident)
        self.resting, self._listing = self.table, Latest(desk.workers, self)
        self._on_show: RowResult | None = None
        self._answering = False
        self._imports, self._from_top = list[int](), True
        self._sorted: Triage | None = None  # while it holds for the results
        above = panel(column(self.offer, self.piles, self.table, spacing=6))
        keys = (self.copy, self.place, *self.verdicts.values(), self.none)
        body = splitter(Qt.Orientation.Vertical, (above, 1), (self.pair, 1))
        hint = label(tr("← → shows the other candidates."), "muted", wrap=True)
        self._keys = panel(row((hint, 1), *keys))
        self.set_body(column((body, 1), self._keys, spacing=6))

        self.piles.changed.connect(partial(self._list, from_top=True))
        self.piles.search.stepped.connect(self._leave_search)
        self.table.moved.connect(self._show_row)
        self.table.activated.connect(self._open_incident)
        self.candidates.moved.connect(self._show_pair)
        self.pair.enlarge.toggled.connect(above.setHidden)
        for one in self.piles.buttons.values():
            one.clicked.connect(self._leave_search)
        shortcut(self, "0", self.none.click)
        shortcut(self, "4", lambda: (self.copy if self.copy.isVisible() else self.place).click())
        shortcut(self, "Left", partial(self.candidates.step, -1))
        shortcut(self, "Right", self.candidates.step)
        shortcut(self, "F6", self.piles.open_next)
        shortcut(self, "Ctrl+F", self.piles.search.setFocus)
        shortcut(self, "Esc", self._leave_search)

    def shown_row_ids(self) -> list[int] | None:
        narrowed = self.piles.pile is not Pile.ALL or self.piles.search.value
        return list(self.table.ids) if narrowed else None

    def refresh_task(self, change: Change) -> None:
        task, imports = self.task, import_ids(self.project, self.task.dataset_id)
        self._own, self._searched = (
            get_dataset(self.project, at) for at in (task.dataset_id, task.searched_id)
        )
        self._answering = task.kind is TaskKind.ANSWERS
        if Change.TASK in change or imports != self._imports:
            self._imports = imports
            self._listing.cancel()
            self.piles.start_over()
            self.table.placeholder = ""
            self.table.show_items([])
        if change & (Change.TASK | Change.DATA):
            self._lay_out_for_task()
        if not imports:
            ask = {tr("Import a spreadsheet…"): lambda: self.desk.import_wanted.emit(None, None)}
            self.show_empty(
                tr("No rows yet"), tr("Import a list, and each row gets its result."), ask
            )
        elif not self.wait_for_results(older_will_do=True):
            self._offer_an_encoder()
            self.table.reload()
            self._show_row()
            if change is not Change.LABELS:
                self._sorted = None
                self._list()

    def _lay_out_for_task(self) -> None:
        has_answers = self._searched.roles.answer is not None
        self.copy.setVisible(has_answers)
        self.place.setVisible(self.task.library_id is None and not has_answers)
        self.pair.heatmap.setVisible(not self._answering)
        self.pair.cards.arrange(for_an_answer=self._answering)
        same = tr("Use this answer") if self._answering else Verdict.SAME.describe()
        different = tr("Not this one") if self._answering else Verdict.DIFFERENT.describe()
        self.verdicts[Verdict.SAME].setText(f"{same}  (1)")
        self.verdicts[Verdict.DIFFERENT].setText(f"{different}  (2)")
        self.table.show_items([], columns=self._columns())
        group: Column[Match] = Column(tr("Incident"), self._incident_of, 11)
        score: Column[Match] = Column(tr("Score"), lambda one: f"{one.score:.2f}", 4)
        self.candidates.lay_out(*[group] * (self.task.library_id is None), score)

    def _incident_of(self, one: Match) -> str:
        number = self._triage.incidents.number_of.get(one.match.id)
        return tr("Incident {number}", number=number) if number else ""

    def _columns(self) -> list[Column[RowResult]]:
        own, searched, answering = self._own, self._searched, self._answering

        def incident(one: RowResult) -> str:
            return f"{one.group}  {self._triage.incidents.name(one.group)}" if one.group else ""

        def answer(one: RowResult) -> str:
            return searched.cell(one.best.match, searched.roles.answer) if one.best else ""

        return [
            Column(reference_title(own), lambda one: reference(own, one.row), 9),
            Column(tr("Text"), lambda one: one.row.text),
            Column(
                tr("Result"),
                partial(result_text, answering=answering),
                13,
                lambda one: band_colour(one.band),
            ),
            Column(tr("Best match"), lambda one: one.best and one.best.match.text),
            *([Column(tr("Answer"), answer)] if searched.roles.answer else []),
            *([Column(tr("Incident"), incident, 24)] if self.task.library_id is None else []),
            Column(tr("Review"), describe_judge, 7),
        ]

    def _list(self, *, from_top: bool = False) -> None:
        project, task, bar = self.project, self.task, self.piles
        wanted, containing, kept = bar.pile, bar.search.value, self._sorted
        newest = bar.newest.value and (kept is None or kept.batch is not None)

        def find(_: Job) -> tuple[Triage, Pile, list[int]]:
            triage = kept if kept and kept.newest == newest else Triage(project, task, newest)
            pile = wanted if wanted in triage.piles else Pile.ALL
            return triage, pile, triage.select(pile, containing)

        self._from_top = from_top or (self._listing.busy and self._from_top)
        self._listing.start(find, lambda found: self._show_list(*found))

    def _show_list(self, triage: Triage, pile: Pile, ids: list[int]) -> None:
        self._triage, fetch = triage, partial(get_results, self.project, self.task.id)
        self._sorted = triage
        self.piles.show_counts(triage, pile)
        if self._from_top or self._on_show is None:
            self.table.show_ids(ids, fetch)
        else:
            # A row that the clerk is still reading is not taken from under their next key.
            reading, place = self._on_show.row.id, min(self.table.place, len(ids))
            if reading not in ids and not describe_judge(self._on_show):
                ids = [*ids[:place], reading, *ids[place:]]
            self.table.update_ids(ids, fetch, reading)
        self.table.placeholder = (
            tr("✓ Nothing is left to check. F12 exports the results, and F6 opens the next list.")
            if pile is Pile.CHECK and not self.piles.search.value
            else tr("This list has no rows.")
        )

    def _show_row(self, *, keep: bool = True) -> None:
        self._on_show = self.table.current
        for part in (self.pair, self._keys):
            part.setVisible(self._on_show is not None)
        if self._on_show is None:
            self.pair.enlarge.setChecked(False)
        # The nearest ticket is worth a look; the nearest entry would be taken for an answer.
        self.candidates.show_result(self._on_show, keep=keep, nearest=not self._answering)

    def _show_pair(self) -> None:
        result, match = self._on_show, self.candidates.current
        for one in (self.copy, *self.verdicts.values()):
            one.setEnabled(match is not None)
        self.none.setEnabled(bool(result and result.matches))
        self.place.setEnabled(bool(result and result.row.text))
        own = DisplayedRow.of(self._own, result.row) if result else None
        if own and match:
            other = DisplayedRow.of(self._searched, match.match)
            if result and not result.best:
                other = other._replace(heading=f"{other.heading}  ·  {tr('Only similar')}")
            self.pair.show_pair(self.task.id, own, other)
        else:
            self.pair.clear(own, tr("No match. Press → to see the nearest.") if own else "")

    def _label(self, verdict: Verdict) -> None:
        if match := self.candidates.current:
            edit = label_pair(self.project, self.task.id, match.row.text, match.match.text, verdict)
            self._record(edit, next_candidate=verdict is Verdict.DIFFERENT)

    def _reject_all(self) -> None:
        if self._on_show:
            self._record(reject_matches(self.project, self.task.id, self._on_show))

    def _put_in_incident(self) -> None:
        if (result := self._on_show) is None:
            return
        incidents = self._triage.incidents
        if target := pick_incident(self, incidents, tr("Put it in"), but=result.group):
            number = incidents.number_of.get(result.row.id)
            source = incidents.group(number) if number else None
            self._record(move_rows(self.project, self.task.id, [result.row], source, target))

    def _record(self, edit: Edit, *, next_candidate: bool = False) -> None:
        """Then go on: to the row's next candidate if that is in doubt, or else to the next row."""
        row_id = self.table.ids[self.table.place]
        self.desk.record(edit, go_back=partial(self._go_back, row_id))
        self._show_row(keep=False)
        if next_candidate and self._on_show and self._on_show.band is not Band.DIFFERENT:
            return
        # One label often settles its other row too.
        ahead = self.table.ids[self.table.place + 1 :][:_ROWS_LOOKED_AHEAD]
        results = get_results(self.project, self.task.id, ahead)
        open_ones = (at for at, one in enumerate(results, 1) if one.band is Band.CHECK)
        self.table.step(next(open_ones, 1) if self.piles.pile is Pile.CHECK else 1)
        self.table.setFocus()

    def _go_back(self, row_id: int) -> None:
        ids, place = list(self.table.ids), max(self.table.place, 0)
        if row_id not in ids:
            ids.insert(place, row_id)
        self.table.update_ids(ids, partial(get_results, self.project, self.task.id), row_id)
        self._show_row(keep=False)

    def _copy_answer(self) -> None:
        if match := self.candidates.current:
            answer = self._searched.cell(match.match, self._searched.roles.answer)
            QApplication.clipboard().setText(answer)
            self.desk.hinted.emit(tr("The answer is copied."))

    def _open_incident(self) -> None:
        if self._on_show and self._on_show.group:
            self.incident_wanted.emit(self._on_show.group)

    def _leave_search(self) -> None:
        self.table.setFocus()

    def _offer_an_encoder(self) -> None:
        text = tr(
            "These matches go by wording alone. An encoder ({size} MB, downloaded once) also finds "
            "texts that say the same in other words.",
            size=catalogue()[0].megabytes,
        )
        get = {tr("Get one…"): lambda: EncoderDialog(self, self.desk.workers, self.desk).open()}
        if search_encoder() or self.task.model_id:
            self.offer.say(None)
        elif not self.offer.message.text():  # once closed, it stays closed
            self.offer.say(Notice(text, get))
