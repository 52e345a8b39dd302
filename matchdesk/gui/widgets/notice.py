"""A strip that says one thing, and offers what to do about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QPushButton

from matchdesk.gui.widgets.basics import Action, button, label, row
from matchdesk.language import tr

_MILLISECONDS_TO_READ = 15_000


@dataclass(frozen=True)
class Notice:
    text: str
    actions: Mapping[str, Action] = field(default_factory=dict)
    tone: Literal["info", "warning", "error"] = "info"


class NoticeBar(QFrame):
    def __init__(self, *, closable: bool = False, fleeting: bool = False) -> None:
        """If `fleeting`, news that asks for nothing goes away by itself."""
        super().__init__()
        self._fleeting = fleeting
        self._fading = QTimer(self, singleShot=True, interval=_MILLISECONDS_TO_READ)
        self._fading.timeout.connect(self.hide)
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._closable = closable
        self._row = row((self.message, 1))
        self._row.setContentsMargins(10, 4, 6, 4)
        self._buttons: list[QPushButton] = []
        self.setLayout(self._row)
        self.hide()

    def say(self, notice: Notice | None) -> None:
        self.setVisible(notice is not None)
        self._fading.stop()
        while self._buttons:
            self._buttons[-1].hide()
            self._buttons.pop().deleteLater()
        if notice is None:
            return
        if self._fleeting and notice.tone == "info" and not notice.actions:
            self._fading.start()
        self.message.setText(notice.text)
        self.setProperty("role", notice.tone)
        self.style().polish(self)
        closing = {tr("Close"): self.hide} if self._closable else {}
        for text, action in {**notice.actions, **closing}.items():
            self._buttons.append(button(text, action, "link"))
            self._row.addWidget(self._buttons[-1])
            self._buttons[-1].show()
