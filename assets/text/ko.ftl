### Korean. Model-made from en.ftl, and not checked by a native speaker.

## This language

language-name = 한국어
language-called = { $tag ->
    [en] 영어
    [de] 독일어
    [es] 스페인어
    [fr] 프랑스어
    [ja] 일본어
    [ko] 한국어
    [pt-BR] 포르투갈어
    [ru] 러시아어
   *[zh-Hans] 중국어
}

## Numbers, dates and punctuation

thousands-separator = ,
percent = { $number }%
percent-fine = { $whole }.{ $tenths }%
date = { $year }년 { $month } { $day }일
month-of-year = { $year }년 { $month }월
month = { $number }월
weekday = { $number ->
    [1] 월
    [2] 화
    [3] 수
    [4] 목
    [5] 금
    [6] 토
   *[7] 일
}
date-and-time = { $date } { $time }
seconds = { $whole }.{ $tenths }초
points-won = +{ $points }
sentence = { $clause }.
paragraph = { $first } { $next }
list = { $first }, { $next }
details = { $first } · { $next }
captioned = { $caption }: { $value }
with-caveats = { $text } ({ $caveats })

## The game


## A message that ends in -line stands above the board, and has room for two lines of 45 Latin letters.

title = 2048
window-title = twenty48
score = 점수
best = 최고
new-game = 새 게임
controls-line = 방향키나 { $letters }로 미세요.
controls-line-rebound = 지정한 키로 미세요.
controls-line-touch = 스와이프로 타일을 미세요.
controls-line-arrows = 방향 버튼을 눌러 타일을 미세요.
game-over = 게임 오버
move-count = 이동: { $moves }
you-win = { $tile } 달성!
rule-line = 같은 타일은 합쳐져요.
goal-line = 같은 타일을 합쳐 { $tile } 타일을 만드세요.
to-beat = 목표
keep-going = 계속하기
back = 뒤로

## Boards and options

bad-row-count = 보드는 “/”, “;” 또는 줄바꿈으로 나눈 2~8개 행이어야 하는데, 지금은 { $rows }개예요
bad-row-length = 보드의 { $row }행이 { $cells }칸인데, { $columns }칸이어야 해요
bad-shape = 보드는 2~8개 열에 8칸 이상이어야 하는데, 지금은 { $rows }×{ $columns } 크기예요
board-too-long = 보드라고 하기에는 너무 길어요
bad-hex-digits = 16진수 보드는 앞의 0을 포함해 칸마다 한 자리여야 하는데, 지금은 { $digits }자리예요
hex-pattern = f가 고정된 타일을 뜻하는 솔버의 패턴이에요. 그 자리에 실제 타일을 적어 주세요
blank-heading = 표의 첫 줄이 비어 있어서 제목인지 행인지 알 수 없어요. 칸에 0을 쓰거나 그 줄을 지우세요
read-as-exponents = 숫자를 지수로 읽었어요. 1은 2, 11은 2048이에요.
read-blank-column = 모든 행에서 비어 있는 열이 있어서 빈칸인지 알 수 없어요.
read-other-lines = 일부 줄은 건너뛰었어요.
read-digit-order = 첫 자리를 왼쪽 위 칸으로 봤지만, 오른쪽 아래부터 쓰는 프로그램도 있어요.
read-digit-count = 한 자리를 한 칸으로 봤어요. 4×4라면 앞에 0을 붙여 16자리로 만드세요.
read-walls = f로만 된 행과 열은 벽으로 봤어요.
read-as = 보드는 이렇게 읽었어요: { $board }.
cell-not-a-number = 보드의 { $row }행 { $column }열: “{ $typed }” 값은 숫자가 아니에요(빈칸은 0 또는 . 기호로 적으세요)
cell-not-a-tile = 보드의 { $row }행 { $column }열: “{ $typed }” 값은 타일 숫자(2, 4, 8, 16 등)가 아니에요
cell-too-large = 보드의 { $row }행 { $column }열: “{ $typed }” 값은 입력할 수 있는 가장 큰 타일인 1073741824보다 커요
board-has-no-tile = 보드에 타일이 없어서 움직일 수 없어요
bad-size = size: “{ $typed }” 값은 4나 3x4 같은 크기가 아니에요. 각 변은 2~8칸이고 모두 8칸 이상이어야 해요
bad-seed = seed: “{ $typed }” 값은 0부터 18446744073709551615까지의 정수가 아니에요
bad-opening-tiles = opening-tiles: “{ $typed }” 값은 1이나 2가 아니에요
bad-fours = fours: “{ $typed }” 값은 10이나 20이 아니에요
size-differs-from-board = size는 { $size } 크기인데, 보드는 { $board } 크기예요
bad-language = lang: “{ $typed }” 값은 { $tags } 중에 없어요
bad-move-letter = { $number }번째 수: “{ $typed }” 문자는 L, R, U, D 중에 없어요
on-line = { $line }번째 줄: { $error }

## Starting the window

built-without-window = 이 빌드에는 창이 없어요. 플레이하려면 기본 기능으로 빌드하세요. 다른 사용법은 --help를 참고하세요
no-display = 디스플레이를 열 수 없어요. 데스크톱 세션에서 twenty48을 실행하거나(DISPLAY 또는 WAYLAND_DISPLAY 설정 필요), 디스플레이 없이 쓰는 명령을 --help에서 확인하세요
no-gpu = 사용할 수 있는 GPU가 없어요. Vulkan, OpenGL, Metal 또는 DirectX 12 드라이버를 설치하거나 업데이트하세요(Debian과 Ubuntu에서는 mesa-vulkan-drivers가 GPU 없이도 작동해요)
missing-library = 필요한 시스템 라이브러리가 없어요. Debian과 Ubuntu에서는 libxkbcommon-x11-0, libxcursor1, libxi6 패키지를 설치하세요({ $detail })
gpu-failed = GPU나 디스플레이가 작동을 멈췄어요. twenty48을 다시 시작하세요

## For screen readers

board = 보드
empty-cell = 빈칸
board-rows = { $first }; { $next }
card-lines = { $first }. { $next }
said-score = 점수 { $score }점.
said-merge = { $value } 타일로 합쳐졌어요.
said-new-tile = { $row }행 { $column }열에 새 타일 { $value }.
said-blocked = 그쪽으로는 움직이지 않아요.
said-undone = 한 수 되돌렸어요.
said-help-offer = 도움을 받으면 이 게임은 최고 점수에서 제외돼요. Enter는 수락, 밀기는 거절이에요.
said-new-board = 새 보드예요.
said-autoplay-started = 코치가 플레이해요. 아무 키나 누르면 멈춰요.
said-autoplay-stopped = 코치가 멈췄어요.

## The web page

bad-address = 이 주소의 옵션은 적용하지 않았어요: { $error }
web-description = 타일을 밀고 같은 숫자끼리 합쳐 2048을 만드세요. 오프라인에서도 즐길 수 있어요.
web-loading = 게임 불러오는 중
web-starting = 시작하는 중
web-retry = 다시 시도
web-no-script = 게임에 JavaScript가 필요해요. JavaScript를 켜고 페이지를 새로고침하세요.
web-too-old = 브라우저가 너무 오래되어 게임을 실행할 수 없어요. 업데이트하거나 다음 중 하나를 사용하세요:
web-sandboxed = 이 사이트의 프레임에서는 게임을 실행할 수 없어요. 이 주소에서 직접 여세요.
web-download-failed = 게임을 다운로드하지 못했어요. 인터넷 연결을 확인하세요.
web-download-stalled = 다운로드가 너무 오래 멈춰 있었어요.
web-download-refused = 사이트에서 게임을 끝까지 보내지 않았어요.
web-crashed = 오류가 발생해 게임이 멈췄어요.
web-grid-help = 이제 방향키로 칸을 읽고 문자 키로 타일을 밀어요. 끝내려면 Esc를 누르거나 클릭하세요.
web-copy-by-hand = 다음 내용을 복사하세요:
web-paste-by-hand = 코드나 링크를 붙여넣으세요:
web-done = 완료
picked-file-unreadable = 파일을 읽지 못했어요

## Undo, the menu and the rules

undo = 되돌리기
redo = 다시 실행
best-assisted = 최고*
assisted-line = *도움받은 게임은 최고 점수를 따로 매겨요({ $marks }).
said-first-help = 이제 이 게임의 최고 점수는 ‘최고*’에 따로 기록돼요.
help-costs = 최고 점수에서 제외돼요
help-accept = 사용
help-decline = 도움 없이 계속
seen-line = *이미 본 타일이라 이 게임은 최고 점수에 반영되지 않아요.
typed-line = *직접 만든 보드는 최고 점수에 반영되지 않아요.
imported-line = *가져온 게임은 최고 점수에 반영되지 않아요.
old-game-kept = 이전 게임은 메뉴의 ‘기록’에 있어요.
menu = 메뉴
this-game = 이번 게임
menu-daily = 매일 모두가 같은 타일로 플레이
menu-daily-done = 오늘은 완료! 결과를 확인하세요
menu-rules = 2×4부터 8×8까지 골라서 새 게임
menu-this-game = 분석하거나 공유하거나 코치의 플레이 보기
menu-practice = 레슨, 내 실수, 원하는 보드
menu-history = 모든 게임, 가져오기, 백업
menu-progress = 최고 점수와 고칠 점
menu-help = 규칙, 요령, 조작법
menu-settings = 언어, 색상, 소리, 키
practice = 연습
last-shared = 마지막으로 연 게임
streak-of = { $days }일 연속
watch-coach = 코치 시범 보기
size-and-rules = 크기와 규칙
rule-size = 보드
size-other = 기타
size-rows = 행
size-columns = 열
rule-opening-tiles = 시작 타일
rule-fours = 새 타일이 4일 확률
rules-goal = { $tile } 타일을 만들면 승리해요.
rules-advanced = 고급 규칙
rules-note = 하던 게임은 ‘기록’에 남아요.
start-game = 시작
board-size = { $rows }×{ $columns }
one-in = 1/{ $count }

## History and statistics

history = 기록
history-empty = 끝낸 게임도, 하다 만 게임도 모두 여기에 남아요.
game-count = 게임 { $games }판
by-date = 최신순
by-score = 점수순
save-list = 목록 저장
saved-game = 저장된 게임
in-play = 진행 중
points = { $score }점
status-won = 승리
status-drawn = 무승부
status-lost = 패배
status-open = 미완료
status-unfinished = 미완료
daily-of = { $date } 데일리 게임
challenge-of = { $score }점 넘기 도전
two-opening-tiles = 시작 타일 2개
more-fours = 4 확률 1/5
mark-undo = 수 되돌림
mark-coach = 코치
mark-typed = 직접 만든 보드
mark-import = 가져오기
mark-seen = 이미 본 타일
assisted-by = 도움: { $marks }
from-elsewhere = 다른 곳에서 한 게임
resume = 이어하기
delete = 삭제
delete-title = 게임을 삭제할까요?
delete-warning = 삭제하면 복원할 수 없어요. 최고 점수는 그대로 남아요.
delete-daily = 데일리 게임이에요. 삭제하면 그날은 연속 기록에 반영되지 않아요.
delete-keep = 남기기
delete-confirm = 영구 삭제
statistics-kind = { $board } 게임
statistics-rules = 플레이한 규칙
best-times = 최단 시간
assisted = 도움받음
unassisted = 도움 없음
best-score = 최고 점수
highest-tile = 최고 타일
games = 게임 수
wins = 승리
no-games-yet = 아직 해당하는 게임이 없어요
scores-plot = 점수 변화, 최고 { $highest }점

## Endings, times and challenges

rank = { $games ->
    [1] 첫 게임
   *[other] { $place ->
        [1] 내 게임 { $games }판 중 최고
       *[other] 내 게임 { $games }판 중 { $place }위
    }
}
rank-assisted = { $games ->
    [1] 도움받은 첫 게임
   *[other] 도움받은 { $games }판 중 { $place }위
}
played-for = 시간 { $time }
show-cause = 보드에서 보기
splits = 큰 타일까지 걸린 시간
time-plot = 시간을 쓴 곳, 모두 { $time }
slowest-move = 가장 오래 걸린 수: { $time }
send-back = 답장 보내기
rivalry-won = { $yours }점 대 { $theirs }점으로 이겼어요.
rivalry-lost = { $yours }점 대 { $theirs }점으로 졌어요.
rivalry-drawn = 둘 다 { $yours }점으로 비겼어요.
split = { $tile } 달성 { $time }
split-ahead = 최고보다 { $gap } 빠름
split-behind = 최고보다 { $gap } 느림
clock = 시계
show = 표시
hide = 숨기기
arrows = 화면 방향 버튼
score-to-beat = 목표 점수
score-to-beat-assisted = 목표 점수(도움받음)
challenge-about = 상대와 똑같은 타일이 나와요. 규칙: { $rules }.
challenge-answered = 도전에 답장이 왔어요
they-had-help = 상대의 게임은 도움을 받았어요.
your-score = 나
their-score = 상대
challenge-accept = 수락
challenge-again = 다시 도전
challenge-seen = 이미 본 타일이라 최고 점수에는 반영되지 않아요.
shared-board = 공유받은 보드
keep-dead-game = 기록에 보관
game-filed = 게임을 기록에 보관했어요.

## The daily game

daily = 데일리 게임
daily-about = { $date }에는 모두에게 같은 타일이 나와요. 2048을 만들거나 끝까지 플레이하면 연속 기록이 이어져요.
daily-line = { $date } 데일리 게임.
daily-line-repeat = 이미 플레이한 타일이라 이번 게임은 연습이에요.
daily-line-late = 날짜가 지난 데일리 게임이라 결과에 반영되지 않아요.
attempt-repeat = 재시도
attempt-late = 날짜 지남
daily-first-result = 내 결과: { $points }, 타일 { $tile }
daily-play = 오늘의 게임 시작
daily-return = 게임으로 돌아가기
daily-leave = 새 일반 게임
daily-today = 오늘의 게임
daily-spoiler = 먼저 직접 플레이하세요. 이 게임을 보거나 보관하면 그날은 연속 기록에 반영되지 않아요.
daily-copy = 결과 공유
daily-see = 게임 보기
calendar = 지난 날짜
calendar-about = 날짜마다 가장 큰 타일을 보여 줘요. 늦게 한 날에는 *가 붙고 연속 기록에 들어가지 않아요.
month-before = 이전 달
month-after = 다음 달
daily-result-button = 결과
daily-result = twenty48 데일리 { $date }: { $points }, 타일 { $tile }, { $moves }수, { $streak }일 연속
streak = 연속 기록
days-finished = 완료한 날

## Sharing

share = 공유
share-whole = 게임 전체
share-whole-about = 모든 수가 담겨 있어 다시 보거나 다른 곳에서 이어 할 수 있어요.
share-challenge = 도전
share-challenge-about = 같은 타일로 내 점수에 도전하게 해 보세요.
copy-link = 링크 복사
copy-code = 코드 복사
save-file = 파일 저장
copied = 복사했어요.
not-copied = 클립보드를 사용할 수 없어요. 대신 파일로 저장하세요
file-saved = 저장 위치: { $path }
file-not-saved = 파일을 저장하지 못했어요: { $error }
import = 다른 사람의 게임 열기
import-and-backup = 가져오기와 백업
import-about = 게임 코드나 링크를 붙여넣거나, 파일을 이 창에 끌어다 놓으세요. 내 게임은 그대로 남아요.
import-formats = 다음 형식도 열 수 있어요: { $formats }.
paste = 붙여넣기
pick-file = 파일 선택
no-file-dialog = 파일 선택 창을 쓸 수 없고, { $folder } 폴더에도 해당 파일이 없어요. 파일을 이 창에 끌어다 놓으세요
nothing-to-paste = 클립보드에 텍스트가 없어요
opening = 게임 여는 중: { $percent }%
shared-game = 공유받은 게임
challenge = 도전
play-same-tiles = 같은 타일로 플레이
add-and-resume = 보관하고 이어하기
own-game-stays = 무엇을 골라도 내 게임은 ‘기록’에 남아요.

## Records that cannot be read

formats = 2048verse와 2048next의 리플레이, andstatus의 .game2048.json, 원작 게임의 gameState
not-a-record = twenty48의 게임 데이터, 코드, 링크가 아니에요. 그 밖에 열 수 있는 형식: { $formats }
unsupported-size = { $rows }×{ $columns } 보드의 게임이에요. 각 변이 2~8칸이고 모두 8칸 이상인 보드만 열 수 있어요
stray-character = 2048verse 리플레이에 있을 수 없는 문자가 들어 있어요. 잘못된 인코딩으로 저장된 것일 수 있어요
other-rules = 4가 나올 확률, 대각선 이동, 다른 타일처럼 규칙이 다른 게임이에요
analysis-is-no-game = 게임이 아니라 2048EndgameTablebase 형식의 분석이에요. 게임의 리플레이를 열어 주세요
illegal-tile = { $number ->
    [0] 시작 타일은 서로 다른 칸에 놓인 2나 4 한두 개여야 하는데, 이 게임은 그렇지 않아요
   *[other] { $number }번째 수 다음에 빈칸에 2나 4가 하나 새로 나와야 하는데, 이 게임은 그렇지 않아요
}
ends-elsewhere = 적힌 수대로 두어도 마지막 보드가 나오지 않아요. 빠진 수가 있어요
only-last-board = 되돌리기 등으로 파일에서 일부 수가 빠져 있어서 마지막 보드만 열었어요.
only-last-moves = 되돌리기 등으로 파일에서 일부 수가 빠져 있어서 마지막 { $moves }수만 열었어요.
half-score = 그 프로그램은 점수를 절반으로 세기 때문에 여기서는 두 배로 나와요.
bad-gzip = gzip 파일이 손상되었거나 잘렸어요
record-too-large = 최대 크기인 64MB를 넘어요
record-too-long = 게임 데이터가 최대 길이인 1,000만 수를 넘어요
record-cut-off = 게임 데이터가 중간에 잘렸어요
record-malformed = 게임 데이터의 { $line }번째 줄 { $column }번째 글자에서 형식이 맞지 않아요
record-lacks-field = 게임 데이터에 올바른 “{ $name }” 항목이 없어요
record-from-newer-version = 이 게임 데이터를 열려면 더 새로운 버전의 twenty48이 필요해요
code-cut-off = 코드가 잘렸거나 바뀌었어요. 코드에 적힌 길이보다 짧아요
code-altered = 코드가 바뀌었어요. 체크섬이 맞지 않아요
code-invalid = 있을 수 없는 보드가 담긴 코드예요
illegal-move = 게임 데이터의 { $number }번째 수({ $letter })에 문제가 있어요. 그쪽으로 움직일 수 있는 타일이 없어요
file-unreadable = { $path } 파일을 읽을 수 없어요: { $error }

## Saving

not-saved = 저장 안 됨
not-saved-line = 이 게임이 저장되지 않고 있어요. 백업해 두세요.
not-saved-because = 게임이 저장되지 않고 있어요: { $error }.
saved-again = 이제 모두 정상적으로 저장됐어요.
old-game-not-saved = 이전 게임을 저장하지 못했어요. twenty48이 열려 있는 동안은 ‘기록’에 남아 있어요.
unsaved-games = 게임 { $games }판이 저장되지 않아 지금 나가면 사라져요.
saving-fails = 저장 실패: { $error }. 몇 초마다 다시 시도하고 있어요.
copy-unsaved = { $games ->
    [1] 텍스트로 복사
   *[other] 모두 텍스트로 복사
}
copy-unsaved-about = 복사한 텍스트를 아무 데나 보관했다가 나중에 twenty48에 붙여넣으세요.
leave-title = 저장 없이 끝낼까요?
leave-stay = 계속하기
leave-anyway = 그래도 종료
left-unsaved = { $games ->
    [1] 게임을 저장하지 못했어요: { $error }. twenty48 --open CODE 명령으로 코드를 여세요
   *[other] 게임 { $games }판을 저장하지 못했어요: { $error }. twenty48 --open CODE 명령으로 코드를 하나씩 여세요
}
not-deleted = 게임을 삭제하지 못했어요: { $error }
browser-storage-refused = 브라우저 저장 공간이 가득 찼거나 차단되어 있어요
save-missing = 저장된 게임이 없어요
deleted-elsewhere = 이 게임은 다른 곳에서 삭제됐어요. 계속 플레이하면 다시 저장돼요
save-damaged = 저장된 게임이 손상됐어요
save-set-aside = 손상된 저장 데이터는 따로 옮겨 두었어요. 다른 게임은 안전해요
save-from-newer-version = 더 새로운 버전의 twenty48에서 만든 저장 데이터가 있어 그대로 두었어요
save-unreadable = 저장 데이터를 읽지 못했어요: { $error }

## Backups

back-up = 백업하기
open-own-tab = 새 탭에서 열기
backup-about = 백업은 모든 게임, 최고 점수, 연속 기록, 퍼즐, 설정을 담은 파일 하나예요.
backup-save = 백업 저장
restore-about = 복원하면 지금 있는 게임에 백업 속 게임이 추가돼요. 어느 쪽도 사라지지 않아요.
restore-pick = 백업 복원
restoring = 백업 복원 중: { $percent }%
restored-added = { $games ->
    [0] 백업에서 추가된 게임이 없어요.
   *[other] 백업에서 게임 { $games }판을 추가했어요.
}
restored-already-here = { $games }판은 이미 있었어요.
restored-deleted = 그 뒤에 여기서 삭제한 { $games }판은 되살리지 않았어요.
restored-old-deletions = 삭제 기록은 최근 1,000건만 남아서 그 전에 삭제한 게임은 되살아났을 수 있어요.
restored-damaged = 백업하기 전부터 손상된 것: { $files }.
restored-left-out = { $games }판은 백업에만 있으니 파일을 보관해 두세요.
restored-newer-parts = 일부는 더 새로운 버전의 twenty48이 필요하니 파일을 보관해 두세요.
restore-stopped = 일부를 저장하지 못했어요: { $error }.
not-a-backup = twenty48 백업이 아니에요
game-is-no-backup = 백업이 아니라 게임 한 판이에요. twenty48 --open FILE 명령으로 여세요
backup-is-no-game = 게임이 아니라 백업이에요. twenty48 restore FILE 명령으로 복원하세요
backup-too-large = 백업이 최대 크기인 64MB를 넘어요
backup-too-many-files = 백업이 최대 파일 수인 20만 개를 넘어요
backup-cut-off = 백업이 중간에 잘려 아무것도 복원하지 못했어요
backup-damaged = 백업이 손상되어 아무것도 복원하지 못했어요
backup-from-newer-version = 더 새로운 버전의 twenty48이 필요한 백업이라 아무것도 복원하지 못했어요
backup-incomplete = 읽지 못한 내용이 백업에서 빠졌어요: { $error }
backup-has-damage = 모두 백업했지만 다음은 손상되어 온전히 복원할 수 없어요: { $files }
nothing-to-back-up = 백업할 내용이 없어요
storage-erased-when-unused = 일주일간 안 오면 Safari가 게임을 지워요. 백업해 두세요.
storage-starts-empty = Safari의 게임은 여기 없어요. 거기서 백업해 여기서 복원하세요.
storage-erased-on-quit = 이 사이트 안에서는 Safari를 끄면 게임이 지워져요.

## The coach

hint = 힌트
hint-line = { $way } 이동 추천: { $merit }.
hint-waiting = 코치가 생각하고 있어요…
show-win = 확실한 수순 보기
autoplay = 자동 플레이
autoplay-line = 코치가 플레이해요. 아무 키나 화면을 누르면 멈춰요.
autoplay-stop = 정지
pace = 속도: { $pace }
pace-slow = 느림
pace-brisk = 보통
pace-fast = 빠름
pace-fastest = 최고속
coach-failed = 코치를 시작하지 못했어요
coach-lacks-files = 이 보드용 코치 파일을 내려받지 못해 확률은 알 수 없고, 곧 질 위험만 봐요
cancel = 취소

## Why one move is better than another

way = { $direction ->
    [left] 왼쪽
    [right] 오른쪽
    [up] 위쪽
   *[down] 아래쪽
}
row-along = { $wall ->
    [left] 맨 왼쪽 줄
    [right] 맨 오른쪽 줄
    [up] 맨 윗줄
   *[down] 맨 아랫줄
}
chance-tiny = <1%
chance-club = 가상의 중급자가 { $tile } 타일을 만들 확률
chance-expert = 가상의 고수가 { $tile } 타일을 만들 확률
chance-engine = 컴퓨터가 { $tile } 타일을 만들 확률
chance-perfect = 완벽하게 두면 { $tile } 타일을 만들 정확한 확률
chance-unknown = 이 보드의 확률은 알 수 없어서 곧 질 위험으로 평가해요
chance-past-largest = 이 보드에서 만들 수 있는 가장 큰 타일을 만들었어요
grade-best = 최선
grade-good = 좋음
grade-slip = 아쉬움
grade-mistake = 실수
grade-blunder = 큰 실수
grade-autoplay = 자동 플레이
formation-block = 블록형
formation-snake = 뱀형
plan = { $formation }, { $tile } 만드는 중
verdict = { $way } 이동은 { $reason }.
merit-only = 둘 수 있는 유일한 수예요
merit-makes = { $tile } 타일을 만들어요
merit-certain = { $moves }수 안에 반드시 { $tile } 타일을 만들어요
merit-as-good = { $best } 이동과 비슷하게 좋아요
merit-safer = 곧 질 위험이 더 적어요
merit-corner = { $tile } 타일을 구석에 그대로 둬요
merit-leaves-corner = { $tile } 타일을 구석에서 빼낼 가치가 있어요
merit-row = { $row }의 배열을 지켜요
merit-unforced = { $slide } 강제 이동의 위험이 더 적어요
merit-return = { $tile } 타일을 구석에 넣어요
merit-untrapped = { $tile } 타일이 갇히지 않게 해요
merit-merge = { $tile } 타일 두 개를 합쳐요
merit-line-up = { $tile } 타일 두 개를 나란히 놓아요
merit-room = 빈칸을 더 많이 남겨요
merit-formation = 고정한 타일을 제자리에 둬요
merit-chain = { $tile } 타일과 { $larger } 타일을 나란히 둬요
merit-chance = { $tile } 타일을 만들 확률이 가장 높아요
merit-engine = 컴퓨터가 고른 수예요
flaw-risk = { $moves }수 안에 질 위험이 있어요({ $chance })
flaw-corner = { $tile } 타일을 구석에서 빼내요
flaw-row = { $row }의 배열을 무너뜨려요
flaw-forced = { $slide } 강제 이동을 부를 수 있어요({ $chance })
flaw-return = { $tile } 타일을 구석 밖에 남겨 둬요
flaw-trapped = { $tile } 타일을 더 큰 타일 사이에 갇힌 채로 둬요
flaw-merge = { $tile } 타일 두 개를 합칠 기회를 놓쳐요
flaw-line-up = { $tile } 타일 두 개를 떨어진 채로 둬요
flaw-room = 빈칸을 더 적게 남겨요
flaw-formation = 고정한 타일을 움직여요
flaw-chain = { $tile } 타일과 { $larger } 타일을 떨어뜨려 놓아요
flaw-chance = { $tile } 타일을 만들 확률을 낮춰요
pattern-corner-given-up = 가장 큰 타일이 구석을 벗어났어요
pattern-forced-slide = 나쁜 수만 남을 위험을 무릅썼어요
pattern-row-broken = 큰 타일 줄이 무너졌어요
pattern-return-missed = 가장 큰 타일을 구석에 돌려놓지 않았어요
pattern-tile-trapped = 작은 타일이 큰 타일 사이에 갇혔어요
pattern-merge-missed = 합칠 기회를 놓쳤어요
pattern-rescue-missed = 더 안전한 수를 놓쳤어요
pattern-crowding = 보드가 너무 차게 두었어요
pattern-disorder = 타일 순서가 흐트러졌어요
pattern-bad-luck = 새 타일 운이 나빴어요
pattern-slow-decline = 보드가 서서히 찼어요
pattern-good-move = 묘수

## The review of a game

turning-point = 승부처
lost-at = 패인은 { $number }번째 수: { $pattern }
mistake-count = { $count ->
    [0] 뚜렷한 실수 없음
   *[other] 되짚어 볼 실수 { $count }개
}
no-moves-to-review = 둔 수가 없어요
review-lacks-files = 코치 파일을 내려받지 못했어요
chance-plot = 첫 수부터 마지막 수까지, 다음 큰 타일을 만들 확률
accuracy = 정확도
standard-beginner = 초보
standard-fair = 보통
standard-good = 좋음
standard-excellent = 훌륭함
luck = 운
luck-good = 좋음
luck-average = 보통
luck-bad = 나쁨
moment-risk = { $played } 이동은 { $moves }수 안에 질 위험이 있었어요(확률 { $chance }, { $other } 이동은 { $against }).
moment-forced = { $played } 이동은 { $slide } 강제 이동을 부를 위험이 있었어요(확률 { $chance }, { $other } 이동은 { $against }).
moment-corner = { $played } 이동으로 { $tile } 타일이 구석을 벗어났어요. { $better } 이동이었다면 구석을 지켰을 거예요.
moment-row = { $played } 이동으로 { $row }의 배열이 무너졌어요. { $better } 이동이었다면 지킬 수 있었어요.
moment-return = { $played } 이동으로 { $tile } 타일이 구석 밖에 남았어요. { $better } 이동이었다면 구석에 넣을 수 있었어요.
moment-trapped = { $played } 이동 뒤에 { $tile } 타일이 더 큰 타일 사이에 갇혀 있었어요. { $better } 이동이었다면 갇히지 않았을 거예요.
moment-merge = { $played } 이동으로 합칠 기회를 놓쳤어요. { $better } 이동이었다면 { $tile } 타일 두 개가 합쳐졌을 거예요.
moment-line-up = { $played } 이동으로 { $tile } 타일 두 개가 떨어진 채 남았어요. { $better } 이동이었다면 나란히 놓였을 거예요.
moment-room = { $played } 이동으로 보드가 비좁아졌어요(빈칸 { $cells }개, { $other } 이동은 { $against }개).
moment-formation = { $played } 이동은 고정한 타일을 움직였어요. { $better } 이동이면 제자리에 있었을 거예요.
moment-chain = { $played } 이동은 { $tile } 타일과 { $larger } 타일을 떨어뜨려 놓았어요. { $better } 이동이면 나란히 있었을 거예요.
moment-chance = { $played } 이동은 { $tile } 타일을 만들 확률을 낮췄어요({ $chance }, { $other } 이동은 { $against }).
moment-good-move = { $played } 이동은 위기에서 유일하게 좋은 수였어요. 이 수는 { $merit }.
moment-slow-decline = 수 하나, 타일 하나 때문에 진 게임은 아니에요. 여기서부터 합칠 수 없는 타일이 보드를 서서히 채웠어요.
outcome-forced = 실제로 그렇게 됐어요.
outcome-forced-into-row = 실제로 그렇게 됐고, { $tile } 타일이 { $row }에 끼어들었어요.
outcome-not-forced = 다행히 무사히 넘어갔어요.
outcome-corner-taken = 그 자리는 { $tile } 타일이 차지했어요.
outcome-row-entered = 그 줄에 { $tile } 타일이 끼어들었어요.
outcome-never-returned = 그 타일은 끝내 돌아가지 못했어요.
outcome-lost = { $moves ->
    [0] 바로 다음 타일로 게임이 끝났어요.
   *[other] { $moves }수 뒤에 게임이 끝났어요.
}
luck-sound = { $played } 이동은 문제없는 수였어요.
luck-ended = 새로 나온 { $tile } 타일 때문에 게임이 끝났어요(확률 { $chance }).
luck-forced = 새로 나온 { $tile } 타일이 { $slide } 강제 이동을 불렀어요(확률 { $chance }).
luck-corner = 새로 나온 { $tile } 타일이 하필 구석에 놓였어요(확률 { $chance }).
luck-fell-badly = 새로 나온 { $tile } 타일은 나올 수 있는 경우 중 최악에 가까웠어요.

## The analysis screen

analyse = 분석
analysis = 분석
watch = 보면서 분석
move-of = { $moves }수 중 { $number }번째
last-board = 마지막 보드
last-board-over = 그래프의 점은 중요했던 순간이에요.
last-board-open = 마지막 보드에 대한 조언은 게임을 이어 하면서 힌트로 받아 보세요.
replay-position = 수
replay-speed = 속도
play = 재생
pause = 일시정지
step-back = 이전 수
step-forward = 다음 수
previous-moment = 이전 순간
next-moment = 다음 순간
speed = { $times }×
play-on = 이어하기
reviewing = 게임 복기 중: { $percent }%
review-stop = 복기 중단
review-start = 게임 복기
ellipsis = …
way-played = { $way } (둔 수)
way-blocked = 움직이지 않아요
autoplay-move = 자동 플레이가 두는 수예요. 자동 플레이는 최고 점수를 노리므로 이 확률과는 기준이 달라요.
trying = 수 놓아 보기
moves-tried = { $moves ->
    [0] 밀어서 놓아 보세요
   *[other] { $moves }수 놓아 봄
}
trying-note = 여기서는 새 타일이 무작위로 나오고, 아무것도 저장되지 않아요.
trying-over = 되돌리고 다른 방향을 시도해 보세요.
trying-return = 게임으로 돌아가기
chance-of-tile = { $tile } 타일을 만들 확률
count-of = { $count }/{ $total }

## Setting up a board

editor = 보드 만들기
editor-about = 원하는 보드를 분석하거나 다른 곳에서 하는 게임을 따라가요.
editor-cell = { $row }행 { $column }열: { $tile }
editor-stuck = 둘 수 있는 수가 없어요
editor-empty = 빈칸
editor-double = ×2
editor-play = 플레이
follow = 다른 게임 따라가기
follow-first = 다른 게임에서 둔 것과 같은 수를 여기서도 두세요.
follow-edit = 보드 고치기
follow-on = 계속 따라가기
follow-place = 새 타일을 놓으세요
follow-help = 칸을 누르면 2, 한 번 더 누르면 4가 돼요. 방향키로 칸을 고르고 2나 4를 눌러도 돼요.
editor-clear = 비우기
editor-help = 칸을 누른 다음 타일을 고르세요. 숫자를 입력하고 스페이스바로 다음 칸에 넘어가도 돼요. 숫자를 붙여넣으면 보드 전체가 채워져요.

## Puzzles

puzzles-own = 내 실수
puzzles-own-about = 내 게임에서 나온 보드와 틀린 레슨이에요.
puzzles-none-yet = 게임을 끝까지 하면 실수가 여기에 모여요.
puzzles-due = 복습 { $count }개
drills = 끝내기 연습
drills-about = 큰 타일을 움직이지 않고 더 큰 타일을 만들어요.
drill-task = { $tile } 타일을 하나 더 만들면 연쇄로 합쳐져 { $target } 타일이 돼요.
drill-task-single = { $tile } 타일을 하나 더 만들어 둘을 합치세요.
drill-again = 다시 시작
drill-mend = 큰 타일을 제자리로 돌리거나 다시 시작하세요.
drill-broken = 대형이 무너졌어요
drill-mistake = 마지막 실수
lessons = 레슨
difficulty-easy = 쉬움
difficulty-medium = 보통
difficulty-hard = 어려움
puzzle-own = 내 게임에서
puzzle-again = 두 번째 시도
puzzle-task = 최선의 방향으로 미세요
puzzle-own-task = 전에 실수했던 보드예요. 코치의 수만큼 좋은 수라면 모두 정답이에요.
puzzle-show = 정답 보기
puzzle-right = 맞았어요
puzzle-wrong = 틀렸어요
puzzle-answer = 정답
puzzle-next = 다음
round-over = 라운드 종료
round-result = 첫 시도 정답 { $result }
round-missed = { $missed ->
    [0] 완벽한 라운드예요.
   *[other] 틀린 퍼즐은 나중에 다시 나와요.
}
round-done = 완료
round-more = 한 라운드 더
lesson-corner = 구석 지키기
lesson-row = 큰 타일 줄 지키기
lesson-forced = 안전한 수 남기기
lesson-return = 구석 되찾기
lesson-trapped = 작은 타일 구하기
lesson-merge = 합칠 기회 찾기
lesson-rescue = 위기 탈출
rule-corner = 가장 큰 타일의 자리는 구석이에요. 그대로 두세요.
rule-row = 큰 타일들을 벽에서 떼어 놓지 마세요.
rule-forced = 세 줄이 꽉 찼는데 합칠 타일이 없으면 나쁜 방향으로 밀 수밖에 없어요.
rule-return = 새 타일이 자리를 차지하기 전에 가장 큰 타일을 돌려놓으세요.
rule-trapped = 큰 타일 사이에 낀 작은 타일은 합칠 짝이 없어요.
rule-merge = 같은 타일을 큰 것부터 나란히 놓으세요.
rule-rescue = 보드가 꽉 찼다면 새 타일마다 어떤 수가 남을지 따져 보세요.

## Habits and progress

progress = 성장
habit = 내 습관
habit-count = { $losses ->
    [1] 최근에 진 게임에서 { $habit }.
   *[other] 최근에 진 { $losses }판 중 { $count }판에서 { $habit }.
}
habit-in-games = 이 { $games }판 중 { $count }판에서 { $habit }.
habit-corner = 가장 큰 타일을 구석에 두지 못했어요
habit-row = 큰 타일 줄을 무너뜨렸어요
habit-forced = 강제 이동으로 큰 타일 줄이 무너졌어요
habit-return = 구석으로 돌아갈 기회를 놓쳤어요
habit-trapped = 갇힌 작은 타일 때문에 보드가 막혔어요
habit-merge = 합칠 기회를 놓쳐 보드가 막혔어요
habit-rescue = 위기에서 탈출할 길을 놓쳤어요
habit-none = 최근에 진 게임에서는 눈에 띄는 습관이 없어요.
habit-unknown = 게임을 끝까지 하면 왜 졌는지 코치가 알려 줘요.
habit-practise = 연습하기
habit-reviewing = 게임 { $games }판을 더 복기하는 중…
habit-unreviewed = 게임 { $games }판은 복기하지 못했어요.
progress-rates = 게임 { $games }판에서 만든 타일
progress-too-few = 네 판을 끝내면 최근 게임을 이전 게임과 비교해 드려요.
progress-mean = 평균 점수
progress-made = { $tile } 타일을 만든 게임
progress-lately = 최근 { $count }판
progress-before = 그전 { $count }판

## Settings

settings = 설정
settings-other = 기타
follow-system = 자동
theme = 테마
theme-light = 밝게
theme-dark = 어둡게
theme-high-contrast = 고대비
motion = 애니메이션
motion-off = 끔
motion-slow = 느림
motion-normal = 보통
motion-fast = 빠름
sound = 소리
mute = 무음
sound-is-on = 소리를 켰어요.
sound-is-off = 소리를 껐어요.
full-screen = 전체 화면
built-without-gamepads = 이 빌드는 게임패드를 지원하지 않아요. 쓰려면 --features gamepad 옵션으로 빌드하세요.

## Choosing a language

language = 언어
language-of-system = 자동: { $language }
language-coming = { $language } 불러오는 중…
language-note = 번역은 AI 모델이 했으며, 원어민의 검수를 거치지 않았어요.
language-not-fetched = { $language } 번역을 다운로드하지 못했어요. 인터넷 연결을 확인하고 다시 선택하세요
language-lacks-font = { $language } 글꼴을 찾지 못했어요. Noto Sans CJK 같은 글꼴을 설치하세요

## About

about = 정보
about-version = twenty48 { $version }
about-licence = 자유 소프트웨어예요. MIT 라이선스와 Apache 2.0 라이선스 중 원하는 쪽을 따르면 돼요.
about-parts = Bevy, Noto 글꼴 등의 자유 소프트웨어로 만들었으며, 각각 자체 라이선스를 따라요.
licences = 라이선스 고지
licences-not-here = 소스 코드에서 직접 만든 빌드라서, 고지는 각 크레이트의 소스에 들어 있어요.
not-opened = 열 수 있는 프로그램이 없어요: { $path }

## Keys

keys = 키 설정
slide-left = 왼쪽으로 밀기
slide-right = 오른쪽으로 밀기
slide-up = 위쪽으로 밀기
slide-down = 아래쪽으로 밀기
key-left = 왼쪽 방향키
key-right = 오른쪽 방향키
key-up = 위쪽 방향키
key-down = 아래쪽 방향키
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-escape = Esc
keypad-key = 숫자패드 { $key }
no-key = 키 없음
add-key = 키 추가
remove-key = { $key } 제거
reset-keys = 모든 키 초기화
reset-keys-about = 모든 명령이 기본 키로 돌아가고, 지정한 키는 지워져요.
keys-are-reset = 기본 키로 되돌렸어요.
press-a-key = ‘{ $command }’에 쓸 키를 누르세요.
fixed-keys = Esc, Tab, Enter, 스페이스바는 화면 조작용이라 지정할 수 없어요.
key-is-dead = 다음 글자에 악센트만 붙이는 키예요. 다른 키를 고르세요.
key-is-browsers = 브라우저가 쓰는 키예요. 다른 키를 고르세요.
keys-unknown-layout = W, A, S, D는 미국식 키보드에서 그 자리에 있는 키를 뜻하며, 적힌 글자와 상관없이 타일을 밀어요. 한 번씩 누르면 내 키보드의 글자가 여기에 표시돼요.
key-in-use = 사용 중인 키
key-conflict = ‘{ $other }’에 이미 지정된 키예요: { $key }. ‘{ $command }’ 기능으로 옮길까요?
key-is-last = 그러면 원래 명령에는 키가 남지 않아요.
move-key = 옮기기

## How to play

help = 게임 방법
help-slide = 밀면 모든 타일이 그쪽으로 움직여요. 그다음 2나 4가 새로 나와요.
help-merge = 같은 타일 두 개가 만나면 하나로 합쳐지고, 합친 숫자만큼 점수를 얻어요.
help-corner = 가장 큰 타일은 구석에, 그다음으로 큰 타일은 그 옆에 두세요. 그 벽에서 멀어지는 쪽으로는 되도록 밀지 마세요.
help-goal = { $tile } 타일을 만들면 승리하고, 원하면 계속할 수 있어요. 움직일 타일이 없으면 게임이 끝나요.
help-saving = 모든 수는 자동으로 저장돼요. 되돌리기나 코치의 도움을 받은 게임은 최고 기록을 따로 매겨요.
help-pointer-heading = 터치와 마우스
help-pointer = 창 어디에서나 스와이프하거나 드래그하세요.
help-arrows = 스와이프나 키 입력이 어렵다면 방향 버튼 네 개를 표시하고 탭하거나 클릭하세요.
help-screen-keys = Tab과 방향키로 버튼 사이를 오가고 Enter로 눌러요. 분석에서는 좌우 키로 한 수씩, 상하 키로 중요한 순간마다 넘겨 보고, 스와이프나 힌트 키로 수를 놓아 볼 수 있어요.
help-gamepad-heading = 게임패드
help-gamepad = 십자키나 스틱으로 밀어요. 앞면의 네 버튼 중 아래는 선택, 오른쪽은 메뉴 또는 뒤로, 왼쪽은 되돌리기, 위는 힌트예요. 숄더 버튼으로는 포커스를 옮겨요.
