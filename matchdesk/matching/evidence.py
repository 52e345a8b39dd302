"""What speaks for or against two texts being about the same thing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Self
from zlib import crc32

import numpy as np
from scipy import sparse

from matchdesk.matching.records import Circumstances, Record, agreement
from matchdesk.matching.space import Channel, ChannelVectors, Texts, pair_blocks
from matchdesk.models.protocols import Floats, Indices
from matchdesk.text.differences import SORTS, ClashKind, particulars
from matchdesk.text.normalise import join_texts

TUNED_SHARE = 0.55
"""Of the likeness, for an encoder that was trained for the task."""

_NAMES = 1 << 20
_READ_FOR_PARTICULARS = 120
_RECENT_DAYS = 30
_ACCORD = 0.4
_TELLING_TITLES = (0.6, 0.85)  # of the details' variety; a title picked from a list is no scale


class Clue(IntEnum):
    """The columns of a matrix of evidence. 0 always means that the clue says nothing."""

    BASE = 0  # always 1
    LIKENESS = auto()  # the channels' cosines, each by its share
    # How far one channel is above the likeness.
    TITLE, DETAILS, ANSWER, MEANING, TUNED = auto(), auto(), auto(), auto(), auto()
    SHARED = auto()  # how much rare wording is shared, against what is usual in the table
    COVERED = auto()  # how much of the row's wording the candidate holds, likewise
    # By what the texts name.
    SAME_PLACE, OTHER_PLACE = auto(), auto()
    SAME_NUMBER, OTHER_NUMBER = auto(), auto()
    SAME_CROP, OTHER_CROP = auto(), auto()
    # By the columns of place and date.
    SAME_DISTRICT, OTHER_DISTRICT = auto(), auto()
    RECENT = auto()
    WORDINGS = auto()  # how many the entry has
    CHOSEN = auto()  # how often the clerk has picked the entry
    REFUSED = auto()  # how like the row is to one for which the clerk turned the entry down
    CENTROID = auto()  # how much nearer all the entry's wordings together are than the nearest
    MODEL = auto()  # the trained model's score, as log odds against its threshold


_WITHOUT_A_ZERO = (Clue.SHARED, Clue.COVERED, Clue.RECENT, Clue.ANSWER, Clue.TUNED)
_PARTICULARS = {
    ClashKind.PLACE: (Clue.SAME_PLACE, Clue.OTHER_PLACE),
    ClashKind.NUMBER: (Clue.SAME_NUMBER, Clue.OTHER_NUMBER),
    ClashKind.CROP: (Clue.SAME_CROP, Clue.OTHER_CROP),
}


@dataclass(frozen=True)
class Items:
    """Distinct texts, with all that is compared of them."""

    texts: list[str]  # as labels know them
    vectors: ChannelVectors
    circumstances: Circumstances
    particulars: Mapping[ClashKind, "_Names"]

    @classmethod
    def of(
        cls, rows: Sequence[Sequence[Record]], stripped: Sequence[Texts], vectors: ChannelVectors
    ) -> Self:
        named = list(map(_named_in, stripped))
        names = {kind: _Names([own[kind] for own in named]) for kind in _PARTICULARS}
        return cls([own[0].text for own in rows], vectors, Circumstances.of(rows), names)

    def __len__(self) -> int:
        return len(self.texts)


def _named_in(texts: Texts) -> dict[ClashKind, set[tuple[str, str]]]:
    """Details name much in passing, so they are read only where the title names nothing."""
    named = particulars(texts[0][:_READ_FOR_PARTICULARS])
    if len(texts) == 1 or any(named.values()):
        return named
    return particulars(join_texts(texts[1:])[:_READ_FOR_PARTICULARS])


def cosine_clues(cosines: Mapping[Channel, Floats], shares: Mapping[Channel, float]) -> Floats:
    """Evidence from the channels alone. A tuned encoder stands beside the likeness, not in it."""
    plain = [shares[one] * own for one, own in cosines.items() if one is not Channel.TUNED]
    base = np.sum(plain, axis=0)
    clues = np.zeros((len(base), len(Clue)), np.float32)
    clues[:, Clue.BASE], clues[:, Clue.LIKENESS] = 1, base
    for channel, own in cosines.items():
        clues[:, Clue[channel.name]] = own if channel is Channel.ANSWER else own - base
    return clues


def add_details(clues: Floats, a: Items, these: Indices, b: Items, those: Indices) -> None:
    """Fill in what the texts name, and when and where their rows are."""
    for kind, (same, other) in _PARTICULARS.items():
        shared, clashing = a.particulars[kind].compare(these, b.particulars[kind], those)
        clues[:, same], clues[:, other] = shared, clashing
    ours, theirs = a.circumstances.at(these), b.circumstances.at(those)
    places = agreement(ours.places, theirs.places)
    clues[:, Clue.SAME_DISTRICT], clues[:, Clue.OTHER_DISTRICT] = places > 0, places < 0
    clues[:, Clue.RECENT] = np.exp(-ours.days_from(theirs) / _RECENT_DAYS)


def add_overlap(
    clues: Floats, a: Items, these: Indices, b: Items, those: Indices, rarity: Floats
) -> None:
    """A cosine is a share, and takes two short, common texts for as alike as two telling ones."""
    left, right = (one.vectors.channels[Channel.TITLE] for one in (a, b))
    for block in pair_blocks(left, right, len(these)):
        shared = left[these[block]] * (right[those[block]] > 0)
        clues[block, Clue.COVERED] = (shared * shared).sum(axis=1)
        clues[block, Clue.SHARED] = np.log((shared > 0) @ rarity + 2)


class Baseline:
    """Puts one table's clues on the scale that the usual weights expect."""

    def __init__(
        self,
        clues: Floats,
        queries: Indices,
        shares: Mapping[Channel, float],
        usually: Mapping[Clue, float],
        smallness: float,
    ) -> None:
        """From the evidence on every query's candidates; a small table leans on `usually`."""
        self._stretch, self._zero = np.ones(len(Clue), np.float32), np.zeros(len(Clue), np.float32)
        for clue in _WITHOUT_A_ZERO:
            known = clues[~np.isnan(clues[:, clue]), clue]
            self._zero[clue] = known.mean() if len(known) else 0
        for clue, usual in usually.items():
            self._zero[clue] += smallness * (usual - self._zero[clue])
        if shares[Channel.DETAILS] and len(clues):
            stretch, zero = _as_titles(clues, queries, shares)
            variety = shares[Channel.TITLE] / shares[Channel.DETAILS]
            trust = (1 - smallness) * np.interp(variety, _TELLING_TITLES, (0, 1))
            self._stretch[Clue.LIKENESS] += trust * (stretch - 1)
            self._zero[Clue.LIKENESS] = trust * zero

    def apply(self, clues: Floats) -> None:
        clues *= self._stretch
        clues -= self._zero
        np.nan_to_num(clues, copy=False)


def _as_titles(
    clues: Floats, queries: Indices, shares: Mapping[Channel, float]
) -> tuple[float, float]:
    """The stretch and the zero that spread the rows' best likenesses as their titles' alone are.

    Long details have low cosines even about one incident, and would make every row seem alone.
    They spread further where the two columns agree.
    """
    likeness = clues[:, Clue.LIKENESS]
    title, details = (likeness + clues[:, clue] for clue in (Clue.TITLE, Clue.DETAILS))
    starts = np.flatnonzero(np.diff(queries, prepend=-1))
    both = np.maximum.reduceat(likeness, starts)
    alone = np.maximum.reduceat(likeness + shares[Channel.DETAILS] * (title - details), starts)
    accord = np.cov(title, details, bias=True)[0, 1] / (title.std() * details.std() + 1e-9)
    stretch = np.clip(alone.std() / (both.std() + 1e-9) * (1 + _ACCORD * max(accord, 0)), 1, 2.5)
    return float(stretch), float(stretch * both.mean() - max(alone.mean(), both.mean()))


class _Names:
    """The names that each text gives, by sort: road, estate, building number and so on."""

    def __init__(self, named: Sequence[set[tuple[str, str]]]) -> None:
        # A sort is one bit of 64, and a name's number tells which.
        numbers = [
            sorted(
                {
                    crc32(name.encode()) % (_NAMES // 64) * 64 + SORTS.index(sort)
                    for sort, name in own
                }
            )
            for own in named
        ]
        flat = np.array([number for own in numbers for number in own], np.int32)
        starts = np.cumsum([0, *map(len, numbers)])
        self.names = sparse.csr_array(
            (np.ones(len(flat), bool), flat, starts), (len(named), _NAMES)
        )
        self.sorts = _sorts(self.names)

    def compare(self, these: Indices, other: "_Names", those: Indices) -> tuple[Floats, Floats]:
        """In how many sorts the texts share a name, and in how many they share none."""
        both = self.sorts[these] & other.sorts[those]
        agreed, asked = np.zeros_like(both), np.flatnonzero(both)
        agreed[asked] = _sorts(self.names[these[asked]] * other.names[those[asked]])
        same, differing = (np.bitwise_count(bits).clip(max=2) for bits in (agreed, both & ~agreed))
        return np.sqrt(same, dtype=np.float32), np.sqrt(differing, dtype=np.float32)


def _sorts(names: sparse.csr_array) -> Indices:
    sorts = np.zeros(names.shape[0], np.intp)
    owners = np.repeat(np.arange(names.shape[0]), np.diff(names.indptr))
    np.bitwise_or.at(sorts, owners, np.left_shift(1, names.indices % 64, dtype=np.intp))
    return sorts
