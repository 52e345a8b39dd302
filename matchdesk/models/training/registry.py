"""The kinds of model, their presets and their settings, as the files under models/ give them."""

import difflib
import math
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

from matchdesk.errors import UserError
from matchdesk.language import current_language, tr
from matchdesk.paths import MODELS

AUTO = "auto"
Value = bool | int | float | str
_SWITCH_WORDS = dict.fromkeys(("true", "on", "yes", "1"), True) | dict.fromkeys(
    ("false", "off", "no", "0"), False
)


class LearnsFrom(StrEnum):
    PAIRS = "pairs"
    TEXTS = "texts"
    EITHER = "either"


@dataclass(frozen=True)
class Setting:
    """What a form needs to offer one setting."""

    key: str
    type: type[Value]
    labels: Mapping[str, str]  # by language
    minimum: float = -math.inf
    maximum: float = math.inf
    choices: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return self.labels[current_language()]

    def read(self, given: object) -> Value:
        """`given`, typed or already a value, as this setting's type."""
        text = str(given).strip()
        try:
            value = _SWITCH_WORDS[text.lower()] if self.type is bool else self.type(text)
        except (KeyError, ValueError):
            raise self._refusal(text) from None
        if isinstance(value, str):
            allowed = value in self.choices if self.choices else bool(value)
        else:
            allowed = self.minimum <= value <= self.maximum
        if not allowed:
            raise self._refusal(text)
        return value

    def _refusal(self, text: str) -> UserError:
        limits = {"low": self.minimum, "high": self.maximum}
        if self.type is bool or self.choices:
            allowed = " / ".join(self.choices or ("true", "false"))
        elif self.type is int:
            allowed = tr("a whole number from {low} to {high}", **limits)
        elif self.type is float:
            allowed = tr("a number from {low} to {high}", **limits)
        else:
            allowed = tr("a name")
        return UserError(
            tr(
                "{key} cannot be “{text}”. It takes {allowed}.",
                key=self.key,
                text=text,
                allowed=allowed,
            )
        )


@dataclass(frozen=True)
class ModelKind:
    name: str
    learns_from: LearnsFrom
    network: str  # module:Class, under matchdesk.models.networks
    titles: Mapping[str, str]
    summaries: Mapping[str, str]
    presets: Mapping[str, Mapping[str, Value]]
    pace: Mapping[str, float]  # by preset: seconds for one pass over 1,000 characters
    reading_pace: Mapping[str, float]  # likewise, for what is done only on the first pass
    ablations: Mapping[str, Mapping[str, Value]]
    settings: Mapping[str, Setting]

    @property
    def title(self) -> str:
        return self.titles[current_language()]

    @property
    def summary(self) -> str:
        return self.summaries[current_language()]

    def resolve(self, preset: str, overrides: Mapping[str, object]) -> dict[str, Any]:
        """Every setting's value: the preset's, unless it is overridden."""
        if preset not in self.presets:
            raise UserError(
                tr(
                    "{kind} has no preset {preset}. Choose from: {presets}.",
                    kind=self.name,
                    preset=preset,
                    presets=", ".join(self.presets),
                )
            )
        for key in sorted(overrides.keys() - self.settings.keys()):
            raise UserError(
                tr(
                    "{kind} has no setting {key}. Choose from: {keys}.",
                    kind=self.name,
                    key=key,
                    keys=", ".join(difflib.get_close_matches(key, self.settings) or self.settings),
                )
            )
        given = {**self.presets[preset], **overrides}
        return {key: self.settings[key].read(value) for key, value in given.items()}


@cache
def kinds() -> tuple[ModelKind, ...]:
    return tuple(map(_read_kind, sorted((MODELS / "presets").glob("*.toml"))))


@cache
def every_kind() -> tuple[ModelKind, ...]:
    """`auto`, which has no network of its own, and then the others."""
    return (_read_kind(MODELS / f"{AUTO}.toml"), *kinds())


def kind(name: str) -> ModelKind:
    for each in every_kind():
        if each.name == name:
            return each
    names = ", ".join(each.name for each in every_kind())
    raise UserError(tr("There is no model {name}. Choose from: {names}.", name=name, names=names))


def parse_overrides(assignments: Iterable[str]) -> dict[str, str]:
    overrides = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals or not key.strip():
            raise UserError(tr("Write a setting as KEY=VALUE, not “{text}”.", text=assignment))
        overrides[key.strip().replace("-", "_")] = value
    return overrides


def _read_kind(file: Path) -> ModelKind:
    entry, shared = (
        tomllib.loads(path.read_text(encoding="utf-8")) for path in (file, MODELS / "settings.toml")
    )
    described = shared | entry.get("settings", {})
    return ModelKind(
        name=file.stem,
        learns_from=LearnsFrom(entry["learns_from"]),
        network=entry["network"],
        titles=entry["title"],
        summaries=entry["summary"],
        presets=entry["presets"],
        pace=entry["pace"],
        reading_pace=entry.get("reading_pace", {}),
        ablations=entry.get("ablations", {}),
        settings={
            key: _read_setting(key, value, described[key])
            for key, value in entry["presets"]["default"].items()
        },
    )


def _read_setting(key: str, default: Value, entry: Mapping[str, Any]) -> Setting:
    labels = {language: entry[language] for language in ("en", "zh_CN")}
    limits = entry.get("min", -math.inf), entry.get("max", math.inf)
    return Setting(key, type(default), labels, *limits, tuple(entry.get("choices", ())))
