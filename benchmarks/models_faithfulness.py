"""Whether a heatmap shows what decides the score: take tokens out and see how far it moves."""

import random
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from matchdesk.models.protocols import MapKind
from matchdesk.models.training.splits import Example, texts_of
from matchdesk.models.training.trained import TrainedClassifier, TrainedMatcher
from matchdesk.text.tokens import Token

EXAMPLES = 150
SHARE = 0.25


def faithfulness(
    model: TrainedMatcher | TrainedClassifier, examples: Sequence[Example]
) -> dict[str, float]:
    """For each kind of map, the mean change in score when a quarter of the first text's tokens go:
    the most heavily weighted, and as many at random. A token's weight is its largest in the map."""
    chance, variants = random.Random(0), defaultdict(list)
    for example in examples[:EXAMPLES]:
        text, *other = texts_of(example)
        for heatmap in model.explain(text, *other).maps:
            tokens, axis = (heatmap.rows, 1) if heatmap.row_side else (heatmap.columns, 0)
            passed_over = heatmap.kind in (MapKind.PASSAGES, MapKind.SELF_ATTENTION)
            if passed_over or len(tokens) < 2 or not heatmap.weights.size:
                continue
            count = max(round(len(tokens) * SHARE), 1)
            heaviest = [tokens[at] for at in np.argsort(-heatmap.weights.max(axis=axis))[:count]]
            for gone in ([], heaviest, chance.sample(tokens, count)):
                variants[heatmap.kind].append((_without(text, gone), *other))
    return {
        f"{kind}_{name}": value
        for kind, own in variants.items()
        for name, value in _moves(model, own).items()
    }


def _moves(
    model: TrainedMatcher | TrainedClassifier, variants: Sequence[tuple[str, ...]]
) -> dict[str, float]:
    if isinstance(model, TrainedMatcher):
        scores = model.score(variants).reshape(-1, 3)
    else:
        beliefs = model.predict([text for (text,) in variants]).reshape(len(variants) // 3, 3, -1)
        scores = beliefs[np.arange(len(beliefs)), :, beliefs[:, 0].argmax(axis=1)]
    heavy, drawn = np.abs(scores[:, 1:] - scores[:, :1]).T
    return {
        "heaviest": heavy.mean(),
        "random": drawn.mean(),
        "gap_error": (heavy - drawn).std() / len(heavy) ** 0.5,
    }


def _without(text: str, tokens: Sequence[Token]) -> str:
    gone = {at for token in tokens for at in range(token.start, token.end)}
    return "".join(character for at, character in enumerate(text) if at not in gone)
