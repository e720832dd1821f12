### What only a screen reader says. It is heard many times over, so it is brief.

## Controls

spoken-value = { $name }: { $value }
spoken-choice = { $name }: { $option }
spoken-less = { $name }: { $value }, less
spoken-more = { $name }: { $value }, more
# A switch in place of the double tap, which a screen reader keeps for itself.
spoken-anticlockwise = Turn tiles anticlockwise

## The board. A tile is read as its place, its rotation, and then what else is there.

spoken-board = The board: { $columns } columns by { $rows } rows
spoken-square = column { $column }, row { $row }
spoken-list = { $first }, { $next }
# $shade is shade-dark: the two edges named have it, and the other two are light.
spoken-rotation = { $shade } { $corner ->
        [top-left] top and left
        [top-right] top and right
        [bottom-right] bottom and right
       *[bottom-left] bottom and left
    }
spoken-mask = { $mask ->
        [red] red
        [yellow] yellow
        [closed] closed
       *[blocked] blocked
    }
spoken-stone = { $colour ->
        [black] black stone
       *[white] white stone
    }
# A lesson or a hint points at the tile.
spoken-marked = marked{ $turn ->
        [clockwise] , to turn clockwise
        [anticlockwise] , to turn anticlockwise
       *[none] { "" }
    }

## Each move, as it is made

spoken-turned = Turned { $square }, now { $rotation }.
spoken-turned-line = Turned { $line }.
spoken-left = { $said } { $what ->
        [red] Red tiles
        [yellow] Yellow tiles
       *[clues] Broken clues
    }: { $count }.
spoken-placed = { colour } plays { $square }.
spoken-moved = A stone moves from { $from } to { $to }.
spoken-trashed = The stone at { $square } is trashed.
spoken-captured = { $said } Stones taken: { $count }.
