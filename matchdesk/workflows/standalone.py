"""Work on plain files, with no project. The results' columns are the command line's contract."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from matchdesk.errors import UserError
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.matching.candidates import POOL, TableSearch
from matchdesk.matching.library import LibrarySearch
from matchdesk.matching.linkage import Linkage
from matchdesk.matching.records import Record, read_records
from matchdesk.matching.scorers import Scorers, named_scorers
from matchdesk.matching.verdicts import Band
from matchdesk.models.loading import (
    LEXICAL,
    is_trained,
    named_classifier,
    named_engine,
)
from matchdesk.models.protocols import Explanation, Matcher, Pair
from matchdesk.models.training.card import read_card
from matchdesk.models.training.splits import Example
from matchdesk.paths import home_folder
from matchdesk.reports.about import about_sheet
from matchdesk.tables.columns import Roles, find_column, guess_roles
from matchdesk.tables.frames import table_of
from matchdesk.tables.table import Table
from matchdesk.tables.vocabulary import loose
from matchdesk.tables.writing import Sheet, Value, write_sheets
from matchdesk.tasks.assessments import Assessment, PairAssessment, TypeAssessment
from matchdesk.tasks.types import predict
from matchdesk.text.normalise import join_texts

if TYPE_CHECKING:
    from pandas import DataFrame

Model = str | Path | None
"""A trained model's folder, an encoder's name, "lexical", or None for the best one installed."""


@dataclass(frozen=True)
class TableResult:
    """What a table function gives: `columns`, `rows`, and the `model` and `threshold` used."""

    columns: list[str]
    rows: list[list[Value]]
    model: str
    threshold: float | None
    sources: list[str]

    def save(self, path: Path | str, *, verbatim: bool = False, job: Job = UNWATCHED) -> None:
        """As .xlsx or .csv. `verbatim` omits the apostrophe that keeps CSV text from running."""
        sheet = Sheet(tr("Results"), self.columns, self.rows)
        about = about_sheet(self.model, self.threshold, self.sources)
        write_sheets(Path(path), [sheet, about], verbatim=verbatim, job=job)

    def to_frame(self) -> "DataFrame":
        from pandas import DataFrame

        return DataFrame(self.rows, columns=self.columns)


def match_table(
    table: "Table | DataFrame",
    against: "Table | DataFrame | None" = None,
    *,
    columns: Sequence[str] = (),
    against_columns: Sequence[str] = (),
    top: int = 5,
    min_score: float | None = None,
    model: Model = None,
    job: Job = UNWATCHED,
) -> TableResult:
    """Each row's `top` matches in its own table, or in `against`."""
    own, scorers = _Texts(table, columns), _scorers(model, job)
    other, pool = own, max(top, POOL)
    if against is None:
        search = TableSearch(own.records(), scorers, pool=pool, job=job.part(0, 0.8))
    else:
        against = _table(against)
        shared = not against_columns and set(columns) <= set(against.columns)
        other = _Texts(against, columns if shared else against_columns)
        search = LibrarySearch(
            own.records(), other.records(), scorers, pool=pool, job=job.part(0, 0.8)
        )
    linkage = Linkage(search, job=job.part(0.8, 1))
    found = {place: (hits, band) for place, hits, band in linkage.rows(top)}
    extras = {"match_id": other.roles.id, "answer": other.roles.answer}
    shown = {name: other.cells(column) for name, column in extras.items() if column}

    def lines() -> Iterator[list[Value]]:
        for place, text in enumerate(own.texts):
            hits, band = found.get(place, ([], Band.DIFFERENT))
            kept = [hit for hit in hits if min_score is None or hit[1] >= min_score]
            for rank, (at, score) in enumerate(kept, 1):
                match: list[Value] = [
                    rank,
                    at + 1,
                    other.texts[at],
                    score,
                    *(cells[at] for cells in shown.values()),
                ]
                verdict = band if rank == 1 else linkage.weights.scale.band_of_other(score)
                yield [place + 1, text, *match, *own.rest(place), verdict.value]
            if not kept:
                yield [
                    place + 1,
                    text,
                    *[None] * (4 + len(shown)),
                    *own.rest(place),
                    Band.DIFFERENT.value,
                ]

    names = own.with_rest(
        ["verdict", "row", "text", "rank", "match_row", "match_text", "score", *shown]
    )
    sources = list(dict.fromkeys((own.name, other.name)))
    return TableResult(
        [*names[1:], names[0]],
        list(lines()),
        scorers.name,
        linkage.weights.scale.threshold,
        sources,
    )


def group_table(
    table: "Table | DataFrame",
    *,
    columns: Sequence[str] = (),
    model: Model = None,
    job: Job = UNWATCHED,
) -> TableResult:
    """Each row's group, numbered from the largest down; none for a row on its own."""
    own, scorers = _Texts(table, columns), _scorers(model, job)
    linkage = Linkage(
        TableSearch(own.records(), scorers, job=job.part(0, 0.8)), job=job.part(0.8, 1)
    )
    number_of = {at: number for number, places in enumerate(linkage.groups(), 1) for at in places}
    rows: list[list[Value]] = [
        [at + 1, text, number_of.get(at), *own.rest(at)] for at, text in enumerate(own.texts)
    ]
    names = own.with_rest(["row", "text", "group"])
    return TableResult(names, rows, scorers.name, linkage.weights.scale.threshold, [own.name])


def score_pairs(
    pairs: Sequence[Pair], *, model: Model = None, source: str = "", job: Job = UNWATCHED
) -> TableResult:
    """Each pair's score from 0 to 1, by its two texts alone."""
    matcher = _matcher(model, pairs, job)
    scores = matcher.score(pairs, job).tolist()
    rows: list[list[Value]] = [
        [row, *pair, round(score, 6)]
        for row, (pair, score) in enumerate(zip(pairs, scores, strict=True), 1)
    ]
    return TableResult(
        ["row", "text_a", "text_b", "score"], rows, matcher.name, matcher.threshold, [source]
    )


def classify_table(
    table: "Table | DataFrame",
    model: str | Path,
    *,
    columns: Sequence[str] = (),
    job: Job = UNWATCHED,
) -> TableResult:
    """A row with no text gets no type."""
    own, classifier = _Texts(table, columns), named_classifier(model)
    rows: list[list[Value]] = [
        [at + 1, text, *((category, round(confidence, 6)) if text else (None, None)), *own.rest(at)]
        for at, (text, (category, confidence)) in enumerate(
            zip(own.texts, predict(classifier, own.texts, job), strict=True)
        )
    ]
    names = own.with_rest(["row", "text", "category", "confidence"])
    return TableResult(names, rows, classifier.name, None, [own.name])


def evaluate_examples(
    examples: Sequence[Example], *, model: Model = None, job: Job = UNWATCHED
) -> Assessment:
    """A model's results on labelled pairs or texts. The threshold is the model's own."""
    if not examples:
        raise UserError(tr("There are no labels to measure on."))
    if texts := [example for example in examples if isinstance(example, LabelledText)]:
        classifier = named_classifier(model or LEXICAL)
        # The file may spell a type with other spaces or case than the model learned.
        own = {loose(category): category for category in classifier.categories}
        texts = [LabelledText(text, own.get(loose(category), category)) for text, category in texts]
        predictions = predict(classifier, [text for text, _ in texts], job)
        return TypeAssessment(classifier.name, "", texts, predictions)
    labelled = [example for example in examples if isinstance(example, LabelledPair)]
    pairs = [example[:2] for example in labelled]
    matcher = _matcher(model, pairs, job)
    return PairAssessment(
        matcher.name, "", labelled, matcher.score(pairs, job), matcher.threshold, {}
    )


def explain_texts(
    text_a: str, text_b: str | None = None, *, model: Model = None, job: Job = UNWATCHED
) -> tuple[str, Explanation]:
    """The model's name and its heatmaps: for two texts, or for one if it sorts into types."""
    if sorts_types(model) != (text_b is None):
        raise UserError(
            tr("Give two texts to a matcher, and one to a model that sorts into types.")
        )
    if text_b is None:
        classifier = named_classifier(str(model))
        return classifier.name, classifier.explain(text_a)
    # Two texts say nothing about what is rare, so every character counts alike.
    matcher = _matcher(model, [], job)
    return matcher.name, matcher.explain(text_a, text_b)


def sorts_types(model: Model) -> bool:
    return model is not None and is_trained(model) and bool(read_card(Path(model)).categories)


def _matcher(model: Model, pairs: Sequence[Pair], job: Job) -> Matcher:
    return named_engine(model, [text for pair in pairs for text in pair], job=job).matcher


def _scorers(model: Model, job: Job) -> Scorers:
    """A trained model is slow, so what it makes of each text is kept for the next run."""
    cache = home_folder("cache") if model is not None and is_trained(model) else None
    return named_scorers(model, cache=cache, job=job)


def _table(source: "Table | DataFrame") -> Table:
    return source if isinstance(source, Table) else table_of(source)


class _Texts:
    """A table's texts, and its other columns, which ride along into the result."""

    def __init__(self, source: "Table | DataFrame", columns: Sequence[str]) -> None:
        self._table = table = _table(source)
        self.name = table.name
        try:
            self.roles = guess_roles(table)
        except UserError:
            if not columns:
                raise
            self.roles = Roles(tuple(columns))
        places = [find_column(table, name) for name in columns or self.roles.text]
        text = tuple(table.columns[at] for at in places)
        wordings = tuple(name for name in self.roles.wordings if name not in text)
        self.roles = replace(self.roles, text=text, wordings=wordings)
        self.texts = [join_texts(row[at] for at in places) for row in table.rows]
        self._rest = [at for at in range(len(table.columns)) if [at] != places]

    def records(self) -> list[Record]:
        return read_records(self._table.columns, self.roles, self._table.rows)

    def cells(self, column: str) -> list[str]:
        at = self._table.columns.index(column)
        return [row[at] for row in self._table.rows]

    def rest(self, place: int) -> list[str]:
        return [self._table.rows[place][at] for at in self._rest]

    def with_rest(self, names: list[str]) -> list[str]:
        names = list(names)
        for name in (self._table.columns[at] for at in self._rest):
            while name.lower() in map(str.lower, names):
                name = f"source_{name}"
            names.append(name)
        return names
