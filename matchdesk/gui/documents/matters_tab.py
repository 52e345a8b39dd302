"""Matters (事项), each with the templates that an applicant must hand in for it."""

from PySide6.QtWidgets import QLineEdit

from matchdesk.documents.casework.shelves import stored_matter
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.documents.dropping import DropTab
from matchdesk.gui.documents.template_list import ask_templates
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import STRETCH, button, column, form, row
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.language import tr
from matchdesk.workflows.documents.templates import (
    matters,
    remove_matter,
    save_matter,
    template_names,
)


class MattersTab(DropTab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._matters: dict[str, list[str]] = {}
        self.names = TableView(tr("Matters"), [Column[str](tr("Matter"), str)], several=False)
        self.required = TableView(
            tr("Required documents"), [Column[str](tr("Required documents"), str)]
        )
        self.basis = QLineEdit(placeholderText=tr("If empty, the office's own, under Notices"))
        self.basis.textEdited.connect(self._save_basis)
        left = row(
            button(tr("New matter…"), self._add, "primary"),
            button(tr("Remove"), self._remove),
            STRETCH,
        )
        right = row(
            button(tr("Require more…"), self._require),
            button(tr("No longer required"), self._release),
            STRETCH,
        )
        self.set_body(
            row(
                (column(left, self.names), 2),
                (column(right, self.required, form({tr("Legal basis"): self.basis})), 3),
                margin=8,
            )
        )
        self.names.moved.connect(self._show_required)

    def refresh(self, change: Change) -> None:
        self._matters = matters(self.project)
        if self._matters:
            self.show_body()
            self.names.show_items(list(self._matters), keep_place=True)
        elif template_names(self.project):
            self.show_empty(
                tr("Which documents does an application need?"),
                tr(
                    "List the templates that a matter requires, and each applicant's missing "
                    "documents are named."
                ),
                {tr("New matter…"): self._add},
            )
        else:
            self.ask_for_templates()

    def _show_required(self) -> None:
        self.required.show_items(self._matters.get(self.names.current or "", []))
        name = self.names.current
        self.basis.setText(
            stored_matter(self.project, name).basis if name in self._matters and name else ""
        )

    def _save_basis(self, basis: str) -> None:
        if name := self.names.current:
            save_matter(self.project, name, self._matters[name], basis=basis)

    def _add(self) -> None:
        if name := dialogs.ask_text(self, tr("New matter…"), tr("Matter")):
            self._save(name, [*self._matters.get(name, []), *ask_templates(self, self.project)])
            self.names.go_to(list(self._matters).index(name))

    def _remove(self) -> None:
        name = self.names.current
        if name and dialogs.confirm(self, tr("Remove the matter {name}?", name=name), tr("Remove")):
            remove_matter(self.project, name)
            self.desk.changed.emit(Change.DOCUMENTS)

    def _require(self) -> None:
        if name := self.names.current:
            self._save(name, [*self._matters[name], *ask_templates(self, self.project)])

    def _release(self) -> None:
        if name := self.names.current:
            self._save(
                name, [one for one in self._matters[name] if one not in self.required.selected]
            )

    def _save(self, name: str, required: list[str]) -> None:
        save_matter(self.project, name, required)
        self.desk.changed.emit(Change.DOCUMENTS)
