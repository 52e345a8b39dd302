<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Numbers differ: {a} / {b}</source>
        <translation>数字不同：{a} / {b}</translation>
    </message>
    <message>
        <source>Places differ: {a} / {b}</source>
        <translation>地点不同：{a} / {b}</translation>
    </message>
    <message>
        <source>Crops or animals differ: {a} / {b}</source>
        <translation>作物或畜禽不同：{a} / {b}</translation>
    </message>
    <message>
        <source>Only one is negated: {word}</source>
        <translation>只有一边是否定说法：{word}</translation>
    </message>
</context>
</TS>
