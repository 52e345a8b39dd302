from decimal import Decimal

import pytest

from matchdesk.text.normalise import fold
from matchdesk.text.numerals import amount_in_capitals, whole_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("12", 12),
        ("十", 10),
        ("二十五", 25),
        ("一百零三", 103),
        ("二〇二四", 2024),
        ("二○○八", 2008),
        ("两千", 2000),
        ("3万", 30_000),
        ("壹亿零叁拾万零伍", 100_300_005),
        ("壹万贰仟亿", 12_000 * 10**8),
    ],
)
def test_whole_numbers(text, number):
    assert whole_number(text) == number


@pytest.mark.parametrize(
    ("text", "yuan"),
    [
        ("壹万贰仟元伍角", "12000.5"),
        ("參萬伍仟圓整", "35000"),
        ("貳佰陸拾元零柒分", "260.07"),
        ("/万叁仟贰佰/拾/元", "3200"),
        ("伍角", "0.5"),
    ],
)
def test_amounts_in_capitals(text, yuan):
    assert amount_in_capitals(fold(text)) == Decimal(yuan)
