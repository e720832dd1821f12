### The puzzle.

## The header

header-unranked = Unranked
header-daily = Daily
header-moves = Moves
header-par = Par
phase-match = 1 · Match
phase-align = 2 · Align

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

## Sharing

share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (par { $par }) in { $time }
share-hinted = { $result }, with hints
share-unranked = { $result }, unranked

## The menu

menu-resume-puzzle = Resume the puzzle

## The list of games

games-puzzle = Puzzle, { $size }
games-daily = Daily, { $date }
games-matching = Matching, { moves }

## Designs

designs-warning = Choosing one deals a new board, which undo takes back.

## How to play

rule-match = 1 · Match every edge
rule-match-text = Turn tiles until black meets black and white meets white. A loose red tile has an edge that doesn’t fit. The board wraps round: top touches bottom, and left touches right.
rule-align = 2 · Find the hidden pattern
rule-align-text = Now whole lines turn. Yellow tiles differ from a hidden pattern: turn their lines until none is left. Par adds up the fewest moves for each of the two steps. Fewer moves and less time score more.
