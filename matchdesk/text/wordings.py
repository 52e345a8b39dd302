"""A library entry's other wordings, as offices list them in one cell."""

import re

# Commas stay, since a wording may hold one. A question mark ends the wording that it follows.
_BETWEEN = re.compile(
    r"[\r\n\t|｜;；]+|#{2,}|&&|\$\$|\s/\s|[\"'],\s*[\"']|(?<=[?？])(?![?？”）)])[,，、/]?"
)
_LIST_MARK = re.compile(r"^\s*(?:[(（]?\d{1,2}[)）、]|\d{1,2}[.．](?!\d)|[①-⑳•·])")


def split_wordings(cell: str) -> list[str]:
    parts = (_LIST_MARK.sub("", part).strip(" \u3000\"'[],") for part in _BETWEEN.split(cell))
    return list(dict.fromkeys(filter(None, parts)))
