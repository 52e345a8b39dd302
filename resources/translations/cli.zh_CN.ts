<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Alias</source>
        <translation>简称</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size (MB)</source>
        <translation>大小（MB）</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Good for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Read {count} rows from {name}.</source>
        <translation>已从 {name} 读取 {count} 行。</translation>
    </message>
    <message>
        <source>--against-column needs --against.</source>
        <translation>--against-column 必须与 --against 一起使用。</translation>
    </message>
    <message>
        <source>The name {name} must end in .png.</source>
        <translation>文件名 {name} 必须以 .png 结尾。</translation>
    </message>
    <message>
        <source>{name} is being read. Save the results under another name.</source>
        <translation>{name} 是要读取的文件，请换一个名字保存结果。</translation>
    </message>
    <message>
        <source>Model: {name}</source>
        <translation>模型：{name}</translation>
    </message>
    <message>
        <source>{table} holds pairs, but this model needs texts with a type (text, category).</source>
        <translation>{table} 里是文本对，而这个模型需要带类型的文本（text、category）。</translation>
    </message>
    <message>
        <source>It should take about {count} s.</source>
        <translation>预计需要约 {count} 秒。</translation>
    </message>
    <message>
        <source>The window cannot start: {cause}. `python run.py` names what to install.</source>
        <translation>窗口无法启动：{cause}。运行 `python run.py` 可查看需要安装什么。</translation>
    </message>
</context>
</TS>
