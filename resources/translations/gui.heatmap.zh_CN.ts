<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Attention within the left text</source>
        <translation>左侧文本内部的注意力</translation>
    </message>
    <message>
        <source>Attention within the right text</source>
        <translation>右侧文本内部的注意力</translation>
    </message>
    <message>
        <source>Word similarity</source>
        <translation>词语相似度</translation>
    </message>
    <message>
        <source>Attention between the texts</source>
        <translation>两段文本之间的注意力</translation>
    </message>
    <message>
        <source>Interaction between the texts</source>
        <translation>两段文本之间的交互</translation>
    </message>
    <message>
        <source>Similarity of regions</source>
        <translation>片段相似度</translation>
    </message>
    <message>
        <source>Scores of passages</source>
        <translation>各段落的分数</translation>
    </message>
    <message>
        <source>Attention on each character</source>
        <translation>每个字的注意力</translation>
    </message>
    <message>
        <source>How alike the words are; this is not attention.</source>
        <translation>显示词与词有多相似，不是注意力。</translation>
    </message>
    <message>
        <source>The trained network&apos;s attention from one text to the other.</source>
        <translation>训练出的网络从一段文本看向另一段时的注意力。</translation>
    </message>
    <message>
        <source>The trained network&apos;s attention from each word to the others.</source>
        <translation>训练出的网络从每个词看向其他词时的注意力。</translation>
    </message>
    <message>
        <source>The trained network&apos;s interaction; dots mark the cells it kept.</source>
        <translation>训练出的网络的交互矩阵，圆点是它采用的格子。</translation>
    </message>
    <message>
        <source>How alike the regions are; this is not attention.</source>
        <translation>显示片段与片段有多相似，不是注意力。</translation>
    </message>
    <message>
        <source>Each passage against each. Click a cell to see its words.</source>
        <translation>段落两两比较。点击格子可查看其中的词。</translation>
    </message>
    <message>
        <source>The trained network&apos;s attention when it chose the type.</source>
        <translation>训练出的网络判断类型时的注意力。</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to move, double-click to see all.</source>
        <translation>滚轮缩放，拖动平移，双击还原。</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>There are no words here to draw.</source>
        <translation>没有可绘制的词语。</translation>
    </message>
    <message>
        <source>The picture could not be saved as {path}.</source>
        <translation>无法把图片保存为 {path}。</translation>
    </message>
</context>
</TS>
