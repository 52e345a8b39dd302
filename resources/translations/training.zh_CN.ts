<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Comparing wording</source>
        <translation>正在比较字面</translation>
    </message>
    <message>
        <source>It finished every round.</source>
        <translation>已完成全部训练轮次。</translation>
    </message>
    <message>
        <source>It stopped early, since it was no longer improving.</source>
        <translation>效果不再提高，已提前结束。</translation>
    </message>
    <message>
        <source>It stopped at the time limit.</source>
        <translation>到达时间上限，训练已结束。</translation>
    </message>
    <message>
        <source>{wanted} was not available, so it was trained with {used}.</source>
        <translation>未能取得 {wanted}，训练时使用的语义模型：{used}。</translation>
    </message>
    <message>
        <source>no encoder</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Left out as empty or garbled: {count}.</source>
        <translation>已略去 {count} 条空白或乱码的样本。</translation>
    </message>
    <message>
        <source>{count} of the {total} validation examples share a text with the training examples, so the figures may be too high.</source>
        <translation>{total} 条验证样本中有 {count} 条的文本也出现在训练样本里，指标可能偏高。</translation>
    </message>
    <message>
        <source>These types have no example to check on: {names}.</source>
        <translation>以下类型没有可供验证的样本：{names}。</translation>
    </message>
    <message>
        <source>{path} is not a MatchDesk model folder.</source>
        <translation>{path} 不是 MatchDesk 的模型文件夹。</translation>
    </message>
    <message>
        <source>{path} was made by a newer MatchDesk. Update this one.</source>
        <translation>{path} 由更新版本的 MatchDesk 生成，请先升级本程序。</translation>
    </message>
    <message>
        <source>The model in {path} is damaged. Copy or train it again.</source>
        <translation>{path} 中的模型已损坏，请重新复制或训练。</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>The validation labels need both answers, or types that are also trained on.</source>
        <translation>验证样本须同时包含两种答案，或包含训练样本中出现过的类型。</translation>
    </message>
    <message>
        <source>Training broke down. Try a lower learning rate.</source>
        <translation>训练未能收敛，请调低学习率后重试。</translation>
    </message>
    <message>
        <source>Training, round {at} of {most}</source>
        <translation>正在训练：第 {at} 轮，最多 {most} 轮</translation>
    </message>
    <message>
        <source>Too few labels to train: label {same} more “same” and {different} more “different”.</source>
        <translation>标注太少，还不能训练：请再标注 {same} 对“相同”和 {different} 对“不同”。</translation>
    </message>
    <message>
        <source>Too few labels to train: label {count} more “same”.</source>
        <translation>标注太少，还不能训练：请再标注 {count} 对“相同”。</translation>
    </message>
    <message>
        <source>Too few labels to train: label {count} more “different”.</source>
        <translation>标注太少，还不能训练：请再标注 {count} 对“不同”。</translation>
    </message>
    <message>
        <source>{kind} learns from labelled pairs (text_a, text_b, label).</source>
        <translation>{kind} 需要用已标注的文本对训练（text_a、text_b、label）。</translation>
    </message>
    <message>
        <source>{kind} learns from texts with a type (text, category).</source>
        <translation>{kind} 需要用带类型的文本训练（text、category）。</translation>
    </message>
    <message>
        <source>Too few labels to train: at least two types are needed, with {count} texts each.</source>
        <translation>标注太少，还不能训练：至少需要两种类型，每种 {count} 条。</translation>
    </message>
    <message>
        <source>{count} more of “{category}”</source>
        <translation>{count} 条“{category}”</translation>
    </message>
    <message>
        <source>Too few labels to train: label {what}.</source>
        <translation>标注太少，还不能训练：请再标注 {what}。</translation>
    </message>
    <message>
        <source>The time limit must be a number of minutes above 0.</source>
        <translation>时间上限须是大于 0 的分钟数。</translation>
    </message>
    <message>
        <source>The seed must lie between 0 and {high}.</source>
        <translation>随机种子须在 0 到 {high} 之间。</translation>
    </message>
    <message>
        <source>a whole number from {low} to {high}</source>
        <translation>{low} 到 {high} 的整数</translation>
    </message>
    <message>
        <source>a number from {low} to {high}</source>
        <translation>{low} 到 {high} 的数</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>一个名称</translation>
    </message>
    <message>
        <source>{key} cannot be “{text}”. It takes {allowed}.</source>
        <translation>{key} 不能设为“{text}”，可用的值：{allowed}。</translation>
    </message>
    <message>
        <source>{kind} has no preset {preset}. Choose from: {presets}.</source>
        <translation>{kind} 没有名为 {preset} 的预设。可选：{presets}。</translation>
    </message>
    <message>
        <source>{kind} has no setting {key}. Choose from: {keys}.</source>
        <translation>{kind} 没有名为 {key} 的设置。可选：{keys}。</translation>
    </message>
    <message>
        <source>There is no model {name}. Choose from: {names}.</source>
        <translation>没有名为 {name} 的模型。可选：{names}。</translation>
    </message>
    <message>
        <source>Write a setting as KEY=VALUE, not “{text}”.</source>
        <translation>设置应写成 KEY=VALUE，而不是“{text}”。</translation>
    </message>
    <message>
        <source>{path} already holds other files. Choose a new or empty folder.</source>
        <translation>{path} 里已有其他文件，请选择新的或空的文件夹。</translation>
    </message>
    <message>
        <source>The number of folds must lie between 2 and {high}.</source>
        <translation>折数须在 2 到 {high} 之间。</translation>
    </message>
    <message>
        <source>There is not enough memory to train this model. Close other programs.</source>
        <translation>内存不足，无法训练这个模型。请关闭其他程序后重试。</translation>
    </message>
    <message>
        <source>Preparing the labels</source>
        <translation>正在整理标注</translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation>正在保存模型</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>正在打分</translation>
    </message>
    <message>
        <source>That would train more than {most} models.</source>
        <translation>这需要训练超过 {most} 个模型，请缩小范围。</translation>
    </message>
</context>
</TS>
