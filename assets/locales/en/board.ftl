### What stands round the board.

## The header

header-replay = Review
header-unranked = Unranked
header-daily = Daily
header-solved = { design } · Solved
header-best = { design } · Your best
header-moves = Moves
header-par = Par
header-time = Time
header-best-score = Your best
header-moves-for-par = Moves, par { $par }
header-draw = A draw
header-you-were = You were { colour }
header-rank-value = #{ NUMBER($rank) }
header-clues = { $grade } clues
header-holding = { $holding } of { $all }
header-done = Solved
header-time-hinted = Time, with hints
header-computer = { $level } computer
phase-match = 1 · Match
phase-align = 2 · Align
phase-place = 3 · Place
phase-arrange = 3 · Arrange
phase-over = Result

## The buttons

button-undo = Undo
button-learn = Learn
button-put-back = Put back
button-redo = Redo
button-hint = Hint
button-new = New
button-design = Design
button-menu = Menu
button-share = Share
button-watch = Review
button-again = Again
button-match = Match
button-move = Move
button-done = Done
button-cancel = Cancel
button-confirm = Confirm
button-play = Play
button-skip = Skip
button-next = Next
button-map = Map
button-full-board = Full { $size }
button-lock = Lock
button-mark = Mark
button-return = Return
button-keep = Keep
button-pause = Pause
# Lets a review run on.
button-resume = Play
button-step-back = Back
button-step-forward = Next
button-close = Close
button-key-move = Key
button-retry = Retry
button-arrange = Arrange for me
button-reset-view = Show the whole board
handle = { $state ->
        [pinned] Pinned
        [locked] Locked
        [lock] Lock
       *[turn] Turn
    } { hint-line } { $number }

## The tray and the scoreboard

tray-stone = New { colour } stone
tray-trash = Trash
tray-arranges = { colour } arranges
score-initial = { $colour ->
        [black] B
       *[white] W
    }
tray-target = { $now } of a possible { $possible }
score-longest = Longest
score-longest-spoken = The longest possible string for { colour }: { $length }
score-time-left = { $time } left
score-prisoners = { $count } taken
score-string = A string of { $length }
score-best = Best for { colour }

## The status line

status-align = Now whole lines turn. Tap their handles to clear the yellow.
status-solved = { $moves ->
        [0] Solved in par!
       *[other] Solved, { moves } over par.
    } Par in no time would be 10,000. Hold the board for the next design.
status-review = Step { NUMBER($step) } of { NUMBER($steps) }.
hint-gesture = { $clockwise ->
        [yes] Tap
       *[no] Double-tap
    }
hint-line = { $row ->
        [yes] row
       *[no] column
    }
hint-match = { hint-gesture } the marked tile, to bring it into step with its { hint-line }.
hint-align = { hint-gesture } the marked tile: its { hint-line } differs from the hidden pattern.

hint-searching = Looking for a good move…
hint-stone = { $kind ->
        [move] Try moving the stone in the white frame to the green one.
        [trash] Try trashing the stone in the green frame.
       *[place] Try the tile in the green frame.
    }
hint-arrange = Turn the marked line: it lies the other way in your best arrangement.
status-traced = { $length ->
        [0] { colour } has no two stones that can be linked yet.
       *[other] With the lines turned to suit, { colour } would have this string of { $length }.
    }
review-progress = Studying the game: { $percent }%
review-summary = The graph shows who was winning. { $count ->
        [0] No one move decided it.
        [one] The gold dot is the key move.
       *[other] The gold dots are the key moves.
    }
review-chance = After move { $number }, { $percent ->
        [50] the chances were even
       *[other] { colour }’s chance was { $percent }%
    }.
review-key-move = Move { $number }, in red, cost { colour } dearly. { $kind ->
        [move] Moving the white frame’s stone to the green
        [trash] Trashing the stone in the green frame
       *[place] The tile in the green frame
    } was better.
status-first-stone = Tap or drag either stone to begin.
status-turn = { colour }’s turn.
status-your-turn = Your turn. You are { colour }.
status-thinking = The computer is thinking…
status-arrange = { colour }: turn lines to lengthen your strings, then press Done.
status-confirm = Confirm the move, or choose another tile.
status-pick = Tap the stone to move or trash.
status-drop = Drop it on a free tile.
status-place = Tap a free tile.
status-place-or-trash = Tap a free tile, or the trash.

## The status line in an online match. $name is the opponent's.

match-other-server = This match’s server is out of reach.
match-connecting = Connecting…
match-reconnecting = No connection. Trying again…
match-move-waits = No connection. Your move is waiting to be sent.
match-resignation-waits = No connection. Your resignation is waiting to be sent.
match-another-waits = No connection. Your move in a match is waiting to be sent.
match-also-waits = { $advice } A match is waiting to send.
match-inviting = Waiting for a player. The code is { $code }.
match-may-claim = { $name } is away. Claim the win under Match.
match-arranging = { $name } is still arranging.
match-their-turn = { $name }’s turn.
match-they-resigned = { $name } resigned. You win.
match-you-resigned = You resigned.
match-you-claimed = { $name } stayed away. You win.
match-they-claimed = { $name } claimed the win while you were away.
match-out-of-time = { $won ->
        [yes] { $name } ran out of time. You win.
       *[no] You ran out of time.
    }
match-rating-change = { $result } Your rating goes from { $before } to { $after }.
match-hours-left = { $days ->
        [0] { $hours } h
       *[other] { $days } d { $hours } h
    }
match-whose-clock = { $own ->
        [yes] You
       *[no] Opponent
    }
match-cancelled = The match was cancelled.
match-expired = The match expired.
match-move-limit = A draw: the match reached its limit of moves.
match-rematch-offered = { $result } Rematch offered.
match-rematch-wanted = { $result } They want a rematch.

## The lessons

lesson-tap = Tap the marked tile to turn it.
lesson-double-tap = Double-tap to turn a tile the other way.
lesson-red = Red means an edge is wrong: black must meet black, and white white.
lesson-wrap = The board wraps round, so its right side touches its left. Tap.
lesson-line = All edges match! Now a tile turns its whole line, the one between the rails. Tap.
lesson-yellow = Yellow tiles differ from a hidden pattern. Tap the lit handle to turn their line.
lesson-puzzle-end = That is the whole puzzle: match every edge, then clear the yellow.
lesson-place = Drag the black stone to the marked tile, or tap one, then the other.
lesson-mask = Tiles round a new stone are closed for two turns. Now play White.
lesson-link = Stones link across edges of their own shade. Tap to link Black’s.
lesson-stones-end = Two score 100, three 1,000. Fill the board, then turn it to score best.

### Prompts and hints that depend on what the rules and the board allow.

status-pick-to-move = Tap the stone to move.
status-pick-to-trash = Tap the stone to trash.
status-trash = Tap the trash to remove this stone.
status-drop-in-trash = Drop it in the trash.
score-hidden = hidden until both are done
refused-too-large-for-stones = Stones need a board with at most 12 tiles on a side.

## Lines that a clue settles, and that are right by luck. $said is a hint that turns another.

hint-stays = { $count ->
        [0] The
        [1] As { $given } is right, the
       *[other] As { $given } are right, the
    } lit { hint-clue } { $kind ->
        [twins] need
       *[other] needs
    } { $lines } { $one ->
        [yes] as it lies. This one stays
       *[no] as they lie. These stay
    }.
hint-also-stay = { $said } Let { $lines } stay.
hint-rest-stay = { $said } The other numbered lines stay.
