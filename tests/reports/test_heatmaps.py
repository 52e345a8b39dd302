import numpy as np

from matchdesk.models.protocols import Heatmap, MapKind, Side
from matchdesk.reports.heatmaps import sentence
from matchdesk.text.tokens import Token


def test_the_sentence_names_the_heaviest_phrases_and_whether_a_network_chose_them():
    text, weights = "丽发新城旁的搅拌站，扰民", [8, 9, 8, 7, 1, 2, 6, 7, 6, 9, 1, 1]
    tokens = [Token(character, at, at + 1) for at, character in enumerate(text)]
    row, caption = np.array([weights], np.float32), [Token("", 0, 0)]
    attention = Heatmap(MapKind.ATTENTION, caption, tokens, row, None, Side.A)
    assert sentence(attention) == "The model went mostly by “丽发新城” and “搅拌站”."
    alike = Heatmap(MapKind.SIMILARITY, tokens, caption, row.T)
    assert sentence(alike) == "The texts are most alike in “丽发新城” and “搅拌站”."
    assert sentence(Heatmap(MapKind.SIMILARITY, tokens, caption, 0 * row.T)) == ""
