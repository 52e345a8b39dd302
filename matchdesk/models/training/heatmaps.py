"""A network's heatmaps, placed in the texts as they were given."""

from collections.abc import Callable, Sequence

import numpy as np
import torch

from matchdesk.language import tr
from matchdesk.models.networks.base import Output, Weights
from matchdesk.models.protocols import Floats, Heatmap, MapKind, Side
from matchdesk.models.training.passages import Chunk, Instance
from matchdesk.models.training.runner import Runner, Scores, combine
from matchdesk.text.tokens import Token
from matchdesk.text.wordlists import WordLists

_CHUNKS_AT_ONCE = 8
_CHARACTERS_FOR_INFLUENCE = 1_500  # in all the variants of a text, so that a map stays quick

ChunkMaps = list[tuple[Weights, int]]  # each map of a chunk's batch, and the chunk's place in it


@torch.no_grad()
def explain_instance(
    runner: Runner, instance: Instance, originals: Sequence[str]
) -> tuple[Scores, list[Heatmap]]:
    """A long pair gets a map of its passages, followed by the maps of the two that match best."""
    outputs, maps = [], []
    for start in range(0, len(instance.chunks), _CHUNKS_AT_ONCE):
        output = runner.forward(instance.chunks[start : start + _CHUNKS_AT_ONCE])
        outputs.append(output)
        maps += [[(each, at) for each in output.maps] for at in range(len(output.logits))]
    logits = torch.cat([output.logits for output in outputs]).cpu()
    cosines = [output.cosines.cpu() for output in outputs if output.cosines is not None]
    whole = Output(logits, torch.cat(cosines) if cosines else None)
    scores = combine(whole, instance.chunks, [0] * len(instance.chunks), 1)

    drawing = _Drawing(runner, instance, originals)
    if len(instance.texts) == 1:
        return scores, drawing.along_the_text(maps)
    same = logits.softmax(1)[:, 1].numpy()
    best = int(np.argmax(same * np.array([chunk.share for chunk in instance.chunks]) ** 0.1))
    overview = [drawing.passages(same)] if len(instance.chunks) > 1 else []
    return scores, overview + [
        drawing.of_chunk(instance.chunks[best], *each) for each in maps[best]
    ]


def influence(
    text: str, words: WordLists, support: Callable[[list[str]], Floats], beside: str = ""
) -> list[Heatmap]:
    """Occlusion: how much of the `support` for the model's answer goes with each word.

    Attention shows where a network looks, which is not always what decides. A longer text is taken
    out in runs of words, and a very long one gets no such map. `beside` is read with each variant.
    """
    cut = words.words(text, keep_stop_words=True)
    count = min(len(cut), _CHARACTERS_FOR_INFLUENCE // max(len(text + beside), 1))
    if count < 2:
        return []
    places = [
        (cut[run[0]].start, cut[run[-1]].end) for run in np.array_split(range(len(cut)), count)
    ]
    whole, *without = support([text, *(text[:start] + text[end:] for start, end in places)])
    weights = (whole - np.array([without], np.float32)).clip(min=0)
    spans = [Token(text[start:end], start, end) for start, end in places]
    return [
        Heatmap(MapKind.INFLUENCE, [Token(tr("Influence"), 0, 0)], spans, weights, None, Side.A)
    ]


class _Drawing:
    def __init__(self, runner: Runner, instance: Instance, originals: Sequence[str]) -> None:
        self._network, self._instance, self._passages = runner.network, instance, instance.passages
        self._traced = [runner.network.blueprint.words.prepare_traced(text) for text in originals]

    def of_chunk(self, chunk: Chunk, weights: Weights, at: int) -> Heatmap:
        columns = self._tokens(chunk, weights.column_side)
        if weights.row_side is None:
            rows = {0: Token(tr("Attention"), 0, 0)}
        else:
            rows = self._tokens(chunk, weights.row_side)
        values = weights.values[at].float().cpu().numpy()
        strongest = [] if weights.marked is None else weights.marked[at].tolist()
        kept = sorted({divmod(place, values.shape[1]) for place in strongest if place >= 0})
        row_of, column_of = ({old: new for new, old in enumerate(axis)} for axis in (rows, columns))
        return Heatmap(
            weights.kind,
            list(rows.values()),
            list(columns.values()),
            values[list(rows)][:, list(columns)],
            weights.row_side,
            weights.column_side,
            [(row_of[r], column_of[c]) for r, c in kept if r in rows and c in columns],
        )

    def passages(self, same: Floats) -> Heatmap:
        """The network's score for each pair of passages that it compared. The others are 0."""
        rows, columns = (
            [self._place(side, passage, 0) for passage in self._passages[side.value]]
            for side in Side
        )
        places = [(chunk.places[0], chunk.places[1]) for chunk in self._instance.chunks]
        weights = np.zeros((len(rows), len(columns)), np.float32)
        weights[tuple(np.transpose(places))] = same
        return Heatmap(MapKind.PASSAGES, rows, columns, weights, marked=sorted(places))

    def along_the_text(self, maps: Sequence[ChunkMaps]) -> list[Heatmap]:
        """A classifier's one-row maps, joined over all passages, each counting by its share."""
        joined = []
        for of_kind in zip(*maps, strict=True):
            chunks = list(zip(self._instance.chunks, of_kind, strict=True))
            parts = [self.of_chunk(chunk, *each) for chunk, each in chunks]
            weights = [
                part.weights * chunk.share for part, (chunk, _) in zip(parts, chunks, strict=True)
            ]
            columns = [token for part in parts for token in part.columns]
            joined.append(
                Heatmap(parts[0].kind, parts[0].rows, columns, np.hstack(weights), None, Side.A)
            )
        return joined

    def _tokens(self, chunk: Chunk, side: Side) -> dict[int, Token]:
        passage = self._passages[side.value][chunk.places[side.value]]
        tokens = self._network.tokens(passage.text)
        return {at: self._place(side, token, passage.start) for at, token in tokens.items()}

    def _place(self, side: Side, token: Token, offset: int) -> Token:
        if token.end == token.start:
            return Token("", 0, 0)
        traced = self._traced[side.value]
        start, end = traced.span(offset + token.start, offset + token.end)
        return Token(traced.original[start:end], start, end)
