<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>Rows left unanswered: {count}.</source>
        <translation>有 {count} 行没有填写。</translation>
    </message>
    <message>
        <source>Pairs whose texts are not in this task&apos;s tables: {count} (rows {lines}). They can still be trained on.</source>
        <translation>有 {count} 对文本不在本任务的表格中（第 {lines} 行），但仍可用于训练。</translation>
    </message>
    <message>
        <source>There are no pairs to label yet. Find matches first.</source>
        <translation>还没有可标注的文本对。请先完成匹配。</translation>
    </message>
    <message>
        <source>✓ In use</source>
        <translation>✓ 使用中</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自行导入</translation>
    </message>
    <message>
        <source>Matching (recommended)</source>
        <translation>匹配（推荐）</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Training models</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>{use} (not measured)</source>
        <translation>{use}（未实测）</translation>
    </message>
    <message>
        <source>{model} sorts texts into types, and cannot match them.</source>
        <translation>{model} 是分类模型，不能用来匹配。</translation>
    </message>
    <message>
        <source>{model} is not a model that was trained on texts with types.</source>
        <translation>{model} 不是用带类型的文本训练出的分类模型。</translation>
    </message>
    <message>
        <source>There is no model in {path}.</source>
        <translation>{path} 中没有模型。</translation>
    </message>
    <message>
        <source>The last day is before the first.</source>
        <translation>结束日期早于开始日期。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>{table} has no column of dates, which a report needs.</source>
        <translation>“{table}”没有日期列，无法生成周报。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Reading the scores</source>
        <translation>分数的含义</translation>
    </message>
    <message>
        <source>“Different” below</source>
        <translation>低于此分数判为“不同”</translation>
    </message>
    <message>
        <source>Gathering groups</source>
        <translation>正在分组</translation>
    </message>
    <message>
        <source>Rows with exactly the same text stay together. Select them all, or part them by another column under Rules.</source>
        <translation>文本完全相同的行总在一组。请把它们一起选中，或在“规则”里按其他列分开。</translation>
    </message>
    <message>
        <source>Storing the rows</source>
        <translation>正在保存数据</translation>
    </message>
    <message>
        <source>Finding answers needs two tables: the new questions, and a library to match against.</source>
        <translation>找答案需要两张表：新问题，以及用来比对的问答库。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>New questions</source>
        <translation>新问题</translation>
    </message>
    <message>
        <source>Choose at least one column of text.</source>
        <translation>请至少选择一列文本。</translation>
    </message>
    <message>
        <source>Reading the texts</source>
        <translation>正在读取文本</translation>
    </message>
    <message>
        <source>That model belongs to another task.</source>
        <translation>这个模型属于另一个任务。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>{name} was trained for another kind of task.</source>
        <translation>{name} 是为另一类任务训练的。</translation>
    </message>
    <message>
        <source>Importing the model</source>
        <translation>正在导入模型</translation>
    </message>
    <message>
        <source>{name} is not a model exported by MatchDesk, or is damaged.</source>
        <translation>{name} 不是 MatchDesk 导出的模型，或已损坏。</translation>
    </message>
    <message>
        <source>A deleted model</source>
        <translation>已删除的模型</translation>
    </message>
    <message>
        <source>Built-in: wording and meaning ({encoder})</source>
        <translation>内置：字面加语义（{encoder}）</translation>
    </message>
    <message>
        <source>Built-in: wording only</source>
        <translation>内置：仅比较字面</translation>
    </message>
    <message>
        <source>This is the task&apos;s first model. Use it.</source>
        <translation>这是本任务的第一个模型，建议启用。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Measuring the model</source>
        <translation>正在评估模型</translation>
    </message>
    <message>
        <source>A rule can use these columns: {columns}.</source>
        <translation>规则可以使用这些列：{columns}。</translation>
    </message>
    <message>
        <source>A rule on days needs a column of dates, and a number from 0 up.</source>
        <translation>按天数限制需要日期列，天数不能小于 0。</translation>
    </message>
    <message>
        <source>A threshold lies between 0 and 1.</source>
        <translation>阈值必须在 0 到 1 之间。</translation>
    </message>
    <message>
        <source>The precision must be at least 50% and below 100%.</source>
        <translation>查准率必须不低于 50%，且低于 100%。</translation>
    </message>
    <message>
        <source>Sample (model-written)</source>
        <translation>示例（由模型编写）</translation>
    </message>
    <message>
        <source>Hotline tickets</source>
        <translation>热线工单</translation>
    </message>
    <message>
        <source>Farming library</source>
        <translation>农业问答库</translation>
    </message>
    <message>
        <source>Duplicate tickets</source>
        <translation>重复工单</translation>
    </message>
    <message>
        <source>Farming answers</source>
        <translation>农业问答</translation>
    </message>
    <message>
        <source>Ticket types</source>
        <translation>工单类型</translation>
    </message>
    <message>
        <source>Model-labelled sample</source>
        <translation>示例（模型标注）</translation>
    </message>
    <message>
        <source>No known type, the least sure first</source>
        <translation>待定类型，最没把握的在前</translation>
    </message>
    <message>
        <source>The model disagrees with the known type</source>
        <translation>模型与已有类型不一致</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Train a model first, on the rows whose type is known.</source>
        <translation>请先用已有类型的行训练一个模型。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>There are no labels to measure on.</source>
        <translation>没有可用于评估的标注。</translation>
    </message>
    <message>
        <source>Give two texts to a matcher, and one to a model that sorts into types.</source>
        <translation>匹配模型需要两段文本，分类模型只需要一段。</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Grid search</source>
        <translation>网格搜索</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>Ablations: leave each part out</source>
        <translation>消融：逐个去掉模块</translation>
    </message>
    <message>
        <source>A study needs a model chosen by name, not auto.</source>
        <translation>对比实验需要指定具体模型，不能用“自动”。</translation>
    </message>
    <message>
        <source>Give the settings to try, such as: dropout=0.1,0.3</source>
        <translation>请给出要尝试的设置，例如：dropout=0.1,0.3</translation>
    </message>
    <message>
        <source>Getting ready to train</source>
        <translation>正在准备训练</translation>
    </message>
    <message>
        <source>No row has a type yet. Give some rows of at least two types their type.</source>
        <translation>还没有任何一行有类型。请先标一些行，至少要有两种类型。</translation>
    </message>
    <message>
        <source>{name} cannot learn this kind of task.</source>
        <translation>{name} 不适用于这类任务。</translation>
    </message>
    <message>
        <source>Looking for set phrases</source>
        <translation>正在查找套话</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Training runs on {device} in {precision}.</source>
        <translation>训练使用 {device}，精度为 {precision}。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>To use the GPU, start with: python run.py --gpu</source>
        <translation>要使用显卡，请这样启动：python run.py --gpu</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>Matching goes by wording alone until you get one under Settings → Encoders.</source>
        <translation>目前只按字面匹配，可在“设置 → 语义模型”中获取。</translation>
    </message>
    <message>
        <source>Encoders</source>
        <translation>语义模型</translation>
    </message>
    <message>
        <source>{free:.1f} GB free in {folder}.</source>
        <translation>{folder} 所在磁盘剩余 {free:.1f} GB。</translation>
    </message>
    <message>
        <source>Each trained model can take 0.5 GB or more. Free some space.</source>
        <translation>每个训练出的模型可能占用 0.5 GB 以上，请腾出一些空间。</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Chinese font</source>
        <translation>中文字体</translation>
    </message>
    <message>
        <source>Install the package fonts-noto-cjk.</source>
        <translation>请安装软件包 fonts-noto-cjk。</translation>
    </message>
    <message>
        <source>If you cannot type Chinese, start with QT_IM_MODULE=ibus set. Fcitx 5 answers to that too.</source>
        <translation>如果打不了中文，请先设置 QT_IM_MODULE=ibus 再启动，Fcitx 5 同样适用。</translation>
    </message>
    <message>
        <source>Input method</source>
        <translation>输入法</translation>
    </message>
</context>
</TS>
