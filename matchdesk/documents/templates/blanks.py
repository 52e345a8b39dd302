"""The blanks of one line of a template, by their look alone."""

import re
import unicodedata
from collections.abc import Iterator

from matchdesk.documents import vocabulary
from matchdesk.documents.templates.slots import Need, Shape, Slot
from matchdesk.documents.wording import EMPTY_BOXES, squeeze, with_boxes
from matchdesk.text.document import Block

_MASK = "XxＸｘ×*＊某"
_RULE = re.compile(r"(?<![A-Za-z0-9])[_＿]+|[_＿]+(?![A-Za-z0-9])|[_＿]{2,}")
_PLACEHOLDER = re.compile(
    rf"(?<![A-Za-z])(?:[{_MASK}]{{2,}}(?![A-Za-z])|[X×x](?=\s*[年月日号](?![\d（(租费])))"
    r"|(?<=[^\W\d])[—―]+(?=[台份个套件张元][^—―]|[天日]内)|(?<![\d）)])\s×(?=\s[元次件])|(?<![A-Za-z])[A-Z]X{4,}"
)
_LONE_X = re.compile(r"(?<![A-Za-z0-9=+\-/])X(?![A-Za-z0-9光射线轴=+\-/])")
_DATE = re.compile(r"(?<!\s)(?:(\s*)年([\s_]*)月([\s_]*)日|(\s*)年(\s+)月|(\s+)月(\s+)日)")
_BOX = re.compile(  # and not talk about boxes
    rf'[{EMPTY_BOXES}](?![”’"]|[中后内]为|[中内里]?[打划画]\s*[“√勾钩×])'
)
_BOX_FOR_EACH_DIGIT = re.compile("□{4,}(?:[—-]□)?")
_SPACED_LABEL = re.compile(r"(?<![^\s:：_])\w(?:\s{1,8}\w){1,4}(?=\s*[:：])|^\s*\w\s{1,8}\w(?=_)")
_SPACED_TITLE = re.compile(r"\s*(?:[^\W\d年月日省市区县号]\s+){2,}\w\s*")
_SPACES = re.compile(r"\s+")
_BRACKETS = re.compile(r"[（(]([^（()）]*)[）)]")
_ISSUER = re.compile(
    r"^\s*(?!信息)((?:[^\s省市县区_:：，。（(]{0,8}(?:单位|机关|部门|机构|派出所|[村居]委会|人民政府|学校|医院"
    r"|乡镇|街道|办事处)|[乡镇村]|[（(](?:社区|街道|镇|居)[）)])+(?:名称)?|名称)"
    r"\s*(?=[（(]\w{0,6}[章印][）)]|盖章|$)"
)
_BARE_PROMPT = re.compile(
    r"^\s*((?:单位(?:名称)?)?[（(]落款[）)]|(?:落款)?日期)\s*$|(?:^\s*|兹证明|兹有)(姓名)(?=[，,])"
)
_OR_NOT = re.compile(
    r"(\w{1,3})[（(][不未无]\1[）)]|男[（(]或?女[）)]|有[（(]无[）)]|是[（(]否[）)]"
)
_EITHER_OR = re.compile(r"男\s?/\s?女|是\s?/\s?否|有\s?/\s?无")
_NUMBER_WANTED = re.compile(
    r"(?:^|(?<=[，,、为付共计币的])|(?<=\s))(\s?)(?=[万千]?元|[%％‰]|[份页](?:\W|$)|[年月日]\s*$)"
)
_UNDRAWN = re.compile(  # 有效期年，, 〔20〕 and 20 年, whose line the typist left out
    r"(?<=[期限延满过后])()(?:[年天]|个月|日(?=内))[内，。；）]|(?<=[共合]计)()[宗份台件套张页]"
    r"|(?<=[〔\[［]20)(\s*)[〕\]］]|(?<=\D20)(\s+)年\s"
)
_COLON = re.compile(r"[:：︰](?=(\s*)(.{0,80}))")
_LABEL_NEXT = re.compile(r"[^\s:：，。；,;]{1,12} ?[:：]")
_STAR_IN_A_GAP = re.compile(r"(?<=\s\s)[*＊](?=\s)")
_STAR_FOR_A_VALUE = re.compile(r"(?<=[^\sA-Za-z\d*＊])[*＊](?=[一-鿿%％])")
_ARTICLE_BEGINS = re.compile(r"[。；]\s*第\w{1,7}条$")
_ITEM_BEGINS = re.compile(r"\d{1,2}[.．、][^\d\s]|[（(][\d一二三四五六七八九][）)]\w")
_UNIT = re.compile(
    r"[万千]?元|[%％‰]|个|[日天月年时份次人名台套件张号米吨亩岁层间种]|平方|㎡|公[斤里]"
)
_AMOUNT_PLACE = re.compile(r"[亿万仟佰][万仟佰拾]|拾[万元]|角分|[分整](?:$|[)¥])")
_CLOSING = "，。；、,;）)"
_NUMERAL = re.compile(r"[\d〇○零一二三四五六七八九十每次当本同上下]")


def find_blanks(block: Block, short_form: bool, prompts: bool) -> list[Slot]:
    """In order, with offsets into the block. Blanks that touch are one slot.

    In a `short_form` a lone X is a blank, and not a variable or a times sign. With `prompts`,
    any bracket that stands where an answer would is a hint.
    """
    line = _ruled(block)
    blanks = [
        *(Slot(*m.span(), Shape.RULE, Need.REQUIRED) for m in _RULE.finditer(line)),
        *(Slot(*m.span(), Shape.PLACEHOLDER, Need.REQUIRED) for m in _PLACEHOLDER.finditer(line)),
        *(Slot(*m.span(), Shape.PLACEHOLDER) for m in re.finditer("…{2,}", line)),
        *(Slot(*m.span(), Shape.PLACEHOLDER) for m in _EITHER_OR.finditer(line)),
        *(
            Slot(*m.span(1), Shape.ROOM)
            for m in _NUMBER_WANTED.finditer(line)
            if not vocabulary.NUMBER.match(squeeze(line[max(m.start() - 3, 0) : m.start()])[-1:])
        ),
        *(
            Slot(*m.span(), Shape.ROOM)
            for s in block.underlined
            for m in _SPACES.finditer(line, *s)
        ),
        *(Slot(*m.span(), Shape.ROOM) for m in _STAR_IN_A_GAP.finditer(line)),
        *(Slot(*m.span(m.lastindex or 0), Shape.ROOM) for m in _UNDRAWN.finditer(line)),
        *_stars(line),
        *_dates(line),
        *_after_labels(line),
        *_gaps(line),
    ]
    issuer = _ISSUER.match(line)
    if issuer and (line[issuer.end() :] or (short_form and not block.cell and not block.centred)):
        blanks.append(Slot(*issuer.span(1), Shape.PLACEHOLDER))
    if short_form:
        blanks += (
            Slot(*m.span(), Shape.PLACEHOLDER, Need.REQUIRED) for m in _LONE_X.finditer(line)
        )
        for match in _BARE_PROMPT.finditer(line) if not block.cell else ():
            need = Need.EXPECTED if match[2] else Need.OPTIONAL
            blanks.append(Slot(*match.span(match.lastindex or 0), Shape.PLACEHOLDER, need))
    blanks += list(_in_brackets(line, block, blanks, prompts))
    boxes = [Slot(*m.span(), Shape.BOX) for m in _BOX.finditer(line)]
    return sorted([*_joined(blanks, line), *boxes], key=lambda slot: slot.span)


def absorb(slot: Slot, other: Slot) -> None:
    """Make `slot` cover `other` too, as the more definite of the two."""
    slot.end = max(slot.end, other.end)
    slot.shape = min(slot.shape, other.shape, key=list(Shape).index)
    slot.need = min(slot.need, other.need, key=list(Need).index)


def relax(slot: Slot, label: str, after: str) -> None:
    """Seals and signatures are made on paper, and some fields apply to few people."""
    dated = after[:1] in ("年", "月", "日")
    sealed = vocabulary.SEAL.search(label[-8:]) or vocabulary.SEAL.search(
        after.partition(")")[0][:8]
    )
    drawn = slot.shape in (Shape.RULE, Shape.PLACEHOLDER) and slot.need is Need.REQUIRED
    if _AMOUNT_PLACE.match(after):
        slot.need = Need.OPTIONAL  # an amount in capitals seldom uses all its places
    elif sealed and not dated and not re.search("(?:日期|时间|地点)$", label):
        named = drawn and not re.search("签[字名]", label + after[:6])
        slot.need = Need.EXPECTED if named else Need.OPTIONAL
    elif vocabulary.SELDOM_FILLED.search(label) and not dated:
        slot.need = Need.EXPECTED if drawn and slot.unit else Need.OPTIONAL
    elif vocabulary.OFTEN_PASSED_OVER.search(label) and not dated:
        slot.need = Need.EXPECTED if drawn else Need.OPTIONAL


def _width(spaces: str) -> int:
    return sum(
        4 if space == "\t" else 2 if unicodedata.east_asian_width(space) == "F" else 1
        for space in spaces
    )


def _ruled(block: Block) -> str:
    """The text with underscores for underlined spaces, bar single ones in underlined words."""
    line = _BOX_FOR_EACH_DIGIT.sub(lambda grid: "_" * len(grid[0]), with_boxes(block.text))
    for start, end in () if _SPACED_TITLE.fullmatch(line) else block.underlined:
        options = _BOX.search(line, start, end)  # then the line only sets them off
        for match in _SPACES.finditer(block.text, start, end):
            counted = _precedes_unit(line, match.end() - 1)
            if options and not (counted or re.search("[:：他它]$", line[: match.start()])):
                continue
            if _width(match[0]) > 1 or (match.span() == (start, end) and counted):
                line = line[: match.start()] + "_" * len(match[0]) + line[match.end() :]
    return line


def _precedes_unit(line: str, at: int) -> bool:
    return bool(_UNIT.match(line[at + 1 :].lstrip()))


def _stars(line: str) -> Iterator[Slot]:
    """Without a unit after it, a star may also be a times sign or point to a note."""
    for star in _STAR_FOR_A_VALUE.finditer(line):
        counted = _precedes_unit(line, star.start())
        yield Slot(*star.span(), Shape.PLACEHOLDER, Need.EXPECTED if counted else Need.OPTIONAL)


def _dates(line: str) -> Iterator[Slot]:
    for match in _DATE.finditer(line):
        begun = line.endswith(("_", *_MASK), 0, match.start())
        if match[0].strip() == "年月日" and line.strip() != "年月日" and not begun:
            continue  # a word, as in 出生年月日
        if line == "年 月":
            continue  # a heading with its letters spaced out
        for group, spaces in enumerate(match.groups(), 1):
            if spaces is not None:
                before = line[: match.start(group)][-1:]
                if _width(spaces) > 1 or not _NUMERAL.match(before):
                    yield Slot(*match.span(group), Shape.GAP, Need.REQUIRED)


def _after_labels(line: str) -> Iterator[Slot]:
    for match in _COLON.finditer(line):
        spaces, rest = match.groups()
        if (
            not rest
            or _width(spaces) > 1
            or rest[0] in _CLOSING
            or _BRACKETS.match(rest)
            or _UNIT.fullmatch(rest)
            or _LABEL_NEXT.match(rest)
        ):
            yield Slot(*match.span(1), Shape.LABEL)
        elif rest[0] in EMPTY_BOXES and re.search(r"[方人]\W?$", line[: match.start()]):
            yield Slot(*match.span(1), Shape.ROOM)  # for the name, before the kind of party


def _gaps(line: str) -> Iterator[Slot]:
    in_sentence = bool(re.search("[，。；]", line))
    closed_up = _SPACED_LABEL.sub(lambda label: re.sub(r"\s", "·", label[0]), line)  # 电    话：
    for match in _SPACES.finditer(closed_up):
        start, end = match.span()
        before, after, width = (
            line[max(start - 80, 0) : start],
            line[end : end + 80],
            _width(match[0]),
        )
        if width < 2 or not (before or after):
            continue
        numbering = not before or vocabulary.LIST_MARK.fullmatch(squeeze(before))
        if not after or numbering:
            sentence_over = before.endswith(("。", "；", ";"))
            if width > 4 and not sentence_over and not (numbering and in_sentence and width < 9):
                yield Slot(*match.span(), Shape.ROOM)
            continue
        opening = before[-1] in "。；;" or _ARTICLE_BEGINS.search(before)
        meant = in_sentence and not opening and width > 3 and not _ITEM_BEGINS.match(after)
        if meant and (before[-1].isalpha() or after[0] in _CLOSING or _UNIT.match(after)):
            beside_label = _LABEL_NEXT.match(after) or after[0] in EMPTY_BOXES
            yield Slot(*match.span(), Shape.GAP, Need.OPTIONAL if beside_label else Need.EXPECTED)
        else:
            yield Slot(*match.span(), Shape.ROOM)


def _in_brackets(line: str, block: Block, blanks: list[Slot], prompts: bool) -> Iterator[Slot]:
    """Empty brackets, choices such as （有/无）, and hints such as （姓名）."""
    for match in re.finditer(r"[【［\[](\s*)[】］\]]", line):
        counted = _precedes_unit(line, match.end() - 1)
        yield Slot(*match.span(1), Shape.GAP, Need.EXPECTED if counted else Need.OPTIONAL)
    for match in _OR_NOT.finditer(line):
        yield Slot(*match.span(), Shape.PLACEHOLDER)
    for match in _BRACKETS.finditer(line):
        start, end = match.span()
        inside = squeeze(match[1])
        if not inside:
            yield Slot(*match.span(1), Shape.GAP, Need.EXPECTED)
        elif vocabulary.SEAL.search(inside) and len(inside) < 9:
            yield Slot(start, start, Shape.ROOM)
            yield Slot(end, end, Shape.ROOM)
        elif any(start < blank.start < end - 1 and blank.need is Need.REQUIRED for blank in blanks):
            continue
        elif alternatives(inside) or (
            prompts
            and re.fullmatch(r"\s*(\d\.)?\s*|.*[:：]\s*", line[:start])
            and not line[end:].strip()
        ):
            yield Slot(start, end, Shape.PLACEHOLDER)
        elif vocabulary.PROMPT.fullmatch(inside) and line[:start].endswith(tuple("在于至到向由经")):
            yield Slot(start, end, Shape.PLACEHOLDER, Need.EXPECTED)
        elif _is_hint(inside):
            if any(first <= start and end <= last for first, last in block.underlined):
                yield Slot(start, end, Shape.PLACEHOLDER, Need.REQUIRED)
            elif line.strip() == match[0] or any(
                blank.end == start or blank.start == end for blank in blanks
            ):
                yield Slot(start, end, Shape.PLACEHOLDER)


def _is_hint(inside: str) -> bool:
    asks = vocabulary.HINT.fullmatch(inside) or vocabulary.PROMPT.fullmatch(inside)
    return bool(asks) and not re.search(r"\d|不得|应当|:$", inside)


def alternatives(inside: str) -> list[str]:
    """The words of a squeezed 是/否 or 征税、免税. The slash of 元/公斤 offers no choice."""
    words = re.split("[/,或(]", inside)
    if len(words) < 2 or not all(re.fullmatch(r"[^\W\da-z]{1,6}", word) for word in words):
        return []
    if re.search("等|除外|不得|/.*,|,.*/", inside):
        return []
    if "/" in inside:
        return [] if vocabulary.UNIT.match(inside) or vocabulary.UNIT.fullmatch(words[1]) else words
    return words if len(words) == 2 and vocabulary.are_opposites(*words) else []


def _joined(blanks: list[Slot], line: str) -> list[Slot]:
    slots: list[Slot] = []
    for blank in sorted(blanks, key=lambda blank: blank.span):
        if slots and not line[slots[-1].end : blank.start].strip():
            absorb(slots[-1], blank)
        else:
            slots.append(blank)
    return slots
