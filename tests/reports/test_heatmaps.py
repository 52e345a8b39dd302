from dataclasses import replace

import numpy as np

from matchdesk.models.protocols import Heatmap, MapKind
from matchdesk.models.training.heatmaps import influence
from matchdesk.reports.heatmaps import sentence
from matchdesk.text.tokens import Token
from matchdesk.text.wordlists import WordLists

TEXT = "丽发新城旁的搅拌站，扰民"


def test_the_sentence_names_the_heaviest_phrases():
    tokens = [Token(character, at, at + 1) for at, character in enumerate(TEXT)]
    weights = np.array([[8, 9, 8, 7, 1, 2, 6, 7, 6, 9, 1, 1]], np.float32).T
    alike = Heatmap(MapKind.SIMILARITY, tokens, tokens[:1], weights)
    assert sentence([alike]) == "The texts are most alike in “丽发新城” and “搅拌站”."
    assert sentence([replace(alike, weights=0 * weights)]) == ""


def test_only_words_whose_absence_moves_the_score_are_said_to_decide():
    def support(texts):
        return np.array([0.5 * ("搅拌站" in text) + 0.3 * ("丽发新城" in text) for text in texts])

    words = WordLists(domain_words=("丽发新城", "搅拌站"))
    assert sentence(influence(TEXT, words, support)) == "“搅拌站” and “丽发新城” decided this."
    assert influence(TEXT * 100, words, support) == []
