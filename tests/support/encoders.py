"""A tiny BERT with random weights, so that tests need no download.

Texts that share characters get similar vectors, which is enough for search and for learning.
"""

import functools
import shutil
import string
import tempfile
from pathlib import Path

from matchdesk.models.encoders import library

WIDTH = 32
_SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]


def write_published_encoder(folder, architecture="bert", characters=None):
    """A folder as transformers saves it, which is what a user would import."""
    import torch
    import transformers

    latin = string.ascii_lowercase + string.digits
    hanzi = (chr(code) for code in range(0x4E00, 0x9FA6))
    common = characters or [each for each in hanzi if each.encode("gb2312", "ignore")]
    tokens = [*_SPECIAL, *latin, *(f"##{c}" for c in latin), *string.punctuation, "。", *common]
    config = transformers.AutoConfig.for_model(
        architecture,
        vocab_size=len(tokens),
        hidden_size=WIDTH,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=2 * WIDTH,
        max_position_embeddings=160,
    )
    with torch.random.fork_rng():
        torch.manual_seed(0)
        model = transformers.AutoModel.from_config(config)
        torch.nn.init.normal_(model.get_input_embeddings().weight, std=0.2)
    model.save_pretrained(folder)
    vocabulary = {token: index for index, token in enumerate(tokens)}
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    return folder


def install_tiny_encoder(name="minilm"):
    """Put the tiny encoder into this test's library. By default it is the search encoder."""
    return library.import_encoder(Path(_converted().name) / "ours", name=name)


@functools.cache
def _converted():
    from matchdesk.models.encoders.convert import convert

    scratch = tempfile.TemporaryDirectory()
    published, ours = Path(scratch.name) / "published", Path(scratch.name) / "ours"
    ours.mkdir()
    convert(write_published_encoder(published), ours, "tiny")
    shutil.rmtree(published)
    return scratch
