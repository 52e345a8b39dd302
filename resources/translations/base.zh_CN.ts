<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>The folder {folder} does not exist.</source>
        <translation>文件夹 {folder} 不存在。</translation>
    </message>
    <message>
        <source>{path} does not exist.</source>
        <translation>{path} 不存在。</translation>
    </message>
    <message>
        <source>{path} is a folder, not a file.</source>
        <translation>{path} 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The disk is full, so {path} could not be saved.</source>
        <translation>磁盘已满，无法保存 {path}。</translation>
    </message>
    <message>
        <source>{path} is open in another program, such as Excel or WPS, or its folder is read-only. Close it, or choose another place.</source>
        <translation>{path} 正被 Excel、WPS 等程序打开，或所在文件夹是只读的。请先关闭它，或换一个位置。</translation>
    </message>
    <message>
        <source>{path} could not be used: {cause}</source>
        <translation>无法使用 {path}：{cause}</translation>
    </message>
</context>
</TS>
