"""Incidents: finding and describing them, and turning the clerk's corrections into labels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.preferences import clerk_name
from matchdesk.store.datasets import Row
from matchdesk.store.erasing import erasures
from matchdesk.store.groups import (
    NO_REMARKS,
    IncidentStatus,
    Remarks,
    group_members,
    last_row_number,
    last_rows,
    list_remarks,
    put_remarks,
)
from matchdesk.store.labels import Label, Source, Verdict, list_labels
from matchdesk.store.matches import matches_of
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task
from matchdesk.tasks.incidents import Group, Incidents
from matchdesk.tasks.refresh import refresh_task
from matchdesk.tasks.regrouping import Regrouping, compare_groupings
from matchdesk.workflows.labels import Edit, Edits, LabelEdit, apply_labels
from matchdesk.workflows.matching import preview_groups


@dataclass(frozen=True)
class _RemarksEdit:
    task_id: int
    number: int
    before: Remarks
    after: Remarks
    erasures: int  # when it was made

    def revert(self, project: Project) -> Edit:
        if erasures(project) != self.erasures:  # the older words may quote what was erased
            raise UserError(tr("Rows have been erased since, so this cannot be undone."))
        put_remarks(project, self.task_id, self.number, self.before)
        return replace(self, before=self.after, after=self.before)


def group_rows(project: Project, task_id: int, job: Job = UNWATCHED) -> list[Group]:
    """The task's incidents, the largest first, after `refresh_task`."""
    refresh_task(project, task_id, job)
    return Incidents(project, task_id).groups()


def preview_regrouping(
    project: Project, task_id: int, model_id: int | None, job: Job = UNWATCHED
) -> Regrouping:
    """What putting this model in use would do to the incidents. Nothing is stored."""
    members = group_members(project, task_id)
    present = {number: [one.row_id for one in own] for number, own in members.items()}
    return compare_groupings(present, preview_groups(project, task_id, model_id, job))


def describe_group(
    project: Project,
    task_id: int,
    number: int,
    *,
    name: str | None = None,
    note: str | None = None,
    status: IncidentStatus | None = None,
) -> Edit:
    """Change an incident's name, note or status. With an empty name, its rows name it again."""
    with project.db.transaction():
        if number not in last_rows(project, task_id):
            raise UserError(tr("There is no group {number}.", number=number))
        after = before = list_remarks(project, task_id).get(number, NO_REMARKS)
        if name is not None:
            after = after._replace(name=name.strip())
        if note is not None:
            after = after._replace(note=note.strip())
        if status is not None:
            through = last_row_number(project, get_task(project, task_id).dataset_id)
            after = after._replace(status=IncidentStatus(status), closed_through=through)
        put_remarks(project, task_id, number, after)
    return _RemarksEdit(task_id, number, before, after, erasures(project))


def merge_groups(project: Project, task_id: int, one: Group, other: Group) -> LabelEdit:
    """Make two incidents one, by one label. It confirms none of their rows."""
    link = _link(one.rows[0].text, other.rows[0].text)
    withdrawn = _withdrawn(project, task_id, one.rows, other.rows)
    return apply_labels(project, task_id, [*(w for w in withdrawn if w.key != link.key), link])


def move_rows(
    project: Project, task_id: int, rows: Sequence[Row], source: Group | None, target: Group
) -> Edit:
    """Put rows into the incident `target`, out of the one that they were in, if any."""
    typical, edits = target.rows[0].text, []
    with project.db.transaction():
        if source:
            edits.append(split_rows(project, task_id, source, rows))
        edits.append(
            apply_labels(project, task_id, _withdrawn(project, task_id, rows, target.rows))
        )
        pairs = ((row.text, typical) for row in rows)
        return Edits([*edits, _label_all(project, task_id, pairs, Verdict.SAME)])


def join_rows(project: Project, task_id: int, rows: Sequence[Row]) -> LabelEdit:
    """Say that these rows are one incident: this confirms a group, row by row."""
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
    matches = matches_of(project, task_id, [row.id for row in group.rows])
    same = [label for label in list_labels(project, task_id) if label.verdict is Verdict.SAME]
    near = [(one.row.text, one.match.text) for own in matches.values() for one in own]
    ties = [(text, typical) for typical in list(staying)[:1] for text in gone]
    across = [
        (a, b)
        for a, b in (*ties, *near, *(label.pair for label in same))
        if (a in gone and b in staying) or (b in gone and a in staying)
    ]
    # A merge that hung on a leaving row passes to that row's nearest neighbour.
    merges = [one for one in same if one.source is Source.MERGE and not gone.isdisjoint(one.pair)]
    ends = {text for one in merges for text in one.pair}
    heirs = {a: b for a, b in reversed(near) if a in gone and b in staying and b not in ends}
    passed_on = ([heirs.get(text, text) for text in one.pair] for one in merges)
    links = [_link(a, b) for a, b in passed_on if a != b and a in staying and b in staying]
    return _label_all(project, task_id, across, Verdict.DIFFERENT, links)


def _link(text_a: str, text_b: str) -> Label:
    return Label(text_a, text_b, Verdict.SAME, "", clerk_name(), Source.MERGE)


def _withdrawn(
    project: Project, task_id: int, rows: Sequence[Row], others: Sequence[Row]
) -> list[Label]:
    """What takes back the labels that keep `rows` from `others`."""
    ours, theirs = ({row.text for row in side} for side in (rows, others))
    return [
        Label(*label.pair, None, "", clerk_name(), Source.GROUP)
        for label in list_labels(project, task_id)
        if label.verdict is Verdict.DIFFERENT
        and not ours.isdisjoint(label.pair)
        and not theirs.isdisjoint(label.pair)
    ]


def _label_all(
    project: Project,
    task_id: int,
    pairs: Iterable[tuple[str, str]],
    verdict: Verdict,
    more: Iterable[Label] = (),
) -> LabelEdit:
    labels = {
        new.key: new for new in (Label(*p, verdict, "", clerk_name(), Source.GROUP) for p in pairs)
    }
    settled = {old.key for old in list_labels(project, task_id) if old.verdict is verdict}
    unsaid = (new for key, new in labels.items() if key not in settled)
    return apply_labels(project, task_id, [*unsaid, *more])
