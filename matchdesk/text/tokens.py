"""Words and passages, with their places in the text."""

import re
from functools import cache
from typing import Any, NamedTuple

_SENTENCE = re.compile(r"[^。！？；!?;\n]*[。！？；!?;\n]+|.+")
_EVERYDAY_COUNT = 100  # in jieba's dictionary
_COMMON_ENTRY = re.compile(r"\n(\S++) (\d{2,}+) (\w)")


class Token(NamedTuple):
    text: str
    start: int
    end: int


def _jieba() -> Any:
    import jieba

    return jieba.Tokenizer()


@cache
def _segmenter() -> Any:
    segmenter = _jieba()
    # Not `initialize`: its cache is no quicker, holds the GIL, and lies where others can write.
    segmenter.FREQ, segmenter.total = segmenter.gen_pfdict(segmenter.get_dict_file())
    segmenter.initialized = True
    return segmenter


def cut_words(text: str, offset: int = 0) -> list[Token]:
    """jieba's words, less spaces and symbols. `offset` is where `text` starts in a longer one."""
    return [
        Token(word, offset + start, offset + end)
        for word, start, end in _segmenter().tokenize(text)
        if any(map(str.isalnum, word))
    ]


def is_everyday(phrase: str) -> bool:
    """Whether `phrase` is made of common words, as the name of a place or a firm seldom is."""
    counts = _segmenter().FREQ
    words = [word.text for word in cut_words(phrase)]
    return all(counts.get(word, 0) >= _EVERYDAY_COUNT for word in words) and len(words) < len(
        phrase
    )


def everyday_words() -> list[tuple[str, int, bool]]:
    """jieba's common words: each with its count, and whether it is a noun, a name or a number."""
    with _jieba().get_dict_file() as file:
        entries = file.read().decode()
    return [(word, int(n), kind in "njsm") for word, n, kind in _COMMON_ENTRY.findall(entries)]


def cut_passages(text: str, length: int) -> list[Token]:
    """Passages of at most `length` characters that cover `text`, cut after sentences if possible.

    There is always at least one, so an empty text has one empty passage.
    """
    cuts = [0]
    for sentence in _SENTENCE.finditer(text):
        if sentence.end() - cuts[-1] > length and sentence.start() > cuts[-1]:
            cuts.append(sentence.start())
        while sentence.end() - cuts[-1] > length:
            cuts.append(cuts[-1] + length)
    ends = [*cuts[1:], len(text)]
    return [Token(text[start:end], start, end) for start, end in zip(cuts, ends, strict=True)]
