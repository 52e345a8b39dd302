"""Word files, PDFs, zips and pictures built in the test."""

import io
import re
import zipfile
from xml.sax.saxutils import escape

from matchdesk.documents.library import Library
from matchdesk.documents.readers.reading import read_document
from matchdesk.documents.templates.slots import Marks
from matchdesk.documents.templates.template import Template
from matchdesk.text.document import Document
from matchdesk.workflows.documents import templates
from matchdesk.workflows.documents.checking import check_uploads
from matchdesk.workflows.documents.sample import SAMPLES

OFFICE = "http://schemas.openxmlformats.org"
NAMESPACES = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:mc="{OFFICE}/markup-compatibility/2006"'
)
IDENTITY = "11010519491231002X"  # the example in GB 11643
OTHER_IDENTITY = "110101199003070011"
CREDIT_CODE = "91350100M000100Y43"  # the example in GB 32100


def paragraph(text, properties=""):
    """Text in ⟦brackets⟧ is underlined."""
    runs = (
        f"<w:r><w:rPr>{'<w:u/>' * (at % 2)}</w:rPr>"
        f'<w:t xml:space="preserve">{escape(part)}</w:t></w:r>'
        for at, part in enumerate(re.split("[⟦⟧]", text))
        if part
    )
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def docx(*parts, header=None):
    """Each part is XML, or else the text of a paragraph."""
    body = "".join(part if part.startswith("<") else paragraph(part) for part in parts)
    files = {"word/document.xml": f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>"}
    if header:
        files["word/header1.xml"] = f"<w:hdr {NAMESPACES}>{paragraph(header)}</w:hdr>"
    return zipped(files)


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def pdf(*pages, drawing=""):
    """A page is a list of (x, y, text) in points, drawn in that order at size 10."""
    font = (
        "<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts"
        "[<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light/DW 1000/CIDSystemInfo"
        "<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>/FontDescriptor<</Type/FontDescriptor"
        "/FontName/STSong-Light/Flags 4/Ascent 880/Descent -120>>>>]>>"
    )
    kids = " ".join(f"{4 + 2 * at} 0 R" for at in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    objects.append(font)
    for page in pages:
        content = drawing + "".join(
            f" BT /F 10 Tf {x} {y} Td <{text.encode('utf-16-be').hex()}> Tj ET"
            for x, y, text in page
        )
        objects.append(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>"
        )
        objects.append(f"<</Length {len(content)}>>stream\n{content}\nendstream")
    body = "".join(f"{at} 0 obj\n{item}\nendobj\n" for at, item in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def as_document(source):
    if isinstance(source, bytes):
        return read_document(source)
    return Document.of_text(source) if isinstance(source, str) else source


def check(template, upload, marks=None):
    """Each is a document, a file's bytes, or plain text."""
    library = Library([Template("form", as_document(template), marks or Marks())])
    return library.check(as_document(upload), chosen="form")


def add_typed_samples(project):
    """The sample's templates and matter, with one applicant who passes and one who fails."""
    templates.add_templates(project, [SAMPLES / "templates"])
    required = [name for name in templates.template_names(project) if "西区" not in name]
    templates.save_matter(project, "登记", required)
    check_uploads(project, [SAMPLES / "uploads" / name for name in ("张三", "李四")])


def summary(result):
    return [(finding.kind.value, finding.sure) for finding in result.findings]


def filled_in(form, *values):
    """Check a text whose `{}` are ruled blanks against itself with these values typed in."""
    return check(form.format(*["____"] * len(values)), form.format(*values))


def reasons(result):
    return [finding.reason.value for finding in result.findings]


def rules(result):
    return [excused.rule.value for excused in result.excused]


def contract(*lines):
    """A text long enough to be taken for a model contract, with these lines in its middle."""
    duties = "供水 供电 供热 保洁 绿化 消防 维修 安保 照明 排水 停车 通信 装卸 仓储 计量 档案"
    articles = [
        f"{duty}事项按国家有关规定办理，{duty}规定不明确的，由当事人就{duty}另行商定。"
        for duty in duties.split()
    ]
    return "\n".join(["场地租赁合同", *articles[:8], *lines, *articles[8:]])
