"""The preview before an import, where every guess can be changed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSpinBox, QWidget

from matchdesk.errors import UserError
from matchdesk.gui.data.purposes import Chosen, carry_out
from matchdesk.gui.data.roles import PairForm, RolesForm
from matchdesk.gui.desk import Desk
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import STRETCH, Choice, label, row
from matchdesk.gui.widgets.notice import Notice, NoticeBar
from matchdesk.gui.widgets.table import Column, TableView, cell_columns
from matchdesk.gui.workers import Latest, Workers
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.reports.rows import excel_row
from matchdesk.store.datasets import Row, get_dataset
from matchdesk.store.tasks import TaskKind
from matchdesk.tables.reading import SUFFIXES, read_pasted, read_table
from matchdesk.tables.table import ReadOptions, Table
from matchdesk.tables.text_columns import doubt_about_text
from matchdesk.tasks.starting import Labels, NewTable, Purpose, describe_purpose, likely_purposes
from matchdesk.workflows.importing import read_as_before
from matchdesk.workflows.projects import projects_folder

_ENCODINGS = ("UTF-8", "GB18030", "Big5", "UTF-16")


def ask_table(parent: QWidget, kind: TaskKind | None = None) -> Path | None:
    title = (
        tr("Choose your library of questions and answers")
        if kind is TaskKind.ANSWERS
        else tr("Choose a spreadsheet")
    )
    patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
    return dialogs.ask_file(parent, title, tr("Spreadsheets") + f" ({patterns})")


class ImportDialog(dialogs.FormDialog):
    def __init__(
        self,
        parent: QWidget,
        workers: Workers,
        source: Path | str,
        desk: Desk | None,
        kind: TaskKind | None,
        desk_for: Callable[[str], Desk],
    ) -> None:
        """`source` is a file or pasted rows. `desk_for` makes a project if none is open."""
        self._workers, self._source, self._desk, self._kind = workers, source, desk, kind
        self._table: Table | None = None
        guess = tr("Guess")
        self.sheet: Choice[str | None] = Choice(tr("Sheet"), [(guess, None)])
        self.header_row = QSpinBox(minimum=-1, maximum=1000, value=-1)
        self.header_row.setSpecialValueText(guess)
        self.header_row.setKeyboardTracking(False)
        self.header_row.setAccessibleName(tr("Header row"))
        self.header_row.setToolTip(tr("0 means that there is no header."))
        self.encoding: Choice[str | None] = Choice(
            tr("Encoding"), [(guess, None), *((e, e) for e in _ENCODINGS)]
        )
        self.purpose: Choice[Purpose] = Choice(tr("What to do with it")).narrow(30)
        self.preview: TableView[int] = TableView(tr("Preview"))
        self.roles, self.pairs = RolesForm(), PairForm()
        self.summary, self.problem = label("", "muted", wrap=True), NoticeBar()
        self.doubt = NoticeBar()
        self._doubt: str | None = None
        where = tr("A new project will be made in {folder}.", folder=projects_folder())
        reading = row(
            *(label(tr("Sheet")), self.sheet.narrow(14), label(tr("Header row")), self.header_row),
            *(label(tr("Encoding")), self.encoding, STRETCH),
        )
        name = source.name if isinstance(source, Path) else tr("Pasted rows")
        super().__init__(
            parent,
            tr("Import {name}", name=name),
            tr("Import"),
            reading,
            self.problem,
            (self.preview, 1),
            self.summary,
            row(label(tr("What to do with it"), "strong"), (self.purpose, 1)),
            self.doubt,
            self.roles,
            self.pairs,
            *([] if desk else [label(where, "muted", wrap=True)]),
        )
        self.resize(960, 600)
        self._reading = Latest(workers, self)
        for changed in (self.sheet.picked, self.encoding.picked, self.header_row.valueChanged):
            changed.connect(self._read)
        self.purpose.picked.connect(self._show_form)
        self.roles.changed.connect(self._show_form)
        self.finished.connect(self._reading.cancel)
        self.accepted.connect(lambda: self._import(desk_for(Path(name).stem)))
        self._show_waiting()
        if desk and desk.task and isinstance(source, Path):
            dataset = get_dataset(desk.project, desk.task.dataset_id)
            self._reading.start(
                partial(read_as_before, dataset, source), partial(self._recall, dataset.options)
            )
        else:
            self._read()

    def _recall(self, options: ReadOptions, table: Table | None) -> None:
        """Tomorrow's export starts from the settings that the clerk chose for today's."""
        if table is None:
            self._read()
            return
        self._show_table(table)
        self.sheet.choose(options.sheet)
        self.encoding.choose(options.encoding)
        with QSignalBlocker(self.header_row):
            self.header_row.setValue(-1 if options.header_row is None else options.header_row)

    def _options(self) -> ReadOptions:
        header_row = self.header_row.value()
        return ReadOptions(
            self.sheet.value, None if header_row < 0 else header_row, self.encoding.value
        )

    def _read(self) -> None:
        source, options = self._source, self._options()

        def read(job: Job) -> Table:
            return (
                read_table(source, options, job)
                if isinstance(source, Path)
                else read_pasted(source, options)
            )

        self._show_waiting()
        self._reading.start(read, self._show_table, otherwise=self._show_problem)

    def _show_waiting(self) -> None:
        self._table = None
        self.summary.setText(tr("Reading…"))
        self._show_form()

    def _show_table(self, table: Table) -> None:
        self._table = table
        self.problem.say(None)
        self.sheet.offer([(tr("Guess"), None), *((name, name) for name in table.sheets)])
        self.sheet.setEnabled(len(table.sheets) > 1)
        self.encoding.setEnabled(not table.sheets and isinstance(self._source, Path))
        columns: list[Column[int]] = [
            Column(tr("Row"), lambda at: excel_row(Row(0, at + 1, "", [])), 5),
            *cell_columns(table.columns, table.rows, lambda at: table.rows[at]),
        ]
        self.preview.show_items(range(len(table.rows)), columns=columns)
        header = table.options.header_row
        read = tr(
            "{count} rows, under the header in line {line}.", count=len(table.rows), line=header
        )
        read = read if header else tr("{count} rows, with no header.", count=len(table.rows))
        self.summary.setText(" ".join([read, *table.remarks()]))
        self.roles.guess(table)
        self.pairs.guess(table)
        self._doubt = doubt_about_text(table)
        project, task = (self._desk.project, self._desk.task) if self._desk else (None, None)
        purposes = likely_purposes(table, self.roles.value, self._kind, project, task)
        self.purpose.offer((describe_purpose(purpose), purpose) for purpose in purposes)
        self.purpose.setCurrentIndex(0)
        self._show_form()
        if self._options() == ReadOptions():
            self.ok.setFocus()

    def _show_problem(self, error: Exception) -> None:
        if not isinstance(error, UserError):
            self._workers.failed.emit(error)
            return
        self.preview.show_items([], columns=[])
        self.summary.clear()
        self.problem.say(Notice(str(error), tone="error"))

    def _show_form(self) -> None:
        purpose = self.purpose.value if self._table else None
        is_new = isinstance(purpose, NewTable)
        self.purpose.setEnabled(purpose is not None)
        self.doubt.say(Notice(self._doubt, tone="warning") if is_new and self._doubt else None)
        self.roles.setVisible(is_new)
        self.roles.set_for_library(purpose == NewTable(TaskKind.ANSWERS))
        self.pairs.setVisible(isinstance(purpose, Labels))
        self.ok.setEnabled(bool(self.roles.value.text) if is_new else purpose is not None)

    def _import(self, desk: Desk) -> None:
        if self._table:
            original = self._source if isinstance(self._source, Path) else None
            chosen = Chosen(
                self._table,
                self._options(),
                original,
                self.roles.value,
                self.pairs.value,
                self.pairs.who.text().strip(),
            )
            carry_out(self.purpose.value, desk, chosen)
