### Russian. The English file has the comments.

header-unranked = Вне зачёта
header-today = Задание дня
header-match = Состыкуйте края
header-align = Уберите жёлтое
header-moves = Ходы
header-par = Минимум
header-par-parts = { $first } + { $second }
status-align = Теперь крутятся целые линии. Нажимайте жёлтые ручки рядом с полем.
hint-gesture = { $clockwise ->
        [yes] Нажмите
       *[no] Дважды нажмите
    }
hint-match = Взгляните на { $line }: большинство, { $most } из { $all }, заодно. { hint-gesture } на плитку со стрелкой.
hint-match-even = Взгляните на { $line }: тут поровну, уступить может любая половина. { hint-gesture } на плитку со стрелкой.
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
rule-match = Состыкуйте все края
rule-match-text = Вращайте плитки, чтобы чёрный сошёлся с чёрным, а белый с белым. Если плитка красная и лежит неплотно, какой-то её край не совпал. Поле замкнуто: верх касается низа, а левая сторона — правой.
rule-align = Найдите скрытый узор
rule-align-text = Теперь вращаются целые линии. Жёлтые плитки отличаются от скрытого узора: вращайте их линии, пока жёлтых не останется. Минимум — сумма наименьших чисел ходов для каждого из двух этапов. Чем меньше ходов и времени, тем больше очков.
