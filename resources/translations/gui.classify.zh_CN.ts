<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Find in the texts</source>
        <translation>在文本中查找</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>条数</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>My own sheet, with the results added</source>
        <translation>我的原表，右侧加上结果</translation>
    </message>
    <message>
        <source>Weekly report…</source>
        <translation>周报…</translation>
    </message>
    <message>
        <source>Export to Excel</source>
        <translation>导出到 Excel</translation>
    </message>
    <message>
        <source>New task…</source>
        <translation>新建任务…</translation>
    </message>
    <message>
        <source>MatchDesk learns the types from the rows that have one, and fills in the rest.</source>
        <translation>MatchDesk 会从已有类型的行学习，再补齐其余的行。</translation>
    </message>
    <message>
        <source>Sort tickets into types</source>
        <translation>给工单分类</translation>
    </message>
    <message>
        <source>{known} of {total} rows have a known type.</source>
        <translation>共 {total} 条，其中 {known} 条已有类型。</translation>
    </message>
    <message>
        <source>Give some rows a type, or use those from the table. Then train a model to fill in the rest.</source>
        <translation>先给一些行指定类型（表中已有的也算），再训练模型来补齐其余的。</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>去“训练”页</translation>
    </message>
    <message>
        <source>These types have few examples, so they are predicted less well: {types}.</source>
        <translation>这些类型的例子太少，预测会差一些：{types}。</translation>
    </message>
    <message>
        <source>A trained model shows its attention here.</source>
        <translation>训练模型后，这里会显示它的注意力。</translation>
    </message>
    <message>
        <source>Drawing the heatmap…</source>
        <translation>正在绘制热力图…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Type&apos;s source</source>
        <translation>类型来源</translation>
    </message>
    <message>
        <source>Model&apos;s view</source>
        <translation>模型判断</translation>
    </message>
    <message>
        <source>Another type, then Enter</source>
        <translation>输入新类型后回车</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>The model is right</source>
        <translation>采用模型的判断</translation>
    </message>
    <message>
        <source>Take my type back</source>
        <translation>撤回我指定的类型</translation>
    </message>
    <message>
        <source>Give the selected rows a type</source>
        <translation>给选中的行指定类型</translation>
    </message>
</context>
</TS>
