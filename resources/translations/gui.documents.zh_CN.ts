<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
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
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Save a copy of the original…</source>
        <translation>另存原件…</translation>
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
        <source>This file</source>
        <translation>此文件</translation>
    </message>
    <message>
        <source>Check a folder…</source>
        <translation>核对文件夹…</translation>
    </message>
    <message>
        <source>Check files or a zip…</source>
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
        <source>Checking documents</source>
        <translation>正在核对材料</translation>
    </message>
    <message>
        <source>Drop the uploads here</source>
        <translation>把要核对的材料拖到这里</translation>
    </message>
    <message>
        <source>Word, WPS, PDF, OFD, text, scans, photos and zips are all read. Put each applicant&apos;s files in a folder of their own.</source>
        <translation>支持 Word、WPS、PDF、OFD、文本、扫描件、照片和压缩包。每位申请人的材料请单独放在一个文件夹里。</translation>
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
        <source>Erase {name} from the project and its backups? This cannot be undone.</source>
        <translation>要从项目及其备份中彻底删除 {name} 吗？此操作无法撤销。</translation>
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
        <source>The trained model learnt from this file. Train it again to be rid of it.</source>
        <translation>训练的模型学习过这份文件，重新训练后才能消除它的影响。</translation>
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
        <source>Reading templates</source>
        <translation>正在读取模板</translation>
    </message>
    <message>
        <source>Choose files or a zip</source>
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
        <source>Matters</source>
        <translation>办理事项</translation>
    </message>
    <message>
        <source>Required documents</source>
        <translation>所需材料</translation>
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
        <source>Uploads</source>
        <translation>材料核对</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板库</translation>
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
        <source>Page picture</source>
        <translation>显示原图</translation>
    </message>
    <message>
        <source>Page no.</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>问题清单</translation>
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
        <source>Next (N)</source>
        <translation>下一处 (N)</translation>
    </message>
    <message>
        <source>My verdict (P/F)</source>
        <translation>我的结论 (P/F)</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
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
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Another template…</source>
        <translation>其他模板…</translation>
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
        <source>OK</source>
        <translation>确定</translation>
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
        <source>Tick box</source>
        <translation>勾选项</translation>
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
        <source>A passage that may be changed</source>
        <translation>允许改动的段落</translation>
    </message>
    <message>
        <source>If it applies</source>
        <translation>适用时填写</translation>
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
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Double-click to enlarge, and drag to move.</source>
        <translation>双击放大，拖动查看。</translation>
    </message>
</context>
</TS>
