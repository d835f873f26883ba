<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>InputErrors</name>
    <message>
        <source>The file cannot be read (%1). Check its name and permissions.</source>
        <translation>无法读取文件（%1）。请检查文件名和权限。</translation>
    </message>
    <message>
        <source>This is a folder or a device. Choose a CSV or JSONL file.</source>
        <translation>这是文件夹或设备。请选择 CSV 或 JSONL 文件。</translation>
    </message>
    <message>
        <source>The file is empty. Export or copy it again.</source>
        <translation>文件为空。请重新导出或复制。</translation>
    </message>
    <message>
        <source>This is not plain text. Unpack an archive, and save a spreadsheet as CSV.</source>
        <translation>这不是纯文本文件。压缩包请先解压，电子表格请另存为 CSV。</translation>
    </message>
    <message>
        <source>The file takes %1, and the limit is %2. Cut the trace to a shorter period.</source>
        <translation>文件大小为 %1，上限为 %2。请截取较短时段的请求轨迹。</translation>
    </message>
    <message>
        <source>A trace may have at most %1 requests. Cut it to a shorter period.</source>
        <translation>一条请求轨迹最多包含 %1 个请求。请截取较短的时段。</translation>
    </message>
    <message>
        <source>A trace may have at most %1 prefix blocks. Cut it to a shorter period.</source>
        <translation>一条请求轨迹最多包含 %1 个前缀块。请截取较短的时段。</translation>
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
        <source>This is not a valid JSON object. Fix or remove the line; JSON does not allow NaN, or a comma after the last item.</source>
        <translation>这不是有效的 JSON 对象。请修正或删除此行；JSON 不允许 NaN，最后一项之后也不能有逗号。</translation>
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
        <source>The columns are not those of an Azure, BurstGPT or Mooncake trace. Choose the time, the input tokens and the output tokens among: %1.</source>
        <translation>列名不符合 Azure、BurstGPT 或 Mooncake 请求轨迹的格式。请从以下列中选择时间、输入 Token 数和输出 Token 数：%1。</translation>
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
</context>
<context>
    <name>TraceText</name>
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
</context>
</TS>
