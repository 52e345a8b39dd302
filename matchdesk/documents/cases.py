"""One applicant's files together: what is missing, and where they disagree."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from matchdesk.documents.findings import Value
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import letters, squeeze
from matchdesk.language import tr

_COMPARED = (ValueType.NAME, ValueType.IDENTITY, ValueType.COMPANY, ValueType.CREDIT_CODE)
_OWNERS = {ValueType.IDENTITY: ValueType.NAME, ValueType.CREDIT_CODE: ValueType.COMPANY}


@dataclass(frozen=True)
class Discrepancy:
    type: ValueType
    file_a: str
    text_a: str
    file_b: str
    text_b: str

    def describe(self) -> str:
        return tr(
            "{what} differs: “{text_a}” in {file_a}, but “{text_b}” in {file_b}",
            what=self.type.describe(),
            text_a=self.text_a,
            file_a=self.file_a,
            text_b=self.text_b,
            file_b=self.file_b,
        )


def find_conflicts(values: Mapping[str, Sequence[Value]]) -> list[Discrepancy]:
    """`values` is by file. A file may name several people, so one in common is agreement."""
    conflicts = (
        Discrepancy(kind, file_a, text_a, file_b, text_b)
        for file_a, file_b in combinations(values, 2)
        for kind, text_a, text_b in _differences(values[file_a], values[file_b])
    )
    # Each pair of spellings is named once, however many files have them.
    distinct = {(c.type, frozenset(map(_plain, (c.text_a, c.text_b)))): c for c in conflicts}
    return list(distinct.values())


def _plain(text: str) -> str:
    return letters(squeeze(text))


def _differences(a: Sequence[Value], b: Sequence[Value]) -> Iterator[tuple[ValueType, str, str]]:
    for kind in _COMPARED:
        ours, theirs = _of_type(a, kind), _of_type(b, kind)
        if ours and theirs and ours.keys().isdisjoint(theirs):
            yield kind, next(iter(ours.values())), next(iter(theirs.values()))
    for owner_a, number_a in _numbered(a):
        for owner_b, number_b in _numbered(b):
            same_owner = _plain(owner_a.text) == _plain(owner_b.text)
            same_number = _plain(number_a.text) == _plain(number_b.text)
            if number_a.type is number_b.type and same_owner != same_number:
                first, second = (number_a, number_b) if same_owner else (owner_a, owner_b)
                yield first.type, first.text, second.text


def _of_type(values: Sequence[Value], kind: ValueType) -> dict[str, str]:
    texts = (value.text for value in values if value.type is kind)
    return {_plain(text): text for text in texts if len(_plain(text)) > 1}


def _numbered(values: Sequence[Value]) -> Iterator[tuple[Value, Value]]:
    """Each identity number or credit code, with the name written last before it."""
    waiting: dict[ValueType, Value] = {}
    for value in values:
        if value.type in _OWNERS.values():
            waiting[value.type] = value
        elif value.type in _OWNERS and _OWNERS[value.type] in waiting:
            yield waiting.pop(_OWNERS[value.type]), value
