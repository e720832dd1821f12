### Names and numbers, which the other files build on.
### A $variable that is a yes or a no selects by [yes] and [no].

title = Tile Rotation

## NUMBER($n) writes a number with this between its thousands.

thousands-separator = ,
# A number with fewer digits has no separator.
least-grouped-digits = 4
number = { NUMBER($value) }
power-of-ten = { $units }.{ $tenths } × 10{ $power }
size = { $columns } × { $rows }
time = { $minutes }:{ $seconds }
long-time = { $hours }:{ $minutes }:{ $seconds }
date = { $day } { $month ->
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
    } { $year }
moves = { NUMBER($moves) } { $moves ->
        [one] move
       *[other] moves
    }
points = { NUMBER($points) } { $points ->
        [one] point
       *[other] points
    }
colour = { $colour ->
        [black] Black
       *[white] White
    }
grade = { $grade ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
design = { $design ->
        [side-arrow] Side arrow
        [end-arrow] End arrow
        [gradient] Gradient
        [diagonal] Diagonal
        [arcs] Arcs
        [gender] Gender
        [wavy] Wavy
       *[basic] Basic
    }

## The two ends of a fade. $alternative is the blue and orange palette.

fade-dark = { $alternative ->
        [yes] blue
       *[no] green
    }
fade-light = { $alternative ->
        [yes] orange
       *[no] red
    }
fades-meet = { fade-dark } meets { fade-dark }, and { fade-light } meets { fade-light }
what-must-meet = Turn tiles until { $design ->
        [side-arrow] arrows meet left side to left side, and right to right
        [end-arrow] tail meets tail, and head meets head
        [gradient] edges that meet start with one colour, going clockwise
        [diagonal] { fades-meet }
        [arcs] { fades-meet }
        [gender] pink meets pink, and blue meets blue
        [wavy] pink meets pink, and blue meets blue
       *[basic] black meets black, and white meets white
    }.
outcome-winner = { $mine ->
        [yes] You win
       *[no] { colour } wins
    }
# $who is [me], [them], or [friend] where both sides play at this device.
outcome-side = { $who ->
        [me] You win as { colour }
       *[other] { colour } wins
    }
outcome-longer = { outcome-side }, with a string of { $won } to { $who ->
        [them] your { $lost }
       *[other] { $lost }
    }.
outcome-as-long = { outcome-side }. Both have a string of { $won }, so the others decide.
outcome-points = { outcome-side }, { $won } to { $lost }.
outcome-draw = A draw, at { $score } each.
rules-unsaved = Custom
rules-numbered = My rules { $number }
deleted-player = Deleted player
