<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>EntryForm</name>
    <message>
        <source>Fill in “%1”.</source>
        <translation>请填写“%1”。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>In Chinese</source>
        <translation>中文名称</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>同上</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Where the figures come from, and what they assume</source>
        <translation>参数的出处和所做的假设</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Figures, dense and for one package</source>
        <translation>参数（稠密算力，按单个封装计）</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>以上都不是</translation>
    </message>
    <message>
        <source>Runs like</source>
        <translation>软件参照</translation>
    </message>
    <message>
        <source>It takes the software profiles of that chip&apos;s family. With figures of your own, its results are projected.</source>
        <translation>沿用该系列芯片的软件性能参数。使用自填参数时，结果标为“预估（无实测）”。</translation>
    </message>
    <message>
        <source>Dies addressed apart</source>
        <translation>独立寻址的裸片数</translation>
    </message>
    <message>
        <source>Each is a device to the software.</source>
        <translation>在软件看来，每个裸片是一个设备。</translation>
    </message>
    <message>
        <source>Its FP4 is MXFP4, not NVFP4</source>
        <translation>FP4 格式为 MXFP4，而非 NVFP4</translation>
    </message>
    <message>
        <source>Known only from announcements</source>
        <translation>仅有发布信息，尚无实测</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>No other rack</source>
        <translation>与其他机柜都不同</translation>
    </message>
    <message>
        <source>Needs power shelves</source>
        <translation>需要电源框</translation>
    </message>
    <message>
        <source>It then has only what its shelves supply.</source>
        <translation>此时机柜的供电能力取决于电源框。</translation>
    </message>
    <message>
        <source>Figures, without the accelerators</source>
        <translation>参数（不含加速器）</translation>
    </message>
    <message>
        <source>Compute tray or server</source>
        <translation>计算托盘或服务器</translation>
    </message>
    <message>
        <source>Switch tray</source>
        <translation>交换托盘</translation>
    </message>
    <message>
        <source>Power shelf</source>
        <translation>电源框</translation>
    </message>
    <message>
        <source>Memory tray</source>
        <translation>内存托盘</translation>
    </message>
    <message>
        <source>SSD tray</source>
        <translation>SSD 托盘</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>What is written on it in a rack.</source>
        <translation>在机柜图中显示在托盘上的文字。</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>与名称相同</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>互联名称</translation>
    </message>
    <message>
        <source>It joins the compute trays that name the same fabric.</source>
        <translation>连接互联名称与之相同的计算托盘。</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Add a kind of accelerator</source>
        <translation>添加一种加速器</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Switch trays</source>
        <translation>交换托盘</translation>
    </message>
    <message>
        <source>Those that join it to other trays.</source>
        <translation>把它与其他托盘连接起来的交换托盘。</translation>
    </message>
    <message>
        <source>Link inside</source>
        <translation>内部互联</translation>
    </message>
    <message>
        <source>What joins its accelerators without them.</source>
        <translation>没有交换托盘时，内部加速器的连接方式。</translation>
    </message>
    <message>
        <source>A switch</source>
        <translation>交换芯片</translation>
    </message>
    <message>
        <source>A mesh</source>
        <translation>全互联</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Add other racks</source>
        <translation>添加其他机柜</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Racks like this</source>
        <translation>相同机柜的数量</translation>
    </message>
    <message>
        <source>Add trays</source>
        <translation>添加托盘</translation>
    </message>
    <message>
        <source>For reference</source>
        <translation>仅供参考</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>托盘</translation>
    </message>
    <message>
        <source>From unit</source>
        <translation>起始 U 位</translation>
    </message>
    <message>
        <source>They are stacked upwards. The lowest is 1.</source>
        <translation>自下而上依次安装，最底部为 U1。</translation>
    </message>
    <message>
        <source>In the cache</source>
        <translation>加入缓存</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>隐藏层维度</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>词表大小</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>最大上下文长度</translation>
    </message>
    <message>
        <source>MTP layers</source>
        <translation>MTP 层数</translation>
    </message>
    <message>
        <source>The output head shares the embeddings</source>
        <translation>输出头与嵌入层共享权重</translation>
    </message>
    <message>
        <source>A layer is attention or feed-forward alone</source>
        <translation>每层只有注意力或只有前馈网络</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Add another kind of layer</source>
        <translation>添加另一种层</translation>
    </message>
    <message>
        <source>Feed-forward</source>
        <translation>前馈网络</translation>
    </message>
    <message>
        <source>Dense layers</source>
        <translation>稠密层数</translation>
    </message>
    <message>
        <source>Their width</source>
        <translation>稠密层中间维度</translation>
    </message>
    <message>
        <source>MoE layers</source>
        <translation>MoE 层数</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家数</translation>
    </message>
    <message>
        <source>Experts for a token</source>
        <translation>每 Token 激活专家数</translation>
    </message>
    <message>
        <source>Width of an expert</source>
        <translation>单个专家中间维度</translation>
    </message>
    <message>
        <source>Width of shared experts</source>
        <translation>共享专家中间维度之和</translation>
    </message>
    <message>
        <source>Gated: three matrices</source>
        <translation>门控结构（三个矩阵）</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>数值格式</translation>
    </message>
    <message>
        <source>Least for attention</source>
        <translation>注意力下限</translation>
    </message>
    <message>
        <source>Quantised checkpoints keep attention this wide.</source>
        <translation>量化后的模型中，注意力部分至少保持这一精度。</translation>
    </message>
    <message>
        <source>Shipped in</source>
        <translation>发布格式</translation>
    </message>
    <message>
        <source>Grouped-query or multi-head</source>
        <translation>分组查询或多头注意力</translation>
    </message>
    <message>
        <source>Latent (MLA)</source>
        <translation>潜在注意力（MLA）</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性注意力</translation>
    </message>
    <message>
        <source>Compressed</source>
        <translation>压缩注意力</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>头数</translation>
    </message>
    <message>
        <source>Size of a query or key</source>
        <translation>Q/K 头维度</translation>
    </message>
    <message>
        <source>Size of a value</source>
        <translation>V 头维度</translation>
    </message>
    <message>
        <source>KV heads</source>
        <translation>KV 头数</translation>
    </message>
    <message>
        <source>Window, in tokens</source>
        <translation>窗口长度（Token）</translation>
    </message>
    <message>
        <source>Query rank</source>
        <translation>Q 低秩维度</translation>
    </message>
    <message>
        <source>KV rank</source>
        <translation>KV 低秩维度</translation>
    </message>
    <message>
        <source>Rotary size</source>
        <translation>旋转位置编码维度</translation>
    </message>
    <message>
        <source>Convolution kernel</source>
        <translation>卷积核大小</translation>
    </message>
    <message>
        <source>Tokens in an entry</source>
        <translation>每个条目的 Token 数</translation>
    </message>
    <message>
        <source>Output groups</source>
        <translation>输出分组数</translation>
    </message>
    <message>
        <source>Output rank</source>
        <translation>输出低秩维度</translation>
    </message>
    <message>
        <source>Sparse: entries attended</source>
        <translation>稀疏：选取的条目数</translation>
    </message>
    <message>
        <source>Sparse: index heads</source>
        <translation>稀疏：索引头数</translation>
    </message>
    <message>
        <source>Sparse: index size</source>
        <translation>稀疏：索引头维度</translation>
    </message>
    <message>
        <source>Has an output gate</source>
        <translation>带输出门控</translation>
    </message>
    <message>
        <source>Takes the trays of</source>
        <translation>托盘规格</translation>
    </message>
    <message>
        <source>Fits these racks</source>
        <translation>适用的机柜类型</translation>
    </message>
    <message>
        <source>Used on chips without 4-bit arithmetic. MXFP4 is used on every chip that runs it.</source>
        <translation>用于不支持 4 比特运算的芯片。若为 MXFP4，则凡能运行它的芯片都使用它。</translation>
    </message>
    <message>
        <source>Remove these accelerators</source>
        <translation>删除这些加速器</translation>
    </message>
    <message>
        <source>Remove these racks</source>
        <translation>删除这些机柜</translation>
    </message>
    <message>
        <source>Domain number</source>
        <translation>纵向扩展域编号</translation>
    </message>
    <message>
        <source>Racks with the same number share their switch trays, as one scale-up domain.</source>
        <translation>编号相同的机柜共用交换托盘，构成一个纵向扩展域。</translation>
    </message>
    <message>
        <source>Remove these trays</source>
        <translation>删除这些托盘</translation>
    </message>
    <message>
        <source>Remove these layers</source>
        <translation>删除这些层</translation>
    </message>
    <message>
        <source>Checkpoint&apos;s weights</source>
        <translation>权重文件的权重格式</translation>
    </message>
    <message>
        <source>The format that the weights run in unless a service chooses another. With none, each chip takes the narrowest that it computes in.</source>
        <translation>服务未另选格式时，权重按此格式运行。若不指定，每种芯片采用其支持计算的最低精度格式。</translation>
    </message>
    <message>
        <source>Checkpoint&apos;s KV cache</source>
        <translation>权重文件的 KV 格式</translation>
    </message>
    <message>
        <source>The format of the KV cache unless a service chooses another. With none, it is FP8 where the chip has it.</source>
        <translation>服务未另选格式时，KV 缓存采用此格式。若不指定，芯片支持 FP8 时采用 FP8。</translation>
    </message>
</context>
<context>
    <name>rackwright::library::EntryPreview</name>
    <message>
        <source>With these roles, on %1 and the current workload and targets:</source>
        <translation>按图中的角色运行 %1，采用当前的请求特征和性能目标：</translation>
    </message>
    <message>
        <source>Output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>Drawn power</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>可信度</translation>
    </message>
</context>
<context>
    <name>rackwright::library::HardwareDialog</name>
    <message>
        <source>Own Hardware and Models</source>
        <translation>自定义硬件和模型</translation>
    </message>
    <message>
        <source>Kinds of entry</source>
        <translation>条目类型</translation>
    </message>
    <message>
        <source>This project differs.</source>
        <translation>本工程的版本与库中不同。</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>New from the Selected Racks</source>
        <translation>用所选机柜新建</translation>
    </message>
    <message>
        <source>Import Hardware</source>
        <translation>导入硬件</translation>
    </message>
    <message>
        <source>Hardware (*.json)</source>
        <translation>硬件 (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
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
        <source>Save to the Library</source>
        <translation>保存到我的库</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save “%1” to the library?</source>
        <translation>要把“%1”保存到“我的库”吗？</translation>
    </message>
    <message>
        <source>It will be lost if you do not.</source>
        <translation>如果不保存，修改将会丢失。</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>我的库</translation>
    </message>
    <message>
        <source>Only in this project</source>
        <translation>仅在本工程中</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Its id in files is %1.</source>
        <translation>它在文件中的 ID 是 %1。</translation>
    </message>
    <message>
        <source>It was not saved.</source>
        <translation>未能保存。</translation>
    </message>
    <message>
        <source>Saved. Choose it on the Service tab.</source>
        <translation>已保存，可在“服务”页中选用。</translation>
    </message>
    <message>
        <source>Saved. To use it, make a system with it, or put it in a tray.</source>
        <translation>已保存。用它搭建系统，或把它装入托盘，即可使用。</translation>
    </message>
    <message>
        <source>Saved. It is in the palette.</source>
        <translation>已保存，可在左侧硬件库中找到。</translation>
    </message>
    <message>
        <source>Remove “%1” from the library?</source>
        <translation>要从“我的库”中删除“%1”吗？</translation>
    </message>
    <message>
        <source>Projects that use it keep their copies.</source>
        <translation>用到它的工程仍保留各自的副本。</translation>
    </message>
    <message>
        <source>It was not removed.</source>
        <translation>未能删除。</translation>
    </message>
    <message>
        <source>The library has all of it already.</source>
        <translation>“我的库”中已有这些条目。</translation>
    </message>
    <message>
        <source>Saved to the library.</source>
        <translation>已保存到“我的库”。</translation>
    </message>
    <message>
        <source>No system was made.</source>
        <translation>未能生成系统。</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未能导入。</translation>
    </message>
    <message>
        <source>Replace the library&apos;s versions with the file&apos;s?</source>
        <translation>要用文件中的版本替换“我的库”中的版本吗？</translation>
    </message>
    <message>
        <source>Built in. A change begins a copy of your own.</source>
        <translation>内置条目。修改后会自动生成你自己的副本。</translation>
    </message>
    <message>
        <source>Put it in a copy of a system…</source>
        <translation>用它搭建系统（选择模板）…</translation>
    </message>
</context>
<context>
    <name>rackwright::library::UpdateDialog</name>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>%1 output tokens/s at %2</source>
        <translation>输出 %1 Token/s，功耗 %2</translation>
    </message>
    <message>
        <source>%1 input tokens/s at %2</source>
        <translation>输入 %1 Token/s，功耗 %2</translation>
    </message>
    <message>
        <source>Update Catalog Figures</source>
        <translation>更新硬件库参数</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Keep the Project&apos;s</source>
        <translation>保留工程的参数</translation>
    </message>
    <message>
        <source>This project keeps the figures that it was saved with. The catalog or your library now has others. Figures that you typed over built-in ones stay.</source>
        <translation>本工程沿用保存时的参数，而内置硬件库或“我的库”中的数值已有变化。你在内置条目上手动修改过的参数不受影响。</translation>
    </message>
    <message>
        <source>Update catalog figures</source>
        <translation>更新硬件库参数</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>工程中</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Working out the effect…</source>
        <translation>正在计算影响…</translation>
    </message>
    <message>
        <source>%1, as it is: %2.
Updated: %3.</source>
        <translation>%1，更新前：%2。
更新后：%3。</translation>
    </message>
</context>
<context>
    <name>rackwright::library::UserLibrary</name>
    <message>
        <source>Change own hardware</source>
        <translation>修改自定义硬件</translation>
    </message>
    <message>
        <source>It is saved, but this project keeps the earlier version. %1</source>
        <translation>已保存，但本工程仍沿用先前的版本。%1</translation>
    </message>
    <message>
        <source>Remove own hardware</source>
        <translation>删除自定义硬件</translation>
    </message>
</context>
</TS>
