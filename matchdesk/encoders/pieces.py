"""An encoder's own tokens, and where they stand in a text. Free of torch."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tokenizers import Tokenizer

from matchdesk.encoders.folder import TOKENIZER, EncoderFolder
from matchdesk.text.tokens import Token


@lru_cache(maxsize=2)
def load_tokenizer(folder: EncoderFolder) -> Any:
    tokenizer = Tokenizer.from_file(str(folder.path / TOKENIZER))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = True  # "[SEP]" in a user's text is only text
    return tokenizer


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
