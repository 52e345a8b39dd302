"""A saved model's card: what it is, what it learnt from and how well. Free of torch."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.models.training import registry
from matchdesk.models.training.splits import Example, example_key, texts_of
from matchdesk.store.keys import text_key

FORMAT = 1
CARD = "model.json"
SEEN = "seen.safetensors"
_BEFORE_THEY_WERE_SETTINGS = {"do-bilstm": {"topics": 0}}  # for cards that lack them


class Ending(StrEnum):
    ALL_EPOCHS = "all-epochs"
    NO_IMPROVEMENT = "no-improvement"
    OUT_OF_TIME = "out-of-time"
    STOPPED = "stopped"

    def describe(self) -> str:
        return {
            Ending.ALL_EPOCHS: tr("It finished every round."),
            Ending.NO_IMPROVEMENT: tr("It stopped early, since it was no longer improving."),
            Ending.OUT_OF_TIME: tr("It stopped at the time limit."),
            Ending.STOPPED: tr("You stopped it, and it kept its best so far."),
        }[self]


class CurvePoint(NamedTuple):
    """Published through the job while training. Only the points of a check have the last two."""

    step: int
    epoch: float
    loss: float
    validation_loss: float | None = None
    quality: float | None = None  # on the validation labels: AUC for pairs, accuracy for types


@dataclass(frozen=True)
class ModelCard:
    """What a trained model is, what it learnt from and how it did on its validation examples."""

    kind: str
    preset: str
    settings: Mapping[str, Any]
    encoder: str | None  # the one really used
    encoder_wanted: str | None  # the preset's first choice, if that could not be had
    categories: Sequence[str]  # empty for a matcher
    threshold: float | None  # None for a classifier
    training: Mapping[str, int]  # examples of each answer; a matcher's are "same" and "different"
    validation: Mapping[str, int]
    shared: int  # validation examples with a text that is also trained on
    dropped: int  # examples with an empty or garbled text
    results: Mapping[str, float]  # on the validation examples
    curve: Sequence[CurvePoint]
    best_epoch: float
    ending: Ending
    seconds: float
    seed: int
    device: str
    created: str  # ISO 8601
    version: str  # of MatchDesk
    wordings: int = 0  # texts that it learnt to match from clusters, with no labelling
    tuned_for_search: bool = False  # whether its encoder was tuned on those
    as_run: Mapping[str, float] = field(default_factory=dict)  # settings, as they turned out

    def notes(self) -> list[str]:
        """What the user should know before trusting the figures."""
        notes = []
        if self.encoder_wanted:
            notes.append(
                tr(
                    "{wanted} was not available, so it was trained with {used}.",
                    wanted=self.encoder_wanted,
                    used=self.encoder or tr("no encoder"),
                )
            )
        if self.dropped:
            notes.append(tr("Left out as empty or garbled: {count}.", count=self.dropped))
        if self.shared:
            notes.append(
                tr(
                    "{count} of the {total} validation examples share a text with the training "
                    "examples, so the figures may be too high.",
                    count=self.shared,
                    total=sum(self.validation.values()),
                )
            )
        if unchecked := [name for name in self.categories if not self.validation.get(name)]:
            notes.append(
                tr("These types have no example to check on: {names}.", names=", ".join(unchecked))
            )
        if self.ending in (Ending.OUT_OF_TIME, Ending.STOPPED):
            notes.append(self.ending.describe())
        if self.preset == "paper":
            notes.append(
                tr(
                    "It departs from the paper preset in: {changes}.",
                    changes=", ".join([*self._departures(), tr("gradients clipped at 1")]),
                )
            )
        return notes

    def _departures(self) -> list[str]:
        published = registry.kind(self.kind).resolve(self.preset, {})
        return [
            f"{key} {published[key]} → {value}"
            for key, value in {**self.settings, **self.as_run}.items()
            if published.get(key, value) != value
        ]

    def write(self, folder: Path) -> None:
        stored = {"format": FORMAT} | asdict(self)
        (folder / CARD).write_text(json.dumps(stored, ensure_ascii=False, indent=1), "utf-8")


def read_card(folder: Path) -> ModelCard:
    if not (folder / CARD).is_file():
        raise UserError(tr("{path} is not a MatchDesk model folder.", path=folder))
    try:
        stored = json.loads((folder / CARD).read_text(encoding="utf-8"))
        if stored["format"] > FORMAT:
            raise UserError(
                tr("{path} was made by a newer MatchDesk. Update this one.", path=folder)
            )
        stored["curve"] = [CurvePoint(*point) for point in stored["curve"]]
        stored["ending"] = Ending(stored["ending"])
        stored["settings"] = _BEFORE_THEY_WERE_SETTINGS.get(stored["kind"], {}) | stored["settings"]
        return ModelCard(
            **{one.name: stored[one.name] for one in fields(ModelCard) if one.name in stored}
        )
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise damaged_model(folder) from error


class Seen(NamedTuple):
    """Digests of all that a model learnt from or was validated on. Nothing here may judge it."""

    examples: frozenset[int]
    texts: frozenset[int]

    @classmethod
    def of(cls, examples: Sequence[Example], clusters: Iterable[Sequence[str]]) -> Self:
        texts = {text for own in (*map(texts_of, examples), *clusters) for text in own}
        return cls(frozenset(map(example_key, examples)), frozenset(map(text_key, texts)))

    def write(self, folder: Path) -> None:
        arrays = {name: np.array(sorted(keys), np.int64) for name, keys in self._asdict().items()}
        (folder / SEEN).write_bytes(save(arrays))


def read_seen(folder: Path) -> Seen | None:
    """None for a model of release 0.1.0, which kept no such record."""
    if not (folder / SEEN).is_file():
        return None
    try:
        arrays = load_file(folder / SEEN)
        return Seen(*(frozenset(arrays[name].tolist()) for name in Seen._fields))
    except (OSError, KeyError, SafetensorError) as error:
        raise damaged_model(folder) from error


def damaged_model(folder: Path) -> UserError:
    return UserError(tr("The model in {path} is damaged. Copy or train it again.", path=folder))
