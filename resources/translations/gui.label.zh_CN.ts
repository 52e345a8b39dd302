<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>A note on this pair, if you like  (4)</source>
        <translation>可以给这一对写备注  (4)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>← Back  (Backspace)</source>
        <translation>← 上一对  (退格键)</translation>
    </message>
    <message>
        <source>Forward →</source>
        <translation>下一对 →</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Choosing pairs to ask</source>
        <translation>正在挑选要标注的句对</translation>
    </message>
    <message>
        <source>This takes a moment.</source>
        <translation>请稍候。</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>去“训练”页</translation>
    </message>
    <message>
        <source>No pairs are left to label</source>
        <translation>没有待标注的文本对了</translation>
    </message>
    <message>
        <source>Import more rows, or train a model.</source>
        <translation>可以导入更多数据，或去训练模型。</translation>
    </message>
    <message>
        <source>Do these two ask the same?</source>
        <translation>这两句问的是同一个问题吗？</translation>
    </message>
    <message>
        <source>Are these two about the same incident?</source>
        <translation>这两条说的是同一件事吗？</translation>
    </message>
    <message>
        <source>You labelled this pair before. Answer again to change it.</source>
        <translation>这一对之前标过。重新作答即可修改。</translation>
    </message>
    <message>
        <source>Second opinion</source>
        <translation>另一种意见</translation>
    </message>
    <message>
        <source>Export pairs for a colleague…</source>
        <translation>导出一批给同事标注…</translation>
    </message>
    <message>
        <source>Import their workbook…</source>
        <translation>导入同事填好的表…</translation>
    </message>
    <message>
        <source>Merge labels from another project…</source>
        <translation>合并其他项目的标注…</translation>
    </message>
    <message>
        <source>A colleague needs only Excel or WPS: the workbook has a drop-down for each pair.</source>
        <translation>同事只需要 Excel 或 WPS：表中每一对都有下拉选项。</translation>
    </message>
    <message>
        <source>{a} and {b}: {shared} pairs in common, {conflicts} answered differently, kappa {kappa}. {verdict}</source>
        <translation>{a} 与 {b}：共同标注 {shared} 对，{conflicts} 对意见不同，Kappa 系数 {kappa}。{verdict}</translation>
    </message>
    <message>
        <source>No two people have labelled the same pair yet.</source>
        <translation>还没有两个人标注过同一对。</translation>
    </message>
    <message>
        <source>Conflicts: {count}. Your answer settles one.</source>
        <translation>有 {count} 处分歧，以您的作答为准。</translation>
    </message>
    <message>
        <source>The colleague&apos;s name</source>
        <translation>同事姓名</translation>
    </message>
    <message>
        <source>How many pairs</source>
        <translation>多少对</translation>
    </message>
    <message>
        <source>Pairs to label</source>
        <translation>待标注</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>选择项目文件夹</translation>
    </message>
    <message>
        <source>That project has no task with labelled pairs.</source>
        <translation>那个项目里没有可合并的匹配任务。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Take the labels of</source>
        <translation>合并哪个任务的标注</translation>
    </message>
    <message>
        <source>Find in texts, notes and names</source>
        <translation>在文本、备注和标注人中查找</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>全部标注</translation>
    </message>
    <message>
        <source>Import labelled pairs…</source>
        <translation>导入已标注的文本对…</translation>
    </message>
    <message>
        <source>Export to Excel…</source>
        <translation>导出到 Excel…</translation>
    </message>
    <message>
        <source>{count} labels, the newest first.</source>
        <translation>共 {count} 条标注，最新的在前。</translation>
    </message>
    <message>
        <source>One pair at a time</source>
        <translation>逐对标注</translation>
    </message>
    <message>
        <source>Second look</source>
        <translation>复查</translation>
    </message>
    <message>
        <source>Colleagues</source>
        <translation>同事协作</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>备注…</translation>
    </message>
    <message>
        <source>Remove the label</source>
        <translation>清除标注</translation>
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
        <source>Labelled by</source>
        <translation>标注人</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>These labels may be slips. Many will be right: change only the wrong ones.</source>
        <translation>这些标注可能是误标。其中不少其实是对的，只改确实标错的即可。</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Looking over the labels</source>
        <translation>正在检查标注</translation>
    </message>
    <message>
        <source>Contradiction {number}: the “same” labels below link these two</source>
        <translation>矛盾 {number}：下面几条“相同”把这两条连在了一起</translation>
    </message>
    <message>
        <source>Contradiction {number}: a link</source>
        <translation>矛盾 {number}：其中一环</translation>
    </message>
    <message>
        <source>The other labels suggest “{answer}”</source>
        <translation>按其他标注推断应为“{answer}”</translation>
    </message>
    <message>
        <source>Contradictions: {contradictions}. Disputed labels: {suspects}, the most doubtful first.</source>
        <translation>矛盾 {contradictions} 处；可疑标注 {suspects} 条，最可疑的在前。</translation>
    </message>
</context>
</TS>
