"""A run's data, made ready: cleaned, split, prepared, and cut to what the time limit allows."""

import hashlib
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.models.training import prerequisites
from matchdesk.models.training.passages import Instance
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.registry import LearnsFrom
from matchdesk.models.training.splits import E, Example, Split, split, texts_of

_MOST_VALIDATION = 3_000
_FEWEST_VALIDATION = 12
_VALIDATION_TIME = 0.12  # of the time limit, for a pass of training over as many characters
_CORPUS_PER_MINUTE = 300_000  # characters
_MOST_CORPUS = 4_000_000


@dataclass(frozen=True)
class TrainingData:
    training: list[Instance]
    validation: list[Instance]
    corpus: list[str]  # for word vectors and rarity; it holds no text that is only held out
    categories: list[str]  # empty for pairs
    shared: int
    dropped: int

    @property
    def answers(self) -> list[str]:
        return self.categories or ["different", "same"]

    def counts(self, instances: Sequence[Instance]) -> dict[str, int]:
        counts = Counter(instance.answer for instance in instances)
        return {name: counts[at] for at, name in enumerate(self.answers)}

    def digest(self) -> str:
        parts = (
            [(c.texts, c.answer) for c in instances]
            for instances in (self.training, self.validation)
        )
        return hashlib.sha256(repr((*parts, self.corpus)).encode()).hexdigest()


def prepare_data(
    recipe: Recipe,
    examples: Sequence[Example],
    validation: Sequence[Example] | None,
    unlabelled: Sequence[str],
) -> TrainingData:
    kept, settings = prerequisites.usable(examples), recipe.settings
    dropped = len(examples) - len(kept)
    if validation is None:
        share = max(settings["validation_share"], min(_FEWEST_VALIDATION / len(kept), 0.3))
        divided = split(kept, min(share, _MOST_VALIDATION / len(kept)), recipe.seed)
    else:
        prerequisites.check_shape(recipe, validation)
        divided = Split(kept, prerequisites.usable(validation))
        dropped += len(validation) - len(divided.held_out)
    pairs = recipe.learns_from is LearnsFrom.PAIRS
    categories = [] if pairs else sorted({str(example[-1]) for example in divided.training})
    answers: dict[object, int] = {name: at for at, name in enumerate(categories or (False, True))}
    known = [example for example in divided.held_out if example[-1] in answers]
    if len({example[-1] for example in known}) < (2 if pairs else 1):
        raise UserError(
            tr("The validation labels need both answers, or types that are also trained on.")
        )
    held_out = _affordable(recipe, known)
    prepare = cache(recipe.words.prepare)
    training, checking = (
        [
            Instance(tuple(map(prepare, texts_of(e))), settings["passage_length"], answers[e[-1]])
            for e in side
        ]
        for side in (divided.training, held_out)
    )
    hidden = {prepare(text) for example in divided.held_out for text in texts_of(example)}
    chance = random.Random(recipe.seed)
    labelled = list(dict.fromkeys(text for instance in training for text in instance.texts))
    others = chance.sample(list(unlabelled), len(unlabelled))
    room = min(recipe.minutes * _CORPUS_PER_MINUTE, _MOST_CORPUS)
    corpus = _fill(chance.sample(labelled, len(labelled)), room)
    spare = (text for text in map(prepare, others) if text not in hidden)
    corpus = list(dict.fromkeys(corpus + _fill(spare, room - sum(map(len, corpus)))))
    shared = Split(divided.training, held_out).shared
    return TrainingData(training, checking, corpus, categories, shared, dropped)


def _affordable(recipe: Recipe, examples: Sequence[E]) -> list[E]:
    """As many of `examples` as can be scored often within the time limit, every answer included."""
    room = recipe.minutes * 60 * _VALIDATION_TIME / recipe.seconds_per_character(passes=1)
    chosen: list[E] = []
    counts: Counter[object] = Counter()
    for example in random.Random(recipe.seed).sample(examples, len(examples)):
        if (room > 0 and len(chosen) < _MOST_VALIDATION) or counts[example[-1]] < 3:
            chosen.append(example)
            counts[example[-1]] += 1
            room -= sum(map(len, texts_of(example)))
    return chosen


def _fill(texts: Iterable[str], characters: float) -> list[str]:
    taken = []
    for text in texts:
        if characters <= 0:
            break
        taken.append(text)
        characters -= len(text)
    return taken
