"""The card of an `auto` model."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from matchdesk import __version__
from matchdesk.models.auto.ensemble import Ensemble
from matchdesk.models.auto.selection import Selection
from matchdesk.models.auto.start import Start
from matchdesk.models.auto.trials import Trials
from matchdesk.models.encoders.catalogue import full_name
from matchdesk.models.encoders.devices import choose_device
from matchdesk.models.training import prerequisites
from matchdesk.models.training.card import Ending, ModelCard
from matchdesk.models.training.splits import Example, texts_of


def make_card(
    begun: Start, trials: Trials, verdict: Ensemble, dropped: int, seconds: float
) -> ModelCard:
    recipe, judged, shares = trials.recipe, trials.unseen(begun.examples), verdict.shares
    passed_over = [name for name in (*trials.tried, *trials.failed) if name not in shares]
    encoders = [
        begun.encoder,
        *(one.card.encoder for name, one in trials.tried.items() if name in shares),
    ]
    wanted = prerequisites.missing_encoder(recipe)
    return ModelCard(
        kind=recipe.kind,
        preset=recipe.preset,
        settings=Selection(shares, passed_over, trials.short_of_time).to_settings(),
        encoder=", ".join(dict.fromkeys(filter(None, encoders))) or None,
        encoder_wanted=wanted and full_name(wanted),
        categories=begun.types,
        threshold=verdict.threshold,
        training=_counts(trials.divided.training if trials.tried else begun.learnt, begun.types),
        validation=_counts(judged, begun.types),
        shared=trials.divided.shared if trials.tried else _entangled(judged),
        dropped=dropped,
        results=verdict.results,
        curve=trials.curve,
        best_epoch=trials.curve[-1].epoch if trials.curve else 0,
        ending=Ending.OUT_OF_TIME if trials.short_of_time else Ending.ALL_EPOCHS,
        seconds=round(seconds, 1),
        seed=recipe.seed,
        device=choose_device(recipe.device).type,
        created=datetime.now().astimezone().isoformat(timespec="seconds"),
        version=__version__,
    )


def _counts(examples: Sequence[Example], types: Sequence[str]) -> dict[str, int]:
    counts = Counter(example[-1] for example in examples)
    return {name: counts[name] for name in types} or {
        "different": counts[False],
        "same": counts[True],
    }


def _entangled(examples: Sequence[Example]) -> int:
    """How many share a text with another, which the base has seen when that one is left out."""
    uses = Counter(text for example in examples for text in set(texts_of(example)))
    return sum(any(uses[text] > 1 for text in texts_of(example)) for example in examples)
