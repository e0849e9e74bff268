### Everything that players read, in Fluent: https://projectfluent.org
###
### An error is a clause, with no capital and no full stop. The command line prints it after
### "error:", and the game makes it a sentence.

## Numbers and punctuation

thousands-separator = ,
percent = { $number }%
points-won = +{ $points }
sentence = { $clause }.
paragraph = { $first } { $next }
list = { $first }, { $next }
details = { $first } · { $next }
captioned = { $caption }: { $value }
with-caveats = { $text } ({ $caveats })

## The game

title = 2048
window-title = twenty48
score = SCORE
best = BEST
new-game = New game
# $letters is WASD, or what those four keys are on this keyboard.
controls-line = Slide with the arrow keys, { $letters } or a swipe. Equal tiles merge.
controls-line-rebound = Slide with your keys or a swipe. Equal tiles merge.
game-over = Game over
move-count = Moves: { $moves }
you-win = You made 2048!
keep-going = Keep going
back = Back

## Boards and options

bad-row-count = a board has 3 to 8 rows, set apart by “/”, “;” or line ends, but this has { $rows }
bad-row-length = { $cells ->
    [one] row { $row } of the board has 1 cell, but { $size } rows need { $size } each
   *[other] row { $row } of the board has { $cells } cells, but { $size } rows need { $size } each
}
cell-not-a-number = row { $row }, column { $column } of the board: “{ $typed }” is not a number (write 0 or . for an empty cell)
cell-not-a-tile = row { $row }, column { $column } of the board: “{ $typed }” is not a tile (2, 4, 8, 16 and so on)
cell-too-large = row { $row }, column { $column } of the board: “{ $typed }” is above the largest tile that can be typed, 1073741824
board-has-no-tile = the board has no tile, so no move could be made
bad-size = size: “{ $typed }” is not a whole number from 3 to 8
bad-seed = seed: “{ $typed }” is not a whole number from 0 to 18446744073709551615
bad-opening-tiles = opening-tiles: “{ $typed }” is not 1 or 2
bad-fours = fours: “{ $typed }” is not 10 or 20
size-differs-from-board = size is { $size }, but the board has { $rows } rows
bad-move-letter = move { $number }: “{ $typed }” is not L, R, U or D
on-line = line { $line }: { $error }
line-too-long = line { $line } is far too long to be a board

## Starting the window

built-without-window = this build has no window; build with the default features to play, or see --help
no-display = no display could be opened. Run twenty48 in a desktop session (DISPLAY or WAYLAND_DISPLAY must name one), or see --help for the commands that need none
no-gpu = no usable GPU was found. Install or update a Vulkan, Metal or DirectX 12 driver (on Debian and Ubuntu, mesa-vulkan-drivers also works without a GPU)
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
said-new-board = New board.
said-autoplay-started = The coach plays. Any key stops it.
said-autoplay-stopped = The coach has stopped.
said-review-ready = The review is ready: { $headline }.

## The web page

bad-address = the options in this address were ignored: { $error }
web-description = Slide the tiles, merge equal ones, and reach 2048. Works offline.
web-loading = Loading the game
web-starting = Starting
web-retry = Try again
web-no-script = The game needs JavaScript. Switch it on, then reload this page.
web-no-webgl = The game needs WebGL2, and this browser has none. Switch on hardware acceleration in its settings, or use another browser.
web-download-failed = The game could not be downloaded. Check your connection.
web-download-stalled = The download stood still for too long.
web-download-refused = The site did not send the whole game.
web-crashed = The game ran into an error and stopped.
web-graphics-lost = The browser keeps taking the game's graphics away. Close some other tabs.
web-grid-help = Arrow keys now read the cells, and letters slide. Esc or a click ends this.
web-copy-by-hand = Copy this:
web-paste-by-hand = Paste a code or a link:
picked-file-unreadable = that file could not be read

## Undo, the menu and the rules

undo = Undo
redo = Redo
best-assisted = BEST*
assisted-line = *Assisted games ({ $marks }) have their own best score.
typed-line = *A game from a typed board sets no best score.
old-game-kept = Your last game is kept under Menu, History.
menu = Menu
menu-play = Start a game
menu-this-game = This game
menu-autoplay = Let the coach play
menu-all-games = All games
size-and-rules = Size and rules
rule-size = Board
rule-opening-tiles = Opening tiles
rule-fours = New tiles that are 4s
rules-note = The game in play stays in History.
start-game = Start
board-size = { $size }×{ $size }
one-in = 1 in { $count }

## History and statistics

history = History
history-empty = Every game that you play is kept here, finished or not.
history-range = Games { $first } to { $last } of { $total }
newer = Newer
older = Older
saved-game = Saved game
in-play = In play
points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
status-won = won
status-won-unfinished = won, unfinished
status-over = finished
status-unfinished = unfinished
two-opening-tiles = 2 opening tiles
more-fours = 4s 1 in 5
mark-undo = undo
mark-coach = coach
mark-typed = typed board
mark-import = import
assisted-by = Assisted: { $marks }
resume = Resume
delete = Delete
delete-title = Delete this game?
delete-warning = It cannot be brought back. Your best scores stay.
delete-keep = Keep it
delete-confirm = Delete for good
statistics = Statistics
statistics-kind = Games on { $board }
assisted = Assisted
unassisted = Unassisted
best-score = Best score
highest-tile = Highest tile
games = Games
wins = Wins
no-games-yet = No games of this kind yet
scores-plot = Scores over time, up to { $highest }

## The replay viewer

watch = Watch
replay = Replay
move = MOVE
replay-position = Move
close-replay = Close the replay
play = Play
pause = Pause
step-back = Step back
step-forward = Step forward
speed = { $times }×
play-on = Play on

## The daily game

daily = Daily game
daily-about = On { $date } everyone gets the same tiles. Reach 2048 or play to the end to keep your streak.
daily-line = The daily game of { $date }. Slide with the arrow keys or a swipe.
daily-line-repeat = You have played these tiles before, so this game is for practice.
daily-line-late = The day of this daily game has passed, so it no longer counts.
attempt-repeat = repeat
attempt-late = late
daily-first-result = Your result: { $points }, tile { $tile }
daily-play = Play today's game
daily-return = Back to the game
daily-leave = New ordinary game
daily-copy = Copy result
daily-result-button = Result
daily-result = { $moves ->
    [one] twenty48 daily { $date }: { $points }, tile { $tile }, 1 move, streak { $streak }
   *[other] twenty48 daily { $date }: { $points }, tile { $tile }, { $moves } moves, streak { $streak }
}
streak = Streak
days-finished = Days finished

## Sharing

share = Share
share-whole = The whole game
share-whole-about = Every move, to watch or to carry on elsewhere.
share-challenge = A challenge
share-challenge-about = The same tiles, without your moves.
share-no-site = To make a link, put # and a code after the address of the game's web page.
copy-link = Copy link
copy-code = Copy code
save-file = Save file
copied = Copied.
not-copied = the clipboard could not be reached. Save a file instead
file-saved = Saved as { $path }
file-not-saved = the file could not be saved: { $error }
import = Import
import-about = Paste a game's code or link, or drop its file on this window. Your own game stays as it is.
paste = Paste
pick-file = Choose a file
nothing-to-paste = the clipboard holds no text
opening = Opening the game: { $percent }%
shared-game = Shared game
challenge = Challenge
play-same-tiles = Play the same tiles
add-and-resume = Keep it and play on
own-game-stays = Your own game stays in History, whatever you choose.

## Records that cannot be read

not-a-record = this is not a twenty48 record, code or link
record-too-large = the record is larger than the limit of 16 MB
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
save-damaged = the saved game is damaged
save-set-aside = a damaged save was set aside, and your other games are safe
save-from-newer-version = a save is from a newer version of twenty48, and was left untouched
save-unreadable = a save could not be read: { $error }

## Backups

backup = Backup
back-up = Back up
backup-about = A backup is one file with all your games, best scores, streaks and settings.
backup-save = Save a backup
restore = Restore
restore-about = Restoring adds a backup's games to those that are here. Nothing is lost on either side.
restore-by-drop = Drop the backup's file on this window, or run: twenty48 restore FILE
restore-pick = Choose a backup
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
restored-unreadable = { $games ->
    [one] One was damaged before it was backed up.
   *[other] { $games } were damaged before they were backed up.
}
restored-left-out = { $games ->
    [one] One is only in the backup, so keep the file.
   *[other] { $games } are only in the backup, so keep the file.
}
restored-newer-parts = Some of it needs a newer twenty48, so keep the file.
restore-stopped = Not all could be saved: { $error }.
not-a-backup = this is not a twenty48 backup
backup-too-large = the backup is larger than the limit of 64 MB
backup-cut-off = the backup is cut off before its end, so nothing was restored
backup-damaged = the backup is damaged, so nothing was restored
backup-from-newer-version = the backup needs a newer twenty48, so nothing was restored
backup-incomplete = the backup lacks something that could not be read: { $error }
nothing-to-back-up = there is nothing to back up
storage-erased-when-unused = Safari erases your games after a week away. A backup keeps them.
storage-starts-empty = Games from Safari are not here. Back them up there, and restore here.

## The coach

hint = Hint
hint-line = { $direction ->
    [left] The coach would slide left.
    [right] The coach would slide right.
    [up] The coach would slide up.
   *[down] The coach would slide down.
}
hint-waiting = The coach is thinking…
hint-after-replay = For a hint on this board, play on from here.
autoplay = Autoplay
autoplay-line = The coach plays. Any key or tap stops it.
autoplay-stop = Stop
pace = Speed: { $pace }
pace-slow = Slow
pace-brisk = Brisk
pace-fast = Fast
pace-fastest = Fastest
coach-failed = the coach could not be started
review = Review
reviewing = Reviewing the game: { $percent }%
cancel = Cancel
mistakes = { $count ->
    [0] No clear mistake
    [one] One clear mistake
   *[other] { $count } clear mistakes
}
many-mistakes = { $count } clear mistakes, of which the worst { $shown }
danger-plot = Danger: the share of quick trial games lost within { $moves } moves.
mistakes-marked = Dots mark the mistakes.
move-number = Move { $number }
mistake-advice = { $played ->
    [left] You slid left.
    [right] You slid right.
    [up] You slid up.
   *[down] You slid down.
} { $better ->
    [left] Better was left.
    [right] Better was right.
    [up] Better was up.
   *[down] Better was down.
}
reason-exact = Chance of losing within { $moves } moves: { $played }, against { $better }.
reason-trials = { $played ->
    [one] Of { $trials } trial games, 1 was lost within { $moves } moves, against { $better }.
   *[other] Of { $trials } trial games, { $played } were lost within { $moves } moves, against { $better }.
}
reason-bad-luck = Bad luck: the move was sound. Its tile took the chance of losing within { $moves } moves from { $before } to { $after }.
chance-none = none
chance-tiny = under 1%
try-again = Try again from move { $number }
review-method = A move is judged before its tile appears. It counts as a mistake only if trial games confirm that another was clearly safer.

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
built-without-both = This build has no sound or gamepad support. For both, build with --features sound,gamepad.
built-without-sound = This build has no sound. For that, build with --features sound,gamepad.
built-without-gamepads = This build has no gamepad support. For that, build with --features sound,gamepad.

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
press-a-key = Press a key for “{ $command }”.
fixed-keys = Esc, Tab, Enter and Space work the screens, and cannot be chosen.
key-is-dead = That key only adds an accent to the next one. Choose another.
key-is-browsers = The browser keeps that key for itself. Choose another.
keys-unknown-layout = W, A, S and D mean the keys in those places on a US keyboard, which slide whatever they are marked. Press each once, and your own letters show here.
key-in-use = Key in use
key-conflict = { $key } is a key for “{ $other }”. Move it to “{ $command }”?
move-key = Move it

## How to play

help = How to play
help-rules = Slide all the tiles one way. Two equal tiles that meet become one, and you score its number. After each slide a new 2 or 4 appears.
help-goal = Make a 2048 tile to win, and play on if you like. The game is over when nothing can move. It helps to keep your largest tile in a corner.
help-saving = Every move is saved. Games with undo or the coach's help have their own records.
help-pointer-heading = Touch and mouse
help-pointer = Swipe or drag anywhere in the window.
help-screen-keys = Tab and the arrows move between buttons, and Enter presses one. In a replay, left and right step, and up and down set the speed.
help-gamepad-heading = Gamepad
help-gamepad = The D-pad or a stick slides. Of the four face buttons, the bottom one presses, the right one opens the menu or goes back, the left one undoes, and the top one gives a hint. The shoulder buttons move the focus.
