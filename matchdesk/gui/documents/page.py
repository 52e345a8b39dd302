"""The Documents page. It belongs to the project, and not to any task."""

from PySide6.QtWidgets import QTabWidget

from matchdesk.gui.desk import Desk
from matchdesk.gui.documents.check_tab import CheckTab
from matchdesk.gui.documents.matters_tab import MattersTab
from matchdesk.gui.documents.office_tab import OfficeTab
from matchdesk.gui.documents.templates_tab import TemplatesTab
from matchdesk.gui.page import Page
from matchdesk.gui.widgets.basics import column
from matchdesk.language import tr


class DocumentsPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.check, self.templates = CheckTab(desk), TemplatesTab(desk)
        self.matters, self.office, self.tabs = MattersTab(desk), OfficeTab(desk), QTabWidget()
        self.tabs.addTab(self.check, tr("Uploads"))
        self.tabs.addTab(self.templates, tr("Templates"))
        self.tabs.addTab(self.matters, tr("Matters"))
        self.tabs.addTab(self.office, tr("Notices"))
        self.set_body(column(self.tabs))
