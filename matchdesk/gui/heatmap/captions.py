"""Saying what a heatmap shows, and above all whether it is attention."""

from matchdesk.language import tr
from matchdesk.models.protocols import Heatmap, MapKind, Side


def title(heatmap: Heatmap) -> str:
    within = tr("Attention within the left text")
    if heatmap.row_side is Side.B:
        within = tr("Attention within the right text")
    return {
        MapKind.SIMILARITY: tr("Word similarity"),
        MapKind.ALIGNMENT: tr("Attention between the texts"),
        MapKind.SELF_ATTENTION: within,
        MapKind.INTERACTION: tr("Interaction between the texts"),
        MapKind.REGIONS: tr("Similarity of regions"),
        MapKind.PASSAGES: tr("Scores of passages"),
        MapKind.ATTENTION: tr("Attention on each character"),
    }[heatmap.kind]


def caption(heatmap: Heatmap) -> str:
    return {
        MapKind.SIMILARITY: tr("How alike the words are; this is not attention."),
        MapKind.ALIGNMENT: tr("The trained network's attention from one text to the other."),
        MapKind.SELF_ATTENTION: tr("The trained network's attention from each word to the others."),
        MapKind.INTERACTION: tr("The trained network's interaction; dots mark the cells it kept."),
        MapKind.REGIONS: tr("How alike the regions are; this is not attention."),
        MapKind.PASSAGES: tr("Each passage against each. Click a cell to see its words."),
        MapKind.ATTENTION: tr("The trained network's attention when it chose the type."),
    }[heatmap.kind]
