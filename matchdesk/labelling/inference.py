"""What follows from labels: A = B and B = C give A = C, and with C ≠ D also A ≠ D."""

from collections.abc import Mapping

from matchdesk.models.protocols import Pair


class Inference:
    def __init__(self, answers: Mapping[Pair, bool | None]) -> None:
        self._parents: dict[str, str] = {}
        for (text_a, text_b), same in answers.items():
            if same and (root_a := self.root(text_a)) != (root_b := self.root(text_b)):
                self._parents[root_a] = root_b
        self._apart = {
            (self.root(text_a), self.root(text_b))
            for (text_a, text_b), same in answers.items()
            if same is not None and not same
        }

    def root(self, text: str) -> str:
        """The text that stands for all those that "same" labels join to this one."""
        parents = self._parents
        while (parent := parents.get(text)) is not None:
            parents[text] = parents.get(parent, parent)  # halves the way for the next search
            text = parents[text]
        return text

    def answer(self, text_a: str, text_b: str) -> bool | None:
        """None where nothing follows."""
        root_a, root_b = self.root(text_a), self.root(text_b)
        if root_a == root_b:
            return True
        return False if (root_a, root_b) in self._apart or (root_b, root_a) in self._apart else None
