"""What came in, as numbers that each open their list."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from matchdesk.gui.widgets.basics import STRETCH, Choice, SearchBox, button, row
from matchdesk.language import tr
from matchdesk.tasks.triage import Pile, Triage


class PileBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pile = Pile.ALL
        self.newest = Choice[bool](tr("Which rows"), [("", True)]).narrow(10)
        self.buttons = {pile: button("", partial(self.open, pile), "pile") for pile in Pile}
        self.search = SearchBox(tr("Find in the rows"))
        self.search.setMaximumWidth(self.fontMetrics().horizontalAdvance("字") * 20)
        for one in (self.newest, *self.buttons.values()):
            one.hide()
        for one in self.buttons.values():
            one.setCheckable(True)
        self.setLayout(
            row(self.newest, *self.buttons.values(), STRETCH, (self.search, 3), spacing=6)
        )
        self.newest.picked.connect(self.changed)
        self.search.settled.connect(self.changed)

    def start_over(self) -> None:
        """For another task, or another batch."""
        self.pile = Pile.ALL
        self.newest.offer([("", True)])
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
        self.newest.setVisible(triage.batch is not None)
        if triage.batch:
            self.newest.offer([(triage.batch.name, True), (tr("All rows"), False)])
        for one, pressed in self.buttons.items():
            pressed.setVisible(one in triage.piles)
            pressed.setChecked(one is pile)
            if one in triage.piles:
                pressed.setText(triage.describe(one))
