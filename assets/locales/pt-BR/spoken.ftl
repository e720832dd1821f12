### Brazilian Portuguese. The English file has the comments.

spoken-value = { $name }: { $value }
spoken-choice = { $name }: { $option }
spoken-less = { $name }: { $value }, menos
spoken-more = { $name }: { $value }, mais
spoken-anticlockwise = Girar as peças no sentido anti-horário
spoken-board = O tabuleiro: { $columns } colunas por { $rows } linhas
spoken-square = coluna { $column }, linha { $row }
spoken-list = { $first }, { $next }
spoken-rotation = { $shade } { $corner ->
        [top-left] em cima e à esquerda
        [top-right] em cima e à direita
        [bottom-right] embaixo e à direita
       *[bottom-left] embaixo e à esquerda
    }
spoken-mask = { $mask ->
        [red] vermelha
        [yellow] amarela
        [closed] fechada
       *[blocked] bloqueada
    }
spoken-stone = { $colour ->
        [black] pedra preta
       *[white] pedra branca
    }
spoken-marked = indicada{ $turn ->
        [clockwise] , girar no sentido horário
        [anticlockwise] , girar no sentido anti-horário
       *[none] { "" }
    }
spoken-turned = Giro na { $square }, agora { $rotation }.
spoken-turned-line = Girou { $line }.
spoken-left = { $said } { $what ->
        [red] Peças vermelhas
        [yellow] Peças amarelas
       *[clues] Pistas quebradas
    }: { $count }.
spoken-placed = { colour } jogam na { $square }.
spoken-moved = Uma pedra vai da { $from } para a { $to }.
spoken-trashed = A pedra da { $square } foi descartada.
spoken-captured = { $said } Pedras capturadas: { $count }.
