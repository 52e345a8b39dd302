"""Rows as matching sees them, and the rules that keep some of them apart."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matchdesk.models.protocols import Indices


class Entry(NamedTuple):
    """A row matches only rows of its zone, at most `reach` days away. The unknown matches all."""

    text: str
    zone: str = ""
    day: int | None = None
    reach: int = 0


class Fences:
    """The zones and days of many entries, for testing one entry against them at once."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._zone_numbers = {"": 0}
        numbers = self._zone_numbers
        self._zones = np.array([numbers.setdefault(one.zone, len(numbers)) for one in entries])
        self._days = np.array([one.day for one in entries], np.float64)  # None becomes NaN

    def allow(self, entry: Entry, places: Indices | slice) -> NDArray[np.bool_]:
        zones = self._zones[places]
        allowed = np.ones(len(zones), bool)
        if entry.zone:
            allowed &= (zones == 0) | (zones == self._zone_numbers.get(entry.zone, 0))
        if entry.day is not None:
            allowed &= ~(np.abs(self._days[places] - entry.day) > entry.reach)
        return allowed


def is_fenced(entry: Entry) -> bool:
    return bool(entry.zone) or entry.day is not None


def distinct_entries(entries: Sequence[Entry]) -> dict[Entry, list[int]]:
    """Where each entry occurs. Rows with no text are left out: they match nothing."""
    places: dict[Entry, list[int]] = {}
    for place, entry in enumerate(entries):
        if entry.text.strip():
            places.setdefault(entry, []).append(place)
    return places


def freshest_answers(entries: Sequence[Entry], answers: Sequence[str]) -> list[Entry]:
    """`entries` with only the last answered row left of each repeat, so a correction wins."""
    last = {entry: place for place, entry in enumerate(entries) if answers[place].strip()}
    return [
        entry if last.get(entry, place) == place else Entry("")
        for place, entry in enumerate(entries)
    ]
