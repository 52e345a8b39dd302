"""What the words of Chinese forms and contracts tell about a slot or a change.

Every pattern is for squeezed text (see `wording.squeeze`).
"""

import re
from enum import StrEnum

from rapidfuzz.distance import Postfix, Prefix

from matchdesk.language import tr
from matchdesk.text.numerals import NUMERALS


class ValueType(StrEnum):
    """What belongs in a blank."""

    TEXT = "text"
    PASSAGE = "passage"  # free text, which may hold clauses of its own
    NAME = "name"
    COMPANY = "company"
    IDENTITY = "identity"
    CREDIT_CODE = "credit-code"
    PHONE = "phone"
    DATE = "date"
    NUMBER = "number"
    SEX = "sex"
    ADDRESS = "address"
    POSTCODE = "postcode"
    EMAIL = "email"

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
            ValueType.NUMBER: tr("Number or amount"),
            ValueType.SEX: tr("Sex"),
            ValueType.ADDRESS: tr("Address"),
            ValueType.POSTCODE: tr("Postcode"),
            ValueType.EMAIL: tr("E-mail address"),
        }[self]


_PARTY = (
    "[甲乙丙丁买卖供需双对]方|第三[方人]|出[卖租让借]人|买受人|承[租包揽运]人|发包人|受[让托]人"
    "|被?委托人|定作人|托运人|[借贷]款人|被?申请人|[原被]告|消费者|经营者|旅游者|旅行社"
    "|[出承]租方|[发承总分]包方|[委受]托方|[转受]让方|[供用][水电气热]人|[存保][货管]人|保证人|当户|典当行"
)

PARTY = re.compile(_PARTY)
NUMBER = re.compile(f"[{NUMERALS.replace('参', '')}半]+(?:[.,][0-9]+)*")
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
ARTICLE = re.compile(r"\n\s*(?:第.{1,4}[条章]|[一二三四五六七八九十]+、)")
"""Where a new article begins, in text that is not squeezed."""

PERSON = re.compile(
    "[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕"
    "丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱"
    "戴严欧莫孔向常汤康易乔赖文施洪辛柯庄温牛樊葛邢齐伍庞颜倪聂章鲁岳翟殷詹申耿关兰焦俞左柳甘祝包"
    "尚符舒阮纪梅童凌毕季裴霍涂苗谷盛翁冉骆蓝游靳管柴蒙鲍喻祁蒲滕屈饶牟艾尤穆卓缪项麦褚娄窦戚岑"
    "景宫卜冷晏席柏瞿佟臧闵苟邬卞姬仇栾隋刁沙巫寇桑郎甄丛仲虞敖巩佘池苑迟邝奚储宁应华郁荣麻][^\\W\\da-z]{1,2}(?<![省市县区镇乡村路街元年月日天号厂店局场处族色])"
)
"""What looks like a person's name."""

WAIVER = re.compile(
    "概不|自负|自担|放弃|免[责除税]|豁免|全权|解释权|既往不咎|单方|仅[供作]|作废|连带责任|无[权效]|不真实"
    "|不[予再]?(?:承担|负责?|担|退|赔|追究|保[证修]|作为|具|接受|认可|受理)|[方人位司所]无[关涉]"
    "|(?:随时|随意|任意)[^,.;]{0,4}(?:收回|解除|终止|涨|调|停|变更|取消|转|处|进入)"
    "|(?:损失|风险|后果|责任|事故|违法)[^,.;]{0,6}(?:[承负][担责]|自理)|未[经作予]?[核查][实档对证]|不得[提过索追要主退]"
    "|不再\\w{0,4}追|赔偿[^,.;]{0,12}为限"
)
"""Words that give up, shift or deny a right."""

TOTAL = re.compile("[合总共小]计|^总(?:价款?|金额)|^(?:合同)?总量")
PARTICLES = re.compile("[的之了]+")
SEAL = re.compile("[盖签公印私]章|专用章|签[字名署]|手印|捺印|指印")

FIELD = re.compile(
    "(?:姓名|名称|性别|年龄|民族|号码?|代码|电话|手机|联系方式|地址|住址|住所地?|所在地|地点|[坐座]落"
    f"|日期|时间|期限|金额|价格|单价|总价|数量|面积|大写|小写|法定代表人|负责人|联系人|关系|称谓"
    f"|识别号|所有人|{_PARTY})$"
)
"""A label that certainly asks for a value."""

SELDOM_FILLED = re.compile(
    "传真|邮编|邮政编码|[邮信]箱|邮件|e-?mail|网址|微信|qq|电[挂报传]|代理人|委托代表|曾用名|备注|附记"
    "|其[他它]|补充|(?:合同|^)编号|如有|选填|可选(?!择)|[监印][制刷]"
)
"""A label that applies to few people: nobody minds if it is left empty."""

OFTEN_PASSED_OVER = re.compile("意见|审[核批]|批准|(?<!身份证)编号|经办|监护人|开户|账号")
FOR_THE_OFFICE = re.compile(
    r"(?:机关|部门|单位|政府|[局委]|[鉴公签]\)?证|[审复][核查批]|[初终]审|受理|领导|备案)\w{0,3}意见"
    r"|^[鉴公]\W?[鉴公]?\W?证(?:方|人|单位|机关)|由\w{0,8}(?:机关|部门|窗口|工作人员|受理人)\w{0,2}填写"
)
FOR_ORGANISATIONS = re.compile(
    "法定代表|法人代表|负责人|职务|信用\\w{0,2}代码|组织\\w{0,2}代码|注册号|执照|税号"
)
ORGANISATION = re.compile(
    "公司|合作社|[厂店行局院所站部处会社场馆校园队厅]$|中心|集团|企业|政府|大学|单位|机构|组织"
)
INVITES_PASSAGE = re.compile(
    "其[他它]|补充|约定|说明|理由|意见|内容|事实|请求|依据|情况|备注|如下|事项|条款|责任|要求|方式"
    "|标准|清单|原因|范围|结[果论]|承诺|描述|义务|权利|处理|办法|条件|异议|主张|明细|证据|附页|填写"
    "|方案|风险"
)
INVITES_TERMS = re.compile(
    "其[他它]|补充|约定|条款|责任|违约|义务|权利|条件|情形|处[理置]|办法|解除|如下|特别|方案|承诺|声明"
    "|说明|理由|意见|事实|请求|主张|异议|证据|备注|附记|未尽|经营范围|结论|保密|风险"
)
"""A label after which whole clauses are in order."""

HEADING = re.compile(
    "(?:如下|下列.*|以下.*|包括|其中|说明|注|提示|须知|附件?.?|鉴于|^第.{1,4}条|[局院厅委处所心会队府办室部行])$"
)
"""A line that ends in a colon only to introduce what follows, or to address its reader."""

HINT = re.compile(
    "(?:请|[可应需]?(?:填写|填入|注明|写明|列明|另附)|此处|具体|某|逐项|可完整|如[:有]|附[:^件]?).*"
    "|.{0,8}(?:姓名|名称|全称|证号|号码|地址|地点|时间|日期|业务|选一)|.{0,40}(?:[,、].*等|写明.*)"
)
PROMPT = re.compile(
    r"\w{0,4}(?:姓名|名称|全称|证号|号码|地址|地点|时间段?|日期|机构|单位|病种|行为|原因|批次|落款)"
)
"""A word that names what is to be typed in its place."""

UNIT = re.compile(
    r"[万千]?元|[%‰]|[天份倍岁亩吨套层页]|个?(?:工作|自然|日历)日|个?小时|分钟|个(?![人体])|台(?!州)"
    r"|万?(?:建筑)?(?:[平立]方)?(?:[千厘毫]?米)|m2|[公市]?斤|万?公[里顷]|千克|km|kg|[学课]时"
    r"|[件张辆桌头株只次间](?![能限年日月接])"
    r"|[部名箱瓶袋棵度节晚](?!\w)"
)
"""After a blank, it asks for a number."""

DECLINED = re.compile(
    r"[\W_x]*|[暂均]?无|没有|不(?:涉及|适用|需要?|详)\w{0,3}|本合同.{0,6}不.{2,6}|同[上左前]"
)
"""An answer that gives no value, and says so."""

MAY_LEAVE_EMPTY = re.compile("无关的.{0,12}不填|不适用的.{0,8}可以?不填")

_OPPOSITES = [
    *({"", negation} for negation in "不无未非"),
    *map(set, ["有无", "是否", "已未", "男女", "征免", "当次", "增减"]),
]
_TYPES = [
    (
        ValueType.TEXT,
        "(?:/|或).*(?:证|代码|护照)|(?:证|代码|护照).*(?:/|或)|身份证.*(?:代码|护照|执照)|代码.*身份证"
        "|(?:[地住]址|人|姓名)[,/及和与]?(?:联系)?电话|时间[,/及和与]数量",
    ),
    (ValueType.IDENTITY, "身份证?编?号码?$|身份证$"),
    (ValueType.CREDIT_CODE, "信用(?:统一)?代码$|纳税人识别号$"),
    (ValueType.PHONE, "(?:电话|手机)(?:号码?)?$"),
    (ValueType.DATE, "日期$|(?:签订|签约|出生)时间$|时间段$"),
    (ValueType.SEX, "性别$"),
    (ValueType.POSTCODE, "邮政?编码?$"),
    (ValueType.EMAIL, "(?:邮箱|电子[邮信][件箱]|e-?mail)(?:地址)?$"),
    (
        ValueType.ADDRESS,
        "(?<!方式[,及和])(?:地址|[住详]址|住所地?|居住地|所在地|户籍地|地点|[坐座]落[在于]?)$",
    ),
    (
        ValueType.NUMBER,
        "(?:金额|[税总]额|[单总]价|价[格款]|数量|面积|[^参系函]数|年龄|资本|小写|大写|[百千万]分之)$",
    ),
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


def are_opposites(one: str, other: str) -> bool:
    """唯一 and 不唯一, 已开工 and 未开工, or 由甲方承担 and 由乙方承担."""
    if one == other or not (one and other):
        return False
    shared = Prefix.similarity(one, other)
    one, other = one[shared:], other[shared:]
    ending = Postfix.similarity(one, other)
    one, other = one[: len(one) - ending], other[: len(other) - ending]
    if shared + ending > 3 and all(word in "甲乙丙买卖双" for word in (one, other)):
        return True
    heads = {one[:1], other[:1]}
    return heads in _OPPOSITES and (shared + ending > 0 or len(min(one, other, key=len)) < 3)
