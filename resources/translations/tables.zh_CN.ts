<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Reading the table</source>
        <translation>正在读取表格</translation>
    </message>
    <message>
        <source>{table} has no column “{name}”. Its columns are: {columns}.</source>
        <translation>{table} 中没有“{name}”列。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>{table} has no column of text to work on. Its columns are: {columns}.</source>
        <translation>{table} 中没有可用的文字列。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>A quotation mark in row {line} is never closed, or its cell has more than {limit:,} characters. Correct that row, or export the file again.</source>
        <translation>第 {line} 行的双引号没有配对，或该单元格超过 {limit:,} 个字。请修改这一行，或重新导出文件。</translation>
    </message>
    <message>
        <source>a text is empty</source>
        <translation>文字为空</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>没有标注</translation>
    </message>
    <message>
        <source>the label is not one of 1/0, yes/no or same/different</source>
        <translation>标注不是 1/0、是/否或相似/不相似</translation>
    </message>
    <message>
        <source>no type</source>
        <translation>没有类别</translation>
    </message>
    <message>
        <source>{table} needs two columns of text, such as text_a and text_b. Its columns are: {columns}.</source>
        <translation>{table} 需要有两列文字，例如“文本1”和“文本2”。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>{table} has no column of labels, such as 1/0 or yes/no. Its columns are: {columns}.</source>
        <translation>{table} 中没有标注列（如 1/0 或是/否）。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>{reason} (row {lines})</source>
        <translation>{reason}（第 {lines} 行）</translation>
    </message>
    <message>
        <source>Rows that cannot be used: {count}; {why}.</source>
        <translation>有 {count} 行无法使用：{why}。</translation>
    </message>
    <message>
        <source>{table} needs a column of text and a column of types, such as text and category. Its columns are: {columns}.</source>
        <translation>{table} 需要有一列文字和一列类别，例如“内容”和“类别”。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>The file is larger than {limit} MB. Split it into several files.</source>
        <translation>文件超过 {limit} MB，请拆成几个文件。</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than {limit} MB. Split it into several files.</source>
        <translation>工作簿解压后超过 {limit} MB，请拆成几个文件。</translation>
    </message>
    <message>
        <source>There are more than {limit:,} rows. Split them into several files.</source>
        <translation>行数超过 {limit:,}，请拆成几个文件。</translation>
    </message>
    <message>
        <source>There are more than {limit:,} columns. Delete those you do not need.</source>
        <translation>列数超过 {limit:,}，请删除用不到的列。</translation>
    </message>
    <message>
        <source>There are more than {limit:,} cells. Delete the columns you do not need, or split the rows into several files.</source>
        <translation>单元格超过 {limit:,} 个。请删除用不到的列，或拆成几个文件。</translation>
    </message>
    <message>
        <source>A sheet reaches as far as cell {cell}, which is too large an area. Delete stray cells far from the table, or copy the table into a new workbook.</source>
        <translation>有一张工作表的内容一直延伸到 {cell}，范围过大。请删除远离表格的零散单元格，或把表格复制到新的工作簿。</translation>
    </message>
    <message>
        <source>A cell in row {line} has more than {limit:,} characters. Shorten or split it.</source>
        <translation>第 {line} 行有单元格超过 {limit:,} 个字，请缩短或拆分。</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>正在写入文件</translation>
    </message>
    <message>
        <source>{file}: {problem}</source>
        <translation>{file}：{problem}</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some rows in Excel or WPS first.</source>
        <translation>没有可粘贴的内容。请先在 Excel 或 WPS 中复制几行。</translation>
    </message>
    <message>
        <source>Pasted rows</source>
        <translation>粘贴的内容</translation>
    </message>
    <message>
        <source>Excel or WPS keeps this file only while {name} is open. Choose that one instead.</source>
        <translation>这是 Excel 或 WPS 打开 {name} 时生成的临时文件，请选择原文件。</translation>
    </message>
    <message>
        <source>This is not a spreadsheet, or it is text in an unusual encoding. Choose its encoding, or save it from Excel or WPS as .xlsx.</source>
        <translation>这不是表格文件，或者使用了不常见的文字编码。请指定编码，或用 Excel、WPS 另存为 .xlsx。</translation>
    </message>
    <message>
        <source>There is no encoding “{name}”. Try utf-8, gbk, big5 or utf-16.</source>
        <translation>没有“{name}”这种编码。可以试试 utf-8、gbk、big5 或 utf-16。</translation>
    </message>
    <message>
        <source>The text is not in the encoding {name}. Choose another.</source>
        <translation>文件不是 {name} 编码，请换一种编码。</translation>
    </message>
    <message>
        <source>There is nothing in it to read.</source>
        <translation>里面没有可读取的内容。</translation>
    </message>
    <message>
        <source>There is no sheet “{sheet}”. The sheets are: {sheets}.</source>
        <translation>没有名为“{sheet}”的工作表。现有的工作表：{sheets}。</translation>
    </message>
    <message>
        <source>Row {line} is empty, so it cannot be the header. Give the number of the row with the column names, or 0 if there is none.</source>
        <translation>第 {line} 行是空行，不能作为表头。请填写列名所在的行号；没有表头则填 0。</translation>
    </message>
    <message>
        <source>There are column names, but no rows below them.</source>
        <translation>只有表头，下面没有数据。</translation>
    </message>
    <message>
        <source>Binary workbooks (.xlsb) are not read. Save it as .xlsx.</source>
        <translation>无法读取二进制工作簿（.xlsb），请另存为 .xlsx。</translation>
    </message>
    <message>
        <source>Opening the workbook</source>
        <translation>正在打开工作簿</translation>
    </message>
    <message>
        <source>title or note above the table</source>
        <translation>表格上方的标题或说明</translation>
    </message>
    <message>
        <source>empty row</source>
        <translation>空行</translation>
    </message>
    <message>
        <source>the header again</source>
        <translation>重复的表头</translation>
    </message>
    <message>
        <source>totals row</source>
        <translation>合计行</translation>
    </message>
    <message>
        <source>note below the table</source>
        <translation>表格下方的备注</translation>
    </message>
    <message>
        <source>on a sheet that is hidden or has other columns</source>
        <translation>在隐藏的或列不相同的工作表中</translation>
    </message>
    <message>
        <source>Row {line} has more cells than the header ({count} in all): a text with a comma may have been split. Put such texts in quotation marks.</source>
        <translation>第 {line} 行的单元格比表头多（共 {count} 行如此），可能是带逗号的文字被拆开了。请给这类文字加上英文双引号。</translation>
    </message>
    <message>
        <source>Row {line} has a date whose day and month could be either way round ({count} in all), so it counts as no date. Write the year first, as in 2024-03-05.</source>
        <translation>第 {line} 行的日期分不清月和日（共 {count} 行如此），按没有日期处理。请把年份写在前面，如 2024-03-05。</translation>
    </message>
    <message>
        <source>Row {line} has a long number that Excel rounded when it saved the file ({count} in all). If it is an id, export it again with that column as text.</source>
        <translation>第 {line} 行的长数字在保存时已被 Excel 舍去尾数（共 {count} 行如此）。如果它是编号，请把该列设为文本后重新导出。</translation>
    </message>
    <message>
        <source>These sheets were read as one table: {sheets}.</source>
        <translation>以下工作表已合并读取：{sheets}。</translation>
    </message>
    <message>
        <source>Rows skipped: {count} ({reason}).</source>
        <translation>已跳过 {count} 行（{reason}）。</translation>
    </message>
    <message>
        <source>The file has a password. Open it in Excel or WPS and save a copy without one.</source>
        <translation>文件设有密码。请用 Excel 或 WPS 打开，另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a spreadsheet. If Excel or WPS can open it, save it from there as .xlsx.</source>
        <translation>文件已损坏，或者不是表格。如果 Excel 或 WPS 能打开，请另存为 .xlsx。</translation>
    </message>
    <message>
        <source>The name {name} must end in .xlsx or .csv.</source>
        <translation>文件名 {name} 须以 .xlsx 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>第几段</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Long texts</source>
        <translation>超长文本</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>… [goes on in the sheet “Long texts”]</source>
        <translation>……［其余内容见“超长文本”工作表］</translation>
    </message>
</context>
</TS>
