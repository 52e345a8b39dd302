"""The window's side of the talk with Fcitx. packaging/check_typing.py uses the real one."""

import socket

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

jeepney = pytest.importorskip("jeepney", reason="Fcitx is Linux's")

from matchdesk.gui import fcitx  # noqa: E402

_CONTEXT = jeepney.DBusAddress("/inputcontext_7", interface="org.fcitx.Fcitx.InputContext")


class Bus:
    """With a Fcitx on it that takes letters, and makes 你 of them at a space."""

    def __init__(self, sock):
        self.sock, self.running, self.keys = sock, True, ""

    def filter(self, rule, queue):
        self.commits = queue

    def send(self, message):
        pass

    def recv_messages(self, timeout):
        raise TimeoutError

    def send_and_get_reply(self, call, timeout):
        call.serialise(serial=1)  # which refuses arguments that do not fit the signature
        if not self.running:
            return jeepney.new_error(call, "org.freedesktop.DBus.Error.ServiceUnknown")
        method, answer = call.header.fields[jeepney.HeaderFields.member], 7
        if method == "ProcessKeyEvent":
            self.keys += chr(call.body[0])
            answer = int(not self.keys[-1].isdigit())
            if self.keys[-1] == " ":
                self.commits.append(jeepney.new_signal(_CONTEXT, "CommitString", "s", ("你",)))
        return jeepney.new_method_return(call, "i", (answer,))


@pytest.fixture
def bus(qapp, monkeypatch):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        bus = Bus(ours)
        monkeypatch.setattr(fcitx, "open_dbus_connection", lambda: bus)
        monkeypatch.setenv("QT_IM_MODULE", "fcitx")
        client = fcitx.connect_fcitx(qapp)
        yield bus
        client.deleteLater()
        QApplication.sendPostedEvents(client, QKeyEvent.Type.DeferredDelete)


def type_in(field, text):
    for letter in text:
        for kind in (QKeyEvent.Type.ShortcutOverride, QKeyEvent.Type.KeyPress):
            key = (ord(letter.upper()), Qt.KeyboardModifier.NoModifier, 0, ord(letter), 0, letter)
            QApplication.sendEvent(field, QKeyEvent(kind, *key))


def test_chinese_is_typed_and_plain_keys_work_while_fcitx_is_away(bus, qtbot):
    field = QLineEdit()
    qtbot.addWidget(field)
    field.show()
    field.activateWindow()
    qtbot.waitUntil(field.hasFocus)
    type_in(field, "ni 1")
    assert (field.text(), bus.keys) == ("你1", "ni 1")
    bus.running = False
    type_in(field, "ab")
    bus.running = True
    type_in(field, "ni ")
    assert field.text() == "你1ab你"


def test_nothing_is_asked_of_fcitx_on_another_desktop_or_without_a_bus(qapp, monkeypatch):
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    for module in ("ibus", "fcitx"):
        monkeypatch.setenv("QT_IM_MODULE", module)
        assert fcitx.connect_fcitx(qapp) is None
