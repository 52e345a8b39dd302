"""The words that offices use to name columns, and how they write labels and numbers."""

import re
import unicodedata

# A column name is any of these qualifiers followed by a noun: 留言主题, 受理时间, ticket_id.
_QUALIFIERS = (
    "工单|留言|来电|诉求|投诉|举报|咨询|反映|受理|办理|办结|处理|提交|创建|登记|发生|发现|更新|"
    "故障|缺陷|隐患|设备|事件|事项|业务|项目|课题|用户|客户|市民|群众|联系|所属|所在|责任|承办|"
    "标准|相似|原始|常见|参考|主要|具体|详细|简要|人工|新闻|一级|二级|三级|新|原|待|匹配|候选|"
    "分段|段落|知识点?|文档|扩展|其他|关联|相关|报修|热线|服务|提问|反馈|检查|巡检|第一|第二|身份证|"
    "ticket|case|issue|order|user|customer|created?|updated?|short|long|full|raw|new|first|"
    "second|left|right|gold|true|source|target|row|serial|match|project|is|faq|standard"
)
_NOUNS = (
    "内容|标题|主题|类目|问题|问句|问法|(?<=标准|相似|扩展)问|提问|文本|句子|语句|正文|描述|详情|摘要|简介|概述|题目|名称|"
    "诉求|留言|现象|情况|说明|意见|答案|回答|答复|回复|解答|结果|类别|类型|分类|标签|标注|大类|"
    "小类|编号|序号|单号|编码|代码|号码|行号|时间|日期|地区|区域|区县|地址|地点|单位|部门|姓名|"
    "电话|状态|来源|渠道|备注|数量|金额|指标|得分|分数|相似度|是否相似|是否相同|是否重复|是否匹配|"
    "text|content|title|subject|question|query|sentence|sent|description|detail|summary|abstract|"
    "body|message|comment|answer|reply|response|category|class|type|label|topic|intent|tag|id|"
    "number|code|date|time|timestamp|name|district|region|address|status|remark|note|amount|count|"
    "instruction|prompt|output|score|rank|group|duplicate|similarity"
)
_COLUMN_NAME = re.compile(
    rf"(?:{_QUALIFIERS}|{_NOUNS})*(?:{_NOUNS})s?(?:\d\d?|[ab一二甲乙])?|工单号|[qst][12]|[qa]"
)
_ENDS_AS_NAME = re.compile(rf"(?:{_NOUNS}|[人号率数量额年月])$")
_LONGEST_NAME = 24
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]|【.*?】")
_JOINERS = re.compile(r"[\s_\-.*:#\u200b\ufeff]+")

_YES = "1 是 是的 对 真 相似 相同 重复 匹配 一致 一样 同义 相关 √ ✓ ✔ ☑ ✅ true t yes y same"
_NO = "0 否 不是 不 错 假 不同 无关 × ✗ ✘ ✕ ✖ ☒ ❌ x false f no n different dissimilar"
_LABELS = (
    dict.fromkeys([*_YES.split(), "similar", "duplicate", "match"], True)
    | dict.fromkeys(_NO.split(), False)
    | {f"不{word}": False for word in ("相似", "相同", "重复", "匹配", "一致", "一样", "相关")}
    | {f"not{word}": False for word in ("same", "similar", "duplicate")}
    | {"nomatch": False, "非重复": False}
)
_ONE_OR_ZERO = re.compile(r"([01])(?:[.,]0*)?(?:e\+?0+)?")

NUMBER = re.compile(r"[-+−(¥￥$]?\d[\d, ]*(?:\.\d*)?(?:[eE][-+]?\d+)?[%)]?")


def loose(text: str) -> str:
    """`text` without its differences of case, width and spacing."""
    visible = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    return "".join("".join(visible).casefold().split())


def name_key(name: str) -> str:
    """A column's name, bare of units and joiners: `Text_A (必填)` gives `texta`."""
    return _JOINERS.sub("", _ASIDE.sub("", loose(name)))


def is_column_name(text: str) -> bool:
    """Whether `text` is made of nothing but the words of column names."""
    if len(text) > 2 * _LONGEST_NAME:
        return False
    key = name_key(text)
    return len(key) <= _LONGEST_NAME and bool(_COLUMN_NAME.fullmatch(key))


def ends_as_column_name(text: str) -> bool:
    """A weaker sign: 公司代码 ends as a name does, but so does the complaint 噪音问题."""
    return bool(_ENDS_AS_NAME.search(name_key(text)))


def parse_label(text: str) -> bool | None:
    """True for the ways of writing "same", False for "different", None for anything else."""
    if text in _LABELS:
        return _LABELS[text]
    word = loose(text).rstrip("。.\ufe0f")
    return _LABELS.get(number[1] if (number := _ONE_OR_ZERO.fullmatch(word)) else word)
