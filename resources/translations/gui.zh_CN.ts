<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>There is no display for the window. For the command line, see: matchdesk --help</source>
        <translation>没有可用的显示器，无法打开窗口。命令行用法见：matchdesk --help</translation>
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
        <source>Label pairs</source>
        <translation>标注</translation>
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
        <source>The last change of labels is undone.</source>
        <translation>已撤销上一次标注改动。</translation>
    </message>
    <message>
        <source>The change of labels is made again.</source>
        <translation>已重做标注改动。</translation>
    </message>
    <message>
        <source>Encoders</source>
        <translation>语义模型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Good for</source>
        <translation>用途</translation>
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
        <source>State</source>
        <translation>状态</translation>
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
        <source>Remove</source>
        <translation>移除</translation>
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
        <source>Optional, such as https://hf-mirror.com</source>
        <translation>可不填，例如 https://hf-mirror.com</translation>
    </message>
    <message>
        <source>An encoder lets MatchDesk compare meaning as well as wording. Downloading one is the only time MatchDesk uses the network, and it sends none of your data. On a computer with no network, import one that was exported elsewhere.</source>
        <translation>装上语义模型后，MatchDesk 不只比较字面，还能比较意思。只有下载它时才会联网，而且不会发送您的任何数据。不能上网的电脑，可以导入从别的电脑导出的文件。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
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
        <source>Something went wrong that should not have. Your labels are saved. The details below hold none of your data, so you can pass them on to whoever looks after MatchDesk.</source>
        <translation>出现了意外错误。您的标注都已保存。下面的详情不含您的任何数据，可以放心转给维护 MatchDesk 的人。</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详情</translation>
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
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>MatchDesk {version}. It works offline; your data stays here.</source>
        <translation>MatchDesk {version}。离线运行，数据不出本机。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Open the folder of the error log</source>
        <translation>打开错误日志所在文件夹</translation>
    </message>
    <message>
        <source>About MatchDesk</source>
        <translation>关于 MatchDesk</translation>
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
        <source>Import a spreadsheet…</source>
        <translation>导入表格…</translation>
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
        <source>My name on labels</source>
        <translation>我的标注署名</translation>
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
        <source>Same, or accept the answer</source>
        <translation>相同，或采用这条答案</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>拿不准</translation>
    </message>
    <message>
        <source>Back to the pair before</source>
        <translation>回到上一对</translation>
    </message>
    <message>
        <source>Write a note, or copy the answer</source>
        <translation>写备注，或复制答案</translation>
    </message>
    <message>
        <source>Give a type, or accept the model&apos;s</source>
        <translation>指定类型，或采用模型的判断</translation>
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
        <source>To work with matching pairs, choose or add another task at the top left.</source>
        <translation>要查看或标注匹配，请在左上角切换或新建任务。</translation>
    </message>
    <message>
        <source>Go to Classify</source>
        <translation>去“分类”页</translation>
    </message>
    <message>
        <source>{table}, row {row}</source>
        <translation>{table}，第 {row} 条</translation>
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
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Drawing the heatmap…</source>
        <translation>正在绘制热力图…</translation>
    </message>
    <message>
        <source>Select a pair to see its heatmap.</source>
        <translation>选中一对即可查看热力图。</translation>
    </message>
    <message>
        <source>Sample (model-written)</source>
        <translation>示例（由模型编写）</translation>
    </message>
    <message>
        <source>The picture could not be saved as {path}.</source>
        <translation>无法把图片保存为 {path}。</translation>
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
        <source>Finding matches</source>
        <translation>正在匹配</translation>
    </message>
    <message>
        <source>Sorting tickets</source>
        <translation>正在分类</translation>
    </message>
    <message>
        <source>Also count by</source>
        <translation>另按此列统计</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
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
        <source>Choose the project&apos;s folder</source>
        <translation>选择项目文件夹</translation>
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
        <source>Task</source>
        <translation>任务</translation>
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
        <source>New task…</source>
        <translation>新建任务…</translation>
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
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Erasing</source>
        <translation>正在彻底删除</translation>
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
        <source>Labels and imports from after that time will no longer show. The present state is set aside in the project&apos;s backups folder.</source>
        <translation>该时间之后的标注和导入将不再显示。当前状态会另存到项目的 backups 文件夹。</translation>
    </message>
    <message>
        <source>Go back to</source>
        <translation>恢复到</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
</context>
</TS>
