"""Training `do-bilstm` to pick templates, choosing it, and seeing what it compares."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from matchdesk.documents.casework.shelves import TrainedScorer, scorer_name
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.widgets.basics import Choice, button, column, label, panel, row, splitter
from matchdesk.gui.widgets.marked_text import MarkedText
from matchdesk.gui.workers import Lane
from matchdesk.language import tr
from matchdesk.models.protocols import Explanation, Pair
from matchdesk.workflows.documents import scorer


class ScorerTools(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.choice: Choice[bool] = Choice(tr("Templates are picked by")).narrow(24)
        self.train = button(tr("Train a model"), self._train)
        self.setLayout(row(label(tr("Templates are picked by"), "muted"), self.choice, self.train))
        self.choice.picked.connect(self._choose)

    def refresh(self) -> None:
        model = TrainedScorer(self._desk.project)
        options = [False, True] if model.exists else [False]
        self.choice.offer((scorer_name(trained), trained) for trained in options)
        self.choice.choose(model.in_use)

    def _choose(self) -> None:
        scorer.use_trained_scorer(self._desk.project, self.choice.value)
        self._desk.changed.emit(Change.DOCUMENTS)

    def _train(self) -> None:
        desk = self._desk
        done = tr(
            "The model is trained. The built-in picker is faster, so it stays in use "
            "until you choose the model."
        )
        desk.run(
            tr("Training on the templates"),
            lambda job: scorer.train_scorer(desk.project, job=job),
            Change.DOCUMENTS,
            lambda _: desk.say(done),
            Lane.TRAINING,
        )


class RegionsDialog(QDialog):
    def __init__(self, parent: QWidget, pair: Pair, explanation: Explanation) -> None:
        from matchdesk.gui.heatmap.view import HeatmapView  # pyqtgraph is slow to import

        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("What the trained model compares"))
        texts = [MarkedText(tr("Uploaded file")), MarkedText(tr("Template"))]
        sides = column()
        for view, text in zip(texts, pair, strict=True):
            view.show_text(text)
            sides.addWidget(label(view.accessibleName(), "strong"))
            sides.addWidget(view)
        self.heatmap = HeatmapView(texts)
        self.heatmap.explain(explanation)
        halves = splitter(Qt.Orientation.Horizontal, (panel(sides), 2), (self.heatmap, 3))
        self.setLayout(column(halves, margin=12))
        self.resize(1080, 620)


def show_regions(parent: QWidget, desk: Desk, upload_id: int, template: str) -> None:
    desk.run(
        tr("Drawing the heatmap"),
        lambda _: scorer.explain_choice(desk.project, upload_id, template),
        then=lambda explained: RegionsDialog(parent, *explained).show(),
    )
