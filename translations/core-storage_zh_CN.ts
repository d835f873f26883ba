<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Caveats</name>
    <message>
        <source>The vision tower is left out: neither its weights nor its time are counted.</source>
        <translation>不含视觉模块：其权重和耗时均未计入。</translation>
    </message>
    <message>
        <source>The audio modules are left out: neither their weights nor their time are counted.</source>
        <translation>不含音频模块：其权重和耗时均未计入。</translation>
    </message>
    <message>
        <source>The model type &quot;%1&quot; is not known, so it is read as an ordinary decoder. Check the parameter count against the publisher&apos;s.</source>
        <translation>模型类型“%1”未知，已按普通解码器读取。请与发布方公布的参数量核对。</translation>
    </message>
    <message>
        <source>&quot;model_type&quot; is missing, so this is read as an ordinary decoder. Check the parameter count against the publisher&apos;s.</source>
        <translation>缺少“model_type”，已按普通解码器读取。请与发布方公布的参数量核对。</translation>
    </message>
    <message>
        <source>Feed-forward layers are assumed to be gated, with three matrices.</source>
        <translation>假定前馈层带门控，含三个矩阵。</translation>
    </message>
    <message>
        <source>Feed-forward layers are assumed to have two matrices, no gate.</source>
        <translation>假定前馈层不带门控，含两个矩阵。</translation>
    </message>
    <message>
        <source>&quot;tie_word_embeddings&quot; is not given, so the output head is assumed to share the embeddings.</source>
        <translation>未给出“tie_word_embeddings”，假定输出头与词嵌入共享权重。</translation>
    </message>
    <message>
        <source>&quot;num_key_value_heads&quot; is not given, so every attention head is taken to have its own KV cache.</source>
        <translation>未给出“num_key_value_heads”，按每个注意力头各有一份 KV 缓存计算。</translation>
    </message>
    <message>
        <source>These keys are not given, and take the defaults of the Transformers library: %1.</source>
        <translation>以下键未给出，已取 Transformers 库的默认值：%1。</translation>
    </message>
    <message>
        <source>These keys may change the model&apos;s size or speed, and are not modelled: %1.</source>
        <translation>以下键可能影响模型的规模或速度，但未建模：%1。</translation>
    </message>
    <message>
        <source>The architecture &quot;%1&quot; may be an embedding model. It is planned as one that generates text.</source>
        <translation>架构“%1”可能是嵌入模型，此处按文本生成模型规划。</translation>
    </message>
    <message>
        <source>&quot;max_position_embeddings&quot; is not given, so request lengths are not checked against a limit.</source>
        <translation>未给出“max_position_embeddings”，因此不检查请求是否超长。</translation>
    </message>
    <message>
        <source>Chunked attention is treated as a sliding window of one chunk, which overstates its time on long contexts.</source>
        <translation>分块注意力按长度为一个分块的滑动窗口处理，会高估长上下文的耗时。</translation>
    </message>
    <message>
        <source>Sparse attention is estimated from its arithmetic, with its index kept in the KV cache&apos;s format.</source>
        <translation>稀疏注意力按理论计算量估算，其索引按 KV 缓存的精度计。</translation>
    </message>
    <message>
        <source>Compressed attention is estimated from its arithmetic; the compressor&apos;s own state is left out.</source>
        <translation>压缩注意力按理论计算量估算，未计入压缩器自身的状态。</translation>
    </message>
    <message>
        <source>Hyper-connections are treated as plain residuals, which understates their memory traffic.</source>
        <translation>超连接按普通残差连接处理，会低估访存量。</translation>
    </message>
    <message>
        <source>Hash-routed layers are treated like those with a learnt router.</source>
        <translation>哈希路由层按普通路由层处理。</translation>
    </message>
    <message>
        <source>Mamba-2 layers are treated as linear attention with a state of the same size, kept in FP32.</source>
        <translation>Mamba-2 层按状态大小相同的线性注意力处理，状态以 FP32 保存。</translation>
    </message>
    <message>
        <source>Latent experts are treated as narrower experts with as many weights, which overstates their communication.</source>
        <translation>潜空间专家按参数量相同的较窄专家处理，会高估通信量。</translation>
    </message>
    <message>
        <source>The quantisation &quot;%1&quot; is not modelled, so the weights count as BF16 until you choose their format.</source>
        <translation>量化方式“%1”未建模，选择权重精度之前暂按 BF16 计算。</translation>
    </message>
    <message>
        <source>The quantisation &quot;%1&quot; is treated as the nearest format that is modelled, whose scales or arithmetic differ.</source>
        <translation>量化方式“%1”按最接近的已建模格式处理，两者的缩放因子或计算精度有所不同。</translation>
    </message>
    <message>
        <source>The checkpoint keeps some layers at a higher precision than is assumed here, so its weights take more memory.</source>
        <translation>权重文件中部分层的精度高于此处的取值，实际显存占用会更大。</translation>
    </message>
</context>
<context>
    <name>InputErrors</name>
    <message>
        <source>This is a folder or a device. Name the model&apos;s config.json.</source>
        <translation>这是文件夹或设备。请指定模型的 config.json。</translation>
    </message>
    <message>
        <source>The file is empty. Download the model&apos;s config.json again.</source>
        <translation>文件为空。请重新下载模型的 config.json。</translation>
    </message>
    <message>
        <source>The file takes %1, and the limit for a model&apos;s config is %2. Choose the model&apos;s config.json, not its weights or tokenizer.</source>
        <translation>文件大小为 %1，而模型配置的上限为 %2。请选择模型的 config.json，而非权重或分词器文件。</translation>
    </message>
    <message>
        <source>This is not JSON. Download the raw config.json, not the web page that shows it.</source>
        <translation>这不是 JSON。请下载 config.json 的原始文件，而非显示它的网页。</translation>
    </message>
    <message>
        <source>This JSON is not a model&apos;s config: it has no &quot;model_type&quot; and no &quot;hidden_size&quot;. Choose the config.json of a model in Hugging Face&apos;s format.</source>
        <translation>此 JSON 不是模型配置：既没有“model_type”，也没有“hidden_size”。请选择 Hugging Face 格式模型的 config.json。</translation>
    </message>
    <message>
        <source>This file only says how a model is quantised. Choose the model&apos;s config.json; an hf_quant_config.json beside it is read with it.</source>
        <translation>此文件只说明量化方式。请选择模型的 config.json，同一文件夹中的 hf_quant_config.json 会一并读取。</translation>
    </message>
    <message>
        <source>This describes an adapter, such as a LoRA. Choose the config.json of its base model.</source>
        <translation>这是 LoRA 等适配器的配置。请选择其基座模型的 config.json。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an encoder, which generates no text. Only decoder-only language models can be planned.</source>
        <translation>“%1”是编码器模型，不生成文本。仅支持 Decoder-only 架构的语言模型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an encoder-decoder model. Only decoder-only language models can be planned.</source>
        <translation>“%1”是编码器-解码器模型。仅支持 Decoder-only 架构的语言模型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a speech or audio model. Only decoder-only language models can be planned.</source>
        <translation>“%1”是语音或音频模型。仅支持 Decoder-only 架构的语言模型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a vision model. Only decoder-only language models can be planned.</source>
        <translation>“%1”是视觉模型。仅支持 Decoder-only 架构的语言模型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a recurrent model without attention, which is not modelled.</source>
        <translation>“%1”是不含注意力的循环模型，此类模型未建模。</translation>
    </message>
    <message>
        <source>The architecture &quot;%1&quot; is not known to generate text token by token. Only decoder-only language models can be planned.</source>
        <translation>架构“%1”不属于已知的自回归文本生成架构。仅支持 Decoder-only 架构的语言模型。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; describes a structure that is not modelled, and ignoring it would give wrong figures. Describe the closest supported architecture in a design file&apos;s catalog.</source>
        <translation>“%1”描述的结构未建模，忽略它会使结果出错。请在方案文件的 catalog 中填写最接近的结构。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a layer of type %2, which is not modelled. Describe the closest supported architecture in a design file&apos;s catalog.</source>
        <translation>“%1”中有类型为 %2 的层，此类层未建模。请在方案文件的 catalog 中填写最接近的结构。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing. Add it, or use the publisher&apos;s config.json.</source>
        <translation>缺少“%1”。请补上，或使用发布方的 config.json。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is null. Give it a value.</source>
        <translation>“%1”为 null。请填写取值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2. Write one whole number, without quotes.</source>
        <translation>“%1”的值为 %2。请填写一个整数，不加引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2. Write true or false, without quotes.</source>
        <translation>“%1”的值为 %2。请填写 true 或 false，不加引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2. Write text in double quotes.</source>
        <translation>“%1”的值为 %2。请填写文本，并加上双引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2. Write a list in square brackets.</source>
        <translation>“%1”的值为 %2。请填写列表，并加上方括号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2. Write keys and values in curly brackets.</source>
        <translation>“%1”的值为 %2。请在花括号内填写键和值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2. Use a value from %3 to %4.</source>
        <translation>“%1”的值为 %2。取值范围为 %3～%4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; describes %2 layers, and the model has %3. Make them agree.</source>
        <translation>“%1”描述了 %2 层，而模型有 %3 层。请使两者一致。</translation>
    </message>
    <message>
        <source>The %2 attention heads cannot be shared evenly among %1 KV heads. Check &quot;num_attention_heads&quot; and &quot;num_key_value_heads&quot;.</source>
        <translation>%2 个注意力头无法均分给 %1 个 KV 头。请检查“num_attention_heads”和“num_key_value_heads”。</translation>
    </message>
    <message>
        <source>The model type &quot;%1&quot; is not known, and cannot be read as an ordinary decoder. %2</source>
        <translation>模型类型“%1”未知，且无法按普通解码器读取。%2</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The calibration of %1 (%2)</source>
        <translation>%1 的校准参数（%2）</translation>
    </message>
    <message>
        <source>The price of %1</source>
        <translation>%1 的价格</translation>
    </message>
    <message>
        <source>The design “%1” would no longer be valid: %2</source>
        <translation>方案“%1”将因此失效：%2</translation>
    </message>
    <message>
        <source>Usable memory</source>
        <translation>可用显存</translation>
    </message>
    <message>
        <source>Time to read all of it</source>
        <translation>读完全部显存的耗时</translation>
    </message>
    <message>
        <source>Ridge in %1</source>
        <translation>%1 Roofline 拐点</translation>
    </message>
    <message>
        <source>%1 FLOP/byte</source>
        <translation>%1 FLOP/字节</translation>
    </message>
    <message>
        <source>Peak power</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Accelerator memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Active for a token</source>
        <translation>每 Token 激活参数量</translation>
    </message>
    <message>
        <source>KV per token (BF16)</source>
        <translation>每 Token KV（BF16）</translation>
    </message>
    <message>
        <source>Height for trays</source>
        <translation>可装托盘的高度</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Trays</source>
        <translation>托盘</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>%1 is not a file of hardware: it lacks &quot;format&quot;: &quot;%2&quot;. Choose one that the library exported.</source>
        <translation>%1 不是硬件文件：其中没有 &quot;format&quot;: &quot;%2&quot;。请选择从“我的库”导出的文件。</translation>
    </message>
    <message>
        <source>The library %1 cannot be used: %2. Check that its disk has room and that you may write to it, or move the file away to start a new one.</source>
        <translation>无法使用库文件 %1：%2。请检查磁盘是否有空间、是否有写入权限；也可以移走该文件，重新建库。</translation>
    </message>
    <message>
        <source>%1 is not a Rackwright library. Move it away to start a new one.</source>
        <translation>%1 不是 Rackwright 的库文件。移走该文件即可重新建库。</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>A library holds at most %1 entries. Remove some first.</source>
        <translation>库中最多保存 %1 个条目，请先删除一些。</translation>
    </message>
    <message>
        <source>“%1” has the id of a built-in entry, %2. Give it an id of its own.</source>
        <translation>“%1”的 ID（%2）与内置条目相同，请换一个 ID。</translation>
    </message>
    <message>
        <source>“%1” uses this entry. Change or remove “%1” first.</source>
        <translation>“%1”用到了此条目，请先修改或删除“%1”。</translation>
    </message>
</context>
<context>
    <name>ModelText</name>
    <message>
        <source>sparse MLA</source>
        <translation>稀疏 MLA</translation>
    </message>
    <message>
        <source>linear attention</source>
        <translation>线性注意力</translation>
    </message>
    <message>
        <source>sliding window</source>
        <translation>滑动窗口</translation>
    </message>
    <message>
        <source>compressed sparse attention</source>
        <translation>压缩稀疏注意力</translation>
    </message>
    <message>
        <source>compressed attention</source>
        <translation>压缩注意力</translation>
    </message>
    <message>
        <source>sparse attention</source>
        <translation>稀疏注意力</translation>
    </message>
    <message>
        <source>MoE, %1 of %2 experts</source>
        <translation>MoE，%2 个专家激活 %1 个</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>稠密</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n 层</numerusform>
        </translation>
    </message>
    <message>
        <source>context of %1 tokens</source>
        <translation>上下文 %1 Token</translation>
    </message>
</context>
<context>
    <name>ModelUse</name>
    <message>
        <source>The checkpoint is in %1, which these accelerators cannot run.</source>
        <translation>权重文件为 %1 格式，这些加速器不支持。</translation>
    </message>
    <message>
        <source>It runs in its checkpoint&apos;s formats, with %1 weights and a KV cache in %2.</source>
        <translation>模型按权重文件自身的精度运行：权重为 %1，KV 缓存为 %2。</translation>
    </message>
    <message>
        <source>The checkpoint has %1 weights and a KV cache in %2. The service keeps the formats that you chose: %3 and %4.</source>
        <translation>权重文件采用 %1 权重和 %2 KV 缓存。服务仍沿用所选精度：权重为 %3，KV 缓存为 %4。</translation>
    </message>
</context>
<context>
    <name>OutputGuard</name>
    <message>
        <source>It is another kind of file: a Rackwright project.</source>
        <translation>它是另一类文件：Rackwright 工程。</translation>
    </message>
    <message>
        <source>It is another kind of file: a Rackwright design.</source>
        <translation>它是另一类文件：Rackwright 方案。</translation>
    </message>
    <message>
        <source>It is another kind of file: software profiles.</source>
        <translation>它是另一类文件：软件性能参数。</translation>
    </message>
    <message>
        <source>It is another kind of file: exported hardware.</source>
        <translation>它是另一类文件：导出的硬件。</translation>
    </message>
    <message>
        <source>It is another kind of file: a lesson.</source>
        <translation>它是另一类文件：课程。</translation>
    </message>
    <message>
        <source>It is another kind of file: a PDF document.</source>
        <translation>它是另一类文件：PDF 文档。</translation>
    </message>
    <message>
        <source>It is another kind of file: a picture.</source>
        <translation>它是另一类文件：图片。</translation>
    </message>
    <message>
        <source>It is another kind of file: a table that this output did not write.</source>
        <translation>它是另一类文件：并非由此项输出生成的表格。</translation>
    </message>
    <message>
        <source>It is another kind of file, which Rackwright did not write.</source>
        <translation>它是另一类文件，并非由 Rackwright 生成。</translation>
    </message>
    <message>
        <source>It is an input of this command.</source>
        <translation>它是此命令的输入文件。</translation>
    </message>
    <message>
        <source>It is your hardware library.</source>
        <translation>它是“我的库”的存储文件。</translation>
    </message>
    <message>
        <source>It holds your stored benchmark runs.</source>
        <translation>它是“我的实测记录”的存储文件。</translation>
    </message>
    <message>
        <source>It is damaged or from a newer version of Rackwright, so what it holds cannot be checked.</source>
        <translation>它已损坏，或由较新版本的 Rackwright 保存，因此无法检查其中的内容。</translation>
    </message>
    <message>
        <source>It contains work that is not in the new file and would be lost.</source>
        <translation>它含有新文件中没有的内容，替换后这些内容会丢失。</translation>
    </message>
</context>
<context>
    <name>ProjectItemText</name>
    <message>
        <source>Designs: %1.</source>
        <translation>方案：%1。</translation>
    </message>
    <message>
        <source>Traces: %1.</source>
        <translation>请求轨迹：%1。</translation>
    </message>
    <message>
        <source>Lessons: %1.</source>
        <translation>课程：%1。</translation>
    </message>
    <message>
        <source>Hardware: %1.</source>
        <translation>硬件：%1。</translation>
    </message>
    <message>
        <source>Models: %1.</source>
        <translation>模型：%1。</translation>
    </message>
    <message>
        <source>Software profiles: %1.</source>
        <translation>软件性能参数：%1。</translation>
    </message>
    <message>
        <source>Prices for: %1.</source>
        <translation>以下硬件的价格：%1。</translation>
    </message>
    <message>
        <source>Pinned layouts for: %1.</source>
        <translation>为以下加速器固定的并行策略：%1。</translation>
    </message>
    <message>
        <source>Untitled lesson</source>
        <translation>未命名课程</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
</context>
</TS>
