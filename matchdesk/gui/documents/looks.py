"""A verdict as a sign, a word and a colour, so that none has to do alone."""

from matchdesk.documents.findings import DocumentVerdict
from matchdesk.gui.theme import colours

_SIGNS = {DocumentVerdict.PASS: "✓", DocumentVerdict.FAIL: "✕", DocumentVerdict.REVIEW: "?"}


def verdict_text(verdict: DocumentVerdict) -> str:
    return f"{_SIGNS.get(verdict, '–')} {verdict.describe()}"


def verdict_colour(verdict: DocumentVerdict) -> str:
    theme = colours()
    by_verdict = {
        DocumentVerdict.PASS: theme.good,
        DocumentVerdict.FAIL: theme.bad,
        DocumentVerdict.REVIEW: theme.warning,
    }
    return by_verdict.get(verdict, theme.muted)
