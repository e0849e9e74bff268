### Everything that players read, in Fluent: https://projectfluent.org
###
### An error is a clause, with no capital and no full stop. The command line prints it after
### "error:", and the game makes it a sentence.

## This language

language-name = English
# Shown where no font can draw a language's own name.
language-called = { $tag ->
    [en] English
    [de] German
    [es] Spanish
    [fr] French
    [ja] Japanese
    [ko] Korean
    [pt-BR] Portuguese
    [ru] Russian
   *[zh-Hans] Chinese
}

## Numbers, dates and punctuation

thousands-separator = ,
percent = { $number }%
percent-fine = { $whole }.{ $tenths }%
date = { $day } { $month } { $year }
month-of-year = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
month = { $number ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
weekday = { $number ->
    [1] Mo
    [2] Tu
    [3] We
    [4] Th
    [5] Fr
    [6] Sa
   *[7] Su
}
date-and-time = { $date }, { $time }
seconds = { $whole }.{ $tenths } s
points-won = +{ $points }
sentence = { $clause }.
paragraph = { $first } { $next }
list = { $first }, { $next }
details = { $first } · { $next }
captioned = { $caption }: { $value }
with-caveats = { $text } ({ $caveats })

## The game
##
## A message that ends in -line stands above the board, and has room for two lines of 45 Latin letters.

title = 2048
window-title = twenty48
score = SCORE
best = BEST
new-game = New game
# $letters is WASD, or what those four keys are on this keyboard.
controls-line = Slide with the arrow keys or { $letters }.
controls-line-rebound = Slide with your keys.
controls-line-touch = Swipe to slide the tiles.
controls-line-arrows = Press an arrow to slide the tiles.
game-over = Game over
move-count = Moves: { $moves }
you-win = You made { $tile }!
rule-line = Equal tiles merge.
goal-line = Merge equal tiles to make { $tile }.
to-beat = TO BEAT
keep-going = Keep going
back = Back

## Boards and options

bad-row-count = a board has 2 to 8 rows, set apart by “/”, “;” or line ends, but this has { $rows }
bad-row-length = { $cells ->
    [one] row { $row } of the board has 1 cell, but needs { $columns }
   *[other] row { $row } of the board has { $cells } cells, but needs { $columns }
}
bad-shape = a board has 2 to 8 columns and at least 8 cells, but this is { $rows }×{ $columns }
board-too-long = this is far too long to be a board
bad-hex-digits = a board in hexadecimal has one digit for each cell, with any zeros at its start, but this has { $digits }
hex-pattern = this is a solver's pattern, in which each f stands for a locked tile. Write the real tiles in their place
blank-heading = the table's first line is blank, so it could be a heading or a row. Write 0 in its cells, or remove it
read-as-exponents = The numbers were read as exponents: 1 is a 2, and 11 is 2048.
read-blank-column = A column is blank in every row, so it may be empty cells or nothing.
read-other-lines = Some lines of the text were passed over.
read-digit-order = The first digit was taken as the top left cell, though some programs begin at the bottom right.
read-digit-count = Each digit was taken as a cell. For 4×4, add zeros at the start to make 16 digits.
read-walls = Whole rows and columns of f were taken as walls.
read-as = The board is read as { $board }.
cell-not-a-number = row { $row }, column { $column } of the board: “{ $typed }” is not a number (write 0 or . for an empty cell)
cell-not-a-tile = row { $row }, column { $column } of the board: “{ $typed }” is not a tile (2, 4, 8, 16 and so on)
cell-too-large = row { $row }, column { $column } of the board: “{ $typed }” is above the largest tile that can be typed, 1073741824
board-has-no-tile = the board has no tile, so no move could be made
bad-size = size: “{ $typed }” is no size such as 4 or 3x4. Each side is 2 to 8, with at least 8 cells in all
bad-seed = seed: “{ $typed }” is not a whole number from 0 to 18446744073709551615
bad-opening-tiles = opening-tiles: “{ $typed }” is not 1 or 2
bad-fours = fours: “{ $typed }” is not 10 or 20
size-differs-from-board = size is { $size }, but the board is { $board }
bad-language = lang: “{ $typed }” is not one of { $tags }
bad-move-letter = move { $number }: “{ $typed }” is not L, R, U or D
on-line = line { $line }: { $error }

## Starting the window

built-without-window = this build has no window; build with the default features to play, or see --help
no-display = no display could be opened. Run twenty48 in a desktop session (DISPLAY or WAYLAND_DISPLAY must name one), or see --help for the commands that need none
no-gpu = no usable GPU was found. Install or update a Vulkan, OpenGL, Metal or DirectX 12 driver (on Debian and Ubuntu, mesa-vulkan-drivers also works without a GPU)
missing-library = a system library is missing. On Debian and Ubuntu, install libxkbcommon-x11-0, libxcursor1 and libxi6 ({ $detail })
gpu-failed = the GPU or the display stopped working. Start twenty48 again

## For screen readers

board = Board
empty-cell = empty
board-rows = { $first }; { $next }
card-lines = { $first }. { $next }
said-score = Score { $score }.
said-merge = Merged into { $value }.
said-new-tile = New { $value } in row { $row }, column { $column }.
said-blocked = Nothing moves that way.
said-undone = Move taken back.
said-help-offer = With help, this game will not count for your best score. Enter accepts, and a move declines.
said-new-board = New board.
said-autoplay-started = The coach plays. Any key stops it.
said-autoplay-stopped = The coach has stopped.

## The web page

bad-address = the options in this address were ignored: { $error }
web-description = Slide the tiles, merge equal ones, and reach 2048. Works offline.
web-loading = Loading the game
web-starting = Starting
web-retry = Try again
web-no-script = The game needs JavaScript. Switch it on, then reload this page.
web-too-old = This browser is too old for the game. Update it, or use one of these:
web-sandboxed = This site's frame does not allow the game to run. Open it by itself, at this address:
web-download-failed = The game could not be downloaded. Check your connection.
web-download-stalled = The download stood still for too long.
web-download-refused = The site did not send the whole game.
web-crashed = The game ran into an error and stopped.
web-grid-help = Arrow keys now read the cells, and letters slide. Esc or a click ends this.
web-copy-by-hand = Copy this:
web-paste-by-hand = Paste a code or a link:
web-done = Done
picked-file-unreadable = that file could not be read

## Undo, the menu and the rules

undo = Undo
redo = Redo
best-assisted = BEST*
assisted-line = *Games with help ({ $marks }) have their own best score.
said-first-help = This game now counts towards a separate best score, BEST*.
help-costs = Won't count for your best
help-accept = Use it
help-decline = Play on unaided
seen-line = *You have seen these tiles before, so this game sets no best score.
typed-line = *A game from a typed board sets no best score.
imported-line = *An imported game sets no best score.
old-game-kept = Your last game is kept under Menu, History.
menu = Menu
this-game = This game
menu-daily = The same tiles for everyone, every day
menu-daily-done = Done for today. See your result
menu-rules = A new game on a board from 2×4 to 8×8
menu-this-game = Analyse it, share it, or watch the coach
menu-practice = Lessons, your mistakes, and any board
menu-history = All your games, import and backup
menu-progress = Your best scores, and what to improve
menu-help = The rules, a tip, and the controls
menu-settings = Language, colours, sound and keys
practice = Practice
last-shared = The last one that you opened
streak-of = { $days } in a row
watch-coach = Watch the coach
size-and-rules = Size and rules
rule-size = Board
size-other = Other
size-rows = Rows
size-columns = Columns
rule-opening-tiles = Opening tiles
rule-fours = New tiles that are 4s
rules-goal = Make { $tile } to win.
rules-advanced = Advanced rules
rules-note = The game in play stays in History.
start-game = Start
board-size = { $rows }×{ $columns }
one-in = 1 in { $count }

## History and statistics

history = History
history-empty = Every game that you play is kept here, finished or not.
game-count = { $games ->
    [one] One game
   *[other] { $games } games
}
by-date = Latest first
by-score = Highest first
save-list = Save the list
saved-game = Saved game
in-play = In play
points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
status-won = Won
status-drawn = Draw
status-lost = Lost
status-open = Unfinished
status-unfinished = unfinished
daily-of = Daily game of { $date }
challenge-of = Challenge to beat { $score }
two-opening-tiles = 2 opening tiles
more-fours = 4s 1 in 5
mark-undo = move taken back
mark-coach = coach
mark-typed = typed board
mark-import = import
mark-seen = tiles seen before
assisted-by = Help: { $marks }
from-elsewhere = Played elsewhere
resume = Resume
delete = Delete
delete-title = Delete this game?
delete-warning = It cannot be brought back. Your best scores stay.
delete-daily = This is your daily game. Without it, that day cannot count for your streak.
delete-keep = Keep it
delete-confirm = Delete for good
statistics-kind = Games on { $board }
statistics-rules = Rules that you have played
best-times = Best times
assisted = With help
unassisted = Without help
best-score = Best score
highest-tile = Highest tile
games = Games
wins = Wins
no-games-yet = No games of this kind yet
scores-plot = Scores over time, up to { $highest }

## Endings, times and challenges

rank = { $games ->
    [one] Your first game
   *[other] { $place ->
        [one] Your best of { $games } games
       *[other] No. { $place } of your { $games } games
    }
}
rank-assisted = { $games ->
    [one] Your first game with help
   *[other] No. { $place } of { $games } games with help
}
played-for = Time { $time }
show-cause = Show me
splits = Time to each big tile
time-plot = Where the time went, of { $time } in all
slowest-move = Slowest move: { $time }
send-back = Send it back
rivalry-won = You won, { $yours } to { $theirs }.
rivalry-lost = They won, { $theirs } to { $yours }.
rivalry-drawn = A draw, at { $yours } each.
split = { $tile } at { $time }
split-ahead = { $gap } ahead of best
split-behind = { $gap } behind best
clock = Clock
show = Show
hide = Hide
arrows = Arrows on the screen
score-to-beat = Score to beat
score-to-beat-assisted = Score to beat (made with help)
challenge-about = You get the very tiles that they did, on { $rules }.
challenge-answered = Your challenge came back
they-had-help = They had help.
your-score = You
their-score = They
challenge-accept = Accept
challenge-again = Play them again
challenge-seen = You have seen these tiles before, so a game with them sets no best score.
shared-board = Shared board
keep-dead-game = Keep it in History
game-filed = The game is kept in History.

## The daily game

daily = Daily game
daily-about = On { $date } everyone gets the same tiles. Reach 2048 or play to the end each day to keep your streak of days in a row.
daily-line = The daily game of { $date }.
daily-line-repeat = You have played these tiles before, so this game is for practice.
daily-line-late = The day of this daily game has passed, so it no longer counts.
attempt-repeat = repeat
attempt-late = late
daily-first-result = Your result: { $points }, tile { $tile }
daily-play = Play today's game
daily-return = Back to the game
daily-leave = New ordinary game
daily-today = Today's game
daily-spoiler = Play these tiles yourself first. Once you have watched or kept this game, that day cannot count for your streak.
daily-copy = Share result
daily-see = See the game
calendar = Past days
calendar-about = Each day shows your highest tile. A day that is played late gets a *, and adds nothing to your streak.
month-before = Month before
month-after = Month after
daily-result-button = Result
daily-result = { $moves ->
    [one] twenty48 daily { $date }: { $points }, tile { $tile }, 1 move, streak { $streak }
   *[other] twenty48 daily { $date }: { $points }, tile { $tile }, { $moves } moves, streak { $streak }
}
streak = Days in a row
days-finished = Days finished

## Sharing

share = Share
share-whole = The whole game
share-whole-about = Every move, to watch or to carry on elsewhere.
share-challenge = A challenge
share-challenge-about = The same tiles, with your score to beat.
copy-link = Copy link
copy-code = Copy code
save-file = Save file
copied = Copied.
not-copied = the clipboard could not be reached. Save a file instead
file-saved = Saved as { $path }
file-not-saved = the file could not be saved: { $error }
import = Open someone's game
import-and-backup = Import and backup
import-about = Paste a game's code or link, or drop its file on this window. Your own game stays as it is.
import-formats = These open too: { $formats }.
paste = Paste
pick-file = Choose a file
no-file-dialog = there is no file dialog here, and no such file in { $folder }. Drop one on this window
nothing-to-paste = the clipboard holds no text
opening = Opening the game: { $percent }%
shared-game = Shared game
challenge = Challenge
play-same-tiles = Play the same tiles
add-and-resume = Keep it and play on
own-game-stays = Your own game stays in History, whatever you choose.

## Records that cannot be read

formats = replays of 2048verse and 2048next, andstatus's .game2048.json and the original game's gameState
not-a-record = this is not a twenty48 record, code or link. The other formats that open are { $formats }
unsupported-size = the game is on a { $rows }×{ $columns } board. Boards open if each side is 2 to 8, with at least 8 cells in all
stray-character = the 2048verse replay has a character that none can have. It may have been saved in the wrong encoding
other-rules = the game was played by other rules, such as with other odds of a 4, diagonal moves or other tiles
analysis-is-no-game = this is an analysis in the format of 2048EndgameTablebase, and not a game. Open the game's own replay
illegal-tile = { $number ->
    [0] the game's opening tiles are not one or two 2s or 4s on cells of their own
   *[other] after move { $number }, the game does not have one new 2 or 4 on an empty cell
}
ends-elsewhere = the game's moves do not lead to its last board, so some are missing
only-last-board = Some moves are missing from the file, as after undos, so only its last board has opened.
only-last-moves = Some moves are missing from the file, as after undos, so only the game's end has opened. Moves: { $moves }.
half-score = That program counts half as many points, so the score here is twice its own.
bad-gzip = the gzip file is damaged or cut off
record-too-large = this is larger than the limit of 64 MB
record-too-long = the record has more than the limit of 10 million moves
record-cut-off = the record is cut off before its end
record-malformed = the record is not as it should be at line { $line }, column { $column }
record-lacks-field = the record has no valid “{ $name }”
record-from-newer-version = the record needs a newer twenty48
code-cut-off = the code is cut off or altered: it is shorter than it says it is
code-altered = the code has been altered: its checksum does not match
code-invalid = the code describes a board that cannot exist
illegal-move = move { $number } of the record ({ $letter }) is illegal: no tile can slide that way
file-unreadable = cannot read { $path }: { $error }

## Saving

not-saved = Not saved
not-saved-line = This game is not being saved. Back it up.
not-saved-because = Your game is not being saved: { $error }.
saved-again = Everything is saved again.
old-game-not-saved = Your last game could not be saved. It waits in History while twenty48 stays open.
unsaved-games = { $games ->
    [one] One game is not saved, and is lost if you leave now.
   *[other] { $games } games are not saved, and are lost if you leave now.
}
saving-fails = Saving fails: { $error }. It is tried again every few seconds.
copy-unsaved = { $games ->
    [one] Copy it as text
   *[other] Copy them as text
}
copy-unsaved-about = Keep copied text anywhere, and paste it into twenty48 later.
leave-title = Quit without saving?
leave-stay = Keep playing
leave-anyway = Quit anyway
left-unsaved = { $games ->
    [one] a game could not be saved: { $error }. Open its code with twenty48 --open CODE
   *[other] { $games } games could not be saved: { $error }. Open each code with twenty48 --open CODE
}
not-deleted = the game could not be deleted: { $error }
browser-storage-refused = the browser's storage is full or blocked
save-missing = no saved game was found
deleted-elsewhere = this game was deleted outside this window. Playing on saves it again
save-damaged = the saved game is damaged
save-set-aside = a damaged save was set aside, and your other games are safe
save-from-newer-version = a save is from a newer version of twenty48, and was left untouched
save-unreadable = a save could not be read: { $error }

## Backups

back-up = Back up
open-own-tab = Open in a new tab
backup-about = A backup is one file with all your games, best scores, streaks, puzzles and settings.
backup-save = Save a backup
restore-about = Restoring adds a backup's games to those that are here. Nothing is lost on either side.
restore-pick = Restore a backup
restoring = Restoring the backup: { $percent }%
restored-added = { $games ->
    [0] The backup added no games.
    [one] The backup added one game.
   *[other] The backup added { $games } games.
}
restored-already-here = { $games ->
    [one] One was here already.
   *[other] { $games } were here already.
}
restored-deleted = Deleted here since, and not brought back: { $games }.
restored-old-deletions = Only your latest 1,000 deletions are remembered, so games that you deleted before those may be back.
restored-damaged = Damaged before the backup was made: { $files }.
restored-left-out = { $games ->
    [one] One is only in the backup, so keep the file.
   *[other] { $games } are only in the backup, so keep the file.
}
restored-newer-parts = Some of it needs a newer twenty48, so keep the file.
restore-stopped = Not all could be saved: { $error }.
not-a-backup = this is not a twenty48 backup
game-is-no-backup = this is one game, and not a backup. Open it with twenty48 --open FILE
backup-is-no-game = this is a backup, and not one game. Restore it with twenty48 restore FILE
backup-too-large = the backup is larger than the limit of 64 MB
backup-too-many-files = the backup has more than the limit of 200,000 files
backup-cut-off = the backup is cut off before its end, so nothing was restored
backup-damaged = the backup is damaged, so nothing was restored
backup-from-newer-version = the backup needs a newer twenty48, so nothing was restored
backup-incomplete = the backup lacks something that could not be read: { $error }
backup-has-damage = the backup has everything, but these are damaged and cannot be restored whole: { $files }
nothing-to-back-up = there is nothing to back up
storage-erased-when-unused = Safari erases your games after a week away. A backup keeps them.
storage-starts-empty = Games from Safari are not here. Back them up there, and restore here.
storage-erased-on-quit = Inside this site, Safari erases your games when it quits.

## The coach

hint = Hint
# $way is the message `way`, and $merit is one of the merit- clauses below.
hint-line = Slide { $way }: it { $merit }.
hint-waiting = The coach is thinking…
show-win = Show the sure win
autoplay = Autoplay
autoplay-line = The coach plays. Any key or tap stops it.
autoplay-stop = Stop
pace = Speed: { $pace }
pace-slow = Slow
pace-brisk = Brisk
pace-fast = Fast
pace-fastest = Fastest
coach-failed = the coach could not be started
coach-lacks-files = The coach's files for this board could not be downloaded, so it knows no chances, and sees only the risk of losing soon
cancel = Cancel

## Why one move is better than another

way = { $direction ->
    [left] left
    [right] right
    [up] up
   *[down] down
}
row-along = { $wall ->
    [left] left column
    [right] right column
    [up] top row
   *[down] bottom row
}
chance-tiny = <1%
chance-club = Chance that a simulated club player makes { $tile }
chance-expert = Chance that a simulated expert makes { $tile }
chance-engine = Chance that the computer makes { $tile }
chance-perfect = Exact chance that perfect play makes { $tile }
chance-unknown = No chance is known here, so moves are graded by the risk of losing soon
chance-past-largest = You have made the largest tile that this board allows
grade-best = Best
grade-good = Good
grade-slip = Slip
grade-mistake = Mistake
grade-blunder = Blunder
grade-autoplay = Autoplay
formation-block = Block
formation-snake = Snake
plan = { $formation }, building { $tile }
# $way is the message `way` with a capital, and $reason is a merit- or a flaw- clause.
# In those clauses $best and $slide are `way`, and $row is `row-along`.
verdict = { $way } { $reason }.
merit-only = is the only move
merit-makes = makes { $tile }
merit-certain = makes { $tile } within { $moves } moves, whatever tiles come
merit-as-good = is about as good as { $best }
merit-safer = runs less risk of losing soon
merit-corner = keeps your { $tile } in its corner
merit-leaves-corner = is worth moving your { $tile } from its corner
merit-row = keeps your { $row } together
merit-unforced = runs less risk of a forced slide { $slide }
merit-return = puts your { $tile } in a corner
merit-untrapped = leaves no { $tile } trapped
merit-merge = merges two { $tile }s
merit-line-up = leaves two { $tile }s lined up
merit-room = leaves more room
merit-formation = keeps your largest tiles in place
merit-chain = has your { $tile } beside your { $larger }
merit-chance = gives the best chance of making { $tile }
merit-engine = is the computer's choice
flaw-risk = risks losing within { $moves } moves ({ $chance })
flaw-corner = takes your { $tile } out of its corner
flaw-row = breaks up your { $row }
flaw-forced = risks a forced slide { $slide } ({ $chance })
flaw-return = leaves your { $tile } out of the corner
flaw-trapped = leaves { $tile ->
    [8] an 8
   *[other] a { $tile }
} trapped among larger tiles
flaw-merge = passes up merging two { $tile }s
flaw-line-up = leaves your { $tile }s apart
flaw-room = leaves less room
flaw-formation = shifts your largest tiles
flaw-chain = leaves your { $tile } apart from your { $larger }
flaw-chance = lowers the chance of making { $tile }
# These are clauses, which follow the colon of `lost-at`.
pattern-corner-given-up = your largest tile left its corner
pattern-forced-slide = you risked having only a bad move left
pattern-row-broken = you broke up your row of large tiles
pattern-return-missed = your largest tile stayed out of the corner
pattern-tile-trapped = a small tile got stuck among large ones
pattern-merge-missed = you missed a merge
pattern-rescue-missed = you missed a safer move
pattern-crowding = you let the board fill up
pattern-disorder = your tiles fell out of order
pattern-bad-luck = the new tile fell badly
pattern-slow-decline = the board slowly filled up
pattern-good-move = Good find

## The review of a game

turning-point = Turning point
lost-at = Lost at move { $number }: { $pattern }
mistake-count = { $count ->
    [0] No clear mistake
    [one] One mistake to learn from
   *[other] { $count } mistakes to learn from
}
no-moves-to-review = No move was made
review-lacks-files = The coach could not download its files
chance-plot = The chance of making the next big tile, from the first move to the last
accuracy = Accuracy
standard-beginner = Beginner
standard-fair = Fair
standard-good = Good
standard-excellent = Excellent
luck = Luck
luck-good = Good
luck-average = Average
luck-bad = Bad
# $played and $better are `way` with a capital, and $other and $slide are `way` without one.
moment-risk = { $played } risked losing within { $moves } moves ({ $chance }, against { $against } for { $other }).
moment-forced = { $played } risked a forced slide { $slide } ({ $chance }, against { $against } for { $other }).
moment-corner = { $played } took your { $tile } out of its corner. { $better } would have kept it there.
moment-row = { $played } broke up your { $row }. { $better } would have kept it together.
moment-return = { $played } kept your { $tile } out of the corner. { $better } would have put it there.
moment-trapped = { $played } left { $tile ->
    [8] an 8
   *[other] a { $tile }
} trapped among larger tiles. { $better } would not have.
moment-merge = { $played } passed up a merge. { $better } would have joined two { $tile }s.
moment-line-up = { $played } left your { $tile }s apart. { $better } would have left two lined up.
moment-room = { $played } crowded the board: { $cells ->
    [one] 1 empty cell
   *[other] { $cells } empty cells
}, against { $against } for { $other }.
moment-formation = { $played } shifted your largest tiles. { $better } would have kept them in place.
moment-chain = { $played } left your { $tile } apart from your { $larger }. { $better } would have had them side by side.
moment-chance = { $played } lowered the chance of making { $tile } ({ $chance }, against { $against } for { $other }).
moment-good-move = { $played } was the one good move in a tight spot: it { $merit }.
moment-slow-decline = No single move or tile lost this game. From here the board slowly filled with tiles that could not merge.
outcome-forced = It happened.
outcome-forced-into-row = It happened, and a { $tile } got into your { $row }.
outcome-not-forced = You got away with it.
outcome-corner-taken = A { $tile } took its place.
outcome-row-entered = A { $tile } got in.
outcome-never-returned = It never got back.
outcome-lost = { $moves ->
    [0] The next tile ended the game.
    [one] The game ended one move later.
   *[other] The game ended { $moves } moves later.
}
luck-sound = { $played } was a good move.
luck-ended = The new { $tile } ended the game (the chance was { $chance }).
luck-forced = The new { $tile } forced a slide { $slide } (the chance was { $chance }).
luck-corner = The new { $tile } landed in your corner (the chance was { $chance }).
luck-fell-badly = The new { $tile } was among the worst tiles that could have come.

## The analysis screen

analyse = Analyse
analysis = Analysis
watch = Watch and analyse
move-of = Move { $number } of { $moves }
last-board = Last board
last-board-over = The dots on the plot mark the moments that mattered.
last-board-open = For advice on the last board, play on and ask for a hint.
replay-position = Move
replay-speed = Speed
play = Play
pause = Pause
step-back = Step back
step-forward = Step forward
previous-moment = Previous moment
next-moment = Next moment
speed = { $times }×
play-on = Play on
reviewing = Reviewing the game: { $percent }%
review-stop = Stop the review
review-start = Review the game
ellipsis = …
way-played = { $way } (played)
way-blocked = Nothing moves
autoplay-move = Autoplay makes this move. It plays for the most points, which is not what these numbers measure.
trying = Trying moves
moves-tried = { $moves ->
    [0] Slide to try a move
    [one] One move tried
   *[other] { $moves } moves tried
}
trying-note = The new tiles here are random, and nothing is saved.
trying-over = Undo, and try another way.
trying-return = Back to the game
chance-of-tile = Chance of making { $tile }
count-of = { $count } of { $total }

## Setting up a board, and following a game

editor = Set up a board
editor-about = Analyse any board, or follow a game that you play elsewhere.
editor-cell = Row { $row }, column { $column }: { $tile }
editor-stuck = No move is possible on this board
editor-empty = Empty
editor-double = ×2
editor-play = Play it
follow = Follow a game
follow-first = Make the same move here as in your other game.
follow-edit = Correct the board
follow-on = Go on following
follow-place = Place the new tile
follow-help = Tap its cell for a 2, and again for a 4. Or choose the cell with the arrows, and press 2 or 4.
editor-clear = Clear
editor-help = Tap a cell, then its tile. Or type each number, and Space for the next cell. Pasted numbers fill the whole board.

## Puzzles

puzzles-own = Your mistakes
puzzles-own-about = Boards from your own games, and lessons that you missed.
puzzles-none-yet = Play a game to its end, and your mistakes come here.
puzzles-due = { $count } to try again
drills = Endgames
drills-about = Make a huge tile while your large ones stay in place.
drill-task = Build a second { $tile }. Merging the two starts a chain that makes { $target }.
drill-task-single = Build a second { $tile }, and merge the two.
drill-again = Start again
drill-mend = Slide the large tiles back into place, or start again.
drill-broken = The formation is broken
drill-mistake = Last mistake
lessons = Lessons
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
puzzle-own = From your game
puzzle-again = Second try
puzzle-task = Slide the best way
puzzle-own-task = This board caught you out once. Any move as good as the coach's counts.
puzzle-show = Show the answer
puzzle-right = Correct
puzzle-wrong = Not this time
puzzle-answer = The answer
puzzle-next = Next
round-over = End of the round
round-result = { $result } at the first try
round-missed = { $missed ->
    [0] A clean round.
    [one] The one that you missed will come back later.
   *[other] Those that you missed will come back later.
}
round-done = Done
round-more = Another round
lesson-corner = Keep the corner
lesson-row = Keep large tiles in a row
lesson-forced = Leave a safe move
lesson-return = Win the corner back
lesson-trapped = Free small tiles
lesson-merge = Find the merge
lesson-rescue = Get out of trouble
rule-corner = Your largest tile belongs in a corner. Leave it there.
rule-row = Never pull your large tiles away from their wall.
rule-forced = Three full rows with no merge force you to slide the wrong way.
rule-return = Put your largest tile back before a new tile takes its place.
rule-trapped = A small tile among large ones can merge with nothing.
rule-merge = Bring equal tiles side by side, the largest first.
rule-rescue = On a full board, ask what each new tile would leave you.

## Habits and progress

progress = Progress
habit = Your habit
habit-count = { $losses ->
    [one] { $habit } in your last loss.
   *[other] { $habit } in { $count } of your last { $losses } losses.
}
habit-in-games = { $habit } in { $count } of these { $games } games.
habit-corner = You did not keep your largest tile in a corner
habit-row = You broke up your row of large tiles
habit-forced = A move that you could not avoid broke your row of large tiles
habit-return = You missed the way back to the corner
habit-trapped = A trapped small tile clogged your board
habit-merge = A missed merge clogged your board
habit-rescue = You missed the way out of a tight spot
habit-none = No single habit stands out in your last losses.
habit-unknown = Play a game to its end, and the coach tells you why it was lost.
habit-practise = Practise it
habit-reviewing = { $games ->
    [one] Reviewing one more game…
   *[other] Reviewing { $games } more games…
}
habit-unreviewed = { $games ->
    [one] One game could not be reviewed.
   *[other] { $games } games could not be reviewed.
}
progress-rates = { $games ->
    [one] Tiles made in your one finished game
   *[other] Tiles made in { $games } finished games
}
progress-too-few = After four games, your latest are compared with those before.
progress-mean = Mean score
progress-made = Games that made { $tile }
progress-lately = Last { $count }
progress-before = The { $count } before

## Settings

settings = Settings
settings-other = More
follow-system = Auto
theme = Theme
theme-light = Light
theme-dark = Dark
theme-high-contrast = Contrast
motion = Animation
motion-off = Off
motion-slow = Slow
motion-normal = Normal
motion-fast = Fast
sound = Sound
mute = Mute
sound-is-on = Sound is on.
sound-is-off = Sound is off.
full-screen = Full screen
built-without-gamepads = This build has no gamepad support. For that, build with --features gamepad.

## Choosing a language

language = Language
language-of-system = Auto: { $language }
language-coming = Loading { $language }…
language-note = The translations are model-made, and no native speaker has checked them.
language-not-fetched = { $language } could not be downloaded. Check your connection, and choose it again
language-lacks-font = no font for { $language } was found. Install one, such as Noto Sans CJK

## About

about = About
about-version = twenty48 { $version }
about-licence = Free software, under the MIT licence or the Apache 2.0 licence, as you prefer.
about-parts = It is made with Bevy, the Noto typefaces and other free software, each under its own licence.
licences = Licence notices
licences-not-here = This build is from the source code, so the notices are with each crate's own source.
not-opened = no program would open { $path }

## Keys

keys = Keys
slide-left = Slide left
slide-right = Slide right
slide-up = Slide up
slide-down = Slide down
key-left = left arrow
key-right = right arrow
key-up = up arrow
key-down = down arrow
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-escape = Esc
keypad-key = keypad { $key }
no-key = no key
add-key = Add a key
remove-key = Remove { $key }
reset-keys = Reset all keys
reset-keys-about = Every command gets its usual keys back, and your own are forgotten.
keys-are-reset = The usual keys are back.
press-a-key = Press a key for “{ $command }”.
fixed-keys = Esc, Tab, Enter and Space work the screens, and cannot be chosen.
key-is-dead = That key only adds an accent to the next one. Choose another.
key-is-browsers = The browser keeps that key for itself. Choose another.
keys-unknown-layout = W, A, S and D mean the keys in those places on a US keyboard, which slide whatever they are marked. Press each once, and your own letters show here.
key-in-use = Key in use
key-conflict = { $key } is a key for “{ $other }”. Move it to “{ $command }”?
key-is-last = That command then has no key.
move-key = Move it

## How to play

help = How to play
help-slide = Slide, and every tile goes that way. A new 2 or 4 then appears.
help-merge = Two equal tiles that meet become one, and you score its number.
help-corner = Keep your largest tile in a corner, and the next largest beside it. Try never to slide away from that wall.
help-goal = Make { $tile } to win, and play on if you like. The game is over when nothing can move.
help-saving = Every move is saved. Games with undo or the coach's help have their own best scores.
help-pointer-heading = Touch and mouse
help-pointer = Swipe or drag anywhere in the window.
help-arrows = If you cannot swipe or use keys, show four arrows and tap or click those.
help-screen-keys = Tab and the arrows move between buttons, and Enter presses one. In an analysis, left and right step, up and down go from moment to moment, and a swipe or the hint key tries moves.
help-gamepad-heading = Gamepad
help-gamepad = The D-pad or a stick slides. Of the four face buttons, the bottom one presses, the right one opens the menu or goes back, the left one undoes, and the top one gives a hint. The shoulder buttons move the focus.
