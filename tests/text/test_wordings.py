import pytest

from matchdesk.text.wordings import split_wordings


@pytest.mark.parametrize(
    "cell",
    [
        "几天退回\r\n退款，多久到账",
        "几天退回|退款，多久到账|",
        "几天退回；退款，多久到账；几天退回",
        "几天退回##退款，多久到账",
        "1、几天退回\n2. 退款，多久到账",
        '["几天退回", "退款，多久到账"]',
    ],
)
def test_wordings_are_read_however_they_are_listed(cell):
    assert split_wordings(cell) == ["几天退回", "退款，多久到账"]


def test_a_question_mark_ends_a_wording_and_a_number_may_begin_one():
    assert split_wordings("能退吗？3.5元的也退吗？") == ["能退吗？", "3.5元的也退吗？"]
