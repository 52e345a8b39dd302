"""A trained network as the rest of the program sees it: a `Matcher` or a `Classifier`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from scipy import special

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.encoders.matcher import EncoderMatcher
from matchdesk.models.networks.base import Network
from matchdesk.models.protocols import Explanation, Floats, Heatmap, Pair
from matchdesk.models.training.blend import Array, Blend
from matchdesk.models.training.card import ModelCard
from matchdesk.models.training.heatmaps import explain_instance, influence
from matchdesk.models.training.passages import Instance
from matchdesk.models.training.runner import Runner, Scores


def probabilities(
    blend: Blend | None, instances: Sequence[Instance], scores: Scores, job: Job = UNWATCHED
) -> dict[str, Floats]:
    """(instances, answers), by the whole "model" and by each of its parts alone."""
    network = scores.logits.double().numpy()
    logits = {"model": network}
    if blend:
        base = blend.base(instances, scores, job)
        logits = {"model": blend.logits(base, network), "base": base, "network": network}
    squash = (
        _pair_probabilities
        if instances and len(instances[0].texts) == 2
        else partial(special.softmax, axis=1)
    )
    return {part: squash(values).astype(np.float32) for part, values in logits.items()}


def _pair_probabilities(logits: Array) -> Array:
    """Like the softmax near a half, but slow to reach 0 or 1. The softmax would round two long
    texts that differ in one paragraph, and two that do not, both to 1."""
    margins = logits - logits[:, ::-1]
    return np.asarray(0.5 + margins / (2 * np.hypot(margins, 2)))


@dataclass(frozen=True)
class _Trained:
    card: ModelCard
    network: Network[Any]
    blend: Blend | None

    @property
    def name(self) -> str:
        return self.card.kind

    def _instances(self, inputs: Sequence[Sequence[str]]) -> list[Instance]:
        prepare, length = self.network.blueprint.words.prepare, self.card.settings["passage_length"]
        return [Instance(tuple(map(prepare, texts)), length) for texts in inputs]

    def _run(self, inputs: Sequence[Sequence[str]], job: Job) -> tuple[dict[str, Floats], Scores]:
        instances = self._instances(inputs)
        runner = Runner(self.network, recycle=True)
        scores = runner.score(instances, tr("Scoring"), job.part(0, 0.97))
        return probabilities(self.blend, instances, scores, job.part(0.97, 1)), scores

    def _explain(self, *texts: str) -> tuple[Floats, list[Heatmap]]:
        [instance] = self._instances([texts])
        scores, maps = explain_instance(Runner(self.network), instance, texts)
        [probability] = probabilities(self.blend, [instance], scores)["model"]
        return probability, maps


@dataclass(frozen=True)
class TrainedMatcher(_Trained):
    search_embedder: EncoderMatcher | None = None  # its encoder, if that was tuned for the search

    @property
    def threshold(self) -> float:
        assert self.card.threshold is not None
        return self.card.threshold

    def score(self, pairs: Sequence[Pair], job: Job = UNWATCHED) -> Floats:
        return self.score_parts(pairs, job)["model"]

    def score_parts(self, pairs: Sequence[Pair], job: Job = UNWATCHED) -> dict[str, Floats]:
        """Scores by the whole "model" and, where it has them, by its "base", its "network" and
        the "cosine" of its encoder or Doc2Vec, each alone."""
        parts, scores = self._run(pairs, job)
        cosines = {} if scores.cosines is None else {"cosine": scores.cosines.numpy()}
        return {part: probability[:, 1] for part, probability in parts.items()} | cosines

    def explain(self, text_a: str, text_b: str) -> Explanation:
        probability, maps = self._explain(text_a, text_b)
        sign = 1 if probability[1] >= self.threshold else -1
        maps += influence(
            text_a,
            self.network.blueprint.words,
            lambda variants: sign * self.score([(one, text_b) for one in variants]),
            text_b,
        )
        return Explanation(float(probability[1]), maps)


class TrainedClassifier(_Trained):
    @property
    def categories(self) -> Sequence[str]:
        return self.card.categories

    def predict(self, texts: Sequence[str], job: Job = UNWATCHED) -> Floats:
        return self.predict_parts(texts, job)["model"]

    def predict_parts(self, texts: Sequence[str], job: Job = UNWATCHED) -> dict[str, Floats]:
        """As `predict`, by the whole "model" and, where it has a base, by "base" and "network"."""
        return self._run([(text,) for text in texts], job)[0]

    def explain(self, text: str) -> Explanation:
        chances, maps = self._explain(text)
        chosen = int(chances.argmax())
        maps += influence(
            text, self.network.blueprint.words, lambda variants: self.predict(variants)[:, chosen]
        )
        return Explanation(float(chances[chosen]), maps, self.categories[chosen])
