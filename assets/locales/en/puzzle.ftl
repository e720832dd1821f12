### The puzzle.

## The header

header-unranked = Unranked
header-daily = Daily
header-solved = { design } · Solved
header-best = { design } · Your best
header-moves = Moves
header-par = Par
header-moves-for-par = Moves, par { $par }
header-rank-value = #{ NUMBER($rank) }
phase-match = 1 · Match
phase-align = 2 · Align

## The buttons

button-full-board = Full { $size }

## The status line

status-align = Now whole lines turn. Tap their handles to clear the yellow.
status-solved = { $moves ->
        [0] Solved in par!
       *[other] Solved, { moves } over par.
    } Par in no time would be 10,000. Hold the board for the next design.
hint-gesture = { $clockwise ->
        [yes] Tap
       *[no] Double-tap
    }
hint-match = { hint-gesture } the marked tile, to bring it into step with its { hint-line }.
hint-align = { hint-gesture } the marked tile: its { hint-line } differs from the hidden pattern.

## The status line in an online match. $name is the opponent's.

match-another-waits = No connection. Your move in a match is waiting to be sent.

## The lessons

lesson-tap = Tap the marked tile to turn it.
lesson-double-tap = Double-tap to turn a tile the other way.
lesson-red = Red means an edge is wrong: black must meet black, and white white.
lesson-wrap = The board wraps round, so its right side touches its left. Tap.
lesson-line = All edges match! Now a tile turns its whole line, the one between the rails. Tap.
lesson-yellow = Yellow tiles differ from a hidden pattern. Tap the lit handle to turn their line.
lesson-puzzle-end = That is the whole puzzle: match every edge, then clear the yellow.

## Sharing

share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (par { $par }) in { $time }
share-hinted = { $result }, with hints
share-unranked = { $result }, unranked

## The menu

menu-resume-puzzle = Resume the puzzle
menu-daily = Daily deal
menu-puzzle-detail = Any size

## The list of games

games-puzzle = Puzzle, { $size }
games-daily = Daily, { $date }
games-matching = Matching, { moves }

## Puzzle

puzzle-title = Puzzle
puzzle-ranked-size = Leaderboards rank { $size }. Other sizes keep your bests.
puzzle-restart-detail = The same deal again, unranked
puzzle-share-detail = Send this deal as a link
puzzle-open-detail = A deal, a game or rules

## Designs

designs-warning = Choosing one deals a new board, which undo takes back.

## Statistics

statistics-bests = Personal bests
statistics-empty = Solve a puzzle, and your best score and time for its design and size appear here.
statistics-tally = { $size } · { NUMBER($solved) } solved
statistics-unranked = unranked

## How to play

learn-puzzle = Learn the puzzle
learn-puzzle-detail = Six moves
rule-match = 1 · Match every edge
rule-match-text = Turn tiles until black meets black and white meets white. A loose red tile has an edge that doesn’t fit. The board wraps round: top touches bottom, and left touches right.
rule-align = 2 · Find the hidden pattern
rule-align-text = Now whole lines turn. Yellow tiles differ from a hidden pattern: turn their lines until none is left. Par adds up the fewest moves for each of the two steps. Fewer moves and less time score more.

## Questions

ask-hint = Take a hint?
ask-hint-why = With a hint this game won’t count for the leaderboard or your bests.
ask-hint-no = Not now
ask-hint-yes = Show hint
