"""The status bar: each running job with its progress, time left and Cancel."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar, QWidget

from matchdesk.gui.widgets.basics import button, label, row
from matchdesk.gui.workers import Running, Workers
from matchdesk.language import tr

_MOST_SHOWN = 2
_STEPS = 1000
_MILLISECONDS_OF_HINT = 5000


class JobStrip(QWidget):
    def __init__(self, running: Running) -> None:
        super().__init__()
        self._running = running
        self.text, self.bar = label(), QProgressBar(textVisible=False, maximum=_STEPS)
        self.bar.setFixedWidth(120)
        self.cancel = button(tr("Cancel"), self._cancel, "link")
        self.setLayout(row(self.text, self.bar, self.cancel))
        running.progressed.connect(self._update)
        self._update()

    def _update(self) -> None:
        self.text.setText(describe_progress(self._running))
        progress = self._running.progress
        self.bar.setValue(round(progress.fraction * _STEPS) if progress else 0)

    def _cancel(self) -> None:
        self._running.cancel()
        self.cancel.setEnabled(False)
        self._update()


class StatusBar(QStatusBar):
    def __init__(self, workers: Workers) -> None:
        super().__init__(sizeGripEnabled=False)
        self._workers = workers
        self.strips: dict[Running, JobStrip] = {}
        self._more = label("", "muted")
        self.hint = label()
        self._fading = QTimer(self, singleShot=True, interval=_MILLISECONDS_OF_HINT)
        self._fading.timeout.connect(self.hint.clear)
        self.addPermanentWidget(self._more)
        self.addPermanentWidget(self.hint)
        self.setMinimumHeight(self.fontMetrics().height() + 14)
        workers.changed.connect(self._update)

    def show_hint(self, text: str) -> None:
        self.hint.setText(text + "  ")
        self._fading.start()

    def _update(self) -> None:
        titled = [running for running in self._workers.running if running.title]
        shown = sorted(titled, key=lambda running: running.progress is None)[:_MOST_SHOWN]
        for running in self.strips.keys() - shown:
            self.removeWidget(self.strips[running])
            self.strips.pop(running).deleteLater()
        for running in shown:
            if running not in self.strips:
                self.strips[running] = JobStrip(running)
                self.addWidget(self.strips[running])
        waiting = len(titled) - len(shown)
        self._more.setText(tr("{count} more waiting", count=waiting) if waiting else "")


def describe_progress(running: Running) -> str:
    progress = running.progress
    if running.cancelled:
        parts = [running.title, tr("stopping…")]
    elif progress is None:
        parts = [running.title, tr("waiting")]
    else:
        left = progress.seconds_left
        parts = [progress.stage, *([tr("{time} left", time=duration(left))] if left else [])]
    return " · ".join(parts)


def duration(seconds: float) -> str:
    if seconds < 90:
        return tr("{count} s", count=max(round(seconds / 5) * 5, 5))
    return tr("{count} min", count=round(seconds / 60))
