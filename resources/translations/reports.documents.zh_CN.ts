<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Documents still to be handed in</source>
        <translation>尚未提交的材料</translation>
    </message>
    <message>
        <source>Details that differ between the documents</source>
        <translation>各份材料之间不一致的信息</translation>
    </message>
    <message>
        <source>Notice of All Corrections Needed</source>
        <translation>一次性告知书</translation>
    </message>
    <message>
        <source>To {applicant}:</source>
        <translation>{applicant}：</translation>
    </message>
    <message>
        <source>We have examined the documents that you handed in for {matter}. Please correct all of the following, and hand them in again by ____________.</source>
        <translation>你（单位）申请办理“{matter}”所提交的材料，我单位已经审查。现将需要补正的全部内容一次性告知如下，请于______年____月____日前补正后重新提交。</translation>
    </message>
    <message>
        <source>Contact: ____________    Phone: ____________</source>
        <translation>联系人：____________    联系电话：____________</translation>
    </message>
    <message>
        <source>Office (seal): ____________</source>
        <translation>受理单位（盖章）：____________</translation>
    </message>
    <message>
        <source>{year}-{month}-{day}</source>
        <translation>{year}年{month}月{day}日</translation>
    </message>
    <message>
        <source>We could not read this file. Please send a clear copy with no password.</source>
        <translation>该文件无法读取，请重新提交清晰、不带密码的文件。</translation>
    </message>
    <message>
        <source>The form is blank. Please fill it in.</source>
        <translation>该材料未填写，请填写完整。</translation>
    </message>
    <message>
        <source>{where}: please fill in “{expected}”.</source>
        <translation>{where}：“{expected}”未填写，请补填。</translation>
    </message>
    <message>
        <source>{where}: “{found}” must read “{expected}”, as in the template.</source>
        <translation>{where}：“{found}”与规定文本不符，应为“{expected}”。</translation>
    </message>
    <message>
        <source>{where}: please restore the wording “{expected}”.</source>
        <translation>{where}：缺少规定文字“{expected}”，请补上。</translation>
    </message>
    <message>
        <source>{where}: please remove the added wording “{found}”.</source>
        <translation>{where}：多出文字“{found}”，请删除。</translation>
    </message>
    <message>
        <source>{where}: please check “{found}”. {reason}.</source>
        <translation>{where}：{reason}（“{found}”），请核对更正。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>申请人</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>To fix</source>
        <translation>需补正项数</translation>
    </message>
    <message>
        <source>To look at</source>
        <translation>待复核项数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题清单</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>In the template</source>
        <translation>模板原文</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>材料内容</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>填写内容</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>栏目</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>What was written</source>
        <translation>填写的内容</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>按申请人汇总</translation>
    </message>
    <message>
        <source>Matter</source>
        <translation>事项</translation>
    </message>
    <message>
        <source>Missing documents</source>
        <translation>缺少的材料</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>不一致之处</translation>
    </message>
</context>
</TS>
