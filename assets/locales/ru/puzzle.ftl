### Russian. The English file has the comments.

header-unranked = Вне зачёта
header-daily = Расклад дня
header-moves = Ходы
header-par = Минимум
phase-match = 1 · Стыковка
phase-align = 2 · Сборка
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
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (минимум { $par }) за { $time }
share-hinted = { $result }, с советами
share-unranked = { $result }, вне зачёта
menu-resume-puzzle = К головоломке
games-puzzle = Головоломка, { $size }
games-daily = Расклад, { $date }
games-matching = Стыковка, { moves }
designs-warning = При выборе начнётся новый расклад. Это можно отменить.
rule-match = 1 · Состыкуйте все края
rule-match-text = Вращайте плитки, чтобы чёрный сошёлся с чёрным, а белый с белым. Если плитка красная и лежит неплотно, какой-то её край не совпал. Поле замкнуто: верх касается низа, а левая сторона — правой.
rule-align = 2 · Найдите скрытый узор
rule-align-text = Теперь вращаются целые линии. Жёлтые плитки отличаются от скрытого узора: вращайте их линии, пока жёлтых не останется. Минимум — сумма наименьших чисел ходов для каждого из двух этапов. Чем меньше ходов и времени, тем больше очков.
