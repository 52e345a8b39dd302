"""Where the files of one applicant disagree about names and numbers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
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


def find_conflicts(
    forms: Mapping[str, Sequence[Value]],
    credentials: Mapping[str, Sequence[Value]] | None = None,
    known: Iterable[Discrepancy] = (),
) -> list[Discrepancy]:
    """The values are by file. A form may name several people, so one in common is agreement."""
    values = {**(credentials or {}), **forms}
    conflicts = [
        *known,
        *(
            Discrepancy(kind, file_a, text_a, file_b, text_b)
            for compare, files in ((_strangers, forms), (_mismatched_pairs, values))
            for file_a, file_b in combinations(files, 2)
            for kind, text_a, text_b in compare(values[file_a], values[file_b])
        ),
    ]
    # Each pair of spellings is named once, however many files have them.
    distinct = {(c.type, frozenset(map(plain, (c.text_a, c.text_b)))): c for c in conflicts}
    return list(distinct.values())


def plain(text: str) -> str:
    return letters(squeeze(text))


def _strangers(a: Sequence[Value], b: Sequence[Value]) -> Iterator[tuple[ValueType, str, str]]:
    for kind in _COMPARED:
        ours, theirs = _of_type(a, kind), _of_type(b, kind)
        if ours and theirs and ours.keys().isdisjoint(theirs):
            yield kind, next(iter(ours.values())), next(iter(theirs.values()))


def _mismatched_pairs(
    a: Sequence[Value], b: Sequence[Value]
) -> Iterator[tuple[ValueType, str, str]]:
    """One name with two numbers, or one number under two names."""
    for owner_a, number_a in _numbered(a):
        for owner_b, number_b in _numbered(b):
            same_owner = plain(owner_a.text) == plain(owner_b.text)
            same_number = plain(number_a.text) == plain(number_b.text)
            if number_a.type is number_b.type and same_owner != same_number:
                first, second = (number_a, number_b) if same_owner else (owner_a, owner_b)
                yield first.type, first.text, second.text


def _of_type(values: Sequence[Value], kind: ValueType) -> dict[str, str]:
    texts = (value.text for value in values if value.type is kind)
    return {plain(text): text for text in texts if len(plain(text)) > 1}


def _numbered(values: Sequence[Value]) -> Iterator[tuple[Value, Value]]:
    """Each identity number or credit code, with the name written last before it."""
    waiting: dict[ValueType, Value] = {}
    for value in values:
        if value.type in _OWNERS.values():
            waiting[value.type] = value
        elif value.type in _OWNERS and _OWNERS[value.type] in waiting:
            yield waiting.pop(_OWNERS[value.type]), value
