<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Handout</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>The figures are estimates by Rackwright&apos;s model, unless they are called published.</source>
        <translation>除注明为公布数据的以外，所有数字均为 Rackwright 的估算值。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Predict: %1</source>
        <translation>先猜一猜：%1</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>动手任务</translation>
    </message>
    <message>
        <source>You may change %1.</source>
        <translation>可以改动：%1。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入项</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>参考答案</translation>
    </message>
</context>
<context>
    <name>LessonHtml</name>
    <message>
        <source>The answer is %1</source>
        <translation>答案是 %1</translation>
    </message>
    <message>
        <source>As you predicted: %1</source>
        <translation>猜对了：%1</translation>
    </message>
    <message>
        <source>You chose %1. The answer is %2</source>
        <translation>你选了 %1，答案是 %2</translation>
    </message>
    <message>
        <source>Solved: the engine confirms every goal.</source>
        <translation>完成！引擎已确认各项目标均达成。</translation>
    </message>
    <message>
        <source>You may change %1.</source>
        <translation>可以改动：%1。</translation>
    </message>
    <message>
        <source>It does not count, because you changed %1. Undo that.</source>
        <translation>你改动了%1，因此不算完成。请撤销该改动。</translation>
    </message>
    <message>
        <source>You have changed the design, but the text still describes the lesson&apos;s version. Your changes are discarded when the lesson closes, unless you use Keep Design.</source>
        <translation>你修改了方案，讲解仍针对课程原有的方案。关闭课程后修改不会保留；如需保留，请点“保留方案”。</translation>
    </message>
</context>
<context>
    <name>Slide</name>
    <message>
        <source>Esc opens the editor, to work on the task</source>
        <translation>按 Esc 回到编辑器完成任务</translation>
    </message>
    <message>
        <source>← → step · F9 language · Esc editor</source>
        <translation>← → 翻页 · F9 语言 · Esc 编辑器</translation>
    </message>
    <message>
        <source>first service</source>
        <translation>第一项服务</translation>
    </message>
</context>
<context>
    <name>rackwright::lesson::EditorDialog</name>
    <message>
        <source>The racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>The plot of TTFT</source>
        <translation>首 Token 时延曲线</translation>
    </message>
    <message>
        <source>The plot of tokens/s per user</source>
        <translation>单用户生成速度曲线</translation>
    </message>
    <message>
        <source>The plot of tokens per watt</source>
        <translation>每瓦吞吐量曲线</translation>
    </message>
    <message>
        <source>Throughput against speed</source>
        <translation>吞吐量与生成速度</translation>
    </message>
    <message>
        <source>The roofline</source>
        <translation>Roofline 图</translation>
    </message>
    <message>
        <source>Where a step&apos;s time goes</source>
        <translation>单步耗时构成</translation>
    </message>
    <message>
        <source>Where the memory goes</source>
        <translation>显存占用构成</translation>
    </message>
    <message>
        <source>Where the TTFT goes</source>
        <translation>首 Token 时延构成</translation>
    </message>
    <message>
        <source>The step&apos;s bars</source>
        <translation>本步骤的条形图</translation>
    </message>
    <message>
        <source>Edit lesson</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>Move step</source>
        <translation>移动步骤</translation>
    </message>
    <message>
        <source>Capture step</source>
        <translation>捕获步骤</translation>
    </message>
    <message>
        <source>Remove step</source>
        <translation>删除步骤</translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Title of the step</source>
        <translation>步骤标题</translation>
    </message>
    <message>
        <source>What the step says</source>
        <translation>讲解内容</translation>
    </message>
    <message>
        <source>Point at</source>
        <translation>突出显示</translation>
    </message>
    <message>
        <source>Insert a figure from the engine…</source>
        <translation>插入引擎计算的指标…</translation>
    </message>
    <message>
        <source>Capture the Current Design</source>
        <translation>捕获当前方案</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Capture Again</source>
        <translation>重新捕获</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Untitled step</source>
        <translation>未命名步骤</translation>
    </message>
    <message>
        <source>Set up a design in the main window, and capture it as the first step.</source>
        <translation>请在主窗口中搭好方案，再把它捕获为第一步。</translation>
    </message>
</context>
<context>
    <name>rackwright::lesson::LessonPanel</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>查看参考答案</translation>
    </message>
    <message>
        <source>Restore the lesson&apos;s design</source>
        <translation>恢复课程原有的方案</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>rackwright::lesson::LibraryDialog</name>
    <message>
        <source>Untitled lesson</source>
        <translation>未命名课程</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>In this project: %1</source>
        <translation>本工程：%1</translation>
    </message>
    <message>
        <source>New Lesson</source>
        <translation>新建课程</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>PDF Handout…</source>
        <translation>PDF 讲义…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>A project holds at most %1 lessons. Remove one first.</source>
        <translation>一个工程最多包含 %1 门课程。请先删除一门。</translation>
    </message>
    <message>
        <source>Add lesson</source>
        <translation>添加课程</translation>
    </message>
    <message>
        <source>Remove lesson</source>
        <translation>删除课程</translation>
    </message>
    <message>
        <source>The lesson was removed. Undo in the main window brings it back.</source>
        <translation>课程已删除。在主窗口中撤销即可恢复。</translation>
    </message>
    <message>
        <source>Import a Lesson</source>
        <translation>导入课程</translation>
    </message>
    <message>
        <source>Lessons (*.json)</source>
        <translation>课程 (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The lesson was not imported.</source>
        <translation>未能导入课程。</translation>
    </message>
    <message>
        <source>The project has this lesson already.</source>
        <translation>工程中已有这门课程。</translation>
    </message>
    <message>
        <source>The lesson was imported, but cannot be played until it is edited.</source>
        <translation>课程已导入，但需要修改后才能播放。</translation>
    </message>
    <message>
        <source>The lesson was not exported, since it cannot be played.</source>
        <translation>课程无法播放，因此没有导出。</translation>
    </message>
</context>
<context>
    <name>rackwright::lesson::Player</name>
    <message>
        <source>Restore the lesson&apos;s design</source>
        <translation>恢复课程原有的方案</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>查看参考答案</translation>
    </message>
    <message>
        <source>Your changes to this step</source>
        <translation>对本步骤的修改</translation>
    </message>
</context>
</TS>
