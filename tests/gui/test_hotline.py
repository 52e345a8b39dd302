"""The hotline's day: what came in, the rows to check, the incidents, and what goes to the boss."""

import random
import re
import threading

import pytest
from openpyxl import load_workbook
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from matchdesk import api
from matchdesk.gui.matches.regrouping import confirm_regrouping
from matchdesk.jobs import Job
from matchdesk.reports.rows import describe_judge
from matchdesk.store.labels import list_labels
from matchdesk.tasks import refresh
from matchdesk.tasks.triage import Pile
from tests.support import offices
from tests.support.clerk import PATIENCE, cells, records
from tests.support.encoders import write_published_encoder
from tests.support.offices import read_workbook, save_tickets, tickets

CONTROL, ENTER = Qt.KeyboardModifier.ControlModifier, Qt.Key.Key_Return
OWN_SHEET = "My own sheet, with the results added"
INCIDENTS = list(offices.INCIDENTS)
LOOSE = ["00900", "2026-11-02 09:00", "澄湾区", "查询", "营业厅周末开门吗"]


def monday():
    return tickets(each=5, incidents=INCIDENTS[:6])


def tuesday():
    return [*tickets(each=3, day=2, first_id=101, incidents=INCIDENTS[5:7]), LOOSE]


def accept_doubtful_rows(clerk):
    """Work through "to check" by keyboard, as someone who knows the truth."""
    rows = clerk.go("matches", "Row by row").rows
    clerk.click(rows.piles.buttons[Pile.CHECK])
    clerk.settle()
    for _ in range(200):
        if not rows.table.count:
            break
        match = rows.candidates.current
        clerk.press(
            "1" if match and offices.same_incident(match.row.text, match.match.text) else "0"
        )
        clerk.settle()
    assert (rows.table.count, rows.pair.isVisible()) == (0, False)
    assert "Nothing is left to check." in rows.table.placeholder
    return rows


def pick(clerk, key, ok, typed):
    """Press the key that opens a picker, and take the first that it finds."""
    with clerk.answering(ok, lambda dialog: clerk.search(dialog.search, typed)):
        clerk.press(key)
    clerk.settle()


@pytest.fixture
def incidents(clerk):
    clerk.import_file(save_tickets(clerk.folder / "周一.xlsx", [*monday(), LOOSE]))
    return clerk.go("matches", "Incidents").incidents


def test_after_an_append_each_number_opens_its_list(clerk):
    first = monday()
    clerk.import_file(save_tickets(clerk.folder / "周一.xlsx", first))
    first[-1][3] = "投诉"
    clerk.import_file(save_tickets(clerk.folder / "周二.xlsx", first + tuesday()))
    rows = accept_doubtful_rows(clerk)
    said, listed = [], []
    for _ in range(5):
        clerk.press(Qt.Key.Key_F6)
        clerk.wait()
        said.append(rows.piles.buttons[rows.piles.pile].text())
        listed.append([int(row[0]) for row in cells(rows.table)])
    assert dict(zip(said, listed, strict=True)) == {
        "7 new": [*range(101, 107), 900],
        "3 join known incidents": [101, 102, 103],
        "3 in 1 new incident": [104, 105, 106],
        "0 to check": [],
        "1 on their own": [900],
    }

    matches = clerk.go("matches")
    today = read_workbook(clerk.export(matches.export, OWN_SHEET, "1.xlsx", "The newest"))["周二"]
    repeated = [row["Repeats (工单编号)"] for row in today]
    assert repeated == ["00026"] * 3 + [None, "00104", "00104", None]
    clerk.click(rows.piles.buttons[Pile.KNOWN_INCIDENT])
    clerk.wait()
    shown = read_workbook(clerk.export(matches.export, "Incidents", "2.xlsx", "What the list"))
    assert [row["工单编号"] for row in shown["Rows by group"]] == ["00101", "00102", "00103"]
    clerk.press(ENTER)
    clerk.wait()
    assert matches.incidents.isVisible()
    assert matches.incidents.table.current.number == shown["Groups"][0]["Group"]

    clerk.will_pick(clerk.folder / "周报.xlsx")
    with clerk.answering("Export…"):
        clerk.menu(matches.export, "Weekly report…")
    clerk.wait()
    book = load_workbook(clerk.folder / "周报.xlsx")
    title, volume, sort, incidents = (cell.value for cell in book["Summary"]["A"][:4])
    assert title == "Weekly report, 2026-10-27 ~ 2026-11-02"
    assert volume == "37 came in, 37 more than in the period before."
    assert sort == "By 工单类型, most were “报修”: 15, or 41%."
    assert re.fullmatch(r"7 incidents .* “.*墨池村峰谷电价办理.*” \(8 times\), and 0 .*", incidents)
    counts = {row[0]: row[1] for row in book["By 区县"].iter_rows(values_only=True)}
    assert [counts[name] for name in ("青岚区", "望砚县", "澄湾区")] == [10, 10, 17]


def test_an_incident_keeps_what_the_clerk_wrote_and_says_when_it_comes_back(clerk, incidents):
    assert [row["Rows"] for row in records(incidents.table)] == ["5"] * 6
    clerk.search(incidents.search, "墨池村")
    clerk.press(Qt.Key.Key_Down)
    ((number, name, *_),) = cells(incidents.table)
    assert "墨池村峰谷电价办理" in name
    for key, text in ((Qt.Key.Key_F2, "峰谷电价"), ("4", "已转营销部")):
        clerk.press(key)
        clerk.type(text)
        clerk.press(ENTER)
    clerk.press("3")
    clerk.wait()
    assert cells(incidents.table) == [
        [number, "峰谷电价", "5", "", "2026-11-01", "Closed", "已转营销部"]
    ]

    clerk.restart()
    clerk.import_file(save_tickets(clerk.folder / "周二.xlsx", tuesday()))
    clerk.click("⚠ 1 came back after closing")
    clerk.wait()
    incidents = clerk.go("matches").incidents
    came_back = [number, "峰谷电价", "8", "+3", "2026-11-02", "Back after closing", "已转营销部"]
    assert cells(incidents.table) == [came_back]
    clerk.choose(incidents.view, "With new rows (2)")
    assert incidents.table.count == 2

    lookup = clerk.go("matches", "Look up").lookup
    assert "峰谷电价 (8)" in lookup.text.toPlainText()
    clerk.search(lookup.search, "墨池村峰谷电价办理")
    assert lookup.text.toPlainText().splitlines()[:3] == [
        f"Incident {number}  峰谷电价",
        "Status  Back after closing",
        "Note  已转营销部",
    ]
    clerk.press(ENTER)
    clerk.wait()
    assert (incidents.isVisible(), str(incidents.table.current.number)) == (True, number)


def test_a_half_typed_note_goes_to_its_own_incident(clerk, incidents):
    clerk.press("4")
    clerk.type("第一件")
    incidents.table.go_to(1)
    clerk.wait()
    assert [row["Note"] for row in records(incidents.table)][:2] == ["第一件", ""]


def test_merging_moving_and_adding_by_search(clerk, incidents):
    before = cells(incidents.table)
    pick(clerk, "6", "Merge", "云杉路")
    assert [row["Rows"] for row in records(incidents.table)] == ["10"] + ["5"] * 4
    assert "Confirmed" not in incidents.details.facts.text()
    assert sum(bool(describe_judge(one)) for one in api.list_results(clerk.project, 1)) <= 2
    clerk.press("Z", CONTROL)
    clerk.settle()
    assert cells(incidents.table) == before

    number = incidents.table.current.number
    pick(clerk, "5", "Add it", "营业厅")
    assert (incidents.table.current.number, cells(incidents.details.rows)[0][1]) == (
        number,
        "00900",
    )
    incidents.details.rows.go_to(0)
    pick(clerk, "7", "Move", "云杉路")
    (largest,) = (one for one in api.group_rows(clerk.project, 1) if len(one.rows) == 6)
    assert "云杉路" in largest.name
    assert LOOSE[4] in [row.text for row in largest.rows]

    incidents.details.rows.go_to(0)
    taken_out = incidents.details.rows.current
    clerk.press("8")
    clerk.settle()
    assert taken_out not in incidents.details.rows.ids
    clerk.click(incidents.details.confirm)
    clerk.settle()
    assert "Confirmed" in incidents.details.facts.text()


@pytest.mark.parametrize("end", [0, 1])
def test_a_merge_outlives_the_row_that_it_hung_on(clerk, incidents, end):
    pick(clerk, "6", "Merge", "云杉路")
    (link,) = list_labels(clerk.project, 1)
    clerk.press(ENTER)
    while incidents.details.rows.current.text != link.pair[end]:
        clerk.press(Qt.Key.Key_Down)
    clerk.press("8")
    clerk.settle()
    assert [row["Rows"] for row in records(incidents.table)] == ["9"] + ["5"] * 4


def test_a_change_of_model_is_shown_before_it_is_made(clerk, incidents):
    agreed = []
    for answer in ("Cancel", "Use it"):
        with clerk.answering(answer, lambda dialog: dialog.findChild(QLabel).text()) as said:
            confirm_regrouping(
                incidents, incidents.desk, clerk.task, None, lambda: agreed.append(1)
            )
        clerk.wait()
        assert said[0].startswith("Now 6 incidents hold 30 rows.")
        assert len(agreed) == (answer == "Use it")


def test_older_results_are_marked_while_new_ones_are_found(clerk, incidents):
    matches = clerk.go("matches", "Row by row")
    api.set_rules(clerk.project, 1, within_days=3)
    clerk.window.desk.changed.emit(type(matches.watches).SETTINGS)
    assert matches.news.isVisible()
    assert matches.rows.pair.heatmap.heatmap is None
    clerk.wait()
    assert not matches.news.isVisible()
    assert matches.rows.pair.heatmap.heatmap is not None


def test_first_results_can_be_worked_on_while_the_encoder_reads(clerk, monkeypatch):
    api.import_encoder(write_published_encoder(clerk.folder / "ours"))
    monkeypatch.setattr(refresh, "_ROWS_WORTH_A_PREVIEW", 1)
    seen, publish = threading.Event(), Job.publish
    monkeypatch.setattr(Job, "publish", lambda job, news: (publish(job, news), seen.wait(60)))
    clerk.will_pick(save_tickets(clerk.folder / "1.xlsx", monday()))
    clerk.click("Find duplicates")
    clerk.click(clerk.preview().ok)
    clerk.qtbot.waitUntil(lambda: "matches" in clerk.window.view.pages, timeout=PATIENCE)
    matches = clerk.window.view.pages["matches"]
    clerk.qtbot.waitUntil(lambda: matches.rows.table.count == 30, timeout=PATIENCE)
    assert "by wording alone" in matches.news.message.text()
    clerk.press("1")
    seen.set()
    clerk.settle()
    assert (matches.news.isVisible(), cells(matches.rows.table)[0][-1]) == (False, "Checked")


def test_leaving_a_task_in_mid_refresh_marks_no_other_as_old(clerk, incidents):
    desk = clerk.window.desk
    desk.choose_task(api.create_task(clerk.project, api.TaskKind.DUPLICATES, 1).id)
    desk.choose_task(1)
    assert not clerk.go("matches").news.isVisible()


def test_a_lapsed_threshold_is_told_once(clerk, incidents):
    api.set_threshold(clerk.project, 1, 0.42)
    api.import_encoder(write_published_encoder(clerk.folder / "ours"))
    clerk.restart()
    assert "a threshold of 0.42" in clerk.notice
    clerk.restart()
    assert clerk.notice == ""


def test_the_window_and_the_api_give_the_same_workbook(clerk):
    days = [
        save_tickets(clerk.folder / name, rows)
        for name, rows in (("1.xlsx", monday()), ("2.xlsx", tuesday()))
    ]
    for day in days:
        clerk.import_file(day)
    tab = clerk.go("label").question
    with api.create_project(clerk.folder / "by script") as project:
        api.create_task(
            project, api.TaskKind.DUPLICATES, api.import_file(project, days[0]).dataset_id
        )
        api.refresh_task(project, 1)
        api.append_file(project, 1, days[1])
        api.refresh_task(project, 1)
        for _ in range(8):
            question = tab.question
            right = [offices.same_incident(question.row.text, c.text) for c in question.candidates]
            for key in (key for key, same in zip("12345", right, strict=False) if same):
                clerk.press(key)
            clerk.press(ENTER if any(right) else "0")
            clerk.settle()
            api.answer_question(project, 1, question, list(map(api.Verdict.of, right)))
            api.refresh_task(project, 1)
        api.export_own_sheet(project, 1, clerk.folder / "api.xlsx")
    ours = read_workbook(clerk.export(clerk.go("matches").export, OWN_SHEET, "window.xlsx"))
    assert len(ours["1 ~ 2"]) == 37
    assert ours["1 ~ 2"] == read_workbook(clerk.folder / "api.xlsx")["1 ~ 2"]


def test_the_screen_and_the_export_agree_after_every_step_of_a_random_walk(clerk, incidents):
    chance, matches = random.Random(3), clerk.go("matches")
    rows, days = matches.rows, iter(range(2, 30))

    def label(key):
        rows.table.go_to(chance.randrange(rows.table.count))
        rows.candidates.step(chance.randrange(3))
        clerk.press(key)

    def append():
        day = next(days)
        new = tickets(2, day, 100 * day, chance.sample(INCIDENTS, 2))
        clerk.import_file(save_tickets(clerk.folder / f"{day}.xlsx", new))
        clerk.choose(rows.piles.newest, "All rows")

    def merge():
        clerk.go("matches", "Incidents")
        one, other = chance.sample(range(incidents.table.count), 2)
        incidents.table.go_to(one)
        pick(clerk, "6", "Merge", str(incidents.table.ids[other]))
        clerk.go("matches", "Row by row")

    steps = [*(lambda key=key: label(key) for key in "1230"), append, merge]
    steps = 2 * [*steps, lambda: clerk.press("Z", CONTROL)]
    clerk.go("matches", "Row by row")
    for step in chance.sample(steps, len(steps)):
        step()
        clerk.settle()
        sheet, *_ = read_workbook(clerk.export(matches.export, OWN_SHEET, "out.xlsx")).values()
        written = [
            [
                *(one["工单编号"], one["Result"], one["Matched text"] or ""),
                *(f"{one['Group']} {one['Incident']}" if one["Group"] else "", one["Review"] or ""),
            ]
            for one in sheet
        ]
        assert [[row[0], row[2][2:], *row[3:]] for row in cells(rows.table)] == written
        for one in sheet:
            if one["Result"] != "No match":
                assert sheet[one["Matched row"] - 2]["工单编号"] == one["Matched: 工单编号"]
