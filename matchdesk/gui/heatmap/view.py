"""A model's heatmaps, with their captions, lighting up the texts that they point into."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QStackedLayout, QWidget

from matchdesk.errors import UserError
from matchdesk.files import replacing
from matchdesk.gui.heatmap.plot import HeatmapPlot
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import STRETCH, Choice, button, column, label, panel, row
from matchdesk.gui.widgets.marked_text import MarkedText
from matchdesk.language import tr
from matchdesk.models.protocols import Explanation, Heatmap, MapKind, Side
from matchdesk.reports.heatmaps import caption, sentence, title

_PIXELS_PER_CELL = 34
_ONE_ROW, _ANY_HEIGHT = 150, 2**24 - 1
_PICTURE_SIZES = ((720, 2400), (260, 2000))  # the least and most width, then height


class HeatmapView(QFrame):
    passages_picked = Signal(object, object)  # two Tokens, whose own heatmap is wanted

    def __init__(self, texts: Sequence[MarkedText] = ()) -> None:
        """`texts` show the explained texts, in order."""
        super().__init__()
        self.setProperty("role", "card")
        self._texts, self._maps = texts, list[Heatmap]()
        self.which: Choice[int] = Choice(tr("Heatmap")).narrow(16)
        self.plot, self.caption, self.message = (
            HeatmapPlot(),
            label("", "muted"),
            label("", "muted"),
        )
        self.plot.setAccessibleName(tr("Heatmap"))
        self.plot.setToolTip(tr("Scroll to zoom, drag to move, double-click to see all."))
        self.sentence = label("", "strong")
        for line in (self.sentence, self.caption):
            line.setMinimumWidth(1)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.tools = row((self.which, 2), STRETCH, button(tr("Save picture"), self._save, "link"))
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.message)
        self._stack.addWidget(
            panel(
                column(
                    self.tools,
                    (self.plot, 99),
                    self.sentence,
                    self.caption,
                    STRETCH,
                    spacing=2,
                    margin=8,
                )
            )
        )
        self.which.picked.connect(self._draw)
        self.plot.pointed.connect(self._point_at)
        self.plot.clicked.connect(self._pick)

    @property
    def heatmap(self) -> Heatmap | None:
        return self._maps[self.which.value] if self._maps else None

    def say(self, text: str) -> None:
        self._maps = []
        self.message.setText(text)
        self._stack.setCurrentIndex(0)

    def explain(self, explanation: Explanation) -> None:
        self._maps = [one for one in explanation.maps if one.weights.size]
        if not self._maps:
            self.say(tr("There are no words here to draw."))
            return
        self.which.offer((title(one), at) for at, one in enumerate(self._maps))
        self.sentence.setText(sentence(self._maps))
        self._stack.setCurrentIndex(1)
        self._draw()

    def _draw(self) -> None:
        if self.heatmap:
            self.plot.draw(self.heatmap)
            # One row would stretch into tall bars.
            self.plot.setMaximumHeight(_ONE_ROW if len(self.heatmap.rows) == 1 else _ANY_HEIGHT)
            self._point_at(None)

    def _point_at(self, cell: tuple[int, int] | None) -> None:
        if (heatmap := self.heatmap) is None:
            return
        lit: list[tuple[Side | None, tuple[int, int]]] = []
        if cell is None:
            self.caption.setText(caption(heatmap))
        else:
            one, other = heatmap.rows[cell[0]], heatmap.columns[cell[1]]
            self.caption.setText(
                f"{one.text[:12]} ↔ {other.text[:12]}   {heatmap.weights[cell]:.3f}"
            )
            lit = [(heatmap.row_side, one[1:]), (heatmap.column_side, other[1:])]
        for side, text in zip(Side, self._texts, strict=False):
            if (
                cell is None
                and heatmap.kind in (MapKind.ATTENTION, MapKind.INFLUENCE)
                and side is Side.A
            ):
                weights = heatmap.weights.mean(axis=0)
                spans = (token[1:] for token in heatmap.columns)
                text.shade(zip(spans, (weights / max(weights.max(), 1e-9)).tolist(), strict=True))
            else:
                text.light(span for where, span in lit if where is side)

    def _pick(self, cell: tuple[int, int]) -> None:
        if self.heatmap and self.heatmap.kind is MapKind.PASSAGES:
            self.passages_picked.emit(self.heatmap.rows[cell[0]], self.heatmap.columns[cell[1]])

    def _save(self) -> None:
        if self.heatmap and (path := dialogs.ask_save(self, title(self.heatmap), ".png")):
            save_picture([self.heatmap], path)


def save_picture(heatmaps: Sequence[Heatmap], path: Path) -> None:
    """Draw heatmaps one under another, large enough for every label."""
    drawn = [one for one in heatmaps if one.weights.size]
    if not drawn:
        raise UserError(tr("There are no words here to draw."))
    plots = [HeatmapPlot() for _ in drawn]
    parts: list[QWidget] = [label(sentence(drawn), "strong")]
    for heatmap, plot in zip(drawn, plots, strict=True):
        cells = reversed(heatmap.weights.shape)
        plot.setMinimumSize(
            *(
                min(max(n * _PIXELS_PER_CELL + 160, low), high)
                for n, (low, high) in zip(cells, _PICTURE_SIZES, strict=True)
            )
        )
        plot.draw(heatmap)
        parts += [
            label(title(heatmap), "heading"),
            label(caption(heatmap), "muted"),
            plot,
        ]
    sheet = panel(column(*parts, margin=16), "card")
    sheet.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    sheet.show()
    sheet.grab()  # the first painting settles the axes' sizes
    picture = sheet.grab()
    sheet.close()
    sheet.deleteLater()
    with replacing(path) as draft:
        if not picture.save(str(draft), "PNG"):
            raise UserError(tr("The picture could not be saved as {path}.", path=path))
