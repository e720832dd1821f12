### Russian. The English file has the comments.

spoken-value = { $name }: { $value }
spoken-choice = { $name }: { $option }
spoken-less = { $name }: { $value }, меньше
spoken-more = { $name }: { $value }, больше
spoken-anticlockwise = Вращать плитки против часовой стрелки
spoken-board = Поле: { $columns } { $columns ->
        [one] столбец
        [few] столбца
       *[many] столбцов
    }, { $rows } { $rows ->
        [one] ряд
        [few] ряда
       *[many] рядов
    }
spoken-square = столбец { $column }, ряд { $row }
spoken-list = { $first }, { $next }
spoken-rotation = { $shade } { $corner ->
        [top-left] сверху и слева
        [top-right] сверху и справа
        [bottom-right] снизу и справа
       *[bottom-left] снизу и слева
    }
spoken-mask = { $mask ->
        [red] красная
        [yellow] жёлтая
        [closed] закрыта
       *[blocked] заблокирована
    }
spoken-stone = { $colour ->
        [black] чёрный камень
       *[white] белый камень
    }
spoken-marked = отмечена{ $turn ->
        [clockwise] , повернуть по часовой
        [anticlockwise] , повернуть против часовой
       *[none] { "" }
    }
spoken-turned = Поворот: { $square }, теперь { $rotation }.
spoken-turned-line = Повёрнут { $line }.
spoken-left = { $said } { $what ->
        [red] Красных плиток
        [yellow] Жёлтых плиток
       *[clues] Нарушено условий
    }: { $count }.
spoken-placed = { colour } ходят: { $square }.
spoken-moved = Камень перенесён. Откуда: { $from }. Куда: { $to }.
spoken-trashed = Выброшен камень: { $square }.
spoken-captured = { $said } Взято камней: { $count }.
