"""The library's templates, with a search box."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from matchdesk.gui.widgets.basics import SearchBox, column
from matchdesk.gui.widgets.dialogs import FormDialog
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.language import tr
from matchdesk.store.project import Project
from matchdesk.workflows.documents.templates import template_names


class TemplateList(QWidget):
    def __init__(self, *, several: bool = False) -> None:
        super().__init__()
        self._names: Sequence[str] = ()
        self.search = SearchBox(tr("Search by name"))
        self.table = TableView(tr("Templates"), [Column[str](tr("Template"), str)], several=several)
        self.setLayout(column(self.search, self.table))
        self.search.settled.connect(self._filter)

    def offer(self, names: Sequence[str]) -> None:
        if names != self._names:
            self._names = names
            self._filter()

    def _filter(self) -> None:
        wanted = self.search.value.casefold()
        self.table.show_items([name for name in self._names if wanted in name.casefold()])


def ask_templates(parent: QWidget, project: Project, *, several: bool = True) -> list[str]:
    templates = TemplateList(several=several)
    templates.offer(template_names(project))
    dialog = FormDialog(parent, tr("Choose a template"), tr("OK"), templates)
    templates.table.doubleClicked.connect(dialog.accept)
    return templates.table.selected if dialog.ask() else []


def ask_template(parent: QWidget, project: Project) -> str | None:
    return next(iter(ask_templates(parent, project, several=False)), None)
