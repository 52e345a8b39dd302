"""From one grouping to the next: which group is which incident, and what would change."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from matchdesk.store.datasets import Row


class Regrouping(NamedTuple):
    """What another grouping would do to the incidents that there are."""

    before: int
    after: int
    rows_before: int
    rows_after: int
    changed: dict[int, list[int]]  # by incident: the sizes of the groups that its rows end up in


def number_groups(
    groups: Sequence[Sequence[Row]],
    last_rows: Mapping[int, Sequence[int]],
    present: Collection[int],
) -> dict[int, Sequence[Row]]:
    """Give each group the number of the incident that it continues, or else a new one.

    An incident that is `present` goes on in the group that has most of its rows. One that had
    gone, into another or to pieces, comes back if half of its last rows are together again.
    """
    place_of = {row.number: place for place, rows in enumerate(groups) for row in rows}
    claims = [
        (number not in present, shared, place, number)
        for number, rows in last_rows.items()
        for place, shared in Counter(place_of[row] for row in rows if row in place_of).items()
        if number in present or 2 * shared >= len(rows)
    ]
    # When a merge of two equal halves is undone, the half that went must be left to its owner.
    returning = {place for gone, _, place, _ in claims if gone}
    claims.sort(key=lambda claim: (claim[0], -claim[1], claim[2] in returning, claim[3]))
    numbers: dict[int, int] = {}
    taken: set[int] = set()
    for _, _, place, number in claims:
        if place not in numbers and number not in taken:
            numbers[place] = number
            taken.add(number)
    unnumbered = (place for place in range(len(groups)) if place not in numbers)
    numbers |= {place: n for n, place in enumerate(unnumbered, max(last_rows, default=0) + 1)}
    return {numbers[place]: rows for place, rows in enumerate(groups)}


def compare_groupings(
    present: Mapping[int, Sequence[int]], groups: Sequence[Sequence[Row]]
) -> Regrouping:
    """`present` holds each incident's row ids."""
    place_of = {row.id: place for place, rows in enumerate(groups) for row in rows}
    changed = {}
    for number, row_ids in present.items():
        places = {place_of[row_id] for row_id in row_ids if row_id in place_of}
        sizes = sorted((len(groups[place]) for place in places), reverse=True)
        if sizes != [len(row_ids)] or any(row_id not in place_of for row_id in row_ids):
            changed[number] = sizes
    rows_before = sum(map(len, present.values()))
    return Regrouping(len(present), len(groups), rows_before, len(place_of), changed)
