"""Keys that tie labels to texts, so that they outlive a re-import. Stored: never change them."""

from hashlib import blake2b


def text_key(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)


def pair_key(text_a: str, text_b: str) -> int:
    """The same for both orders."""
    first, second = sorted((text_a, text_b))
    return text_key(f"{len(first)}:{first}{second}")
