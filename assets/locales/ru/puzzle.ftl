### Russian. The English file has the comments.

header-unranked = Вне зачёта
header-daily = Расклад дня
header-solved = { design } · Решено
header-best = { design } · Ваш рекорд
header-moves = Ходы
header-par = Минимум
header-moves-for-par = Ходы, минимум { $par }
header-rank-value = № { NUMBER($rank) }
phase-match = 1 · Стыковка
phase-align = 2 · Сборка
button-full-board = Поле { $size }
status-align = Теперь вращаются целые линии. Уберите жёлтое, нажимая на их ручки.
status-solved = { $moves ->
        [0] Решено за минимум!
       *[other] Решено, { moves } сверх минимума.
    } Минимум за миг дал бы 10{ "\u00A0" }000. Удерживайте поле для смены дизайна.
hint-gesture = { $clockwise ->
        [yes] Нажмите
       *[no] Дважды нажмите
    }
hint-match = { hint-gesture } на отмеченную плитку, чтобы она встала в свой { hint-line }.
hint-align = { hint-gesture } на отмеченную плитку: её { hint-line } не такой, как в скрытом узоре.
match-another-waits = Нет связи. Ваш ход в матче ждёт отправки.
lesson-tap = Поверните отмеченную плитку нажатием.
lesson-double-tap = Двойное нажатие вращает в другую сторону.
lesson-red = Красный цвет — край не совпал: чёрный должен быть у чёрного, белый у белого.
lesson-wrap = Поле замкнуто: его правая сторона касается левой. Нажмите.
lesson-line = Все края совпали! Теперь плитка вращает всю линию между рельсами. Нажмите.
lesson-yellow = Жёлтые плитки — не как в скрытом узоре. Поверните их линию подсвеченной ручкой.
lesson-puzzle-end = Вот и вся головоломка: состыкуйте все края, затем уберите жёлтое.
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (минимум { $par }) за { $time }
share-hinted = { $result }, с советами
share-unranked = { $result }, вне зачёта
menu-resume-puzzle = К головоломке
menu-daily = Расклад дня
menu-puzzle-detail = Любое поле
games-puzzle = Головоломка, { $size }
games-daily = Расклад, { $date }
games-matching = Стыковка, { moves }
puzzle-title = Головоломка
puzzle-ranked-size = В зачёт идёт { $size }. Для других размеров есть личные рекорды.
puzzle-restart-detail = Тот же расклад, вне зачёта
puzzle-share-detail = Отправить ссылку на этот расклад
puzzle-open-detail = Расклад, партия или правила
designs-warning = При выборе начнётся новый расклад. Это можно отменить.
statistics-bests = Личные рекорды
statistics-empty = Решите головоломку, и здесь появятся ваши рекорды по очкам и времени для её дизайна и размера.
statistics-tally = { $size } · решено: { NUMBER($solved) }
statistics-unranked = вне зачёта
learn-puzzle = Урок головоломки
learn-puzzle-detail = Шесть ходов
rule-match = 1 · Состыкуйте все края
rule-match-text = Вращайте плитки, чтобы чёрный сошёлся с чёрным, а белый с белым. Если плитка красная и лежит неплотно, какой-то её край не совпал. Поле замкнуто: верх касается низа, а левая сторона — правой.
rule-align = 2 · Найдите скрытый узор
rule-align-text = Теперь вращаются целые линии. Жёлтые плитки отличаются от скрытого узора: вращайте их линии, пока жёлтых не останется. Минимум — сумма наименьших чисел ходов для каждого из двух этапов. Чем меньше ходов и времени, тем больше очков.
ask-hint = Взять совет?
ask-hint-why = С советом эта партия не попадёт ни в таблицу рекордов, ни в личные рекорды.
ask-hint-no = Не сейчас
ask-hint-yes = Показать
