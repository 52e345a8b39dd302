"""The Export button. Any export can be of all rows, the newest batch, or what a list shows."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu, QPushButton

from matchdesk.gui.page import TaskPage
from matchdesk.gui.widgets.basics import Action, fill_menu, literal, shortcut
from matchdesk.language import tr
from matchdesk.store.datasets import get_dataset
from matchdesk.tasks.batches import caption, newest_batch


class Export(NamedTuple):
    name: str  # for the file
    write: Callable[..., None]  # one of `workflows.exports` that takes `row_ids`
    suffixes: tuple[str, ...] = ()


class ExportButton(QPushButton):
    def __init__(
        self,
        page: TaskPage,
        offers: Callable[[], Mapping[str, Export | Action]],
        shown_row_ids: Callable[[], list[int] | None],
    ) -> None:
        """`shown_row_ids` gives None while no filter narrows the list."""
        super().__init__(tr("Export to Excel"))
        self._page, self._offers, self._shown_row_ids = page, offers, shown_row_ids
        self.setProperty("role", "menu")
        self.setMenu(QMenu(self))
        self.menu().aboutToShow.connect(self._fill)
        shortcut(page, "F12", self.showMenu)

    def _fill(self) -> None:
        menu, scopes = self.menu(), self._scopes()
        menu.clear()
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        for title, offer in self._offers().items():
            if isinstance(offer, Export) and len(scopes) > 1:
                choices = {text: partial(self._export, offer, ids) for text, ids in scopes.items()}
                fill_menu(menu.addMenu(literal(title)), choices)
            else:
                action = partial(self._export, offer, None) if isinstance(offer, Export) else offer
                menu.addAction(literal(title), action)

    def _scopes(self) -> dict[str, list[int] | None]:
        scopes: dict[str, list[int] | None] = {tr("All rows"): None}
        if batch := newest_batch(self._page.project, self._page.task.dataset_id):
            scopes[tr("The newest batch ({count})", count=len(batch.row_ids))] = batch.row_ids
        shown = self._shown_row_ids()
        if shown and shown not in scopes.values():
            scopes[tr("What the list shows ({count})", count=len(shown))] = shown
        return scopes

    def _export(self, export: Export, row_ids: list[int] | None) -> None:
        project, task = self._page.project, self._page.task
        rows = caption(project, get_dataset(project, task.dataset_id), row_ids)
        self._page.desk.export(
            self._page,
            f"{rows} {export.name}",
            lambda path, job: export.write(project, task.id, path, job=job, row_ids=row_ids),
            *export.suffixes,
        )
