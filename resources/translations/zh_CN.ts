<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Template left out: {cause}</source>
        <translation>未采用的模板：{cause}</translation>
    </message>
    <message>
        <source>Excused differences: {count}</source>
        <translation>不算问题的差异：{count} 处</translation>
    </message>
    <message>
        <source>Alias</source>
        <translation>简称</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size (MB)</source>
        <translation>大小（MB）</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Good for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Read {count} rows from {name}.</source>
        <translation>已从 {name} 读取 {count} 行。</translation>
    </message>
    <message>
        <source>--against-column needs --against.</source>
        <translation>--against-column 必须与 --against 一起使用。</translation>
    </message>
    <message>
        <source>The name {name} must end in .png.</source>
        <translation>文件名 {name} 必须以 .png 结尾。</translation>
    </message>
    <message>
        <source>Name it with --column.</source>
        <translation>请用 --column 指定。</translation>
    </message>
    <message>
        <source>{name} is being read. Save the results under another name.</source>
        <translation>{name} 是要读取的文件，请换一个名字保存结果。</translation>
    </message>
    <message>
        <source>Model: {name}</source>
        <translation>模型：{name}</translation>
    </message>
    <message>
        <source>{table} holds pairs, but this model needs texts with a type (text, category).</source>
        <translation>{table} 里是文本对，而这个模型需要带类型的文本（text、category）。</translation>
    </message>
    <message>
        <source>Learning from {count} other wordings or linked tickets.</source>
        <translation>从 {count} 条相似问法或关联工单中学习。</translation>
    </message>
    <message>
        <source>The window cannot start: {cause}. `python run.py` names what to install.</source>
        <translation>窗口无法启动：{cause}。运行 `python run.py` 可查看需要安装什么。</translation>
    </message>
    <message>
        <source>{what} differs: “{text_a}” in {file_a}, but “{text_b}” in {file_b}</source>
        <translation>{what}不一致：{file_a} 中为“{text_a}”，{file_b} 中为“{text_b}”</translation>
    </message>
    <message>
        <source>Identity card</source>
        <translation>身份证</translation>
    </message>
    <message>
        <source>Business licence</source>
        <translation>营业执照</translation>
    </message>
    <message>
        <source>This file is no longer in the project.</source>
        <translation>该文件已不在项目中。</translation>
    </message>
    <message>
        <source>There are no files to check.</source>
        <translation>没有可核对的文件。</translation>
    </message>
    <message>
        <source>Checking documents</source>
        <translation>正在核对材料</translation>
    </message>
    <message>
        <source>Reading templates</source>
        <translation>正在读取模板</translation>
    </message>
    <message>
        <source>Notice of All Corrections Needed</source>
        <translation>一次性告知书</translation>
    </message>
    <message>
        <source>Notice of Acceptance</source>
        <translation>受理通知书</translation>
    </message>
    <message>
        <source>Handed in again: {mended} mended, {remaining} remaining, {new} new.</source>
        <translation>再次提交：已改正 {mended} 处，仍未改正 {remaining} 处，新出现 {new} 处。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>确有问题</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>A red seal is present</source>
        <translation>有红色印章（不验真伪）</translation>
    </message>
    <message>
        <source>This copy cannot show a red seal</source>
        <translation>这份文件看不出有无红章，请看原件</translation>
    </message>
    <message>
        <source>No seal; a signature may do</source>
        <translation>未见印章；此处也可能是签字</translation>
    </message>
    <message>
        <source>No seal was found</source>
        <translation>未见印章</translation>
    </message>
    <message>
        <source>There is no template named {name}.</source>
        <translation>没有名为 {name} 的模板。</translation>
    </message>
    <message>
        <source>There is no matter named {name}.</source>
        <translation>没有名为 {name} 的事项。</translation>
    </message>
    <message>
        <source>Train a model on the templates first.</source>
        <translation>请先在“模板库”的“高级”中训练模型。</translation>
    </message>
    <message>
        <source>Trained model (do-bilstm)</source>
        <translation>训练的模型（do-bilstm）</translation>
    </message>
    <message>
        <source>Built-in: wording only</source>
        <translation>内置：仅比较字面</translation>
    </message>
    <message>
        <source>Not filled in</source>
        <translation>未填写</translation>
    </message>
    <message>
        <source>Wording changed</source>
        <translation>文字被改动</translation>
    </message>
    <message>
        <source>Wording missing</source>
        <translation>缺少原文</translation>
    </message>
    <message>
        <source>Wording added</source>
        <translation>多出文字</translation>
    </message>
    <message>
        <source>Invalid value</source>
        <translation>填写有误</translation>
    </message>
    <message>
        <source>What is allowed or required has changed</source>
        <translation>肯定、否定被改动</translation>
    </message>
    <message>
        <source>A party has changed</source>
        <translation>当事人被改动</translation>
    </message>
    <message>
        <source>An amount has changed</source>
        <translation>金额被改动</translation>
    </message>
    <message>
        <source>A time limit has changed</source>
        <translation>期限被改动</translation>
    </message>
    <message>
        <source>A number has changed</source>
        <translation>数字被改动</translation>
    </message>
    <message>
        <source>Differs from the template</source>
        <translation>与模板不一致</translation>
    </message>
    <message>
        <source>Left empty</source>
        <translation>未填写</translation>
    </message>
    <message>
        <source>No box is ticked</source>
        <translation>未勾选</translation>
    </message>
    <message>
        <source>Nothing at all is filled in</source>
        <translation>整份材料未填写</translation>
    </message>
    <message>
        <source>The value is masked</source>
        <translation>内容被遮盖</translation>
    </message>
    <message>
        <source>Not a valid identity number</source>
        <translation>身份证号码有误</translation>
    </message>
    <message>
        <source>Not a valid unified social credit code</source>
        <translation>统一社会信用代码有误</translation>
    </message>
    <message>
        <source>There is no such date</source>
        <translation>日期不存在</translation>
    </message>
    <message>
        <source>Not a valid phone number</source>
        <translation>电话号码有误</translation>
    </message>
    <message>
        <source>The amount in capitals differs from the figures</source>
        <translation>大小写金额不一致</translation>
    </message>
    <message>
        <source>Text added in a header, footer or note</source>
        <translation>页眉、页脚或脚注中增加了文字</translation>
    </message>
    <message>
        <source>A condition or disclaimer is typed into a blank</source>
        <translation>填写内容中夹带了条件或免责声明</translation>
    </message>
    <message>
        <source>A value that is needed is struck out</source>
        <translation>应当填写的内容被划去</translation>
    </message>
    <message>
        <source>None of the alternatives is chosen</source>
        <translation>没有从备选项中作出选择</translation>
    </message>
    <message>
        <source>Options that exclude each other are both chosen</source>
        <translation>同时选择了互相排斥的选项</translation>
    </message>
    <message>
        <source>The answer is not one of the options</source>
        <translation>所填内容不在备选项之内</translation>
    </message>
    <message>
        <source>Not the kind of value that is asked for</source>
        <translation>所填内容与栏目不符</translation>
    </message>
    <message>
        <source>The number is too large for what it counts</source>
        <translation>数值超出了合理范围</translation>
    </message>
    <message>
        <source>A postcode has six digits</source>
        <translation>邮政编码应为六位数字</translation>
    </message>
    <message>
        <source>Not a valid e-mail address</source>
        <translation>电子邮箱格式不正确</translation>
    </message>
    <message>
        <source>The figures do not add up</source>
        <translation>数字计算不符</translation>
    </message>
    <message>
        <source>Beyond the limit that the form states</source>
        <translation>超出了文本规定的限度</translation>
    </message>
    <message>
        <source>The dates are in the wrong order</source>
        <translation>日期先后颠倒</translation>
    </message>
    <message>
        <source>The dates do not match the stated length of time</source>
        <translation>起止日期与所填期限不符</translation>
    </message>
    <message>
        <source>Sex or date of birth differs from the identity number</source>
        <translation>性别或出生日期与身份证号码不符</translation>
    </message>
    <message>
        <source>Two people are given one identity number</source>
        <translation>两个人填写了同一个身份证号码</translation>
    </message>
    <message>
        <source>One person is given two identity numbers</source>
        <translation>同一人填了两个不同的身份证号码</translation>
    </message>
    <message>
        <source>A part is larger than its whole</source>
        <translation>部分的数值大于总数</translation>
    </message>
    <message>
        <source>A vehicle identification number has 17 characters</source>
        <translation>车辆识别代号（车架号）应为17位</translation>
    </message>
    <message>
        <source>One party is given two names</source>
        <translation>同一方的名称前后不一致</translation>
    </message>
    <message>
        <source>Must be fixed</source>
        <translation>需补正</translation>
    </message>
    <message>
        <source>Needs a look</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>No template fits</source>
        <translation>无对应模板</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Punctuation only</source>
        <translation>仅标点不同</translation>
    </message>
    <message>
        <source>Automatic numbering</source>
        <translation>自动编号</translation>
    </message>
    <message>
        <source>The note for a seal or signature</source>
        <translation>盖章、签字处的提示</translation>
    </message>
    <message>
        <source>The template&apos;s header or footer</source>
        <translation>模板自带的页眉页脚</translation>
    </message>
    <message>
        <source>A section copied for another party</source>
        <translation>为另一当事人复制的栏目</translation>
    </message>
    <message>
        <source>Spare rows</source>
        <translation>多余的空行</translation>
    </message>
    <message>
        <source>A choice made by deleting</source>
        <translation>以删除方式作出的选择</translation>
    </message>
    <message>
        <source>A prompt typed over or deleted</source>
        <translation>填写提示被覆盖或删除</translation>
    </message>
    <message>
        <source>Filling instructions deleted</source>
        <translation>删除了填写说明</translation>
    </message>
    <message>
        <source>An unused annex or option deleted</source>
        <translation>删除了未使用的附件或选项</translation>
    </message>
    <message>
        <source>A whole part left empty, as not applying</source>
        <translation>整段未填，视为不适用</translation>
    </message>
    <message>
        <source>A date or address written another way</source>
        <translation>日期或地址的另一种写法</translation>
    </message>
    <message>
        <source>The same text in another order on the page</source>
        <translation>文字相同，版面顺序不同</translation>
    </message>
    <message>
        <source>A passage that may be changed</source>
        <translation>允许修改的段落</translation>
    </message>
    <message>
        <source>Dismissed for this template</source>
        <translation>已对此模板忽略</translation>
    </message>
    <message>
        <source>{what}: {texts}</source>
        <translation>{what}：{texts}</translation>
    </message>
    <message>
        <source>characters of fixed wording: {n}</source>
        <translation>固定文字 {n} 字</translation>
    </message>
    <message>
        <source>blanks: {n}</source>
        <translation>填空 {n} 处</translation>
    </message>
    <message>
        <source>choices: {n}</source>
        <translation>选择项 {n} 处</translation>
    </message>
    <message>
        <source>identity, credit and phone numbers: {n}</source>
        <translation>证件号码、信用代码和电话 {n} 个</translation>
    </message>
    <message>
        <source>dates: {n}</source>
        <translation>日期 {n} 个</translation>
    </message>
    <message>
        <source>sums and limits: {n}</source>
        <translation>金额计算和限额 {n} 处</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Checked: {parts}.</source>
        <translation>已核对：{parts}。</translation>
    </message>
    <message>
        <source>Seals and signatures are not verified. Check them on the original.</source>
        <translation>本工具不核验印章和签名，请查看原件。</translation>
    </message>
    <message>
        <source>Preparing the labels</source>
        <translation>正在整理标注</translation>
    </message>
    <message>
        <source>The file holds more than the limit of {limit} MB.</source>
        <translation>文件内容超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>The file has more than the limit of {limit:,} characters.</source>
        <translation>文件字数超过了 {limit:,} 字的上限。</translation>
    </message>
    <message>
        <source>The file has {count} pages, and the limit is {limit}.</source>
        <translation>文件共 {count} 页，超过了 {limit} 页的上限。</translation>
    </message>
    <message>
        <source>The picture has more than the limit of {limit:,} pixels. Scale it down.</source>
        <translation>图片超过了 {limit:,} 像素的上限，请缩小后再试。</translation>
    </message>
    <message>
        <source>The file is protected by a password. Ask for a copy without one.</source>
        <translation>文件设有密码，请对方重新提供不带密码的文件。</translation>
    </message>
    <message>
        <source>This kind of file cannot be checked. Save it as docx, PDF, OFD, txt or a picture.</source>
        <translation>无法核对这种格式的文件，请另存为 docx、PDF、OFD、txt 或图片。</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete. Ask for it again.</source>
        <translation>文件已损坏或不完整，请对方重新提供。</translation>
    </message>
    <message>
        <source>Reading pages</source>
        <translation>正在逐页读取</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>No text was found in the file.</source>
        <translation>文件中没有找到文字。</translation>
    </message>
    <message>
        <source>The OFD file is too large to read.</source>
        <translation>OFD 文件太大，无法读取。</translation>
    </message>
    <message>
        <source>A file of this kind is not opened from here. Save a copy of it.</source>
        <translation>这类文件不能从这里打开，请先另存一份。</translation>
    </message>
    <message>
        <source>The archive holds no files.</source>
        <translation>压缩包里没有文件。</translation>
    </message>
    <message>
        <source>The archive holds more than the limit of {limit} files.</source>
        <translation>压缩包里的文件超过了 {limit} 个的上限。</translation>
    </message>
    <message>
        <source>Archives are nested more than {limit} deep in this one.</source>
        <translation>这个压缩包里套了 {limit} 层以上的压缩包。</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Ask me if empty</source>
        <translation>未填时提醒</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>选填</translation>
    </message>
    <message>
        <source>Short text</source>
        <translation>简短文字</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>任意文字</translation>
    </message>
    <message>
        <source>Person&apos;s name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>单位名称</translation>
    </message>
    <message>
        <source>Identity number</source>
        <translation>身份证号码</translation>
    </message>
    <message>
        <source>Unified social credit code</source>
        <translation>统一社会信用代码</translation>
    </message>
    <message>
        <source>Phone number</source>
        <translation>电话号码</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Number or amount</source>
        <translation>数量或金额</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>性别</translation>
    </message>
    <message>
        <source>Postcode</source>
        <translation>邮政编码</translation>
    </message>
    <message>
        <source>E-mail address</source>
        <translation>电子邮箱</translation>
    </message>
    <message>
        <source>The folder {folder} does not exist.</source>
        <translation>文件夹 {folder} 不存在。</translation>
    </message>
    <message>
        <source>{path} does not exist.</source>
        <translation>{path} 不存在。</translation>
    </message>
    <message>
        <source>{path} is a folder, not a file.</source>
        <translation>{path} 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The disk is full, so {path} could not be saved.</source>
        <translation>磁盘已满，无法保存 {path}。</translation>
    </message>
    <message>
        <source>Nothing can be saved in the folder {folder}. Choose another place.</source>
        <translation>文件夹 {folder} 不允许保存文件，请换一个位置。</translation>
    </message>
    <message>
        <source>{path} is open in another program, such as Excel, WPS or a virus scanner, or you have no right to it. Close that program, or choose another place.</source>
        <translation>{path} 正被其他程序（如 Excel、WPS 或杀毒软件）占用，或者您没有权限使用它。请关闭该程序，或换一个位置。</translation>
    </message>
    <message>
        <source>{path} could not be used: {cause}</source>
        <translation>无法使用 {path}：{cause}</translation>
    </message>
    <message>
        <source>There is no display for the window. For the command line, see: matchdesk --help</source>
        <translation>没有可用的显示器，无法打开窗口。命令行用法见：matchdesk --help</translation>
    </message>
    <message>
        <source>This project has no backup yet.</source>
        <translation>这个项目还没有备份。</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Labels and imports from after that time will no longer show. The present state becomes a backup itself, so you can return to it.</source>
        <translation>该时间之后的标注和导入将不再显示。现在的状态会另存为一个备份，以后还可以回到现在。</translation>
    </message>
    <message>
        <source>Go back to</source>
        <translation>恢复到</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>{time}, just before a restore</source>
        <translation>{time}（上次恢复之前）</translation>
    </message>
    <message>
        <source>Find in the texts</source>
        <translation>在文本中查找</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>全部类型</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>条数</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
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
        <source>One sheet for each type</source>
        <translation>每种类型一张工作表</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>按类型</translation>
    </message>
    <message>
        <source>Weekly report…</source>
        <translation>周报…</translation>
    </message>
    <message>
        <source>New task…</source>
        <translation>新建任务…</translation>
    </message>
    <message>
        <source>MatchDesk learns the types from the rows that have one, and fills in the rest.</source>
        <translation>MatchDesk 会从已有类型的行学习，再补齐其余的行。</translation>
    </message>
    <message>
        <source>Sort tickets into types</source>
        <translation>给工单分类</translation>
    </message>
    <message>
        <source>{known} of {total} rows have a known type.</source>
        <translation>共 {total} 条，其中 {known} 条已有类型。</translation>
    </message>
    <message>
        <source>These are the earlier results. New ones are on their way.</source>
        <translation>这些还是之前的结果，新结果正在计算。</translation>
    </message>
    <message>
        <source>Give some rows a type, or use those from the table. Then train a model to fill in the rest.</source>
        <translation>先给一些行指定类型（表中已有的也算），再训练模型来补齐其余的。</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>去“训练”页</translation>
    </message>
    <message>
        <source>These types have few examples, so they are predicted less well: {types}.</source>
        <translation>这些类型的例子太少，预测会差一些：{types}。</translation>
    </message>
    <message>
        <source>A trained model shows its attention here.</source>
        <translation>训练模型后，这里会显示它的注意力。</translation>
    </message>
    <message>
        <source>The heatmap comes back with the new results.</source>
        <translation>新结果算好后再显示热力图。</translation>
    </message>
    <message>
        <source>Drawing the heatmap…</source>
        <translation>正在绘制热力图…</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Type&apos;s source</source>
        <translation>类型来源</translation>
    </message>
    <message>
        <source>Model&apos;s view</source>
        <translation>模型判断</translation>
    </message>
    <message>
        <source>Another type</source>
        <translation>输入新类型</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>The model is right</source>
        <translation>采用模型的判断</translation>
    </message>
    <message>
        <source>Take my type back</source>
        <translation>撤回我指定的类型</translation>
    </message>
    <message>
        <source>Give the selected rows a type</source>
        <translation>给选中的行指定类型</translation>
    </message>
    <message>
        <source>Find a name, a number or a word</source>
        <translation>查找姓名、号码或词语</translation>
    </message>
    <message>
        <source>Questions that were typed in, and labelled texts that no table holds.</source>
        <translation>这里列出手动输入的问题，以及标注过但不在任何表格中的文本。</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>彻底删除…</translation>
    </message>
    <message>
        <source>Erase the selected texts ({count}) for good?</source>
        <translation>彻底删除选中的 {count} 条文本？</translation>
    </message>
    <message>
        <source>Their labels go too, with the names and notes of their incidents, the project&apos;s copies of the files that held them, unfinished training and all backups. This cannot be undone. Files that you exported are not touched.</source>
        <translation>相关的标注、所在事件的名称和备注、项目中含有这些行的原始文件副本、未完成的训练和全部备份会一并删除，且无法撤销。您已导出的文件不受影响。</translation>
    </message>
    <message>
        <source>Other rows in {tables} have the same text. It stays, with its labels, until you erase those too.</source>
        <translation>“{tables}”中还有其他行的文本与此相同。把那些行也删除之前，这段文本及其标注仍会保留。</translation>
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
        <source>A new project will be made in {folder}.</source>
        <translation>将在 {folder} 中新建一个项目。</translation>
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
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Import those too</source>
        <translation>这些也导入</translation>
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
        <source>Columns with other ways to ask the same question, one or several to a cell.</source>
        <translation>写有同一问题其他问法的列，一格里可以有一个或几个问法。</translation>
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
        <source>Text to compare</source>
        <translation>要比较的文本</translation>
    </message>
    <message>
        <source>Other wordings</source>
        <translation>其他问法</translation>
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
        <source>Texts that are in no table…</source>
        <translation>不在表格中的文本…</translation>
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
        <source>Finish erasing</source>
        <translation>继续删除</translation>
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
        <source>Read alike. One group to a line.</source>
        <translation>当作同一个词。每行一组。</translation>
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
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Wait for the training to end, or cancel it, before erasing.</source>
        <translation>请等训练结束或先取消训练，再彻底删除。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>The last change is undone.</source>
        <translation>已撤销上一步。</translation>
    </message>
    <message>
        <source>The change is made again.</source>
        <translation>已重做。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>申请人</translation>
    </message>
    <message>
        <source>Matter</source>
        <translation>事项</translation>
    </message>
    <message>
        <source>Write the notice to this applicant…</source>
        <translation>生成一次性告知书…</translation>
    </message>
    <message>
        <source>Case number</source>
        <translation>办件编号</translation>
    </message>
    <message>
        <source>No matter</source>
        <translation>不属于任何事项</translation>
    </message>
    <message>
        <source>Not handed in: {template}</source>
        <translation>缺少材料：{template}</translation>
    </message>
    <message>
        <source>Names and numbers agree between the files.</source>
        <translation>各份材料的姓名、号码未见不一致。</translation>
    </message>
    <message>
        <source>All required documents are here.</source>
        <translation>所需材料齐全。</translation>
    </message>
    <message>
        <source>Doubts left, which no notice will list: {count}</source>
        <translation>还有 {count} 处存疑未处理，不会写入告知书。</translation>
    </message>
    <message>
        <source>Write the notice of acceptance…</source>
        <translation>生成受理通知书…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Check a folder…</source>
        <translation>核对文件夹…</translation>
    </message>
    <message>
        <source>Check files or an archive…</source>
        <translation>核对文件或压缩包…</translation>
    </message>
    <message>
        <source>Write all notices…</source>
        <translation>批量生成告知书…</translation>
    </message>
    <message>
        <source>Export to Excel…</source>
        <translation>导出到 Excel…</translation>
    </message>
    <message>
        <source>Drop the uploads here</source>
        <translation>把要核对的材料拖到这里</translation>
    </message>
    <message>
        <source>Word, WPS, PDF, OFD, text, scans, photos and archives are all read. Put each applicant&apos;s files in a folder of their own.</source>
        <translation>Word、WPS、PDF、OFD、文本、扫描件、照片和压缩包都能读取。请把每位申请人的材料单独放在一个文件夹里。</translation>
    </message>
    <message>
        <source>All files ({count})</source>
        <translation>全部文件 ({count})</translation>
    </message>
    <message>
        <source>Document check</source>
        <translation>材料核对结果</translation>
    </message>
    <message>
        <source>Choose a folder for the notices</source>
        <translation>选择保存告知书的文件夹</translation>
    </message>
    <message>
        <source>Writing notices</source>
        <translation>正在生成告知书</translation>
    </message>
    <message>
        <source>Applicant / file</source>
        <translation>申请人 / 文件</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Choose files or an archive</source>
        <translation>选择文件或压缩包</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>First add the blank templates</source>
        <translation>请先添加空白模板</translation>
    </message>
    <message>
        <source>Drop the official blank forms and model contracts here. MatchDesk learns their wording and where they are filled in.</source>
        <translation>把官方的空白表格、示范文本拖到这里，MatchDesk 会自动识别其中的固定文字和填写位置。</translation>
    </message>
    <message>
        <source>Add templates…</source>
        <translation>添加模板…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Files that could not be added: {count}</source>
        <translation>有 {count} 个文件未能添加：</translation>
    </message>
    <message>
        <source>Save a copy of the original…</source>
        <translation>另存原件…</translation>
    </message>
    <message>
        <source>Move to another applicant…</source>
        <translation>移到另一位申请人名下…</translation>
    </message>
    <message>
        <source>Do not join or split this file</source>
        <translation>不合并、不拆分，按原文件核对</translation>
    </message>
    <message>
        <source>Show the trained model&apos;s heatmap</source>
        <translation>查看训练模型的热力图</translation>
    </message>
    <message>
        <source>Erase for good…</source>
        <translation>彻底删除…</translation>
    </message>
    <message>
        <source>Erase all of this applicant&apos;s files…</source>
        <translation>彻底删除这位申请人的全部材料…</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>此文件</translation>
    </message>
    <message>
        <source>Applicant: choose one, or type a new name</source>
        <translation>申请人（选择，或输入新名字）</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>the {count} files of {case}</source>
        <translation>{case} 的 {count} 份材料</translation>
    </message>
    <message>
        <source>Erase {name} from the project and its backups? This cannot be undone.</source>
        <translation>要从项目及其备份中彻底删除 {name} 吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>These come from the same file, and are erased too:</source>
        <translation>下列材料出自同一个文件，也会一并删除：</translation>
    </message>
    <message>
        <source>The trained model had learnt from it, and was deleted too.</source>
        <translation>训练过的模型用到了这份材料，已一并删除。</translation>
    </message>
    <message>
        <source>Matters</source>
        <translation>办理事项</translation>
    </message>
    <message>
        <source>Required documents</source>
        <translation>所需材料</translation>
    </message>
    <message>
        <source>If empty, the office&apos;s own, under Notices</source>
        <translation>不填则使用“告知书”页里的法律依据</translation>
    </message>
    <message>
        <source>New matter…</source>
        <translation>新建事项…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Require more…</source>
        <translation>添加所需材料…</translation>
    </message>
    <message>
        <source>No longer required</source>
        <translation>不再需要</translation>
    </message>
    <message>
        <source>Legal basis</source>
        <translation>法律依据</translation>
    </message>
    <message>
        <source>Which documents does an application need?</source>
        <translation>办理一个事项需要哪些材料？</translation>
    </message>
    <message>
        <source>List the templates that a matter requires, and each applicant&apos;s missing documents are named.</source>
        <translation>列出事项所需的模板后，就能看到每位申请人还缺哪些材料。</translation>
    </message>
    <message>
        <source>Remove the matter {name}?</source>
        <translation>要移除事项“{name}”吗？</translation>
    </message>
    <message>
        <source>A matter can name its own, under Matters</source>
        <translation>各事项也可以在“办理事项”里单独填写</translation>
    </message>
    <message>
        <source>Filled in by hand</source>
        <translation>留空，手工填写</translation>
    </message>
    <message>
        <source>Name of the office</source>
        <translation>受理单位</translation>
    </message>
    <message>
        <source>Contact person</source>
        <translation>联系人</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Working days for corrections</source>
        <translation>补正期限（工作日）</translation>
    </message>
    <message>
        <source>To use the office&apos;s own layout, save a copy, change it in Word or WPS, and choose it here. Keep the fields in double braces: they are filled in for each applicant.</source>
        <translation>要用本单位的格式：先另存一份，在 Word 或 WPS 里修改，再在这里选用。双花括号里的项目请保留，生成时会按每位申请人自动填写。</translation>
    </message>
    <message>
        <source>Printed on every notice</source>
        <translation>每份告知书、通知书上的内容</translation>
    </message>
    <message>
        <source>Word templates</source>
        <translation>Word 格式</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置格式</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>另存一份…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Use the built-in</source>
        <translation>恢复内置</translation>
    </message>
    <message>
        <source>Uploads</source>
        <translation>材料核对</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板库</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>告知书</translation>
    </message>
    <message>
        <source>Page picture</source>
        <translation>显示原图</translation>
    </message>
    <message>
        <source>Double-click to enlarge, and drag to move.</source>
        <translation>双击放大，拖动查看。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Uploaded file</source>
        <translation>提交的材料</translation>
    </message>
    <message>
        <source>Page no.</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>In the template</source>
        <translation>模板原文</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>材料内容</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题清单</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>填写内容</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>栏目</translation>
    </message>
    <message>
        <source>What was written</source>
        <translation>填写的内容</translation>
    </message>
    <message>
        <source>Seals</source>
        <translation>印章</translation>
    </message>
    <message>
        <source>Excused</source>
        <translation>不算问题的差异</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Mended</source>
        <translation>已改正</translation>
    </message>
    <message>
        <source>In the earlier file</source>
        <translation>上次提交的材料</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新出现</translation>
    </message>
    <message>
        <source>remains</source>
        <translation>未改正</translation>
    </message>
    <message>
        <source>The applicant must add this seal</source>
        <translation>需申请人补盖印章</translation>
    </message>
    <message>
        <source>Always dismiss that for this template (R)</source>
        <translation>此模板今后都忽略刚才那一处 (R)</translation>
    </message>
    <message>
        <source>My verdict</source>
        <translation>我的结论</translation>
    </message>
    <message>
        <source>As the findings say</source>
        <translation>按核对结果</translation>
    </message>
    <message>
        <source>Note (M)</source>
        <translation>备注 (M)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>确认 (A)</translation>
    </message>
    <message>
        <source>Dismiss (D)</source>
        <translation>忽略 (D)</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>对应模板</translation>
    </message>
    <message>
        <source>Open the original (O)</source>
        <translation>打开原件 (O)</translation>
    </message>
    <message>
        <source>Next (N)</source>
        <translation>下一处 (N)</translation>
    </message>
    <message>
        <source>My verdict (P/F)</source>
        <translation>我的结论 (P/F)</translation>
    </message>
    <message>
        <source>Another template…</source>
        <translation>其他模板…</translation>
    </message>
    <message>
        <source>It is now a rule of the template. Remove it under Templates.</source>
        <translation>已记为这个模板的规则，可以在“模板库”里查看和取消。</translation>
    </message>
    <message>
        <source>No template fits this file. Choose one above, or add its template.</source>
        <translation>没有与这份材料对应的模板。可以在上方选择，或把它的模板加入模板库。</translation>
    </message>
    <message>
        <source>This is a scan, and its text may be misread. Compare with the picture.</source>
        <translation>这是扫描件或照片，文字可能识别有误，请对照原图。</translation>
    </message>
    <message>
        <source>Templates are picked by</source>
        <translation>识别模板的方式</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>The model is trained. The built-in picker is faster, so it stays in use until you choose the model.</source>
        <translation>模型已训练好。内置方式更快，因此仍继续使用；如需改用模型，请自行选择。</translation>
    </message>
    <message>
        <source>Training on the templates</source>
        <translation>正在用模板训练</translation>
    </message>
    <message>
        <source>What the trained model compares</source>
        <translation>训练模型的比对情况</translation>
    </message>
    <message>
        <source>Drawing the heatmap</source>
        <translation>正在绘制热力图</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>按名称搜索</translation>
    </message>
    <message>
        <source>Choose a template</source>
        <translation>选择模板</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>填写位置</translation>
    </message>
    <message>
        <source>Must it be filled?</source>
        <translation>是否必填</translation>
    </message>
    <message>
        <source>What goes in</source>
        <translation>内容类型</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Selected text:</source>
        <translation>选中的文字：</translation>
    </message>
    <message>
        <source>May be changed</source>
        <translation>允许改动</translation>
    </message>
    <message>
        <source>Must stay</source>
        <translation>不得改动</translation>
    </message>
    <message>
        <source>Always dismissed</source>
        <translation>今后都忽略</translation>
    </message>
    <message>
        <source>Remove the rule</source>
        <translation>取消这条规则</translation>
    </message>
    <message>
        <source>If it applies</source>
        <translation>适用时填写</translation>
    </message>
    <message>
        <source>Tick box</source>
        <translation>勾选项</translation>
    </message>
    <message>
        <source>Blank to fill</source>
        <translation>填写位置</translation>
    </message>
    <message>
        <source>Filled in</source>
        <translation>填写要求</translation>
    </message>
    <message>
        <source>First select the passage in the template&apos;s text.</source>
        <translation>请先在模板正文中选中一段文字。</translation>
    </message>
    <message>
        <source>Remove the template {name}, with your marks on it?</source>
        <translation>要移除模板 {name} 及你对它的设置吗？</translation>
    </message>
    <message>
        <source>Footnote</source>
        <translation>脚注</translation>
    </message>
    <message>
        <source>Header or footer</source>
        <translation>页眉或页脚</translation>
    </message>
    <message>
        <source>Encoders</source>
        <translation>语义模型</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Use for matching</source>
        <translation>用于匹配</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>从文件夹…</translation>
    </message>
    <message>
        <source>From an exported file…</source>
        <translation>从导出的文件…</translation>
    </message>
    <message>
        <source>Optional, such as {mirror}</source>
        <translation>可不填，例如 {mirror}</translation>
    </message>
    <message>
        <source>An encoder lets MatchDesk compare meaning as well as wording. Downloading one is the only time MatchDesk uses the network, and it sends none of your data. On a computer with no network, import one that was exported elsewhere.</source>
        <translation>装上语义模型后，MatchDesk 不只比较字面，还能比较意思。只有下载它时才会联网，而且不会发送您的任何数据。不能上网的电脑，可以导入从别的电脑导出的文件。</translation>
    </message>
    <message>
        <source>Quality is how often, with no training, it scores a similar pair above a different one on two public sets of Chinese questions. Guessing gives 50%.</source>
        <translation>“效果”指不经训练时，在两个公开的中文问句数据集上，相似的一对得分高于不相似一对的比例。随便猜是 50%。</translation>
    </message>
    <message>
        <source>Download from</source>
        <translation>镜像地址</translation>
    </message>
    <message>
        <source>Downloading the encoder</source>
        <translation>正在下载语义模型</translation>
    </message>
    <message>
        <source>Choose the encoder&apos;s folder</source>
        <translation>选择语义模型所在的文件夹</translation>
    </message>
    <message>
        <source>Installing the encoder</source>
        <translation>正在安装语义模型</translation>
    </message>
    <message>
        <source>Choose an exported encoder</source>
        <translation>选择导出的语义模型</translation>
    </message>
    <message>
        <source>Remove {name}? Trained models keep their own copy.</source>
        <translation>移除 {name}？已训练的模型自带副本，不受影响。</translation>
    </message>
    <message>
        <source>Removing the encoder</source>
        <translation>正在移除语义模型</translation>
    </message>
    <message>
        <source>The model hub does not answer, as is usual in China. {mirror} is a third party&apos;s copy of it.</source>
        <translation>连不上模型网站，国内网络通常如此。可以改从第三方镜像 {mirror} 下载。</translation>
    </message>
    <message>
        <source>Download from the mirror</source>
        <translation>改从镜像下载</translation>
    </message>
    <message>
        <source>Export to Excel</source>
        <translation>导出到 Excel</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The newest batch ({count})</source>
        <translation>只要最新一批（{count} 条）</translation>
    </message>
    <message>
        <source>What the list shows ({count})</source>
        <translation>只要当前筛选出的（{count} 条）</translation>
    </message>
    <message>
        <source>Something went wrong that should not have. Your labels are saved. The details below hold none of your data, so you can pass them on to whoever looks after MatchDesk.</source>
        <translation>出现了意外错误。您的标注都已保存。下面的详情不含您的任何数据，可以放心转给维护 MatchDesk 的人。</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详情</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to move, double-click to see all.</source>
        <translation>滚轮缩放，拖动平移，双击还原。</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>There are no words here to draw.</source>
        <translation>没有可绘制的词语。</translation>
    </message>
    <message>
        <source>The picture could not be saved as {path}.</source>
        <translation>无法把图片保存为 {path}。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Guide (in Chinese)</source>
        <translation>使用指南</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>检查这台电脑</translation>
    </message>
    <message>
        <source>Some things need attention.</source>
        <translation>有几项需要留意。</translation>
    </message>
    <message>
        <source>All is well.</source>
        <translation>一切正常。</translation>
    </message>
    <message>
        <source>Same, different or unsure</source>
        <translation>相同、不同、拿不准</translation>
    </message>
    <message>
        <source>None of the candidates</source>
        <translation>候选都不是</translation>
    </message>
    <message>
        <source>Another candidate</source>
        <translation>换一条候选</translation>
    </message>
    <message>
        <source>Put a row in an incident, copy its answer, or write a note</source>
        <translation>归入事件、复制答案或写备注</translation>
    </message>
    <message>
        <source>The next list of rows, such as those to check</source>
        <translation>换到下一类，例如“待核对”</translation>
    </message>
    <message>
        <source>When labelling: pick candidates, save, or say unsure</source>
        <translation>标注时：勾选候选、保存、拿不准</translation>
    </message>
    <message>
        <source>Read on in a caller&apos;s long answer</source>
        <translation>来电速查时，翻看较长的答案</translation>
    </message>
    <message>
        <source>Rename an incident, or set its status</source>
        <translation>给事件改名、改状态</translation>
    </message>
    <message>
        <source>Use an answer, keep the question, or write an answer</source>
        <translation>采用答案、记为未找到答案、当场写答案</translation>
    </message>
    <message>
        <source>Give a type, or accept the model&apos;s</source>
        <translation>指定类型，或采用模型的判断</translation>
    </message>
    <message>
        <source>Go to the next finding in a document</source>
        <translation>跳到材料里的下一处问题</translation>
    </message>
    <message>
        <source>Accept a finding, dismiss it, or undo either</source>
        <translation>确认问题、忽略问题，或撤销这两种操作</translation>
    </message>
    <message>
        <source>Pass a document, fail it, or write a note</source>
        <translation>判为通过、判为需补正，或写备注</translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation>撤销和重做</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>切换页面</translation>
    </message>
    <message>
        <source>The next tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Import a spreadsheet</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>Copy rows to Excel, and paste rows from it</source>
        <translation>把行复制到 Excel，或从 Excel 粘贴</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>It works offline, and your data stays on this computer.</source>
        <translation>离线工作，您的数据只留在这台电脑上。</translation>
    </message>
    <message>
        <source>Built with Qt, under the GNU LGPL 3, and with other free software.</source>
        <translation>使用了 Qt（GNU LGPL 3 许可）及其他自由软件。</translation>
    </message>
    <message>
        <source>About MatchDesk</source>
        <translation>关于 MatchDesk</translation>
    </message>
    <message>
        <source>A note on this pair, if you like  (4)</source>
        <translation>可以给这一对写备注  (4)</translation>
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
        <source>All labels</source>
        <translation>全部标注</translation>
    </message>
    <message>
        <source>Import labelled pairs…</source>
        <translation>导入已标注的文本对…</translation>
    </message>
    <message>
        <source>{count} labels, the newest first.</source>
        <translation>共 {count} 条标注，最新的在前。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>One row at a time</source>
        <translation>逐条标注</translation>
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
        <source>Matched text</source>
        <translation>匹配文本</translation>
    </message>
    <message>
        <source>These are right</source>
        <translation>就是这些</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>拿不准</translation>
    </message>
    <message>
        <source>Go to Matches</source>
        <translation>去“匹配”页</translation>
    </message>
    <message>
        <source>No rows are left to label</source>
        <translation>没有需要标注的了</translation>
    </message>
    <message>
        <source>Every label already counts.</source>
        <translation>您的标注都已生效。</translation>
    </message>
    <message>
        <source>Which of these answer this question? Press their numbers.</source>
        <translation>下面哪几条能回答这个问题？按它们的数字键。</translation>
    </message>
    <message>
        <source>Which of these are about the same incident? Press their numbers.</source>
        <translation>下面哪几条和它说的是同一件事？按它们的数字键。</translation>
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
        <source>Source</source>
        <translation>来源</translation>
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
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>One on each line, if there are any</source>
        <translation>一行一个，可以不填</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Rows in the group</source>
        <translation>组内条数</translation>
    </message>
    <message>
        <source>Add a row…</source>
        <translation>加入工单…</translation>
    </message>
    <message>
        <source>Merge with…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>Move to…</source>
        <translation>移到…</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>All these rows belong</source>
        <translation>都看过了，没错</translation>
    </message>
    <message>
        <source>✓ Confirmed</source>
        <translation>✓ 已确认</translation>
    </message>
    <message>
        <source>New rows</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移过去</translation>
    </message>
    <message>
        <source>Saved. The incidents follow in a moment.</source>
        <translation>已保存，事件马上随之调整。</translation>
    </message>
    <message>
        <source>Find an incident by its number or words</source>
        <translation>按组号、名称或工单里的字查找事件</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>No incident is on this list.</source>
        <translation>没有这样的事件。</translation>
    </message>
    <message>
        <source>Last reported</source>
        <translation>最近反映</translation>
    </message>
    <message>
        <source>⚠ {count} came back after closing</source>
        <translation>⚠ {count} 个办结后又有反映</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组号</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Find in questions and answers</source>
        <translation>在问题和答案里查找</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>问答库</translation>
    </message>
    <message>
        <source>New entry</source>
        <translation>新建一条</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>{count} entries. Ctrl+Z undoes a change.</source>
        <translation>共 {count} 条。改错了按 Ctrl+Z 撤销。</translation>
    </message>
    <message>
        <source>Type what the caller says</source>
        <translation>输入来电人说的话</translation>
    </message>
    <message>
        <source>Use this answer</source>
        <translation>采用这条答案</translation>
    </message>
    <message>
        <source>Keep as unanswered</source>
        <translation>记为未找到答案</translation>
    </message>
    <message>
        <source>Write an answer…</source>
        <translation>当场写答案…</translation>
    </message>
    <message>
        <source>Open the incident</source>
        <translation>打开这个事件</translation>
    </message>
    <message>
        <source>Getting ready to look up</source>
        <translation>正在准备速查</translation>
    </message>
    <message>
        <source>Incident {number}</source>
        <translation>事件 {number}</translation>
    </message>
    <message>
        <source>Today: {answered} of {calls} callers answered.</source>
        <translation>今天来电 {calls} 个，已答复 {answered} 个。</translation>
    </message>
    <message>
        <source>Imported: {answered} of {rows} questions.</source>
        <translation>导入的 {rows} 个问题中，{answered} 个已有答案。</translation>
    </message>
    <message>
        <source>Those above are only the nearest. Press ↓ to read one.</source>
        <translation>上面只是最接近的几条，不能当作答案。按 ↓ 可以查看。</translation>
    </message>
    <message>
        <source>Type a few words. ↑ ↓ choose among what is found, and Esc clears the box.</source>
        <translation>输入几个字就开始查找。按 ↑ ↓ 选择，按 Esc 清空。</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Today&apos;s calls</source>
        <translation>今天的来电</translation>
    </message>
    <message>
        <source>Most reported lately</source>
        <translation>最近反映最多的事件</translation>
    </message>
    <message>
        <source>✕ You rejected this</source>
        <translation>✕ 您否定过这条</translation>
    </message>
    <message>
        <source>Only similar</source>
        <translation>仅供参考</translation>
    </message>
    <message>
        <source>The answer is copied.</source>
        <translation>答案已复制。</translation>
    </message>
    <message>
        <source>It is on the list of unanswered questions.</source>
        <translation>已记入“未找到答案”。</translation>
    </message>
    <message>
        <source>Write an answer</source>
        <translation>写答案</translation>
    </message>
    <message>
        <source>Add to the library</source>
        <translation>加入问答库</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>逐条查看</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>来电速查</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>未找到答案</translation>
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
        <source>Import questions…</source>
        <translation>导入问题…</translation>
    </message>
    <message>
        <source>Add today&apos;s file…</source>
        <translation>导入今天的表…</translation>
    </message>
    <message>
        <source>Unanswered questions</source>
        <translation>未找到答案的问题</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>问答库</translation>
    </message>
    <message>
        <source>Every candidate of each row</source>
        <translation>每条的全部候选</translation>
    </message>
    <message>
        <source>Find in the rows</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Which rows</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Working out what would change</source>
        <translation>正在计算会有哪些变化</translation>
    </message>
    <message>
        <source>Falls apart</source>
        <translation>散开</translation>
    </message>
    <message>
        <source>Now {before} incidents hold {rows_before} rows. With this model, about {after} would hold {rows_after}. These {changed} would change:</source>
        <translation>现在有 {before} 个事件，共 {rows_before} 条。换用这个模型后约有 {after} 个，共 {rows_after} 条。下面 {changed} 个会有变化：</translation>
    </message>
    <message>
        <source>Rows now</source>
        <translation>现在条数</translation>
    </message>
    <message>
        <source>Rows then</source>
        <translation>换用后条数</translation>
    </message>
    <message>
        <source>Numbers, names, notes and statuses are kept, and you can switch back.</source>
        <translation>组号、名称、备注和状态都会保留，以后也可以换回来。</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>会有哪些变化</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>复制答案</translation>
    </message>
    <message>
        <source>Put in an incident…</source>
        <translation>归入事件…</translation>
    </message>
    <message>
        <source>No rows yet</source>
        <translation>还没有数据</translation>
    </message>
    <message>
        <source>Import a list, and each row gets its result.</source>
        <translation>导入一张表，每一条都会得到结论。</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>不是这条</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>最佳匹配</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>人工核对</translation>
    </message>
    <message>
        <source>✓ Nothing is left to check. F12 exports the results, and F6 opens the next list.</source>
        <translation>✓ 待核对的都处理完了。按 F12 导出结果，按 F6 看下一类。</translation>
    </message>
    <message>
        <source>← → shows the other candidates.</source>
        <translation>按 ← → 看其他候选，按 F6 换一类。</translation>
    </message>
    <message>
        <source>This list has no rows.</source>
        <translation>这一类里没有内容。</translation>
    </message>
    <message>
        <source>No match. Press → to see the nearest.</source>
        <translation>无匹配。按 → 看最接近的一条。</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>归入</translation>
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
        <source>When the result is “Same”, I need it to be right</source>
        <translation>结论为“相同”时，我需要的准确率</translation>
    </message>
    <message>
        <source>The higher this is, the more rows are left for you to check.</source>
        <translation>要求越高，留给您核对的就越多。</translation>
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
        <source>Take it off the list</source>
        <translation>不再记录</translation>
    </message>
    <message>
        <source>It answers the questions that are ticked:</source>
        <translation>打勾的问题都用这条答案：</translation>
    </message>
    <message>
        <source>✓ No question is waiting for an answer.</source>
        <translation>✓ 没有等待补答案的问题。</translation>
    </message>
    <message>
        <source>{count} questions have no match. Those that ask the same are listed together.</source>
        <translation>有 {count} 个问题没有找到答案，意思相同的已归在一起。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Open the sample project</source>
        <translation>打开示例项目</translation>
    </message>
    <message>
        <source>Paste rows from Excel or WPS…</source>
        <translation>粘贴 Excel 或 WPS 中的行…</translation>
    </message>
    <message>
        <source>Open the project&apos;s folder</source>
        <translation>打开项目所在文件夹</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>关闭项目</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Encoders…</source>
        <translation>语义模型…</translation>
    </message>
    <message>
        <source>My name on labels…</source>
        <translation>我的标注署名…</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Open the folder of the error log</source>
        <translation>打开错误日志所在文件夹</translation>
    </message>
    <message>
        <source>My name on labels</source>
        <translation>我的标注署名</translation>
    </message>
    <message>
        <source>Working on it…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>The bar at the bottom shows how far it is.</source>
        <translation>进度见窗口底部。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>The results are not ready</source>
        <translation>结果还没有生成</translation>
    </message>
    <message>
        <source>The last run did not finish.</source>
        <translation>上一次没有完成。</translation>
    </message>
    <message>
        <source>These results go by wording alone. Better ones are on their way.</source>
        <translation>这是只按字面得出的初步结果，更准的正在计算。</translation>
    </message>
    <message>
        <source>Nothing to work on yet</source>
        <translation>还没有数据</translation>
    </message>
    <message>
        <source>Import a spreadsheet of tickets or questions to begin.</source>
        <translation>请先导入一张工单或问题表格。</translation>
    </message>
    <message>
        <source>Go to Data</source>
        <translation>去“数据”页</translation>
    </message>
    <message>
        <source>This task sorts tickets</source>
        <translation>当前任务是工单分类</translation>
    </message>
    <message>
        <source>To find duplicates or answers, choose or add another task at the top left.</source>
        <translation>要找重复或找答案，请在左上角选择或新建任务。</translation>
    </message>
    <message>
        <source>Go to Classify</source>
        <translation>去“分类”页</translation>
    </message>
    <message>
        <source>Row {row}</source>
        <translation>第 {row} 行</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Sample (model-written)</source>
        <translation>示例（由模型编写）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>{count} more waiting</source>
        <translation>另有 {count} 项在排队</translation>
    </message>
    <message>
        <source>stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>{time} left</source>
        <translation>还需 {time}</translation>
    </message>
    <message>
        <source>{count} s</source>
        <translation>{count} 秒</translation>
    </message>
    <message>
        <source>{count} min</source>
        <translation>{count} 分钟</translation>
    </message>
    <message>
        <source>Of 100 rows</source>
        <translation>每 100 条中</translation>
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
        <source>Mistakes: lower is better</source>
        <translation>误差：越低越好</translation>
    </message>
    <message>
        <source>Quality on the check: higher is better</source>
        <translation>验证效果：越高越好</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Another example</source>
        <translation>换一个例子</translation>
    </message>
    <message>
        <source>Type your own texts and press Enter. The darker a cell, the more it weighs.</source>
        <translation>也可以自己输入，按回车。颜色越浓，分量越重。</translation>
    </message>
    <message>
        <source>Once a model is trained, this page shows which words it goes by.</source>
        <translation>模型训练好以后，这里会显示它是看哪些词作判断的。</translation>
    </message>
    <message>
        <source>There is no trained model yet</source>
        <translation>还没有训练好的模型</translation>
    </message>
    <message>
        <source>Built-in matcher</source>
        <translation>内置匹配</translation>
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
        <source>There is no model yet. Train one, or import one.</source>
        <translation>还没有模型。可以训练或导入一个。</translation>
    </message>
    <message>
        <source>The built-in matcher needs no labels, and is always there to go back to.</source>
        <translation>内置匹配不需要标注，随时可以换回来。</translation>
    </message>
    <message>
        <source>Measuring the model</source>
        <translation>正在评估模型</translation>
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
        <source>Type right</source>
        <translation>类型正确</translation>
    </message>
    <message>
        <source>✓ In use</source>
        <translation>✓ 使用中</translation>
    </message>
    <message>
        <source>What it looks at</source>
        <translation>它看哪些词</translation>
    </message>
    <message>
        <source>How good is it</source>
        <translation>效果如何</translation>
    </message>
    <message>
        <source>Training the sample&apos;s models</source>
        <translation>正在训练示例模型</translation>
    </message>
    <message>
        <source>Right and wrong</source>
        <translation>对错统计</translation>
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
        <source>Quality is measured on labels that the model has not learned from. Give some labels, and train a model.</source>
        <translation>效果要用模型没学过的标注来衡量。请先标注一些，再训练模型。</translation>
    </message>
    <message>
        <source>Nothing to measure yet</source>
        <translation>暂时无法评估</translation>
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
        <source>To learn from</source>
        <translation>可学习的内容</translation>
    </message>
    <message>
        <source>Tickets with one of {count} types</source>
        <translation>已有类型的工单（{count} 类）</translation>
    </message>
    <message>
        <source>Labelled “same”</source>
        <translation>标为“相同”</translation>
    </message>
    <message>
        <source>Labelled “different”</source>
        <translation>标为“不同”</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例子</translation>
    </message>
    <message>
        <source>{count} more of your labels are kept back, and are not counted here. They test each new model, which would be no test if it had learnt them.</source>
        <translation>另有 {count} 条标注留作考题，没有算在上面。每个新模型都用它们来考，学过的题就考不出水平了。</translation>
    </message>
    <message>
        <source>There are too few labels to test a model with, so {count} of the wordings or linked tickets are kept back for that.</source>
        <translation>标注还不够用来考模型，所以留出 {count} 条相似问法或关联工单作考题。</translation>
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
        <source>A study trains many times, each within the minutes above, and keeps no model.</source>
        <translation>实验会训练多次，每次不超过上面的时间，不保留模型。</translation>
    </message>
    <message>
        <source>Start training</source>
        <translation>开始训练</translation>
    </message>
    <message>
        <source>You can go on labelling while a model trains. Afterwards you see it beside the one in use, and choose.</source>
        <translation>训练期间可以继续标注。结束后会把新模型和当前模型放在一起比较，由您选择。</translation>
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
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Stop and keep the best</source>
        <translation>停止并保留目前最好的</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>In use: {model}</source>
        <translation>当前使用：{model}</translation>
    </message>
    <message>
        <source>This model needs an encoder that is not installed.</source>
        <translation>这个模型需要的语义模型尚未安装。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Paused. It can go on from where it was.</source>
        <translation>已暂停，可以从停下的地方继续。</translation>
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
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>You had set a threshold of {threshold:.2f}. Scores are now worked out differently, so it no longer applies. Your labels all count.</source>
        <translation>您以前设定过阈值 {threshold:.2f}。现在分数的算法变了，这个阈值不再适用。您的标注都仍然有效。</translation>
    </message>
    <message>
        <source>Sorting tickets</source>
        <translation>正在分类</translation>
    </message>
    <message>
        <source>Finding matches</source>
        <translation>正在匹配</translation>
    </message>
    <message>
        <source>Also count by</source>
        <translation>另按此列统计</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>开始日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>The report compares these days with as many days before them.</source>
        <translation>周报会把这段时间与之前同样长的一段作比较。</translation>
    </message>
    <message>
        <source>Weekly report</source>
        <translation>周报</translation>
    </message>
    <message>
        <source>See which tickets or project abstracts are about the same thing.</source>
        <translation>找出说的是同一件事的工单或项目摘要。</translation>
    </message>
    <message>
        <source>Look up new questions in your library of questions and answers.</source>
        <translation>在问答库里为新问题找到现成的答案。</translation>
    </message>
    <message>
        <source>Learn ticket types from those you have, and fill in the rest.</source>
        <translation>从已有类型的工单学习，补齐其余工单的类型。</translation>
    </message>
    <message>
        <source>Choose a spreadsheet…</source>
        <translation>选择表格…</translation>
    </message>
    <message>
        <source>See what is blank or changed in uploads, against their templates.</source>
        <translation>对照模板，查出材料里漏填和被改动的地方。</translation>
    </message>
    <message>
        <source>Check documents</source>
        <translation>材料核对</translation>
    </message>
    <message>
        <source>Start…</source>
        <translation>开始…</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>第一次使用？</translation>
    </message>
    <message>
        <source>The sample project has power-grid tickets and farming questions, with labels to train on. All of it is model-written.</source>
        <translation>示例项目里有电网工单和农业问答，还带有可直接训练的标注。内容全部由模型编写。</translation>
    </message>
    <message>
        <source>Pick a job, or drop a spreadsheet here. Your data never leaves this computer.</source>
        <translation>选一项工作，或把表格拖到这里。您的数据不会离开这台电脑。</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>Choose an empty folder for the new project</source>
        <translation>为新项目选择一个空文件夹</translation>
    </message>
    <message>
        <source>Your work is kept in a project: one folder, saved as you go.</source>
        <translation>您的工作会保存在一个项目里。项目就是一个文件夹，每一步都自动保存。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>{name} already exists. Replace it?</source>
        <translation>{name} 已存在，要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Drop one spreadsheet at a time.</source>
        <translation>请一次拖入一张表格。</translation>
    </message>
    <message>
        <source>Still running: {jobs}. Stop it? Your labels are saved, and training can go on later from where it stopped.</source>
        <translation>还有工作没完成：{jobs}。要停止吗？标注都已保存，训练以后可以接着进行。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Rename this task…</source>
        <translation>重命名任务…</translation>
    </message>
    <message>
        <source>Delete this task…</source>
        <translation>删除任务…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Rename this task</source>
        <translation>重命名任务</translation>
    </message>
    <message>
        <source>Delete “{name}” with its labels and models? Its table stays.</source>
        <translation>删除“{name}”及其标注和模型？表格会保留。</translation>
    </message>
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
        <source>{settled} of {rows} rows are settled.</source>
        <translation>共 {rows} 条，已有结论 {settled} 条。</translation>
    </message>
    <message>
        <source>On the rows you labelled, {right:.0%} of such verdicts were right.</source>
        <translation>在您标注过的记录上，这类结论有 {right:.0%} 是对的。</translation>
    </message>
    <message>
        <source>Label more rows to see how far the verdicts can be trusted.</source>
        <translation>再多标一些，就能看出结论有多可靠。</translation>
    </message>
    <message>
        <source>Labels are still changing the results, so more are worth giving.</source>
        <translation>标注仍在改变结果，值得继续。</translation>
    </message>
    <message>
        <source>The latest labels changed little. You can stop here.</source>
        <translation>最近的标注带来的变化不大，可以先停一停。</translation>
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
        <source>Weighing the candidates</source>
        <translation>正在权衡候选</translation>
    </message>
    <message>
        <source>Searching for candidates</source>
        <translation>正在查找候选</translation>
    </message>
    <message>
        <source>Comparing wording</source>
        <translation>正在比较字面</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Please check</source>
        <translation>请核对</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Scores from {threshold:.2f} count as the same.</source>
        <translation>分数达到 {threshold:.2f} 算相同。</translation>
    </message>
    <message>
        <source>Your labels cannot yet show {precision:.0%} certainty, so only identical texts are marked “Same”. Label more rows.</source>
        <translation>现有标注还不能保证 {precision:.0%} 的把握，因此只有文字完全一样的才记为“相同”。请再多标一些。</translation>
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
        <source>The new model does better on rows that it has not seen. Use it.</source>
        <translation>在没学过的数据上，新模型表现更好，建议换用。</translation>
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
        <source>The models cannot be compared yet. Label {count} more rows that have a match, and compare again.</source>
        <translation>暂时无法比较。请再标注 {count} 条有匹配的，然后重新比较。</translation>
    </message>
    <message>
        <source>The models cannot be compared yet. Label {count} more rows, and compare again.</source>
        <translation>暂时无法比较。请再标注 {count} 条，然后重新比较。</translation>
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
        <source>Scoring</source>
        <translation>正在打分</translation>
    </message>
    <message>
        <source>Learning from the labels</source>
        <translation>正在从标注中学习</translation>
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
        <source>{name} is not a text encoder that MatchDesk can run, or is damaged. It needs config.json, the weights and the vocabulary, and no program code of its own.</source>
        <translation>{name} 不是 MatchDesk 能运行的语义模型，或已损坏。它须包含 config.json、权重和词表，且不能依赖自带的程序代码。</translation>
    </message>
    <message>
        <source>{name} makes its sentence vectors by “{pooling}” pooling, which MatchDesk does not have. Choose another encoder.</source>
        <translation>{name} 用“{pooling}”方式生成句向量，MatchDesk 不支持这种方式。请另选一个语义模型。</translation>
    </message>
    <message>
        <source>The device {name} cannot be used on this PC. Choose from: {devices}.</source>
        <translation>这台电脑无法使用设备 {name}。可选：{devices}。</translation>
    </message>
    <message>
        <source>The graphics card failed a trial, so the CPU is used: {cause}</source>
        <translation>显卡试运行失败，已改用 CPU：{cause}</translation>
    </message>
    <message>
        <source>{path} was made by a newer MatchDesk. Update this one.</source>
        <translation>{path} 由更新版本的 MatchDesk 生成，请先升级本程序。</translation>
    </message>
    <message>
        <source>The encoder in {path} is damaged. Download or import it again.</source>
        <translation>{path} 中的语义模型已损坏，请重新下载或导入。</translation>
    </message>
    <message>
        <source>The mirror {mirror} is not a web address (https://...).</source>
        <translation>镜像 {mirror} 不是网址（应以 https:// 开头）。</translation>
    </message>
    <message>
        <source>Connecting to {hub}</source>
        <translation>正在连接 {hub}</translation>
    </message>
    <message>
        <source>Downloading: {done} of {total} MB</source>
        <translation>正在下载：{done} / {total} MB</translation>
    </message>
    <message>
        <source>{hub} does not offer {name}. Check the name, or use a mirror.</source>
        <translation>{hub} 上没有可下载的 {name}。请核对名称，或改用镜像。</translation>
    </message>
    <message>
        <source>{name} could not be downloaded from {hub}, which is often out of reach in China. Try the mirror {mirror} (under Settings → Encoders, or with `matchdesk encoders download NAME --mirror`), or import it from a folder.</source>
        <translation>无法从 {hub} 下载 {name}，国内网络通常连不上这个网站。请改用镜像 {mirror}（在“设置 → 语义模型”中填写，或使用 `matchdesk encoders download 名称 --mirror`），也可以从文件夹导入。</translation>
    </message>
    <message>
        <source>{name} could not be downloaded from {hub}. Check the connection and try again, use a mirror, or import it from a folder.</source>
        <translation>无法从 {hub} 下载 {name}。请检查网络后重试、改用镜像，或从文件夹导入。</translation>
    </message>
    <message>
        <source>{name} is neither a folder nor the name of an encoder.</source>
        <translation>{name} 既不是文件夹，也不是语义模型的名称。</translation>
    </message>
    <message>
        <source>{name} is already being downloaded.</source>
        <translation>{name} 已在下载中。</translation>
    </message>
    <message>
        <source>Exporting the encoder</source>
        <translation>正在导出语义模型</translation>
    </message>
    <message>
        <source>This encoder came with the program, and cannot be removed.</source>
        <translation>这个语义模型是程序自带的，不能删除。</translation>
    </message>
    <message>
        <source>{path} is not an encoder exported by MatchDesk, or is damaged.</source>
        <translation>{path} 不是 MatchDesk 导出的语义模型，或已损坏。</translation>
    </message>
    <message>
        <source>The encoder {name} is not installed. Download or import it.</source>
        <translation>尚未安装语义模型 {name}，请先下载或导入。</translation>
    </message>
    <message>
        <source>Reading the texts</source>
        <translation>正在读取文本</translation>
    </message>
    <message>
        <source>Applying what the labels taught</source>
        <translation>正在运用从标注中学到的规律</translation>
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
        <source>This model cannot be trained without an encoder.</source>
        <translation>训练这个模型必须使用语义模型。</translation>
    </message>
    <message>
        <source>Cutting texts into words</source>
        <translation>正在分词</translation>
    </message>
    <message>
        <source>Doc2Vec and the convolutions cannot both be off.</source>
        <translation>Doc2Vec 和卷积不能同时关闭。</translation>
    </message>
    <message>
        <source>At least one of the three matching functions must be on.</source>
        <translation>三种匹配函数至少要开启一种。</translation>
    </message>
    <message>
        <source>Learning the vocabulary</source>
        <translation>正在学习词汇</translation>
    </message>
    <message>
        <source>{path} is not a file of word2vec vectors.</source>
        <translation>{path} 不是 word2vec 词向量文件。</translation>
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
        <source>You stopped it, and it kept its best so far.</source>
        <translation>您提前停止了训练，保留的是当时最好的结果。</translation>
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
        <source>It departs from the paper preset in: {changes}.</source>
        <translation>与论文预设不同之处：{changes}。</translation>
    </message>
    <message>
        <source>gradients clipped at 1</source>
        <translation>梯度裁剪到 1</translation>
    </message>
    <message>
        <source>{path} is not a MatchDesk model folder.</source>
        <translation>{path} 不是 MatchDesk 的模型文件夹。</translation>
    </message>
    <message>
        <source>The model in {path} is damaged. Copy or train it again.</source>
        <translation>{path} 中的模型已损坏，请重新复制或训练。</translation>
    </message>
    <message>
        <source>Learning from the wordings</source>
        <translation>正在学习相似问法</translation>
    </message>
    <message>
        <source>The validation labels need both answers, or types that are also trained on.</source>
        <translation>验证样本须同时包含两种答案，或包含训练样本中出现过的类型。</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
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
        <source>Too few examples to train: {count} other wordings or linked tickets, where {fewest} are needed, of two entries or incidents at least.</source>
        <translation>样例太少，无法训练：只有 {count} 条相似问法或关联工单，至少需要 {fewest} 条，且分属两个以上的条目或事件。</translation>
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
        <source>The disk is too full to train: it needs {needed} MB free and has {free} MB.</source>
        <translation>磁盘空间不足，无法训练：需要 {needed} MB，现在只剩 {free} MB。</translation>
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
        <source>{model}: {stage}</source>
        <translation>{model}：{stage}</translation>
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
        <source>That would train more than {most} models.</source>
        <translation>这需要训练超过 {most} 个模型，请缩小范围。</translation>
    </message>
    <message>
        <source>Getting ready to train</source>
        <translation>正在准备训练</translation>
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
        <source>Acceptance - {applicant}.docx</source>
        <translation>受理通知书 - {applicant}.docx</translation>
    </message>
    <message>
        <source>Notice - {applicant}.docx</source>
        <translation>一次性告知书 - {applicant}.docx</translation>
    </message>
    <message>
        <source>{year}-{month}-{day}</source>
        <translation>{year}年{month}月{day}日</translation>
    </message>
    <message>
        <source>We have examined the documents that you handed in for {{{{matter}}}}. Please correct all of the following, and hand them in again within {{{{days}}}} working days of receiving this notice:</source>
        <translation>你（单位）提交的{{{{事项}}}}申请材料已收到。经审查，材料不齐全或者不符合规定形式。现将需要补正的全部内容一次性告知如下，请在收到本告知书之日起{{{{补正期限}}}}个工作日内补正后重新提交：</translation>
    </message>
    <message>
        <source>{{{{corrections}}}}</source>
        <translation>{{{{补正内容}}}}</translation>
    </message>
    <message>
        <source>The documents that you handed in for {{{{matter}}}} are complete and in the required form, and your application is accepted. We have received:</source>
        <translation>你（单位）提交的{{{{事项}}}}申请材料已收到。经审查，材料齐全，符合规定形式，现予受理。收到的材料如下：</translation>
    </message>
    <message>
        <source>{{{{documents}}}}</source>
        <translation>{{{{材料清单}}}}</translation>
    </message>
    <message>
        <source>No. {{{{number}}}}</source>
        <translation>编号：{{{{编号}}}}</translation>
    </message>
    <message>
        <source>To {{{{applicant}}}}:</source>
        <translation>{{{{申请人}}}}：</translation>
    </message>
    <message>
        <source>Legal basis: {{{{basis}}}}</source>
        <translation>法律依据：{{{{法律依据}}}}</translation>
    </message>
    <message>
        <source>Contact: {{{{contact}}}}    Phone: {{{{phone}}}}</source>
        <translation>联系人：{{{{联系人}}}}    联系电话：{{{{联系电话}}}}</translation>
    </message>
    <message>
        <source>Address: {{{{address}}}}</source>
        <translation>地址：{{{{地址}}}}</translation>
    </message>
    <message>
        <source>{{{{office}}}} (seal)</source>
        <translation>{{{{受理单位}}}}（盖章）</translation>
    </message>
    <message>
        <source>{{{{date}}}}</source>
        <translation>{{{{日期}}}}</translation>
    </message>
    <message>
        <source>Received by (signature): ____________    Date: ________</source>
        <translation>签收人（签字）：__________    签收日期：____年___月___日</translation>
    </message>
    <message>
        <source>Save the notice template as a .docx file first.</source>
        <translation>请先把文书格式另存为 .docx 文件。</translation>
    </message>
    <message>
        <source>The template has a field that is not known: {field}. The fields are: {known}.</source>
        <translation>文书格式里有无法识别的项目：{field}。可用的项目有：{known}。</translation>
    </message>
    <message>
        <source>The template must have the field {field}.</source>
        <translation>文书格式里必须有 {field} 这一项。</translation>
    </message>
    <message>
        <source>{what} is “{text_a}” in {file_a}, but “{text_b}” in {file_b}. Please make them agree.</source>
        <translation>{what}在{file_a}中为“{text_a}”，在{file_b}中为“{text_b}”，请核对后改为一致。</translation>
    </message>
    <message>
        <source>Please hand in {title}.</source>
        <translation>请补交{title}。</translation>
    </message>
    <message>
        <source>Documents still to be handed in</source>
        <translation>尚未提交的材料</translation>
    </message>
    <message>
        <source>Details that differ between the documents</source>
        <translation>各份材料之间不一致的信息</translation>
    </message>
    <message>
        <source>({number}) {item}</source>
        <translation>（{number}）{item}</translation>
    </message>
    <message>
        <source>The form is blank. Please fill it in.</source>
        <translation>该材料未填写，请填写完整。</translation>
    </message>
    <message>
        <source>Please put the seal at “{place}”.</source>
        <translation>请在“{place}”处加盖印章。</translation>
    </message>
    <message>
        <source>We could not read this file. Please send a clear copy with no password.</source>
        <translation>该文件无法读取，请重新提交清晰、不带密码的文件。</translation>
    </message>
    <message>
        <source>After “{words}”</source>
        <translation>“{words}”之后</translation>
    </message>
    <message>
        <source>Please hand in a clear copy that shows “{wording}”.</source>
        <translation>请重新提交清晰的复印件或照片，须能看清“{wording}”。</translation>
    </message>
    <message>
        <source>{where}: this is not filled in. Please fill it in.</source>
        <translation>{where}：未填写，请补填。</translation>
    </message>
    <message>
        <source>{where}: “{wording}” is not complete. Please fill it in.</source>
        <translation>{where}：“{wording}”未填写完整，请补填。</translation>
    </message>
    <message>
        <source>{where}: “{written}” must read “{wording}”, as in the template.</source>
        <translation>{where}：材料中写作“{written}”，应为“{wording}”，请按原文改正。</translation>
    </message>
    <message>
        <source>{where}: the wording “{wording}” is missing. Please restore it.</source>
        <translation>{where}：缺少原文“{wording}”，请补上。</translation>
    </message>
    <message>
        <source>{where}: “{found}” is not in the template. Please remove it.</source>
        <translation>{where}：“{found}”不是原文的内容，请删除。</translation>
    </message>
    <message>
        <source>{where}: please check “{found}”, and correct it. {reason}.</source>
        <translation>{where}：所填“{found}”，{reason}，请核对后改正。</translation>
    </message>
    <message>
        <source>{title} (file {name})</source>
        <translation>{title}（文件：{name}）</translation>
    </message>
    <message>
        <source>“{form}”</source>
        <translation>《{form}》</translation>
    </message>
    <message>
        <source>To fix</source>
        <translation>需补正项数</translation>
    </message>
    <message>
        <source>To look at</source>
        <translation>待复核项数</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>填写内容</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>按申请人汇总</translation>
    </message>
    <message>
        <source>Missing documents</source>
        <translation>缺少的材料</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>不一致之处</translation>
    </message>
    <message>
        <source>Latest hand-in</source>
        <translation>最近一次提交</translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation>核对了什么</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>审核记录</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决定</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>审核人</translation>
    </message>
    <message>
        <source>Decided at</source>
        <translation>审核时间</translation>
    </message>
    <message>
        <source>Back after closing</source>
        <translation>办结后又有反映</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>起止日期</translation>
    </message>
    <message>
        <source>Typical row</source>
        <translation>代表内容</translation>
    </message>
    <message>
        <source>Rows by group</source>
        <translation>分组明细</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>Attention within the left text</source>
        <translation>左侧文本内部的注意力</translation>
    </message>
    <message>
        <source>Attention within the right text</source>
        <translation>右侧文本内部的注意力</translation>
    </message>
    <message>
        <source>Word similarity</source>
        <translation>词语相似度</translation>
    </message>
    <message>
        <source>Attention between the texts</source>
        <translation>两段文本之间的注意力</translation>
    </message>
    <message>
        <source>Interaction between the texts</source>
        <translation>两段文本之间的交互</translation>
    </message>
    <message>
        <source>Similarity of regions</source>
        <translation>片段相似度</translation>
    </message>
    <message>
        <source>Scores of passages</source>
        <translation>各段落的分数</translation>
    </message>
    <message>
        <source>Attention on each character</source>
        <translation>每个字的注意力</translation>
    </message>
    <message>
        <source>What decided it</source>
        <translation>起决定作用的词</translation>
    </message>
    <message>
        <source>How alike the words are; this is not attention.</source>
        <translation>显示词与词有多相似，不是注意力。</translation>
    </message>
    <message>
        <source>The trained network&apos;s attention from one text to the other.</source>
        <translation>训练出的网络从一段文本看向另一段时的注意力。</translation>
    </message>
    <message>
        <source>The trained network&apos;s attention from each word to the others.</source>
        <translation>训练出的网络从每个词看向其他词时的注意力。</translation>
    </message>
    <message>
        <source>The trained network&apos;s interaction; dots mark the cells it kept.</source>
        <translation>训练出的网络的交互矩阵，圆点是它采用的格子。</translation>
    </message>
    <message>
        <source>How alike the regions are; this is not attention.</source>
        <translation>显示片段与片段有多相似，不是注意力。</translation>
    </message>
    <message>
        <source>Each passage against each. Click a cell to see its words.</source>
        <translation>段落两两比较。点击格子可查看其中的词。</translation>
    </message>
    <message>
        <source>The trained network&apos;s attention when it chose the type.</source>
        <translation>训练出的网络判断类型时的注意力。</translation>
    </message>
    <message>
        <source>How much less sure the model is when each word is taken out.</source>
        <translation>去掉每个词后，模型的把握下降多少。</translation>
    </message>
    <message>
        <source>“{words}”</source>
        <translation>“{words}”</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first}和{second}</translation>
    </message>
    <message>
        <source>{words} decided this.</source>
        <translation>起决定作用的是{words}。</translation>
    </message>
    <message>
        <source>{words} weighed most.</source>
        <translation>分量最重的是{words}。</translation>
    </message>
    <message>
        <source>The texts are most alike in {words}.</source>
        <translation>两段文字最像的是{words}。</translation>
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
        <source>How to fill this in</source>
        <translation>填写说明</translation>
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
        <source>Matched: {column}</source>
        <translation>匹配项：{column}</translation>
    </message>
    <message>
        <source>Repeats ({column})</source>
        <translation>重复于（{column}）</translation>
    </message>
    <message>
        <source>Incident&apos;s status</source>
        <translation>事件状态</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>把握</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>未分类</translation>
    </message>
    <message>
        <source>It learnt from {count} examples.</source>
        <translation>它学习了 {count} 条样例。</translation>
    </message>
    <message>
        <source>It learnt from {count} known matches.</source>
        <translation>它学习了 {count} 条已知的匹配。</translation>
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
        <source>Learned from</source>
        <translation>训练所用</translation>
    </message>
    <message>
        <source>Other wordings or linked tickets</source>
        <translation>相似问法或关联工单</translation>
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
        <source>F1, averaged over types</source>
        <translation>F1（各类平均）</translation>
    </message>
    <message>
        <source>Ranking (AUC)</source>
        <translation>排序能力（AUC）</translation>
    </message>
    <message>
        <source>Of 100 tickets, about {count} get the right type.</source>
        <translation>每 100 条工单，约 {count} 条分类正确。</translation>
    </message>
    <message>
        <source>Of 100 pairs that it calls the same, about {right} are. Of 100 that are the same, it finds about {found}.</source>
        <translation>它判为相同的 100 对里，约 {right} 对确实相同；真正相同的 100 对里，它能找出约 {found} 对。</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>多 {count} 条</translation>
    </message>
    <message>
        <source>{count} fewer</source>
        <translation>少 {count} 条</translation>
    </message>
    <message>
        <source>{change} get the right type</source>
        <translation>分对的{change}</translation>
    </message>
    <message>
        <source>{change} get the right best match</source>
        <translation>最佳匹配找对的{change}</translation>
    </message>
    <message>
        <source>{change} are settled rightly</source>
        <translation>自动判对的{change}</translation>
    </message>
    <message>
        <source>{change} are settled wrongly</source>
        <translation>自动判错的{change}</translation>
    </message>
    <message>
        <source>With this model, nothing would change.</source>
        <translation>换用这个模型，结果不会有变化。</translation>
    </message>
    <message>
        <source>With this model, of 100 rows {changes}.</source>
        <translation>换用这个模型，每 100 条中：{changes}。</translation>
    </message>
    <message>
        <source>Best match right</source>
        <translation>最佳匹配找对</translation>
    </message>
    <message>
        <source>Settled rightly</source>
        <translation>自动判对</translation>
    </message>
    <message>
        <source>Settled wrongly</source>
        <translation>自动判错</translation>
    </message>
    <message>
        <source>Left to check</source>
        <translation>待核对</translation>
    </message>
    <message>
        <source>Model: {answer}</source>
        <translation>模型：{answer}</translation>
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
        <source>Precision and recall</source>
        <translation>查准率与查全率</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>Answer found</source>
        <translation>有答案</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>已核对</translation>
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
        <source>Weekly report, {period}</source>
        <translation>工作周报（{period}）</translation>
    </message>
    <message>
        <source>{count} came in, as many as in the period before.</source>
        <translation>本期共受理 {count} 件，与上期持平。</translation>
    </message>
    <message>
        <source>{count} came in, {n} more than in the period before.</source>
        <translation>本期共受理 {count} 件，比上期多 {n} 件。</translation>
    </message>
    <message>
        <source>{count} came in, {n} fewer than in the period before.</source>
        <translation>本期共受理 {count} 件，比上期少 {n} 件。</translation>
    </message>
    <message>
        <source>The busiest day was {day}, with {count}.</source>
        <translation>{day} 受理最多，当天 {count} 件。</translation>
    </message>
    <message>
        <source>By {column}, most were “{value}”: {count}, or {share:.0%}.</source>
        <translation>按{column}看，“{value}”最多，共 {count} 件，占 {share:.0%}。</translation>
    </message>
    <message>
        <source>No incident was reported more than once.</source>
        <translation>没有被重复反映的事件。</translation>
    </message>
    <message>
        <source>{count} incidents were reported more than once, most often “{name}” ({times} times), and {closed} of them are closed.</source>
        <translation>有 {count} 个事件被重复反映，其中 {closed} 个已办结；反映最多的是“{name}”（{times} 件）。</translation>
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
    <message>
        <source>The column “{name}” of {table} is empty. Export it again.</source>
        <translation>{table} 的“{name}”列是空的，请重新导出。</translation>
    </message>
    <message>
        <source>{news} {cause}</source>
        <translation>{news}{cause}</translation>
    </message>
    <message>
        <source>The erasing is not finished: the project&apos;s files or backups may still hold the text. It is tried again whenever the project is opened.</source>
        <translation>彻底删除尚未完成：项目的文件或备份里可能还留有这些内容。每次打开项目时都会再试一次。</translation>
    </message>
    <message>
        <source>The backup of {time} is damaged or missing, so nothing was changed. Choose another.</source>
        <translation>{time} 的备份已损坏或不存在，项目没有任何改动。请换一个备份。</translation>
    </message>
    <message>
        <source>The project in {folder} is damaged.</source>
        <translation>{folder} 中的项目已损坏。</translation>
    </message>
    <message>
        <source>Another program is reading {path}. Close it.</source>
        <translation>另一个程序正在读取 {path}，请先关闭它。</translation>
    </message>
    <message>
        <source>Another program, such as a cloud drive, replaced the files in {folder} while the project was open, so this was not saved. Close the project and open it again, and keep it out of synchronised folders.</source>
        <translation>项目打开期间，{folder} 中的文件被其他程序（如网盘同步）替换了，刚才的操作没有保存。请关闭项目后重新打开，并且不要把项目放在同步文件夹里。</translation>
    </message>
    <message>
        <source>The project in {folder} cannot be written. The folder may be read-only, or its disk removed.</source>
        <translation>无法写入 {folder} 中的项目。文件夹可能是只读的，或所在磁盘已被拔出。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space, and try again.</source>
        <translation>磁盘已满。请腾出空间后再试。</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已办结</translation>
    </message>
    <message>
        <source>New: {added}. Already there: {unchanged}. Changed: {changed}.</source>
        <translation>新增 {added} 行，已有 {unchanged} 行，有改动 {changed} 行。</translation>
    </message>
    <message>
        <source>Left out because they were erased before: {count}.</source>
        <translation>另有 {count} 行此前已被彻底删除，未再导入。</translation>
    </message>
    <message>
        <source>That import is no longer in the project.</source>
        <translation>这次导入已不在项目中。</translation>
    </message>
    <message>
        <source>Suggested pair</source>
        <translation>系统推荐</translation>
    </message>
    <message>
        <source>Random sample</source>
        <translation>随机抽样</translation>
    </message>
    <message>
        <source>Picked from a list</source>
        <translation>从列表选取</translation>
    </message>
    <message>
        <source>Group review</source>
        <translation>审核分组</translation>
    </message>
    <message>
        <source>Merged incidents</source>
        <translation>合并事件</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>There is no MatchDesk project in {folder}.</source>
        <translation>{folder} 中没有 MatchDesk 项目。</translation>
    </message>
    <message>
        <source>The project in {folder} has lost its file {name}. Restore one of its backups.</source>
        <translation>{folder} 中的项目丢失了文件 {name}，请从备份恢复。</translation>
    </message>
    <message>
        <source>This project was made by a newer MatchDesk. Update MatchDesk to open it.</source>
        <translation>这个项目是用更新版本的 MatchDesk 建立的，请先升级再打开。</translation>
    </message>
    <message>
        <source>The project {name} is already open in another window.</source>
        <translation>项目“{name}”已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>{folder} is not empty. Choose an empty or a new folder.</source>
        <translation>{folder} 不是空文件夹。请选择空文件夹，或新建一个。</translation>
    </message>
    <message>
        <source>Find duplicates</source>
        <translation>找重复</translation>
    </message>
    <message>
        <source>Find answers</source>
        <translation>找答案</translation>
    </message>
    <message>
        <source>Sort tickets</source>
        <translation>工单分类</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>正在读取表格</translation>
    </message>
    <message>
        <source>{table} has no column “{name}”. Its columns are: {columns}.</source>
        <translation>{table} 中没有“{name}”列。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>Choose at least one column of text.</source>
        <translation>请至少选择一列文本。</translation>
    </message>
    <message>
        <source>A quotation mark in row {line} is never closed, or its cell has more than {limit:,} characters. Correct that row, or export the file again.</source>
        <translation>第 {line} 行的双引号没有配对，或该单元格超过 {limit:,} 个字。请修改这一行，或重新导出文件。</translation>
    </message>
    <message>
        <source>A quotation mark in row {line} is never closed, or one within its text is not doubled. Correct that row, or export the file as .xlsx.</source>
        <translation>第 {line} 行有一个引号没有闭合，或者文字里的引号没有写成两个。请改正该行，或把文件导出为 .xlsx。</translation>
    </message>
    <message>
        <source>There is nothing in it to read.</source>
        <translation>里面没有可读取的内容。</translation>
    </message>
    <message>
        <source>{file}: {problem}</source>
        <translation>{file}：{problem}</translation>
    </message>
    <message>
        <source>a text is empty</source>
        <translation>文字为空</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>没有标注</translation>
    </message>
    <message>
        <source>the label is not one of 1/0, yes/no or same/different</source>
        <translation>标注不是 1/0、是/否或相似/不相似</translation>
    </message>
    <message>
        <source>no type</source>
        <translation>没有类别</translation>
    </message>
    <message>
        <source>{table} needs two columns of text, such as text_a and text_b. Its columns are: {columns}.</source>
        <translation>{table} 需要有两列文字，例如“文本1”和“文本2”。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>{table} has no column of labels, such as 1/0 or yes/no. Its columns are: {columns}.</source>
        <translation>{table} 中没有标注列（如 1/0 或是/否）。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>{reason} (row {lines})</source>
        <translation>{reason}（第 {lines} 行）</translation>
    </message>
    <message>
        <source>Rows that cannot be used: {count}; {why}.</source>
        <translation>有 {count} 行无法使用：{why}。</translation>
    </message>
    <message>
        <source>{table} needs a column of text and a column of types, such as text and category. Its columns are: {columns}.</source>
        <translation>{table} 需要有一列文字和一列类别，例如“内容”和“类别”。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>The file is larger than {limit} MB. Split it into several files.</source>
        <translation>文件超过 {limit} MB，请拆成几个文件。</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than {limit} MB. Split it into several files.</source>
        <translation>工作簿解压后超过 {limit} MB，请拆成几个文件。</translation>
    </message>
    <message>
        <source>There are more than {limit:,} rows. Split them into several files.</source>
        <translation>行数超过 {limit:,}，请拆成几个文件。</translation>
    </message>
    <message>
        <source>There are more than {limit:,} columns. Delete those you do not need.</source>
        <translation>列数超过 {limit:,}，请删除用不到的列。</translation>
    </message>
    <message>
        <source>There are more than {limit:,} cells. Delete the columns you do not need, or split the rows into several files.</source>
        <translation>单元格超过 {limit:,} 个。请删除用不到的列，或拆成几个文件。</translation>
    </message>
    <message>
        <source>A sheet reaches as far as cell {cell}, which is too large an area. Delete stray cells far from the table, or copy the table into a new workbook.</source>
        <translation>有一张工作表的内容一直延伸到 {cell}，范围过大。请删除远离表格的零散单元格，或把表格复制到新的工作簿。</translation>
    </message>
    <message>
        <source>A cell in row {line} has more than {limit:,} characters. Shorten or split it.</source>
        <translation>第 {line} 行有单元格超过 {limit:,} 个字，请缩短或拆分。</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>正在写入文件</translation>
    </message>
    <message>
        <source>Opening the workbook</source>
        <translation>正在打开工作簿</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some rows in Excel or WPS first.</source>
        <translation>没有可粘贴的内容。请先在 Excel 或 WPS 中复制几行。</translation>
    </message>
    <message>
        <source>Excel or WPS keeps this file only while {name} is open. Choose that one instead.</source>
        <translation>这是 Excel 或 WPS 打开 {name} 时生成的临时文件，请选择原文件。</translation>
    </message>
    <message>
        <source>There is no encoding “{name}”. Try utf-8, gbk, big5 or utf-16.</source>
        <translation>没有“{name}”这种编码。可以试试 utf-8、gbk、big5 或 utf-16。</translation>
    </message>
    <message>
        <source>The text is not in the encoding {name}. Choose another.</source>
        <translation>文件不是 {name} 编码，请换一种编码。</translation>
    </message>
    <message>
        <source>This is not a spreadsheet, or it is text in an unusual encoding. Choose its encoding, or save it from Excel or WPS as .xlsx.</source>
        <translation>这不是表格文件，或者使用了不常见的文字编码。请指定编码，或用 Excel、WPS 另存为 .xlsx。</translation>
    </message>
    <message>
        <source>There is no sheet “{sheet}”. The sheets are: {sheets}.</source>
        <translation>没有名为“{sheet}”的工作表。现有的工作表：{sheets}。</translation>
    </message>
    <message>
        <source>Row {line} is empty, so it cannot be the header. Give the number of the row with the column names, or 0 if there is none.</source>
        <translation>第 {line} 行是空行，不能作为表头。请填写列名所在的行号；没有表头则填 0。</translation>
    </message>
    <message>
        <source>There are column names, but no rows below them.</source>
        <translation>只有表头，下面没有数据。</translation>
    </message>
    <message>
        <source>title or note above the table</source>
        <translation>表格上方的标题或说明</translation>
    </message>
    <message>
        <source>empty row</source>
        <translation>空行</translation>
    </message>
    <message>
        <source>the header again</source>
        <translation>重复的表头</translation>
    </message>
    <message>
        <source>totals row</source>
        <translation>合计行</translation>
    </message>
    <message>
        <source>note below the table</source>
        <translation>表格下方的备注</translation>
    </message>
    <message>
        <source>on a sheet that is hidden or has other columns</source>
        <translation>在隐藏的或列不相同的工作表中</translation>
    </message>
    <message>
        <source>field codes or hints under the header</source>
        <translation>表头下的字段代码或填写说明</translation>
    </message>
    <message>
        <source>Row {line} has a character that cannot be read, shown as � ({count} in all). A database may have cut it in half, or the file mixes two encodings.</source>
        <translation>第 {line} 行有无法识别的字符，显示为 �（共 {count} 行）。可能是数据库把一个字截成了两半，或者文件混用了两种编码。</translation>
    </message>
    <message>
        <source>erased from this table before</source>
        <translation>此前已从本表彻底删除</translation>
    </message>
    <message>
        <source>Row {line} has more cells than the header ({count} in all): a text with a comma may have been split. Put such texts in quotation marks.</source>
        <translation>第 {line} 行的单元格比表头多（共 {count} 行如此），可能是带逗号的文字被拆开了。请给这类文字加上英文双引号。</translation>
    </message>
    <message>
        <source>Row {line} has a date whose day and month could be either way round ({count} in all), so it counts as no date. Write the year first, as in 2024-03-05.</source>
        <translation>第 {line} 行的日期分不清月和日（共 {count} 行如此），按没有日期处理。请把年份写在前面，如 2024-03-05。</translation>
    </message>
    <message>
        <source>Row {line} has a long number that Excel rounded when it saved the file ({count} in all). If it is an id, export it again with that column as text.</source>
        <translation>第 {line} 行的长数字在保存时已被 Excel 舍去尾数（共 {count} 行如此）。如果它是编号，请把该列设为文本后重新导出。</translation>
    </message>
    <message>
        <source>These sheets were read as one table: {sheets}.</source>
        <translation>以下工作表已合并读取：{sheets}。</translation>
    </message>
    <message>
        <source>Rows skipped: {count} ({reason}).</source>
        <translation>已跳过 {count} 行（{reason}）。</translation>
    </message>
    <message>
        <source>“{chosen}” was taken as the text, but “{rival}” might be it as well. Please check.</source>
        <translation>已把“{chosen}”当作要比较的文本，但也可能是“{rival}”，请核对。</translation>
    </message>
    <message>
        <source>The column “{name}” of {table} is empty. Export the table again, or say which column holds the text. Its columns are: {columns}.</source>
        <translation>{table} 的“{name}”列是空的。请重新导出，或指定文本在哪一列。它的列有：{columns}。</translation>
    </message>
    <message>
        <source>{table} has no column of text to work on. Its columns are: {columns}.</source>
        <translation>{table} 中没有可用的文字列。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>No column of {table} reads like the text to compare, so please say which one it is. Its columns are: {columns}.</source>
        <translation>{table} 中没有哪一列像是要比较的文本，请指定一列。它的列有：{columns}。</translation>
    </message>
    <message>
        <source>This is an archive. Unpack it, and choose the spreadsheet in it.</source>
        <translation>这是一个压缩包。请先解压，再选择里面的表格。</translation>
    </message>
    <message>
        <source>The file has a password. Open it in Excel or WPS and save a copy without one.</source>
        <translation>文件设有密码。请用 Excel 或 WPS 打开，另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>This is a {kind} file, not a spreadsheet. Copy its table into Excel or WPS, and save that as .xlsx.</source>
        <translation>这是 {kind} 文件，不是表格。请把其中的表复制到 Excel 或 WPS，另存为 .xlsx。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a spreadsheet. If Excel or WPS can open it, save it from there as .xlsx.</source>
        <translation>文件已损坏，或者不是表格。如果 Excel 或 WPS 能打开，请另存为 .xlsx。</translation>
    </message>
    <message>
        <source>The name {name} must end in .xlsx or .csv.</source>
        <translation>文件名 {name} 须以 .xlsx 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>第几段</translation>
    </message>
    <message>
        <source>Long texts</source>
        <translation>超长文本</translation>
    </message>
    <message>
        <source>… [goes on in the sheet “Long texts”]</source>
        <translation>……［其余内容见“超长文本”工作表］</translation>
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
        <source>A deleted model</source>
        <translation>已删除的模型</translation>
    </message>
    <message>
        <source>Built-in: wording and meaning ({encoder})</source>
        <translation>内置：字面加语义（{encoder}）</translation>
    </message>
    <message>
        <source>Includes group {number}: {remarks}.</source>
        <translation>已并入第 {number} 组：{remarks}。</translation>
    </message>
    <message>
        <source>All incidents</source>
        <translation>全部事件</translation>
    </message>
    <message>
        <source>With new rows</source>
        <translation>有新增的</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>条数多的在前</translation>
    </message>
    <message>
        <source>Most new rows first</source>
        <translation>新增多的在前</translation>
    </message>
    <message>
        <source>Last reported first</source>
        <translation>最近反映的在前</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>按组号</translation>
    </message>
    <message>
        <source>This is the task&apos;s first model. Use it.</source>
        <translation>这是本任务的第一个模型，建议启用。</translation>
    </message>
    <message>
        <source>A model of an earlier version keeps no record of what it learnt from. If it was imported, its figures may be too high.</source>
        <translation>旧版本的模型没有记录它学过什么。如果是导入的，成绩可能偏高。</translation>
    </message>
    <message>
        <source>Gathering groups</source>
        <translation>正在分组</translation>
    </message>
    <message>
        <source>Add its rows to “{table}”</source>
        <translation>追加到“{table}”</translation>
    </message>
    <message>
        <source>Start a new task from its labelled pairs</source>
        <translation>用这些已标注的文本对新建任务</translation>
    </message>
    <message>
        <source>Import it as labelled pairs for “{task}”</source>
        <translation>作为“{task}”的标注导入</translation>
    </message>
    <message>
        <source>Find answers to its questions in “{table}”</source>
        <translation>在“{table}”中为这些问题找答案</translation>
    </message>
    <message>
        <source>Match its rows against “{table}”</source>
        <translation>与“{table}”比对</translation>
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
        <source>Find duplicates in it</source>
        <translation>在表内找重复</translation>
    </message>
    <message>
        <source>Other wordings in the library</source>
        <translation>问答库里的相似问法</translation>
    </message>
    <message>
        <source>Questions answered from the library</source>
        <translation>已用问答库答复的问题</translation>
    </message>
    <message>
        <source>Tickets that a column ties together</source>
        <translation>表格里已关联的工单</translation>
    </message>
    <message>
        <source>Tickets in groups that you confirmed</source>
        <translation>您确认过的分组里的工单</translation>
    </message>
    <message>
        <source>No row has a type yet. Give some rows of at least two types their type.</source>
        <translation>还没有任何一行有类型。请先标一些行，至少要有两种类型。</translation>
    </message>
    <message>
        <source>Judged on {count} rows that were drawn at random for you to label.</source>
        <translation>依据是随机抽给您标注的 {count} 条。</translation>
    </message>
    <message>
        <source>Judged on {count} labelled rows that were kept out of training. They were not drawn at random, so other rows may fare differently.</source>
        <translation>依据是未参加训练的 {count} 条标注。它们不是随机抽取的，其他数据上的效果可能不同。</translation>
    </message>
    <message>
        <source>A best match that nobody labelled is counted as neither right nor wrong.</source>
        <translation>没有人标注过的最佳匹配，既不算对，也不算错。</translation>
    </message>
    <message>
        <source>There are too few labels to judge by, so {count} other wordings or linked tickets were kept out of training and looked up. New rows may be harder, and some have no match.</source>
        <translation>标注太少，所以用未参加训练的 {count} 条相似问法或关联工单来考。新来的数据可能更难，有些还没有匹配。</translation>
    </message>
    <message>
        <source>{n} in 1 new incident</source>
        <translation>{n} 条组成 1 个新事件</translation>
    </message>
    <message>
        <source>{n} in {incidents} new incidents</source>
        <translation>{n} 条组成 {incidents} 个新事件</translation>
    </message>
    <message>
        <source>{n} new</source>
        <translation>新增 {n} 条</translation>
    </message>
    <message>
        <source>{n} in all</source>
        <translation>共 {n} 条</translation>
    </message>
    <message>
        <source>{n} join known incidents</source>
        <translation>{n} 条属于已有事件</translation>
    </message>
    <message>
        <source>{n} answered</source>
        <translation>{n} 条有答案</translation>
    </message>
    <message>
        <source>{n} with a repeat</source>
        <translation>{n} 条有重复</translation>
    </message>
    <message>
        <source>{n} to check</source>
        <translation>{n} 条待核对</translation>
    </message>
    <message>
        <source>{n} with no answer</source>
        <translation>{n} 条没有答案</translation>
    </message>
    <message>
        <source>{n} on their own</source>
        <translation>{n} 条无重复</translation>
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
        <source>No known type, the least sure first</source>
        <translation>待定类型，最没把握的在前</translation>
    </message>
    <message>
        <source>The model disagrees with the known type</source>
        <translation>模型与已有类型不一致</translation>
    </message>
    <message>
        <source>Train a model first, on the rows whose type is known.</source>
        <translation>请先用已有类型的行训练一个模型。</translation>
    </message>
    <message>
        <source>Numbers differ: {a} / {b}</source>
        <translation>数字不同：{a} / {b}</translation>
    </message>
    <message>
        <source>Places differ: {a} / {b}</source>
        <translation>地点不同：{a} / {b}</translation>
    </message>
    <message>
        <source>Crops or animals differ: {a} / {b}</source>
        <translation>作物或畜禽不同：{a} / {b}</translation>
    </message>
    <message>
        <source>Only one is negated: {word}</source>
        <translation>只有一边是否定说法：{word}</translation>
    </message>
    <message>
        <source>Page {page}, line {line}</source>
        <translation>第{page}页第{line}行</translation>
    </message>
    <message>
        <source>Table {table}, row {row}, column {column}</source>
        <translation>表{table}第{row}行第{column}列</translation>
    </message>
    <message>
        <source>Paragraph {number}</source>
        <translation>第{number}段</translation>
    </message>
    <message>
        <source>Text box</source>
        <translation>文本框</translation>
    </message>
    <message>
        <source>An entry needs a question.</source>
        <translation>请填写问题。</translation>
    </message>
    <message>
        <source>Give one verdict for each candidate.</source>
        <translation>请为每个候选各给出一个判断。</translation>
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
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Install MatchDesk again. Windows also needs Microsoft&apos;s Visual C++ runtime.</source>
        <translation>请重新安装 MatchDesk。Windows 还需要微软的 Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>Training cannot start: {cause}</source>
        <translation>无法开始训练：{cause}</translation>
    </message>
    <message>
        <source>Training runs on {device} in {precision}.</source>
        <translation>训练使用 {device}，精度为 {precision}。</translation>
    </message>
    <message>
        <source>{card} has driver {driver}.</source>
        <translation>{card} 的驱动版本为 {driver}。</translation>
    </message>
    <message>
        <source>The card is too old for training.</source>
        <translation>这块显卡太旧，不能用于训练。</translation>
    </message>
    <message>
        <source>The standalone folder uses the CPU only.</source>
        <translation>免安装版只使用 CPU。</translation>
    </message>
    <message>
        <source>To use the card, update its driver to {driver} or later.</source>
        <translation>要使用显卡，请把驱动升级到 {driver} 或更新的版本。</translation>
    </message>
    <message>
        <source>torch is the right build for the card. Install its driver again.</source>
        <translation>torch 的版本与显卡相符，请重新安装显卡驱动。</translation>
    </message>
    <message>
        <source>To use the card, start with `python run.py --gpu`, which installs torch&apos;s {build} build.</source>
        <translation>要使用显卡，请用 `python run.py --gpu` 启动，它会安装 torch 的 {build} 版本。</translation>
    </message>
    <message>
        <source>Matching goes by wording alone until you get one under Settings → Encoders.</source>
        <translation>目前只按字面匹配，可在“设置 → 语义模型”中获取。</translation>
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
        <source>If you cannot type Chinese, set QT_IM_MODULE to fcitx or ibus, whichever you use.</source>
        <translation>如果无法输入中文，请按所用的输入法把 QT_IM_MODULE 设为 fcitx 或 ibus。</translation>
    </message>
    <message>
        <source>Input method</source>
        <translation>输入法</translation>
    </message>
    <message>
        <source>Add the blank templates first.</source>
        <translation>请先添加空白模板。</translation>
    </message>
    <message>
        <source>There is no case named {name}.</source>
        <translation>没有名为 {name} 的申请人。</translation>
    </message>
    <message>
        <source>No applicant has anything to fix.</source>
        <translation>没有需要补正的申请人。</translation>
    </message>
    <message>
        <source>Decide the doubts in this applicant&apos;s files first.</source>
        <translation>请先处理这位申请人材料中存疑的地方。</translation>
    </message>
    <message>
        <source>This file has no picture of page {page}.</source>
        <translation>该文件没有第 {page} 页的图像。</translation>
    </message>
    <message>
        <source>This finding can be dismissed only file by file.</source>
        <translation>这一处只能逐份忽略，不能定为模板的规则。</translation>
    </message>
    <message>
        <source>Training needs at least three different templates.</source>
        <translation>至少要有三份不同的模板才能训练。</translation>
    </message>
    <message>
        <source>There is no readable template in {folder}.</source>
        <translation>{folder} 中没有可读取的模板。</translation>
    </message>
    <message>
        <source>Give the matter a name.</source>
        <translation>请填写事项名称。</translation>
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
        <source>Not measured</source>
        <translation>未测</translation>
    </message>
    <message>
        <source>Nothing was erased. {cause}</source>
        <translation>没有删除任何内容。{cause}</translation>
    </message>
    <message>
        <source>A CSV file holds one sheet only. Save this as .xlsx.</source>
        <translation>CSV 文件只能有一张工作表，请保存为 .xlsx。</translation>
    </message>
    <message>
        <source>The last day is before the first.</source>
        <translation>结束日期早于开始日期。</translation>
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
        <source>Reading the scores</source>
        <translation>分数的含义</translation>
    </message>
    <message>
        <source>Rows have been erased since, so this cannot be undone.</source>
        <translation>此后彻底删除过数据，这一步无法撤销。</translation>
    </message>
    <message>
        <source>There is no group {number}.</source>
        <translation>没有第 {number} 组。</translation>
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
        <source>New questions</source>
        <translation>新问题</translation>
    </message>
    <message>
        <source>That model belongs to another task.</source>
        <translation>这个模型属于另一个任务。</translation>
    </message>
    <message>
        <source>{name} was trained for another kind of task.</source>
        <translation>{name} 是为另一类任务训练的。</translation>
    </message>
    <message>
        <source>{name} is not a model exported by MatchDesk, or is damaged.</source>
        <translation>{name} 不是 MatchDesk 导出的模型，或已损坏。</translation>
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
        <source>Earlier</source>
        <translation>以前的工单</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天的工单</translation>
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
        <source>{name} cannot learn this kind of task.</source>
        <translation>{name} 不适用于这类任务。</translation>
    </message>
    <message>
        <source>Looking for set phrases</source>
        <translation>正在查找套话</translation>
    </message>
</context>
</TS>
