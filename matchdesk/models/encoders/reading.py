"""Sentence and token vectors from a frozen encoder, run in whichever way is quickest here."""

import os
import shutil
import sys
import threading
from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

import numpy as np

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.encoders.folder import POOLINGS, EncoderFolder, naming_damage
from matchdesk.models.encoders.pieces import PieceCutter, legible_tokens
from matchdesk.models.encoders.preloading import preload_torch
from matchdesk.models.protocols import Floats
from matchdesk.text.tokens import Token, cut_passages

PASSAGE = 128  # characters; sentence encoders are trained on texts no longer than this
_CHARACTERS_AT_ONCE = 16_000
_one_load_at_a_time = threading.Lock()


class Reader(Protocol):
    folder: EncoderFolder
    cutter: PieceCutter
    width: int

    @property
    def arithmetic(self) -> str:
        """Such as "int8". Each kind gives slightly different vectors."""

    def read(self, texts: Sequence[str], job: Job = UNWATCHED) -> list[Floats]:
        """Each text's token vectors: (tokens, width)."""


def shared_reader(folder: EncoderFolder, device: str = "auto") -> Reader:
    """Loaded once, for any thread. `MATCHDESK_INT8=0` leaves the CPU's work to torch too."""
    with _one_load_at_a_time:
        return _load(folder, device, os.environ.get("MATCHDESK_INT8") != "0")


def sentence_vectors(reader: Reader, texts: Sequence[str], job: Job = UNWATCHED) -> Floats:
    """Unit vectors; zeros for a blank text. A long text is the mean of its passages."""
    owners: dict[str, list[int]] = {}
    for at, text in enumerate(texts):
        for passage in cut_passages(text, PASSAGE):
            if passage.text.strip():
                owners.setdefault(passage.text, []).append(at)
    passages = sorted(owners, key=len)
    ends = np.cumsum([len(passage) for passage in passages])
    starts = np.flatnonzero(np.diff(ends // _CHARACTERS_AT_ONCE, prepend=-1)).tolist()
    sums, tokens = np.zeros((len(texts), reader.width), np.float32), POOLINGS[reader.folder.pooling]
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        job.report(tr("Reading the texts"), ends[start], ends[-1])
        chosen = passages[start:end]
        pooled = [rows[tokens].sum(axis=0) for rows in reader.read(chosen, job)]
        for part, vector in zip(chosen, unit_rows(np.array(pooled)), strict=True):
            for owner in owners[part]:
                sums[owner] += vector * len(part)
    return unit_rows(sums)


def token_vectors(reader: Reader, text: str) -> tuple[list[Token], Floats]:
    """The encoder's own tokens, as they stand in `text`, and a vector for each."""
    passages = cut_passages(text, PASSAGE)
    texts = [passage.text for passage in passages]
    tokens: list[Token] = []
    rows = []
    for passage, pieces, vectors in zip(
        passages, reader.cutter.cut(texts), reader.read(texts), strict=True
    ):
        shown = legible_tokens(passage.text, pieces.spans, passage.start)
        tokens += shown.values()
        rows.append(vectors[list(shown)])
    return tokens, np.concatenate(rows)


def unit_rows(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-9)
    return scaled


@lru_cache(maxsize=2)
def _load(folder: EncoderFolder, device: str, int8: bool) -> Reader:
    with naming_damage(folder):
        int8 = int8 and folder.is_plain_bert
    if int8 and _means_the_cpu(device):
        from matchdesk.models.encoders.int8_encoder import Int8Encoder

        return Int8Encoder(folder)
    preload_torch()
    from matchdesk.models.encoders.devices import choose_device
    from matchdesk.models.encoders.encoder import Encoder

    return Encoder(folder, choose_device(device))


def _means_the_cpu(device: str) -> bool:
    """torch takes seconds to import, so it is only asked where there may be a GPU."""
    if device == "auto" and (shutil.which("nvidia-smi") or sys.platform == "darwin"):
        preload_torch()
        from matchdesk.models.encoders.devices import choose_device

        return choose_device().type == "cpu"
    return device in ("auto", "cpu")
