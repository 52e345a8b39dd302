"""Which pages make one document: photos are put together, and a PDF of several is taken apart.

Both ask the same of each page. Is it wording that the document so far has not used yet, or does
a fresh copy of some template explain it better?
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import PurePosixPath
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

from matchdesk.documents.casework.credentials import recognise
from matchdesk.documents.templates.template import Template, body_letters
from matchdesk.text.document import Document

if TYPE_CHECKING:
    from matchdesk.documents.library import Library

_GRAM = 3
_OPENING = 24  # letters
_LEAST_GRAMS, _LEAST_SHARE = 10, 0.2  # of a page, for a template to account for it
_TRACE = 5
_CONTINUES = 0.7  # of what a fresh template explains
_RIVAL = 0.8


class Original(NamedTuple):
    """A file as it was handed in, or one page of it."""

    digest: str
    name: str
    page: int = 0  # counted from 1; 0 for the whole file


@dataclass(frozen=True)
class Paper:
    """What is checked as one document."""

    name: str
    sources: Sequence[Original]  # one whole file, or else one source for each page
    document: Document | None
    cause: str | None = None  # why there is no document
    location: str = ""  # where its first file was found

    @property
    def collated(self) -> bool:
        return self.sources[0].page > 0

    @property
    def digest(self) -> str:
        """The same whenever the same pages are handed in, so that decisions can be keyed to it."""
        if not self.collated:
            return self.sources[0].digest
        pages = " ".join(f"{source.digest}:{source.page}" for source in self.sources)
        return hashlib.sha256(pages.encode()).hexdigest()


class _Page:
    def __init__(self, source: Original, document: Document, library: "Library") -> None:
        self.source, self.document = source, document
        self.grams = _grams(body_letters(document))
        self.shared = {t: _common(self.grams, _wording(t)) for t in library.nearest(document)}
        self.least = max(_LEAST_GRAMS, _LEAST_SHARE * self.grams.total())
        self.is_credential = recognise(document) is not None
        self.trails = False  # whether it is known only by coming after another

    def opens(self, template: Template) -> bool:
        """Whether it has the template's first words, or most of a short template."""
        opening, shared = _grams(template.letters[:_OPENING]), self.shared[template]
        if shared >= max(_LEAST_GRAMS, len(template.letters) / 2):
            return True
        return shared >= self.least and 2 * _common(opening, self.grams) >= opening.total()

    @property
    def opened(self) -> int:
        """How much of it a template explains that begins on it."""
        return max((shared for t, shared in self.shared.items() if self.opens(t)), default=0)


class _Sheaf:
    """The pages of one document so far, and the wording left in each template it may follow."""

    def __init__(self, page: _Page) -> None:
        self.pages: list[_Page] = []
        self._unused = {template: _wording(template).copy() for template in page.shared}
        self._used = Counter[Template]()
        self.add(page)

    def explains(self, page: _Page) -> int:
        if self.pages[0].is_credential:
            return 0
        return max((_common(page.grams, self._unused[t]) for t in self._likely()), default=0)

    def lacks(self, page: _Page) -> bool:
        enough = max(page.least, _CONTINUES * max(page.shared.values(), default=0))
        return not page.is_credential and self.explains(page) >= enough

    def add(self, page: _Page) -> None:
        self.pages.append(page)
        for template, unused in self._unused.items():
            self._used[template] += _common(page.grams, unused)
            unused.subtract(page.grams)

    def in_order(self) -> list[_Page]:
        """As the template has them, since cameras and chat programs name photos at random."""
        if len(self.pages) == 1:
            return self.pages
        ((template, _),) = self._used.most_common(1)
        positions: dict[_Page, float] = {}
        position = 0.0
        for page in self.pages:
            telling = [gram for gram in page.grams if _wording(template)[gram] == 1]
            if telling and not page.trails:
                position = median(map(template.letters.find, telling))
            positions[page] = position
        return sorted(self.pages, key=positions.__getitem__)

    def _likely(self) -> list[Template]:
        most = max(self._used.values(), default=0)
        return [template for template, used in self._used.items() if used >= _RIVAL * most]


def collate(library: "Library", files: Iterable[Paper]) -> list[Paper]:
    """The documents in one applicant's files. A file that is one document comes back as it is."""
    papers: list[Paper] = []
    photos: dict[_Page, Paper] = {}
    for file in sorted(files, key=lambda file: _natural(file.name)):
        pages = len(file.document.turns) if file.document else 0
        if file.document and pages == 1 and file.document.scanned:
            photos[_Page(file.sources[0]._replace(page=1), file.document, library)] = file
        elif file.document and pages > 1:
            papers += _taken_apart(library, file)
        else:
            papers.append(file)
    for pages_of_one in _put_together(photos):
        first, *rest = pages_of_one
        name = "+".join(PurePosixPath(page.source.name).stem for page in pages_of_one)
        suffix = PurePosixPath(first.source.name).suffix
        photo = photos[first]
        papers.append(_paper(photo, _shortened(name) + suffix, pages_of_one) if rest else photo)
    return sorted(papers, key=lambda paper: _natural(paper.name))


def completed(library: "Library", paper: Paper, earlier: Paper) -> Paper:
    """Some pages that were handed in again, with the earlier pages that they do not replace."""
    first, *others = pages = _pages(library, paper)
    sheaf = _Sheaf(first)
    for page in others:
        sheaf.add(page)
    for page in _pages(library, earlier):
        if sheaf.lacks(page):
            sheaf.add(page)
    return _paper(paper, paper.name, sheaf.in_order()) if sheaf.pages != pages else paper


def _pages(library: "Library", paper: Paper) -> list[_Page]:
    document = paper.document or Document([])
    numbers = range(1, len(document.turns) + 1)
    whole = [paper.sources[0]._replace(page=number) for number in numbers]
    sources = paper.sources if paper.collated else whole
    return [_Page(sources[number - 1], document.page(number), library) for number in numbers]


def _taken_apart(library: "Library", file: Paper) -> list[Paper]:
    sheaves: list[_Sheaf] = []
    for page in _pages(library, file):
        if not sheaves or _begins_another(page, sheaves[-1]):
            sheaves.append(_Sheaf(page))
        else:
            sheaves[-1].add(page)
    if len(sheaves) == 1:
        return [file]
    stem, suffix = PurePosixPath(file.name).stem, PurePosixPath(file.name).suffix
    papers = []
    for sheaf in sheaves:
        numbers = dict.fromkeys(str(sheaf.pages[at].source.page) for at in (0, -1))
        papers.append(_paper(file, f"{stem} [{'-'.join(numbers)}]{suffix}", sheaf.pages))
    return papers


def _begins_another(page: _Page, sheaf: _Sheaf) -> bool:
    """A page that nothing explains stays where it is, and is then reported as added."""
    explained = sheaf.explains(page)
    if page.is_credential or sheaf.pages[0].is_credential:
        return bool(page.grams) and explained < page.least
    return explained < _CONTINUES * page.opened


def _put_together(photos: Iterable[_Page]) -> list[list[_Page]]:
    sheaves: list[_Sheaf] = []
    last: _Sheaf | None = None
    for page in photos:
        sheaf = next((sheaf for sheaf in reversed(sheaves) if sheaf.lacks(page)), None)
        # A page of signatures has little wording, and is known by coming next.
        if not sheaf and last and not (page.is_credential or page.opened):
            sheaf = last if last.explains(page) >= _TRACE else None
            page.trails = sheaf is not None
        if sheaf:
            sheaf.add(page)
        else:
            sheaves.append(sheaf := _Sheaf(page))
        last = sheaf
    return [sheaf.in_order() for sheaf in sheaves]


def _paper(file: Paper, name: str, pages: Sequence[_Page]) -> Paper:
    document = Document.of_pages([page.document for page in pages])
    return replace(file, name=name, sources=[page.source for page in pages], document=document)


def _grams(letters: str) -> Counter[str]:
    return Counter(letters[at : at + _GRAM] for at in range(len(letters) - _GRAM + 1))


@lru_cache(maxsize=64)
def _wording(template: Template) -> Counter[str]:
    return _grams(template.letters)


def _common(few: Counter[str], many: Counter[str]) -> int:
    return sum(min(count, max(many.get(gram, 0), 0)) for gram, count in few.items())


def _natural(name: str) -> list[str]:
    """Page 2 before page 10."""
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", name)]


def _shortened(name: str, longest: int = 60) -> str:
    return name if len(name) <= longest else f"{name[:longest]}…"
