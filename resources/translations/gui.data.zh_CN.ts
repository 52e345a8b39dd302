<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Choose your library of questions and answers</source>
        <translation>选择您的问答库</translation>
    </message>
    <message>
        <source>Choose a spreadsheet</source>
        <translation>选择表格</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>表头所在行</translation>
    </message>
    <message>
        <source>0 means that there is no header.</source>
        <translation>填 0 表示没有表头。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>What to do with it</source>
        <translation>用来做什么</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Pasted rows</source>
        <translation>粘贴的内容</translation>
    </message>
    <message>
        <source>Import {name}</source>
        <translation>导入 {name}</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>{count} rows, under the header in line {line}.</source>
        <translation>共 {count} 行，表头在第 {line} 行。</translation>
    </message>
    <message>
        <source>{count} rows, with no header.</source>
        <translation>共 {count} 行，没有表头。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Our own words</source>
        <translation>本单位词表</translation>
    </message>
    <message>
        <source>Find duplicates in it</source>
        <translation>在表内找重复</translation>
    </message>
    <message>
        <source>Use it as a library of answers</source>
        <translation>作为问答库</translation>
    </message>
    <message>
        <source>Sort its tickets into types</source>
        <translation>给工单分类</translation>
    </message>
    <message>
        <source>Start a new task from its labelled pairs</source>
        <translation>用这些已标注的文本对新建任务</translation>
    </message>
    <message>
        <source>Add its rows to “{table}”</source>
        <translation>追加到“{table}”</translation>
    </message>
    <message>
        <source>Match its rows against “{table}”</source>
        <translation>与“{table}”比对</translation>
    </message>
    <message>
        <source>Find answers to its questions in “{table}”</source>
        <translation>在“{table}”中为这些问题找答案</translation>
    </message>
    <message>
        <source>Import it as labelled pairs for “{task}”</source>
        <translation>作为“{task}”的标注导入</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Read {count} rows from {name}.</source>
        <translation>已从 {name} 读取 {count} 行。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>The file holds no labels.</source>
        <translation>文件中没有标注。</translation>
    </message>
    <message>
        <source>Import the {count} usable labels?</source>
        <translation>导入可用的 {count} 条标注吗？</translation>
    </message>
    <message>
        <source>New labels: {count}.</source>
        <translation>新增标注 {count} 条。</translation>
    </message>
    <message>
        <source>Conflicts to settle under Label → Colleagues: {count}.</source>
        <translation>有 {count} 处分歧，请到“标注 → 同事协作”裁定。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Text to compare</source>
        <translation>要比较的文本</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Text A</source>
        <translation>文本A</translation>
    </message>
    <message>
        <source>Text B</source>
        <translation>文本B</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>If the file does not say</source>
        <translation>文件中没写时使用</translation>
    </message>
    <message>
        <source>Labelled by</source>
        <translation>标注人</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Find in any column</source>
        <translation>在所有列中查找</translation>
    </message>
    <message>
        <source>New since the last import</source>
        <translation>只看最近一次新增</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>条数</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>导入记录</translation>
    </message>
    <message>
        <source>Remove this import</source>
        <translation>撤下这次导入</translation>
    </message>
    <message>
        <source>The selected rows…</source>
        <translation>选中的行…</translation>
    </message>
    <message>
        <source>The selected import…</source>
        <translation>选中的这次导入…</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>彻底删除</translation>
    </message>
    <message>
        <source>Import a spreadsheet…</source>
        <translation>导入表格…</translation>
    </message>
    <message>
        <source>Paste rows</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Skipped and changed rows…</source>
        <translation>跳过和改动的行…</translation>
    </message>
    <message>
        <source>Bring in your first spreadsheet</source>
        <translation>导入第一张表格</translation>
    </message>
    <message>
        <source>Drop an Excel, WPS or CSV file here, or copy some rows and paste them.</source>
        <translation>把 Excel、WPS 或 CSV 文件拖到这里，也可以复制若干行后粘贴。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>{count} rows. The text compared is: {columns}</source>
        <translation>共 {count} 行。参与比较的列：{columns}</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>恢复这次导入</translation>
    </message>
    <message>
        <source>Updating the table</source>
        <translation>正在更新表格</translation>
    </message>
    <message>
        <source>Erase the selected rows ({count}) for good?</source>
        <translation>彻底删除选中的 {count} 行？</translation>
    </message>
    <message>
        <source>Erase the rows that only {name} brought, for good?</source>
        <translation>彻底删除只由 {name} 带来的行？</translation>
    </message>
    <message>
        <source>No row was skipped or changed.</source>
        <translation>没有跳过或改动的行。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>已有</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>有改动</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已撤下</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>Match against</source>
        <translation>比对对象</translation>
    </message>
    <message>
        <source>The same table</source>
        <translation>同一张表</translation>
    </message>
    <message>
        <source>New task</source>
        <translation>新建任务</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Trade words</source>
        <translation>专业词</translation>
    </message>
    <message>
        <source>Never cut apart. One to a line.</source>
        <translation>不会被拆开。每行一个。</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>同义词</translation>
    </message>
    <message>
        <source>Stop words</source>
        <translation>停用词</translation>
    </message>
    <message>
        <source>Whole words to ignore. One to a line.</source>
        <translation>整词忽略。每行一个。</translation>
    </message>
    <message>
        <source>Set phrases</source>
        <translation>套话</translation>
    </message>
    <message>
        <source>Read alike. One group to a line.</source>
        <translation>当作同一个词。每行一组。</translation>
    </message>
    <message>
        <source>Ignored anywhere. One to a line.</source>
        <translation>出现在哪里都忽略。每行一句。</translation>
    </message>
    <message>
        <source>For example:</source>
        <translation>例如：</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Suggested set phrases</source>
        <translation>可能的套话</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>词句</translation>
    </message>
    <message>
        <source>Many of your texts open or close with these.</source>
        <translation>很多文本以这些词句开头或结尾。</translation>
    </message>
    <message>
        <source>Ignore the selected</source>
        <translation>把选中的加入套话</translation>
    </message>
    <message>
        <source>The built-in matcher uses these at once. A trained model keeps the lists it learned with.</source>
        <translation>内置匹配会立即使用这些词表；已训练的模型仍沿用训练时的词表。</translation>
    </message>
    <message>
        <source>Save and match again</source>
        <translation>保存并重新匹配</translation>
    </message>
    <message>
        <source>Their labels go too, and so do the project&apos;s copies of the files that held them, unfinished training and all backups. This cannot be undone. Files that you exported are not touched.</source>
        <translation>相关标注、项目中保存的原文件副本、未完成的训练和全部备份也会一并删除，无法撤销。您已导出的文件不受影响。</translation>
    </message>
    <message>
        <source>Erased. These trained models have seen it, so delete them if need be: {names}.</source>
        <translation>已彻底删除。这些模型训练时见过它，必要时请一并删除：{names}。</translation>
    </message>
    <message>
        <source>Erased. No trained model has seen it.</source>
        <translation>已彻底删除。没有模型用它训练过。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>彻底删除</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>正在彻底删除</translation>
    </message>
</context>
</TS>
