<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AskingRows</name>
    <message>
        <source>Ask for</source>
        <translation>提问方式</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不提问</translation>
    </message>
    <message>
        <source>A prediction, from choices</source>
        <translation>预测题（选择作答）</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数值题</translation>
    </message>
    <message>
        <source>An answer in words</source>
        <translation>文字题</translation>
    </message>
    <message>
        <source>A design that meets goals</source>
        <translation>任务（让方案达成目标）</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Right to within</source>
        <translation>允许误差</translation>
    </message>
    <message>
        <source>This is the right answer</source>
        <translation>这是正确答案</translation>
    </message>
    <message>
        <source>Or right if</source>
        <translation>或按条件判定</translation>
    </message>
    <message>
        <source>A condition on figures, which the engine checks</source>
        <translation>关于指标的条件，由引擎判定</translation>
    </message>
    <message>
        <source>Remove this choice</source>
        <translation>删除此选项</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>Explain the answer afterwards</source>
        <translation>作答后给出讲解</translation>
    </message>
    <message>
        <source>The explanation</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Must be</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>不低于</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>不高于</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Met if</source>
        <translation>达成条件</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>文字说明</translation>
    </message>
    <message>
        <source>Remove this goal</source>
        <translation>删除此目标</translation>
    </message>
    <message>
        <source>Add a goal</source>
        <translation>添加目标</translation>
    </message>
    <message>
        <source>Students may change %1</source>
        <translation>学生可以修改%1</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A solution</source>
        <translation>参考解法</translation>
    </message>
    <message>
        <source>Take the main window&apos;s design as the solution</source>
        <translation>以主窗口中的方案作为参考解法</translation>
    </message>
</context>
<context>
    <name>BudgetSlider</name>
    <message>
        <source>%1 slider</source>
        <translation>%1滑块</translation>
    </message>
    <message>
        <source>Drag to see the results follow. The right end removes the limit; Esc cancels a drag.</source>
        <translation>拖动时结果实时更新。拖到最右端即不限功率；按 Esc 取消本次拖动。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
</context>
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
    <message>
        <source>Hyper-connections and attention over residuals are treated as plain residuals, which understates their memory traffic.</source>
        <translation>超连接和残差注意力按普通残差连接处理，会低估访存量。</translation>
    </message>
</context>
<context>
    <name>ChoiceField</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>%1, %2 against the baseline</source>
        <translation>%1，相对基准 %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 cannot run.</source>
        <translation>%1 无法运行。</translation>
    </message>
    <message>
        <source>%1 delivers %2 and draws %3, which is %4.</source>
        <translation>%1的吞吐量为 %2，实际功耗为 %3，每瓦吞吐量为 %4。</translation>
    </message>
    <message>
        <source>At the median, a user waits %1 for the first token and then gets %2 tokens/s.</source>
        <translation>按中位数计，用户等待 %1 收到首个 Token，之后的生成速度为 %2 Token/s。</translation>
    </message>
    <message>
        <source>It costs %1.</source>
        <translation>成本为%1。</translation>
    </message>
    <message>
        <source>No design meets its targets, so none is ranked.</source>
        <translation>没有方案达标，因此不排名。</translation>
    </message>
    <message>
        <source>Only %1 meets its targets.</source>
        <translation>只有 %1达标。</translation>
    </message>
    <message>
        <source>%1 costs the least, %2</source>
        <translation>%1的成本最低：%2</translation>
    </message>
    <message>
        <source>Among designs priced by cost of ownership, %1 costs the least, %2</source>
        <translation>在按自持成本计价的方案中，%1的成本最低：%2</translation>
    </message>
    <message>
        <source>Of those with a price, %1 costs the least, %2</source>
        <translation>在价格已知的方案中，%1的成本最低：%2</translation>
    </message>
    <message>
        <source>%1 has the most throughput, %2</source>
        <translation>%1的吞吐量最高，为 %2</translation>
    </message>
    <message>
        <source>%1 is the most power-efficient, at %2</source>
        <translation>%1的能效最高，为 %2</translation>
    </message>
    <message>
        <source>They deliver the same throughput.</source>
        <translation>各方案的吞吐量相同。</translation>
    </message>
    <message>
        <source>Fewer than two designs have a comparable throughput.</source>
        <translation>吞吐量可比的方案不足两个。</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>workload</source>
        <translation>请求特征</translation>
    </message>
    <message>
        <source>targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>terms of cost</source>
        <translation>成本口径</translation>
    </message>
    <message>
        <source>services or phases</source>
        <translation>服务或阶段</translation>
    </message>
    <message>
        <source>Not like for like: the baseline differs from %1 in %2.</source>
        <translation>对比条件不一致：%1的%2与基准不同。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 misses its targets.</source>
        <translation>%1 未达标。</translation>
    </message>
    <message>
        <source>A single design is not scaled.</source>
        <translation>只有一个方案时不做折算。</translation>
    </message>
    <message>
        <source>Cannot run: %1.</source>
        <translation>无法运行：%1。</translation>
    </message>
    <message>
        <source>Missed targets exclude %1 from the ranking.</source>
        <translation>%1未达标，因此不参与排名。</translation>
    </message>
    <message>
        <source>Running only one phase excludes %1 from the ranking.</source>
        <translation>%1只运行一个阶段，因此不参与排名。</translation>
    </message>
    <message>
        <source>The baseline&apos;s job was not applied to %1, because the number of services differs.</source>
        <translation>%1的服务数量与基准不同，因此未采用基准方案的任务。</translation>
    </message>
    <message>
        <source>The baseline has no price, so nothing is scaled.</source>
        <translation>基准方案缺少价格，因此未作折算。</translation>
    </message>
    <message>
        <source>The baseline cannot run, so nothing is scaled.</source>
        <translation>基准方案无法运行，因此未作折算。</translation>
    </message>
    <message>
        <source>The cost of %1 is unknown: no price.</source>
        <translation>%1缺少价格，因此成本未知。</translation>
    </message>
    <message>
        <source>Rental prices are used for %1, and are not ranked against costs of ownership.</source>
        <translation>%1按租赁价计，不与自持成本一同排名。</translation>
    </message>
    <message>
        <source>The precision of %2 differs from the baseline&apos;s (%1).</source>
        <translation>%2的精度与基准（%1）不同。</translation>
    </message>
    <message>
        <source>The power of %1 is estimated, not measured.</source>
        <translation>%1的功耗为预估值，并非实测。</translation>
    </message>
    <message>
        <source>The scaled figures for %1 are for a fixed load, not for full capacity.</source>
        <translation>%1按固定负载折算，结果不代表其最大服务能力。</translation>
    </message>
    <message>
        <source>For %1, latencies and plots cover only the first of several services.</source>
        <translation>%1含多项服务，时延和曲线只取第一项服务。</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>按实际配置</translation>
    </message>
    <message>
        <source>Equal drawn power</source>
        <translation>相同实际功耗</translation>
    </message>
    <message>
        <source>Equal provisioned power</source>
        <translation>相同预留功率</translation>
    </message>
    <message>
        <source>Equal cost</source>
        <translation>相同成本</translation>
    </message>
    <message>
        <source>Equal accelerator count</source>
        <translation>相同加速器数量</translation>
    </message>
    <message>
        <source>%1, KV %2</source>
        <translation>%1，KV %2</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>本方案</translation>
    </message>
    <message>
        <source>Design %1</source>
        <translation>%1 方案</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Scaled × %1</source>
        <translation>折算 × %1</translation>
    </message>
    <message>
        <source>Not scaled</source>
        <translation>未折算</translation>
    </message>
    <message>
        <source>Misses its targets</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>money, and what it is for</comment>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a figure and its unit</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>无价格</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>并发用户数</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Confidence: speed</source>
        <translation>可信度：速度</translation>
    </message>
    <message>
        <source>Confidence: power</source>
        <translation>可信度：功耗</translation>
    </message>
    <message>
        <source>Ranges are 80% ranges.</source>
        <translation>所列范围均为 80% 区间。</translation>
    </message>
    <message>
        <source>Designs are compared as built, whatever their size.</source>
        <translation>各方案按实际配置对比，不按规模折算。</translation>
    </message>
    <message>
        <source>Each design is scaled to the baseline&apos;s drawn power, %1.</source>
        <translation>各方案均折算到基准方案的实际功耗 %1。</translation>
    </message>
    <message>
        <source>Each design is scaled to the baseline&apos;s provisioned power, %1.</source>
        <translation>各方案均折算到基准方案的预留功率 %1。</translation>
    </message>
    <message>
        <source>Each design is scaled to the baseline&apos;s cost, %1 an hour.</source>
        <translation>各方案均折算到基准方案的成本，即每小时 %1。</translation>
    </message>
    <message>
        <source>Each design is scaled to the baseline&apos;s %1 accelerators.</source>
        <translation>各方案均折算到基准方案的 %1 个加速器。</translation>
    </message>
    <message>
        <source>Each design runs at the highest load that gives every user at least %1 tokens/s.</source>
        <translation>各方案均取单用户生成速度不低于 %1 Token/s 时的最大负载。</translation>
    </message>
    <message>
        <source>The designs run the baseline&apos;s job.</source>
        <translation>各方案均运行基准方案的任务。</translation>
    </message>
    <message>
        <source>Roles are balanced for the most throughput.</source>
        <translation>角色配比已按最大吞吐量优化。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和 %2</translation>
    </message>
    <message>
        <source>Requests in flight</source>
        <translation>在途请求数</translation>
    </message>
    <message>
        <source>Cache hit rate</source>
        <translation>缓存命中率</translation>
    </message>
    <message>
        <source>%1; its chance of being the best is %2.</source>
        <translation>%1；它是最佳方案的概率为 %2。</translation>
    </message>
    <message>
        <source>With every design at its best, %1 leads instead: %2, against %3.</source>
        <translation>若各方案都调到最佳配置，则改由 %1领先，为 %2；原领先方案为 %3。</translation>
    </message>
    <message>
        <source>As built, %1 would leave over a tenth of the throughput unused.</source>
        <translation>按现有配置，%1有一成以上的吞吐能力未被利用。</translation>
    </message>
    <message>
        <source>Chance of the most throughput</source>
        <translation>吞吐量最高的概率</translation>
    </message>
    <message>
        <source>and ratio</source>
        <translation>及比值区间</translation>
    </message>
    <message>
        <source>Throughput at its best</source>
        <translation>最佳配置下的吞吐量</translation>
    </message>
    <message>
        <source>★ best; ☆ ahead, but with less than a 90% chance against those marked ≈. Percentages are against the baseline, and ranges are 80% ranges. At its best, a design has balanced roles and settings, in the block size that serves the most.</source>
        <translation>★ 最佳；☆ 领先，但胜过标 ≈ 者的概率不足 90%。百分比为相对基准的差异，所列范围均为 80% 区间。最佳配置指角色配比和各项设置均已优化，并采用总吞吐量最高的单套规模。</translation>
    </message>
    <message>
        <source>Each design is scaled to draw at most %1.</source>
        <translation>各方案均折算到实际功耗不超过 %1。</translation>
    </message>
    <message>
        <source>Each design is scaled to at most %1 of provisioned power.</source>
        <translation>各方案均折算到预留功率不超过 %1。</translation>
    </message>
    <message>
        <source>Few copies of %1 fit, so the figures are pro rata.</source>
        <translation>此规模下只能容纳少数几套 %1，因此结果按比例折算。</translation>
    </message>
    <message>
        <source>Only whole copies count, and they share one network.</source>
        <translation>只按整套计算，各套共用一个网络。</translation>
    </message>
    <message>
        <source>The cost of %1 rests on an assumed price.</source>
        <translation>%1 的成本基于假设的价格。</translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 的功耗为 %2。</translation>
    </message>
    <message>
        <source>%1 gets %2 %3.</source>
        <translation>%1：%2 %3。</translation>
    </message>
    <message>
        <source>The tokens of unlike services are not added up.</source>
        <translation>不同服务的 Token 不作合计。</translation>
    </message>
    <message>
        <source>Several services have no single demand, so nothing is scaled. Give each its demand in a study&apos;s brief.</source>
        <translation>多个服务没有统一的需求量，因此未作折算。请在选型的需求说明中分别填写各服务的需求。</translation>
    </message>
    <message>
        <source>Equal demand</source>
        <translation>同等需求</translation>
    </message>
    <message>
        <source>Each design is scaled to the baseline&apos;s throughput, %1 tokens/s.</source>
        <translation>各方案均折算到基准方案的吞吐量，即 %1 Token/s。</translation>
    </message>
    <message>
        <source>The hall is too small, or has too little power or cooling, for %1.</source>
        <translation>机房的面积、供电或制冷不能满足 %1 的需要。</translation>
    </message>
</context>
<context>
    <name>CostInputs</name>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（假设值）</translation>
    </message>
    <message>
        <source>Entered as %1.</source>
        <translation>输入值为 %1。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Basis and assumptions</source>
        <translation>口径与假设</translation>
    </message>
    <message>
        <source>Electricity price</source>
        <translation>电价</translation>
    </message>
    <message>
        <source>Paid on the facility&apos;s draw: IT power × PUE.</source>
        <translation>按机房总功耗计费，即 IT 功耗 × PUE。</translation>
    </message>
    <message>
        <source>Purchase prices</source>
        <translation>采购价</translation>
    </message>
    <message>
        <source>All-in hourly rates</source>
        <translation>全包小时单价</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>缺 %1 项</translation>
    </message>
    <message>
        <source>The design has no hardware to price yet.</source>
        <translation>方案中还没有可计价的硬件。</translation>
    </message>
    <message>
        <source>The catalog has %1.</source>
        <translation>硬件库价格为 %1。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The catalog has no published price. Enter your own.</source>
        <translation>硬件库中没有公开价格，请自行填写。</translation>
    </message>
    <message>
        <source>Converted from %1.</source>
        <translation>由 %1 换算。</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>The unit price; this design has %1. Clear it to go back to the catalog&apos;s price.</source>
        <translation>此处为单价，本方案共 %1 个。清空即恢复硬件库价格。</translation>
    </message>
    <message>
        <source>Change the price of %1</source>
        <translation>修改 %1 的价格</translation>
    </message>
    <message>
        <source>Restore the catalog price</source>
        <translation>恢复硬件库价格</translation>
    </message>
    <message>
        <source>Goes back to the catalog&apos;s price and source.</source>
        <translation>恢复为硬件库中的价格及其来源。</translation>
    </message>
    <message>
        <source>An accelerator&apos;s price includes its share of hosts, switches and rack. Prices for a system, a server or a month are entered in the Study view.</source>
        <translation>单卡价格包含分摊的主机、交换机和机柜费用。整套系统、单台服务器或按月的报价请在“选型”视图中填写。</translation>
    </message>
    <message>
        <source>This is the price of one %1. Enter that of a whole system or server under Prices in the Study view.</source>
        <translation>此处填写的是单张 %1 的价格。整套系统或服务器的价格请在“选型”视图的“价格”中填写。</translation>
    </message>
</context>
<context>
    <name>CostText</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>A price is missing</source>
        <translation>缺少价格</translation>
    </message>
    <message>
        <source>Cost per million output tokens</source>
        <translation>每百万输出 Token 成本</translation>
    </message>
    <message>
        <source>Cost per million input tokens</source>
        <translation>每百万输入 Token 成本</translation>
    </message>
    <message>
        <source>No output tokens</source>
        <translation>无输出 Token</translation>
    </message>
    <message>
        <source>Cost an hour</source>
        <translation>每小时成本</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>每年 %1</translation>
    </message>
    <message>
        <source>IT energy per million output tokens</source>
        <translation>每百万输出 Token 的 IT 能耗</translation>
    </message>
    <message>
        <source>Facility energy per million output tokens</source>
        <translation>每百万输出 Token 的机房总能耗</translation>
    </message>
    <message>
        <source>%2 kWh at PUE %1</source>
        <translation>%2 kWh，PUE %1</translation>
    </message>
    <message>
        <source>Assumes %1% utilisation. All-in hourly rates already include electricity and cooling, so neither is added.</source>
        <translation>按利用率 %1% 计。全包小时单价已含电费和制冷费用，不再另计。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>No hourly rate is known for %1. Enter your own to get the totals.</source>
        <translation>%1 的小时单价未知。填写后才能得出合计。</translation>
    </message>
    <message>
        <source>No purchase price is known for %1. Enter your own to get the totals.</source>
        <translation>%1 的采购价未知。填写后才能得出合计。</translation>
    </message>
    <message>
        <source>Two kinds of price are mixed: a rental price for %1, and a cost of ownership for %2. A rental price includes the provider&apos;s margin. Enter rates of one kind.</source>
        <translation>价格口径不一致：%1 为租赁价，%2 为自持成本。租赁价含服务商利润，请填写同一口径的单价。</translation>
    </message>
    <message>
        <source>The rate for %1 is a rental price, which includes the provider&apos;s margin. Do not compare it with the catalog&apos;s costs of ownership for other hardware.</source>
        <translation>%1 的单价是租赁价，含服务商利润，不宜与硬件库中其他硬件的自持成本直接比较。</translation>
    </message>
    <message>
        <source>These figures are for a load at which the design misses its targets.</source>
        <translation>方案在当前负载下未满足目标，以上数字均按此负载计算。</translation>
    </message>
    <message>
        <source>The cost of prefill that runs elsewhere is not included.</source>
        <translation>在别处运行的预填充未计入成本。</translation>
    </message>
    <message>
        <source>A prefill-only service generates no output tokens. In the total, its cost is spread over the other services&apos; output tokens.</source>
        <translation>仅预填充的服务不产生输出 Token；在合计中，其成本由其他服务的输出 Token 分摊。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>单价</translation>
    </message>
    <message>
        <source>Hourly rate</source>
        <translation>小时单价</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Capital (purchase: %1)</source>
        <translation>折旧（采购总额 %1）</translation>
    </message>
    <message>
        <source>Electricity, with cooling</source>
        <translation>电费（含制冷）</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>%1 (input)</source>
        <translation>%1（输入）</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>M tokens an hour</source>
        <translation>百万 Token/小时</translation>
    </message>
    <message>
        <source>Cost / M tokens</source>
        <translation>成本/百万 Token</translation>
    </message>
    <message>
        <source>IT energy / M</source>
        <translation>IT 能耗/百万 Token</translation>
    </message>
    <message>
        <source>Facility energy / M</source>
        <translation>总能耗/百万 Token</translation>
    </message>
    <message>
        <source>Prefill pool</source>
        <translation>预填充资源池</translation>
    </message>
    <message>
        <source>Idle share</source>
        <translation>闲置比例</translation>
    </message>
    <message>
        <source>Idle bandwidth</source>
        <translation>闲置带宽</translation>
    </message>
    <message>
        <source>Cost an hour, at most</source>
        <translation>每小时成本上限</translation>
    </message>
    <message>
        <source>Memory and SSD trays</source>
        <translation>内存与 SSD 托盘</translation>
    </message>
    <message>
        <source>Unused accelerators</source>
        <translation>未使用的加速器</translation>
    </message>
    <message>
        <source>IT electricity</source>
        <translation>IT 电费</translation>
    </message>
    <message>
        <source>Cooling electricity</source>
        <translation>制冷电费</translation>
    </message>
    <message>
        <source>The full cost includes hardware that is spare, stranded or powered off: %1.</source>
        <translation>以下硬件处于备用、闲置或未上电状态，但仍全额计入成本：%1。</translation>
    </message>
    <message>
        <source>M is a million output tokens. Each service pays for its own accelerators, working or not. Spare accelerators and memory and SSD trays are shared among services in proportion to their accelerator counts.</source>
        <translation>表中 Token 均指输出 Token。各服务承担自身加速器的成本（无论是否在工作），并按卡数分摊备用加速器及内存、SSD 托盘的成本。</translation>
    </message>
    <message>
        <source>This is the unused share of the pool&apos;s peak memory bandwidth, multiplied by the pool&apos;s total price. The catalog has no price for the memory alone, so this is an upper bound. It is already included in the cost above.</source>
        <translation>按资源池峰值显存带宽的闲置比例乘以该资源池的总成本估算。硬件库没有显存的单独价格，因此所得为上限。此项已包含在上述成本中，不另计。</translation>
    </message>
    <message>
        <source>%1 The range covers the error in throughput and in assumed prices, but not in other prices.</source>
        <translation>%1区间涵盖吞吐量和假设价格的误差，不含其他价格的误差。</translation>
    </message>
    <message>
        <source>Assumes %1% utilisation, the purchase price spread over %2 years, and electricity at PUE %3. Staff, interest, the building, and any switches, optics, cables and CDUs without a price are not included.</source>
        <translation>假设利用率为 %1%，采购价按 %2 年分摊，电费按 PUE %3 计算。不含人力、利息、建筑，以及没有价格的交换机、光模块、线缆和 CDU。</translation>
    </message>
    <message>
        <source>Network and CDUs</source>
        <translation>网络与 CDU</translation>
    </message>
</context>
<context>
    <name>DecisionText</name>
    <message>
        <source>%1 cannot be delivered today: it is %2.</source>
        <translation>%1 目前无法交付：%2。</translation>
    </message>
    <message>
        <source>Nobody has published a measurement of %1, so its speed and power are projected from specifications.</source>
        <translation>%1 尚无公开的实测数据，其性能和功耗均按规格预估。</translation>
    </message>
    <message>
        <source>No measured run is like these services on %1, so its speed is extrapolated. Benchmark it before signing.</source>
        <translation>%1 尚无类似业务场景下的实测数据，其性能为外推值。签约前请先实测。</translation>
    </message>
    <message>
        <source>The best that ships and has been measured is %1, with %2.</source>
        <translation>已出货且有实测数据的最优方案是 %1；与推荐方案相比，%2。</translation>
    </message>
    <message>
        <source>The power that it draws is estimated, not measured.</source>
        <translation>推荐方案的功耗为估算值，未经实测。</translation>
    </message>
    <message>
        <source>The peak of %1 relies on a power cap in each rack. Without the caps, the hardware could draw %2.</source>
        <translation>须为每个机柜设置功率上限，才能将峰值功率控制在 %1。若不设上限，硬件功耗最高可达 %2。</translation>
    </message>
    <message>
        <source>There is no price for %1.</source>
        <translation>缺少以下硬件的价格：%1。</translation>
    </message>
    <message>
        <source>Assumed prices, since none is published: %1.</source>
        <translation>以下硬件没有公开价格，采用假设值：%1。</translation>
    </message>
    <message>
        <source>Prices from published reports, not from quotes: %1.</source>
        <translation>以下硬件的价格取自公开报道，并非正式报价：%1。</translation>
    </message>
    <message>
        <source>The price entered for one %1 is %2 times the catalog&apos;s. Check what it is a price for.</source>
        <translation>所填的 %1 单价是硬件库价格的 %2 倍，请核对计价单位。</translation>
    </message>
    <message>
        <source>The error of the software profile is unknown.</source>
        <translation>所用软件性能参数的误差未知。</translation>
    </message>
    <message>
        <source>Real throughput may differ by %1 to %2 (80% range). At the low end, the same load needs %3 more hardware.</source>
        <translation>实际吞吐量的偏差可能在 %1 至 %2 之间（80% 区间）。若处于下限，同样的负载需增加 %3 的硬件。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>an assumption, and its value</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 wins instead if %2.</source>
        <translation>若 %2，则 %1 胜出。</translation>
    </message>
    <message>
        <source>, or if </source>
        <translation>，或 </translation>
    </message>
    <message>
        <source>The site is too large to simulate, so its targets are checked in the steady state only.</source>
        <translation>站点规模过大，无法仿真，仅按稳态模型核对了目标。</translation>
    </message>
    <message>
        <source>No hardware is spare: after a failure, the demand may not be met.</source>
        <translation>未留备用硬件：发生故障后可能无法满足需求。</translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation>%1 不达标</translation>
    </message>
    <message>
        <source>the prompt length of %1</source>
        <translation>“%1”的输入长度</translation>
    </message>
    <message>
        <source>the answer length of %1</source>
        <translation>“%1”的输出长度</translation>
    </message>
    <message>
        <source>the reuse of %1</source>
        <translation>“%1”的复用率</translation>
    </message>
    <message>
        <source>the demand for %1</source>
        <translation>“%1”的需求量</translation>
    </message>
    <message>
        <source>the price of %1</source>
        <translation>%1 的价格</translation>
    </message>
    <message>
        <source>the real throughput of %1</source>
        <translation>%1 的实际吞吐量</translation>
    </message>
    <message>
        <source>the compute of %1</source>
        <translation>%1 的算力</translation>
    </message>
    <message>
        <source>the memory bandwidth of %1</source>
        <translation>%1 的显存带宽</translation>
    </message>
    <message>
        <source>the price of electricity</source>
        <translation>电价</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 Token</translation>
    </message>
    <message>
        <source>%1 of the figure used</source>
        <translation>当前取值的 %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>高于 %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>低于 %1</translation>
    </message>
    <message>
        <source>Each assumption moves alone, and the roles of both sites are balanced again. The value at which the runner-up wins is looked for from a quarter of the assumption to four times it.</source>
        <translation>每次只改变一项假设，并重新优化两个方案的角色配比。次选方案胜出的临界值在该假设的 1/4 至 4 倍范围内查找。</translation>
    </message>
    <message>
        <source>%1, tokens/s</source>
        <translation>%1（Token/s）</translation>
    </message>
    <message>
        <source>%1, per million tokens</source>
        <translation>%1（每百万 Token）</translation>
    </message>
    <message>
        <source>Lifetime cost</source>
        <translation>全周期成本</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>%1 rack positions</source>
        <translation>%1 个机柜位</translation>
    </message>
    <message>
        <source>%1 a rack</source>
        <translation>单柜 %1</translation>
    </message>
    <message>
        <source>too slow for %1</source>
        <translation>达不到“%1”的时延目标</translation>
    </message>
    <message>
        <source>too small for %1</source>
        <translation>容量不足以承载“%1”</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>无价格</translation>
    </message>
    <message>
        <source>other services</source>
        <translation>服务数量不符</translation>
    </message>
    <message>
        <source>cannot run %1</source>
        <translation>无法运行“%1”</translation>
    </message>
    <message>
        <source>as built</source>
        <translation>按实际配置</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜数</translation>
    </message>
    <message>
        <source>Peak power</source>
        <translation>峰值功率</translation>
    </message>
    <message>
        <source>Purchase</source>
        <translation>采购金额</translation>
    </message>
    <message>
        <source>Chance best</source>
        <translation>胜出概率</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选方案</translation>
    </message>
    <message>
        <source>Other systems, estimated</source>
        <translation>其他系统（估算）</translation>
    </message>
    <message>
        <source>An estimate comes from one quick search for each service, at the last year&apos;s demand, and is not simulated.</source>
        <translation>估算值按最后一年的需求，对每个服务各做一次快速搜索得出，未经仿真。</translation>
    </message>
    <message>
        <source>Service by service</source>
        <translation>分服务对比</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Drawn power</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>Token/s</translation>
    </message>
    <message>
        <source>Tokens/s per user</source>
        <translation>单用户生成速度</translation>
    </message>
    <message>
        <source>Cost per million tokens</source>
        <translation>每百万 Token 成本</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Cached input</source>
        <translation>缓存命中输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>All on output</source>
        <translation>全部计入输出</translation>
    </message>
    <message>
        <source>Input and cached input bear the cost of prefill, and output that of decode. The last column puts the whole cost on the output tokens.</source>
        <translation>输入和缓存命中输入分摊预填充的成本，输出分摊解码的成本。最后一列将全部成本计入输出 Token。</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>投资回报</translation>
    </message>
    <message>
        <source>Margin per MW a year</source>
        <translation>每兆瓦年度毛利</translation>
    </message>
    <message>
        <source>Payback in years</source>
        <translation>回收期（年）</translation>
    </message>
    <message>
        <source>not within its life</source>
        <translation>使用年限内无法收回</translation>
    </message>
    <message>
        <source>By year: %1</source>
        <translation>逐年明细：%1</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年度</translation>
    </message>
    <message>
        <source>Installed by then</source>
        <translation>累计部署</translation>
    </message>
    <message>
        <source>Lease</source>
        <translation>租金</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>电费</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>成本合计</translation>
    </message>
    <message>
        <source>Revenue</source>
        <translation>收入</translation>
    </message>
    <message>
        <source>What would change the decision</source>
        <translation>哪些因素会改变结论</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低值</translation>
    </message>
    <message>
        <source>Lead if low</source>
        <translation>取低值时的领先幅度</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高值</translation>
    </message>
    <message>
        <source>Lead if high</source>
        <translation>取高值时的领先幅度</translation>
    </message>
    <message>
        <source>The runner-up wins</source>
        <translation>次选方案胜出条件</translation>
    </message>
    <message>
        <source>With another model</source>
        <translation>换用其他模型</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>事项</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>待决问题</translation>
    </message>
    <message>
        <source>The recommendation</source>
        <translation>推荐方案</translation>
    </message>
    <message>
        <source>What could go wrong</source>
        <translation>主要风险</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>逐年明细</translation>
    </message>
    <message>
        <source>%1 (own design)</source>
        <translation>%1（自定义方案）</translation>
    </message>
    <message>
        <source>%1 of IT power</source>
        <translation>IT 功率 %1</translation>
    </message>
    <message>
        <source>a purchase of %1</source>
        <translation>采购预算 %1</translation>
    </message>
    <message>
        <source>Which system meets the demand at the lowest cost over %1 years?</source>
        <translation>在满足需求的前提下，哪种系统的 %1 年总成本最低？</translation>
    </message>
    <message>
        <source>Which system fills the site with the cheapest tokens for %1?</source>
        <translation>将站点全部容量用于“%1”时，哪种系统的 Token 成本最低？</translation>
    </message>
    <message>
        <source>Which system meets the demand, and fills the rest of the site with the cheapest tokens for %1?</source>
        <translation>满足既定需求后，将站点剩余容量用于“%1”，哪种系统的 Token 成本最低？</translation>
    </message>
    <message>
        <source>Which system gives %1 the most throughput within the site&apos;s limits?</source>
        <translation>在站点限制内，哪种系统能使“%1”的吞吐量最高？</translation>
    </message>
    <message>
        <source>Which system meets the demand, and gives %1 the most throughput in the rest of the site?</source>
        <translation>满足既定需求后，将站点剩余容量用于“%1”，哪种系统的吞吐量最高？</translation>
    </message>
    <message>
        <source>the demand is met after one tray fails</source>
        <translation>单托盘故障后仍满足需求</translation>
    </message>
    <message>
        <source>the demand is met after one rack fails</source>
        <translation>单机柜故障后仍满足需求</translation>
    </message>
    <message>
        <source>no limits</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>使用剩余容量</translation>
    </message>
    <message>
        <source>%1, growing by %2 a year until year %3</source>
        <translation>首年 %1，此后每年增长 %2，直至第 %3 年</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>a life of %1 years · %2 utilisation · electricity at %3 a kWh</source>
        <translation>使用年限 %1 年 · 利用率 %2 · 电价 %3/kWh</translation>
    </message>
    <message>
        <source>No allowed system meets the brief.</source>
        <translation>可选系统均不符合需求说明。</translation>
    </message>
    <message>
        <source>%1, built as “%2”</source>
        <translation>%1，按“%2”搭建</translation>
    </message>
    <message>
        <source>Buy %1. Its price is unknown.</source>
        <translation>建议采购 %1。其价格未知。</translation>
    </message>
    <message>
        <source>Take %1, for %2 and a lease of %3 a month.</source>
        <translation>建议部署 %1，其中采购部分总价 %2，租用部分月租 %3。</translation>
    </message>
    <message>
        <source>Lease %1, for %2 a month.</source>
        <translation>建议租用 %1，月租 %2。</translation>
    </message>
    <message>
        <source>Buy %1, for %2.</source>
        <translation>建议采购 %1，总价 %2。</translation>
    </message>
    <message>
        <source>That is %1, drawing %2 at full load and at most %3, against the site&apos;s limit of %4.</source>
        <translation>共 %1，满载功耗 %2，峰值不超过 %3（站点功率上限为 %4）。</translation>
    </message>
    <message>
        <source>That is %1, drawing %2 at full load and at most %3.</source>
        <translation>共 %1，满载功耗 %2，峰值不超过 %3。</translation>
    </message>
    <message>
        <source>At the selling prices given, it pays back in %1 years, with a margin of %2 a year for each MW.</source>
        <translation>按所填售价，%1 年可收回投资，每兆瓦每年的毛利为 %2。</translation>
    </message>
    <message>
        <source>At the selling prices given, it does not pay back within its life.</source>
        <translation>按所填售价，使用年限内无法收回投资。</translation>
    </message>
    <message>
        <source>It is the only candidate that meets the brief.</source>
        <translation>这是唯一符合需求说明的候选方案。</translation>
    </message>
    <message>
        <source>The chance that it is the best of the %1 candidates that meet the brief is %2.</source>
        <translation>在符合需求说明的 %1 个候选方案中，该方案的胜出概率为 %2。</translation>
    </message>
    <message>
        <source>It serves %1, or %2 input tokens/s, on %3 accelerators.</source>
        <translation>可承载 %1，输入吞吐量为 %2 Token/s；加速器配置为 %3。</translation>
    </message>
    <message>
        <source>It serves %1, or %2 output tokens/s, on %3 accelerators.</source>
        <translation>可承载 %1，输出吞吐量为 %2 Token/s；加速器配置为 %3。</translation>
    </message>
    <message>
        <source>TTFT is %1 (%2).</source>
        <translation>首 Token 时延 %1（%2）。</translation>
    </message>
    <message>
        <source>A user gets %1 tokens/s (%2, %3).</source>
        <translation>单用户生成速度 %1 Token/s（%2，%3）。</translation>
    </message>
    <message>
        <source>about the same %1</source>
        <translation>%1基本相同</translation>
    </message>
    <message>
        <source>%1 times the %2</source>
        <translation>%2为其 %1 倍</translation>
    </message>
    <message>
        <source>%1 more %2</source>
        <translation>%2高 %1</translation>
    </message>
    <message>
        <source>%1 less %2</source>
        <translation>%2低 %1</translation>
    </message>
    <message>
        <source>throughput for %1</source>
        <translation>“%1”的吞吐量</translation>
    </message>
    <message>
        <source>cost per token for %1</source>
        <translation>“%1”的 Token 成本</translation>
    </message>
    <message>
        <source>lifetime cost</source>
        <translation>全周期成本</translation>
    </message>
    <message>
        <source>The runner-up is %1, for %2.</source>
        <translation>次选方案为 %1，总价 %2。</translation>
    </message>
    <message>
        <source>The runner-up is %1.</source>
        <translation>次选方案为 %1。</translation>
    </message>
    <message>
        <source>It has %1, and its chance of being the best is %2.</source>
        <translation>该方案的胜出概率为 %2；与推荐方案相比，%1。</translation>
    </message>
    <message>
        <source>%1 has the cheapest tokens for %2: %3 a million, against %4.</source>
        <translation>就“%2”而言，%1 的每百万 Token 成本最低，为 %3，而推荐方案为 %4。</translation>
    </message>
    <message>
        <source>What %1 adds: against %4, %2 has %3.</source>
        <translation>%1 的贡献：%2 与 %4 相比，%3。</translation>
    </message>
    <message>
        <source>software that nobody has measured</source>
        <translation>未经实测的软件</translation>
    </message>
    <message>
        <source>%1, undated</source>
        <translation>%1（日期不详）</translation>
    </message>
    <message>
        <source>%1 as measured up to %2</source>
        <translation>%1（实测数据截至 %2）</translation>
    </message>
    <message>
        <source>The figures describe %1. They are a model&apos;s estimates, not measurements.</source>
        <translation>以上数据基于 %1，均为性能模型的估算值，并非实测值。</translation>
    </message>
    <message>
        <source>Raise the site&apos;s power limit from %1 to %2.</source>
        <translation>将站点功率上限从 %1 提高到 %2。</translation>
    </message>
    <message>
        <source>Raise the floor from %1 to %2 rack positions.</source>
        <translation>将机柜位从 %1 个增加到 %2 个。</translation>
    </message>
    <message>
        <source>Raise the purchase limit from %1 to %2.</source>
        <translation>将采购预算从 %1 提高到 %2。</translation>
    </message>
    <message>
        <source>Raise the limit on accelerators from %1 to %2.</source>
        <translation>将加速器数量上限从 %1 提高到 %2。</translation>
    </message>
    <message>
        <source>Raise the limit of a rack from %1 to %2.</source>
        <translation>将单柜功率上限从 %1 提高到 %2。</translation>
    </message>
    <message>
        <source>Raise the TTFT target of %1 from %2 to more than %3.</source>
        <translation>将“%1”的首 Token 时延目标从 %2 放宽到 %3 以上。</translation>
    </message>
    <message>
        <source>Lower the speed target of %1 from %2 to less than %3 tokens/s per user.</source>
        <translation>将“%1”的单用户生成速度目标从 %2 Token/s 降到 %3 Token/s 以下。</translation>
    </message>
    <message>
        <source>It carries %1 for %2, and not %3. Lower the demand, or add hardware.</source>
        <translation>该方案运行“%2”时只能承载 %1，达不到所需的 %3。请降低需求或增加硬件。</translation>
    </message>
    <message>
        <source>It misses the targets of %1 at any load. Relax them.</source>
        <translation>在任何负载下都达不到“%1”的目标。请放宽目标。</translation>
    </message>
    <message>
        <source>It has no price. Enter one under Prices.</source>
        <translation>该系统没有价格。请在“价格”中填写。</translation>
    </message>
    <message>
        <source>As built, it has another number of services than the brief. Give it as many, or let its racks be repeated.</source>
        <translation>按实际配置，该方案的服务数量与需求说明不一致。请调整服务数量，或改为按需复制其机柜。</translation>
    </message>
    <message>
        <source>It cannot run %1.</source>
        <translation>无法运行“%1”。</translation>
    </message>
    <message>
        <source>Lease a month</source>
        <translation>月租</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>同上一年</translation>
    </message>
    <message>
        <source>The site works at its peak load for %1 of the hours, and is idle for the others. Users count with the tokens that they ask for at their targets, even on faster hardware. Nothing is discounted, and the building, the scale-out network, staff and upkeep are not counted.</source>
        <translation>站点有 %1 的时间以峰值负载运行，其余时间空闲。用户的 Token 用量按刚好达到性能目标时计算，硬件更快也不多计。金额未折现，不含机房建设、横向扩展网络、人员和维保费用。</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>cached input %1</source>
        <translation>缓存命中输入 %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>a million tokens sell for: %1</source>
        <translation>每百万 Token 售价：%1</translation>
    </message>
    <message>
        <source>Start with %1, and add the others at the start of year %2.</source>
        <translation>先部署 %1，其余在第 %2 年年初增购。</translation>
    </message>
    <message>
        <source>Start with %1, and add the others at the start of years %2.</source>
        <translation>先部署 %1，其余分别在第 %2 年的年初增购。</translation>
    </message>
    <message>
        <source>At the selling prices given, it covers its costs from the start, with a margin of %1 a year for each MW.</source>
        <translation>按所给售价，从一开始即可覆盖成本，每 MW 年毛利为 %1。</translation>
    </message>
    <message>
        <source>The runner-up is %1, with a lease of %2 a month.</source>
        <translation>次选方案为 %1，月租 %2。</translation>
    </message>
    <message>
        <source>needs %1 of a limit of the hall</source>
        <translation>需求达到机房某项上限的 %1</translation>
    </message>
    <message>
        <source>a hall of %1 × %2 m</source>
        <translation>%1 × %2 m 的机房</translation>
    </message>
    <message>
        <source>a supply of %1</source>
        <translation>供电 %1</translation>
    </message>
    <message>
        <source>%1 of liquid cooling</source>
        <translation>液冷 %1</translation>
    </message>
    <message>
        <source>%1 of air cooling</source>
        <translation>风冷 %1</translation>
    </message>
    <message>
        <source>a network of two tiers</source>
        <translation>两层网络</translation>
    </message>
    <message>
        <source>Over %1 years it costs %2 with electricity, but without the building, staff, and any network and cooling equipment that has no price.</source>
        <translation>%1 年的总成本（含电费）为 %2，不含建筑、人力，以及没有价格的网络和制冷设备。</translation>
    </message>
    <message>
        <source>the site&apos;s power</source>
        <translation>站点功率</translation>
    </message>
    <message>
        <source>the rack positions</source>
        <translation>机柜位</translation>
    </message>
    <message>
        <source>the purchase</source>
        <translation>采购金额</translation>
    </message>
    <message>
        <source>the number of accelerators</source>
        <translation>加速器数量</translation>
    </message>
    <message>
        <source>The limit that binds is %1, of which it takes %2.</source>
        <translation>起约束作用的是%1，已用到上限的 %2。</translation>
    </message>
    <message>
        <source>The tightest limit is %1, of which it takes %2.</source>
        <translation>余量最小的是%1，已用到上限的 %2。</translation>
    </message>
    <message>
        <source>It does not fit the hall.</source>
        <translation>机房条件不满足该方案的要求。</translation>
    </message>
</context>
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
        <source>Software sees each die as one device.</source>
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
        <source>Takes the trays of</source>
        <translation>托盘规格</translation>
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
        <source>The rack is then limited to what its shelves supply.</source>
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
        <source>The label shown on the tray in a rack.</source>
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
        <source>Fits these racks</source>
        <translation>适用的机柜类型</translation>
    </message>
    <message>
        <source>Add a kind of accelerator</source>
        <translation>添加一种加速器</translation>
    </message>
    <message>
        <source>Remove these accelerators</source>
        <translation>删除这些加速器</translation>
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
        <source>The switch trays that connect it to other trays.</source>
        <translation>把它与其他托盘连接起来的交换托盘。</translation>
    </message>
    <message>
        <source>Link inside</source>
        <translation>内部互联</translation>
    </message>
    <message>
        <source>What connects its accelerators without switch trays.</source>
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
        <source>Remove these racks</source>
        <translation>删除这些机柜</translation>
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
        <source>Domain number</source>
        <translation>纵向扩展域编号</translation>
    </message>
    <message>
        <source>Racks with the same number share their switch trays, as one scale-up domain.</source>
        <translation>编号相同的机柜共用交换托盘，构成一个纵向扩展域。</translation>
    </message>
    <message>
        <source>Add trays</source>
        <translation>添加托盘</translation>
    </message>
    <message>
        <source>Remove these trays</source>
        <translation>删除这些托盘</translation>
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
        <source>Remove these layers</source>
        <translation>删除这些层</translation>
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
        <source>Checkpoint&apos;s weights</source>
        <translation>权重文件的权重精度</translation>
    </message>
    <message>
        <source>The format that the weights run in unless a service chooses another. If none is set, each chip uses the lowest precision that it computes in.</source>
        <translation>服务未另选格式时，权重采用此格式。若不指定，则选用各芯片支持计算的最低精度。</translation>
    </message>
    <message>
        <source>Checkpoint&apos;s KV cache</source>
        <translation>权重文件的 KV 缓存精度</translation>
    </message>
    <message>
        <source>The format of the KV cache unless a service chooses another. With none, it is FP8 where the chip has it.</source>
        <translation>服务未另选格式时，KV 缓存采用此格式。若不指定，则在芯片支持时选用 FP8。</translation>
    </message>
    <message>
        <source>Least for attention</source>
        <translation>注意力下限</translation>
    </message>
    <message>
        <source>Quantised checkpoints keep attention at this precision or higher.</source>
        <translation>量化后的模型中，注意力部分至少保持这一精度。</translation>
    </message>
    <message>
        <source>Shipped in</source>
        <translation>发布格式</translation>
    </message>
    <message>
        <source>Used on chips without 4-bit arithmetic. MXFP4 is used on every chip that runs it.</source>
        <translation>用于不支持 4 比特运算的芯片。若为 MXFP4，则凡能运行它的芯片都使用它。</translation>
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
        <source>A torus</source>
        <translation>环面（Torus）</translation>
    </message>
    <message>
        <source>Width of the experts&apos; input</source>
        <translation>专家的输入维度</translation>
    </message>
    <message>
        <source>Audio encoder</source>
        <translation>音频编码器</translation>
    </message>
    <message>
        <source>Feed-forward width</source>
        <translation>前馈层宽度</translation>
    </message>
    <message>
        <source>Mel bins</source>
        <translation>Mel 频带数</translation>
    </message>
    <message>
        <source>Positions in a window</source>
        <translation>每个窗口的位置数</translation>
    </message>
    <message>
        <source>Window, in seconds</source>
        <translation>窗口长度（秒）</translation>
    </message>
    <message>
        <source>Sparse: entries in a block</source>
        <translation>稀疏：每块的条目数</translation>
    </message>
    <message>
        <source>One projection makes keys and values</source>
        <translation>键和值共用一个投影</translation>
    </message>
    <message>
        <source>Kind of memory</source>
        <translation>显存类型</translation>
    </message>
    <message>
        <source>Such as HBM3e. Only pictures show it.</source>
        <translation>例如 HBM3e。仅用于图示。</translation>
    </message>
    <message>
        <source>Name of its link</source>
        <translation>互连名称</translation>
    </message>
    <message>
        <source>Such as NVLink. Only pictures show it.</source>
        <translation>例如 NVLink。仅用于图示。</translation>
    </message>
    <message>
        <source>Name of its CPUs</source>
        <translation>CPU 名称</translation>
    </message>
    <message>
        <source>Network switch</source>
        <translation>网络交换机</translation>
    </message>
    <message>
        <source>Optical module</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>Copper cable</source>
        <translation>铜缆</translation>
    </message>
    <message>
        <source>Fibre cable</source>
        <translation>光纤跳线</translation>
    </message>
    <message>
        <source>Coolant distribution unit (CDU)</source>
        <translation>冷量分配单元（CDU）</translation>
    </message>
    <message>
        <source>Network rack</source>
        <translation>网络机柜</translation>
    </message>
    <message>
        <source>May be chosen automatically</source>
        <translation>可被自动选用</translation>
    </message>
    <message>
        <source>It then takes the place of a built-in entry of the same speed and reach, in every design that names none.</source>
        <translation>在未指定型号的方案中，它将取代速率和传输距离相同的内置条目。</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Change %1</source>
        <translation>修改“%1”</translation>
    </message>
</context>
<context>
    <name>HallText</name>
    <message>
        <source>the hall&apos;s floor space</source>
        <translation>机房面积</translation>
    </message>
    <message>
        <source>the floor&apos;s rating</source>
        <translation>楼板承重</translation>
    </message>
    <message>
        <source>the hall&apos;s power supply</source>
        <translation>机房供电容量</translation>
    </message>
    <message>
        <source>the hall&apos;s liquid cooling</source>
        <translation>机房液冷容量</translation>
    </message>
    <message>
        <source>the hall&apos;s air cooling</source>
        <translation>机房风冷容量</translation>
    </message>
    <message>
        <source>the size of the network</source>
        <translation>网络规模</translation>
    </message>
    <message>
        <source>%1, copy %2</source>
        <translation>%1，第 %2 份</translation>
    </message>
    <message>
        <source>Leaf rack %1</source>
        <translation>Leaf 机柜 %1</translation>
    </message>
    <message>
        <source>Spine rack %1</source>
        <translation>Spine 机柜 %1</translation>
    </message>
    <message>
        <source>Core rack %1</source>
        <translation>核心机柜 %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>平面布局</translation>
    </message>
    <message>
        <source>Power and cooling</source>
        <translation>供电与制冷</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>供电回路</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>This is a planning estimate. It does no airflow simulation or structural check.</source>
        <translation>这是规划阶段的估算，不含气流仿真和结构校核。</translation>
    </message>
    <message>
        <source>The design does not fit the hall.</source>
        <translation>机房条件不满足该方案的要求。</translation>
    </message>
    <message>
        <source>The design fits the hall. The tightest limit is %1, of which it takes %2.</source>
        <translation>机房条件满足该方案的要求。余量最小的是%1，已用到上限的 %2。</translation>
    </message>
    <message>
        <source>The design needs %1 of power.</source>
        <translation>该方案需要 %1 的供电。</translation>
    </message>
    <message>
        <source>The design needs a hall of %1 × %2 m, with %3 of power.</source>
        <translation>该方案需要 %1 × %2 m 的机房和 %3 的供电。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>机柜排数</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜数</translation>
    </message>
    <message>
        <source>With network and CDUs</source>
        <translation>总柜数（含网络机柜和 CDU）</translation>
    </message>
    <message>
        <source>Highest floor load</source>
        <translation>最大楼面荷载</translation>
    </message>
    <message>
        <source>IT power to plan for</source>
        <translation>规划 IT 功率</translation>
    </message>
    <message>
        <source>Heat to liquid</source>
        <translation>液冷散热量</translation>
    </message>
    <message>
        <source>Heat to air</source>
        <translation>风冷散热量</translation>
    </message>
    <message>
        <source>Coolant flow</source>
        <translation>冷却液流量</translation>
    </message>
    <message>
        <source>Least flow at %1 °C</source>
        <translation>供液 %1 °C 时所需最小流量</translation>
    </message>
    <message>
        <source>CDUs, with spares</source>
        <translation>CDU 数量（含备用）</translation>
    </message>
    <message>
        <source>Power of the CDUs</source>
        <translation>CDU 功耗</translation>
    </message>
    <message>
        <source>NIC ports</source>
        <translation>网卡端口数</translation>
    </message>
    <message>
        <source>Leaf switches</source>
        <translation>Leaf 交换机</translation>
    </message>
    <message>
        <source>Spine switches</source>
        <translation>Spine 交换机</translation>
    </message>
    <message>
        <source>Core switches</source>
        <translation>核心交换机</translation>
    </message>
    <message>
        <source>Network racks</source>
        <translation>网络机柜</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Longest cable</source>
        <translation>最长线缆</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>%1 (%2 a port)</source>
        <translation>%1（每端口 %2）</translation>
    </message>
    <message>
        <source>Failures a year</source>
        <translation>每年故障次数</translation>
    </message>
    <message>
        <source>Capacity to expect</source>
        <translation>预期可用容量</translation>
    </message>
    <message>
        <source>Targets held without spares</source>
        <translation>无备用时的达标时间占比</translation>
    </message>
    <message>
        <source>With one feed, nothing runs when it is lost.</source>
        <translation>单路供电时，一旦断电，全部停机。</translation>
    </message>
    <message>
        <source>The design cannot run, so the loss of a feed was not tried.</source>
        <translation>该方案无法运行，因此未测算失去一路供电的情况。</translation>
    </message>
    <message>
        <source>These racks have no power shelves. They run on when a feed is lost, if their own supplies are redundant.</source>
        <translation>这些机柜没有电源框。如果设备自身的电源有冗余，失去一路供电后仍可继续运行。</translation>
    </message>
    <message>
        <source>When feed A or B is lost, the shelves of a rack supply %1.</source>
        <translation>失去 A 路或 B 路供电时，每个机柜的电源框可提供 %1。</translation>
    </message>
    <message>
        <source>When one feed of each rack is lost, its shelves supply %1.</source>
        <translation>每个机柜失去一路供电时，其电源框可提供 %1。</translation>
    </message>
    <message>
        <source>A service then stops.</source>
        <translation>此时会有服务停止运行。</translation>
    </message>
    <message>
        <source>The design then serves %1 of its load, within the targets.</source>
        <translation>此时方案可承载原负载的 %1，且仍然达标。</translation>
    </message>
    <message>
        <source>The design then serves %1 of its load, and misses its targets.</source>
        <translation>此时方案可承载原负载的 %1，但不再达标。</translation>
    </message>
    <message>
        <source>Racks without shelves are taken to run on.</source>
        <translation>没有电源框的机柜按继续运行计。</translation>
    </message>
    <message>
        <source>One tray needs no scale-out network.</source>
        <translation>只有一个托盘，不需要横向扩展网络。</translation>
    </message>
    <message>
        <source>One %1 joins all the ports of a plane.</source>
        <translation>每个平面只需一台 %1即可连接全部端口。</translation>
    </message>
    <message>
        <source>The network uses the %1. It is rail-optimised, in %2 tiers, with an oversubscription of %3 : 1.</source>
        <translation>网络采用 %1，按轨道优化（rail-optimised）拓扑 %2 层组网，收敛比为 %3 : 1。</translation>
    </message>
    <message>
        <source>It has %1 separate planes.</source>
        <translation>网络分为 %1 个独立平面。</translation>
    </message>
    <message>
        <source>Its own switches and optics would draw %1, but the design&apos;s power per port counts.</source>
        <translation>按所需交换机和光模块估算，网络功耗为 %1，但计算时以方案设定的每端口功耗为准。</translation>
    </message>
    <message>
        <source>The design does not meet its targets even without a failure, so no spares are counted.</source>
        <translation>该方案在没有故障时也不达标，因此未计算备用数量。</translation>
    </message>
    <message>
        <source>The design holds its targets for %1 of the year without spares.</source>
        <translation>无需备用，该方案即可在全年 %1 的时间内达标。</translation>
    </message>
    <message>
        <source>To hold the targets at this load for %1 of the year, add spare workers: %2.</source>
        <translation>在此负载下，要使全年达标时间占比达到 %1，需增加备用实例：%2。</translation>
    </message>
    <message>
        <source>The heat needs %2 × %1, and the flow needs %3.</source>
        <translation>按散热量需要 %2 台 %1，按流量需要 %3 台。</translation>
    </message>
    <message>
        <source>These inputs are assumed: %1.</source>
        <translation>以下输入为假设值：%1。</translation>
    </message>
    <message>
        <source>Some figures of these parts are assumed or unverified: %1.</source>
        <translation>以下部件的部分参数为假设值或未经核实：%1。</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>单价</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Grade of the price</source>
        <translation>价格的可信等级</translation>
    </message>
    <message>
        <source>included</source>
        <translation>已包含</translation>
    </message>
    <message>
        <source>%1, with its share of trays and racks</source>
        <translation>%1（含分摊的托盘和机柜）</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Total of the known prices</source>
        <translation>已知价格合计</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>No price is known for these parts, so the total leaves them out: %1.</source>
        <translation>以下部件的价格未知，未计入合计：%1。</translation>
    </message>
    <message>
        <source>Without a floor, the cables and optics are not counted.</source>
        <translation>没有平面布局，因此未统计线缆和光模块。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点位置</translation>
    </message>
    <message>
        <source>Cabinet</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点位置</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Optics in the switch</source>
        <translation>交换机侧光模块</translation>
    </message>
    <message>
        <source>Optics in the NIC</source>
        <translation>网卡侧光模块</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Heat to facility water</source>
        <translation>一次侧水系统热负荷</translation>
    </message>
    <message>
        <source>%1 for %2 (%3 × %4 in all)</source>
        <translation>%2 %1 个（共 %3 × %4）</translation>
    </message>
    <message>
        <source>Their accelerators cost %1, before rounding up to whole systems.</source>
        <translation>这些加速器的价格为 %1，尚未向上取整到整套系统。</translation>
    </message>
    <message>
        <source>The hall and the bill count them only once you add them.</source>
        <translation>只有把它们加入方案后，机房规划和物料清单才会计入。</translation>
    </message>
</context>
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
    <message>
        <source>Question: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>%1, to within %2</source>
        <translation>%1，允许误差 %2</translation>
    </message>
</context>
<context>
    <name>InputFields</name>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（假设值）</translation>
    </message>
</context>
<context>
    <name>InputTable</name>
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
        <source>The share of prompt tokens that repeat an earlier prefix. They are read instead of computed if accelerator memory or the cache holds them.</source>
        <translation>输入 Token 中与先前前缀重复的比例。若加速器显存或缓存中存有这些前缀，就直接读取而不重新计算。</translation>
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
        <source>The share of requests that must meet the target: half at the median, 99% at p99.</source>
        <translation>须达标的请求比例：中位数为 50%，p99 为 99%。</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>Token/s</translation>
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
        <source>Speed percentile</source>
        <translation>生成速度分位数</translation>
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
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>How the operating point is chosen: the highest load that meets the targets, a load that you give, or saturation with no targets.</source>
        <translation>工作点的确定方式：满足目标的最大负载、指定的负载，或不考虑目标的满负载。</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>req/s</source>
        <translation>请求/s</translation>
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
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Under a power limit, lower-priority services give up all the power that they can before a higher-priority service loses any.</source>
        <translation>功率受限时，低优先级的服务先让出全部可让的功率，之后才轮到更高优先级的服务。</translation>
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
        <source>Phases</source>
        <translation>推理阶段</translation>
    </message>
    <message>
        <source>With one phase, the other is taken to run elsewhere at no cost, as in vendors&apos; prefill-only and decode-only figures.</source>
        <translation>只选一个阶段时，视另一阶段在别处运行且不计开销，与厂商“仅预填充”“仅解码”数据的口径一致。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The format of the weights. Automatic uses an imported checkpoint&apos;s own format, and otherwise the lowest precision that each chip computes in. Output quality is not modelled.</source>
        <translation>权重的格式。自动模式下，导入的模型沿用权重文件自身的格式，其他模型选用各芯片支持计算的最低精度。不评估对输出质量的影响。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>The format of the KV cache. FP8 holds twice the tokens of BF16. Automatic takes an imported checkpoint&apos;s own, and otherwise FP8 where the chip has it.</source>
        <translation>KV 缓存的格式。FP8 可容纳的 Token 数是 BF16 的两倍。自动模式下，导入的模型沿用权重文件自身的格式，其他模型在芯片支持时选用 FP8。</translation>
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
        <source>Prefix cache in accelerator memory</source>
        <translation>在显存中缓存前缀</translation>
    </message>
    <message>
        <source>Keeps reused prefixes in KV cache memory that requests leave free, where a hit needs no transfer. No cache tray is needed.</source>
        <translation>把复用的前缀保留在请求未占用的 KV 空间中，命中时无需读取，也不需要缓存托盘。</translation>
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
        <source>Site budget</source>
        <translation>站点功率预算</translation>
    </message>
    <message>
        <source>The most IT power that all racks and the scale-out fabric may draw together. Cooling comes on top.</source>
        <translation>所有机柜和横向扩展网络合计的 IT 功率上限，不含制冷。</translation>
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
        <source>Power policy</source>
        <translation>功率策略</translation>
    </message>
    <message>
        <source>Dynamic shares each limit by real draw, and slows accelerators to stay within it. Static reserves each tray&apos;s peak, and trays that do not fit stay off.</source>
        <translation>动态：按实际功耗分配功率，必要时让加速器降频。静态：按峰值为每个托盘预留功率，预算容纳不下的托盘不上电。</translation>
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
        <source>Reserve</source>
        <translation>预留余量</translation>
    </message>
    <message>
        <source>The share of each site, group and rack budget that is left unallocated as a safety margin.</source>
        <translation>站点、供电组和机柜的功率预算中留作安全余量、不予分配的比例。</translation>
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
        <source>The least time that a message takes to cross the scale-out fabric.</source>
        <translation>一条消息穿过横向扩展网络所需的最短时间。</translation>
    </message>
    <message>
        <source>Power per port</source>
        <translation>每端口功耗</translation>
    </message>
    <message>
        <source>All-in hourly rate</source>
        <translation>全包小时单价</translation>
    </message>
    <message>
        <source>Purchase price</source>
        <translation>采购价</translation>
    </message>
    <message>
        <source>Cost basis</source>
        <translation>成本口径</translation>
    </message>
    <message>
        <source>An all-in hourly rate already includes capital, hosting and electricity. A purchase price is spread over the lifetime, and electricity is added to it.</source>
        <translation>全包小时单价已含设备折旧、机房托管和电费。采购价则按使用年限折旧，电费另计。</translation>
    </message>
    <message>
        <source>US dollar ($)</source>
        <translation>美元（$）</translation>
    </message>
    <message>
        <source>Chinese yuan (¥)</source>
        <translation>人民币（¥）</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>The currency of the results, and of a price typed without one.</source>
        <translation>结果所用的货币；未注明货币的价格也按此货币计。</translation>
    </message>
    <message>
        <source>CNY/USD</source>
        <translation>元/美元</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>汇率</translation>
    </message>
    <message>
        <source>Yuan per US dollar. It is not updated online.</source>
        <translation>1 美元兑换的人民币金额。不会联网更新。</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>The share of all hours spent at the operating point. The other hours draw idle power and make no tokens.</source>
        <translation>处于工作点的时间占比。其余时间只有空载功耗，不产生 Token。</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>使用年限</translation>
    </message>
    <message>
        <source>The purchase price is spread evenly over these years, with no interest and no resale value.</source>
        <translation>采购价在此年限内按直线法折旧，不计利息和残值。</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>到达方式</translation>
    </message>
    <message>
        <source>In a closed loop, each user sends the next request when the last is answered. With other arrivals, requests keep coming whether or not the site keeps up.</source>
        <translation>闭环时，每个用户收到上一个回答后才发送下一个请求。其他方式下，无论站点是否来得及处理，请求都照常到达。</translation>
    </message>
    <message>
        <source>Load scale</source>
        <translation>负载倍数</translation>
    </message>
    <message>
        <source>Multiplies the request rate, or the users of a closed loop.</source>
        <translation>请求速率或闭环用户数的倍数。</translation>
    </message>
    <message>
        <source>Rate in a burst</source>
        <translation>突发倍数</translation>
    </message>
    <message>
        <source>The burst rate as a multiple of the mean rate. Bursts take 20% of the time, or less if they exceed four times the mean.</source>
        <translation>突发期间的速率与平均速率之比。突发占总时长的五分之一；倍数超过 4 时，占比更小。</translation>
    </message>
    <message>
        <source>Length of a burst</source>
        <translation>突发时长</translation>
    </message>
    <message>
        <source>The mean length of a burst.</source>
        <translation>一次突发的平均持续时间。</translation>
    </message>
    <message>
        <source>Uniform lengths stay within the workload&apos;s spread. Log-normal lengths have the same means, and a long tail.</source>
        <translation>均匀分布：长度不超出“请求特征”中的波动范围。对数正态分布：均值相同，但带有长尾。</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>变异系数</translation>
    </message>
    <message>
        <source>The standard deviation of the lengths divided by their mean.</source>
        <translation>长度的标准差与均值之比。</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>The number of requests counted. If empty, the whole trace is used, or enough requests for a stable p99.</source>
        <translation>计入统计的请求数。留空则回放整条请求轨迹，或自动取足以使 p99 稳定的数量。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>随机种子相同，结果就相同。</translation>
    </message>
    <message>
        <source>Start cold</source>
        <translation>冷启动</translation>
    </message>
    <message>
        <source>Begin with an empty site and count every request, as a benchmark does. Otherwise the site is warmed up first.</source>
        <translation>像基准测试那样，从空载站点开始并统计每个请求。否则先预热站点。</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Cache-aware routing prefers the worker that holds a prefix, unless queueing there takes longer than the hit saves.</source>
        <translation>缓存感知路由优先选择持有前缀的实例，除非在该实例排队的代价超过节省的时间。</translation>
    </message>
    <message>
        <source>Control interval</source>
        <translation>控制周期</translation>
    </message>
    <message>
        <source>The time between the dynamic power controller&apos;s decisions.</source>
        <translation>动态功率控制器两次决策的间隔。</translation>
    </message>
    <message>
        <source>Telemetry delay</source>
        <translation>遥测延迟</translation>
    </message>
    <message>
        <source>The time until a power reading reaches the controller.</source>
        <translation>功耗读数到达控制器所需的时间。</translation>
    </message>
    <message>
        <source>Storage bandwidth</source>
        <translation>存储带宽</translation>
    </message>
    <message>
        <source>For loading weights that the cache pool does not hold. All workers share it.</source>
        <translation>用于加载缓存池中没有的权重，由所有实例共享。</translation>
    </message>
    <message>
        <source>Turns per conversation</source>
        <translation>每个会话的轮数</translation>
    </message>
    <message>
        <source>Above 1, requests are turns of conversations, and the reuse and the prefixes in use follow from them. The first turn is cold.</source>
        <translation>大于 1 时，请求即会话中的各个轮次，前缀复用率和在用前缀量均由会话推算。首轮没有可复用的历史。</translation>
    </message>
    <message>
        <source>Added per turn</source>
        <translation>每轮新增</translation>
    </message>
    <message>
        <source>The tokens that a prompt adds to the one before it, including the last answer.</source>
        <translation>每轮输入比上一轮多出的 Token 数，包括上一轮的回答。</translation>
    </message>
    <message>
        <source>Median pause</source>
        <translation>停顿中位数</translation>
    </message>
    <message>
        <source>The time from an answer to the same person&apos;s next prompt.</source>
        <translation>从收到回答到同一个人发出下一轮请求的时间。</translation>
    </message>
    <message>
        <source>Long pauses</source>
        <translation>长停顿</translation>
    </message>
    <message>
        <source>One pause in ten is longer than this multiple of the median. Conversations may leave the cache during long pauses.</source>
        <translation>停顿时长的 p90 与中位数之比，即有十分之一的停顿比这更长。长时间停顿期间，会话可能被逐出缓存。</translation>
    </message>
    <message>
        <source>Shared system prompt</source>
        <translation>共用系统提示词</translation>
    </message>
    <message>
        <source>The tokens at the start of every prompt that all conversations share. They are part of the prompt length.</source>
        <translation>位于每次输入开头、所有会话共用的 Token 数，计入输入长度。</translation>
    </message>
    <message>
        <source>Client timeout</source>
        <translation>客户端超时</translation>
    </message>
    <message>
        <source>A client gives up if its first token takes longer. A load at which over 1% do so misses the targets.</source>
        <translation>等待首个 Token 超过此时间，客户端即放弃请求。超时请求占比超过 1% 时，该负载视为未达标。</translation>
    </message>
    <message>
        <source>Each user sends a new request as soon as the last one finishes. In conversations, users are people, who pause between turns.</source>
        <translation>每个用户收到回答后立即发出下一个请求。在会话负载中，用户数即人数，每个人在轮次之间会停顿。</translation>
    </message>
    <message>
        <source>Length distribution</source>
        <translation>长度分布</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>容量余量</translation>
    </message>
    <message>
        <source>The share of the highest possible request rate that is kept free. It limits the default load and a request rate, but not a number of users in a closed loop.</source>
        <translation>在最高请求速率中预留不用的比例。它限制默认负载和给定的请求速率，不限制闭环下的用户数。</translation>
    </message>
    <message>
        <source>Audio length</source>
        <translation>音频时长</translation>
    </message>
    <message>
        <source>Mean seconds of audio in a request to a speech model. Each window that it begins costs as much as a full one.</source>
        <translation>语音模型每个请求的平均音频秒数。不足一个窗口的部分，按完整窗口计算开销。</translation>
    </message>
    <message>
        <source>Memory share</source>
        <translation>显存占用比例</translation>
    </message>
    <message>
        <source>The server&apos;s own setting: vLLM&apos;s gpu-memory-utilization, SGLang&apos;s mem-fraction-static or TensorRT-LLM&apos;s free_gpu_memory_fraction. Automatic takes the server&apos;s default.</source>
        <translation>即推理框架自身的设置：vLLM 的 gpu-memory-utilization、SGLang 的 mem-fraction-static 或 TensorRT-LLM 的 free_gpu_memory_fraction。“自动”取该框架的默认值。</translation>
    </message>
    <message>
        <source>The model&apos;s MTP</source>
        <translation>模型自带的 MTP</translation>
    </message>
    <message>
        <source>Draft model (EAGLE)</source>
        <translation>草稿模型（EAGLE）</translation>
    </message>
    <message>
        <source>Draft with</source>
        <translation>草稿来源</translation>
    </message>
    <message>
        <source>Speculative decoding drafts tokens with the model&apos;s own multi-token prediction, or with a small draft model that was trained for it.</source>
        <translation>投机解码的草稿 Token 可由模型自带的多 Token 预测生成，也可由专为该模型训练的小型草稿模型生成。</translation>
    </message>
    <message>
        <source>Draft tokens</source>
        <translation>草稿 Token 数</translation>
    </message>
    <message>
        <source>Tokens that are drafted in each decode step. 0 switches speculation off.</source>
        <translation>每个解码步生成的草稿 Token 数。设为 0 即关闭投机解码。</translation>
    </message>
    <message>
        <source>Tokens a step</source>
        <translation>平均接受长度</translation>
    </message>
    <message>
        <source>The mean tokens that a step yields, which servers report as the acceptance length. If empty, it follows from the draft acceptance.</source>
        <translation>每步平均产出的 Token 数，即推理框架报告的接受长度。留空则由草稿接受率推算。</translation>
    </message>
    <message>
        <source>Switches and optics for each NIC port. It counts against the site&apos;s budget, outside every rack. Automatic takes it from the switches and optics that the design needs.</source>
        <translation>每个网卡端口分摊的交换机和光模块功耗。它计入站点预算，但不计入任何机柜。选择“自动”时，按方案所需的交换机和光模块计算。</translation>
    </message>
    <message>
        <source>Allow a third tier</source>
        <translation>允许三层组网</translation>
    </message>
    <message>
        <source>Core switches are added where leaves and spines cannot join all the ports.</source>
        <translation>Leaf 和 Spine 两层无法连接全部端口时，增加核心交换机。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The side of the hall that the rows run along. Automatic is as much as the racks need.</source>
        <translation>机房平行于机柜排的边长。选择“自动”时，按机柜所需确定。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>进深</translation>
    </message>
    <message>
        <source>The side of the hall across the rows. Automatic is as much as the racks need.</source>
        <translation>机房垂直于机柜排的边长。选择“自动”时，按机柜所需确定。</translation>
    </message>
    <message>
        <source>Floor rating</source>
        <translation>楼板承重</translation>
    </message>
    <message>
        <source>The load that the floor may bear. A rack&apos;s weight is spread over its place in the row and half of each aisle.</source>
        <translation>楼板允许的荷载。机柜的重量分摊到它在排中所占的位置及前后通道各一半的面积上。</translation>
    </message>
    <message>
        <source>Cold aisle</source>
        <translation>冷通道</translation>
    </message>
    <message>
        <source>The space between the fronts of two rows.</source>
        <translation>两排机柜正面之间的间距。</translation>
    </message>
    <message>
        <source>Hot aisle</source>
        <translation>热通道</translation>
    </message>
    <message>
        <source>The space between the backs of two rows.</source>
        <translation>两排机柜背面之间的间距。</translation>
    </message>
    <message>
        <source>Walkways</source>
        <translation>走道</translation>
    </message>
    <message>
        <source>The space along the walls, and the width of a cross aisle.</source>
        <translation>沿墙留出的间距，也是横向走道的宽度。</translation>
    </message>
    <message>
        <source>Row length</source>
        <translation>最大连续排长</translation>
    </message>
    <message>
        <source>The longest run of racks between two cross aisles. A longer scale-up domain stays in one piece.</source>
        <translation>两条横向走道之间连续机柜的最大长度。纵向扩展域即使超过此长度，也不会被拆开。</translation>
    </message>
    <message>
        <source>Column spacing</source>
        <translation>柱距</translation>
    </message>
    <message>
        <source>The distance between the columns of a square grid that starts at the top left corner.</source>
        <translation>正方形柱网中相邻柱子的间距，柱网从左上角起算。</translation>
    </message>
    <message>
        <source>No columns</source>
        <translation>无柱</translation>
    </message>
    <message>
        <source>Column size</source>
        <translation>柱子边长</translation>
    </message>
    <message>
        <source>The side of a square column.</source>
        <translation>方柱的边长。</translation>
    </message>
    <message>
        <source>Power supply</source>
        <translation>供电容量</translation>
    </message>
    <message>
        <source>The most that the hall can supply to racks, network and CDUs. It is checked against their peak, and slows nothing.</source>
        <translation>机房可向机柜、网络和 CDU 提供的最大功率。它只用于与峰值功率比较，不会使任何设备降频。</translation>
    </message>
    <message>
        <source>Liquid cooling</source>
        <translation>液冷容量</translation>
    </message>
    <message>
        <source>The most heat that the facility water can take away.</source>
        <translation>一次侧冷却水最多可带走的热量。</translation>
    </message>
    <message>
        <source>Air cooling</source>
        <translation>风冷容量</translation>
    </message>
    <message>
        <source>The most heat that the hall&apos;s air can take away.</source>
        <translation>机房空调最多可带走的热量。</translation>
    </message>
    <message>
        <source>Supply temperature</source>
        <translation>供液温度</translation>
    </message>
    <message>
        <source>Of the coolant that enters the racks. Warmer coolant has to flow faster.</source>
        <translation>进入机柜的冷却液温度。温度越高，所需流量越大。</translation>
    </message>
    <message>
        <source>Design flow per kW</source>
        <translation>每 kW 设计流量</translation>
    </message>
    <message>
        <source>The least flow to provide for each kW of heat to liquid. If it is off, the supply temperature alone sets the flow.</source>
        <translation>每 kW 液冷散热量至少应提供的流量。选择“不设”时，流量仅由供液温度决定。</translation>
    </message>
    <message>
        <source>Spare CDUs</source>
        <translation>备用 CDU</translation>
    </message>
    <message>
        <source>Coolant distribution units beyond those that the heat and the flow need.</source>
        <translation>在散热量和流量所需数量之外增加的冷量分配单元。</translation>
    </message>
    <message>
        <source>One feed</source>
        <translation>单路</translation>
    </message>
    <message>
        <source>A and B</source>
        <translation>A、B 双路</translation>
    </message>
    <message>
        <source>N+1</source>
        <translation>N+1</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>供电回路</translation>
    </message>
    <message>
        <source>With A and B, each feed supplies half of a rack&apos;s power shelves. With N+1, each shelf has a feed of its own.</source>
        <translation>A、B 双路时，每路为机柜中一半的电源框供电。N+1 时，每个电源框各有一路。</translation>
    </message>
    <message>
        <source>Failures in 1,000 days of a node with 8 accelerators. The default is that of Meta&apos;s Llama 3 training on H100.</source>
        <translation>一个 8 卡节点每运行 1,000 天的故障次数。默认值取自 Meta 在 H100 上训练 Llama 3 的记录。</translation>
    </message>
    <message>
        <source>Repair time</source>
        <translation>修复时间</translation>
    </message>
    <message>
        <source>The mean time from a failure until the worker serves again.</source>
        <translation>从发生故障到实例恢复服务的平均时间。</translation>
    </message>
    <message>
        <source>Share of the year</source>
        <translation>全年达标时间占比</translation>
    </message>
    <message>
        <source>The share of the year for which spare workers are to hold the targets.</source>
        <translation>配置备用实例后，全年应达标的时间占比。</translation>
    </message>
    <message>
        <source>Failures in 1,000 node-days</source>
        <translation>每千节点日故障次数</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>User Guide</source>
        <translation>用户指南</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
</context>
<context>
    <name>MetricTable</name>
    <message>
        <source>Concurrent users</source>
        <translation>并发用户数</translation>
    </message>
    <message>
        <source>Request rate</source>
        <translation>请求速率</translation>
    </message>
    <message>
        <source>requests/s</source>
        <translation>请求/s</translation>
    </message>
    <message>
        <source>TTFT</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>median TTFT</source>
        <translation>首 Token 时延中位数</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>TTFT, mean</source>
        <translation>首 Token 时延均值</translation>
    </message>
    <message>
        <source>TTFT at the target&apos;s percentile</source>
        <translation>目标分位数下的首 Token 时延</translation>
    </message>
    <message>
        <source>TPOT, median</source>
        <translation>每输出 Token 时延中位数</translation>
    </message>
    <message>
        <source>Per user</source>
        <translation>单用户速度</translation>
    </message>
    <message>
        <source>tokens/s per user</source>
        <translation>Token/s（单用户）</translation>
    </message>
    <message>
        <source>tokens/s, median</source>
        <translation>Token/s，中位数</translation>
    </message>
    <message>
        <source>Tokens/s per user at the target&apos;s percentile</source>
        <translation>目标分位数下的单用户生成速度</translation>
    </message>
    <message>
        <source>Input tokens/s</source>
        <translation>输入 Token/s</translation>
    </message>
    <message>
        <source>Output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>Powered accelerators</source>
        <translation>上电的加速器数</translation>
    </message>
    <message>
        <source>Input tokens/s per accelerator</source>
        <translation>每加速器输入 Token/s</translation>
    </message>
    <message>
        <source>Output tokens/s per accelerator</source>
        <translation>每加速器输出 Token/s</translation>
    </message>
    <message>
        <source>Drawn power</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Provisioned power</source>
        <translation>预留功率</translation>
    </message>
    <message>
        <source>Facility power</source>
        <translation>机房总功耗</translation>
    </message>
    <message>
        <source>Output tokens/s per drawn IT watt</source>
        <translation>每瓦实际 IT 功耗的输出 Token/s</translation>
    </message>
    <message>
        <source>Input + output tokens/s per drawn IT watt</source>
        <translation>每瓦实际 IT 功耗的输入 + 输出 Token/s</translation>
    </message>
    <message>
        <source>Output tokens/s per provisioned watt</source>
        <translation>每瓦预留功率的输出 Token/s</translation>
    </message>
    <message>
        <source>Input + output tokens/s per provisioned watt</source>
        <translation>每瓦预留功率的输入 + 输出 Token/s</translation>
    </message>
    <message>
        <source>Output tokens/s per facility watt</source>
        <translation>每瓦机房总功耗的输出 Token/s</translation>
    </message>
    <message>
        <source>Input + output tokens/s per facility watt</source>
        <translation>每瓦机房总功耗的输入 + 输出 Token/s</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Tokens/s</source>
        <translation>Token/s</translation>
    </message>
    <message>
        <source>output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>input tokens/s</source>
        <translation>输入 Token/s</translation>
    </message>
    <message>
        <source>Throughput per accelerator</source>
        <translation>每加速器吞吐量</translation>
    </message>
    <message>
        <source>Per accelerator</source>
        <translation>每加速器吞吐量</translation>
    </message>
    <message>
        <source>output tokens/s per accelerator</source>
        <translation>每加速器输出 Token/s</translation>
    </message>
    <message>
        <source>input tokens/s per accelerator</source>
        <translation>每加速器输入 Token/s</translation>
    </message>
    <message>
        <source>Tokens per watt</source>
        <translation>每瓦吞吐量</translation>
    </message>
    <message>
        <source>Tokens/W</source>
        <translation>Token/s/W</translation>
    </message>
    <message>
        <source>output tokens/s per drawn IT watt</source>
        <translation>每瓦实际 IT 功耗的输出 Token/s</translation>
    </message>
    <message>
        <source>input + output tokens/s per drawn IT watt</source>
        <translation>每瓦实际 IT 功耗的输入 + 输出 Token/s</translation>
    </message>
    <message>
        <source>output tokens/s per drawn W</source>
        <translation>输出 Token/s/W（按实际功耗）</translation>
    </message>
    <message>
        <source>input tokens/s per drawn W</source>
        <translation>输入 Token/s/W（按实际功耗）</translation>
    </message>
    <message>
        <source>Cost per token</source>
        <translation>单 Token 成本</translation>
    </message>
    <message>
        <source>Cost/M</source>
        <translation>成本/百万</translation>
    </message>
    <message>
        <source>per million output tokens</source>
        <translation>每百万输出 Token</translation>
    </message>
    <message>
        <source>per million input tokens</source>
        <translation>每百万输入 Token</translation>
    </message>
    <message>
        <source>Cost an hour</source>
        <translation>每小时成本</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>装机数量</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜数</translation>
    </message>
    <message>
        <source>racks</source>
        <translation>个机柜</translation>
    </message>
    <message>
        <source>TTFT p50</source>
        <translation>TTFT p50</translation>
    </message>
    <message>
        <source>Speed per user</source>
        <translation>单用户生成速度</translation>
    </message>
    <message>
        <source>People served</source>
        <translation>服务人数</translation>
    </message>
    <message>
        <source>Share of requests that time out</source>
        <translation>超时请求占比</translation>
    </message>
    <message>
        <source>Audio transcribed</source>
        <translation>音频转写量</translation>
    </message>
    <message>
        <source>hours of audio an hour</source>
        <translation>小时音频/小时</translation>
    </message>
    <message>
        <source>hours an hour</source>
        <translation>小时/小时</translation>
    </message>
</context>
<context>
    <name>MoneyField</name>
    <message>
        <source>USD</source>
        <translation>美元</translation>
    </message>
    <message>
        <source>CNY</source>
        <translation>元</translation>
    </message>
    <message>
        <source>This names both currencies. Keep one.</source>
        <translation>同时写了两种币种，请只保留一种。</translation>
    </message>
    <message>
        <source>Start with $ or ¥ to give the currency. An amount keeps the currency that it was typed in.</source>
        <translation>可用 $ 或 ¥ 开头注明币种。金额始终保持输入时的币种。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>NeedRows</name>
    <message>
        <source>the rest</source>
        <translation>剩余容量</translation>
    </message>
    <message>
        <source>Lengths and targets</source>
        <translation>长度与目标</translation>
    </message>
    <message>
        <source>Selling prices and more</source>
        <translation>售价及其他</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>并发用户数</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>At the peak of the first year. One service may take the rest: all the hardware that the site&apos;s limits leave.</source>
        <translation>指第一年的峰值。可有一个服务使用剩余容量，即站点限制内余下的全部硬件。</translation>
    </message>
    <message>
        <source>Request rate</source>
        <translation>请求速率</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>剩余容量</translation>
    </message>
    <message>
        <source>Growth in a year</source>
        <translation>年增长率</translation>
    </message>
    <message>
        <source>Grows until year</source>
        <translation>增长至第几年</translation>
    </message>
    <message>
        <source>For all services. The site must hold the demand of that year.</source>
        <translation>对所有服务生效。站点须能满足该年的需求。</translation>
    </message>
    <message>
        <source>What a million tokens sell for, or would cost from an API:</source>
        <translation>每百万 Token 的售价，或调用 API 的价格：</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Cached input</source>
        <translation>缓存命中输入</translation>
    </message>
    <message>
        <source>As input</source>
        <translation>同输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Also try</source>
        <translation>备选模型</translation>
    </message>
    <message>
        <source>Every candidate is also planned with this model in place of the service&apos;s own.</source>
        <translation>将本服务的模型换成该模型，对每个候选方案再规划一次。</translation>
    </message>
    <message>
        <source>No other model</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not planned</source>
        <translation>不规划</translation>
    </message>
    <message>
        <source>A typical day (assumed)</source>
        <translation>典型日（假设）</translation>
    </message>
    <message>
        <source>As imported</source>
        <translation>已导入的曲线</translation>
    </message>
    <message>
        <source>Workers by hour</source>
        <translation>分时实例数</translation>
    </message>
    <message>
        <source>The Money tab then shows how many workers each hour of the day needs.</source>
        <translation>“成本”页将显示一天中每小时所需的实例数。</translation>
    </message>
    <message>
        <source>Import a Day&apos;s Load</source>
        <translation>导入日负载</translation>
    </message>
    <message>
        <source>Import a day&apos;s load…</source>
        <translation>导入日负载…</translation>
    </message>
    <message>
        <source>A table with the columns hour, and users or requests_per_s</source>
        <translation>包含 hour 列，以及 users 或 requests_per_s 列的表格</translation>
    </message>
    <message>
        <source>The day&apos;s load was not imported.</source>
        <translation>未能导入日负载。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>The day&apos;s load was imported.</source>
        <translation>已导入日负载。</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>表格 (%1)</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>使用“%1”</translation>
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
    <message>
        <source>It is another kind of file: an exported document or workbook.</source>
        <translation>它是另一类文件：导出的文档或工作簿。</translation>
    </message>
    <message>
        <source>It is another kind of file: a student&apos;s answers.</source>
        <translation>它是另一类文件：学生的答卷。</translation>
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
        <source>EP has to divide TP × SP × DP, and %1 does not divide %2.</source>
        <translation>EP 须能整除 TP × SP × DP，而 %1 不能整除 %2。</translation>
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
        <source>The number of ranks that the experts are distributed over. It has to divide TP × SP × DP.</source>
        <translation>分担专家的 Rank 数，须能整除 TP × SP × DP。</translation>
    </message>
    <message>
        <source>Worker limit</source>
        <translation>实例数上限</translation>
    </message>
    <message>
        <source>The maximum number of this pool&apos;s workers in each copy of its block. Any accelerators left over are stranded.</source>
        <translation>此资源池在每份机柜组中的最大实例数。多出的加速器将闲置。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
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
        <source>Accelerators with this role that are in no worker.</source>
        <translation>已分配此角色但不属于任何实例的加速器。</translation>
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
        <source>Requests in decode, compared with the most that fit in a batch.</source>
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
    <message>
        <source>Redundant experts</source>
        <translation>冗余专家数</translation>
    </message>
    <message>
        <source>Copies in each layer, including those that make the experts divide evenly among the ranks.</source>
        <translation>每层的专家副本数，含为使专家能均分到各 Rank 而增加的副本。</translation>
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
    <message>
        <source>Studies: %1.</source>
        <translation>选型：%1。</translation>
    </message>
</context>
<context>
    <name>ScenarioForm</name>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>1 is each service&apos;s steady-state operating point.</source>
        <translation>1 对应各服务的稳态工作点。</translation>
    </message>
    <message>
        <source>1 is the steady state&apos;s operating point: %1, at a concurrency of %2.</source>
        <translation>倍数为 1 即稳态工作点：%1，并发数 %2。</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>请求轨迹</translation>
    </message>
    <message>
        <source>The project keeps the traces that it imports.</source>
        <translation>导入的请求轨迹保存在工程中。</translation>
    </message>
    <message>
        <source>Sent to</source>
        <translation>目标服务</translation>
    </message>
    <message>
        <source>The other services keep their own load.</source>
        <translation>其他服务保持各自的负载。</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>跳过的行</translation>
    </message>
    <message>
        <source>Use it as the service&apos;s job</source>
        <translation>用作服务的请求特征和负载</translation>
    </message>
    <message>
        <source>Import a trace…</source>
        <translation>导入请求轨迹…</translation>
    </message>
    <message>
        <source>Or drop its file on the window.</source>
        <translation>也可以把文件拖到窗口中。</translation>
    </message>
    <message>
        <source>Remove it from the project</source>
        <translation>从工程中移除</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行设置</translation>
    </message>
    <message>
        <source>The trace has only %1, and is replayed once.</source>
        <translation>请求轨迹只有 %1 个请求，且只回放一遍。</translation>
    </message>
    <message>
        <source>Routing and control</source>
        <translation>路由与控制</translation>
    </message>
    <message>
        <source>The defaults are assumptions.</source>
        <translation>默认值均为假设值。</translation>
    </message>
    <message>
        <source>1 is the steady state&apos;s operating point: %1, from %2 people.</source>
        <translation>倍数为 1 即稳态工作点：%1，%2 人。</translation>
    </message>
    <message>
        <source>Drop an Azure, BurstGPT, Mooncake, AIPerf, Weka or Bailian trace on the window, or any CSV or JSONL file of requests.</source>
        <translation>把 Azure、BurstGPT、Mooncake、AIPerf、Weka 或 Bailian 请求轨迹，或任意记录请求的 CSV、JSONL 文件拖到窗口中。</translation>
    </message>
    <message>
        <source>Replay a trace</source>
        <translation>回放请求轨迹</translation>
    </message>
    <message>
        <source>Recorded requests take the place of one service&apos;s own traffic.</source>
        <translation>用记录下的请求代替某个服务自身的流量。</translation>
    </message>
    <message>
        <source>The live results and the searches then take its mean lengths, reuse and rate.</source>
        <translation>实时结果和各项搜索随后将采用其平均长度、复用率和速率。</translation>
    </message>
</context>
<context>
    <name>SceneRows</name>
    <message>
        <source>Which tray</source>
        <translation>哪个托盘</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图题</translation>
    </message>
    <message>
        <source>The racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>The workers</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>The networks</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>The inside of a tray</source>
        <translation>托盘内部</translation>
    </message>
    <message>
        <source>Requests being served</source>
        <translation>请求的处理过程</translation>
    </message>
    <message>
        <source>The steps of the workers</source>
        <translation>实例的单步时间线</translation>
    </message>
    <message>
        <source>Power over time</source>
        <translation>功耗随时间的变化</translation>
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
        <source>A bar chart</source>
        <translation>条形图</translation>
    </message>
    <message>
        <source>Curves over an input</source>
        <translation>随某个输入参数变化的曲线</translation>
    </message>
    <message>
        <source>A picture from a file</source>
        <translation>图片文件</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Design %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Add the main window&apos;s design</source>
        <translation>添加主窗口中的方案</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>In watts, seconds or bytes, without a prefix</source>
        <translation>以瓦、秒或字节为单位，不带 k、M 等词头</translation>
    </message>
    <message>
        <source>For each design</source>
        <translation>各方案的指标</translation>
    </message>
    <message>
        <source>No bar</source>
        <translation>不显示条形</translation>
    </message>
    <message>
        <source>It was measured</source>
        <translation>这是实测值</translation>
    </message>
    <message>
        <source>Remove this bar</source>
        <translation>删除此条形</translation>
    </message>
    <message>
        <source>Add a bar of your own</source>
        <translation>添加自定义条形</translation>
    </message>
    <message>
        <source>A line across the bars</source>
        <translation>添加参考线</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束值</translation>
    </message>
    <message>
        <source>Balance the roles at each point</source>
        <translation>在每个点上优化配比</translation>
    </message>
    <message>
        <source>As a multiple of the first design</source>
        <translation>显示为第一个方案的倍数</translation>
    </message>
    <message>
        <source>Choose a PNG or JPEG file…</source>
        <translation>选择 PNG 或 JPEG 文件…</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>图片 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The picture was not added.</source>
        <translation>未能添加图片。</translation>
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
        <source>Rack power</source>
        <translation>机柜功率</translation>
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
        <source>How many copies of the block the site has. Rack and tray limits apply to each copy; group and site budgets apply to all copies together.</source>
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
        <source>Racks that share their switch trays.</source>
        <translation>共用交换托盘的机柜数。</translation>
    </message>
    <message>
        <source>Accelerators on switch trays</source>
        <translation>接入交换托盘的加速器</translation>
    </message>
    <message>
        <source>Other accelerators communicate directly only within their tray, and over the scale-out fabric between trays.</source>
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
</context>
<context>
    <name>ShortlistText</name>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最接近</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>It meets the targets as built, but not after a failure.</source>
        <translation>无故障时达标，发生故障后则不达标。</translation>
    </message>
    <message>
        <source>One service has no hardware, and the other services have none to spare.</source>
        <translation>有一项服务没有硬件，其他服务也没有余量可分。</translation>
    </message>
    <message>
        <source>The current design is already the best of %1 tried, with %2.</source>
        <translation>已尝试 %1 个方案，当前方案即为最佳（%2）。</translation>
    </message>
    <message>
        <source>The current design misses its targets; %1 meets them, with %2.</source>
        <translation>当前方案未达标；可达标的方案为 %1（%2）。</translation>
    </message>
    <message>
        <source>The current design cannot run; %1 meets the targets, with %2.</source>
        <translation>当前方案无法运行；可达标的方案为 %1（%2）。</translation>
    </message>
    <message>
        <source>The best of the %1 designs tried is %2, with %3 (%4 compared with the current design).</source>
        <translation>已尝试 %1 个方案，最佳为 %2（%3），较当前方案 %4。</translation>
    </message>
    <message>
        <source>The load is fixed at %1 users.</source>
        <translation>负载固定为 %1 个并发用户。</translation>
    </message>
    <message>
        <source>A price is missing, so designs are ranked by throughput. On the same hardware, the highest throughput gives the lowest hardware cost per token.</source>
        <translation>缺少价格，因此按吞吐量排序：硬件相同时，吞吐量最高即单 Token 硬件成本最低。</translation>
    </message>
    <message>
        <source>The request rate determines the throughput, so the fastest responses rank first.</source>
        <translation>请求速率已决定吞吐量，因此响应最快的方案排在最前。</translation>
    </message>
    <message>
        <source>%1 has the highest capacity: %2 requests/s from %3 concurrent users, using %4 and drawing %5.</source>
        <translation>%1 的服务能力最强：每秒 %2 个请求、%3 个并发用户，占用 %4，功耗 %5。</translation>
    </message>
    <message>
        <source>%1 meets the targets in the least floor space: %2, drawing %3.</source>
        <translation>%1 达标且占地最少：%2，实际功耗 %3。</translation>
    </message>
    <message>
        <source>This design&apos;s hardware</source>
        <translation>本方案的硬件</translation>
    </message>
    <message>
        <source>It still meets the targets if any one tray fails. The figures shown assume no failure.</source>
        <translation>任一托盘故障时仍然达标；所示数据为无故障时的数值。</translation>
    </message>
    <message>
        <source>It still meets the targets if any one rack fails. The figures shown assume no failure.</source>
        <translation>任一机柜故障时仍然达标；所示数据为无故障时的数值。</translation>
    </message>
    <message>
        <source>A block holds at most %1 copies, so power is left over. Plan the site in parts.</source>
        <translation>一个机柜组最多 %1 份，因此功率仍有剩余。请把站点分成几部分规划。</translation>
    </message>
    <message>
        <source>Its speed is a projection, not a measurement.</source>
        <translation>其性能为预估值，尚无实测。</translation>
    </message>
    <message>
        <source>Its speed is projected. The best hardware with measurements is %1 (%2).</source>
        <translation>其性能为预估值；有实测的硬件中，最佳为 %1（%2）。</translation>
    </message>
    <message>
        <source>None of the chosen systems fits in the floor space. Choose others, or allow more rack positions.</source>
        <translation>现有机位放不下任何一种所选系统。请改选其他系统，或增加机位。</translation>
    </message>
    <message>
        <source>There is no hardware to size. Choose a system.</source>
        <translation>没有可用于测算规模的硬件。请选择一个系统。</translation>
    </message>
    <message>
        <source>Nothing that was tried can run.</source>
        <translation>尝试过的方案都无法运行。</translation>
    </message>
    <message>
        <source>Nothing meets the targets. The nearest is %1.</source>
        <translation>没有方案能达标。最接近的是 %1。</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>Caps</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户数</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>可信度</translation>
    </message>
    <message>
        <source>Figures are for output tokens and IT power drawn. Latencies and per-user tokens/s are medians. Cost/M is per million tokens.</source>
        <translation>Token 按输出计，功耗按实际 IT 功耗计，时延和速度取中位数。单用户速度的单位为 Token/s；“成本/百万”指每百万 Token 成本。</translation>
    </message>
    <message>
        <source>Figures are for input tokens and IT power drawn. Latencies are medians. Cost/M is per million tokens.</source>
        <translation>Token 按输入计，功耗按实际 IT 功耗计，时延取中位数。“成本/百万”指每百万 Token 成本。</translation>
    </message>
    <message>
        <source>%1: %2 × %3 as %4 × %5</source>
        <translation>%1：%2 × %3，组成 %4 个 %5 实例</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1（已固定）</translation>
    </message>
    <message>
        <source>%1, %2 stranded</source>
        <translation>%1，%2 个闲置</translation>
    </message>
    <message>
        <source>%1, batch&#xa0;%2</source>
        <translation>%1，平均批大小 %2</translation>
    </message>
    <message>
        <source>MTP drafts %1</source>
        <translation>MTP 草稿 Token 数 %1</translation>
    </message>
    <message>
        <source>Batch limit %1 a rank</source>
        <translation>每 Rank 批大小上限 %1</translation>
    </message>
    <message>
        <source>Chunks of %1 tokens</source>
        <translation>预填充分块 %1 Token</translation>
    </message>
    <message>
        <source>Caps: %1</source>
        <translation>功率上限：%1</translation>
    </message>
    <message>
        <source>Raises the speed target to %1 tokens/s per user.</source>
        <translation>将单用户生成速度目标提高到 %1 Token/s。</translation>
    </message>
    <message>
        <source>%1; 80% range %2–%3 (%4)</source>
        <translation>%1；80% 区间 %2–%3；可信度：%4</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1；可信度：%2</translation>
    </message>
    <message>
        <source>%1 is not fully populated, or differs from the catalog&apos;s.</source>
        <translation>%1 未满配，或与硬件库中的配置不同。</translation>
    </message>
    <message>
        <source>Budget of a rack: %1</source>
        <translation>每机柜功率预算：%1</translation>
    </message>
    <message>
        <source>The load is fixed at %1 people.</source>
        <translation>负载固定为 %1 人。</translation>
    </message>
    <message>
        <source>%1 has the highest capacity: %2 requests/s from %3 people, using %4 and drawing %5.</source>
        <translation>%1 的服务能力最强：可服务 %3 人，每秒 %2 个请求，占用 %4，功耗 %5。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>领先</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>to the best</comment>
        <translation>接近</translation>
    </message>
    <message>
        <source>It has not been confirmed by simulation.</source>
        <translation>该结果尚未经仿真确认。</translation>
    </message>
    <message>
        <source>A simulation confirms that it meets the targets.</source>
        <translation>仿真确认它满足目标。</translation>
    </message>
    <message>
        <source>In simulation it meets the targets only up to %1 of that load, which is %2.</source>
        <translation>仿真中，只有负载不超过上述负载的 %1 时才能满足目标，对应吞吐量为 %2。</translation>
    </message>
    <message>
        <source>Given the engine&apos;s errors, its chance of being the best of these %1 is %2.</source>
        <translation>计入引擎误差后，它在这 %1 个方案中胜出的概率为 %2。</translation>
    </message>
    <message>
        <source>Chance best</source>
        <translation>胜出概率</translation>
    </message>
    <message>
        <source>%1 cannot be delivered today: it is %2.</source>
        <translation>%1 目前无法交付：%2。</translation>
    </message>
    <message>
        <source>The best that ships is %1.</source>
        <translation>已出货的系统中，最优的是 %1。</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>草稿 Token 数</translation>
    </message>
    <message>
        <source>Speculation off</source>
        <translation>投机解码关闭</translation>
    </message>
    <message>
        <source>EAGLE drafts %1</source>
        <translation>EAGLE 草稿 Token 数 %1</translation>
    </message>
</context>
<context>
    <name>StepRows</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 designs.</source>
        <translation>一门课程最多包含 %1 个方案。</translation>
    </message>
    <message>
        <source>Insert a figure from the engine…</source>
        <translation>插入引擎计算的指标…</translation>
    </message>
    <message>
        <source>A number, or arithmetic on figures</source>
        <translation>一个数，或指标的算式</translation>
    </message>
    <message>
        <source>Take a figure from the engine…</source>
        <translation>取用引擎计算的指标…</translation>
    </message>
</context>
<context>
    <name>SweepText</name>
    <message>
        <source>%1: %2 overtakes %3 at about %4</source>
        <translation>%1：%2 在 %4 附近反超 %3</translation>
    </message>
    <message>
        <source>%1, and is clearly ahead from %2.</source>
        <translation>%1，并从 %2 起明显领先。</translation>
    </message>
    <message>
        <source>%1 at %2 of %3 points</source>
        <translation>%1（在 %2/%3 个点上领先）</translation>
    </message>
    <message>
        <source>%1: the best is %2</source>
        <translation>%1：最佳为 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>A price is missing for %1. Type it among the design&apos;s prices.</source>
        <translation>%1 缺少价格。请在方案的价格中填写。</translation>
    </message>
    <message>
        <source>This figure is unknown for %1.</source>
        <translation>%1 的这项指标未知。</translation>
    </message>
    <message>
        <source>%1 differs from %2 in model, workload, targets, load or phases.</source>
        <translation>%1 的模型、请求特征、目标、负载或阶段与 %2 不同。</translation>
    </message>
    <message numerus="yes">
        <source>%1 misses its targets or cannot run at %n point(s).</source>
        <translation>
            <numerusform>%1 在 %n 个点上未达标或无法运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Projected, not measured: %1.</source>
        <translation>预估（无实测）：%1。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 时为 %1</translation>
    </message>
    <message>
        <source>nothing at %1</source>
        <translation>%1 时即使免费也不划算</translation>
    </message>
    <message>
        <source>its cost per token matches that of %1 when a %2, including its share of the rack, costs this share of the price of a %3: %4, %5.</source>
        <translation>要使单 Token 成本与 %1 相等，每颗 %2（含分摊的机柜成本）与每颗 %3 的价格之比应为：%4，%5。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>取值为 %1 时：%2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>%1, but the chance that its lead is real stays under %2.</source>
        <translation>%1，但确实领先的概率始终低于 %2。</translation>
    </message>
    <message>
        <source>%1; at %2 of these points the chance that the lead is real is under %3.</source>
        <translation>%1；其中 %2 个点上确实领先的概率低于 %3。</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>The price of a kWh of electricity.</source>
        <translation>每 kWh 的电价。</translation>
    </message>
    <message>
        <source>Of every accelerator, or none for the catalog&apos;s. For one item: purchase_price.ID.</source>
        <translation>所有加速器的采购价；none 表示用硬件库价格。只设一项：purchase_price.ID。</translation>
    </message>
    <message>
        <source>The all-in hourly rate, likewise. For one item: hourly_price.ID.</source>
        <translation>全包小时单价，用法同上。只设一项：hourly_price.ID。</translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;. Use one of: %2.</source>
        <translation>没有示例“%1”。可用的示例有：%2。</translation>
    </message>
    <message>
        <source>There is no file %1. For the example, write example:%1.</source>
        <translation>文件 %1 不存在。如需使用示例，请写成 example:%1。</translation>
    </message>
    <message>
        <source>No design is named &quot;%1&quot;. Give --design a name or number: %2.</source>
        <translation>没有名为“%1”的方案。请为 --design 指定名称或序号：%2。</translation>
    </message>
    <message>
        <source>Several designs are named &quot;%1&quot;. Give --design a number: %2.</source>
        <translation>有多个方案名为“%1”。请为 --design 指定序号：%2。</translation>
    </message>
    <message>
        <source>Warning for %1: %2</source>
        <translation>%1 的警告：%2</translation>
    </message>
    <message>
        <source>--trace gives the arrivals. Leave out --set arrivals and --set preset.</source>
        <translation>--trace 已指定到达方式。请去掉 --set arrivals 和 --set preset。</translation>
    </message>
    <message>
        <source>%1 holds only this design and what it uses. The following was left out.</source>
        <translation>%1 只包含此方案及其用到的内容。以下内容未写入。</translation>
    </message>
    <message>
        <source>This sets another kind of load than load_kind does. Leave out one of the two.</source>
        <translation>此项设置的负载类型与 load_kind 不一致。请只保留其中一个。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>throughput (the default), tokens-per-watt or cost.</source>
        <translation>throughput（默认）、tokens-per-watt 或 cost。</translation>
    </message>
    <message>
        <source>What balancing must not change: parallelism, batch, mtp, caps.</source>
        <translation>配比优化时保持不变的项：parallelism、batch、mtp、caps。</translation>
    </message>
    <message>
        <source>Fill a site that has this IT power.</source>
        <translation>按给定的 IT 功率填满站点。</translation>
    </message>
    <message>
        <source>The site&apos;s floor, in positions for a rack of 600 mm.</source>
        <translation>站点的机位数，按 600 mm 宽的机柜计。</translation>
    </message>
    <message>
        <source>Find the fewest racks for so many concurrent users.</source>
        <translation>求支撑给定并发用户数所需的最少机柜数。</translation>
    </message>
    <message>
        <source>The same for so many requests a second.</source>
        <translation>同上，按每秒请求数。</translation>
    </message>
    <message>
        <source>The same for a day&apos;s load: CSV with hour, and users or requests_per_s.</source>
        <translation>同上，按一天的负载：CSV 含 hour 列，以及 users 或 requests_per_s 列。</translation>
    </message>
    <message>
        <source>Meet the targets even if one of these fails.</source>
        <translation>要求一个托盘或机柜故障时仍能达标。</translation>
    </message>
    <message>
        <source>The most that one rack may draw.</source>
        <translation>单个机柜允许的最大功耗。</translation>
    </message>
    <message>
        <source>Ids, all, measured, or own for sizing. Default: all to fill, own to size.</source>
        <translation>系统 ID、all、measured，定规模时还可用 own。默认：填满站点用 all，定规模用 own。</translation>
    </message>
    <message>
        <source>Rank the gains from 10% more of each resource.</source>
        <translation>按每种资源增加 10% 带来的收益排序。</translation>
    </message>
    <message>
        <source>A key of --set with V1,V2,... or FROM..TO:POINTS. Twice for a map.</source>
        <translation>--set 的某个键，取值为 V1,V2,... 或 FROM..TO:POINTS。指定两次可得到二维图。</translation>
    </message>
    <message>
        <source>Balance each design first: at each point of a sweep, and for each limit.</source>
        <translation>先对每个方案优化配比：扫描时逐点进行，分析瓶颈时对每种资源进行。</translation>
    </message>
    <message>
        <source>--%1 and --%2 ask different questions. Keep one.</source>
        <translation>--%1 和 --%2 求解的是不同的问题。请只保留一个。</translation>
    </message>
    <message>
        <source>--%1 does not apply to balancing. Leave it out, or see rackwright help optimize.</source>
        <translation>--%1 不适用于配比优化。请去掉它，或参见 rackwright help optimize。</translation>
    </message>
    <message>
        <source>--%1 does not apply to --%2. Leave it out.</source>
        <translation>--%1 不适用于 --%2。请去掉它。</translation>
    </message>
    <message>
        <source>Give --%1 the name of a file.</source>
        <translation>请为 --%1 指定文件名。</translation>
    </message>
    <message>
        <source>%1: Give --%2 a file that ends in %3.</source>
        <translation>%1：请为 --%2 指定以 %3 结尾的文件。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>%1 is given for two outputs. Give each its own file.</source>
        <translation>两个输出都指向 %1。请为它们各指定一个文件。</translation>
    </message>
    <message>
        <source>%1 was not replaced.</source>
        <translation>未替换 %1。</translation>
    </message>
    <message>
        <source>Choose another file, or add --force to replace it.</source>
        <translation>请另选文件，或加上 --force 强制替换。</translation>
    </message>
    <message>
        <source>Choose another file.</source>
        <translation>请另选文件。</translation>
    </message>
    <message>
        <source>The power budget of every rack, in kW, or none.</source>
        <translation>每个机柜的功率预算（kW），或 none。</translation>
    </message>
    <message>
        <source>The electrical feed of every rack, in kW, or none.</source>
        <translation>每个机柜的供电容量（kW），或 none。</translation>
    </message>
    <message>
        <source>The cooling limit of every rack, in kW, or none.</source>
        <translation>每个机柜的散热能力（kW），或 none。</translation>
    </message>
    <message>
        <source>A power cap for each accelerator of this role, in W, or none.</source>
        <translation>该角色的单卡功率上限（W），或 none。</translation>
    </message>
    <message>
        <source>The most of the site&apos;s power that this role may draw, up to 1, or none.</source>
        <translation>该角色可用的站点功率份额，最大为 1，或 none。</translation>
    </message>
    <message>
        <source>Write each event as TIME:fail:ID[:COPIES], TIME:recover:ID[:COPIES], TIME:budget:KW[:ID], TIME:telemetry_lost or TIME:telemetry_back.</source>
        <translation>每个事件应写成 TIME:fail:ID[:COPIES]、TIME:recover:ID[:COPIES]、TIME:budget:KW[:ID]、TIME:telemetry_lost 或 TIME:telemetry_back。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of anything that this event can act on. rackwright convert DESIGN -o FILE.json shows the ids.</source>
        <translation>“%1”不是此事件可作用的对象的 ID。可用 rackwright convert DESIGN -o FILE.json 查看各 ID。</translation>
    </message>
    <message>
        <source>Give the copies of an event as a number or as all. %1</source>
        <translation>事件的份数应写成数字或 all。%1</translation>
    </message>
    <message>
        <source>Lengths, reuse and targets of a kind of traffic, such as chat.</source>
        <translation>某类流量（如 chat）的长度、复用率和目标。</translation>
    </message>
    <message>
        <source>Pool the compute trays&apos; host memory: true or false.</source>
        <translation>是否将计算托盘的主机内存加入缓存池：true 或 false。</translation>
    </message>
    <message>
        <source>In a simulation, such as 60:fail:12,90:budget:100; or none.</source>
        <translation>仿真中的事件，如 60:fail:12,90:budget:100；或 none。</translation>
    </message>
    <message>
        <source>Write each degree once, such as tp4-pp2 or dp32-ep32, or write auto.</source>
        <translation>每种并行度只写一次，例如 tp4-pp2 或 dp32-ep32；也可以写 auto。</translation>
    </message>
    <message>
        <source>The design has no accelerators with this role. Set the layout of a role that it has.</source>
        <translation>方案中没有承担该角色的加速器。请为方案中已有的角色设置并行策略。</translation>
    </message>
    <message>
        <source>The serving software, such as vllm, sglang or trtllm; or auto.</source>
        <translation>推理软件，例如 vllm、sglang 或 trtllm；或 auto。</translation>
    </message>
    <message>
        <source>The parallelism of all workers, such as tp4-pp2 or dp32-ep32; or auto.</source>
        <translation>所有实例的并行策略，例如 tp4-pp2 或 dp32-ep32；或 auto。</translation>
    </message>
    <message>
        <source>The same for the workers of this role only.</source>
        <translation>同上，但只用于该角色的实例。</translation>
    </message>
    <message>
        <source>--%1 %2: %3</source>
        <translation>--%1 %2：%3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 Or give the path of a config.json.</source>
        <translation>%1也可以给出 config.json 的路径。</translation>
    </message>
    <message>
        <source>The id of a model in the catalog, or the path of a config.json.</source>
        <translation>内置模型的 ID，或 config.json 的路径。</translation>
    </message>
    <message>
        <source>Multiplies every block; the site&apos;s budget stays.</source>
        <translation>将每个机柜组的份数乘以此值；站点预算不变。</translation>
    </message>
    <message>
        <source>--set %1: %2</source>
        <translation>--set %1：%2</translation>
    </message>
    <message>
        <source>The value is missing. Write KEY=VALUE.</source>
        <translation>缺少取值。请写成 KEY=VALUE。</translation>
    </message>
    <message>
        <source>The trace records which prefixes repeat, so this has no effect on its replay.</source>
        <translation>请求轨迹已记录哪些前缀重复，因此此项不影响回放。</translation>
    </message>
    <message>
        <source>This applies only in a simulation. Use rackwright simulate.</source>
        <translation>此项只在仿真中起作用。请使用 rackwright simulate。</translation>
    </message>
    <message>
        <source>The design has no %1.</source>
        <translation>方案中没有 %1。</translation>
    </message>
    <message>
        <source>The workload reuses no prefixes, so a cache gains nothing. Set cache_reuse.</source>
        <translation>请求不复用前缀，因此缓存没有收益。请设置 cache_reuse。</translation>
    </message>
    <message>
        <source>concurrency and request_rate both fix the load. Set only one of them.</source>
        <translation>concurrency 和 request_rate 都用于固定负载。请只设置其中一个。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>--columns takes three or four names: TIME,INPUT,OUTPUT[,BLOCKS].</source>
        <translation>--columns 需要三个或四个列名：TIME,INPUT,OUTPUT[,BLOCKS]。</translation>
    </message>
    <message>
        <source>A trace&apos;s columns of time, input tokens, output tokens and prefix blocks.</source>
        <translation>请求轨迹中时间、输入 Token 数、输出 Token 数和前缀块所在的列。</translation>
    </message>
    <message>
        <source>The unit of a trace&apos;s times.</source>
        <translation>请求轨迹的时间单位。</translation>
    </message>
    <message>
        <source>The order of a trace&apos;s dates.</source>
        <translation>请求轨迹中日期的年月日顺序。</translation>
    </message>
    <message>
        <source>The decimal mark of a trace&apos;s numbers.</source>
        <translation>请求轨迹中数字的小数点符号。</translation>
    </message>
    <message>
        <source>%1 Use %2</source>
        <translation>%1请使用 %2</translation>
    </message>
    <message>
        <source>--%1 says how to read a trace. Give one with --trace.</source>
        <translation>--%1 用于指定请求轨迹的读取方式。请同时用 --trace 给出请求轨迹。</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>Rackwright plans hardware for LLM inference.</source>
        <translation>Rackwright：大模型推理硬件规划工具。</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>DESIGN is a .rackplan project, a .json design or example:ID.</source>
        <translation>DESIGN 可以是 .rackplan 工程、.json 方案或 example:ID。</translation>
    </message>
    <message>
        <source>Keys for --set</source>
        <translation>--set 可用的键</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 the design cannot run, 2 bad input or usage.</source>
        <translation>退出码：0 完成，1 方案无法运行，2 输入或用法有误。</translation>
    </message>
    <message>
        <source>%1 is not an option of this command. Usage: %2</source>
        <translation>此命令不支持选项 %1。用法：%2</translation>
    </message>
    <message>
        <source>%1 is given more than once. Keep one.</source>
        <translation>%1 出现了多次。请只保留一个。</translation>
    </message>
    <message>
        <source>Name a command: %1. See rackwright --help.</source>
        <translation>请指定命令：%1。详见 rackwright --help。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command. Start with one of: %2. See rackwright --help.</source>
        <translation>“%1”不是有效的命令。可用的命令有：%2。详见 rackwright --help。</translation>
    </message>
    <message>
        <source>An argument is missing. Usage: %1</source>
        <translation>缺少参数。用法：%1</translation>
    </message>
    <message>
        <source>The argument &quot;%1&quot; is one too many. Usage: %2</source>
        <translation>参数“%1”是多余的。用法：%2</translation>
    </message>
    <message>
        <source>The language &quot;%1&quot; is not available. Use en or zh_CN, or both for the window, a report or a lesson.</source>
        <translation>不支持语言“%1”。请使用 en 或 zh_CN；窗口、报告和课程还可使用 both。</translation>
    </message>
    <message>
        <source>%1 See rackwright --help.</source>
        <translation>%1详见 rackwright --help。</translation>
    </message>
    <message>
        <source>The output could not be written. Check where it goes, and the free space.</source>
        <translation>无法写入输出。请检查输出位置和剩余空间。</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>缓存容量</translation>
    </message>
    <message>
        <source>Another cache tray, or another prefill tray?</source>
        <translation>该加缓存托盘，还是预填充托盘？</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 has %2 more warnings. The warnings column of predict lists them.</source>
        <translation>%1 还有 %2 条警告，详见 predict 输出的 warnings 列。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Error on series that were held out of the fit</source>
        <translation>留出集（未参与拟合的各组记录）上的误差</translation>
    </message>
    <message>
        <source>The error is unknown: holding out a series needs at least two series of runs.</source>
        <translation>误差未知：至少需要两组记录才能留出一组做检验。</translation>
    </message>
    <message>
        <source>%1 of these runs fall within the 80% range of throughput.</source>
        <translation>其中 %1 的记录落在吞吐量的 80% 区间内。</translation>
    </message>
    <message>
        <source>Of those, the runs with prefill and decode apart</source>
        <translation>其中 PD 分离的记录</translation>
    </message>
    <message>
        <source>Of those, the runs on %1</source>
        <translation>其中 %1 上的记录</translation>
    </message>
    <message>
        <source>Error on single rows that were held out, with the rest of their series in the fit</source>
        <translation>留出单行时的误差（同组的其余行参与拟合）</translation>
    </message>
    <message>
        <source>Error with the whole chip held out</source>
        <translation>整款芯片不参与拟合时的误差</translation>
    </message>
    <message>
        <source>Error with the whole model held out</source>
        <translation>整个模型不参与拟合时的误差</translation>
    </message>
    <message>
        <source>Error with the whole chip family held out</source>
        <translation>整个芯片系列不参与拟合时的误差</translation>
    </message>
    <message>
        <source>These have no profile, so the chip&apos;s preferred software is used instead: %1</source>
        <translation>以下组合没有性能参数，已改用该芯片的首选软件：%1</translation>
    </message>
    <message>
        <source>Say where to save the profiles with -o FILE, ending in .json.</source>
        <translation>请用 -o FILE 指定性能参数的保存位置，文件名以 .json 结尾。</translation>
    </message>
    <message>
        <source>Runs fitted: %1 of %2.</source>
        <translation>共 %2 条记录，参与拟合 %1 条。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>the most that meets the targets</source>
        <translation>满足目标的最大负载</translation>
    </message>
    <message>
        <source>fixed concurrency of %1</source>
        <translation>固定并发数 %1</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 请求/s</translation>
    </message>
    <message>
        <source>offline: saturated, with no targets</source>
        <translation>离线：满负载，不设目标</translation>
    </message>
    <message>
        <source>TTFT at most %1 s</source>
        <translation>首 Token 时延不超过 %1 s</translation>
    </message>
    <message>
        <source>at least %1 tokens/s per user</source>
        <translation>单用户生成速度不低于 %1 Token/s</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>请求特征</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>prefill only; decode runs elsewhere</source>
        <translation>仅预填充；解码在别处运行</translation>
    </message>
    <message>
        <source>decode only; prefill runs elsewhere</source>
        <translation>仅解码；预填充在别处运行</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>80% range %1</source>
        <translation>80% 区间 %1</translation>
    </message>
    <message>
        <source>80% range unknown</source>
        <translation>80% 区间未知</translation>
    </message>
    <message>
        <source>%1 input tokens/s</source>
        <comment>after a heading that says input</comment>
        <translation>%1 Token/s</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>%1 output tokens/s</source>
        <translation>输出 %1 Token/s</translation>
    </message>
    <message>
        <source>%1 per accelerator, over all %2</source>
        <translation>单卡 %1（按全部 %2 个加速器计）</translation>
    </message>
    <message>
        <source>Input</source>
        <comment>input tokens</comment>
        <translation>输入吞吐量</translation>
    </message>
    <message>
        <source>Tokens per watt</source>
        <translation>每瓦吞吐量</translation>
    </message>
    <message>
        <source>TTFT</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>Tokens/s per user</source>
        <translation>单用户生成速度</translation>
    </message>
    <message>
        <source>Decode runs elsewhere</source>
        <translation>解码在别处运行</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>Cache hit rate</source>
        <translation>缓存命中率</translation>
    </message>
    <message>
        <source>KV transfer</source>
        <translation>KV 传输</translation>
    </message>
    <message>
        <source>%1 a request, %2 on the link; %3 over scale-up links</source>
        <translation>每个请求 %1，链路耗时 %2；其中 %3 经纵向扩展网络</translation>
    </message>
    <message>
        <source>Meets targets</source>
        <translation>是否达标</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>可信度</translation>
    </message>
    <message>
        <source>speed: %1; power: %2</source>
        <translation>速度：%1；功耗：%2</translation>
    </message>
    <message>
        <source>Speed and power: %1</source>
        <translation>速度和功耗：%1</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>Power: %1</source>
        <translation>功耗：%1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between clauses</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>uses %1 of peak compute and %2 of peak memory bandwidth</source>
        <translation>算力利用率 %1，显存带宽利用率 %2</translation>
    </message>
    <message>
        <source>Prefill step</source>
        <translation>预填充单步</translation>
    </message>
    <message>
        <source>Decode step</source>
        <translation>解码单步</translation>
    </message>
    <message>
        <source>Memory per rank</source>
        <translation>单 Rank 显存</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>Weights / KV</source>
        <translation>权重 / KV</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Draw each</source>
        <translation>单卡功耗</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>构成</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>汇率</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>成本明细</translation>
    </message>
    <message>
        <source>Cost by service</source>
        <translation>各服务成本</translation>
    </message>
    <message>
        <source>Idle memory bandwidth in prefill</source>
        <translation>预填充的闲置显存带宽</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>解决办法：%1</translation>
    </message>
    <message>
        <source>%1 cannot run.</source>
        <translation>%1 无法运行。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>资源池</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>All services</source>
        <translation>全部服务</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>a limit</comment>
        <translation>功率</translation>
    </message>
    <message>
        <source>Power by level</source>
        <translation>各层级功率</translation>
    </message>
    <message>
        <source>Power by role</source>
        <translation>各角色功率</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Active for each token</source>
        <translation>每 Token 激活参数量</translation>
    </message>
    <message>
        <source>KV per token, BF16</source>
        <translation>每 Token KV（BF16）</translation>
    </message>
    <message>
        <source>Once windows are full</source>
        <translation>窗口填满后</translation>
    </message>
    <message>
        <source>State per request</source>
        <translation>每请求状态大小</translation>
    </message>
    <message>
        <source>Checkpoint format</source>
        <translation>权重文件格式</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>There is no lesson &quot;%1&quot;. Give a file, or one of: %2.</source>
        <translation>没有名为“%1”的课程。请指定课程文件，或以下课程之一：%2。</translation>
    </message>
    <message>
        <source>Give one lesson, or none to list them. --figures takes none.</source>
        <translation>请只指定一门课程；不指定则列出全部。使用 --figures 时不能指定课程。</translation>
    </message>
    <message>
        <source>The library has another version of %1. Add --replace to take the file&apos;s.</source>
        <translation>“我的库”中已有 %1 的另一个版本。加上 --replace 可改用文件中的版本。</translation>
    </message>
    <message>
        <source>For one service: %1</source>
        <translation>仅针对一项服务：%1</translation>
    </message>
    <message>
        <source>--lose takes a percentage from %1 to %2, not &quot;%3&quot;.</source>
        <translation>--lose 应为 %1～%2 的百分数，不能是“%3”。</translation>
    </message>
    <message>
        <source>Confidence of power: %1.</source>
        <translation>功耗可信度：%1。</translation>
    </message>
    <message>
        <source>Latencies are those of %1.</source>
        <translation>以下时延均为服务“%1”的数据。</translation>
    </message>
    <message>
        <source>Static against dynamic</source>
        <translation>静态与动态对比</translation>
    </message>
    <message>
        <source>How many more trays fit?</source>
        <translation>还能多容纳多少托盘？</translation>
    </message>
    <message>
        <source>The caps with the most tokens per watt</source>
        <translation>每瓦吞吐量最高的功率上限</translation>
    </message>
    <message>
        <source>Losing %1 of the power</source>
        <translation>削减 %1 的功耗</translation>
    </message>
    <message>
        <source>budget</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>feed</source>
        <translation>供电容量</translation>
    </message>
    <message>
        <source>cooling</source>
        <translation>散热能力</translation>
    </message>
    <message>
        <source>power shelves</source>
        <translation>电源框容量</translation>
    </message>
    <message>
        <source>tray reservation</source>
        <translation>每托盘预留功率</translation>
    </message>
    <message>
        <source>accelerator cap</source>
        <translation>单卡功率上限</translation>
    </message>
    <message>
        <source>role cap</source>
        <translation>角色功率上限</translation>
    </message>
    <message>
        <source>role share</source>
        <translation>角色功率份额</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另 %1 个</translation>
    </message>
    <message>
        <source>keeps trays off</source>
        <translation>使部分托盘未上电</translation>
    </message>
    <message>
        <source>clock down to %1</source>
        <translation>最低降频至 %1</translation>
    </message>
    <message>
        <source>%1, binding</source>
        <translation>%1，已触及</translation>
    </message>
    <message>
        <source>Site budget</source>
        <translation>站点功率预算</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>功率策略</translation>
    </message>
    <message>
        <source>static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>预留余量</translation>
    </message>
    <message>
        <source>Tray reservation</source>
        <translation>每托盘预留功率</translation>
    </message>
    <message>
        <source>Accelerator cap</source>
        <translation>单卡功率上限</translation>
    </message>
    <message>
        <source>accelerators %1, hosts %2, switches %3, fabric %4</source>
        <translation>加速器 %1，主机 %2，交换机 %3，横向扩展网络 %4</translation>
    </message>
    <message>
        <source>Drawn IT power</source>
        <translation>实际 IT 功耗</translation>
    </message>
    <message>
        <source>Provisioned</source>
        <translation>预留功率</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>机房总功耗</translation>
    </message>
    <message>
        <source>PUE %1; cooling %2</source>
        <translation>PUE %1；制冷 %2</translation>
    </message>
    <message>
        <source>Binding limit</source>
        <translation>已触及的限制</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>闲置功率</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>生效的上限</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>each; %1 of %2 copies on</source>
        <translation>每份；共 %2 份，%1 份上电</translation>
    </message>
    <message>
        <source>%1 racks are shown. --json has all %2.</source>
        <translation>仅列出 %1 个机柜。全部 %2 个详见 --json。</translation>
    </message>
    <message>
        <source>Drawn, with hosts</source>
        <translation>实际功耗（含主机）</translation>
    </message>
    <message>
        <source>Role cap</source>
        <translation>角色功率上限</translation>
    </message>
    <message>
        <source>Role share</source>
        <translation>角色功率份额</translation>
    </message>
    <message>
        <source>Published</source>
        <comment>a value</comment>
        <translation>公布值</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Error</source>
        <comment>of a prediction</comment>
        <translation>误差</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Matching a figure that was used in fitting is not an independent check. --json adds the sources and assumptions, and example:ID opens a deployment.</source>
        <translation>与参与拟合的数据吻合不能算作独立验证。加 --json 可输出来源和假设，用 example:ID 可打开案例。</translation>
    </message>
    <message>
        <source>Say where to save with -o FILE, ending in .pdf.</source>
        <translation>请用 -o FILE 指定保存位置，文件名须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>--design and --all-designs both choose the designs. Keep one.</source>
        <translation>--design 和 --all-designs 都用于选择方案。请只保留一个。</translation>
    </message>
    <message>
        <source>Give at most %1 designs.</source>
        <translation>最多只能指定 %1 个方案。</translation>
    </message>
    <message>
        <source>--at-mw needs two designs or more, and --equal power or provisioned-power.</source>
        <translation>--at-mw 需要至少两个方案，并且要与 --equal power 或 provisioned-power 一起使用。</translation>
    </message>
    <message>
        <source>A report plots numbers only. Give --vary numbers, or use rackwright sweep.</source>
        <translation>报告只能绘制数值。请为 --vary 指定数值，或改用 rackwright sweep。</translation>
    </message>
    <message>
        <source>--align runs the baseline&apos;s job on every design.</source>
        <translation>--align 可让所有方案采用基准方案的任务。</translation>
    </message>
    <message>
        <source>Take every design of each project.</source>
        <translation>包含每个工程中的全部方案。</translation>
    </message>
    <message>
        <source>The design that the others are compared with. Default: 1.</source>
        <translation>作为对比基准的方案序号。默认：1。</translation>
    </message>
    <message>
        <source>Scale to this IT power, not to the baseline&apos;s.</source>
        <translation>折算到此 IT 功率，而不是基准方案的功率。</translation>
    </message>
    <message>
        <source>Compare at this many tokens/s per user.</source>
        <translation>在此单用户生成速度（Token/s）下对比。</translation>
    </message>
    <message>
        <source>Give every design the baseline&apos;s job.</source>
        <translation>让所有方案采用基准方案的任务。</translation>
    </message>
    <message>
        <source>Add each design&apos;s simulated tail latency.</source>
        <translation>加入各方案仿真得到的尾时延。</translation>
    </message>
    <message>
        <source>Any of summary, comparison, designs, studies, assumptions.</source>
        <translation>可选 summary、comparison、designs、studies、assumptions。</translation>
    </message>
    <message>
        <source>The size of the pages. Default: a4.</source>
        <translation>纸张大小。默认：a4。</translation>
    </message>
    <message>
        <source>The title of the report.</source>
        <translation>报告的标题。</translation>
    </message>
    <message>
        <source>The author of the report.</source>
        <translation>报告的作者。</translation>
    </message>
    <message>
        <source>Also write the comparison table, as CSV.</source>
        <translation>同时将对比表写入 CSV。</translation>
    </message>
    <message>
        <source>Notes</source>
        <comment>remarks of the program</comment>
        <translation>说明</translation>
    </message>
    <message>
        <source>The trace has only %1 requests, and is replayed once.</source>
        <translation>请求轨迹只有 %1 个请求，且只回放一遍。</translation>
    </message>
    <message>
        <source>--vary %1: Give at most %2 values.</source>
        <translation>--vary %1：最多只能指定 %2 个值。</translation>
    </message>
    <message>
        <source>Give --vary KEY=V1,V2,... once, or twice for a map.</source>
        <translation>请指定一次 --vary KEY=V1,V2,...；指定两次可得到二维图。</translation>
    </message>
    <message>
        <source>--vary %1 is given twice. Vary two different inputs.</source>
        <translation>--vary %1 指定了两次。请扫描两个不同的输入。</translation>
    </message>
    <message>
        <source>That makes %1 rows, and the most is %2. Give fewer values or designs.</source>
        <translation>这将产生 %1 行，而上限为 %2。请减少取值或方案。</translation>
    </message>
    <message>
        <source>--objective and --keep apply only with --rebalance. Add it, or leave them out.</source>
        <translation>--objective 和 --keep 只在使用 --rebalance 时有效。请加上它，或去掉这两项。</translation>
    </message>
    <message>
        <source>There is no page &quot;%1&quot;. Use settings or metrics.</source>
        <translation>没有名为“%1”的页面。请使用 settings 或 metrics。</translation>
    </message>
    <message>
        <source>Say where to save with -o FILE, ending in .rackplan or .json.</source>
        <translation>请用 -o FILE 指定保存位置，文件名以 .rackplan 或 .json 结尾。</translation>
    </message>
    <message>
        <source>The first design was saved. Choose another with --design.</source>
        <translation>已保存第一个方案。可用 --design 选择其他方案。</translation>
    </message>
    <message>
        <source>List the ids of the built-in examples.</source>
        <translation>列出内置示例的 ID。</translation>
    </message>
    <message>
        <source>Print what a design delivers, and what limits it.</source>
        <translation>输出方案的性能及其瓶颈。</translation>
    </message>
    <message>
        <source>Find the best roles; or fill a site, size for demand, or find the limits.</source>
        <translation>寻找最佳角色分配；或填满站点、按需求定规模、查找瓶颈。</translation>
    </message>
    <message>
        <source>Print the figures at each value of one or two inputs, as CSV.</source>
        <translation>按一个或两个输入的各个取值输出指标（CSV）。</translation>
    </message>
    <message>
        <source>Compare power policies and caps, and find where to save power.</source>
        <translation>比较功率策略与功率上限，找出该从何处降低功耗。</translation>
    </message>
    <message>
        <source>Replay traffic request by request, and print the tail latencies.</source>
        <translation>逐条回放请求，并输出尾时延。</translation>
    </message>
    <message>
        <source>Print what a cache of each size is worth, and which tray to add.</source>
        <translation>输出不同缓存容量的收益，以及应添加哪种托盘。</translation>
    </message>
    <message>
        <source>Save a design as .rackplan or .json.</source>
        <translation>将方案保存为 .rackplan 或 .json。</translation>
    </message>
    <message>
        <source>List the lessons; or check one, and print it or write its handout.</source>
        <translation>列出课程；或检查一门课程，并输出其内容或生成讲义。</translation>
    </message>
    <message>
        <source>List your own hardware, after importing these files; or export it.</source>
        <translation>列出自定义硬件（先导入指定的文件），或将其导出。</translation>
    </message>
    <message>
        <source>Print every key of --set, or every metric, as Markdown.</source>
        <translation>以 Markdown 格式输出 --set 的全部键，或全部指标。</translation>
    </message>
    <message>
        <source>Print the published deployments beside their predictions.</source>
        <translation>输出各公开部署案例的公布值与预测值。</translation>
    </message>
    <message>
        <source>Print each benchmark run with the engine&apos;s figures, as CSV.</source>
        <translation>以 CSV 输出每条实测记录及引擎的预测值。</translation>
    </message>
    <message>
        <source>Fit software profiles to measured runs, and print their error.</source>
        <translation>用实测记录拟合软件性能参数，并输出误差。</translation>
    </message>
    <message>
        <source>The design of a project to use, by name or number. Default: the first.</source>
        <translation>按名称或序号选择工程中的方案。默认为第一个。</translation>
    </message>
    <message>
        <source>Change an input of the design and all its services. Repeatable.</source>
        <translation>修改方案及其所有服务的某项输入。可重复使用。</translation>
    </message>
    <message>
        <source>The share of the drawn power to give up. Default: 20.</source>
        <translation>要削减的实际功耗百分比。默认：20。</translation>
    </message>
    <message>
        <source>The requests to count. Default: enough for a stable p99.</source>
        <translation>计入统计的请求数。默认：足以得到稳定的 p99。</translation>
    </message>
    <message>
        <source>The same seed gives the same simulation.</source>
        <translation>随机种子相同，仿真结果就相同。</translation>
    </message>
    <message>
        <source>Also write a row for each simulated request.</source>
        <translation>同时将请求明细写入 CSV，每个请求一行。</translation>
    </message>
    <message>
        <source>The service to study, by number. Default: the first.</source>
        <translation>要分析的服务的序号。默认：第一个。</translation>
    </message>
    <message>
        <source>Replay the requests in this CSV or JSONL file.</source>
        <translation>回放此 CSV 或 JSONL 文件中的请求。</translation>
    </message>
    <message>
        <source>Print JSON in place of text.</source>
        <translation>输出 JSON 而非文本。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>Replace a file of another kind, or a project that holds other work.</source>
        <translation>即使目标是其他类型的文件，或是含有其他内容的工程，也将其替换。</translation>
    </message>
    <message>
        <source>Let an imported entry replace the one with its id.</source>
        <translation>允许导入的条目替换“我的库”中 ID 相同的条目。</translation>
    </message>
    <message>
        <source>List the figures that a lesson can quote.</source>
        <translation>列出课程中可引用的指标。</translation>
    </message>
    <message>
        <source>Profiles from calibrate, laid over the built-in ones.</source>
        <translation>由 calibrate 生成的性能参数，优先于内置参数。</translation>
    </message>
    <message>
        <source>Start from the built-in profiles. Best for a handful of runs.</source>
        <translation>以内置性能参数为起点，适合实测记录较少的情况。</translation>
    </message>
    <message>
        <source>Also write each run&apos;s held-out prediction, as CSV.</source>
        <translation>同时将每条记录的留出集预测值写入 CSV。</translation>
    </message>
    <message>
        <source>The language; the window, a report or a lesson also takes both. Default: the system&apos;s.</source>
        <translation>语言；窗口、报告和课程还可选 both。默认跟随系统。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>--vary %1: Balancing may replace the roles that a layout is for. Leave out --rebalance.</source>
        <translation>--vary %1：优化配比可能会替换该并行策略所针对的角色。请去掉 --rebalance。</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>They will be lost if you do not save them.</source>
        <translation>如果不保存，这些更改将会丢失。</translation>
    </message>
    <message>
        <source>Do&amp;n’t Save</source>
        <translation>不保存(&amp;N)</translation>
    </message>
    <message>
        <source>Add the palette’s current entry</source>
        <translation>添加硬件库中的当前项</translation>
    </message>
    <message>
        <source>Enter, or double-click</source>
        <translation>Enter 或双击</translation>
    </message>
    <message>
        <source>Select several</source>
        <translation>多选</translation>
    </message>
    <message>
        <source>Drag a band; Ctrl or Shift + click</source>
        <translation>框选；Ctrl 或 Shift + 单击</translation>
    </message>
    <message>
        <source>Select the next tray or rack</source>
        <translation>选择相邻的托盘或机柜</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Ctrl + wheel</source>
        <translation>Ctrl + 滚轮</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Space + drag, or the middle button</source>
        <translation>空格 + 拖动，或按住鼠标中键</translation>
    </message>
    <message>
        <source>Sort by another column; reverse</source>
        <translation>按其他列排序；反向排序</translation>
    </message>
    <message>
        <source>Left, Right; Space</source>
        <translation>左、右方向键；空格</translation>
    </message>
    <message>
        <source>Open the run as a design</source>
        <translation>将记录作为方案打开</translation>
    </message>
    <message>
        <source>Next step; previous step</source>
        <translation>下一步；上一步</translation>
    </message>
    <message>
        <source>Show the palette; the inspector</source>
        <translation>显示硬件库；属性面板</translation>
    </message>
    <message>
        <source>Write the handout</source>
        <translation>生成讲义</translation>
    </message>
    <message>
        <source>Present; stop presenting</source>
        <translation>演示；结束演示</translation>
    </message>
    <message>
        <source>Answer a prediction on a slide</source>
        <translation>在幻灯片上回答预测题</translation>
    </message>
    <message>
        <source>Palette and canvas</source>
        <translation>硬件库与画布</translation>
    </message>
    <message>
        <source>Tables of runs</source>
        <translation>实测记录表</translation>
    </message>
    <message>
        <source>In a lesson</source>
        <translation>课程中</translation>
    </message>
    <message>
        <source>About Rackwright</source>
        <translation>关于 Rackwright</translation>
    </message>
    <message>
        <source>A planner for LLM inference hardware. Its results are a model’s estimates, and each says how far it can be trusted.</source>
        <translation>大模型推理硬件规划工具。所有结果均为建模估算，并标明了可信度。</translation>
    </message>
    <message>
        <source>This is free software under the GNU General Public License, version 3 or any later version. It comes with no warranty.</source>
        <translation>本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布，不提供任何担保。</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>所用组件</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>The engine is fitted to, and checked against, measurements published by SemiAnalysis InferenceX (an unofficial extract), the ML.ENERGY Leaderboard, MLCommons&apos; MLPerf Inference, Huawei, NVIDIA, DeepSeek and the SGLang team. Model shapes come from their publishers&apos; configurations. The inspector credits the source of each hardware figure. Product names belong to their owners, none of whom endorses this program.</source>
        <translation>引擎的拟合与检验使用了以下各方公布的实测数据：SemiAnalysis InferenceX（非官方摘录）、ML.ENERGY Leaderboard、MLCommons 的 MLPerf Inference、华为、NVIDIA、DeepSeek 和 SGLang 团队。模型结构取自发布方的配置文件。各项硬件参数的来源见属性面板。产品名称归各自的权利人所有，本程序未获得其中任何一方的背书。</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>“%1” is not an example. There are %2, and the published deployments that “rackwright examples” lists.</source>
        <translation>“%1”不是示例。可用的示例有 %2，以及“rackwright examples”列出的公开部署案例。</translation>
    </message>
    <message>
        <source>The file “%1” does not exist.</source>
        <translation>文件“%1”不存在。</translation>
    </message>
    <message>
        <source>The window has no option “%1”. See rackwright --help.</source>
        <translation>窗口模式没有“%1”选项。详见 rackwright --help。</translation>
    </message>
    <message>
        <source>The window opens one file or example; “%1” is one too many.</source>
        <translation>窗口一次只能打开一个文件或示例，“%1”是多余的参数。</translation>
    </message>
    <message>
        <source>The window needs a display, and none can be reached. Start it from a desktop, or use a command that needs none: see rackwright --help.</source>
        <translation>窗口需要图形显示环境，但当前无法连接。请在桌面环境中启动，或改用无需图形界面的命令。详见 rackwright --help。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1). Check its name and permissions.</source>
        <translation>无法读取文件（%1）。请检查文件名和权限。</translation>
    </message>
    <message>
        <source>The table has no rows below its header. Add a run.</source>
        <translation>表头下没有数据行。请添加实测记录。</translation>
    </message>
    <message>
        <source>No run has both a valid measurement and a layout that can run. Use predict to see each run&apos;s status and warnings.</source>
        <translation>没有一条记录既有可信的实测值又有能运行的并行策略。请用 predict 查看每条记录的状态和警告。</translation>
    </message>
    <message>
        <source>That makes more than the %1 runs that can be kept. Import fewer, or remove some.</source>
        <translation>实测记录最多保留 %1 条，现已超出。请减少导入的数量，或先删除一部分。</translation>
    </message>
    <message>
        <source>The JSON here is invalid or truncated. Fix or remove this result, or copy the file again.</source>
        <translation>此处的 JSON 有误或不完整。请修正或删除这条结果，或重新复制文件。</translation>
    </message>
    <message>
        <source>This is a result of vllm bench latency or throughput, which use no server. Measure with vllm bench serve --save-result.</source>
        <translation>这是 vllm bench latency 或 throughput 的结果，测试未经过推理服务。请改用 vllm bench serve --save-result 测试。</translation>
    </message>
    <message>
        <source>The request rate rose during this run. Measure at one rate, without --ramp-up-strategy.</source>
        <translation>这次测试的请求速率是逐步上升的。请去掉 --ramp-up-strategy，以固定速率测试。</translation>
    </message>
    <message>
        <source>Only %1 of %2 requests completed, so the figures do not describe this load. Check the server&apos;s log and measure again.</source>
        <translation>%2 个请求中只有 %1 个完成，结果不能代表该负载。请检查服务端日志后重新测试。</translation>
    </message>
    <message>
        <source>The field %1 holds &quot;%2&quot;, which is not a number. Write it like 8192 or 0.5, without a unit.</source>
        <translation>字段 %1 的值“%2”不是数字。请写成 8192 或 0.5 的形式，不带单位。</translation>
    </message>
    <message>
        <source>The field %1 holds %2, which no run can have. Correct it, or measure again.</source>
        <translation>字段 %1 的值 %2 不合理。请更正，或重新测试。</translation>
    </message>
    <message>
        <source>The run is inconsistent: its throughput implies %1 requests/s, but only %2 were sent. Check that it counts only output tokens. Its TTFT, TPOT and throughput are excluded from fitting.</source>
        <translation>这条记录自相矛盾：其吞吐量相当于每秒 %1 个请求，但每秒只发送了 %2 个。请确认吞吐量只统计输出 Token。其首 Token 时延、每输出 Token 时延和吞吐量不参与拟合。</translation>
    </message>
    <message>
        <source>The run is inconsistent: TTFT + TPOT × output length is %1, but its throughput and concurrency imply only %2 per request. Check that TPOT does not include TTFT, and that the throughput counts only output tokens. These three figures are excluded from fitting.</source>
        <translation>这条记录自相矛盾：TTFT + TPOT × 输出长度为 %1，但按吞吐量和并发数推算，每个请求的耗时只有 %2。请确认 TPOT 不含 TTFT，且吞吐量只统计输出 Token。这三项数值不参与拟合。</translation>
    </message>
    <message>
        <source>The run is inconsistent: TTFT + TPOT × output length is %1, but its throughput and concurrency imply %2 per request. Check that the throughput is that of the whole deployment, and that the clients did not pause. These three figures are excluded from fitting.</source>
        <translation>这条记录自相矛盾：TTFT + TPOT × 输出长度为 %1，但按吞吐量和并发数推算，每个请求的耗时长达 %2。请确认吞吐量是整个部署的总量，且客户端在请求之间没有停顿。这三项数值不参与拟合。</translation>
    </message>
    <message>
        <source>The server was overloaded, or the run was very short: it served %1 of the %2 requests/s that were sent. Its TTFT may be mostly queueing time, and is excluded from fitting.</source>
        <translation>服务端过载，或测试时间过短：每秒发送 %2 个请求，但每秒只完成 %1 个。该记录的首 Token 时延可能主要是排队时间，因此这项数值不参与拟合。</translation>
    </message>
    <message>
        <source>The run used speculative decoding, but this model has no multi-token prediction module. It is predicted without speculation, and is excluded from fitting.</source>
        <translation>这条记录使用了投机解码，但该模型没有多 Token 预测模块。预测时按不使用投机解码计算，且该记录不参与拟合。</translation>
    </message>
    <message>
        <source>A TPOT of %1 is not plausible. Give the times in seconds, not in milliseconds. The run&apos;s TTFT and TPOT are excluded from fitting.</source>
        <translation>TPOT 为 %1，不合常理。时间请以秒为单位，而不是毫秒。其首 Token 时延和每输出 Token 时延不参与拟合。</translation>
    </message>
    <message>
        <source>The concurrency has no effect, because the row also gives a request rate. Clear whichever of the two did not set the load.</source>
        <translation>该行同时给出了请求速率，因此并发数不起作用。请清空并未决定负载的那一项。</translation>
    </message>
    <message>
        <source>The draft tokens have no effect, because the speculation is none. Set speculation to mtp if the run used it.</source>
        <translation>speculation 为 none，因此草稿 Token 数不起作用。如果该次测试使用了投机解码，请将 speculation 设为 mtp。</translation>
    </message>
    <message>
        <source>The row gives workers for a pool that its mode does not have, and they have no effect. Set mode to disaggregated if the run had both pools.</source>
        <translation>该行填写了某个资源池的实例数，但其部署方式没有这个资源池，因此该值不起作用。如果该次测试同时使用了预填充和解码资源池，请将 mode 设为 disaggregated。</translation>
    </message>
    <message>
        <source>BF16 peak</source>
        <translation>BF16 峰值算力</translation>
    </message>
    <message>
        <source>FP8 peak</source>
        <translation>FP8 峰值算力</translation>
    </message>
    <message>
        <source>INT8 peak</source>
        <translation>INT8 峰值算力</translation>
    </message>
    <message>
        <source>FP4 peak</source>
        <translation>FP4 峰值算力</translation>
    </message>
    <message>
        <source>Softmax rate</source>
        <translation>Softmax 速率</translation>
    </message>
    <message>
        <source>Memory, as marketed</source>
        <translation>标称显存</translation>
    </message>
    <message>
        <source>Memory, usable</source>
        <translation>可用显存</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>显存带宽</translation>
    </message>
    <message>
        <source>Scale-up link, one way</source>
        <translation>纵向扩展链路（单向）</translation>
    </message>
    <message>
        <source>Host link, one way</source>
        <translation>主机链路（单向）</translation>
    </message>
    <message>
        <source>TDP</source>
        <translation>TDP</translation>
    </message>
    <message>
        <source>Lowest power cap</source>
        <translation>最低功率上限</translation>
    </message>
    <message>
        <source>Idle power</source>
        <translation>空载功耗</translation>
    </message>
    <message>
        <source>Scale-out per accelerator</source>
        <translation>单卡横向扩展带宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Peak power</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>NIC ports</source>
        <translation>网卡端口数</translation>
    </message>
    <message>
        <source>NIC speed</source>
        <translation>网卡速率</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Read bandwidth</source>
        <translation>读取带宽</translation>
    </message>
    <message>
        <source>Trays in a full set</source>
        <translation>满配托盘数</translation>
    </message>
    <message>
        <source>Accelerators joined</source>
        <translation>可互联加速器数</translation>
    </message>
    <message>
        <source>Power supplied</source>
        <translation>供电功率</translation>
    </message>
    <message>
        <source>Unit height</source>
        <translation>每 U 高度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Rated power</source>
        <translation>额定功率</translation>
    </message>
    <message>
        <source>Host idle power</source>
        <translation>主机空载功耗</translation>
    </message>
    <message>
        <source>Host peak power</source>
        <translation>主机峰值功耗</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>Host memory bandwidth</source>
        <translation>主机内存带宽</translation>
    </message>
    <message>
        <source>Scale-out per %1</source>
        <translation>每个 %1 的横向扩展带宽</translation>
    </message>
    <message>
        <source>No rack has the id %1. List the ids of racks in this design.</source>
        <translation>没有 ID 为 %1 的机柜。请填写本方案中机柜的 ID。</translation>
    </message>
    <message>
        <source>No service has the id %1. Use the id of a service, or leave it out for the first one.</source>
        <translation>没有 ID 为 %1 的服务。请填写某个服务的 ID，或省略以使用第一个服务。</translation>
    </message>
    <message>
        <source>Another tray already takes unit %1. Move one of the two.</source>
        <translation>U%1 已被其他托盘占用。请移动其中一个。</translation>
    </message>
    <message>
        <source>The tray reaches unit %1, and the rack ends at unit %2. Move it down.</source>
        <translation>托盘顶部位于 U%1，而机柜只有 %2U。请将其下移。</translation>
    </message>
    <message>
        <source>The tray &quot;%1&quot; does not fit the rack &quot;%2&quot;. Use a rack of its own type.</source>
        <translation>托盘“%1”无法装入机柜“%2”。请使用与之匹配的机柜。</translation>
    </message>
    <message>
        <source>The number of roles is %1 and should be %2: one for each kind of accelerator in the tray.</source>
        <translation>角色数为 %1，应为 %2：托盘中每种加速器对应一个角色。</translation>
    </message>
    <message>
        <source>The trays given roles add up to %1 and should add up to %2, all the compute trays of the system. Give any left over the role &quot;spare&quot;.</source>
        <translation>分配了角色的托盘合计 %1 个，应等于系统的计算托盘总数 %2。多余的托盘可设为“spare”角色。</translation>
    </message>
    <message>
        <source>The tray &quot;%1&quot; has no memory or storage to give to the cache. Remove &quot;cache&quot;.</source>
        <translation>托盘“%1”没有可用作缓存的内存或存储。请删除“cache”。</translation>
    </message>
    <message>
        <source>A design holds at most %1 racks. Use &quot;copies&quot; for racks that repeat.</source>
        <translation>一个方案最多包含 %1 个机柜。重复的机柜请使用“copies”。</translation>
    </message>
    <message>
        <source>The rack with the id %1 is listed twice. Put each rack in one scale-up domain.</source>
        <translation>ID 为 %1 的机柜被列出了两次。每个机柜只能属于一个纵向扩展域。</translation>
    </message>
    <message>
        <source>This scale-up domain has racks of different blocks. Put them in one block, or split the domain.</source>
        <translation>此纵向扩展域包含不同机柜组的机柜。请将它们放入同一机柜组，或拆分该域。</translation>
    </message>
    <message>
        <source>This role and accelerator already have a pinned layout. Remove one of the two.</source>
        <translation>该角色和加速器已有固定的并行策略。请删除其中一个。</translation>
    </message>
    <message>
        <source>The layout takes %1 ranks, and the limit is %2. Lower one of its degrees.</source>
        <translation>此并行策略需要 %1 个 Rank，上限为 %2。请降低某个并行度。</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>预填充</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>Prefill + decode</source>
        <translation>PD 混部</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Custom racks</source>
        <translation>自定义机柜</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>机柜 %1</translation>
    </message>
    <message>
        <source>New design</source>
        <translation>新方案</translation>
    </message>
    <message>
        <source>Power group %1</source>
        <translation>供电组 %1</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>厂商</translation>
    </message>
    <message>
        <source>Vendor, quoted</source>
        <translation>厂商（转引）</translation>
    </message>
    <message>
        <source>Analyst</source>
        <translation>分析机构</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>未核实</translation>
    </message>
    <message>
        <source>Derived</source>
        <translation>推算</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Your figure</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>已校准</translation>
    </message>
    <message>
        <source>Extrapolated</source>
        <translation>外推</translation>
    </message>
    <message>
        <source>Projected</source>
        <translation>预估（无实测）</translation>
    </message>
    <message>
        <source>This chip and software were fitted to published measurements.</source>
        <translation>该芯片与软件的参数已按公开实测数据拟合。</translation>
    </message>
    <message>
        <source>This chip family was fitted to measurements, but the chip, model, prompt length, layout or power limit is outside what was measured.</source>
        <translation>该芯片系列已按实测数据拟合，但当前的芯片、模型、输入长度、并行策略或功率上限超出了实测范围。</translation>
    </message>
    <message>
        <source>This figure comes from data sheets and assumptions, not from measurements of this hardware.</source>
        <translation>该数值由数据手册和假设推得，没有此硬件的实测数据作依据。</translation>
    </message>
    <message>
        <source>output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>input + output tokens/s</source>
        <translation>输入 + 输出 Token/s</translation>
    </message>
    <message>
        <source>%1 per drawn IT watt</source>
        <translation>每瓦实际 IT 功耗的%1</translation>
    </message>
    <message>
        <source>%1 per provisioned watt</source>
        <translation>每瓦预留功率的%1</translation>
    </message>
    <message>
        <source>%1 per facility watt</source>
        <translation>每瓦机房总功耗的%1</translation>
    </message>
    <message>
        <source>The spread of lengths is an assumption.</source>
        <translation>长度的分布为假设值。</translation>
    </message>
    <message>
        <source>The prompt length and the spread of lengths are assumptions.</source>
        <translation>输入长度及长度的分布为假设值。</translation>
    </message>
    <message>
        <source>Its lengths, reuse and targets are assumptions.</source>
        <translation>其长度、复用率和目标均为假设值。</translation>
    </message>
    <message>
        <source>The benchmark runs %1, and this service runs %2.</source>
        <translation>该基准测试运行的是 %1，而此服务运行的是 %2。</translation>
    </message>
    <message>
        <source>No rack in the catalog takes it.</source>
        <translation>硬件库中没有适配的机柜。</translation>
    </message>
    <message>
        <source>It needs: %1.</source>
        <translation>适配的机柜：%1。</translation>
    </message>
    <message>
        <source>Select trays or racks first.</source>
        <translation>请先选择托盘或机柜。</translation>
    </message>
    <message>
        <source>That item is no longer in the design.</source>
        <translation>该项已不在方案中。</translation>
    </message>
    <message>
        <source>This project&apos;s catalog has no “%1”.</source>
        <translation>本工程的硬件库中没有“%1”。</translation>
    </message>
    <message>
        <source>No rack here takes %1. %2</source>
        <translation>现有机柜都无法安装 %1。%2</translation>
    </message>
    <message>
        <source>Wrong rack type: %1 does not fit %2. %3</source>
        <translation>机柜类型不符：%1 无法装入 %2。%3</translation>
    </message>
    <message>
        <source>No room: %1 needs a free gap of %2U. Remove a tray or add a rack.</source>
        <translation>空间不足：%1 需要 %2U 连续空位。请移除托盘或添加机柜。</translation>
    </message>
    <message>
        <source>No room: U%1 holds %2. Choose a free slot.</source>
        <translation>空间不足：U%1 已装有 %2。请选择其他空位。</translation>
    </message>
    <message>
        <source>No room: that would stick out of the rack.</source>
        <translation>空间不足：会超出机柜范围。</translation>
    </message>
    <message>
        <source>There is no free place further that way.</source>
        <translation>该方向已没有空位。</translation>
    </message>
    <message>
        <source>Roles go to accelerators. Select compute trays, or their rack.</source>
        <translation>角色只能分配给加速器。请选择计算托盘或其所在机柜。</translation>
    </message>
    <message>
        <source>Only host memory, memory trays and SSD trays can join the cache.</source>
        <translation>只有主机内存、内存托盘和 SSD 托盘可以加入缓存。</translation>
    </message>
    <message>
        <source>The value must be from %1 to %2.</source>
        <translation>取值须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名称最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A design holds at most %1 racks. Raise a block&apos;s copies instead.</source>
        <translation>一个方案最多 %1 个机柜。请改为增加机柜组的份数。</translation>
    </message>
    <message>
        <source>A design holds at most %1 power groups.</source>
        <translation>一个方案最多 %1 个供电组。</translation>
    </message>
    <message>
        <source>A design runs at most %1 services.</source>
        <translation>一个方案最多运行 %1 个服务。</translation>
    </message>
    <message>
        <source>A design needs at least one service.</source>
        <translation>方案至少需要一个服务。</translation>
    </message>
    <message>
        <source>This block has only one copy. Raise its copies first.</source>
        <translation>该机柜组只有一份。请先增加份数。</translation>
    </message>
    <message>
        <source>A scale-up domain stays inside one block. Drag the racks into the same block first.</source>
        <translation>纵向扩展域不能跨机柜组。请先把这些机柜拖入同一机柜组。</translation>
    </message>
    <message>
        <source>The clipboard&apos;s racks or trays cannot be read. Copy them again.</source>
        <translation>无法读取剪贴板中的机柜或托盘。请重新复制。</translation>
    </message>
    <message>
        <source>Closed loop</source>
        <translation>闭环</translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation>泊松</translation>
    </message>
    <message>
        <source>Bursty</source>
        <translation>突发</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>请求轨迹</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>Log-normal</source>
        <translation>对数正态分布</translation>
    </message>
    <message>
        <source>Cache-aware</source>
        <translation>缓存感知</translation>
    </message>
    <message>
        <source>Least loaded</source>
        <translation>最低负载优先</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Budget change</source>
        <translation>预算变更</translation>
    </message>
    <message>
        <source>Telemetry lost</source>
        <translation>遥测中断</translation>
    </message>
    <message>
        <source>Telemetry back</source>
        <translation>遥测恢复</translation>
    </message>
    <message>
        <source>%1, U%2</source>
        <translation>%1，U%2</translation>
    </message>
    <message>
        <source>%1 (no longer in the design)</source>
        <translation>%1（对象已不在方案中）</translation>
    </message>
    <message>
        <source>%1: budget becomes %2</source>
        <translation>%1：预算变为 %2</translation>
    </message>
    <message>
        <source>%1 fails in %2 of %3 copies</source>
        <translation>%1 故障（共 %3 份，故障 %2 份）</translation>
    </message>
    <message>
        <source>%1 comes back in %2 of %3 copies</source>
        <translation>%1 恢复（共 %3 份，恢复 %2 份）</translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation>%1 故障</translation>
    </message>
    <message>
        <source>%1 comes back</source>
        <translation>%1 恢复</translation>
    </message>
    <message>
        <source>Weights</source>
        <comment>time</comment>
        <translation>权重</translation>
    </message>
    <message>
        <source>Waiting for the model&apos;s weights to be read from memory. A larger batch spreads this over more tokens. The read itself takes longer, because time that overlaps with compute is split between the two.</source>
        <translation>等待从显存读取模型权重。批大小越大，分摊到每个 Token 的时间越少。与计算重叠的时间已分摊，因此实际读取耗时更长。</translation>
    </message>
    <message>
        <source>KV cache</source>
        <comment>time</comment>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>Waiting for the keys and values of earlier tokens to be read. It grows with the batch size and context length. Time that overlaps with compute is split between the two.</source>
        <translation>等待读取历史 Token 的 KV，耗时随批大小和上下文长度增加。与计算重叠的时间已分摊。</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Moving intermediate results to and from memory between operations. Time that overlaps with compute is split between the two.</source>
        <translation>在算子之间读写显存中的中间结果。与计算重叠的时间已分摊。</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Waiting for compute: matrix multiplication and attention. Time that overlaps with memory traffic is split between the two.</source>
        <translation>等待运算完成：矩阵乘法和注意力。与访存重叠的时间已分摊。</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>Communication between a worker&apos;s accelerators that is not overlapped with other work.</source>
        <translation>实例内各加速器之间的通信，只计未被计算等操作掩盖的部分。</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定开销</translation>
    </message>
    <message>
        <source>Kernel launches, scheduling and sampling: overhead that faster memory or compute would not reduce.</source>
        <translation>算子启动、调度和采样：提高显存带宽或算力也无法缩短的开销。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>This rank&apos;s share of the model.</source>
        <translation>该 Rank 分到的模型权重。</translation>
    </message>
    <message>
        <source>KV in use</source>
        <translation>KV 已用</translation>
    </message>
    <message>
        <source>The keys and values of the requests that are being served at this load.</source>
        <translation>当前负载下正在处理的请求所占的 KV 缓存。</translation>
    </message>
    <message>
        <source>KV free</source>
        <translation>KV 可用</translation>
    </message>
    <message>
        <source>Room for more requests, or longer ones. With none left, requests queue.</source>
        <translation>可容纳更多或更长请求的空间。用尽后请求开始排队。</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Kept for the runtime, for activations and as a safety margin.</source>
        <translation>留给运行时、激活值和安全余量。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>Waiting behind other requests. It rises sharply as the load nears the hardware&apos;s capacity.</source>
        <translation>等待前面的请求。负载接近硬件极限时会急剧增加。</translation>
    </message>
    <message>
        <source>Cache read</source>
        <translation>缓存读取</translation>
    </message>
    <message>
        <source>Fetching the keys and values of a reused prefix from the cache.</source>
        <translation>从缓存读取复用前缀的 KV。</translation>
    </message>
    <message>
        <source>Processing the prompt, together with the other prompts in its batch.</source>
        <translation>处理输入的耗时，含同批的其他请求。</translation>
    </message>
    <message>
        <source>Handing the request and its KV cache from prefill to decode: the transfer time on the link, plus the software&apos;s overhead, which can be much longer.</source>
        <translation>把请求及其 KV 缓存从预填充实例交给解码实例：含链路传输时间和软件交接时间，后者可能长得多。</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>其他开销</translation>
    </message>
    <message>
        <source>Tokenising, routing and streaming the first token back.</source>
        <translation>分词、路由，以及回传首个 Token。</translation>
    </message>
    <message>
        <source>KV link</source>
        <translation>KV 链路</translation>
    </message>
    <message>
        <source>Sending the KV cache from prefill to decode: the time on the link alone, as the canvas shows it.</source>
        <translation>把 KV 缓存从预填充实例传到解码实例：仅含链路耗时，与画布上显示的一致。</translation>
    </message>
    <message>
        <source>Hand-over</source>
        <translation>软件交接</translation>
    </message>
    <message>
        <source>The serving software&apos;s time to pass a request from prefill to decode. It comes from the software profile, and a faster link does not shorten it.</source>
        <translation>推理软件把请求从预填充实例交给解码实例的耗时。该值取决于性能参数，更快的链路不能将其缩短。</translation>
    </message>
    <message>
        <source>%1 FLOP/byte, %2: %3 of the roofline, memory-bandwidth-bound</source>
        <translation>%1 FLOP/字节，%2：达到 Roofline 上限的 %3，受显存带宽限制</translation>
    </message>
    <message>
        <source>%1 FLOP/byte, %2: %3 of the roofline, compute-bound</source>
        <translation>%1 FLOP/字节，%2：达到 Roofline 上限的 %3，受算力限制</translation>
    </message>
    <message>
        <source>%1 pool (%2)</source>
        <translation>%1资源池（%2）</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>%1: the weights (%2) do not fit in %3.</source>
        <translation>%1：%3放不下模型权重（%2）。</translation>
    </message>
    <message>
        <source>%1 Choose a lower-precision weight format or shorter requests.</source>
        <translation>%1请改用更低精度的权重格式，或缩短请求。</translation>
    </message>
    <message>
        <source>%1 Another layout would fit them.</source>
        <translation>%1换一种并行策略即可放下。</translation>
    </message>
    <message>
        <source>%1 One worker needs at least %2.</source>
        <translation>%1一个实例至少需要 %2 个加速器。</translation>
    </message>
    <message>
        <source>%1: with no switch trays there is no scale-up domain, so traffic takes the slower scale-out network.</source>
        <translation>%1：没有交换托盘，无法组成纵向扩展域，流量只能走较慢的横向扩展网络。</translation>
    </message>
    <message>
        <source>%1: with %2 of %3 switch trays, every accelerator has %4 of its scale-up bandwidth.</source>
        <translation>%1：交换托盘应有 %3 个，现有 %2 个，每个加速器的纵向扩展带宽只剩 %4。</translation>
    </message>
    <message>
        <source>%1: a feed of %2 is too low to run the service. It needs at least %3.</source>
        <translation>%1：供电容量 %2 过低，无法运行服务，至少需要 %3。</translation>
    </message>
    <message>
        <source>%1: a cooling capacity of %2 is too low to run the service. It needs at least %3.</source>
        <translation>%1：散热能力 %2 不足，无法运行服务，至少需要 %3。</translation>
    </message>
    <message>
        <source>A reservation of %1 per tray is too low to run a tray and its share of the switches. It needs at least %2.</source>
        <translation>每托盘预留功率 %1 过低：计入分摊的交换功耗后，托盘无法运行。至少需要 %2。</translation>
    </message>
    <message>
        <source>%1: a power share of %2 is too low for one worker. It needs at least %3.</source>
        <translation>%1：功率份额 %2 不足以运行一个实例，至少需要 %3。</translation>
    </message>
    <message>
        <source>%1: a budget of %2 is too low to run the service. It needs at least %3.</source>
        <translation>%1：%2 的功率预算不足以运行该服务，至少需要 %3。</translation>
    </message>
    <message>
        <source>The cap of %1 throttles accelerators to %2 of full speed.</source>
        <translation>%1 的功率上限使加速器降至全速的 %2。</translation>
    </message>
    <message>
        <source>%1: the cap of %2 reduces the clock to %3 of full speed.</source>
        <translation>%1：受功率上限 %2 限制，频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: its power share of %2 reduces the clock to %3 of full speed.</source>
        <translation>%1：受功率份额（%2）限制，频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the reservation leaves %2 for each tray, which reduces the clock to %3 of full speed.</source>
        <translation>%1：预留功率中托盘自身可用 %2，频率因此降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the feed of %2 reduces the clock to %3 of full speed.</source>
        <translation>%1：受供电容量 %2 限制，频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the cooling capacity of %2 reduces the clock to %3 of full speed.</source>
        <translation>%1：受散热能力 %2 限制，频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the budget is %2 after the reserve, which reduces the clock to %3 of full speed.</source>
        <translation>%1：预算扣除预留余量后剩余 %2，频率因此降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the budget of %2 reduces the clock to %3 of full speed.</source>
        <translation>%1：%2 的功率预算使频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>%1: the limit of %2 reduces the clock to %3 of full speed.</source>
        <translation>%1：%2 的功率上限使频率降至全速的 %3。</translation>
    </message>
    <message>
        <source>Raise the feed to %1</source>
        <translation>将供电容量提高到 %1</translation>
    </message>
    <message>
        <source>Raise the cooling to %1</source>
        <translation>将散热能力提高到 %1</translation>
    </message>
    <message>
        <source>Keep no spare shelves</source>
        <translation>不保留冗余电源框</translation>
    </message>
    <message>
        <source>Raise the reservation to %1</source>
        <translation>将预留功率提高到 %1</translation>
    </message>
    <message>
        <source>Raise the share to %1</source>
        <translation>将份额提高到 %1</translation>
    </message>
    <message>
        <source>Raise the budget to %1</source>
        <translation>将预算提高到 %1</translation>
    </message>
    <message>
        <source>The design has no accelerators. Add a system or a compute tray.</source>
        <translation>方案中还没有加速器。请添加系统或计算托盘。</translation>
    </message>
    <message>
        <source>No accelerator is assigned to this service. Give some trays a role.</source>
        <translation>没有加速器承担该服务。请为托盘指定角色。</translation>
    </message>
    <message>
        <source>No tray runs prefill. Give some trays the prefill role, or let the decode trays run both phases.</source>
        <translation>没有托盘负责预填充。请将部分托盘设为预填充，或将这些托盘改为 PD 混部。</translation>
    </message>
    <message>
        <source>No tray runs decode. Give some trays the decode role, or let the prefill trays run both phases.</source>
        <translation>没有托盘负责解码。请将部分托盘设为解码，或将这些托盘改为 PD 混部。</translation>
    </message>
    <message>
        <source>No pool runs the other phase, which leaves %1 with the role “%2” idle.</source>
        <translation>没有资源池承担另一阶段，角色为“%2”的 %1只能空载。</translation>
    </message>
    <message>
        <source>%1: the longest request (%2 tokens) does not fit in the memory left after the weights, which holds %3 tokens. Add accelerators or shorten the requests.</source>
        <translation>%1：装入权重后放不下最长的请求（%2 Token），最多只能容纳 %3 Token。请增加加速器或缩短请求。</translation>
    </message>
    <message>
        <source>%1: one worker in the pinned layout needs %2, but only %3 are available.</source>
        <translation>%1：按固定的并行策略，一个实例需要 %2，但可用的只有 %3 个。</translation>
    </message>
    <message>
        <source>%1 cannot run the chosen weight or KV format. Choose another.</source>
        <translation>%1 不支持所选的权重或 KV 格式。请另选一种。</translation>
    </message>
    <message>
        <source>The chosen software has no profile for %1. Choose another.</source>
        <translation>所选软件没有适用于 %1 的性能参数。请另选一种。</translation>
    </message>
    <message>
        <source>The longest request has %1 tokens, but %2 supports only %3. The figures assume that its context length is extended.</source>
        <translation>最长的请求有 %1 Token，而 %2 只支持 %3 Token。以下结果假定其上下文长度已扩展。</translation>
    </message>
    <message>
        <source>%1: each worker uses %3, which leaves %2 stranded.</source>
        <translation>%1：每个实例占用 %3 个加速器，余下 %2闲置。</translation>
    </message>
    <message>
        <source>The pools run in different precisions, so their answers may differ. Choose one format for the weights and one for the KV cache.</source>
        <translation>各资源池的精度不同，输出可能不一致。请为权重和 KV 缓存各指定一种统一的格式。</translation>
    </message>
    <message>
        <source>%1: the scale-up domain has %2, but its switches join at most %3. Split it or remove trays.</source>
        <translation>%1：纵向扩展域内有 %2，但交换托盘最多只能连接 %3 个。请拆分该域或移除托盘。</translation>
    </message>
    <message>
        <source>%1: all its power shelves are spare, so its trays are powered off.</source>
        <translation>%1：所有电源框都设为冗余，托盘未上电。</translation>
    </message>
    <message>
        <source>%1 has no power shelves, so its trays are powered off.</source>
        <translation>%1 没有电源框，其中的托盘无法上电。</translation>
    </message>
    <message>
        <source>%1: the power shelves supply only %2, less than the trays need.</source>
        <translation>%1：电源框只能提供 %2，低于托盘所需。</translation>
    </message>
    <message>
        <source>%1: a cap of %2 is too low. It needs at least %3.</source>
        <translation>%1：功率上限 %2 过低，至少需要 %3。</translation>
    </message>
    <message>
        <source>A cap of %1 is too low for %2, which needs at least %3.</source>
        <translation>%1 的功率上限对 %2 过低，至少需要 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln compute tray(s) switched off to stay within the power limit.</source>
        <translation>
            <numerusform>受功率上限约束，%Ln 个计算托盘未上电。</numerusform>
        </translation>
    </message>
    <message>
        <source>The workload reuses prefixes, but accelerator memory keeps none and nothing has the caching role, so every prompt is computed in full.</source>
        <translation>请求会复用前缀，但加速器显存不保留前缀，也没有托盘承担缓存角色，因此每条输入都要完整计算。</translation>
    </message>
    <message>
        <source>%1 requests/s arrive, but at most %2 can be served, so the queue grows without end. Lower the rate or add hardware.</source>
        <translation>每秒到达 %1 个请求，但最多只能处理 %2 个，队列将无限增长。请降低请求速率或增加硬件。</translation>
    </message>
    <message>
        <source>TTFT is %1, over the target of %2.</source>
        <translation>首 Token 时延为 %1，超过了 %2 的目标。</translation>
    </message>
    <message>
        <source>Each user gets %1 tokens/s, under the target of %2.</source>
        <translation>单用户生成速度为 %1 Token/s，低于 %2 的目标。</translation>
    </message>
    <message>
        <source>This service is powered off: higher-priority services leave too little power for one worker. Raise the budget, or this service&apos;s priority.</source>
        <translation>此服务未上电：更高优先级的服务占用后，剩余功率不足以运行一个实例。请提高预算，或提高此服务的优先级。</translation>
    </message>
    <message>
        <source>%1 runs in BF16, as its checkpoint does. A quantised copy would take less memory and run faster, but may give different answers.</source>
        <translation>%1 按其权重文件的 BF16 精度运行。量化后显存占用更少、速度更快，但回答可能不同。</translation>
    </message>
    <message>
        <source>%1 cannot run the checkpoint&apos;s own formats. The figures assume a copy with %2 weights and a KV cache in %3.</source>
        <translation>%1 不支持权重文件自身的格式。结果按转换后的模型计算：权重为 %2，KV 缓存为 %3。</translation>
    </message>
    <message>
        <source>The engine was not fitted to any measurement of %1, so its results are projections.</source>
        <translation>引擎未经 %1 的实测数据拟合，因此其结果均为预估。</translation>
    </message>
    <message numerus="yes">
        <source>Set %Ln tray(s) to “%1”</source>
        <translation>
            <numerusform>将 %Ln 个托盘设为“%1”</numerusform>
        </translation>
    </message>
    <message>
        <source>Use host memory as cache</source>
        <translation>将主机内存用作缓存</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>添加 %1 × %2</translation>
    </message>
    <message>
        <source>Raise the cap to %1</source>
        <translation>将上限提高到 %1</translation>
    </message>
    <message>
        <source>Give each rack its own domain</source>
        <translation>让每个机柜独立成域</translation>
    </message>
    <message>
        <source>Choose the layout automatically</source>
        <translation>自动选择并行策略</translation>
    </message>
    <message>
        <source>Choose formats automatically</source>
        <translation>自动选择格式</translation>
    </message>
    <message>
        <source>Use %1 weights and a KV cache in %2</source>
        <translation>改用 %1 权重和 %2 KV 缓存</translation>
    </message>
    <message>
        <source>Set the draft tokens to 0</source>
        <translation>将草稿 Token 数设为 0</translation>
    </message>
    <message>
        <source>Choose software automatically</source>
        <translation>自动选择软件</translation>
    </message>
    <message>
        <source>Set the rate to %1 requests/s</source>
        <translation>将请求速率设为 %1 请求/s</translation>
    </message>
    <message>
        <source>Set the target to %1</source>
        <translation>将目标设为 %1</translation>
    </message>
    <message>
        <source>Set the target to %1 tokens/s</source>
        <translation>将目标设为 %1 Token/s</translation>
    </message>
    <message>
        <source>Prefill is the bottleneck: it stalls decoding on the workers that run both. Disaggregating them or prefix reuse may help.</source>
        <translation>瓶颈在预填充：它与解码共用实例，会打断解码。可尝试 PD 分离或提高前缀复用率。</translation>
    </message>
    <message>
        <source>Nothing is saturated: there is room for more users.</source>
        <translation>各环节均未饱和，还能容纳更多用户。</translation>
    </message>
    <message>
        <source>Power is the bottleneck: it keeps some trays powered off.</source>
        <translation>瓶颈在功率：部分托盘因此无法上电。</translation>
    </message>
    <message>
        <source>Power is the bottleneck: it reduces the clock to %1 of full speed.</source>
        <translation>瓶颈在功率：频率降至全速的 %1。</translation>
    </message>
    <message>
        <source>Prefill is the bottleneck, and is compute-bound. More prefill accelerators or prefix reuse would help.</source>
        <translation>瓶颈在预填充，受算力限制：可增加预填充加速器或提高前缀复用率。</translation>
    </message>
    <message>
        <source>Prefill is the bottleneck, and is bound by memory bandwidth. More prefill accelerators or prefix reuse would help.</source>
        <translation>瓶颈在预填充，受显存带宽限制：可增加预填充加速器或提高前缀复用率。</translation>
    </message>
    <message>
        <source>Prefill is the bottleneck, and is bound by communication between its accelerators. Faster links would help.</source>
        <translation>瓶颈在预填充，受加速器间通信限制：可改用更快的互联。</translation>
    </message>
    <message>
        <source>Prefill is the bottleneck, and is bound by fixed per-step overhead. More prefill accelerators would help.</source>
        <translation>瓶颈在预填充，受每步固定开销限制：可增加预填充加速器。</translation>
    </message>
    <message>
        <source>Decode is the bottleneck, and is compute-bound. More decode accelerators would help.</source>
        <translation>瓶颈在解码，受算力限制：可增加解码加速器。</translation>
    </message>
    <message>
        <source>Decode is the bottleneck, and is bound by memory bandwidth. More decode accelerators or a lower precision would help.</source>
        <translation>瓶颈在解码，受显存带宽限制：可增加解码加速器或改用更低精度的格式。</translation>
    </message>
    <message>
        <source>Decode is the bottleneck, and is bound by communication between its accelerators. Faster links would help.</source>
        <translation>瓶颈在解码，受加速器间通信限制：可改用更快的互联。</translation>
    </message>
    <message>
        <source>Decode is the bottleneck, and is bound by fixed per-step overhead. More draft tokens or a lower speed target would help.</source>
        <translation>瓶颈在解码，受每步固定开销限制：可增加草稿 Token 数或降低速度目标。</translation>
    </message>
    <message>
        <source>KV cache capacity is the bottleneck: the batch cannot grow, so further users queue. More decode memory would help.</source>
        <translation>瓶颈在 KV 缓存容量：批大小无法再增加，多出的用户只能排队。可增加解码侧显存。</translation>
    </message>
    <message>
        <source>The batch limit is reached, so further users queue. Raising it would help.</source>
        <translation>已达到批大小上限，多出的用户只能排队。可调高该上限。</translation>
    </message>
    <message>
        <source>The link that carries KV from prefill to decode is saturated: a faster network would help.</source>
        <translation>预填充到解码的 KV 传输链路已饱和：可改用更快的网络。</translation>
    </message>
    <message>
        <source>The link from the cache is saturated: more or faster cache trays would help.</source>
        <translation>缓存读取链路已饱和：可增加缓存托盘或改用更快的型号。</translation>
    </message>
    <message>
        <source>automatic precision</source>
        <translation>自动选择精度</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1, KV %2</source>
        <translation>%1，KV %2</translation>
    </message>
    <message>
        <source>%1, KV %2 (automatic)</source>
        <translation>%1，KV %2（自动）</translation>
    </message>
    <message>
        <source>%1 (automatic), KV %2</source>
        <translation>%1（自动），KV %2</translation>
    </message>
    <message>
        <source>%1, KV %2 (both automatic)</source>
        <translation>%1，KV %2（均为自动）</translation>
    </message>
    <message>
        <source>None at this load</source>
        <translation>当前负载下无</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Prefill compute</source>
        <translation>预填充算力</translation>
    </message>
    <message>
        <source>Prefill bandwidth</source>
        <translation>预填充显存带宽</translation>
    </message>
    <message>
        <source>Prefill communication</source>
        <translation>预填充通信</translation>
    </message>
    <message>
        <source>Prefill overhead</source>
        <translation>预填充固定开销</translation>
    </message>
    <message>
        <source>Decode compute</source>
        <translation>解码算力</translation>
    </message>
    <message>
        <source>Decode bandwidth</source>
        <translation>解码显存带宽</translation>
    </message>
    <message>
        <source>Decode communication</source>
        <translation>解码通信</translation>
    </message>
    <message>
        <source>Decode overhead</source>
        <translation>解码固定开销</translation>
    </message>
    <message>
        <source>KV capacity</source>
        <translation>KV 容量</translation>
    </message>
    <message>
        <source>Batch limit</source>
        <translation>批大小上限</translation>
    </message>
    <message>
        <source>%1 is known only from announcements: the figure follows from data sheets and assumptions.</source>
        <translation>%1 目前只有发布资料：该数值由数据手册和假设推得。</translation>
    </message>
    <message>
        <source>This figure is not based on any speed measurement of %1 or its family.</source>
        <translation>%1 及其所属系列均无实测速度可作依据。</translation>
    </message>
    <message>
        <source>This figure is not based on any power measurement of %1 or its family.</source>
        <translation>%1 及其所属系列均无实测功耗可作依据。</translation>
    </message>
    <message>
        <source>%1 uses specifications that you entered, which no measurement covers.</source>
        <translation>%1 使用了自定义参数，没有对应的实测数据。</translation>
    </message>
    <message>
        <source>The calibration runs include no speed measurement of %1 with %2.</source>
        <translation>拟合所用的实测记录中没有 %1 运行 %2 的速度。</translation>
    </message>
    <message>
        <source>The calibration runs include no power measurement of %1 with %2.</source>
        <translation>拟合所用的实测记录中没有 %1 运行 %2 的功耗。</translation>
    </message>
    <message>
        <source>No calibration run used %1 with %2 on this chip family.</source>
        <translation>拟合所用的实测记录中没有该芯片系列用 %2 运行 %1 的数据。</translation>
    </message>
    <message>
        <source>Prompts of %1 tokens are much longer than the longest in the calibration runs (%2).</source>
        <translation>输入长度 %1 Token 远超拟合所用的最大长度 %2。</translation>
    </message>
    <message>
        <source>A power limit slows %1, but no calibration run was power-capped.</source>
        <translation>%1 因功率上限而降频，而拟合所用的实测记录均未限制功率。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <comment>a range</comment>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>80% range</source>
        <translation>80% 区间</translation>
    </message>
    <message>
        <source>The 80% range is unknown: this software profile has no held-out error for such a result.</source>
        <translation>80% 区间未知：这组性能参数没有此类结果的留出集误差。</translation>
    </message>
    <message>
        <source>The 80% range covers the prediction error for 80% of the measured runs held out of the fit, at the same load. %1</source>
        <translation>80% 区间来自留出集误差：在相同负载下，未参与拟合的实测记录有 80% 落在此区间内。%1</translation>
    </message>
    <message>
        <source>Whole series of runs were held out. Extrapolated and projected results get wider ranges.</source>
        <translation>实测记录按测试组整组留出；外推和预估结果的区间更宽。</translation>
    </message>
    <message>
        <source>This result is extrapolated, so it uses the wider range found by holding out a whole chip or model.</source>
        <translation>本结果为外推，因此采用留出整款芯片或整个模型所得的较宽区间。</translation>
    </message>
    <message>
        <source>This result is projected, so it uses the widest range, found by holding out a whole chip family. That range does not cover errors in the hardware&apos;s specifications.</source>
        <translation>本结果为预估，因此采用留出整个芯片系列所得的最宽区间，其中不含硬件参数本身的误差。</translation>
    </message>
    <message>
        <source>Prefill runs elsewhere</source>
        <translation>预填充在别处运行</translation>
    </message>
    <message>
        <source>An offline load has no TTFT: all its requests wait from the start</source>
        <translation>离线负载没有首 Token 时延：所有请求从一开始就在排队</translation>
    </message>
    <message>
        <source>There is no such file. Check its name and folder.</source>
        <translation>文件不存在。请检查文件名和所在文件夹。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file. Name a file.</source>
        <translation>这是文件夹或设备，不是文件。请指定一个文件。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1). Check its permissions.</source>
        <translation>无法读取文件（%1）。请检查文件权限。</translation>
    </message>
    <message>
        <source>The file is empty. Restore it from a backup, or copy it again.</source>
        <translation>文件为空。请从备份恢复，或重新复制。</translation>
    </message>
    <message>
        <source>The file takes %1, and the limit is %2. Remove a trace, use copies in place of repeated racks, or split the project.</source>
        <translation>文件大小为 %1，超过上限 %2。请移除请求轨迹、用份数代替重复的机柜，或拆分工程。</translation>
    </message>
    <message>
        <source>This is not a Rackwright project or design, or its start is damaged. Choose a .rackplan or .json file that Rackwright saved.</source>
        <translation>这不是 Rackwright 工程或方案，或者文件开头已损坏。请选择由 Rackwright 保存的 .rackplan 或 .json 文件。</translation>
    </message>
    <message>
        <source>This SQLite database belongs to another program and is not a Rackwright project. Choose a file that Rackwright saved.</source>
        <translation>此 SQLite 数据库属于其他程序，不是 Rackwright 工程。请选择由 Rackwright 保存的文件。</translation>
    </message>
    <message>
        <source>This JSON is not a Rackwright design, which is an object with the key &quot;design&quot; and the format &quot;rackwright-design&quot;. To see one, export or convert an example.</source>
        <translation>此 JSON 不是 Rackwright 方案：方案应是含有“design”键、格式为“rackwright-design”的对象。可导出或转换一个示例作为参考。</translation>
    </message>
    <message>
        <source>The project is damaged: its end is missing. Copy it again, or restore it from a backup.</source>
        <translation>工程已损坏：文件不完整。请重新复制，或从备份恢复。</translation>
    </message>
    <message>
        <source>The project is damaged, or was changed by another program: this part is not as it was saved. Restore it from a backup.</source>
        <translation>工程已损坏或被其他程序修改：这部分内容与保存时不一致。请从备份恢复。</translation>
    </message>
    <message>
        <source>The project is damaged (%1). Restore it from a backup.</source>
        <translation>工程已损坏（%1）。请从备份恢复。</translation>
    </message>
    <message>
        <source>A newer Rackwright saved this file, in format version %1; this one reads up to version %2. Update Rackwright to open it.</source>
        <translation>此文件由较新版本的 Rackwright 保存，格式版本为 %1；当前程序最高支持版本 %2。请升级 Rackwright 后再打开。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text. Save it again as UTF-8.</source>
        <translation>文件不是 UTF-8 或 UTF-16 文本。请以 UTF-8 编码重新保存。</translation>
    </message>
    <message>
        <source>The JSON breaks off or is wrong at line %1, column %2, near: %3. Look for a missing or extra comma, quote or bracket; JSON has no comments.</source>
        <translation>JSON 在第 %1 行第 %2 列中断或有误，附近内容为：%3。请检查是否缺少或多出逗号、引号或括号；JSON 不支持注释。</translation>
    </message>
    <message>
        <source>The JSON is nested more than %2 levels deep at line %1. Look for brackets that are never closed.</source>
        <translation>JSON 在第 %1 行处嵌套超过 %2 层。请检查是否有未闭合的括号。</translation>
    </message>
    <message>
        <source>The key &quot;%2&quot; is given a second time at line %1. Remove one of the two.</source>
        <translation>键“%2”在第 %1 行重复出现。请删除其中一个。</translation>
    </message>
    <message>
        <source>The name does not say which format to save. End it with .rackplan or .json.</source>
        <translation>无法从文件名判断保存格式。请以 .rackplan 或 .json 结尾。</translation>
    </message>
    <message>
        <source>A .json file holds one design, and this project has more. Save it as .rackplan.</source>
        <translation>.json 文件只能保存一个方案，而此工程有多个方案。请保存为 .rackplan。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist. Create it, or save somewhere else.</source>
        <translation>文件夹 %1 不存在。请先创建，或保存到其他位置。</translation>
    </message>
    <message>
        <source>The file cannot be written (%1), and is as it was. Check the permissions and free space, or save somewhere else.</source>
        <translation>无法写入文件（%1），原文件未改动。请检查权限和剩余空间，或保存到其他位置。</translation>
    </message>
    <message>
        <source>Saving needs a temporary file in %1, which cannot be written (%2). Free some space there, or set TMPDIR to another folder.</source>
        <translation>保存时需要在 %1 中写入临时文件，但写入失败（%2）。请清理该处空间，或将 TMPDIR 设为其他文件夹。</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is missing. Install the package libqt6sql6-sqlite.</source>
        <translation>缺少 Qt 的 SQLite 驱动。请安装 libqt6sql6-sqlite 软件包。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or empty. Give it a value.</source>
        <translation>缺少“%1”或其值为空。请为其赋值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known key. Use one of: %2.</source>
        <translation>“%1”不是有效的键。可用的键有：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not apply to an entry of this kind. Remove it.</source>
        <translation>“%1”不适用于此类条目。请将其删除。</translation>
    </message>
    <message>
        <source>%1 is not a number. Write it like 8192 or 0.5, without quotes, units or separators.</source>
        <translation>%1 不是数字。请写成 8192 或 0.5 的形式，不要带引号、单位或分隔符。</translation>
    </message>
    <message>
        <source>%1 is not a whole number. Round it.</source>
        <translation>%1 不是整数。请取整。</translation>
    </message>
    <message>
        <source>%1 is not text. Write text in double quotes.</source>
        <translation>%1 不是文本。请将文本写在英文双引号内。</translation>
    </message>
    <message>
        <source>%1 is not true or false. Write one of the two, without quotes.</source>
        <translation>%1 不是 true 或 false。请填写二者之一，不要加引号。</translation>
    </message>
    <message>
        <source>%1 is not a list. Write a list in square brackets.</source>
        <translation>%1 不是列表。请将列表写在方括号内。</translation>
    </message>
    <message>
        <source>%1 is not an object. Write keys and values in curly brackets.</source>
        <translation>%1 不是对象。请将键和值写在花括号内。</translation>
    </message>
    <message>
        <source>%1 is out of range. Use a value from %2 to %3.</source>
        <translation>%1 超出范围。请使用 %2 到 %3 之间的值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here. Use one of: %2.</source>
        <translation>此处无法识别“%1”。可用的值有：%2。</translation>
    </message>
    <message>
        <source>The text is too long. Shorten it to %1 characters.</source>
        <translation>文本过长。请缩短到 %1 个字符以内。</translation>
    </message>
    <message>
        <source>There are too many entries. The limit is %1.</source>
        <translation>条目过多，上限为 %1。</translation>
    </message>
    <message>
        <source>The list is empty. Give it at least one entry.</source>
        <translation>列表为空。请至少添加一个条目。</translation>
    </message>
    <message>
        <source>The id %1 is used twice. Give each entry its own.</source>
        <translation>ID %1 重复。请为每个条目使用不同的 ID。</translation>
    </message>
    <message>
        <source>The attention layers add up to %1, but dense_layers and moe_layers to %2. Make them equal.</source>
        <translation>注意力层合计 %1 层，而 dense_layers 与 moe_layers 合计 %2 层。请使二者相等。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a place</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>The header row is missing. Add one with accelerator, model and the other columns of a table of runs.</source>
        <translation>找不到表头。请添加包含 accelerator、model 等实测记录表各列的表头。</translation>
    </message>
    <message>
        <source>A quote opens here and never closes. Close or remove it.</source>
        <translation>此处的引号没有闭合。请补全或删除。</translation>
    </message>
    <message>
        <source>This column is missing. Add it to the header.</source>
        <translation>缺少该列。请在表头中添加。</translation>
    </message>
    <message>
        <source>This column appears twice. Remove one of the two.</source>
        <translation>该列出现了两次。请删除其中一列。</translation>
    </message>
    <message>
        <source>This column is not known. Did you mean %1? If so, rename it and check its unit. If not, give it a clearly different name.</source>
        <translation>无法识别此列。是否应为 %1？如果是，请改名并核对单位；如果不是，请换一个明显不同的列名。</translation>
    </message>
    <message>
        <source>The row has %1 cells, but the header has %2. Put quotes around a cell that holds the separator.</source>
        <translation>该行有 %1 个单元格，而表头只有 %2 个。含有分隔符的单元格请加引号。</translation>
    </message>
    <message>
        <source>The cell is empty. Give it a value, or remove the row.</source>
        <translation>单元格为空。请填写，或删除该行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of this column&apos;s kind. Write it like 8192 or 0.5, without a unit.</source>
        <translation>“%1”不是该列要求的数字。请写成 8192 或 0.5 的形式，不带单位。</translation>
    </message>
    <message>
        <source>The separator in &quot;%1&quot; could be a thousands separator or a decimal mark. Write the number without thousands separators.</source>
        <translation>无法判断“%1”中的符号是千位分隔符还是小数点。请去掉千位分隔符。</translation>
    </message>
    <message>
        <source>This is not a text table. Save it as CSV in UTF-8.</source>
        <translation>这不是文本表格。请另存为 UTF-8 编码的 CSV。</translation>
    </message>
    <message>
        <source>The file is empty. Save or copy it again.</source>
        <translation>文件为空。请重新保存或复制。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>These columns are not read, and have no effect: %1.</source>
        <translation>以下列未被读取，不影响结果：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message numerus="yes">
        <source>%Ln accelerator(s)</source>
        <translation>
            <numerusform>%Ln 个加速器</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 req/s</source>
        <translation>%1 请求/s</translation>
    </message>
    <message>
        <source>the hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>the roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>the cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>the power settings</source>
        <translation>功率设置</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>the workload</source>
        <translation>请求特征</translation>
    </message>
    <message>
        <source>the targets</source>
        <translation>性能目标</translation>
    </message>
    <message>
        <source>the load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>the precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>MTP&apos;s drafts</source>
        <translation>MTP 草稿 Token 数</translation>
    </message>
    <message>
        <source>the other techniques</source>
        <translation>其他推理优化</translation>
    </message>
    <message>
        <source>the parallelism</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>the hardware&apos;s figures or prices</source>
        <translation>硬件参数或价格</translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;. &quot;rackwright examples&quot; lists them.</source>
        <translation>没有名为“%1”的示例。可用“rackwright examples”列出全部示例。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ends too soon. Complete it.</source>
        <translation>“%1”不完整。请补全。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read at &quot;%2&quot;. Use numbers, CASE.FIGURE, + - * /, brackets, &lt; &lt;= &gt; &gt;= and &quot;and&quot;.</source>
        <translation>“%1”在“%2”处无法解析。可使用数字、CASE.FIGURE、+ - * /、括号、&lt; &lt;= &gt; &gt;= 和 and。</translation>
    </message>
    <message>
        <source>An expression may have at most %1 characters. Shorten it.</source>
        <translation>表达式最多 %1 个字符。请缩短。</translation>
    </message>
    <message>
        <source>TTFT, median</source>
        <translation>首 Token 时延中位数</translation>
    </message>
    <message>
        <source>Tokens/s per user, median</source>
        <translation>单用户生成速度中位数（Token/s）</translation>
    </message>
    <message>
        <source>Cost per million tokens</source>
        <translation>每百万 Token 成本</translation>
    </message>
    <message>
        <source>Low end of the 80% range of throughput</source>
        <translation>吞吐量 80% 区间的下限</translation>
    </message>
    <message>
        <source>High end of the 80% range of throughput</source>
        <translation>吞吐量 80% 区间的上限</translation>
    </message>
    <message>
        <source>Tokens in a prompt</source>
        <translation>输入长度（Token）</translation>
    </message>
    <message>
        <source>Tokens in an answer</source>
        <translation>输出长度（Token）</translation>
    </message>
    <message>
        <source>Prefix reuse</source>
        <translation>前缀复用率</translation>
    </message>
    <message>
        <source>TTFT target</source>
        <translation>首 Token 时延目标</translation>
    </message>
    <message>
        <source>Target of tokens/s per user</source>
        <translation>生成速度目标</translation>
    </message>
    <message>
        <source>Power budget</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Racks</source>
        <comment>a count</comment>
        <translation>机柜数</translation>
    </message>
    <message>
        <source>Meets its targets (1 or 0)</source>
        <translation>是否达标（1 或 0）</translation>
    </message>
    <message>
        <source>Is projected (1 or 0)</source>
        <translation>是否为预估（1 或 0）</translation>
    </message>
    <message>
        <source>The published figure</source>
        <translation>公布的数值</translation>
    </message>
    <message>
        <source>KV cache sent for a request</source>
        <translation>每个请求传输的 KV 缓存</translation>
    </message>
    <message>
        <source>KV transfer, on the link</source>
        <translation>KV 传输的链路耗时</translation>
    </message>
    <message>
        <source>TTFT: queue</source>
        <translation>首 Token 时延：排队</translation>
    </message>
    <message>
        <source>TTFT: cache read</source>
        <translation>首 Token 时延：缓存读取</translation>
    </message>
    <message>
        <source>TTFT: prefill</source>
        <translation>首 Token 时延：预填充</translation>
    </message>
    <message>
        <source>TTFT: KV transfer</source>
        <translation>首 Token 时延：KV 传输</translation>
    </message>
    <message>
        <source>accelerators</source>
        <translation>加速器数</translation>
    </message>
    <message>
        <source>workers</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>requests in a worker&apos;s batch</source>
        <translation>每个实例的批大小</translation>
    </message>
    <message>
        <source>the largest batch that fits</source>
        <translation>批大小上限</translation>
    </message>
    <message>
        <source>share of its capacity in use</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>draw of one accelerator</source>
        <translation>单卡功耗</translation>
    </message>
    <message>
        <source>use of peak compute</source>
        <translation>峰值算力利用率</translation>
    </message>
    <message>
        <source>use of peak memory bandwidth</source>
        <translation>峰值显存带宽利用率</translation>
    </message>
    <message>
        <source>weights on a rank</source>
        <translation>每个 Rank 上的权重</translation>
    </message>
    <message>
        <source>KV cache on a rank</source>
        <translation>每个 Rank 上的 KV 缓存</translation>
    </message>
    <message>
        <source>memory of a rank</source>
        <translation>每个 Rank 的显存</translation>
    </message>
    <message>
        <source>pipeline stages</source>
        <translation>流水线级数</translation>
    </message>
    <message>
        <source>degree of expert parallelism</source>
        <translation>专家并行度</translation>
    </message>
    <message>
        <source>time of a step</source>
        <translation>单步耗时</translation>
    </message>
    <message>
        <source>tokens in a step</source>
        <translation>每步 Token 数</translation>
    </message>
    <message>
        <source>communication, as a share of a step</source>
        <translation>通信占单步耗时的比例</translation>
    </message>
    <message>
        <source>FLOPs per byte</source>
        <translation>计算强度（FLOP/字节）</translation>
    </message>
    <message>
        <source>the roofline&apos;s ridge, in FLOPs per byte</source>
        <translation>Roofline 拐点（FLOP/字节）</translation>
    </message>
    <message>
        <source>the chip&apos;s BF16 TFLOPS</source>
        <translation>芯片的 BF16 算力（TFLOPS）</translation>
    </message>
    <message>
        <source>the chip&apos;s TFLOPS in the formats used</source>
        <translation>芯片在所用精度下的算力（TFLOPS）</translation>
    </message>
    <message>
        <source>the chip&apos;s memory bandwidth, in TB/s</source>
        <translation>芯片的显存带宽（TB/s）</translation>
    </message>
    <message>
        <source>the chip&apos;s TDP</source>
        <translation>芯片的 TDP</translation>
    </message>
    <message>
        <source>Break-even prompt length, in tokens</source>
        <translation>盈亏平衡点的输入长度（Token）</translation>
    </message>
    <message>
        <source>TTFT at p99, simulated</source>
        <translation>首 Token 时延 p99（仿真）</translation>
    </message>
    <message>
        <source>No earlier case is called &quot;%1&quot;. Add it to &quot;cases&quot;, or use one of: %2.</source>
        <translation>前面没有名为“%1”的算例。请把它加入 &quot;cases&quot;，或改用以下之一：%2。</translation>
    </message>
    <message>
        <source>Give it an id of its own, of letters, digits and underscores, other than &quot;mine&quot;.</source>
        <translation>请给它一个不重复的 ID，由字母、数字和下划线组成，且不能是 &quot;mine&quot;。</translation>
    </message>
    <message>
        <source>Give just one of &quot;example&quot;, &quot;from&quot; and &quot;design&quot;.</source>
        <translation>&quot;example&quot;、&quot;from&quot; 和 &quot;design&quot; 必须且只能给出一个。</translation>
    </message>
    <message>
        <source>The lesson has no steps. Add one.</source>
        <translation>此课程没有步骤。请添加一个。</translation>
    </message>
    <message>
        <source>%1 is not a lesson: it lacks &quot;format&quot;: &quot;%2&quot;. Choose a lesson file.</source>
        <translation>%1 不是课程文件：缺少 &quot;format&quot;: &quot;%2&quot;。请选择课程文件。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Case &quot;%1&quot;: %2</source>
        <translation>算例“%1”：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no case. Write CASE.FIGURE with one of the lesson&apos;s designs, %2; or {{ for a plain brace.</source>
        <translation>“%1”不是算例名。请写成“算例.指标”，算例取自本课程的方案：%2；普通的花括号请写成 {{。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no figure. &quot;rackwright lesson --figures&quot; lists them.</source>
        <translation>“%1”没有对应的指标。可用“rackwright lesson --figures”列出全部指标。</translation>
    </message>
    <message>
        <source>The engine&apos;s results do not support the claim %1.</source>
        <translation>引擎的结果不支持断言 %1。</translation>
    </message>
    <message>
        <source>%1 is unknown: the design cannot run, or does not have that figure.</source>
        <translation>%1 未知：该方案无法运行，或没有这项指标。</translation>
    </message>
    <message>
        <source>Exactly one choice must be true, but none or several are.</source>
        <translation>必须恰有一个选项成立，目前却没有选项成立，或有多个成立。</translation>
    </message>
    <message>
        <source>The solution does not meet the goals, or changes something that is not allowed.</source>
        <translation>参考答案未达成目标，或改动了不允许改动的内容。</translation>
    </message>
    <message>
        <source>The example mistake also meets the goals.</source>
        <translation>错误示例也达成了目标。</translation>
    </message>
    <message>
        <source>HBM %1</source>
        <translation>HBM %1</translation>
    </message>
    <message>
        <source>DRAM %1</source>
        <translation>DRAM %1</translation>
    </message>
    <message>
        <source>SSD %1</source>
        <translation>SSD %1</translation>
    </message>
    <message>
        <source>of prompt tokens</source>
        <translation>占输入 Token</translation>
    </message>
    <message>
        <source>Within targets</source>
        <translation>达标率</translation>
    </message>
    <message>
        <source>of %1 sent</source>
        <translation>共 %1 个请求</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>到达速率</translation>
    </message>
    <message>
        <source>concurrency %1</source>
        <translation>并发数 %1</translation>
    </message>
    <message>
        <source>%1 served</source>
        <translation>处理速率 %1</translation>
    </message>
    <message>
        <source>Site IT power</source>
        <translation>站点 IT 功耗</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>Trace “%1”</source>
        <translation>请求轨迹“%1”</translation>
    </message>
    <message>
        <source>Arrivals: %1</source>
        <translation>到达方式：%1</translation>
    </message>
    <message>
        <source>load × %1</source>
        <translation>负载 × %1</translation>
    </message>
    <message>
        <source>bursts × %1 for %2 s</source>
        <translation>突发 × %1，持续 %2 s</translation>
    </message>
    <message>
        <source>lengths: %1</source>
        <translation>长度：%1</translation>
    </message>
    <message>
        <source>routing: %1</source>
        <translation>路由：%1</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>随机种子 %1</translation>
    </message>
    <message>
        <source>events: %1</source>
        <translation>事件数：%1</translation>
    </message>
    <message>
        <source>%1 tokens in, %2 out</source>
        <translation>输入 %1 / 输出 %2 Token</translation>
    </message>
    <message>
        <source>Simulated, not measured. Confidence of speed: %1; of power: %2.</source>
        <translation>以上为仿真结果，并非实测。速度可信度：%1；功耗可信度：%2。</translation>
    </message>
    <message>
        <source>TTFT</source>
        <comment>in a narrow column</comment>
        <translation>TTFT</translation>
    </message>
    <message>
        <source>TPOT</source>
        <comment>in a narrow column</comment>
        <translation>TPOT</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>服务中断</translation>
    </message>
    <message>
        <source>It is switched off for lack of power, so none of its requests is served.</source>
        <translation>此服务因功率不足而关闭，请求均无法处理。</translation>
    </message>
    <message>
        <source>By the end, events had left it without a worker for prefill or for decode. The latencies are those of the requests that finished.</source>
        <translation>仿真结束时，此服务已因事件失去全部预填充实例或解码实例。时延只统计已完成的请求。</translation>
    </message>
    <message>
        <source>No requests</source>
        <translation>没有请求</translation>
    </message>
    <message>
        <source>No request of this service was simulated.</source>
        <translation>本次仿真中没有此服务的请求。</translation>
    </message>
    <message>
        <source>Overloaded</source>
        <translation>过载</translation>
    </message>
    <message>
        <source>No targets</source>
        <translation>未设目标</translation>
    </message>
    <message>
        <source>There is no latency target to check the requests against.</source>
        <translation>未设置时延目标，无法判断请求是否达标。</translation>
    </message>
    <message>
        <source>The link that cached prefixes are read over is saturated: it is the bottleneck.</source>
        <translation>缓存读取链路已饱和，成为瓶颈。</translation>
    </message>
    <message>
        <source>The link that carries KV from prefill to decode is saturated: it is the bottleneck.</source>
        <translation>预填充到解码的 KV 传输链路已饱和，成为瓶颈。</translation>
    </message>
    <message>
        <source>Requests rejected as too long for any worker: %1. They count as misses, and are not in the percentiles.</source>
        <translation>%1 个请求因长度超出所有实例的容量而被拒绝，计为未达标，不计入分位数。</translation>
    </message>
    <message>
        <source>Requests unfinished at the end: %1. They count as misses, and are not in the percentiles.</source>
        <translation>仿真结束时仍有 %1 个请求未完成，计为未达标，不计入分位数。</translation>
    </message>
    <message>
        <source>Too few requests finished for a stable p99: %1. Simulate at least 1,000 for each service.</source>
        <translation>仅完成 %1 个请求，不足以得到稳定的 p99。请为每个服务至少仿真 1,000 个。</translation>
    </message>
    <message>
        <source>Preemptions because the KV cache was full: %1. A preempted request is recomputed.</source>
        <translation>因 KV 空间不足发生 %1 次抢占。被抢占的请求需重新计算。</translation>
    </message>
    <message>
        <source>Requests that lost their worker and started again: %1.</source>
        <translation>%1 个请求因实例中断而重新开始。</translation>
    </message>
    <message>
        <source>The service that is to replay the trace has no accelerators that are on. Give it some and the power for them, or choose another service.</source>
        <translation>要回放请求轨迹的服务没有已上电的加速器。请为它分配加速器和所需功率，或选择其他服务。</translation>
    </message>
    <message>
        <source>At most %1 workers can be simulated, and this design has more. Simulate fewer copies of its racks, with that share of the load.</source>
        <translation>最多可仿真 %1 个实例，此方案超出了上限。请减少机柜的份数，并按比例降低负载。</translation>
    </message>
    <message>
        <source>At most %1 concurrent users can be simulated. Lower the load, or choose Poisson arrivals.</source>
        <translation>最多可仿真 %1 个并发用户。请降低负载，或改用泊松到达。</translation>
    </message>
    <message>
        <source>The simulation was cancelled.</source>
        <translation>仿真已取消。</translation>
    </message>
    <message>
        <source>The draw was above a power limit for %1.</source>
        <translation>功耗超限的时间累计 %1。</translation>
    </message>
    <message>
        <source>Events that did not take place: %1. Each is scheduled after the end of the run, or has no valid target.</source>
        <translation>%1 个事件未发生：其时刻晚于仿真结束，或没有可作用的对象。</translation>
    </message>
    <message>
        <source>Requests arrived during only %1 of the %2 run, but rates and power are averaged over the whole run. A run this short can sustain a load that a long one cannot.</source>
        <translation>仿真共 %2，其中只有 %1 有请求到达，而速率和功耗是全程的平均值。这样短的仿真能承受的负载，长时间运行未必能承受。</translation>
    </message>
    <message>
        <source>Trays that are off at the start stay off, even if a budget rises.</source>
        <translation>仿真开始时未上电的托盘，即使预算提高也不会上电。</translation>
    </message>
    <message>
        <source>Workers that came back at %1 loaded their weights from the cache pool in %2.</source>
        <translation>%1 时刻恢复的实例从缓存池加载权重，用时 %2。</translation>
    </message>
    <message>
        <source>Workers that came back at %1 loaded their weights from storage in %2.</source>
        <translation>%1 时刻恢复的实例从存储加载权重，用时 %2。</translation>
    </message>
    <message>
        <source>The site was split into %1 equal parts, and one was simulated with its share of the load. Rates, queues and power are for the whole site; request counts are for that part.</source>
        <translation>站点被等分为 %1 份，仿真了其中一份及相应的负载。速率、队列和功率按整个站点给出；请求数为实际仿真的数量。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>时延</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>端到端时延</translation>
    </message>
    <message>
        <source>%1 arrived: %2 finished, %3 rejected, %4 unfinished</source>
        <translation>到达 %1 个：完成 %2，拒绝 %3，未完成 %4</translation>
    </message>
    <message>
        <source>%1, load scale %2</source>
        <translation>%1，负载倍数 %2</translation>
    </message>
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
        <source>&quot;%1&quot; is a recurrent model without attention, which is not modelled.</source>
        <translation>“%1”是不含注意力的循环模型，此类模型未建模。</translation>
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
        <source>Accelerator memory</source>
        <translation>显存</translation>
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
    <message>
        <source>Every accelerator</source>
        <translation>每个加速器</translation>
    </message>
    <message>
        <source>%1 after any reserve</source>
        <translation>%1（已扣除预留余量）</translation>
    </message>
    <message>
        <source>%1: the %2 of %3 keeps some trays powered off.</source>
        <translation>%1：受%2 %3 限制，部分托盘未上电。</translation>
    </message>
    <message>
        <source>%1: the %2 of %3 keeps some trays powered off, and reduces clocks to %4.</source>
        <translation>%1：受%2 %3 限制，部分托盘未上电，频率降至 %4。</translation>
    </message>
    <message>
        <source>%1: the %2 of %3 reduces clocks to %4.</source>
        <translation>%1：受%2 %3 限制，频率降至 %4。</translation>
    </message>
    <message>
        <source>Scale-out fabric</source>
        <translation>横向扩展网络</translation>
    </message>
    <message>
        <source>Not handed out</source>
        <translation>未分配</translation>
    </message>
    <message>
        <source>Oversubscribed</source>
        <translation>超额分配</translation>
    </message>
    <message>
        <source>Switches and optics between the racks, counted at the site.</source>
        <translation>机柜之间的交换机和光模块，计入站点。</translation>
    </message>
    <message>
        <source>The share of the budget that is never allocated.</source>
        <translation>预算中始终不分配的部分。</translation>
    </message>
    <message>
        <source>Power within the limit that is not allocated to any powered-on tray.</source>
        <translation>在上限之内、但未分配给任何已上电托盘的功率。</translation>
    </message>
    <message>
        <source>The power provisioned for the parts exceeds their shared limit by this much. They share the limit according to their actual draw.</source>
        <translation>下级预留功率之和超出本级上限的部分。各下级按实际功耗共享该上限。</translation>
    </message>
    <message>
        <source>cooling limit</source>
        <translation>散热能力</translation>
    </message>
    <message>
        <source>shelf supply</source>
        <translation>电源框容量</translation>
    </message>
    <message>
        <source>reservation</source>
        <translation>每托盘预留</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>share</source>
        <translation>功率份额</translation>
    </message>
    <message>
        <source>No power limit is reached: every tray is powered on and at full speed.</source>
        <translation>未触及任何功率限制：所有托盘均已上电并全速运行。</translation>
    </message>
    <message>
        <source>Other limits reached: %1.</source>
        <translation>另有 %1 项限制已触及。</translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation>过载</translation>
    </message>
    <message>
        <source>%1 (misses a target)</source>
        <translation>%1（未达标）</translation>
    </message>
    <message>
        <source>This service has no running worker that prefills, so there is no cache to study. Give it trays and the power for them.</source>
        <translation>此服务没有正在运行的预填充实例，因此没有可分析的缓存。请为它分配托盘和所需功率。</translation>
    </message>
    <message>
        <source>This service&apos;s prefill runs elsewhere, so a cache here gains nothing.</source>
        <translation>此服务的预填充在别处运行，在这里设缓存没有收益。</translation>
    </message>
    <message>
        <source>This workload repeats no prefix, so a cache gains nothing. State its prefix reuse, or replay a trace that records prefix blocks.</source>
        <translation>此服务的请求没有重复的前缀，缓存没有收益。请填写前缀复用率，或回放记录了前缀块的请求轨迹。</translation>
    </message>
    <message>
        <source>No two prompts in this trace share a prefix, so a cache gains nothing.</source>
        <translation>此请求轨迹中的请求没有共同前缀，缓存没有收益。</translation>
    </message>
    <message>
        <source>at %1 requests/s</source>
        <translation>（%1 请求/s）</translation>
    </message>
    <message>
        <source>at a concurrency of %1</source>
        <translation>（并发数 %1）</translation>
    </message>
    <message>
        <source>The design has no cache. A cache of %1 would have a hit rate of %2 of prompt tokens.</source>
        <translation>此方案没有缓存。若配置 %1 缓存，可命中 %2 的输入 Token。</translation>
    </message>
    <message>
        <source>The cache of %1 hits every repeated prefix: %2 of prompt tokens. %3 would be enough.</source>
        <translation>现有 %1 缓存已能命中全部重复前缀（占输入 Token 的 %2），实际只需 %3。</translation>
    </message>
    <message>
        <source>The cache of %1 hits %2 of prompt tokens. With %3 it would hit %4.</source>
        <translation>现有 %1 缓存可命中 %2 的输入 Token；增至 %3 可命中 %4。</translation>
    </message>
    <message>
        <source>Hit rate</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>Median TTFT</source>
        <translation>首 Token 时延中位数</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>当前方案</translation>
    </message>
    <message>
        <source>All that repeats</source>
        <translation>可容纳全部重复内容</translation>
    </message>
    <message>
        <source>Hit rates come from the prefix blocks of “%1”, starting with an empty cache. A longer trace would need a larger cache.</source>
        <translation>命中率按“%1”的前缀块、从空缓存开始计算。更长的请求轨迹需要更大的缓存。</translation>
    </message>
    <message>
        <source>Prefixes are assumed to be equally popular.</source>
        <translation>假设各前缀的热度相同。</translation>
    </message>
    <message>
        <source>Each request is assumed to reach the worker that holds its prefix. Beyond the present size, the curves add memory trays.</source>
        <translation>假设每个请求都被路由到持有其前缀的实例。超出现有容量的部分按添加内存托盘计算。</translation>
    </message>
    <message>
        <source>Pool all host memory</source>
        <translation>池化全部主机内存</translation>
    </message>
    <message>
        <source>Add a memory tray</source>
        <translation>添加一个内存托盘</translation>
    </message>
    <message>
        <source>Add an SSD tray</source>
        <translation>添加一个 SSD 托盘</translation>
    </message>
    <message>
        <source>Add a prefill tray</source>
        <translation>添加一个预填充托盘</translation>
    </message>
    <message>
        <source>Add %1 prefill trays</source>
        <translation>添加 %1 个预填充托盘</translation>
    </message>
    <message>
        <source>%1 in a new rack</source>
        <translation>%1（需新增机柜）</translation>
    </message>
    <message>
        <source>%1, in each of %2 copies</source>
        <translation>%1（共 %2 份，每份都添加）</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Drawn power</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Neither: more cache and more prefill both add next to nothing (bottleneck: %1).</source>
        <translation>都不必加：增加缓存或预填充托盘几乎都没有收益（瓶颈：%1）。</translation>
    </message>
    <message>
        <source>%1: %2 throughput for %3.</source>
        <translation>%1：吞吐量变化 %2，功耗 %3。</translation>
    </message>
    <message>
        <source>%1: %2 throughput for %3. More cache would give %4 for %5.</source>
        <translation>%1：吞吐量变化 %2，功耗 %3；若改为增加缓存，吞吐量变化 %4，功耗 %5。</translation>
    </message>
    <message>
        <source>%1: %2 throughput for %3. More prefill would give %4 for %5.</source>
        <translation>%1：吞吐量变化 %2，功耗 %3；若改为增加预填充托盘，吞吐量变化 %4，功耗 %5。</translation>
    </message>
    <message>
        <source>Throughput and power are those of an offline load.</source>
        <translation>吞吐量和功耗按离线负载计算。</translation>
    </message>
    <message>
        <source>Throughput and power are for the highest load that meets the targets.</source>
        <translation>吞吐量和功耗按满足目标的最大负载计算。</translation>
    </message>
    <message>
        <source>Every TTFT is %1.</source>
        <translation>首 Token 时延均按同一负载计算%1。</translation>
    </message>
    <message>
        <source>The added prefill tray would not be part of any worker.</source>
        <translation>新增的预填充托盘无法加入任何实例。</translation>
    </message>
    <message>
        <source>A worker cannot be formed from fewer prefill trays, so options are ranked by gain per tray.</source>
        <translation>预填充托盘再少就无法组成实例，因此各选项按每个托盘的平均收益排序。</translation>
    </message>
    <message>
        <source>The cache pool duplicates what is in accelerator memory, so it helps only once it is larger than that cache.</source>
        <translation>缓存池会重复保存显存中已有的内容，因此只有容量超过显存缓存后才有收益。</translation>
    </message>
    <message>
        <source>prefill</source>
        <translation>预填充</translation>
    </message>
    <message>
        <source>decode</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>aggregated</source>
        <translation>混部</translation>
    </message>
    <message>
        <source>Most throughput</source>
        <translation>吞吐量最高</translation>
    </message>
    <message>
        <source>Most tokens per watt</source>
        <translation>每瓦吞吐量最高</translation>
    </message>
    <message>
        <source>Least cost per token</source>
        <translation>单 Token 成本最低</translation>
    </message>
    <message>
        <source>TTFT, median (s)</source>
        <translation>首 Token 时延中位数（s）</translation>
    </message>
    <message>
        <source>US$ %1</source>
        <translation>%1 成本（US$）</translation>
    </message>
    <message>
        <source>CN¥ %1</source>
        <translation>%1 成本（CN¥）</translation>
    </message>
    <message>
        <source>1 rack</source>
        <translation>1 个机柜</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a figure and its unit</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>reuse %1</source>
        <translation>前缀复用率 %1</translation>
    </message>
    <message>
        <source>TTFT ≤ %1 s (%2)</source>
        <translation>首 Token 时延 ≤ %1 s（%2）</translation>
    </message>
    <message>
        <source>no targets</source>
        <translation>未设目标</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>accelerators and their role</comment>
        <translation>%1 卡%2</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>时段</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户数</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>请求/s</translation>
    </message>
    <message>
        <source>Prefill workers</source>
        <translation>预填充实例</translation>
    </message>
    <message>
        <source>Decode workers</source>
        <translation>解码实例</translation>
    </message>
    <message>
        <source>Aggregated workers</source>
        <translation>混部实例</translation>
    </message>
    <message>
        <source>Over the day, the load uses %1 of the workers&apos; accelerator-hours. The worker counts include no spare capacity for failures.</source>
        <translation>全天负载用到这些实例总卡时的 %1。实例数量未预留故障冗余。</translation>
    </message>
    <message>
        <source>%1: Give the load in one column, named users or requests_per_s.</source>
        <translation>%1：请把负载放在一列中，列名为 users 或 requests_per_s。</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is not an hour. Write 0 to 23, or a time such as 14:30.</source>
        <translation>%1 第 %2 行：“%3”不是有效的小时。请写 0 到 23，或 14:30 这样的时间。</translation>
    </message>
    <message>
        <source>%1: Hour %2 has no row. Give every hour from 0 to 23.</source>
        <translation>%1：缺少 %2 点的数据。请给出 0 到 23 点的每个小时。</translation>
    </message>
    <message>
        <source>%1: No hour has any load. Check the column %2.</source>
        <translation>%1：所有时段的负载都为零。请检查 %2 列。</translation>
    </message>
    <message>
        <source>%1: The header row is missing. Add one with hour, and users or requests_per_s.</source>
        <translation>%1：找不到表头。请添加表头，包含 hour，以及 users 或 requests_per_s。</translation>
    </message>
    <message>
        <source>Compute</source>
        <comment>a resource</comment>
        <translation>算力</translation>
    </message>
    <message>
        <source>Memory capacity</source>
        <translation>显存容量</translation>
    </message>
    <message>
        <source>Scale-up link</source>
        <translation>纵向扩展链路</translation>
    </message>
    <message>
        <source>Scale-out network</source>
        <translation>横向扩展网络</translation>
    </message>
    <message>
        <source>Cache read bandwidth</source>
        <translation>缓存读取带宽</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a figure of a part</comment>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>No single resource is the bottleneck: adding %1 to any one of them gains nothing.</source>
        <translation>没有哪一种资源单独构成瓶颈：任何一种增加 %1 都没有收益。</translation>
    </message>
    <message>
        <source>%1 is worth the most: %2 more gives %3.</source>
        <translation>最值得增加的资源：%1。增加 %2，收益为 %3。</translation>
    </message>
    <message>
        <source>Gains are in the highest throughput that meets the targets, currently %1.</source>
        <translation>收益按达标前提下的最高吞吐量计，当前为 %1。</translation>
    </message>
    <message>
        <source>No load meets the targets, so gains are reductions in TTFT, which is currently %1.</source>
        <translation>任何负载下都不达标，因此收益按缩短的首 Token 时延计，当前为 %1。</translation>
    </message>
    <message>
        <source>No load meets the targets, so gains are in tokens/s per user, now %1.</source>
        <translation>任何负载下都不达标，因此收益按单用户生成速度计，当前为 %1。</translation>
    </message>
    <message>
        <source>The design&apos;s own fixed load is ignored here.</source>
        <translation>此处不采用方案自身的固定负载。</translation>
    </message>
    <message>
        <source>no power limit binds</source>
        <translation>未触及功率限制</translation>
    </message>
    <message>
        <source>with other workers</source>
        <translation>实例划分随之改变</translation>
    </message>
    <message>
        <source>† Projected: these figures are not based on any measurement of this hardware.</source>
        <translation>† 预估（无实测）：这些指标没有该硬件的实测数据作依据。</translation>
    </message>
    <message>
        <source>median TTFT %1</source>
        <translation>首 Token 时延中位数 %1</translation>
    </message>
    <message>
        <source>p99 TTFT %1</source>
        <translation>首 Token 时延 p99 %1</translation>
    </message>
    <message>
        <source>speed per user %1</source>
        <translation>单用户生成速度 %1</translation>
    </message>
    <message>
        <source>budget %1</source>
        <translation>预算 %1</translation>
    </message>
    <message>
        <source>cap %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>%1 (missing a target)</source>
        <translation>%1（未达标）</translation>
    </message>
    <message>
        <source>No single role can save that much power.</source>
        <translation>任何一个角色都无法单独省下这么多功率。</translation>
    </message>
    <message>
        <source>There is only one role to cap. Capping it at %1 keeps %2 of the throughput.</source>
        <translation>只有一种角色可限制：上限设为 %1 时吞吐量保留 %2。</translation>
    </message>
    <message>
        <source>Only %1 can save that much alone. Capping it at %2 keeps %3 of the throughput.</source>
        <translation>只有%1能单独省下这么多功率：上限设为 %2 时吞吐量保留 %3。</translation>
    </message>
    <message>
        <source>%1 and %2 are too close to call: they keep %3 and %4 of the throughput.</source>
        <translation>%1与%2难分高下：吞吐量分别保留 %3 和 %4。</translation>
    </message>
    <message>
        <source>If only one role is capped, it should be %1: a cap of %2 keeps %3 of the throughput, compared with %4 for capping %5.</source>
        <translation>若只限制一个角色，应限制%1：上限设为 %2 时吞吐量保留 %3；改为限制%5则保留 %4。</translation>
    </message>
    <message>
        <source>input tokens/s</source>
        <translation>输入 Token/s</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>All roles</source>
        <translation>所有角色</translation>
    </message>
    <message>
        <source>met</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>At the design&apos;s load</source>
        <translation>在方案设定的负载下</translation>
    </message>
    <message>
        <source>Compute trays on, of %1</source>
        <translation>上电的计算托盘（共 %1 个）</translation>
    </message>
    <message>
        <source>Accelerators on</source>
        <translation>上电的加速器</translation>
    </message>
    <message>
        <source>Lowest clock</source>
        <translation>最低频率</translation>
    </message>
    <message>
        <source>Throughput, %1</source>
        <translation>吞吐量（%1）</translation>
    </message>
    <message>
        <source>The same per provisioned watt</source>
        <translation>每瓦预留功率的吞吐量</translation>
    </message>
    <message>
        <source>At the same load per accelerator</source>
        <translation>在相同的单卡负载下</translation>
    </message>
    <message>
        <source>TTFT, p99</source>
        <translation>首 Token 时延 p99</translation>
    </message>
    <message>
        <source>The design cannot run with the policy set to %1.</source>
        <translation>该方案在%1策略下无法运行。</translation>
    </message>
    <message>
        <source>Both policies power on every tray in the design.</source>
        <translation>两种策略都能让方案中的全部托盘上电。</translation>
    </message>
    <message>
        <source>Trays powered on: %1 under the dynamic policy and %2 under static. Dynamic gives %3 throughput.</source>
        <translation>动态策略下有 %1 个托盘上电，静态策略下有 %2 个；前者的吞吐量相对后者 %3。</translation>
    </message>
    <message>
        <source>Most at full speed</source>
        <translation>全速下托盘最多</translation>
    </message>
    <message>
        <source>Trays</source>
        <comment>a count</comment>
        <translation>托盘数</translation>
    </message>
    <message>
        <source>There is no budget on the site, a group or a rack, so any number of trays fits. Set one to see how many more the dynamic policy runs.</source>
        <translation>站点、供电组和机柜都没有功率预算，托盘数量不受限制。设置预算后即可看到动态策略能多运行多少托盘。</translation>
    </message>
    <message>
        <source>The budget is too small for one tray of this mix.</source>
        <translation>按当前配比，预算连一个托盘也容纳不下。</translation>
    </message>
    <message>
        <source>Under the static policy, no tray of this mix fits. Under the dynamic policy, throughput peaks at a tray count of %1.</source>
        <translation>按当前配比，静态策略容纳不下任何托盘。动态策略在 %1 个托盘时吞吐量最高。</translation>
    </message>
    <message>
        <source>Trays that fit this budget: %1 under the static policy, and %2 at full speed under the dynamic policy. That is %3 more, for %4 throughput with no added latency.</source>
        <translation>此预算在静态策略下可容纳 %1 个托盘；动态策略下可全速运行 %2 个，多出 %3 个，吞吐量 %4，时延不变。</translation>
    </message>
    <message>
        <source>Trays that fit this budget: %1 under the static policy. The dynamic policy fits no more at full speed.</source>
        <translation>此预算在静态策略下可容纳 %1 个托盘，动态策略无法全速运行更多。</translation>
    </message>
    <message>
        <source>Throughput peaks at a tray count of %1 (%2 versus static).</source>
        <translation>托盘数为 %1 时吞吐量最高，相对静态策略 %2。</translation>
    </message>
    <message>
        <source>The latency cost is: %1.</source>
        <translation>此时的时延代价：%1。</translation>
    </message>
    <message>
        <source>Trays are added in this design&apos;s proportions, with their share of switches and fabric. Each carries the load that it would with no budget. Rounding to whole workers and rack space are not modelled.</source>
        <translation>托盘按本方案的配比增加，并分摊交换机和网络的功耗；每个托盘的负载与无预算时相同。未考虑实例取整和机柜空间。</translation>
    </message>
    <message>
        <source>Power spikes are not modelled either. TTFT can fall, because slower decoding shortens the prefill queue.</source>
        <translation>也未考虑功耗突发。解码变慢会缩短预填充队列，因此首 Token 时延可能下降。</translation>
    </message>
    <message>
        <source>The policy comparison can give different results: there, each policy powers off the trays that it needs least, and forms workers from the rest.</source>
        <translation>两种策略的对比表可能与此不同：表中每种策略都会关闭最不需要的托盘，再用其余托盘重新组成实例。</translation>
    </message>
    <message>
        <source>Best cap</source>
        <translation>最佳上限</translation>
    </message>
    <message>
        <source>per drawn watt</source>
        <translation>每瓦吞吐量</translation>
    </message>
    <message>
        <source>%1 at %2: throughput %3, draw %4, tokens per watt %5.</source>
        <translation>%1的功率上限设为 %2 后的变化：吞吐量 %3，实际功耗 %4，每瓦吞吐量 %5。</translation>
    </message>
    <message>
        <source>A target is missed.</source>
        <translation>有目标未满足。</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅%1</translation>
    </message>
    <message>
        <source>All roles alike</source>
        <translation>各角色同等限制</translation>
    </message>
    <message>
        <source>The dynamic policy&apos;s split</source>
        <translation>由动态策略分配</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Throughput kept</source>
        <translation>保留的吞吐量</translation>
    </message>
    <message>
        <source>saves %1 at most</source>
        <translation>最多节省 %1</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Power must fall from %2 to %1.</source>
        <translation>功耗须从 %2 降至 %1。</translation>
    </message>
    <message>
        <source>The design cannot run on so little power.</source>
        <translation>功率过低，方案无法运行。</translation>
    </message>
    <message>
        <source>The budget is fully used, so the power that a cap saves goes to other trays.</source>
        <translation>功率已触及预算，因此设上限省下的功率会被其他托盘用掉。</translation>
    </message>
    <message>
        <source>There is only one role, and a cap on it cannot save that much.</source>
        <translation>只有一种角色，且仅靠功率上限省不下这么多。</translation>
    </message>
    <message>
        <source>It is best to lower the budget and let the dynamic policy allocate it, which keeps %1 of the throughput.</source>
        <translation>最佳做法是降低预算并交由动态策略分配，吞吐量可保留 %1。</translation>
    </message>
    <message>
        <source>It is best to cap all roles equally, which keeps %1 of the throughput.</source>
        <translation>最佳做法是对各角色同等限制，吞吐量可保留 %1。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>Hourly price</source>
        <translation>每小时价格</translation>
    </message>
    <message>
        <source>Purchase price</source>
        <translation>采购价</translation>
    </message>
    <message>
        <source>Simulated at %1</source>
        <translation>按 %1 仿真</translation>
    </message>
    <message>
        <source>Simulated with “%1” at %2</source>
        <translation>用“%1”按 %2 仿真</translation>
    </message>
    <message>
        <source>%1, after the worst failure of one tray</source>
        <translation>%1（影响最大的一个托盘故障）</translation>
    </message>
    <message>
        <source>%1, after the worst failure of one rack</source>
        <translation>%1（影响最大的一个机柜故障）</translation>
    </message>
    <message>
        <source>%1, with no failure</source>
        <translation>%1（无故障）</translation>
    </message>
    <message>
        <source>After a failure: %1</source>
        <translation>发生故障后：%1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>The file is empty. Export or copy it again.</source>
        <translation>文件为空。请重新导出或复制。</translation>
    </message>
    <message>
        <source>A line may take at most %1. Write one request a line.</source>
        <translation>每行最多 %1。请每行只写一个请求。</translation>
    </message>
    <message>
        <source>No table of requests was found. Each row needs a time, an input length and an output length, separated by commas, semicolons, tabs or bars, or as JSON.</source>
        <translation>未找到请求表。每行需要时间、输入长度和输出长度，以逗号、分号、制表符或竖线分隔，或写成 JSON。</translation>
    </message>
    <message>
        <source>The JSON object never ends. Remove the line, or copy the file again if it was cut short.</source>
        <translation>JSON 对象不完整。请删除此行；若文件被截断，请重新复制。</translation>
    </message>
    <message>
        <source>No row has a time and both lengths above 0 (rows skipped: %1). Check the file&apos;s columns.</source>
        <translation>没有有效的请求：每行须有时间，且输入、输出长度均大于 0（已跳过 %1 行）。请检查文件的各列。</translation>
    </message>
    <message>
        <source>Times such as &quot;%1&quot; have been rounded, as a spreadsheet does when it saves a file, so the gaps between requests are lost. Use the original file, or show the times with all their digits before you save.</source>
        <translation>“%1”这类时间已被舍入（电子表格保存文件时常会如此），请求之间的间隔已经丢失。请使用原始文件，或在保存前让时间显示全部位数。</translation>
    </message>
    <message>
        <source>All %1 requests have the same time, so the trace has no duration and no rate. A spreadsheet may have rounded the times. Use the original file, or choose another column.</source>
        <translation>全部 %1 个请求的时间都相同，因此该请求轨迹没有时长，也没有请求速率。时间可能已被电子表格舍入。请使用原始文件，或另选一列。</translation>
    </message>
    <message>
        <source>This column is not known. Did you mean %1? Rename it, or choose the columns yourself.</source>
        <translation>无法识别此列。是否应为 %1？请改名，或自行选择各列。</translation>
    </message>
    <message>
        <source>The time &quot;%1&quot; does not match the others: some look like Unix timestamps, and some do not. Correct or remove the row, or choose the unit of time.</source>
        <translation>时间“%1”与其他时间不一致：有些像是 Unix 时间戳，有些则不是。请更正或删除该行，或选择时间单位。</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>导入已取消。</translation>
    </message>
    <message>
        <source>There is no such column. Choose one of: %1.</source>
        <translation>没有此列。请从以下列中选择：%1。</translation>
    </message>
    <message>
        <source>Several columns have this name. Rename all but one.</source>
        <translation>有多列同名。请重命名，使列名不再重复。</translation>
    </message>
    <message>
        <source>The time &quot;%1&quot; has no unit. Choose the unit of time.</source>
        <translation>时间“%1”没有单位。请选择时间单位。</translation>
    </message>
    <message>
        <source>The order of day, month and year in &quot;%1&quot; is ambiguous. Choose the order of dates.</source>
        <translation>无法确定日期“%1”的年月日顺序。请选择日期顺序。</translation>
    </message>
    <message>
        <source>The separator in &quot;%1&quot; could be a decimal mark or a thousands separator. Choose the decimal mark.</source>
        <translation>“%1”中的符号可能是小数点，也可能是千位分隔符。请选择小数点符号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number nor a date with a time to the second. Write it like 2024-01-31 18:15:46.5, or choose another column.</source>
        <translation>“%1”既不是数字，也不是精确到秒的日期时间。请写成 2024-01-31 18:15:46.5 的形式，或选择其他列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the same format as the first time. Write all times as numbers, as dates with a time zone, or as dates without one.</source>
        <translation>“%1”与第一条记录的时间格式不同。请统一写成数字、带时区的日期或不带时区的日期。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number of tokens. Fix it, or choose another column.</source>
        <translation>“%1”不是有效的 Token 数（须为非负整数）。请修正，或选择其他列。</translation>
    </message>
    <message>
        <source>%1 tokens are above the limit of %2. Remove the row, or choose another column.</source>
        <translation>%1 个 Token 超出上限 %2。请删除此行，或选择其他列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of block ids. Choose another column, or none.</source>
        <translation>“%1”不是块 ID 列表。请选择其他列，或不选。</translation>
    </message>
    <message>
        <source>%2 blocks of %3 tokens do not make a prompt of %4. Choose the trace&apos;s block size, or no column of blocks.</source>
        <translation>%2 个块（每块 %3 Token）与输入长度 %4 不符。请选择此请求轨迹实际的块大小，或不指定前缀块列。</translation>
    </message>
    <message>
        <source>With the time &quot;%1&quot;, the trace spans over %2 days. Fix it, or choose another unit of time.</source>
        <translation>时间“%1”使请求轨迹的跨度超过 %2 天。请修正，或选择其他时间单位。</translation>
    </message>
    <message>
        <source>Rows skipped as failed requests, with no output: %1 (first in line %2).</source>
        <translation>已跳过 %1 行没有输出的失败请求（首次出现在第 %2 行）。</translation>
    </message>
    <message>
        <source>Rows skipped for an empty prompt: %1 (first in line %2).</source>
        <translation>已跳过 %1 行输入为空的请求（首次出现在第 %2 行）。</translation>
    </message>
    <message>
        <source>Rows skipped for a missing time or length: %1 (first in line %2).</source>
        <translation>已跳过 %1 行缺少时间或长度的记录（首次出现在第 %2 行）。</translation>
    </message>
    <message>
        <source>Rows skipped as notes, units or totals: %1 (first in line %2).</source>
        <translation>已跳过 %1 行备注、单位或合计（首次出现在第 %2 行）。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Microseconds</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>Nanoseconds</source>
        <translation>纳秒</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>Day, month, year</source>
        <translation>日、月、年</translation>
    </message>
    <message>
        <source>Month, day, year</source>
        <translation>月、日、年</translation>
    </message>
    <message>
        <source>Year, month, day</source>
        <translation>年、月、日</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Mean rate</source>
        <translation>平均速率</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>输入 Token 总数</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>输出 Token 总数</translation>
    </message>
    <message>
        <source>Mean in / out</source>
        <translation>平均输入 / 输出</translation>
    </message>
    <message>
        <source>Longest in / out</source>
        <translation>最长输入 / 输出</translation>
    </message>
    <message>
        <source>Reusable blocks</source>
        <translation>可复用的前缀块</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>The rows were not in order of time, and have been sorted.</source>
        <translation>各行未按时间排列，已自动排序。</translation>
    </message>
    <message>
        <source>The times are Unix timestamps, and were read in this unit: %1.</source>
        <translation>这些时间是 Unix 时间戳，已按以下单位读取：%1。</translation>
    </message>
    <message>
        <source>The times were read as milliseconds, as in Mooncake&apos;s traces. If they are in another unit, choose it, or name it in the column as in time_s.</source>
        <translation>已按 Mooncake 请求轨迹的惯例，将时间按毫秒读取。如果是其他单位，请选择该单位，或像 time_s 那样写在列名中。</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>times as fast</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>In range</source>
        <translation>范围内</translation>
    </message>
    <message>
        <source>“%1” over “%2”, both with %3 users.</source>
        <translation>“%1”相对“%2”，并发数均为 %3。</translation>
    </message>
    <message>
        <source>“%1” over “%2”.</source>
        <translation>“%1”相对“%2”。</translation>
    </message>
    <message>
        <source>ms less mean TTFT</source>
        <translation>ms（平均 TTFT 降幅）</translation>
    </message>
    <message>
        <source>s to load</source>
        <translation>s（加载用时）</translation>
    </message>
    <message>
        <source>input tokens/s per NPU</source>
        <translation>输入 Token/s（每 NPU）</translation>
    </message>
    <message>
        <source>output tokens/s per NPU</source>
        <translation>输出 Token/s（每 NPU）</translation>
    </message>
    <message>
        <source>input tokens/s per node</source>
        <translation>输入 Token/s（每节点）</translation>
    </message>
    <message>
        <source>output tokens/s per node</source>
        <translation>输出 Token/s（每节点）</translation>
    </message>
    <message>
        <source>tokens/s per user</source>
        <translation>单用户 Token/s</translation>
    </message>
    <message>
        <source>ms mean TPOT</source>
        <translation>ms（平均 TPOT）</translation>
    </message>
    <message>
        <source>s mean TTFT</source>
        <translation>s（平均 TTFT）</translation>
    </message>
    <message>
        <source>W at the wall</source>
        <translation>W（整机功耗）</translation>
    </message>
    <message>
        <source>W per GPU, mean</source>
        <translation>W（单 GPU 平均）</translation>
    </message>
    <message>
        <source>kW in all</source>
        <translation>kW（总功耗）</translation>
    </message>
    <message>
        <source>×%1–%2</source>
        <translation>×%1～%2</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>参与拟合</translation>
    </message>
    <message>
        <source>Not fitted</source>
        <translation>未参与拟合</translation>
    </message>
    <message>
        <source>The built-in profiles or catalog were fitted to this figure, so matching it is not an independent check.</source>
        <translation>内置的性能参数或硬件库曾用该数值拟合，因此与之吻合不能算作独立验证。</translation>
    </message>
    <message>
        <source>The built-in software profiles were not fitted to this figure.</source>
        <translation>该数据未参与内置性能参数的拟合。</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>推算</translation>
    </message>
    <message>
        <source>projection</source>
        <translation>厂商预估</translation>
    </message>
    <message>
        <source>second-hand</source>
        <translation>转引</translation>
    </message>
    <message>
        <source>Published: %1</source>
        <translation>公布值：%1</translation>
    </message>
    <message>
        <source>Published (%1): %2</source>
        <translation>公布值（%1）：%2</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>Assumptions:</source>
        <translation>假设：</translation>
    </message>
    <message>
        <source>CloudMatrix caching and model loading</source>
        <translation>CloudMatrix 的缓存与模型加载</translation>
    </message>
    <message>
        <source>Gains and ratios (the error is that of the change from ×1)</source>
        <translation>增益与比值（误差按相对 ×1 的变化量计算）</translation>
    </message>
    <message>
        <source>Pool: %1, %2 (%3).</source>
        <translation>资源池：%1，%2（%3）。</translation>
    </message>
    <message>
        <source>Step time, overlap shared out</source>
        <translation>单步耗时（重叠部分已分摊）</translation>
    </message>
    <message>
        <source>A step is one pass of a batch through the whole model. Each operation is counted under the resource that limits it. Where memory traffic and compute overlap, the time is split between them, so a row shows less than that work would take alone.</source>
        <translation>一步是指一批请求完整通过模型一次。每个算子的耗时按其瓶颈归类。访存与计算重叠的时间由两者分摊，因此各行的数值小于该项单独执行的耗时。</translation>
    </message>
    <message>
        <source>A typical prefill step of one worker takes in %1 tokens.</source>
        <translation>单个实例每步预填充通常处理 %1 个 Token。</translation>
    </message>
    <message>
        <source>A typical decode step of one worker serves a batch of %1.</source>
        <translation>单个实例每步解码的批大小通常为 %1。</translation>
    </message>
    <message>
        <source>Memory per rank, and use</source>
        <translation>单 Rank 显存与利用率</translation>
    </message>
    <message>
        <source>Memory use on a worker&apos;s fullest rank, and the utilisation of the pool&apos;s chips. A rank is a die that software sees as a device.</source>
        <translation>实例内占用最高的 Rank 的显存构成，以及资源池的芯片利用率。一个 Rank 即软件识别为独立设备的一个裸片。</translation>
    </message>
    <message>
        <source>Compute use</source>
        <translation>算力利用率</translation>
    </message>
    <message>
        <source>The share of the data sheet&apos;s peak FLOP/s that is used, on average, idle time included.</source>
        <translation>平均用到的算力占数据手册峰值的比例，含空载时间。</translation>
    </message>
    <message>
        <source>Bandwidth use</source>
        <translation>带宽利用率</translation>
    </message>
    <message>
        <source>The share of the data sheet&apos;s memory bandwidth that is used, on average, idle time included.</source>
        <translation>平均用到的显存带宽占数据手册峰值的比例，含空载时间。</translation>
    </message>
    <message>
        <source>Time to first token</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>What the median request waits for, from its arrival to its first token.</source>
        <translation>请求从到达至输出首个 Token 的耗时构成，取时延为中位数的请求。</translation>
    </message>
    <message>
        <source>at this load</source>
        <translation>当前负载下</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline 模型</translation>
    </message>
    <message>
        <source>The peak compute of one accelerator, plotted against arithmetic intensity (FLOPs per byte of memory traffic). Under the slope, memory bandwidth is the limit; under the flat part, compute is. P marks a prefill step and D a decode step.</source>
        <translation>单卡在不同计算强度（每字节访存对应的运算量）下的性能上限。斜线下方受显存带宽限制，水平线下方受算力限制。P 表示预填充步，D 表示解码步。</translation>
    </message>
    <message>
        <source>FLOP per byte</source>
        <translation>计算强度（FLOP/字节）</translation>
    </message>
    <message>
        <source>PFLOP/s per accelerator</source>
        <translation>单卡 PFLOP/s</translation>
    </message>
    <message>
        <source>The roofline of %1: %2 for this step&apos;s mix of number formats, and %3/s of memory bandwidth. The ridge point is at %4 FLOP/byte.</source>
        <translation>%1 的性能上限：按该步的精度组合，峰值算力为 %2，显存带宽为 %3/s，拐点在 %4 FLOP/字节。</translation>
    </message>
    <message>
        <source>Measured, scaled</source>
        <translation>实测（已折算）</translation>
    </message>
    <message>
        <source>Measured, other set-up</source>
        <translation>实测（其他配置）</translation>
    </message>
    <message>
        <source>Your runs</source>
        <translation>我的实测记录</translation>
    </message>
    <message>
        <source>Reading the measured runs…</source>
        <translation>正在读取实测记录…</translation>
    </message>
    <message>
        <source>No measured run is near this design</source>
        <translation>没有与本方案相近的实测记录</translation>
    </message>
    <message>
        <source>The runs near this design lack these figures</source>
        <translation>相近的实测记录不含这些指标</translation>
    </message>
    <message>
        <source>Operating point</source>
        <translation>工作点</translation>
    </message>
    <message>
        <source>%1 (median)</source>
        <translation>%1（中位数）</translation>
    </message>
    <message>
        <source>Meets the targets</source>
        <translation>满足目标</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>当前方案</translation>
    </message>
    <message>
        <source>Misses a target</source>
        <translation>未满足目标</translation>
    </message>
    <message>
        <source>Before the last edit</source>
        <translation>上次编辑前</translation>
    </message>
    <message>
        <source>measured runs give no IT power</source>
        <translation>实测记录不含 IT 功耗</translation>
    </message>
    <message>
        <source>median TTFT (s)</source>
        <translation>TTFT 中位数（s）</translation>
    </message>
    <message>
        <source>median tokens/s per user</source>
        <translation>单用户 Token/s 中位数</translation>
    </message>
    <message>
        <source>concurrent users</source>
        <translation>并发用户数</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>p%1 target %2</source>
        <translation>p%1 目标 %2</translation>
    </message>
    <message>
        <source>Input throughput</source>
        <translation>输入吞吐量</translation>
    </message>
    <message>
        <source>Throughput vs. speed</source>
        <translation>吞吐量与单用户速度</translation>
    </message>
    <message>
        <source>Throughput vs. TTFT</source>
        <translation>吞吐量与首 Token 时延</translation>
    </message>
    <message>
        <source>an offline load has no TTFT;
this is for steady users</source>
        <translation>离线负载无首 Token 时延，
曲线为固定并发下的值</translation>
    </message>
    <message>
        <source>TTFT (s)</source>
        <translation>TTFT（s）</translation>
    </message>
    <message>
        <source>%1 per user</source>
        <translation>单用户 %1</translation>
    </message>
    <message>
        <source>TTFT %1</source>
        <translation>首 Token 时延 %1</translation>
    </message>
    <message>
        <source>misses a target</source>
        <translation>未满足目标</translation>
    </message>
    <message>
        <source>%1 on %2 × %3 (%4)</source>
        <translation>%1使用 %2 × %3（%4）</translation>
    </message>
    <message>
        <source>, of which %1 stranded</source>
        <translation>，其中 %1 个闲置</translation>
    </message>
    <message>
        <source>Layout: %1.</source>
        <translation>并行策略：%1。</translation>
    </message>
    <message>
        <source>Further problems: %1.</source>
        <translation>另有 %1 个问题。</translation>
    </message>
    <message>
        <source>Published runs measured by: %1.</source>
        <translation>公开实测数据来源：%1。</translation>
    </message>
    <message>
        <source>At the operating point:</source>
        <translation>工作点指标：</translation>
    </message>
    <message>
        <source>Before the last edit: %1 · %2 provisioned.</source>
        <translation>上次编辑前：%1 · 预留功率 %2。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Estimated by Rackwright&apos;s steady-state model; not a measurement.</source>
        <translation>以上为 Rackwright 稳态模型的估算值，并非实测结果。</translation>
    </message>
    <message>
        <source>A project holds at most %1 traces. Remove one in the Simulation view first.</source>
        <translation>一个工程最多包含 %1 条请求轨迹。请先在仿真视图中移除一条。</translation>
    </message>
    <message>
        <source>Import trace</source>
        <translation>导入请求轨迹</translation>
    </message>
    <message>
        <source>Use the trace as the job</source>
        <translation>将请求轨迹用作任务</translation>
    </message>
    <message>
        <source>Remove trace</source>
        <translation>移除请求轨迹</translation>
    </message>
    <message>
        <source>No design has this figure.</source>
        <translation>所有方案都没有这项指标。</translation>
    </message>
    <message>
        <source>%1, first service only</source>
        <translation>%1（仅第一项服务）</translation>
    </message>
    <message>
        <source>%1, of each first service</source>
        <translation>%1（各取第一项服务）</translation>
    </message>
    <message>
        <source>curves are for a fixed number of users; points for other loads lie off them</source>
        <translation>曲线对应固定用户数；其他负载的工作点不在曲线上</translation>
    </message>
    <message>
        <source>%1, scaled</source>
        <translation>%1（已折算）</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>%1 against speed</source>
        <translation>%1与生成速度</translation>
    </message>
    <message>
        <source>No candidate can run and includes decode, so there is no Pareto front to draw.</source>
        <translation>没有可运行且包含解码的候选方案，无法绘制帕累托前沿。</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>Workers needed, hour by hour</source>
        <translation>各时段所需实例</translation>
    </message>
    <message>
        <source>Hour of the day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>% of the role&apos;s workers</source>
        <translation>占该角色实例的比例（%）</translation>
    </message>
    <message>
        <source>%1 (%2 in all)</source>
        <translation>%1（共 %2 个）</translation>
    </message>
    <message>
        <source>No design has this figure at any point.</source>
        <translation>所有方案在各点上都没有这项指标。</translation>
    </message>
    <message>
        <source>Misses its targets</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉点</translation>
    </message>
    <message>
        <source>80%: %1–%2</source>
        <translation>80% 区间：%1–%2</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>相对于 %1</translation>
    </message>
    <message>
        <source>%1, as a multiple</source>
        <translation>%1（倍数）</translation>
    </message>
    <message>
        <source>Break-even price</source>
        <translation>盈亏平衡价格</translation>
    </message>
    <message>
        <source>Price of %1, as % of %2</source>
        <translation>%1 与 %2 的价格之比（%）</translation>
    </message>
    <message>
        <source>Pays below %1</source>
        <translation>低于 %1 时划算</translation>
    </message>
    <message>
        <source>%1. A dash means that the targets are missed.</source>
        <translation>%1。短横线表示未达标。</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>唯一达标</translation>
    </message>
    <message>
        <source>%1, tie</source>
        <translation>%1，难分高下</translation>
    </message>
    <message>
        <source>%1: the lead over the runner-up. Pale means too close to call. A dash means that no design both meets the targets and has this figure.</source>
        <translation>%1：相对第二名的领先幅度。浅色表示难分高下；短横线表示没有达标且该指标已知的方案。</translation>
    </message>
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
    <message>
        <source>Esc opens the editor, to work on the task</source>
        <translation>按 Esc 回到编辑器完成任务</translation>
    </message>
    <message>
        <source>Applied: %1</source>
        <translation>已应用：%1</translation>
    </message>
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
    <message>
        <source>Copy or save</source>
        <translation>复制或保存</translation>
    </message>
    <message>
        <source>Aggregated</source>
        <translation>PD 混部</translation>
    </message>
    <message>
        <source>Disaggregated</source>
        <translation>PD 分离</translation>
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
        <source>Accelerator watts</source>
        <translation>单卡功耗</translation>
    </message>
    <message>
        <source>Joules per token</source>
        <translation>每 Token 能耗</translation>
    </message>
    <message>
        <source>J, accelerators only</source>
        <translation>J，仅加速器</translation>
    </message>
    <message>
        <source>%1 tokens/s</source>
        <translation>%1 Token/s</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>Serving mode</source>
        <translation>部署方式</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>公开实测</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a model, a chip</comment>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln user(s)</source>
        <translation>
            <numerusform>%Ln 并发</numerusform>
        </translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>The weights do not fit in one worker. Check their format and the accelerators in each worker.</source>
        <translation>单个实例放不下权重。请检查权重精度和每个实例的加速器数。</translation>
    </message>
    <message>
        <source>One request does not fit in the memory left after the weights. Check the formats and the accelerators in each worker.</source>
        <translation>权重之外的显存放不下一个请求。请检查精度和每个实例的加速器数。</translation>
    </message>
    <message>
        <source>The chip cannot run this format of weights or KV cache.</source>
        <translation>该芯片不支持此权重或 KV 缓存精度。</translation>
    </message>
    <message>
        <source>The model cannot be split this way. Check the parallelism.</source>
        <translation>模型无法这样切分。请检查并行策略。</translation>
    </message>
    <message>
        <source>No rack in the catalog holds this chip, or the run needs more racks than a design may have.</source>
        <translation>硬件库中没有可装入此芯片的机柜，或该记录所需的机柜数超出了方案的上限。</translation>
    </message>
    <message>
        <source>An offline or overloaded service has no such figure.</source>
        <translation>离线或过载的服务没有此项数据。</translation>
    </message>
    <message>
        <source>cache size (TB)</source>
        <translation>缓存容量（TB）</translation>
    </message>
    <message>
        <source>Holds all that repeats</source>
        <translation>可容纳全部重复内容</translation>
    </message>
    <message>
        <source>prompt tokens found (%)</source>
        <translation>输入 Token 命中率（%）</translation>
    </message>
    <message numerus="yes">
        <source>Move %n rack(s)</source>
        <translation>
            <numerusform>移动 %n 个机柜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n tray(s)</source>
        <translation>
            <numerusform>移动 %n 个托盘</numerusform>
        </translation>
    </message>
    <message>
        <source>off</source>
        <comment>unpowered</comment>
        <translation>未上电</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Into the block %1</source>
        <translation>并入机柜组 %1</translation>
    </message>
    <message>
        <source>As a block of its own</source>
        <translation>作为独立的机柜组</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>放入“%1”</translation>
    </message>
    <message>
        <source>In a new rack</source>
        <translation>装入新机柜</translation>
    </message>
    <message>
        <source>Trays go into a rack.</source>
        <translation>托盘须放入机柜。</translation>
    </message>
    <message>
        <source>Its copies change from %1 to %2.</source>
        <translation>份数将由 %1 变为 %2。</translation>
    </message>
    <message>
        <source>All %1 copies move. To move one, split it off first.</source>
        <translation>全部 %1 份一起移动。若只移动一份，请先将其拆出。</translation>
    </message>
    <message>
        <source>It leaves its block.</source>
        <translation>脱离原机柜组。</translation>
    </message>
    <message>
        <source>Its scale-up domain is split.</source>
        <translation>其纵向扩展域被拆开。</translation>
    </message>
    <message>
        <source>%1 × %2: %3</source>
        <translation>%1 × %2：%3</translation>
    </message>
    <message>
        <source>In the cache</source>
        <translation>已加入缓存</translation>
    </message>
    <message>
        <source>A tray draws %1: %2 of its peak</source>
        <translation>每托盘功耗 %1，为峰值的 %2</translation>
    </message>
    <message>
        <source>Draw unknown</source>
        <translation>功耗未知</translation>
    </message>
    <message>
        <source>Utilisation %1, clock %2</source>
        <translation>利用率 %1，频率 %2</translation>
    </message>
    <message>
        <source>Utilisation unknown</source>
        <translation>利用率未知</translation>
    </message>
    <message>
        <source>Limited to %1 a tray</source>
        <translation>每托盘功率上限 %1</translation>
    </message>
    <message>
        <source>Off: there is not enough power for it.</source>
        <translation>未上电：功率不足。</translation>
    </message>
    <message>
        <source>Stranded: some of its accelerators are not part of any worker.</source>
        <translation>闲置：其中有加速器未能编入任何实例。</translation>
    </message>
    <message>
        <source>%1 copies. Rack figures are for one copy.</source>
        <translation>共 %1 份。机柜数据按单份计。</translation>
    </message>
    <message>
        <source>Drag the name to move the rack, also into another power group.</source>
        <translation>拖动名称可移动机柜，也可移入其他供电组。</translation>
    </message>
    <message>
        <source>%1 is free</source>
        <translation>%1 空闲</translation>
    </message>
    <message>
        <source>Drag the handle to set a budget; to the far right for none.</source>
        <translation>拖动滑块设置功率预算；拖到最右端即取消预算。</translation>
    </message>
    <message>
        <source>Its accelerators talk through its switch trays. Each missing switch tray takes a share of their bandwidth.</source>
        <translation>域内加速器通过交换托盘互联。每缺一个交换托盘，带宽就按比例下降。</translation>
    </message>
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
        <source>This cannot be changed, because tray positions depend on it.</source>
        <translation>托盘的位置取决于此值，因此不能修改。</translation>
    </message>
    <message>
        <source>For reference: no result depends on it.</source>
        <translation>仅供参考，不影响结果。</translation>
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
        <source>Gain from %1 more</source>
        <translation>增加 %1 的收益</translation>
    </message>
    <message>
        <source>in proportion</source>
        <translation>等比例</translation>
    </message>
    <message>
        <source>No longer in the design</source>
        <translation>已不在方案中</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Copies, of %1</source>
        <translation>份数（共 %1 份）</translation>
    </message>
    <message>
        <source>In how many copies of the block this happens. Leave it empty for all of them.</source>
        <translation>此事件在该机柜组的多少份中发生。留空表示全部。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>发生时刻</translation>
    </message>
    <message>
        <source>From the first counted request.</source>
        <translation>从第一个计入统计的请求到达时算起。</translation>
    </message>
    <message>
        <source>New budget</source>
        <translation>新预算</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove event</source>
        <translation>删除事件</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>A tray or rack fails or comes back, a budget changes, or the power controller loses its telemetry.</source>
        <translation>托盘或机柜发生故障或恢复、预算变更，或功率控制器遥测中断。</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>添加事件</translation>
    </message>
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
        <source>%1 cap</source>
        <translation>%1功率上限</translation>
    </message>
    <message>
        <source>%1 share</source>
        <translation>%1功率份额</translation>
    </message>
    <message>
        <source>%1 (%2) slows accelerators.</source>
        <translation>%1（%2）使加速器降频。</translation>
    </message>
    <message>
        <source>%1 (%2) keeps some trays powered off and slows the rest.</source>
        <translation>%1（%2）使部分托盘未上电，其余降频。</translation>
    </message>
    <message>
        <source>%1 (%2) keeps some trays powered off.</source>
        <translation>%1（%2）使部分托盘未上电。</translation>
    </message>
    <message>
        <source>Draws %1 · %2 an accelerator</source>
        <translation>实际功耗 %1 · 单卡 %2</translation>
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
        <source>No limit binds.</source>
        <translation>未触及任何功率限制。</translation>
    </message>
    <message>
        <source>Limits by role</source>
        <translation>按角色限制功率</translation>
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
        <source>Power shelves kept for redundancy. This many shelves, largest first, do not count towards the rack&apos;s supply.</source>
        <translation>留作冗余的电源框数量。从容量最大的算起，不计入机柜的供电能力。</translation>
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
        <source>What a token adds to the KV cache in a long context, once sliding-window layers have stopped growing.</source>
        <translation>长上下文中每个 Token 增加的字节数，此时滑动窗口层的 KV 缓存不再增长。</translation>
    </message>
    <message>
        <source>The language model that is served. Other inputs stay as they are.</source>
        <translation>要部署的语言模型。其他输入保持不变。</translation>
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
        <source>Drawn, held back by the limit</source>
        <translation>实际功耗（已受限）</translation>
    </message>
    <message>
        <source>IT power at the operating point. The bar is full at the limit, or at the peak if that is lower.</source>
        <translation>工作点下的 IT 功耗。满格对应功率上限与峰值功耗中的较小者。</translation>
    </message>
    <message>
        <source>The power set aside for it: what its parts reserve, or its limit if that is lower.</source>
        <translation>为其预留的功率：各部件预留功率之和；若功率上限更低，则取上限。</translation>
    </message>
    <message>
        <source>Provisioned, but not drawn at the operating point.</source>
        <translation>已预留但在工作点未用到的功率。</translation>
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
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>The current service: this tab edits it, roles are assigned to it, and its results are shown.</source>
        <translation>当前服务：本页的设置、角色分配和显示的结果都针对它。</translation>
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
        <source>The share of prompt tokens read from the cache.</source>
        <translation>从缓存读取的输入 Token 占比。</translation>
    </message>
    <message>
        <source>not used offline</source>
        <translation>离线时不使用</translation>
    </message>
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
        <source>Automatic (%1)</source>
        <translation>自动（%1）</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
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
        <source>Precision and software</source>
        <translation>精度与软件</translation>
    </message>
    <message>
        <source>%1 (not available for these chips)</source>
        <translation>%1（不适用于当前芯片）</translation>
    </message>
    <message>
        <source>The serving stack whose efficiency is assumed. Automatic takes the preferred one for each chip family.</source>
        <translation>按哪个推理框架的效率估算。自动模式为每个芯片系列选用首选框架。</translation>
    </message>
    <message>
        <source>No finished request has this figure.</source>
        <translation>已完成的请求都没有此项数据。</translation>
    </message>
    <message>
        <source>requests within it (%)</source>
        <translation>累计请求占比（%）</translation>
    </message>
    <message>
        <source>Finished requests</source>
        <translation>已完成的请求</translation>
    </message>
    <message>
        <source>time (s)</source>
        <translation>时间（s）</translation>
    </message>
    <message>
        <source>Time per output token</source>
        <translation>每输出 Token 时延</translation>
    </message>
    <message>
        <source>TPOT (ms)</source>
        <translation>TPOT（ms）</translation>
    </message>
    <message>
        <source>time to the last token (s)</source>
        <translation>至最后一个 Token 的时延（s）</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>In prefill</source>
        <translation>预填充中</translation>
    </message>
    <message>
        <source>In decode</source>
        <translation>解码中</translation>
    </message>
    <message>
        <source>Output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>requests/s</source>
        <translation>请求/s</translation>
    </message>
    <message>
        <source>KV use and cache hits</source>
        <translation>KV 占用与缓存命中</translation>
    </message>
    <message>
        <source>share (%)</source>
        <translation>比例（%）</translation>
    </message>
    <message>
        <source>KV room in use</source>
        <translation>KV 空间占用率</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>site IT power (kW)</source>
        <translation>站点 IT 功耗（kW）</translation>
    </message>
    <message>
        <source>Mean draw</source>
        <translation>平均功耗</translation>
    </message>
    <message>
        <source>Peak draw</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>方案</translation>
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
        <source>Sharing the power</source>
        <translation>功率分配</translation>
    </message>
    <message>
        <source>The reservation has no effect while the policy is dynamic.</source>
        <translation>当前为动态策略，每托盘预留功率不起作用。</translation>
    </message>
    <message>
        <source>Where the power goes</source>
        <translation>功耗构成</translation>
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
        <source>Only the first %1 groups are listed. Select any other on the canvas to edit it.</source>
        <translation>仅列出前 %1 个供电组，其余请在画布上选中后编辑。</translation>
    </message>
    <message>
        <source>Add power group</source>
        <translation>添加供电组</translation>
    </message>
    <message>
        <source>Racks that share one feed and its limit. Drag racks into it on the canvas.</source>
        <translation>共用一路供电及其功率上限的机柜。在画布上把机柜拖入即可。</translation>
    </message>
    <message>
        <source>trays: %1</source>
        <translation>%1 个托盘</translation>
    </message>
    <message>
        <source>lowest clock %1</source>
        <translation>最低频率 %1</translation>
    </message>
    <message>
        <source>compute trays in the budget</source>
        <translation>预算内的计算托盘数</translation>
    </message>
    <message>
        <source>Dynamic policy (latencies: median)</source>
        <translation>动态策略（时延取中位数）</translation>
    </message>
    <message>
        <source>Speed per user</source>
        <translation>单用户生成速度</translation>
    </message>
    <message>
        <source>This service has no such figure at this load.</source>
        <translation>该服务在此负载下没有这项指标。</translation>
    </message>
    <message>
        <source>cap on each accelerator (W)</source>
        <translation>单卡功率上限（W）</translation>
    </message>
    <message>
        <source>draws %1</source>
        <translation>实际功耗 %1</translation>
    </message>
    <message>
        <source>Present cap</source>
        <translation>当前上限</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>Drag a rack here by its name</source>
        <translation>按住机柜名称拖到此处</translation>
    </message>
    <message>
        <source>Site, static</source>
        <translation>站点（静态）</translation>
    </message>
    <message>
        <source>Site, dynamic</source>
        <translation>站点（动态）</translation>
    </message>
    <message>
        <source>KV over scale-up</source>
        <translation>KV 经纵向扩展网络</translation>
    </message>
    <message>
        <source>KV over scale-out</source>
        <translation>KV 经横向扩展网络</translation>
    </message>
    <message>
        <source>KV %1 over scale-up</source>
        <translation>%1 的 KV 经纵向扩展网络</translation>
    </message>
    <message>
        <source>%1 on the link</source>
        <translation>链路耗时 %1</translation>
    </message>
    <message>
        <source>%1 for each request: %2 on the link, without the software&apos;s hand-over</source>
        <translation>每请求 %1，链路耗时 %2（不含软件交接）</translation>
    </message>
    <message>
        <source>%1/s in all: %2 of what the links carry</source>
        <translation>合计 %1/s，占链路带宽的 %2</translation>
    </message>
    <message>
        <source>Drag a system here from the palette</source>
        <translation>从硬件库把系统拖到这里</translation>
    </message>
    <message>
        <source>It arrives with working roles, so results appear at once.</source>
        <translation>系统已预设角色，拖入即可看到结果。</translation>
    </message>
    <message>
        <source>Or start from an empty rack and fill it tray by tray.</source>
        <translation>也可以从空机柜开始，逐个装入托盘。</translation>
    </message>
    <message>
        <source>Feed %1</source>
        <translation>供电容量 %1</translation>
    </message>
    <message>
        <source>Cooling %1</source>
        <translation>散热能力 %1</translation>
    </message>
    <message>
        <source>Shelves %1</source>
        <translation>电源框供电 %1</translation>
    </message>
    <message>
        <source>Draws %1</source>
        <translation>功耗 %1</translation>
    </message>
    <message>
        <source>Budget %1</source>
        <translation>预算 %1</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>未设预算</translation>
    </message>
    <message>
        <source>Limited by the feed to %1</source>
        <translation>受限于供电容量 %1</translation>
    </message>
    <message>
        <source>Limited by cooling to %1</source>
        <translation>受限于散热能力 %1</translation>
    </message>
    <message>
        <source>Limited by shelves to %1</source>
        <translation>受限于电源框 %1</translation>
    </message>
    <message>
        <source>Limited by budget to %1</source>
        <translation>受限于功率预算 %1</translation>
    </message>
    <message>
        <source>Peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>%1 of the budget is kept in reserve (dotted)</source>
        <translation>预算的 %1 为预留余量（点状区域）</translation>
    </message>
    <message>
        <source>Trays are coloured by their draw as a share of their peak, from yellow at 0% to red at 100%.</source>
        <translation>托盘按实际功耗占峰值的比例着色：黄色为零，红色为满载。</translation>
    </message>
    <message>
        <source>Trays are coloured by their utilisation, from yellow at 0% to red at 100%.</source>
        <translation>托盘按利用率着色：黄色为零，红色为满载。</translation>
    </message>
    <message>
        <source>×%1, %2 off</source>
        <translation>×%1，%2 份未上电</translation>
    </message>
    <message>
        <source>No domain</source>
        <translation>无纵向扩展域</translation>
    </message>
    <message>
        <source>Scale-up %1</source>
        <translation>纵向扩展 %1</translation>
    </message>
    <message>
        <source>off: no power</source>
        <translation>功率不足，未上电</translation>
    </message>
    <message>
        <source>stranded</source>
        <translation>闲置</translation>
    </message>
    <message>
        <source>cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 each, %2</source>
        <translation>每托盘 %1，%2</translation>
    </message>
    <message>
        <source>%1 used, clock %2</source>
        <translation>利用率 %1，频率 %2</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>利用率 %1</translation>
    </message>
    <message>
        <source>%1: %2 off</source>
        <translation>%1：%2 未上电</translation>
    </message>
    <message>
        <source>Drag trays in from the palette</source>
        <translation>从硬件库拖入托盘</translation>
    </message>
    <message>
        <source>Scale-up domain</source>
        <translation>纵向扩展域</translation>
    </message>
    <message>
        <source>No switch trays: no scale-up domain</source>
        <translation>没有交换托盘，无纵向扩展域</translation>
    </message>
    <message>
        <source>Scale-up domain of %1: %2 bandwidth</source>
        <translation>纵向扩展域（%1）：带宽仅 %2</translation>
    </message>
    <message>
        <source>Scale-up domain of %1</source>
        <translation>纵向扩展域：%1</translation>
    </message>
    <message>
        <source>From a request&apos;s arrival to its first token: queue, cache read, prefill and KV transfer. The median unless labelled.</source>
        <translation>从请求到达至收到首个 Token 的时间，包括排队、缓存读取、预填充和 KV 传输。未注明时为中位数。</translation>
    </message>
    <message>
        <source>Output tokens/s that one user receives: the inverse of the time per output token (TPOT).</source>
        <translation>单个用户每秒收到的输出 Token 数，即每输出 Token 时延（TPOT）的倒数。</translation>
    </message>
    <message>
        <source>Output tokens/s of the whole design, or input tokens/s if it runs only prefill. The per-accelerator figure divides by all powered-on packages, including those used for prefill.</source>
        <translation>整个方案每秒的输出 Token 数；若只做预填充，则为输入 Token 数。每加速器吞吐量按全部已上电的加速器（含预填充加速器）平均。</translation>
    </message>
    <message>
        <source>Throughput divided by the IT power drawn, which equals tokens per joule.</source>
        <translation>吞吐量除以实际 IT 功耗，等于每焦耳的 Token 数。</translation>
    </message>
    <message>
        <source>Drawn: accelerators, hosts, switches and fabric at the operating point, without cooling. Provisioned: their peak, or the limits where those are lower. Facility: drawn power × PUE.</source>
        <translation>实际功耗：加速器、主机、交换机和网络在工作点的功耗，不含制冷。预留功率：上述设备的峰值功耗，若功率限制更低则取限制值。机房总功耗：实际功耗 × PUE。</translation>
    </message>
    <message>
        <source>The steady state at the stated load. It excludes bursts and failures.</source>
        <translation>所述负载下的稳态，不含突发流量和故障。</translation>
    </message>
    <message>
        <source>This range covers the prediction error for 80% of the measured runs held out of the fit. It does not cover errors in hardware specifications or prices.</source>
        <translation>未参与拟合的实测记录中，有 80% 的记录误差在此范围内。不含硬件参数和价格的误差。</translation>
    </message>
    <message>
        <source>Scaled</source>
        <translation>折算</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Range of throughput</source>
        <translation>吞吐量区间</translation>
    </message>
    <message>
        <source>Precision and confidence</source>
        <translation>精度与可信度</translation>
    </message>
    <message>
        <source>The effect of quantisation on the quality of answers is not modelled. Designs at different precisions may not give equally good answers.</source>
        <translation>本报告未考虑量化对回答质量的影响。精度不同的方案，回答质量未必相同。</translation>
    </message>
    <message>
        <source>TPOT</source>
        <translation>每输出 Token 时延</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均误差</translation>
    </message>
    <message>
        <source>Median error</source>
        <translation>误差中位数</translation>
    </message>
    <message>
        <source>Median, disaggregated</source>
        <translation>中位数（PD 分离）</translation>
    </message>
    <message>
        <source>Measured error</source>
        <translation>与实测的误差</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>可信等级</translation>
    </message>
    <message>
        <source>Source or reason</source>
        <translation>来源或依据</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1（用于 %2）</translation>
    </message>
    <message>
        <source>Hardware figures</source>
        <translation>硬件参数</translation>
    </message>
    <message>
        <source>Hourly rate</source>
        <translation>小时单价</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设与依据</translation>
    </message>
    <message>
        <source>Computed by Rackwright %1, whose steady-state model is fitted to published benchmarks.</source>
        <translation>由 Rackwright %1 计算，其稳态模型按公开的基准测试数据拟合。</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>按实际配置</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估算值</translation>
    </message>
    <message>
        <source>Smallest fix: %1</source>
        <translation>最小改动：%1</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Why it cannot run</source>
        <translation>无法运行的原因</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1（已固定）</translation>
    </message>
    <message>
        <source>Pools and parallelism</source>
        <translation>资源池与并行策略</translation>
    </message>
    <message>
        <source>This service does not run.</source>
        <translation>此服务未运行。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1 requests/s · median TTFT %2 · %3 tokens/s per user</source>
        <translation>%1 请求/s · 首 Token 时延中位数 %2 · 单用户 %3 Token/s</translation>
    </message>
    <message>
        <source>For the same reason.</source>
        <translation>原因同上。</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Drawn IT</source>
        <translation>实际 IT 功耗</translation>
    </message>
    <message>
        <source>Facility, PUE %1</source>
        <translation>机房总功耗（PUE %1）</translation>
    </message>
    <message>
        <source>%1: %2 (%3).</source>
        <translation>%1：%2（%3）。</translation>
    </message>
    <message>
        <source>Unknown: there is no price for %1.</source>
        <translation>成本未知，以下部件缺少价格：%1。</translation>
    </message>
    <message>
        <source>The design</source>
        <translation>方案详情</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换托盘</translation>
    </message>
    <message>
        <source>Power shelf</source>
        <translation>电源框</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>管理托盘</translation>
    </message>
    <message>
        <source>Off: no power</source>
        <translation>未上电：功率不足</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Stranded</source>
        <comment>hardware</comment>
        <translation>闲置</translation>
    </message>
    <message>
        <source>Inference hardware compared</source>
        <translation>推理硬件方案对比</translation>
    </message>
    <message>
        <source>Tail latency, simulated</source>
        <translation>尾时延（仿真）</translation>
    </message>
    <message>
        <source>Sweep: %1</source>
        <translation>参数扫描：%1</translation>
    </message>
    <message>
        <source>Except as varied: %1.</source>
        <translation>除扫描变量外：%1。</translation>
    </message>
    <message>
        <source>Each design is balanced at each point: %1.</source>
        <translation>每个方案在每个点上都重新优化配比：%1。</translation>
    </message>
    <message>
        <source>Each design keeps its roles.</source>
        <translation>各方案的角色配比保持不变。</translation>
    </message>
    <message>
        <source>Unlike the first page, this sweep uses the designs as built, without scaling, so a larger design has more throughput.</source>
        <translation>与首页不同，此扫描按各方案的实际配置进行，规模大的方案吞吐量自然更高。</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>评估口径</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>评估场景</translation>
    </message>
    <message>
        <source>The finding</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>All figures are estimates by a model, not measurements.</source>
        <translation>所有数值均为建模估算，并非实测。</translation>
    </message>
    <message>
        <source>As the load rises</source>
        <translation>性能随负载的变化</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>逐项对比</translation>
    </message>
    <message>
        <source>Side by side: %1 to %2</source>
        <translation>逐项对比：%1 至 %2</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>配置项</translation>
    </message>
    <message>
        <source>In each design</source>
        <translation>各方案的取值</translation>
    </message>
    <message>
        <source>What differs in the inputs</source>
        <translation>配置差异</translation>
    </message>
    <message>
        <source>No input differs.</source>
        <translation>各项配置均相同。</translation>
    </message>
    <message>
        <source>Output throughput</source>
        <translation>输出吞吐量</translation>
    </message>
    <message>
        <source>Power drawn</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Time to first token: from a request&apos;s arrival to its first output token. It adds up queueing, cache read, prefill and KV transfer.</source>
        <translation>首 Token 时延（TTFT）：从请求到达至输出第一个 Token 的时间，包括排队、缓存读取、预填充和 KV 传输。</translation>
    </message>
    <message>
        <source>Output tokens that one user receives each second: the inverse of the time per output token (TPOT).</source>
        <translation>单个用户每秒收到的输出 Token 数，即每输出 Token 时延（TPOT）的倒数。</translation>
    </message>
    <message>
        <source>Prompt tokens taken in each second, for all users together.</source>
        <translation>每秒为所有用户处理的输入 Token 总数。</translation>
    </message>
    <message>
        <source>Output tokens generated each second, for all users together.</source>
        <translation>每秒为所有用户生成的输出 Token 总数。</translation>
    </message>
    <message>
        <source>The figure per accelerator divides by all powered accelerators, whatever their role.</source>
        <translation>单卡数值按全部已上电的加速器平均，不区分角色。</translation>
    </message>
    <message>
        <source>Tokens each second for each watt, which equals tokens per joule. Drawn IT power is what accelerators, hosts and the network take at this load. Provisioned power is their peak, or the power limit if that is lower. Facility power is drawn power × PUE.
Click to choose which tokens and which watts.</source>
        <translation>每瓦每秒处理的 Token 数，即每焦耳的 Token 数。实际 IT 功耗是加速器、主机和网络在当前负载下的功耗；预留功率是其峰值功耗，若功率上限更低则取上限；机房总功耗为实际功耗 × PUE。
单击可选择 Token 和功率的统计口径。</translation>
    </message>
    <message>
        <source>Requests in the system at once, queued ones included. Each user has one request at a time.</source>
        <translation>系统中同时存在的请求数，含排队中的请求。每个用户同一时刻只有一个请求。</translation>
    </message>
    <message>
        <source>IT power at this load: accelerators, hosts, switches and the scale-out fabric, without cooling. Provisioned power is their peak, or the power limit if that is lower.</source>
        <translation>当前负载下的 IT 功耗：包括加速器、主机、交换机和横向扩展网络，不含制冷。预留功率是其峰值功耗，若功率上限更低则取上限。</translation>
    </message>
    <message>
        <source>The scale-out network stands outside the racks: its watts count here and against the site&apos;s budget, but not in a rack&apos;s draw or budget.</source>
        <translation>横向扩展网络位于机柜之外：其功耗计入此处和站点的功率预算，但不计入机柜的功耗和功率预算。</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>未设目标</translation>
    </message>
    <message>
        <source>%1 per accelerator</source>
        <translation>单卡 %1</translation>
    </message>
    <message>
        <source>of %1 provisioned</source>
        <translation>预留功率 %1</translation>
    </message>
    <message>
        <source>without cooling</source>
        <translation>不含制冷</translation>
    </message>
    <message>
        <source>incl. scale-out network</source>
        <translation>含横向扩展网络</translation>
    </message>
    <message>
        <source>incl. %1 scale-out</source>
        <translation>含横向扩展网络 %1</translation>
    </message>
    <message>
        <source>incl. those queued</source>
        <translation>含排队中的请求</translation>
    </message>
    <message>
        <source>Meets %1</source>
        <translation>达标，目标 %1</translation>
    </message>
    <message>
        <source>Misses %1</source>
        <translation>未达标，目标 %1</translation>
    </message>
    <message>
        <source>%1 %2 meets %3</source>
        <translation>%1 %2，满足 %3</translation>
    </message>
    <message>
        <source>%1 %2 misses %3</source>
        <translation>%1 %2，未满足 %3</translation>
    </message>
    <message>
        <source>The target (%1 %2) is met, at %3.</source>
        <translation>已达到目标（%1 %2），当前为 %3。</translation>
    </message>
    <message>
        <source>The target (%1 %2) is missed, at %3.</source>
        <translation>未达到目标（%1 %2），当前为 %3。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>does not apply</comment>
        <translation>不适用</translation>
    </message>
    <message>
        <source>offline load</source>
        <translation>离线负载</translation>
    </message>
    <message>
        <source>all wait from the start</source>
        <translation>请求从一开始就在排队</translation>
    </message>
    <message>
        <source>%1, median</source>
        <translation>%1，中位数</translation>
    </message>
    <message>
        <source>Before the last edit: %1.</source>
        <translation>上次编辑前：%1。</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1 tokens in, %2 out, ±%3</source>
        <translation>输入 %1 Token，输出 %2 Token，长度 ±%3</translation>
    </message>
    <message>
        <source>no reuse</source>
        <translation>无前缀复用</translation>
    </message>
    <message>
        <source>%1 reuse of %2 prefix tokens</source>
        <translation>前缀复用率 %1，前缀总量 %2 Token</translation>
    </message>
    <message>
        <source>Terms of cost</source>
        <translation>成本口径</translation>
    </message>
    <message>
        <source>%1 utilisation</source>
        <translation>利用率 %1</translation>
    </message>
    <message>
        <source>hourly rates</source>
        <translation>按小时单价计</translation>
    </message>
    <message>
        <source>purchase over %1 years</source>
        <translation>采购，按 %1 年折旧</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Trays in the cache</source>
        <translation>加入缓存的托盘</translation>
    </message>
    <message>
        <source>Services</source>
        <comment>a count</comment>
        <translation>服务数</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>Token/s</translation>
    </message>
    <message>
        <source>tokens/s/W</source>
        <translation>Token/s/W</translation>
    </message>
    <message>
        <source>user</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>80%: %1</source>
        <translation>80%：%1</translation>
    </message>
    <message>
        <source>Not defined at this load</source>
        <translation>此负载下无定义</translation>
    </message>
    <message>
        <source>%1 weights</source>
        <translation>%1 权重</translation>
    </message>
    <message>
        <source>%1: %2 × %3 (%4)</source>
        <translation>%1：%2 × %3（%4）</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>%1 out</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>Your run</source>
        <translation>我的实测记录</translation>
    </message>
    <message>
        <source>Measured run</source>
        <translation>实测记录</translation>
    </message>
    <message>
        <source>date unknown</source>
        <translation>日期未知</translation>
    </message>
    <message>
        <source>Not scaled: it had as many accelerators as this design uses</source>
        <translation>未折算：加速器数量与本方案实际使用的相同</translation>
    </message>
    <message>
        <source>Users and throughput scaled ×%1, from %2 to %3</source>
        <translation>并发数和吞吐量已按 ×%1 折算（由 %2 个折算为 %3）</translation>
    </message>
    <message>
        <source>Measured by %1</source>
        <translation>数据来源：%1</translation>
    </message>
    <message>
        <source>A measured run counts as near if it has the same chip, model and serving mode, and lengths within a factor of %1. No run is near if the design&apos;s cache hit rate is above %2. A run&apos;s users and throughput are scaled to the accelerators in this design&apos;s workers. A ring marks a run with different software, weights or use of MTP. A run&apos;s layout may also differ, so it need not lie on the curve. Runs do not report IT power, so none is shown for tokens per watt.</source>
        <translation>相近是指芯片、模型和部署方式相同，且长度之比不超过 %1；方案的缓存命中率高于 %2 时不作比较。并发数和吞吐量已按本方案各实例实际使用的加速器数量折算。空心圆表示其他配置，即软件、权重精度或是否启用 MTP 不同。各记录的并行策略都可能与本方案不同，因此实测点不一定落在曲线上。实测记录不含 IT 功耗，故不显示在每瓦吞吐量图中。</translation>
    </message>
    <message>
        <source>offline, saturated</source>
        <translation>离线满负载</translation>
    </message>
    <message>
        <source>%1 reuse</source>
        <translation>前缀复用率 %1</translation>
    </message>
    <message>
        <source>prefill only</source>
        <translation>仅预填充</translation>
    </message>
    <message>
        <source>decode only</source>
        <translation>仅解码</translation>
    </message>
    <message>
        <source>%1 input tokens/s</source>
        <translation>输入 %1 Token/s</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a number, then which tokens per which watt</comment>
        <translation>%2：%1</translation>
    </message>
    <message>
        <source>%1 of %2 provisioned</source>
        <translation>功耗 %1（预留功率 %2）</translation>
    </message>
    <message>
        <source>All services: %1</source>
        <translation>全部服务合计：%1</translation>
    </message>
    <message>
        <source>site %1</source>
        <translation>站点 %1</translation>
    </message>
    <message>
        <source>power group %1</source>
        <translation>供电组 %1</translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>机柜 %1</translation>
    </message>
    <message>
        <source>rack feed %1</source>
        <translation>机柜供电容量 %1</translation>
    </message>
    <message>
        <source>rack cooling %1</source>
        <translation>机柜散热能力 %1</translation>
    </message>
    <message>
        <source>tray %1</source>
        <translation>托盘 %1</translation>
    </message>
    <message>
        <source>accelerator cap %1</source>
        <translation>单卡功率上限 %1</translation>
    </message>
    <message>
        <source>%1 cap %2</source>
        <translation>%1功率上限 %2</translation>
    </message>
    <message>
        <source>%1 share %2</source>
        <translation>%1功率份额 %2</translation>
    </message>
    <message>
        <source>spare shelves: %1</source>
        <translation>冗余电源框 %1 个</translation>
    </message>
    <message>
        <source>%1 reserved per tray</source>
        <translation>每托盘预留 %1</translation>
    </message>
    <message>
        <source>reserve %1</source>
        <translation>预留余量 %1</translation>
    </message>
    <message>
        <source>static policy</source>
        <translation>静态功率策略</translation>
    </message>
    <message>
        <source>dynamic policy</source>
        <translation>动态功率策略</translation>
    </message>
    <message>
        <source>Power budgets: none.</source>
        <translation>功率预算：无。</translation>
    </message>
    <message>
        <source>Power budgets: %1.</source>
        <translation>功率预算：%1。</translation>
    </message>
    <message>
        <source>This cannot be empty.</source>
        <translation>不能为空。</translation>
    </message>
    <message>
        <source>A comma groups thousands; for decimals, use a point.</source>
        <translation>逗号用作千位分隔符，小数请用小数点。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>This field does not take the unit in “%1”.</source>
        <translation>此处不支持“%1”中的单位。</translation>
    </message>
    <message>
        <source>This cannot be negative.</source>
        <translation>不能为负数。</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 超出范围。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整数。</translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的数值。</translation>
    </message>
    <message>
        <source>A file of this name exists.</source>
        <translation>已存在同名文件。</translation>
    </message>
    <message>
        <source>“%1” cannot be replaced. Choose another file.</source>
        <translation>不能替换“%1”。请另选文件。</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>要替换“%1”吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>Po&amp;wer and Cost</source>
        <translation>功率与成本(&amp;W)</translation>
    </message>
    <message>
        <source>Si&amp;mulate</source>
        <translation>仿真(&amp;M)</translation>
    </message>
    <message>
        <source>A&amp;ccuracy</source>
        <translation>准确度(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Add Example</source>
        <translation>添加示例(&amp;A)</translation>
    </message>
    <message>
        <source>Run &amp;Simulation</source>
        <translation>运行仿真(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>方案(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Search Hardware</source>
        <translation>搜索硬件(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Panel</source>
        <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset Panel Sizes</source>
        <translation>重置面板大小(&amp;R)</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>User &amp;Guide</source>
        <translation>用户指南(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Rackwright</source>
        <translation>关于 Rackwright(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Roles</source>
        <translation>角色(&amp;R)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Published deployments</source>
        <translation>公开部署案例</translation>
    </message>
    <message>
        <source>Open one as racks, and see the prediction beside the published figure.</source>
        <translation>打开案例即可查看机柜，并对照预测值与公布值。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 is from an earlier version. %2</source>
        <translation>%1 来自较早的版本。%2</translation>
    </message>
    <message>
        <source>The tokens in a trace&apos;s prefix block. Default: its format&apos;s, or 512.</source>
        <translation>轨迹中每个前缀块的 Token 数。默认取该轨迹格式规定的值，未规定时为 512。</translation>
    </message>
    <message>
        <source>Error with the whole set-up (chip, model and software) held out</source>
        <translation>整个组合（芯片、模型和软件）不参与拟合时的误差</translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation>%1 人</translation>
    </message>
    <message>
        <source>client timeout %1 s</source>
        <translation>客户端超时 %1 s</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Requests in flight</source>
        <translation>在途请求数</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>超时比例</translation>
    </message>
    <message>
        <source>The run gives only median lengths. It is predicted with those as its means, and is excluded from fitting.</source>
        <translation>该记录只给出长度中位数。预测时以中位数代替平均值，该记录不参与拟合。</translation>
    </message>
    <message>
        <source>The run has cache hits, but its tier is none. Name the tier that they came from.</source>
        <translation>该记录有缓存命中，但缓存层级为 none。请填写命中所在的层级。</translation>
    </message>
    <message>
        <source>The hit rate is above cache_reuse, but only tokens that repeat can be found. Correct one of the two.</source>
        <translation>命中率高于 cache_reuse，但只有重复的 Token 才可能命中。请修正其中一项。</translation>
    </message>
    <message>
        <source>Its targets are assumptions.</source>
        <translation>该场景的服务目标为假设值。</translation>
    </message>
    <message>
        <source>%1 of the requests get no token within the client timeout of %2, and their tokens are not counted. Lower the load, or add prefill or cache.</source>
        <translation>有 %1 的请求在客户端超时时间（%2）内未收到任何 Token，其 Token 不计入吞吐量。请降低负载，或增加预填充算力或缓存。</translation>
    </message>
    <message>
        <source>To keep to the mean prompt length, a conversation starts afresh after %1 turns that add %2 tokens each. Raise the prompt length for longer ones.</source>
        <translation>为保持设定的平均输入长度，会话进行 %1 轮（每轮新增 %2 Token）后即重新开始。如需更长的会话，请增大输入长度。</translation>
    </message>
    <message>
        <source>The profile “%1” was fitted before the engine modelled long context and cache reads as it does now. Fit it to your runs again in the Accuracy view.</source>
        <translation>性能参数“%1”由旧版引擎拟合，当时长上下文和缓存读取的建模方式与现在不同。请在“准确度”视图中用实测记录重新拟合。</translation>
    </message>
    <message>
        <source>The run gives neither mean nor median lengths.</source>
        <translation>该记录既没有平均长度，也没有长度中位数。</translation>
    </message>
    <message>
        <source>%1 turns that add %2 tokens each</source>
        <translation>%1 轮，每轮新增 %2 Token</translation>
    </message>
    <message>
        <source>median pause %1 s, p90 ×%2</source>
        <translation>停顿中位数 %1 s，p90 为其 %2 倍</translation>
    </message>
    <message>
        <source>system prompt of %1 tokens</source>
        <translation>系统提示词 %1 Token</translation>
    </message>
    <message>
        <source>%1 in accelerator memory, %2 in DRAM, %3 on SSD</source>
        <translation>显存 %1，DRAM %2，SSD %3</translation>
    </message>
    <message>
        <source>Requests whose client timed out: %1. They count as misses, and are not in the percentiles.</source>
        <translation>客户端超时的请求：%1 个。这些请求计为未达标，不计入分位数。</translation>
    </message>
    <message>
        <source>%1, %2 timed out</source>
        <translation>%1，%2 个超时</translation>
    </message>
    <message>
        <source>It now uses this version’s software profiles, so its results may differ. Your own figures and prices are unchanged.</source>
        <translation>该工程现已改用本版本的软件性能参数，结果可能有所不同。您自己填写的数值和价格保持不变。</translation>
    </message>
    <message>
        <source>with %1 people</source>
        <translation>（%1 人）</translation>
    </message>
    <message>
        <source>at saturation</source>
        <translation>（满负载）</translation>
    </message>
    <message>
        <source>No DRAM or SSD is needed %1: accelerator memory keeps the conversation for %2 of later turns.</source>
        <translation>当前负载%1下无需 DRAM 或 SSD：仅靠显存即可让 %2 的后续轮次命中其会话。</translation>
    </message>
    <message>
        <source>Accelerator memory keeps the conversation for %2 of later turns %1. A pool of %3, in DRAM or on SSD, raises that to %4.</source>
        <translation>当前负载%1下，仅靠显存即可让 %2 的后续轮次命中其会话。增加 %3 的 DRAM 或 SSD 缓存池，可提高到 %4。</translation>
    </message>
    <message>
        <source>The present cache of %1 hits %2 of prompt tokens, of the %3 that repeat.</source>
        <translation>当前缓存为 %1，命中率 %2；输入 Token 中重复的占 %3。</translation>
    </message>
    <message>
        <source>%1 of later turns</source>
        <translation>%1 的后续轮次命中</translation>
    </message>
    <message>
        <source>The conversation that was used longest ago is evicted first.</source>
        <translation>最久未使用的会话最先被逐出。</translation>
    </message>
    <message>
        <source>%1 turns, %2 reuse</source>
        <translation>%1 轮，复用率 %2</translation>
    </message>
    <message>
        <source>This is not valid JSON, near: %1. Fix or remove it; JSON does not allow NaN, or a comma after the last item.</source>
        <translation>这不是有效的 JSON，错误在此处附近：%1。请修正或删除；JSON 不允许 NaN，也不允许最后一项后有逗号。</translation>
    </message>
    <message>
        <source>The columns are not those of a known form of trace. Choose the time, the input tokens and the output tokens among: %1.</source>
        <translation>这些列不属于已知的轨迹格式。请从以下各列中选择时间、输入 Token 和输出 Token：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pause. Write a number without a unit, from 0 up to %2 days.</source>
        <translation>“%1”不是有效的停顿时长。请填写不带单位的数字，范围为 0 到 %2 天。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a context mode. Write deltas_without_responses if a turn&apos;s input is its new text, or message_array_with_responses if it is the whole prompt.</source>
        <translation>“%1”不是有效的上下文模式。若轮次的输入只是新增文本，请写 deltas_without_responses；若是完整输入，请写 message_array_with_responses。</translation>
    </message>
    <message>
        <source>With its history, conversation &quot;%1&quot; is above the limit of %2 tokens. If each input is a whole prompt, set context_mode to message_array_with_responses.</source>
        <translation>会话“%1”加上历史后超过 %2 Token 的上限。若每个输入都已包含历史，请将 context_mode 设为 message_array_with_responses。</translation>
    </message>
    <message>
        <source>This turn of conversation &quot;%1&quot; is earlier than the one before it. List its turns in order.</source>
        <translation>会话“%1”中，这一轮的时间早于上一轮。请按顺序列出各轮次。</translation>
    </message>
    <message>
        <source>With its pauses, the trace spans over %1 days. Check their unit: delay is in milliseconds.</source>
        <translation>加上停顿后，轨迹跨度超过 %1 天。请检查停顿的单位：delay 以毫秒计。</translation>
    </message>
    <message>
        <source>A Weka conversation or subagent needs &quot;requests&quot;, a list of objects. Fix or remove this one.</source>
        <translation>Weka 会话或子智能体需要“requests”，即一个对象列表。请修正或删除此项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write a number of seconds.</source>
        <translation>“%1”不是有效的时间。请填写秒数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a block size. Write the number of tokens in a block, such as 64.</source>
        <translation>“%1”不是有效的块大小。请填写每块的 Token 数，例如 64。</translation>
    </message>
    <message>
        <source>This conversation has blocks of %1 tokens, unlike those before it. Import each block size as its own trace.</source>
        <translation>此会话的块大小为 %1 Token，与之前的会话不同。请按块大小分开，各导入为一条轨迹。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is not known. Did you mean %2? Rename it.</source>
        <translation>无法识别键“%1”。是否应为 %2？请重命名。</translation>
    </message>
    <message>
        <source>Median pause</source>
        <translation>停顿中位数</translation>
    </message>
    <message>
        <source>Later turns have their own times, so their inputs were read as whole prompts. If they are only the new text, set context_mode to deltas_without_responses.</source>
        <translation>后续轮次带有各自的时间，因此已将其输入视为包含历史的完整输入。若输入只是新增文本，请将 context_mode 设为 deltas_without_responses。</translation>
    </message>
    <message>
        <source>number of people</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>in HBM</source>
        <translation>位于 HBM</translation>
    </message>
    <message>
        <source>in DRAM</source>
        <translation>位于 DRAM</translation>
    </message>
    <message>
        <source>in remote DRAM</source>
        <translation>位于远端 DRAM</translation>
    </message>
    <message>
        <source>on SSD</source>
        <translation>位于 SSD</translation>
    </message>
    <message>
        <source>Mean TTFT</source>
        <translation>平均 TTFT</translation>
    </message>
    <message>
        <source>MTP %1, accepted length %2</source>
        <translation>MTP %1，接受长度 %2</translation>
    </message>
    <message>
        <source>%1 hit rate</source>
        <translation>命中率 %1</translation>
    </message>
    <message>
        <source>The run has neither mean nor median lengths. Give input_tokens and output_tokens.</source>
        <translation>该记录既没有平均长度，也没有长度中位数。请填写 input_tokens 和 output_tokens。</translation>
    </message>
    <message>
        <source>Prompt range</source>
        <translation>输入长度范围</translation>
    </message>
    <message>
        <source>From the first turn to the last. The mean of all turns is the prompt length.</source>
        <translation>从首轮到末轮。各轮的平均值即所设的输入长度。</translation>
    </message>
    <message>
        <source>%1 to %2 tokens</source>
        <translation>%1 至 %2 Token</translation>
    </message>
    <message>
        <source>The share of prompt tokens that repeat an earlier turn or the system prompt. The hit rate reaches it if the cache holds every conversation.</source>
        <translation>与之前轮次或系统提示词重复的输入 Token 占比。缓存能容纳全部会话时，命中率即达到此值。</translation>
    </message>
    <message>
        <source>A number of people</source>
        <translation>指定人数</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Everyone in a conversation, including those who pause between turns.</source>
        <translation>处于会话中的全部人数，包括在轮次之间停顿的人。</translation>
    </message>
    <message>
        <source>Each published benchmark run is predicted by a fit that excluded its whole set-up: its chip, model and software together. These errors apply to calibrated results with the built-in software profiles. Extrapolated and projected results have larger errors.</source>
        <translation>数据来自公开的基准测试；预测每条记录时，与其芯片、模型和软件组合相同的记录均未参与拟合。此误差适用于采用内置性能参数的已校准结果；外推和预估结果的误差更大。</translation>
    </message>
    <message>
        <source>Those who are not pausing each have one request in flight, which may be queued.</source>
        <translation>未停顿的人各有一个在途请求，该请求可能正在排队。</translation>
    </message>
    <message>
        <source>%1 time out</source>
        <translation>%1 的请求超时</translation>
    </message>
    <message>
        <source>person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>people</source>
        <translation>人</translation>
    </message>
    <message>
        <source>%1 requests in flight</source>
        <translation>%1 个在途请求</translation>
    </message>
    <message>
        <source>most people within targets</source>
        <translation>满足目标的最大人数</translation>
    </message>
    <message>
        <source>The layout %1 has sequence parallelism, which few calibration runs used.</source>
        <translation>并行策略 %1 含序列并行，用于校准的实测中很少有这类配置。</translation>
    </message>
    <message>
        <source>The shared system prompt is part of the prompt length, and leaves no room for the turns. Shorten it, or raise the prompt length.</source>
        <translation>共用系统提示词计入输入长度，现已占满全部输入，各轮对话没有余量。请缩短系统提示词，或增大输入长度。</translation>
    </message>
    <message>
        <source>With less than %1, this hardware misses the targets.</source>
        <translation>缓存小于 %1 时，现有硬件无法达标。</translation>
    </message>
    <message>
        <source>At this load, this hardware misses the targets with a cache of any size.</source>
        <translation>在此负载下，无论缓存多大，现有硬件都无法达标。</translation>
    </message>
    <message>
        <source>with one person</source>
        <translation>（1 人）</translation>
    </message>
    <message>
        <source>The cache needs %2 of DRAM and %4 of SSD %1. Together they keep the conversation for %5 of later turns, and the DRAM serves %3.</source>
        <translation>当前负载%1下，需要 %2 DRAM 和 %4 SSD。两者合计可让 %5 的后续轮次命中其会话，仅靠 DRAM 可命中 %3。</translation>
    </message>
    <message>
        <source>Highest throughput</source>
        <translation>最高吞吐量</translation>
    </message>
    <message>
        <source>The cache is too small for this load: %2 of prompt tokens repeat, but only %1 hit.</source>
        <translation>缓存容量不足以应对此负载：输入 Token 中有 %2 是重复的，但命中率只有 %1。</translation>
    </message>
    <message>
        <source>That adds %1 to the tokens that prefill computes.</source>
        <translation>预填充要计算的 Token 因此增加 %1。</translation>
    </message>
    <message>
        <source>Add memory or SSD trays.</source>
        <translation>请添加内存托盘或 SSD 托盘。</translation>
    </message>
    <message>
        <source>Pool host memory, or add memory or SSD trays.</source>
        <translation>请池化主机内存，或添加内存托盘、SSD 托盘。</translation>
    </message>
    <message>
        <source>Only the first design of a project is used. --all-designs takes them all.</source>
        <translation>只使用工程中的第一个方案。--all-designs 可包含全部方案。</translation>
    </message>
    <message>
        <source>Also print the best design&apos;s simulation, after any failure to survive.</source>
        <translation>同时输出最佳方案的仿真结果；若要求容错，则为故障后的结果。</translation>
    </message>
    <message>
        <source>Answer at once, without simulating the best design.</source>
        <translation>立即给出结果，不对最佳方案做仿真。</translation>
    </message>
    <message>
        <source>The vendor&apos;s own split, or the one that suits the job.</source>
        <translation>厂商给出的配比，或适合该业务场景的配比。</translation>
    </message>
    <message>
        <source>%1; prefix reuse %2</source>
        <translation>%1；前缀复用率 %2</translation>
    </message>
    <message>
        <source>Compare up to eight designs, with the chance that each is the best.</source>
        <translation>对比至多八个方案，并给出各方案胜出的概率。</translation>
    </message>
    <message>
        <source>Also find the highest rate that meets the targets.</source>
        <translation>同时求出满足目标的最高速率。</translation>
    </message>
    <message>
        <source>None of these trays came with a system from the catalog.</source>
        <translation>这些托盘都不属于硬件库中的整机系统。</translation>
    </message>
    <message>
        <source>As the load</source>
        <translation>沿用负载设置</translation>
    </message>
    <message>
        <source>%1 requests/s arrive, but only %2 leave the headroom of %3. Lower the load or add hardware.</source>
        <translation>每秒到达 %1 个请求，但要保留 %3 的容量余量，最多只能处理 %2 个。请降低负载或增加硬件。</translation>
    </message>
    <message>
        <source>TTFT is %1, too close to the target of %2 to be relied on.</source>
        <translation>首 Token 时延为 %1，过于接近 %2 的目标，不能确保达标。</translation>
    </message>
    <message>
        <source>Each user gets %1 tokens/s, too close to the target of %2 to be relied on.</source>
        <translation>单用户生成速度为 %1 Token/s，过于接近 %2 的目标，不能确保达标。</translation>
    </message>
    <message>
        <source>%1 tokens in, %2 out, log-normal with a deviation of %3</source>
        <translation>输入 %1 Token，输出 %2 Token，对数正态分布，变异系数 %3</translation>
    </message>
    <message>
        <source>p%4 %1 is %2, within the target of %3.</source>
        <translation>%1 的 p%4 为 %2，未超过 %3 的目标。</translation>
    </message>
    <message>
        <source>p%4 %1 is %2, over the target of %3.</source>
        <translation>%1 的 p%4 为 %2，超过了 %3 的目标。</translation>
    </message>
    <message>
        <source>Too few of the requests that arrived finished within the targets.</source>
        <translation>到达的请求中，完成且达标的太少。</translation>
    </message>
    <message>
        <source>The targets also hold at p99.</source>
        <translation>按 p99 衡量，目标同样可以满足。</translation>
    </message>
    <message>
        <source>At p99, the same targets would be missed.</source>
        <translation>若按 p99 衡量，同样的目标则无法满足。</translation>
    </message>
    <message>
        <source>Requests came at %1, faster than they can be served, so the queue keeps growing: the longer the run, the worse its latencies. Lower the load or add hardware.</source>
        <translation>请求到达速率为 %1，超出处理能力，队列持续增长：运行越久，时延越高。请降低负载或增加硬件。</translation>
    </message>
    <message>
        <source>Meets its targets, but an event did not take place</source>
        <translation>满足目标，但有事件未发生</translation>
    </message>
    <message>
        <source>Meets its targets</source>
        <translation>满足目标</translation>
    </message>
    <message>
        <source>The scenario is set to replay a trace, but none is chosen. Choose or import a trace, or turn the replay off.</source>
        <translation>仿真场景设为回放请求轨迹，但尚未指定轨迹。请选择或导入一条请求轨迹，或关闭回放。</translation>
    </message>
    <message>
        <source>No request rate was found that meets the targets.</source>
        <translation>未找到满足目标的请求速率。</translation>
    </message>
    <message>
        <source>The highest rate that meets the targets is %1 (%2).</source>
        <translation>满足目标的最高速率为 %1（%2）。</translation>
    </message>
    <message>
        <source>Close</source>
        <comment>to the best</comment>
        <translation>接近</translation>
    </message>
    <message>
        <source>Prefill per tray</source>
        <translation>每托盘预填充卡数</translation>
    </message>
    <message>
        <source>So many of each tray&apos;s accelerators prefill, and the rest decode.</source>
        <translation>每个托盘中用于预填充的加速器数量，其余用于解码。</translation>
    </message>
    <message>
        <source>In simulation, targets are missed by %1.</source>
        <translation>仿真中未满足目标的方案：%1。</translation>
    </message>
    <message>
        <source>highest load within targets</source>
        <translation>满足目标的最大负载</translation>
    </message>
    <message>
        <source>the most that meets the targets and leaves at least %1 headroom</source>
        <translation>满足目标且至少保留 %1 容量余量的最大负载</translation>
    </message>
    <message>
        <source>Throughput, users, power, cost and counts are all multiplied by the number of copies, which is a fraction only where a note says pro rata. Latencies and ratios do not change. At equal drawn power, the throughput range is taken from the range of tokens per watt.</source>
        <translation>吞吐量、用户数、功耗、成本和数量均乘以套数；只有注明按比例折算时，套数才不是整数。时延和各项比值不变。按相同实际功耗对比时，吞吐量的区间取自每瓦吞吐量的区间。</translation>
    </message>
    <message>
        <source>%1 hours of audio an hour</source>
        <translation>每小时转写 %1 小时音频</translation>
    </message>
    <message>
        <source>Purchase price, with its share of the rack</source>
        <translation>采购价（含分摊的机柜成本）</translation>
    </message>
    <message>
        <source>shipping, as of %1</source>
        <translation>已出货（截至 %1）</translation>
    </message>
    <message>
        <source>announced but not shipping, as of %1</source>
        <translation>已发布、尚未出货（截至 %1）</translation>
    </message>
    <message>
        <source>reported withdrawn in %1</source>
        <translation>据报道已于 %1 取消</translation>
    </message>
    <message>
        <source>announced</source>
        <translation>尚未出货</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>据报取消</translation>
    </message>
    <message>
        <source>A rank holds %1 of weights, and has %2 left for the KV cache.</source>
        <translation>每个 Rank 的权重为 %1，剩余 %2 可用于 KV 缓存。</translation>
    </message>
    <message>
        <source>A rank holds %1 of weights, and is %2 short once the server has taken its own memory.</source>
        <translation>每个 Rank 的权重为 %1，扣除推理框架自身占用的显存后还差 %2。</translation>
    </message>
    <message>
        <source>A memory share of %1 would be enough.</source>
        <translation>将显存占用比例设为 %1 即可容纳。</translation>
    </message>
    <message>
        <source>Even with no queue, TTFT is %1, too close to the target of %2 to be relied on.</source>
        <translation>即使不排队，首 Token 时延也有 %1，过于接近 %2 的目标，不能确保达标。</translation>
    </message>
    <message>
        <source>No load meets the TTFT target of %2: even with no queue, the prompt takes %1 to its first token.</source>
        <translation>任何负载下都无法满足 %2 的首 Token 时延目标：即使不排队，生成首个 Token 也需要 %1。</translation>
    </message>
    <message>
        <source>Even a user who is alone gets %1 tokens/s, too close to the target of %2 to be relied on.</source>
        <translation>即使只有一个用户，生成速度也仅为 %1 Token/s，过于接近 %2 的目标，不能确保达标。</translation>
    </message>
    <message>
        <source>No load meets the speed target of %2 tokens/s: even a user who is alone gets only %1.</source>
        <translation>任何负载下都无法满足 %2 Token/s 的生成速度目标：即使只有一个用户，也仅为 %1 Token/s。</translation>
    </message>
    <message>
        <source>The figures are for the quickest layouts, at the highest load without this target.</source>
        <translation>所示结果采用时延最低的并行策略，负载取不考虑此目标时的最大值。</translation>
    </message>
    <message>
        <source>Its attention is all TP or all DP, and cannot mix the two.</source>
        <translation>该框架的注意力层只能全用 TP 或全用 DP，不能混用。</translation>
    </message>
    <message>
        <source>It cannot combine SP with DP.</source>
        <translation>该框架不能同时使用 SP 和 DP。</translation>
    </message>
    <message>
        <source>Its EP is either 1 or all the ranks of a stage.</source>
        <translation>该框架的 EP 只能为 1，或等于流水线每一级的 Rank 总数。</translation>
    </message>
    <message>
        <source>Block-scaled FP8 needs each rank&apos;s feed-forward slice to be a multiple of %2, and this one is %1.</source>
        <translation>分块缩放的 FP8 要求每个 Rank 的前馈层切片宽度是 %2 的倍数，当前为 %1。</translation>
    </message>
    <message>
        <source>TP must divide the KV heads, or be a multiple of them.</source>
        <translation>TP 须整除 KV 头数，或是 KV 头数的倍数。</translation>
    </message>
    <message>
        <source>The TP of prefill must be at least that of decode.</source>
        <translation>预填充的 TP 不能小于解码的 TP。</translation>
    </message>
    <message>
        <source>%1: the server would not start.</source>
        <translation>%1：推理框架将无法启动。</translation>
    </message>
    <message>
        <source>The nearest layout that starts is %1.</source>
        <translation>可启动的并行策略中，最接近的是 %1。</translation>
    </message>
    <message>
        <source>%1: the fit is marginal. The longest request leaves %2 of a rank&apos;s memory, and the estimate can be off by %3. Try the launch, or leave more room.</source>
        <translation>%1：显存勉强够用。容纳最长请求后，每个 Rank 仅剩 %2，而估算误差可达 %3。请实际启动验证，或留出更多显存。</translation>
    </message>
    <message>
        <source>%1: servers need the experts to divide by EP. The %3 experts do so by EP%4 with %2 redundant ones, which are counted.</source>
        <translation>%1：推理框架要求专家数能被 EP 整除。%3 个专家加上 %2 个冗余专家后可被 EP%4 整除，冗余专家已计入。</translation>
    </message>
    <message>
        <source>The figures assume an EAGLE-3 draft model for %1 that yields %2 tokens a step. Type the length that your server reports.</source>
        <translation>结果假设 %1 配有 EAGLE-3 草稿模型，每步产出 %2 个 Token。请填入推理框架报告的接受长度。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>Use a draft model (EAGLE)</source>
        <translation>使用草稿模型（EAGLE）</translation>
    </message>
    <message>
        <source>Not published; a purchase price is taken to be %1 hours of the cost of owning.</source>
        <translation>未公布；按采购价相当于 %1 小时的自持成本折算。</translation>
    </message>
    <message>
        <source>%1 s of audio in, %2 tokens out</source>
        <translation>输入 %1 秒音频 / 输出 %2 Token</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an encoder, which generates no text. Only decoder-only language models and Whisper can be planned.</source>
        <translation>“%1”是编码器模型，不生成文本。仅支持 Decoder-only 架构的语言模型和 Whisper。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an encoder-decoder model. Only decoder-only language models and Whisper can be planned.</source>
        <translation>“%1”是编码器-解码器模型。仅支持 Decoder-only 架构的语言模型和 Whisper。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a speech or audio model of a kind that is not modelled. Only decoder-only language models and Whisper can be planned.</source>
        <translation>“%1”是尚未建模的语音或音频模型。仅支持 Decoder-only 架构的语言模型和 Whisper。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a vision model. Only decoder-only language models and Whisper can be planned.</source>
        <translation>“%1”是视觉模型。仅支持 Decoder-only 架构的语言模型和 Whisper。</translation>
    </message>
    <message>
        <source>The architecture &quot;%1&quot; is not known to generate text token by token. Only decoder-only language models and Whisper can be planned.</source>
        <translation>架构“%1”不属于已知的自回归文本生成架构。仅支持 Decoder-only 架构的语言模型和 Whisper。</translation>
    </message>
    <message>
        <source>speech, in windows of %1</source>
        <translation>语音模型，窗口 %1</translation>
    </message>
    <message>
        <source>Status</source>
        <comment>whether a system ships</comment>
        <translation>供货状态</translation>
    </message>
    <message>
        <source>This model has no multi-token prediction. Choose a draft model to speculate.</source>
        <translation>该模型没有多 Token 预测。如需投机解码，请选择草稿模型。</translation>
    </message>
    <message>
        <source>%1 h of audio an hour</source>
        <translation>每小时转写 %1 小时音频</translation>
    </message>
    <message>
        <source>with speculation</source>
        <translation>启用投机解码</translation>
    </message>
    <message>
        <source>no speculation</source>
        <translation>无投机解码</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>输入名称搜索</translation>
    </message>
    <message>
        <source>Set the memory share to %1</source>
        <translation>将显存占用比例设为 %1</translation>
    </message>
    <message>
        <source>Speculation</source>
        <translation>投机解码</translation>
    </message>
    <message>
        <source>%1; draft tokens: %2; tokens a step: %3</source>
        <translation>%1；草稿 Token 数：%2；平均接受长度：%3</translation>
    </message>
    <message>
        <source>%1: TP must divide the model&apos;s %2 attention heads.</source>
        <translation>%1：TP 须整除该模型的 %2 个注意力头。</translation>
    </message>
    <message>
        <source>%1: the pinned layout cannot split this model. PP must not exceed its layers, and EP needs experts and must divide TP × SP × DP. A speech model takes no PP or SP.</source>
        <translation>%1：固定的并行策略无法切分该模型。PP 不能超过层数，EP 仅适用于 MoE 模型且须整除 TP × SP × DP。语音模型不支持 PP 和 SP。</translation>
    </message>
    <message>
        <source>It cannot combine PP with speculative decoding, which 0 draft tokens switch off.</source>
        <translation>该框架不能同时使用 PP 和投机解码；将草稿 Token 数设为 0 即可关闭投机解码。</translation>
    </message>
    <message>
        <source>Encoding the audio is the bottleneck. More accelerators for it would help.</source>
        <translation>瓶颈在音频编码：可增加用于编码的加速器。</translation>
    </message>
    <message>
        <source>%1 is read as %2 tokens.</source>
        <translation>%1 按 %2 Token 计。</translation>
    </message>
    <message>
        <source>The speed target, as the most milliseconds for an output token.</source>
        <translation>速度目标，以每输出 Token 时延（TPOT）的上限表示，单位为毫秒。</translation>
    </message>
    <message>
        <source>%1 holds no study. Add one in the window&apos;s Study view, write a brief as JSON, or try example:hall-5mw.</source>
        <translation>%1 中没有选型。请在窗口的“选型”视图中添加，或用 JSON 编写需求说明，也可试用 example:hall-5mw。</translation>
    </message>
    <message>
        <source>No single study is named &quot;%1&quot;. Give --study a name or number: %2.</source>
        <translation>名为“%1”的选型不存在或不唯一。请为 --study 指定名称或编号：%2。</translation>
    </message>
    <message>
        <source>--%1 may have at most %2 characters. Shorten it.</source>
        <translation>--%1 最多 %2 个字符，请缩短。</translation>
    </message>
    <message>
        <source>The picture is damaged. Save it again as PNG or JPEG.</source>
        <translation>图片已损坏。请重新另存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>Only a study&apos;s decision has a workbook. For the figures of designs, use --table FILE.csv.</source>
        <translation>只有选型结论可导出工作簿。如需各方案的数据，请使用 --table FILE.csv。</translation>
    </message>
    <message>
        <source>A report on a study takes one file.</source>
        <translation>选型报告只接受一个文件。</translation>
    </message>
    <message>
        <source>--%1 does not apply to a study, which has its own terms. Leave it out.</source>
        <translation>--%1 不适用于选型，选型自带比较条件。请去掉该选项。</translation>
    </message>
    <message>
        <source>Scale to equal power, provisioned-power, cost, accelerators or demand.</source>
        <translation>按同等条件折算，可选 power、provisioned-power、cost、accelerators 或 demand。</translation>
    </message>
    <message>
        <source>Whom the report is for.</source>
        <translation>报告的呈送对象。</translation>
    </message>
    <message>
        <source>Your own summary, for the first page</source>
        <translation>您撰写的摘要，显示在首页</translation>
    </message>
    <message>
        <source>A PNG or JPEG picture for the first page.</source>
        <translation>显示在首页的 PNG 或 JPEG 图片。</translation>
    </message>
    <message>
        <source>What could go wrong</source>
        <translation>主要风险</translation>
    </message>
    <message>
        <source>%1 holds only this study and its candidates. The following was left out.</source>
        <translation>%1 仅包含本选型及其候选方案。以下内容未写入。</translation>
    </message>
    <message>
        <source>The first study was answered. Choose another with --study.</source>
        <translation>已给出第一个选型的结论。可用 --study 选择其他选型。</translation>
    </message>
    <message>
        <source>Answer a brief: what to buy for a site and its demand, and what could go wrong.</source>
        <translation>根据需求说明进行选型：针对站点及其需求给出采购建议和主要风险。</translation>
    </message>
    <message>
        <source>Write a PDF on one design, comparing up to eight, or on a study.</source>
        <translation>生成 PDF：单个方案、最多八个方案的对比，或选型报告。</translation>
    </message>
    <message>
        <source>The study of a project to use, by name or number.</source>
        <translation>要使用的选型，按名称或编号指定。</translation>
    </message>
    <message>
        <source>Stu&amp;dy</source>
        <translation>选型(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;ompare Designs</source>
        <translation>对比方案(&amp;O)</translation>
    </message>
    <message>
        <source>A quote is for one thing. Give exactly one of &quot;system&quot;, &quot;server&quot; and &quot;card&quot;, with its id.</source>
        <translation>一条报价只对应一个对象。请在 &quot;system&quot;、&quot;server&quot; 和 &quot;card&quot; 中只填一项，并给出其 id。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; both say the same thing. Keep one.</source>
        <translation>&quot;%1&quot; 与 &quot;%2&quot; 含义重复，请只保留一个。</translation>
    </message>
    <message>
        <source>A day has 24 hours. Give each its share of the peak, from midnight on.</source>
        <translation>一天有 24 小时。请从零点起，逐小时给出占峰值的比例。</translation>
    </message>
    <message>
        <source>A study&apos;s prices hold for the whole project. Move them to &quot;quotes&quot;.</source>
        <translation>选型的价格对整个工程生效。请将其移到 &quot;quotes&quot; 中。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>选型</translation>
    </message>
    <message>
        <source>A .json file holds one design, and this project has a study. Save it as .rackplan.</source>
        <translation>.json 文件只能保存一个方案，而本工程包含选型。请保存为 .rackplan。</translation>
    </message>
    <message>
        <source>From the prices in the study&apos;s brief.</source>
        <translation>取自选型需求说明中的价格。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln 个机柜</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one service can take the rest, since the tokens of unlike services cannot be added up. Give each of the others its demand.</source>
        <translation>不同服务的 Token 不能相加，因此只能有一个服务使用剩余容量。请为其他服务分别填写需求。</translation>
    </message>
    <message>
        <source>Give the site a limit, such as its power, or give every service its demand.</source>
        <translation>请为站点设定一项限制（如功率），或为每个服务填写需求。</translation>
    </message>
    <message>
        <source>The brief allows no system. Allow a status or a vendor, or name a system.</source>
        <translation>需求说明中没有可选系统。请勾选一种供货状态或厂商，或逐个指定系统。</translation>
    </message>
    <message>
        <source>%1 concurrent users</source>
        <translation>%1 个并发用户</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>hardware, and its racks</comment>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln compute tray(s)</source>
        <translation>
            <numerusform>%Ln 个计算托盘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln server(s)</source>
        <translation>
            <numerusform>%Ln 台服务器</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 in %3)</source>
        <comment>accelerators, servers, racks</comment>
        <translation>%1（%2，占用 %3）</translation>
    </message>
    <message>
        <source>× %1</source>
        <comment>so many times as much</comment>
        <translation>%1 倍</translation>
    </message>
    <message>
        <source>≥ %1 tokens/s per user (%2, %3)</source>
        <translation>单用户 ≥ %1 Token/s（%2，%3）</translation>
    </message>
    <message>
        <source>The runner-up wins %1</source>
        <translation>%1 时次选方案胜出</translation>
    </message>
    <message>
        <source>Lead over %1 in %2</source>
        <translation>相对 %1 的领先幅度（%2）</translation>
    </message>
    <message>
        <source>level</source>
        <comment>neither leads</comment>
        <translation>持平</translation>
    </message>
    <message>
        <source>as assumed: %1</source>
        <translation>当前假设：%1</translation>
    </message>
    <message>
        <source>The lead does not depend on %1.</source>
        <translation>领先幅度不受以下因素影响：%1。</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>选型列表</translation>
    </message>
    <message>
        <source>Study %1</source>
        <translation>选型 %1</translation>
    </message>
    <message>
        <source>Add study</source>
        <translation>添加选型</translation>
    </message>
    <message>
        <source>Remove study</source>
        <translation>删除选型</translation>
    </message>
    <message>
        <source>It starts as a copy of this one.</source>
        <translation>以当前选型的副本为起点。</translation>
    </message>
    <message>
        <source>IT power</source>
        <translation>IT 功率</translation>
    </message>
    <message>
        <source>The peaks of all racks and of the network must fit in it.</source>
        <translation>所有机柜和网络的峰值功率之和不得超过此值。</translation>
    </message>
    <message>
        <source>Power of one rack</source>
        <translation>单柜功率</translation>
    </message>
    <message>
        <source>Floor, money, size and failures</source>
        <translation>场地、预算、规模与容错</translation>
    </message>
    <message>
        <source>Rack positions</source>
        <translation>机柜位</translation>
    </message>
    <message>
        <source>Of 600 mm each. A wider rack takes two.</source>
        <translation>每个机柜位宽 600 mm，更宽的机柜占两个。</translation>
    </message>
    <message>
        <source>Purchase</source>
        <translation>采购预算</translation>
    </message>
    <message>
        <source>With this limit alone, systems are compared at equal size.</source>
        <translation>只设此项时，即按同等规模比较各系统。</translation>
    </message>
    <message>
        <source>Must survive</source>
        <translation>容错要求</translation>
    </message>
    <message>
        <source>Every demand is still met after this failure. The rest may get less.</source>
        <translation>发生该故障后，各项需求仍须满足；使用剩余容量的服务，其吞吐量可能下降。</translation>
    </message>
    <message>
        <source>No failure</source>
        <translation>不考虑故障</translation>
    </message>
    <message>
        <source>One failed tray</source>
        <translation>单托盘故障</translation>
    </message>
    <message>
        <source>One failed rack</source>
        <translation>单机柜故障</translation>
    </message>
    <message>
        <source>Your designs</source>
        <translation>您的方案</translation>
    </message>
    <message>
        <source>Change the candidates</source>
        <translation>更改候选方案</translation>
    </message>
    <message>
        <source>As a candidate it runs the brief&apos;s services, in the best roles. Its racks are repeated as often as the brief needs, or taken as they are.</source>
        <translation>作为候选方案时，它以最优角色配比运行需求说明中的服务。其机柜可按需复制，也可按实际配置参选。</translation>
    </message>
    <message>
        <source>No candidate</source>
        <translation>不参选</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>按需复制</translation>
    </message>
    <message>
        <source>Systems allowed</source>
        <translation>可选系统</translation>
    </message>
    <message numerus="yes">
        <source>%n system(s)</source>
        <translation>
            <numerusform>%n 种系统</numerusform>
        </translation>
    </message>
    <message>
        <source>Shipping</source>
        <translation>已出货</translation>
    </message>
    <message>
        <source>Announced</source>
        <translation>已发布</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>据报取消</translation>
    </message>
    <message>
        <source>Only from these vendors, if any is ticked:</source>
        <translation>仅限以下厂商（不勾选则不限）：</translation>
    </message>
    <message>
        <source>Systems, one by one</source>
        <translation>逐个指定系统</translation>
    </message>
    <message>
        <source>These are candidates in any case. To study only these, untick every status above.</source>
        <translation>这些系统一定会成为候选方案。若只研究这些系统，请取消勾选上方的所有供货状态。</translation>
    </message>
    <message>
        <source>The whole system</source>
        <translation>整套系统</translation>
    </message>
    <message>
        <source>One server or tray</source>
        <translation>单台服务器或托盘</translation>
    </message>
    <message>
        <source>One card</source>
        <translation>单卡</translation>
    </message>
    <message>
        <source>%1 a month</source>
        <translation>每月 %1</translation>
    </message>
    <message>
        <source>Change the price of %1</source>
        <translation>修改 %1 的价格</translation>
    </message>
    <message>
        <source>Quoted for</source>
        <translation>计价单位</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>付款方式</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一次性购买</translation>
    </message>
    <message>
        <source>Each month, without electricity</source>
        <translation>按月租用（不含电费）</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>With its share of hosts, switches and rack. It holds for every design in the project.</source>
        <translation>含分摊的主机、交换机和机柜费用。对工程中的所有方案生效。</translation>
    </message>
    <message>
        <source>Catalog&apos;s</source>
        <translation>硬件库价格</translation>
    </message>
    <message>
        <source>The catalog has %1 for one %2.</source>
        <translation>硬件库中 %2 的单价为 %1。</translation>
    </message>
    <message>
        <source>The catalog has no price for one %1.</source>
        <translation>硬件库中没有 %1 的价格。</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Electricity price</source>
        <translation>电价</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>排名依据</translation>
    </message>
    <message>
        <source>the catalog&apos;s</source>
        <translation>硬件库价格</translation>
    </message>
    <message numerus="yes">
        <source>%n quote(s)</source>
        <translation>
            <numerusform>%n 条报价</numerusform>
        </translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Take the design&apos;s services</source>
        <translation>采用当前方案的服务</translation>
    </message>
    <message>
        <source>Chance best</source>
        <translation>胜出概率</translation>
    </message>
    <message>
        <source>The chance that a design really is the best, given the errors of the model on runs that it has not seen, and those of assumed figures and prices.</source>
        <translation>某方案确为最优的概率，已计入性能模型在未参与拟合的实测数据上的误差，以及假设参数和假设价格的误差。</translation>
    </message>
    <message>
        <source>The recommendation</source>
        <translation>推荐方案</translation>
    </message>
    <message>
        <source>Any one of these changes would make it possible.</source>
        <translation>作出以下任一调整即可满足需求。</translation>
    </message>
    <message>
        <source>The runner-up</source>
        <translation>次选方案</translation>
    </message>
    <message>
        <source>Each service met its targets in a simulation, request by request.</source>
        <translation>各服务均已通过逐请求仿真，达到目标。</translation>
    </message>
    <message>
        <source>The candidates</source>
        <translation>候选方案</translation>
    </message>
    <message>
        <source>Latencies are at the percentiles of each service&apos;s targets.</source>
        <translation>时延取各服务目标所用的分位数。</translation>
    </message>
    <message>
        <source>What each chip adds</source>
        <translation>各芯片的贡献</translation>
    </message>
    <message>
        <source>What would change the decision</source>
        <translation>哪些因素会改变结论</translation>
    </message>
    <message>
        <source>Which inference hardware to buy</source>
        <translation>推理硬件选型报告</translation>
    </message>
    <message>
        <source>Choose a Logo</source>
        <translation>选择徽标</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>图片 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>The logo was not added.</source>
        <translation>未能添加徽标。</translation>
    </message>
    <message>
        <source>Add logo</source>
        <translation>添加徽标</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>客户</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>The summary has to fit on the first page. Shorten it to %1 characters.</source>
        <translation>摘要须能放入首页。请缩短到 %1 个字符以内。</translation>
    </message>
    <message>
        <source>The author&apos;s summary</source>
        <translation>作者摘要</translation>
    </message>
    <message>
        <source>Remove logo</source>
        <translation>移除徽标</translation>
    </message>
    <message>
        <source>Choose a logo…</source>
        <translation>选择徽标…</translation>
    </message>
    <message>
        <source>Candidates and money</source>
        <translation>候选方案与成本</translation>
    </message>
    <message>
        <source>The two best designs</source>
        <translation>前两名方案详情</translation>
    </message>
    <message>
        <source>Plots and comparison</source>
        <translation>曲线与对比</translation>
    </message>
    <message>
        <source>Each design</source>
        <translation>各方案详情</translation>
    </message>
    <message>
        <source>Tail latency and sweeps</source>
        <translation>尾时延与参数扫描</translation>
    </message>
    <message>
        <source>The study&apos;s decision</source>
        <translation>选型结论</translation>
    </message>
    <message>
        <source>The %1 designs in Compare</source>
        <translation>“对比”中的 %1 个方案</translation>
    </message>
    <message>
        <source>Only the current design</source>
        <translation>仅当前方案</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>报告类型</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>After the first page</source>
        <translation>首页之后的内容</translation>
    </message>
    <message>
        <source>For %1</source>
        <comment>a customer</comment>
        <translation>呈送：%1</translation>
    </message>
    <message>
        <source>That is a TPOT of %1.</source>
        <translation>即 TPOT 为 %1。</translation>
    </message>
    <message>
        <source>%1, with %2 of their %3 compute trays</source>
        <translation>%1（满配 %3 个计算托盘，实配 %2 个）</translation>
    </message>
    <message>
        <source>Replaces these by the services of the current design, with their precision, software and all other settings. A trace that it replays gives its lengths and rate.</source>
        <translation>用当前方案的服务替换这些服务，包括其精度、推理框架和其他全部设置。如果该方案回放请求轨迹，则采用轨迹的长度和请求速率。</translation>
    </message>
    <message>
        <source>The most that the hardware may cost, with all the payments of a lease. With this limit alone, systems are compared at equal cost.</source>
        <translation>硬件费用的上限，租赁的全部租金也计入其中。若只设这一项限制，则按相同成本对比各系统。</translation>
    </message>
    <message>
        <source>Give the lesson, and then the files of answers or their folder.</source>
        <translation>请先给出课程，再给出答卷文件或其所在的文件夹。</translation>
    </message>
    <message>
        <source>Mark the files of answers that students handed in.</source>
        <translation>批改学生提交的答卷文件。</translation>
    </message>
    <message>
        <source>Leave the answers out of a lesson or its handout.</source>
        <translation>从课程或讲义中去掉答案。</translation>
    </message>
    <message>
        <source>This is no PNG or JPEG picture of at most %1. Save it as one.</source>
        <translation>此文件不是 PNG 或 JPEG 图片，或大小超过了 %1。请另存为符合要求的图片。</translation>
    </message>
    <message>
        <source>Compute dies</source>
        <translation>计算裸片数</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU 数</translation>
    </message>
    <message>
        <source>%1 holds no answers. Ask for the file that Hand In saves.</source>
        <translation>%1 中没有答卷。请索取用“提交”保存的文件。</translation>
    </message>
    <message>
        <source>Turns per conversation</source>
        <translation>每个会话的轮数</translation>
    </message>
    <message>
        <source>Added per turn</source>
        <translation>每轮新增</translation>
    </message>
    <message>
        <source>Hits in accelerator memory</source>
        <translation>显存中的命中率</translation>
    </message>
    <message>
        <source>Bytes a second over scale-up</source>
        <translation>纵向扩展网络每秒传输的字节数</translation>
    </message>
    <message>
        <source>Bytes a second over scale-out</source>
        <translation>横向扩展网络每秒传输的字节数</translation>
    </message>
    <message>
        <source>The model&apos;s layers</source>
        <translation>模型层数</translation>
    </message>
    <message>
        <source>The model&apos;s query heads</source>
        <translation>模型的查询头数</translation>
    </message>
    <message>
        <source>The model&apos;s KV heads</source>
        <translation>模型的 KV 头数</translation>
    </message>
    <message>
        <source>The values in one head</source>
        <translation>每个头的维数</translation>
    </message>
    <message>
        <source>The model&apos;s experts in a layer</source>
        <translation>模型每层的专家数</translation>
    </message>
    <message>
        <source>The experts that a token goes to</source>
        <translation>每个 Token 用到的专家数</translation>
    </message>
    <message>
        <source>The model&apos;s parameters, in billions</source>
        <translation>模型参数量（十亿）</translation>
    </message>
    <message>
        <source>The parameters that a token uses, in billions</source>
        <translation>每个 Token 用到的参数量（十亿）</translation>
    </message>
    <message>
        <source>The bytes of one KV value</source>
        <translation>每个 KV 数值的字节数</translation>
    </message>
    <message>
        <source>KV cache for one token</source>
        <translation>一个 Token 的 KV 缓存</translation>
    </message>
    <message>
        <source>room for KV cache on a rank</source>
        <translation>每个 Rank 的 KV 空间</translation>
    </message>
    <message>
        <source>cached prefixes on a rank</source>
        <translation>每个 Rank 的前缀缓存量</translation>
    </message>
    <message>
        <source>time to read a rank&apos;s weights at peak bandwidth</source>
        <translation>以峰值带宽读完一个 Rank 权重的时间</translation>
    </message>
    <message>
        <source>degree of tensor parallelism</source>
        <translation>张量并行度</translation>
    </message>
    <message>
        <source>experts on a rank, in each layer</source>
        <translation>每个 Rank 每层的专家数</translation>
    </message>
    <message>
        <source>the chip&apos;s FP4 TFLOPS</source>
        <translation>芯片的 FP4 TFLOPS</translation>
    </message>
    <message>
        <source>%1 holds answers to another lesson, “%2”. Mark it with that one.</source>
        <translation>%1 是另一门课程“%2”的答卷。请用那门课程批改。</translation>
    </message>
    <message>
        <source>right</source>
        <comment>a mark</comment>
        <translation>正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <comment>a mark</comment>
        <translation>错误</translation>
    </message>
    <message>
        <source>shown</source>
        <comment>a mark</comment>
        <translation>看过答案</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>to read</source>
        <translation>待评阅</translation>
    </message>
    <message>
        <source>question changed</source>
        <translation>题目已更改</translation>
    </message>
    <message>
        <source>There is no .json file in %1. Choose the folder that holds the answers.</source>
        <translation>%1 中没有 .json 文件。请选择存放答卷的文件夹。</translation>
    </message>
    <message>
        <source>At most %1 files are marked at once. Mark them in parts.</source>
        <translation>一次最多批改 %1 个文件。请分批批改。</translation>
    </message>
    <message>
        <source>These are answers to “%1”, which the project does not hold with its answers. Open the project that it was written in, or import the teacher&apos;s copy.</source>
        <translation>这些是“%1”的答卷，但工程中没有这门课程的教师版（含答案）。请打开编写该课程时所用的工程，或导入教师版。</translation>
    </message>
    <message>
        <source>This is a student&apos;s copy, which holds no answers. Mark with the teacher&apos;s copy.</source>
        <translation>这是学生版，不含答案。请用教师版批改。</translation>
    </message>
    <message>
        <source>Not met: %1</source>
        <translation>未达成：%1</translation>
    </message>
    <message>
        <source>Changed without permission: %1</source>
        <translation>改动了不允许修改的内容：%1</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Points, of %1</source>
        <translation>得分（满分 %1）</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Another file has the same name in it.</source>
        <translation>另有一份答卷的姓名与此相同。</translation>
    </message>
    <message>
        <source>The curves must run from a lower value to a higher one, between %1 and %2.</source>
        <translation>曲线的起始值必须小于结束值，且两者都在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>The design meets the goals before anything is changed.</source>
        <translation>方案未作任何修改就已满足目标。</translation>
    </message>
    <message>
        <source>Ridge %1</source>
        <translation>拐点 %1</translation>
    </message>
    <message>
        <source>Meet the targets</source>
        <translation>达到性能目标</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1：不高于 %2</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1：不低于 %2</translation>
    </message>
    <message>
        <source>You answered %1. The answer is %2</source>
        <translation>你的回答是 %1。答案是 %2</translation>
    </message>
    <message>
        <source>Your %1 is right. The answer is %2</source>
        <translation>你回答的 %1 正确。答案是 %2</translation>
    </message>
    <message>
        <source>P pause · . next event · − + speed · ← → step · Esc editor</source>
        <translation>P 暂停 · . 下一事件 · − + 调速 · ← → 翻页 · Esc 编辑器</translation>
    </message>
    <message>
        <source>← → step · W watch it serve · F9 language · Esc editor</source>
        <translation>← → 翻页 · W 观看运行 · F9 切换语言 · Esc 编辑器</translation>
    </message>
    <message numerus="yes">
        <source>%n worker(s)</source>
        <translation>
            <numerusform>%n 个实例</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joined ranks split each matrix</source>
        <translation>每个矩阵切分到 %1 个相连的 Rank 上</translation>
    </message>
    <message>
        <source>%1 stages split the layers</source>
        <translation>各层切分为 %1 级流水线</translation>
    </message>
    <message>
        <source>Experts that each rank has a part of: %1</source>
        <translation>每个 Rank 持有 %1 个专家的分片</translation>
    </message>
    <message>
        <source>Experts on each rank: %1</source>
        <translation>每个 Rank 的专家数：%1</translation>
    </message>
    <message>
        <source>Scale-out (RDMA)</source>
        <translation>横向扩展（RDMA）</translation>
    </message>
    <message>
        <source>Storage (VPC)</source>
        <translation>存储（VPC）</translation>
    </message>
    <message>
        <source>Scale-up</source>
        <translation>纵向扩展</translation>
    </message>
    <message>
        <source>Scale-up (%1)</source>
        <translation>纵向扩展（%1）</translation>
    </message>
    <message>
        <source>Idle, with room for %1/s</source>
        <translation>空闲，可承载 %1/s</translation>
    </message>
    <message>
        <source>Not used by this design</source>
        <translation>此方案未使用</translation>
    </message>
    <message>
        <source>%1/s of %2/s: %3</source>
        <translation>%1/s，上限 %2/s：%3</translation>
    </message>
    <message>
        <source>Within workers: %1/s</source>
        <translation>实例内部通信：%1/s</translation>
    </message>
    <message>
        <source>KV to decode: %1/s</source>
        <translation>KV 传至解码端：%1/s</translation>
    </message>
    <message>
        <source>Cache reads: %1/s</source>
        <translation>缓存读取：%1/s</translation>
    </message>
    <message>
        <source>Cached prefixes</source>
        <translation>缓存的前缀</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>* marks an assumed figure.</source>
        <translation>* 表示假设值。</translation>
    </message>
    <message>
        <source>No scale-up link</source>
        <translation>没有纵向扩展互连</translation>
    </message>
    <message>
        <source>Scale-out</source>
        <translation>横向扩展</translation>
    </message>
    <message>
        <source>Host link</source>
        <translation>主机链路</translation>
    </message>
    <message>
        <source>CPUs not stated</source>
        <translation>未注明 CPU</translation>
    </message>
    <message>
        <source>Host memory not stated</source>
        <translation>未注明主机内存</translation>
    </message>
    <message>
        <source>NICs not stated</source>
        <translation>未注明网卡</translation>
    </message>
    <message>
        <source>%1 × %2 NIC ports</source>
        <translation>%1 × %2 网卡端口</translation>
    </message>
    <message>
        <source>No worker runs here</source>
        <translation>这里没有实例运行</translation>
    </message>
    <message>
        <source>Memory of one rank</source>
        <translation>单个 Rank 的显存</translation>
    </message>
    <message>
        <source>Workers and networks</source>
        <translation>实例与网络</translation>
    </message>
    <message>
        <source>Inside a tray: %1</source>
        <translation>托盘内部：%1</translation>
    </message>
    <message>
        <source>Cache hits</source>
        <translation>缓存命中率</translation>
    </message>
    <message numerus="yes">
        <source>A dot is %n request(s)</source>
        <translation>
            <numerusform>一个点代表 %n 个请求</numerusform>
        </translation>
    </message>
    <message>
        <source>green: cache hit</source>
        <translation>绿色：命中缓存</translation>
    </message>
    <message>
        <source>yellow: KV in use</source>
        <translation>黄色：已用 KV</translation>
    </message>
    <message>
        <source>%1 of %2 workers are shown</source>
        <translation>显示 %2 个实例中的 %1 个</translation>
    </message>
    <message>
        <source>a box is a worker</source>
        <translation>一个框是一个实例</translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation>查找缓存</translation>
    </message>
    <message>
        <source>Waiting for decode</source>
        <translation>等待解码</translation>
    </message>
    <message>
        <source>This design cannot be simulated.</source>
        <translation>无法仿真此方案。</translation>
    </message>
    <message>
        <source>Each of these words stands for one token of the answer, and appears when the simulated worker ends the step that makes it. A pause means that the worker is busy with something else, such as the prompt of another request. The text only fills the place of a real answer, and then it begins again. </source>
        <translation>这里的每个字代表回答中的一个词元，仿真中的实例每完成一步，就出现相应的字。出现停顿，说明实例正忙于别的事情，比如处理另一个请求的输入。这段文字只是用来代替真实的回答，写完之后会从头再来。</translation>
    </message>
    <message>
        <source>A prompt of %1 tokens, %2 of them cached</source>
        <translation>输入 %1 Token，其中 %2 已缓存</translation>
    </message>
    <message>
        <source>%1 of %2 tokens</source>
        <translation>%1 / %2 Token</translation>
    </message>
    <message>
        <source>No such request finished on the workers that are shown.</source>
        <translation>所显示的实例上没有完成过这类请求。</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>orange: with a prompt · blue: answers only</source>
        <translation>橙色：含预填充 · 蓝色：仅解码</translation>
    </message>
    <message>
        <source>Steps of the workers · the longest that answers waited for: %1</source>
        <translation>实例的单步时间线 · 生成过程中最长的单步等待：%1</translation>
    </message>
    <message>
        <source>Steps of the workers</source>
        <translation>实例的单步时间线</translation>
    </message>
    <message>
        <source>The site draws %1</source>
        <translation>站点功耗 %1</translation>
    </message>
    <message>
        <source>budget %1 (dashed)</source>
        <translation>预算 %1（虚线）</translation>
    </message>
    <message>
        <source>Not to scale. A rank has the memory that its driver reports, in decimal GB.</source>
        <translation>未按比例绘制。Rank 的显存是驱动报告的容量，按十进制 GB 计。</translation>
    </message>
    <message>
        <source>%1: %2 for each %3</source>
        <translation>%1：%2（每个 %3）</translation>
    </message>
    <message>
        <source>Host cache %1</source>
        <translation>主机缓存 %1</translation>
    </message>
    <message>
        <source>Host memory %1</source>
        <translation>主机内存 %1</translation>
    </message>
    <message>
        <source>totals; latency of service 1</source>
        <translation>合计；时延取自服务 1</translation>
    </message>
    <message>
        <source>The result %1 does not record its whole server.</source>
        <translation>结果 %1 没有记录服务端的全部配置。</translation>
    </message>
    <message>
        <source>The catalog has no model named %1.</source>
        <translation>硬件库中没有名为 %1 的模型。</translation>
    </message>
    <message>
        <source>Add --server %1</source>
        <translation>请加上 --server %1</translation>
    </message>
    <message>
        <source>Give a start and a later end, such as 0,2h or 1d,25h.</source>
        <translation>请给出起止时间，结束须晚于开始，例如 0,2h 或 1d,25h。</translation>
    </message>
    <message>
        <source>Read only this time after a trace&apos;s start, such as 0,2h.</source>
        <translation>只读取从请求轨迹开头算起的这段时间，例如 0,2h。</translation>
    </message>
    <message>
        <source>Read only this share of a trace&apos;s conversations.</source>
        <translation>按此百分比抽样读取请求轨迹中的会话。</translation>
    </message>
    <message>
        <source>What the benchmark should measure, with 80% ranges</source>
        <translation>基准测试的预期结果及其 80% 区间</translation>
    </message>
    <message>
        <source>Where the files differ from the plan</source>
        <translation>启动文件与方案的差异</translation>
    </message>
    <message>
        <source>Saved in %1: %2</source>
        <translation>已保存到 %1：%2</translation>
    </message>
    <message>
        <source>Say which folder to write with -o DIR.</source>
        <translation>请用 -o DIR 指定要写入的文件夹。</translation>
    </message>
    <message>
        <source>Nothing was written. These files in %1 were edited, or are not launch files: %2. Choose another folder, or add --force to replace them.</source>
        <translation>未写入任何内容。%1 中的这些文件已被修改，或者不是启动文件：%2。请另选文件夹，或加上 --force 替换它们。</translation>
    </message>
    <message>
        <source>%1 holds no benchmark results. Only those take --server, or several files at once.</source>
        <translation>%1 不是基准测试结果。只有基准测试结果才能使用 --server，或一次给出多个文件。</translation>
    </message>
    <message>
        <source>Write the files that launch a service, and the benchmark that tests it.</source>
        <translation>生成服务的启动文件，以及用于验证的基准测试命令。</translation>
    </message>
    <message>
        <source>Describe a model&apos;s config.json, a trace, or benchmark results.</source>
        <translation>查看模型的 config.json、请求轨迹或基准测试结果。</translation>
    </message>
    <message>
        <source>What benchmark results do not record, such as accelerator=h200,decode_devices=8.</source>
        <translation>基准测试结果中未记录的配置，例如 accelerator=h200,decode_devices=8。</translation>
    </message>
    <message>
        <source>One of %1. Default: the service&apos;s software.</source>
        <translation>可选 %1。默认为服务所用的软件。</translation>
    </message>
    <message>
        <source>The model to load: a path, or a name on Hugging Face.</source>
        <translation>要加载的模型权重：路径，或 Hugging Face 上的名称。</translation>
    </message>
    <message>
        <source>The same for an EAGLE draft model.</source>
        <translation>EAGLE 草稿模型的权重，写法同上。</translation>
    </message>
    <message>
        <source>The container image for Dynamo.</source>
        <translation>Dynamo 使用的容器镜像。</translation>
    </message>
    <message>
        <source>Qt %1 (LGPL-3.0), QCustomPlot by Emanuel Eichhammer (GPL-3.0), Eigen (MPL-2.0), libarchive and libxlsxwriter (BSD-2-Clause), yaml-cpp (MIT), zlib and SQLite (public domain). Set in Inter (OFL-1.1) and WenQuanYi Micro Hei (Apache-2.0 or GPL-3.0). Role colours follow Okabe and Ito.</source>
        <translation>Qt %1（LGPL-3.0）、Emanuel Eichhammer 的 QCustomPlot（GPL-3.0）、Eigen（MPL-2.0）、libarchive 和 libxlsxwriter（BSD-2-Clause）、yaml-cpp（MIT）、zlib 以及 SQLite（公有领域）。字体为 Inter（OFL-1.1）和文泉驿微米黑（Apache-2.0 或 GPL-3.0）。角色配色取自 Okabe 和 Ito。</translation>
    </message>
    <message>
        <source>%1 is outside its range: %2 at %3 users, against the planned %4.</source>
        <translation>%1 超出了预测区间：并发数为 %3 时实测为 %2，预测为 %4。</translation>
    </message>
    <message>
        <source>These predictions have no known range.</source>
        <translation>这些预测没有已知的误差区间。</translation>
    </message>
    <message>
        <source>Every measured figure lies within the 80% range of its prediction.</source>
        <translation>所有实测值都在预测的 80% 区间内。</translation>
    </message>
    <message>
        <source>Decode is slower than planned: check the checkpoint&apos;s format, the accepted length and the links between ranks.</source>
        <translation>解码比预测慢：请检查权重格式、平均接受长度以及 Rank 之间的链路。</translation>
    </message>
    <message>
        <source>Decode keeps up, so look at prefill, the KV transfer and the router.</source>
        <translation>解码没有变慢，请检查预填充、KV 传输和路由。</translation>
    </message>
    <message>
        <source>If the launch was as planned, fit a profile to these runs and check the design&apos;s targets with it.</source>
        <translation>如果部署与方案一致，请用这些记录拟合性能参数，再用它检查方案是否达标。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) sent all requests at once. Each request counts as a user, and TTFT is left out.</source>
        <translation>
            <numerusform>%Ln 条记录一次性发出了全部请求。每个请求按一个用户计，不采用其 TTFT。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) had fewer than three requests a user. Predictions assume about ten.</source>
        <translation>
            <numerusform>%Ln 条记录中每个用户的请求少于三个，而预测假设约为十个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The run replayed conversations, or had a power cap or a layout that a table of runs cannot describe. It is predicted without those, and is excluded from fitting.</source>
        <translation>这次测试回放了会话，或者带有记录表无法描述的功率上限或并行策略。预测时不考虑这些因素，也不把它用于拟合。</translation>
    </message>
    <message>
        <source>This JSON is not a result of the benchmarks of vLLM or SGLang, or of AIPerf, GuideLLM or InferenceX. Choose such a file, or a table of runs.</source>
        <translation>这个 JSON 不是 vLLM、SGLang、AIPerf、GuideLLM 或 InferenceX 的基准测试结果。请选择这类文件，或实测记录表。</translation>
    </message>
    <message>
        <source>This file lists AIPerf&apos;s single requests. Choose its summary, profile_export_aiperf.json.</source>
        <translation>这个文件是 AIPerf 的逐请求明细。请选择它的汇总文件 profile_export_aiperf.json。</translation>
    </message>
    <message>
        <source>The field %1 is in &quot;%2&quot;, which is not a known unit for it. Use the file as the benchmark wrote it.</source>
        <translation>字段 %1 的单位是“%2”，无法识别。请使用基准测试工具生成的原始文件。</translation>
    </message>
    <message>
        <source>The field %1 is missing or empty. Add it, or measure again.</source>
        <translation>字段 %1 缺失或为空。请补上，或重新测量。</translation>
    </message>
    <message>
        <source>Rows skipped as units or totals: %1 (first in line %2).</source>
        <translation>已跳过 %1 行单位或合计（首次出现在第 %2 行）。</translation>
    </message>
    <message>
        <source>Written for %1. The options were checked against that version&apos;s lists, but nothing was launched.</source>
        <translation>适用于 %1。参数已对照该版本的参数列表核对，但未实际启动过。</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>Tests the plan at three loads. Its argument is the service&apos;s URL.</source>
        <translation>在三种负载下验证方案。参数为服务的 URL。</translation>
    </message>
    <message>
        <source>Kubernetes chooses the trays. The figures need each worker inside one scale-up domain, as in trays.csv.</source>
        <translation>托盘由 Kubernetes 选择。要达到这里的性能，每个实例都必须像 trays.csv 那样位于同一个纵向扩展域内。</translation>
    </message>
    <message>
        <source>Check that %1 is a checkpoint of %2 in %3, and that every worker can read it. The plan&apos;s memory and speed depend on that format.</source>
        <translation>确认 %1 是 %2 的 %3 权重，并且每个实例都能读取。方案的显存占用和速度取决于这一格式。</translation>
    </message>
    <message>
        <source>Do the same for the EAGLE-3 draft model, %1.</source>
        <translation>同样确认 EAGLE-3 草稿模型 %1。</translation>
    </message>
    <message>
        <source>Check that the cluster can pull %1. Put your registry&apos;s host before that name, and add a volume if the checkpoint is a path.</source>
        <translation>确认集群能拉取 %1。请在该名称前加上镜像仓库的地址；如果权重是本地路径，还要挂载存储卷。</translation>
    </message>
    <message>
        <source>Install Dynamo&apos;s power agent, which applies the power caps.</source>
        <translation>安装 Dynamo 的 power agent，由它设置功率上限。</translation>
    </message>
    <message>
        <source>Run `%1`.</source>
        <translation>运行 `%1`。</translation>
    </message>
    <message>
        <source>Give each host name in `workers.tsv` its tray&apos;s address, in DNS or in `/etc/hosts`. `trays.csv` says which tray each is.</source>
        <translation>在 DNS 或 `/etc/hosts` 中，把 `workers.tsv` 里的每个主机名指向对应托盘的地址。对应关系见 `trays.csv`。</translation>
    </message>
    <message>
        <source>Copy this folder to the same path on every tray. The workers ask for no key, so keep their network private.</source>
        <translation>把此文件夹复制到每个托盘的相同路径下。实例不做 API 密钥鉴权，请勿将其所在网络对外开放。</translation>
    </message>
    <message>
        <source>On every tray, run `sudo ./power-caps.sh HOST`.</source>
        <translation>在每个托盘上运行 `sudo ./power-caps.sh HOST`。</translation>
    </message>
    <message>
        <source>On every tray, run `./start.sh HOST`. The logs go to `logs/`.</source>
        <translation>在每个托盘上运行 `./start.sh HOST`。日志写入 `logs/`。</translation>
    </message>
    <message>
        <source>On one machine, run `./router.sh`.</source>
        <translation>在一台机器上运行 `./router.sh`。</translation>
    </message>
    <message>
        <source>The service then answers at `%1`.</source>
        <translation>之后即可通过 `%1` 访问服务。</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>资源池</translation>
    </message>
    <message>
        <source>Power cap</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Median TPOT</source>
        <translation>TPOT 中位数</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <comment>a model, a design</comment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Test the plan</source>
        <translation>验证方案</translation>
    </message>
    <message>
        <source>Run `./benchmark.sh`. It sends random prompts of the planned mean lengths, with no shared prefixes. These are the predictions, with their 80% ranges.</source>
        <translation>运行 `./benchmark.sh`。它按方案的平均长度发送随机输入，不含共享前缀。下表是预测值及其 80% 区间。</translation>
    </message>
    <message>
        <source>Confidence: %1.</source>
        <translation>可信度：%1。</translation>
    </message>
    <message>
        <source>Drop the files in `results/` on Rackwright&apos;s window, or give them to `rackwright predict`. They carry the layout and these figures, so nothing is asked.</source>
        <translation>把 `results/` 中的文件拖到 Rackwright 窗口上，或交给 `rackwright predict`。文件中带有并行策略和上述预测值，无需再填写任何信息。</translation>
    </message>
    <message>
        <source>This folder cannot be made. Check that no file has its name, and that you may write there.</source>
        <translation>无法创建此文件夹。请确认没有同名文件，并且你有写入权限。</translation>
    </message>
    <message>
        <source>This name has no address. Add it to /etc/hosts.</source>
        <translation>无法解析此主机名。请把它加入 /etc/hosts。</translation>
    </message>
    <message>
        <source>Runs one process of the pool %1, in the layout %2. Its argument is a row of workers.tsv.</source>
        <translation>运行资源池 %1 的一个进程，并行策略为 %2。参数为 workers.tsv 中的一行。</translation>
    </message>
    <message>
        <source>Starts the processes of one tray. Its argument is the tray&apos;s host name in workers.tsv.</source>
        <translation>启动一个托盘上的所有进程。参数为该托盘在 workers.tsv 中的主机名。</translation>
    </message>
    <message>
        <source>No worker is on this host. Give a name from workers.tsv.</source>
        <translation>此主机上没有实例。请给出 workers.tsv 中的主机名。</translation>
    </message>
    <message>
        <source>Caps the watts of one tray&apos;s GPUs until it restarts. Run it as root, with the tray&apos;s host name.</source>
        <translation>限制一个托盘上各 GPU 的功率，重启后失效。请以 root 身份运行，参数为托盘的主机名。</translation>
    </message>
    <message>
        <source>The router is %1 from the source of %2: copy it into this folder. It is meant for tests, so serve users through Dynamo or llm-d.</source>
        <translation>路由程序是 %2 源码中的 %1，请把它复制到此文件夹。它只适合测试，正式服务请使用 Dynamo 或 llm-d。</translation>
    </message>
    <message>
        <source>The plan sends each request to the worker that holds its prefix. This router does not, so fewer will hit the cache.</source>
        <translation>方案假设每个请求都发往存有其前缀的实例。这个路由程序不会这样做，因此缓存命中率会更低。</translation>
    </message>
    <message>
        <source>There is no list of the router&apos;s options, so they were not checked.</source>
        <translation>没有路由程序的参数列表，因此这些参数未经核对。</translation>
    </message>
    <message>
        <source>Starts the router, once all workers are up.</source>
        <translation>启动路由程序。请等所有实例就绪后再运行。</translation>
    </message>
    <message>
        <source>No target has launch files for %1.</source>
        <translation>无法为 %1 生成任何推理框架的启动文件。</translation>
    </message>
    <message>
        <source>The launch files for %1 do not cover %2. Choose %3.</source>
        <translation>%1 的启动文件不支持 %2。请选择 %3。</translation>
    </message>
    <message>
        <source>The layouts were planned for %1. The figures here are those of the same layouts on %2.</source>
        <translation>并行策略是按 %1 规划的。这里的数字是同样的并行策略在 %2 上的结果。</translation>
    </message>
    <message>
        <source>%2 cannot run the layouts that were planned for %1, so they were chosen again. The layouts and figures here are not the design&apos;s.</source>
        <translation>%2 无法运行按 %1 规划的并行策略，因此已重新选择。这里的并行策略和数字与原方案不同。</translation>
    </message>
    <message>
        <source>%1 cannot run this service.</source>
        <translation>%1 无法运行此服务。</translation>
    </message>
    <message>
        <source>A checkpoint or an image cannot begin with a hyphen, or hold a control character. Write a path as ./NAME.</source>
        <translation>权重或镜像的名称不能以连字符开头，也不能含有控制字符。路径请写成 ./NAME。</translation>
    </message>
    <message>
        <source>No router takes aggregated workers beside those for prefill and decode. Give the service one kind or the other.</source>
        <translation>没有路由程序能同时接入 PD 混部实例和 PD 分离实例。请让该服务只使用其中一种。</translation>
    </message>
    <message>
        <source>The service&apos;s pools use different number formats, but its workers need one checkpoint and one KV format. Choose both in the service.</source>
        <translation>该服务的各资源池使用了不同的数值格式，但所有实例必须使用同一份权重和同一种 KV 格式。请在服务中指定这两项。</translation>
    </message>
    <message>
        <source>Cap each %1 of the pool %2 at %3 with its vendor&apos;s tool. No command for that was checked.</source>
        <translation>请用厂商的工具把资源池 %2 中每个 %1 的功率限制在 %3。相关命令未经核对，因此没有生成。</translation>
    </message>
    <message>
        <source>The plan shares a power budget as the load moves. The files use fixed caps at the planned mean draw, which cannot lend idle watts, so they may deliver less.</source>
        <translation>方案会随负载变化动态分配功率预算。启动文件改用固定的功率上限，取值为方案的平均功耗；空闲的功率无法借给别处，因此性能可能较低。</translation>
    </message>
    <message>
        <source>Nothing in the files enforces the design&apos;s power budgets. They hold at the planned load, but are below the hardware&apos;s peak.</source>
        <translation>启动文件不会强制执行方案的功率预算。这些预算在规划负载下不会超出，但低于硬件的峰值功率。</translation>
    </message>
    <message>
        <source>Of the planned prefix cache, %1 are on other trays. That needs a shared store, such as Mooncake or LMCache, which is not set up.</source>
        <translation>方案的前缀缓存中有 %1 位于其他托盘。这需要 Mooncake 或 LMCache 之类的共享存储，启动文件没有配置。</translation>
    </message>
    <message>
        <source>%1 is projected hardware, and no server supports it yet. The files show what today&apos;s options would be.</source>
        <translation>%1 是尚无实测的硬件，目前还没有推理框架支持。这些文件仅示意按现有参数应如何配置。</translation>
    </message>
    <message>
        <source>Sequence parallelism is written as context parallelism, which is the nearest option, and which not every model has.</source>
        <translation>启动文件用最接近的上下文并行代替序列并行，但并非所有模型都支持该选项。</translation>
    </message>
    <message>
        <source>The workers of the pool %1 do not divide evenly over trays, so a tray runs several of a worker&apos;s nodes. Degrees that fill whole trays are safer.</source>
        <translation>资源池 %1 的实例无法均匀分到各托盘，因此一个托盘上会运行同一实例的多个节点。选用能占满整个托盘的并行度更稳妥。</translation>
    </message>
    <message>
        <source>Accelerators of the pool %1 that are in no worker: %2.</source>
        <translation>资源池 %1 中未分配给任何实例的加速器：%2 个。</translation>
    </message>
    <message>
        <source>With %1, the service misses its targets at its planned load.</source>
        <translation>使用 %1 时，该服务在规划负载下不达标。</translation>
    </message>
    <message>
        <source>The service has only one phase. Its workers need those of the other phase, and a router for both.</source>
        <translation>该服务只有一个阶段。它的实例还需要另一阶段的实例，以及连接两者的路由程序。</translation>
    </message>
    <message>
        <source>The plan assumes a perfectly even load on the experts, which no option gives.</source>
        <translation>方案假设专家负载完全均衡，而没有任何参数能保证这一点。</translation>
    </message>
    <message>
        <source>The plan leaves some trays switched off for lack of power. They get no worker, and must stay off.</source>
        <translation>方案因功率不足而关闭了部分托盘。这些托盘上没有实例，必须保持关机。</translation>
    </message>
    <message>
        <source>The service cannot run, so there is nothing to launch.</source>
        <translation>该服务无法运行，因此没有可启动的内容。</translation>
    </message>
    <message>
        <source>The service has more than %1 processes. Lower the copies, and launch the files once for each such part of the site.</source>
        <translation>该服务的进程超过 %1 个。请减少份数，把站点分成几部分，每部分各用这套文件启动一次。</translation>
    </message>
    <message>
        <source>There is no benchmark: its tools send text, and need both phases.</source>
        <translation>未生成基准测试：测试工具只能发送文本，且要求服务同时包含预填充和解码。</translation>
    </message>
    <message>
        <source>There is no benchmark: one client cannot load so large a service. Lower the copies, and test that part.</source>
        <translation>未生成基准测试：单个客户端无法压满这么大的服务。请减少份数，只测试其中一部分。</translation>
    </message>
    <message>
        <source>There is no benchmark: the service cannot run its requests under the fixed caps.</source>
        <translation>未生成基准测试：在固定的功率上限下，该服务无法处理测试请求。</translation>
    </message>
    <message>
        <source>The file cannot be unpacked (%1). Copy or download it again, or remove its password.</source>
        <translation>无法解压此文件（%1）。请重新复制或下载，或去掉它的密码。</translation>
    </message>
    <message>
        <source>The file&apos;s content is larger than the limit of %1. Split it, or keep a part of it.</source>
        <translation>文件内容超过了 %1 的上限。请拆分文件，或只保留一部分。</translation>
    </message>
    <message>
        <source>A pipe is read into a temporary file in %1, which cannot be written (%2). Free some space there, or set TMPDIR to another folder.</source>
        <translation>读取管道需要在 %1 中创建临时文件，但无法写入（%2）。请释放该处的空间，或把 TMPDIR 设为其他文件夹。</translation>
    </message>
    <message>
        <source>The archive holds no file. Pack it again.</source>
        <translation>压缩包中没有文件。请重新打包。</translation>
    </message>
    <message>
        <source>The archive holds several files: %1. Unpack the one to read.</source>
        <translation>压缩包中有多个文件：%1。请解压出要读取的那一个。</translation>
    </message>
    <message>
        <source>The archive holds more than %1 files. Pack fewer.</source>
        <translation>压缩包中的文件超过 %1 个。请减少文件数量。</translation>
    </message>
    <message>
        <source>Several sheets of the workbook hold a table: %1. Hide all but one, or save that one as CSV.</source>
        <translation>工作簿中有多个工作表含有数据表：%1。请只保留一个可见，或把它另存为 CSV。</translation>
    </message>
    <message>
        <source>This is a Parquet file. Convert it to CSV first, for example with: duckdb -c &quot;COPY (FROM &apos;in.parquet&apos;) TO &apos;out.csv&apos;&quot;</source>
        <translation>这是 Parquet 文件。请先转换为 CSV，例如运行：duckdb -c &quot;COPY (FROM &apos;in.parquet&apos;) TO &apos;out.csv&apos;&quot;</translation>
    </message>
    <message>
        <source>Students can read the answer from the headline figures, or from a bar. Ask for a figure that they have to work out.</source>
        <translation>学生可以从关键指标或条形图上直接读到答案。请改问一个需要推算的数值。</translation>
    </message>
    <message>
        <source>This is not text, nor a .gz, .zst, .zip or .xlsx file that holds text. Save it as CSV.</source>
        <translation>这既不是文本，也不是含有文本的 .gz、.zst、.zip 或 .xlsx 文件。请另存为 CSV。</translation>
    </message>
    <message>
        <source>A trace may have at most %1 requests. Read a window of its time, or a sample of it.</source>
        <translation>一条请求轨迹最多可有 %1 个请求。请只读取一段时间，或进行抽样。</translation>
    </message>
    <message>
        <source>No request is in that part of the trace, which lasts %1. Choose another window, or a larger sample.</source>
        <translation>所选部分中没有请求；整条轨迹的时长为 %1。请另选时间段，或提高抽样比例。</translation>
    </message>
    <message>
        <source>The trace has prefix blocks but names no conversations, so a sample would lose its reuse. Read a window of its time instead.</source>
        <translation>这条请求轨迹有前缀块，但没有标明会话，抽样会丢失前缀复用。请改为只读取一段时间。</translation>
    </message>
    <message>
        <source>A trace may have at most %1 prefix blocks. Read a window of its time.</source>
        <translation>一条请求轨迹最多可有 %1 个前缀块。请只读取一段时间。</translation>
    </message>
    <message>
        <source>Rows outside the window or the sample: %1.</source>
        <translation>不在所选时间段或样本中的行数：%1。</translation>
    </message>
    <message>
        <source>The sample carries about %1% of the load. Scale the load by %2 to simulate all of it.</source>
        <translation>样本约占全部负载的 %1%。要仿真全部负载，请把负载倍数设为 %2。</translation>
    </message>
    <message>
        <source>Runs whose server, load or lengths are not those of the launch files: %1. The planned figures do not hold for them.</source>
        <translation>有 %1 条记录的服务端配置、负载或长度与启动文件不一致。方案中的预测值对它们不适用。</translation>
    </message>
    <message>
        <source>If the checkpoint comes with code of its own, read that code, and then add the server&apos;s option to trust it, also to the benchmark.</source>
        <translation>如果模型文件自带代码，请先审阅这些代码，再为服务端和基准测试加上信任远程代码（trust remote code）的选项。</translation>
    </message>
    <message>
        <source>Install Grove, or LeaderWorkerSet with Volcano, for the workers that span nodes. For NVLink between nodes, add a claim on a ComputeDomain to their pods.</source>
        <translation>跨节点的实例需要安装 Grove，或 LeaderWorkerSet 加 Volcano。如需跨节点使用 NVLink，请为其 Pod 添加对 ComputeDomain 的资源声明。</translation>
    </message>
    <message>
        <source>Install Open MPI, and let the trays reach each other by SSH without a password.</source>
        <translation>安装 Open MPI，并配置各托盘之间的 SSH 免密登录。</translation>
    </message>
    <message>
        <source>Processes × devices</source>
        <translation>进程数 × 设备数</translation>
    </message>
    <message>
        <source>The client comes with %1, and needs an open file for each user (`ulimit -n`).</source>
        <translation>压测客户端随 %1 提供，每个并发用户占用一个文件描述符（`ulimit -n`）。</translation>
    </message>
    <message>
        <source>This process failed. Its log gives the cause.</source>
        <translation>此进程运行失败，原因见其日志。</translation>
    </message>
    <message>
        <source>The memory share was typed for %1, and means something else to %2. It is not copied.</source>
        <translation>显存占用比例是针对 %1 填写的，在 %2 中含义不同，因此未沿用。</translation>
    </message>
    <message>
        <source>The formula in cell %1 has no saved value. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>单元格 %1 中的公式没有已保存的值。请用电子表格软件打开该工作簿并重新保存。</translation>
    </message>
    <message>
        <source>A figure of a catalog entry, such as figure.gb300.memory_tb_per_s.</source>
        <translation>硬件库条目的某项参数，例如 figure.gb300.memory_tb_per_s。</translation>
    </message>
    <message>
        <source>The id of the scale-out switch, or auto.</source>
        <translation>横向扩展交换机的 ID，或 auto。</translation>
    </message>
    <message>
        <source>The id of the coolant distribution unit, or auto.</source>
        <translation>冷量分配单元的 ID，或 auto。</translation>
    </message>
    <message>
        <source>This design has no racks to put in a hall. Add some first.</source>
        <translation>该方案没有可放入机房的机柜。请先添加机柜。</translation>
    </message>
    <message>
        <source>Plan the floor, cooling and network, and list what to buy.</source>
        <translation>规划平面布局、制冷和网络，并列出物料清单。</translation>
    </message>
    <message>
        <source>Also write the cable list, as CSV.</source>
        <translation>同时以 CSV 格式写出线缆清单。</translation>
    </message>
    <message>
        <source>Power to plan a hall for</source>
        <translation>机房规划功率</translation>
    </message>
    <message>
        <source>Weight of a full rack</source>
        <translation>满配机柜重量</translation>
    </message>
    <message>
        <source>Heat to liquid</source>
        <translation>液冷散热占比</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口数</translation>
    </message>
    <message>
        <source>Port speed</source>
        <translation>端口速率</translation>
    </message>
    <message>
        <source>Ports for one module</source>
        <translation>每个光模块对应的端口数</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>传输距离</translation>
    </message>
    <message>
        <source>Heat that it removes</source>
        <translation>可带走的热量</translation>
    </message>
    <message>
        <source>Coolant flow</source>
        <translation>冷却液流量</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重量</translation>
    </message>
    <message>
        <source>The floor has room for %2 of the %1 cabinets, counting network racks and CDUs.</source>
        <translation>包括网络机柜和 CDU 在内共有 %1 个机柜，机房只能放下 %2 个。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln moved cabinet(s) cannot stand there, because of a wall, an obstacle, a walkway or another cabinet.</source>
        <translation>
            <numerusform>有 %Ln 个手动移动的机柜与墙、障碍物、走道或其他机柜冲突。</numerusform>
        </translation>
    </message>
    <message>
        <source>The heaviest cabinet puts %1 kg/m² on the floor, which is rated for %2.</source>
        <translation>最重的机柜产生的楼面荷载为 %1 kg/m²，而楼板承重为 %2 kg/m²。</translation>
    </message>
    <message>
        <source>The racks, network and CDUs need %1 at their peak, but the hall supplies %2.</source>
        <translation>机柜、网络和 CDU 的峰值功率为 %1，而机房供电容量只有 %2。</translation>
    </message>
    <message>
        <source>%1 of heat goes to liquid at the peak, but the hall takes away %2.</source>
        <translation>峰值时液冷散热量为 %1，而机房液冷容量只有 %2。</translation>
    </message>
    <message>
        <source>%1 of heat goes to the air at the peak, but the hall takes away %2.</source>
        <translation>峰值时风冷散热量为 %1，而机房风冷容量只有 %2。</translation>
    </message>
    <message>
        <source>The ports need %1 leaf switches, but the allowed tiers join only %2. Choose a larger switch, more tiers or more oversubscription.</source>
        <translation>这些端口需要 %1 台 Leaf 交换机，而允许的层数最多只能连接 %2 台。请选择更大的交换机、增加层数或提高收敛比。</translation>
    </message>
    <message>
        <source>The longest cable is %1 m, but the optics reach only %2 m. Make the hall squarer, or add an optical module that reaches further.</source>
        <translation>最长的线缆为 %1 m，而光模块的传输距离只有 %2 m。请让机房更接近正方形，或添加传输距离更远的光模块。</translation>
    </message>
    <message>
        <source>The design has %1 cabinets, and a floor is laid out for at most %2. Plan it as several halls.</source>
        <translation>该方案有 %1 个机柜，而平面布局最多支持 %2 个。请分成多个机房规划。</translation>
    </message>
    <message>
        <source>Limit the site&apos;s power to %1</source>
        <translation>将站点功率限制为 %1</translation>
    </message>
    <message>
        <source>Make the hall %1 m wide</source>
        <translation>将机房宽度改为 %1 m</translation>
    </message>
    <message>
        <source>Make the hall %1 m deep</source>
        <translation>将机房进深改为 %1 m</translation>
    </message>
    <message>
        <source>Widen the cold aisles to %1 m</source>
        <translation>将冷通道加宽到 %1 m</translation>
    </message>
    <message>
        <source>Allow a third tier</source>
        <translation>允许三层组网</translation>
    </message>
    <message>
        <source>Flow for each kW</source>
        <translation>每 kW 流量</translation>
    </message>
    <message>
        <source>Most ports in two tiers</source>
        <translation>两层组网的最大端口数</translation>
    </message>
    <message>
        <source>Network and cooling</source>
        <translation>网络与制冷</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Other racks</source>
        <translation>其他机柜</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Floor load</source>
        <translation>楼面荷载</translation>
    </message>
    <message>
        <source>Heat to air</source>
        <translation>风冷散热量</translation>
    </message>
    <message>
        <source>Cold aisle</source>
        <translation>冷通道</translation>
    </message>
    <message>
        <source>Hot aisle</source>
        <translation>热通道</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>障碍物</translation>
    </message>
    <message>
        <source>Add your own under Catalog &gt; Own Hardware and Models.</source>
        <translation>可在“硬件库 &gt; 自定义硬件和模型”中添加自己的型号。</translation>
    </message>
    <message>
        <source>From the left wall</source>
        <translation>距左侧墙</translation>
    </message>
    <message>
        <source>From the top wall</source>
        <translation>距上侧墙</translation>
    </message>
    <message>
        <source>Remove obstacle</source>
        <translation>删除障碍物</translation>
    </message>
    <message>
        <source>Add obstacle</source>
        <translation>添加障碍物</translation>
    </message>
    <message>
        <source>Such as a stair or an air handler. Drag it on the floor.</source>
        <translation>例如楼梯或空调机组。可在平面图上拖动。</translation>
    </message>
    <message>
        <source>Lay out automatically</source>
        <translation>自动布局</translation>
    </message>
    <message>
        <source>Takes back every move on the floor.</source>
        <translation>撤回在平面图上的所有移动。</translation>
    </message>
    <message>
        <source>Aisles, columns and obstacles</source>
        <translation>通道、柱子与障碍物</translation>
    </message>
    <message>
        <source>Type the price of one. The accelerators&apos; prices, which include their trays and racks, are under Power and Cost. File &gt; Export saves the whole bill.</source>
        <translation>请填写单价。加速器的价格已含托盘和机柜，在“功率与成本”中设置。完整清单可通过“文件 &gt; 导出”保存。</translation>
    </message>
    <message>
        <source>Hall and network</source>
        <translation>机房与网络</translation>
    </message>
    <message>
        <source>Use this design&apos;s hall</source>
        <translation>使用当前方案的机房</translation>
    </message>
    <message>
        <source>With all that its Hall tab has: aisles, columns, obstacles, CDUs and switches.</source>
        <translation>包括其“机房”页中的全部设置：通道、柱子、障碍物、CDU 和交换机。</translation>
    </message>
    <message>
        <source>No hall</source>
        <translation>不指定机房</translation>
    </message>
    <message>
        <source>The hall of %1</source>
        <translation>%1 的机房</translation>
    </message>
    <message>
        <source>Network switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>The hall&apos;s power and cooling are enough for about %1 of these racks.</source>
        <translation>机房的供电和制冷约可支持 %1 个这样的机柜。</translation>
    </message>
</context>
<context>
    <name>TypedField</name>
    <message>
        <source>This has %1 characters. Shorten it to %2 or fewer.</source>
        <translation>当前有 %1 个字符，请缩短到 %2 个以内。</translation>
    </message>
</context>
<context>
    <name>UnusedInputText</name>
    <message>
        <source>Pinned layout</source>
        <translation>固定的并行策略</translation>
    </message>
    <message>
        <source>Electricity price</source>
        <translation>电价</translation>
    </message>
    <message>
        <source>Purchase price</source>
        <translation>采购价</translation>
    </message>
    <message>
        <source>Hourly rate</source>
        <translation>小时单价</translation>
    </message>
    <message>
        <source>Power cap</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Share of power</source>
        <translation>功率份额</translation>
    </message>
    <message>
        <source>It is for %1 in the role “%2”, and this service has no such pool.</source>
        <translation>该设置针对承担“%2”角色的 %1，但此服务没有这样的资源池。</translation>
    </message>
    <message>
        <source>It is for the role “%1”, but this service runs only one phase here. Pin the layout for the role of that phase.</source>
        <translation>该设置针对“%1”角色，但此服务在本方案中只运行一个阶段。请改为固定该阶段对应角色的并行策略。</translation>
    </message>
    <message>
        <source>%1 has no multi-token prediction module to draft with.</source>
        <translation>%1 没有可用于生成草稿的多 Token 预测模块。</translation>
    </message>
    <message>
        <source>This service drafts no tokens.</source>
        <translation>此服务不生成草稿 Token。</translation>
    </message>
    <message>
        <source>This model is dense and has no experts.</source>
        <translation>此模型是稠密模型，没有专家。</translation>
    </message>
    <message>
        <source>No pool of this service uses expert parallelism.</source>
        <translation>此服务的资源池都未使用专家并行。</translation>
    </message>
    <message>
        <source>No pool of this service sends tokens to experts on other ranks.</source>
        <translation>此服务的资源池都不向其他 Rank 上的专家发送 Token。</translation>
    </message>
    <message>
        <source>No pool of this service prefills with data-parallel attention.</source>
        <translation>此服务的资源池在预填充时都未使用数据并行注意力。</translation>
    </message>
    <message>
        <source>This service runs only prefill here.</source>
        <translation>此服务在本方案中只运行预填充。</translation>
    </message>
    <message>
        <source>This service runs only decode here.</source>
        <translation>此服务在本方案中只运行解码。</translation>
    </message>
    <message>
        <source>The workload reuses no prefixes.</source>
        <translation>请求不复用前缀。</translation>
    </message>
    <message>
        <source>An offline load has no latency targets.</source>
        <translation>离线负载没有时延目标。</translation>
    </message>
    <message>
        <source>The design has only one service.</source>
        <translation>方案中只有一个服务。</translation>
    </message>
    <message>
        <source>It is for the role “%1”, which no accelerator has.</source>
        <translation>该设置针对“%1”角色，但没有加速器承担该角色。</translation>
    </message>
    <message>
        <source>No site, group or rack has a power budget.</source>
        <translation>站点、供电组和机柜都没有设置功率预算。</translation>
    </message>
    <message>
        <source>The design has no power budget or cap.</source>
        <translation>方案没有设置功率预算或功率上限。</translation>
    </message>
    <message>
        <source>It applies only under the static power policy.</source>
        <translation>该设置仅在静态功率策略下生效。</translation>
    </message>
    <message>
        <source>No serving traffic crosses the scale-out network.</source>
        <translation>没有推理流量经过横向扩展网络。</translation>
    </message>
    <message>
        <source>It applies only when the cost basis is purchase.</source>
        <translation>该设置仅在按采购价计算成本时生效。</translation>
    </message>
    <message>
        <source>It applies only when the cost basis is hourly.</source>
        <translation>该设置仅在按小时单价计算成本时生效。</translation>
    </message>
    <message>
        <source>It is for %1, which the design does not have.</source>
        <translation>该设置针对 %1，但方案中没有此硬件。</translation>
    </message>
    <message>
        <source>All prices and results are in US dollars.</source>
        <translation>所有价格和结果都以美元计。</translation>
    </message>
    <message>
        <source>It applies only with bursty arrivals.</source>
        <translation>该设置仅在请求突发到达时生效。</translation>
    </message>
    <message>
        <source>It applies only with log-normal lengths.</source>
        <translation>该设置仅在长度服从对数正态分布时生效。</translation>
    </message>
    <message>
        <source>Log-normal lengths take their spread from the variation.</source>
        <translation>长度服从对数正态分布时，波动幅度由变异系数决定。</translation>
    </message>
    <message>
        <source>The trace determines this value.</source>
        <translation>该值由请求轨迹决定。</translation>
    </message>
    <message>
        <source>It applies only under the dynamic power policy.</source>
        <translation>该设置仅在动态功率策略下生效。</translation>
    </message>
    <message>
        <source>No event makes a worker load its weights again.</source>
        <translation>没有事件会让实例重新加载权重。</translation>
    </message>
    <message>
        <source>An event asks for more copies than its block has, so it happens in all of them.</source>
        <translation>某个事件指定的份数超过了所在机柜组的份数，因此该事件在每一份中都会发生。</translation>
    </message>
    <message>
        <source>The setting “%1” has no effect. %2</source>
        <translation>“%1”设置不起作用。%2</translation>
    </message>
    <message>
        <source>In conversations, this follows from the turns and the people.</source>
        <translation>在会话负载中，此项由轮数和人数推算。</translation>
    </message>
    <message>
        <source>With one turn, requests are not conversations.</source>
        <translation>只有一轮时，请求不构成会话。</translation>
    </message>
    <message>
        <source>A number of users in a closed loop needs no headroom.</source>
        <translation>闭环下给定用户数时，不需要容量余量。</translation>
    </message>
    <message>
        <source>The tokens a step are given instead.</source>
        <translation>已直接给定平均接受长度。</translation>
    </message>
    <message>
        <source>A step yields at most its draft tokens and one more. Raise the draft tokens.</source>
        <translation>每步产出的 Token 数最多为草稿 Token 数加 1。请增加草稿 Token 数。</translation>
    </message>
    <message>
        <source>The requests of a speech model are clips of audio.</source>
        <translation>语音模型的请求是音频片段。</translation>
    </message>
    <message>
        <source>It applies only to a speech model.</source>
        <translation>该设置仅适用于语音模型。</translation>
    </message>
    <message>
        <source>The setting “%1” is too high. %2</source>
        <translation>“%1”的设置值过高。%2</translation>
    </message>
</context>
<context>
    <name>rackwright::AccuracyPanel</name>
    <message>
        <source>This run cannot be opened as a design.</source>
        <translation>无法将这条记录作为方案打开。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确度</translation>
    </message>
    <message>
        <source>Predicted against measured</source>
        <translation>预测与实测对比</translation>
    </message>
    <message>
        <source>Published deployments</source>
        <translation>公开部署案例</translation>
    </message>
    <message>
        <source>Your runs (%1)</source>
        <translation>我的实测记录（%1）</translation>
    </message>
    <message>
        <source>Your runs</source>
        <translation>我的实测记录</translation>
    </message>
</context>
<context>
    <name>rackwright::AnswerView</name>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>Each system is estimated, and the most promising are searched in full and simulated.</source>
        <translation>先估算每种系统，再对最有希望的系统完整搜索并仿真。</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Add candidate</source>
        <translation>添加候选方案</translation>
    </message>
</context>
<context>
    <name>rackwright::Autosave</name>
    <message>
        <source>No recovery copy could be written. Save your work soon.</source>
        <translation>无法写入恢复副本，请尽快保存。</translation>
    </message>
    <message>
        <source>Recover your unsaved work on “%1”?</source>
        <translation>要恢复“%1”中未保存的内容吗？</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Rackwright did not close properly. The copy is from %1. Choose “Later” to keep it for the next start.</source>
        <translation>Rackwright 上次没有正常退出。恢复副本的保存时间为 %1。选择“以后再说”，下次启动时会再次询问。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
</context>
<context>
    <name>rackwright::BalancePage</name>
    <message>
        <source>Objective</source>
        <translation>优化目标</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Power caps</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Besides the roles, it may change</source>
        <translation>除角色外，还可调整</translation>
    </message>
    <message>
        <source>Speculation</source>
        <translation>投机解码</translation>
    </message>
    <message>
        <source>This design has no racks to balance. Add some, or let the Decision tab choose them.</source>
        <translation>该方案没有可优化的机柜。请先添加机柜，或在“结论”页中由程序选择。</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选方案</translation>
    </message>
    <message>
        <source>Balancing %1</source>
        <translation>优化 %1 的配比</translation>
    </message>
</context>
<context>
    <name>rackwright::BottleneckBar</name>
    <message>
        <source>Balance roles: +%1</source>
        <translation>优化配比：+%1</translation>
    </message>
    <message>
        <source>Balance roles to meet the targets</source>
        <translation>优化配比以满足目标</translation>
    </message>
    <message>
        <source>Give the same hardware the roles that suit this job. You can undo this.</source>
        <translation>硬件不变，改用适合该业务场景的角色配比。此操作可以撤销。</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在仿真…</translation>
    </message>
    <message>
        <source>A simulation is checking these figures.</source>
        <translation>正在用仿真核对这些结果。</translation>
    </message>
    <message>
        <source>Not simulated</source>
        <translation>未能仿真</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>仿真已确认</translation>
    </message>
    <message>
        <source>Misses in simulation</source>
        <translation>仿真未达标</translation>
    </message>
    <message>
        <source>In simulation: %1 tokens/s</source>
        <translation>仿真结果：%1 Token/s</translation>
    </message>
</context>
<context>
    <name>rackwright::BudgetModel</name>
    <message>
        <source>off</source>
        <translation>未上电</translation>
    </message>
    <message>
        <source>× %1 of %2</source>
        <translation>× %1 / %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 %2, binds</source>
        <translation>%2 %1，已触及</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>Switched off for lack of power.</source>
        <translation>因功率不足而未上电。</translation>
    </message>
    <message>
        <source>A rack and its trays are given for one copy.</source>
        <translation>机柜及其托盘的数值按一份计。</translation>
    </message>
    <message>
        <source>Double-click, or type a number, to set a budget. Leave it empty for none.</source>
        <translation>双击或直接输入数字以设置预算；留空表示不设预算。</translation>
    </message>
    <message>
        <source>The lowest of its own limits, after the reserve.</source>
        <translation>本级各项限制中最低的一项，已扣除预留余量。</translation>
    </message>
    <message>
        <source>The power provisioned for it: its peak under any caps, or its limit if that is lower.</source>
        <translation>为其预留的功率：计入功率上限后的峰值功耗；若本级上限更低，则取该上限。</translation>
    </message>
    <message>
        <source>IT power at the operating point. The bar is full at what is provisioned.</source>
        <translation>工作点的实际 IT 功耗。满格表示预留功率。</translation>
    </message>
    <message>
        <source>What it would draw with every part on, at its rated power.</source>
        <translation>所有部件上电并以额定功率运行时的功耗。</translation>
    </message>
    <message>
        <source>Provisioned, but not drawn.</source>
        <translation>已预留但未使用的功率。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>生效的上限</translation>
    </message>
    <message>
        <source>Provisioned</source>
        <translation>预留功率</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值功耗</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>闲置功率</translation>
    </message>
    <message>
        <source>Set a budget</source>
        <translation>设置功率预算</translation>
    </message>
    <message>
        <source>Remove a budget</source>
        <translation>取消功率预算</translation>
    </message>
</context>
<context>
    <name>rackwright::BudgetSummary</name>
    <message>
        <source>A service is switched off.</source>
        <translation>有服务已关闭。</translation>
    </message>
    <message>
        <source>A target is missed.</source>
        <translation>有目标未满足。</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>横向扩展网络</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>制冷</translation>
    </message>
    <message>
        <source>Where the watts go: %1</source>
        <translation>功耗构成：%1</translation>
    </message>
    <message>
        <source>It draws nothing.</source>
        <translation>没有功耗。</translation>
    </message>
    <message>
        <source>Cooling is the rest of the facility at a PUE of %1. It is outside the budgets, which are IT power.</source>
        <translation>“制冷”指机房中 IT 设备以外的全部功耗，按 PUE %1 计算。预算只计 IT 功耗，不含此项。</translation>
    </message>
    <message>
        <source>%1 × %2:</source>
        <translation>%1 × %2:</translation>
    </message>
    <message>
        <source>The site&apos;s draw by role, with hosts</source>
        <translation>站点各角色的功耗（含主机）</translation>
    </message>
</context>
<context>
    <name>rackwright::BudgetsPage</name>
    <message>
        <source>The budget stays as it was. %1</source>
        <translation>预算保持不变。%1</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>No power is drawn until the design can run.</source>
        <translation>方案无法运行，暂无实际功耗。</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Double-click a budget, or type a number on its row, to change it. Racks and trays are given for one copy.</source>
        <translation>双击预算，或选中该行后直接输入数字，即可修改。机柜和托盘的数值按一份计。</translation>
    </message>
</context>
<context>
    <name>rackwright::CachePage</name>
    <message>
        <source>Cache size</source>
        <translation>缓存容量</translation>
    </message>
    <message>
        <source>Another cache tray, or another prefill tray?</source>
        <translation>该加缓存托盘，还是预填充托盘？</translation>
    </message>
    <message>
        <source>Apply to the design</source>
        <translation>应用到方案</translation>
    </message>
</context>
<context>
    <name>rackwright::CandidateCard</name>
    <message>
        <source>Add as new</source>
        <translation>添加为新方案</translation>
    </message>
    <message>
        <source>Add it to the project as another design</source>
        <translation>将它作为另一个方案加入工程</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Replace the current design with this one. You can undo this.</source>
        <translation>用所选方案替换当前方案，可撤销。</translation>
    </message>
    <message>
        <source>Applied %1.</source>
        <translation>已应用 %1。</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>应用 %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>Replay its load request by request, and check it against the targets</source>
        <translation>逐请求仿真其负载，检验是否满足目标</translation>
    </message>
</context>
<context>
    <name>rackwright::CanvasActions</name>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Join the cache</source>
        <translation>加入缓存</translation>
    </message>
    <message>
        <source>Leave the cache</source>
        <translation>移出缓存</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Join the previous block</source>
        <translation>并入前一个机柜组</translation>
    </message>
    <message>
        <source>Lower the power budget</source>
        <translation>降低功率预算</translation>
    </message>
    <message>
        <source>Raise the power budget</source>
        <translation>提高功率预算</translation>
    </message>
    <message>
        <source>The selected trays read prompts</source>
        <translation>所选托盘负责处理输入</translation>
    </message>
    <message>
        <source>The selected trays generate tokens</source>
        <translation>所选托盘负责生成 Token</translation>
    </message>
    <message>
        <source>The selected trays do both: aggregated serving</source>
        <translation>所选托盘同时负责预填充和解码（PD 混部）</translation>
    </message>
    <message>
        <source>The selected trays stand by</source>
        <translation>所选托盘留作备用</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>The selected trays&apos; memory or storage holds reusable KV</source>
        <translation>所选托盘的内存或存储用于保存可复用的 KV</translation>
    </message>
    <message>
        <source>Next kind of accelerator</source>
        <translation>切换加速器类型</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit the design</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Nothing to paste. Copy trays or racks first.</source>
        <translation>没有可粘贴的内容。请先复制托盘或机柜。</translation>
    </message>
    <message>
        <source>Set role: %1</source>
        <translation>设置角色：%1</translation>
    </message>
    <message>
        <source>Set the power budget</source>
        <translation>设置功率预算</translation>
    </message>
    <message>
        <source>Vendor&apos;s split</source>
        <translation>厂商配比</translation>
    </message>
    <message>
        <source>The roles that the vendor gives this system</source>
        <translation>厂商为该系统指定的角色</translation>
    </message>
</context>
<context>
    <name>rackwright::CanvasKey</name>
    <message>
        <source>Draw / peak</source>
        <translation>功耗 / 峰值</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>What each tray draws, as a share of its own peak.</source>
        <translation>各托盘的实际功耗占其峰值功耗的比例。</translation>
    </message>
    <message>
        <source>The load on each tray&apos;s accelerators, as a share of the most that their pool can serve. Spare and stranded ones count as 0.</source>
        <translation>各托盘加速器的负载占其资源池最大处理能力的比例。备用和闲置的加速器按 0 计。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Roles go to</source>
        <translation>角色分配给</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What this design is for, and what it assumes</source>
        <translation>此方案的用途和所作的假设</translation>
    </message>
    <message>
        <source>Its trays show its number. Click to see its results and assign roles to it. Press its number key to assign the selected trays to it.</source>
        <translation>它的托盘标有此编号。单击可查看其结果并为其分配角色；按对应数字键可把选中的托盘分给它。</translation>
    </message>
</context>
<context>
    <name>rackwright::CanvasPanel</name>
    <message>
        <source>Added %1</source>
        <translation>已添加 %1</translation>
    </message>
    <message>
        <source>All accelerators</source>
        <translation>全部加速器</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Rack canvas</source>
        <translation>机柜画布</translation>
    </message>
    <message>
        <source>Which accelerators of mixed trays take the role (K)</source>
        <translation>角色应用于混合托盘中的哪种加速器（K）</translation>
    </message>
    <message>
        <source>Colour the trays (V), or show the workers (W), the networks (N) or the inside of a tray (I)</source>
        <translation>为托盘着色（V），或显示实例（W）、网络（N）、托盘内部（I）</translation>
    </message>
</context>
<context>
    <name>rackwright::CanvasPointer</name>
    <message>
        <source>Set the power budget</source>
        <translation>设置功率预算</translation>
    </message>
    <message>
        <source>Budget %1</source>
        <translation>预算 %1</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>未设预算</translation>
    </message>
</context>
<context>
    <name>rackwright::CanvasView</name>
    <message>
        <source>↑ ↓ other trays · Esc back to the racks</source>
        <translation>↑ ↓ 切换托盘 · Esc 返回机柜</translation>
    </message>
</context>
<context>
    <name>rackwright::CapsPage</name>
    <message>
        <source>Caps</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>The caps with the most tokens per watt</source>
        <translation>每瓦吞吐量最高的功率上限</translation>
    </message>
    <message>
        <source>Each line varies one role&apos;s cap and leaves the other caps unchanged. Caps that meet the targets are preferred. Click a point or a row to choose it.</source>
        <translation>每条曲线只改变该角色的功率上限，其他上限不变；优先选取满足目标的上限。单击数据点或表格行即可选择。</translation>
    </message>
    <message>
        <source>%1 at %2: this is the design as it is.</source>
        <translation>%1的功率上限为 %2，与当前方案相同。</translation>
    </message>
    <message>
        <source>Apply this cap</source>
        <translation>应用此上限</translation>
    </message>
    <message>
        <source>Cap %1 at %2</source>
        <translation>将%1的功率上限设为 %2</translation>
    </message>
</context>
<context>
    <name>rackwright::CatalogMenu</name>
    <message>
        <source>&amp;Catalog</source>
        <translation>硬件库(&amp;C)</translation>
    </message>
    <message>
        <source>Own &amp;Hardware and Models…</source>
        <translation>自定义硬件和模型(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Update This Project&apos;s Figures…</source>
        <translation>更新本工程的参数(&amp;U)…</translation>
    </message>
    <message>
        <source>The catalog has changed since this project was saved. These results use the project&apos;s own figures.</source>
        <translation>本工程保存之后，硬件库已有更新。当前结果使用的是工程自带的参数。</translation>
    </message>
    <message>
        <source>Show the differences…</source>
        <translation>查看差异…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不更新</translation>
    </message>
    <message>
        <source>This project has the catalog&apos;s present figures.</source>
        <translation>本工程的参数与当前硬件库一致。</translation>
    </message>
</context>
<context>
    <name>rackwright::CheckMenu</name>
    <message>
        <source>%1 chosen</source>
        <translation>已选 %1 个</translation>
    </message>
</context>
<context>
    <name>rackwright::ComparePage</name>
    <message>
        <source>Comparison</source>
        <translation>方案对比</translation>
    </message>
    <message>
        <source>Tick the designs to compare under Designs, or add some from a file.</source>
        <translation>请在“方案”中勾选要对比的方案，或从文件添加。</translation>
    </message>
    <message>
        <source>At most %1 designs can be compared. Untick some under Designs.</source>
        <translation>最多可对比 %1 个方案。请在“方案”中取消一些勾选。</translation>
    </message>
    <message>
        <source>To compare it, tick others under Designs.</source>
        <translation>如需对比，请在“方案”中勾选其他方案。</translation>
    </message>
    <message>
        <source>Align with the Baseline</source>
        <translation>与基准对齐</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>No input differs.</source>
        <translation>各项配置均相同。</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>配置差异</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Save CSV…</source>
        <translation>保存 CSV…</translation>
    </message>
    <message>
        <source>PDF Report…</source>
        <translation>PDF 报告…</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>曲线</translation>
    </message>
</context>
<context>
    <name>rackwright::ComparisonForm</name>
    <message>
        <source>Designs</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Other projects</source>
        <translation>其他工程</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比方式</translation>
    </message>
    <message>
        <source>At IT power (MW)</source>
        <translation>IT 功率（MW）</translation>
    </message>
    <message>
        <source>baseline&apos;s</source>
        <translation>同基准方案</translation>
    </message>
    <message>
        <source>At tokens/s per user</source>
        <translation>单用户速度（Token/s）</translation>
    </message>
    <message>
        <source>own targets</source>
        <translation>各自的目标</translation>
    </message>
    <message>
        <source>The baseline&apos;s job</source>
        <translation>基准方案的任务</translation>
    </message>
    <message>
        <source>Balanced roles</source>
        <translation>优化后的配比</translation>
    </message>
    <message>
        <source>Give every design, here only</source>
        <translation>所有方案统一采用（仅用于对比）</translation>
    </message>
    <message>
        <source>Add from File…</source>
        <translation>从文件添加…</translation>
    </message>
    <message>
        <source>Its model, workload, targets, load and terms of cost</source>
        <translation>即其模型、请求特征、目标、负载和成本口径</translation>
    </message>
    <message>
        <source>The roles and settings that give the most throughput</source>
        <translation>吞吐量最高的角色分配和设置</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1（来自 %2）</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>Compare with Another Project</source>
        <translation>与其他工程对比</translation>
    </message>
    <message>
        <source>Projects and designs (*.rackplan *.json)</source>
        <translation>工程和方案 (*.rackplan *.json)</translation>
    </message>
    <message>
        <source>Its designs were not added.</source>
        <translation>未能添加其中的方案。</translation>
    </message>
    <message>
        <source>Change the comparison</source>
        <translation>更改对比条件</translation>
    </message>
    <message>
        <source>Compare with %1</source>
        <translation>与 %1 对比</translation>
    </message>
</context>
<context>
    <name>rackwright::ComparisonTable</name>
    <message>
        <source>Click to make it the baseline</source>
        <translation>点击可设为基准</translation>
    </message>
</context>
<context>
    <name>rackwright::CostResults</name>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>The design cannot run, so it has no cost per token.</source>
        <translation>方案无法运行，因此没有 Token 成本。</translation>
    </message>
    <message>
        <source>Speed: %1 · Power: %2</source>
        <translation>速度：%1 · 功耗：%2</translation>
    </message>
    <message>
        <source>Where the money goes</source>
        <translation>成本构成</translation>
    </message>
    <message>
        <source>By service</source>
        <translation>各服务成本</translation>
    </message>
    <message>
        <source>Idle memory bandwidth in prefill</source>
        <translation>预填充的闲置显存带宽</translation>
    </message>
    <message>
        <source>This design has no prefill pool of its own.</source>
        <translation>本方案没有独立的预填充资源池。</translation>
    </message>
</context>
<context>
    <name>rackwright::CoveringPanel</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>rackwright::DecisionPage</name>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>What could go wrong</source>
        <translation>主要风险</translation>
    </message>
    <message>
        <source>Decision Paper…</source>
        <translation>决策报告…</translation>
    </message>
    <message>
        <source>Add as a Design</source>
        <translation>添加为方案</translation>
    </message>
    <message>
        <source>Add its racks to the project, to look at them or edit them</source>
        <translation>将其机柜添加到工程中，以便查看或编辑</translation>
    </message>
    <message>
        <source>Add as a Candidate</source>
        <translation>添加为候选方案</translation>
    </message>
    <message>
        <source>Search it in full, and simulate it</source>
        <translation>对其完整搜索并仿真</translation>
    </message>
</context>
<context>
    <name>rackwright::DeployDialog</name>
    <message>
        <source>Launch Files</source>
        <translation>启动文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save Folder…</source>
        <translation>保存到文件夹…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Launch %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>Copied %1.</source>
        <translation>已复制 %1。</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>推理框架</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>模型权重</translation>
    </message>
    <message>
        <source>Draft model</source>
        <translation>草稿模型</translation>
    </message>
    <message>
        <source>Container image</source>
        <translation>容器镜像</translation>
    </message>
    <message>
        <source>A path, or a name on Hugging Face</source>
        <translation>路径，或 Hugging Face 上的名称</translation>
    </message>
    <message>
        <source>Writing the files…</source>
        <translation>正在生成文件…</translation>
    </message>
    <message>
        <source>No files can be written.</source>
        <translation>无法生成文件。</translation>
    </message>
    <message>
        <source>Choose a Folder for the Launch Files</source>
        <translation>选择保存启动文件的文件夹</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>要替换这些文件吗？</translation>
    </message>
    <message>
        <source>They were edited, or are not launch files: %1</source>
        <translation>它们已被修改，或者不是启动文件：%1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>未能保存</translation>
    </message>
    <message>
        <source>Saved the launch files in %1.</source>
        <translation>启动文件已保存到 %1。</translation>
    </message>
</context>
<context>
    <name>rackwright::DesignList</name>
    <message>
        <source>New design</source>
        <translation>新建方案</translation>
    </message>
    <message>
        <source>Add example</source>
        <translation>添加示例</translation>
    </message>
    <message>
        <source>Add design</source>
        <translation>添加方案</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Duplicate design</source>
        <translation>创建方案副本</translation>
    </message>
    <message>
        <source>Rename design</source>
        <translation>重命名方案</translation>
    </message>
    <message>
        <source>Move design</source>
        <translation>移动方案</translation>
    </message>
    <message>
        <source>Close design</source>
        <translation>关闭方案</translation>
    </message>
    <message>
        <source>“%1” is no longer in the project. Undo brings it back.</source>
        <translation>已从工程中移除“%1”，可通过撤销恢复。</translation>
    </message>
    <message>
        <source>A project holds at most %1 designs. Close one, or start a new project.</source>
        <translation>一个工程最多包含 %1 个方案。请关闭一个方案，或新建工程。</translation>
    </message>
</context>
<context>
    <name>rackwright::DesignTabs</name>
    <message>
        <source>Designs</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Design name</source>
        <translation>方案名称</translation>
    </message>
    <message>
        <source>&amp;New Design</source>
        <translation>新建方案(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Design</source>
        <translation>创建方案副本(&amp;D)</translation>
    </message>
    <message>
        <source>Rena&amp;me Design</source>
        <translation>重命名方案(&amp;M)</translation>
    </message>
    <message>
        <source>Move Tab &amp;Left</source>
        <translation>左移标签页(&amp;L)</translation>
    </message>
    <message>
        <source>Move Tab &amp;Right</source>
        <translation>右移标签页(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Close Design</source>
        <translation>关闭方案(&amp;C)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Design</source>
        <translation>下一个方案(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Previous Design</source>
        <translation>上一个方案(&amp;P)</translation>
    </message>
</context>
<context>
    <name>rackwright::Document</name>
    <message>
        <source>Add study</source>
        <translation>添加选型</translation>
    </message>
</context>
<context>
    <name>rackwright::ErrorPage</name>
    <message>
        <source>Predicting…</source>
        <translation>正在预测…</translation>
    </message>
    <message>
        <source>By chip</source>
        <translation>按芯片</translation>
    </message>
    <message>
        <source>By model</source>
        <translation>按模型</translation>
    </message>
    <message>
        <source>By software</source>
        <translation>按软件</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>In-sample: predicted with this project’s profiles</source>
        <translation>样本内：使用本工程的性能参数预测</translation>
    </message>
    <message>
        <source>The shipped profiles were fitted to these published runs, so this error is lower than the one to expect on a new deployment.</source>
        <translation>内置性能参数正是用这些公开记录拟合的，因此这里的误差低于新部署的预期误差。</translation>
    </message>
    <message>
        <source>Loading the runs…</source>
        <translation>正在加载实测记录…</translation>
    </message>
    <message>
        <source>No run that passes the filters has this figure.</source>
        <translation>符合筛选条件的记录都没有该指标。</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均误差</translation>
    </message>
    <message>
        <source>Median error</source>
        <translation>误差中位数</translation>
    </message>
    <message>
        <source>Of |predicted − measured| / measured</source>
        <translation>误差 = |预测值 − 实测值| / 实测值</translation>
    </message>
    <message>
        <source>With single rows held out: mean %1, median %2</source>
        <translation>按单行留出：平均 %1，中位数 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more run(s) cannot be predicted.</source>
        <translation>
            <numerusform>另有 %Ln 条记录无法预测。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, yours</source>
        <translation>%1（我的）</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Held out: each run predicted by a fit that never saw its set-up</source>
        <translation>留出集：预测每条记录时，其所属组合均未参与拟合</translation>
    </message>
    <message>
        <source>A set-up is a chip, a model and software together. Expect about this error on a new one. Your own runs are predicted with the shipped profiles.</source>
        <translation>组合指芯片、模型和软件三者的搭配。换用新的组合时，误差预计与此相当。导入的记录按内置性能参数预测。</translation>
    </message>
    <message>
        <source>Published runs: an unofficial extract of SemiAnalysis InferenceX, with results from NVIDIA, Huawei, Meta, MLPerf Inference, the ML.ENERGY Leaderboard and the SGLang, vLLM, llm-d and Qwen teams.</source>
        <translation>公开实测：SemiAnalysis InferenceX 的非官方摘录，另含 NVIDIA、华为、Meta、MLPerf Inference、ML.ENERGY 排行榜和 SGLang、vLLM、llm-d、Qwen 团队的结果。</translation>
    </message>
    <message>
        <source>Few published set-ups include power, so their rows are also held out 20% at a time, while the rest of each set-up stays in the fit.</source>
        <translation>带功耗数据的公开组合很少，因此还对其按行留出：每次留出 20%，同一组合的其余行参与拟合。</translation>
    </message>
</context>
<context>
    <name>rackwright::ExampleCard</name>
    <message>
        <source>Projected</source>
        <translation>预估（无实测）</translation>
    </message>
</context>
<context>
    <name>rackwright::ExplainPage</name>
    <message>
        <source>Where time and memory go</source>
        <translation>耗时与显存构成</translation>
    </message>
</context>
<context>
    <name>rackwright::ExportMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>PDF &amp;Report…</source>
        <translation>PDF 报告(&amp;R)…</translation>
    </message>
    <message>
        <source>Racks as &amp;PNG…</source>
        <translation>机柜图 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Racks as &amp;SVG…</source>
        <translation>机柜图 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>Design as &amp;JSON…</source>
        <translation>方案 JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>This design has no racks to export. Add some first.</source>
        <translation>此方案没有可导出的机柜。请先添加机柜。</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>&amp;Launch Files…</source>
        <translation>启动文件(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Floor as SVG…</source>
        <translation>平面图（SVG）(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Bill of Materials as a Workbook…</source>
        <translation>物料清单（工作簿）(&amp;B)…</translation>
    </message>
    <message>
        <source>Bill of &amp;Materials as CSV…</source>
        <translation>物料清单（CSV）(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Cable List as CSV…</source>
        <translation>线缆清单（CSV）(&amp;C)…</translation>
    </message>
    <message>
        <source>%1 floor</source>
        <translation>%1 平面图</translation>
    </message>
    <message>
        <source>%1 cables</source>
        <translation>%1 线缆清单</translation>
    </message>
    <message>
        <source>%1 bill</source>
        <translation>%1 物料清单</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>rackwright::Exporter</name>
    <message>
        <source>Copied the image.</source>
        <translation>已复制图像。</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Copied the data.</source>
        <translation>已复制数据。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>未能保存</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>rackwright::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新建工程(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Import &amp;Model from config.json…</source>
        <translation>从 config.json 导入模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Import &amp;Trace…</source>
        <translation>导入请求轨迹(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
</context>
<context>
    <name>rackwright::FilterBar</name>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测方式</translation>
    </message>
    <message>
        <source>Held out of the fit</source>
        <translation>留出集（未参与拟合）</translation>
    </message>
    <message>
        <source>This project’s profiles</source>
        <translation>本工程的性能参数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>清除筛选</translation>
    </message>
</context>
<context>
    <name>rackwright::FitDialog</name>
    <message>
        <source>Fit a Profile</source>
        <translation>拟合性能参数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) of %1</source>
        <translation>
            <numerusform>%1 的 %Ln 条记录</numerusform>
        </translation>
    </message>
    <message>
        <source>A profile covers one serving stack.</source>
        <translation>一组性能参数只对应一种推理软件。</translation>
    </message>
    <message>
        <source>Fit a profile to your runs</source>
        <translation>用实测记录拟合性能参数</translation>
    </message>
    <message>
        <source>Keep in project</source>
        <translation>保存到工程</translation>
    </message>
    <message>
        <source>Keep fitted profile</source>
        <translation>保存拟合的性能参数</translation>
    </message>
    <message>
        <source>“%1” is now in the project, among the inspector’s choices of software.</source>
        <translation>“%1”已加入工程，可在属性面板的“软件”中选用。</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>拟合前</translation>
    </message>
    <message>
        <source>Fitting: %1 of %2 fits done…</source>
        <translation>正在拟合：已完成 %1 / %2 轮…</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>正在拟合…</translation>
    </message>
    <message>
        <source>None of these runs has both a valid measurement and a layout that can run. The list of your runs gives the reason for each.</source>
        <translation>这些记录中，没有一条既有可信的实测值又有能运行的并行策略。各条记录的具体原因见“我的实测记录”列表。</translation>
    </message>
    <message>
        <source>“After” is in-sample only: the profile is scored on the runs that it was fitted to, and will do worse on others. Add a second series, such as other lengths, to test it.</source>
        <translation>“拟合后”仅为样本内误差：评估所用的正是参与拟合的记录，用于其他场景时误差会更大。再添加一个测试组（如换用其他输入输出长度）即可验证。</translation>
    </message>
    <message>
        <source>On held-out series, the fit predicts %1 no better than before. It may not generalise to other designs.</source>
        <translation>在未参与拟合的测试组上，以下指标的预测并未改善：%1。这组参数未必适用于其他方案。</translation>
    </message>
    <message>
        <source>“Held out” predicts each series by a fit that did not see it. That is the better guide to the error on other designs.</source>
        <translation>“留出集”指预测每个测试组时，该组未参与拟合；它更能反映用于其他方案时的误差。</translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln run(s) with no sound measurement, or a layout that cannot run.</source>
        <translation>
            <numerusform>有 %Ln 条记录缺少可信的实测值或并行策略无法运行，未参与拟合。</numerusform>
        </translation>
    </message>
    <message>
        <source>After, held out</source>
        <translation>拟合后（留出集）</translation>
    </message>
    <message>
        <source>After, in-sample</source>
        <translation>拟合后（样本内）</translation>
    </message>
    <message>
        <source>My %1</source>
        <translation>我的 %1</translation>
    </message>
    <message>
        <source>Mean / median error</source>
        <translation>平均误差 / 误差中位数</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Use it for the current service</source>
        <translation>用于当前服务</translation>
    </message>
    <message>
        <source>The current service runs on other chips</source>
        <translation>当前服务使用其他芯片，不适用</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>请输入名称。</translation>
    </message>
    <message>
        <source>This name is taken.</source>
        <translation>该名称已被使用。</translation>
    </message>
    <message>
        <source>Refit profile</source>
        <translation>重新拟合性能参数</translation>
    </message>
    <message>
        <source>“%1” is refitted. The services that use it now have the new fit.</source>
        <translation>“%1”已重新拟合。使用它的服务现已采用新的拟合结果。</translation>
    </message>
    <message>
        <source>Keep as</source>
        <translation>保存方式</translation>
    </message>
    <message>
        <source>Add as a new profile</source>
        <translation>添加为新的性能参数</translation>
    </message>
    <message>
        <source>Replace “%1”</source>
        <translation>替换“%1”</translation>
    </message>
    <message>
        <source>Replace in project</source>
        <translation>在工程中替换</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>rackwright::FloorActions</name>
    <message>
        <source>Show the floor</source>
        <translation>显示平面图</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>平面图</translation>
    </message>
    <message>
        <source>The hall from above, with its network racks and CDUs (F)</source>
        <translation>俯视机房，包括网络机柜和 CDU（F）</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>机房平面图</translation>
    </message>
    <message>
        <source>Colour by role</source>
        <translation>按角色着色</translation>
    </message>
    <message>
        <source>By role</source>
        <translation>按角色</translation>
    </message>
    <message>
        <source>Colour by power</source>
        <translation>按功率着色</translation>
    </message>
    <message>
        <source>By power</source>
        <translation>按功率</translation>
    </message>
    <message>
        <source>Colour by heat to air</source>
        <translation>按风冷散热量着色</translation>
    </message>
    <message>
        <source>By heat</source>
        <translation>按风冷散热</translation>
    </message>
    <message>
        <source>Colour by weight</source>
        <translation>按重量着色</translation>
    </message>
    <message>
        <source>By weight</source>
        <translation>按重量</translation>
    </message>
</context>
<context>
    <name>rackwright::FloorView</name>
    <message>
        <source>Move on the floor</source>
        <translation>在平面图上移动</translation>
    </message>
    <message>
        <source>To row %1</source>
        <translation>移到 %1 排</translation>
    </message>
    <message>
        <source>A wall, an obstacle or a walkway is in the way.</source>
        <translation>此处有墙、障碍物或走道。</translation>
    </message>
    <message>
        <source>%1 at its peak, with %2 of heat to the air</source>
        <translation>峰值功率 %1，其中风冷散热 %2</translation>
    </message>
    <message>
        <source>Drag to move the whole row.</source>
        <translation>拖动可移动整排机柜。</translation>
    </message>
    <message>
        <source>Move obstacle</source>
        <translation>移动障碍物</translation>
    </message>
</context>
<context>
    <name>rackwright::GalleryPanel</name>
    <message>
        <source>Plan an inference system</source>
        <translation>规划推理系统</translation>
    </message>
    <message>
        <source>Empty design</source>
        <translation>空白方案</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Lessons…</source>
        <translation>课程…</translation>
    </message>
    <message>
        <source>Drop it here to start a design</source>
        <translation>松开鼠标即可新建方案</translation>
    </message>
    <message>
        <source>Start from an example with a job, or drag in a system from the palette. A study finds what to buy for a hall and its demand.</source>
        <translation>可从带业务场景的示例开始，或从硬件库拖入一套系统。“选型”可根据机房和需求给出采购建议。</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>选型示例</translation>
    </message>
</context>
<context>
    <name>rackwright::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search in English or Chinese</source>
        <translation>用中文或英文搜索</translation>
    </message>
    <message>
        <source>No term matches. Try fewer words.</source>
        <translation>没有匹配的术语。请减少关键词。</translation>
    </message>
</context>
<context>
    <name>rackwright::HistoryActions</name>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>已重做</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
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
        <source>Power budget and power groups of the whole design</source>
        <translation>整个方案的功率预算和供电组</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Floor, cooling, network, failures and the bill of materials</source>
        <translation>平面布局、制冷、网络、故障和物料清单</translation>
    </message>
</context>
<context>
    <name>rackwright::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Switch &amp;Language</source>
        <translation>切换语言(&amp;L)</translation>
    </message>
</context>
<context>
    <name>rackwright::LatencyPage</name>
    <message>
        <source>(and %1 more)</source>
        <translation>（另有 %1 项）</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>分位数</translation>
    </message>
    <message>
        <source>Save requests as CSV…</source>
        <translation>将请求明细保存为 CSV…</translation>
    </message>
    <message>
        <source>Highest rate, no events</source>
        <translation>最高速率（不含事件）</translation>
    </message>
    <message>
        <source>no rate holds</source>
        <translation>任何速率都不达标</translation>
    </message>
    <message>
        <source>takes several runs</source>
        <translation>需多次仿真</translation>
    </message>
    <message>
        <source>needs a target</source>
        <translation>需先设定目标</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Simulates several loads, without the events, and with Poisson arrivals in place of a closed loop.</source>
        <translation>在多个负载下仿真；不含事件，闭环改用泊松到达。</translation>
    </message>
    <message>
        <source>Save Requests</source>
        <translation>保存请求明细</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The requests were not saved.</source>
        <translation>请求明细未能保存。</translation>
    </message>
    <message>
        <source>Highest rate</source>
        <translation>最高速率</translation>
    </message>
</context>
<context>
    <name>rackwright::LearnMenu</name>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>课程(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Present These Designs</source>
        <translation>演示这些方案(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Capture as a Lesson Step</source>
        <translation>捕获为课程步骤(&amp;C)</translation>
    </message>
    <message>
        <source>Working out the lesson&apos;s figures…</source>
        <translation>正在计算课程中的数据…</translation>
    </message>
    <message>
        <source>The lesson cannot be played.</source>
        <translation>无法播放此课程。</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Preparing the handout…</source>
        <translation>正在生成讲义…</translation>
    </message>
    <message>
        <source>Add lesson</source>
        <translation>添加课程</translation>
    </message>
    <message>
        <source>&amp;Mark Answers…</source>
        <translation>批改答卷(&amp;M)…</translation>
    </message>
    <message>
        <source>Choose the Files That Were Handed In</source>
        <translation>选择学生提交的文件</translation>
    </message>
    <message>
        <source>Answers (*.json)</source>
        <translation>答卷 (*.json)</translation>
    </message>
    <message>
        <source>%1 (for students)</source>
        <translation>%1（学生版）</translation>
    </message>
</context>
<context>
    <name>rackwright::LessonWindow</name>
    <message>
        <source>Import a model in the main window.</source>
        <translation>请在主窗口中导入模型。</translation>
    </message>
    <message>
        <source>Add your own hardware in the main window.</source>
        <translation>请在主窗口中添加自定义硬件。</translation>
    </message>
    <message>
        <source>The lesson&apos;s own design is shown again. Your version is still at the step that you left.</source>
        <translation>这里显示的是课程原有的方案。你的修改仍保留在刚才那一步。</translation>
    </message>
    <message>
        <source>The design was added to your project.</source>
        <translation>此方案已添加到你的工程。</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件库</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>属性面板</translation>
    </message>
    <message>
        <source>Keep Design</source>
        <translation>保留方案</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Add a copy of this design to your own project</source>
        <translation>把此方案的副本添加到你自己的工程</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图示</translation>
    </message>
</context>
<context>
    <name>rackwright::LimitsPage</name>
    <message>
        <source>Balance the design before and after</source>
        <translation>增加资源前后均优化配比</translation>
    </message>
    <message>
        <source>The gain from %1 more of each resource</source>
        <translation>每种资源增加 %1 的收益</translation>
    </message>
    <message>
        <source>What limits %1</source>
        <translation>%1 的瓶颈</translation>
    </message>
    <message>
        <source>This design cannot run. Balance it, or go back and see its problems.</source>
        <translation>此方案无法运行。请优化其配比，或返回查看其问题。</translation>
    </message>
    <message>
        <source>Each bar changes only one resource, and the engine chooses the layouts again. The gains cannot be added together. Power covers every budget, feed, shelf and cap, but not the TDP.</source>
        <translation>每个条形只改变一种资源，并重新选择并行策略。各项收益不能相加。“功率”涵盖所有功率预算、供电容量、电源框容量和功率上限，但不含 TDP。</translation>
    </message>
</context>
<context>
    <name>rackwright::LossCard</name>
    <message>
        <source>If I lose %1% of my power, which role should give it up?</source>
        <translation>如果可用功率减少 %1%，应由哪个角色让出？</translation>
    </message>
</context>
<context>
    <name>rackwright::LossPage</name>
    <message>
        <source>Losing power</source>
        <translation>削减功耗</translation>
    </message>
    <message>
        <source>Give up power: %1</source>
        <translation>削减功耗：%1</translation>
    </message>
    <message>
        <source>Apply: %1</source>
        <translation>应用：%1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
</context>
<context>
    <name>rackwright::MainWindow</name>
    <message>
        <source>A project holds at most %1 studies. Remove one, or start a new project.</source>
        <translation>一个工程最多包含 %1 个选型。请删除一个，或新建工程。</translation>
    </message>
    <message>
        <source>Add example</source>
        <translation>添加示例</translation>
    </message>
</context>
<context>
    <name>rackwright::MoneyPage</name>
    <message>
        <source>No candidate meets the brief yet.</source>
        <translation>尚无符合需求说明的候选方案。</translation>
    </message>
</context>
<context>
    <name>rackwright::Notice</name>
    <message>
        <source>Results appear here</source>
        <translation>结果将显示在这里</translation>
    </message>
    <message>
        <source>Drag a system from the palette onto the canvas to see its time to first token, speed per user and tokens per watt.</source>
        <translation>从硬件库把系统拖到画布上，即可查看其首 Token 时延、单用户生成速度和每瓦吞吐量。</translation>
    </message>
    <message>
        <source>No accelerators yet</source>
        <translation>还没有加速器</translation>
    </message>
    <message>
        <source>This design cannot run</source>
        <translation>此方案无法运行</translation>
    </message>
    <message numerus="yes">
        <source>%n more error(s) in the list of problems</source>
        <translation>
            <numerusform>问题列表中另有 %n 个错误</numerusform>
        </translation>
    </message>
    <message>
        <source>The Services page has the results of the others.</source>
        <translation>其他服务的结果见“服务”页。</translation>
    </message>
    <message>
        <source>This service has no hardware yet</source>
        <translation>此服务还没有硬件</translation>
    </message>
    <message>
        <source>Select trays on the canvas and give them a role, or drag in a system from the palette. They then work for this service.</source>
        <translation>在画布上选中托盘并分配角色，或从硬件库拖入一个系统，它们即归此服务使用。</translation>
    </message>
    <message>
        <source>This service is switched off for lack of power</source>
        <translation>功率不足，此服务未上电</translation>
    </message>
    <message>
        <source>This service cannot run</source>
        <translation>此服务无法运行</translation>
    </message>
</context>
<context>
    <name>rackwright::OwnRunsPage</name>
    <message>
        <source>Not in this project: %1</source>
        <translation>本工程中没有 %1</translation>
    </message>
    <message>
        <source>%1 has no profile for this chip, so the preferred software is used instead.</source>
        <translation>%1 在该芯片上没有性能参数，暂用首选软件代替。</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>正在读取实测记录…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Check the predictions against your own benchmarks</source>
        <translation>用自己的测试结果检验预测</translation>
    </message>
    <message>
        <source>Your runs are kept for every project, in %1</source>
        <translation>实测记录由所有工程共用，保存在 %1</translation>
    </message>
    <message>
        <source>Your runs</source>
        <translation>我的实测记录</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Workers and parallelism</source>
        <translation>实例与并行策略</translation>
    </message>
    <message>
        <source>Tokens in / out</source>
        <translation>输入 / 输出 Token</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Errors are computed with this project’s profile for each run’s software. Fit a profile to your runs to apply their results to other designs.</source>
        <translation>误差按本工程中各记录所用软件的性能参数计算。用这些记录拟合性能参数后，可将实测结果推广到其他方案。</translation>
    </message>
    <message>
        <source>Your runs cannot be read, and their file is left as it is. %1</source>
        <translation>无法读取已保存的实测记录，文件未作改动。%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Marked runs: %1. Select one to see why it is marked.</source>
        <translation>共有 %1 条记录带有标记。选中一条即可查看原因。</translation>
    </message>
    <message>
        <source>Export selected…</source>
        <translation>导出所选…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Fit a profile to selected…</source>
        <translation>用所选记录拟合…</translation>
    </message>
    <message>
        <source>Fit a profile…</source>
        <translation>拟合性能参数…</translation>
    </message>
    <message>
        <source>Import Runs</source>
        <translation>导入实测记录</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>No run was imported.</source>
        <translation>未导入任何记录。</translation>
    </message>
    <message>
        <source>Some runs are left out.</source>
        <translation>部分记录未导入。</translation>
    </message>
    <message>
        <source>The runs could not be kept.</source>
        <translation>无法保存实测记录。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln run(s).</source>
        <translation>
            <numerusform>已导入 %Ln 条记录。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln run(s), and skipped %1 that you already have.</source>
        <translation>
            <numerusform>已导入 %Ln 条记录，跳过 %1 条重复记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>The table gives the reasons.</source>
        <translation>原因详见表格。</translation>
    </message>
    <message numerus="yes">
        <source>%1 %Ln run(s) cannot be predicted. %2</source>
        <translation>
            <numerusform>%1有 %Ln 条记录无法预测。%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln run(s)?</source>
        <translation>
            <numerusform>要删除 %Ln 条记录吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo does not bring runs back. The files that they came from, and profiles that were fitted to them, stay.</source>
        <translation>删除后无法撤销。原始文件和已拟合的性能参数不受影响。</translation>
    </message>
    <message>
        <source>The runs could not be removed.</source>
        <translation>无法删除实测记录。</translation>
    </message>
    <message>
        <source>Export Runs</source>
        <translation>导出实测记录</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>The runs could not be exported.</source>
        <translation>无法导出实测记录。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>Fitted with an earlier version, and in need of a refit: %1. Fit a profile to the same runs again, and choose to replace the old one.</source>
        <translation>以下性能参数由较早的版本拟合，需要重新拟合：%1。请用同一批实测记录再次拟合，并选择替换旧的性能参数。</translation>
    </message>
    <message>
        <source>Import or drop the results of vLLM, SGLang, AIPerf, GuideLLM or InferenceX, or a table with one run a row.
A table needs the columns accelerator, model, software, weights, input_tokens, output_tokens, concurrency, mode, decode_workers and decode_devices,
and measurements such as tpot_p50_s, ttft_p50_s and output_tokens_per_s.</source>
        <translation>导入或拖入 vLLM、SGLang、AIPerf、GuideLLM 或 InferenceX 的结果，或每行一条记录的表格。
表格需要 accelerator、model、software、weights、input_tokens、output_tokens、concurrency、mode、decode_workers 和 decode_devices 列，
以及 tpot_p50_s、ttft_p50_s、output_tokens_per_s 等实测值。</translation>
    </message>
    <message>
        <source>Runs (%1)</source>
        <translation>实测记录 (%1)</translation>
    </message>
</context>
<context>
    <name>rackwright::PaletteDelegate</name>
    <message>
        <source>Projected</source>
        <translation>预估</translation>
    </message>
</context>
<context>
    <name>rackwright::PaletteModel</name>
    <message numerus="yes">
        <source>%n rack(s)</source>
        <translation>
            <numerusform>%n 个机柜</numerusform>
        </translation>
    </message>
    <message>
        <source>%1U · needs power shelves</source>
        <translation>%1U · 需要电源框</translation>
    </message>
    <message>
        <source>%1U · needs no shelves</source>
        <translation>%1U · 无需电源框</translation>
    </message>
    <message>
        <source>supplies %1</source>
        <translation>供电 %1</translation>
    </message>
    <message>
        <source>%1 make a full set</source>
        <translation>满配 %1 个</translation>
    </message>
    <message>
        <source>%1 of cache</source>
        <translation>%1 缓存</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>Rack-scale systems</source>
        <translation>机柜级系统</translation>
    </message>
    <message>
        <source>Racks of servers</source>
        <translation>服务器机柜</translation>
    </message>
    <message>
        <source>Empty racks</source>
        <translation>空机柜</translation>
    </message>
    <message>
        <source>Compute trays and servers</source>
        <translation>计算托盘与服务器</translation>
    </message>
    <message>
        <source>Cache trays</source>
        <translation>缓存托盘</translation>
    </message>
    <message>
        <source>Switches and power</source>
        <translation>交换与供电</translation>
    </message>
    <message>
        <source>Own hardware</source>
        <translation>自定义硬件</translation>
    </message>
    <message>
        <source>Projected: the engine is not fitted to any measurement of this hardware.</source>
        <translation>预估：引擎未经该硬件的实测数据拟合。</translation>
    </message>
    <message>
        <source>Status: %1.</source>
        <translation>供货状态：%1。</translation>
    </message>
</context>
<context>
    <name>rackwright::PalettePanel</name>
    <message>
        <source>Search hardware</source>
        <translation>搜索硬件</translation>
    </message>
    <message>
        <source>Hardware to drag onto the canvas, or to add with Enter</source>
        <translation>可拖到画布上或按 Enter 添加的硬件</translation>
    </message>
    <message>
        <source>No hardware matches. Try a chip, such as “H200”, or a kind, such as “switch”.</source>
        <translation>没有匹配的硬件。可尝试芯片名（如“H200”）或类别（如“交换”）。</translation>
    </message>
    <message>
        <source>Own hardware…</source>
        <translation>自定义硬件…</translation>
    </message>
</context>
<context>
    <name>rackwright::PlanCard</name>
    <message>
        <source>This was not measured.</source>
        <translation>此项没有实测值。</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Concurrent users</source>
        <translation>并发用户数</translation>
    </message>
    <message>
        <source>Measured against the plan for “%1”</source>
        <translation>“%1”的实测与预测对比</translation>
    </message>
    <message>
        <source>Show the design</source>
        <translation>查看方案</translation>
    </message>
    <message>
        <source>Fit a profile to these…</source>
        <translation>用这些记录拟合…</translation>
    </message>
    <message>
        <source>%1: ■ measured, ● planned with its 80% range</source>
        <translation>%1：■ 实测，● 预测及其 80% 区间</translation>
    </message>
</context>
<context>
    <name>rackwright::PlotCard</name>
    <message>
        <source>Copy &amp;Image</source>
        <translation>复制图像(&amp;I)</translation>
    </message>
    <message>
        <source>Copy &amp;Data</source>
        <translation>复制数据(&amp;D)</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>另存为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>另存为 PDF(&amp;F)…</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>另存为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Zoom In</source>
        <translation>放大(&amp;Z)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reset Zoom</source>
        <translation>重置缩放(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Enlarge</source>
        <translation>查看大图(&amp;E)</translation>
    </message>
    <message>
        <source>Reset the zoom (0)</source>
        <translation>重置缩放（0）</translation>
    </message>
    <message>
        <source>Enlarge (Enter)</source>
        <translation>查看大图（Enter）</translation>
    </message>
    <message>
        <source>Copy, save or zoom (Space)</source>
        <translation>复制、保存或缩放（空格）</translation>
    </message>
    <message>
        <source>Point at the curve, or use the arrow keys, to read its values. The wheel, + and − zoom; dragging, or Shift with the arrow keys, then pans.</source>
        <translation>将鼠标指向曲线或按方向键可读取数值。滚轮或 +、− 键缩放；放大后可拖动或按 Shift + 方向键平移。</translation>
    </message>
</context>
<context>
    <name>rackwright::PolicyPage</name>
    <message>
        <source>Use the static policy</source>
        <translation>采用静态策略</translation>
    </message>
    <message>
        <source>Use the dynamic policy</source>
        <translation>采用动态策略</translation>
    </message>
    <message>
        <source>This design under each policy</source>
        <translation>本方案在两种策略下的表现</translation>
    </message>
    <message>
        <source>Latencies are compared with each working accelerator at the load that it would carry with no budget. With “Most that meets the targets”, they would stay at the target and hide the cost.</source>
        <translation>比较时延时，工作中的加速器均保持不设预算时的单卡负载。若采用“满足目标的最大负载”，时延会停在目标值上，看不出代价。</translation>
    </message>
    <message>
        <source>Static is in use</source>
        <translation>正在使用静态策略</translation>
    </message>
    <message>
        <source>Dynamic is in use</source>
        <translation>正在使用动态策略</translation>
    </message>
    <message>
        <source>How many more trays fit?</source>
        <translation>还能多容纳多少托盘？</translation>
    </message>
    <message>
        <source>Site budget</source>
        <translation>站点功率预算</translation>
    </message>
    <message>
        <source>Set the budget</source>
        <translation>设置预算</translation>
    </message>
</context>
<context>
    <name>rackwright::PowerPanel</name>
    <message>
        <source>Power and cost</source>
        <translation>功率与成本</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>功率预算</translation>
    </message>
    <message>
        <source>Static against dynamic</source>
        <translation>静态与动态对比</translation>
    </message>
    <message>
        <source>Caps</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Latencies of</source>
        <translation>时延所属服务</translation>
    </message>
</context>
<context>
    <name>rackwright::ProblemEntry</name>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>提示：%1</translation>
    </message>
</context>
<context>
    <name>rackwright::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Nothing to check yet</source>
        <translation>暂无可检查的内容</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>另有 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n 条提示</numerusform>
        </translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未发现问题</translation>
    </message>
</context>
<context>
    <name>rackwright::ProjectFiles</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Projects and designs (*.rackplan *.json)</source>
        <translation>工程和方案 (*.rackplan *.json)</translation>
    </message>
    <message>
        <source>Import Model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Model configs (*.json)</source>
        <translation>模型配置 (*.json)</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存工程</translation>
    </message>
    <message>
        <source>Rackwright projects (*.rackplan)</source>
        <translation>Rackwright 工程 (*.rackplan)</translation>
    </message>
    <message>
        <source>Leave out what is unused</source>
        <translation>去除未使用的内容</translation>
    </message>
    <message>
        <source>Leave out what no design or lesson uses?</source>
        <translation>要去除方案和课程都未使用的内容吗？</translation>
    </message>
    <message>
        <source>Whoever gets the new file could read the following. “%1” stays as it is.</source>
        <translation>若保留，拿到新文件的人将能看到以下内容。“%1”本身不受影响。</translation>
    </message>
    <message>
        <source>&amp;Leave Out</source>
        <translation>去除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The design was not exported.</source>
        <translation>方案未能导出。</translation>
    </message>
    <message>
        <source>Export Design</source>
        <translation>导出方案</translation>
    </message>
    <message>
        <source>JSON designs (*.json)</source>
        <translation>JSON 方案 (*.json)</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>“%1” holds only this design and what it uses.</source>
        <translation>“%1”只包含此方案及其用到的内容。</translation>
    </message>
    <message>
        <source>The following was left out, and is still in the project.</source>
        <translation>以下内容未导出，仍保留在工程中。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>“%1” was not opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>已打开 %1</translation>
    </message>
    <message>
        <source>The work was not recovered.</source>
        <translation>未能恢复。</translation>
    </message>
    <message>
        <source>Recovered. Save to keep it.</source>
        <translation>已恢复，请保存。</translation>
    </message>
    <message>
        <source>No model was imported from “%1”.</source>
        <translation>未能从“%1”导入模型。</translation>
    </message>
    <message>
        <source>Import model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>The service now runs %1. %2</source>
        <translation>此服务已改用 %1。%2</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saved %1. The other version is now %2.</source>
        <translation>已保存 %1。另一个版本已存为 %2。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>工程未能保存。</translation>
    </message>
    <message>
        <source>Your work is still open, and the file is as it was.</source>
        <translation>你的修改仍在窗口中，原文件没有变动。</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>“%1” has been changed by another window or program.</source>
        <translation>“%1”已被另一个窗口或程序修改。</translation>
    </message>
    <message>
        <source>Save yours under another name, or replace the file. The other version is then kept beside it as a copy.</source>
        <translation>可以将你的版本另存为其他文件，也可以替换该文件。替换时，另一个版本会作为副本保留在同一文件夹中。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Opened %1. %2</source>
        <translation>已打开 %1。%2</translation>
    </message>
</context>
<context>
    <name>rackwright::PublishedBanner</name>
    <message>
        <source>Edited: this is no longer the published deployment.</source>
        <translation>已修改：当前方案已不同于公开部署案例。</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>预测值：%1</translation>
    </message>
</context>
<context>
    <name>rackwright::PublishedTable</name>
    <message>
        <source>Computing the predictions…</source>
        <translation>正在计算预测值…</translation>
    </message>
    <message>
        <source>Select a row to see its source.</source>
        <translation>选择一行可查看其来源。</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Figures that vendors and benchmarks have published, beside what the engine computes for the same racks. Only those that are not fitted are an independent check.</source>
        <translation>将厂商和基准测试的公布值与引擎对相同机柜的预测值对照。只有未参与拟合的数据才算独立验证。</translation>
    </message>
    <message>
        <source>Published deployments</source>
        <translation>公开部署案例</translation>
    </message>
    <message>
        <source>About this deployment</source>
        <translation>部署说明</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>公布值</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Error (bars span ±%1)</source>
        <translation>误差（满刻度 ±%1）</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>可信度</translation>
    </message>
    <message>
        <source>Open as a design</source>
        <translation>作为方案打开</translation>
    </message>
</context>
<context>
    <name>rackwright::QuestionBar</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>rackwright::QuestionPage</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Estimated by Rackwright&apos;s steady-state model; not a measurement.</source>
        <translation>由 Rackwright 的稳态模型估算，并非实测。</translation>
    </message>
</context>
<context>
    <name>rackwright::RackLoad</name>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Always in a step</source>
        <translation>持续忙碌</translation>
    </message>
    <message>
        <source>Failed, off or loading</source>
        <translation>故障、未上电或加载中</translation>
    </message>
    <message>
        <source>The first %1 of %2 racks</source>
        <translation>前 %1 个机柜（共 %2 个）</translation>
    </message>
</context>
<context>
    <name>rackwright::ResultsHeader</name>
    <message>
        <source>Whole site</source>
        <translation>整个站点</translation>
    </message>
    <message>
        <source>One service:</source>
        <translation>单个服务：</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The figures at every load</source>
        <translation>各负载下的指标</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Copy or save this page, or its data</source>
        <translation>复制或保存本页的图表、数据</translation>
    </message>
    <message>
        <source>The service whose results are shown</source>
        <translation>当前显示结果的服务</translation>
    </message>
</context>
<context>
    <name>rackwright::ResultsPanel</name>
    <message>
        <source>Explain the Result</source>
        <translation>结果解析</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Where time and memory go at the operating point (F7)</source>
        <translation>工作点处的耗时与显存构成（F7）</translation>
    </message>
    <message>
        <source>Results of All Services</source>
        <translation>所有服务的结果</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Every service side by side, and the site&apos;s total (Shift+F7)</source>
        <translation>并排查看各服务及站点合计（Shift+F7）</translation>
    </message>
    <message>
        <source>Overlay Measured Runs</source>
        <translation>叠加实测记录</translation>
    </message>
    <message>
        <source>Measured runs</source>
        <translation>实测记录</translation>
    </message>
    <message>
        <source>Show the measured runs near this design (F8)</source>
        <translation>显示与本方案相近的实测记录（F8）</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Calculating… These figures are from before your edit.</source>
        <translation>正在计算…当前显示的是编辑前的结果。</translation>
    </message>
    <message>
        <source>This design cannot run</source>
        <translation>此方案无法运行</translation>
    </message>
    <message>
        <source>Balance roles</source>
        <translation>优化配比</translation>
    </message>
</context>
<context>
    <name>rackwright::RunCard</name>
    <message>
        <source>Click a point, or choose a row below, to see the run and open it as a design.</source>
        <translation>单击数据点或下表中的行，可查看记录并作为方案打开。</translation>
    </message>
    <message>
        <source>its TTFT is mostly queueing</source>
        <translation>TTFT 主要是排队时间</translation>
    </message>
    <message>
        <source>%1 tokens in / out · %2</source>
        <translation>输入 / 输出 %1 Token · %2</translation>
    </message>
    <message>
        <source>Throughput includes ramp and drain: 3% to 12% under the design’s steady state.</source>
        <translation>吞吐量含压测的爬坡和收尾阶段，比方案的稳态值低 3%～12%。</translation>
    </message>
    <message>
        <source>Open as design</source>
        <translation>作为方案打开</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
</context>
<context>
    <name>rackwright::ScatterPlot</name>
    <message>
        <source>predicted = measured</source>
        <translation>预测 = 实测</translation>
    </message>
    <message>
        <source>80% range: measured is %1 to %2 × predicted</source>
        <translation>80% 区间：实测为预测的 %1～%2 倍</translation>
    </message>
    <message>
        <source>Measured %1</source>
        <translation>实测 %1</translation>
    </message>
    <message>
        <source>Predicted %1 (%2)</source>
        <translation>预测 %1（%2）</translation>
    </message>
    <message>
        <source>%1, measured (%2)</source>
        <translation>实测值：%1（%2）</translation>
    </message>
    <message>
        <source>Predicted (%1)</source>
        <translation>预测值（%1）</translation>
    </message>
</context>
<context>
    <name>rackwright::ServerDialog</name>
    <message>
        <source>Result</source>
        <translation>测试结果</translation>
    </message>
    <message>
        <source>Model served</source>
        <translation>服务端模型</translation>
    </message>
    <message>
        <source>Tokens in / out</source>
        <translation>输入 / 输出 Token</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>What did these run on?</source>
        <translation>这些结果是在哪种配置下测得的？</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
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
        <source>Length spread</source>
        <translation>长度波动</translation>
    </message>
    <message>
        <source>Draft acceptance</source>
        <translation>草稿接受率</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>Accelerators in each</source>
        <translation>每实例加速器数</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力并行</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>专家并行度</translation>
    </message>
    <message>
        <source>Pipeline stages</source>
        <translation>流水线级数</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>张量并行</translation>
    </message>
    <message>
        <source>Data parallel</source>
        <translation>数据并行</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The accelerators that the experts are spread over</source>
        <translation>专家分布在多少个加速器上</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln run(s)</source>
        <translation>
            <numerusform>导入 %Ln 条记录</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick at least one result.</source>
        <translation>请至少勾选一条结果。</translation>
    </message>
    <message>
        <source>Import Benchmark Results</source>
        <translation>导入基准测试结果</translation>
    </message>
    <message>
        <source>These results do not record all of the server&apos;s configuration. What they do record is filled in and greyed. Tick those that share the rest; you are asked about the others next.</source>
        <translation>这些结果没有记录服务端的全部配置。已记录的项已填好并置灰。请勾选未记录部分的配置也相同的结果；未勾选的结果随后另行填写。</translation>
    </message>
    <message>
        <source>How far the lengths lie from their means, at most</source>
        <translation>长度偏离平均值的最大幅度</translation>
    </message>
    <message>
        <source>Draft tokens</source>
        <translation>草稿 Token 数</translation>
    </message>
    <message>
        <source>Choose the chip, the model, the software and the weights.</source>
        <translation>请选择芯片、模型、软件和权重格式。</translation>
    </message>
    <message>
        <source>Choose the format of the KV cache. A server’s “auto” is FP8 if the checkpoint asks for it, as most ModelOpt checkpoints do, and otherwise BF16.</source>
        <translation>请选择 KV 缓存的格式。推理框架的“auto”在权重文件指定 FP8 时为 FP8（多数 ModelOpt 权重如此），否则为 BF16。</translation>
    </message>
</context>
<context>
    <name>rackwright::ServicesPage</name>
    <message>
        <source>See the problems list.</source>
        <translation>详见问题列表。</translation>
    </message>
    <message>
        <source>No hardware</source>
        <translation>没有硬件</translation>
    </message>
    <message>
        <source>Off: no power for it</source>
        <translation>功率不足，未上电</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>未设</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Whole site</source>
        <translation>整个站点</translation>
    </message>
    <message>
        <source>Latencies do not add up across services.</source>
        <translation>各服务的时延不能相加。</translation>
    </message>
    <message>
        <source>%1 of %2 met</source>
        <translation>%1/%2 达标</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>TTFT</source>
        <translation>首 Token 时延</translation>
    </message>
    <message>
        <source>Tokens/s/user</source>
        <translation>单用户 Token/s</translation>
    </message>
    <message>
        <source>Input tokens/s</source>
        <translation>输入 Token/s</translation>
    </message>
    <message>
        <source>Output tokens/s</source>
        <translation>输出 Token/s</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>实际功耗</translation>
    </message>
    <message>
        <source>IT power is the power added by a service&apos;s own work, plus a share of the idle draw in proportion to its accelerator count.</source>
        <translation>IT 功耗：服务自身负载增加的功耗，加上按加速器数量分摊的空载功耗。</translation>
    </message>
    <message>
        <source>Tokens/s/W</source>
        <translation>Token/s/W</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Results of each service</source>
        <translation>各服务的结果</translation>
    </message>
    <message>
        <source>TTFT and speed are medians</source>
        <translation>时延和速度均为中位数</translation>
    </message>
    <message>
        <source>Tokens/s/W: %1</source>
        <translation>Token/s/W：%1</translation>
    </message>
    <message>
        <source>Double-click a service for its plots</source>
        <translation>双击服务查看其曲线</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人数</translation>
    </message>
</context>
<context>
    <name>rackwright::SimulationPanel</name>
    <message>
        <source>Simulation</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>时延</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Cache size</source>
        <translation>缓存容量</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>All services</source>
        <translation>全部服务</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>开始仿真</translation>
    </message>
    <message>
        <source>Out of date: the design has changed since this run. Simulate again.</source>
        <translation>结果已过期：方案在此次仿真后有改动。请重新仿真。</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>正在仿真…</translation>
    </message>
    <message>
        <source>Replay traffic, request by request</source>
        <translation>逐条回放请求</translation>
    </message>
    <message>
        <source>A simulation shows what a steady state cannot: tail latency, queues in a burst, and what happens when a tray fails or the budget drops. Choose the traffic on the left and press Simulate.</source>
        <translation>仿真能显示稳态分析看不到的情况：尾时延、突发时的排队，以及托盘故障或预算下调的影响。请在左侧选择流量，然后点击“开始仿真”。</translation>
    </message>
    <message>
        <source>Nothing was simulated</source>
        <translation>未能仿真</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
</context>
<context>
    <name>rackwright::SiteActions</name>
    <message>
        <source>New power group</source>
        <translation>新建供电组</translation>
    </message>
    <message>
        <source>A new power group with the selected racks, or an empty one (G)</source>
        <translation>用选中的机柜新建供电组；未选中时新建空供电组（G）</translation>
    </message>
    <message>
        <source>Move to the next power group</source>
        <translation>移到下一个供电组</translation>
    </message>
    <message>
        <source>Next colouring</source>
        <translation>切换着色方式</translation>
    </message>
    <message>
        <source>Colour by role</source>
        <translation>按角色着色</translation>
    </message>
    <message>
        <source>By role</source>
        <translation>按角色</translation>
    </message>
    <message>
        <source>Colour by draw</source>
        <translation>按功耗着色</translation>
    </message>
    <message>
        <source>By draw</source>
        <translation>按功耗</translation>
    </message>
    <message>
        <source>Colour by utilisation</source>
        <translation>按利用率着色</translation>
    </message>
    <message>
        <source>By utilisation</source>
        <translation>按利用率</translation>
    </message>
    <message>
        <source>Give to service</source>
        <translation>分给服务</translation>
    </message>
    <message>
        <source>Move to power group</source>
        <translation>移到供电组</translation>
    </message>
    <message>
        <source>Now in %1.</source>
        <translation>已移入“%1”。</translation>
    </message>
    <message>
        <source>Show the workers</source>
        <translation>显示实例</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Show the networks</source>
        <translation>显示网络</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Look inside the tray</source>
        <translation>查看托盘内部</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内部</translation>
    </message>
</context>
<context>
    <name>rackwright::StudyPage</name>
    <message>
        <source>Estimated by Rackwright&apos;s steady-state model; not a measurement.</source>
        <translation>由 Rackwright 的稳态模型估算，并非实测。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>rackwright::StudyView</name>
    <message>
        <source>Change the report&apos;s subject</source>
        <translation>更改报告类型</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>选型</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>What would change it</source>
        <translation>敏感性</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>优化配比</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>What limits me?</source>
        <translation>瓶颈在哪里？</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>For the job of</source>
        <translation>目标服务</translation>
    </message>
</context>
<context>
    <name>rackwright::SwayPage</name>
    <message>
        <source>The assumptions are weighed once the candidates are known.</source>
        <translation>候选方案确定后再分析各项假设。</translation>
    </message>
    <message>
        <source>There is no runner-up to weigh the assumptions against.</source>
        <translation>没有次选方案，无法分析各项假设的影响。</translation>
    </message>
    <message>
        <source>How far each assumption moves the lead of %1 over %2.</source>
        <translation>各项假设对领先幅度（%1 相对于 %2）的影响。</translation>
    </message>
</context>
<context>
    <name>rackwright::SweepForm</name>
    <message>
        <source>Designs</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Balance at each point</source>
        <translation>逐点优化配比</translation>
    </message>
    <message>
        <source>No: keep the roles</source>
        <translation>否：保持角色</translation>
    </message>
    <message>
        <source>This job</source>
        <translation>当前业务设定</translation>
    </message>
    <message>
        <source>The most load</source>
        <translation>最大负载</translation>
    </message>
    <message>
        <source>Give every design</source>
        <translation>所有方案统一使用</translation>
    </message>
    <message>
        <source>Or ask</source>
        <translation>常见问题</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>扫描变量</translation>
    </message>
    <message>
        <source>And, for a map</source>
        <translation>第二变量（二维图）</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The current service&apos;s model, workload, targets and load, and this design&apos;s prices</source>
        <translation>当前服务的模型、请求特征、目标和负载，以及本方案的价格</translation>
    </message>
    <message>
        <source>The most load that meets the targets, in place of a fixed one</source>
        <translation>用满足目标的最大负载代替固定负载</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束值</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>This design</source>
        <translation>本方案</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>示例：%1</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>rackwright::SweepPage</name>
    <message>
        <source>Choose from 1 to %1 designs.</source>
        <translation>请选择 1 到 %1 个方案。</translation>
    </message>
    <message>
        <source>This design has no racks. Choose other designs, or ask one of the questions above.</source>
        <translation>此方案没有机柜。请选择其他方案，或点击上方的常见问题。</translation>
    </message>
    <message>
        <source>That makes %1 points, and the most is %2. Choose fewer points or designs.</source>
        <translation>这将产生 %1 个点，而上限为 %2。请减少点数或方案。</translation>
    </message>
    <message>
        <source>Add the chosen row as a design</source>
        <translation>将所选行添加为方案</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>加速器</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>The design cannot take this value.</source>
        <translation>该方案不接受此取值。</translation>
    </message>
    <message>
        <source>Misses its targets: %1</source>
        <translation>未达标：%1</translation>
    </message>
    <message>
        <source>Points of the sweep</source>
        <translation>扫描点</translation>
    </message>
    <message>
        <source>Sweep of %1</source>
        <translation>参数扫描：%1</translation>
    </message>
    <message>
        <source>Except as varied: %1</source>
        <translation>除扫描变量外：%1</translation>
    </message>
    <message>
        <source>Each design is balanced at each point: %1.</source>
        <translation>每个方案在每个点上都重新优化配比：%1。</translation>
    </message>
    <message>
        <source>Each design keeps its roles.</source>
        <translation>每个方案保持其角色不变。</translation>
    </message>
</context>
<context>
    <name>rackwright::ThemeMenu</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
</context>
<context>
    <name>rackwright::TimelinePage</name>
    <message>
        <source>Load on the racks</source>
        <translation>机柜负载</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>取值为 %1 时：%2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>rackwright::TraceDialog</name>
    <message>
        <source>Import Trace</source>
        <translation>导入请求轨迹</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Each row is a request. Choose the columns of its time and its lengths.</source>
        <translation>每行是一个请求。请选择时间和长度所在的列。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation>输入 Token 数</translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation>输出 Token 数</translation>
    </message>
    <message>
        <source>Prefix blocks</source>
        <translation>前缀块</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>按文件判断</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>Order of dates</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Tokens in a block</source>
        <translation>每块 Token 数</translation>
    </message>
    <message>
        <source>Start after</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>Length of the window</source>
        <translation>时间段长度</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>直到结尾</translation>
    </message>
    <message>
        <source>Sample of conversations</source>
        <translation>会话抽样比例</translation>
    </message>
</context>
<context>
    <name>rackwright::TraceImporter</name>
    <message>
        <source>Import Trace</source>
        <translation>导入请求轨迹</translation>
    </message>
    <message>
        <source>No trace was imported.</source>
        <translation>未导入请求轨迹。</translation>
    </message>
    <message>
        <source>Imported “%1”. Requests: %2.</source>
        <translation>已导入“%1”，共 %2 个请求。</translation>
    </message>
    <message>
        <source>Imported “%1”. Requests: %2. Conversations: %3.</source>
        <translation>已导入“%1”。请求数：%2。会话数：%3。</translation>
    </message>
    <message>
        <source>Traces (%1)</source>
        <translation>请求轨迹 (%1)</translation>
    </message>
</context>
<context>
    <name>rackwright::WatchPage</name>
    <message>
        <source>This design alone</source>
        <translation>仅此方案</translation>
    </message>
    <message>
        <source>Add a design to watch two side by side</source>
        <translation>再添加一个方案，即可并排观看</translation>
    </message>
    <message>
        <source>Beside %1</source>
        <translation>与 %1 并排</translation>
    </message>
    <message>
        <source>A second design</source>
        <translation>第二个方案</translation>
    </message>
</context>
<context>
    <name>rackwright::lesson::EditorDialog</name>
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
        <source>Summary</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>What the step says</source>
        <translation>讲解内容</translation>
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
    <message>
        <source>Write in</source>
        <translation>编写语言</translation>
    </message>
    <message>
        <source>A text in one language alone is shown in both</source>
        <translation>只写了一种语言的文字，在两种语言下都会显示</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>What it asks</source>
        <translation>提问内容</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>The engine has checked every figure, answer and solution.</source>
        <translation>引擎已核对全部指标、答案和参考解法。</translation>
    </message>
    <message>
        <source>Preview the answer and its explanation</source>
        <translation>预览答案及讲解</translation>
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
    <message>
        <source>Your answer, as a number</source>
        <translation>你的答案（数值）</translation>
    </message>
    <message>
        <source>Your answer, in words</source>
        <translation>你的答案（文字）</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>提交…</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Your name, as your teacher knows it:</source>
        <translation>你的姓名（与老师名单上的一致）：</translation>
    </message>
    <message>
        <source>Your answers were not handed in.</source>
        <translation>答卷未提交。</translation>
    </message>
    <message>
        <source>They need your name. Choose Hand In again, and type it.</source>
        <translation>答卷需要填写姓名。请再次选择“提交”并输入姓名。</translation>
    </message>
    <message>
        <source>Answers (*.json)</source>
        <translation>答卷 (*.json)</translation>
    </message>
    <message>
        <source>Discard your answers to this lesson?</source>
        <translation>要清除你在这门课程中的作答吗？</translation>
    </message>
    <message>
        <source>A file that you have handed in stays as it is.</source>
        <translation>已提交的文件不受影响。</translation>
    </message>
    <message>
        <source>Type one number, in the unit that the question asks for. Anything else is left for your teacher to read.</source>
        <translation>请按题目要求的单位输入一个数。其他内容将留给老师批阅。</translation>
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
    <message>
        <source>For a class:</source>
        <translation>课堂使用：</translation>
    </message>
    <message>
        <source>Student&apos;s copy: %1</source>
        <translation>学生版：%1</translation>
    </message>
    <message>
        <source>Student&apos;s Copy…</source>
        <translation>学生版课程…</translation>
    </message>
    <message>
        <source>Student&apos;s Handout…</source>
        <translation>学生版讲义…</translation>
    </message>
    <message>
        <source>Mark Answers…</source>
        <translation>批改答卷…</translation>
    </message>
    <message>
        <source>%1 (for students)</source>
        <translation>%1（学生版）</translation>
    </message>
    <message>
        <source>Untitled step</source>
        <translation>未命名步骤</translation>
    </message>
</context>
<context>
    <name>rackwright::lesson::MarksDialog</name>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在批改…</translation>
    </message>
    <message>
        <source>Nothing was marked.</source>
        <translation>没有批改任何答卷。</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>保存为 CSV…</translation>
    </message>
    <message>
        <source>Save as a Workbook…</source>
        <translation>保存为工作簿…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 of %2 files were marked. An answer that is marked “shown” came after the lesson had shown it, and earns no point.</source>
        <translation>%2 个文件中已批改 %1 个。标为“看过答案”的作答是在课程揭晓答案之后给出的，不得分。</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>未能保存</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>正确答案：%1</translation>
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
    <message>
        <source>Your earlier answers could not be read. Their file is now %1.</source>
        <translation>无法读取你之前的作答。原文件已改名为 %1。</translation>
    </message>
    <message>
        <source>Hand in your answers before you close the lesson.</source>
        <translation>请在关闭课程之前提交答卷。</translation>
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
        <source>This entry is built in. Editing it creates your own copy.</source>
        <translation>内置条目。修改后会自动生成你自己的副本。</translation>
    </message>
    <message>
        <source>Its id in files is %1.</source>
        <translation>它在文件中的 ID 是 %1。</translation>
    </message>
    <message>
        <source>Put it in a copy of a system…</source>
        <translation>用它搭建系统（选择模板）…</translation>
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
        <source>All these entries are already in the library.</source>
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
        <source>Saved. Choose a switch or a CDU on the Hall tab.</source>
        <translation>已保存。可在“机房”页中选择交换机或 CDU。</translation>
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
        <source>This project keeps the figures that it was saved with, but the catalog or your library has changed since. Your own changes to built-in figures are kept.</source>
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
<context>
    <name>rackwright::report::ReportPage</name>
    <message>
        <source>The search was cancelled. Start it again on the Decision tab.</source>
        <translation>搜索已取消。请在“结论”页重新开始。</translation>
    </message>
    <message>
        <source>Answering the brief…</source>
        <translation>正在根据需求说明选型…</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s).</source>
        <translation>
            <numerusform>共 %n 页。</numerusform>
        </translation>
    </message>
    <message>
        <source>No simulation or sweep has been run for these designs as they are.</source>
        <translation>这些方案在当前状态下尚未运行过仿真或参数扫描。</translation>
    </message>
    <message>
        <source>Simulated designs: %1. Sweeps: %2.</source>
        <translation>已仿真的方案：%1 个。参数扫描：%2 项。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
    <message>
        <source>Document (.odt)…</source>
        <translation>文档 (.odt)…</translation>
    </message>
    <message>
        <source>Workbook (.xlsx)…</source>
        <translation>工作簿 (.xlsx)…</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>方案对比</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>OpenDocument texts (*.odt)</source>
        <translation>OpenDocument 文本 (*.odt)</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Saving the report…</source>
        <translation>正在保存报告…</translation>
    </message>
    <message>
        <source>The report was not saved.</source>
        <translation>未能保存报告。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>rackwright::serving::Film</name>
    <message>
        <source>Simulating… %1</source>
        <translation>正在仿真… %1</translation>
    </message>
</context>
<context>
    <name>rackwright::serving::FilmView</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Go to the next event</source>
        <translation>跳到下一个事件</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Speed, as a multiple of real time</source>
        <translation>播放速度（相对于实际时间的倍数）</translation>
    </message>
    <message>
        <source>The request to follow</source>
        <translation>要跟踪的请求</translation>
    </message>
    <message>
        <source>Follow a typical request</source>
        <translation>跟踪一个典型请求</translation>
    </message>
    <message>
        <source>Follow the slowest to start</source>
        <translation>跟踪首 Token 时延最长的请求</translation>
    </message>
    <message>
        <source>Follow a cache hit</source>
        <translation>跟踪一个命中缓存的请求</translation>
    </message>
    <message>
        <source>Follow a cache miss</source>
        <translation>跟踪一个未命中缓存的请求</translation>
    </message>
    <message>
        <source>A simulation of the design, played request by request</source>
        <translation>方案的仿真，逐个请求回放</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
</TS>
