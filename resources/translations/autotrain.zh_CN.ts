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
    <message>
        <source>Preparing the labels</source>
        <translation>正在整理标注</translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation>正在保存模型</translation>
    </message>
    <message>
        <source>The training and the validation labels must have the same columns.</source>
        <translation>训练用和验证用的标注必须有相同的列。</translation>
    </message>
    <message>
        <source>It blends what did best together on held-out labels: {parts}.</source>
        <translation>它组合了在检验用标注上配合最好的几种方法：{parts}。</translation>
    </message>
    <message>
        <source>Nothing learnt from these labels clearly beat matching with no labels, so it matches as before; more labels may change that.</source>
        <translation>从这些标注中学到的方法都没有明显胜过无标注匹配，所以仍按原来的方法匹配；增加标注后可能会有改观。</translation>
    </message>
    <message>
        <source>It uses the light learner, since these did not improve on it: {names}.</source>
        <translation>它采用轻量学习模型，因为以下模型没有带来提升：{names}。</translation>
    </message>
    <message>
        <source>It uses the light learner, since there was no time to train a network.</source>
        <translation>它采用轻量学习模型，因为时间不够训练神经网络。</translation>
    </message>
    <message>
        <source>It uses the light learner, since the labels are still too few for a network.</source>
        <translation>它采用轻量学习模型，因为现有标注还不够训练神经网络。</translation>
    </message>
    <message>
        <source>Matching with no labels</source>
        <translation>无标注匹配</translation>
    </message>
    <message>
        <source>Light learner</source>
        <translation>轻量学习模型</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}、{second}</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>正在打分</translation>
    </message>
    <message>
        <source>{model}: {stage}</source>
        <translation>{model}：{stage}</translation>
    </message>
    <message>
        <source>Learning from the labels</source>
        <translation>正在从标注中学习</translation>
    </message>
</context>
</TS>
