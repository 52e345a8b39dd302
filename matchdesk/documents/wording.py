"""The characters of a text that count as its wording, free of layout, width and script."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from matchdesk.text.document import Span
from matchdesk.text.normalise import fold

Integers = NDArray[np.int64]

EMPTY_BOXES = "□☐▢◻❑❏⬜"
TICKS = "☑☒✓✔√■▣◼✅⊠🗹"
BOX = "□"

_SAME_MARKS = {".": "。．·•", ",": "、､", "(": "[{【〔〖", ")": "]}】〕〗", "-": "—–―─‐−~〜"}
_SAME_MARKS |= {
    '"': "'“”‘’「」『』",
    "<": "《〈",
    ">": "》〉",
    ":": "︰∶",
    BOX: EMPTY_BOXES + TICKS,
}
_SAME = {other: mark for mark, others in _SAME_MARKS.items() for other in others}
# Pairs that are one character in traditional script, or that official texts use for each other.
_SAME |= dict(zip("著覆乾藉帐瞭锺祇", "着复干借账了钟只", strict=True))
_SAME |= {" ": "", "_": ""}


class _Folds(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = "".join(_SAME.get(character, character) for character in fold(chr(code)))
        return self[code]


_FOLDS = _Folds()


def squeeze(text: str) -> str:
    """`text` folded, with no spaces or underscores, and one mark for each kind of punctuation."""
    return text.translate(_FOLDS)


def letters(squeezed: str) -> str:
    """What is left without punctuation."""
    return re.sub(r"[^\w%‰≤≥]", "", squeezed)


def line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def code_points(text: str) -> Integers:
    return np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32).astype(np.int64)


@dataclass(frozen=True)
class Wording:
    """A squeezed text that knows where each character stood in the original."""

    original: str
    text: str
    offsets: Integers

    @classmethod
    def of(cls, original: str, without: Iterable[Span] = ()) -> Self:
        kept = code_points(original)
        for start, end in without:
            kept[start:end] = ord(" ")
        folded = [_FOLDS[code] for code in kept.tolist()]
        offsets = np.repeat(np.arange(len(kept)), np.fromiter(map(len, folded), np.int64))
        return cls(original, "".join(folded), offsets)

    def __len__(self) -> int:
        return len(self.text)

    @cached_property
    def codes(self) -> Integers:
        return code_points(self.text)

    @cached_property
    def breaks(self) -> NDArray[np.bool_]:
        """Whether a line ends in each gap. Gap `n` is the one before character `n`."""
        lines = np.cumsum(code_points(self.original) == ord("\n"))[self.offsets]
        return np.diff(lines, prepend=-1, append=len(self.original) + 1) > 0

    def gap_at(self, offset: int) -> int:
        return int(np.searchsorted(self.offsets, offset))

    def around(self, start: int, end: int) -> Span:
        """All of the original between the neighbours of `text[start:end]`."""
        before = int(self.offsets[start - 1]) + 1 if start else 0
        after = int(self.offsets[end]) if end < len(self) else len(self.original)
        return min(before, after), after

    def span(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stood. An empty one stands just after what comes before it."""
        if start == end:
            return (self.around(start, end)[0],) * 2
        return int(self.offsets[start]), int(self.offsets[end - 1]) + 1
