"""Small model-written tables, and the ways of saving them."""

import csv
import io
import struct
import zipfile

from openpyxl import Workbook

from matchdesk.tables.reading import read_pasted

HEADER = ["工单编号", "受理时间", "类别", "诉求内容"]
TICKETS = [
    ["00123", "2024-03-05 08:30:00", "停电", "东风小区三号楼从早上起停电，电梯也停了"],
    ["00124", "2024-03-05 09:10:00", "噪音", "路口的变压器夜里一直有异响"],
    ["00125", "2024-03-06 14:00:00", "电费", '合计电量比上月多了一倍, 表上写着"估抄"'],
    ["00126", "2024-03-07 16:45:00", "停电", "村里的灌溉机井没有电\n请尽快来看看"],
    ["00127", "2024-03-08 11:05:00", "电费", "注：缴费后还是收到欠费短信; 请核实"],
]


def delimited(rows, separator=",", line_end="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue().replace("\n", line_end)


def table_of(rows):
    return read_pasted(delimited(rows, "\t"))


def workbook_of(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def save_workbook(path, **sheets):
    workbook_of(**sheets).save(path)
    return path


def rewrite_part(path, name, change):
    """Pass one part of a zipped workbook through `change`."""
    with zipfile.ZipFile(path) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    changed = change(parts[name])
    assert changed != parts[name]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for part, content in (parts | {name: changed}).items():
            archive.writestr(part, content)


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def binary_workbook(rows):
    """The least that makes an .xlsb file. Its numbers are shown as percentages."""

    def record(kind, body=b""):
        start = [kind] if kind < 128 else [kind % 128 + 128, kind // 128]
        return bytes([*start, len(body)]) + body

    def text(value):
        return struct.pack("<I", len(value)) + value.encode("utf-16-le")

    def cell(at, value):
        if isinstance(value, str):
            return record(6, struct.pack("<II", at, 0) + text(value))
        return b"" if value is None else record(5, struct.pack("<IId", at, 1, value))

    def links(kind, target):
        space = "http://schemas.openxmlformats.org"
        return (
            f'<Relationships xmlns="{space}/package/2006/relationships"><Relationship Id="rId1" '
            f'Type="{space}/officeDocument/2006/relationships/{kind}" Target="{target}"/>'
            "</Relationships>"
        )

    cells = b"".join(
        record(0, struct.pack("<I13x", line)) + b"".join(map(cell, range(len(row)), row))
        for line, row in enumerate(rows)
    )
    sheet = record(156, struct.pack("<II", 0, 1) + text("rId1") + text("工单"))
    styles = b"".join(record(47, struct.pack("<HH12x", 0, number)) for number in (0, 9))
    return zipped(
        {
            "_rels/.rels": links("officeDocument", "xl/workbook.bin"),
            "xl/_rels/workbook.bin.rels": links("worksheet", "worksheets/sheet1.bin"),
            "xl/workbook.bin": record(131) + record(143) + sheet + record(144) + record(132),
            "xl/styles.bin": record(617, struct.pack("<I", 2)) + styles + record(618),
            "xl/worksheets/sheet1.bin": b"".join(
                [record(129), record(148, bytes(16)), record(145), cells, record(146), record(130)]
            ),
        }
    )


def save_open_document(path, rows_xml):
    space = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{space}:{name}:1.0"' for name in ("office", "table", "text"))
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", f'<manifest xmlns="{space}:manifest:1.0"/>')
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="工单">{rows_xml}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


def open_document_row(cells, down=1, across=1):
    filled = "".join(
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{across}">'
        f"<text:p>{cell}</text:p></table:table-cell>"
        for cell in cells
    )
    rest = '<table:table-cell table:number-columns-repeated="1000"/>'
    return f'<table:table-row table:number-rows-repeated="{down}">{filled}{rest}</table:table-row>'
