"""What a match may go by beside the rows themselves: word lists, encoders and a trained model."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from matchdesk.evaluation.calibration import logit
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.matching.space import Channel
from matchdesk.models.encoders.cache import VectorCache
from matchdesk.models.loading import named_engine
from matchdesk.models.protocols import Floats, Matcher, Pair
from matchdesk.models.vectors import Embedder
from matchdesk.text.wordlists import NO_WORDS, WordLists

_PAIRS_AT_ONCE = 5_000


@dataclass(frozen=True)
class Scorers:
    words: WordLists = NO_WORDS
    embedders: Mapping[Channel, Embedder] = field(default_factory=dict)
    model: Callable[[Sequence[Pair], Job], Floats] | None = None  # log odds against its threshold
    by_wording: bool = True
    name: str = ""


def named_scorers(
    model: str | Path | None,
    words: WordLists = NO_WORDS,
    cache: Path | None = None,
    job: Job = UNWATCHED,
) -> Scorers:
    """`model` is as `named_engine` takes it. A trained one adds to what is installed."""
    vectorizer, matcher, trained = named_engine(model, [], words, cache, job)
    offered = {
        Channel.MEANING: vectorizer.embedder,
        Channel.TUNED: getattr(matcher, "search_embedder", None),
    }
    embedders = {channel: one for channel, one in offered.items() if one is not None}
    odds = _ModelOdds(matcher, Path(str(model)), cache) if trained else None
    return Scorers(words, embedders, odds, vectorizer.embedder_share < 1, matcher.name)


class _ModelOdds:
    """A network takes minutes over a table, so each pair is scored once and kept on disk."""

    def __init__(self, matcher: Matcher, folder: Path, cache: Path | None) -> None:
        self._matcher, self._known = matcher, dict[Pair, float]()
        written = f"scores-{folder.stat().st_ino}-{folder.stat().st_mtime_ns}"
        self._cache = VectorCache(cache, written) if cache else None

    def __call__(self, pairs: Sequence[Pair], job: Job) -> Floats:
        pairs = [(a, b) if a <= b else (b, a) for a, b in pairs]
        missing = [pair for pair in dict.fromkeys(pairs) if pair not in self._known]
        for start in range(0, len(missing), _PAIRS_AT_ONCE):
            block = missing[start : start + _PAIRS_AT_ONCE]
            self._score(block, job.part(start / len(missing), (start + len(block)) / len(missing)))
        odds = logit([self._known[pair] for pair in pairs]) - logit(self._matcher.threshold)
        return odds.astype(np.float32)

    def _score(self, pairs: Sequence[Pair], job: Job) -> None:
        keys = {json.dumps(pair): pair for pair in pairs}
        scores = self._cache.read(list(keys)) if self._cache else {}
        if new := [key for key in keys if key not in scores]:
            fresh = self._matcher.score([keys[key] for key in new], job).astype(np.float32)[:, None]
            scores |= zip(new, fresh, strict=True)
            if self._cache:
                self._cache.write(new, fresh)
        self._known |= {keys[key]: float(score[0]) for key, score in scores.items()}
