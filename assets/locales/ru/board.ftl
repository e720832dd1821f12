### Russian. The English file has the comments.

header-replay = Разбор
header-unranked = Вне зачёта
header-daily = Расклад дня
header-solved = { design } · Решено
header-best = { design } · Ваш рекорд
header-moves = Ходы
header-par = Минимум
header-time = Время
header-best-score = Ваш рекорд
header-moves-for-par = Ходы, минимум { $par }
header-draw = Ничья
header-you-were = Вы играли { $colour ->
        [black] чёрными
       *[white] белыми
    }
header-rank-value = № { NUMBER($rank) }
header-clues = Задача · { $grade }
header-holding = { $holding } из { $all }
header-done = Решено
header-time-hinted = Время, с советами
header-computer = Компьютер · { $level }
phase-match = 1 · Стыковка
phase-align = 2 · Сборка
phase-place = 3 · Камни
phase-arrange = 3 · Подгонка
phase-over = Итог

button-undo = Отменить
button-learn = Урок
button-put-back = Убрать
button-redo = Вернуть
button-hint = Совет
button-new = Новая
button-design = Дизайн
button-menu = Меню
button-share = Ссылка
button-watch = Разбор
button-again = Снова
button-match = Матч
button-move = Перенос
button-done = Готово
button-cancel = Отмена
button-confirm = Принять
button-play = Играть
button-skip = Пропуск
button-next = Дальше
button-map = Карта
button-full-board = Поле { $size }
button-lock = Замок
button-mark = Метка
button-return = Откат
button-keep = Оставить
button-pause = Пауза
button-resume = Пуск
button-step-back = Назад
button-step-forward = Вперёд
button-close = Закрыть
button-key-move = Перелом
button-retry = Заново
button-arrange = Подогнать за меня
button-reset-view = Показать всё поле
handle = { $state ->
        [pinned] Приколот
        [locked] Заперт
        [lock] Запереть
       *[turn] Повернуть
    } { hint-line } { $number }

tray-stone = Новый { $colour ->
        [black] чёрный
       *[white] белый
    } камень
tray-trash = Корзина
tray-arranges = { colour } подгоняют
score-initial = { $colour ->
        [black] Ч
       *[white] Б
    }
tray-target = { $now } из { $possible } возможных
score-longest = Максимум
score-longest-spoken = Самая длинная возможная цепочка { $colour ->
        [black] чёрных
       *[white] белых
    }: { $length }
score-time-left = Ещё { $time }
score-prisoners = Взято: { $count }
score-string = Цепочка из { $length }
score-best = Лучшее у { $colour ->
        [black] чёрных
       *[white] белых
    }

status-align = Теперь вращаются целые линии. Уберите жёлтое, нажимая на их ручки.
status-solved = { $moves ->
        [0] Решено за минимум!
       *[other] Решено, { moves } сверх минимума.
    } Минимум за миг дал бы 10{ "\u00A0" }000. Удерживайте поле для смены дизайна.
status-review = Шаг { NUMBER($step) } из { NUMBER($steps) }.
hint-gesture = { $clockwise ->
        [yes] Нажмите
       *[no] Дважды нажмите
    }
hint-line = { $row ->
        [yes] ряд
       *[no] столбец
    }
hint-match = { hint-gesture } на отмеченную плитку, чтобы она встала в свой { hint-line }.
hint-align = { hint-gesture } на отмеченную плитку: её { hint-line } не такой, как в скрытом узоре.

hint-searching = Ищем хороший ход…
hint-stone = { $kind ->
        [move] Попробуйте перенести камень из белой рамки в зелёную.
        [trash] Попробуйте выбросить камень в зелёной рамке.
       *[place] Попробуйте плитку в зелёной рамке.
    }
hint-arrange = Поверните отмеченную линию: в вашей лучшей подгонке она лежит иначе.
status-traced = { $length ->
        [0] { colour } пока не могут связать и двух камней.
       *[other] Подогнав линии, { $colour ->
                [black] чёрные
               *[white] белые
            } получили бы эту цепочку из { $length }.
    }
review-progress = Изучаем партию: { $percent }%
review-summary = На графике видно, кто вёл. { $count ->
        [0] Переломного хода не было.
        [1] Золотая точка — переломный ход.
       *[other] Золотые точки — переломные ходы.
    }
review-chance = После хода { $number } { $percent ->
        [50] шансы были равны
       *[other] шансы { $colour ->
                [black] чёрных
               *[white] белых
            } — { $percent }%
    }.
review-key-move = Ход { $number }, в красной рамке, дорого стоил { $colour ->
        [black] чёрным
       *[white] белым
    }. Лучше было { $kind ->
        [move] перенести камень из белой в зелёную
        [trash] выбросить камень в зелёной
       *[place] пойти в зелёную
    }.
status-first-stone = Нажмите или перетащите любой камень.
status-turn = Ход { $colour ->
        [black] чёрных
       *[white] белых
    }.
status-your-turn = Ваш ход. У вас { $colour ->
        [black] чёрные
       *[white] белые
    }.
status-thinking = Компьютер думает…
status-arrange = { colour }: удлините цепочки, вращая линии, и нажмите «Готово».
status-confirm = Подтвердите ход или выберите другую плитку.
status-pick = Какой камень перенести или выбросить?
status-drop = Опустите на свободную плитку.
status-place = Выберите свободную плитку.
status-place-or-trash = Выберите свободную плитку или корзину.

match-other-server = Сервер этого матча недоступен.
match-connecting = Подключение…
match-reconnecting = Нет связи. Пробуем снова…
match-move-waits = Нет связи. Ваш ход ждёт отправки.
match-resignation-waits = Нет связи. Ваше решение сдаться ждёт отправки.
match-another-waits = Нет связи. Ваш ход в матче ждёт отправки.
match-also-waits = { $advice } Ход в матче ждёт отправки.
match-inviting = Ждём игрока. Код: { $code }.
match-may-claim = { $name } не в игре. Заберите победу в меню «Матч».
match-arranging = { $name } ещё подгоняет линии.
match-their-turn = Ходит { $name }.
match-they-resigned = { $name } сдаётся. Вы победили.
match-you-resigned = Вы сдались.
match-you-claimed = { $name } долго не в игре. Вы победили.
match-they-claimed = Вас долго не было, и { $name } забирает победу.
match-out-of-time = { $won ->
        [yes] { $name }: время вышло. Вы победили.
       *[no] Ваше время вышло.
    }
match-rating-change = { $result } Ваш рейтинг: был { $before }, стал { $after }.
match-hours-left = { $days ->
        [0] { $hours } ч
       *[other] { $days } д { $hours } ч
    }
match-whose-clock = { $own ->
        [yes] Вы
       *[no] Соперник
    }
match-cancelled = Матч отменён.
match-expired = Срок матча истёк.
match-move-limit = Ничья: в матче исчерпан лимит ходов.
match-rematch-offered = { $result } Реванш предложен.
match-rematch-wanted = { $result } Вам предлагают реванш.

lesson-tap = Поверните отмеченную плитку нажатием.
lesson-double-tap = Двойное нажатие вращает в другую сторону.
lesson-red = Красный цвет — край не совпал: чёрный должен быть у чёрного, белый у белого.
lesson-wrap = Поле замкнуто: его правая сторона касается левой. Нажмите.
lesson-line = Все края совпали! Теперь плитка вращает всю линию между рельсами. Нажмите.
lesson-yellow = Жёлтые плитки — не как в скрытом узоре. Поверните их линию подсвеченной ручкой.
lesson-puzzle-end = Вот и вся головоломка: состыкуйте все края, затем уберите жёлтое.
lesson-place = Перетащите чёрный камень на отмеченную плитку или нажмите на него и на неё.
lesson-mask = Плитки вокруг нового камня закрыты на два хода. Теперь ход белых.
lesson-link = Камни связываются через края своего цвета. Нажмите и свяжите чёрные.
lesson-stones-end = Два дают 100, три — 1{ "\u00A0" }000. Заполните поле, затем подгоните линии под лучший счёт.

### Russian. The English file has the comments.

status-pick-to-move = Какой камень перенести?
status-pick-to-trash = Какой камень выбросить?
status-trash = Выберите корзину, чтобы выбросить камень.
status-drop-in-trash = Опустите в корзину.
score-hidden = скрыто, пока оба не закончат
refused-too-large-for-stones = Для камней нужно поле со сторонами не больше 12.

hint-stays = Взгляните на { hint-clue }: { $count ->
        [0] { $lines }
        [1] раз { $given } верен, { $lines }
       *[other] раз { $given } верны, { $lines }
    } { $one ->
        [yes] остаётся
       *[no] остаются
    } как есть.
hint-also-stay = { $said } Оставьте { $lines }.
hint-rest-stay = { $said } Прочие с номерами оставьте.
