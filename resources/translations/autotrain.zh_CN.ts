<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>The new model does better on labels that it has not seen. Use it.</source>
        <translation>在没有见过的标注上，新模型表现更好，建议使用。</translation>
    </message>
    <message>
        <source>The models cannot be compared yet: {count} more “same” pairs are needed among those held out for measuring. Keep the model in use, and keep labelling.</source>
        <translation>还无法比较两个模型：留作检验的句对中还缺 {count} 对“相同”。请保留当前模型，继续标注。</translation>
    </message>
    <message>
        <source>The models cannot be compared yet: {count} more “different” pairs are needed among those held out for measuring. Keep the model in use, and keep labelling.</source>
        <translation>还无法比较两个模型：留作检验的句对中还缺 {count} 对“不同”。请保留当前模型，继续标注。</translation>
    </message>
    <message>
        <source>The models cannot be compared yet: {count} more texts with a type are needed among those held out for measuring. Keep the model in use, and keep labelling.</source>
        <translation>还无法比较两个模型：留作检验的已分类文本还缺 {count} 条。请保留当前模型，继续标注。</translation>
    </message>
    <message>
        <source>The new model is ahead, but by so little that it may be chance. Keep the model in use; more labels will settle it.</source>
        <translation>新模型略微领先，但差距太小，可能只是巧合。请保留当前模型；再多标一些就能分出高下。</translation>
    </message>
    <message>
        <source>The new model is no better, so keep the one in use. More labels, or more minutes of training, may help.</source>
        <translation>新模型并没有更好，请保留当前模型。增加标注或延长训练时间可能会有帮助。</translation>
    </message>
    <message>
        <source>The new model does worse, so keep the one in use. Look over the doubtful labels, add more, and train again.</source>
        <translation>新模型表现更差，请保留当前模型。建议复查可疑的标注，补充一些后重新训练。</translation>
    </message>
</context>
</TS>
