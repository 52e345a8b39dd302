"""A place in a template that is there to be filled in, and what a clerk may say about it."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter

from matchdesk.documents.findings import Dismissal
from matchdesk.documents.vocabulary import ValueType
from matchdesk.language import tr
from matchdesk.text.document import Span


class Shape(StrEnum):
    RULE = "rule"  # underscores or underlined spaces
    PLACEHOLDER = "placeholder"  # ××, or a hint that stands for the value
    GAP = "gap"  # plain spaces within a sentence
    LABEL = "label"  # nothing after 姓名：
    CELL = "cell"
    BOX = "box"
    ROOM = "room"  # white space that takes an answer, but may be mere layout
    FREE = "free"  # wording that the clerk allows to change


class Need(StrEnum):
    """How much it matters that a blank is filled."""

    REQUIRED = "required"  # left empty, it is a sure fault
    EXPECTED = "expected"  # left empty, it is worth a look
    OPTIONAL = "optional"

    def describe(self) -> str:
        return {
            Need.REQUIRED: tr("Required"),
            Need.EXPECTED: tr("Ask me if empty"),
            Need.OPTIONAL: tr("Optional"),
        }[self]


@dataclass(eq=False)
class Slot:
    """Known by `start`. What the template has in its span is not wording, except for a box."""

    start: int
    end: int
    shape: Shape
    need: Need = Need.OPTIONAL
    label: str = ""
    type: ValueType = ValueType.TEXT
    unit: str = ""  # printed after it
    followed_by: str = ""  # the first words after it, squeezed
    offered: Sequence[str] = ()  # the words to choose from, as in （是/否）
    takes_terms: bool = False  # whole clauses are in order here
    marked: bool = False  # the clerk has set its need
    # It applies only if each of these groups has an answer.
    only_if: Sequence[Sequence["Slot"]] = field(default=(), repr=False)
    unless: Sequence["Slot"] = field(default=(), repr=False)  # one of these is filled
    option: "Option | None" = None

    @property
    def span(self) -> Span:
        return self.start, self.end


def slots_in(slots: Sequence[Slot], first: int, last: int) -> Sequence[Slot]:
    """Of slots in order, those that start from `first` to `last`, both included."""
    start = attrgetter("start")
    return slots[bisect_left(slots, first, key=start) : bisect_right(slots, last, key=start)]


@dataclass(frozen=True)
class Option:
    """One of the numbered items after 按第__种方式. Only the chosen one has to be filled."""

    chooser: Slot
    number: int
    of: int


@dataclass(frozen=True)
class FormQuestion:
    """Options that are chosen by ticking `boxes`, or by writing a number into `chooser`."""

    options: Sequence[Span]
    boxes: Sequence[Slot] = ()
    chooser: Slot | None = None
    names: Sequence[str] = ()  # squeezed, one for each box
    single: bool = False  # it seems to take one tick only


@dataclass(frozen=True)
class Marks:
    """The clerk's corrections to one template, by the offsets of its text."""

    needs: Mapping[int, Need] = field(default_factory=dict)
    types: Mapping[int, ValueType] = field(default_factory=dict)
    free: Sequence[Span] = ()
    dismissed: Sequence[Dismissal] = ()
