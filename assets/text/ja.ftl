### Japanese. Model-made from en.ftl, and not checked by a native speaker.

## This language

language-name = 日本語
language-called = { $tag ->
    [en] 英語
    [de] ドイツ語
    [es] スペイン語
    [fr] フランス語
    [ja] 日本語
    [ko] 韓国語
    [pt-BR] ポルトガル語
    [ru] ロシア語
   *[zh-Hans] 中国語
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
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
}
date-and-time = { $date } { $time }
seconds = { $whole }.{ $tenths }秒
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
score = スコア
best = ベスト
new-game = 新ゲーム
controls-line = 矢印キーか{ $letters }でスライド。
controls-line-rebound = 設定したキーでスライド。
controls-line-touch = スワイプでタイルをスライド。
controls-line-arrows = 矢印を押してタイルをスライド。
game-over = ゲーム終了
move-count = 手数：{ $moves }
you-win = { $tile }達成！
rule-line = 同じ数字のタイルは合体します。
goal-line = 同じ数字を合体させて{ $tile }を作りましょう。
to-beat = 目標
keep-going = 続ける
back = 戻る

## Boards and options

bad-row-count = 盤面は「/」「;」または改行で区切った2～8行で指定しますが、これは{ $rows }行です
bad-row-length = 盤面の{ $row }行目は{ $cells }マスですが、{ $columns }マス必要です
bad-shape = 盤面は2～8列で8マス以上必要ですが、これは{ $rows }×{ $columns }です
board-too-long = 盤面としては長すぎます
bad-hex-digits = 16進数の盤面は、先頭の0も含めて1マスにつき1桁ですが、これは{ $digits }桁です
hex-pattern = これはソルバーのパターンで、fは固定されたタイルを表します。実際のタイルを書いてください
blank-heading = 表の1行目が空なので、見出しか盤面の行か分かりません。各マスに0を書くか、その行を削除してください
read-as-exponents = 数字は指数として読み取りました。1は2、11は2048です。
read-blank-column = すべての行で空欄の列があり、空きマスかどうか分かりません。
read-other-lines = 一部の行は読み飛ばしました。
read-digit-order = 最初の桁を左上のマスとしましたが、右下から書くプログラムもあります。
read-digit-count = 1桁を1マスとしました。4×4なら先頭に0を足して16桁にしてください。
read-walls = fだけの行と列は壁とみなしました。
read-as = 盤面は { $board } として読み取ります。
cell-not-a-number = 盤面の{ $row }行{ $column }列：「{ $typed }」は数値ではありません（空きマスは「0」か「.」と書きます）
cell-not-a-tile = 盤面の{ $row }行{ $column }列：「{ $typed }」はタイルの数字（2、4、8、16など）ではありません
cell-too-large = 盤面の{ $row }行{ $column }列：「{ $typed }」は入力できる最大のタイル1073741824を超えています
board-has-no-tile = 盤面にタイルがないため、動かせません
bad-size = size：「{ $typed }」は4や3x4のようなサイズではありません。各辺は2～8で、合計8マス以上必要です
bad-seed = seed：「{ $typed }」は0から18446744073709551615までの整数ではありません
bad-opening-tiles = opening-tiles：「{ $typed }」は1でも2でもありません
bad-fours = fours：「{ $typed }」は10でも20でもありません
size-differs-from-board = sizeは{ $size }ですが、盤面は{ $board }です
bad-language = lang：「{ $typed }」は{ $tags }のいずれでもありません
bad-move-letter = { $number }手目：「{ $typed }」はL、R、U、Dのいずれでもありません
on-line = { $line }行目：{ $error }

## Starting the window

built-without-window = このビルドにはウィンドウがありません。遊ぶにはデフォルトの機能でビルドしてください。ほかの使い方は --help で確認できます
no-display = ディスプレイを開けませんでした。デスクトップセッションでtwenty48を実行してください（DISPLAYまたはWAYLAND_DISPLAYの指定が必要です）。ディスプレイが不要なコマンドは --help で確認できます
no-gpu = 使用できるGPUが見つかりません。Vulkan、OpenGL、Metal、DirectX 12のいずれかのドライバーをインストールまたは更新してください（DebianとUbuntuでは、mesa-vulkan-driversならGPUがなくても動きます）
missing-library = システムライブラリが不足しています。DebianとUbuntuでは、libxkbcommon-x11-0、libxcursor1、libxi6をインストールしてください（{ $detail }）
gpu-failed = GPUまたはディスプレイが動作を停止しました。twenty48を起動し直してください

## For screen readers

board = 盤面
empty-cell = 空き
board-rows = { $first }。{ $next }
card-lines = { $first }。{ $next }
said-score = スコア{ $score }。
said-merge = 合体して{ $value }になりました。
said-new-tile = { $row }行{ $column }列に新しい{ $value }。
said-blocked = その方向には動かせません。
said-undone = 1手戻しました。
said-help-offer = ヘルプを使うと、このゲームはベストスコアの対象外になります。Enterで承諾、スライドで取り消します。
said-new-board = 新しい盤面です。
said-autoplay-started = コーチがプレイします。どれかキーを押すと止まります。
said-autoplay-stopped = コーチがプレイを止めました。

## The web page

bad-address = このアドレスのオプションは無視されました：{ $error }
web-description = タイルをスライドして同じ数字を合体させ、2048を目指そう。オフラインでも遊べます。
web-loading = ゲームを読み込み中
web-starting = 起動中
web-retry = 再試行
web-no-script = このゲームにはJavaScriptが必要です。有効にしてから、ページを再読み込みしてください。
web-too-old = ブラウザが古いため、ゲームを実行できません。更新するか、次のいずれかをお使いください：
web-sandboxed = このサイトのフレーム内ではゲームを実行できません。次のアドレスで直接開いてください。
web-download-failed = ゲームをダウンロードできませんでした。接続を確認してください。
web-download-stalled = ダウンロードが長時間止まったままです。
web-download-refused = サイトからゲームの一部が届きませんでした。
web-crashed = エラーが発生し、ゲームが停止しました。
web-grid-help = 矢印キーでマスを読み上げ、文字キーでスライドします。Escかクリックで終了します。
web-copy-by-hand = これをコピーしてください：
web-paste-by-hand = コードかリンクを貼り付けてください：
web-done = 完了
picked-file-unreadable = そのファイルは読み込めませんでした

## Undo, the menu and the rules

undo = 1手戻す
redo = やり直す
best-assisted = ベスト*
assisted-line = *アシストあり（{ $marks }）のベストスコアは別枠です。
said-first-help = このゲームのスコアは、別枠の「ベスト*」の対象になります。
help-costs = ベストスコアの対象外に
help-accept = 使う
help-decline = 使わずに続ける
seen-line = *一度見たタイル順なので、ベストスコアの対象外です。
typed-line = *自作の盤面から始めたゲームは、ベストスコアの対象外です。
imported-line = *取り込んだゲームは、ベストスコアの対象外です。
old-game-kept = 前のゲームは「メニュー」の「履歴」に残っています。
menu = メニュー
this-game = このゲーム
menu-daily = 毎日、みんなが同じタイルでプレイ
menu-daily-done = 今日はプレイ済み。結果を見る
menu-rules = 2×4から8×8の盤面で新しいゲーム
menu-this-game = 分析・共有・コーチのプレイを見る
menu-practice = レッスン、自分のミス、好きな盤面
menu-history = 全ゲーム、取り込み、バックアップ
menu-progress = ベストスコアと改善点
menu-help = ルール、コツ、操作方法
menu-settings = 言語、配色、サウンド、キー
practice = 練習
last-shared = 最後に開いたゲーム
streak-of = { $days }日連続
watch-coach = コーチのお手本
size-and-rules = サイズとルール
rule-size = 盤面
size-other = その他
size-rows = 行数
size-columns = 列数
rule-opening-tiles = 最初のタイル数
rule-fours = 4が出る確率
rules-goal = { $tile }を作れば勝ちです。
rules-advanced = 詳細ルール
rules-note = プレイ中のゲームは「履歴」に残ります。
start-game = 開始
board-size = { $rows }×{ $columns }
one-in = 1/{ $count }

## History and statistics

history = 履歴
history-empty = プレイしたゲームは、途中のものも含めてすべてここに残ります。
game-count = { $games }ゲーム
by-date = 新しい順
by-score = スコア順
save-list = 一覧を保存
saved-game = 保存したゲーム
in-play = プレイ中
points = { $score }点
status-won = 勝ち
status-drawn = 引き分け
status-lost = 負け
status-open = 途中
status-unfinished = 途中
daily-of = { $date }のデイリー
challenge-of = 目標{ $score }点の挑戦状
two-opening-tiles = 最初のタイル2枚
more-fours = 4の確率1/5
mark-undo = 手を戻した
mark-coach = コーチ
mark-typed = 自作の盤面
mark-import = 取り込み
mark-seen = 一度見たタイル順
assisted-by = アシスト：{ $marks }
from-elsewhere = 別の場所でプレイ
resume = 再開
delete = 削除
delete-title = 削除しますか？
delete-warning = 削除したゲームは元に戻せません。ベストスコアは残ります。
delete-daily = これはデイリーです。削除すると、その日は連続日数に数えられません。
delete-keep = 残す
delete-confirm = 完全に削除
statistics-kind = { $board }のゲーム
statistics-rules = プレイしたルール
best-times = ベストタイム
assisted = アシストあり
unassisted = アシストなし
best-score = ベストスコア
highest-tile = 最大タイル
games = ゲーム数
wins = 勝利数
no-games-yet = この条件のゲームはまだありません
scores-plot = スコアの推移（最高{ $highest }）

## Endings, times and challenges

rank = { $games ->
    [1] 初めてのゲーム
   *[other] { $place ->
        [1] { $games }ゲーム中の自己ベスト
       *[other] 自己{ $place }位（{ $games }ゲーム中）
    }
}
rank-assisted = { $games ->
    [1] 初めてのアシストありゲーム
   *[other] アシストあり{ $games }ゲーム中{ $place }位
}
played-for = タイム { $time }
show-cause = 盤面で見る
splits = 大きなタイルまでの時間
time-plot = 時間の使い方（合計{ $time }）
slowest-move = 最も長考した手：{ $time }
send-back = 送り返す
rivalry-won = { $yours }対{ $theirs }であなたの勝ちです。
rivalry-lost = { $theirs }対{ $yours }で相手の勝ちです。
rivalry-drawn = どちらも{ $yours }点で引き分けです。
split = { $tile }到達 { $time }
split-ahead = ベストより{ $gap }速い
split-behind = ベストより{ $gap }遅い
clock = タイマー
show = 表示
hide = 非表示
arrows = 画面上の矢印ボタン
score-to-beat = 目標スコア
score-to-beat-assisted = 目標（アシストあり）
challenge-about = 相手とまったく同じタイルが出ます。ルールは{ $rules }です。
challenge-answered = 挑戦状に返事が来ました
they-had-help = 相手のゲームはアシストありです。
your-score = あなた
their-score = 相手
challenge-accept = 挑戦する
challenge-again = もう一度プレイ
challenge-seen = 一度見たタイル順なので、プレイしてもベストスコアの対象外です。
shared-board = 共有された盤面
keep-dead-game = 履歴に残す
game-filed = ゲームを履歴に保存しました。

## The daily game

daily = デイリー
daily-about = { $date }は、みんなに同じタイルが出ます。2048を作るか最後までプレイすると、連続日数が続きます。
daily-line = { $date }のデイリー。
daily-line-repeat = プレイ済みのタイル順なので、このゲームは練習扱いです。
daily-line-late = このデイリーは日付が過ぎたため、記録の対象外です。
attempt-repeat = 再挑戦
attempt-late = 期限切れ
daily-first-result = あなたの結果：{ $points }、最大タイル{ $tile }
daily-play = 今日のゲームへ
daily-return = ゲームに戻る
daily-leave = 通常の新ゲーム
daily-today = 今日のゲーム
daily-spoiler = 先に自分でプレイしましょう。このゲームを見たり保存したりすると、その日は連続日数に数えられません。
daily-copy = 結果を共有
daily-see = ゲームを見る
calendar = 過去の日
calendar-about = 各日に最大のタイルを表示します。後から遊んだ日には*が付き、連続日数には入りません。
month-before = 前の月
month-after = 次の月
daily-result-button = 結果
daily-result = twenty48 デイリー { $date }：{ $points }、最大タイル{ $tile }、{ $moves }手、{ $streak }日連続
streak = 連続日数
days-finished = 達成日数

## Sharing

share = 共有
share-whole = ゲーム全体
share-whole-about = すべての手が入ります。再生したり、別の場所で続きを遊んだりできます。
share-challenge = 挑戦状
share-challenge-about = 同じタイルで、あなたのスコアに挑んでもらいます。
copy-link = リンクコピー
copy-code = コードコピー
save-file = ファイル保存
copied = コピーしました。
not-copied = クリップボードを使えませんでした。代わりにファイルに保存してください
file-saved = 保存しました：{ $path }
file-not-saved = ファイルを保存できませんでした：{ $error }
import = ほかの人のゲームを開く
import-and-backup = 取り込みとバックアップ
import-about = ゲームのコードやリンクを貼り付けるか、ファイルをこのウィンドウにドロップしてください。あなたのゲームはそのまま残ります。
import-formats = 次の形式も開けます：{ $formats }。
paste = 貼り付け
pick-file = ファイルを選ぶ
no-file-dialog = ファイル選択画面が使えず、{ $folder }にも該当するファイルがありません。このウィンドウにドロップしてください
nothing-to-paste = クリップボードにテキストがありません
opening = ゲームを開いています：{ $percent }%
shared-game = 共有されたゲーム
challenge = 挑戦状
play-same-tiles = 同じタイルでプレイ
add-and-resume = 保存して続ける
own-game-stays = どれを選んでも、あなたのゲームは「履歴」に残ります。

## Records that cannot be read

formats = 2048verseと2048nextのリプレイ、andstatusの.game2048.json、オリジナル版のgameState
not-a-record = これはtwenty48の棋譜、コード、リンクのいずれでもありません。ほかに開ける形式は、{ $formats }です
unsupported-size = このゲームの盤面は{ $rows }×{ $columns }です。開けるのは各辺が2～8で、合計8マス以上の盤面です
stray-character = 2048verseのリプレイに、使われないはずの文字があります。誤った文字コードで保存された可能性があります
other-rules = このゲームは、4の出る確率、斜めの移動、別のタイルなど、異なるルールのものです
analysis-is-no-game = これはゲームではなく、2048EndgameTablebase形式の分析です。ゲーム自体のリプレイを開いてください
illegal-tile = { $number ->
    [0] 最初のタイルが正しくありません。2か4が1～2枚、別々のマスにある必要があります
   *[other] { $number }手目のあと、空きマスに新しい2か4がちょうど1枚出た形になっていません
}
ends-elsewhere = 手順をたどっても最後の盤面にならないため、一部の手が欠けています
only-last-board = 手を戻したあとなどでファイルの手が欠けているため、最後の盤面だけを開きました。
only-last-moves = 手を戻したあとなどでファイルの手が欠けているため、最後の{ $moves }手だけを開きました。
half-score = そのプログラムは得点を半分で数えるため、ここではスコアが2倍になります。
bad-gzip = このgzipファイルは壊れているか、途中で切れています
record-too-large = 上限の64 MBを超えています
record-too-long = 棋譜が上限の1000万手を超えています
record-cut-off = 棋譜が途中で切れています
record-malformed = 棋譜の{ $line }行{ $column }列の形式が正しくありません
record-lacks-field = 棋譜に有効な「{ $name }」がありません
record-from-newer-version = この棋譜には新しいバージョンのtwenty48が必要です
code-cut-off = コードが途中で切れているか、書き換えられています（本来の長さに足りません）
code-altered = コードが書き換えられています（チェックサムが一致しません）
code-invalid = コードが、ありえない盤面を表しています
illegal-move = 棋譜の{ $number }手目（{ $letter }）は無効です。その方向にスライドできるタイルがありません
file-unreadable = { $path }を読み込めません：{ $error }

## Saving

not-saved = 未保存
not-saved-line = このゲームは保存されていません。バックアップしてください。
not-saved-because = ゲームが保存されていません：{ $error }。
saved-again = 保存が復旧し、すべて保存されました。
old-game-not-saved = 前のゲームを保存できませんでした。twenty48を開いている間は「履歴」に残ります。
unsaved-games = 未保存のゲームが{ $games }件あり、いま終了すると失われます。
saving-fails = 保存できません：{ $error }。数秒ごとに再試行しています。
copy-unsaved = { $games ->
    [1] テキストでコピー
   *[other] 全件テキストでコピー
}
copy-unsaved-about = コピーしたテキストをどこかに残しておき、あとでtwenty48に貼り付けてください。
leave-title = 保存せずに終了？
leave-stay = プレイを続ける
leave-anyway = 終了する
left-unsaved = { $games ->
    [1] ゲームを保存できませんでした：{ $error }。コードを twenty48 --open CODE で開いてください
   *[other] { $games }件のゲームを保存できませんでした：{ $error }。各コードを twenty48 --open CODE で開いてください
}
not-deleted = ゲームを削除できませんでした：{ $error }
browser-storage-refused = ブラウザのストレージがいっぱいか、ブロックされています
save-missing = セーブデータが見つかりません
deleted-elsewhere = このゲームは別の場所で削除されました。続けてプレイすると再び保存されます
save-damaged = セーブデータが壊れています
save-set-aside = 壊れたセーブデータを別の場所に移しました。ほかのゲームは無事です
save-from-newer-version = 新しいバージョンのtwenty48のセーブデータがあったため、変更せずに残しました
save-unreadable = セーブデータを読み込めませんでした：{ $error }

## Backups

back-up = バックアップ
open-own-tab = 新しいタブで開く
backup-about = バックアップは、すべてのゲーム、ベストスコア、連続日数、パズル、設定を1つにまとめたファイルです。
backup-save = バックアップ保存
restore-about = 復元すると、バックアップ内のゲームがいまあるゲームに追加されます。どちらのデータも失われません。
restore-pick = バックアップから復元
restoring = バックアップを復元中：{ $percent }%
restored-added = { $games ->
    [0] バックアップから追加されたゲームはありません。
   *[other] バックアップから{ $games }件のゲームを追加しました。
}
restored-already-here = { $games }件はすでにありました。
restored-deleted = その後ここで削除した{ $games }件は戻していません。
restored-old-deletions = 削除の記録は直近1,000件までなので、それ以前に削除したゲームは戻ったかもしれません。
restored-damaged = バックアップの前から壊れていたもの：{ $files }。
restored-left-out = { $games }件はバックアップにしかないため、ファイルは残しておいてください。
restored-newer-parts = 一部には新しいバージョンのtwenty48が必要なため、ファイルは残しておいてください。
restore-stopped = 一部を保存できませんでした：{ $error }。
not-a-backup = これはtwenty48のバックアップではありません
game-is-no-backup = これはバックアップではなく、1つのゲームです。twenty48 --open FILE で開いてください
backup-is-no-game = これはゲームではなく、バックアップです。twenty48 restore FILE で復元してください
backup-too-large = バックアップが上限の64 MBを超えています
backup-too-many-files = バックアップが上限の20万ファイルを超えています
backup-cut-off = バックアップが途中で切れているため、何も復元されませんでした
backup-damaged = バックアップが壊れているため、何も復元されませんでした
backup-from-newer-version = このバックアップには新しいバージョンのtwenty48が必要なため、何も復元されませんでした
backup-incomplete = 読み込めなかったデータは、バックアップに含まれていません：{ $error }
backup-has-damage = すべてバックアップしましたが、次のものは壊れていて完全には復元できません：{ $files }
nothing-to-back-up = バックアップするものがありません
storage-erased-when-unused = Safariでは1週間遊ばないと記録が消えます。バックアップがあれば安心です。
storage-starts-empty = Safariの記録はありません。Safariでバックアップしてここで復元を。
storage-erased-on-quit = このサイト内では、Safariを終了すると記録が消えます。

## The coach

hint = ヒント
hint-line = { $way }へスライド：{ $merit }。
hint-waiting = コーチが考え中…
show-win = 確実な手順を見る
autoplay = 自動プレイ
autoplay-line = コーチがプレイ中です。キーかタップで止まります。
autoplay-stop = 停止
pace = 速さ：{ $pace }
pace-slow = 遅い
pace-brisk = 速め
pace-fast = 速い
pace-fastest = 最速
coach-failed = コーチを起動できませんでした
coach-lacks-files = この盤面用のコーチのファイルをダウンロードできず、確率は分かりません。すぐ負ける危険だけを見ます
cancel = やめる

## Why one move is better than another

way = { $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}
row-along = { $wall ->
    [left] 左端の列
    [right] 右端の列
    [up] 最上段
   *[down] 最下段
}
chance-tiny = <1%
chance-club = 中級者（シミュレーション）が{ $tile }を作れる確率
chance-expert = 上級者（シミュレーション）が{ $tile }を作れる確率
chance-engine = コンピューターが{ $tile }を作れる確率
chance-perfect = 最善を尽くして{ $tile }を作れる正確な確率
chance-unknown = この盤面の確率は不明のため、すぐ負ける危険で評価します
chance-past-largest = この盤面で作れる最大のタイルができました
grade-best = 最善
grade-good = 好手
grade-slip = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
grade-autoplay = 自動プレイ
formation-block = ブロック型
formation-snake = スネーク型
plan = { $formation }で{ $tile }を作成中
verdict = { $way }へのスライドは、{ $reason }。
merit-only = 唯一動かせる手です
merit-makes = { $tile }ができます
merit-certain = { $moves }手以内に必ず{ $tile }ができます
merit-as-good = { $best }と同じくらい良い手です
merit-safer = すぐに負ける危険を減らせます
merit-corner = { $tile }を角にキープできます
merit-leaves-corner = { $tile }を角から外す価値があります
merit-row = { $row }を崩さずに済みます
merit-unforced = { $slide }への強制スライドの危険を減らせます
merit-return = { $tile }を角に入れられます
merit-untrapped = { $tile }を閉じ込めずに済みます
merit-merge = 2枚の{ $tile }を合体できます
merit-line-up = 2枚の{ $tile }を並べられます
merit-room = 空きマスを多く残せます
merit-formation = 固定したタイルを動かさずに済みます
merit-chain = { $tile }と{ $larger }が隣り合います
merit-chance = { $tile }を作れる確率が最も高くなります
merit-engine = コンピューターのおすすめです
flaw-risk = { $moves }手以内に負ける危険があります（{ $chance }）
flaw-corner = { $tile }を角から外してしまいます
flaw-row = { $row }を崩してしまいます
flaw-forced = { $slide }への強制スライドを招く危険があります（{ $chance }）
flaw-return = { $tile }を角の外に残してしまいます
flaw-trapped = { $tile }が大きいタイルの間に閉じ込められた形になります
flaw-merge = 2枚の{ $tile }の合体を逃してしまいます
flaw-line-up = 2枚の{ $tile }を離したままにしてしまいます
flaw-room = 空きマスが少なくなります
flaw-formation = 固定したタイルがずれてしまいます
flaw-chain = { $tile }と{ $larger }が離れてしまいます
flaw-chance = { $tile }を作れる確率が下がります
pattern-corner-given-up = 最大のタイルが角から離れました
pattern-forced-slide = 悪い手しか残らない危険を冒しました
pattern-row-broken = 大きなタイルの列が崩れました
pattern-return-missed = 最大のタイルを角に戻しませんでした
pattern-tile-trapped = 小さなタイルが閉じ込められました
pattern-merge-missed = 合体を見逃しました
pattern-rescue-missed = より安全な手を見逃しました
pattern-crowding = 盤面を埋めすぎました
pattern-disorder = タイルの並びが乱れました
pattern-bad-luck = 新しいタイルの運が悪かったです
pattern-slow-decline = 盤面が少しずつ埋まりました
pattern-good-move = 妙手

## The review of a game

turning-point = 勝負の分かれ目
lost-at = 敗因は{ $number }手目：{ $pattern }
mistake-count = { $count ->
    [0] 目立ったミスなし
   *[other] 見直したいミスが{ $count }件
}
no-moves-to-review = まだ1手も動かしていません
review-lacks-files = コーチのファイルを取得できません
chance-plot = 最初の手から最後の手までの、次の大きいタイルを作れる確率
accuracy = 正確度
standard-beginner = 初心者
standard-fair = まずまず
standard-good = 良い
standard-excellent = 優秀
luck = 運
luck-good = 良い
luck-average = 普通
luck-bad = 悪い
moment-risk = { $played }へのスライドには、{ $moves }手以内に負ける危険がありました（確率{ $chance }、{ $other }なら{ $against }）。
moment-forced = { $played }へ動かすと、{ $slide }への強制スライドを招く危険がありました（確率{ $chance }、{ $other }なら{ $against }）。
moment-corner = { $played }へのスライドで、{ $tile }が角から外れました。{ $better }なら角にキープできました。
moment-row = { $played }へのスライドで、{ $row }が崩れました。{ $better }なら崩さずに済みました。
moment-return = { $played }へのスライドで、{ $tile }が角の外に残りました。{ $better }なら角に入れられました。
moment-trapped = { $played }へのスライドで、{ $tile }が大きいタイルの間に閉じ込められた形になりました。{ $better }なら避けられました。
moment-merge = { $played }へのスライドで、合体を逃しました。{ $better }なら2枚の{ $tile }を合体できました。
moment-line-up = { $played }へのスライドで、2枚の{ $tile }が離れたままになりました。{ $better }なら並べられました。
moment-room = { $played }へのスライドで、盤面が窮屈になりました（空きは{ $cells }マス、{ $other }なら{ $against }マス）。
moment-formation = { $played }へのスライドで、固定したタイルがずれました。{ $better }なら動かさずに済みました。
moment-chain = { $played }へのスライドで、{ $tile }と{ $larger }が離れました。{ $better }なら隣り合っていました。
moment-chance = { $played }へのスライドで、{ $tile }を作れる確率が下がりました（{ $chance }、{ $other }なら{ $against }）。
moment-good-move = { $played }へのスライドは、ピンチでの唯一の好手でした。{ $merit }。
moment-slow-decline = 特定の一手やタイルが敗因ではありません。ここから少しずつ、合体できないタイルで盤面が埋まっていきました。
outcome-forced = 実際にそうなりました。
outcome-forced-into-row = 実際にそうなり、{ $row }に{ $tile }が入り込みました。
outcome-not-forced = 今回は運よく助かりました。
outcome-corner-taken = 実戦では、空いた角に{ $tile }が入りました。
outcome-row-entered = 実戦では、そこに{ $tile }が入り込みました。
outcome-never-returned = 実戦では、最後まで角に戻れませんでした。
outcome-lost = { $moves ->
    [0] 実戦では、次のタイルでゲーム終了となりました。
   *[other] 実戦では、{ $moves }手後にゲーム終了となりました。
}
luck-sound = { $played }へのスライドに問題はありませんでした。
luck-ended = 新しく出た{ $tile }でゲーム終了となりました（確率{ $chance }）。
luck-forced = 新しく出た{ $tile }のせいで、{ $slide }への強制スライドになりました（確率{ $chance }）。
luck-corner = 新しく出た{ $tile }が角に入ってしまいました（確率{ $chance }）。
luck-fell-badly = 新しく出た{ $tile }は、最悪に近い出方でした。

## The analysis screen

analyse = 分析
analysis = 分析
watch = 再生して分析
move-of = { $number }/{ $moves }手目
last-board = 最後の盤面
last-board-over = グラフの点は、重要な局面を示しています。
last-board-open = 最後の盤面のアドバイスは、続きをプレイして「ヒント」で確認できます。
replay-position = 手数
replay-speed = 速さ
play = 再生
pause = 一時停止
step-back = 1手戻る
step-forward = 1手進む
previous-moment = 前の重要局面
next-moment = 次の重要局面
speed = { $times }×
play-on = 続きから
reviewing = ゲームを振り返り中：{ $percent }%
review-stop = 振り返りを中止
review-start = ゲームを振り返る
ellipsis = …
way-played = { $way }（実戦）
way-blocked = 動かせません
autoplay-move = 自動プレイが選ぶ手です。自動プレイは高得点を狙うため、この確率とは基準が違います。
trying = 手を試す
moves-tried = { $moves ->
    [0] スライドしてお試し
   *[other] { $moves }手お試し中
}
trying-note = ここで出るタイルはランダムで、何も保存されません。
trying-over = 手を戻して、別の方向を試しましょう。
trying-return = ゲームに戻る
chance-of-tile = { $tile }を作れる確率
count-of = { $count }/{ $total }

## Setting up a board

editor = 盤面を作る
editor-about = 好きな盤面を分析したり、ほかで遊んでいるゲームを追ったりできます。
editor-cell = { $row }行{ $column }列：{ $tile }
editor-stuck = この盤面には動かせる手がありません
editor-empty = 空き
editor-double = ×2
editor-play = プレイ
follow = 別のゲームを追う
follow-first = 別のゲームと同じ手を、ここでも指してください。
follow-edit = 盤面を直す
follow-on = 続きを追う
follow-place = 新しいタイルを置く
follow-help = マスをタップすると2、もう一度で4になります。矢印キーでマスを選び、2か4を押すこともできます。
editor-clear = 全消去
editor-help = マスをタップしてから、タイルを選びます。数字を入力し、スペースキーで次のマスへ進むこともできます。数字を貼り付けると、盤面全体に入ります。

## Puzzles

puzzles-own = 自分のミス
puzzles-own-about = 自分のゲームの盤面と、レッスンで間違えた問題です。
puzzles-none-yet = ゲームを最後までプレイすると、ミスがここに集まります。
puzzles-due = 復習{ $count }問
drills = 終盤の練習
drills-about = 大きなタイルを動かさずに、さらに大きなタイルを作ります。
drill-task = 2つ目の{ $tile }を作ると、連鎖して{ $target }になります。
drill-task-single = もう1つ{ $tile }を作って、2つを合体させましょう。
drill-again = やり直す
drill-mend = 大きいタイルを元の位置に戻すか、やり直してください。
drill-broken = 形が崩れています
drill-mistake = 直前のミス
lessons = レッスン
difficulty-easy = 初級
difficulty-medium = 中級
difficulty-hard = 上級
puzzle-own = 実戦から
puzzle-again = 再挑戦
puzzle-task = 最善の方向へスライド
puzzle-own-task = 以前ミスした盤面です。コーチと同じくらい良い手なら正解です。
puzzle-show = 答えを見る
puzzle-right = 正解
puzzle-wrong = 残念
puzzle-answer = 答え
puzzle-next = 次へ
round-over = ラウンド終了
round-result = 一発正解 { $result }問
round-missed = { $missed ->
    [0] 全問正解です！
   *[other] 間違えた問題は、あとでまた出題されます。
}
round-done = 完了
round-more = もう1ラウンド
lesson-corner = 角を守る
lesson-row = 主力の列を守る
lesson-forced = 安全な手を残す
lesson-return = 角を取り戻す
lesson-trapped = 小タイルを救う
lesson-merge = 合体を見つける
lesson-rescue = ピンチを脱出する
rule-corner = 最大のタイルの定位置は角です。動かさないようにしましょう。
rule-row = 大きいタイルは、壁から離さないようにしましょう。
rule-forced = 3段が埋まって合体もできないと、悪い方向へのスライドを強いられます。
rule-return = 新しいタイルに場所を取られる前に、最大のタイルを角に戻しましょう。
rule-trapped = 大きいタイルに囲まれた小さいタイルは、どれとも合体できません。
rule-merge = 同じ数字のタイルを、大きいものから隣り合わせにしましょう。
rule-rescue = 盤面が埋まってきたら、次のタイルの出方ごとに、残る手を考えましょう。

## Habits and progress

progress = 上達度
habit = あなたのクセ
habit-count = { $losses ->
    [1] 前回負けたゲームでは、{ $habit }。
   *[other] 最近負けた{ $losses }ゲームのうち{ $count }ゲームで、{ $habit }。
}
habit-in-games = この{ $games }ゲーム中{ $count }ゲームで、{ $habit }。
habit-corner = 最大のタイルを角にキープできませんでした
habit-row = 主力の列を崩してしまいました
habit-forced = 強制スライドによって主力の列が崩れました
habit-return = 角に戻すチャンスを逃しました
habit-trapped = 小さいタイルが閉じ込められ、盤面が詰まりました
habit-merge = 合体を見逃して盤面が詰まりました
habit-rescue = ピンチを脱出する手を見逃しました
habit-none = 最近負けたゲームに、目立ったクセはありません。
habit-unknown = ゲームを最後までプレイすると、コーチが敗因を教えてくれます。
habit-practise = 練習する
habit-reviewing = 残り{ $games }ゲームを振り返り中…
habit-unreviewed = { $games }件のゲームは振り返りができませんでした。
progress-rates = { $games }ゲームで作ったタイル
progress-too-few = 4ゲーム終えると、最近の成績を以前と比べられます。
progress-mean = 平均スコア
progress-made = { $tile }を作れたゲーム
progress-lately = 直近{ $count }回
progress-before = その前の{ $count }回

## Settings

settings = 設定
settings-other = その他
follow-system = 自動
theme = テーマ
theme-light = ライト
theme-dark = ダーク
theme-high-contrast = くっきり
motion = アニメーション
motion-off = オフ
motion-slow = 遅い
motion-normal = 標準
motion-fast = 速い
sound = サウンド
mute = 消音
sound-is-on = サウンドはオンです。
sound-is-off = サウンドはオフです。
full-screen = 全画面
built-without-gamepads = このビルドはゲームパッドに対応していません。使うには --features gamepad を付けてビルドしてください。

## Choosing a language

language = 言語
language-of-system = 自動：{ $language }
language-coming = { $language }を読み込み中…
language-note = 翻訳はAIモデルによるもので、ネイティブスピーカーの確認は受けていません。
language-not-fetched = { $language }をダウンロードできませんでした。接続を確認して、もう一度選んでください
language-lacks-font = { $language }を表示できるフォントが見つかりません。Noto Sans CJKなどをインストールしてください

## About

about = 情報
about-version = twenty48 { $version }
about-licence = 自由ソフトウェアです。MITライセンスとApache 2.0ライセンスのどちらかを選んで利用できます。
about-parts = Bevy、Notoフォント、そのほかの自由ソフトウェアを使用しており、それぞれのライセンスが適用されます。
licences = ライセンス表記
licences-not-here = ソースコードからのビルドのため、ライセンス表記は各クレートのソースに含まれています。
not-opened = { $path }を開けるプログラムがありません

## Keys

keys = キー設定
slide-left = 左へスライド
slide-right = 右へスライド
slide-up = 上へスライド
slide-down = 下へスライド
key-left = 左矢印
key-right = 右矢印
key-up = 上矢印
key-down = 下矢印
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-escape = Esc
keypad-key = テンキー{ $key }
no-key = なし
add-key = キーを追加
remove-key = { $key }を解除
reset-keys = 全キーをリセット
reset-keys-about = すべての操作が標準のキーに戻り、設定したキーは消えます。
keys-are-reset = 標準のキーに戻しました。
press-a-key = 「{ $command }」に使うキーを押してください。
fixed-keys = Esc、Tab、Enter、スペースは画面の操作に使うため、選べません。
key-is-dead = そのキーは、次の文字にアクセント記号を付けるためのものです。別のキーを選んでください。
key-is-browsers = そのキーはブラウザが使用しています。別のキーを選んでください。
keys-unknown-layout = W、A、S、DはUS配列でその位置にあるキーのことで、刻印に関係なくスライドに使えます。1回ずつ押すと、お使いのキーボードの文字がここに表示されます。
key-in-use = 使用中のキー
key-conflict = { $key }は「{ $other }」に割り当て済みです。「{ $command }」に変更しますか？
key-is-last = 元の操作のキーはなくなります。
move-key = 変更する

## How to play

help = 遊び方
help-slide = スライドすると、すべてのタイルがその方向へ動き、新しい2か4が現れます。
help-merge = 同じ数字のタイルが2枚ぶつかると合体し、できた数字がスコアに加わります。
help-corner = 最大のタイルは角に、次に大きいタイルはその隣に置きましょう。その壁から離れる方向へは、なるべくスライドしないのがコツです。
help-goal = { $tile }を作れば勝ちです。そのまま続けることもできます。どこにも動かせなくなるとゲーム終了です。
help-saving = 1手ごとに自動で保存されます。「1手戻す」やコーチの助けを使ったゲームの記録は別枠になります。
help-pointer-heading = タッチとマウス
help-pointer = ウィンドウ内のどこでも、スワイプやドラッグで操作できます。
help-arrows = スワイプやキー操作が難しいときは、4つの矢印を表示してタップやクリックで遊べます。
help-screen-keys = Tabと矢印キーでボタンを選び、Enterで決定します。分析では、左右キーで1手ずつ、上下キーで重要局面ごとに移動し、スワイプかヒントのキーで手を試せます。
help-gamepad-heading = ゲームパッド
help-gamepad = 方向パッドかスティックでスライドします。4つのボタンは、下が決定、右が「メニュー」または「戻る」、左が「1手戻す」、上が「ヒント」です。ショルダーボタンでフォーカスを移動します。
