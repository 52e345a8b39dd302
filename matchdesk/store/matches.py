"""Each row's best matches, as last computed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import NamedTuple

from matchdesk.store.database import to_json
from matchdesk.store.datasets import Row, get_rows
from matchdesk.store.labels import Verdict
from matchdesk.store.project import Project

Link = tuple[int, int, int, float, int]
"""A row's id, its match's id, the rank, the score and the pair's key."""


class Match(NamedTuple):
    """A `row`, its `match` at this `rank`, their `score` from 0 to 1, and the clerk's `verdict`."""

    row: Row
    match: Row
    rank: int
    score: float
    verdict: Verdict | None


class Order(StrEnum):
    BEST_FIRST = "best-first"
    BY_ROW = "by-row"


@dataclass(frozen=True)
class MatchFilter:
    """Which matches `list_matches` gives, and in what order."""

    min_score: float = 0.0
    max_score: float = 1.0
    top: int | None = None  # only each row's first few
    verdict: Verdict | None = None
    unlabelled: bool = False
    import_id: int | None = None  # only pairs with a row from this import
    order: Order = Order.BEST_FIRST  # best first lists two rows once; by row, under each


ALL_MATCHES = MatchFilter()

_JOINED = """
    JOIN rows AS a ON a.id = m.row_id JOIN rows AS b ON b.id = m.match_id
    LEFT JOIN labels AS label ON label.task_id = m.task_id AND label.pair_key = m.pair_key"""

_VERDICT = "SELECT verdict FROM labels WHERE task_id = m.task_id AND pair_key = m.pair_key"
_THE_OTHER_WAY = """
    SELECT 1 FROM matches WHERE task_id = :task AND row_id = m.match_id
    AND match_id = m.row_id AND rank <= coalesce(:top, rank)"""

# The match that the clerk accepted, else the first that they did not turn down.
_ROWS_BEST = """
    SELECT own.id FROM matches AS own
    LEFT JOIN labels AS said ON said.task_id = own.task_id AND said.pair_key = own.pair_key
    WHERE own.task_id = m.task_id AND own.row_id = m.row_id
    ORDER BY said.verdict IS NOT 'same', said.verdict IS 'different', own.rank LIMIT 1"""


def put_links(project: Project, task_id: int, links: Iterable[Link]) -> None:
    with project.db.transaction():
        project.db.run("DELETE FROM matches WHERE task_id = ?", [task_id])
        sql = "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?)"
        project.db.run_each(sql, ((task_id, *link) for link in links))


def list_links(project: Project, task_id: int) -> list[tuple[int, int, float]]:
    """Every (row id, match id, score), by row and then by rank."""
    sql = "SELECT row_id, match_id, score FROM matches WHERE task_id = ? ORDER BY row_id, rank"
    return project.db.all(sql, [task_id])


def find_match_ids(project: Project, task_id: int, wanted: MatchFilter = ALL_MATCHES) -> list[int]:
    by_row = wanted.order is Order.BY_ROW
    best_only = by_row and wanted.top == 1
    # Only what is asked for is looked up, since there may be a million matches.
    conditions = {
        f"m.id = ({_ROWS_BEST})": best_only,
        "m.rank <= :top": wanted.top is not None and not best_only,
        f"(m.row_id < m.match_id OR NOT EXISTS ({_THE_OTHER_WAY}))": not by_row,
        f"({_VERDICT}) = :verdict": wanted.verdict is not None,
        f"({_VERDICT}) IS NULL": wanted.unlabelled,
        "(m.row_id IN imported OR m.match_id IN imported)": wanted.import_id is not None,
    }
    number = "(SELECT number FROM rows WHERE id = m.row_id)"
    return project.db.column(
        f"""WITH former AS (SELECT id FROM rows WHERE NOT current),
                imported AS (SELECT id FROM rows WHERE import_id = :import_id)
            SELECT m.id FROM matches AS m NOT INDEXED
            WHERE m.task_id = :task AND m.score BETWEEN :min_score AND :max_score
            AND m.row_id NOT IN former AND m.match_id NOT IN former
            {"".join(f" AND {one}" for one, asked in conditions.items() if asked)}
            ORDER BY {f"{number}, m.rank" if by_row else "m.score DESC, m.id"}""",
        {"task": task_id, **asdict(wanted)},
    )


def get_matches(project: Project, match_ids: Sequence[int]) -> list[Match]:
    found = project.db.all(
        f"""SELECT m.row_id, m.match_id, m.rank, m.score, label.verdict FROM json_each(?) AS wanted
            JOIN matches AS m ON m.id = wanted.value {_JOINED} ORDER BY wanted.key""",
        [to_json(list(match_ids))],
    )
    rows = {row.id: row for row in get_rows(project, list({n for one in found for n in one[:2]}))}
    return [
        Match(rows[row_id], rows[match_id], rank, score, verdict and Verdict(verdict))
        for row_id, match_id, rank, score, verdict in found
    ]


def list_matches(project: Project, task_id: int, wanted: MatchFilter = ALL_MATCHES) -> list[Match]:
    """The stored pairs, as of the last refresh. `list_results` gives them row by row."""
    return get_matches(project, find_match_ids(project, task_id, wanted))


def matches_of(
    project: Project, task_id: int, row_ids: Sequence[int], *, best_only: bool = False
) -> dict[int, list[Match]]:
    """The matches of each of these rows that has any, by rank.

    `best_only` leaves out all but the first, except where a label may put another before it.
    """
    sql = """SELECT m.id FROM json_each(?1) AS wanted
             CROSS JOIN matches AS m ON m.task_id = ?2 AND m.row_id = wanted.value
             JOIN rows ON rows.id = m.match_id
             WHERE (NOT ?3 OR m.rank = 1 OR m.row_id IN (
                 SELECT row_id FROM matches WHERE task_id = ?2
                 AND pair_key IN (SELECT pair_key FROM label_events WHERE task_id = ?2)))
             AND current ORDER BY m.row_id, m.rank"""
    found: dict[int, list[Match]] = {}
    ids = project.db.column(sql, [to_json(list(row_ids)), task_id, best_only])
    for match in get_matches(project, ids):
        found.setdefault(match.row.id, []).append(match)
    return found


def put_bands(project: Project, task_id: int, bands: Mapping[int, str]) -> None:
    with project.db.transaction():
        project.db.run("DELETE FROM verdicts WHERE task_id = ?", [task_id])
        sql = "INSERT INTO verdicts SELECT ?, key, value FROM json_each(?)"
        project.db.run(sql, [task_id, to_json(bands)])


def bands_of(project: Project, task_id: int, row_ids: Sequence[int]) -> dict[int, str]:
    sql = """SELECT row_id, band FROM verdicts
             WHERE task_id = ? AND row_id IN (SELECT value FROM json_each(?))"""
    return dict(project.db.all(sql, [task_id, to_json(list(row_ids))]))


def row_bands(
    project: Project, task_id: int, import_id: int | None = None, containing: str = ""
) -> list[tuple[int, str]]:
    """Each current row's id and band, in the table's order."""
    return project.db.all(
        """SELECT row_id, band FROM verdicts JOIN rows ON rows.id = row_id
           WHERE task_id = :task AND current AND (:import IS NULL OR import_id = :import)
           AND (:text = '' OR instr(lower(cells), lower(:text))) ORDER BY number""",
        {"task": task_id, "import": import_id, "text": to_json(containing)[1:-1]},
    )
