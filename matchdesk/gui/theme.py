"""Colours and the style sheet, in light and dark."""

from dataclasses import asdict, dataclass

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QColor, QFont, QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from matchdesk.language import Language, current_language, set_language
from matchdesk.paths import RESOURCES
from matchdesk.preferences import preferences, preferred_language

_LATIN_FAMILIES = ["Segoe UI", "Noto Sans", "Liberation Sans"]
_FAMILIES = ["Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC"]
_FAMILIES += ["WenQuanYi Micro Hei"]  # older Linux desktops have no other
_POINTS = 10.0


@dataclass(frozen=True)
class Colours:
    window: str
    card: str
    side: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    accent_wash: str
    good: str
    bad: str
    bad_wash: str
    warning: str
    warning_wash: str
    mark: str
    heat: tuple[str, ...]  # from low to high, in steps of lightness


LIGHT = Colours(
    window="#f4f6f9", card="#ffffff", side="#e9edf3", line="#d3d9e2", text="#1c2430",
    muted="#5a6676", accent="#1f63c6", on_accent="#ffffff", accent_wash="#dfeafb", good="#17753a",
    bad="#b3261e", bad_wash="#fbe4e2", warning="#8a5a00", warning_wash="#fdf1d3", mark="#ffefb8",
    heat=("#f5f9fe", "#a9cbee", "#3f84d0", "#0b2f6b"),
)  # fmt: skip
DARK = Colours(
    window="#1d2127", card="#272c34", side="#171a1f", line="#3d4550", text="#e6eaf0",
    muted="#a0abba", accent="#74a9f5", on_accent="#0f1b2d", accent_wash="#2b3f5e", good="#6fd08f",
    bad="#f2938c", bad_wash="#4d2a29", warning="#edc265", warning_wash="#443a1e", mark="#574a1c",
    heat=("#171c26", "#25508c", "#5b9be8", "#e3f0ff"),
)  # fmt: skip

_STYLE_SHEET = """
QFrame[role=card] {{ background: {card}; border: 1px solid {line}; border-radius: 8px; }}
QFrame[role=asked] {{ background: {accent_wash}; border-radius: 8px; }}
QFrame[role=side] {{ background: {side}; border-right: 1px solid {line}; }}
NoticeBar[role=info] {{ background: {accent_wash}; border-radius: 6px; }}
NoticeBar[role=warning] {{ background: {warning_wash}; border-radius: 6px; }}
NoticeBar[role=error] {{ background: {bad_wash}; border-radius: 6px; }}
QLabel[role=muted] {{ color: {muted}; }}
QLabel[role=warning] {{ color: {warning}; }}
QLabel[role=error] {{ color: {bad}; }}
QLabel[role=strong] {{ font-weight: 600; }}
QLabel[role=heading] {{ font-size: {heading}pt; font-weight: 600; }}
QLabel[role=title] {{ font-size: {title}pt; font-weight: 600; }}
QPushButton {{
    background: {card}; border: 1px solid {line}; border-radius: 6px; padding: 5px 12px;
}}
QPushButton:hover, QPushButton:checked {{ background: {accent_wash}; }}
QPushButton:focus, QPushButton:checked {{ border-color: {accent}; }}
QPushButton[role=primary] {{ background: {accent}; border-color: {accent}; color: {on_accent}; }}
QPushButton[role=primary]:focus {{ border-color: {text}; }}
QPushButton[role=link] {{
    background: none; border-color: transparent; color: {accent}; padding: 2px 6px;
}}
QPushButton[role=link]:hover, QPushButton[role=link]:focus {{ border-color: {accent}; }}
QPushButton[role=answer] {{ font-size: {heading}pt; padding: 10px 22px; }}
QPushButton[role=pile], QPushButton[role=alert] {{ border-radius: 12px; padding: 4px 10px; }}
QPushButton[role=alert] {{ background: {bad_wash}; color: {bad}; }}
QPushButton[role=pile]:checked, QPushButton[role=pick]:checked {{
    background: {accent}; color: {on_accent};
}}
QPushButton[role=pick] {{ font-size: {heading}pt; min-width: 36px; }}
QPushButton[role=menu] {{ padding-right: 24px; }}
QPushButton::menu-indicator {{ subcontrol-position: right center; right: 6px; }}
QPushButton:disabled {{ background: {window}; border-color: {line}; color: {muted}; }}
QLineEdit {{ border: 1px solid {line}; border-radius: 6px; padding: 4px 6px; }}
QLineEdit[role=large] {{ font-size: {heading}pt; padding: 7px 8px; }}
QLineEdit:focus {{ border-color: {accent}; }}
QCheckBox::indicator:unchecked, QListView::indicator:unchecked {{
    width: 12px; height: 12px; border: 1px solid {muted}; border-radius: 2px; background: {card};
}}
QTextEdit[role=bare] {{ background: transparent; border: none; }}
QTableView {{
    border: 1px solid {line}; selection-background-color: {accent_wash}; selection-color: {text};
}}
QHeaderView::section {{
    background: {window}; color: {muted}; border: none; border-bottom: 1px solid {line};
    border-right: 1px solid {line}; padding: 3px 6px;
}}
QTabWidget::pane {{ border: none; border-top: 1px solid {line}; padding-top: 8px; }}
QTabBar::tab {{ padding: 6px 14px; color: {muted}; border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QListWidget[role=pages] {{ background: {side}; border: none; font-size: {large}pt; outline: none; }}
QListWidget[role=pages]::item {{ padding: 8px 6px; border-radius: 6px; }}
QListWidget[role=pages]::item:hover {{ background: {line}; }}
QListWidget[role=pages]::item:selected {{ background: {accent}; color: {on_accent}; }}
QProgressBar {{ border: none; background: {line}; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QScrollBar {{ background: {card}; border: none; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {line}; border-radius: 4px; margin: 2px; }}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::handle:horizontal {{ min-width: 28px; }}
QScrollBar::handle:hover {{ background: {muted}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QSplitter::handle {{ background: none; }}
QScrollArea {{ border: none; }}
QStatusBar {{ border-top: 1px solid {line}; }}
QStatusBar::item {{ border: none; }}
"""


def colours() -> Colours:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def icon(name: str) -> QIcon:
    """One of the line drawings in `resources/icons`, in the present colours."""
    drawing, made = (RESOURCES / "icons" / f"{name}.svg").read_bytes(), QIcon()
    inks = {QIcon.Mode.Normal: colours().muted, QIcon.Mode.Selected: colours().on_accent}
    for mode, ink in inks.items():
        picture = QPixmap()
        picture.loadFromData(drawing.replace(b"currentColor", ink.encode()))
        made.addPixmap(picture, mode)
    return made


def apply_theme(app: QApplication, dark: bool | None = None, text_scale: float = 1.0) -> None:
    """With `dark` None, follow the system."""
    if dark is None:
        dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen, points = DARK if dark else LIGHT, _POINTS * text_scale
    app.setStyle("Fusion")
    font = QFont()
    # A Chinese font draws quotation marks a full character wide, which looks wrong in English.
    latin = _LATIN_FAMILIES if current_language() is Language.ENGLISH else []
    font.setFamilies([*latin, *_FAMILIES])
    font.setPointSizeF(points)
    app.setFont(font)
    app.setPalette(_palette(chosen))
    sizes = {"large": points * 1.1, "heading": points * 1.25, "title": points * 2}
    app.setStyleSheet(_STYLE_SHEET.format(**asdict(chosen), **sizes))


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.card), QColor(chosen.window))
    for colour, roles in (
        (chosen.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (chosen.card, (role.Base, role.ToolTipBase)),
        (chosen.window, (role.AlternateBase,)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.accent, (role.Highlight, role.Link, role.Accent)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for one in roles:
            palette.setColor(one, QColor(colour))
    for one in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, one, QColor(chosen.muted))
    return palette


def apply_preferences(app: QApplication) -> None:
    """Widgets that already exist keep their words, so the window rebuilds itself after this."""
    language, chosen = preferred_language(QLocale.system().name()), preferences()
    set_language(language)
    QLocale.setDefault(QLocale(language))
    translator = app.findChild(QTranslator) or QTranslator(app)
    app.removeTranslator(translator)
    if translator.load(
        f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ):
        app.installTranslator(translator)
    apply_theme(app, chosen.dark, chosen.text_scale)
