"""What the office's notices say about it, and the Word files that they are written into."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QLineEdit, QSpinBox

from matchdesk.documents.casework.office import NoticeKind, Office
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.page import Page
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import STRETCH, button, card, column, form, label, row
from matchdesk.language import tr
from matchdesk.workflows.documents import office


class OfficeTab(Page):
    watches = Change.DOCUMENTS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.name, self.contact, self.phone, self.address = (QLineEdit() for _ in range(4))
        self.basis = QLineEdit(placeholderText=tr("A matter can name its own, under Matters"))
        self.days = QSpinBox(maximum=365)
        self.days.setSpecialValueText(tr("Filled in by hand"))
        self._texts = self.name, self.basis, self.contact, self.phone, self.address
        details = form(
            {
                tr("Name of the office"): self.name,
                tr("Legal basis"): self.basis,
                tr("Contact person"): self.contact,
                tr("Phone number"): self.phone,
                tr("Address"): self.address,
                tr("Working days for corrections"): self.days,
            }
        )
        self.forms = {kind: label("", "muted") for kind in NoticeKind}
        how = tr(
            "To use the office's own layout, save a copy, change it in Word or WPS, and choose it "
            "here. Keep the fields in double braces: they are filled in for each applicant."
        )
        cards = column(
            card(label(tr("Printed on every notice"), "strong"), details),
            card(
                label(tr("Word templates"), "strong"),
                label(how, "muted", wrap=True),
                *map(self._form_row, NoticeKind),
            ),
            STRETCH,
        )
        self.set_body(row((cards, 3), STRETCH, margin=8))
        for field in self._texts:
            field.textEdited.connect(self._save)
        self.days.valueChanged.connect(self._save)

    def refresh(self, change: Change) -> None:
        saved, own = office.get_office(self.project), office.own_notice_forms(self.project)
        texts = saved.name, saved.basis, saved.contact, saved.phone, saved.address
        for field, text in zip(self._texts, texts, strict=True):
            if field.text().strip() != text:
                field.setText(text)
        self.days.setValue(saved.days)
        for kind, shown in self.forms.items():
            shown.setText(own.get(kind, tr("Built in")))

    def _form_row(self, kind: NoticeKind) -> QBoxLayout:
        self.forms[kind].setMinimumWidth(1)
        return row(
            label(kind.describe()),
            (self.forms[kind], 1),
            button(tr("Save a copy…"), partial(self._export, kind)),
            button(tr("Choose…"), partial(self._choose, kind)),
            button(tr("Use the built-in"), partial(self._use, kind, None)),
        )

    def _save(self) -> None:
        name, basis, contact, phone, address = (field.text().strip() for field in self._texts)
        entered = Office(name, basis, contact, phone, address, self.days.value())
        office.set_office(self.project, entered)

    def _export(self, kind: NoticeKind) -> None:
        write = partial(office.export_notice_form, self.project, kind)
        self.desk.export(self, kind.describe(), lambda path, _: write(path), ".docx")

    def _choose(self, kind: NoticeKind) -> None:
        if path := dialogs.ask_file(self, kind.describe(), "Word (*.docx)"):
            self._use(kind, str(path))

    def _use(self, kind: NoticeKind, path: str | None) -> None:
        use = partial(office.use_notice_form, self.project, kind, path)
        self.desk.run(tr("Reading templates"), lambda _: use(), Change.DOCUMENTS)
