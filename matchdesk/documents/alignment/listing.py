"""The values that were written into an upload, as a clerk would list them."""

import re

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.findings import Value
from matchdesk.documents.templates.slots import Shape, Slot
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import squeeze

_TAIL = 12  # characters
_DATE_UNIT = re.compile(r"[\s_＿]*([年月日])")
_OPTION_AFTER = re.compile(r"\s?([^\s□☐☑:：，。；（(]{1,16})")
_OPTION_BEFORE = re.compile(r"([^\s□☐☑:：，。；]{1,16})\s?$")


def list_values(blank: str, text: str, answers: Answers) -> list[Value]:
    """The parts of a date are one value, and a ticked box is the name of its option."""
    listed: list[Value] = []
    for answer in answers:
        slot, (start, end) = answer.slot, answer.span
        if not answer.text or (slot.shape is Shape.BOX and not answer.given):
            continue
        if listed and listed[-1].in_upload == answer.span:
            continue
        unit = _DATE_UNIT.match(text, end)
        label = _caption(blank, slot)
        if slot.shape is Shape.BOX:
            listed.append(Value(label, ValueType.TEXT, _option(text, answer), answer.span))
        elif not unit:
            listed.append(Value(label, slot.type, answer.text, answer.span))
        elif listed and _continues_date(listed[-1], unit[1], text[listed[-1].in_upload[1] : start]):
            begun = listed.pop()
            span = begun.in_upload[0], end
            listed.append(
                Value(
                    begun.label or "日期", ValueType.DATE, begun.text + answer.text + unit[1], span
                )
            )
        else:
            listed.append(Value(label, slot.type, answer.text + unit[1], answer.span))
    return listed


def _caption(blank: str, slot: Slot) -> str:
    """A blank in mid-sentence has no label, so it is known by the words on both sides."""
    named = slot.shape in (Shape.CELL, Shape.BOX) or blank[: slot.start].rstrip().endswith(
        ("：", ":")
    )
    if named or vocabulary.FIELD.search(vocabulary.bare_label(squeeze(slot.label))):
        return slot.label
    rest = re.sub(
        r"^(?:[\s_＿Xx×]*[年月日](?=[\s_＿Xx×]|\b)|(?<=.)日)+", "", blank[slot.end : slot.end + 80]
    )
    tail = re.split(r"[\s_＿，。；：:（(□]", rest.lstrip(" "))[0][:_TAIL]
    return f"{slot.label}…{tail}" if tail else slot.label


def _continues_date(begun: Value, unit: str, between: str) -> bool:
    return (
        begun.text[-1] + unit in ("年月", "月日") and between.strip(" \t\n　_＿") == begun.text[-1]
    )


def _option(text: str, box: Answer) -> str:
    """Forms put an option's name on either side of its box: take the side that it touches."""
    start, end = box.span
    after = _OPTION_AFTER.match(text[end : end + 18].partition("\n")[0])
    before = _OPTION_BEFORE.search(text[max(start - 18, 0) : start].rpartition("\n")[2])
    postfix = before and not (after and after[0] == after[1])
    name = before if postfix else after
    return f"☑{name[1]}" if name else "☑"
