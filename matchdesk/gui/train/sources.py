"""What a run would learn from, counted and with examples."""

from collections import Counter

from PySide6.QtWidgets import QFrame

from matchdesk.gui.widgets.basics import column, label
from matchdesk.gui.widgets.table import SheetView
from matchdesk.language import tr
from matchdesk.models.training.clusters import other_wordings
from matchdesk.store.tasks import TaskKind
from matchdesk.tables.writing import Sheet, Value
from matchdesk.tasks.supervision import Supervision


class SourcesCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.table, self.held_out = SheetView(tr("To learn from")), label("", "muted", wrap=True)
        self.setLayout(column(self.table, self.held_out, margin=12))

    def show_sources(self, kind: TaskKind, given: Supervision) -> None:
        firsts = {example[-1]: " ↔ ".join(example[:-1]) for example in reversed(given.examples)}
        counts: Counter[object] = Counter(example[-1] for example in given.examples)
        lines: list[list[Value]]
        if kind is TaskKind.SORTING:
            name = tr("Tickets with one of {count} types", count=len(counts))
            lines = [[name, counts.total(), next(iter(firsts.values()), "")]]
        else:
            names = {True: tr("Labelled “same”"), False: tr("Labelled “different”")}
            lines = [[name, counts[same], firsts.get(same, "")] for same, name in names.items()]
        for origin, clusters in given.origins.items():
            example = " ↔ ".join(next(one for one in clusters if one[1:])[:2])
            lines.append([origin.describe(), len(other_wordings(clusters)), example])
        columns = [tr("To learn from"), tr("Count"), tr("Example")]
        self.table.show_sheet(Sheet(tr("To learn from"), columns, lines))
        self.table.fit_height()
        self.held_out.setText(_describe_held_out(given))
        self.held_out.setVisible(bool(self.held_out.text()))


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
