"""What came in, as numbers that each open their list."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from matchdesk.gui.widgets.basics import STRETCH, Choice, SearchBox, button, row
from matchdesk.language import tr
from matchdesk.tasks.batches import Batch
from matchdesk.tasks.incidents import IncidentView
from matchdesk.tasks.triage import Pile, Triage


class BatchChoice(Choice[bool]):
    """True for the newest batch alone. It is not on show while the table has had one import."""

    def __init__(self) -> None:
        super().__init__(tr("Which rows"))
        self.narrow(10)
        self.show_batch(None)

    def show_batch(self, batch: Batch | None) -> None:
        self.setVisible(batch is not None)
        self.offer([(batch.name, True), (tr("All rows"), False)] if batch else [("", True)])


class PileBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pile = Pile.ALL
        self.newest = BatchChoice()
        self.buttons = {pile: button("", partial(self.open, pile), "pile") for pile in Pile}
        self.came_back = button("", lambda: None, "alert")
        self.search = SearchBox(tr("Find in the rows"))
        self.search.setMaximumWidth(self.fontMetrics().horizontalAdvance("字") * 20)
        for one in (*self.buttons.values(), self.came_back):
            one.hide()
        for one in self.buttons.values():
            one.setCheckable(True)
        lists = (self.newest, *self.buttons.values(), self.came_back)
        self.setLayout(row(*lists, STRETCH, (self.search, 3), spacing=6))
        self.newest.picked.connect(self.changed)
        self.search.settled.connect(self.changed)

    def start_over(self) -> None:
        """For another task, or another batch."""
        self.pile = Pile.ALL
        self.newest.show_batch(None)
        if self.search.text():
            self.search.clear()

    def open(self, pile: Pile) -> None:
        self.pile = pile
        self.changed.emit()

    def open_next(self) -> None:
        if offered := [pile for pile, one in self.buttons.items() if not one.isHidden()]:
            self.open(offered[(offered.index(self.pile) + 1) % len(offered)])

    def show_counts(self, triage: Triage, pile: Pile) -> None:
        self.pile = pile
        self.newest.show_batch(triage.batch)
        came_back = triage.incidents.count(IncidentView.CAME_BACK)
        self.came_back.setText(tr("⚠ {count} came back after closing", count=came_back))
        self.came_back.setVisible(came_back > 0)
        for one, pressed in self.buttons.items():
            pressed.setVisible(one in triage.piles)
            pressed.setChecked(one is pile)
            if one in triage.piles:
                pressed.setText(triage.describe(one))
