# Everything that players read. One message a line: `key = text`, with `{ $name }` for a value.

## Numbers and quotations
thousands = { $high },{ $low }
quotation = “{ $typed }”
points-won = +{ $points }

## The game
title = 2048
window-title = twenty48
score = SCORE
best = BEST
new-game = New game
controls-line = Slide with the arrow keys, WASD or a swipe. Equal tiles merge.
game-over = Game over
game-over-detail = Moves: { $moves }
you-win = You made 2048!
keep-going = Keep going
back = Back

## Boards and options
bad-row-count = a board has 3 to 8 rows, set apart by “/”, “;” or line ends, but this has { $rows }
bad-row-length = row { $row } of the board has { $cells } cells, but { $size } rows need { $size } each
bad-cell = row { $row }, column { $column } of the board: { $typed } { $cause }
cell-not-a-number = is not a number (write 0 or . for an empty cell)
cell-not-a-tile = is not a tile (2, 4, 8, 16 and so on)
cell-too-large = is above the largest tile that can be typed, 1073741824
board-has-no-tile = the board has no tile, so no move could be made
bad-size = size: { $typed } is not a whole number from 3 to 8
bad-seed = seed: { $typed } is not a whole number from 0 to 18446744073709551615
bad-opening-tiles = opening-tiles: { $typed } is not 1 or 2
bad-fours = fours: { $typed } is not 10 or 20
size-differs-from-board = size is { $size }, but the board has { $rows } rows
bad-move-letter = move { $number }: { $typed } is not L, R, U or D
on-line = line { $line }: { $error }

## Starting the window
built-without-window = this build has no window; build with the default features to play, or see --help
no-display = no display could be opened. Run twenty48 in a desktop session (DISPLAY or WAYLAND_DISPLAY must name one), or see --help for the commands that need none
no-gpu = no usable GPU was found. Install or update a Vulkan, Metal or DirectX 12 driver (on Debian and Ubuntu, mesa-vulkan-drivers also works without a GPU)
missing-library = a system library is missing. On Debian and Ubuntu, install libxkbcommon-x11-0, libxcursor1 and libxi6 ({ $detail })
gpu-failed = the GPU stopped working. Start twenty48 again

## For screen readers
board = Board
empty-cell = empty
captioned = { $caption }: { $value }
said-score = Score { $score }.
said-merge = Merged into { $value }.
said-new-tile = New { $value } in row { $row }, column { $column }.
said-blocked = Nothing moves that way.
said-new-board = New board.

## The web page
bad-address = The options in this address were ignored: { $error }
web-description = Slide the tiles, merge equal ones, and reach 2048. Works offline.
web-loading = Loading the game
web-starting = Starting
web-retry = Try again
web-no-script = The game needs JavaScript. Switch it on, then reload this page.
web-no-webgl = The game needs WebGL2, and this browser has none. Switch on hardware acceleration in its settings, or use another browser.
web-download-failed = The game could not be downloaded. Check your connection.
web-crashed = The game ran into an error and stopped.
web-graphics-lost = The browser keeps taking the game's graphics away. Close some other tabs.
web-grid-help = On the board, arrow keys read the cells, and W, A, S and D slide the tiles.
