<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Comparing wording</source>
        <translation>正在比较字面</translation>
    </message>
</context>
</TS>
