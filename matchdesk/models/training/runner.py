"""Running a network over instances, in batches that fit in memory."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from matchdesk.jobs import Job
from matchdesk.models.networks.base import Network, Output
from matchdesk.models.training.passages import Chunk, Instance

_BYTES_TO_KEEP = 600_000_000
_CHARACTERS_AT_ONCE = 4_000
_INSTANCES_AT_ONCE = 2_000


@dataclass(frozen=True)
class Scores:
    logits: Tensor  # (instances, answers)
    cosines: Tensor | None  # (instances,)


class Runner:
    """Keeps what the network has read of each passage, as far as memory allows.

    Training meets every passage again, so a full store keeps what it has. Scoring meets a passage
    in neighbouring pairs, so with `recycle` a full store starts afresh.
    """

    def __init__(self, network: Network[Any], *, recycle: bool = False) -> None:
        self.network, self._recycle, self._kept = network, recycle, 0
        self._readings: dict[str, Any] = {}
        self.seconds_reading = 0.0
        encoder = network.encoder
        self._room = _BYTES_TO_KEEP // (100 + (3 * encoder.width if encoder else 0))  # characters

    def read(self, passages: Sequence[str]) -> list[Any]:
        missing = [text for text in dict.fromkeys(passages) if text not in self._readings]
        began = time.monotonic()
        with torch.no_grad():
            fresh = dict(zip(missing, self.network.read(missing), strict=True)) if missing else {}
        self.seconds_reading += time.monotonic() - began
        if self._kept < self._room:
            self._readings |= fresh
            self._kept += sum(map(len, missing))
        return [fresh[text] if text in fresh else self._readings[text] for text in passages]

    def forward(self, chunks: Sequence[Chunk]) -> Output:
        sides = zip(*(chunk.passages for chunk in chunks), strict=True)
        readings = self.read([passage for side in sides for passage in side])
        starts = range(0, len(readings), len(chunks))
        output: Output = self.network(*(readings[at : at + len(chunks)] for at in starts))
        return output

    @torch.no_grad()
    def score(self, instances: Sequence[Instance], stage: str, job: Job) -> Scores:
        self.network.eval()
        logits = torch.zeros(len(instances), self.network.blueprint.answers)
        cosines, has_cosines = torch.zeros(len(instances)), False
        for start in range(0, len(instances), _INSTANCES_AT_ONCE):
            if self._recycle and self._kept >= self._room:
                self._readings, self._kept = {}, 0
            block = instances[start : start + _INSTANCES_AT_ONCE]
            rows = slice(start, start + len(block))
            part = job.part(rows.start / len(instances), rows.stop / len(instances))
            owned = []
            for owner, instance in enumerate(block):
                job.check()
                owned += [(owner, chunk) for chunk in instance.chunks]
            for batch in part.track(stage, list(batches_of([chunk for _, chunk in owned]))):
                owners, chunks = zip(*(owned[at] for at in batch), strict=True)
                scores = combine(self.forward(chunks), chunks, owners, len(block))
                logits[rows] += scores.logits.cpu()
                if scores.cosines is not None:
                    cosines[rows] += scores.cosines.cpu()
                    has_cosines = True
        return Scores(logits, cosines if has_cosines else None)


def combine(
    output: Output, chunks: Sequence[Chunk], owners: Sequence[int], instances: int
) -> Scores:
    """Add up each chunk's share of its instance."""
    device = output.logits.device
    index = torch.tensor(owners, device=device)
    shares = torch.tensor([[chunk.share] for chunk in chunks], device=device)

    def total(values: Tensor) -> Tensor:
        return values.new_zeros(instances, values.shape[1]).index_add(0, index, values * shares)

    cosines = None if output.cosines is None else total(output.cosines[:, None])[:, 0]
    return Scores(total(output.logits), cosines)


def batches_of(
    chunks: Sequence[Chunk], characters: int = _CHARACTERS_AT_ONCE
) -> Iterator[list[int]]:
    """Places in `chunks`, grouped by length so that little is padded."""
    sizes = [(max(map(len, chunk.passages)) + 2) * len(chunk.passages) for chunk in chunks]
    batch: list[int] = []
    for at in sorted(range(len(chunks)), key=sizes.__getitem__):
        if batch and (len(batch) + 1) * sizes[at] > characters:
            yield batch
            batch = []
        batch.append(at)
    if batch:
        yield batch
