### Clue puzzles.

## The header

header-clues = Fit the clues

## The buttons

button-lock = Lock
button-tie = Tie
button-what-if = What if
button-return = Return
button-keep = Keep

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
clues-recipe = { $grade }, { $size }

## What a clue asks

status-clues = Turn rows and columns until every clue has a tick. Tap a clue to see what it asks.
status-locking = Tap a dot to lock its line, or to unlock it. Holding a dot does the same.
status-tying = Tap the dots of two lines that go together as they lie. They will then turn as one.
status-tying-to = Now tap the dot of the line that goes with { $line }. { $tied ->
        [yes] Or tap this one again to untie it.
       *[no] Or tap this one again to stop.
    }
status-marked = Suppose a line, and see what follows. Return takes it all back, and Keep goes on from here.
clue-pin = A pin: this tile is right, so its row and its column can’t turn.
clue-twins = Twins: these two tiles must lie the same way. { $agree ->
        [both] They do.
        [rows] Their rows agree, but not their columns.
        [columns] Their columns agree, but not their rows.
       *[neither] Neither their rows nor their columns agree.
    }
clue-corner = Of the four edges that meet here, { $wanted } must be { $shade }. { $holds ->
        [yes] That is so.
       *[no] { $now ->
                [one] Now 1 is.
               *[other] Now { $now } are.
            }
    }
clue-loop = The { $shade } loop through this tile must cross { $wanted } tiles. { $holds ->
        [yes] It does.
       *[no] Now it crosses { $now }.
    }

## Hints. The first asking points, the second explains, and the third turns the line.

lines-numbered = the numbered lines
list-more = { $first }, { $next }
list-last = { $first } and { $last }
hint-clue = { $kind ->
        [corner] corner
        [loop] loop
       *[twins] twins
    }
hint-point = Look at the lit { hint-clue }: a line follows from { $kind ->
        [twins] them
       *[other] it
    }. Press Hint again for why.
hint-point-what-if = No clue settles a line by itself now. Look for a what-if that breaks the lit { hint-clue }.
hint-wrong-lock = You have locked { $line }, but it is wrong. { $explained ->
        [yes] No pattern fits with it so. Hint again turns it.
       *[no] Check the clues that it crosses.
    }
hint-wrong-tie = You have tied { $line } to { $other }, but they don’t go together so. { $explained ->
        [yes] Hint again turns the first alone.
       *[no] Check the clues that they share.
    }
hint-twins = Twins have the same { $row ->
        [yes] left
       *[no] top
    } edge. In { $given }, which is right, it is { $shade }. So { $line } must turn.
hint-full-corner = All four edges at this corner must be { $rest }, so { $line } must turn.
hint-corner = This corner needs { $wanted } { $shade }. As { $given } { $count ->
        [one] is
       *[other] are
    } right, { $count ->
        [3] its last edge
       *[other] its other edges
    } must be { $rest }. So { $line } must turn.
hint-loop = { $count ->
        [0] This
        [one] As { $given } is right, this
       *[other] As { $given } are right, this
    } { $shade } loop can cross { $wanted } tiles only if { $line } turns.
hint-what-if = Suppose { $line } { $turns ->
        [yes] stayed
       *[no] turned
    }. The circled clues would then set { $lines }, and break the lit { hint-clue }. So it must { $turns ->
        [yes] turn
       *[no] stay
    }.

## How to play

rule-twins = Clues in place of yellow
rule-twins-text = Only one pattern fits the clues, and it never takes a guess. A pinned tile is right, and so are its row and column. Two tiles with the same letter are twins, and must lie the same way.
rule-corner = A diamond counts edges
rule-corner-text = Four edges meet at each corner. A diamond says how many of them have its colour. Each of the four belongs to another row or column.
rule-loop = A disc measures a loop
rule-loop-text = Follow the disc’s colour from edge to edge until you are back. The disc says how many tiles that loop crosses.
rule-what-if = Lock, tie and suppose
rule-what-if-text = Hold the dot beside a line to lock it, once you are sure of it. Tie two lines that go together, and they turn as one. When no clue settles a line, press What if, suppose one, and follow it. If a clue breaks, press Return, and set that line the other way.

## Sharing

share-clues = { title } clues: { $recipe }
share-daily-clues = { title } clues, { $date }: { $recipe }
share-clues-result = Solved in { $time }, { $how ->
        [hinted] with hints
        [clean] with no hint
       *[seen] from a link or a restart
    }

## The menu

menu-resume-clues = Resume the clues

## The list of games

games-clues = Clues: { $recipe }
games-daily-clues = Clues, { $date }
games-solved-in = Solved in { $time }

## Designs

designs-for-clues = Clues are played on the designs where an edge’s shade shows at a glance.

## The board. A tile is read as its place, its rotation, and then what else is there.

spoken-pin = pinned
spoken-twin = twin of { $square }
# The clue at the tile’s top left corner asks for so many edges of this shade.
spoken-corner = top left corner needs { $wanted } { $shade }
spoken-loop = { $shade } loop of { $wanted }
spoken-clue = { $clue }: { $holds ->
        [yes] holds
       *[no] broken
    }
spoken-length = now { $now }
spoken-half = { $rows ->
        [yes] only rows agree
       *[no] only columns agree
    }
spoken-holding = Clues that hold: { $holding } of { $all }
spoken-tie = Tie { $line }
spoken-tied = tied to { $lines }
spoken-supposed = changed in this what-if
spoken-supposed-lines = Changed in this what-if: { $lines }.
spoken-in-hint = in the hint
spoken-hint = The hint points at { $what }.
