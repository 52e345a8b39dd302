"""Fitting any text into what the xlsx format allows."""

import re
from collections.abc import Collection

CELL_UNITS = 32_767
_NAME_UNITS = 31
_PIECE = 32_000  # leaves room for the words that say where a text goes on

# Characters that XML cannot hold, and an underscore that would be read as the start of an escape.
_UNWRITABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]"
    r"|_(?=x[0-9A-Fa-f]{4}[_\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff])"
)
_NOT_IN_NAMES = re.compile(r"[\\/?*\[\]:\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(text: str) -> str:
    """`text` with Excel's own escapes (_x000B_), which it turns back when it opens the file."""
    return _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def units(text: str) -> int:
    """Length as Excel counts it, with two for a rare character or an emoji."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def cut(text: str) -> list[str]:
    """`text` in pieces that each fit a cell once escaped."""
    pieces = []
    while text:
        size = _PIECE
        while (used := units(escape(text[:size]))) > _PIECE:
            size = min(size, len(text)) * _PIECE // used
        pieces.append(text[:size])
        text = text[size:]
    return pieces


def shown_width(text: str) -> int:
    """In Excel's column widths, of which a Chinese character takes two."""
    return (len(text) + len(text.encode("utf-8", "replace"))) // 2


def sheet_name(wanted: str, taken: Collection[str]) -> str:
    """The nearest name that Excel accepts and no other sheet has."""
    base = _NOT_IN_NAMES.sub(" ", wanted).strip("' ") or "Sheet"
    # Excel keeps the name History for itself.
    refused = {name.casefold() for name in taken} | {"history"}
    ending, copy = "", 1
    while True:
        stem = base[:_NAME_UNITS]
        while units(stem + ending) > _NAME_UNITS:
            stem = stem[:-1]
        name = stem.rstrip("' ") + ending
        if name.casefold() not in refused:
            return name
        copy += 1
        ending = f" ({copy})"
