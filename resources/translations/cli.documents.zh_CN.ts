<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Template left out: {cause}</source>
        <translation>未采用的模板：{cause}</translation>
    </message>
</context>
</TS>
