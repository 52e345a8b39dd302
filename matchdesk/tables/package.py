"""The zip around a workbook. Writers differ in case, slashes and what they call its parts."""

import io
import posixpath
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZipFile

from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables import limits

_CHUNK = 1 << 19
_ROOT_LINKS = "_rels/.rels"
_FIXED_NAMES = {"officeDocument": "workbook", "styles": "styles", "sharedStrings": "sharedStrings"}
_READ = {"worksheet", "chartsheet", *_FIXED_NAMES}


class Package:
    def __init__(self, content: bytes) -> None:
        archive = ZipFile(io.BytesIO(content))
        limits.check_unpacked_size(sum(part.file_size for part in archive.infolist()))
        self._archive = archive
        self._parts = {_key(part.filename): part for part in archive.infolist()}

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._parts

    def read(self, name: str) -> bytes:
        return self._archive.read(self._parts[_key(name)])

    def links(self, name: str) -> dict[str, str]:
        """The parts that the part `name` refers to, by the ids of its links."""
        return {link.get("Id", ""): target for link, target in self._links(name)[1]}

    def repacked(self) -> bytes | None:
        """With its parts where Excel puts them, the only place that calamine looks; None if so."""
        if _ROOT_LINKS not in self:
            return None
        root, links = self._links("")
        book = next((target for link, target in links if _kind(link) == "officeDocument"), None)
        if book is None or _links_of(book) not in self or "word/document.xml" in self:
            return None
        book_root, book_links = self._links(book)
        places = {}
        for link, target in [*links, *book_links]:
            own = f"{_FIXED_NAMES[_kind(link)]}{target[-4:]}" if _kind(link) in _FIXED_NAMES else ""
            places[target] = f"xl/{own or target.removeprefix('xl/')}"
            link.set("Target", f"/{places[target]}")
        used = [book, *(target for link, target in book_links if _kind(link) in _READ)]
        if all(self._parts[one].filename.lower() == places[one].lower() for one in used):
            return None
        content = io.BytesIO()
        with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(_ROOT_LINKS, ElementTree.tostring(root))
            archive.writestr(_links_of(places[book]), ElementTree.tostring(book_root))
            for part in dict.fromkeys(used):
                archive.writestr(places[part], self.read(part))
        return content.getvalue()

    def chunks(self, name: str, job: Job) -> Iterator[bytes]:
        """A part's XML in pieces that end after a closing tag, so that no cell is cut."""
        part, rest = self._parts[_key(name)], b""
        with self._archive.open(part) as stream:
            while fresh := stream.read(_CHUNK):
                job.report(tr("Opening the workbook"), stream.tell(), part.file_size)
                whole = rest + fresh
                cut = max(whole.rfind(b"</"), 0)
                cut = cut + 2 if len(whole) - cut < _CHUNK else len(whole)
                yield whole[:cut]
                rest = whole[cut:]
        yield rest

    def _links(self, name: str) -> tuple[Element, list[tuple[Element, str]]]:
        """A part's list of links, and each link that leads to a part, with that part."""
        root, folder = ElementTree.fromstring(self.read(_links_of(name))), posixpath.dirname(name)
        written = ((link, link.get("Target", "").replace("\\", "/")) for link in root)
        found = (
            (link, [_key(one) for one in (posixpath.join(folder, to), to) if one in self])
            for link, to in written
        )
        return root, [(link, parts[0]) for link, parts in found if parts]


def _links_of(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def _kind(link: Element) -> str:
    return link.get("Type", "").rpartition("/")[2]


def _key(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/")).lstrip("/").lower()
