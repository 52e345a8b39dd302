<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>When the model says “Same”, I need it to be right</source>
        <translation>模型判为“相同”时，我要求的正确率</translation>
    </message>
    <message>
        <source>Ranking (AUC)</source>
        <translation>排序能力（AUC）</translation>
    </message>
    <message>
        <source>Number of labels</source>
        <translation>标注数量</translation>
    </message>
    <message>
        <source>Is more labelling worth it?</source>
        <translation>还值得继续标注吗？</translation>
    </message>
    <message>
        <source>Measuring the model</source>
        <translation>正在评估模型</translation>
    </message>
    <message>
        <source>You set the threshold by hand. Change the precision to get the three bands instead.</source>
        <translation>目前使用您手动设定的阈值。修改上面的正确率即可改用三档判断。</translation>
    </message>
    <message>
        <source>The bands need at least {count} randomly drawn labels of each answer, and a model that tells them apart. Keep labelling: every fifth pair is drawn at random.</source>
        <translation>要分成三档，随机抽样的标注中“相同”和“不同”至少各需 {count} 条，且模型能把它们分开。请继续标注：每五对中有一对是随机抽取的。</translation>
    </message>
    <message>
        <source>Rows by their best match, less those you have labelled. See them under Matches → Left to check.</source>
        <translation>按每行的最佳匹配统计，不含已标注的。可到“匹配”页筛选“待核对”查看。</translation>
    </message>
    <message>
        <source>The labels do not show that precision at any score yet.</source>
        <translation>按现有标注，还没有哪个分数段能达到这个正确率。</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>评估结果</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>这个模型</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>当前使用</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>启用这个模型</translation>
    </message>
    <message>
        <source>Keep the one in use</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>训练步数</translation>
    </message>
    <message>
        <source>While learning</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>On the check</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Error (loss): lower is better</source>
        <translation>误差（损失）：越低越好</translation>
    </message>
    <message>
        <source>Quality on the check: higher is better</source>
        <translation>验证效果：越高越好</translation>
    </message>
    <message>
        <source>Once training starts, curves here show how it goes. Some labels are kept back, so that afterwards you see the new model beside the one in use, and choose.</source>
        <translation>开始训练后，这里会用曲线显示进展。一部分标注会留作检验，训练结束后可以比较新模型和当前模型，再由您决定用哪个。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型列表</translation>
    </message>
    <message>
        <source>Model card</source>
        <translation>模型说明</translation>
    </message>
    <message>
        <source>Compare with the one in use</source>
        <translation>与当前模型比较</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>There is no model yet. Train one, or import one.</source>
        <translation>还没有模型。可以训练或导入一个。</translation>
    </message>
    <message>
        <source>The built-in matcher needs no labels, and is always there to go back to.</source>
        <translation>内置匹配不需要标注，随时可以换回来。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Delete “{name}” for good? Your labels stay.</source>
        <translation>永久删除“{name}”？标注不受影响。</translation>
    </message>
    <message>
        <source>Choose an exported model</source>
        <translation>选择导出的模型</translation>
    </message>
    <message>
        <source>Importing the model</source>
        <translation>正在导入模型</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>✓ In use</source>
        <translation>✓ 使用中</translation>
    </message>
    <message>
        <source>Size (MB)</source>
        <translation>大小（MB）</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>How good is it</source>
        <translation>效果如何</translation>
    </message>
    <message>
        <source>How sure is it</source>
        <translation>有多大把握</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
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
        <source>Mistakes</source>
        <translation>判错的条目</translation>
    </message>
    <message>
        <source>The model is right: change my label</source>
        <translation>模型是对的，改我的标注</translation>
    </message>
    <message>
        <source>Export to Excel…</source>
        <translation>导出到 Excel…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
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
        <source>Worst mistakes</source>
        <translation>错得最多的</translation>
    </message>
    <message>
        <source>Precision: how often what the model finds is right. Recall: how much it finds of what is there. In brackets: the 95% interval.</source>
        <translation>查准率：模型找出来的有多少是对的。查全率：该找的找出了多少。括号内是 95% 置信区间。</translation>
    </message>
    <message>
        <source>This takes a moment.</source>
        <translation>请稍候。</translation>
    </message>
    <message>
        <source>Quality is measured on labels that the model has not learned from. Give some labels, and train a model.</source>
        <translation>效果要用模型没学过的标注来衡量。请先标注一些，再训练模型。</translation>
    </message>
    <message>
        <source>Nothing to measure yet</source>
        <translation>暂时无法评估</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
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
        <source>Threshold {value:.2f}: drag the line to change it.</source>
        <translation>阈值 {value:.2f}：拖动竖线即可修改。</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>标注为</translation>
    </message>
    <message>
        <source>Model&apos;s view</source>
        <translation>模型判断</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Advanced…</source>
        <translation>高级…</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最多用时</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>For few labels (default)</source>
        <translation>适合少量标注（default）</translation>
    </message>
    <message>
        <source>As published (paper)</source>
        <translation>论文原设置（paper）</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>A study trains many times, each within the minutes above, and keeps no model.</source>
        <translation>实验会训练多次，每次不超过上面的时间，不保留模型。</translation>
    </message>
    <message>
        <source>Start training</source>
        <translation>开始训练</translation>
    </message>
    <message>
        <source>You can go on labelling while a model trains.</source>
        <translation>训练期间可以继续标注。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>训练队列</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>To learn from: {count} texts of {types} types.</source>
        <translation>可用于学习：{types} 种类型，共 {count} 条。</translation>
    </message>
    <message>
        <source>To learn from: {same} “same” and {different} “different”.</source>
        <translation>可用于学习：“相同” {same} 对，“不同” {different} 对。</translation>
    </message>
    <message>
        <source>In use: {model}</source>
        <translation>当前使用：{model}</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Get one…</source>
        <translation>获取…</translation>
    </message>
    <message>
        <source>This model needs an encoder that is not installed.</source>
        <translation>这个模型需要的语义模型尚未安装。</translation>
    </message>
    <message>
        <source>It should take about {time}.</source>
        <translation>预计需要约 {time}。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Stopped. It can go on from where it was.</source>
        <translation>已停止，之后可以接着训练。</translation>
    </message>
    <message>
        <source>See how it did</source>
        <translation>查看效果</translation>
    </message>
    <message>
        <source>“{name}” has finished training.</source>
        <translation>“{name}”已训练完成。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
</context>
</TS>
