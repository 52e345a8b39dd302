"""Labelled pairs for training a template scorer, made from the library and from corrections."""

import random
from collections.abc import Iterable, Iterator

from matchdesk.documents.library import Library
from matchdesk.documents.templates.slots import Shape
from matchdesk.documents.templates.template import Template, opening
from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.text.document import Document

_LEAST_COPIES = 60  # in all, so that a small library has enough to hold some out
_RIVALS = 3
_FILLINGS = ["张三", "李四", "某某有限公司", "2025", "3", "18", "12000", "某某路8号", "无", "/"]


def practice_pairs(
    library: Library,
    corrections: Iterable[tuple[Document, str | None]],
    seed: int = 0,
    job: Job = UNWATCHED,
) -> list[LabelledPair]:
    """Each template against made-up fills of itself and of the templates most like it.

    A correction is an upload with the template that the clerk chose for it, or None.
    """
    rng, pairs = random.Random(seed), list[LabelledPair]()
    templates = list(
        {template.letters: template for template in library.templates.values()}.values()
    )
    for template in job.track(tr("Preparing the labels"), templates):
        rivals = _rivals(library, template.document, template)
        for _ in range(-(-_LEAST_COPIES // len(templates))):
            pairs += _pairs(_filled(template, rng), template, rng.sample(rivals, len(rivals[:1])))
    for document, name in corrections:
        right = library.templates.get(name or "")
        pairs += _pairs(document, right, _rivals(library, document, right))
    return pairs


def _rivals(library: Library, document: Document, right: Template | None) -> list[Template]:
    nearest = library.nearest(document)
    return [other for other in nearest if not right or other.letters != right.letters][:_RIVALS]


def _pairs(
    upload: Document, right: Template | None, wrong: list[Template]
) -> Iterator[LabelledPair]:
    for template in filter(None, [right, *wrong]):
        yield LabelledPair(opening(upload), opening(template.document), template is right)


def _filled(template: Template, rng: random.Random) -> Document:
    text, parts, at = template.document.text, [], 0
    for slot in template.slots:
        if slot.shape not in (Shape.ROOM, Shape.BOX):
            parts += [text[at : slot.start], rng.choice(_FILLINGS)]
            at = slot.end
    return Document.of_text("".join(parts) + text[at:])
