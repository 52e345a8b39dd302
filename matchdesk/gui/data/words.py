"""Editing the office's own words."""

from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QPlainTextEdit

from matchdesk.gui.data.import_dialog import ask_table
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.page import Page
from matchdesk.gui.widgets.basics import STRETCH, button, card, column, label, row
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.gui.workers import Latest
from matchdesk.language import tr
from matchdesk.store.settings import set_word_lists, word_lists
from matchdesk.text.wordlists import format_lists, parse_lists
from matchdesk.workflows.words import boilerplate_suggestions, read_list


class WordsTab(Page):
    watches = Change.DATA

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        lists = {
            tr("Trade words"): (tr("Never cut apart. One to a line."), "早疫病\n一网通办"),
            tr("Synonyms"): (
                tr("Read alike. One group to a line."),
                "玉米 = 苞米\n马铃薯 = 土豆",
            ),
            tr("Stop words"): (tr("Whole words to ignore. One to a line."), "咨询\n谢谢"),
            tr("Set phrases"): (tr("Ignored anywhere. One to a line."), "市民来电反映"),
        }
        self.editors = [QPlainTextEdit(text) for text in format_lists(word_lists(self.project))]
        cards = []
        for editor, (name, (hint, example)) in zip(self.editors, lists.items(), strict=True):
            editor.setAccessibleName(name)
            editor.setTabChangesFocus(True)
            editor.setPlaceholderText(tr("For example:") + f"\n{example}")
            heading = row(
                label(name, "strong"),
                STRETCH,
                button(tr("Import…"), partial(self._import, editor), "link"),
            )
            cards.append((card(heading, label(hint, "muted", wrap=True), (editor, 1)), 1))
        self.suggestions: TableView[tuple[str, int]] = TableView(
            tr("Suggested set phrases"),
            [Column(tr("Phrase"), lambda one: one[0]), Column(tr("Rows"), lambda one: one[1], 8)],
        )
        suggested = card(
            row(
                label(tr("Suggested set phrases"), "strong"),
                label(tr("Many of your texts open or close with these."), "muted"),
                STRETCH,
                button(tr("Ignore the selected"), self._take_suggestions),
            ),
            self.suggestions,
        )
        effect = tr(
            "The built-in matcher uses these at once. A trained model keeps the lists it learned "
            "with."
        )
        saving = row(
            (label(effect, "muted", wrap=True), 1),
            button(tr("Save and match again"), self._save, "primary"),
        )
        body = column((row(*cards), 3), (suggested, 2), saving)
        self.set_body(body)
        self._suggesting = Latest(desk.workers, self)

    def refresh(self, change: Change) -> None:
        self._suggesting.start(
            partial(boilerplate_suggestions, self.project), self.suggestions.show_items
        )

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._save()  # what was typed must not be lost for want of a click

    def _import(self, editor: QPlainTextEdit) -> None:
        if path := ask_table(self):
            editor.appendPlainText(read_list(path))

    def _take_suggestions(self) -> None:
        for phrase, _ in self.suggestions.selected:
            self.editors[-1].appendPlainText(phrase)

    def _save(self) -> None:
        words = parse_lists(*(editor.toPlainText() for editor in self.editors))
        if words != word_lists(self.project):
            set_word_lists(self.project, words)
            self.desk.changed.emit(Change.SETTINGS)
