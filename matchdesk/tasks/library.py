"""A library's entries as the clerk edits them: a question, its other wordings and its answer."""

from dataclasses import replace
from typing import NamedTuple

from matchdesk.language import tr
from matchdesk.store.datasets import Dataset, Row
from matchdesk.text.wordings import split_wordings


class LibraryEntry(NamedTuple):
    """A question of a library, with its answer and its other wordings."""

    question: str
    wordings: tuple[str, ...]
    answer: str

    @classmethod
    def of(cls, library: Dataset, row: Row) -> "LibraryEntry":
        """Of several text columns, the last is taken for the question."""
        roles = library.roles
        wordings = (
            one for name in roles.wordings for one in split_wordings(library.cell(row, name))
        )
        question, answer = (library.cell(row, name) for name in (roles.text[-1], roles.answer))
        return cls(question, tuple(wordings), answer)


def with_room_for(library: Dataset, entry: LibraryEntry) -> Dataset:
    """The library with a column for answers, and one for other wordings if `entry` has any."""

    def unused(name: str) -> str:
        return unused(f"{name}+") if name in library.columns else name

    roles = library.roles
    if roles.answer is None:
        roles = replace(roles, answer=unused(tr("Answer")))
    if entry.wordings and not roles.wordings:
        roles = replace(roles, wordings=(unused(tr("Other wordings")),))
    columns = dict.fromkeys([*library.columns, *roles.wordings, *filter(None, [roles.answer])])
    return replace(library, columns=list(columns), roles=roles)


def entry_cells(library: Dataset, entry: LibraryEntry, row: Row | None = None) -> list[str]:
    """`row`'s cells, or empty ones, with `entry` written into them."""
    roles, row = library.roles, row or Row(0, 0, "", [])
    cells = dict(zip(library.columns, library.cells(row), strict=True))
    cells |= {roles.text[-1]: entry.question, roles.answer or "": entry.answer}
    if entry.wordings != LibraryEntry.of(library, row).wordings:
        # One to a column, and the rest on lines of their own in the last.
        for at, name in enumerate(roles.wordings):
            end = at + 1 if name != roles.wordings[-1] else None
            cells[name] = "\n".join(entry.wordings[at:end])
    return [cells[name] for name in library.columns]
