<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>FiguresSection</name>
    <message>
        <source>Catalog figures</source>
        <translation>硬件库参数</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>已改 %1 项</translation>
    </message>
    <message>
        <source>%1 assumed</source>
        <translation>%1 项假设</translation>
    </message>
    <message>
        <source>Projected hardware: known only from announcements. Nobody has published a measurement of it.</source>
        <translation>预估（无实测）：参数仅来自发布信息，尚无公开的实测数据。</translation>
    </message>
    <message>
        <source>That conflicts with another figure of this entry.</source>
        <translation>该值与此硬件的其他参数冲突。</translation>
    </message>
    <message>
        <source>A figure that you type holds for this hardware in every design of the project, and is saved with it.</source>
        <translation>修改后的数值对本工程所有方案中的该硬件生效，并随工程保存。</translation>
    </message>
    <message>
        <source>This cannot be changed, because trays are placed by it.</source>
        <translation>托盘的位置取决于此值，因此不能修改。</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>The built-in catalog has %1.</source>
        <translation>内置硬件库中为 %1。</translation>
    </message>
    <message>
        <source>Restore the catalog figure</source>
        <translation>恢复硬件库参数</translation>
    </message>
    <message>
        <source>Goes back to the built-in value and its source.</source>
        <translation>恢复内置数值及其来源。</translation>
    </message>
    <message>
        <source>Restore catalog figure</source>
        <translation>恢复硬件库参数</translation>
    </message>
    <message>
        <source>For reference: no result depends on it.</source>
        <translation>仅供参考，不影响结果。</translation>
    </message>
</context>
<context>
    <name>LimitsSection</name>
    <message>
        <source>Tray limit</source>
        <translation>托盘功率上限</translation>
    </message>
    <message>
        <source>Rack budget</source>
        <translation>机柜功率预算</translation>
    </message>
    <message>
        <source>Budget of %1</source>
        <translation>“%1”的功率预算</translation>
    </message>
    <message>
        <source>Site budget</source>
        <translation>站点功率预算</translation>
    </message>
    <message>
        <source>Rack feed</source>
        <translation>机柜供电容量</translation>
    </message>
    <message>
        <source>Rack cooling</source>
        <translation>机柜散热能力</translation>
    </message>
    <message>
        <source>Power shelves</source>
        <translation>电源框</translation>
    </message>
    <message>
        <source>Reserved per tray</source>
        <translation>每托盘预留功率</translation>
    </message>
    <message>
        <source>Accelerator cap</source>
        <translation>单卡功率上限</translation>
    </message>
    <message>
        <source>%1 cap</source>
        <translation>%1功率上限</translation>
    </message>
    <message>
        <source>%1 share</source>
        <translation>%1功率份额</translation>
    </message>
    <message>
        <source>Draws %1 · %2 an accelerator</source>
        <translation>实际功耗 %1 · 单卡 %2</translation>
    </message>
    <message>
        <source>Draw unknown</source>
        <translation>功耗未知</translation>
    </message>
    <message>
        <source>Role cap</source>
        <translation>角色功率上限</translation>
    </message>
    <message>
        <source>The most that each accelerator of this role may draw, in every service. The site&apos;s accelerator cap holds too.</source>
        <translation>该角色每个加速器的功率上限，对所有服务生效。站点的单卡功率上限同时有效。</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Role share</source>
        <translation>角色功率份额</translation>
    </message>
    <message>
        <source>The most that this role&apos;s accelerators and their hosts may draw together, as a share of the site&apos;s budget, or of its provisioned power if it has none.</source>
        <translation>该角色的加速器及其主机合计最多可用的功率，按站点功率预算的比例计；未设预算时按站点预留功率计。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>The share comes to</source>
        <translation>份额折合</translation>
    </message>
    <message>
        <source>The role&apos;s share, in watts.</source>
        <translation>该角色的份额折合成的功率。</translation>
    </message>
    <message>
        <source>%1 (%2) keeps trays off.</source>
        <translation>%1（%2）使部分托盘未上电。</translation>
    </message>
    <message>
        <source>%1 (%2) slows accelerators.</source>
        <translation>%1（%2）使加速器降频。</translation>
    </message>
    <message>
        <source>No limit binds.</source>
        <translation>未触及任何功率限制。</translation>
    </message>
    <message>
        <source>Limits by role</source>
        <translation>按角色限制功率</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>No accelerator has a role yet.</source>
        <translation>尚未给任何加速器分配角色。</translation>
    </message>
    <message>
        <source>Feed, cooling and shelves</source>
        <translation>供电、散热与电源框</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>供电容量</translation>
    </message>
    <message>
        <source>The most that the building&apos;s supply delivers to each rack, whatever its budget.</source>
        <translation>机房能向每个机柜提供的最大功率，与其功率预算无关。</translation>
    </message>
    <message>
        <source>Cooling limit</source>
        <translation>散热能力</translation>
    </message>
    <message>
        <source>The most heat that can be taken out of each rack. Every watt drawn becomes heat.</source>
        <translation>每个机柜最多能带走的热量。功耗全部转化为热量。</translation>
    </message>
    <message>
        <source>Spare shelves</source>
        <translation>冗余电源框</translation>
    </message>
    <message>
        <source>Power shelves kept for redundancy. The largest so many do not count towards the rack&apos;s supply.</source>
        <translation>留作冗余的电源框数量。从容量最大的算起，不计入机柜的供电能力。</translation>
    </message>
    <message>
        <source>%1 (%2) keeps trays off and slows the rest.</source>
        <translation>%1（%2）使部分托盘未上电，其余降频。</translation>
    </message>
</context>
<context>
    <name>ModelSection</name>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Counted from the shape, with the embeddings and the output head, without MTP and vision modules. Some publishers leave the embeddings out of the active count.</source>
        <translation>按模型结构计算，含词嵌入和输出头，不含 MTP 和视觉模块。部分发布方公布的激活参数量不含词嵌入。</translation>
    </message>
    <message>
        <source>%1, %2 active</source>
        <translation>%1，激活 %2</translation>
    </message>
    <message>
        <source>What a token adds to the KV cache of all layers, in BF16. FP8 takes half.</source>
        <translation>每个 Token 在所有层的 KV 缓存中增加的字节数，按 BF16 计。FP8 减半。</translation>
    </message>
    <message>
        <source>Each request also holds a state of %1.</source>
        <translation>每个请求另需 %1 显存保存状态。</translation>
    </message>
    <message>
        <source>KV per token (BF16)</source>
        <translation>每 Token KV（BF16）</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The language model that is served. Other inputs stay as they are.</source>
        <translation>要部署的语言模型。其他输入保持不变。</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>Import config.json…</source>
        <translation>导入 config.json…</translation>
    </message>
    <message>
        <source>Adds a model from its Hugging Face config.json, and runs it in this service. You can also drop the file on the window.</source>
        <translation>从 Hugging Face 的 config.json 添加模型，并用于此服务。也可以把文件直接拖到窗口中。</translation>
    </message>
    <message>
        <source>Once windows are full</source>
        <translation>窗口填满后</translation>
    </message>
    <message>
        <source>What a token adds to a long context, where layers with a window no longer grow.</source>
        <translation>长上下文中每个 Token 增加的字节数，此时滑动窗口层的 KV 缓存不再增长。</translation>
    </message>
</context>
<context>
    <name>PoolCard</name>
    <message>
        <source>No accelerator of this kind has this role now, so the pinned layout is not used.</source>
        <translation>当前没有此型号的加速器承担该角色，固定的并行策略未被使用。</translation>
    </message>
    <message>
        <source>TP × PP × SP × DP would be %1 ranks, and a worker has at most %2. Lower another degree first.</source>
        <translation>TP × PP × SP × DP 将达到 %1 个 Rank，而每个实例最多 %2 个。请先调低其他并行度。</translation>
    </message>
    <message>
        <source>Pin layout</source>
        <translation>固定并行策略</translation>
    </message>
    <message>
        <source>Unpin layout</source>
        <translation>取消固定并行策略</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>Automatic searches for the best layout after every edit. Pinned keeps the degrees that you give.</source>
        <translation>自动：每次编辑后搜索最优并行策略。固定：始终使用指定的并行度。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Tensor (TP)</source>
        <translation>张量并行 TP</translation>
    </message>
    <message>
        <source>Ranks that share each layer&apos;s matrices.</source>
        <translation>切分每层权重矩阵的 Rank 数。</translation>
    </message>
    <message>
        <source>Pipeline (PP)</source>
        <translation>流水线并行 PP</translation>
    </message>
    <message>
        <source>Stages that each hold some of the layers.</source>
        <translation>流水线级数，每级承载一部分层。</translation>
    </message>
    <message>
        <source>Sequence (SP)</source>
        <translation>序列并行 SP</translation>
    </message>
    <message>
        <source>Ranks that one prompt is split over.</source>
        <translation>切分单条输入序列的 Rank 数。</translation>
    </message>
    <message>
        <source>Data (DP)</source>
        <translation>数据并行 DP</translation>
    </message>
    <message>
        <source>Groups that run attention on their own requests and share the experts.</source>
        <translation>数据并行的组数：各组独立计算自身请求的注意力，专家则由各组共用。</translation>
    </message>
    <message>
        <source>Expert (EP)</source>
        <translation>专家并行 EP</translation>
    </message>
    <message>
        <source>Ranks that the experts are dealt out to. It has to divide TP × SP × DP.</source>
        <translation>分担专家的 Rank 数，须能整除 TP × SP × DP。</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Independent copies of the model, and how each is spread over ranks. A rank is a die that software sees as a device.</source>
        <translation>独立的模型副本数及各副本的并行策略。Rank 指软件视为一个设备的裸片。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>The formats of the weights and of the KV cache.</source>
        <translation>权重和 KV 缓存的格式。</translation>
    </message>
    <message>
        <source>%1, KV %2</source>
        <translation>%1，KV %2</translation>
    </message>
    <message>
        <source>Weights per rank</source>
        <translation>每 Rank 权重</translation>
    </message>
    <message>
        <source>Memory that the model takes on each rank.</source>
        <translation>模型权重在每个 Rank 上占用的显存。</translation>
    </message>
    <message>
        <source>KV room per rank</source>
        <translation>每 Rank KV 空间</translation>
    </message>
    <message>
        <source>Memory left for the KV cache. It limits the batch.</source>
        <translation>可供 KV 缓存使用的显存，决定批大小的上限。</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>闲置</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>互联</translation>
    </message>
    <message>
        <source>A worker reaches beyond one scale-up domain, so its ranks talk over the slower scale-out fabric.</source>
        <translation>实例跨越了多个纵向扩展域，各 Rank 需经较慢的横向扩展网络通信。</translation>
    </message>
    <message>
        <source>Spans the scale-out fabric</source>
        <translation>跨横向扩展网络</translation>
    </message>
    <message>
        <source>Draw per accelerator</source>
        <translation>单卡功耗</translation>
    </message>
    <message>
        <source>Mean power at the operating point.</source>
        <translation>工作点下的平均功耗。</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>A power limit holds these accelerators below full speed.</source>
        <translation>受功率上限约束，这些加速器无法全速运行。</translation>
    </message>
    <message>
        <source>Throttled to %1</source>
        <translation>降频至 %1</translation>
    </message>
    <message>
        <source>Batch per worker</source>
        <translation>每实例批大小</translation>
    </message>
    <message>
        <source>Requests in decode, against the most that fit.</source>
        <translation>正在解码的请求数与可容纳的最大请求数。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>The share of this pool&apos;s highest request rate.</source>
        <translation>当前请求速率占该资源池最大处理能力的比例。</translation>
    </message>
    <message>
        <source>Pools and parallelism</source>
        <translation>资源池与并行策略</translation>
    </message>
    <message>
        <source>No accelerator works for this service yet. Select trays and give them a role.</source>
        <translation>此服务还没有加速器。请选择托盘并分配角色。</translation>
    </message>
    <message>
        <source>EP has to divide TP × SP × DP, and %1 does not divide %2.</source>
        <translation>EP 须能整除 TP × SP × DP，而 %1 不能整除 %2。</translation>
    </message>
    <message>
        <source>Worker limit</source>
        <translation>实例数上限</translation>
    </message>
    <message>
        <source>The most workers of this pool in each copy of its block. Accelerators beyond them are stranded.</source>
        <translation>此资源池在每份机柜组中的最大实例数。多出的加速器将闲置。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Accelerators with this role that are in no worker.</source>
        <translation>已分配此角色但不属于任何实例的加速器。</translation>
    </message>
    <message>
        <source>KV link</source>
        <translation>KV 链路</translation>
    </message>
    <message>
        <source>What each request sends from prefill to decode, and its time on the link. The software&apos;s hand-over adds to that: see Explain. The bar shows how busy the path is.</source>
        <translation>每个请求从预填充传到解码的数据量，及其链路耗时。软件交接耗时另计，详见“解析”。进度条表示链路利用率。</translation>
    </message>
    <message>
        <source>%1, %2 on the link</source>
        <translation>%1，链路耗时 %2</translation>
    </message>
</context>
<context>
    <name>PowerSection</name>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Drawn, held back by the limit</source>
        <translation>实际功耗（已受限）</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>IT power at the operating point. The bar is full at the limit, or at the peak if that is lower.</source>
        <translation>工作点下的 IT 功耗。满格对应功率上限与峰值功耗中的较小者。</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空载功耗</translation>
    </message>
    <message>
        <source>What it draws switched on, with no load.</source>
        <translation>上电但无负载时的功耗。</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>What it would draw with every part at its rated power.</source>
        <translation>所有部件均达到额定功率时的功耗。</translation>
    </message>
    <message>
        <source>Power shelves supply</source>
        <translation>电源框供电能力</translation>
    </message>
    <message>
        <source>The rack cannot draw more than its power shelves deliver.</source>
        <translation>机柜功耗不能超过电源框的供电能力。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What this power group is called, such as a row or a feed.</source>
        <translation>供电组的名称，如某一列机柜或某一路供电。</translation>
    </message>
    <message>
        <source>Group budget</source>
        <translation>供电组功率预算</translation>
    </message>
    <message>
        <source>The most that all copies of the group&apos;s blocks may draw together.</source>
        <translation>供电组内全部机柜组的总功率上限，按所有份数合计。</translation>
    </message>
    <message>
        <source>Provisioned</source>
        <translation>预留功率</translation>
    </message>
    <message>
        <source>The power set aside for it: what its parts reserve, or its limit if that is lower.</source>
        <translation>为其预留的功率：各部件预留功率之和；若功率上限更低，则取上限。</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>闲置功率</translation>
    </message>
    <message>
        <source>Provisioned, but not drawn at the operating point.</source>
        <translation>已预留但在工作点未用到的功率。</translation>
    </message>
</context>
<context>
    <name>PresetSection</name>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Apply preset %1</source>
        <translation>应用预设：%1</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Sets the service&apos;s lengths, reuse and p99 targets, and how requests arrive in a simulation. The model and the load stay.</source>
        <translation>设置此服务的长度、复用率和 p99 目标，以及仿真中请求的到达方式。模型和负载保持不变。</translation>
    </message>
</context>
<context>
    <name>RolesSection</name>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Add to the cache</source>
        <translation>加入缓存</translation>
    </message>
    <message>
        <source>Take out of the cache</source>
        <translation>移出缓存</translation>
    </message>
    <message>
        <source>Storage is in the cache</source>
        <translation>存储用作缓存</translation>
    </message>
    <message>
        <source>Host memory is in the cache</source>
        <translation>主机内存用作缓存</translation>
    </message>
    <message>
        <source>The cache keeps the KV of earlier prompts for all services. It helps only a workload with prefix reuse.</source>
        <translation>缓存为所有服务保存历史输入的 KV，仅在存在前缀复用时有收益。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Prefill reads prompts, decode writes answers, and one pool can do both. Spare accelerators idle.</source>
        <translation>预填充处理输入，解码生成输出，也可由同一资源池混部。备用加速器保持空载。</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>The service that these accelerators work for.</source>
        <translation>这些加速器所属的服务。</translation>
    </message>
</context>
<context>
    <name>SelectionPage</name>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择对象</translation>
    </message>
    <message>
        <source>Click a tray, a rack or a block on the canvas to set its roles and power budget, and to see its figures and where they come from.</source>
        <translation>在画布上单击托盘、机柜或机柜组，即可设置角色和功率预算，并查看各项参数及其来源。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tray(s)</source>
        <translation>
            <numerusform>%Ln 个托盘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln 个机柜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, unit %2</source>
        <translation>%1，U%2</translation>
    </message>
    <message numerus="yes">
        <source>Block of %Ln rack(s)</source>
        <translation>
            <numerusform>机柜组，含 %Ln 个机柜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tray(s) switched off for lack of power.</source>
        <translation>
            <numerusform>%Ln 个托盘因功率不足而未上电。</numerusform>
        </translation>
    </message>
    <message>
        <source>Power group</source>
        <translation>供电组</translation>
    </message>
    <message>
        <source>Budget per group</source>
        <translation>每组功率预算</translation>
    </message>
    <message>
        <source>Each selected group gets this limit.</source>
        <translation>所选的每个供电组都使用此上限。</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Leave it empty to number the rack by its place.</source>
        <translation>留空则按机柜位置编号。</translation>
    </message>
    <message>
        <source>Power budget</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Budget per rack</source>
        <translation>每机柜功率预算</translation>
    </message>
    <message>
        <source>The most that a rack may draw, in each copy of its block.</source>
        <translation>单个机柜的功率上限，对机柜组的每一份分别生效。</translation>
    </message>
    <message>
        <source>Tray power</source>
        <translation>托盘功率</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Limit per tray</source>
        <translation>每托盘功率上限</translation>
    </message>
    <message>
        <source>The most that a tray may draw, its host included.</source>
        <translation>单个托盘的功率上限，含主机。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>机柜组</translation>
    </message>
    <message>
        <source>A block is a set of racks that is repeated as one. Leave it empty to call it after its system.</source>
        <translation>机柜组是整体复制的一组机柜。留空则以所属系统命名。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>How many times the block stands in the site. Rack and tray limits hold for each copy, group and site budgets for all.</source>
        <translation>该机柜组在站点中部署的份数。机柜和托盘的上限按每份计，供电组和站点的预算按所有份数合计。</translation>
    </message>
    <message>
        <source>The group whose budget this block shares. Groups are added on the Site tab.</source>
        <translation>该机柜组所属的供电组。可在“站点”页添加供电组。</translation>
    </message>
    <message>
        <source>Copies switched off</source>
        <translation>未上电的份数</translation>
    </message>
    <message>
        <source>The power budget has no room for them.</source>
        <translation>功率预算不足，无法为其供电。</translation>
    </message>
    <message>
        <source>Split one copy off</source>
        <translation>拆出一份</translation>
    </message>
    <message>
        <source>Makes one copy a block of its own, so that it can differ.</source>
        <translation>把其中一份拆成独立的机柜组，以便单独修改。</translation>
    </message>
    <message>
        <source>Scale-up domain</source>
        <translation>纵向扩展域</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜数</translation>
    </message>
    <message>
        <source>Racks whose switch trays serve them all.</source>
        <translation>共用交换托盘的机柜数。</translation>
    </message>
    <message>
        <source>Accelerators on switch trays</source>
        <translation>接入交换托盘的加速器</translation>
    </message>
    <message>
        <source>Others talk within their own tray, and beyond it over the scale-out fabric.</source>
        <translation>其余加速器只在本托盘内互联，跨托盘则经横向扩展网络。</translation>
    </message>
    <message>
        <source>Link bandwidth</source>
        <translation>链路带宽</translation>
    </message>
    <message>
        <source>The share of the full scale-up speed that the switch trays present can carry.</source>
        <translation>现有交换托盘可提供的带宽占纵向扩展满配带宽的比例。</translation>
    </message>
    <message>
        <source>These racks are in different domains, and talk over the scale-out fabric.</source>
        <translation>这些机柜分属不同的域，彼此经横向扩展网络通信。</translation>
    </message>
    <message>
        <source>Join the whole block</source>
        <translation>整组并为一个域</translation>
    </message>
    <message>
        <source>Join into one</source>
        <translation>合并为一个域</translation>
    </message>
    <message>
        <source>Puts the racks into one scale-up domain.</source>
        <translation>把这些机柜并入同一个纵向扩展域。</translation>
    </message>
    <message>
        <source>Join scale-up domains</source>
        <translation>合并纵向扩展域</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Gives each selected rack a scale-up domain of its own.</source>
        <translation>让所选的每个机柜各自成为一个纵向扩展域。</translation>
    </message>
    <message>
        <source>Separate scale-up domains</source>
        <translation>拆分纵向扩展域</translation>
    </message>
    <message>
        <source>Rack power</source>
        <translation>机柜功率</translation>
    </message>
</context>
<context>
    <name>ServicePage</name>
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>The service that this tab edits, that roles are painted for and whose results are shown.</source>
        <translation>当前服务：本页的设置、角色分配和显示的结果都针对它。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Leave it empty to call the service after its model.</source>
        <translation>留空则以模型名称命名。</translation>
    </message>
    <message>
        <source>Add service</source>
        <translation>添加服务</translation>
    </message>
    <message>
        <source>Remove service</source>
        <translation>删除服务</translation>
    </message>
    <message>
        <source>Run another model or workload on part of the hardware. It starts with this service&apos;s settings and no accelerators.</source>
        <translation>用部分硬件运行另一个模型或另一类请求。新服务沿用当前服务的设置，初始没有加速器。</translation>
    </message>
    <message>
        <source>Its accelerators become spare. One service always remains.</source>
        <translation>其加速器将转为备用。至少保留一个服务。</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>请求特征</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Prompt length</source>
        <translation>输入长度</translation>
    </message>
    <message>
        <source>Mean input tokens of a request, reused ones included.</source>
        <translation>每个请求的平均输入 Token 数，含复用的部分。</translation>
    </message>
    <message>
        <source>Output length</source>
        <translation>输出长度</translation>
    </message>
    <message>
        <source>Mean tokens generated for a request, reasoning included.</source>
        <translation>每个请求平均生成的 Token 数，含思考过程。</translation>
    </message>
    <message>
        <source>Length spread</source>
        <translation>长度波动</translation>
    </message>
    <message>
        <source>Lengths are spread evenly this far above and below their mean. The longest request has to fit in memory.</source>
        <translation>长度以均值为中心，按此幅度上下均匀分布。显存须能容纳最长的请求。</translation>
    </message>
    <message>
        <source>Prefix reuse</source>
        <translation>前缀复用率</translation>
    </message>
    <message>
        <source>Prefixes in use</source>
        <translation>前缀总量</translation>
    </message>
    <message>
        <source>Distinct prefix tokens that requests return to. A cache that holds fewer has a lower hit rate.</source>
        <translation>被反复使用的前缀去重后的 Token 总数。缓存容量小于此值时，命中率会下降。</translation>
    </message>
    <message>
        <source>Cache hit rate</source>
        <translation>缓存命中率</translation>
    </message>
    <message>
        <source>The share of prompt tokens read from the cache.</source>
        <translation>从缓存读取的输入 Token 占比。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>性能目标</translation>
    </message>
    <message>
        <source>not used offline</source>
        <translation>离线时不使用</translation>
    </message>
    <message>
        <source>The share of requests that must meet the target: half at the median, 99% at p99.</source>
        <translation>须达标的请求比例：中位数为 50%，p99 为 99%。</translation>
    </message>
    <message>
        <source>TTFT target</source>
        <translation>首 Token 时延目标</translation>
    </message>
    <message>
        <source>The longest acceptable time from arrival to the first token.</source>
        <translation>从请求到达至输出首个 Token 可接受的最长时间。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>不设</translation>
    </message>
    <message>
        <source>TTFT percentile</source>
        <translation>TTFT 分位数</translation>
    </message>
    <message>
        <source>Speed target</source>
        <translation>生成速度目标</translation>
    </message>
    <message>
        <source>The fewest output tokens a second that each user should get.</source>
        <translation>单用户生成速度的下限，即每个用户每秒至少得到的输出 Token 数。</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>Token/s</translation>
    </message>
    <message>
        <source>Speed percentile</source>
        <translation>生成速度分位数</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Where the operating point lies: at the most load that meets the targets, at a load that you give, or saturated with no targets.</source>
        <translation>工作点的确定方式：满足目标的最大负载、指定的负载，或不考虑目标的满负载。</translation>
    </message>
    <message>
        <source>Most that meets the targets</source>
        <translation>满足目标的最大负载</translation>
    </message>
    <message>
        <source>A number of users</source>
        <translation>指定并发数</translation>
    </message>
    <message>
        <source>A request rate</source>
        <translation>指定请求速率</translation>
    </message>
    <message>
        <source>Offline (saturated)</source>
        <translation>离线（满负载）</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>Request rate</source>
        <translation>请求速率</translation>
    </message>
    <message>
        <source>Requests that arrive each second, on average.</source>
        <translation>平均每秒到达的请求数。</translation>
    </message>
    <message>
        <source>req/s</source>
        <translation>请求/s</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>推理阶段</translation>
    </message>
    <message>
        <source>With one phase, the other is taken to run elsewhere at no cost, as in vendors&apos; prefill-only and decode-only figures.</source>
        <translation>只选一个阶段时，视另一阶段在别处运行且不计开销，与厂商“仅预填充”“仅解码”数据的口径一致。</translation>
    </message>
    <message>
        <source>Both phases</source>
        <translation>预填充和解码</translation>
    </message>
    <message>
        <source>Prefill only</source>
        <translation>仅预填充</translation>
    </message>
    <message>
        <source>Decode only</source>
        <translation>仅解码</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>自动（%1）</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Precision and software</source>
        <translation>精度与软件</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>The serving stack whose efficiency is assumed. Automatic takes the preferred one for each chip family.</source>
        <translation>按哪个推理框架的效率估算。自动模式为每个芯片系列选用首选框架。</translation>
    </message>
    <message>
        <source>Requests in the system at once, queued ones included. Each user asks again as soon as answered.</source>
        <translation>系统中同时存在的请求数，含排队中的请求。每个用户收到回答后立即发出下一个请求。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the names in a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1（截至 %2）</translation>
    </message>
    <message>
        <source>%1: not fitted to any measurement.</source>
        <translation>%1：未经实测数据拟合。</translation>
    </message>
    <message>
        <source>%1: fitted to %2, running %3, with prompts of up to %4 tokens.</source>
        <translation>%1：按 %2 运行 %3 的实测数据拟合，输入最长 %4 Token。</translation>
    </message>
    <message>
        <source>%1 (not available for these chips)</source>
        <translation>%1（不适用于当前芯片）</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Under a power limit, a service gives up all that it can before one of a higher priority gives up anything.</source>
        <translation>功率受限时，低优先级的服务先让出全部可让的功率，之后才轮到更高优先级的服务。</translation>
    </message>
    <message>
        <source>The share of prompt tokens that repeat an earlier prefix. They are read instead of computed if accelerator memory or the cache holds them.</source>
        <translation>输入 Token 中与先前前缀重复的比例。若加速器显存或缓存中存有这些前缀，就直接读取而不重新计算。</translation>
    </message>
    <message>
        <source>The format of the weights. Automatic takes an imported checkpoint&apos;s own, and otherwise the narrowest that each chip computes in. Output quality is not modelled.</source>
        <translation>权重的格式。选择“自动”时，导入的模型沿用权重文件自身的格式，其他模型采用每种芯片支持计算的最低精度格式。不评估输出质量。</translation>
    </message>
    <message>
        <source>The format of the KV cache. FP8 holds twice the tokens of BF16. Automatic takes an imported checkpoint&apos;s own, and otherwise FP8 where the chip has it.</source>
        <translation>KV 缓存的格式。FP8 可容纳的 Token 数是 BF16 的两倍。选择“自动”时，导入的模型沿用权重文件自身的格式，其他模型在芯片支持时采用 FP8。</translation>
    </message>
</context>
<context>
    <name>SitePage</name>
    <message>
        <source>Design</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Shown on the design&apos;s tab. Leave it empty to call the design after its first system.</source>
        <translation>显示在方案标签页上。留空则以第一个系统命名。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Saved with the design. They change no result.</source>
        <translation>随方案保存，不影响结果。</translation>
    </message>
    <message>
        <source>Notes: purpose, assumptions, open questions</source>
        <translation>备注：用途、假设、待定问题</translation>
    </message>
    <message>
        <source>Site power</source>
        <translation>站点功率</translation>
    </message>
    <message>
        <source>Site budget</source>
        <translation>站点功率预算</translation>
    </message>
    <message>
        <source>The most IT power that all racks and the scale-out fabric may draw together. Cooling comes on top.</source>
        <translation>所有机柜和横向扩展网络合计的 IT 功率上限，不含制冷。</translation>
    </message>
    <message>
        <source>Power policy</source>
        <translation>功率策略</translation>
    </message>
    <message>
        <source>Dynamic shares each limit by real draw, and slows accelerators to stay within it. Static reserves each tray&apos;s peak, and trays that do not fit stay off.</source>
        <translation>动态：按实际功耗分配功率，必要时让加速器降频。静态：按峰值为每个托盘预留功率，预算容纳不下的托盘不上电。</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Accelerator cap</source>
        <translation>单卡功率上限</translation>
    </message>
    <message>
        <source>The most that any one accelerator package may draw. Its clock falls until the draw fits.</source>
        <translation>单个加速器的功率上限。超出时降频，直至满足上限。</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>Power usage effectiveness: facility watts for each IT watt. It changes only the figures that count facility power.</source>
        <translation>电能利用效率：机房总功耗与 IT 功耗之比。只影响按机房总功耗计算的指标。</translation>
    </message>
    <message>
        <source>Where the power goes</source>
        <translation>功耗构成</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>The packages, with their memory.</source>
        <translation>加速器封装，含显存。</translation>
    </message>
    <message>
        <source>Hosts and other trays</source>
        <translation>主机及其他托盘</translation>
    </message>
    <message>
        <source>CPUs, memory, NICs, fans and conversion loss, with memory, SSD and management trays.</source>
        <translation>CPU、内存、网卡、风扇和电源转换损耗，以及内存、SSD 和管理托盘。</translation>
    </message>
    <message>
        <source>Scale-up switches</source>
        <translation>纵向扩展交换机</translation>
    </message>
    <message>
        <source>The switch trays in the racks.</source>
        <translation>机柜内的交换托盘。</translation>
    </message>
    <message>
        <source>Scale-out fabric</source>
        <translation>横向扩展网络</translation>
    </message>
    <message>
        <source>Switches and optics outside the racks.</source>
        <translation>机柜之外的交换机和光模块。</translation>
    </message>
    <message>
        <source>Facility power</source>
        <translation>机房总功耗</translation>
    </message>
    <message>
        <source>Drawn IT power × PUE: with cooling and losses.</source>
        <translation>实际 IT 功耗 × PUE，含制冷和供电损耗。</translation>
    </message>
    <message>
        <source>Power groups</source>
        <translation>供电组</translation>
    </message>
    <message>
        <source>Remove power group</source>
        <translation>删除供电组</translation>
    </message>
    <message>
        <source>Its racks move to the neighbouring group.</source>
        <translation>其中的机柜将移入相邻的供电组。</translation>
    </message>
    <message>
        <source>Add power group</source>
        <translation>添加供电组</translation>
    </message>
    <message>
        <source>Port speed</source>
        <translation>端口速率</translation>
    </message>
    <message>
        <source>The speed of the switch ports, which slows faster NICs. Left empty, each NIC runs at its own speed.</source>
        <translation>交换机端口速率，更快的网卡会受其限制。留空则按网卡自身速率。</translation>
    </message>
    <message>
        <source>As the NICs</source>
        <translation>同网卡</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>Bandwidth between racks is the port speed divided by this. 1 is a non-blocking network.</source>
        <translation>机柜间带宽等于端口速率除以此值。1 表示无阻塞网络。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>时延</translation>
    </message>
    <message>
        <source>The least time that a message takes to cross it.</source>
        <translation>一条消息穿过网络所需的最短时间。</translation>
    </message>
    <message>
        <source>Power per port</source>
        <translation>每端口功耗</translation>
    </message>
    <message>
        <source>Switches and optics for each NIC port. It counts against the site&apos;s budget, outside every rack.</source>
        <translation>每个网卡端口分摊的交换机和光模块功耗。计入站点预算，不计入机柜。</translation>
    </message>
    <message>
        <source>Still at assumed defaults: %1. Enter your network&apos;s own figures if you know them.</source>
        <translation>以下各项仍为默认的假设值：%1。如已知实际网络参数，请填入。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Only the first %1 groups are listed. Select any other on the canvas to edit it.</source>
        <translation>仅列出前 %1 个供电组，其余请在画布上选中后编辑。</translation>
    </message>
    <message>
        <source>Sharing the power</source>
        <translation>功率分配</translation>
    </message>
    <message>
        <source>Reserved per tray</source>
        <translation>每托盘预留功率</translation>
    </message>
    <message>
        <source>What the static policy sets aside for each compute tray, with its share of switches, shelves and fabric. Left empty, every tray reserves its own peak.</source>
        <translation>静态策略为每个计算托盘预留的功率，含其分摊的交换托盘、电源框和网络。留空则各托盘按自身峰值功耗预留。</translation>
    </message>
    <message>
        <source>Its peak</source>
        <translation>按峰值</translation>
    </message>
    <message>
        <source>The reservation has no effect while the policy is dynamic.</source>
        <translation>当前为动态策略，每托盘预留功率不起作用。</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>预留余量</translation>
    </message>
    <message>
        <source>The share of each site, group and rack budget that is never handed out, as a safety margin.</source>
        <translation>站点、供电组和机柜的功率预算中留作安全余量、不予分配的比例。</translation>
    </message>
    <message>
        <source>Racks that share one feed and its limit. Drag racks into it on the canvas.</source>
        <translation>共用一路供电及其功率上限的机柜。在画布上把机柜拖入即可。</translation>
    </message>
</context>
<context>
    <name>TechniquesSection</name>
    <message>
        <source>Techniques</source>
        <translation>推理优化</translation>
    </message>
    <message>
        <source>defaults</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>This model has no multi-token prediction, so it drafts nothing.</source>
        <translation>此模型不支持多 Token 预测，不会生成草稿。</translation>
    </message>
    <message>
        <source>This model is dense, so the two expert settings change nothing.</source>
        <translation>此模型为稠密模型，两项专家设置不起作用。</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Sets every technique back to its default.</source>
        <translation>把所有优化设置恢复为默认值。</translation>
    </message>
    <message>
        <source>Restore default techniques</source>
        <translation>恢复默认优化设置</translation>
    </message>
    <message>
        <source>MTP draft tokens</source>
        <translation>MTP 草稿 Token 数</translation>
    </message>
    <message>
        <source>Tokens that multi-token prediction drafts in each decode step. 0 switches it off.</source>
        <translation>多 Token 预测在每个解码步生成的草稿 Token 数。0 表示关闭。</translation>
    </message>
    <message>
        <source>Draft acceptance</source>
        <translation>草稿接受率</translation>
    </message>
    <message>
        <source>The chance that a drafted token is accepted, given that those before it were. It depends on the text.</source>
        <translation>在前面的草稿均被接受时，下一个草稿 Token 被接受的概率，与文本内容有关。</translation>
    </message>
    <message>
        <source>Batch limit per rank</source>
        <translation>每 Rank 批大小上限</translation>
    </message>
    <message>
        <source>The most requests that one rank decodes at once. Left empty, only KV room limits the batch.</source>
        <translation>单个 Rank 同时解码的最大请求数。留空则仅受 KV 空间限制。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Prefill chunk</source>
        <translation>预填充分块大小</translation>
    </message>
    <message>
        <source>The most prompt tokens that one rank takes in a step. Longer prompts are prefilled in several steps.</source>
        <translation>单个 Rank 每步最多处理的输入 Token 数。更长的输入分多步预填充。</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Microbatch overlap</source>
        <translation>微批次计算通信重叠</translation>
    </message>
    <message>
        <source>Splits a step in two, so that one half computes while the other communicates. Used only in steps where it gains.</source>
        <translation>把一步拆成两个微批次，一个计算时另一个通信。仅在有收益时启用。</translation>
    </message>
    <message>
        <source>Balanced prompt scheduling</source>
        <translation>预填充均衡调度</translation>
    </message>
    <message>
        <source>Spreads prompts evenly over data-parallel ranks, so that they wait less for one another.</source>
        <translation>把预填充请求均匀分给各数据并行 Rank，减少相互等待。</translation>
    </message>
    <message>
        <source>Graph launch (CUDA graphs)</source>
        <translation>图模式执行（CUDA Graph）</translation>
    </message>
    <message>
        <source>Replays a recorded step instead of launching each kernel. It matters most at small batches.</source>
        <translation>重放录制好的计算图，而非逐个下发算子。小批量时收益最明显。</translation>
    </message>
    <message>
        <source>Perfect expert balance</source>
        <translation>专家负载完全均衡</translation>
    </message>
    <message>
        <source>Assumes that every rank gets the same number of tokens, as some vendor figures do. Real routing falls short of it.</source>
        <translation>假定每个 Rank 分到的 Token 数相同，部分厂商数据即如此假定；实际路由达不到。</translation>
    </message>
    <message>
        <source>Redundant experts</source>
        <translation>冗余专家数</translation>
    </message>
    <message>
        <source>Extra copies of the busiest experts in each layer. They cost memory and even out the load.</source>
        <translation>每层热点专家的额外副本，以显存换取负载均衡。</translation>
    </message>
    <message>
        <source>Prefix cache in accelerator memory</source>
        <translation>在显存中缓存前缀</translation>
    </message>
    <message>
        <source>Keeps reused prefixes in the KV room that requests leave free, where a hit costs no read. It needs no tray in the cache.</source>
        <translation>把复用的前缀保留在请求未占用的 KV 空间中，命中时无需读取，也不需要缓存托盘。</translation>
    </message>
</context>
<context>
    <name>rackwright::InspectorPanel</name>
    <message>
        <source>Inspector</source>
        <translation>属性面板</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Model, workload, targets and parallelism</source>
        <translation>模型、请求特征、目标和并行策略</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选对象</translation>
    </message>
    <message>
        <source>Roles, power and catalog figures of what is selected</source>
        <translation>所选对象的角色、功率和硬件库参数</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Power budget, power groups and network of the whole design</source>
        <translation>整个方案的功率预算、供电组和网络</translation>
    </message>
</context>
</TS>
