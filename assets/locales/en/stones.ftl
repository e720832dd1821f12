### The game of stones.

## The header

header-draw = A draw

## The buttons

button-put-back = Put back
button-again = Again
button-match = Game
button-move = Move
button-done = Done
button-cancel = Cancel
button-confirm = Confirm
button-key-move = Mistake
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
score-longest-spoken = The longest possible string for { colour }: { $length }
score-time-left = { $time } left
score-prisoners = { $count } taken
score-string = { $length ->
        [0] No string
       *[other] String of { $length }
    }
score-possible = Can make { $length }
score-for-now = for now
score-best = Best for { colour }

## The status line

hint-searching = Looking for a good move…
hint-stone = { $kind ->
        [move] Try moving the stone in the white frame to the green one.
        [trash] Try trashing the framed stone.
       *[place] Try the framed tile.
    }
hint-arrange = Turn the marked line: it lies the other way in your best arrangement.
status-traced = { $length ->
        [0] { colour } has no two stones that can be linked yet.
       *[other] With the lines turned to suit, { colour } would have this string of { $length }.
    }
review-progress = Studying the game: { $percent }%
review-summary = The graph shows who was winning. { $count ->
        [0] No one move decided it.
        [one] The gold dot is the turning point.
       *[other] The gold dots are the turning points.
    }
review-chance = After move { $number }, { $percent ->
        [50] the chances were even
       *[other] { colour }’s chance was { $percent }%
    }.
board-slid = { $short ->
        [yes] Board slid
       *[no] The board slid to show the string
    }
review-graph = Chances
review-better = { $kind ->
        [move] Moving the white frame’s stone to the green was better.
        [trash] Trashing the framed stone was better.
       *[place] The framed tile was better.
    }
review-key-move = Move { $number }, crossed out, cut { colour }’s chance to about { $percent }%.
status-first-stone = Tap or drag either stone to begin.
status-turn = { colour }’s turn.
status-your-turn = Your turn. You are { colour }.
status-thinking = { $name } is thinking…
status-arrange = { colour }: turn lines to lengthen your strings, then press Done.
status-confirm = Confirm the move, or choose another tile.
status-pick = Tap the stone to move or trash.
status-drop = Drop it on a free tile.
status-place = Tap a free tile.
status-place-or-trash = Tap a free tile, or the trash.

## The status line in an online match. $name is the opponent's.

match-also-waits = { $advice } An online game is waiting to send.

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
games-computer = Stones · { $name }
games-match = Game { $code }
games-placing = Placing, { moves }
games-arranging = Arranging

## Stones

stones-title = Stones
stones-computer-starts = The computer starts
stones-computer-starts-detail = It takes the first turn and picks its colour
stones-rules = Rules
stones-purpose = { $preset ->
        [quick] { $size }, in five minutes
        [classic] Stones can also be moved or trashed
       *[tournament] { $size }, as played online
    }
stones-change-rules = Choose or change every rule
stones-start = Start

## The rules of stones

rules-board = Board
rules-mask-section = The tiles that a new stone closes
rules-mask = Closed
rules-mask-eight = Eight tiles
rules-mask-four = Four tiles
rules-mask-turns = Turns it lasts
rules-free-at = Last tiles left open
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
test-running = The computer plays itself { $games } times.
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
rule-place-text = Put a stone on a free tile. { $closing } You may turn lines at any time: that is not a turn.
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
ask-resign = End this game?
ask-resign-why = Your opponent wins.
ask-resign-unjoined = Its code will stop working.
ask-resign-no = Play on
ask-resign-yes = End it

## The way in

stones-computer = Play the computer
stones-person = Play a person
stones-person-detail = { $online ->
        [yes] Side by side, or far apart
       *[no] Side by side, at this device
    }
stones-here = On this device
stones-other-rules = Other rules
# The presets that come with the game.
rules-title = { $preset ->
        [classic] Inventor’s rules
        [match] Open board
        [duel] Square board
        [quick] Quick game
       *[tournament] Full game
    }

## The eight opponents, from the weakest. Each name is the animal of its face.

opponent-name = { $number ->
        [1] Chick
        [2] Rabbit
        [3] Frog
        [4] Cat
        [5] Bear
        [6] Fox
        [7] Tiger
       *[8] Owl
    }
opponent-character = { $number ->
        [1] Has only just learnt, and likes straight lines.
        [2] Builds good strings, but hardly looks at yours.
        [3] Has learnt to get in your way.
        [4] Looks a little way ahead.
        [5] Takes its time, and seldom slips.
        [6] Looks far ahead.
        [7] Punishes almost every mistake.
       *[8] The strongest of all, and surest at the end.
    }
opponent-place = { $name } · opponent { $number } of 8
opponent-spoken = { $opponent }{ $beaten ->
        [yes] , beaten
       *[no] { "" }
    }
opponent-wins = { $name } wins
opponent-next = Next is { $name }.

## Why a move is good. "It" is the move, and each sentence is a claim that has been proved.

why-joins = It joins two strings into one of { $length }.
why-cuts = It keeps two of { colour }’s strings from joining here into one of { $length }.
why-shortens = { $length ->
        [0] It leaves { colour } with no string.
       *[other] It cuts { colour }’s longest string down to { $length }.
    }
why-lengthens = It makes a string of { $length } possible.
why-blocks = It takes a tile that would give { colour } a string of { $length }.
why-two-ways = It leaves two ways, ringed, to a string of { $length } or more.
why-closes = It closes the ringed tile, which would give { colour } a string of { $length }.
why-links = It can be part of a string of { $length }.
why-denies = It takes a tile that { colour } could use in a string of { $length }.
why-scores = It raises the best score by { $points }.
why-unknown = The computer’s search prefers it.
review-misarranged = Arranging decided it. Turned like this, the lines would have given { colour } { $wins ->
        [yes] the win
       *[no] a draw
    }.

## A game against the computer, and the tips of a first one

two-sentences = { $first } { $second }
status-begin = Tap a tile to place your stone. The longest string of stones wins.
status-take-stone = Your turn. Tap your stone above the board, then a tile.
status-yours = Your turn.
tip-staircase = A string turns at every stone, so build a staircase, not a straight line.
tip-closed = A numbered tile is closed for that many turns.
tip-gaps = Play corner to corner with your stones: that leaves two ways to join them.
tip-later = Stones side by side may not link yet. You turn the tiles at the end.
tip-trace = Tap your score to see the longest string that you could make.
tip-wrap = A string may leave by one edge and come back by the opposite one.

## Arranging

header-arranging = Link your stones
status-arrange-gold = The board is full. Tap each gold dot beside it: that turns a line, and links your stones.
handle-gold = gold
status-arrange-lit = The lit stones can be one string. Tap the dots beside the board to turn lines.
status-arrange-rest = That is your longest string. Linking the others would settle a tie.
status-arranged = Nothing scores more. Press Done.
ask-done-short = You could still make a string of { $possible }.

## The game on the board, and how it ended

button-more = More
button-start-over = Restart
closing = A new stone closes the { $eight ->
        [yes] eight tiles round it
       *[no] four tiles beside it
    } for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
closing-ends = Nothing is closed once only { $tiles } tiles are empty.
closing-none = No tile is ever closed.
# For a screen reader, after "closed".
tile-closed-for = turns until it opens: { $turns }
games-won = You won
games-lost = You lost
games-won-by = { colour } won
