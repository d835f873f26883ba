<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
</context>
<context>
    <name>rackwright::TraceImporter</name>
    <message>
        <source>Import Trace</source>
        <translation>导入请求轨迹</translation>
    </message>
    <message>
        <source>Traces (*.csv *.tsv *.txt *.jsonl *.ndjson *.json)</source>
        <translation>请求轨迹 (*.csv *.tsv *.txt *.jsonl *.ndjson *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>No trace was imported.</source>
        <translation>未导入请求轨迹。</translation>
    </message>
    <message>
        <source>Imported “%1”. Requests: %2.</source>
        <translation>已导入“%1”，共 %2 个请求。</translation>
    </message>
</context>
</TS>
