"""A list of labelled pairs to go through again, changing the labels from the keyboard."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.page import TaskPage
from matchdesk.gui.pair_view import PairCards, shown_in_task
from matchdesk.gui.verdicts import verdict_buttons, verdict_colour, verdict_text
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import (
    Item,
    button,
    column,
    label,
    row,
    shortcut,
    splitter,
)
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.language import tr
from matchdesk.models.protocols import Pair
from matchdesk.reports.labels import local_time
from matchdesk.store.keys import pair_key
from matchdesk.store.labels import Label, Verdict, labels_of
from matchdesk.workflows.labels import LabelEdit, label_pair, set_note


class Listed(NamedTuple):
    pair: Pair
    why: str = ""


class Reviewed(NamedTuple):
    listed: Listed
    label: Label | None  # as it is now

    @property
    def verdict(self) -> Verdict | None:
        return self.label.verdict if self.label else None


class ReviewTab(TaskPage):
    """The list stays as it is while the clerk works in it, so that rows do not jump."""

    watches = Change.LABELS

    def __init__(self, desk: Desk, why: str | None) -> None:
        """`why` heads the column of reasons, if there is one."""
        super().__init__(desk)
        self.table: TableView[Reviewed] = TableView(tr("Labels"), _columns(why))
        self.cards, self.summary = PairCards(desk), label("", "muted", wrap=True)
        self.verdicts = verdict_buttons(self, self._relabel)
        self.note = button(tr("Note…") + "  (4)", self._ask_note)
        self.remove = button(tr("Remove the label"), lambda: self._relabel(None))
        self.table.placeholder = tr("This list has no rows.")
        self.resting, self._editing = self.table, False
        self.table.moved.connect(self._show_pair)
        shortcut(self, "4", self.note.click)

    def lay_out(self, *above: Item) -> None:
        body = column(
            *above,
            (splitter(Qt.Orientation.Vertical, (self.table, 3), (self.cards, 2)), 1),
            row((self.summary, 1), self.remove, self.note, *self.verdicts.values()),
        )
        self.set_body(body)

    def refresh_task(self, change: Change) -> None:
        if self._editing:
            self.table.reload()
        else:
            self.relist()

    def relist(self) -> None:
        """Find the pairs anew, and hand them to `show_pairs`."""
        raise NotImplementedError

    def show_pairs(self, pairs: Sequence[Listed], summary: str) -> None:
        task_id = self.task.id

        def fetch(listed: Sequence[Listed]) -> list[Reviewed]:
            keys = [pair_key(*one.pair) for one in listed]
            labels = labels_of(self.project, task_id, keys)
            return [Reviewed(one, labels.get(key)) for one, key in zip(listed, keys, strict=True)]

        self.table.show_ids(pairs, fetch, place=self.table.currentIndex().row())
        self.summary.setText(summary)

    def _show_pair(self) -> None:
        current = self.table.current
        for one in (self.note, self.remove, *self.verdicts.values()):
            one.setEnabled(current is not None)
        self.cards.setVisible(current is not None)
        if current:
            self.cards.show_pair(*shown_in_task(self.project, self.task, current.listed.pair))

    def _relabel(self, verdict: Verdict | None) -> None:
        if current := self.table.current:
            self._record(label_pair(self.project, self.task.id, *current.listed.pair, verdict))
            self.table.step()

    def _ask_note(self) -> None:
        old = self.table.current and self.table.current.label
        if old and (note := dialogs.ask_text(self, tr("Note"), tr("Note"), old.note)) is not None:
            self._record(set_note(self.project, self.task.id, old, note))

    def _record(self, edit: LabelEdit) -> None:
        self._editing = True
        self.desk.record(edit)
        self._editing = False


def _columns(why: str | None) -> list[Column[Reviewed]]:
    columns: list[Column[Reviewed]] = [
        Column(tr("Text A"), lambda one: one.listed.pair[0]),
        Column(tr("Text B"), lambda one: one.listed.pair[1]),
        Column(
            tr("Label"),
            lambda one: verdict_text(one.verdict),
            10,
            lambda one: verdict_colour(one.verdict),
        ),
        Column(tr("Labelled by"), lambda one: one.label and one.label.who, 12),
    ]
    if why:
        return [*columns, Column(why, lambda one: one.listed.why)]
    return [
        *columns,
        Column(tr("Note"), lambda one: one.label and one.label.note, 12),
        Column(tr("Source"), lambda one: one.label and one.label.source.describe(), 14),
        Column(tr("When"), lambda one: one.label and local_time(one.label.at), 15),
    ]
