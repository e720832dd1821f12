### The game of stones.

## The header

header-draw = A draw
header-you-were = You were { colour }
header-computer = { $level } computer
phase-place = 3 · Place
phase-arrange = 3 · Arrange
phase-over = Result

## The buttons

button-put-back = Put back
button-again = Again
button-match = Match
button-move = Move
button-done = Done
button-cancel = Cancel
button-confirm = Confirm
button-key-move = Key
button-retry = Retry
button-arrange = Arrange for me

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

match-also-waits = { $advice } A match is waiting to send.

## Prompts and hints that depend on what the rules and the board allow.

status-pick-to-move = Tap the stone to move.
status-pick-to-trash = Tap the stone to trash.
status-trash = Tap the trash to remove this stone.
status-drop-in-trash = Drop it in the trash.
score-hidden = hidden until both are done

## Links, codes and rule files

presets-full = There is room for { $presets } presets. Delete one first.

## Sharing

share-stones = A stone game in { title }
share-rules = Rules for { title }: { $name }

## Backups

rules-kept = Your rules are kept as “{ $name }”.

## The menu

menu-resume-stones = Resume the stones

## The list of games

games-friend = Stones for two
games-computer = Stones, { $level }
games-match = Match { $code }
games-placing = Placing, { moves }
games-arranging = Arranging

## Stones

stones-title = Stones
stones-opponents = Play a friend, or the computer
stones-against = Against
stones-friend = Friend
stones-computer-starts = The computer starts
stones-computer-starts-detail = It takes the first turn and picks its colour
stones-rules = Rules
stones-purpose = { $preset ->
        [classic] The inventor’s: place, move or trash a stone
        [match] Stones stay where they land
        [duel] Smaller, with masks of one turn
        [quick] A first game, in five minutes
       *[tournament] Blocked tiles stop a player from copying
    }
stones-fixed = { $size }, fixed
stones-movable = { $size }, movable
stones-captures = { $size }, with captures
stones-blocked = { $size }, { $blocked } blocked
stones-change-rules = Change the rules
stones-share = Share this game
stones-start = Start

## The rules of stones

rules-board = Board
rules-mask-section = The mask round a new stone
rules-mask = Mask
rules-mask-eight = Eight tiles
rules-mask-four = Four tiles
rules-mask-turns = Turns it lasts
rules-free-at = Last tiles unmasked
rules-move-section = Stones that may be moved
rules-move = Move
rules-move-any = Any
rules-move-own = Your own
rules-move-none = None
rules-trash = Trash
rules-trash-takes-turn = Trashing takes a turn
rules-mask-turns-detail = How long tiles stay closed
rules-free-at-detail = With so few empty, none is closed
rules-trash-detail = Any stone may be thrown away
rules-trash-takes-turn-detail = Off, you trash and then still play
rules-base-detail = Each more stone multiplies by this
rules-scoring-section = A string scores
rules-scoring = Scoring
rules-scoring-power = A power
rules-scoring-stones = Its stones
rules-scoring-links = Its links
rules-base = Base
rules-blocked = Blocked tiles
rules-tile = Tile { $square }, { $blocked ->
        [yes] blocked
       *[no] open
    }
rules-columns = Columns { $first } to { $last }
rules-capture = Captures
rules-capture-none = None
rules-capture-sandwich = Sandwich
rules-capture-surround = Surround
rules-capture-detail = A stone takes { $sandwich ->
        [yes] each run of the other colour that it closes in, along its row or column
       *[no] each group of the other colour that it leaves with no empty tile beside it
    }. Nothing is taken among the last tiles.
rules-captured = Captured stones
rules-captured-removed = Remove them
rules-captured-flipped = Flip them
rules-save = Save
rules-test = Test

## The test of a set of rules

test-title = Testing the rules
test-running = The medium computer plays itself { $games } times.
test-no-game = These rules make no game: it doesn’t matter where a stone goes.
test-fairness = { $fairness ->
        [fair] Fair
        [first] Not fair, since it pays to begin
        [second] Not fair, since it pays to go second
       *[unknown] Too few games were won to tell whether they are fair
    }: the first player won { $first }, and the second { $second }.
test-decisive = { $decisive ->
        [yes] Decisive
       *[no] Not decisive
    }: { $draws ->
        [0] no game was
        [one] 1 game was
       *[other] { $draws } games were
    } drawn.
test-always-ends = Finite: every game must end.
test-can-be-prolonged = Not always finite: these games all ended, but stones can leave their tiles, so a game need not.
test-did-not-end = Not finite: { $games } of the games did not end.

## The strings of one side

strings-title = Strings
strings-alike = { NUMBER($count) } { $closed ->
        [yes] { $count ->
                [one] loop
               *[other] loops
            }
       *[no] { $count ->
                [one] string
               *[other] strings
            }
    } of { $length }
strings-each = { $score } each
strings-rest = and { NUMBER($count) } shorter { $count ->
        [one] string
       *[other] strings
    }
strings-none = No strings yet. Stones link across an edge of their own shade.

## How to play

rule-place = Take turns to place
rule-place-text = Put a stone on a free tile. The tiles round it are then closed to both players for two turns. You may turn lines at any time: that is not a turn.
rule-link = Link them into strings
rule-link-text = Two stones of one colour link across an edge of their own shade. A string of two scores 100, and each stone more makes it ten times as much. So the longest string nearly always decides.
rule-arrange = Each side arranges for itself
rule-arrange-text = When the board is full, each player turns the lines to suit their own stones, and scores that board. Here Black finds a string of five, and White two of three. Black wins.

## Online

online-title = Online

## Questions

ask-done = Done arranging?
ask-done-why = Your arrangement can’t be changed after this.
ask-done-hand-over = Your arrangement is hidden and can’t be changed. Then pass the board to White.
ask-done-no = Not yet
ask-done-yes = Finish
ask-resign = End this match?
ask-resign-why = Your opponent wins.
ask-resign-unjoined = Its code will stop working.
ask-resign-no = Play on
ask-resign-yes = End it
