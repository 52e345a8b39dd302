"""A saved model's card: what it is, what it learnt from and how well. Free of torch."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from matchdesk.errors import UserError
from matchdesk.language import tr

FORMAT = 1
CARD = "model.json"


class Ending(StrEnum):
    ALL_EPOCHS = "all-epochs"
    NO_IMPROVEMENT = "no-improvement"
    OUT_OF_TIME = "out-of-time"

    def describe(self) -> str:
        return {
            Ending.ALL_EPOCHS: tr("It finished every round."),
            Ending.NO_IMPROVEMENT: tr("It stopped early, since it was no longer improving."),
            Ending.OUT_OF_TIME: tr("It stopped at the time limit."),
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
        if self.ending is Ending.OUT_OF_TIME:
            notes.append(self.ending.describe())
        return notes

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
        return ModelCard(**{field.name: stored[field.name] for field in fields(ModelCard)})
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise damaged_model(folder) from error


def damaged_model(folder: Path) -> UserError:
    return UserError(tr("The model in {path} is damaged. Copy or train it again.", path=folder))
