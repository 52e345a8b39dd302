"""How good the model in use is on labels that it has not seen, and where it goes wrong."""

from dataclasses import replace
from functools import partial

import pyqtgraph as pg
from PySide6.QtWidgets import QTabWidget

from matchdesk.evaluation.metrics import precision_recall
from matchdesk.examples import LabelledPair
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.page import TaskPage
from matchdesk.gui.theme import colours
from matchdesk.gui.widgets.basics import STRETCH, button, card, column, label, panel, row
from matchdesk.gui.widgets.chart import Chart
from matchdesk.gui.widgets.table import Column, SheetView, TableView
from matchdesk.gui.workers import Lane, Latest
from matchdesk.language import tr
from matchdesk.reports.quality import category_sheet, confusion_sheet, in_plain_words, side_by_side
from matchdesk.store.labels import Verdict
from matchdesk.store.tasks import Task
from matchdesk.tasks.assessments import Assessment, Mistake, PairAssessment
from matchdesk.workflows.labels import give_types, label_pair
from matchdesk.workflows.quality import assess, export_quality
from matchdesk.workflows.rules import set_threshold


class QualityTab(TaskPage):
    watches = Change.LABELS | Change.DATA | Change.SETTINGS | Change.SCALE

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.assessment: Assessment | None = None
        self.summary = label("", "heading", wrap=True)
        self.covers, self.figures = label("", "muted", wrap=True), SheetView(tr("Figures"))
        self.confusion, self.by_type = SheetView(tr("Right and wrong")), SheetView(tr("By type"))
        self.mistakes: TableView[Mistake] = TableView(tr("Mistakes"), several=False)
        self.relabel = button(tr("The model is right: change my label"), self._relabel)
        self.export = button(tr("Export to Excel…"), self._export)
        self.reset = button(tr("Reset"), partial(self._set_threshold, None), "link")
        self.threshold = pg.InfiniteLine(
            movable=True, bounds=(0, 1), pen=pg.mkPen(colours().text, width=3)
        )
        self._threshold_text, chart = label(), Chart(tr("Threshold"))
        self._precision = chart.line(tr("Precision"), colours().accent)
        self._recall = chart.line(tr("Recall"), colours().warning, dashed=True)
        chart.plotItem.legend.setOffset((6, -6))
        chart.addItem(self.threshold)
        chart.setRange(xRange=(0, 1), yRange=(0, 1))
        self._curve = card(row(self._threshold_text, STRETCH, self.reset), chart)
        self._details = QTabWidget()
        self._details.addTab(
            panel(column(self.mistakes, row(STRETCH, self.relabel))), tr("Worst mistakes")
        )
        self._details.addTab(self.confusion, tr("Right and wrong"))
        self._details.addTab(self.by_type, tr("By type"))
        meanings = tr(
            "Precision: how often what the model finds is right. Recall: how much it finds of "
            "what is there. In brackets: the 95% interval."
        )
        self._details.addTab(
            panel(column(self.figures, label(meanings, "muted", wrap=True), STRETCH)),
            tr("Advanced"),
        )
        body = column(
            row((self.summary, 1), self.export),
            self.covers,
            (row((self._curve, 2), (self._details, 3)), 1),
        )
        self.set_body(body)
        self._measuring = Latest(desk.workers, self, Lane.WORK)
        self.threshold.sigDragged.connect(self._preview)
        self.threshold.sigPositionChangeFinished.connect(
            lambda: self._set_threshold(round(self.threshold.value(), 3))
        )

    def suits(self, task: Task) -> bool:
        return True

    def refresh_task(self, change: Change) -> None:
        if Change.TASK in change or self.assessment is None:
            self.show_empty(tr("Measuring the model"), tr("This takes a moment."))
        work = partial(assess, self.project, self.task.id, self.task.model_id)
        self._measuring.start(work, self._show, title=tr("Measuring the model"))

    def _show(self, assessment: Assessment | None) -> None:
        self.assessment = assessment
        if assessment is None:
            text = tr(
                "Quality is measured on labels that the model has not learned from. Give some "
                "labels, and train a model."
            )
            self.show_empty(tr("Nothing to measure yet"), text)
            return
        self.show_body()
        self.covers.setText(assessment.covers)
        self._curve.setVisible(isinstance(assessment, PairAssessment))
        if isinstance(assessment, PairAssessment):
            curve = precision_recall(assessment.labels, assessment.scores)
            self._precision.setData(curve.thresholds, curve.precision)
            self._recall.setData(curve.thresholds, curve.recall)
            self.threshold.setValue(assessment.threshold)
            self.reset.setVisible(self.task.threshold is not None)
        self._show_figures(assessment)

    def _show_figures(self, assessment: Assessment) -> None:
        texts = [tr("Text")]
        if isinstance(assessment, PairAssessment):
            texts = [tr("Text A"), tr("Text B")]
            self._threshold_text.setText(
                tr("Threshold {value:.2f}: drag the line to change it.", value=assessment.threshold)
            )
        self.summary.setText(in_plain_words(assessment))
        self.figures.show_sheet(side_by_side([assessment], [tr("In use")]))
        self.figures.fit_height()
        self.confusion.show_sheet(confusion_sheet(assessment))
        self.by_type.show_sheet(category_sheet(assessment))
        self._details.setTabVisible(2, self.by_type.count > 0)
        columns: list[Column[Mistake]] = [
            *(Column(name, partial(_text_of, at)) for at, name in enumerate(texts)),
            Column(tr("Labelled"), lambda one: one.labelled, 9),
            Column(tr("Model's view"), lambda one: f"{one.predicted}  {one.score:.2f}", 14),
        ]
        self.mistakes.show_items(assessment.mistakes(), columns=columns, keep_place=True)
        self.relabel.setEnabled(self.mistakes.count > 0)

    def _preview(self) -> None:
        if isinstance(self.assessment, PairAssessment):
            self._show_figures(replace(self.assessment, threshold=self.threshold.value()))

    def _set_threshold(self, threshold: float | None) -> None:
        set_threshold(self.project, self.task.id, threshold)
        self.desk.changed.emit(Change.SCALE)

    def _relabel(self) -> None:
        if (mistake := self.mistakes.current) is None:
            return
        wrong, task_id = mistake.example, self.task.id
        if isinstance(wrong, LabelledPair):
            self.desk.record(
                label_pair(self.project, task_id, *wrong[:2], Verdict.of(not wrong.same))
            )
        else:
            self.desk.record(give_types(self.project, task_id, {wrong.text: mistake.predicted}))

    def _export(self) -> None:
        if self.assessment:
            write = partial(export_quality, self.project, self.task.id, self.assessment)
            self.export_as(tr("Figures"), write, ".xlsx")


def _text_of(at: int, mistake: Mistake) -> object:
    return mistake.example[at]
