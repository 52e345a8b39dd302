<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>This model cannot be trained without an encoder.</source>
        <translation>训练这个模型必须使用语义模型。</translation>
    </message>
    <message>
        <source>Cutting texts into words</source>
        <translation>正在分词</translation>
    </message>
    <message>
        <source>Doc2Vec and the convolutions cannot both be off.</source>
        <translation>Doc2Vec 和卷积不能同时关闭。</translation>
    </message>
    <message>
        <source>At least one of the three matching functions must be on.</source>
        <translation>三种匹配函数至少要开启一种。</translation>
    </message>
    <message>
        <source>Learning the vocabulary</source>
        <translation>正在学习词汇</translation>
    </message>
</context>
</TS>
