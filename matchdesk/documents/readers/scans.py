"""Text out of photos and scanned pages, recognised on this machine."""

import io
import threading
import warnings
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from matchdesk.documents.readers import limits, stamps
from matchdesk.text.document import Block, Box, Document, Seal

LONG_SIDE = 1750  # A4 at 150 dots an inch
_LEAST_CONFIDENCE = 0.5
_LINES_THAT_VOTE = 12
_MODELS = {
    "Det": "PP-OCRv6_det_small.onnx",
    "Cls": "ch_ppocr_mobile_v2.0_cls_mobile.onnx",
    "Rec": "PP-OCRv6_rec_small.onnx",
}
_FORMATS = ["JPEG", "PNG", "TIFF", "BMP", "WEBP", "GIF"]
_ENGINE_LOCK = threading.Lock()

Corners = NDArray[np.float64]  # (lines, 4 corners clockwise from the top left, x and y)


def open_picture(data: bytes) -> Image.Image:
    """The picture with its size checked, and nothing decoded yet."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError as error:
        raise limits.too_many_pixels() from error
    limits.check_pages(page_count(picture))
    return picture


def page_count(picture: Image.Image) -> int:
    # The further frames of other formats are previews or animation.
    return int(getattr(picture, "n_frames", 1)) if picture.format == "TIFF" else 1


def picture_page(picture: Image.Image, index: int) -> Image.Image:
    picture.seek(index)
    if picture.width * picture.height > limits.PIXELS:
        raise limits.too_many_pixels()
    page = ImageOps.exif_transpose(picture).convert("RGBA")
    page.thumbnail((LONG_SIDE, max(LONG_SIDE, page.height // 2)))  # long screenshots stay legible
    return Image.alpha_composite(Image.new("RGBA", page.size, "white"), page).convert("RGB")


def read_page(image: Image.Image) -> Document:
    blocks, turns = _recognise(image)
    if stamps.is_grey(image):
        return Document(blocks, (turns,))
    seals = stamps.find_seals(image.rotate(90 * turns, expand=True))
    return Document(blocks, (turns,), [Seal(1, box) for box in seals])


def _recognise(image: Image.Image) -> tuple[list[Block], int]:
    """The lines of a page in reading order, and the quarter turns that set it upright."""
    from rapidocr.main import RapidOCRError

    pixels, turns = np.asarray(image)[:, :, ::-1], 0
    with _ENGINE_LOCK:
        engine = _engine()
        try:
            strips, corners = _detect(engine, pixels)
            if _run_down_the_page(corners):
                pixels, turns = np.rot90(pixels), 1
                strips, corners = _detect(engine, pixels)
        except RapidOCRError:  # its way of saying that the page is empty
            return [], 0
        if _upside_down(engine, strips):
            strips = [np.rot90(strip, 2) for strip in strips]
            corners, turns = np.roll(pixels.shape[1::-1] - corners, 2, axis=1), turns + 2
        read = engine.recognize_txt(strips)
    boxes = np.hstack([corners.min(axis=1), corners.max(axis=1)]) / np.tile(pixels.shape[1::-1], 2)
    blocks = [
        Block(text, page=1, box=Box(*boxes[line].round(4).tolist()), confidence=confidence)
        for line in _reading_order(corners)
        if (text := read.txts[line].strip())
        and (confidence := round(float(read.scores[line]), 3)) >= _LEAST_CONFIDENCE
    ]
    return blocks, turns


@cache
def _engine() -> Any:
    import rapidocr

    # With its models named, RapidOCR has nothing to download.
    folder = Path(rapidocr.__file__).with_name("models")
    settings: dict[str, object] = {
        f"{step}.model_path": str(folder / name) for step, name in _MODELS.items()
    }
    # Lines in a batch are padded to the longest, which only costs time on a CPU.
    settings |= {"Global.log_level": "error", "Rec.rec_batch_num": 1}
    return rapidocr.RapidOCR(params=settings)


def _detect(engine: Any, pixels: NDArray[np.uint8]) -> tuple[list[NDArray[np.uint8]], Corners]:
    padding: dict[str, Any] = {}
    strips, detected = engine.detect_and_crop(np.ascontiguousarray(pixels), padding)
    return strips, np.asarray(detected.boxes, np.float64) - (0, padding["padding_1"]["top"])


def _run_down_the_page(corners: Corners) -> bool:
    widths, heights = np.ptp(corners, axis=1).T
    return bool(heights.sum() > widths.sum())


def _upside_down(engine: Any, strips: list[NDArray[np.uint8]]) -> bool:
    longest = sorted(strips, key=lambda strip: -strip.shape[1])[:_LINES_THAT_VOTE]
    # The classifier squeezes a line to four characters' width, so it gets no more than that.
    _, votes = engine.cls_and_rotate([strip[:, : 4 * len(strip)].copy() for strip in longest])
    return bool(sum(score if angle == "180" else -score for angle, score in votes.cls_res) > 0)


def _reading_order(corners: Corners) -> Iterator[int]:
    """Row by row, once the skew of the page is taken out."""
    across, down = (corners[:, 1] - corners[:, 0]).T
    slope = np.average(down / np.maximum(across, 1), weights=across**2 + 1)
    x, y = corners.mean(axis=1).T
    y = y - slope * x
    heights = np.linalg.norm(corners[:, 3] - corners[:, 0], axis=1)
    row: list[int] = []
    for line in np.argsort(y).tolist():
        if row and y[line] - y[row[0]] > min(heights[line], heights[row[0]]) / 2:
            yield from sorted(row, key=x.__getitem__)
            row = []
        row.append(line)
    yield from sorted(row, key=x.__getitem__)
