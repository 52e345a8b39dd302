"""A cell: its address, and what it says once that which a web form added is taken off."""

import html
import re
from datetime import datetime, timedelta
from decimal import Decimal
from string import ascii_uppercase
from typing import Self
from urllib.parse import unquote

_HALF_SECOND = timedelta(milliseconds=500)

_BLOCKS = "p|br|div|li|ul|ol|tr|h[1-6]|hr|table|tbody|thead|blockquote|section|pre|html|body"
_INLINE = "a|b|i|u|s|em|strong|span|font|img|sub|sup|td|th|label|code|center|o:p"
_ATTRIBUTES = r"""(?:\s+[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*\s*/?>"""
_BLOCK_TAGS = re.compile(rf"(?:</?(?:{_BLOCKS}){_ATTRIBUTES}\s*)+", re.I)
_INLINE_TAG = re.compile(
    rf"</?(?:{_INLINE}){_ATTRIBUTES}|<!--[^<>]*-->|<(style|script)\b[^<>]*>[^<]*</\1>", re.I
)
# A text may speak of a <div> or of a<b>c, but it does not close them or give them attributes.
_IS_MARKUP = re.compile(rf"</(?:{_BLOCKS}|{_INLINE})>|<(?:br|p)\s*/?>|<\w+\s+[\w-]+\s*=", re.I)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});|&nbsp")
_CDATA = re.compile(r"<!\[CDATA\[(.*)\]\]>", re.S)
_CODED_BREAK = re.compile(r"(?:_x000[AD]_|%0D%0A)+\n?")
_CODED_CHARACTERS = re.compile(r"(?:[\\%]u[0-9a-fA-F]{4})+")
_PERCENT_CODED = re.compile(r"(?:%E[2-9F]%[89AB][0-9A-F]%[89AB][0-9A-F])+", re.I)
_ESCAPE = re.compile(r'\\r\\n|\\[nrt"]')
# As in C:\new, \\server\tmp and 共享\资料.
_IS_PATH = re.compile(r'(?<![A-Za-z])[A-Za-z]:\\|\\(?![nrt"])')
_ESCAPED = {"t": " ", '"': '"'}
_MOST_ROUNDS = 3
# From fields of a fixed width, the end of a DOS file, and files that were joined end to end.
_PADDING = "\0\x1a\ufeff"

MAY_NOT_BE_PLAIN = re.compile(rf"[<&\\{_PADDING}]|_x000|%[0Eeu]")
"""Finds something in every text that `plain_text` would change."""


class Shown(str):
    """A cell that reads otherwise than it is stored: 70% for 0.7, or 停电 for <p>停电</p>."""

    literal: str

    @classmethod
    def of(cls, text: str, stored: str) -> Self | str:
        if text == stored:
            return stored
        shown = cls(text)
        shown.literal = literal(stored)
        return shown


def literal(cell: str) -> str:
    """The cell as its file stores it."""
    return cell.literal if isinstance(cell, Shown) else cell


def read_cell(cell: str) -> str:
    """Without the spaces around it, and as `plain_text`."""
    stored = cell if isinstance(cell, Shown) else cell.strip()
    return Shown.of(plain_text(stored), stored)


def plain_text(text: str) -> str:
    """`text` without HTML tags and entities, and with escapes such as \\n turned back."""
    for _ in range(_MOST_ROUNDS):  # markup is often escaped in its turn
        if not MAY_NOT_BE_PLAIN.search(text) or text == (text := _unwrap(text)):
            break
    return text


def _unwrap(text: str) -> str:
    text = _CDATA.sub(r"\1", text.strip(_PADDING))
    if _IS_MARKUP.search(text):
        text = _BLOCK_TAGS.sub("\n", _INLINE_TAG.sub(lambda tag: " " * ("</t" in tag[0]), text))
    text = _ENTITY.sub(lambda found: _entity(found[0]), text)
    text = _CODED_CHARACTERS.sub(lambda found: _from_code_units(found[0]), text)
    if "://" not in text:
        text = _PERCENT_CODED.sub(lambda found: unquote(found[0]), _CODED_BREAK.sub("\n", text))
    if not _IS_PATH.search(text):
        text = _ESCAPE.sub(lambda found: _ESCAPED.get(found[0][-1], "\n"), text)
    return text.strip()


def _entity(written: str) -> str:
    # `html` would also read the start of a longer word, such as &copy in &copyright;
    character = html.unescape(written)
    return character.replace("\xa0", " ") if len(character) <= 2 else written


def _from_code_units(written: str) -> str:
    return bytes.fromhex(re.sub(r".u", "", written)).decode("utf-16-be", "replace")


def as_text(value: object) -> str:
    """A stored value that has no format of its own."""
    if isinstance(value, float):
        if not -1e15 < value < 1e15:
            return format(Decimal(repr(value)), "f").removesuffix(".0")
        # Excel keeps 15 digits; what follows them is the noise of binary fractions.
        return str(int(value)) if value.is_integer() else format(Decimal(f"{value:.15g}"), "f")
    if isinstance(value, datetime):
        return (value + _HALF_SECOND).isoformat(" ", "seconds")
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        return f"{'-' * (value.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value).upper() if isinstance(value, bool) else str(value)


def column_letters(index: int) -> str:
    """Excel's name for a column: A for 0, AA for 26."""
    higher, letter = divmod(index, 26)
    return (column_letters(higher - 1) if higher else "") + ascii_uppercase[letter]


def column_index(letters: str) -> int:
    index = 0
    for letter in letters:
        index = index * 26 + ascii_uppercase.index(letter) + 1
    return index - 1
