"""Narrowing the list of matches."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QWidget

from matchdesk.gui.widgets.basics import Choice, SearchBox, label, row
from matchdesk.language import tr
from matchdesk.matching.verdicts import Scale
from matchdesk.store.labels import Verdict
from matchdesk.store.matches import MatchFilter, Order


class Filters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.search = SearchBox(tr("Type a text to find the rows most like it"))
        self.view = Choice[dict[str, Any]](tr("Show"), [("", {})]).narrow(14)
        self.min_score = QDoubleSpinBox(maximum=1, singleStep=0.05)
        self.min_score.setKeyboardTracking(False)
        self.min_score.setAccessibleName(tr("Score from"))
        self.best_only, self.only_new = (
            QCheckBox(tr("Best match only")),
            QCheckBox(tr("New rows only")),
        )
        self.only_new.setToolTip(tr("New since the last import"))
        self._order = Order.BEST_FIRST
        self._newest_import: int | None = None
        self.setLayout(
            row(
                (self.search, 1),
                self.view,
                label(tr("Score from")),
                self.min_score,
                self.best_only,
                self.only_new,
            )
        )
        for signal in (
            self.search.settled,
            self.view.picked,
            self.min_score.valueChanged,
            self.best_only.clicked,
            self.only_new.clicked,
        ):
            signal.connect(self.changed)

    @property
    def wanted(self) -> MatchFilter:
        wanted = MatchFilter(
            top=1 if self.best_only.isChecked() else None,
            import_id=self._newest_import if self.only_new.isChecked() else None,
            order=self._order,
        )
        wanted = replace(wanted, **self.view.value)
        return replace(wanted, min_score=max(wanted.min_score, self.min_score.value()))

    def start_task(self, by_row: bool) -> None:
        self._order = Order.BY_ROW if by_row else Order.BEST_FIRST
        self.best_only.setChecked(by_row)
        self.search.clear()

    def update_options(self, scale: Scale, import_ids: list[int]) -> None:
        self._newest_import = import_ids[-1] if import_ids[1:] else None
        self.only_new.setVisible(self._newest_import is not None)
        views: dict[str, dict[str, Any]] = {
            tr("All pairs"): {},
            tr("Not labelled yet"): {"unlabelled": True},
        }
        if bands := scale.calibration:
            between = {"min_score": bands.different_below, "max_score": bands.same_from - 1e-9}
            views[tr("Left to check")] = {
                "unlabelled": True,
                "top": 1,
                "order": Order.BY_ROW,
                **between,
            }
        views |= {
            tr("Labelled: {answer}", answer=one.describe()): {"verdict": one} for one in Verdict
        }
        chosen = self.view.currentText()
        self.view.offer(views.items())
        self.view.setCurrentText(chosen)
