<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>{name} is not a text encoder that MatchDesk can run, or is damaged. It needs config.json, the weights and the vocabulary, and no program code of its own.</source>
        <translation>{name} 不是 MatchDesk 能运行的语义模型，或已损坏。它须包含 config.json、权重和词表，且不能依赖自带的程序代码。</translation>
    </message>
    <message>
        <source>The device {name} cannot be used on this PC. Choose from: {devices}.</source>
        <translation>这台电脑无法使用设备 {name}。可选：{devices}。</translation>
    </message>
    <message>
        <source>Reading the texts</source>
        <translation>正在读取文本</translation>
    </message>
    <message>
        <source>{path} was made by a newer MatchDesk. Update this one.</source>
        <translation>{path} 由更新版本的 MatchDesk 生成，请先升级本程序。</translation>
    </message>
    <message>
        <source>The encoder in {path} is damaged. Download or import it again.</source>
        <translation>{path} 中的语义模型已损坏，请重新下载或导入。</translation>
    </message>
    <message>
        <source>The mirror {mirror} is not a web address (https://...).</source>
        <translation>镜像 {mirror} 不是网址（应以 https:// 开头）。</translation>
    </message>
    <message>
        <source>Downloading: {done} of {total} MB</source>
        <translation>正在下载：{done} / {total} MB</translation>
    </message>
    <message>
        <source>{hub} does not offer {name}. Check the name, or use a mirror.</source>
        <translation>{hub} 上没有可下载的 {name}。请核对名称，或改用镜像。</translation>
    </message>
    <message>
        <source>{name} could not be downloaded from {hub}. Check the connection and try again, use a mirror, or import it from a folder.</source>
        <translation>无法从 {hub} 下载 {name}。请检查网络后重试、改用镜像，或从文件夹导入。</translation>
    </message>
    <message>
        <source>{name} is neither a folder nor the name of an encoder.</source>
        <translation>{name} 既不是文件夹，也不是语义模型的名称。</translation>
    </message>
    <message>
        <source>{name} is already being downloaded.</source>
        <translation>{name} 已在下载中。</translation>
    </message>
    <message>
        <source>Exporting the encoder</source>
        <translation>正在导出语义模型</translation>
    </message>
    <message>
        <source>Installing the encoder</source>
        <translation>正在安装语义模型</translation>
    </message>
    <message>
        <source>{path} is not an encoder exported by MatchDesk, or is damaged.</source>
        <translation>{path} 不是 MatchDesk 导出的语义模型，或已损坏。</translation>
    </message>
    <message>
        <source>The encoder {name} is not installed. Download or import it.</source>
        <translation>尚未安装语义模型 {name}，请先下载或导入。</translation>
    </message>
</context>
</TS>
