### Simplified Chinese. Model-made from en.ftl, and not checked by a native speaker.

## This language

language-name = 简体中文
language-called = { $tag ->
    [en] 英语
    [de] 德语
    [es] 西班牙语
    [fr] 法语
    [ja] 日语
    [ko] 韩语
    [pt-BR] 葡萄牙语
    [ru] 俄语
   *[zh-Hans] 中文
}

## Numbers, dates and punctuation

thousands-separator = ,
percent = { $number }%
percent-fine = { $whole }.{ $tenths }%
date = { $year }年{ $month }{ $day }日
month-of-year = { $year }年{ $month }月
month = { $number ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
}
weekday = { $number ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
date-and-time = { $date } { $time }
seconds = { $whole }.{ $tenths } 秒
points-won = +{ $points }
sentence = { $clause }。
paragraph = { $first }{ $next }
list = { $first }、{ $next }
details = { $first } · { $next }
captioned = { $caption }：{ $value }
with-caveats = { $text }（{ $caveats }）

## The game

title = 2048
window-title = twenty48
score = 得分
best = 最高分
new-game = 新游戏
controls-line = 用方向键或 { $letters } 移动方块。
controls-line-rebound = 用自定义按键移动方块。
controls-line-touch = 滑动屏幕来移动方块。
controls-line-arrows = 点按方向按钮来移动方块。
game-over = 游戏结束
move-count = 步数：{ $moves }
you-win = 合出 { $tile } 了！
rule-line = 相同的方块会合并。
goal-line = 合并相同的方块，合出 { $tile }。
to-beat = 目标分
keep-going = 继续玩
back = 返回

## Boards and options

bad-row-count = 棋盘应有 2 到 8 行，用“/”、“;”或换行分隔，但这里有 { $rows } 行
bad-row-length = 棋盘第 { $row } 行有 { $cells } 格，但应为 { $columns } 格
bad-shape = 棋盘应有 2 到 8 列且至少 8 格，但这里是 { $rows }×{ $columns }
board-too-long = 内容太长，不可能是棋盘
bad-hex-digits = 十六进制棋盘每格一位（包括开头的 0），但这里有 { $digits } 位
hex-pattern = 这是求解器的模式，每个 f 代表一个固定的方块。请改写成实际的方块
blank-heading = 表格的第一行是空的，无法判断是表头还是棋盘的一行。请在各格填 0，或删掉这一行
read-as-exponents = 这些数字按指数读取：1 表示 2，11 表示 2048。
read-blank-column = 有一列在每行都是空白，可能是空格子，也可能不算。
read-other-lines = 已跳过文本中的部分行。
read-digit-order = 第一位被当作左上角的格子，但有些程序从右下角写起。
read-digit-count = 每一位被当作一格。如果是 4×4，请在开头补 0 到 16 位。
read-walls = 整行或整列的 f 被当作墙。
read-as = 棋盘读作 { $board }。
cell-not-a-number = 棋盘第 { $row } 行第 { $column } 列：“{ $typed }”不是数字（空位请写 0 或 .）
cell-not-a-tile = 棋盘第 { $row } 行第 { $column } 列：“{ $typed }”不是有效的方块（应为 2、4、8、16 等）
cell-too-large = 棋盘第 { $row } 行第 { $column } 列：“{ $typed }”超过了可输入的最大方块 1073741824
board-has-no-tile = 棋盘上没有方块，无法走棋
bad-size = size：“{ $typed }”不是 4 或 3x4 这样的尺寸。每边 2 到 8 格，总共至少 8 格
bad-seed = seed：“{ $typed }”不是 0 到 18446744073709551615 的整数
bad-opening-tiles = opening-tiles：“{ $typed }”不是 1 或 2
bad-fours = fours：“{ $typed }”不是 10 或 20
size-differs-from-board = size 为 { $size }，但棋盘为 { $board }
bad-language = lang：“{ $typed }”不是 { $tags } 之一
bad-move-letter = 第 { $number } 步：“{ $typed }”不是 L、R、U 或 D
on-line = 第 { $line } 行：{ $error }

## Starting the window

built-without-window = 此版本没有图形窗口；要玩游戏，请用默认特性构建，或参阅 --help
no-display = 无法连接显示环境。请在桌面会话中运行 twenty48（须由 DISPLAY 或 WAYLAND_DISPLAY 指定），或用 --help 查看无需显示环境的命令
no-gpu = 未找到可用的 GPU。请安装或更新 Vulkan、OpenGL、Metal 或 DirectX 12 驱动（在 Debian 和 Ubuntu 上，mesa-vulkan-drivers 没有 GPU 也能用）
missing-library = 缺少系统库。在 Debian 和 Ubuntu 上，请安装 libxkbcommon-x11-0、libxcursor1 和 libxi6（{ $detail }）
gpu-failed = GPU 或显示环境已停止工作。请重新启动 twenty48

## For screen readers

board = 棋盘
empty-cell = 空
board-rows = { $first }；{ $next }
card-lines = { $first }。{ $next }
said-score = 得分 { $score }。
said-merge = 合并为 { $value }。
said-new-tile = 第 { $row } 行第 { $column } 列出现新方块 { $value }。
said-blocked = 这个方向滑不动。
said-undone = 已撤销一步。
said-help-offer = 使用帮助后，本局将不计入最高分。按 Enter 接受，走一步即拒绝。
said-new-board = 新棋盘。
said-autoplay-started = 教练正在演示，按任意键停止。
said-autoplay-stopped = 教练已停止演示。

## The web page

bad-address = 已忽略此网址中的选项：{ $error }
web-description = 滑动方块，合并相同数字，冲向 2048。离线也能玩。
web-loading = 正在加载游戏
web-starting = 正在启动
web-retry = 重试
web-no-script = 游戏需要 JavaScript。请启用后刷新本页。
web-too-old = 浏览器版本太旧，无法运行游戏。请更新，或改用以下浏览器：
web-sandboxed = 此网站的框架不允许游戏运行。请用这个地址单独打开：
web-download-failed = 游戏下载失败。请检查网络连接。
web-download-stalled = 下载长时间没有进展。
web-download-refused = 网站没有传来完整的游戏。
web-crashed = 游戏出错，已停止运行。
web-grid-help = 现在方向键用于朗读格子，字母键用于滑动。按 Esc 或点击即可退出。
web-copy-by-hand = 请复制以下内容：
web-paste-by-hand = 请粘贴对局码或链接：
web-done = 完成
picked-file-unreadable = 无法读取该文件

## Undo, the menu and the rules

undo = 撤销
redo = 重做
best-assisted = 最高分*
assisted-line = *有辅助的对局（{ $marks }）单独计算最高分。
said-first-help = 本局成绩将单独计入“最高分*”。
help-costs = 将不计入最高分
help-accept = 使用
help-decline = 不用，继续玩
seen-line = *你见过这组方块，本局不计最高分。
typed-line = *从自定义棋盘开始的对局不计最高分。
imported-line = *导入的对局不计最高分。
old-game-kept = 上一局已保存在“菜单”的“历史”中。
menu = 菜单
this-game = 本局
menu-daily = 每天一局，所有人的方块都一样
menu-daily-done = 今天已完成，看看成绩吧
menu-rules = 在 2×4 到 8×8 的棋盘上开新局
menu-this-game = 分析、分享，或观看教练下
menu-practice = 课程、你的失误和任意棋盘
menu-history = 全部对局、导入与备份
menu-progress = 你的最高分和改进方向
menu-help = 规则、窍门和操作方法
menu-settings = 语言、配色、声音和按键
practice = 练习
last-shared = 你最近打开的一局
streak-of = 连续 { $days } 天
watch-coach = 看教练玩
size-and-rules = 大小与规则
rule-size = 棋盘
size-other = 其他
size-rows = 行数
size-columns = 列数
rule-opening-tiles = 开局方块数
rule-fours = 新方块为 4 的概率
rules-goal = 合出 { $tile } 即获胜。
rules-advanced = 高级规则
rules-note = 当前对局会保留在“历史”中。
start-game = 开始
board-size = { $rows }×{ $columns }
one-in = 1/{ $count }

## History and statistics

history = 历史
history-empty = 你玩的每一局都会保存在这里，无论是否玩完。
game-count = { $games } 局
by-date = 最新优先
by-score = 高分优先
save-list = 保存列表
saved-game = 已存对局
in-play = 进行中
points = { $score } 分
status-won = 获胜
status-drawn = 平局
status-lost = 落败
status-open = 未完成
status-unfinished = 未完成
daily-of = { $date }的每日一局
challenge-of = 挑战 { $score } 分
two-opening-tiles = 开局 2 个方块
more-fours = 1/5 概率出 4
mark-undo = 悔棋
mark-coach = 教练
mark-typed = 自定义棋盘
mark-import = 导入
mark-seen = 见过的方块
assisted-by = 辅助：{ $marks }
from-elsewhere = 来自别处的对局
resume = 继续
delete = 删除
delete-title = 删除这一局？
delete-warning = 删除后无法恢复。你的最高分会保留。
delete-daily = 这是你的每日一局。删除后，那一天就不能计入连续天数。
delete-keep = 保留
delete-confirm = 永久删除
statistics-kind = { $board } 的对局
statistics-rules = 玩过的规则
best-times = 最快用时
assisted = 有辅助
unassisted = 无辅助
best-score = 最高分
highest-tile = 最大方块
games = 局数
wins = 胜局
no-games-yet = 还没有这类对局
scores-plot = 得分走势，最高 { $highest }

## Endings, times and challenges

rank = { $games ->
    [1] 你的第一局
   *[other] { $place ->
        [1] { $games } 局中你的最佳成绩
       *[other] 在你的 { $games } 局中排第 { $place }
    }
}
rank-assisted = { $games ->
    [1] 你的首场有辅助对局
   *[other] 在有辅助的 { $games } 局中排第 { $place }
}
played-for = 用时 { $time }
show-cause = 带我看看
splits = 合出各大数的用时
time-plot = 时间分布，共 { $time }
slowest-move = 最慢的一步：{ $time }
send-back = 回传成绩
rivalry-won = 你赢了，{ $yours } 比 { $theirs }。
rivalry-lost = 对方赢了，{ $theirs } 比 { $yours }。
rivalry-drawn = 平局，双方都是 { $yours } 分。
split = 合出 { $tile } 用时 { $time }
split-ahead = 比最佳快 { $gap }
split-behind = 比最佳慢 { $gap }
clock = 计时器
show = 显示
hide = 隐藏
arrows = 屏幕方向按钮
score-to-beat = 目标分
score-to-beat-assisted = 目标分（有辅助）
challenge-about = 你拿到的方块和对方完全一样，规则为 { $rules }。
challenge-answered = 你的挑战有回音了
they-had-help = 对方使用了辅助。
your-score = 你
their-score = 对方
challenge-accept = 应战
challenge-again = 再玩一次
challenge-seen = 你见过这组方块，再玩不计最高分。
shared-board = 分享的棋盘
keep-dead-game = 存入历史
game-filed = 该对局已存入历史。

## The daily game

daily = 每日一局
daily-about = { $date }，所有人拿到的方块都一样。合出 2048 或玩到结束，即可保持连续天数。
daily-line = { $date }的每日一局。
daily-line-repeat = 你玩过这组方块，本局仅作练习。
daily-line-late = 这场每日一局已过期，不再计入成绩。
attempt-repeat = 重玩
attempt-late = 过期
daily-first-result = 你的成绩：{ $points }，最大方块 { $tile }
daily-play = 玩今天这局
daily-return = 返回对局
daily-leave = 新开普通对局
daily-today = 今天的对局
daily-spoiler = 请先自己玩这组方块。观看或保存这一局后，那一天就不能计入连续天数。
daily-copy = 分享成绩
daily-see = 查看对局
calendar = 以往的每日一局
calendar-about = 每一天显示你的最大方块。补玩的日期带有 *，不计入连续天数。
month-before = 上个月
month-after = 下个月
daily-result-button = 成绩
daily-result = twenty48 每日一局 { $date }：{ $points }，最大方块 { $tile }，{ $moves } 步，连续 { $streak } 天
streak = 连续天数
days-finished = 完成天数

## Sharing

share = 分享
share-whole = 完整对局
share-whole-about = 包含每一步，可以回放，也可以换个地方接着玩。
share-challenge = 发起挑战
share-challenge-about = 同样的方块，看谁能超过你的得分。
copy-link = 复制链接
copy-code = 复制对局码
save-file = 保存文件
copied = 已复制。
not-copied = 无法访问剪贴板。请改为保存文件
file-saved = 已保存为 { $path }
file-not-saved = 无法保存文件：{ $error }
import = 打开别人的对局
import-and-backup = 导入与备份
import-about = 粘贴对局码或链接，或把对局文件拖到此窗口。你自己的对局不受影响。
import-formats = 还可以打开：{ $formats }。
paste = 粘贴
pick-file = 选择文件
no-file-dialog = 这里没有文件对话框，{ $folder } 中也没有这类文件。请把文件拖到此窗口
nothing-to-paste = 剪贴板中没有文本
opening = 正在打开对局：{ $percent }%
shared-game = 分享的对局
challenge = 挑战
play-same-tiles = 用同样的方块玩
add-and-resume = 保存并接着玩
own-game-stays = 无论怎么选，你自己的对局都会保留在“历史”中。

## Records that cannot be read

formats = 2048verse 和 2048next 的回放、andstatus 的 .game2048.json 和原版游戏的 gameState
not-a-record = 这不是 twenty48 的对局记录、对局码或链接。其他可打开的格式有 { $formats }
unsupported-size = 该对局使用 { $rows }×{ $columns } 的棋盘。只能打开每边 2 到 8 格、总共至少 8 格的棋盘
stray-character = 该 2048verse 回放含有不应出现的字符。保存时可能用错了编码
other-rules = 该对局使用了其他规则，例如不同的 4 的概率、斜向移动或不同的方块
analysis-is-no-game = 这是 2048EndgameTablebase 格式的分析，不是对局。请打开对局本身的回放
illegal-tile = { $number ->
    [0] 该对局的开局方块不符合规则：应为一到两个 2 或 4，且各占一格
   *[other] 第 { $number } 步之后，该对局没有在空位上恰好出现一个新的 2 或 4
}
ends-elsewhere = 按该对局的走法无法得到最终局面，说明缺了一些步骤
only-last-board = 文件中缺少部分步骤（例如撤销之后），因此只打开了最后的棋盘。
only-last-moves = 文件中缺少部分步骤（例如撤销之后），因此只打开了最后 { $moves } 步。
half-score = 那个程序只计一半的分数，因此这里的得分是它的两倍。
bad-gzip = 该 gzip 文件已损坏或不完整
record-too-large = 内容超过了 64 MB 的上限
record-too-long = 对局记录超过了 1000 万步的上限
record-cut-off = 对局记录不完整，结尾缺失
record-malformed = 对局记录第 { $line } 行第 { $column } 列格式有误
record-lacks-field = 对局记录缺少有效的“{ $name }”
record-from-newer-version = 该对局记录需要更新版本的 twenty48
code-cut-off = 对局码不完整或被改动过：实际长度比标明的短
code-altered = 对局码被改动过：校验和不匹配
code-invalid = 对局码描述的棋盘不可能存在
illegal-move = 对局记录的第 { $number } 步（{ $letter }）不合规则：没有方块能朝该方向滑动
file-unreadable = 无法读取 { $path }：{ $error }

## Saving

not-saved = 未保存
not-saved-line = 本局目前无法保存，请备份。
not-saved-because = 你的对局目前无法保存：{ $error }。
saved-again = 保存已恢复正常，所有内容均已保存。
old-game-not-saved = 上一局未能保存。只要不关闭 twenty48，它就会暂存在“历史”中。
unsaved-games = 有 { $games } 局尚未保存，现在退出就会丢失。
saving-fails = 保存失败：{ $error }。每隔几秒会自动重试。
copy-unsaved = { $games ->
    [1] 复制为文本
   *[other] 全部复制为文本
}
copy-unsaved-about = 把复制的文本存在任何地方，以后再粘贴回 twenty48 即可。
leave-title = 不保存就退出？
leave-stay = 继续玩
leave-anyway = 仍然退出
left-unsaved = { $games ->
    [1] 有一局未能保存：{ $error }。请用 twenty48 --open CODE 打开它的对局码
   *[other] 有 { $games } 局未能保存：{ $error }。请用 twenty48 --open CODE 逐个打开对局码
}
not-deleted = 无法删除该对局：{ $error }
browser-storage-refused = 浏览器的存储空间已满或被禁用
save-missing = 未找到存档
deleted-elsewhere = 这一局已在此窗口之外被删除。继续玩会重新保存它
save-damaged = 存档已损坏
save-set-aside = 一个损坏的存档已另行存放，其他对局不受影响
save-from-newer-version = 有一个存档来自更新版本的 twenty48，已原样保留
save-unreadable = 有一个存档无法读取：{ $error }

## Backups

back-up = 备份
open-own-tab = 在新标签页打开
backup-about = 备份是一个文件，包含你的全部对局、最高分、连续天数、谜题和设置。
backup-save = 保存备份
restore-about = 恢复会把备份中的对局添加到现有对局中，两边都不会丢失任何内容。
restore-pick = 从备份恢复
restoring = 正在恢复备份：{ $percent }%
restored-added = { $games ->
    [0] 没有从备份中添加对局。
   *[other] 已从备份中添加 { $games } 局。
}
restored-already-here = 有 { $games } 局原本就在这里。
restored-deleted = 有 { $games } 局此后已在这里删除，未予恢复。
restored-old-deletions = 只会记住最近 1,000 次删除，更早删除的对局可能已恢复。
restored-damaged = 备份前就已损坏：{ $files }。
restored-left-out = 有 { $games } 局只存在于备份中，请保留该文件。
restored-newer-parts = 部分内容需要更新版本的 twenty48，请保留该文件。
restore-stopped = 部分内容未能保存：{ $error }。
not-a-backup = 这不是 twenty48 的备份
game-is-no-backup = 这是一局游戏，不是备份。请用 twenty48 --open FILE 打开
backup-is-no-game = 这是备份，不是一局游戏。请用 twenty48 restore FILE 恢复
backup-too-large = 备份超过了 64 MB 的上限
backup-too-many-files = 备份超过了 20 万个文件的上限
backup-cut-off = 备份不完整，因此未恢复任何内容
backup-damaged = 备份已损坏，因此未恢复任何内容
backup-from-newer-version = 该备份需要更新版本的 twenty48，因此未恢复任何内容
backup-incomplete = 部分内容无法读取，未包含在备份中：{ $error }
backup-has-damage = 已备份全部内容，但以下文件已损坏，无法完整恢复：{ $files }
nothing-to-back-up = 没有可备份的内容
storage-erased-when-unused = 一周不玩，Safari 就会清除你的对局。备份一下就不会丢。
storage-starts-empty = Safari 中的对局不在这里。请先在那边备份，再到这里恢复。
storage-erased-on-quit = 在此网站内，Safari 退出时会清除你的对局。

## The coach

hint = 提示
hint-line = 建议{ $way }滑：{ $merit }。
hint-waiting = 教练正在思考…
show-win = 演示必胜走法
autoplay = 自动演示
autoplay-line = 教练正在演示，按任意键或点按屏幕即可停止。
autoplay-stop = 停止
pace = 速度：{ $pace }
pace-slow = 慢
pace-brisk = 较快
pace-fast = 快
pace-fastest = 最快
coach-failed = 无法启动教练
coach-lacks-files = 未能下载教练用于此棋盘的文件，因此不知道概率，只看很快输掉的风险
cancel = 取消

## Why one move is better than another

way = { $direction ->
    [left] 向左
    [right] 向右
    [up] 向上
   *[down] 向下
}
row-along = { $wall ->
    [left] 最左一列
    [right] 最右一列
    [up] 最上一行
   *[down] 最下一行
}
chance-tiny = <1%
chance-club = 模拟的进阶玩家合出 { $tile } 的概率
chance-expert = 模拟的高手合出 { $tile } 的概率
chance-engine = 电脑合出 { $tile } 的概率
chance-perfect = 完美走法合出 { $tile } 的精确概率
chance-unknown = 此盘面的概率未知，因此按很快输掉的风险评级
chance-past-largest = 你已合出这个棋盘上可能的最大方块
grade-best = 最佳
grade-good = 不错
grade-slip = 欠妥
grade-mistake = 失误
grade-blunder = 大错
grade-autoplay = 自动演示
formation-block = 块形
formation-snake = 蛇形
plan = { $formation }，正在合 { $tile }
verdict = { $way }滑{ $reason }。
merit-only = 是唯一能走的一步
merit-makes = 能合出 { $tile }
merit-certain = { $moves } 步之内必能合出 { $tile }
merit-as-good = 和{ $best }滑差不多一样好
merit-safer = 不容易马上输掉
merit-corner = 能把 { $tile } 留在角落
merit-leaves-corner = 值得让 { $tile } 离开角落
merit-row = 能保持{ $row }完整
merit-unforced = 被迫{ $slide }滑的风险更小
merit-return = 能把 { $tile } 送进角落
merit-untrapped = 不会让 { $tile } 被困
merit-merge = 能合并两个 { $tile }
merit-line-up = 能让两个 { $tile } 对齐
merit-room = 能留出更多空位
merit-formation = 不会移动已固定的方块
merit-chain = 能让 { $tile } 挨着 { $larger }
merit-chance = 合出 { $tile } 的概率最高
merit-engine = 是电脑的选择
flaw-risk = 有在 { $moves } 步内输掉的风险（{ $chance }）
flaw-corner = 会让 { $tile } 离开角落
flaw-row = 会拆散{ $row }
flaw-forced = 可能导致被迫{ $slide }滑（{ $chance }）
flaw-return = 会让 { $tile } 留在角落之外
flaw-trapped = 会让一个 { $tile } 困在大方块之间
flaw-merge = 会错过合并两个 { $tile } 的机会
flaw-line-up = 会让两个 { $tile } 凑不到一起
flaw-room = 会让空位更少
flaw-formation = 会移动已固定的方块
flaw-chain = 会让 { $tile } 和 { $larger } 分开
flaw-chance = 会降低合出 { $tile } 的概率
pattern-corner-given-up = 最大的方块离开了角落
pattern-forced-slide = 你冒了只剩坏棋可走的风险
pattern-row-broken = 你拆散了大方块所在的一行
pattern-return-missed = 最大的方块没有回到角落
pattern-tile-trapped = 小方块被困在大方块之间
pattern-merge-missed = 你错过了一次合并
pattern-rescue-missed = 你错过了更安全的一步
pattern-crowding = 你让棋盘变得太满
pattern-disorder = 方块的顺序被打乱了
pattern-bad-luck = 新方块落得不巧
pattern-slow-decline = 棋盘逐渐被填满
pattern-good-move = 妙手

## The review of a game

turning-point = 转折点
lost-at = 输在第 { $number } 步：{ $pattern }
mistake-count = { $count ->
    [0] 没有明显失误
   *[other] 有 { $count } 处失误值得回顾
}
no-moves-to-review = 还没有走任何一步
review-lacks-files = 未能下载教练的文件
chance-plot = 从第一步到最后一步，合出下一个大方块的概率
accuracy = 准确度
standard-beginner = 新手
standard-fair = 尚可
standard-good = 良好
standard-excellent = 优秀
luck = 运气
luck-good = 好
luck-average = 一般
luck-bad = 差
moment-risk = { $played }滑有在 { $moves } 步内输掉的风险（概率为 { $chance }，{ $other }滑则为 { $against }）。
moment-forced = { $played }滑可能导致被迫{ $slide }滑（概率为 { $chance }，{ $other }滑则为 { $against }）。
moment-corner = { $played }滑让 { $tile } 离开了角落。{ $better }滑本可以把它留住。
moment-row = { $played }滑拆散了{ $row }。{ $better }滑本可以保持它完整。
moment-return = { $played }滑让 { $tile } 留在了角落之外。{ $better }滑本可以把它送进角落。
moment-trapped = { $played }滑让一个 { $tile } 困在了大方块之间。{ $better }滑就不会这样。
moment-merge = { $played }滑错过了一次合并。{ $better }滑本可以合并两个 { $tile }。
moment-line-up = { $played }滑让两个 { $tile } 凑不到一起。{ $better }滑本可以让它们对齐。
moment-room = { $played }滑让棋盘变挤了：只剩 { $cells } 个空位，{ $other }滑则有 { $against } 个。
moment-formation = { $played }滑移动了已固定的方块。{ $better }滑则不会。
moment-chain = { $played }滑让 { $tile } 和 { $larger } 分开了。{ $better }滑能让它们挨在一起。
moment-chance = { $played }滑降低了合出 { $tile } 的概率（{ $chance }，{ $other }滑则为 { $against }）。
moment-good-move = { $played }滑是险境中唯一的好棋：这一步{ $merit }。
moment-slow-decline = 这局并非输在某一步或某个方块上。从这里开始，棋盘渐渐被无法合并的方块填满了。
outcome-forced = 结果真的发生了。
outcome-forced-into-row = 结果真的发生了，一个 { $tile } 挤进了{ $row }。
outcome-not-forced = 你侥幸躲过了。
outcome-corner-taken = 结果角落被一个 { $tile } 占了。
outcome-row-entered = 结果一个 { $tile } 挤了进来。
outcome-never-returned = 结果它再也没回到角落。
outcome-lost = { $moves ->
    [0] 下一个方块一出现，游戏就结束了。
   *[other] 又走了 { $moves } 步，游戏就结束了。
}
luck-sound = { $played }滑没有问题。
luck-ended = 新出现的 { $tile } 终结了这一局（概率为 { $chance }）。
luck-forced = 新出现的 { $tile } 迫使你{ $slide }滑（概率为 { $chance }）。
luck-corner = 新出现的 { $tile } 落在了你的角落（概率为 { $chance }）。
luck-fell-badly = 新出现的 { $tile } 是当时最糟的几种可能之一。

## The analysis screen

analyse = 分析
analysis = 分析
watch = 回放并分析
move-of = 第 { $number }/{ $moves } 步
last-board = 最终局面
last-board-over = 图上的圆点标出了关键时刻。
last-board-open = 想知道最终局面该怎么走，可以接着玩并使用提示。
replay-position = 步数
replay-speed = 速度
play = 播放
pause = 暂停
step-back = 上一步
step-forward = 下一步
previous-moment = 上个关键时刻
next-moment = 下个关键时刻
speed = { $times }×
play-on = 接着玩
reviewing = 正在复盘：{ $percent }%
review-stop = 停止复盘
review-start = 开始复盘
ellipsis = …
way-played = { $way }（实战）
way-blocked = 滑不动
autoplay-move = 这是自动演示的走法。它追求最高得分，而这些数字衡量的不是得分。
trying = 试走
moves-tried = { $moves ->
    [0] 滑动即可试走
   *[other] 已试走 { $moves } 步
}
trying-note = 这里的新方块是随机的，任何内容都不会保存。
trying-over = 撤销一步，换个方向试试。
trying-return = 返回对局
chance-of-tile = 合出 { $tile } 的概率
count-of = { $count }/{ $total }

## Setting up a board

editor = 自定义棋盘
editor-about = 分析任意棋盘，或同步你在别处下的对局。
editor-cell = 第 { $row } 行第 { $column } 列：{ $tile }
editor-stuck = 这个棋盘已无路可走
editor-empty = 空
editor-double = ×2
editor-play = 开始玩
follow = 同步别处的对局
follow-first = 在这里走出与那局游戏相同的一步。
follow-edit = 修正棋盘
follow-on = 继续同步
follow-place = 放置新方块
follow-help = 点一下格子放 2，再点一下变成 4。也可以用方向键选格子，再按 2 或 4。
editor-clear = 清空
editor-help = 先点格子，再选方块。也可以逐个输入数字，按空格键跳到下一格。粘贴数字可填满整个棋盘。

## Puzzles

puzzles-own = 我的错题
puzzles-own-about = 来自你对局中的局面，以及课程中答错的题。
puzzles-none-yet = 玩完一局，你的失误就会收录到这里。
puzzles-due = { $count } 题待重练
drills = 残局
drills-about = 不移动大方块，合出更大的方块。
drill-task = 再合出一个 { $tile }，就能连锁合并成 { $target }。
drill-task-single = 再合出一个 { $tile }，并把两个合并。
drill-again = 重新开始
drill-mend = 把大方块移回原位，或重新开始。
drill-broken = 阵型已被打乱
drill-mistake = 上一个失误
lessons = 课程
difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
puzzle-own = 来自你的对局
puzzle-again = 再试一次
puzzle-task = 朝最佳方向滑动
puzzle-own-task = 你曾在这个局面失手。只要走得和教练一样好，就算答对。
puzzle-show = 查看答案
puzzle-right = 答对了
puzzle-wrong = 这次没答对
puzzle-answer = 答案
puzzle-next = 下一题
round-over = 本轮结束
round-result = 一次答对 { $result } 题
round-missed = { $missed ->
    [0] 本轮全对！
    [1] 答错的那道题以后还会出现。
   *[other] 答错的题以后还会出现。
}
round-done = 完成
round-more = 再来一轮
lesson-corner = 守住角落
lesson-row = 守住大数行
lesson-forced = 留条后路
lesson-return = 夺回角落
lesson-trapped = 解救小方块
lesson-merge = 找准合并
lesson-rescue = 摆脱险境
rule-corner = 最大的方块应该待在角落，别动它。
rule-row = 千万别让大方块离开它们靠着的那条边。
rule-forced = 三行填满又无法合并，你就只能往不利的方向滑。
rule-return = 趁新方块还没占位，把最大的方块送回角落。
rule-trapped = 小方块夹在大方块之间，就和谁都合并不了。
rule-merge = 让相同的方块挨在一起，从最大的开始。
rule-rescue = 棋盘快满时，想想每种新方块出现后你还能怎么走。

## Habits and progress

progress = 成长
habit = 你的习惯
habit-count = { $losses ->
    [1] 上一场败局中，{ $habit }。
   *[other] 最近 { $losses } 场败局中，有 { $count } 场是因为{ $habit }。
}
habit-in-games = 这 { $games } 局中有 { $count } 局，{ $habit }。
habit-corner = 你没有把最大的方块留在角落
habit-row = 你拆散了大数行
habit-forced = 被迫滑动拆散了你的大数行
habit-return = 你错过了回到角落的机会
habit-trapped = 被困的小方块堵住了棋盘
habit-merge = 你错过合并，导致棋盘堵塞
habit-rescue = 你错过了摆脱险境的机会
habit-none = 从最近的败局来看，你没有明显的坏习惯。
habit-unknown = 玩完一局，教练就会告诉你输在哪里。
habit-practise = 去练习
habit-reviewing = 正在复盘，还剩 { $games } 局…
habit-unreviewed = 有 { $games } 局无法复盘。
progress-rates = { $games } 局中合出的方块
progress-too-few = 玩满四局后，就能对比最近和之前的表现。
progress-mean = 平均分
progress-made = 合出 { $tile } 的对局
progress-lately = 最近 { $count } 局
progress-before = 之前 { $count } 局

## Settings

settings = 设置
settings-other = 更多
follow-system = 自动
theme = 主题
theme-light = 浅色
theme-dark = 深色
theme-high-contrast = 高对比
motion = 动画
motion-off = 关
motion-slow = 慢
motion-normal = 正常
motion-fast = 快
sound = 声音
mute = 静音
sound-is-on = 声音已开启。
sound-is-off = 声音已关闭。
full-screen = 全屏
built-without-gamepads = 此版本不支持手柄。如有需要，请用 --features gamepad 构建。

## Choosing a language

language = 语言
language-of-system = 自动：{ $language }
language-coming = 正在加载：{ $language }…
language-note = 译文由 AI 模型生成，未经母语人士校对。
language-not-fetched = 无法下载“{ $language }”。请检查网络连接，然后重新选择
language-lacks-font = 未找到能显示“{ $language }”的字体。请安装一款，例如 Noto Sans CJK

## About

about = 关于
about-version = twenty48 { $version }
about-licence = 自由软件，可任选 MIT 许可证或 Apache 2.0 许可证。
about-parts = 本游戏使用 Bevy、Noto 字体及其他自由软件制作，它们各有自己的许可证。
licences = 许可声明
licences-not-here = 此版本由源代码构建，许可声明位于各 crate 的源代码中。
not-opened = 没有程序能打开 { $path }

## Keys

keys = 按键
slide-left = 向左滑
slide-right = 向右滑
slide-up = 向上滑
slide-down = 向下滑
key-left = 左方向键
key-right = 右方向键
key-up = 上方向键
key-down = 下方向键
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-escape = Esc
keypad-key = 小键盘 { $key }
no-key = 未设置
add-key = 添加按键
remove-key = 移除 { $key }
reset-keys = 重置所有按键
reset-keys-about = 所有操作将恢复默认按键，你的自定义按键会被清除。
keys-are-reset = 已恢复默认按键。
press-a-key = 请按下要用于“{ $command }”的键。
fixed-keys = Esc、Tab、Enter 和空格键用于操作界面，不能选用。
key-is-dead = 这个键只用来给下一个字母加变音符号，请换一个。
key-is-browsers = 这个键已被浏览器占用，请换一个。
keys-unknown-layout = W、A、S、D 指美式键盘上对应位置的键，无论键帽上印着什么，都能用来滑动。各按一次，这里就会显示你键盘上的字母。
key-in-use = 按键已占用
key-conflict = { $key } 已用于“{ $other }”。要改用于“{ $command }”吗？
key-is-last = 原来的操作将不再有按键。
move-key = 更改

## How to play

help = 玩法
help-slide = 滑动一下，所有方块都会朝那个方向移动，随后出现一个新的 2 或 4。
help-merge = 两个相同的方块相遇会合二为一，合出的数字就是你得到的分数。
help-corner = 把最大的方块留在角落，第二大的紧挨着它。尽量别朝远离那条边的方向滑。
help-goal = 合出 { $tile } 即获胜，之后还可以接着玩。所有方块都动不了时，游戏结束。
help-saving = 每一步都会自动保存。用过撤销或教练帮助的对局单独计算纪录。
help-pointer-heading = 触屏与鼠标
help-pointer = 在窗口内任意位置滑动或拖动即可。
help-arrows = 如果不便滑动或按键，可以显示四个方向按钮，点按即可移动。
help-screen-keys = 用 Tab 和方向键在按钮间移动，按 Enter 确认。分析时，左右键逐步查看，上下键在关键时刻之间跳转，滑屏或按提示键可以试走。
help-gamepad-heading = 手柄
help-gamepad = 用十字键或摇杆滑动。正面四个按键中，下方的用于确认，右侧的打开菜单或返回，左侧的撤销，上方的给出提示。肩键用于移动焦点。
