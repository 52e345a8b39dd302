"""Getting an encoder: by download, or from a folder or a USB stick."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from matchdesk.errors import UserError
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.status import JobStrip
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import STRETCH, button, form, label, menu_button, row
from matchdesk.gui.widgets.notice import Notice, NoticeBar
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.gui.workers import Lane, Workers
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.encoders import library
from matchdesk.models.encoders.catalogue import catalogue, offer_for
from matchdesk.models.encoders.hub import MIRROR, HubUnreachableError
from matchdesk.preferences import change_preferences, preferences
from matchdesk.workflows.encoders import (
    ListedEncoder,
    download_encoder,
    import_encoder,
    list_encoders,
    use_encoder,
)


class EncoderDialog(dialogs.FormDialog):
    def __init__(
        self, parent: QWidget, workers: Workers, desk: Desk | None, wanted: str = ""
    ) -> None:
        """`wanted` is the encoder to select."""
        self._workers, self._desk, self._last_asked_for = workers, desk, wanted
        self.table: TableView[ListedEncoder] = TableView(
            tr("Encoders"),
            [
                Column(tr("Name"), lambda one: one.name.rpartition("/")[2]),
                Column(tr("Good for"), ListedEncoder.describe_use, 23),
                Column(tr("Quality"), ListedEncoder.describe_quality, 12),
                Column(tr("Size (MB)"), lambda one: one.megabytes, 6),
                Column(tr("Licence"), lambda one: one.licence, 11),
                Column(tr("State"), ListedEncoder.describe_state, 12),
            ],
            several=False,
        )
        self.download = button(tr("Download"), self._download, "primary")
        self._for_installed = [
            button(tr("Use for matching"), self._use),
            button(tr("Export…"), self._export),
            button(tr("Remove"), self._remove),
        ]
        sources = {
            tr("From a folder…"): self._import_folder,
            tr("From an exported file…"): self._import_file,
        }
        self.sources = menu_button(tr("Import"), sources)
        self.mirror = QLineEdit(
            preferences().mirror, placeholderText=tr("Optional, such as {mirror}", mirror=MIRROR)
        )
        self.notice, self._jobs = NoticeBar(), row()
        why = tr(
            "An encoder lets MatchDesk compare meaning as well as wording. Downloading one is the "
            "only time MatchDesk uses the network, and it sends none of your data. On a computer "
            "with no network, import one that was exported elsewhere."
        )
        quality = tr(
            "Quality is how often, with no training, it scores a similar pair above a different "
            "one on two public sets of Chinese questions. Guessing gives 50%."
        )
        super().__init__(
            parent,
            tr("Encoders"),
            None,
            label(why, wrap=True),
            (self.table, 1),
            label(quality, "muted", wrap=True),
            row(self.download, *self._for_installed, STRETCH, self.sources),
            form({tr("Download from"): self.mirror}),
            self._jobs,
            self.notice,
        )
        self.resize(960, 480)
        self.table.moved.connect(self._enable)
        self.mirror.editingFinished.connect(self._save_mirror)  # training downloads too
        self._list()
        if offer := offer_for(wanted):
            self.table.go_to(catalogue().index(offer))

    def _list(self) -> None:
        self.table.show_items(list_encoders(), keep_place=True)

    def _enable(self) -> None:
        installed = bool(self.table.current and self.table.current.installed)
        self.download.setEnabled(not installed)
        for one in self._for_installed:
            one.setEnabled(installed)

    def _chosen(self) -> str:
        return self.table.current.name if self.table.current else ""

    def _download(self) -> None:
        self._fetch(self._chosen())

    def _download_from_mirror(self) -> None:
        self.mirror.setText(MIRROR)
        self._fetch(self._last_asked_for)

    def _fetch(self, name: str) -> None:
        self._last_asked_for = name
        self._save_mirror()
        self._start(tr("Downloading the encoder"), partial(download_encoder, name))

    def _save_mirror(self) -> None:
        change_preferences(mirror=self.mirror.text().strip())

    def _import_folder(self) -> None:
        if folder := dialogs.ask_folder(self, tr("Choose the encoder's folder")):
            self._start(tr("Installing the encoder"), partial(import_encoder, folder))

    def _import_file(self) -> None:
        if file := dialogs.ask_file(self, tr("Choose an exported encoder"), "ZIP (*.zip)"):
            self._start(tr("Installing the encoder"), partial(import_encoder, file))

    def _export(self) -> None:
        name = self._chosen()
        if path := dialogs.ask_save(self, name.rpartition("/")[2], ".zip"):
            self._start(tr("Exporting"), partial(library.export_encoder, name, path))

    def _use(self) -> None:
        use_encoder(self._chosen())
        self._list()
        _announce(self._desk)

    def _remove(self) -> None:
        name = self._chosen()
        question = tr("Remove {name}? Trained models keep their own copy.", name=name)
        if dialogs.confirm(self, question, tr("Remove")):
            self._start(tr("Removing the encoder"), lambda _: library.remove(name))

    def _start(self, title: str, work: Callable[[Job], object]) -> None:
        """The job goes on if the dialog is closed, and then reports to the window."""
        self.notice.say(None)
        running = self._workers.start(title, work, partial(_announce, self._desk), lane=Lane.ERRAND)
        running.failed.connect(self._say_why)
        running.ended.connect(self._list)
        strip = JobStrip(running)
        running.ended.connect(strip.deleteLater)
        self._jobs.addWidget(strip)

    def _say_why(self, error: Exception) -> None:
        if isinstance(error, HubUnreachableError):
            offer = tr(
                "The model hub does not answer, as is usual in China. {mirror} is a third "
                "party's copy of it.",
                mirror=MIRROR,
            )
            actions = {tr("Download from the mirror"): self._download_from_mirror}
            self.notice.say(Notice(offer, actions, "warning"))
        elif isinstance(error, UserError):
            self.notice.say(Notice(str(error), tone="error"))


def _announce(desk: Desk | None, _: object = None) -> None:
    if desk:
        desk.changed.emit(Change.SETTINGS)
