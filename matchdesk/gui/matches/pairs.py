"""The ranked list of matches, with the selected pair and its heatmap below."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.encoders import EncoderDialog
from matchdesk.gui.matches.columns import match_columns
from matchdesk.gui.matches.filters import Filters
from matchdesk.gui.page import TaskPage
from matchdesk.gui.pair_view import PairView, Shown
from matchdesk.gui.verdicts import verdict_buttons
from matchdesk.gui.widgets.basics import (
    button,
    column,
    label,
    panel,
    row,
    shortcut,
    splitter,
    tooltip,
)
from matchdesk.gui.widgets.notice import Notice, NoticeBar
from matchdesk.gui.widgets.table import TableView
from matchdesk.gui.workers import Latest
from matchdesk.language import tr
from matchdesk.matching.verdicts import Band
from matchdesk.models.encoders.catalogue import catalogue
from matchdesk.models.encoders.library import search_encoder
from matchdesk.store.datasets import get_dataset
from matchdesk.store.imports import import_ids
from matchdesk.store.labels import Verdict
from matchdesk.store.matches import Match, find_match_ids, get_matches, match_id_of
from matchdesk.store.tasks import TaskKind
from matchdesk.tasks.basis import describe_model, results_basis, task_scale
from matchdesk.tasks.results import with_present_labels
from matchdesk.workflows.labels import label_pair
from matchdesk.workflows.matching import search


class PairsTab(TaskPage):
    watches = Change.RESULTS | Change.SCALE | Change.LABELS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.filters, self.offer, self.pair = Filters(), NoticeBar(closable=True), PairView(desk)
        self.table: TableView[Match] = TableView(tr("Matches"))
        self.resting = self.table
        self._on_show: Match | None = None
        self.summary = label("", "muted", wrap=True)
        self.verdicts = verdict_buttons(self, self._label)
        self.copy = button(tr("Copy the answer") + "  (4)", self._copy_answer)
        self._listing = Latest(desk.workers, self)
        above = panel(column(self.offer, self.filters, self.table, spacing=6))
        body = column(
            (splitter(Qt.Orientation.Vertical, (above, 1), (self.pair, 1)), 1),
            row((self.summary, 1), self.copy, *self.verdicts.values()),
            spacing=6,
        )
        self.set_body(body)
        self.filters.changed.connect(self._start_over)
        self.table.moved.connect(self._show_pair)
        self.pair.enlarge.toggled.connect(above.setHidden)
        shortcut(self, "4", self.copy.click)
        shortcut(self, "Ctrl+F", self.filters.search.setFocus)

    def refresh_task(self, change: Change) -> None:
        if change is Change.LABELS:
            self.table.reload()
            return
        task = self.task
        if Change.TASK in change:
            self.filters.start_task(by_row=task.kind is TaskKind.ANSWERS)
            self.table.show_items([])
        # Older matches stay on show while newer ones are being found.
        self._basis = results_basis(self.project, task)
        if not (self._basis and self.desk.computing) and self.wait_for_results():
            return
        self._own, self._searched = (
            get_dataset(self.project, at) for at in (task.dataset_id, task.searched_id)
        )
        self._scale = task_scale(self.project, task)
        self.filters.update_options(self._scale, import_ids(self.project, task.dataset_id))
        self.copy.setVisible(self._searched.roles.answer is not None)
        self._offer_encoder()
        self._list()

    def _start_over(self) -> None:
        self._on_show = None
        self.refresh(Change.RESULTS)

    def _list(self) -> None:
        project, task_id, typed = self.project, self.task.id, self.filters.search.value
        wanted = self.filters.wanted

        def show_found(found: list[Match]) -> None:
            places = (
                at for at, one in enumerate(found) if self._on_show and one[:2] == self._on_show[:2]
            )
            self._show(found, partial(with_present_labels, project, task_id), next(places, 0))

        def show_stored(ids: list[int]) -> None:
            kept = self._on_show and match_id_of(project, task_id, self._on_show)
            self._show(
                ids, partial(get_matches, project), ids.index(kept) if kept and kept in ids else 0
            )

        if typed:
            self._listing.start(lambda job: search(project, task_id, typed, job=job), show_found)
        else:
            self._listing.start(lambda _: find_match_ids(project, task_id, wanted), show_stored)

    def _show(
        self, ids: Sequence[Any], fetch: Callable[[Sequence[Any]], list[Match]], place: int
    ) -> None:
        """`place` keeps the clerk on the same pair, so that the next key labels what they read."""
        best_only = self.filters.wanted.top == 1 and not self.filters.search.value
        answering = self.task.kind is TaskKind.ANSWERS
        columns = match_columns(
            self._scale, self._searched, answering=answering, best_only=best_only
        )
        self.table.show_ids(ids, fetch, columns=columns, place=place)
        count = tr("{count} pairs.", count=len(ids))
        if not ids and not import_ids(self.project, self.task.dataset_id):
            count = tr("Type a question above, or import a list of questions.")
        model = (
            describe_model(self.project, self._basis.model_id, self._basis.encoder)
            if self._basis
            else ""
        )
        self.summary.setText(f"{count} {self._scale.explain()}")
        self.summary.setToolTip(tooltip(f"{model}\n{self._scale.explain()}"))

    def _show_pair(self) -> None:
        match = self._on_show = self.table.current
        for one in (self.copy, *self.verdicts.values()):
            one.setEnabled(match is not None)
        if match is None:
            self.pair.clear()
            return
        typed = Shown(match.row.text, tr("Typed in"))
        own = Shown.of(self._own, match.row) if match.row.number else typed
        self.pair.show_pair(self.task.id, own, Shown.of(self._searched, match.match))

    def _label(self, verdict: Verdict) -> None:
        if match := self.table.current:
            self.desk.record(
                label_pair(self.project, self.task.id, match.row.text, match.match.text, verdict)
            )
            self.table.step()

    def _copy_answer(self) -> None:
        if (match := self.table.current) is None:
            return
        if self._scale.band(match.score, match.verdict) is Band.DIFFERENT:
            self.desk.hinted.emit(
                tr("This is no match. If it is the right answer, accept it first.")
            )
        else:
            QApplication.clipboard().setText(
                self._searched.cell(match.match, self._searched.roles.answer)
            )
            self.desk.hinted.emit(tr("The answer is copied."))

    def _offer_encoder(self) -> None:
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
