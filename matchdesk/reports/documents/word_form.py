"""Word files with {{fields}}: writing a plain one, and filling in anyone's."""

import copy
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeAlias
from xml.sax.saxutils import escape

from lxml import etree

from matchdesk.documents.readers.archives import open_zip, read_zip_entry
from matchdesk.documents.readers.package import parse_xml

Element: TypeAlias = etree._Element

FIELD = re.compile(r"[{｛]{2}\s*([^{}｛｝]{1,30}?)\s*[}｝]{2}")
_OFFICE = "http://schemas.openxmlformats.org"
_PACKAGE = {
    "[Content_Types].xml": f'<Types xmlns="{_OFFICE}/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.'
    'relationships+xml"/><Override PartName="/word/document.xml" ContentType="application/'
    'vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
    "_rels/.rels": f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">'
    f'<Relationship Id="r1" Type="{_OFFICE}/officeDocument/2006/relationships/officeDocument" '
    'Target="word/document.xml"/></Relationships>',
}
_A4 = (
    '<w:sectPr><w:pgSz w:w="11906" w:h="16838"/>'
    '<w:pgMar w:top="1700" w:right="1500" w:bottom="1600" w:left="1600"/></w:sectPr>'
)
_NOT_IN_XML = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_PRESERVE = "{http://www.w3.org/XML/1998/namespace}space"


class Paragraph(NamedTuple):
    text: str
    align: str = "both"
    indent: bool = True
    size: int = 14
    font: str = "仿宋"

    def xml(self) -> str:
        first_line = f'<w:ind w:firstLine="{40 * self.size}"/>' if self.indent else ""
        return (
            f'<w:p><w:pPr><w:spacing w:after="60" w:line="460" w:lineRule="atLeast"/>{first_line}'
            f'<w:jc w:val="{self.align}"/></w:pPr><w:r><w:rPr><w:rFonts w:hint="eastAsia" '
            f'w:ascii="Times New Roman" w:eastAsia="{self.font}"/><w:sz w:val="{2 * self.size}"/>'
            f'</w:rPr><w:t xml:space="preserve">{escape(self.text)}</w:t></w:r></w:p>'
        )


def plain_docx(paragraphs: Iterable[Paragraph]) -> bytes:
    body = "".join(paragraph.xml() for paragraph in paragraphs) + _A4
    document = f'<w:document xmlns:w="{_OFFICE}/wordprocessingml/2006/main"><w:body>{body}'
    parts = _PACKAGE | {"word/document.xml": f"{document}</w:body></w:document>"}
    declared = '<?xml version="1.0" encoding="UTF-8"?>'
    return _zipped((name, (declared + xml).encode()) for name, xml in parts.items())


def fill(form: bytes, values: Mapping[str, str | Sequence[str]]) -> bytes:
    """A paragraph is repeated for each item of a list, so an empty list takes it out."""
    return _zipped(_filled_parts(open_zip(io.BytesIO(form)), values))


def _filled_parts(
    form: zipfile.ZipFile, values: Mapping[str, str | Sequence[str]]
) -> Iterator[tuple[str, bytes]]:
    for entry in form.infolist():
        data = read_zip_entry(form, entry)
        if entry.filename.endswith(".xml") and (b"{" in data or "｛".encode() in data):
            root = parse_xml(data)
            for paragraph in list(root.iter("{*}p"))[::-1]:  # text boxes before their paragraphs
                _fill_paragraph(paragraph, values)
            data = etree.tostring(root, encoding="UTF-8", xml_declaration=True, standalone=True)
        yield entry.filename, data


def _fill_paragraph(paragraph: Element, values: Mapping[str, str | Sequence[str]]) -> None:
    names = FIELD.findall("".join(piece.text or "" for piece in _pieces(paragraph)))
    singles = {name: value for name in names if isinstance(value := values.get(name), str)}
    listed = next((name for name in names if name in values and name not in singles), None)
    if listed is None:
        _substitute(paragraph, singles)
        return
    for item in values[listed]:
        paragraph.addprevious(repeated := copy.deepcopy(paragraph))
        _substitute(repeated, singles | {listed: item})
    if len(paragraph.getparent().findall("{*}p")) > 1:
        paragraph.getparent().remove(paragraph)
    else:  # a cell must keep one
        _substitute(paragraph, singles | {listed: ""})


def _substitute(paragraph: Element, values: Mapping[str, str]) -> None:
    """Word cuts a field into runs as it pleases. The value takes the look of the first."""
    pieces = _pieces(paragraph)
    texts = [piece.text or "" for piece in pieces]
    starts = list(accumulate(map(len, texts), initial=0))
    for field in reversed([f for f in FIELD.finditer("".join(texts)) if f[1] in values]):
        value = " ".join(_NOT_IN_XML.sub("", values[field[1]]).splitlines())
        for piece, start, end in zip(pieces, starts, starts[1:], strict=False):
            if start < field.end() and field.start() < end:
                before = piece.text[: max(field.start() - start, 0)]
                piece.text, value = before + value + piece.text[field.end() - start :], ""
                piece.set(_PRESERVE, "preserve")


def _pieces(paragraph: Element) -> list[Element]:
    return [t for t in paragraph.iter("{*}t") if next(t.iterancestors("{*}p")) is paragraph]


def _zipped(parts: Iterable[tuple[str, bytes]]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts:
            archive.writestr(name, data)
    return stream.getvalue()
