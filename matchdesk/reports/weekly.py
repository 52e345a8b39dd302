"""The weekly report: one period's rows beside those of the equally long period before it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from matchdesk.language import tr
from matchdesk.reports.groups import describe_status
from matchdesk.store.datasets import Dataset
from matchdesk.store.groups import IncidentStatus
from matchdesk.tables.writing import Sheet, SheetChart, Value
from matchdesk.tasks.incidents import Group

_BIGGEST_INCIDENTS = 20
_BARS = 15
_ON_THE_FIRST_PAGE = 5


@dataclass(frozen=True)
class Period:
    first: date
    last: date  # included

    @classmethod
    def week_to(cls, last: date) -> "Period":
        return cls(last - timedelta(6), last)

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(n) for n in range((self.last - self.first).days + 1)]

    @property
    def before(self) -> "Period":
        return Period(self.first - timedelta(len(self.days)), self.first - timedelta(1))

    def holds(self, day: date | None) -> bool:
        return day is not None and self.first <= day <= self.last

    def __str__(self) -> str:
        return f"{self.first} ~ {self.last}"


def countable_columns(dataset: Dataset) -> list[str]:
    """Those that a report may count by, beside the type, which it always does."""
    roles = dataset.roles
    taken = {*roles.text, *roles.wordings, roles.id, roles.answer, roles.category, roles.date}
    return [name for name in dataset.columns if name not in taken]


def weekly_sheets(
    period: Period,
    days: Mapping[int, date | None],
    breakdowns: Mapping[str, Mapping[int, str]],
    groups: Sequence[Group],
) -> list[Sheet]:
    """`days` and each of the named `breakdowns` give a value for every row id."""
    now, before = (
        {at for at, day in days.items() if p.holds(day)} for p in (period, period.before)
    )
    details = [_breakdown(name, values, now, before) for name, values in breakdowns.items()]
    if groups:
        details.append(_incidents(groups, now, before))
    summary = _summary(period, now, before, groups, sum(day is None for day in days.values()))
    # The first page stands alone: it has the top of every list.
    tops = [
        (f"{one.columns[0]} · {line[0]}", *line[1:5], *line[6:7])  # an incident with its status
        for one in details
        for line in list(one.rows)[:_ON_THE_FIRST_PAGE]
    ]
    intro = _sentences(days, breakdowns, groups, now, before)
    sheets = [replace(summary, rows=[*summary.rows, *tops], intro=intro), *details]
    per_day, rows = Counter(days.values()), tr("Rows")
    lines = [(str(day), per_day[day]) for day in period.days]
    chart = SheetChart("line", tr("Date"), [rows], tr("Rows per day"))
    sheets.append(Sheet(tr("By day"), [tr("Date"), rows], lines, chart=chart))
    title = tr("Weekly report, {period}", period=period)
    return [
        replace(one, title=f"{one.name}  {period}" if at else title)
        for at, one in enumerate(sheets)
    ]


def _sentences(
    days: Mapping[int, date | None],
    breakdowns: Mapping[str, Mapping[int, str]],
    groups: Sequence[Group],
    now: set[int],
    before: set[int],
) -> list[str]:
    """How many came in, of what sort most were, and which incident stood out."""
    count, change = len(now), len(now) - len(before)
    if not change:
        volume = tr("{count} came in, as many as in the period before.", count=count)
    elif change > 0:
        volume = tr("{count} came in, {n} more than in the period before.", count=count, n=change)
    else:
        volume = tr("{count} came in, {n} fewer than in the period before.", count=count, n=-change)
    if not now:
        return [volume]
    day, most = Counter(days[at] for at in sorted(now)).most_common(1)[0]
    sort = tr("The busiest day was {day}, with {count}.", day=day, count=most)
    for name, values in reversed(list(breakdowns.items())):
        for value, n in Counter(filter(None, map(values.get, sorted(now)))).most_common(1):
            sort = tr(
                "By {column}, most were “{value}”: {count}, or {share:.0%}.",
                column=name,
                value=value,
                count=n,
                share=n / count,
            )
    repeated = [group for group in groups if _count(group, now) > 1]
    if not repeated:
        return [volume, sort, *[tr("No incident was reported more than once.")] * bool(groups)]
    first = max(repeated, key=lambda group: _count(group, now))
    incidents = tr(
        "{count} incidents were reported more than once, most often “{name}” ({times} times), and "
        "{closed} of them are closed.",
        count=len(repeated),
        name=first.name,
        times=_count(first, now),
        closed=sum(one.status is IncidentStatus.CLOSED and not one.came_back for one in repeated),
    )
    return [volume, sort, incidents]


def _summary(
    period: Period, now: set[int], before: set[int], groups: Sequence[Group], undated: int
) -> Sheet:
    lines: list[Sequence[Value]] = [
        (tr("Period"), str(period), str(period.before), None, None),
        (tr("Rows"), *_compared(len(now), len(before))),
    ]
    if groups:
        sizes = [[n for group in groups if (n := _count(group, ids)) > 1] for ids in (now, before)]
        lines.append((tr("Incidents reported more than once"), *_compared(*map(len, sizes))))
        lines.append((tr("Rows about those incidents"), *_compared(*map(sum, sizes))))
    if undated:
        lines.append((tr("Rows with no readable date, left out"), undated, None, None, None))
    columns = [tr("Item"), *_comparison(), *[tr("Status")] * bool(groups)]
    return Sheet(tr("Summary"), columns, lines, formats=_percent())


def _breakdown(name: str, values: Mapping[int, str], now: set[int], before: set[int]) -> Sheet:
    counts = [Counter(values[at] or tr("(empty)") for at in ids) for ids in (now, before)]
    ordered = sorted(counts[0] | counts[1], key=lambda v: (-counts[0][v], -counts[1][v], v))
    lines = [(value, *_compared(counts[0][value], counts[1][value])) for value in ordered]
    title, columns = tr("By {column}", column=name), _comparison()
    chart = SheetChart("bar", name, columns[:2], title, rows=min(len(lines), _BARS))
    return Sheet(title, [name, *columns], lines, chart=chart, formats=_percent())


def _incidents(groups: Sequence[Group], now: set[int], before: set[int]) -> Sheet:
    active = sorted((g for g in groups if _count(g, now)), key=lambda group: -_count(group, now))
    lines = [
        (
            group.name,
            *_compared(_count(group, now), _count(group, before)),
            *(len(group.rows), describe_status(group.status, group.came_back), group.note),
        )
        for group in active[:_BIGGEST_INCIDENTS]
    ]
    title, name = tr("Biggest incidents"), tr("Incident")
    columns = [name, *_comparison(), tr("All time"), tr("Status"), tr("Note")]
    return Sheet(title, columns, lines, formats=_percent())


def _count(group: Group, ids: set[int]) -> int:
    return sum(row.id in ids for row in group.rows)


def _comparison() -> list[str]:
    return [tr("This period"), tr("Period before"), tr("Change"), tr("Change in %")]


def _compared(now: int, before: int) -> tuple[Value, ...]:
    return now, before, now - before, (now - before) / before if before else None


def _percent() -> dict[str, str]:
    return {tr("Change in %"): "+0%;-0%;0%"}
