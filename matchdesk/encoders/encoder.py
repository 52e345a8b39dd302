"""A loaded encoder: tokens with their places, token vectors and sentence vectors."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from safetensors.torch import load_file, save
from tokenizers import Tokenizer
from torch import Tensor, nn

from matchdesk.encoders.backbone import load_backbone
from matchdesk.encoders.devices import CPU, matrix_precision
from matchdesk.encoders.folder import TOKENIZER, WEIGHTS, EncoderFolder, damaged
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.scoring import Floats
from matchdesk.text.tokens import Token, cut_passages

PASSAGE = 128  # characters; sentence encoders are trained on texts no longer than this
_TOKENS_AT_ONCE = 1024  # larger batches fall out of the CPU's cache and are slower


@dataclass(frozen=True)
class Encoded:
    """A text as far as the frozen layers take it. Training keeps these between epochs."""

    states: Tensor  # one row for each token, on the CPU
    spans: Sequence[tuple[int, int]]  # each token's characters; empty for [CLS] and the like

    def content(self, vectors: Tensor) -> Tensor:
        """The rows of `vectors` between [CLS] and [SEP], or all if the text is empty."""
        return vectors[_content(self.spans)]


class Encoder(nn.Module):
    def __init__(
        self, folder: EncoderFolder, device: torch.device = CPU, tuned_layers: int = 0
    ) -> None:
        super().__init__()
        self.folder, self.device = folder, device
        try:
            self.tokenizer = _tokenizer(folder)
            self.backbone = load_backbone(folder, matrix_precision(device), tuned_layers)
        except MemoryError:
            raise
        except Exception as error:  # tokenizers and safetensors raise plain exceptions
            raise damaged(folder.path) from error
        self.width = self.backbone.width
        self.to(device).eval()

    @torch.no_grad()
    def encode(self, texts: Sequence[str | tuple[str, str]], job: Job = UNWATCHED) -> list[Encoded]:
        """Run the frozen layers over texts, or over pairs of texts joined into one input."""
        pieces = self.tokenizer.encode_batch(list(texts))
        lengths = [len(piece) for piece in pieces]
        encoded: dict[int, Encoded] = {}
        for batch in _batches_by_length(lengths):
            job.check()
            ids = [token for at in batch for token in pieces[at].ids]
            segments = [segment for at in batch for segment in pieces[at].type_ids]
            sizes = [lengths[at] for at in batch]
            inputs = torch.tensor([ids, segments], device=self.device)
            states = self.backbone.lower(inputs[0], inputs[1], sizes).cpu()
            for at, rows in zip(batch, states.split(sizes), strict=True):
                encoded[at] = Encoded(rows, pieces[at].offsets)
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
        first = (self.folder.pooling if pooling == "own" else pooling) == "cls"
        return torch.stack([text[0] if first else text.mean(0) for text in token_vectors])

    @torch.no_grad()
    def sentence_vectors(self, texts: Sequence[str], job: Job = UNWATCHED) -> Floats:
        """Unit vectors; zeros for a blank text. A long text is the mean of its passages."""
        owners: dict[str, list[int]] = {}
        for at, text in enumerate(texts):
            for passage in cut_passages(text, PASSAGE):
                if passage.text.strip():
                    owners.setdefault(passage.text, []).append(at)
        passages = list(owners)
        sums = np.zeros((len(texts), self.width), np.float32)
        batches = list(_batches_by_length([len(passage) for passage in passages], times=8))
        for batch in job.track(tr("Reading the texts"), batches):
            chosen = [passages[at] for at in batch]
            vectors = F.normalize(self.pool(self(self.encode(chosen, job)))).cpu().numpy()
            for part, vector in zip(chosen, vectors, strict=True):
                for owner in owners[part]:
                    sums[owner] += vector * len(part)
        return F.normalize(torch.from_numpy(sums)).numpy()

    @torch.no_grad()
    def token_vectors(self, text: str) -> tuple[list[Token], Floats]:
        """The encoder's own tokens, as they stand in `text`, and a vector for each."""
        passages = cut_passages(text, PASSAGE)
        encoded = self.encode([passage.text for passage in passages])
        tokens: list[Token] = []
        rows = []
        for passage, each, vectors in zip(passages, encoded, self(encoded), strict=True):
            shown = legible_tokens(passage.text, each.spans, passage.start)
            tokens += shown.values()
            rows.append(vectors[list(shown)])
        return tokens, torch.cat(rows).cpu().numpy()

    def content_tokens(self, text: str) -> dict[int, Token]:
        """The legible tokens of `text`, by their row in `Encoded.content`."""
        spans = self.tokenizer.encode(text).offsets
        return legible_tokens(text, spans[_content(spans)])

    def save(self, target: Path) -> EncoderFolder:
        """Write a whole encoder, with the tuned layers in place of the pretrained ones."""
        self.folder.copy_to(target)
        if tuned := self.backbone.tuned_weights():
            halved = {key: value.detach().to(CPU, torch.float16) for key, value in tuned.items()}
            weights = load_file(self.folder.path / WEIGHTS) | halved
            (target / WEIGHTS).write_bytes(save(weights, {"format": "pt"}))
            return EncoderFolder.seal(target, self.folder.name, self.folder.pooling)
        return EncoderFolder.open(target)


def shared_encoder(folder: EncoderFolder, device: torch.device = CPU) -> Encoder:
    """A frozen encoder that is loaded once, for any thread."""
    return _shared_encoder(folder, device, matrix_precision(device))


def legible_tokens(
    text: str, spans: Sequence[tuple[int, int]], offset: int = 0
) -> dict[int, Token]:
    """The tokens that stand for some characters of `text`, by their position in `spans`."""
    # SentencePiece's word-start mark claims the same first character as the token after it.
    starts = [start if end > start else -1 for start, end in spans] + [-1]
    return {
        at: Token(text[start:end].strip(), offset + start, offset + end)
        for at, ((start, end), following) in enumerate(zip(spans, starts[1:], strict=True))
        if text[start:end].strip() and following != start
    }


@lru_cache(maxsize=2)
def _shared_encoder(folder: EncoderFolder, device: torch.device, _: torch.dtype) -> Encoder:
    return Encoder(folder, device)


@lru_cache(maxsize=2)
def _tokenizer(folder: EncoderFolder) -> Any:
    tokenizer = Tokenizer.from_file(str(folder.path / TOKENIZER))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = True  # "[SEP]" in a user's text is only text
    return tokenizer


def _content(spans: Sequence[tuple[int, int]]) -> slice:
    written = [at for at, (start, end) in enumerate(spans) if end > start]
    return slice(written[0], written[-1] + 1) if written else slice(None)


def _batches_by_length(lengths: Sequence[int], times: int = 1) -> Iterator[list[int]]:
    batch: list[int] = []
    for at in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[at] > _TOKENS_AT_ONCE * times:
            yield batch
            batch = []
        batch.append(at)
    if batch:
        yield batch
