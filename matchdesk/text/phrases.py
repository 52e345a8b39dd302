"""Phrases that many texts share. They need no dictionary, so place names come out whole."""

import re
from collections import Counter
from collections.abc import Sequence

from matchdesk.text.tokens import is_everyday

_RUNS = re.compile(r"[^\W_]+")
_LONGEST = 24
_EXTENDS = 0.75  # a phrase gives way to a longer one that this share of its texts contain

_TEXTS_SAMPLED = 5_000
_MOSTLY = 0.6
# A short opening such as 玉米 is the subject, unless it only says that someone spoke.
_REPORTING = re.compile("反映|咨询|投诉|举报|建议|请问|请求|希望|关于|来电|称$|[你您]好|谢谢")
_EDGE = 40  # characters at each end of a text in which boilerplate is looked for


def shared_phrases(texts: Sequence[str], fewest: int) -> dict[str, int]:
    """Whole phrases of two characters or more, with how many texts hold each: `fewest` or more."""
    runs = [_RUNS.findall(text) for text in texts]
    found: dict[str, int] = {}
    for length in range(2, _LONGEST + 1):
        counts = Counter(
            phrase
            for own in runs
            for phrase in dict.fromkeys(
                run[at : at + length] for run in own for at in range(len(run) - length + 1)
            )
            if length == 2 or phrase[1:] in found
        )
        frequent = {phrase: count for phrase, count in counts.items() if count >= fewest}
        if not frequent:
            break
        found |= frequent
    parts = {
        part
        for phrase, count in found.items()
        for part in (phrase[1:], phrase[:-1])
        if count >= _EXTENDS * found.get(part, 0)
    }
    return {phrase: count for phrase, count in found.items() if phrase not in parts}


def suggest_boilerplate(texts: Sequence[str], count: int = 12) -> list[tuple[str, int]]:
    """Everyday phrases that mostly open or close texts, with how many hold each."""
    sample = list(dict.fromkeys(texts))
    sample = sample[:: len(sample) // _TEXTS_SAMPLED + 1]
    ends = [
        (runs[0][:_EDGE], runs[-1][-_EDGE:]) for text in sample if (runs := _RUNS.findall(text))
    ]
    fewest = max(3, len(sample) // 100)
    found: Counter[str] = Counter()
    for phrase in filter(is_everyday, shared_phrases([" ".join(pair) for pair in ends], fewest)):
        at_an_end = sum(first.startswith(phrase) or last.endswith(phrase) for first, last in ends)
        formulaic = len(phrase) > 4 or _REPORTING.search(phrase)
        if formulaic and at_an_end >= max(fewest, _MOSTLY * sum(phrase in text for text in sample)):
            found[phrase] = sum(phrase in text for text in texts)
    return found.most_common(count)
