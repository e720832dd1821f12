### Spanish. The English file has the comments.

spoken-value = { $name }: { $value }
spoken-choice = { $name }: { $option }
spoken-less = { $name }: { $value }, menos
spoken-more = { $name }: { $value }, más
spoken-anticlockwise = Girar las losetas en sentido antihorario
spoken-board = El tablero: { $columns } columnas por { $rows } filas
spoken-square = columna { $column }, fila { $row }
spoken-list = { $first }, { $next }
spoken-rotation = { $shade } { $corner ->
        [top-left] arriba e izquierda
        [top-right] arriba y derecha
        [bottom-right] abajo y derecha
       *[bottom-left] abajo e izquierda
    }
spoken-mask = { $mask ->
        [red] roja
        [yellow] amarilla
        [closed] cerrada
       *[blocked] bloqueada
    }
spoken-stone = { $colour ->
        [black] piedra negra
       *[white] piedra blanca
    }
spoken-marked = señalada{ $turn ->
        [clockwise] , girar en sentido horario
        [anticlockwise] , girar en sentido antihorario
       *[none] { "" }
    }
spoken-turned = Giro en { $square }, ahora { $rotation }.
spoken-turned-line = Se giró { $line }.
spoken-left = { $said } { $what ->
        [red] Losetas rojas
        [yellow] Losetas amarillas
       *[clues] Pistas sin cumplir
    }: { $count }.
spoken-placed = { colour } juegan en { $square }.
spoken-moved = Una piedra pasa de { $from } a { $to }.
spoken-trashed = Se descarta la piedra de { $square }.
spoken-captured = { $said } Piedras capturadas: { $count }.
