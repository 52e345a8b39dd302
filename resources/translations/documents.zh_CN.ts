<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>The file holds more than the limit of {limit} MB.</source>
        <translation>文件内容超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>The file has more than the limit of {limit:,} characters.</source>
        <translation>文件字数超过了 {limit:,} 字的上限。</translation>
    </message>
    <message>
        <source>The file has {count} pages, and the limit is {limit}.</source>
        <translation>文件共 {count} 页，超过了 {limit} 页的上限。</translation>
    </message>
    <message>
        <source>The picture has more than the limit of {limit:,} pixels. Scale it down.</source>
        <translation>图片超过了 {limit:,} 像素的上限，请缩小后再试。</translation>
    </message>
    <message>
        <source>The file is protected by a password. Ask for a copy without one.</source>
        <translation>文件设有密码，请对方重新提供不带密码的文件。</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>文件已损坏或不完整，请对方重新提供。</translation>
    </message>
    <message>
        <source>Page {page}, line {line}</source>
        <translation>第{page}页第{line}行</translation>
    </message>
    <message>
        <source>Table {table}, row {row}, column {column}</source>
        <translation>表{table}第{row}行第{column}列</translation>
    </message>
    <message>
        <source>Paragraph {number}</source>
        <translation>第{number}段</translation>
    </message>
    <message>
        <source>Text box</source>
        <translation>文本框</translation>
    </message>
    <message>
        <source>Header or footer</source>
        <translation>页眉或页脚</translation>
    </message>
    <message>
        <source>Reading pages</source>
        <translation>正在逐页读取</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>No text was found in the file.</source>
        <translation>文件中没有找到文字。</translation>
    </message>
    <message>
        <source>The OFD file is too large to read.</source>
        <translation>OFD 文件太大，无法读取。</translation>
    </message>
    <message>
        <source>This kind of file cannot be checked. Save it as docx, PDF, OFD, txt or a picture.</source>
        <translation>无法核对这种格式的文件，请另存为 docx、PDF、OFD、txt 或图片。</translation>
    </message>
    <message>
        <source>The zip holds no files.</source>
        <translation>压缩包里没有文件。</translation>
    </message>
    <message>
        <source>The zip holds more than the limit of {limit} files.</source>
        <translation>压缩包里的文件超过了 {limit} 个的上限。</translation>
    </message>
    <message>
        <source>Zips are nested more than {limit} deep in this one.</source>
        <translation>压缩包嵌套超过了 {limit} 层。</translation>
    </message>
</context>
</TS>
