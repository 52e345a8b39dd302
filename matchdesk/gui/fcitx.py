"""Typing Chinese with Fcitx, the input method of Kylin and UOS.

PySide6 has no plugin for it, and the system's plugin fits only the system's Qt. So the keys of the
focused text field go to Fcitx over D-Bus from here, in the protocol of Fcitx 4, which Fcitx 5 also
speaks. Fcitx draws the spelling and the candidates itself, and sends back the chosen text.
"""

import os
import re
from collections import deque
from contextlib import suppress
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, MatchRule, Message, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg
from PySide6.QtCore import QEvent, QObject, QSocketNotifier, Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

_CONTEXT = "org.fcitx.Fcitx.InputContext"
_SECONDS_TO_ANSWER = 2.0
_KEY_EVENTS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease)
_TAKES_TEXT = Qt.WidgetAttribute.WA_InputMethodEnabled
_NO_ANSWER = (DBusErrorResponse, OSError)


def connect_fcitx(app: QApplication) -> "Fcitx | None":
    """If the desktop asks for Fcitx, and Qt has no other way to an input method."""
    module = os.environ.get("QT_IM_MODULE") or os.environ.get("XMODIFIERS", "")
    if "fcitx" in module:
        with suppress(KeyError, OSError, RuntimeError, ValueError):  # there is no session bus
            return Fcitx(app)
    return None


class Fcitx(QObject):
    def __init__(self, app: QApplication) -> None:
        self._bus = open_dbus_connection()
        super().__init__(app)
        self._context: DBusAddress | None = None
        self._field: QWidget | None = None
        self._last_key: tuple[tuple[int, ...], bool] = ((), False)  # and whether Fcitx took it
        self._commits: deque[Message] = deque()
        commits = MatchRule(type="signal", interface=_CONTEXT, member="CommitString")
        self._bus.filter(commits, queue=self._commits)
        self._bus.send(message_bus.AddMatch(commits))
        self._notifier = QSocketNotifier(self._bus.sock.fileno(), QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._receive)
        app.focusChanged.connect(self._follow_focus)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() in _KEY_EVENTS and isinstance(event, QKeyEvent) and self._takes(event):
            event.accept()  # so that no shortcut has the Esc or Enter that ends a spelling
            return True
        return False

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        if self._field:
            with suppress(RuntimeError):  # it has been deleted
                self._field.removeEventFilter(self)
            self._call("Reset")
            self._call("FocusOut")
        self._field = focused if focused and focused.testAttribute(_TAKES_TEXT) else None
        if self._field:
            self._field.installEventFilter(self)
            self._context = self._context or self._new_context()
            self._call("FocusIn")

    def _takes(self, event: QKeyEvent) -> bool:
        """Qt sends a key first as a possible shortcut, and Fcitx must hear of it only once."""
        if not event.nativeVirtualKey():  # made by a program, not by the keyboard
            return False
        released = event.type() == QEvent.Type.KeyRelease
        key = (event.nativeVirtualKey(), event.nativeScanCode(), event.nativeModifiers())
        stroke = (*key, int(released), event.timestamp() & 0xFFFFFFFF)
        if stroke != self._last_key[0]:
            if not self._context:  # Fcitx may have started since
                self._follow_focus(None, self._field)
            self._call("SetCursorRect", "iiii", _cursor_on_screen())
            self._last_key = stroke, self._call("ProcessKeyEvent", "uuuiu", stroke) == (1,)
            self._receive()
        return self._last_key[1]

    def _receive(self) -> None:
        """Type what Fcitx has sent, after a key or a click on a candidate."""
        try:
            while True:
                self._bus.recv_messages(timeout=0)
        except TimeoutError:
            pass
        except OSError:  # the bus is gone
            self._notifier.setEnabled(False)
        while self._commits:
            message, typed = self._commits.popleft(), QInputMethodEvent()
            typed.setCommitString(message.body[0])
            ours = self._context and MatchRule(path=self._context.object_path).matches(message)
            if ours and self._field:
                QApplication.sendEvent(self._field, typed)

    def _new_context(self) -> DBusAddress | None:
        display = re.search(r":(\d+)", os.environ.get("DISPLAY", ""))
        service = f"org.fcitx.Fcitx-{display[1] if display else 0}"
        factory = DBusAddress("/inputmethod", service, "org.fcitx.Fcitx.InputMethod")
        with suppress(*_NO_ANSWER):
            number, *_ = self._ask(factory, "CreateICv3", "si", ("matchdesk", os.getpid()))
            return DBusAddress(f"/inputcontext_{number}", service, _CONTEXT)
        return None

    def _call(self, method: str, signature: str = "", arguments: tuple[int, ...] = ()) -> Any:
        """If Fcitx does not answer, keys are typed as they are."""
        try:
            return self._context and self._ask(self._context, method, signature, arguments)
        except _NO_ANSWER:
            self._context = None

    def _ask(self, address: DBusAddress, method: str, signature: str, arguments: object) -> Any:
        call = new_method_call(address, method, signature or None, arguments)
        return unwrap_msg(self._bus.send_and_get_reply(call, timeout=_SECONDS_TO_ANSWER))


def _cursor_on_screen() -> tuple[int, ...]:
    """In the screen's own pixels, which is where Fcitx puts the candidates."""
    if not (window := QGuiApplication.focusWindow()):
        return 0, 0, 0, 0
    cursor, scale = QGuiApplication.inputMethod().cursorRectangle(), window.devicePixelRatio()
    origin = window.screen().geometry().topLeft().toPointF()
    corner = origin + (window.mapToGlobal(cursor.topLeft()) - origin) * scale
    sides = (corner.x(), corner.y(), cursor.width() * scale, cursor.height() * scale)
    return tuple(map(round, sides))
