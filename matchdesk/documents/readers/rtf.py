"""Rich Text Format, as Microsoft's specification 1.9.1 describes it."""

import re
from dataclasses import dataclass, field, replace

from matchdesk.documents.readers import symbols
from matchdesk.documents.readers.flow import Extent, Flow, Look, assemble
from matchdesk.text.document import Document

_TOKEN = re.compile(
    rb"\\([a-zA-Z]+)(-?\d{1,10})? ?|\\'([0-9a-fA-F]{2})|\\(.)|([{}])|([^\\{}\r\n]+)", re.S
)
_CHARACTERS = {"tab": "\t", "emdash": "—", "endash": "–", "bullet": "•", "~": " ", "_": "-"}
_CHARACTERS |= {"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"}
_CODE_PAGES = {128: "cp932", 129: "cp949", 134: "gb18030", 136: "cp950"}  # by \fcharset
_UNREAD = {"colortbl", "stylesheet", "info", "pict", "nonesttables", "shprslt", "sp", "listtable"}
_READ = {"fldinst", "formfield", "ffl", "shpinst", "nesttableprops", "footnote"}  # despite a \*
_HIDING = {"v", "strike", "striked", "deleted"}
_UNDERLINE = re.compile("ul(?!c$|none$)[a-z]*")
_MARGIN = re.compile("(header|footer)[lrf]?")
_UNSET = 25  # the \ffres of a form field that still has its default


@dataclass
class _Group:
    """What holds inside one pair of braces."""

    flow: Flow
    destination: str = ""  # where its text goes, if not into the flow
    opened: str = ""  # the word that this very group is for
    underlined: bool = False
    hiding: frozenset[str] = frozenset()
    font: int = 0
    depth: int = 0
    centred: bool = False
    fallbacks: int = 1  # the bytes after a \u that repeat it for old readers


@dataclass
class _FormField:
    settings: dict[str, int] = field(default_factory=dict)
    entries: list[str] = field(default_factory=list)

    def shown(self) -> str:
        state = self.settings.get("ffres", _UNSET)
        state = self.settings.get("ffdefres", 0) if state == _UNSET else state
        if self.settings.get("fftype") == 1:
            return symbols.check_box(bool(state))
        return "".join(self.entries[state : state + 1])


def read_rtf(data: bytes) -> Document:
    return _Reader().read(data)


class _Reader:
    def __init__(self) -> None:
        self._body, self._margins, self._notes = Flow(), list[Flow](), list[Flow]()
        self._group, self._outer = _Group(self._body), list[_Group]()
        self._fonts: dict[int, str] = {}
        self._code_pages: dict[int, str] = {}
        self._code_page = "gb18030"
        self._bytes, self._units, self._to_skip = b"", b"", 0  # text that is not yet decoded
        self._starred = False
        self._number: str | None = None
        self._extents: list[Extent] = []
        self._edge, self._continues = 0, False
        self._form = _FormField()

    def read(self, data: bytes) -> Document:
        at = 0
        while token := _TOKEN.search(data, at):
            (word, number, byte, sign, brace, text), at = token.groups(), token.end()
            if word == b"bin":
                at += max(int(number or 0), 0)
            elif word == b"uc":  # may stand between the two halves of a rare character
                self._group.fallbacks = max(int(number or 0), 0)
            elif word == b"u":
                self._add_unit(int(number or 0))
            elif byte or text or sign in (b"\\", b"{", b"}"):
                self._add_bytes(bytes.fromhex(byte.decode()) if byte else text or sign)
            else:
                self._flush()
                self._to_skip = 0
                if brace:
                    self._open() if brace == b"{" else self._close()
                elif self._group.destination != "unread":
                    self._word((word or sign).decode("latin-1"), int(number or 1))
        return assemble(self._body, self._margins, self._notes)

    def _add_unit(self, code: int) -> None:
        if self._bytes:
            self._flush()
        self._units += (code & 0xFFFF).to_bytes(2, "little")
        self._to_skip = self._group.fallbacks

    def _add_bytes(self, data: bytes) -> None:
        data, self._to_skip = data[self._to_skip :], max(self._to_skip - len(data), 0)
        if self._group.destination != "unread":
            self._bytes += data

    def _flush(self) -> None:
        font = self._group.font
        encoding = self._code_pages.get(font, self._code_page)
        if self._group.destination != "fonttbl" and symbols.is_symbol_font(self._look().font):
            encoding = "latin-1"
        text = self._units.decode("utf-16-le", "replace") + self._bytes.decode(encoding, "replace")
        self._units = self._bytes = b""
        if text:
            self._write(text)

    def _look(self) -> Look:
        group = self._group
        return Look(group.underlined, bool(group.hiding), self._fonts.get(group.font, ""))

    def _write(self, text: str) -> None:
        match self._group.destination:
            case "":
                self._group.flow.write(text, self._look())
            case "fonttbl":
                self._fonts[self._group.font] = self._look().font + text.rstrip(";")
            case "listtext" | "pntext":
                self._number = (self._number or "") + text.strip()
            case "ffl":
                self._form.entries[-1] += text

    def _open(self) -> None:
        self._outer.append(self._group)
        self._group = replace(self._group, opened="")

    def _close(self) -> None:
        closed = self._group
        if closed.opened == "field":
            closed.flow.end_field(self._look())
        elif closed.opened == "formfield":
            closed.flow.set_field(self._form.shown())
        if self._outer:
            self._group = self._outer.pop()

    def _word(self, word: str, value: int) -> None:
        starred, self._starred = self._starred, word == "*"
        if word in _UNREAD or (starred and word not in _READ):
            self._group.destination = "unread"
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        else:
            self._destination(word)
            self._format(word, value)
            self._layout(word, value)

    def _destination(self, word: str) -> None:
        group = self._group
        if word in ("fonttbl", "listtext", "pntext", "formfield", "ffl"):
            group.destination = group.opened = word
            if word == "formfield":
                self._form = _FormField()
            self._form.entries += [""] * (word == "ffl")
        elif word == "field":
            group.opened = word
            group.flow.begin_field()
        elif word == "fldrslt":
            self._result()
        elif word in ("footnote", "shptxt") or _MARGIN.fullmatch(word):
            outer, group.flow, group.depth = group.flow, Flow(), 0
            if word == "shptxt":
                outer.add_text_box(group.flow)
            else:
                (self._notes if word == "footnote" else self._margins).append(group.flow)

    def _result(self) -> None:
        """RTF stores a result even for the fields that are drawn from their instruction."""
        if self._group.flow.field_is_drawn:
            self._group.destination = "unread"
        else:
            self._group.flow.separate_field()

    def _format(self, word: str, value: int) -> None:
        group = self._group
        if word == "plain":
            group.underlined, group.hiding, group.font = False, frozenset(), 0
        elif word == "ulnone" or _UNDERLINE.fullmatch(word):
            group.underlined = word != "ulnone" and bool(value)
        elif word in _HIDING:
            group.hiding = group.hiding | {word} if value else group.hiding - {word}
        elif word == "f":
            group.font = value
        elif word == "fcharset" and value in _CODE_PAGES:
            self._code_pages[group.font] = _CODE_PAGES[value]
        elif word == "ansicpg" and value in (950, 1252, 65001):
            self._code_page = f"cp{value}"
        elif word.startswith("ff"):
            self._form.settings[word] = value

    def _layout(self, word: str, value: int) -> None:
        group = self._group
        if group.destination:
            return
        if word == "pard":
            group.depth, group.centred = 0, False
        elif word in ("intbl", "itap"):
            group.depth = value if word == "itap" else max(group.depth, 1)
        elif word == "qc":
            group.centred = True
        elif word == "line":
            group.flow.break_line()
        elif word in ("par", "sect", "\n", "\r", "cell", "nestcell"):
            depth = {"cell": 1, "nestcell": max(group.depth, 2)}.get(word, group.depth)
            group.flow.end_paragraph(depth, self._number, group.centred)
            self._number = None
            if word.endswith("cell"):
                group.flow.end_cell(depth)
        else:
            self._row(word, value)

    def _row(self, word: str, value: int) -> None:
        if word == "trowd":
            self._extents, self._edge = [], 0
        elif word == "trleft":
            self._edge = value
        elif word == "clvmrg":
            self._continues = True
        elif word == "cellx":
            self._extents.append(Extent(self._edge, value, self._continues))
            self._edge, self._continues = value, False
        elif word in ("row", "nestrow"):
            depth = 1 if word == "row" else max(self._group.depth, 2)
            self._group.flow.end_row(depth, self._extents)
