"""A trained network as the rest of the program sees it: a `Matcher` or a `Classifier`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from scipy import special

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.networks.base import Network
from matchdesk.models.protocols import Explanation, Floats, Heatmap, Pair
from matchdesk.models.training.blend import Array, Blend
from matchdesk.models.training.card import ModelCard
from matchdesk.models.training.heatmaps import explain_case
from matchdesk.models.training.passages import PassageSet
from matchdesk.models.training.runner import Runner, Scores


def beliefs(
    blend: Blend | None, cases: Sequence[PassageSet], scores: Scores, job: Job = UNWATCHED
) -> dict[str, Floats]:
    """Each answer's probability, (cases, answers), by the whole "model" and by its parts alone."""
    network = scores.logits.double().numpy()
    logits = {"model": network}
    if blend:
        base = blend.base(cases, scores, job)
        logits = {"model": blend.logits(base, network), "base": base, "network": network}
    squash = (
        _pair_beliefs if cases and len(cases[0].texts) == 2 else partial(special.softmax, axis=1)
    )
    return {part: squash(values).astype(np.float32) for part, values in logits.items()}


def _pair_beliefs(logits: Array) -> Array:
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

    def _cases(self, inputs: Sequence[Sequence[str]]) -> list[PassageSet]:
        prepare, length = self.network.blueprint.words.prepare, self.card.settings["passage_length"]
        return [PassageSet(tuple(map(prepare, texts)), length) for texts in inputs]

    def _run(self, inputs: Sequence[Sequence[str]], job: Job) -> tuple[dict[str, Floats], Scores]:
        cases = self._cases(inputs)
        runner = Runner(self.network, recycle=True)
        scores = runner.score(cases, tr("Scoring"), job.part(0, 0.97))
        return beliefs(self.blend, cases, scores, job.part(0.97, 1)), scores

    def _explain(self, *texts: str) -> tuple[Floats, list[Heatmap]]:
        [case] = self._cases([texts])
        scores, maps = explain_case(Runner(self.network), case, texts)
        [belief] = beliefs(self.blend, [case], scores)["model"]
        return belief, maps


class TrainedMatcher(_Trained):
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
        return {part: belief[:, 1] for part, belief in parts.items()} | cosines

    def explain(self, text_a: str, text_b: str) -> Explanation:
        belief, maps = self._explain(text_a, text_b)
        return Explanation(float(belief[1]), maps)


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
        belief, maps = self._explain(text)
        return Explanation(float(belief.max()), maps, self.categories[int(belief.argmax())])
