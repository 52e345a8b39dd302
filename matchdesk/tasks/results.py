"""A task's results, row by row. The screen, the exports and the API all read them here.

A label shows in them at once, before the refresh that it makes due has run.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from matchdesk.matching.verdicts import Band
from matchdesk.store.datasets import Row, get_rows
from matchdesk.store.groups import group_numbers
from matchdesk.store.keys import pair_key
from matchdesk.store.labels import Verdict, labels_of
from matchdesk.store.matches import Match, bands_of, matches_of, row_bands
from matchdesk.store.project import Project


@dataclass(frozen=True)
class RowResult:
    """One row's `matches`, best first; its `band`; and the number of its `group`, or None."""

    row: Row
    matches: list[Match]
    band: Band
    group: int | None

    @property
    def best(self) -> Match | None:
        """The match that the band is about; None if the row has no match."""
        return None if self.band is Band.DIFFERENT else self.matches[0]


@dataclass(frozen=True)
class ResultFilter:
    band: Band | None = None
    import_id: int | None = None  # only the rows that this import added or changed
    containing: str = ""


ALL_RESULTS = ResultFilter()


def find_result_ids(
    project: Project, task_id: int, wanted: ResultFilter = ALL_RESULTS
) -> list[int]:
    """Row ids in the table's order, by their bands at the last refresh."""
    found = row_bands(project, task_id, wanted.import_id, wanted.containing)
    return [row_id for row_id, band in found if wanted.band in (None, band)]


def count_bands(project: Project, task_id: int, import_id: int | None = None) -> Counter[Band]:
    counts = Counter(band for _, band in row_bands(project, task_id, import_id))
    return Counter({Band(band): count for band, count in counts.items()})


def get_results(
    project: Project, task_id: int, row_ids: Sequence[int], *, best_only: bool = False
) -> list[RowResult]:
    """`best_only` is much quicker, and may leave out all of a row's matches but the first."""
    matches = matches_of(project, task_id, row_ids, best_only=best_only)
    bands, groups = bands_of(project, task_id, row_ids), group_numbers(project, task_id, row_ids)
    return [
        labelled_result(
            row, matches.get(row.id, []), Band(bands.get(row.id, Band.CHECK)), groups.get(row.id)
        )
        for row in get_rows(project, row_ids)
    ]


def labelled_result(
    row: Row, matches: Sequence[Match], band: Band, group: int | None = None
) -> RowResult:
    """The clerk overrules the score: an accepted match comes first, and a rejected one last."""
    order = {Verdict.SAME: 0, None: 1, Verdict.UNSURE: 1, Verdict.DIFFERENT: 2}
    ranked = sorted(matches, key=lambda match: order[match.verdict])
    if not ranked or ranked[0].verdict is Verdict.DIFFERENT:
        band = Band.DIFFERENT
    elif ranked[0].verdict is Verdict.SAME:
        band = Band.SAME
    elif ranked[0].verdict is Verdict.UNSURE or (band is Band.SAME and ranked[0] != matches[0]):
        band = Band.CHECK
    group = None if band is Band.DIFFERENT else group
    ranked = [one if one.rank == at else one._replace(rank=at) for at, one in enumerate(ranked, 1)]
    return RowResult(row, ranked, band, group)


def open_candidates(result: RowResult) -> list[Row]:
    """Those left to ask about, each text once; none once the clerk has settled the row."""
    others = [match for match in result.matches if match.match.text != result.row.text]
    if any(match.verdict in (Verdict.SAME, Verdict.UNSURE) for match in others):
        return []
    rows: dict[str, Row] = {}
    for match in others:
        if match.verdict is None:
            rows.setdefault(match.match.text, match.match)
    return list(rows.values())


def with_present_labels(project: Project, task_id: int, matches: Sequence[Match]) -> list[Match]:
    keys = [pair_key(match.row.text, match.match.text) for match in matches]
    labels = labels_of(project, task_id, keys)
    return [
        match._replace(verdict=labels[key].verdict if key in labels else None)
        for match, key in zip(matches, keys, strict=True)
    ]
