### Ukrainian. The English file has the comments.

spoken-value = { $name }: { $value }
spoken-choice = { $name }: { $option }
spoken-less = { $name }: { $value }, менше
spoken-more = { $name }: { $value }, більше
spoken-anticlockwise = Обертати плитки проти годинникової стрілки
spoken-board = Поле: { $columns } { $columns ->
        [one] стовпець
        [few] стовпці
       *[many] стовпців
    }, { $rows } { $rows ->
        [one] ряд
        [few] ряди
       *[many] рядів
    }
spoken-square = стовпець { $column }, ряд { $row }
spoken-list = { $first }, { $next }
spoken-rotation = { $shade } { $corner ->
        [top-left] згори й зліва
        [top-right] згори й справа
        [bottom-right] знизу й справа
       *[bottom-left] знизу й зліва
    }
spoken-mask = { $mask ->
        [red] червона
        [yellow] жовта
        [closed] закрита
       *[blocked] заблокована
    }
spoken-stone = { $colour ->
        [black] чорний камінь
       *[white] білий камінь
    }
spoken-marked = позначена{ $turn ->
        [clockwise] , повернути за годинниковою стрілкою
        [anticlockwise] , повернути проти годинникової стрілки
       *[none] { "" }
    }
spoken-turned = Поворот: { $square }, тепер { $rotation }.
spoken-turned-line = Повернуто { $line }.
spoken-left = { $said } { $what ->
        [red] Червоних плиток
        [yellow] Жовтих плиток
       *[clues] Порушених умов
    }: { $count }.
spoken-placed = { colour } ходять: { $square }.
spoken-moved = Камінь перенесено. Звідки: { $from }. Куди: { $to }.
spoken-trashed = Викинуто камінь: { $square }.
spoken-captured = { $said } Узято каменів: { $count }.
