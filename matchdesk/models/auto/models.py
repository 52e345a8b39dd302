"""An `auto` model as the rest of the program sees it: a `Matcher` or a `Classifier`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

import numpy as np

from matchdesk.evaluation.calibration import Doubles, sigmoid
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.models.auto.bases import PairBase, TypeBase
from matchdesk.models.auto.ensemble import Mix, for_same
from matchdesk.models.auto.selection import SEARCH_ENCODER
from matchdesk.models.encoders.matcher import EncoderMatcher
from matchdesk.models.protocols import (
    Classifier,
    Explanation,
    Floats,
    Heatmap,
    MapKind,
    Matcher,
    Pair,
    Side,
)
from matchdesk.models.training.card import ModelCard
from matchdesk.models.training.registry import AUTO
from matchdesk.models.vectors import Embedder
from matchdesk.text.tokens import Token

# Slow members are not asked below the first of these logits, and count in full from the second.
_SURELY_DIFFERENT, _IN_DOUBT = -3.0, -2.0
_LEAST_CHANCE = 1e-6


def margins_of(member: Matcher | Classifier, inputs: Sequence[Any], job: Job) -> Doubles:
    """On pairs for a matcher, and on texts for a classifier."""
    if isinstance(member, Classifier):
        return np.log(member.predict(inputs, job).astype(np.float64) + _LEAST_CHANCE)
    scores = member.score(inputs, job).astype(np.float64)
    if isinstance(member, EncoderMatcher):
        return for_same(scores)
    return for_same(np.log((scores + _LEAST_CHANCE) / (1 - scores + _LEAST_CHANCE)))


@dataclass(frozen=True)
class AutoMatcher:
    """Members that read each text once score every pair. Those that must read each pair are asked
    only where the others are not sure of "different", which most of a search's candidates are."""

    name: ClassVar[str] = AUTO

    card: ModelCard
    base: PairBase
    members: Mapping[str, Matcher]
    quick: Mix
    full: Mix
    illustrator: Matcher  # whose heatmap is shown

    @property
    def threshold(self) -> float:
        assert self.card.threshold is not None
        return self.card.threshold

    @property
    def search_embedder(self) -> Embedder | None:
        tuned = self.members.get(SEARCH_ENCODER)
        return tuned if isinstance(tuned, EncoderMatcher) else None

    def score(self, pairs: Sequence[Pair], job: Job = UNWATCHED) -> Floats:
        slow = [name for name in self.members if name not in self.quick.weights]
        edges = np.cumsum([0] + [1] * len(self.quick.weights) + [4] * len(slow))
        parts = (job.part(*edges[at : at + 2] / edges[-1]) for at in range(len(edges) - 1))
        outputs = {self.base.name: self.base.margins(pairs, next(parts))}
        for name in [name for name in self.members if name not in slow]:
            outputs[name] = margins_of(self.members[name], pairs, next(parts))
        logits = np.diff(self.quick.logits(outputs))[:, 0]
        if slow and (asked := np.flatnonzero(logits > _SURELY_DIFFERENT)).size:
            outputs = {name: margins[asked] for name, margins in outputs.items()}
            for name in slow:
                outputs[name] = margins_of(
                    self.members[name], [pairs[at] for at in asked.tolist()], next(parts)
                )
            say = np.interp(logits[asked], [_SURELY_DIFFERENT, _IN_DOUBT], [0, 1])
            logits[asked] += say * (np.diff(self.full.logits(outputs))[:, 0] - logits[asked])
        return sigmoid(logits).astype(np.float32)

    def explain(self, text_a: str, text_b: str) -> Explanation:
        score = float(self.score([(text_a, text_b)])[0])
        return replace(self.illustrator.explain(text_a, text_b), score=score)


@dataclass(frozen=True)
class AutoClassifier:
    name: ClassVar[str] = AUTO

    card: ModelCard
    base: TypeBase
    members: Mapping[str, Classifier]
    mix: Mix

    @property
    def categories(self) -> Sequence[str]:
        return self.card.categories

    def predict(self, texts: Sequence[str], job: Job = UNWATCHED) -> Floats:
        first = 0.2 if self.members else 1
        outputs = {self.base.name: self.base.margins(texts, job.part(0, first))}
        for name, member in self.members.items():
            outputs[name] = margins_of(member, texts, job.part(first, 1))
        return self.mix.chances(outputs).astype(np.float32)

    def explain(self, text: str) -> Explanation:
        [chances] = self.predict([text])
        chosen = int(chances.argmax())
        maps = [one for member in self.members.values() for one in member.explain(text).maps]
        maps = maps or [self._words_against_type(text, chosen)]
        return Explanation(float(chances[chosen]), maps, self.categories[chosen])

    def _words_against_type(self, text: str, chosen: int) -> Heatmap:
        """How much more each word, taken alone, resembles the chosen type than the others."""
        words = self.base.vectorizer.lexical.words.words(text, keep_stop_words=True)
        margins = self.base.margins([word.text for word in words], UNWATCHED)
        weights = (margins[:, chosen] - margins.mean(axis=1)).clip(0, 1).astype(np.float32)
        caption = Token(self.categories[chosen], 0, 0)
        return Heatmap(MapKind.SIMILARITY, [caption], words, weights[None], None, Side.A)
