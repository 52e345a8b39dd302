"""The template library: each template's slots, and what the clerk says about them."""

import re
from functools import partial

from PySide6.QtCore import Qt

from matchdesk.documents.casework.marking import StandingRule
from matchdesk.documents.templates.slots import Need, Shape, Slot
from matchdesk.documents.templates.template import Template
from matchdesk.documents.vocabulary import ValueType
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.documents.dropping import DropTab
from matchdesk.gui.documents.scorer_tools import ScorerTools
from matchdesk.gui.documents.template_list import TemplateList
from matchdesk.gui.documents.text_pane import Mark, TextPane
from matchdesk.gui.theme import colours
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import (
    STRETCH,
    Choice,
    button,
    column,
    form,
    label,
    panel,
    row,
    splitter,
)
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.gui.workers import Latest
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.workflows.documents import templates


class TemplatesTab(DropTab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._loading = Latest(desk.workers, self)
        self._template: Template | None = None
        self._slots: list[Slot] = []
        self.names, self.text = TemplateList(), TextPane(tr("Template"))
        self.slots = TableView(tr("Blanks"), self._columns())
        self.need = Choice(tr("Must it be filled?"), [(one.describe(), one) for one in Need])
        self.type = Choice(tr("What goes in"), [(one.describe(), one) for one in ValueType])
        self.scorer = ScorerTools(desk)
        self.scorer.hide()
        advanced = button(
            tr("Advanced"), lambda: self.scorer.setHidden(self.scorer.isVisible()), "link"
        )
        tools = row(
            button(tr("Add templates…"), self.pick_files, "primary"),
            button(tr("Add a folder…"), self.pick_folder),
            button(tr("Remove"), self._remove),
            STRETCH,
            self.scorer,
            advanced,
        )
        freeing = row(
            label(tr("Selected text:"), "muted"),
            button(tr("May be changed"), partial(self._mark_passage, True)),
            button(tr("Must stay"), partial(self._mark_passage, False)),
            STRETCH,
        )
        fields = form({tr("Must it be filled?"): self.need, tr("What goes in"): self.type})
        rule = Column[StandingRule](tr("Always dismissed"), lambda one: one.dismissal.describe())
        self.rules = TableView(tr("Always dismissed"), [rule])
        forget = row(button(tr("Remove the rule"), self._remove_rules), STRETCH)
        self._learnt = panel(column(self.rules, forget))
        parts = splitter(
            Qt.Orientation.Horizontal,
            (self.names, 5),
            (panel(column(self.text, freeing)), 10),
            (panel(column((self.slots, 3), fields, (self._learnt, 2))), 8),
        )
        self.set_body(column(tools, (parts, 1), margin=8))
        self.names.table.moved.connect(self._open)
        self.slots.moved.connect(self._show_slot)
        self.rules.clicked.connect(self._show_rule)
        self.text.clicked.connect(self._go_to_slot_at)
        self.need.picked.connect(lambda: self._mark_slots(need=self.need.value))
        self.type.picked.connect(lambda: self._mark_slots(type=self.type.value))

    def refresh(self, change: Change) -> None:
        if names := templates.template_names(self.project):
            self.show_body()
            self.names.offer(names)
            self.scorer.refresh()
            self._open()
        else:
            self.ask_for_templates()

    def _columns(self) -> list[Column[Slot]]:
        def need(slot: Slot) -> str:
            conditional = slot.need is not Need.OPTIONAL and (slot.only_if or slot.option)
            return tr("If it applies") if conditional else slot.need.describe()

        def kind(slot: Slot) -> str:
            return tr("Tick box") if slot.shape is Shape.BOX else slot.type.describe()

        return [
            Column(tr("Blank to fill"), self._name),
            Column(tr("Filled in"), need, 12),
            Column(tr("Type"), kind, 12),
        ]

    def _name(self, slot: Slot) -> str:
        if slot.shape is Shape.FREE or not self._template:
            return tr("A passage that may be changed")
        following = re.match(r"\w{0,3}", self._template.document.text[slot.end : slot.end + 3])
        if following and following[0] and slot.shape is not Shape.BOX:
            return f"{slot.label[-10:]}___{following[0]}"
        return slot.label or "___"

    def _open(self) -> None:
        name = self.names.table.current

        def load(job: Job) -> tuple[Template | None, list[Slot], list[StandingRule]]:
            if not name:
                return None, [], []
            template = templates.get_template(self.project, name)
            return template, template.blanks, templates.standing_rules(self.project, name)

        self._loading.start(load, lambda loaded: self._show(*loaded))

    def _show(
        self, template: Template | None, slots: list[Slot], rules: list[StandingRule]
    ) -> None:
        same = bool(template and self._template and template.document == self._template.document)
        # The first box of a question stands for all of them.
        others = {box for slot in slots for box in slot.unless[1:] if box.shape is Shape.BOX}
        self._template, self._slots = template, [slot for slot in slots if slot not in others]
        if not same:
            self.text.show_document(template.document if template else None)
        self.slots.show_items(self._slots, keep_place=same)
        self.rules.show_items(rules)
        self._learnt.setVisible(bool(rules))

    def _show_rule(self) -> None:
        if rule := self.rules.current:
            self.text.mark([Mark(rule.dismissal.span, colours().mark)])
            self.text.centre_on(rule.dismissal.span[0])

    def _remove_rules(self) -> None:
        for rule in self.rules.selected:
            templates.remove_standing_rule(self.project, rule)
        self.desk.changed.emit(Change.DOCUMENTS)

    def _show_slot(self) -> None:
        theme, current = colours(), self.slots.current
        self.text.mark(
            Mark(
                slot.span,
                theme.mark if slot is current else theme.accent_wash,
                wavy=slot.shape is Shape.FREE,
            )
            for slot in self._slots
        )
        for choice in self.need, self.type:
            choice.setEnabled(current is not None and current.shape is not Shape.FREE)
        if current:
            self.need.choose(current.need)
            self.type.choose(current.type)
            if not self.text.hasFocus():
                self.text.centre_on(current.start)

    def _go_to_slot_at(self, offset: int) -> None:
        for at, slot in enumerate(self._slots):
            if slot.start <= offset <= slot.end + 1:
                self.slots.go_to(at)
                return

    def _mark_slots(self, need: Need | None = None, type: ValueType | None = None) -> None:
        if self._template:
            for slot in self.slots.selected:
                templates.mark_slot(self.project, self._template.name, slot.start, need, type)
            self.desk.changed.emit(Change.DOCUMENTS)

    def _mark_passage(self, free: bool) -> None:
        start, end = self.text.selection
        if free and start == end:
            self.desk.say(tr("First select the passage in the template's text."))
        elif self._template:
            templates.mark_passage(self.project, self._template.name, (start, end), free)
            self.desk.changed.emit(Change.DOCUMENTS)

    def _remove(self) -> None:
        name = self.names.table.current
        question = tr("Remove the template {name}, with your marks on it?", name=name)
        if name and dialogs.confirm(self, question, tr("Remove")):
            self._loading.cancel()
            templates.remove_template(self.project, name)
            self.desk.changed.emit(Change.DOCUMENTS)
