"""The many ways in which word processors store a box, a tick or a prompt."""

import re

_PRIVATE = 0xF000  # where Word keeps the 256 characters of a symbol font
_BY_FONT = {
    "wingdings": {"□": b"opqr\xa8", "☑": b"\xfe", "☒": b"x\xfd", "√": b"\xfc", "×": b"\xfb"}
    | {"■": b"n"},
    "wingdings2": {"□": b"*\xa3\xa4", "☑": b"R", "☒": b"QST", "√": b"P", "×": b"O", "■": b"\xa2"},
    "webdings": {"□": b"c", "√": b"a", "×": b"r", "■": b"g"},
    "symbol": {"√": b"\xd6", "×": b"\xb4", "≤": b"\xa3", "≥": b"\xb3", "±": b"\xb1", "°": b"\xb0"},
}
_TABLES = {
    font: {base + code: sign for sign in signs for code in signs[sign] for base in (0, _PRIVATE)}
    for font, signs in _BY_FONT.items()
}
# Converters lose the font's name, but the two usual fonts keep their boxes at different codes.
_UNNAMED = {
    code: sign
    for code, sign in (_TABLES["wingdings"] | _TABLES["wingdings2"]).items()
    if code >= _PRIVATE
}
CODES = frozenset(code for table in _TABLES.values() for code in table)
"""The characters whose meaning depends on their font."""

_FONT = re.compile("wingdings[23]?|webdings|^symbol")
_ENCLOSED = re.compile(r"\s*eq\s+\\o(?:\s*\\a.)?\s*\((.*)[,，;](.*)\)\s*", re.IGNORECASE)
_SYMBOL = re.compile(r'\s*symbol\s+(\d{1,5})(?:.*\\f\s*"([^"]*)")?.*', re.IGNORECASE)
_BUTTON = re.compile(r"\s*macrobutton\s+\S+\s+(.+?)\s*", re.IGNORECASE)
_PROMPT = re.compile(
    r"(?:单击或点击|单击|点击)此处输入(?:文字|文本|日期)。?|(?<![^\s:：])选择一项。"
    r"|Click (?:or tap )?(?:here )?to enter (?:text|a date)\.|Choose an item\."
)


def is_symbol_font(font: str) -> bool:
    return _table(font) is not _UNNAMED


def in_font(text: str, font: str) -> str:
    """`text` as it shows in `font`: an R in Wingdings 2 is a ticked box."""
    return text.translate(_table(font))


def symbol(code: int, font: str) -> str:
    """A character from Insert > Symbol. One that is mere ornament gives nothing."""
    if code >> 8 in (0, _PRIVATE >> 8):
        return _table(font).get(_PRIVATE + (code & 0xFF), "")
    return chr(code) if chr(code).isprintable() else ""


def check_box(ticked: bool) -> str:
    return "☑" if ticked else "□"


def field_text(instruction: str) -> str:
    """What a field shows that has no stored result."""
    if enclosed := _ENCLOSED.fullmatch(instruction):  # 带圈字符: one character drawn over another
        drawn = {enclosed[1].strip(), enclosed[2].strip()}
        if "□" in drawn and drawn & {"√", "✓", "✔", "×"}:
            return "☒" if "×" in drawn else "☑"
        return enclosed[2].strip()
    if inserted := _SYMBOL.fullmatch(instruction):
        return symbol(int(inserted[1]), inserted[2] or "")
    if button := _BUTTON.fullmatch(instruction):  # a box to click, or a prompt to type over
        return button[1] if len(button[1]) == 1 else blank_for(button[1])
    return ""


def blank_for(prompt: str) -> str:
    return "_" * len(prompt)


def without_prompts(text: str) -> str:
    """Word's own prompts become plain text when a form is printed or saved in an older format."""
    return _PROMPT.sub(lambda prompt: blank_for(prompt[0]), text)


def _table(font: str) -> dict[int, str]:
    named = font and _FONT.search(font.lower().replace(" ", "").rpartition("+")[2])
    return _TABLES.get(named[0], {}) if named else _UNNAMED
