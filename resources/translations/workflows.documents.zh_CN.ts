<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Add the blank templates first.</source>
        <translation>请先添加空白模板。</translation>
    </message>
    <message>
        <source>There are no files to check.</source>
        <translation>没有可核对的文件。</translation>
    </message>
    <message>
        <source>Checking documents</source>
        <translation>正在核对材料</translation>
    </message>
    <message>
        <source>This file is no longer in the project.</source>
        <translation>该文件已不在项目中。</translation>
    </message>
    <message>
        <source>There is nothing that this applicant must fix.</source>
        <translation>该申请人没有需要补正的内容。</translation>
    </message>
    <message>
        <source>No applicant has anything to fix.</source>
        <translation>没有需要补正的申请人。</translation>
    </message>
    <message>
        <source>Writing notices</source>
        <translation>正在生成告知书</translation>
    </message>
    <message>
        <source>Notice - {applicant}.docx</source>
        <translation>一次性告知书 - {applicant}.docx</translation>
    </message>
    <message>
        <source>This file has no picture of page {page}.</source>
        <translation>该文件没有第 {page} 页的图像。</translation>
    </message>
    <message>
        <source>Training needs at least three different templates.</source>
        <translation>至少要有三份不同的模板才能训练。</translation>
    </message>
    <message>
        <source>Trained model (do-bilstm)</source>
        <translation>训练的模型（do-bilstm）</translation>
    </message>
    <message>
        <source>Built-in: wording only</source>
        <translation>内置：仅比较字面</translation>
    </message>
    <message>
        <source>No text was found in the file.</source>
        <translation>文件中没有找到文字。</translation>
    </message>
    <message>
        <source>Train a model on the templates first.</source>
        <translation>请先在“模板库”的“高级”中训练模型。</translation>
    </message>
    <message>
        <source>There is no readable template in {folder}.</source>
        <translation>{folder} 中没有可读取的模板。</translation>
    </message>
    <message>
        <source>Reading templates</source>
        <translation>正在读取模板</translation>
    </message>
    <message>
        <source>Give the matter a name.</source>
        <translation>请填写事项名称。</translation>
    </message>
    <message>
        <source>There is no template named {name}.</source>
        <translation>没有名为 {name} 的模板。</translation>
    </message>
    <message>
        <source>There is no matter named {name}.</source>
        <translation>没有名为 {name} 的事项。</translation>
    </message>
</context>
</TS>
