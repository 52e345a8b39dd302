"""From a model's name, or a task, to the search and the matcher that do the work."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.encoders import library
from matchdesk.models.encoders.folder import CONFIG, EncoderFolder
from matchdesk.models.encoders.library import search_encoder
from matchdesk.models.encoders.matcher import EncoderMatcher
from matchdesk.models.encoders.preloading import preload_torch
from matchdesk.models.protocols import Classifier, Matcher
from matchdesk.models.training.card import read_card
from matchdesk.models.vectors import Vectorizer
from matchdesk.models.zero_label import Engine, zero_label_engine
from matchdesk.preferences import preferences
from matchdesk.text.wordlists import NO_WORDS, WordLists

LEXICAL = "lexical"


def named_engine(
    model: str | Path | None,
    texts: Sequence[str],
    words: WordLists = NO_WORDS,
    cache: Path | None = None,
    job: Job = UNWATCHED,
) -> Engine:
    """`model` is a model's folder, an encoder alone, "lexical", or None for the best of those two.

    `texts` are those about to be matched, and `cache` is a folder for their vectors.
    """
    if model is None:
        encoder = search_encoder()
        return zero_label_engine(
            texts, EncoderMatcher(encoder, words, cache) if encoder else None, words
        )
    if model == LEXICAL:
        return zero_label_engine(texts, None, words)
    if is_trained(model):
        matcher = load_model(Path(model), cache)
        if not isinstance(matcher, Matcher):
            raise UserError(
                tr("{model} sorts texts into types, and cannot match them.", model=model)
            )
        vectorizer = named_engine(None, texts, words, cache).vectorizer
        return Engine(vectorizer, matcher, trained=True)
    alone = EncoderMatcher(_obtain_encoder(str(model), job), words, cache)
    return Engine(Vectorizer(zero_label_engine((), None).vectorizer.lexical, alone, 1.0), alone)


def named_classifier(model: str | Path, cache: Path | None = None) -> Classifier:
    if is_trained(model) and isinstance(classifier := load_model(Path(model), cache), Classifier):
        return classifier
    raise UserError(tr("{model} is not a model that was trained on texts with types.", model=model))


def is_trained(model: str | Path) -> bool:
    """Any folder that is not an encoder's, is taken for a trained model's."""
    return Path(model).is_dir() and not (Path(model) / CONFIG).exists()


def load_model(folder: Path, cache: Path | None = None) -> Matcher | Classifier:
    return _load_model(folder.resolve(), cache, folder.stat().st_mtime_ns)


@lru_cache(maxsize=2)
def _load_model(folder: Path, cache: Path | None, written_at: int) -> Matcher | Classifier:
    read_card(folder)  # refuses a wrong folder before the seconds that importing torch takes
    preload_torch()
    from matchdesk.models.auto.loading import load_any

    return load_any(folder, cache_folder=cache)


def _obtain_encoder(name: str, job: Job) -> EncoderFolder:
    if found := library.find(name):
        return found
    path = Path(name)
    if path.is_dir():
        return library.obtain(name, job, allow_download=False)
    # A mistyped folder must not be sent to the hub as if it were a name.
    if path.anchor or path.exists() or (len(path.parts) > 1 and path.parent.exists()):
        raise UserError(tr("There is no model in {path}.", path=path))
    return library.download(name, job, preferences().mirror or None)
