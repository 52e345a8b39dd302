import pytest

from matchdesk.labelling.progress import Outlook


@pytest.mark.parametrize(
    ("history", "outlook"),
    [
        ([], Outlook.UNKNOWN),
        ([(0, 0.5), (20, 0.7)], Outlook.UNKNOWN),
        ([(0, 0.5), (60, 0.5)], Outlook.RISING),
        ([(0, 0.3), (100, 0.5), (150, 0.6), (200, 0.6)], Outlook.RISING),
        ([(0, 0.3), (100, 0.6), (200, 0.61)], Outlook.LEVEL),
    ],
)
def test_more_labels_are_worth_it_while_the_latter_half_still_changed_the_results(history, outlook):
    assert Outlook.of(history) is outlook
