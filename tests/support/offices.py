"""A small office's model-written files, and reading back what was exported."""

import csv
import random

from openpyxl import load_workbook

from tests.support.spreadsheets import save_workbook

COLUMNS = ["工单编号", "受理时间", "区县", "工单类型", "工单内容"]
INCIDENTS = {
    "禾丰家园变压器噪音": ("青岚区", "投诉"),
    "鹿鸣苑整栋停电": ("青岚区", "报修"),
    "石磨沟村电线杆倾斜": ("望砚县", "报修"),
    "云杉路路灯不亮": ("望砚县", "报修"),
    "松涛里电费账单异常": ("澄湾区", "查询"),
    "墨池村峰谷电价办理": ("澄湾区", "查询"),
    "听澜花园施工挖断电缆": ("澄湾区", "投诉"),
    "芦花荡鱼塘电压偏低": ("望砚县", "投诉"),
}
_OPENINGS = ["", "客户反映", "居民说", "物业报告", "又来电催问"]
_ENDINGS = ["", "请处理", "好几天了", "麻烦看看", "很着急", "已报过"]

LIBRARY = [
    ["编号", "类别", "问题", "答案"],
    ["01", "病虫草害", "土豆早疫病有哪些症状", "叶片出现带同心轮纹的褐斑。"],
    ["02", "土壤肥料", "玉米什么时候追肥", "大喇叭口期追施氮肥。"],
    ["03", "土壤肥料", "玉米什么时候追肥", "大喇叭口期追施氮肥。"],
    ["04", "动物疫病", "小猪拉稀怎么办", "=保温并补液，请兽医诊断。"],
]
QUESTIONS = [
    ["问题"],
    ["请问玉米什么时候追肥好"],
    ["小猪拉稀怎么办啊"],
    ["蜜蜂如何过冬"],
    ["蜜蜂如何过冬呢"],
]


def tickets(each=6, day=1, first_id=1, incidents=INCIDENTS):
    """`each` differently worded reports of every incident."""
    chance, rows = random.Random(day), []
    for incident in incidents:
        wordings = [f"{a}{incident}{b}" for a in _OPENINGS for b in _ENDINGS]
        for text in chance.sample(wordings, each):
            number = first_id + len(rows)
            rows.append(
                [
                    f"{number:05}",
                    f"2026-11-{day:02} 08:{number % 60:02}",
                    *INCIDENTS[incident],
                    text,
                ]
            )
    return rows


def same_incident(text_a, text_b):
    return any(incident in text_a and incident in text_b for incident in INCIDENTS)


def save_tickets(path, rows=None):
    return save_workbook(path, 工单=[COLUMNS, *(tickets() if rows is None else rows)])


def save_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows(rows)
    return path


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def read_workbook(path):
    """Each sheet's rows, keyed by its header."""
    sheets = {}
    for sheet in load_workbook(path):
        header, *rows = sheet.iter_rows(values_only=True)
        sheets[sheet.title] = [dict(zip(header, row, strict=True)) for row in rows]
    return sheets
