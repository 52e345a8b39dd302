"""The three bands, what is left to check, and whether more labelling is worth it."""

from dataclasses import replace
from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtWidgets import QSpinBox

from matchdesk.evaluation.calibration import ABOVE_ALL, FEWEST_OF_EACH
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.page import TaskPage
from matchdesk.gui.theme import colours
from matchdesk.gui.widgets.basics import STRETCH, card, column, label, row
from matchdesk.gui.widgets.chart import Chart, set_points
from matchdesk.gui.workers import Lane, Latest
from matchdesk.labelling.curve import LearningCurve
from matchdesk.language import tr
from matchdesk.matching.verdicts import Band, Scale
from matchdesk.tasks.basis import task_scale
from matchdesk.workflows.quality import label_curve, rows_by_band
from matchdesk.workflows.rules import set_precision


class CertaintyTab(TaskPage):
    watches = Change.LABELS | Change.RESULTS | Change.SCALE

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.precision = QSpinBox(minimum=50, maximum=99, suffix="%")
        self.precision.setKeyboardTracking(False)
        need = tr("When the model says “Same”, I need it to be right")
        self.precision.setAccessibleName(need)
        self.counts = {band: label("", "title") for band in Band}
        self.state, self.outlook = label("", "muted", wrap=True), label("", "muted", wrap=True)
        chart = Chart(tr("Number of labels"), tr("Ranking (AUC)"))
        self._chart = chart
        self._quality = chart.line(None, colours().accent, dots=True)
        self._intervals = pg.ErrorBarItem(pen=colours().muted)
        chart.addItem(self._intervals)
        tiles = (
            (column(count, label(band.describe()), spacing=0), 1)
            for band, count in self.counts.items()
        )
        body = column(
            card(row(label(need, "strong"), self.precision, STRETCH), row(*tiles), self.state),
            (card(label(tr("Is more labelling worth it?"), "strong"), self.outlook, chart), 1),
        )
        self.set_body(body)
        self._drawing = Latest(desk.workers, self, Lane.WORK)
        self.precision.valueChanged.connect(self._set_precision)

    def refresh_task(self, change: Change) -> None:
        if self.wait_for_results():
            return
        self.precision.setValue(round(100 * self.task.precision))
        scale, counts = (
            task_scale(self.project, self.task),
            rows_by_band(self.project, self.task.id),
        )
        for band, count in self.counts.items():
            count.setText(str(counts[band]) if scale.calibration else "–")
        self.state.setText(self._describe(scale))
        if change is not Change.SCALE:
            work = partial(label_curve, self.project, self.task.id)
            self._drawing.start(work, self._show_curve, title=tr("Measuring the model"))

    def _describe(self, scale: Scale) -> str:
        if self.task.threshold is not None:
            return tr(
                "You set the threshold by hand. Change the precision to get the three bands "
                "instead."
            )
        if scale.calibration is None:
            return tr(
                "The bands need at least {count} randomly drawn labels of each answer, and a model "
                "that tells them apart. Keep labelling: every fifth pair is drawn at random.",
                count=FEWEST_OF_EACH,
            )
        counted = tr(
            "Rows by their best match, less those you have labelled. See them under Matches → "
            "Left to check."
        )
        if scale.calibration.same_from == ABOVE_ALL:
            return counted + " " + tr("The labels do not show that precision at any score yet.")
        return counted

    def _set_precision(self, percent: int) -> None:
        if percent != round(100 * self.task.precision):
            set_precision(self.project, self.task.id, percent / 100)
            self.task = replace(self.task, precision=percent / 100)
            self.desk.changed.emit(Change.SCALE)

    def _show_curve(self, curve: LearningCurve) -> None:
        self.outlook.setText(curve.outlook.describe())
        self._chart.plotItem.setVisible(bool(curve.points))
        set_points(self._quality, [(point.labels, point.auc.value) for point in curve.points])
        labels, value, low, high = (
            np.array([(p.labels, *p.auc) for p in curve.points], float).reshape(-1, 4).T
        )
        self._intervals.setData(x=labels, y=value, top=high - value, bottom=value - low)
