"""An encoder's own tokens, and where they stand in a text. Free of torch."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tokenizers import Tokenizer

from matchdesk.models.encoders.child_process import call_in_child
from matchdesk.models.encoders.folder import TOKENIZER, EncoderFolder
from matchdesk.text.tokens import Token

Input = str | tuple[str, str]  # a text, or two that are joined into one input

_loaded: dict[bytes, Tokenizer] = {}  # by the file's digest, so tuned copies share one


class Pieces(NamedTuple):
    """One input's tokens, with [CLS] and the like."""

    ids: list[int]
    segments: list[int]
    spans: list[tuple[int, int]]  # each token's characters; empty for [CLS] and the like
    sides: list[int | None]  # which of two joined texts it comes from


class PieceCutter:
    """It works in a child process: loading a large vocabulary holds the GIL for a second."""

    def __init__(self, folder: EncoderFolder) -> None:
        self._file = folder.path / TOKENIZER
        self._digest = hashlib.sha256(self._file.read_bytes()).digest()
        self.cut([])  # loads it now, while the folder is known to be there

    def cut(self, inputs: Sequence[Input]) -> list[Pieces]:
        return call_in_child(_cut, self._file, self._digest, list(inputs))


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


def _cut(file: Path, digest: bytes, inputs: list[Input]) -> list[Pieces]:
    if digest not in _loaded:
        tokenizer = Tokenizer.from_file(str(file))
        tokenizer.no_truncation()
        tokenizer.no_padding()
        tokenizer.encode_special_tokens = True  # "[SEP]" in a user's text is only text
        _loaded[digest] = tokenizer
    return [
        Pieces(one.ids, one.type_ids, one.offsets, one.sequence_ids)
        for one in _loaded[digest].encode_batch(inputs)
    ]
