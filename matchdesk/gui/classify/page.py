"""The Classify page: giving types by keyboard, and reviewing predictions, the least sure first."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt

from matchdesk.gui.classify.palette import TypePalette
from matchdesk.gui.data.task_dialog import ask_new_task
from matchdesk.gui.desk import Change, Desk, Destination
from matchdesk.gui.exporting import Export, ExportButton
from matchdesk.gui.heatmap.view import HeatmapView
from matchdesk.gui.matches.piles import BatchChoice
from matchdesk.gui.page import TaskPage
from matchdesk.gui.pair_view import DisplayedRow
from matchdesk.gui.theme import colours
from matchdesk.gui.weekly import ask_weekly_report
from matchdesk.gui.widgets.basics import (
    Action,
    Choice,
    SearchBox,
    button,
    card,
    column,
    label,
    row,
    shortcut,
    splitter,
)
from matchdesk.gui.widgets.marked_text import MarkedText
from matchdesk.gui.widgets.notice import Notice, NoticeBar
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.gui.workers import Lane, Latest
from matchdesk.language import tr
from matchdesk.reports.rows import reference, reference_title
from matchdesk.store.datasets import Dataset, get_dataset
from matchdesk.store.tasks import Task, TaskKind, list_tasks
from matchdesk.tasks.types import Review, TypedRow, TypedTable, rare_types
from matchdesk.workflows.exports import export_by_type, export_own_sheet
from matchdesk.workflows.labels import TypeEdit, give_types
from matchdesk.workflows.sorting import accept_predictions, explain_type


class ClassifyPage(TaskPage):
    watches = Change.DATA | Change.RESULTS | Change.LABELS | Change.SETTINGS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._typed: TypedTable | None = None
        self._relist = True
        self._model_id: int | None = 0  # that the view was chosen for; 0 if it is to be chosen
        self.advice, self.summary = NoticeBar(), label("", "muted")
        self.search = SearchBox(tr("Find in the texts"))
        self.view: Choice[Review] = Choice(tr("Show"), [(one.describe(), one) for one in Review])
        self.category = Choice[str | None](tr("Type"), [(tr("All types"), None)]).narrow(10)
        self.table: TableView[TypedRow] = TableView(tr("Rows"))
        self.table.placeholder = tr("This list has no rows.")
        self.batch = BatchChoice()
        self.resting = self.table
        self.text = MarkedText(tr("Text"), 1.3)
        self.heatmap, self.types = HeatmapView([self.text]), TypePalette(self)
        exports: dict[str, Export | Action] = {
            tr("My own sheet, with the results added"): Export(tr("Results"), export_own_sheet),
            tr("One sheet for each type"): Export(tr("By type"), export_by_type, (".xlsx",)),
            tr("Weekly report…"): lambda: ask_weekly_report(self, desk, self.task),
        }
        self.export = ExportButton(self, lambda: exports, self._shown_row_ids)
        self._loading, self._listing = Latest(desk.workers, self), Latest(desk.workers, self)
        self._explaining = Latest(desk.workers, self, Lane.ASKING)
        append = button(tr("Add today's file…"), lambda: desk.import_wanted.emit(None, None))
        below = splitter(Qt.Orientation.Horizontal, (card(self.text), 2), (self.heatmap, 3))
        rows = splitter(Qt.Orientation.Vertical, (self.table, 3), (below, 2))
        tools = row(self.batch, self.view, self.category, (self.search, 1), append, self.export)
        self.set_body(column(self.advice, tools, (row((rows, 1), self.types), 1), self.summary))
        for signal in (
            self.search.settled,
            self.batch.picked,
            self.view.picked,
            self.category.picked,
        ):
            signal.connect(self._list)
        self.search.stepped.connect(lambda: self.table.setFocus())
        self.types.accepted.connect(self._accept)
        self.table.moved.connect(self._show_row)
        self.types.chosen.connect(self._give)
        shortcut(self, "Ctrl+F", self.search.setFocus)
        shortcut(self, "Ctrl+E", self.types.other.setFocus)
        shortcut(self, "Esc", self.table.setFocus)

    def suits(self, task: Task) -> bool:
        return task.kind is TaskKind.SORTING

    def explain_absence(self, task: Task | None) -> None:
        actions: dict[str, Action] = {
            one.name: partial(self.desk.choose_task, one.id)
            for one in list_tasks(self.project)
            if self.suits(one)
        }
        actions[tr("New task…")] = lambda: ask_new_task(self, self.desk, TaskKind.SORTING)
        text = tr("MatchDesk learns the types from the rows that have one, and fills in the rest.")
        self.show_empty(tr("Sort tickets into types"), text, actions)

    def refresh_task(self, change: Change) -> None:
        if change & (Change.TASK | Change.DATA):
            self._model_id, self._dataset = 0, get_dataset(self.project, self.task.dataset_id)
            self._listing.cancel()
            self.table.show_items([], columns=_columns(self._dataset))
        self._relist |= change is not Change.LABELS
        project, task, earlier = self.project, self.task, None if self._relist else self._typed
        self._loading.start(lambda _: TypedTable(project, task, earlier), self._take)

    def _take(self, typed: TypedTable) -> None:
        """After a label the list keeps its order, so that rows do not jump under the clerk."""
        self._typed, known = typed, typed.known
        self.types.offer(known)
        types = typed.categories.most_common()
        self.category.offer([(tr("All types"), None), *((f"{t} ({n})", t) for t, n in types)])
        self.summary.setText(
            tr(
                "{known} of {total} rows have a known type.",
                known=known.total(),
                total=len(typed.rows),
            )
        )
        self.advice.say(self._advice(known))
        if self._relist:
            self._relist = False
            if self._model_id != self.task.model_id:  # new rows, or a new model's predictions
                self._model_id = 0 if self.desk.computing else self.task.model_id
                self.batch.show_batch(typed.batch)
                self.batch.choose(True)
                self.view.choose(Review.most_useful(typed.among(newest=True)))
            self._list()
        else:
            self.table.reload()

    def _advice(self, counts: Counter[str]) -> Notice | None:
        if self.desk.computing:
            return Notice(
                tr("These are the earlier results. New ones are on their way."), tone="warning"
            )
        if self.task.model_id is None:
            text = tr(
                "Give some rows a type, or use those from the table. Then train a model to fill "
                "in the rest."
            )
            return Notice(text, {tr("Go to Train"): lambda: self.desk.sent.emit(Destination.TRAIN)})
        if rare := [f"{name} ({counts[name]})" for name in rare_types(counts)]:
            text = tr(
                "These types have few examples, so they are predicted less well: {types}.",
                types=", ".join(rare[:8]),
            )
            return Notice(text, tone="warning")
        return None

    def _list(self) -> None:
        if (typed := self._typed) is None:
            return
        view, newest, wanted = (
            self.view.value,
            self.batch.value,
            (self.search.value, self.category.value),
        )
        self._listing.start(
            lambda _: [one.row.id for one in view.select(typed.among(newest=newest), *wanted)],
            lambda ids: self.table.show_ids(ids, self._fetch),
        )

    def _fetch(self, ids: Sequence[int]) -> list[TypedRow]:
        rows = self._typed.rows if self._typed else {}
        return [rows[at] for at in ids if at in rows]

    def _show_row(self) -> None:
        self._explaining.cancel()
        current, task = self.table.current, self.task
        self.types.accept.setEnabled(bool(current and current.prediction))
        if current is None:
            self.text.show_text("")
            self.heatmap.say("")
            return
        shown = DisplayedRow.of(self._dataset, current.row)
        self.text.show_text(shown.text, details=shown.details)
        if task.model_id is None:
            self.heatmap.say(tr("A trained model shows its attention here."))
        elif self.desk.computing:
            self.heatmap.say(tr("The heatmap comes back with the new results."))
        else:
            self.heatmap.say(tr("Drawing the heatmap…"))
            self._explaining.start(
                lambda _: explain_type(self.project, task.id, shown.text), self.heatmap.explain
            )

    def _give(self, category: str | None) -> None:
        if texts := [one.row.text for one in self.table.selected if one.row.text]:
            self._record(give_types(self.project, self.task.id, dict.fromkeys(texts, category)))

    def _accept(self) -> None:
        self._record(accept_predictions(self.project, self.task.id, self.table.selected))

    def _record(self, edit: TypeEdit) -> None:
        self.desk.record(edit)
        self.table.step()
        self.table.setFocus()

    def _shown_row_ids(self) -> list[int] | None:
        narrowed = self._typed and self.table.count < len(self._typed.rows)
        return list(self.table.ids) if narrowed else None


def _columns(dataset: Dataset) -> list[Column[TypedRow]]:
    def prediction(one: TypedRow) -> str:
        return (
            f"{one.prediction.category}  {one.prediction.confidence:.0%}" if one.prediction else ""
        )

    return [
        Column(reference_title(dataset), lambda one: reference(dataset, one.row), 9),
        Column(tr("Text"), lambda one: one.row.text),
        Column(tr("Type"), lambda one: one.category, 14),
        Column(
            tr("Type's source"),
            TypedRow.describe_origin,
            13,
            lambda one: colours().good if one.by_clerk else colours().muted,
        ),
        Column(
            tr("Model's view"),
            prediction,
            20,
            lambda one: colours().warning if one.disputed else None,
        ),
    ]
