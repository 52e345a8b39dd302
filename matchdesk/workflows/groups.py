"""Incidents: finding them, and turning the clerk's corrections into labels."""

from collections.abc import Iterable, Sequence

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.labelling.inference import Inference
from matchdesk.language import tr
from matchdesk.matching.entries import Entry
from matchdesk.matching.groups import find_groups, key_words
from matchdesk.matching.ranking import match_within
from matchdesk.matching.search import Index
from matchdesk.matching.zero_label import Engine
from matchdesk.reports.groups import Group
from matchdesk.store.datasets import Row, get_dataset, list_rows
from matchdesk.store.groups import group_row_ids, put_groups
from matchdesk.store.labels import Label, Source, Verdict, answers, decided, list_labels
from matchdesk.store.matches import list_links
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task, read_outcome, write_outcome
from matchdesk.tables.dates import parse_dates
from matchdesk.workflows.labels import LabelEdit, apply_labels
from matchdesk.workflows.matching import MATCHES_PER_ROW, find_matches
from matchdesk.workflows.outcomes import results_are_current, task_scale
from matchdesk.workflows.preferences import clerk_name
from matchdesk.workflows.snapshots import snapshot


def group_rows(project: Project, task_id: int, job: Job = UNWATCHED) -> list[Group]:
    """Gather the task's rows into incidents, the largest first, and store them."""
    task = get_task(project, task_id)
    if not results_are_current(project, task):
        find_matches(project, task_id, job.part(0, 0.7))
        job = job.part(0.7, 1)
    now = snapshot(project, task_id)
    place_of = {row.id: place for place, row in enumerate(now.rows)}
    scores = {
        (place_of[row], place_of[match]): score
        for row, match, score in list_links(project, task_id)
        if row in place_of and match in place_of
    }
    lexical, labels = now.zero_label.senses.lexical, decided(list_labels(project, task_id))
    threshold = task_scale(project, task).threshold
    found = find_groups(now.entries, scores, threshold, lexical, labels, job.part(0, 0.6))
    words = [
        key_words([now.rows[place].text for place in places], lexical)
        for places in job.part(0.6, 1).track(tr("Gathering groups"), found)
    ]
    with project.db.transaction():
        put_groups(project, task_id, [[now.rows[place].id for place in places] for places in found])
        write_outcome(project, task_id, "key_words", words)
    return list_groups(project, task_id)


def list_groups(project: Project, task_id: int) -> list[Group]:
    """The groups as they were last gathered."""
    dataset = get_dataset(project, get_task(project, task_id).dataset_id)
    rows = {row.id: row for row in list_rows(project, dataset.id)}
    dates = parse_dates(dataset.cell(row, dataset.roles.date) for row in rows.values())
    date_of = dict(zip(rows, dates, strict=True))
    words = read_outcome(project, task_id, "key_words")
    follows = Inference(answers(project, task_id))

    def group(number: int, ids: list[int]) -> Group:
        own = [rows[at] for at in ids]
        typical, *others = dict.fromkeys(row.text for row in own)
        confirmed = all(follows.answer(typical, other) for other in others)
        days = sorted(filter(None, map(date_of.get, ids)))
        return Group(number, own, words[number - 1], days, confirmed)

    return [group(*one) for one in group_row_ids(project, task_id).items()]


def group_texts(texts: Sequence[str], engine: Engine, job: Job = UNWATCHED) -> list[list[int]]:
    """Groups of places in `texts`, outside any task."""
    entries = [Entry(text) for text in texts]
    index = Index(entries, engine.senses, job.part(0, 0.4))
    hits = match_within(index, engine.rescorer, MATCHES_PER_ROW, job=job.part(0.4, 0.8))
    scores = {(place, at): score for place, own in hits.items() for at, score in own}
    threshold = engine.matcher.threshold
    return find_groups(entries, scores, threshold, engine.senses.lexical, job=job.part(0.8, 1))


def join_rows(project: Project, task_id: int, rows: Sequence[Row]) -> LabelEdit:
    """Say that these rows are one incident: this confirms a group, or merges several."""
    first, *others = texts = dict.fromkeys(row.text for row in rows)
    overruled = [
        label.pair
        for label in list_labels(project, task_id)
        if label.verdict is Verdict.DIFFERENT and all(text in texts for text in label.pair)
    ]
    pairs = [*((first, other) for other in others), *overruled]
    return _label_all(project, task_id, pairs, Verdict.SAME)


def split_rows(project: Project, task_id: int, group: Group, leaving: Sequence[Row]) -> LabelEdit:
    """Say that some of a group's rows are not of its incident, by cutting every tie they have."""
    gone = {row.text for row in leaving}
    staying = dict.fromkeys(row.text for row in group.rows if row not in leaving)
    if not gone.isdisjoint(staying):
        raise UserError(
            tr(
                "Rows with exactly the same text stay together. Select them all, or part them by "
                "another column under Rules."
            )
        )
    text_of = {row.id: row.text for row in group.rows}
    ties = [(text, typical) for typical in list(staying)[:1] for text in gone]
    ties += [
        (text_of[row], text_of[match])
        for row, match, _ in list_links(project, task_id)
        if row in text_of and match in text_of
    ]
    ties += [label.pair for label in list_labels(project, task_id) if label.verdict is Verdict.SAME]
    across = [
        (a, b) for a, b in ties if (a in gone and b in staying) or (b in gone and a in staying)
    ]
    return _label_all(project, task_id, across, Verdict.DIFFERENT)


def _label_all(
    project: Project, task_id: int, pairs: Iterable[tuple[str, str]], verdict: Verdict
) -> LabelEdit:
    labels = {
        new.key: new for new in (Label(*p, verdict, "", clerk_name(), Source.GROUP) for p in pairs)
    }
    settled = {old.key for old in list_labels(project, task_id) if old.verdict is verdict}
    return apply_labels(
        project, task_id, (new for key, new in labels.items() if key not in settled)
    )
