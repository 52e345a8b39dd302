"""Naming an incident in its own rows' words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import log

from matchdesk.text.phrases import shared_phrases

# A full stop, comma or colon between digits is part of a number.
_CLAUSES = re.compile(r"(?:[^，。！？；：,.!?;:\n]|(?<=\d)[.,:](?=\d))+")
_FULL_BREAK = re.compile(r"[。；;\n]")
_PAIR = re.compile(r"(?=([^\W_]{2}))")
_CHARACTERS_READ = 200
_LONGEST_NAME = 30
_TEXTS_FOR_KEY_WORDS = 60


class Naming:
    """It knows from a sample of the table which wording tells nothing, such as a form's labels."""

    def __init__(self, sample: Iterable[str]) -> None:
        texts = set(sample)
        self._texts = len(texts)
        self._texts_with = Counter(pair for text in texts for pair in _character_pairs(text))

    def name(self, texts: Sequence[str]) -> str:
        """The run of whole clauses, from any of the texts, that best says what they share."""
        texts = list(dict.fromkeys(text[:_CHARACTERS_READ] for text in texts))
        holding = Counter(pair for text in texts for pair in _character_pairs(text))
        worth = {
            pair: max(count - 1, 1) / max(len(texts) - 1, 1) * self._rarity(pair)
            for pair, count in holding.items()
            if count > 1 or len(texts) == 1
        }

        def telling(run: str) -> float:
            # Wording that one text alone has counts against a name, a little.
            pairs = _character_pairs(run)
            return round(sum(worth[pair] for pair in pairs & worth.keys()) - 0.1 * len(pairs), 6)

        runs = dict.fromkeys(run for text in texts for run in _runs_of_clauses(text))
        best = max(runs, key=lambda run: telling(run[:_LONGEST_NAME]), default="".join(texts[:1]))
        return best if len(best) <= _LONGEST_NAME else best[:_LONGEST_NAME] + "…"

    def key_words(self, texts: Sequence[str], count: int = 3) -> list[str]:
        """The phrases that these texts share and others mostly lack."""
        texts = list(dict.fromkeys(texts))[:_TEXTS_FOR_KEY_WORDS]
        shared = shared_phrases(texts, fewest=max(min(2, len(texts)), len(texts) // 4))

        def telling(phrase: str) -> float:
            rarity = max(map(self._rarity, _character_pairs(phrase)), default=0)
            return float(shared[phrase] * len(phrase) ** 0.5 * rarity)

        chosen: list[str] = []
        for phrase in sorted(shared, key=telling, reverse=True):
            if not any(pair in taken for pair in _character_pairs(phrase) for taken in chosen):
                chosen.append(phrase)
        return chosen[:count]

    def _rarity(self, pair: str) -> float:
        """From 0, for wording that every text has, to 1."""
        texts = self._texts + 2
        return log(texts / (self._texts_with[pair] + 1)) / log(texts)


def _character_pairs(text: str) -> set[str]:
    return set(_PAIR.findall(text, 0, _CHARACTERS_READ))


def _runs_of_clauses(text: str) -> Iterator[str]:
    clauses = [found.span() for found in _CLAUSES.finditer(text)]
    for first, (start, _) in enumerate(clauses):
        for at, (_, end) in enumerate(clauses[first:]):
            if at and (end - start > _LONGEST_NAME or _FULL_BREAK.search(text, start, end)):
                break
            if run := text[start:end].strip():
                yield run
