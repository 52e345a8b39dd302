"""The menu bar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, cast

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QMenuBar

from matchdesk.gui.desk import Desk, reveal
from matchdesk.gui.encoders import EncoderDialog
from matchdesk.gui.failures import log_file
from matchdesk.gui.help import show_about, show_checks, show_guide, show_shortcuts
from matchdesk.gui.theme import apply_preferences
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import Action, fill_menu
from matchdesk.gui.workers import Workers
from matchdesk.language import Language, tr
from matchdesk.preferences import change_preferences, clerk_name, preferences
from matchdesk.store.project import Project
from matchdesk.workflows.doctor import examine
from matchdesk.workflows.projects import recent_projects

Key = QKeySequence.StandardKey


class Host(QMainWindow):
    """What the menus ask of the window that holds them."""

    desk: Desk | None
    workers: Workers
    switch: Callable[[Callable[[], Project | None]], bool]
    ask_new: Callable[[], None]
    ask_open: Callable[..., None]
    ask_import: Callable[..., None]
    ask_restore: Callable[[Path], None]
    open_sample: Callable[[], None]


def build_menus(window: Host) -> None:
    bar = QMenuBar()
    _file_menu(bar.addMenu(tr("&File")), window)
    if desk := window.desk:
        edit = bar.addMenu(tr("&Edit"))
        _add(edit, tr("Undo"), desk.undo, Key.Undo)
        _add(edit, tr("Redo"), desk.redo, "Ctrl+Y", "Ctrl+Shift+Z")
    _settings_menu(bar.addMenu(tr("&Settings")), window)
    _help_menu(bar.addMenu(tr("&Help")), window)
    window.setMenuBar(bar)


def _file_menu(menu: QMenu, window: Host) -> None:
    def paste() -> None:
        if text := QApplication.clipboard().text():
            window.ask_import(source=text)

    _add(menu, tr("New project…"), window.ask_new, Key.New)
    _add(menu, tr("Open a project…"), window.ask_open, Key.Open)
    recent = {str(folder): partial(window.ask_open, folder) for folder in recent_projects()}
    fill_menu(menu.addMenu(tr("Recent projects")), recent)
    _add(menu, tr("Open the sample project"), window.open_sample)
    menu.addSeparator()
    _add(menu, tr("Import a spreadsheet…"), window.ask_import, "Ctrl+I")
    _add(menu, tr("Paste rows from Excel or WPS…"), paste, Key.Paste)
    menu.addSeparator()
    if desk := window.desk:
        _add(menu, tr("Open the project's folder"), partial(reveal, desk.project.folder))
        _add(menu, tr("Restore a backup…"), partial(window.ask_restore, desk.project.folder))
        _add(menu, tr("Close the project"), lambda: window.switch(lambda: None), "Ctrl+W")
    _add(menu, tr("Quit"), window.close, "Ctrl+Q")


def _settings_menu(menu: QMenu, window: Host) -> None:
    system = tr("As the system")
    sizes = {f"{scale:.0%}": scale for scale in (0.9, 1.0, 1.15, 1.3)}
    languages = {system: None, "简体中文": Language.CHINESE, "English": Language.ENGLISH}
    _add(menu, tr("Encoders…"), lambda: EncoderDialog(window, window.workers, window.desk).open())
    _add(menu, tr("My name on labels…"), partial(_ask_name, window))
    menu.addSeparator()
    _options(menu.addMenu("语言 / Language"), window, "language", languages)
    _options(
        menu.addMenu(tr("Colours")),
        window,
        "dark",
        {system: None, tr("Light"): False, tr("Dark"): True},
    )
    _options(menu.addMenu(tr("Text size")), window, "text_scale", sizes)


def _help_menu(menu: QMenu, window: Host) -> None:
    def check() -> None:
        window.workers.start(
            tr("Check this computer"), lambda _: examine(), partial(show_checks, window)
        )

    _add(menu, tr("Guide (in Chinese)"), partial(show_guide, window), "F1")
    _add(menu, tr("Keyboard shortcuts"), partial(show_shortcuts, window))
    _add(menu, tr("Check this computer"), check)
    _add(menu, tr("Open the folder of the error log"), lambda: reveal(log_file().parent))
    _add(menu, tr("About MatchDesk"), partial(show_about, window))


def _options(menu: QMenu, window: Host, preference: str, options: dict[str, Any]) -> None:
    def choose(value: object) -> None:
        def reopened() -> Any:
            change_preferences(**{preference: value})
            apply_preferences(cast(QApplication, QApplication.instance()))
            return window.desk and window.desk.project

        window.switch(reopened)

    fill_menu(menu, {text: partial(choose, value) for text, value in options.items()})
    for action, value in zip(menu.actions(), options.values(), strict=True):
        action.setCheckable(True)
        action.setChecked(getattr(preferences(), preference) == value)


def _ask_name(window: Host) -> None:
    if name := dialogs.ask_text(window, tr("My name on labels"), tr("Name"), clerk_name()):
        change_preferences(clerk=name)


def _add(menu: QMenu, text: str, action: Action, *keys: str | QKeySequence.StandardKey) -> None:
    item = menu.addAction(text)
    item.setShortcuts([QKeySequence(key) for key in keys])
    item.triggered.connect(lambda: action())
