"""Saying what a heatmap shows, and above all whether it is attention."""

from collections.abc import Sequence

import numpy as np

from matchdesk.language import tr
from matchdesk.models.protocols import Heatmap, MapKind, Side

_NEARLY_AS_HEAVY = 0.7
_LONGEST_PHRASE, _PHRASES = 8, 2


def title(heatmap: Heatmap) -> str:
    within = tr("Attention within the left text")
    if heatmap.row_side is Side.B:
        within = tr("Attention within the right text")
    return {
        MapKind.SIMILARITY: tr("Word similarity"),
        MapKind.ALIGNMENT: tr("Attention between the texts"),
        MapKind.SELF_ATTENTION: within,
        MapKind.INTERACTION: tr("Interaction between the texts"),
        MapKind.REGIONS: tr("Similarity of regions"),
        MapKind.PASSAGES: tr("Scores of passages"),
        MapKind.ATTENTION: tr("Attention on each character"),
        MapKind.INFLUENCE: tr("What decided it"),
    }[heatmap.kind]


def caption(heatmap: Heatmap) -> str:
    return {
        MapKind.SIMILARITY: tr("How alike the words are; this is not attention."),
        MapKind.ALIGNMENT: tr("The trained network's attention from one text to the other."),
        MapKind.SELF_ATTENTION: tr("The trained network's attention from each word to the others."),
        MapKind.INTERACTION: tr("The trained network's interaction; dots mark the cells it kept."),
        MapKind.REGIONS: tr("How alike the regions are; this is not attention."),
        MapKind.PASSAGES: tr("Each passage against each. Click a cell to see its words."),
        MapKind.ATTENTION: tr("The trained network's attention when it chose the type."),
        MapKind.INFLUENCE: tr("How much less sure the model is when each word is taken out."),
    }[heatmap.kind]


def sentence(maps: Sequence[Heatmap]) -> str:
    """What weighs most, in the text's own words. Empty if nothing stands out."""
    measured = [one for one in maps if one.kind is MapKind.INFLUENCE]
    heatmap = (measured or maps)[0]
    if not (phrases := heaviest_phrases(heatmap)):
        return ""
    quoted = [tr("“{words}”", words=phrase) for phrase in phrases]
    words = (
        tr("{first} and {second}", first=quoted[0], second=quoted[1]) if quoted[1:] else quoted[0]
    )
    if measured:
        return tr("{words} decided this.", words=words)
    if heatmap.row_side is None:
        return tr("{words} weighed most.", words=words)
    return tr("The texts are most alike in {words}.", words=words)


def heaviest_phrases(heatmap: Heatmap) -> list[str]:
    """Neighbours that are nearly as heavy make one phrase, since a token may be one character."""
    if not heatmap.weights.size:
        return []
    one_text = heatmap.row_side in (None, heatmap.column_side)
    tokens = heatmap.columns if one_text else heatmap.rows
    weights = heatmap.weights.mean(axis=0) if one_text else heatmap.weights.max(axis=1)
    free = {at for at, token in enumerate(tokens) if any(map(str.isalnum, token.text))}
    found = []
    for at in np.argsort(-weights, kind="stable").tolist():
        if at not in free or weights[at] <= 0:
            continue
        first = last = at
        free.remove(at)
        while near := free & {first - 1, last + 1}:
            step = max(near, key=lambda place: (weights[place], place))
            start, end = min(first, step), max(last, step)
            if weights[step] < _NEARLY_AS_HEAVY * weights[at]:
                break
            if tokens[end].end - tokens[start].start > _LONGEST_PHRASE:
                break
            first, last = start, end
            free.remove(step)
        found.append("".join(token.text for token in tokens[first : last + 1]))
    # One character alone is mostly 的 or 了.
    phrases = [phrase for phrase in found if len(phrase) > 1] or found
    shown = (one if len(one) <= _LONGEST_PHRASE else one[:_LONGEST_PHRASE] + "…" for one in phrases)
    return list(dict.fromkeys(shown))[:_PHRASES]
