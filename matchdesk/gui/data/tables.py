"""A table's rows, and the imports that brought them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QCheckBox

from matchdesk.gui.data.erasing import ask_and_erase, pick_and_erase_texts
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.page import Page
from matchdesk.gui.theme import colours
from matchdesk.gui.widgets.basics import (
    STRETCH,
    Choice,
    SearchBox,
    button,
    column,
    label,
    menu_button,
    panel,
    row,
    shortcut,
    splitter,
)
from matchdesk.gui.widgets.dialogs import FormDialog
from matchdesk.gui.widgets.notice import Notice, NoticeBar
from matchdesk.gui.widgets.table import Column, SheetView, TableView, cell_columns
from matchdesk.gui.workers import Latest
from matchdesk.language import tr
from matchdesk.reports.imports import import_details
from matchdesk.reports.labels import local_time
from matchdesk.reports.rows import excel_row
from matchdesk.store.backups import describe_purge_due, is_purge_due, purge_history
from matchdesk.store.datasets import (
    Row,
    find_row_ids,
    get_dataset,
    get_rows,
    list_datasets,
    version_ids,
)
from matchdesk.store.erasing import tables_repeating
from matchdesk.store.imports import Import, import_ids, list_imports, set_import_removed
from matchdesk.tasks.batches import caption
from matchdesk.workflows.erasing import erase_import, erase_rows


class TablesTab(Page):
    watches = Change.DATA | Change.TASK

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.dataset: Choice[int] = Choice(tr("Table")).narrow(18)
        self.search = SearchBox(tr("Find in any column"))
        self.only_new = QCheckBox(tr("New since the last import"))
        self.rows: TableView[Row] = TableView(tr("Rows"))
        self.count = label("", "muted")
        self.imports: TableView[Import] = TableView(tr("Imports"), _import_columns(), several=False)
        self.remove = button(tr("Remove this import"), self._remove_or_restore)
        erasing = {
            tr("The selected rows…"): self._erase_rows,
            tr("The selected import…"): self._erase_import,
            tr("Texts that are in no table…"): lambda: pick_and_erase_texts(self, desk),
        }
        self.erase = menu_button(tr("Erase for good"), erasing)
        self.unfinished = NoticeBar()
        self._finding = Latest(desk.workers, self)
        self._import_actions = {
            tr("Import a spreadsheet…"): lambda: desk.import_wanted.emit(None, None),
            tr("Paste rows"): lambda: desk.import_wanted.emit(
                None, QApplication.clipboard().text()
            ),
        }
        importing = [
            button(*action, role)
            for action, role in zip(self._import_actions.items(), ("primary", ""), strict=True)
        ]
        details = button(tr("Skipped and changed rows…"), self._show_details)
        above = column(
            self.unfinished,
            row(self.dataset, (self.search, 1), self.only_new, *importing),
            self.rows,
            row(self.count, STRETCH, self.erase),
        )
        below = column(
            row(label(tr("Imports"), "strong"), STRETCH, details, self.remove), self.imports
        )
        self.set_body(
            column(splitter(Qt.Orientation.Vertical, (panel(above), 7), (panel(below), 2)))
        )
        self.dataset.picked.connect(self._show_dataset)
        self.search.settled.connect(self._find_rows)
        self.only_new.toggled.connect(self._find_rows)
        self.imports.moved.connect(self._name_button)
        shortcut(self, "Ctrl+F", self.search.setFocus)

    def refresh(self, change: Change) -> None:
        datasets = list_datasets(self.project)
        if not datasets:
            self.show_empty(
                tr("Bring in your first spreadsheet"),
                tr("Drop an Excel, WPS or CSV file here, or copy some rows and paste them."),
                self._import_actions,
            )
            return
        self.show_body()
        finish = {tr("Finish erasing"): self._finish_erasing}
        due = is_purge_due(self.project)
        self.unfinished.say(Notice(describe_purge_due(), finish, "warning") if due else None)
        self.dataset.offer((caption(self.project, dataset), dataset.id) for dataset in datasets)
        if Change.TASK in change and (task := self.desk.task):
            self.dataset.choose(
                task.dataset_id if import_ids(self.project, task.dataset_id) else task.searched_id
            )
        self._show_dataset()

    def _show_dataset(self) -> None:
        self.imports.show_items(
            list_imports(self.project, self.dataset.value)[::-1], keep_place=True
        )
        self._find_rows()

    def _find_rows(self) -> None:
        dataset, text = get_dataset(self.project, self.dataset.value), self.search.value
        newest = import_ids(self.project, dataset.id)[-1:] if self.only_new.isChecked() else []

        def show(ids: list[int]) -> None:
            sample = [dataset.cells(one) for one in get_rows(self.project, ids[:50])]
            number: Column[Row] = Column(tr("Row"), excel_row, 6)
            columns = [number, *cell_columns(dataset.columns, sample, dataset.cells)]
            self.rows.show_ids(ids, partial(get_rows, self.project), columns=columns)
            compared = " + ".join(dataset.roles.text)
            self.count.setText(
                tr(
                    "{count} rows. The text compared is: {columns}",
                    count=len(ids),
                    columns=compared,
                )
            )

        self._finding.start(lambda _: find_row_ids(self.project, dataset.id, text, *newest), show)

    def _name_button(self) -> None:
        chosen = self.imports.current
        self.remove.setEnabled(chosen is not None)
        self.remove.setText(
            tr("Bring it back") if chosen and chosen.removed else tr("Remove this import")
        )

    def _remove_or_restore(self) -> None:
        if chosen := self.imports.current:
            self.desk.forget_history()  # or Ctrl+Z, meant for this, would take back a label
            self.desk.run(
                tr("Updating the table"),
                lambda _: set_import_removed(self.project, chosen.id, not chosen.removed),
                Change.DATA,
            )

    def _erase_rows(self) -> None:
        if numbers := [one.number for one in self.rows.selected]:
            question = tr("Erase the selected rows ({count}) for good?", count=len(numbers))
            ask_and_erase(
                self,
                self.desk,
                question,
                partial(erase_rows, self.project, self.dataset.value, numbers),
                tables_repeating(
                    self.project, version_ids(self.project, self.dataset.value, numbers)
                ),
            )

    def _erase_import(self) -> None:
        if chosen := self.imports.current:
            question = tr("Erase the rows that only {name} brought, for good?", name=chosen.name)
            ask_and_erase(
                self,
                self.desk,
                question,
                partial(erase_import, self.project, chosen.dataset_id, chosen.id),
            )

    def _finish_erasing(self) -> None:
        self.desk.refuse_while_training()
        self.desk.run(tr("Erasing"), lambda _: purge_history(self.project), Change.DATA)

    def _show_details(self) -> None:
        if chosen := self.imports.current:
            view = SheetView(chosen.name)
            view.show_sheet(import_details(self.project, chosen))
            nothing = label(tr("No row was skipped or changed."), "muted")
            dialog = FormDialog(self, chosen.name, None, view if view.count else nothing)
            dialog.resize(860, 420 if view.count else 0)
            dialog.open()


def _import_columns() -> list[Column[Import]]:
    def faded(one: Import) -> str | None:
        return colours().muted if one.removed else None

    return [
        Column(tr("File"), lambda one: one.name, colour=faded),
        Column(tr("When"), lambda one: local_time(one.imported_at), 17, faded),
        Column(tr("New"), lambda one: one.added, 8, faded),
        Column(tr("Already there"), lambda one: one.unchanged, 8, faded),
        Column(tr("Changed"), lambda one: len(one.changed), 8, faded),
        Column(tr("Skipped"), lambda one: sum(line.count for line in one.skipped), 8, faded),
        Column(tr("State"), lambda one: tr("Removed") if one.removed else "", 10, faded),
    ]
