"""The main window. It opens and closes projects, and leaves all else to the pages."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent

from matchdesk.errors import UserError
from matchdesk.gui.backups import ask_backup
from matchdesk.gui.desk import Desk, Destination
from matchdesk.gui.failures import show_failure
from matchdesk.gui.menus import Host, build_menus
from matchdesk.gui.status import StatusBar
from matchdesk.gui.welcome import Welcome, ask_new_project
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import column, panel
from matchdesk.gui.widgets.notice import Notice, NoticeBar
from matchdesk.gui.workers import Workers
from matchdesk.language import tr
from matchdesk.preferences import change_preferences, preferences
from matchdesk.store.backups import describe_purge_due, is_purge_due
from matchdesk.store.database import DamagedProjectError
from matchdesk.store.project import FILE_NAME, Project, is_project
from matchdesk.store.tasks import TaskKind
from matchdesk.workflows.projects import (
    create_project,
    open_project,
    remember_project,
    restore_project,
    unused_folder,
)

if TYPE_CHECKING:
    from matchdesk.gui.workspace import Workspace


class Window(Host):
    """What only an open project needs is imported late, so that the first screen comes quickly."""

    desk: Desk | None = None
    workers: Workers
    notice: NoticeBar
    status: StatusBar
    view: "Welcome | Workspace"

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray.fromBase64(preferences().geometry.encode())):
            self.resize(self.screen().availableSize().boundedTo(QSize(1340, 720)))
        self._build(None)

    def open(self, project: Project | None, *, remember: bool = True) -> None:
        """Show `project`, or with None the first screen. Running jobs are stopped."""
        earlier = self.desk
        self._put_away(keep=project)
        try:
            self._build(project)
        except UserError:  # damage may only show once the pages read the project
            self.open(None)
            raise
        if self.desk and earlier and earlier.project is project:
            self.desk.take_history(earlier)
        if project and is_purge_due(project):
            self.notice.say(Notice(describe_purge_due(), tone="warning"))
        if project and remember:
            remember_project(project)

    def switch(self, opener: Callable[[], Project | None]) -> bool:
        """As `open`, but the clerk is asked before a job is stopped."""
        if allowed := self._may_stop_jobs():
            self.open(opener())
        return allowed

    def ask_new(self) -> None:
        if folder := dialogs.ask_folder(self, tr("Choose an empty folder for the new project")):
            self.switch(lambda: create_project(folder))

    def ask_open(self, folder: Path | None = None) -> None:
        folder = folder or dialogs.ask_folder(self, tr("Choose the project's folder"))
        if folder and not (self.desk and self.desk.project.folder == folder):
            self.switch(lambda: open_project(folder))

    def ask_restore(self, folder: Path) -> None:
        was_open = self.desk.project.folder if self.desk else None
        if (backup := ask_backup(self, folder)) and self.switch(lambda: None):
            try:
                self.open(restore_project(folder, backup))
            except UserError:  # nothing was changed
                if was_open:
                    self.open(open_project(was_open))
                raise

    def open_sample(self) -> None:
        from matchdesk.workflows.sample import make_sample

        self.ask_open(make_sample())

    def ask_import(self, kind: TaskKind | None = None, source: Path | str | None = None) -> None:
        """Import a file or pasted rows, into a new project if none is open."""
        from matchdesk.gui.data.import_dialog import ImportDialog, ask_table

        if source := source or ask_table(self, kind):
            ImportDialog(self, self.workers, source, self.desk, kind, self._desk_for).open()

    def report(self, error: BaseException) -> None:
        if isinstance(error, DamagedProjectError):
            restore = {tr("Restore a backup…"): partial(self.ask_restore, error.folder)}
            self.notice.say(Notice(str(error), restore, "error"))
        elif isinstance(error, UserError):
            self.notice.say(Notice(str(error), tone="error"))
        else:
            show_failure(self, error)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if len(paths) > 1:
            self.notice.say(Notice(tr("Drop one spreadsheet at a time."), tone="warning"))
        elif paths[0].name == FILE_NAME or is_project(paths[0]):
            self.ask_open(paths[0])
        else:
            self.ask_import(source=paths[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._may_stop_jobs())
        if event.isAccepted():
            self.hide()
            self._put_away()
            change_preferences(geometry=bytes(self.saveGeometry().toBase64().data()).decode())

    def _build(self, project: Project | None) -> None:
        self.workers = Workers(self)
        self.workers.failed.connect(self.report)
        self.status = StatusBar(self.workers)
        self.setStatusBar(self.status)
        self.notice = NoticeBar(closable=True, fleeting=True)
        self.view = self._workspace(project) if project else self._welcome()
        self.setCentralWidget(panel(column(self.notice, (self.view, 1), spacing=0)))
        self.setWindowTitle(f"{project.name} – MatchDesk" if project else "MatchDesk")
        build_menus(self)

    def _workspace(self, project: Project) -> "Workspace":
        from matchdesk.gui.workspace import Workspace

        self.desk = Desk(project, self.workers)
        self.desk.noticed.connect(self.notice.say)
        self.desk.hinted.connect(self.status.show_hint)
        self.desk.import_wanted.connect(self.ask_import)
        return Workspace(self.desk)

    def _welcome(self) -> Welcome:
        welcome = Welcome()
        welcome.table_wanted.connect(self.ask_import)
        welcome.documents_wanted.connect(self._start_documents)
        welcome.sample_wanted.connect(self.open_sample)
        welcome.new_wanted.connect(self.ask_new)
        welcome.open_wanted.connect(self.ask_open)
        return welcome

    def _start_documents(self) -> None:
        if folder := ask_new_project(self, tr("Documents")):
            self.open(create_project(folder))
            self._desk_for(folder.name).sent.emit(Destination.DOCUMENTS)

    def _desk_for(self, name: str) -> Desk:
        """The open project's, or that of a new one called `name`."""
        if self.desk is None:
            self.open(create_project(unused_folder(name)))
        assert self.desk
        return self.desk

    def _may_stop_jobs(self) -> bool:
        titles = [one.title for one in self.workers.running if one.title and not one.cancelled]
        question = tr(
            "Still running: {jobs}. Stop it? Your labels are saved, and training can go on later "
            "from where it stopped.",
            jobs=", ".join(dict.fromkeys(titles)),
        )
        return not titles or dialogs.confirm(self, question, tr("Stop"))

    def _put_away(self, keep: Project | None = None) -> None:
        self.workers.stop()
        if old := self.takeCentralWidget():
            old.hide()
            old.deleteLater()
        if self.desk and self.desk.project is not keep:
            self.desk.project.close()
        self.desk = None
