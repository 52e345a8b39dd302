"""Choosing what to train. All but the time allowed sits under "Advanced"."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QScrollArea, QSpinBox, QWidget

from matchdesk.errors import UserError
from matchdesk.gui.widgets.basics import STRETCH, Choice, button, column, form, label, panel, row
from matchdesk.gui.widgets.dialogs import FormDialog
from matchdesk.language import tr
from matchdesk.models.training import registry
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.registry import AUTO

Field = QCheckBox | Choice[object] | QLineEdit


class RecipeForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._advanced = Recipe(AUTO)
        self.kind: Choice[str] = Choice(tr("Model")).narrow(14)
        self.minutes = QSpinBox(minimum=1, maximum=1440, value=10, suffix=" " + tr("minutes"))
        self.summary = label("", "muted", wrap=True)
        self.advanced = button(tr("Advanced…"), self._ask_advanced, "link")
        fields = form({tr("Model"): self.kind, tr("At most"): self.minutes})
        self.setLayout(column(fields, self.summary, row(STRETCH, self.advanced), spacing=4))
        self.kind.picked.connect(self._kind_changed)
        self.minutes.valueChanged.connect(self.changed)

    @property
    def recipe(self) -> Recipe:
        return replace(self._advanced, minutes=self.minutes.value())

    def offer(self, kinds: list[str]) -> None:
        self.kind.offer((registry.kind(kind).title, kind) for kind in kinds)
        self._kind_changed()

    def _kind_changed(self) -> None:
        if self.kind.value != self._advanced.kind:
            self._advanced = replace(
                self._advanced, kind=self.kind.value, preset="default", overrides={}
            )
        self.summary.setText(registry.kind(self.kind.value).summary)
        self.changed.emit()

    def _ask_advanced(self) -> None:
        dialog = AdvancedDialog(self, self._advanced)
        if dialog.ask():
            self._advanced = dialog.recipe()
            self.changed.emit()


class AdvancedDialog(FormDialog):
    def __init__(self, parent: QWidget, recipe: Recipe) -> None:
        self._kind = registry.kind(recipe.kind)
        devices = [
            (tr("Automatic"), "auto"),
            ("CPU", "cpu"),
            ("GPU (CUDA)", "cuda"),
            ("GPU (Apple MPS)", "mps"),
        ]
        self.device, self.seed = (
            Choice(tr("Device"), devices),
            QSpinBox(maximum=2**31 - 1, value=recipe.seed),
        )
        self.device.choose(recipe.device)
        names = {"default": tr("For few labels (default)"), "paper": tr("As published (paper)")}
        presets = self._kind.presets
        self.preset = Choice(tr("Preset"), [(names.get(name, name), name) for name in presets])
        self.preset.choose(recipe.preset)
        self.preset.setEnabled(len(presets) > 1)
        self.fields: dict[str, Field] = {}
        self._scroll, self.problem = (
            QScrollArea(widgetResizable=True),
            label("", "error", wrap=True),
        )
        general = form(
            {tr("Device"): self.device, tr("Seed"): self.seed, tr("Preset"): self.preset}
        )
        super().__init__(
            parent,
            registry.kind(recipe.kind).title,
            tr("OK"),
            general,
            (self._scroll, 1),
            self.problem,
        )
        self._show_settings(recipe.overrides)
        self.preset.picked.connect(lambda: self._show_settings({}))
        self.resize(600, min(240 + 30 * len(self.fields), 560))

    def recipe(self) -> Recipe:
        kind, preset = self._kind, self.preset.value
        typed = kind.resolve(preset, {key: _value(field) for key, field in self.fields.items()})
        usual = kind.resolve(preset, {})
        overrides = {key: value for key, value in typed.items() if value != usual[key]}
        return Recipe(
            kind.name, preset, overrides, device=self.device.value, seed=self.seed.value()
        )

    def accept(self) -> None:
        try:
            self.recipe()
        except UserError as error:
            self.problem.setText(str(error))
        else:
            super().accept()

    def _show_settings(self, overrides: Mapping[str, object]) -> None:
        settings, values = self._kind.settings, self._kind.resolve(self.preset.value, overrides)
        self.fields = {key: _field(settings[key], value) for key, value in values.items()}
        named = {f"{settings[key].label}  ({key})": field for key, field in self.fields.items()}
        self._scroll.setWidget(panel(form(named)))


def _field(setting: registry.Setting, value: object) -> Field:
    if setting.type is bool:
        box = QCheckBox()
        box.setChecked(bool(value))
        return box
    if setting.choices:
        choice: Choice[object] = Choice(setting.label, [(one, one) for one in setting.choices])
        choice.choose(value)
        return choice
    return QLineEdit(str(value))


def _value(field: Field) -> object:
    if isinstance(field, Choice):
        return field.value
    return field.isChecked() if isinstance(field, QCheckBox) else field.text()
