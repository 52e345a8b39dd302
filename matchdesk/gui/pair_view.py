"""Two rows side by side with their differences marked, and what the model makes of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from matchdesk.gui.desk import Desk
from matchdesk.gui.heatmap.view import HeatmapView
from matchdesk.gui.widgets.basics import button, column, label, panel, row, splitter
from matchdesk.gui.widgets.marked_text import MarkedText, Span
from matchdesk.gui.workers import Lane, Latest
from matchdesk.language import tr
from matchdesk.models.protocols import Explanation, Pair
from matchdesk.reports.rows import excel_row
from matchdesk.store.datasets import Dataset, Row, get_dataset, rows_with_texts
from matchdesk.store.project import Project
from matchdesk.store.settings import word_lists
from matchdesk.store.tasks import Task
from matchdesk.text.differences import differing_spans, find_clashes
from matchdesk.text.tokens import Token
from matchdesk.workflows.matching import explain_pair, explain_passages

_MOST_MARKED = 2 / 3


class DisplayedRow(NamedTuple):
    text: str
    heading: str = ""
    details: Sequence[tuple[str, str]] = ()

    @classmethod
    def of(cls, dataset: Dataset, row: Row) -> "DisplayedRow":
        """With all its other columns, the answer first."""
        names = [
            name
            for name in dataset.columns
            if name not in dataset.roles.text and dataset.cell(row, name)
        ]
        names.sort(key=lambda name: name != dataset.roles.answer)
        heading = tr("Row {row}", row=excel_row(row))
        return cls(row.text, heading, [(name, dataset.cell(row, name)) for name in names])


def shown_in_task(project: Project, task: Task, pair: Pair) -> list[DisplayedRow]:
    """Two texts with their rows' other columns, where they have rows; a question comes first."""
    shown = {text: DisplayedRow(text) for text in pair}
    for dataset_id in dict.fromkeys((task.searched_id, task.dataset_id)):
        dataset, rows = get_dataset(project, dataset_id), rows_with_texts(project, dataset_id, pair)
        shown |= {text: DisplayedRow.of(dataset, row) for text, row in rows.items()}
    return [shown[text] for text in sorted(pair, key=lambda text: text not in rows)]


def telling_differences(a: str, b: str) -> list[Sequence[Span]]:
    """Where each text differs from the other; nowhere, if marks would cover most of them."""
    spans = differing_spans(a, b)
    marked = sum(end - start for own in spans for start, end in own)
    return list(spans) if a and b and marked <= _MOST_MARKED * len(a + b) else [(), ()]


class PairCards(QWidget):
    def __init__(
        self, desk: Desk, text_scale: float = 1.15, beneath: QWidget | None = None
    ) -> None:
        super().__init__()
        self._project = desk.project
        self.texts = [
            MarkedText(name, text_scale, compact=beneath is not None)
            for name in (tr("Text A"), tr("Text B"))
        ]
        self._headings = [label("", "muted") for _ in self.texts]
        self.clashes = label("", "warning", wrap=True)
        self._cards, self._beneath = [], beneath
        for heading, text in zip(self._headings, self.texts, strict=True):
            heading.setMinimumWidth(1)
            self._cards.append(panel(column(heading, (text, 1), spacing=2, margin=8), "card"))
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.arrange(for_an_answer=False)

    def arrange(self, *, for_an_answer: bool) -> None:
        """An answer is long, so its card takes the whole height."""
        grid, across = self._grid, 1 if for_an_answer else 2
        for widget in filter(None, (*self._cards, self.clashes, self._beneath)):
            grid.removeWidget(widget)
        grid.addWidget(self._cards[0], 0, 0)
        grid.addWidget(self._cards[1], 0, 1, 3 if for_an_answer else 1, 1)
        grid.addWidget(self.clashes, 1, 0, 1, across)
        if self._beneath:
            grid.addWidget(self._beneath, 2, 0, 1, across)
        grid.setRowStretch(0, 1)
        for at in range(2):
            grid.setColumnStretch(at, 1)

    def show_pair(self, a: DisplayedRow, b: DisplayedRow) -> None:
        spans = telling_differences(a.text, b.text)
        for shown, differing, heading, text in zip(
            (a, b), spans, self._headings, self.texts, strict=True
        ):
            heading.setText(shown.heading)
            heading.setVisible(bool(shown.heading))
            text.show_text(shown.text, differing, shown.details)
        clashes = find_clashes(a.text, b.text, word_lists(self._project)) if b.text else []
        self.clashes.setText("    ".join(f"⚠ {clash.describe()}" for clash in clashes[:4]))
        self.clashes.setVisible(bool(clashes))

    def clear(self, a: DisplayedRow | None = None, why: str = "") -> None:
        self.show_pair(a or DisplayedRow(""), DisplayedRow("", why))


class PairView(QWidget):
    """The cards, with the heatmap of the task's model beside them."""

    def __init__(self, desk: Desk, below_cards: QWidget) -> None:
        super().__init__()
        self._desk, self._project = desk, desk.project
        self.cards = PairCards(desk, beneath=below_cards)
        self.heatmap = HeatmapView(self.cards.texts)
        self.enlarge = button(tr("Enlarge"), lambda: None, "link")
        self.enlarge.setCheckable(True)
        self.heatmap.tools.addWidget(self.enlarge)
        self.heatmap.passages_picked.connect(self._explain_passages)
        self.setLayout(
            row(splitter(Qt.Orientation.Horizontal, (self.cards, 13), (self.heatmap, 8)))
        )
        self._explaining = Latest(desk.workers, self, Lane.ASKING)
        self._task_id = 0

    def show_pair(self, task_id: int, a: DisplayedRow, b: DisplayedRow) -> None:
        self._task_id = task_id
        self.cards.show_pair(a, b)
        self._explaining.cancel()
        if self._desk.computing:  # it would be the new model's, beside the old one's scores
            self.heatmap.say(tr("The heatmap comes back with the new results."))
        if self._desk.computing or self.heatmap.isHidden():
            return
        self.heatmap.say(tr("Drawing the heatmap…"))
        self._explaining.start(
            lambda _: explain_pair(self._project, task_id, a.text, b.text), self.heatmap.explain
        )

    def clear(self, a: DisplayedRow | None = None, why: str = "") -> None:
        """Leave only `a`, which has nothing to be compared with."""
        self._explaining.cancel()
        self.cards.clear(a, why)
        self.heatmap.say("")

    def _explain_passages(self, a: Token, b: Token) -> None:
        passages, task_id = self.heatmap.heatmap, self._task_id

        def show(inner: Explanation) -> None:
            self.heatmap.which.choose(0)
            self.heatmap.explain(replace(inner, maps=[*inner.maps, *filter(None, [passages])]))

        self._explaining.start(lambda _: explain_passages(self._project, task_id, a, b), show)
