"""Lining an upload up with a template's wording, where text may be written into the slots.

Long stretches that occur once in each text are paired first. What lies between them is aligned
exactly, by dynamic programming with affine gap costs (Gotoh, "An improved algorithm for matching
biological sequences"), where writing into a slot is free.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matchdesk.documents.wording import Integers, Wording

_ANCHOR = 10  # characters
_ANCHOR_TRIM = 2  # a value may begin or end like the wording beside it
_CELLS_TO_ANCHOR = 600
_MOST_CELLS = 8_000_000
_MOST_RUNS = 5_000
_WINDOW, _MOST_WINDOWS = 1_000, 60

# What a difference costs. Added text costs the same however long it is, so that it is never
# cheaper to drop wording and hide the addition in a slot nearby.
_DROP_LETTER, _DROP_MARK, _START_DROPPING = 8, 4, 10
_ADDING, _STAYING_EMPTY = (14, 0, 0, 0), (0, 1, 2, 2)  # by `Opening`
_DROPPING_ON = (0, 0, 3, 0)
_LOST_BREAK = 1
_NEVER = 1 << 28


class Opening(IntEnum):
    """How ready a gap of the template is to be written into."""

    CLOSED = 0
    ROOM = 1
    BLANK = 2
    CELL = 3


_KEEP_BREAKS = (Opening.CLOSED, Opening.CELL)  # no value shares a line with the wording here


class Stretch(NamedTuple):
    """Where the two differ: `template[start:end]` became `upload[upload_start:upload_end]`."""

    start: int
    end: int
    upload_start: int
    upload_end: int


class _Run(NamedTuple):
    """Equal characters."""

    start: int
    upload_start: int
    length: int


def align(template: Wording, slots: NDArray[np.int8], upload: Wording) -> list[Stretch]:
    """The differences, in order. `slots` has the `Opening` of each gap of the template."""
    whole = Stretch(0, len(template), 0, len(upload))
    stretches = list(_between(whole, list(_Aligner(template, slots, upload).runs(whole))))
    for index, stretch in enumerate(stretches):
        if slots[stretch.start] and stretch.start == stretch.end:
            continue
        earliest = stretches[index - 1].end + 1 if index else 0
        latest = stretches[index + 1].start - 1 if index + 1 < len(stretches) else len(template)
        room = range(earliest - stretch.start, latest - stretch.end + 1)
        if stretch.upload_start == stretch.upload_end:
            shift = _neatest_shift(template, stretch.start, stretch.end, room)
        elif stretch.start == stretch.end:
            shift = _neatest_shift(upload, stretch.upload_start, stretch.upload_end, room)
        else:
            continue
        stretches[index] = Stretch(*(edge + shift for edge in stretch))
    return stretches


def _neatest_shift(wording: Wording, start: int, end: int, room: range) -> int:
    """A dropped clause that ends like the one before it can be cut in several places."""
    text, first, last = wording.text, 0, 0
    while first - 1 in room and text[start + first - 1] == text[end + first - 1]:
        first -= 1
    while last + 1 in room and text[start + last] == text[end + last]:
        last += 1

    def neatness(shift: int) -> tuple[int, int]:
        edges = start + shift, end + shift
        bracketed = text[edges[0]] == "(" and text[edges[1] - 1] == ")"
        ends = sum(2 * wording.breaks[at] + (text[at - 1] in ".,;:") for at in edges)
        return ends + 2 * bracketed, -abs(shift)

    return max(range(first, last + 1), key=neatness)


def _between(whole: Stretch, runs: list[_Run]) -> Iterator[Stretch]:
    at, upload_at = whole.start, whole.upload_start
    for run in [*runs, _Run(whole.end, whole.upload_end, 0)]:
        if (at, upload_at) != (run.start, run.upload_start):
            yield Stretch(at, run.start, upload_at, run.upload_start)
        at, upload_at = run.start + run.length, run.upload_start + run.length


@dataclass(frozen=True)
class _Aligner:
    template: Wording
    slots: NDArray[np.int8]
    upload: Wording

    def runs(self, part: Stretch, depth: int = 0) -> Iterator[_Run]:
        start, end, upload_start, upload_end = part
        cells = (end - start) * (upload_end - upload_start)
        if not cells:
            return
        if self.template.text[start:end] == self.upload.text[upload_start:upload_end]:
            yield _Run(start, upload_start, end - start)
        elif cells > _CELLS_TO_ANCHOR and depth < 20 and (anchors := self._anchors(part)):
            rest = (run for gap in _between(part, anchors) for run in self.runs(gap, depth + 1))
            yield from sorted([*anchors, *rest])
        elif cells <= _MOST_CELLS:
            yield from self._exactly(part)
        else:
            yield from self._by_windows(part)

    def _by_windows(self, part: Stretch) -> Iterator[_Run]:
        """Many like lines have nothing unique to pair, so they are aligned from the top down."""
        start, end, upload_start, upload_end = part
        for _ in range(_MOST_WINDOWS):
            stop, reach = min(start + _WINDOW, end), _MOST_CELLS // _WINDOW
            runs = self._exactly(
                Stretch(start, stop, upload_start, min(upload_start + reach, upload_end))
            )
            if len(runs) < 0.9 * (stop - start):
                return
            if stop == end:
                yield from runs
                return
            yield from runs[: len(runs) // 2]
            start, upload_start, _ = runs[len(runs) // 2]

    def _anchors(self, part: Stretch) -> list[_Run]:
        ours, places = _unique_grams(self.template.codes[part.start : part.end])
        theirs, upload_places = _unique_grams(self.upload.codes[part[2] : part[3]])
        _, left, right = np.intersect1d(ours, theirs, assume_unique=True, return_indices=True)
        if not len(left):
            return []
        pairs = np.stack([places[left] + part.start, upload_places[right] + part.upload_start])
        pairs = pairs[:, np.argsort(pairs[0])]
        firsts = np.flatnonzero((np.diff(pairs, prepend=-2) != 1).any(axis=0))
        counts = np.diff(firsts, append=pairs.shape[1])
        longest = np.sort(np.argsort(-counts)[:_MOST_RUNS])
        anchors: list[_Run] = []
        at = upload_at = 0
        for start, upload_start, count in _heaviest_chain(
            pairs[:, firsts[longest]], counts[longest]
        ):
            skipped = max(_ANCHOR_TRIM, at - start, upload_at - upload_start)
            if (length := count + _ANCHOR - 1 - _ANCHOR_TRIM - skipped) > 0:
                anchors.append(_Run(start + skipped, upload_start + skipped, length))
                at, upload_at = start + skipped + length, upload_start + skipped + length
        return anchors

    def _exactly(self, part: Stretch) -> list[_Run]:
        """Row `i`, column `j`: the cheapest way from `i` template characters to `j` uploaded."""
        start, end, upload_start, upload_end = part
        codes = self.upload.codes[upload_start:upload_end]
        unbroken = ~self.upload.breaks[upload_start : upload_end + 1] * np.int32(_LOST_BREAK)
        shape = end - start + 1, len(codes) + 1
        # The last step dropped a character; it dropped or matched one; it was any step.
        dropped, placed, best = (np.full(shape, _NEVER, np.int32) for _ in range(3))
        placed[0, 0] = 0
        for row, gap in enumerate(range(start, end + 1)):
            if row:
                letter = self.template.text[gap - 1].isalnum()
                np.minimum(
                    dropped[row - 1] + _DROPPING_ON[self.slots[gap - 1]],
                    best[row - 1] + _START_DROPPING,
                    out=dropped[row],
                )
                dropped[row] += _DROP_LETTER if letter else _DROP_MARK
                equal = np.flatnonzero(codes == self.template.codes[gap - 1])
                matched = best[row - 1, equal]
                if self.template.breaks[gap - 1] and self.slots[gap - 1] in _KEEP_BREAKS:
                    matched += unbroken[equal]
                if self.template.breaks[gap] and self.slots[gap] in _KEEP_BREAKS:
                    matched += unbroken[equal + 1]
                placed[row] = dropped[row]
                placed[row, equal + 1] = np.minimum(matched, dropped[row, equal + 1])
            best[row] = placed[row] + _STAYING_EMPTY[self.slots[gap]]
            added = np.minimum.accumulate(placed[row, :-1]) + _ADDING[self.slots[gap]]
            np.minimum(best[row, 1:], added, out=best[row, 1:])
        return self._trace(part, dropped, placed, best)

    def _trace(self, part: Stretch, *tables: NDArray[np.int32]) -> list[_Run]:
        dropped, placed, best = tables
        runs = []
        row, column = best.shape[0] - 1, best.shape[1] - 1
        while row:
            staying = _STAYING_EMPTY[self.slots[part.start + row]]
            if best[row, column] < placed[row, column] + staying:
                column = int(placed[row, :column].argmin())
            if placed[row, column] < dropped[row, column]:
                row, column = row - 1, column - 1
                runs.append(_Run(part.start + row, part.upload_start + column, 1))
                continue
            row -= 1
            while (
                row
                and dropped[row, column] + _DROPPING_ON[self.slots[part.start + row]]
                <= best[row, column] + _START_DROPPING
            ):
                row -= 1
        return runs[::-1]


def _unique_grams(codes: Integers) -> tuple[Integers, Integers]:
    """The hashes of the stretches that occur once, and where each starts."""
    count = max(len(codes) - _ANCHOR + 1, 0)
    hashes = np.zeros(count, np.int64)
    for shift in range(_ANCHOR):
        hashes = hashes * 1_000_003 + codes[shift : shift + count]
    grams, places, counts = np.unique(hashes, return_index=True, return_counts=True)
    return grams[counts == 1], places[counts == 1]


def _heaviest_chain(starts: Integers, counts: Integers) -> list[list[int]]:
    """Of runs in the template's order, those that also keep the upload's and cover the most."""
    upload_starts = starts[1]
    totals, previous = counts + _ANCHOR, np.full(len(counts), -1)
    for run in range(1, len(counts)):
        before = totals[:run] * (upload_starts[:run] + counts[:run] <= upload_starts[run])
        if before[heaviest := before.argmax()]:
            previous[run] = heaviest
            totals[run] += before[heaviest]
    chain, run = [], int(totals.argmax())
    while run >= 0:
        chain.append([*starts[:, run].tolist(), int(counts[run])])
        run = int(previous[run])
    return chain[::-1]
