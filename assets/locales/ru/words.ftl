### Russian. The English file has the comments.

title = Tile Rotation
thousands-separator = { "\u00A0" }
least-grouped-digits = 4
number = { NUMBER($value) }
power-of-ten = { $units },{ $tenths } × 10{ $power }
size = { $columns } × { $rows }
time = { $minutes }:{ $seconds }
long-time = { $hours }:{ $minutes }:{ $seconds }
date = { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year }
moves = { NUMBER($moves) } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
points = { NUMBER($points) } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
colour = { $colour ->
        [black] Чёрные
       *[white] Белые
    }
grade = { $grade ->
        [easy] Легко
        [medium] Средне
       *[hard] Трудно
    }
design = { $design ->
        [side-arrow] Стрелка боком
        [end-arrow] Стрелка встык
        [gradient] Градиент
        [diagonal] Диагональ
        [arcs] Дуги
        [gender] Гендер
        [wavy] Волны
       *[basic] Основа
    }
fade-dark = { $alternative ->
        [yes] синий
       *[no] зелёный
    }
fade-light = { $alternative ->
        [yes] оранжевый
       *[no] красный
    }
fades-meet = { $alternative ->
        [yes] синий сошёлся с синим, а оранжевый с оранжевым
       *[no] зелёный сошёлся с зелёным, а красный с красным
    }
what-must-meet = Вращайте плитки, чтобы { $design ->
        [side-arrow] стрелки сошлись левым боком с левым, а правым с правым
        [end-arrow] хвост сошёлся с хвостом, а остриё с остриём
        [gradient] смежные края начинались с одного цвета, по часовой стрелке
        [diagonal] { fades-meet }
        [arcs] { fades-meet }
        [gender] розовый сошёлся с розовым, а голубой с голубым
        [wavy] розовый сошёлся с розовым, а голубой с голубым
       *[basic] чёрный сошёлся с чёрным, а белый с белым
    }.
outcome-winner = { $mine ->
        [yes] Вы победили
       *[no] { colour } победили
    }
outcome-side = { $who ->
        [me] Вы победили { $colour ->
                [black] чёрными
               *[white] белыми
            }
       *[other] { colour } победили
    }
outcome-longer = { outcome-side }: цепочка из { $won } против { $who ->
        [them] вашей из { $lost }
       *[other] { $lost }
    }.
outcome-as-long = { outcome-side }. У обоих цепочка из { $won }, и всё решили остальные.
outcome-points = { outcome-side }: { $won } против { $lost }.
outcome-draw = Ничья: у каждого { $score }.
rules-unsaved = Свои
rules-numbered = Мои правила { $number }
deleted-player = Удалённый игрок
