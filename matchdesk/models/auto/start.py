"""The first step of `auto`: the encoders, and a base that is ready in seconds."""

import contextlib
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from matchdesk.errors import UserError
from matchdesk.evaluation.calibration import Doubles
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import Job
from matchdesk.models.auto.bases import PairBase, TypeBase
from matchdesk.models.auto.plan import Trial
from matchdesk.models.auto.selection import SEARCH_ENCODER
from matchdesk.models.encoders import library
from matchdesk.models.encoders.folder import EncoderFolder
from matchdesk.models.encoders.matcher import EncoderMatcher
from matchdesk.models.gaussian_process import MOST_LABELS
from matchdesk.models.pair_features import remembering
from matchdesk.models.training import prerequisites
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.splits import Example, Split, texts_of
from matchdesk.models.vectors import Vectorizer
from matchdesk.models.zero_label import zero_label_engine

_MOST_TEXTS_FOR_RARITY, _MOST_CHARACTERS_FOR_RARITY = 50_000, 4_000_000
_CHARACTERS_AT_ONCE = 8_000
_FEWEST_READ = 20


@dataclass(frozen=True)
class Material:
    divided: Split[Example]
    types: list[str]  # empty for pairs
    unlabelled: Sequence[str]
    learn_held_out: bool  # the base may, unless the user named them: it can leave each out in turn


@dataclass(frozen=True)
class Start:
    base: PairBase | TypeBase
    types: list[str]
    encoder: str | None
    usual_threshold: float  # of the zero-label matcher
    examples: list[Example]  # those that there was time for, the held-out ones first
    learnt: list[Example]
    margins: Doubles  # on each of `examples`, without having learnt from it
    whole: bool  # False if time ran out before all were read


def fetch_encoders(recipe: Recipe, trials: Sequence[Trial], job: Job) -> EncoderFolder | None:
    """Downloads what is allowed and would be used. Returns the search encoder, if there is one."""
    folder = prerequisites.choose_encoder(recipe, job.part(0, 0.5))
    kinds = [one.kind for one in trials if one.kind != SEARCH_ENCODER and not one.spare_time_only]
    for kind in kinds if recipe.allow_download else ():
        if name := prerequisites.missing_encoder(Recipe(kind)):
            with contextlib.suppress(UserError):  # offline, it goes on with what there is
                library.download(name, job.part(0.5, 1))
    return folder


def start(
    recipe: Recipe, material: Material, folder: EncoderFolder | None, deadline: float, job: Job
) -> Start:
    """Reads labels until `deadline`, and fits the base on those."""
    divided, types, chance = material.divided, material.types, random.Random(recipe.seed)
    examples = [*divided.held_out, *chance.sample(divided.training, len(divided.training))]
    texts = [text for example in examples for text in texts_of(example)]
    texts += chance.sample(material.unlabelled, len(material.unlabelled))
    sizes = np.cumsum([len(text) for text in texts[:_MOST_TEXTS_FOR_RARITY]])
    encoder = EncoderMatcher(folder, recipe.words, device=recipe.device) if folder else None
    counted = texts[: sizes.searchsorted(_MOST_CHARACTERS_FOR_RARITY) + 1]
    engine = zero_label_engine(counted, encoder, recipe.words)
    vectorizer, held_out = remembering(engine.vectorizer), len(divided.held_out)
    apart = 0 if material.learn_held_out else held_out
    wanted = examples[: apart + MOST_LABELS]
    read = wanted[: _read(wanted, held_out + _FEWEST_READ, vectorizer, deadline, job.part(0, 0.7))]
    base: PairBase | TypeBase
    if types:
        typed = cast(list[LabelledText], read)
        base, left_out = TypeBase.fit(typed[apart:], types, vectorizer, job.part(0.7, 0.95))
        unseen = base.margins([example.text for example in typed[:apart]], job.part(0.95, 1))
    else:
        pairs = cast(list[LabelledPair], read)
        base, left_out = PairBase.fit(pairs[apart:], vectorizer, job.part(0.7, 0.95))
        unseen = base.margins([example[:2] for example in pairs[:apart]], job.part(0.95, 1))
    return Start(
        base=base,
        types=types,
        encoder=folder.name if folder else None,
        usual_threshold=engine.matcher.threshold,
        examples=read,
        learnt=read[apart:],
        margins=np.vstack([unseen, left_out]),
        whole=len(read) == len(wanted),
    )


def _read(
    examples: Sequence[Example], fewest: int, vectorizer: Vectorizer, deadline: float, job: Job
) -> int:
    """How many of `examples` the encoder has read by `deadline`. Long texts take minutes."""
    if vectorizer.embedder is None:
        return len(examples)
    waiting: list[str] = []
    for count, example in enumerate(examples, 1):
        waiting += texts_of(example)
        if sum(map(len, waiting)) >= _CHARACTERS_AT_ONCE:
            here = count / len(examples)
            vectorizer.embedder.vectors(waiting, job.part(here, here))
            waiting = []
            if count >= fewest and time.monotonic() > deadline:
                return count
    return len(examples)
