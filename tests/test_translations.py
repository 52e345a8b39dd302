"""No string is left untranslated, and no translation loses a field."""

import ast
import re
from collections import defaultdict
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import matchdesk
from matchdesk.language import Language, set_language, tr
from matchdesk.paths import RESOURCES

PACKAGE = Path(matchdesk.__file__).parent
# Widgets and builders whose first arguments are shown to the clerk.
SHOWN = {"label", "button", "menu_button", "Column", "Choice", "Notice", "SearchBox", "UserError"}
SHOWN |= {"setText", "setToolTip", "setWindowTitle", "addTab", "addAction", "show_empty", "say"}


def calls():
    for file in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
                yield f"{file.relative_to(PACKAGE)}:{node.lineno}", name, node


def translations():
    found = defaultdict(set)
    for message in ElementTree.parse(RESOURCES / "translations" / "zh_CN.ts").iter("message"):
        if message.find("translation").get("type") is None:
            found[message.findtext("source")].add(message.findtext("translation"))
    return found


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_string_has_one_translation_with_the_same_fields():
    known, used = translations(), set()
    for place, name, call in calls():
        if name == "tr":
            source = call.args[0].value
            used.add(source)
            assert len(known[source]) == 1, (place, source, known[source])
            assert fields(*known[source]) == fields(source), place
            given = {keyword.arg for keyword in call.keywords}
            assert None in given or given == fields(source), place
    assert used == set(known)


def test_no_english_reaches_a_widget_without_tr():
    bare = [
        place
        for place, name, call in calls()
        if name in SHOWN
        and call.args
        and isinstance(text := getattr(call.args[0], "value", None), str)
        and re.search("[a-z]{2}", text.replace("MatchDesk", ""))
    ]
    assert bare == []


def test_users_text_is_never_read_as_a_field():
    set_language(Language.CHINESE)
    assert tr("{path} does not exist.", path="{x}%1") == "{x}%1 不存在。"
