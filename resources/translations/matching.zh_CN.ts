<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Gathering groups</source>
        <translation>正在分组</translation>
    </message>
    <message>
        <source>Searching for candidates</source>
        <translation>正在查找候选</translation>
    </message>
</context>
</TS>
