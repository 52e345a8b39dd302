"""The Data page: the project's tables, and the office's own words."""

from PySide6.QtWidgets import QTabWidget

from matchdesk.gui.data.tables import TablesTab
from matchdesk.gui.data.words import WordsTab
from matchdesk.gui.desk import Desk
from matchdesk.gui.page import Page
from matchdesk.gui.widgets.basics import column
from matchdesk.language import tr


class DataPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.tables, self.words, self.tabs = TablesTab(desk), WordsTab(desk), QTabWidget()
        self.tabs.addTab(self.tables, tr("Tables"))
        self.tabs.addTab(self.words, tr("Our own words"))
        self.set_body(column(self.tabs))
