"""The parts of a Word file, found as Word finds them: by relationship, whatever they are named."""

import base64
import posixpath
import zipfile
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, Self
from urllib.parse import unquote

from lxml import etree

from matchdesk.documents.readers import limits
from matchdesk.documents.readers.archives import read_zip_entry

_FLAT = "{http://schemas.microsoft.com/office/2006/xmlPackage}"
_USUAL_MAIN = "word/document.xml"


class Link(NamedTuple):
    id: str
    kind: str  # the last word of its type, such as "header"
    part: str


class WordPackage:
    def __init__(self, parts: Mapping[str, Callable[[], bytes]]) -> None:
        self._parts = {_part_name(name): load for name, load in parts.items()}
        self._parsed = 0

    @classmethod
    def of_zip(cls, archive: zipfile.ZipFile) -> Self:
        entries = archive.infolist()
        limits.check_size(sum(entry.file_size for entry in entries), 2 * limits.FILE_BYTES)
        return cls({entry.filename: partial(read_zip_entry, archive, entry) for entry in entries})

    @classmethod
    def of_xml(cls, root: etree._Element) -> Self:
        """A "Word XML Document", which has all the parts in one XML file."""
        parts = root.iterchildren(_FLAT + "part")
        return cls({part.get(_FLAT + "name", ""): partial(_content, part[0]) for part in parts})

    def __contains__(self, part: str) -> bool:
        return part in self._parts

    @property
    def main(self) -> str | None:
        named = [link.part for link in self.links("") if link.kind == "officeDocument"]
        return next((part for part in [*named, _USUAL_MAIN] if part in self), None)

    def read(self, part: str) -> bytes:
        return self._parts[part]()

    def xml(self, part: str) -> etree._Element:
        data = self.read(part)
        self._parsed += len(data)
        limits.check_size(self._parsed, limits.XML_BYTES)
        return parse_xml(data)

    def links(self, source: str) -> list[Link]:
        """The parts that `source` refers to. Nothing outside the file is followed."""
        folder, name = posixpath.split(source)
        if (listing := posixpath.join(folder, "_rels", f"{name}.rels")) not in self:
            return []
        links = (
            Link(
                link.get("Id", ""),
                link.get("Type", "").rpartition("/")[2],
                _part_name(posixpath.join(folder, link.get("Target", "").replace("\\", "/"))),
            )
            for link in self.xml(listing)
        )
        return [link for link in links if link.part in self]

    def related(self, source: str, *kinds: str) -> list[str]:
        """The parts of these kinds, and those that are only named as Word would name them."""
        usual = tuple(f"word/{'media/' if kind == 'image' else kind}" for kind in kinds)
        linked = {link.part for link in self.links(source) if link.kind in kinds}
        return sorted(linked or (part for part in self._parts if part.startswith(usual)))


def parse_xml(data: bytes) -> etree._Element:
    parser = etree.XMLParser(
        resolve_entities=False, remove_comments=True, remove_pis=True, huge_tree=True
    )
    # Template engines leave blank lines before the declaration.
    return etree.fromstring(data.removeprefix(b"\xef\xbb\xbf").lstrip(), parser)


def _part_name(name: str) -> str:
    return posixpath.normpath(unquote(name).replace("\\", "/")).lstrip("/").lower()


def _content(holder: etree._Element) -> bytes:
    return bytes(etree.tostring(holder[0])) if len(holder) else base64.b64decode(holder.text or "")
