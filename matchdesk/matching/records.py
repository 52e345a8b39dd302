"""Rows as matching sees them, and the rules that keep some of them apart."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matchdesk.models.protocols import Indices
from matchdesk.tables.columns import Roles
from matchdesk.tables.dates import parse_dates
from matchdesk.tables.vocabulary import loose, name_key
from matchdesk.text.normalise import join_texts
from matchdesk.text.wordings import split_wordings

# From the widest area down: clerks spell a district alike, and an address each in their own way.
_PLACE_COLUMNS = (
    re.compile(
        r"区县|县区|[辖城地片]区$|行政区|区域$|^[区县]$|所[属在][区县]$|district|county|region"
    ),
    re.compile(r"街道|乡镇|镇街|街镇|社区|小区|^[镇乡村]$|town|village"),
)


class Record(NamedTuple):
    """One row. An empty or unknown value is no evidence, and holds no match back."""

    texts: tuple[str, ...]  # one for each text column
    day: int | None = None
    place: str = ""
    zone: str = ""  # its value in the column that a rule names
    wordings: tuple[str, ...] = ()
    answer: str = ""

    @property
    def text(self) -> str:
        """What labels are keyed to."""
        return join_texts(self.texts)


def read_records(
    columns: Sequence[str], roles: Roles, rows: Sequence[Sequence[str]], zone: str | None = None
) -> list[Record]:
    def cells(name: str | None) -> list[str]:
        at = columns.index(name) if name in columns else len(columns)
        return [row[at] if at < len(row) else "" for row in rows]

    def loosely(name: str | None) -> list[str]:
        own = cells(name)
        spelt = {cell: loose(cell) for cell in set(own)}
        return [spelt[cell] for cell in own]

    others = [name for name in columns if name not in roles.text]
    places = (name for kind in _PLACE_COLUMNS for name in others if kind.search(name_key(name)))
    wordings = [cells(name) for name in roles.wordings]
    return list(
        map(
            Record,
            zip(*map(cells, roles.text), strict=True),
            [date.toordinal() if date else None for date in parse_dates(cells(roles.date))],
            loosely(next(places, None)),
            loosely(zone),
            [
                tuple(one for own in wordings for one in split_wordings(own[at]))
                for at in range(len(rows))
            ],
            cells(roles.answer),
        )
    )


class Circumstances(NamedTuple):
    """When and where each of many items is. NaN is unknown, and so is 0, an empty text's hash."""

    days: NDArray[np.float32]  # (items, 2): the first and the last
    places: Indices
    zones: Indices

    @classmethod
    def of(cls, items: Sequence[Sequence[Record]]) -> "Circumstances":
        """An item is rows that differ at most in their days."""
        known = [
            [float(one.day) for one in rows if one.day is not None] or [np.nan] for rows in items
        ]
        return cls(
            np.array([(min(days), max(days)) for days in known], np.float32).reshape(-1, 2),
            np.array([hash(rows[0].place) for rows in items], np.intp),
            np.array([hash(rows[0].zone) for rows in items], np.intp),
        )

    def at(self, items: Indices | slice | int) -> "Circumstances":
        return Circumstances(self.days[items], self.places[items], self.zones[items])

    def days_from(self, other: "Circumstances") -> NDArray[np.float32]:
        (first, last), (start, end) = np.moveaxis(self.days, -1, 0), np.moveaxis(other.days, -1, 0)
        gap: NDArray[np.float32] = np.maximum(np.maximum(first - end, start - last), 0)
        return gap

    def allow(self, other: "Circumstances", within_days: int | None) -> NDArray[np.bool_]:
        allowed: NDArray[np.bool_] = agreement(self.zones, other.zones) >= 0
        return allowed if within_days is None else allowed & ~(self.days_from(other) > within_days)


def agreement(these: Indices, those: Indices) -> NDArray[np.float32]:
    """1 for the same value, -1 for another, and 0 where either is unknown."""
    signs = np.where(these == those, np.float32(1), np.float32(-1))
    agreed: NDArray[np.float32] = signs * ((these != 0) & (those != 0))
    return agreed
