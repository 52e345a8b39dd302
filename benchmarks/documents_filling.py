"""Fills and alters Word files as an applicant would.

It shares no code with the checker: it edits the XML itself, and has its own idea of a blank.
"""

import io
import random
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass

from lxml import etree

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_BODY = "word/document.xml"
_TYPED = "\0"  # stands for a character that the filler wrote
_SPACING = "\1"  # one underlined space, which is no blank on its own

_BLANK = re.compile(
    r"(?P<drawn>[ 　\t]*[_＿][_＿ 　\t]*|[Xx×＊*]{2,}|×(?=[年月日])"
    r"|(?<![-A-Z“ ])X(?![A-Za-z光星]))"
    r"|(?P<date>(?:^\s*|\s+|(?<=[：:，—）至]))(?=年[\s_]+月)|\s+(?=月\s+日)|(?<=年)\s+(?=月)"
    r"|(?<=月)\s+(?=日))"
    r"|(?P<label>(?<=[：:])(?:\s{2,}|[\t　]|\s*$|\s*(?=[，。；）]|（[以简]|(?:\w{2,8}：)+$)"
    r"|\s(?=\S{1,12}\s?[：:])))"
    r"|(?P<gap>(?<=[（(])\s*(?=[）)])"
    r"|(?<=[^\s\d*条])(?:\s{3,}|\s*[\t　]\s*|\s\s(?=[天元份]))(?=\S))"
)
_PLACES = re.compile(r"(?:[\s_]+[佰拾万仟元角分]){4,}")  # of an amount in capitals
REVERSALS = {
    "不得": "可以", "应当": "不必", "有权": "无权", "可以": "不得", "不承担": "承担",
    "必须": "无须", "未": "已", "同意": "不同意", "甲方": "乙方", "乙方": "甲方",
    "符合": "不符合", "无": "有", "属实": "不实", "已": "未",
}  # fmt: skip
_NAMES = ["张三", "李四", "王五", "赵六", "欧阳明月", "陈年"]
_COMPANIES = ["示例市明日科技有限公司", "东方（示例）建设工程有限公司", "示例县第一合作社"]
_ADDRESSES = ["示例省示例市新华区人民路18号", "示例县城关镇幸福村3组", "建设大道2号楼501室"]
_PHRASES = ["按实际情况确定", "无", "/", "详见附件", "双方另行协商", "合格", "一批", "A-12型"]


def identity_number(rng: random.Random) -> str:
    born = f"{rng.randint(1950, 2004)}{rng.randint(1, 12):02}{rng.randint(1, 28):02}"
    body = f"110101{born}{rng.randint(0, 999):03}"
    weights = [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2]
    return body + "10X98765432"[sum(int(d) * w for d, w in zip(body, weights, strict=True)) % 11]


def credit_code(rng: random.Random) -> str:
    digits = "0123456789ABCDEFGHJKLMNPQRTUWXY"
    body = "91110101" + "".join(rng.choices(digits, k=9))
    weights = [1, 3, 9, 27, 19, 26, 16, 17, 20, 29, 25, 13, 8, 24, 10, 30, 28]
    total = sum(digits.index(d) * w for d, w in zip(body, weights, strict=True))
    return body + digits[(31 - total % 31) % 31]


def _value(before: str, after: str, rng: random.Random) -> str:
    phrase = re.split(f"[{_TYPED}，。；_]", re.sub(f"【[{_TYPED}_ ]+】", "", before))[-1]
    label, unit = re.sub(r"\s", "", phrase)[-24:], after.strip()
    by_unit = {"年": rng.randint(2020, 2026), "月": rng.randint(1, 12), "日": rng.randint(1, 28)}
    if unit[:1] in by_unit and not unit.startswith(("日期", "年龄")):
        return str(by_unit[unit[0]])[-2 if re.search(r"\d$", label) else 0 :]
    if re.match(r"[佰拾万仟角分][\s_￥¥）)]|[角分]$", unit) or re.search("[万仟佰拾]$", label):
        return {"万": "壹", "仟": "贰" if label.endswith("万") else "零"}.get(unit[:1], "零")
    for pattern, value in [
        ("面积", "120"),
        ("大写", "壹万贰仟" + ("" if unit.startswith(("元", "万")) else "元整")),
        ("信用代码", credit_code(rng)),
        ("身份|证件号", identity_number(rng)),
        ("电话|手机|传真", rng.choice(["13800138000", "010-65550123"])),
        ("日期|时间", f"{by_unit['年']}年{by_unit['月']}月{by_unit['日']}日"),
        ("小写|[¥￥]|金额|价", "12000"),
        ("址|住所|地点|落", rng.choice(_ADDRESSES)),
        ("单位|公司|名称|方[）)：:]", rng.choice(_COMPANIES)),
        ("姓名|人|兹", rng.choice(_NAMES)),
    ]:
        if re.search(pattern, label):
            return value
    if re.match("万?元", unit):
        return "12000"
    counted = re.match("[%％‰个天份次种项号平米吨时]", unit)
    return str(rng.randint(1, 30)) if counted else rng.choice(_PHRASES)


class Paragraph:
    """The text of one paragraph, editable by offset across its runs."""

    def __init__(self, element: etree._Element) -> None:
        self.element = element
        self._nodes, self.line_starts = [], set()
        for run in element.iter(f"{W}r"):
            if next(run.iterancestors(f"{W}p")) is element and run.getparent().tag != f"{W}del":
                for node in list(run):
                    if _as_text(node):
                        self._nodes.append(node)
                    elif node.tag == f"{W}br":
                        self.line_starts.add(sum(len(one.text or "") for one in self._nodes))
        if not self._nodes:
            self._nodes = [etree.SubElement(etree.SubElement(element, f"{W}r"), f"{W}t")]
        seen = "".join(map(_seen, self._nodes))
        drawn = re.sub(f"[_{_SPACING}]{{2,}}", lambda blank: "_" * len(blank[0]), seen)
        self.text = drawn.replace(_SPACING, " ")

    def replace(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + _TYPED * len(text) + self.text[end:]
        shift, at = len(text) - (end - start), 0
        self.line_starts = {one + shift * (one > start) for one in self.line_starts}
        for node in self._nodes:
            old = node.text or ""
            if start < at + len(old) or node is self._nodes[-1]:
                node.text = old[: max(start - at, 0)] + text + old[max(end - at, 0) :]
                node.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
                text = ""
            at += len(old)


def _as_text(node: etree._Element) -> bool:
    if node.tag == f"{W}tab":
        node.tag, node.text = f"{W}t", "\t"
    elif node.tag == f"{W}sym" and node.get(f"{W}char", "")[-2:] in ("A3", "A8"):
        node.attrib.clear()
        node.tag, node.text = f"{W}t", "□"
    return bool(node.tag == f"{W}t")


def _seen(node: etree._Element) -> str:
    line = node.getparent().find(f"{W}rPr/{W}u")
    underlined = line is not None and line.get(f"{W}val") != "none"
    if underlined and node.text == " ":
        return _SPACING
    return re.sub(r"\s", "_", node.text or "") if underlined else node.text or ""


@dataclass(frozen=True)
class Edit:
    paragraph: int
    start: int
    end: int
    text: str


class Form:
    def __init__(self, docx: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(docx))
        self._root = etree.fromstring(self._archive.read(_BODY))
        self.paragraphs = [Paragraph(element) for element in self._root.iter(f"{W}p")]

    @property
    def has_deletions(self) -> bool:
        return self._root.find(f".//{W}delText") is not None

    def save(self) -> bytes:
        saved = io.BytesIO()
        with zipfile.ZipFile(saved, "w") as archive:
            for name in self._archive.namelist():
                body = name == _BODY and etree.tostring(self._root, encoding="utf-8")
                archive.writestr(name, body or self._archive.read(name))
        return saved.getvalue()

    def fill(self, rng: random.Random) -> list[Edit]:
        """Fill every blank. Returns, for each drawn one, the edit that would empty it again."""
        emptied = []
        labels = [_cell_label(paragraph.element) for paragraph in self.paragraphs]
        for index, (paragraph, label) in enumerate(zip(self.paragraphs, labels, strict=True)):
            if _is_merged_away(paragraph.element):
                continue
            if label is not None:
                paragraph.replace(0, len(paragraph.text), _value(label, "", rng))
                continue
            above = (
                self.paragraphs[index - 1].text
                if re.match(r"\s*_+\s*(\W|$)", paragraph.text)
                else ""
            )
            if above.rstrip("_ ").endswith(_TYPED) and not paragraph.text.strip("_ 。"):
                continue  # the answer did not need its second line
            _write_places(paragraph)
            at = 0
            while (blank := _BLANK.search(paragraph.text, at)) and at <= len(paragraph.text):
                before, after = paragraph.text[: blank.start()], paragraph.text[blank.end() :]
                at = blank.end() + 1
                indent = blank["gap"] and paragraph.line_starts & set(range(*blank.span()))
                if not indent and _is_for_writing(blank, before, after):
                    value = _value(above + before, after, rng)
                    padding = "_" * rng.choice([0, 0, 2]) if "_" in blank[0] else ""
                    paragraph.replace(*blank.span(), padding + value + padding)
                    at = blank.start() + len(value) + 2 * len(padding) + 1
                    if blank["drawn"] and len(blank[0].strip()) > 1:
                        emptied.append(Edit(index, blank.start(), at - 1, blank[0]))
            self._tick(paragraph, rng)
        return emptied

    def _tick(self, paragraph: Paragraph, rng: random.Random) -> None:
        for question in re.finditer("[^：:。\n]+", paragraph.text):
            if boxes := [box.start() for box in re.finditer("[□☐]", question[0])]:
                at = question.start() + rng.choice(boxes)
                paragraph.replace(at, at + 1, rng.choice("☑☑√■"))

    def with_edit(self, edit: Edit) -> bytes:
        copy = Form(self.save())
        copy.paragraphs[edit.paragraph].replace(edit.start, edit.end, edit.text)
        return copy.save()

    def reversals(self) -> Iterator[Edit]:
        for index, match in self._fixed("|".join(REVERSALS)):
            yield Edit(index, *match.span(), REVERSALS[match[0]])

    def changed_numbers(self) -> Iterator[Edit]:
        for index, match in self._fixed(r"(?:\d+|[一二三五六七十两])(?=个|日|天|年|%|％|元|倍|份)"):
            number = match[0]
            other = str(int(number) * 2 + 1) if number.isdecimal() else "九"
            yield Edit(index, *match.span(), other)

    def dropped_clauses(self) -> Iterator[Edit]:
        clause = f"(?:^|(?<=[，。；]))[^，。；{_TYPED}_]{{8,}}[，。；]"
        for index, match in self._fixed(f"^[^{_TYPED}_]{{15,}}。$|{clause}"):
            yield Edit(index, *match.span(), "")

    def added_clauses(self) -> Iterator[Edit]:
        for index, match in self._fixed(f"^[^{_TYPED}_]{{15,}}。$"):
            yield Edit(index, match.end(), match.end(), "乙方自愿放弃一切索赔的权利。")

    def _fixed(self, pattern: str) -> Iterator[tuple[int, re.Match[str]]]:
        for index, paragraph in enumerate(self.paragraphs):
            yield from ((index, match) for match in re.finditer(pattern, paragraph.text))


def _write_places(paragraph: Paragraph) -> None:
    """12,000, in a row of ＿拾＿万＿仟＿佰＿拾＿元."""
    for row in reversed(list(_PLACES.finditer(paragraph.text))):
        thousands = row[0].rfind("仟")
        for gap in reversed(list(re.finditer(r"[\s_]+", row[0]))):
            digit = "贰" if gap.end() == thousands else "壹" if row[0][gap.end()] == "万" else "零"
            paragraph.replace(row.start() + gap.start(), row.start() + gap.end(), digit)


def _is_for_writing(blank: re.Match[str], before: str, after: str) -> bool:
    if blank["label"] is not None:
        if blank[0] and after[:1] in ("，", "。", "；"):
            return True
        label = re.split(rf"[{_TYPED}，。；、]|\s{{3}}", before)[-1]
        introduces = re.search(r"(下列.*|如下|包括|说明|注|附件.?|[局院心队])\W*$", label)
        return len(re.sub(r"\s", "", label)) < 22 and not introduces and "□" not in after[:3]
    if blank["gap"] is not None:
        heading = re.fullmatch(r"\s*(第.{1,7}[条章]|[①-⑳]|\W?\w{1,2}[.、）)])", before)
        sentence = re.search("[，。；]", before + after) and before[-1] not in "。；"
        heading = heading or not before.strip() or re.match(r"\S[:：]", after)
        return before[-1] in "（(" or bool(sentence and not heading and after[0] != "□")
    return True


def _is_merged_away(element: etree._Element) -> bool:
    merge = element.getparent().find(f"{W}tcPr/{W}vMerge")
    return merge is not None and merge.get(f"{W}val") != "restart"


def _cell_label(element: etree._Element) -> str | None:
    """What an empty cell is asked: the text to its left, or else above it."""
    cell = element.getparent()
    if (
        cell.tag != f"{W}tc"
        or "".join(cell.itertext()).strip()
        or cell.find(f"{W}p") is not element
    ):
        return None
    row = cell.getparent()
    column = row.findall(f"{W}tc").index(cell)
    texts = _cell_texts(row)
    if column and texts[column - 1] and not texts[column - 1].isdecimal():
        return texts[column - 1]
    rows_above = map(_cell_texts, row.itersiblings(f"{W}tr", preceding=True))
    return next((above[column] for above in rows_above if any(above[column : column + 1])), "")


def _cell_texts(row: etree._Element) -> list[str]:
    return ["".join(cell.itertext()).strip() for cell in row.findall(f"{W}tc")]
