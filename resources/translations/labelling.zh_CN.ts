<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Too few shared pairs with both answers to judge</source>
        <translation>共同标注的句对太少或答案单一，还无法判断</translation>
    </message>
    <message>
        <source>They agree very well</source>
        <translation>两人的判断非常一致</translation>
    </message>
    <message>
        <source>They mostly agree</source>
        <translation>两人的判断基本一致</translation>
    </message>
    <message>
        <source>They often disagree: settle together what counts as the same</source>
        <translation>两人的判断常有分歧：请一起商定怎样才算相同</translation>
    </message>
    <message>
        <source>Too early to tell: too few pairs of each answer have been held out for measuring. Keep labelling.</source>
        <translation>现在还看不出来：留作检验的“相同”或“不同”句对太少。请继续标注。</translation>
    </message>
    <message>
        <source>Quality is still rising, so more labels are likely to pay.</source>
        <translation>效果还在提升，继续标注很可能有收获。</translation>
    </message>
    <message>
        <source>The latest labels may or may not have helped. More labels will show which.</source>
        <translation>最近的标注是否有帮助还不明确，再标一些就能看出来。</translation>
    </message>
    <message>
        <source>The latest labels changed little. Train a model and look over the doubtful labels before you label more.</source>
        <translation>最近的标注带来的变化很小。建议先训练模型、复查可疑的标注，再决定是否继续。</translation>
    </message>
    <message>
        <source>Applying what the labels taught</source>
        <translation>正在运用从标注中学到的规律</translation>
    </message>
    <message>
        <source>Learning from the labels</source>
        <translation>正在从标注中学习</translation>
    </message>
    <message>
        <source>Picked so that there are enough examples of both answers</source>
        <translation>为了让两种答案都有足够的例子而选出</translation>
    </message>
    <message>
        <source>Drawn at random: it measures the model, which never learns from it</source>
        <translation>随机抽取：只用来检验模型，不参与训练</translation>
    </message>
    <message>
        <source>The desk cannot decide on this pair</source>
        <translation>系统对这一对拿不准</translation>
    </message>
    <message>
        <source>The desk&apos;s ways of comparing disagree on this pair</source>
        <translation>几种比较方法对这一对的看法不一致</translation>
    </message>
    <message>
        <source>A common kind of pair that has few labels so far</source>
        <translation>这类情况很常见，但标注还很少</translation>
    </message>
    <message>
        <source>Choosing pairs to ask</source>
        <translation>正在挑选要标注的句对</translation>
    </message>
</context>
</TS>
