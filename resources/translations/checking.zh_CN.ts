<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>{what} differs: “{text_a}” in {file_a}, but “{text_b}” in {file_b}</source>
        <translation>{what}不一致：{file_a} 中为“{text_a}”，{file_b} 中为“{text_b}”</translation>
    </message>
    <message>
        <source>Not filled in</source>
        <translation>未填写</translation>
    </message>
    <message>
        <source>Wording changed</source>
        <translation>文字被改动</translation>
    </message>
    <message>
        <source>Wording missing</source>
        <translation>缺少原文</translation>
    </message>
    <message>
        <source>Wording added</source>
        <translation>多出文字</translation>
    </message>
    <message>
        <source>Invalid value</source>
        <translation>填写有误</translation>
    </message>
    <message>
        <source>What is allowed or required has changed</source>
        <translation>肯定、否定被改动</translation>
    </message>
    <message>
        <source>A party has changed</source>
        <translation>当事人被改动</translation>
    </message>
    <message>
        <source>An amount has changed</source>
        <translation>金额被改动</translation>
    </message>
    <message>
        <source>A time limit has changed</source>
        <translation>期限被改动</translation>
    </message>
    <message>
        <source>A number has changed</source>
        <translation>数字被改动</translation>
    </message>
    <message>
        <source>Differs from the template</source>
        <translation>与模板不一致</translation>
    </message>
    <message>
        <source>Left empty</source>
        <translation>未填写</translation>
    </message>
    <message>
        <source>No box is ticked</source>
        <translation>未勾选</translation>
    </message>
    <message>
        <source>Nothing at all is filled in</source>
        <translation>整份材料未填写</translation>
    </message>
    <message>
        <source>The value is masked</source>
        <translation>内容被遮盖</translation>
    </message>
    <message>
        <source>Not a valid identity number</source>
        <translation>身份证号码有误</translation>
    </message>
    <message>
        <source>Not a valid unified social credit code</source>
        <translation>统一社会信用代码有误</translation>
    </message>
    <message>
        <source>There is no such date</source>
        <translation>日期不存在</translation>
    </message>
    <message>
        <source>Not a valid phone number</source>
        <translation>电话号码有误</translation>
    </message>
    <message>
        <source>The amount in capitals differs from the figures</source>
        <translation>大小写金额不一致</translation>
    </message>
    <message>
        <source>Must be fixed</source>
        <translation>需补正</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>No template fits</source>
        <translation>无对应模板</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Seals and signatures are not verified. Check them on the original.</source>
        <translation>本工具不核验印章和签名，请查看原件。</translation>
    </message>
    <message>
        <source>Preparing the labels</source>
        <translation>正在整理标注</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>确有问题</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Ask me if empty</source>
        <translation>未填时提醒</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>选填</translation>
    </message>
    <message>
        <source>Short text</source>
        <translation>简短文字</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>任意文字</translation>
    </message>
    <message>
        <source>Person&apos;s name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>单位名称</translation>
    </message>
    <message>
        <source>Identity number</source>
        <translation>身份证号码</translation>
    </message>
    <message>
        <source>Unified social credit code</source>
        <translation>统一社会信用代码</translation>
    </message>
    <message>
        <source>Phone number</source>
        <translation>电话号码</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
</context>
</TS>
