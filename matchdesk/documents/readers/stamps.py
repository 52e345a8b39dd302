"""Red seals in the picture of a page. That one is there says nothing of whose it is."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from matchdesk.text.document import Box

LONG_SIDE = 700
_REDNESS = 22  # levels by which red ink exceeds green and blue, beyond the paper's own tint
_GREY = 3
_SMALLEST, _LARGEST = 0.075, 0.45  # of the page's short side: on A4, from 16 mm
_SECTORS = 36
_RIM, _LEAST_RIM = 0.8, 0.7
_FULLEST = 0.8  # a red disc or square is no seal


def is_grey(picture: Image.Image) -> bool:
    """A black-and-white copy, in which a seal cannot be told by its colour."""
    return bool(np.ptp(_pixels(picture), axis=2).max() <= _GREY)


def find_seals(picture: Image.Image, *, whole_page: bool = True) -> list[Box]:
    """Closed red outlines with marks inside. Red headings and ruled lines have no such rim."""
    from scipy import ndimage

    pixels = _pixels(picture)
    redness = pixels[..., 0] - pixels[..., 1:].max(axis=2)
    ink = redness > _REDNESS + np.clip(np.median(redness), 0, _REDNESS)
    if not ink.any():
        return []
    height, width = ink.shape
    # Growing the ink bridges the gaps where black text crosses the rim.
    shapes, _ = ndimage.label(ndimage.binary_dilation(ink, np.ones((3, 3)), iterations=2))
    boxes = []
    for number, (down, across) in enumerate(ndimage.find_objects(shapes), 1):
        shape = shapes[down, across] == number
        short, long = np.sort(shape.shape) / min(ink.shape)
        sized = short > _SMALLEST and long < 2 * short and (long < _LARGEST or not whole_page)
        if sized and ink[down, across].mean() < _FULLEST * np.pi / 4 and _has_rim(shape):
            edges = np.array([across.start, down.start, across.stop, down.stop])
            boxes.append(Box(*(edges / (width, height, width, height)).round(4).tolist()))
    return [box for box in boxes if not any(_inside(box, other) for other in boxes)]


def _pixels(picture: Image.Image) -> NDArray[np.int16]:
    small = picture.convert("RGB")
    small.thumbnail((LONG_SIDE, LONG_SIDE))
    return np.asarray(small, np.int16)


def _has_rim(shape: NDArray[np.bool_]) -> bool:
    """Whether ink runs round the edge, and leaves paper within."""
    y, x = (2 * (np.argwhere(shape) + 0.5) / shape.shape - 1).T
    outer = np.hypot(x, y) > _RIM
    sectors = (np.arctan2(y, x)[outer] / (2 * np.pi) * _SECTORS).round() % _SECTORS
    return len(np.unique(sectors)) >= _LEAST_RIM * _SECTORS and bool(shape.mean() < _FULLEST)


def _inside(box: Box, other: Box) -> bool:
    across = other.left < box.left and box.right < other.right
    return across and other.top < box.top and box.bottom < other.bottom
