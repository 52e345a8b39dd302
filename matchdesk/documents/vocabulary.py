"""What the words of Chinese forms and contracts tell about a slot or a change.

Every pattern is for squeezed text (see `wording.squeeze`).
"""

import re
from enum import StrEnum

from matchdesk.language import tr


class ValueType(StrEnum):
    TEXT = "text"
    PASSAGE = "passage"  # free text, which may hold clauses of its own
    NAME = "name"
    COMPANY = "company"
    IDENTITY = "identity"
    CREDIT_CODE = "credit-code"
    PHONE = "phone"
    DATE = "date"

    def describe(self) -> str:
        return {
            ValueType.TEXT: tr("Short text"),
            ValueType.PASSAGE: tr("Free text"),
            ValueType.NAME: tr("Person's name"),
            ValueType.COMPANY: tr("Company"),
            ValueType.IDENTITY: tr("Identity number"),
            ValueType.CREDIT_CODE: tr("Unified social credit code"),
            ValueType.PHONE: tr("Phone number"),
            ValueType.DATE: tr("Date"),
        }[self]


_PARTY = (
    "[甲乙丙丁买卖供需双对]方|第三[方人]|出[卖租让借]人|买受人|承[租包揽运]人|发包人|受[让托]人"
    "|委托人|定作人|托运人|[借贷]款人|被?申请人|[原被]告|消费者|经营者|旅游者|旅行社"
    "|[出承]租方|[发承]包方|[委受]托方|[转受]让方"
)
_NUMERAL = "0-9〇零一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟半"

PARTY = re.compile(_PARTY)
NUMBER = re.compile(f"[{_NUMERAL}]+(?:[.,][0-9]+)*")
NEGATION = re.compile(
    "[不未无非没勿][得能可予应需须权效有]?|禁止|严禁|可以?|应当?|必?须|有[权效]|允许|同意|拒绝|免于?"
)
MONEY_UNIT = re.compile("[万千]?元|[%‰倍]|分之")
TIME_UNIT = re.compile("个?(?:工作|自然|日历)?[日天月年周]|小时|分钟")
CLAUSE = re.compile(
    f"(?:{_PARTY}|本(?:合同|协议|条|证明|人|单位)).{{0,40}}"
    "(?:应|须|不[得予再]|[有无]权|无需|承担|放弃|负责|同意|承诺|可以|支付|赔偿|为准|[生无有]效)"
)
LIST_MARK = re.compile(
    r"第[零〇一二三四五六七八九十百0-9]+[条章节款]|\(?(?:[0-9]{1,2}(?:\.[0-9]{1,2})*"
    r"|[一二三四五六七八九十]{1,3}|[a-z])[.,)]?"
)
PARTICLES = re.compile("[的之了]+")
SEAL = re.compile("[盖签公印私]章|专用章|签[字名署]|手印|捺印|指印")

FIELD = re.compile(
    "(?:姓名|名称|性别|年龄|民族|号码?|代码|电话|手机|联系方式|地址|住址|住所地?|所在地|地点|[坐座]落"
    f"|日期|时间|期限|金额|价格|单价|总价|数量|面积|大写|小写|法定代表人|负责人|联系人|关系|{_PARTY})$"
)
"""A label that certainly asks for a value."""

SELDOM_FILLED = re.compile(
    "传真|邮编|邮政编码|[邮信]箱|邮件|e-?mail|网址|微信|qq|电[挂报传]|代理人|委托代表|经办|曾用名|备注|附记"
    "|其[他它]|补充|[鉴公签]\\)?证\\)?(?:机关|意见)|意见|审[核批]|批准|编号|如有|选填|可选|监护人|开户|账号"
)
INVITES_PASSAGE = re.compile(
    "其[他它]|补充|约定|说明|理由|意见|内容|事实|请求|依据|情况|备注|如下|事项|条款|责任|要求|方式"
    "|标准|清单|原因|范围|结[果论]|承诺|描述|义务|权利|处理|办法|条件|异议|主张|明细|证据|附页|填写"
)
HEADING = re.compile(
    "(?:如下|下列.*|以下.*|包括|其中|说明|注|提示|须知|附件?.?|鉴于|^第.{1,4}条|[局院厅委处所心会队府办室部行])$"
)
"""A line that ends in a colon only to introduce what follows, or to address its reader."""

HINT = re.compile(
    "(?:请|[可应需]?(?:填写|填入|注明|写明|列明|另附)|此处|具体|某|逐项|可完整|如[:有]|附[:^件]?).*"
    "|.{0,8}(?:姓名|名称|全称|证号|号码|地址|地点|时间|日期|业务|选一)|.{0,40}(?:[,、].*等|写明.*)"
)
MAY_LEAVE_EMPTY = re.compile("无关的.{0,12}不填|不适用的.{0,8}可以?不填")

_TYPES = [
    (
        ValueType.TEXT,
        "(?:/|或).*(?:证|代码|护照)|(?:证|代码|护照).*(?:/|或)|身份证.*(?:代码|护照|执照)|代码.*身份证",
    ),
    (ValueType.IDENTITY, "身份证?号码?$|身份证$"),
    (ValueType.CREDIT_CODE, "信用代码$"),
    (ValueType.PHONE, "(?:电话|手机)(?:号码?)?$"),
    (ValueType.DATE, "日期$|(?:签订|签约|出生)时间$"),
    (ValueType.COMPANY, "(?:单位|企业|公司|机构|纳税人)(?:名称|全称)$|(?:申请|用人)单位$"),
    (ValueType.NAME, "姓名$|^(?:申请人|承诺人|声明人|委托人)$"),
]


def value_type(label: str) -> ValueType:
    bare = bare_label(label)
    for kind, pattern in _TYPES:
        if re.search(pattern, label if kind is ValueType.TEXT else bare):
            return kind
    return ValueType.PASSAGE if INVITES_PASSAGE.search(label) else ValueType.TEXT


def bare_label(label: str) -> str:
    """The label without its remark in brackets, its colon, or the 为 that leads to the value."""
    return re.sub(r"(?<=.)\([^()]*\)|[为是]?\W*$", "", label).rstrip("为是").strip("():")
