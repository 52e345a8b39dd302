"""The office's word lists as clerks type them or keep them in a file."""

import re
from collections.abc import Sequence
from pathlib import Path

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.store.datasets import list_datasets, list_rows
from matchdesk.store.project import Project
from matchdesk.store.settings import word_lists
from matchdesk.tables.reading import read_table
from matchdesk.tables.table import ReadOptions
from matchdesk.text.normalise import fold
from matchdesk.text.phrases import suggest_boilerplate
from matchdesk.text.wordlists import WordLists

_BETWEEN_WORDS = re.compile(r"[,，、;；\t]|(?<=[^\x00-\x7f])\s+|\s+(?=[^\x00-\x7f])")
_BETWEEN_SYNONYMS = re.compile(r"[=＝:：/|→—()（）]|->|(?<=[^\x00-\x7f])-|-(?=[^\x00-\x7f])")
_HEADINGS = re.compile(
    r"(?:同义|近义|标准|专业|领域|停用|常用)?词(?:语|汇)?\d*|套话|别名|words?|synonyms?", re.I
)


def parse_lists(domain_words: str, synonyms: str, stop_words: str, boilerplate: str) -> WordLists:
    """Each list has an entry to a line; a line of synonyms is a group, such as 玉米 = 苞米."""
    groups = [_words(_BETWEEN_SYNONYMS.sub(",", line)) for line in synonyms.splitlines()]
    phrases = tuple(dict.fromkeys(filter(None, map(str.strip, boilerplate.splitlines()))))
    return WordLists(
        _words(domain_words), _joined(list(filter(None, groups))), _words(stop_words), phrases
    )


def format_lists(words: WordLists) -> list[str]:
    """The four texts that `parse_lists` reads."""
    synonyms = [" = ".join(group) for group in words.synonyms]
    return [
        "\n".join(one)
        for one in (words.domain_words, synonyms, words.stop_words, words.boilerplate)
    ]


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


def _words(text: str) -> tuple[str, ...]:
    parts = (part.strip() for line in text.splitlines() for part in _BETWEEN_WORDS.split(line))
    return tuple(dict.fromkeys(filter(None, parts)))


def _joined(groups: Sequence[tuple[str, ...]]) -> tuple[tuple[str, ...], ...]:
    """土豆 = 马铃薯 and 洋芋 = 土豆 are one group."""
    joined: list[tuple[str, ...]] = []
    for group in groups:
        own = set(map(fold, group))
        touching = [other for other in joined if not own.isdisjoint(map(fold, other))]
        joined = [other for other in joined if other not in touching]
        joined.append(tuple(dict.fromkeys(word for one in (*touching, group) for word in one)))
    return tuple(joined)
