"""Scanned pages as OCR would give them, without the seconds that it takes."""

from matchdesk.text.document import Block, Box, Document

LEASE = """库房租赁合同
出租人：{0}
承租人姓名：{1}
第一条 租赁物
出租人将位于东区工业园的三号库房交给承租人使用。
第二条 租金：每月{2}元，于每月五日前交清。
第三条 安全
承租人不得在库房内使用明火，也不得私拉电线。
因承租人保管不善造成损失的，由承租人负责赔偿。
第四条 期满
租期届满后，承租人应当清空库房，并交还全部钥匙。
本合同一式两份，双方各执一份，自盖章之日起生效。
出租人（盖章）：
承租人（盖章）："""
PLEDGE = """安全生产承诺书
承诺人姓名：{0}
身份证号码：{1}
本人已经了解消防安全的各项规定，愿意接受日常检查。
如有违反，自愿承担由此产生的一切后果。"""
CARD = "姓名 {0}\n性别 女 民族 汉\n出生 1949年12月31日\n住址 东区某某路8号\n公民身份号码 {1}"


def blank(form):
    return form.format(*["______"] * 3)


def lease_pages(*values):
    lines = LEASE.format(*values or ("东区仓储公司", "张三", "3000")).splitlines()
    return ["\n".join(part) for part in (lines[:6], lines[6:9], lines[9:])]


def scan(*pages, seals=()):
    """Each page is its text. Lines are a twentieth of the page apart."""
    blocks = [
        Block(line, page=page, box=Box(0.1, at / 20, 0.7, at / 20 + 0.03), confidence=0.99)
        for page, text in enumerate(pages, 1)
        for at, line in enumerate(text.splitlines(), 3)
    ]
    return Document(blocks, (0,) * len(pages), None if seals is None else list(seals))


def typed(text):
    """A page for `documents.pdf`."""
    return [(72, 700 - 20 * at, line) for at, line in enumerate(text.splitlines())]
