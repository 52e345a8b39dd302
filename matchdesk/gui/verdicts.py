"""The three answers, as buttons and keys that are the same on every page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from matchdesk.gui.theme import colours
from matchdesk.gui.widgets.basics import button, shortcut
from matchdesk.matching.verdicts import Band
from matchdesk.reports.rows import describe_result
from matchdesk.store.labels import Verdict
from matchdesk.tasks.results import RowResult

# Digits, because an input method that is switched on lets them through.
_KEYS = {Verdict.SAME: "1", Verdict.DIFFERENT: "2", Verdict.UNSURE: "3"}
_SIGNS = {Verdict.SAME: "✓", Verdict.DIFFERENT: "✕", Verdict.UNSURE: "?"}


def verdict_buttons(
    page: QWidget, answer: Callable[[Verdict], object], role: str = ""
) -> dict[Verdict, QPushButton]:
    buttons = {}
    for verdict, key in _KEYS.items():
        buttons[verdict] = button(f"{verdict.describe()}  ({key})", partial(answer, verdict), role)
        shortcut(page, key, buttons[verdict].click)
    return buttons


def verdict_text(verdict: Verdict | None) -> str:
    return f"{_SIGNS[verdict]} {verdict.describe()}" if verdict else ""


def verdict_colour(verdict: Verdict | None) -> str:
    return {Verdict.SAME: colours().good, Verdict.DIFFERENT: colours().bad}.get(
        verdict or Verdict.UNSURE, colours().warning
    )


def result_text(result: RowResult, *, answering: bool) -> str:
    sign = {Band.SAME: "✓", Band.CHECK: "?", Band.DIFFERENT: "–"}[result.band]
    return f"{sign} {describe_result(result, answering=answering)}"


def band_colour(band: Band) -> str:
    return {Band.SAME: colours().good, Band.CHECK: colours().warning}.get(band, colours().muted)
