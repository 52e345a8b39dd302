"""What a run would learn from, counted and with examples."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from matchdesk.gui.widgets.basics import column, label
from matchdesk.gui.widgets.table import SheetView
from matchdesk.language import tr
from matchdesk.models.training.splits import texts_of
from matchdesk.store.tasks import TaskKind
from matchdesk.tables.writing import Sheet
from matchdesk.tasks.supervision import Supervision

_EXAMPLES = 100


Sources = dict[str, Sequence[Sequence[str]]]  # each example is two texts, or a ticket and its type


class SourcesCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.table, self.examples = SheetView(tr("To learn from")), SheetView(tr("Example"))
        self.held_out = label("", "muted", wrap=True)
        self.setLayout(column(self.table, self.held_out, (self.examples, 1), margin=12))
        self._sources: Sources = {}
        self._columns: list[str] = []
        self.table.moved.connect(self._show_examples)

    def show_sources(self, kind: TaskKind, given: Supervision) -> None:
        sorts = kind is TaskKind.SORTING
        self._columns = [tr("Text"), tr("Type")] if sorts else [tr("Text A"), tr("Text B")]
        self._sources = _sources(given, sorts)
        counts = [(name, len(own)) for name, own in self._sources.items()]
        counts.sort(key=lambda line: not line[1])
        self.table.show_sheet(Sheet("", [tr("To learn from"), tr("Count")], counts))
        self.table.fit_height()
        self.table.go_to(0)
        self.held_out.setText(_describe_held_out(given))
        self.held_out.setVisible(bool(self.held_out.text()))
        self._show_examples()

    def _show_examples(self) -> None:
        chosen = self.table.current
        lines = self._sources.get(str(chosen[0]), []) if chosen else []
        self.examples.show_sheet(Sheet("", self._columns, lines[:_EXAMPLES]))


def _sources(given: Supervision, sorts: bool) -> Sources:
    found: Sources = {}
    if sorts:
        types = {one[-1] for one in given.examples}
        name = tr("Tickets with one of {count} types", count=len(types))
        found[name] = [(one[0], str(one[-1])) for one in given.examples]
    else:
        for same, name in ((True, tr("Labelled “same”")), (False, tr("Labelled “different”"))):
            found[name] = [texts_of(one) for one in given.examples if one[-1] is same]
    for origin, clusters in given.origins.items():
        found[origin.describe()] = [(text, one[0]) for one in clusters for text in one[1:]]
    return found


def _describe_held_out(given: Supervision) -> str:
    labels = tr(
        "{count} more of your labels are kept back, and are not counted here. They test each new "
        "model, which would be no test if it had learnt them.",
        count=given.labels_held_out,
    )
    wordings = tr(
        "There are too few labels to test a model with, so {count} of the wordings or linked "
        "tickets are kept back for that.",
        count=given.wordings_held_out,
    )
    said = {labels: given.labels_held_out, wordings: given.wordings_held_out}
    return " ".join(text for text, count in said.items() if count)
