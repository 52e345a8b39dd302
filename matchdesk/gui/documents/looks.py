"""A verdict as a sign, a word and a colour, so that none has to do alone."""

from matchdesk.checking.findings import Verdict
from matchdesk.gui.theme import colours

_SIGNS = {Verdict.PASS: "✓", Verdict.FAIL: "✕", Verdict.REVIEW: "?"}


def verdict_text(verdict: Verdict) -> str:
    return f"{_SIGNS.get(verdict, '–')} {verdict.describe()}"


def verdict_colour(verdict: Verdict) -> str:
    theme = colours()
    by_verdict = {Verdict.PASS: theme.good, Verdict.FAIL: theme.bad, Verdict.REVIEW: theme.warning}
    return by_verdict.get(verdict, theme.muted)
