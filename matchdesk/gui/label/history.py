"""Every label, to find and change."""

from functools import partial

from matchdesk.gui.desk import Desk
from matchdesk.gui.label.review import Listed, ReviewTab
from matchdesk.gui.widgets.basics import Choice, SearchBox, button, row, shortcut
from matchdesk.language import tr
from matchdesk.store.labels import Verdict, list_labels
from matchdesk.text.normalise import fold
from matchdesk.workflows.exports import export_labels


class HistoryTab(ReviewTab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, None)
        self.search = SearchBox(tr("Find in texts, notes and names"))
        self.verdict: Choice[Verdict | None] = Choice(
            tr("Label"), [(tr("All labels"), None), *((one.describe(), one) for one in Verdict)]
        )
        importing = button(
            tr("Import labelled pairs…"), lambda: desk.import_wanted.emit(None, None)
        )
        self.export = button(tr("Export to Excel…"), self._export)
        self.lay_out(row((self.search, 1), self.verdict, importing, self.export))
        self.search.settled.connect(self.relist)
        self.verdict.picked.connect(self.relist)
        shortcut(self, "Ctrl+F", self.search.setFocus)

    def relist(self) -> None:
        wanted = fold(self.search.value)
        found = [
            Listed(label.pair)
            for label in reversed(list_labels(self.project, self.task.id))
            if self.verdict.value in (None, label.verdict)
            and wanted in fold("\n".join((*label.pair, label.note, label.who)))
        ]
        self.show_pairs(found, tr("{count} labels, the newest first.", count=len(found)))

    def _export(self) -> None:
        self.export_as(tr("Labels"), partial(export_labels, self.project, self.task.id))
