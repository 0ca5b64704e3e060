# The paste-an-error page. What is said about a log comes from the advisor.
needs_script:
  en: "Diagnosis needs JavaScript. Without it, use tfcheck as described below."
  zh: "诊断需要启用 JavaScript。如果无法启用，可以按下文使用 tfcheck。"
label: {en: "Everything the terminal printed", zh: "终端输出的全部内容"}
placeholder: {en: "Paste here, or drop a log file", zh: "粘贴到这里，或把日志文件拖进来"}
file: {en: "Open a log file", zh: "打开日志文件"}
example: {en: "Try an example", zh: "试试示例"}
clear: {en: "Clear", zh: "清空"}
private: {en: "The text never leaves this page.", zh: "内容只在本页处理，不会上传。"}
kept: {en: "Read in full, but not shown here:", zh: "已完整读取，但不在此显示："}
line: {en: "Line #", zh: "第 # 行"}
fix: {en: "What to do: ", zh: "怎么办："}
open: {en: "Read the full fix", zh: "查看完整的解决办法"}
best: {en: "Start here", zh: "先看这条"}
also: {en: "Also in this log", zh: "日志里的其他问题"}
symptom: {en: "A result of the problem above", zh: "由上面的问题引起"}
possible: {en: "Possible cause", zh: "可能的原因"}
noise: {en: "Messages you can ignore", zh: "可以忽略的信息"}
error: {en: "Error", zh: "错误"}
warning: {en: "Warning", zh: "警告"}
harmless: {en: "Harmless", zh: "无害"}
browse: {en: "Browse all known errors", zh: "浏览全部已知报错"}
search: {en: "Search in your own words", zh: "用自己的话搜索"}
