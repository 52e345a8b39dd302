"""What the benchmarks of labelling and of `auto` share."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matchdesk.matching.entries import Entry

from matchdesk.examples import LabelledPair
from matchdesk.matching.search import Index
from matchdesk.models.encoders import library
from matchdesk.models.encoders.matcher import EncoderMatcher
from matchdesk.models.vectors import Vectorizer
from matchdesk.models.zero_label import Engine, zero_label_engine
from matchdesk.paths import home_folder

TEST_ROWS = 3_000
CANDIDATES = 10  # what the search proposes for a row when five matches are kept


def zero_label(labels: Sequence[LabelledPair], *, with_encoder: bool = True) -> Engine:
    """The matcher for the texts of `labels`. The encoder's vectors are kept between runs."""
    folder = library.search_encoder() if with_encoder else None
    encoder = folder and EncoderMatcher(folder, cache_folder=home_folder("cache", "benchmarks"))
    return zero_label_engine((text for label in labels for text in label[:2]), encoder)


def partner_found(labels: Sequence[LabelledPair], vectorizer: Vectorizer) -> float:
    """For the true pairs, how often the first text finds the second among all second texts."""
    index = Index([Entry(label.text_b) for label in labels], vectorizer)
    true = [label for label in labels if label.same]
    found = index.search([Entry(label.text_a) for label in true], CANDIDATES)
    proposed = ({index.entries[at].text for at in one.places} for one in found)
    return float(np.mean([one.text_b in texts for one, texts in zip(true, proposed, strict=True)]))


def spread(values: Sequence[float], digits: int = 3) -> str:
    return f"{np.mean(values):.{digits}f} ({min(values):.{digits}f} to {max(values):.{digits}f})"


def record(results: Path | None, **result: object) -> None:
    """Print one result, and keep it at once: a run is long, and may be stopped."""
    line = json.dumps(result, ensure_ascii=False)
    print(line, flush=True)
    if results:
        with results.open("a", encoding="utf-8") as stream:
            stream.write(line + "\n")
