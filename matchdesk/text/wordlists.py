"""The office's own words, and the one way in which every model prepares a text with them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from typing import Any, Self

from matchdesk.paths import RESOURCES
from matchdesk.text.normalise import Traced, fold, fold_traced
from matchdesk.text.tokens import Token, cut_words


@dataclass(frozen=True)
class WordLists:
    """An office's own words, which are applied before any model reads a text."""

    domain_words: tuple[str, ...] = ()  # never cut apart
    synonyms: tuple[tuple[str, ...], ...] = ()  # each group is read as its first word
    stop_words: tuple[str, ...] = ()  # whole words to ignore
    boilerplate: tuple[str, ...] = ()  # phrases to ignore wherever they stand

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        return cls(
            tuple(stored["domain_words"]),
            tuple(map(tuple, stored["synonyms"])),
            tuple(stored["stop_words"]),
            tuple(stored["boilerplate"]),
        )

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def prepare(self, text: str) -> str:
        """`text` as models read it: folded, with synonyms unified and ignored words gone."""
        if self._own_stop_words:
            return self.prepare_traced(text).text
        return self._rewritten.sub(self._rewrite, fold(text)) if self._rewrites else fold(text)

    def prepare_traced(self, text: str) -> Traced:
        """As `prepare`, with the way back to `text`."""
        traced = fold_traced(text).replace(self._rewritten, self._rewrite)
        if not self._stopped.search(traced.text):
            return traced
        # Only whole words go: the stop word 的 must leave 目的 alone.
        places = {(word.start, word.end) for word in self._cut(traced.text)}
        return traced.replace(self._stopped, lambda hit: "" if hit.span() in places else hit[0])

    def words(self, text: str, *, keep_stop_words: bool = False) -> list[Token]:
        """The words of the prepared text, each with its place in `text`."""
        traced = self.prepare_traced(text)
        return [
            Token(word.text, *traced.span(word.start, word.end))
            for word in self._cut(traced.text)
            if keep_stop_words or word.text not in _built_in_stop_words()
        ]

    def _cut(self, text: str) -> list[Token]:
        words: list[Token] = []
        position = 0
        for match in self._kept_whole.finditer(text):
            words += cut_words(text[position : match.start()], position)
            words.append(Token(match[0], *match.span()))
            position = match.end()
        return words + cut_words(text[position:], position)

    def _rewrite(self, match: re.Match[str]) -> str:
        return self._rewrites[match[0]]

    @cached_property
    def _rewrites(self) -> dict[str, str]:
        # A domain word stands for itself, so that no synonym is replaced inside it.
        return (
            {fold(word): fold(word) for word in self.domain_words}
            | {fold(word): fold(group[0]) for group in self.synonyms for word in group}
            | {fold(phrase): "" for phrase in self.boilerplate}
        )

    @cached_property
    def _own_stop_words(self) -> frozenset[str]:
        return frozenset(map(fold, self.stop_words))

    @cached_property
    def _rewritten(self) -> re.Pattern[str]:
        return _any_of(self._rewrites)

    @cached_property
    def _stopped(self) -> re.Pattern[str]:
        return _any_of(self._own_stop_words)

    @cached_property
    def _kept_whole(self) -> re.Pattern[str]:
        return _any_of(self._rewrites.values())


NO_WORDS = WordLists()


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(set(phrases) - {""}, key=lambda phrase: (-len(phrase), phrase))
    return re.compile("|".join(map(re.escape, longest_first)) or "(?!)")


@cache
def _built_in_stop_words() -> frozenset[str]:
    lines = (RESOURCES / "stop_words.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


_BETWEEN_WORDS = re.compile(r"[,，、;；\t]|(?<=[^\x00-\x7f])\s+|\s+(?=[^\x00-\x7f])")


_BETWEEN_SYNONYMS = re.compile(r"[=＝:：/|→—()（）]|->|(?<=[^\x00-\x7f])-|-(?=[^\x00-\x7f])")


def parse_lists(domain_words: str, synonyms: str, stop_words: str, boilerplate: str) -> WordLists:
    """Each list has an entry to a line; a line of synonyms is a group, such as 玉米 = 苞米."""
    groups = [_words(_BETWEEN_SYNONYMS.sub(",", line)) for line in synonyms.splitlines()]
    phrases = tuple(dict.fromkeys(filter(None, map(str.strip, boilerplate.splitlines()))))
    return WordLists(
        _words(domain_words), _joined(list(filter(None, groups))), _words(stop_words), phrases
    )


def format_lists(words: WordLists) -> list[str]:
    """The four texts that `parse_lists` reads."""
    synonyms = [" = ".join(group) for group in words.synonyms]
    return [
        "\n".join(one)
        for one in (words.domain_words, synonyms, words.stop_words, words.boilerplate)
    ]


def _words(text: str) -> tuple[str, ...]:
    parts = (part.strip() for line in text.splitlines() for part in _BETWEEN_WORDS.split(line))
    return tuple(dict.fromkeys(filter(None, parts)))


def _joined(groups: Sequence[tuple[str, ...]]) -> tuple[tuple[str, ...], ...]:
    """土豆 = 马铃薯 and 洋芋 = 土豆 are one group."""
    joined: list[tuple[str, ...]] = []
    for group in groups:
        own = set(map(fold, group))
        touching = [other for other in joined if not own.isdisjoint(map(fold, other))]
        joined = [other for other in joined if other not in touching]
        joined.append(tuple(dict.fromkeys(word for one in (*touching, group) for word in one)))
    return tuple(joined)
