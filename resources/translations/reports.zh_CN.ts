<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>来源文件</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>导出时间</translation>
    </message>
    <message>
        <source>Made with</source>
        <translation>生成软件</translation>
    </message>
    <message>
        <source>About this file</source>
        <translation>文件说明</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组号</translation>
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
        <source>Rows by group</source>
        <translation>分组明细</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>未找到答案</translation>
    </message>
    <message>
        <source>Times asked</source>
        <translation>提问次数</translation>
    </message>
    <message>
        <source>{sheet} line {line}</source>
        <translation>{sheet} 第 {line} 行</translation>
    </message>
    <message>
        <source>row {row}</source>
        <translation>第 {row} 条</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>有改动</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>On the first sheet, pick an answer in the column “Label” for each pair.</source>
        <translation>请在第一张工作表的“标注”列，为每一对文本选择答案。</translation>
    </message>
    <message>
        <source>You may sort the rows, and leave some unanswered. Do not change the two texts.</source>
        <translation>可以排序，也可以留空不填。请不要修改两列文本。</translation>
    </message>
    <message>
        <source>Save the file, and send it back.</source>
        <translation>填好后保存，把文件发回即可。</translation>
    </message>
    <message>
        <source>Pairs to label</source>
        <translation>待标注</translation>
    </message>
    <message>
        <source>How to fill this in</source>
        <translation>填写说明</translation>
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
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Labelled by</source>
        <translation>标注人</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Matched row</source>
        <translation>匹配行号</translation>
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
        <source>Matched: {column}</source>
        <translation>匹配项：{column}</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>Rows in the group</source>
        <translation>组内条数</translation>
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
        <source>Confidence</source>
        <translation>把握</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>语义模型</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Learned from</source>
        <translation>训练所用</translation>
    </message>
    <message>
        <source>Checked on</source>
        <translation>验证所用</translation>
    </message>
    <message>
        <source>Results of that check</source>
        <translation>验证结果</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>{seconds:.0f} s on {device}, seed {seed}.</source>
        <translation>在 {device} 上用时 {seconds:.0f} 秒，随机种子 {seed}。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>训练条数</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>测试条数</translation>
    </message>
    <message>
        <source>Sharing a text</source>
        <translation>文本重叠条数</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>用时（秒）</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>查准率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>查全率</translation>
    </message>
    <message>
        <source>F1, averaged over types</source>
        <translation>F1（各类平均）</translation>
    </message>
    <message>
        <source>Ranking (AUC)</source>
        <translation>排序能力（AUC）</translation>
    </message>
    <message>
        <source>Measured on {count} pairs drawn at random from the candidates and never trained on. Matches that the search did not propose are not covered.</source>
        <translation>依据从候选中随机抽取、从未参与训练的 {count} 对。没有进入候选的匹配不在其内。</translation>
    </message>
    <message>
        <source>Measured on {count} imported or randomly drawn pairs that were never trained on. The figures hold for pairs like those.</source>
        <translation>依据导入或随机抽取、从未参与训练的 {count} 对。结果只代表与它们相近的文本对。</translation>
    </message>
    <message>
        <source>Measured on {count} pairs that were never trained on. Too few were drawn at random, so they can compare models but do not stand for all your rows.</source>
        <translation>依据从未参与训练的 {count} 对。其中随机抽取的太少，可以用来比较模型，但不代表全部数据。</translation>
    </message>
    <message>
        <source>Measured on {count} texts that were never trained on.</source>
        <translation>依据从未参与训练的 {count} 条文本。</translation>
    </message>
    <message>
        <source>{count} of them share a text with the training labels.</source>
        <translation>其中 {count} 对含有训练时见过的文本。</translation>
    </message>
    <message>
        <source>Precision, averaged over types</source>
        <translation>查准率（各类平均）</translation>
    </message>
    <message>
        <source>Recall, averaged over types</source>
        <translation>查全率（各类平均）</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>评估结果</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>标注为</translation>
    </message>
    <message>
        <source>Model: {answer}</source>
        <translation>模型：{answer}</translation>
    </message>
    <message>
        <source>Right and wrong</source>
        <translation>对错统计</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>按类型</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>条数</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>95% interval: from</source>
        <translation>95% 区间下限</translation>
    </message>
    <message>
        <source>95% interval: to</source>
        <translation>95% 区间上限</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>判错的条目</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>查准率与查全率</translation>
    </message>
    <message>
        <source>Probably the same</source>
        <translation>可能相同</translation>
    </message>
    <message>
        <source>Probably different</source>
        <translation>可能不同</translation>
    </message>
    <message>
        <source>Calibrated on your labels: “Same” should be right {precision:.0%} of the time.</source>
        <translation>已按您的标注校准：判为“相同”的，预计 {precision:.0%} 是对的。</translation>
    </message>
    <message>
        <source>Scores from {threshold:.2f} count as the same: a guess, until labels calibrate it. A score is not a probability.</source>
        <translation>分数达到 {threshold:.2f} 算相同，标注足够多之前这只是估计。分数不是概率。</translation>
    </message>
    <message>
        <source>Scores from {threshold:.2f} count as the same.</source>
        <translation>分数达到 {threshold:.2f} 算相同。</translation>
    </message>
    <message>
        <source>Given by you</source>
        <translation>手动指定</translation>
    </message>
    <message>
        <source>From the table</source>
        <translation>表中原有</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>模型预测</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Rows per day</source>
        <translation>每日条数</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>按日</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Incidents reported more than once</source>
        <translation>被重复反映的事件数</translation>
    </message>
    <message>
        <source>Rows about those incidents</source>
        <translation>这些事件涉及的条数</translation>
    </message>
    <message>
        <source>Rows with no readable date, left out</source>
        <translation>日期无法识别、未计入的条数</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概况</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>By {column}</source>
        <translation>按{column}</translation>
    </message>
    <message>
        <source>Biggest incidents</source>
        <translation>反映最多的事件</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>This period</source>
        <translation>本期</translation>
    </message>
    <message>
        <source>Period before</source>
        <translation>上期</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>增减</translation>
    </message>
    <message>
        <source>Change in %</source>
        <translation>环比</translation>
    </message>
</context>
</TS>
