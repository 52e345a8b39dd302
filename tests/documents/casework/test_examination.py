import pytest

from matchdesk.documents.casework.examination import Examination, examine
from matchdesk.documents.casework.review import CheckedFile, as_cases
from matchdesk.documents.library import Library
from matchdesk.documents.templates.template import Template
from matchdesk.text.document import Box, Document, Seal
from tests.support.documents import CREDIT_CODE, IDENTITY, OTHER_IDENTITY
from tests.support.pages import CARD, LEASE, PLEDGE, blank, lease_pages, scan

LICENCE = f"""统一社会信用代码
营业执照
{CREDIT_CODE}
名 称 东区仓储有限公司
注册资本 壹佰万元整
类 型 有限责任公司
法定代表人 李四
住 所 东区某某路8号
经营范围 仓储服务
登记机关"""


@pytest.fixture(scope="module")
def library():
    return Library(Template(form[:7], Document.of_text(blank(form))) for form in (LEASE, PLEDGE))


def checked(library, name, document):
    return CheckedFile.of(name, "张三", examine(library, document), name)


@pytest.mark.parametrize(
    ("text", "kind", "values", "verdict"),
    [
        (CARD.format("张三", IDENTITY), "identity-card", ["张三", IDENTITY], "pass"),
        (CARD.format("张三", IDENTITY[:-1]), "identity-card", ["张三", IDENTITY[:-1]], "review"),
        (CARD.format("张三", ""), "identity-card", ["张三"], "review"),
        (
            "居民身份证\n签发机关 东区公安局\n有效期限 2016.01.05-长期",
            "identity-card",
            ["2016.01.05-长期"],
            "pass",
        ),
        (LICENCE, "business-licence", ["东区仓储有限公司", CREDIT_CODE, "李四"], "pass"),
        ("户籍证明\n" + CARD.format("张三", IDENTITY), None, [], "no_template"),
    ],
)
def test_a_card_or_licence_needs_no_template(library, text, kind, values, verdict):
    file = checked(library, "a.jpg", scan(text))
    assert (file.credential, file.verdict) == (kind, verdict)
    assert [value.text for value in file.result.values] == values


@pytest.mark.parametrize(
    ("name", "number", "differing"),
    [
        ("张三", IDENTITY, []),
        ("张叁", IDENTITY, [{"张三", "张叁"}]),
        ("张三", OTHER_IDENTITY, [{IDENTITY, OTHER_IDENTITY}]),
    ],
)
def test_the_card_is_compared_with_the_forms(library, name, number, differing):
    card = checked(library, "card", scan(CARD.format(name, number)))
    form = checked(library, "form", Document.of_text(PLEDGE.format("张三", IDENTITY)))
    (case,) = as_cases([card, form])
    assert [{one.text_a, one.text_b} for one in case.conflicts] == differing


@pytest.mark.parametrize(
    ("seals", "seen"),
    [
        ([], ["absent", "absent"]),
        (None, ["unknown", "unknown"]),
        ([Seal(3, Box(0.1, 0.3, 0.3, 0.44))], ["absent", "present"]),
        ([Seal(3, Box(0.1, 0.8, 0.3, 0.94)), Seal(1, Box(0.1, 0.3, 0.3, 0.44))], ["absent"] * 2),
    ],
)
def test_a_seal_counts_only_where_the_form_asks_for_one(library, seals, seen):
    found = examine(library, scan(*lease_pages(), seals=seals))
    assert [seal.label for seal in found.seals] == ["出租人（盖章）", "承租人（盖章）"]
    assert [seal.presence for seal in found.seals] == seen
    assert not found.result.findings


def test_a_finding_is_quoted_by_heading_and_whole_sentence(library):
    text = LEASE.format("东区仓储公司", "张三", "______").replace("也不得", "也可以")
    found = examine(library, Document.of_text(text))
    changed, unfilled = (found.quotes[finding.key] for finding in found.result.findings)
    assert changed == (
        "第三条，安全",
        "承租人不得在库房内使用明火，也不得私拉电线。",
        "承租人不得在库房内使用明火，也可以私拉电线。",
        "",
    )
    assert unfilled.place.startswith("第二条，")
    assert unfilled.wording == "租金：每月____元，于每月五日前交清。"
    assert Examination.from_record(found.to_record()).quotes == found.quotes
