"""Work on plain files, with no project. The results' columns are the command line's contract."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.matching.entries import Entry, freshest_answers
from matchdesk.matching.groups import group_texts
from matchdesk.matching.ranking import match_against, match_within
from matchdesk.matching.search import Index
from matchdesk.models.loading import (
    LEXICAL,
    is_trained,
    named_classifier,
    named_engine,
)
from matchdesk.models.protocols import Explanation, Matcher, Pair
from matchdesk.models.training.card import read_card
from matchdesk.models.training.splits import Example
from matchdesk.reports.about import about_sheet
from matchdesk.tables.columns import Roles, find_column, guess_roles
from matchdesk.tables.table import Table
from matchdesk.tables.vocabulary import loose
from matchdesk.tables.writing import Sheet, Value, write_sheets
from matchdesk.tasks.assessments import Assessment, PairAssessment, TypeAssessment
from matchdesk.tasks.types import predict
from matchdesk.text.normalise import join_texts

Model = str | Path | None
"""A trained model's folder, an encoder's name, "lexical", or None for the best one installed."""


@dataclass(frozen=True)
class TableResult:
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


def match_table(
    table: Table,
    against: Table | None = None,
    *,
    columns: Sequence[str] = (),
    against_columns: Sequence[str] = (),
    top: int = 5,
    min_score: float | None = None,
    model: Model = None,
    job: Job = UNWATCHED,
) -> TableResult:
    """Each row's `top` matches in its own table, or in `against`."""
    own = _Texts(table, columns)
    if against and not against_columns and set(columns) <= set(against.columns):
        against_columns = columns
    other = _Texts(against, against_columns) if against else own
    engine = named_engine(model, [*own.texts, *other.texts], job=job)
    entries = [Entry(text) for text in other.texts]
    if against and other.roles.answer:
        entries = freshest_answers(entries, other.cells(other.roles.answer))
    index = Index(entries, engine.vectorizer, job.part(0, 0.5))
    if against:
        asked = [Entry(text) for text in own.texts]
        hits = dict(enumerate(match_against(asked, index, engine.rescorer, top, job.part(0.5, 1))))
    else:
        hits = match_within(index, engine.rescorer, top, job=job.part(0.5, 1))
    extras = {"match_id": other.roles.id, "answer": other.roles.answer}
    shown = {name: other.cells(column) for name, column in extras.items() if column}

    def lines() -> Iterator[list[Value]]:
        for place, text in enumerate(own.texts):
            rounded = ((at, round(score, 6)) for at, score in hits.get(place, ()))
            kept = [(at, score) for at, score in rounded if min_score is None or score >= min_score]
            for rank, (at, score) in enumerate(kept, 1):
                more = (cells[at] for cells in shown.values())
                yield [
                    place + 1,
                    text,
                    rank,
                    at + 1,
                    other.texts[at],
                    score,
                    *more,
                    *own.rest(place),
                ]
            if not kept:
                yield [place + 1, text, *[None] * (4 + len(shown)), *own.rest(place)]

    names = own.with_rest(["row", "text", "rank", "match_row", "match_text", "score", *shown])
    sources = [one.name for one in (table, against) if one]
    return TableResult(names, list(lines()), engine.matcher.name, engine.matcher.threshold, sources)


def group_table(
    table: Table, *, columns: Sequence[str] = (), model: Model = None, job: Job = UNWATCHED
) -> TableResult:
    """Each row's group, numbered from the largest down; none for a row on its own."""
    own = _Texts(table, columns)
    engine = named_engine(model, own.texts, job=job)
    groups = group_texts(own.texts, engine, job)
    number_of = {place: number for number, places in enumerate(groups, 1) for place in places}
    rows: list[list[Value]] = [
        [at + 1, text, number_of.get(at), *own.rest(at)] for at, text in enumerate(own.texts)
    ]
    names = own.with_rest(["row", "text", "group"])
    return TableResult(names, rows, engine.matcher.name, engine.matcher.threshold, [table.name])


def score_pairs(
    pairs: Sequence[Pair], *, model: Model = None, source: str = "", job: Job = UNWATCHED
) -> TableResult:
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
    table: Table, model: str | Path, *, columns: Sequence[str] = (), job: Job = UNWATCHED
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
    return TableResult(names, rows, classifier.name, None, [table.name])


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


class _Texts:
    """A table's texts, and its other columns, which ride along into the result."""

    def __init__(self, table: Table, columns: Sequence[str]) -> None:
        self._table = table
        try:
            self.roles = guess_roles(table)
        except UserError:
            if not columns:
                raise
            self.roles = Roles(tuple(columns))
        places = [find_column(table, name) for name in columns or self.roles.text]
        self.texts = [join_texts(row[at] for at in places) for row in table.rows]
        self._rest = [at for at in range(len(table.columns)) if [at] != places]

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
