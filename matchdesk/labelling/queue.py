"""Which pair to put to the clerk next."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

import numpy as np

from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.labelling.inference import Inference
from matchdesk.labelling.priorities import prioritise
from matchdesk.labelling.questions import PairQuestion, Strategy, in_order
from matchdesk.language import tr
from matchdesk.models.gaussian_process import fit_labels
from matchdesk.models.pair_features import describe_pairs, remembering
from matchdesk.models.protocols import Floats, Indices, Pair, distinct_texts
from matchdesk.models.vectors import Vectorizer

Answers = Mapping[Pair, bool | None]
"""Keyed by the two texts in sorted order. None is "unsure"."""

_RANDOM_EVERY = 5
_TURNS = (
    *(Strategy.VARIETY, Strategy.DOUBTFUL, Strategy.VARIETY, Strategy.DISPUTED),
    *(Strategy.VARIETY, Strategy.DOUBTFUL, Strategy.VARIETY, Strategy.DOUBTFUL),
)
_RARE_SHARE = 0.25  # an answer given less often than this is looked for on purpose
_STUDIED_PAIRS, _STUDIED_CHARACTERS = 8_000, 2_000_000
_PAIRS_AT_ONCE = 2_000


class Queue:
    """Every fifth question is drawn at random, and the others are those that teach the most.

    The random ones come from a fifth of the candidates that is set aside by a hash. Were they drawn
    from what the other questions leave over, they would be easier than the candidates as a whole.
    """

    def __init__(
        self,
        candidates: Sequence[Pair],
        vectorizer: Vectorizer,
        seed: int = 0,
        job: Job = UNWATCHED,
    ) -> None:
        pairs = {in_order(*pair) for pair in candidates if pair[0] != pair[1]}
        drawn = sorted((_lot(pair, seed), pair) for pair in pairs)
        self._random_sample = [pair for lot, pair in drawn if lot % _RANDOM_EVERY == 0]
        others = [pair for lot, pair in drawn if lot % _RANDOM_EVERY]
        self._vectorizer, self._seed = remembering(vectorizer), seed
        studied, unstudied = _choose_studied(others, self._vectorizer, job.part(0, 0.7))
        self._studied, self._unstudied = (
            [others[at] for at in one] for one in (studied, unstudied)
        )
        self._features = describe_pairs(self._studied, self._vectorizer, job.part(0.7, 0.9))
        self._priorities: dict[Strategy, list[Pair]] = {}
        self.refit([], job.part(0.9, 1))

    def refit(self, labels: Sequence[LabelledPair], job: Job = UNWATCHED) -> None:
        """Learn from the trainable labels. Another thread may ask for questions meanwhile."""
        known = {in_order(label.text_a, label.text_b) for label in labels}
        open_places = np.flatnonzero([pair not in known for pair in self._studied])
        if not len(open_places):
            return
        fit = fit_labels(labels, self._vectorizer, job.part(0, 0.5))
        margins = fit.learner.margins(self._features, job.part(0.5, 1))
        random = np.random.default_rng([self._seed, len(labels)])
        orders = prioritise(fit, self._features, margins, open_places, random)
        self._priorities = {
            reason: [self._studied[at] for at in order.tolist()] for reason, order in orders.items()
        }

    def next(self, answered: Answers) -> PairQuestion | None:
        """The same question for the same answers and fit. None when nothing is left to ask."""
        return next(iter(self.batch(answered, 1)), None)

    def batch(self, answered: Answers, count: int) -> list[PairQuestion]:
        """Up to `count` questions to be answered in one go, as by a colleague."""
        follows, scarce = Inference(answered), _scarce(answered)
        asked: dict[Pair, PairQuestion] = {}

        def unasked(pairs: Iterator[Pair], reason: Strategy) -> Iterator[PairQuestion]:
            # The random sample skips nothing, or it would no longer be a random draw.
            return (
                PairQuestion(*pair, reason)
                for pair in pairs
                if pair not in answered
                and pair not in asked
                and (reason is Strategy.RANDOM or follows.answer(*pair) is None)
            )

        # The studied pairs come again, for a label that was taken back since the last fit.
        sources = {
            reason: unasked(chain(first, self._studied, self._unstudied), reason)
            for reason, first in self._priorities.items()
        }
        sources[Strategy.RANDOM] = unasked(iter(self._random_sample), Strategy.RANDOM)
        for turn in range(len(answered), len(answered) + count):
            wanted = sources.get(_reason(turn, scarce), ())
            if (question := next(chain(wanted, *sources.values()), None)) is None:
                break
            asked[question.pair] = question
        return list(asked.values())


def _reason(turn: int, scarce: Strategy | None) -> Strategy:
    rounds, place = divmod(turn, _RANDOM_EVERY)
    if place == _RANDOM_EVERY - 1:
        return Strategy.RANDOM
    if scarce and place != 1:
        return scarce
    return _TURNS[(turn - rounds) % len(_TURNS)]


def _scarce(answered: Answers) -> Strategy | None:
    answers = list(answered.values())
    same, different = answers.count(True), answers.count(False)
    if min(same, different) >= _RARE_SHARE * (same + different):
        return None
    return Strategy.LIKELY if same < different else Strategy.UNLIKELY


def _lot(pair: Pair, seed: int) -> int:
    """A pair's place in the draw, which stays when other candidates come and go."""
    digest = hashlib.blake2b(ascii((seed, pair)).encode(), digest_size=8).digest()
    return int.from_bytes(digest)


def _choose_studied(
    shuffled: list[Pair], vectorizer: Vectorizer, job: Job
) -> tuple[Indices, Indices]:
    """The pairs that each refit weighs up, and the others, the likeliest first.

    Half are the likeliest, so that rare true pairs are among them, and half a random sample.
    """
    characters = sum(len(text_a) + len(text_b) for text_a, text_b in shuffled)
    count = min(_STUDIED_PAIRS, max(_STUDIED_CHARACTERS * len(shuffled) // (characters + 1), 1_000))
    likeliest = np.argsort(-_zero_label_scores(shuffled, vectorizer, job), kind="stable")
    rest = np.sort(likeliest[count // 2 :])
    studied = np.r_[likeliest[: count // 2], rest[: count - count // 2]]
    return studied, likeliest[~np.isin(likeliest, studied)]


def _zero_label_scores(pairs: list[Pair], vectorizer: Vectorizer, job: Job) -> Floats:
    texts, left, right = distinct_texts(pairs)
    vectors = vectorizer.vectors(texts, job.part(0, 0.9))
    scores = np.zeros(len(pairs), np.float32)
    for at in job.part(0.9, 1).blocks(tr("Choosing pairs to ask"), len(pairs), _PAIRS_AT_ONCE):
        scores[at] = vectors[left[at]].dot(vectors[right[at]])
    return scores
