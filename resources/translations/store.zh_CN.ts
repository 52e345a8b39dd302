<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>The project in {folder} is damaged.</source>
        <translation>{folder} 中的项目已损坏。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space, and try again.</source>
        <translation>磁盘已满。请腾出空间后再试。</translation>
    </message>
    <message>
        <source>The project in {folder} cannot be written. The folder may be read-only, or its disk removed.</source>
        <translation>无法写入 {folder} 中的项目。文件夹可能是只读的，或所在磁盘已被拔出。</translation>
    </message>
    <message>
        <source>New: {added}. Already there: {unchanged}. Changed: {changed}.</source>
        <translation>新增 {added} 行，已有 {unchanged} 行，有改动 {changed} 行。</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>拿不准</translation>
    </message>
    <message>
        <source>Suggested pair</source>
        <translation>系统推荐</translation>
    </message>
    <message>
        <source>Random sample</source>
        <translation>随机抽样</translation>
    </message>
    <message>
        <source>Picked from a list</source>
        <translation>从列表选取</translation>
    </message>
    <message>
        <source>Group review</source>
        <translation>审核分组</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>There is no MatchDesk project in {folder}.</source>
        <translation>{folder} 中没有 MatchDesk 项目。</translation>
    </message>
    <message>
        <source>This project was made by a newer MatchDesk. Update MatchDesk to open it.</source>
        <translation>这个项目是用更新版本的 MatchDesk 建立的，请先升级再打开。</translation>
    </message>
    <message>
        <source>The project {name} is already open in another window.</source>
        <translation>项目“{name}”已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>{folder} is not empty. Choose an empty or a new folder.</source>
        <translation>{folder} 不是空文件夹。请选择空文件夹，或新建一个。</translation>
    </message>
    <message>
        <source>Find duplicates</source>
        <translation>找重复</translation>
    </message>
    <message>
        <source>Find answers</source>
        <translation>找答案</translation>
    </message>
    <message>
        <source>Sort tickets</source>
        <translation>工单分类</translation>
    </message>
</context>
</TS>
