"""What the training loop and a saved model ask of every network."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

import torch
from torch import Tensor, nn

from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.encoders.encoder import Encoder
from matchdesk.models.protocols import Corpus, MapKind, Side
from matchdesk.text.tokens import Token
from matchdesk.text.wordlists import WordLists

Reading = TypeVar("Reading")


@dataclass(frozen=True)
class Blueprint:
    """All that fixes a network's shape."""

    settings: Mapping[str, Any]
    words: WordLists
    answers: int  # how many logits: 2 for a pair, "different" and then "same"
    encoder: Encoder | None = None
    vocabulary: Sequence[str] = ()

    def required_encoder(self) -> Encoder:
        if self.encoder is None:
            raise UserError(tr("This model cannot be trained without an encoder."))
        return self.encoder


@dataclass(frozen=True)
class Weights:
    """A heatmap for each input of a batch. Rows and columns are positions, padding included."""

    kind: MapKind
    values: Tensor  # (batch, rows, columns)
    row_side: Side | None = Side.A
    column_side: Side = Side.B
    marked: Tensor | None = None  # (batch, cells): flat indices into rows x columns, or -1


@dataclass(frozen=True)
class Output:
    logits: Tensor  # (batch, answers)
    cosines: Tensor | None = None  # (batch,): of the texts' own vectors, for the base score
    maps: Sequence[Weights] = ()


class Network(nn.Module, Generic[Reading]):
    """A network sees passages of prepared text, never longer than its `passage_length`.

    `read` does the work that training cannot change, so its results are kept between epochs.
    `forward` takes one sequence of readings for a classifier, and two for a matcher, whose
    output must not depend on their order.
    """

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__()
        self.blueprint = blueprint
        self.settings = blueprint.settings
        self.encoder = blueprint.encoder

    @classmethod
    def untrained(cls, blueprint: Blueprint, corpus: Corpus, seed: int, job: Job) -> Self:
        """A new network, with whatever it learns before its first step, such as word vectors."""
        return cls(blueprint)

    def read(self, passages: Sequence[str]) -> list[Reading]:
        raise NotImplementedError

    def tokens(self, passage: str) -> dict[int, Token]:
        """The tokens of a passage that a heatmap shows, by their position in its `Weights`."""
        raise NotImplementedError

    def refit(self, readings: Sequence[Reading], job: Job) -> None:
        """Update what is fitted and not learnt by gradient, from some of the training passages."""

    @property
    def fits_statistics(self) -> bool:
        """Whether `refit` does anything."""
        return False

    def as_fitted(self) -> dict[str, float]:
        """Settings that `refit` had too few texts to keep to."""
        return {}

    def own_state(self) -> dict[str, Tensor]:
        """Every tensor but the encoder's."""
        return {k: v for k, v in self.state_dict().items() if not k.startswith("encoder.")}

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device
