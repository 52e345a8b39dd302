"""Whose files these are, and which of that applicant's earlier files they replace."""

import re
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple, Self

from matchdesk.documents.cases import plain
from matchdesk.documents.casework.review import LARGEST_CASE, Case, CheckedFile
from matchdesk.documents.findings import DocumentVerdict
from matchdesk.documents.rules.numbers import is_credit_code, is_identity_number
from matchdesk.documents.vocabulary import ValueType

_AGAIN = re.compile(
    r"补[正交充件齐]|重新?提?交|再次提?交|修[改订正][版稿后]?|更正|第?[二三四2-9]次提?交?"
)
_INCIDENTAL = re.compile(
    r"\.(?:zip|7z|rar|pdf|tiff?)$|20\d\d[-.年]?\d\d?[-.月]?\d\d?日?|\d\d?月\d\d?日|[（(]\d[）)]|的?[材资]料|副本",
    re.IGNORECASE,
)


class _People(NamedTuple):
    """Who is named in some files. A mistyped number says nothing, so only valid ones count."""

    names: frozenset[str]
    numbers: frozenset[str]

    @classmethod
    def of(cls, files: Iterable[CheckedFile]) -> Self:
        values = [(v.type, plain(v.text)) for file in files for v in file.result.values]
        return cls(
            frozenset(text for kind, text in values if kind in (ValueType.NAME, ValueType.COMPANY)),
            frozenset(t for _, t in values if len(t) == 18 and _is_valid(t)),
        )

    def may_be(self, other: Self) -> bool:
        return all(not (a and b) or not a.isdisjoint(b) for a, b in zip(self, other, strict=True))

    def are_strangers_to(self, other: Self) -> bool:
        return all(a and b and a.isdisjoint(b) for a, b in zip(self, other, strict=True))

    def are_among(self, other: Self) -> bool:
        """One number in common is not enough: a landlord is in many applicants' leases."""
        known = self.names <= other.names and (self.names or self.numbers <= other.numbers)
        return bool(known and self.numbers & other.numbers)


class Register:
    """The cases so far, to which each folder of a batch is compared."""

    def __init__(self, cases: Iterable[Case]) -> None:
        self._cases: dict[str, tuple[Case, _People]] = {}
        self._known: set[str] = set()  # before this batch
        for case in cases:
            self.enter(case)
            self._known.add(case.name)

    def enter(self, case: Case) -> None:
        self._cases[case.name] = case, _People.of(case.files if case.name else ())

    def case_for(self, folder: str, files: Sequence[CheckedFile]) -> Case:
        """That of their own folder, or else the one case that these files continue."""
        people = _People.of(files)
        own, owners = self._cases.get(folder, (Case(folder, []), _People.of(())))
        applicant, digests = applicant_of(folder), {file.digest for file in files}
        strangers = people.are_strangers_to(owners) and plain(applicant) not in owners.names
        if folder and own.files and not strangers:
            return own
        by_name, by_content = [], []
        for case, known in self._cases.values():
            awaited = _AGAIN.search(folder) or (case.name in self._known and _awaits(case, digests))
            if not (awaited and case.name and len(case.files) <= LARGEST_CASE):
                continue
            if applicant and applicant == applicant_of(case.name) and people.may_be(known):
                by_name.append(case)
            elif people.are_among(known):
                by_content.append(case)
        if len(fitting := by_name or by_content) == 1:
            return fitting[0]
        # Many applicants call their folder 材料.
        return Case(unused_name(folder, self._cases), []) if folder and own.files else own


def applicant_of(case: str) -> str:
    """张三 for 四月/张三补正材料(2).zip, and for a folder 补正 inside the folder 张三."""
    names = (_AGAIN.sub("", _INCIDENTAL.sub("", part)) for part in reversed(case.split("/")))
    return next(filter(None, (re.sub(r"[（(][）)]", "", n).strip(" -_.、") for n in names)), "")


def replacements(case: Case, files: Sequence[CheckedFile]) -> dict[int, CheckedFile]:
    """By the place of a file in `files`: the case's file that it takes the place of."""
    if not case.name:  # loose files have nothing to do with each other
        rules = [_is_same_file]
    elif len(case.files) > LARGEST_CASE:
        rules = [_has_its_name]
    else:
        rules = [_is_same_file, _is_copy, _has_its_name, _mends]
    replaced: dict[int, CheckedFile] = {}
    left = list(case.files)
    for rule in rules:
        for at, new in enumerate(files):
            if at not in replaced and len(olds := [old for old in left if rule(new, old)]) == 1:
                replaced[at] = olds[0]
                left = [old for old in left if old is not olds[0]]
    return replaced


def unused_name(name: str, taken: Iterable[str]) -> str:
    suffix, used = PurePosixPath(name).suffix, set(taken)
    numbered = (f"{name.removesuffix(suffix)} ({copy}){suffix}" for copy in range(2, len(used) + 3))
    return next(one for one in (name, *numbered) if one not in used)


def _is_valid(number: str) -> bool:
    return is_identity_number(number) or is_credit_code(number)


def _awaits(case: Case, digests: set[str]) -> bool:
    """Once a case is complete, other files of the same applicant are a new application."""
    return case.verdict is not DocumentVerdict.PASS or any(f.digest in digests for f in case.files)


def _is_same_file(new: CheckedFile, old: CheckedFile) -> bool:
    return _is_copy(new, old) and new.name == old.name


def _is_copy(new: CheckedFile, old: CheckedFile) -> bool:
    return new.digest == old.digest


def _has_its_name(new: CheckedFile, old: CheckedFile) -> bool:
    """But every scanner calls its first file the same, whatever is in it."""
    if new.kind and old.kind and not _of_one_kind(new, old):
        return False
    same_stem = PurePosixPath(new.name).stem == PurePosixPath(old.name).stem
    return new.name == old.name or (same_stem and old.verdict is not DocumentVerdict.PASS)


def _mends(new: CheckedFile, old: CheckedFile) -> bool:
    """Another copy of a form is a correction, unless it is a partner's or a second one."""
    if not _of_one_kind(new, old):
        return False
    ours, theirs = _People.of([new]), _People.of([old])
    if ours.numbers & theirs.numbers or ours.names & theirs.names:
        return True
    return old.verdict is not DocumentVerdict.PASS and ours.may_be(theirs)


def _of_one_kind(new: CheckedFile, old: CheckedFile) -> bool:
    if new.credential:
        return new.credential is old.credential and _labels(new)[:1] == _labels(old)[:1]
    return not set(new.result.follows).isdisjoint(old.result.follows)


def _labels(file: CheckedFile) -> list[str]:
    return [value.label for value in file.result.values]
