"""Questions with options: tick boxes, numbered items, and words to choose from."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from matchdesk.documents import vocabulary
from matchdesk.documents.templates.blanks import alternatives
from matchdesk.documents.templates.cells import end_of_row, row_of
from matchdesk.documents.templates.slots import FormQuestion, Need, Option, Shape, Slot, slots_in
from matchdesk.documents.wording import letters, line_end, line_start, squeeze
from matchdesk.text.document import Document, Span
from matchdesk.text.numerals import whole_number

_FURTHEST_OPTION = 300  # characters from one box to the next of the same question
_LONGEST_OPTION_NAME = 14
_LONGEST_WORD = 3
_FULL_LINE = 28
_MOST_UNMARKED_OPTIONS = 6
_CHOOSER = re.compile(r"(?:第|[下以][列下述]之?)\(?\|\)?(?:[种项款类条]|方[式法案]|执行|[办处]理)")
_ITEM = re.compile(
    r"(?<![^\s；;。：:□☐])(?:[（(] ?[\d一二三四五六七八九] ?[）)]"
    r"|[\d一二三四五六七八九][.．、）)](?!\d)|[①-⑨⑴-⑼⒈-⒐]|(?<=\n)\d(?=[^\W\d]))"
)
_BRACKETS_TO_TICK = re.compile(r"[（(] +[）)](?:[ 、/]*\w{1,4}[（(] +[）)])+")
_ENCLOSED = re.compile("[①-⒐]")
_NEXT_QUESTION = re.compile(
    r"[:：](?:[^\s_]{0,4}\s?|.*[（(])$|[）)]\s*(?:\w{0,4}/?)[（(]$|】[^【]*\w[^【]*【$"
)
_ONE_ONLY = re.compile("单选|选一|择一|一[种项]")
_ONE_AT_A_TIME = re.compile(
    "方式|方法|形式|性[质别]|类型|属性|期限?$|状[况态]|现状|解决|处理|结[果论]|制$"
)
_HOW_OFTEN = re.compile("(?:[年季月周日]度?|一次性)[付结]?$")
_GRADE = re.compile(r"[首一二两三四五六七八九十\d]")
_FIRST_WORD_STANDS = re.compile("(?:[年月日]|[^元]/)$")  # as in 年（月/日）
_SEVERAL = re.compile("多选|多项|全部|均有")
_LISTS = re.compile("(?:要求|包括|内容|资料|材料)$")


def find_questions(document: Document, slots: Sequence[Slot]) -> list[FormQuestion]:
    """Also makes the blanks of each option depend on its being chosen."""
    text = document.text
    boxes = [slot for slot in slots if slot.shape is Shape.BOX]
    questions = [_ticked_question(document, group, slots) for group in _grouped(document, boxes)]
    for question in questions:
        _depend_by_name(text, question, slots)
    for slot, following in pairwise(slot for slot in slots if slot.shape is not Shape.BOX):
        between = squeeze(text[slot.end : following.start][:80])
        forums = re.match("仲裁.*向$|人民法院.*(?:向|提[交请])$", between[:40] + between[-2:])
        if forums or re.fullmatch(r"[\w/]{0,3}(?:\([^()]*\))?[(,]?或者?\w{0,8}:?", between):
            slot.unless, following.unless = [*slot.unless, following], [*following.unless, slot]
    for run in _BRACKETS_TO_TICK.finditer(text):
        own = slots_in(slots, *run.span())
        for slot in own:
            slot.unless = [*slot.unless, *own]
    for slot in slots:
        if slot.shape is not Shape.BOX:
            _offer_words(text, slot)
            before, after = text[max(slot.start - 6, 0) : slot.start], text[slot.end : slot.end + 6]
            if _CHOOSER.search(squeeze(f"{before}|{after}")):
                questions.append(_numbered_question(document, slot, slots))
    return questions


def _depend_by_name(text: str, question: FormQuestion, slots: Sequence[Slot]) -> None:
    """A later paragraph that opens with 非居民用户的 is for those who ticked 非居民用户."""
    for box, name in zip(question.boxes, question.names, strict=True):
        if len(name) > _LONGEST_WORD and f"{name}的" in text:
            opening = re.compile(rf"(?m)^[\W\d一二三四五六七八九十]*(?:\w方为)?{name}的.*")
            for line in opening.finditer(text, box.end):
                _depend(slots_in(slots, *line.span()), box, list(question.boxes))


def _offer_words(text: str, slot: Slot) -> None:
    """是/否 in place of a blank, or （是或否） and （应填“同意”或“不同意”） beside it."""
    printed = squeeze(text[slot.start : slot.end])
    after = squeeze(text[slot.end : min(slot.end + 30, line_end(text, slot.end))])
    told = re.match(r'\([应请]?填写?"?(\w{1,4})"?或"?(\w{1,4})', printed + after)
    slot.offered = told.groups() if told else alternatives(printed.strip("()"))
    names_a_field = after.startswith(":") or vocabulary.SEAL.match(after) or not letters(after)
    opposites = len(slot.offered) == 2 and vocabulary.are_opposites(*slot.offered)
    brief = all(len(word) <= _LONGEST_WORD for word in slot.offered) and not names_a_field
    if (
        slot.offered
        and slot.shape is Shape.PLACEHOLDER
        and not _FIRST_WORD_STANDS.search(text, max(slot.start - 2, 0), slot.start)
        and (opposites or brief)
    ):
        slot.need = min(slot.need, Need.EXPECTED, key=list(Need).index)
    elif not (opposites or told):
        slot.offered = ()


def _grouped(document: Document, boxes: list[Slot]) -> list[list[Slot]]:
    groups: list[list[Slot]] = []
    for box in boxes:
        if groups and _continues(document, groups[-1], box):
            groups[-1].append(box)
        else:
            groups.append([box])
    return groups


def _continues(document: Document, group: list[Slot], box: Slot) -> bool:
    text, last = document.text, group[-1]
    between = text[last.end : box.start]
    if len(between) > _FURTHEST_OPTION or vocabulary.ARTICLE.search(between):
        return False
    if "\n" not in between:
        return not _NEXT_QUESTION.search(between)
    rows = [row_of(document, slot.start) for slot in [*group[-2:], box]]
    if len(rows) > 2 and rows[0] and rows[0] == rows[1] != rows[2]:
        return False  # a row that had a whole question of its own
    *above, lead = map(squeeze, between.split("\n"))
    complete = len(group) > 1 and "\n" not in text[group[0].end : last.start]
    wrapped = last.start - line_start(text, last.start) > _FULL_LINE
    opens = text[box.end : box.end + 2].strip()[:1].isalpha()
    if complete and (any(above[1:]) or (letters(lead) and opens and not wrapped)):
        return False
    if opens and re.match(r"\(?\d+[.,)]\w", lead):
        return False
    if re.match(r"\(?[一二三四五六七八九十]+[),]\w", lead) or (
        len(group) > 1 and re.match("其[他它]", above[0])
    ):
        return False
    heading = next((line for line in above[:0:-1] if line), "")
    numbered = vocabulary.LIST_MARK.match(heading) and not heading.endswith((".", ";"))
    return (
        len(lead) <= _LONGEST_OPTION_NAME
        and ":" not in lead
        and not numbered
        and not re.search(r"(?:下列|以下|如下|是否).*:$|^[甲乙丙]方.{0,8}:$", heading)
    )


def _ticked_question(document: Document, boxes: list[Slot], slots: Sequence[Slot]) -> FormQuestion:
    text, first, last = document.text, boxes[0], boxes[-1]
    one_line = "\n" not in text[first.end : last.start]
    if len(boxes) > 1:
        for box in boxes:
            box.label = first.label
        first.need = Need.REQUIRED if len(boxes) == 2 and one_line else Need.EXPECTED
        first.unless = boxes
    named = slots_in(slots, last.end, last.end + _LONGEST_OPTION_NAME)[:1]
    if named and re.fullmatch(r"[\w/]+】(?:签[字章名])?[:：]\s*", text[last.end : named[0].start]):
        first.only_if = [named]  # 【□法定代表人】【□负责人】：____ only words a label
        return FormQuestion([], boxes, None, _names(text, boxes))
    names, options = _names(text, boxes), []
    ends = [box.start for box in boxes[1:]] + [_end_of_last_option(document, last)]
    for box, end in zip(boxes, ends, strict=True):
        heads_its_line = box.start - line_start(text, box.start) <= _LONGEST_OPTION_NAME
        if not heads_its_line or text[box.start - 1] == "【":  # then it rules no lines below
            end = min(end, _end_of_option(text, box))
        if row_of(document, box.start):
            end = min(end, end_of_row(document, box.start))
        options.append((box.start, end))
    if one_line and len(boxes) == 2 and names[1].startswith(f"不{names[0]}"):
        # In □同意□不同意接受……, what follows belongs to the first.
        _depend(slots_in(slots, last.end, _end_of_sequel(text, last)), first, boxes)
    else:
        for box, option in zip(boxes, options, strict=True):
            _depend(slots_in(slots, box.end, option[1]), box, boxes)
    return FormQuestion(
        options, boxes, None, names, takes_one(text, (first.start, last.end), names)
    )


def takes_one(text: str, options: Span, names: Sequence[str]) -> bool:
    """Whether options of these names exclude each other, by them and by what leads to them."""
    start, end = options
    above = text[max(start - 60, 0) : start].rstrip().rpartition("\n")[2]
    lead = squeeze(above).rpartition(".")[2]
    listed = _LISTS.search(vocabulary.bare_label(lead))
    return not _SEVERAL.search(lead + squeeze(text[end : end + 60])) and bool(
        _ONE_ONLY.search(lead)
        or (len(names) == 2 and vocabulary.are_opposites(*names))
        or (len(names) == 2 and not listed and not re.search("代码|号码|证", "".join(names)))
        or all(map(_HOW_OFTEN.search, names))
        or (all(map(_GRADE.match, names)) and len({name[1:2] for name in names} - {""}) == 1)
        or (_ONE_AT_A_TIME.search(vocabulary.bare_label(lead)[-8:]) and _hang_together(names))
    )


def _hang_together(names: Sequence[str]) -> bool:
    """Two pairs of opposites in one list are two questions."""
    return len(names) < 4 or not any(
        vocabulary.are_opposites(*two) for two in combinations(names, 2)
    )


def _depend(dependants: Sequence[Slot], box: Slot, boxes: list[Slot]) -> None:
    for slot in dependants:
        if slot not in boxes:
            slot.only_if = [*slot.only_if, [box]]


def _names(text: str, boxes: list[Slot]) -> list[str]:
    """Forms put an option's name on either side of its box."""
    after = [
        re.match(r"\s{0,2}([^\s□☐_＿:：，。；（()）]*)", text[box.end : box.end + 40])
        for box in boxes
    ]
    before = [
        re.search(r"([^\s□☐:：，。；（(]*)\s?$", text[max(box.start - 20, 0) : box.start])
        for box in boxes
    ]
    nothing_after = not re.match(r"[^\S\n]{0,2}\w", text[boxes[-1].end : boxes[-1].end + 3])
    return [
        letters(squeeze(match[1])) if match else ""
        for match in (before if nothing_after else after)
    ]


def _end_of_option(text: str, box: Slot) -> int:
    """An option runs to the end of its sentence, or of the bracket around it."""
    line = text[box.end : line_end(text, box.end)]
    if len(line.strip()) == 1 and box.start - line_start(text, box.start) > _FULL_LINE:
        return line_end(text, box.end + len(line) + 1)  # its name is broken over two lines
    depth = 0
    for at, character in enumerate(line):
        depth += (character in "（(【") - (character in "）)】")
        if depth < 0 or (character == "。" and not depth):
            return box.end + at
    return box.end + len(line)


def _end_of_last_option(document: Document, box: Slot) -> int:
    """A box that opens a table's row rules the row, and one that opens a paragraph rules that."""
    text = document.text
    cell = document.block_at(box.start).cell
    if cell and cell.column == 1:
        return end_of_row(document, box.start)
    if text[line_start(text, box.start) : box.start].strip():
        return _end_of_option(text, box)
    end = line_end(text, box.end)
    while end < len(text) and text[box.end : end].rstrip().endswith("，"):
        end = line_end(text, end + 1)
    return end


def _end_of_sequel(text: str, box: Slot) -> int:
    """The rest of the line, and after a colon the fields that it introduces."""
    end = line_end(text, box.end)
    if text[:end].rstrip().endswith(("：", ":")):
        fields = re.compile(r"(?:\n(?!\s*[甲乙丙]方)[^\n，。]{1,12}[:：][\s_＿]*?(?=\n|$))*")
        return match.end() if (match := fields.match(text, end)) else end
    return end


def _numbered_question(document: Document, chooser: Slot, slots: Sequence[Slot]) -> FormQuestion:
    """After 按第__种方式, only the chosen one of the numbered items is filled."""
    text = document.text
    topic = vocabulary.ARTICLE.search(text, chooser.end)
    limit = topic.start() if topic else len(text)
    below = range(document.line_at(chooser.start) + 1, document.line_at(limit) + 1)
    starts = list(_automatic_items(document, below))
    if len(starts) < 2:
        starts = _typed_items(text, chooser.end, limit)
    if len(starts) < 2 or starts[0] - chooser.end > _FURTHEST_OPTION:
        for line in below[:_MOST_UNMARKED_OPTIONS]:  # each line stands or falls by itself
            own = slots_in(slots, document.starts[line], line_end(text, document.starts[line]))
            for slot in own:
                slot.only_if = [*slot.only_if, own]
        return FormQuestion((), chooser=chooser)
    options: list[Span] = [(start, stop - 1) for start, stop in pairwise(starts)]
    options.append((starts[-1], _end_of_last_item(text, starts[-1], limit)))
    for number, option in enumerate(options, 1):
        for slot in slots_in(slots, *option):
            slot.option = Option(chooser, number, len(options))
            slot.unless = [one for one in slot.unless if option[0] <= one.start <= option[1]]
    told = squeeze(text[chooser.end : line_end(text, chooser.end)][:20])
    return FormQuestion(options, chooser=chooser, single=bool(_ONE_ONLY.search(told)))


def _automatic_items(document: Document, lines: range) -> Iterator[int]:
    """Paragraphs that Word numbers, up to the next number that was typed."""
    for line in lines:
        block = document.blocks[line]
        if block.numbered:
            yield document.starts[line]
        if _ITEM.match(block.text.strip()) or re.match(r"\s*其[他它]", block.text):
            return


def _typed_items(text: str, start: int, limit: int) -> list[int]:
    """Items in the style of the first, so that those of an inner list are passed over."""
    starts: list[int] = []
    style = None
    for item in _ITEM.finditer(text, start, limit):
        mark = squeeze(item[0])
        own = mark.startswith("("), bool(re.search(r"\d", mark)), bool(_ENCLOSED.match(item[0]))
        style = style or own
        if own == style:
            if whole_number(mark) != len(starts) + 1:
                break
            starts.append(item.start())
    return starts


def _end_of_last_item(text: str, start: int, limit: int) -> int:
    end = line_end(text, start)
    if re.match(r".{0,4}其[他它][^。]*。\w{2,8}[:：]", text[start:end]):
        return text.index("。", start)
    while end < limit and not text[:end].rstrip().endswith(("。", "；", ";")):
        if vocabulary.LIST_MARK.match(squeeze(text[end : end + 12])):
            break
        end = line_end(text, end + 1)
    return end
