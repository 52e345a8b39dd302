"""Folding away differences that carry no meaning: width, case and traditional script."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

_INVISIBLE = {"Cc", "Cf", "Cs", "Co"}


@cache
def _simplifier() -> Any:
    import opencc

    # tw2sp would also change words, and corrupts text that is already simplified.
    return opencc.OpenCC("t2s")


class _Folds(dict[int, str]):
    """A translation table filled on demand. Folding by character keeps offsets exact."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if character.isspace():
            folded = " "
        elif unicodedata.category(character) in _INVISIBLE:
            folded = ""
        else:
            folded = _simplifier().convert(unicodedata.normalize("NFKC", character).lower())
        self[code] = folded
        return folded


_FOLDS = _Folds()


def fold(text: str) -> str:
    """`text` in half width, lower case and simplified script, without invisible characters."""
    return text.translate(_FOLDS)


def join_texts(parts: Iterable[str]) -> str:
    """A row's text from its text columns. Labels are keyed to the result: never change it."""
    return " ".join(filter(None, map(str.strip, parts)))


@dataclass(frozen=True)
class Traced:
    """A rewritten text that knows where in the original each of its characters came from."""

    original: str
    text: str
    spans: Sequence[tuple[int, int]]  # one for each character of `text`

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The part of the original behind `text[start:end]`, which must not be empty."""
        return self.spans[start][0], self.spans[end - 1][1]

    def replace(self, pattern: re.Pattern[str], by: Callable[[re.Match[str]], str]) -> "Traced":
        """As `pattern.sub`. Each new character stands for the whole of what it replaced."""
        spans: list[tuple[int, int]] = []
        position = 0
        for match in pattern.finditer(self.text):
            spans += self.spans[position : match.start()]
            if (replacement := by(match)) == match[0]:
                spans += self.spans[match.start() : match.end()]
            else:
                spans += [self.span(*match.span())] * len(replacement)
            position = match.end()
        spans += self.spans[position:]
        return Traced(self.original, pattern.sub(by, self.text), spans)


def fold_traced(text: str) -> Traced:
    """As `fold`, with the way back."""
    spans = [(at, at + 1) for at, character in enumerate(text) for _ in _FOLDS[ord(character)]]
    return Traced(text, fold(text), spans)
