### What stands round the board.

## The header

header-replay = Review
header-time = Time
header-done = Solved

## The buttons

button-undo = Undo
button-redo = Redo
button-hint = Hint
button-new = New
button-design = Design
button-menu = Menu
button-share = Share
button-watch = Review
button-play = Play
button-skip = Skip
button-next = Next
button-map = Map
button-pause = Pause
# Lets a review run on.
button-resume = Play
button-step-back = Back
button-step-forward = Next
button-close = Close
button-reset-view = Show the whole board
handle = { $state ->
        [pinned] Pinned
        [locked] Locked
        [lock] Lock
       *[turn] Turn
    } { hint-line } { $number }

## The status line

status-review = Step { NUMBER($step) } of { NUMBER($steps) }.
hint-line = { $row ->
        [yes] row
       *[no] column
    }

## The status line in an online match. $name is the opponent's.

match-connecting = Connecting…

## Prompts and hints that depend on what the rules and the board allow.

refused-too-large-for-stones = Stones need a board with at most 12 tiles on a side.
