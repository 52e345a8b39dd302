"""Which template an upload follows, by its content alone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from matchdesk.documents.comparison import TemplateComparison
from matchdesk.documents.findings import CheckResult, TemplateScore
from matchdesk.documents.templates.slots import Marks
from matchdesk.documents.templates.template import Template, body_letters, opening
from matchdesk.documents.wording import Integers, code_points
from matchdesk.models.lexical import FEATURES, Rarity, count_ngrams
from matchdesk.models.protocols import Matcher
from matchdesk.text.document import Document

_RETRIEVED = 12
_FINALISTS = 4
_NEAR_TIE = 0.15
_CANDIDATES_SHOWN = 5
_LEAST_SCORE, _CLEAR_SCORE = 0.6, 0.8
_LEAST_SHARE = 0.08  # of the upload, less its values, that is the template's wording
_EXCERPT_SHARE, _EXCERPT_LETTERS = 0.75, 100


class _Overlap(NamedTuple):
    template: Template
    kept: float  # letters of the template that the upload has
    lost: float
    gained: float = 0  # letters of the upload that are neither wording nor in a slot
    shortened: bool = False  # it differs only by leaving something out
    answered: float = 0  # letters of the upload that are values


class Library:
    """TF-IDF proposes templates, and lining the nearest ones up tells the variants apart."""

    def __init__(self, templates: Iterable[Template]) -> None:
        self.templates = {template.name: template for template in templates}
        self._twins: dict[str, list[Template]] = {}
        for template in self.templates.values():
            self._twins.setdefault(template.letters, []).append(template)
        self._distinct = [twins[0] for twins in self._twins.values()]
        counts = count_ngrams(list(self._twins))
        self._rarity = Rarity.of(counts)
        self._vectors = self._rarity.vectors(counts)

    def check(
        self, document: Document, scorer: Matcher | None = None, chosen: str | None = None
    ) -> CheckResult:
        """Check against the best template, or against the one that the clerk has `chosen`."""
        text = body_letters(document)
        estimates = self._estimates(text)
        if scorer:
            scores = scorer.score(
                [(opening(document), opening(e.template.document)) for e in estimates]
            )
            order = np.argsort(-scores, kind="stable").tolist()
            finalists = [estimates[at].template for at in order[:1]]
        else:
            finalists = _finalists(estimates, len(text))
        if chosen:
            finalists = [self.templates[chosen]]
        comparisons = [self._compare(template, document, not chosen) for template in finalists]
        overlaps = [
            _Overlap(c.template, c.kept, c.lost, c.gained, c.shortened, c.answered)
            for c in comparisons
        ]
        lined_up = {overlap.template.letters for overlap in overlaps}
        others = [e for e in estimates if e.template.letters not in lined_up]
        most = max((overlap.kept for overlap in overlaps), default=0)
        ranked = sorted(overlaps, key=lambda overlap: -_score(overlap, most))
        best = ranked[0] if chosen else _best(ranked, most, len(text))
        if scorer:
            candidates = [
                TemplateScore(estimates[at].template.name, float(scores[at])) for at in order
            ]
        else:
            candidates = _candidates([*ranked, *others], best, most)
        candidates = candidates[:_CANDIDATES_SHOWN]
        if best is None:
            return CheckResult(None, _score(ranked[0], most) if ranked else 0.0, candidates)
        comparison = comparisons[overlaps.index(best)]
        return CheckResult(
            best.template.name,
            candidates[0].score if scorer and not chosen else _score(best, most),
            candidates,
            comparison.findings,
            comparison.values,
            comparison.landmarks,
            twins=[
                twin.name
                for twin in self._twins[best.template.letters]
                if twin is not best.template
            ],
            excused=comparison.excused,
            checked=comparison.checked,
        )

    def nearest(self, document: Document) -> list[Template]:
        """Templates of distinct wording, the most alike first."""
        return [estimate.template for estimate in self._estimates(body_letters(document))]

    def _estimates(self, text: str) -> list[_Overlap]:
        """The overlap with the nearest templates, judged by the character pairs in common."""
        query = np.zeros(FEATURES, np.float32)
        vector = self._rarity.vectors(count_ngrams([text]))
        query[vector.indices] = vector.data
        nearest = np.argsort(-(self._vectors @ query), kind="stable")[:_RETRIEVED]
        pairs = _pairs(text)
        estimates = []
        for template in (self._distinct[row] for row in nearest):
            kept = int(np.isin(_pairs(template.letters), pairs, assume_unique=True).sum())
            estimates.append(_Overlap(template, kept, len(template.letters) - kept))
        return estimates

    def _compare(self, template: Template, document: Document, or_twin: bool) -> TemplateComparison:
        """Twins may draw their blanks differently: take the one that the upload fits best."""
        twins = self._twins[template.letters] if or_twin else [template]
        comparisons = [TemplateComparison(twin, document) for twin in twins]
        if len(comparisons) == 1:
            return comparisons[0]
        return min(
            comparisons,
            key=lambda c: (c.lost + c.gained, c.template.marks == Marks(), -len(c.values)),
        )


def _pairs(text: str) -> Integers:
    """Each pair of neighbours with the count of its earlier repeats, so that all are distinct."""
    codes = code_points(text)
    pairs = np.sort(codes[:-1] << 21 | codes[1:])
    return pairs << 20 | np.arange(len(pairs)) - np.searchsorted(pairs, pairs)


def _score(overlap: _Overlap, most_kept: float) -> float:
    """The share of wording in common. What a rival template explains counts as gained."""
    unexplained = max(most_kept - overlap.kept, overlap.gained)
    return round(overlap.kept / max(overlap.kept + overlap.lost + unexplained, 1), 4)


def _finalists(estimates: Sequence[_Overlap], length: int) -> list[Template]:
    if not estimates:
        return []
    fullest = max(estimates, key=lambda estimate: estimate.kept)
    ranked = sorted(estimates, key=lambda estimate: -_score(estimate, fullest.kept))
    # Values break up the pairs of a short text, so its estimate is rougher.
    margin = _NEAR_TIE * min(1, 500 / max(fullest.kept, 1)) + 0.02
    least = _score(ranked[0], fullest.kept) - margin
    close = [e for e in ranked[:_FINALISTS] if _score(e, fullest.kept) >= least]
    if fullest not in close and fullest.kept > _EXCERPT_SHARE * length and least < _LEAST_SCORE:
        close.append(fullest)
    return [estimate.template for estimate in close]


def _best(ranked: Sequence[_Overlap], most: float, length: int) -> _Overlap | None:
    """The template that fits as a whole, or else the one of which the upload is some pages."""
    if not ranked or not most:
        return None
    least = _LEAST_SCORE / 2 if ranked[0].shortened else _LEAST_SCORE
    unanswered = length - ranked[0].answered * (_score(ranked[0], most) >= _CLEAR_SCORE)
    if _score(ranked[0], most) >= least and ranked[0].kept >= _LEAST_SHARE * unanswered:
        return ranked[0]
    fullest = max(ranked, key=lambda overlap: overlap.kept)
    return fullest if most >= max(_EXCERPT_SHARE * length, _EXCERPT_LETTERS) else None


def _candidates(
    overlaps: list[_Overlap], best: _Overlap | None, most: float
) -> list[TemplateScore]:
    overlaps.sort(key=lambda overlap: (overlap is not best, -_score(overlap, most)))
    return [TemplateScore(overlap.template.name, _score(overlap, most)) for overlap in overlaps]
