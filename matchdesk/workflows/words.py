"""The office's word lists as clerks type them or keep them in a file."""

import re
from pathlib import Path

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.store.datasets import list_datasets, list_rows
from matchdesk.store.project import Project
from matchdesk.store.settings import word_lists
from matchdesk.tables.reading import read_table
from matchdesk.tables.table import ReadOptions
from matchdesk.text.phrases import suggest_boilerplate

_HEADINGS = re.compile(
    r"(?:同义|近义|标准|专业|领域|停用|常用)?词(?:语|汇)?\d*|套话|别名|words?|synonyms?", re.I
)


def read_list(path: Path | str) -> str:
    """A list from a text file or a spreadsheet, as the lines that a clerk would have typed."""
    rows = [
        list(filter(None, row)) for row in read_table(Path(path), ReadOptions(header_row=0)).rows
    ]
    if all(map(_HEADINGS.fullmatch, rows[0])):
        del rows[0]
    return "\n".join("，".join(row) for row in rows)


def boilerplate_suggestions(project: Project, job: Job = UNWATCHED) -> list[tuple[str, int]]:
    """Phrases that many of the project's texts open or close with, and how many hold each."""
    job.report(tr("Looking for set phrases"))
    texts = [row.text for table in list_datasets(project) for row in list_rows(project, table.id)]
    known = word_lists(project).boilerplate
    return [found for found in suggest_boilerplate(texts) if found[0] not in known]
