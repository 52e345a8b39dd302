"""Sharing the labelling with colleagues, and settling where they disagree."""

from PySide6.QtWidgets import QLineEdit, QSpinBox

from matchdesk.errors import UserError
from matchdesk.gui.data.purposes import store_labels
from matchdesk.gui.desk import Desk
from matchdesk.gui.label.review import Listed, ReviewTab
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import STRETCH, Choice, button, card, form, label, row
from matchdesk.language import tr
from matchdesk.store.tasks import TaskKind, list_tasks
from matchdesk.workflows.colleagues import agreement, conflicts, export_batch, merge_labels
from matchdesk.workflows.labels import LabelEdit
from matchdesk.workflows.projects import open_project


class ColleaguesTab(ReviewTab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Second opinion"))
        self.agreement = label(wrap=True)
        self.batch = button(tr("Export pairs for a colleague…"), self._export_batch)
        actions = row(
            self.batch,
            button(tr("Import their workbook…"), lambda: desk.import_wanted.emit(None, None)),
            button(tr("Merge labels from another project…"), self._merge),
            STRETCH,
        )
        hint = label(
            tr("A colleague needs only Excel or WPS: the workbook has a drop-down for each pair."),
            "muted",
        )
        self.lay_out(card(hint, actions, self.agreement))

    def relist(self) -> None:
        lines = [
            tr(
                "{a} and {b}: {shared} pairs in common, {conflicts} answered differently, kappa "
                "{kappa}. {verdict}",
                a=one.clerk_a,
                b=one.clerk_b,
                shared=one.shared,
                conflicts=len(one.conflicts),
                kappa="–" if one.kappa is None else f"{one.kappa:.2f}",
                verdict=one.describe(),
            )
            for one in agreement(self.project, self.task.id)
        ]
        self.agreement.setText(
            "\n".join(lines) or tr("No two people have labelled the same pair yet.")
        )
        found = [
            Listed(
                other.pair,
                f"{other.who}: {other.verdict and other.verdict.describe()}  {other.note}",
            )
            for _, other in conflicts(self.project, self.task.id)
        ]
        self.show_pairs(found, tr("Conflicts: {count}. Your answer settles one.", count=len(found)))

    def _export_batch(self) -> None:
        who, count = QLineEdit(), QSpinBox(minimum=10, maximum=2000, value=100, singleStep=50)
        fields = form({tr("The colleague's name"): who, tr("How many pairs"): count})
        if dialogs.FormDialog(self, tr("Pairs to label"), tr("Export…"), fields).ask():
            task_id, name, pairs = self.task.id, who.text().strip(), count.value()
            self.desk.export(
                self,
                (tr("Pairs to label") + f" {name}").strip(),
                lambda path, job: export_batch(self.project, task_id, path, pairs, name, job),
                ".xlsx",
            )

    def _merge(self) -> None:
        if (folder := dialogs.ask_folder(self, tr("Choose the project's folder"))) is None:
            return
        with open_project(folder) as other:
            tasks = [
                (task.name, task.id)
                for task in list_tasks(other)
                if task.kind is not TaskKind.SORTING
            ]
        if not tasks:
            raise UserError(tr("That project has no task with labelled pairs."))
        choice = Choice(tr("Task"), tasks)
        if dialogs.FormDialog(
            self, folder.name, tr("Merge"), form({tr("Take the labels of"): choice})
        ).ask():
            task, theirs = self.task, choice.value

            def merge() -> LabelEdit:
                with open_project(folder) as other:
                    return merge_labels(self.project, task.id, other, theirs)

            store_labels(self.desk, task, merge)
