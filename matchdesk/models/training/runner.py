"""Running a network over cases, in batches that fit in memory."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from matchdesk.jobs import Job
from matchdesk.models.networks.base import Network, Output
from matchdesk.models.training.passages import PassagePair, PassageSet

_BYTES_TO_KEEP = 600_000_000
_CHARACTERS_AT_ONCE = 4_000
_CASES_AT_ONCE = 2_000


@dataclass(frozen=True)
class Scores:
    logits: Tensor  # (cases, answers)
    cosines: Tensor | None  # (cases,)


class Runner:
    """Keeps what the network has read of each passage, as far as memory allows.

    Training meets every passage again, so a full store keeps what it has. Scoring meets a passage
    in neighbouring pairs, so with `recycle` a full store starts afresh.
    """

    def __init__(self, network: Network[Any], *, recycle: bool = False) -> None:
        self.network, self._recycle, self._kept = network, recycle, 0
        self._readings: dict[str, Any] = {}
        encoder = network.encoder
        self._room = _BYTES_TO_KEEP // (100 + (3 * encoder.width if encoder else 0))  # characters

    def read(self, passages: Sequence[str]) -> list[Any]:
        missing = [text for text in dict.fromkeys(passages) if text not in self._readings]
        with torch.no_grad():
            fresh = dict(zip(missing, self.network.read(missing), strict=True)) if missing else {}
        if self._kept < self._room:
            self._readings |= fresh
            self._kept += sum(map(len, missing))
        return [fresh[text] if text in fresh else self._readings[text] for text in passages]

    def forward(self, cells: Sequence[PassagePair]) -> Output:
        sides = zip(*(cell.passages for cell in cells), strict=True)
        readings = self.read([passage for side in sides for passage in side])
        starts = range(0, len(readings), len(cells))
        output: Output = self.network(*(readings[at : at + len(cells)] for at in starts))
        return output

    @torch.no_grad()
    def score(self, cases: Sequence[PassageSet], stage: str, job: Job) -> Scores:
        self.network.eval()
        logits = torch.zeros(len(cases), self.network.blueprint.answers)
        cosines, has_cosines = torch.zeros(len(cases)), False
        for start in range(0, len(cases), _CASES_AT_ONCE):
            if self._recycle and self._kept >= self._room:
                self._readings, self._kept = {}, 0
            block = cases[start : start + _CASES_AT_ONCE]
            rows = slice(start, start + len(block))
            part = job.part(rows.start / len(cases), rows.stop / len(cases))
            owned = []
            for owner, case in enumerate(block):
                job.check()
                owned += [(owner, cell) for cell in case.cells]
            for batch in part.track(stage, list(batches_of([cell for _, cell in owned]))):
                owners, cells = zip(*(owned[at] for at in batch), strict=True)
                scores = combine(self.forward(cells), cells, owners, len(block))
                logits[rows] += scores.logits.cpu()
                if scores.cosines is not None:
                    cosines[rows] += scores.cosines.cpu()
                    has_cosines = True
        return Scores(logits, cosines if has_cosines else None)


def combine(
    output: Output, cells: Sequence[PassagePair], owners: Sequence[int], cases: int
) -> Scores:
    """Add up each cell's share of its case."""
    device = output.logits.device
    index = torch.tensor(owners, device=device)
    shares = torch.tensor([[cell.share] for cell in cells], device=device)

    def total(values: Tensor) -> Tensor:
        return values.new_zeros(cases, values.shape[1]).index_add(0, index, values * shares)

    cosines = None if output.cosines is None else total(output.cosines[:, None])[:, 0]
    return Scores(total(output.logits), cosines)


def batches_of(
    cells: Sequence[PassagePair], characters: int = _CHARACTERS_AT_ONCE
) -> Iterator[list[int]]:
    """Places in `cells`, grouped by length so that little is padded."""
    sizes = [(max(map(len, cell.passages)) + 2) * len(cell.passages) for cell in cells]
    batch: list[int] = []
    for at in sorted(range(len(cells)), key=sizes.__getitem__):
        if batch and (len(batch) + 1) * sizes[at] > characters:
            yield batch
            batch = []
        batch.append(at)
    if batch:
        yield batch
