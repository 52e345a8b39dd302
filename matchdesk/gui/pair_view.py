"""Two rows side by side with their differences marked, and what the model makes of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from matchdesk.gui.desk import Desk
from matchdesk.gui.heatmap.view import HeatmapView
from matchdesk.gui.widgets.basics import button, column, label, panel, row, splitter
from matchdesk.gui.widgets.marked_text import MarkedText
from matchdesk.gui.workers import Latest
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


class Shown(NamedTuple):
    text: str
    heading: str = ""
    details: Sequence[tuple[str, str]] = ()

    @classmethod
    def of(cls, dataset: Dataset, row: Row) -> "Shown":
        """With all its other columns, the answer first."""
        names = [
            name
            for name in dataset.columns
            if name not in dataset.roles.text and dataset.cell(row, name)
        ]
        names.sort(key=lambda name: name != dataset.roles.answer)
        heading = tr("{table}, row {row}", table=dataset.name, row=excel_row(row))
        return cls(row.text, heading, [(name, dataset.cell(row, name)) for name in names])


def shown_in_task(project: Project, task: Task, pair: Pair) -> list[Shown]:
    """Two texts with their rows' other columns, where they have rows; a question comes first."""
    shown = {text: Shown(text) for text in pair}
    for dataset_id in dict.fromkeys((task.searched_id, task.dataset_id)):
        dataset, rows = get_dataset(project, dataset_id), rows_with_texts(project, dataset_id, pair)
        shown |= {text: Shown.of(dataset, row) for text, row in rows.items()}
    return [shown[text] for text in sorted(pair, key=lambda text: text not in rows)]


class PairCards(QWidget):
    def __init__(self, desk: Desk, text_scale: float = 1.15) -> None:
        super().__init__()
        self._project = desk.project
        self.texts = [MarkedText(name, text_scale) for name in (tr("Text A"), tr("Text B"))]
        self._headings = [label("", "muted") for _ in self.texts]
        self.clashes = label("", "warning", wrap=True)
        cards = []
        for heading, text in zip(self._headings, self.texts, strict=True):
            heading.setMinimumWidth(1)
            cards.append((panel(column(heading, (text, 1), spacing=4, margin=10), "card"), 1))
        self._shares = row(*cards)
        self.setLayout(column((self._shares, 1), self.clashes, spacing=4))

    def widen_second(self, wide: bool) -> None:
        self._shares.setStretch(1, 3 if wide else 1)

    def show_pair(self, a: Shown, b: Shown) -> None:
        spans = differing_spans(a.text, b.text) if b.text else ([], [])
        for shown, differing, heading, text in zip(
            (a, b), spans, self._headings, self.texts, strict=True
        ):
            heading.setText(shown.heading)
            heading.setVisible(bool(shown.heading))
            text.show_text(shown.text, differing, shown.details)
        clashes = find_clashes(a.text, b.text, word_lists(self._project)) if b.text else []
        self.clashes.setText("    ".join(f"⚠ {clash.describe()}" for clash in clashes[:4]))
        self.clashes.setVisible(bool(clashes))

    def clear(self, a: Shown | None = None, why: str = "") -> None:
        self.show_pair(a or Shown(""), Shown("", why))


class PairView(QWidget):
    """The cards, with the heatmap of the task's model beside them."""

    def __init__(self, desk: Desk, below_cards: QWidget) -> None:
        super().__init__()
        self._desk, self._project = desk, desk.project
        self.cards = PairCards(desk)
        texts = panel(column((self.cards, 1), below_cards, spacing=4))
        self.heatmap = HeatmapView(self.cards.texts)
        self.enlarge = button(tr("Enlarge"), lambda: None, "link")
        self.enlarge.setCheckable(True)
        self.heatmap.tools.addWidget(self.enlarge)
        self.heatmap.passages_picked.connect(self._explain_passages)
        self.setLayout(row(splitter(Qt.Orientation.Horizontal, (texts, 13), (self.heatmap, 8))))
        self._explaining = Latest(desk.workers, self)
        self._task_id = 0

    def show_pair(self, task_id: int, a: Shown, b: Shown) -> None:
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

    def clear(self, a: Shown | None = None, why: str = "") -> None:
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
