"""The same texts under two of the task's models, side by side."""

from PySide6.QtWidgets import QLineEdit, QWidget

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.heatmap.view import HeatmapView
from matchdesk.gui.page import TaskPage
from matchdesk.gui.widgets.basics import Choice, button, column, label, row
from matchdesk.gui.workers import Lane, Latest
from matchdesk.language import tr
from matchdesk.models.protocols import Explanation
from matchdesk.store.models import StoredModel, list_models
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.workflows.models import examples_to_explain
from matchdesk.workflows.standalone import explain_texts


class _Pane(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.model: Choice[StoredModel | None] = Choice(tr("Model")).narrow(14)
        self.view, self.verdict = HeatmapView(), label("", "muted")
        self.setLayout(column(row((self.model, 1), self.verdict), (self.view, 1)))
        self._explaining = Latest(desk.workers, self, Lane.WORK)

    def explain(self, texts: list[str]) -> None:
        self.verdict.clear()
        if not all(texts):
            self._explaining.cancel()
            self.view.say(tr("There are no words here to draw."))
            return
        folder = self.model.value.folder if self.model.value else None
        self.view.say(tr("Drawing the heatmap…"))
        self._explaining.start(
            lambda job: explain_texts(*texts, model=folder, job=job)[1], self._show
        )

    def _show(self, explanation: Explanation) -> None:
        self.view.explain(explanation)
        self.verdict.setText(f"{explanation.category or tr('Score')}  {explanation.score:.2f}")


class HeatmapsTab(TaskPage):
    watches = Change.MODELS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.texts = [QLineEdit(), QLineEdit()]
        self.panes = [_Pane(desk), _Pane(desk)]
        self.another = button(tr("Another example"), self._next_example)
        hint = tr("Type your own texts and press Enter. The darker a cell, the more it weighs.")
        self.set_body(
            column(
                row(*((text, 1) for text in self.texts), self.another),
                label(hint, "muted"),
                (row(*((pane, 1) for pane in self.panes), spacing=12), 1),
            )
        )
        self._examples: list[tuple[str, ...]] = []
        self._finding = Latest(desk.workers, self)
        for text, name in zip(self.texts, (tr("Text A"), tr("Text B")), strict=True):
            text.setAccessibleName(name)
            text.returnPressed.connect(self._explain)
        for pane in self.panes:
            pane.model.picked.connect(lambda pane=pane: pane.explain(self._typed()))

    def suits(self, task: Task) -> bool:
        return True

    def refresh_task(self, change: Change) -> None:
        sorts = self.task.kind is TaskKind.SORTING
        models: list[tuple[str, StoredModel | None]] = [
            (model.name, model) for model in reversed(list_models(self.project, self.task.id))
        ]
        if not models:
            text = tr("Once a model is trained, this page shows which words it goes by.")
            self.show_empty(tr("There is no trained model yet"), text)
            return
        models += [] if sorts else [(tr("Built-in matcher"), None)]
        self.texts[1].setVisible(not sorts)
        for at, pane in enumerate(self.panes):
            pane.setVisible(at < len(models))
            pane.model.offer(models)
            pane.model.setCurrentIndex(min(at, len(models) - 1))
        if Change.TASK in change or not self._examples:
            task_id = self.task.id
            self._finding.start(lambda _: examples_to_explain(self.project, task_id), self._start)
        else:
            self._explain()

    def _start(self, examples: list[tuple[str, ...]]) -> None:
        self._examples = examples or [("", "")]
        self.another.setEnabled(len(examples) > 1)
        self._next_example()

    def _next_example(self) -> None:
        for field, text in zip(self.texts, self._examples[0], strict=False):
            field.setText(text)
            field.setCursorPosition(0)
        self._examples.append(self._examples.pop(0))
        self._explain()

    def _typed(self) -> list[str]:
        return [text.text().strip() for text in self.texts if not text.isHidden()]

    def _explain(self) -> None:
        for pane in self.panes:
            if not pane.isHidden():
                pane.explain(self._typed())
