"""An encoder in torch, which can be tuned and runs on any device."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.models.encoders.backbone import load_backbone
from matchdesk.models.encoders.devices import CPU, matrix_precision
from matchdesk.models.encoders.folder import POOLINGS, WEIGHTS, EncoderFolder, naming_damage
from matchdesk.models.encoders.pieces import Input, PieceCutter, legible_tokens
from matchdesk.models.encoders.tensor_files import write_tensors
from matchdesk.models.protocols import Floats
from matchdesk.text.tokens import Token

_TOKENS_AT_ONCE = 1024  # larger batches fall out of the CPU's cache and are slower


@dataclass(frozen=True)
class Encoded:
    """A text as far as the frozen layers take it. Training keeps these between epochs."""

    states: Tensor  # one row for each token, on the CPU
    spans: Sequence[tuple[int, int]]  # each token's characters; empty for [CLS] and the like
    sides: Sequence[int | None]  # which of two joined texts each token comes from

    def content(self, vectors: Tensor) -> Tensor:
        """The rows of `vectors` between [CLS] and [SEP], or all if the text is empty."""
        return vectors[_content(self.spans)]


class Encoder(nn.Module):
    def __init__(
        self, folder: EncoderFolder, device: torch.device = CPU, tuned_layers: int = 0
    ) -> None:
        super().__init__()
        self.folder, self.device = folder, device
        with naming_damage(folder):
            self.cutter = PieceCutter(folder)
            self.backbone = load_backbone(folder, matrix_precision(device), tuned_layers)
        self.width = self.backbone.width
        self.to(device).eval()

    @torch.no_grad()
    def encode(self, texts: Sequence[Input], job: Job = UNWATCHED) -> list[Encoded]:
        """Run the frozen layers over texts, or over pairs of texts joined into one input."""
        pieces = self.cutter.cut(texts)
        lengths = [len(piece.ids) for piece in pieces]
        encoded: dict[int, Encoded] = {}
        for batch in _batches_by_length(lengths):
            job.check()
            ids = [token for at in batch for token in pieces[at].ids]
            segments = [segment for at in batch for segment in pieces[at].segments]
            sizes = [lengths[at] for at in batch]
            inputs = torch.tensor([ids, segments], device=self.device)
            states = self.backbone.lower(inputs[0], inputs[1], sizes).cpu()
            for at, rows in zip(batch, states.split(sizes), strict=True):
                encoded[at] = Encoded(rows, pieces[at].spans, pieces[at].sides)
        return [encoded[at] for at in range(len(texts))]

    def forward(self, texts: Sequence[Encoded]) -> list[Tensor]:
        """Run the tuned layers. Each text's token vectors: (tokens, width)."""
        order = sorted(range(len(texts)), key=lambda at: len(texts[at].spans))
        lengths = [len(texts[at].spans) for at in order]
        states = torch.cat([texts[at].states for at in order]).to(self.device)
        vectors = dict(zip(order, self.backbone.upper(states, lengths).split(lengths), strict=True))
        return [vectors[at] for at in range(len(texts))]

    def pool(self, token_vectors: Sequence[Tensor], pooling: str = "own") -> Tensor:
        """Sentence vectors, by the encoder's own pooling unless one is named: (texts, width)."""
        tokens = POOLINGS[self.folder.pooling if pooling == "own" else pooling]
        return torch.stack([text[tokens].mean(0) for text in token_vectors])

    @torch.no_grad()
    def read(self, texts: Sequence[str], job: Job = UNWATCHED) -> list[Floats]:
        """Each text's token vectors, from all the layers."""
        return [vectors.cpu().numpy() for vectors in self(self.encode(texts, job))]

    @property
    def arithmetic(self) -> str:
        return str(self.backbone.precision).removeprefix("torch.")

    def content_tokens(self, text: str) -> dict[int, Token]:
        """The legible tokens of `text`, by their row in `Encoded.content`."""
        spans = self.cutter.cut([text])[0].spans
        return legible_tokens(text, spans[_content(spans)])

    def save(self, target: Path) -> EncoderFolder:
        """Write a whole encoder, with the tuned layers in place of the pretrained ones."""
        self.folder.copy_to(target)
        if tuned := self.backbone.tuned_weights():
            halved = {key: value.detach().to(CPU, torch.float16) for key, value in tuned.items()}
            weights = load_file(self.folder.path / WEIGHTS) | halved
            write_tensors(target / WEIGHTS, weights, {"format": "pt"})
            return EncoderFolder.seal(target, self.folder.name, self.folder.pooling)
        return EncoderFolder.open(target)


def _content(spans: Sequence[tuple[int, int]]) -> slice:
    written = [at for at, (start, end) in enumerate(spans) if end > start]
    return slice(written[0], written[-1] + 1) if written else slice(None)


def _batches_by_length(lengths: Sequence[int]) -> Iterator[list[int]]:
    batch: list[int] = []
    for at in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[at] > _TOKENS_AT_ONCE:
            yield batch
            batch = []
        batch.append(at)
    if batch:
        yield batch
