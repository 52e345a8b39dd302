"""Type Chinese into a text field through a real Fcitx. It needs a display, xdotool and Pinyin.

xvfb-run python packaging/check_typing.py [fcitx5]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from matchdesk.gui.app import application
from matchdesk.gui.fcitx import connect_fcitx

PROFILES = {
    "fcitx": "[Profile]\nIMName=pinyin\nEnabledIMList=fcitx-keyboard-us:True,pinyin:True\n",
    "fcitx5": "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=pinyin\n"
    "[Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=pinyin\n[GroupOrder]\n0=Default\n",
}


def press(keys: str) -> None:
    for key in keys.split():
        subprocess.run(["xdotool", "key", key], check=True)
        QTest.qWait(300)


def type_into_a_field() -> None:
    connect_fcitx(application())
    field, escapes = QLineEdit(), []
    QShortcut(QKeySequence("Esc"), field, lambda: escapes.append(field.text()))
    field.show()
    QTest.qWait(5000)  # for Fcitx to start
    subprocess.run(["xdotool", "windowfocus", str(field.winId())], check=True)
    QTest.qWait(1000)
    press("a ctrl+space")
    QTest.qWait(3000)  # for its dictionary
    press("n i h a o space d a Escape ctrl+space b Escape")
    assert field.text() == "a你好b", field.text()
    assert escapes == ["a你好b"], "the first Esc was for Fcitx, and only the second for the window"


def main(program: str = "fcitx") -> None:
    with tempfile.TemporaryDirectory() as settings:
        Path(settings, program).mkdir()
        Path(settings, program, "profile").write_text(PROFILES[program], encoding="utf-8")
        bus_command = ["dbus-daemon", "--session", "--print-address"]
        started = [subprocess.Popen(bus_command, stdout=subprocess.PIPE, text=True)]
        os.environ.update(
            DBUS_SESSION_BUS_ADDRESS=started[0].stdout.readline().strip(),
            XDG_CONFIG_HOME=settings,
            QT_IM_MODULE="fcitx",
        )
        try:
            started.append(subprocess.Popen([program, "-D"], stderr=subprocess.DEVNULL))
            type_into_a_field()
        finally:
            for process in reversed(started):
                process.kill()
                process.wait()
    print(f"It works: typing with {program}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
