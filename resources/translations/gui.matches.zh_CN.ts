<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Type a text to find the rows most like it</source>
        <translation>输入一句话，查找与它最像的内容</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Score from</source>
        <translation>最低分数</translation>
    </message>
    <message>
        <source>Best match only</source>
        <translation>只看最佳匹配</translation>
    </message>
    <message>
        <source>New rows only</source>
        <translation>只看新增</translation>
    </message>
    <message>
        <source>New since the last import</source>
        <translation>只看最近一次新增</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Not labelled yet</source>
        <translation>尚未标注</translation>
    </message>
    <message>
        <source>Left to check</source>
        <translation>待核对</translation>
    </message>
    <message>
        <source>Labelled: {answer}</source>
        <translation>已标：{answer}</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Rows in the group</source>
        <translation>组内条数</translation>
    </message>
    <message>
        <source>Confirm this group</source>
        <translation>确认这一组</translation>
    </message>
    <message>
        <source>Merge the selected groups</source>
        <translation>合并选中的组</translation>
    </message>
    <message>
        <source>Take the selected rows out</source>
        <translation>移出选中的行</translation>
    </message>
    <message>
        <source>Ctrl+click selects several. What you decide here is saved as labels.</source>
        <translation>按住 Ctrl 点击可多选。这里的操作都会存为标注。</translation>
    </message>
    <message>
        <source>Gathering groups</source>
        <translation>正在分组</translation>
    </message>
    <message>
        <source>{groups} groups, with {rows} rows in all.</source>
        <translation>共 {groups} 组，涉及 {rows} 条。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>条数</translation>
    </message>
    <message>
        <source>Key words</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Typical row</source>
        <translation>代表内容</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>起止日期</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>✓ Confirmed</source>
        <translation>✓ 已确认</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>逐对查看</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>未找到答案</translation>
    </message>
    <message>
        <source>Export to Excel</source>
        <translation>导出到 Excel</translation>
    </message>
    <message>
        <source>Import questions…</source>
        <translation>导入问题…</translation>
    </message>
    <message>
        <source>Rules ({count})…</source>
        <translation>规则（{count}）…</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>The matches shown</source>
        <translation>当前筛选出的匹配</translation>
    </message>
    <message>
        <source>My own sheet, with the results added</source>
        <translation>我的原表，右侧加上结果</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Unanswered questions</source>
        <translation>未找到答案的问题</translation>
    </message>
    <message>
        <source>Weekly report…</source>
        <translation>周报…</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>复制答案</translation>
    </message>
    <message>
        <source>{count} pairs.</source>
        <translation>共 {count} 对。</translation>
    </message>
    <message>
        <source>Type a question above, or import a list of questions.</source>
        <translation>请在上方输入问题，或导入一批问题。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Matched text</source>
        <translation>匹配文本</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>可能性</translation>
    </message>
    <message>
        <source>Model&apos;s view</source>
        <translation>模型判断</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>This is no match. If it is the right answer, accept it first.</source>
        <translation>这一条不算匹配。如果它就是正确答案，请先按 1 采用。</translation>
    </message>
    <message>
        <source>The answer is copied.</source>
        <translation>答案已复制。</translation>
    </message>
    <message>
        <source>These matches go by wording alone. An encoder ({size} MB, downloaded once) also finds texts that say the same in other words.</source>
        <translation>目前只按字面匹配。装上语义模型（{size} MB，只需下载一次），还能找出说法不同、意思相同的内容。</translation>
    </message>
    <message>
        <source>Get one…</source>
        <translation>获取…</translation>
    </message>
    <message>
        <source>Match only rows that agree in the column</source>
        <translation>只匹配这一列相同的行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Match only rows at most this many days apart</source>
        <translation>只匹配相隔不超过这些天的行</translation>
    </message>
    <message>
        <source>A row whose cell is empty is not held back by a rule.</source>
        <translation>相应单元格为空的行不受规则限制。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Match again</source>
        <translation>重新匹配</translation>
    </message>
    <message>
        <source>Times asked</source>
        <translation>提问次数</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Also asked as</source>
        <translation>其他问法</translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation>加入问答库</translation>
    </message>
    <message>
        <source>{count} questions have no match. Those that ask the same are listed together.</source>
        <translation>有 {count} 个问题没有找到答案，意思相同的已归在一起。</translation>
    </message>
    <message>
        <source>Updating the table</source>
        <translation>正在更新表格</translation>
    </message>
</context>
</TS>
