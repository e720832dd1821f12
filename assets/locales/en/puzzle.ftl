### The puzzle.

## The header

header-unranked = Unranked
header-today = Today’s puzzle
header-match = Match the edges
header-align = Clear the yellow
header-moves = Moves
header-par = Par
header-par-parts = { $first } + { $second }

## The status line

status-align = Now whole lines turn. Tap the yellow dots beside the board.
hint-gesture = { $clockwise ->
        [yes] Tap
       *[no] Double-tap
    }
hint-match = In { $line }, { $most } of the { $all } tiles agree, so the rest should follow them. { hint-gesture } the tile with the arrow.
hint-match-even = In { $line }, half the tiles lie each way, so either half may follow. { hint-gesture } the tile with the arrow.
hint-align = { hint-gesture } the marked tile: its { hint-line } differs from the hidden pattern.

## The status line in an online match. $name is the opponent's.

match-another-waits = No connection. Your move in an online game is waiting to be sent.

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
games-daily = Puzzle, { $date }
games-matching = Matching, { moves }

## Designs

designs-warning = Choosing one deals a new board, which undo takes back.

## How to play

rule-match = Match every edge
rule-match-text = Turn tiles until black meets black and white meets white. A loose red tile has an edge that doesn’t fit. The board wraps round: top touches bottom, and left touches right.
rule-align = Find the hidden pattern
rule-align-text = Now whole lines turn. Yellow tiles differ from a hidden pattern: turn their lines until none is left. Par adds up the fewest moves for each of the two steps. Fewer moves and less time score more.
