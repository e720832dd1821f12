### Ukrainian. The English file has the comments.

title = Tile Rotation
thousands-separator = { "\u00A0" }
least-grouped-digits = 4
number = { NUMBER($value) }
power-of-ten = { $units },{ $tenths } × 10{ $power }
size = { $columns } × { $rows }
time = { $minutes }:{ $seconds }
long-time = { $hours }:{ $minutes }:{ $seconds }
date = { $day } { $month ->
        [1] січ.
        [2] лют.
        [3] бер.
        [4] квіт.
        [5] трав.
        [6] черв.
        [7] лип.
        [8] серп.
        [9] вер.
        [10] жовт.
        [11] лист.
       *[12] груд.
    } { $year }
moves = { NUMBER($moves) } { $moves ->
        [one] хід
        [few] ходи
       *[many] ходів
    }
points = { NUMBER($points) } { $points ->
        [one] очко
        [few] очки
       *[many] очок
    }
colour = { $colour ->
        [black] Чорні
       *[white] Білі
    }
grade = { $grade ->
        [easy] Легко
        [medium] Помірно
       *[hard] Важко
    }
design = { $design ->
        [side-arrow] Стрілка боком
        [end-arrow] Стрілка встик
        [gradient] Градієнт
        [diagonal] Діагональ
        [arcs] Дуги
        [gender] Гендер
        [wavy] Хвилі
       *[basic] Основа
    }
fade-dark = { $alternative ->
        [yes] синій
       *[no] зелений
    }
fade-light = { $alternative ->
        [yes] оранжевий
       *[no] червоний
    }
fades-meet = { $alternative ->
        [yes] синій зійшовся із синім, а оранжевий з оранжевим
       *[no] зелений зійшовся із зеленим, а червоний із червоним
    }
what-must-meet = Обертайте плитки, щоб { $design ->
        [side-arrow] стрілки зійшлися лівим боком із лівим, а правим із правим
        [end-arrow] хвіст зійшовся з хвостом, а вістря з вістрям
        [gradient] суміжні краї починалися з одного кольору, за годинниковою стрілкою
        [diagonal] { fades-meet }
        [arcs] { fades-meet }
        [gender] рожевий зійшовся з рожевим, а блакитний із блакитним
        [wavy] рожевий зійшовся з рожевим, а блакитний із блакитним
       *[basic] чорний зійшовся з чорним, а білий із білим
    }.
outcome-winner = { $mine ->
        [yes] Ви перемогли
       *[no] { colour } перемогли
    }
outcome-side = { $who ->
        [me] Ви перемогли { $colour ->
                [black] чорними
               *[white] білими
            }
       *[other] { colour } перемогли
    }
outcome-longer = { outcome-side }: ланцюжок із { $won } проти { $who ->
        [them] вашого з { $lost }
       *[other] { $lost }
    }.
outcome-as-long = { outcome-side }. В обох ланцюжок із { $won }, тож усе вирішила решта.
outcome-points = { outcome-side }: { $won } проти { $lost }.
outcome-draw = Нічия: у кожного { $score }.
rules-unsaved = Власні
rules-numbered = Мої правила { $number }
deleted-player = Видалений гравець
