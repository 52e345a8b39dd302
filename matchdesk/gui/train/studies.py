"""Cross-validation, grid search, a learning curve and ablations, on the task's labels."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QSpinBox

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.page import TaskPage
from matchdesk.gui.train.recipe_form import RecipeForm
from matchdesk.gui.widgets.basics import STRETCH, Choice, button, card, column, form, label, row
from matchdesk.gui.widgets.table import SheetView
from matchdesk.gui.workers import Lane
from matchdesk.language import tr
from matchdesk.models.training.card import CurvePoint
from matchdesk.models.training.studies import Method, Study, StudyRun, parse_grid
from matchdesk.reports.models import study_sheet
from matchdesk.store.settings import word_lists
from matchdesk.store.tasks import Task
from matchdesk.tables.writing import Sheet, write_sheets
from matchdesk.tasks.holdout import Sides
from matchdesk.tasks.supervision import suitable_kinds


class StudiesTab(TaskPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._sheet: Sheet = study_sheet([])
        self.form, self.results = RecipeForm(), SheetView(tr("Results"))
        self.method: Choice[Method] = Choice(tr("Study"), [(one.describe(), one) for one in Method])
        self.folds = QSpinBox(minimum=2, maximum=20, value=5)
        self.grid = QLineEdit(placeholderText="dropout=0.1,0.3 batch_size=16,32")
        self._fields = form(
            {tr("Study"): self.method, tr("Folds"): self.folds, tr("Try"): self.grid}
        )
        self.start, self.export = (
            button(tr("Start"), self._start, "primary"),
            button(tr("Export to Excel…"), self._export),
        )
        hint = tr("A study trains many times, each within the minutes above, and keeps no model.")
        left = card(self.form, self._fields, self.start, label(hint, "muted", wrap=True), STRETCH)
        left.setFixedWidth(self.fontMetrics().horizontalAdvance("字") * 26)
        body = row(left, (column(self.results, row(STRETCH, self.export)), 1), spacing=12)
        self.set_body(body)
        self.method.picked.connect(self._show_fields)
        self._show_fields()
        self._show(self._sheet)

    def suits(self, task: Task) -> bool:
        return True

    def refresh_task(self, change: Change) -> None:
        self.form.offer(suitable_kinds(self.task.kind)[1:])

    def _show_fields(self) -> None:
        self._fields.setRowVisible(self.folds, self.method.value is Method.CROSS_VALIDATION)
        self._fields.setRowVisible(self.grid, self.method.value is Method.GRID)

    def _start(self) -> None:
        method, recipe = (
            self.method.value,
            replace(self.form.recipe, words=word_lists(self.project)),
        )
        study = Study(
            method,
            self.folds.value(),
            parse_grid(self.grid.text().split() if method is Method.GRID else ()),
        )
        examples = Sides.planned(self.project, self.task).learnable()
        runs: list[StudyRun] = []

        def add(found: StudyRun | CurvePoint) -> None:
            if not isinstance(found, CurvePoint):
                runs.append(found)
                self._show(study_sheet(runs, averaged=method is Method.CROSS_VALIDATION))

        running = self.desk.run(
            method.describe(),
            lambda job: study.run(recipe, examples, job),
            lane=Lane.TRAINING,
        )
        running.published.connect(add)

    def _show(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self.results.show_sheet(sheet)
        self.export.setEnabled(self.results.count > 0)

    def _export(self) -> None:
        sheets = [self._sheet]
        self.export_as(
            tr("Study"),
            lambda path, job: write_sheets(path, sheets, job=job),
        )
