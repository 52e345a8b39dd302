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
PHRASE = 14  # characters quoted on each side of a change
_QUOTED = 300

_TYPED_BOX = re.compile(r"(?<![^\s_＿:：，；、（(])口(?![头岸味径罩腔服])")
_BOX_WITHOUT_ITS_FONT = re.compile(r"£(?= ?[一-鿿])")  # Wingdings 2 draws it as a box
_CROSS_BEFORE_AN_OPTION = re.compile(r"(?<!\w)[×✗✘](?=[^\S\n]*(\S))")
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


def with_boxes(text: str) -> str:
    """Typists who cannot find □ type the character 口 before each option."""

    def boxed(line: re.Match[str]) -> str:
        drawn, typed = _TYPED_BOX.subn(BOX, line[0])
        return drawn if typed + sum(map(line[0].count, TICKS + EMPTY_BOXES)) > 1 else line[0]

    text = _BOX_WITHOUT_ITS_FONT.sub(BOX, text)
    return re.sub("(?m)^.*口.*$", boxed, text) if "口" in text else text


def adds_ticks(text: str, blank: str) -> bool:
    """Word ticks its own boxes with ☒. Beside real ticks, a cross means no."""
    return any(text.count(tick) > blank.count(tick) for tick in "☑✓✔√")


def with_crossed_boxes(text: str, blank: str) -> str:
    """Some type √ over the boxes that they choose, and × over the others."""
    if not adds_ticks(text, blank):
        return text
    options = set(re.findall(rf"[{EMPTY_BOXES}][^\S\n]*(\S)", with_boxes(blank)))

    def crossed(cross: re.Match[str]) -> str:
        before_a_crossed_blank = cross[1] == cross[0] and text[cross.start() - 1] == "\n"
        return "☒" if cross[1] in options or before_a_crossed_blank else cross[0]

    return _CROSS_BEFORE_AN_OPTION.sub(crossed, text)


def letters(squeezed: str) -> str:
    """What is left without punctuation."""
    return re.sub(r"[^\w%‰≤≥]", "", squeezed)


def line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def sentence_around(text: str, span: Span) -> Span:
    start = max(text.rfind(stop, 0, span[0]) for stop in "\n。") + 1
    ends = (text.find(stop, span[1]) for stop in "\n。")
    return start, min((end for end in ends if end >= 0), default=len(text))


def letters_in(text: str, span: Span) -> str:
    return letters(squeeze(text[slice(*span)]))


def quote(text: str, span: Span, reach: int = 0) -> str:
    """The span for a reader, with up to `reach` characters of its phrase on each side."""
    start, end = span
    lead = re.split("[\n，。；]", text[max(start - reach, 0) : start])[-1]
    tail = re.split("[\n，。；]", text[end : end + reach])[0]
    quoted = " ".join((lead + text[start:end] + tail).lstrip("。，；：").split())
    quoted = re.sub("_{5,}", "____", quoted)
    return quoted if len(quoted) <= _QUOTED else quoted[:_QUOTED] + "…"


def code_points(text: str) -> Integers:
    return np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32).astype(np.int64)


def letter_runs(text: str) -> Integers:
    """Each run of three characters, as one number."""
    codes = code_points(text)
    return codes[:-2] << 42 | codes[1:-1] << 21 | codes[2:]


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
