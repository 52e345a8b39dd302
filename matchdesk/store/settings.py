"""Small values that belong to the whole project."""

import json
from typing import Any

from matchdesk.store.database import to_json
from matchdesk.store.project import Project
from matchdesk.text.wordlists import NO_WORDS, WordLists


def read_setting(project: Project, name: str) -> Any:
    return json.loads(
        project.db.value("SELECT value FROM settings WHERE name = ?", [name]) or "null"
    )


def write_setting(project: Project, name: str, value: object) -> None:
    project.db.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, to_json(value)])


def word_lists(project: Project) -> WordLists:
    """The project's trade words, synonyms, stop words and set phrases."""
    stored = read_setting(project, "word_lists")
    return WordLists.from_json(stored) if stored else NO_WORDS


def set_word_lists(project: Project, words: WordLists) -> None:
    """Replace the project's word lists. Every task is then out of date."""
    write_setting(project, "word_lists", words.to_json())
