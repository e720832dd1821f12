### Russian. The English file has the comments.

header-draw = Ничья
header-you-were = Вы играли { $colour ->
        [black] чёрными
       *[white] белыми
    }
header-computer = Компьютер · { $level }
phase-place = 3 · Камни
phase-arrange = 3 · Подгонка
phase-over = Итог
button-put-back = Убрать
button-again = Снова
button-match = Матч
button-move = Перенос
button-done = Готово
button-cancel = Отмена
button-confirm = Принять
button-key-move = Перелом
button-retry = Заново
button-arrange = Подогнать за меня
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
match-also-waits = { $advice } Ход в матче ждёт отправки.
status-pick-to-move = Какой камень перенести?
status-pick-to-trash = Какой камень выбросить?
status-trash = Выберите корзину, чтобы выбросить камень.
status-drop-in-trash = Опустите в корзину.
score-hidden = скрыто, пока оба не закончат
presets-full = Места хватает на { $presets } { $presets ->
        [one] набор
        [few] набора
       *[many] наборов
    } правил. Сначала удалите один.
share-stones = Партия в камни в { title }
share-rules = Правила для { title }: { $name }
rules-kept = Ваши правила сохранены как «{ $name }».
menu-resume-stones = Вернуться к камням
games-friend = Камни на двоих
games-computer = Камни · { $level }
games-match = Матч { $code }
games-placing = Расстановка, { moves }
games-arranging = Подгонка
stones-title = Камни
stones-opponents = Сыграйте с другом или компьютером
stones-against = Соперник
stones-friend = Друг
stones-computer-starts = Начинает компьютер
stones-computer-starts-detail = Он ходит первым и выбирает цвет
stones-rules = Правила
stones-purpose = { $preset ->
        [classic] Как у автора: ставьте, переносите или выбрасывайте
        [match] Камни остаются там, где их поставили
        [duel] Поле меньше, маска на один ход
        [quick] Первая партия за пять минут
       *[tournament] Заблокированные плитки мешают копировать ходы
    }
stones-fixed = { $size }, без переноса
stones-movable = { $size }, с переносом
stones-captures = { $size }, с захватом
stones-blocked = { $size }, { $blocked } { $blocked ->
        [one] блок
        [few] блока
       *[many] блоков
    }
stones-change-rules = Изменить правила
stones-share = Поделиться партией
stones-start = Начать
rules-board = Поле
rules-mask-section = Маска вокруг нового камня
rules-mask = Маска
rules-mask-eight = 8 плиток
rules-mask-four = 4 плитки
rules-mask-turns = Срок в ходах
rules-free-at = Плиток без маски в конце
rules-move-section = Какие камни можно переносить
rules-move = Перенос
rules-move-any = Все
rules-move-own = Свои
rules-move-none = Нет
rules-trash = Корзина
rules-trash-takes-turn = Выброс тратит ход
rules-mask-turns-detail = Как долго плитки закрыты
rules-free-at-detail = Когда пустых столько, все открыты
rules-trash-detail = Любой камень можно выбросить
rules-trash-takes-turn-detail = Иначе после выброса вы ещё ходите
rules-base-detail = Множитель за каждый новый камень
rules-scoring-section = Очки за цепочку
rules-scoring = Подсчёт
rules-scoring-power = Степень
rules-scoring-stones = По камням
rules-scoring-links = По связям
rules-base = Основание
rules-blocked = Заблокированные плитки
rules-tile = Плитка { $square }, { $blocked ->
        [yes] заблокирована
       *[no] открыта
    }
rules-columns = Столбцы { $first }–{ $last }
rules-capture = Захват
rules-capture-none = Нет
rules-capture-sandwich = Зажим
rules-capture-surround = Окружение
rules-capture-detail = Камень берёт { $sandwich ->
        [yes] все идущие подряд камни другого цвета, которые зажмёт в своём ряду или столбце
       *[no] каждую группу другого цвета, рядом с которой не оставит пустых плиток
    }. На последних плитках захвата нет.
rules-captured = Захваченные камни
rules-captured-removed = Снимать
rules-captured-flipped = Обращать
rules-save = Сохранить
rules-test = Проверить
test-title = Проверка правил
test-running = Компьютер средней силы играет сам с собой { $games } { $games ->
        [one] партию
        [few] партии
       *[many] партий
    }.
test-no-game = С такими правилами игры нет: всё равно, куда ставить камень.
test-fairness = { $fairness ->
        [fair] Честные
        [first] Нечестные, выгодно начинать
        [second] Нечестные, выгодно ходить вторым
       *[unknown] Побед слишком мало, чтобы судить о честности
    }: побед у первого игрока — { $first }, у второго — { $second }.
test-decisive = { $decisive ->
        [yes] Результативные
       *[no] Нерезультативные
    }: { $draws ->
        [0] ни одной ничьей
        [one] { $draws } ничья
        [few] { $draws } ничьи
       *[many] { $draws } ничьих
    }.
test-always-ends = Конечные: любая партия закончится.
test-can-be-prolonged = Не всегда конечные: эти партии закончились, но камни могут покидать плитки, так что игра может идти без конца.
test-did-not-end = Не конечные: { $games } { $games ->
        [one] партия не закончилась
        [few] партии не закончились
       *[many] партий не закончилось
    }.
strings-title = Цепочки
strings-alike = { NUMBER($count) } { $closed ->
        [yes] { $count ->
                [one] контур
                [few] контура
               *[many] контуров
            }
       *[no] { $count ->
                [one] цепочка
                [few] цепочки
               *[many] цепочек
            }
    } из { $length }
strings-each = по { $score }
strings-rest = и ещё { NUMBER($count) } { $count ->
        [one] цепочка
        [few] цепочки
       *[many] цепочек
    } покороче
strings-none = Цепочек пока нет. Камни связываются через край своего цвета.
rule-place = Ставьте камни по очереди
rule-place-text = Поставьте камень на свободную плитку. Плитки вокруг него закроются для обоих игроков на два хода. Вращать линии можно когда угодно: это не ход.
rule-link = Связывайте их в цепочки
rule-link-text = Два камня одного цвета связываются через край своего цвета. Цепочка из двух даёт 100 очков, и каждый новый камень умножает их на десять. Поэтому почти всегда решает самая длинная.
rule-arrange = Каждый подгоняет под себя
rule-arrange-text = Когда поле заполнено, каждый игрок поворачивает линии под свои камни и получает очки за своё поле. Здесь чёрные нашли цепочку из пяти, а белые — две из трёх. Побеждают чёрные.
online-title = Онлайн
ask-done = Закончить подгонку?
ask-done-why = После этого её нельзя будет изменить.
ask-done-hand-over = Ваша подгонка скроется, и изменить её будет нельзя. Затем передайте поле белым.
ask-done-no = Ещё нет
ask-done-yes = Готово
ask-resign = Завершить матч?
ask-resign-why = Победит соперник.
ask-resign-unjoined = Его код перестанет работать.
ask-resign-no = Играть
ask-resign-yes = Завершить
