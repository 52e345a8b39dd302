"""The interface language.

The catalogue is a Qt Linguist file, read here without Qt so that errors, exports and the
command line speak the same language as the window.
"""

from enum import StrEnum
from functools import cache
from xml.etree import ElementTree

from matchdesk.paths import RESOURCES


class Language(StrEnum):
    ENGLISH = "en"
    CHINESE = "zh_CN"


_current = Language.ENGLISH


def current_language() -> Language:
    return _current


def set_language(language: Language) -> None:
    global _current
    _current = language


def tr(source: str, /, **values: object) -> str:
    """`source` in the current language, with its `{fields}` filled in.

    `source` must be a literal, or lupdate cannot find it. Call this when the text is needed and
    never at import, and store codes in place of its result: the language can change.
    """
    return _catalogue(_current).get(source, source).format(**values)


@cache
def _catalogue(language: Language) -> dict[str, str]:
    if language is Language.ENGLISH:
        return {}
    messages = ElementTree.parse(RESOURCES / "translations" / f"{language}.ts").iter("message")
    return {
        message.findtext("source", ""): translation
        for message in messages
        if (translation := message.findtext("translation"))
    }
