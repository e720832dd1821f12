### Russian. The English file has the comments.

header-draw = Ничья
button-put-back = Убрать
button-again = Снова
button-match = Партия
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
score-longest-spoken = Самая длинная возможная цепочка { $colour ->
        [black] чёрных
       *[white] белых
    }: { $length }
score-time-left = Ещё { $time }
score-prisoners = Взято: { $count }
score-string = { $length ->
        [0] Нет цепочки
       *[other] Цепочка из { $length }
    }
score-possible = Возможно { $length }
score-for-now = пока
score-best = Лучшее у { $colour ->
        [black] чёрных
       *[white] белых
    }
hint-searching = Ищем хороший ход…
hint-stone = { $kind ->
        [move] Попробуйте перенести камень из белой рамки в зелёную.
        [trash] Попробуйте выбросить камень в рамке.
       *[place] Попробуйте плитку в рамке.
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
board-slid = { $short ->
        [yes] Поле сдвинуто
       *[no] Поле сдвинуто к цепочке
    }
review-graph = Шансы
review-better = { $kind ->
        [move] Лучше было перенести камень из белой рамки в зелёную.
        [trash] Лучше было выбросить камень в рамке.
       *[place] Лучше было пойти в рамку.
    }
review-key-move = Ход { $number } (крестик): { colour } снизили свои шансы примерно до { $percent }%.
status-first-stone = Нажмите или перетащите любой камень.
status-turn = Ход { $colour ->
        [black] чёрных
       *[white] белых
    }.
status-your-turn = Ваш ход. У вас { $colour ->
        [black] чёрные
       *[white] белые
    }.
status-thinking = { $name } думает…
status-arrange = { colour }: удлините цепочки, вращая линии, и нажмите «Готово».
status-confirm = Подтвердите ход или выберите другую плитку.
status-pick = Какой камень перенести или выбросить?
status-drop = Опустите на свободную плитку.
status-place = Выберите свободную плитку.
status-place-or-trash = Выберите свободную плитку или корзину.
match-also-waits = { $advice } Ход в сетевой партии ждёт отправки.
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
games-computer = Камни · { $name }
games-match = Партия { $code }
games-placing = Расстановка, { moves }
games-arranging = Подгонка
stones-title = Камни
stones-computer-starts = Начинает компьютер
stones-computer-starts-detail = Он ходит первым и выбирает цвет
stones-rules = Правила
stones-purpose = { $preset ->
        [quick] { $size }, за пять минут
        [classic] Камни можно двигать и выбрасывать
       *[tournament] { $size }, как по сети
    }
stones-change-rules = Выбрать или изменить любое правило
stones-start = Начать
rules-board = Поле
rules-mask-section = Плитки, которые закрывает новый камень
rules-mask = Закрыты
rules-mask-eight = 8 плиток
rules-mask-four = 4 плитки
rules-mask-turns = Срок в ходах
rules-free-at = Открытых плиток в конце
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
test-running = Компьютер играет сам с собой { $games } { $games ->
        [one] партию
        [few] партии
       *[other] партий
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
rule-place-text = Поставьте камень на свободную плитку. { $closing } Вращать линии можно когда угодно: это не ход.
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
ask-resign = Завершить партию?
ask-resign-why = Победит соперник.
ask-resign-unjoined = Его код перестанет работать.
ask-resign-no = Играть
ask-resign-yes = Завершить

## The way in

stones-computer = С компьютером
stones-person = С человеком
stones-person-detail = { $online ->
        [yes] Рядом или на расстоянии
       *[no] Рядом, на этом устройстве
    }
stones-here = На этом устройстве
stones-other-rules = Другие правила
rules-title = { $preset ->
        [classic] Правила автора
        [match] Открытое поле
        [duel] Квадратное поле
        [quick] Быстрая партия
       *[tournament] Полная партия
    }

## The eight opponents

opponent-name = { $number ->
        [1] Цыплёнок
        [2] Кролик
        [3] Лягушка
        [4] Кот
        [5] Медведь
        [6] Лиса
        [7] Тигр
       *[8] Сова
    }
opponent-character = { $number ->
        [1] Только что научился и любит прямые линии.
        [2] Строит хорошие цепочки, но почти не смотрит на ваши.
        [3] Научилась вам мешать.
        [4] Считает немного вперёд.
        [5] Не спешит и редко ошибается.
        [6] Считает далеко вперёд.
        [7] Наказывает почти за каждую ошибку.
       *[8] Сильнее всех, а в конце особенно точна.
    }
opponent-place = { $name } · соперник { $number } из 8
opponent-spoken = { $opponent }{ $beaten ->
        [yes] , есть победа
       *[no] { "" }
    }
opponent-wins = Побеждает { $name }
opponent-next = Дальше — { $name }.

## Why a move is good

why-joins = Это соединяет две цепочки в одну из { $length }.
why-cuts = Это не даёт двум цепочкам { $colour ->
        [black] чёрных
       *[white] белых
    } слиться здесь в одну из { $length }.
why-shortens = { $length ->
        [0] { colour } остаются без цепочек.
       *[other] { colour } теряют лучшую цепочку: остаётся цепочка из { $length }.
    }
why-lengthens = Так возможна цепочка из { $length }.
why-blocks = Эта плитка дала бы { $colour ->
        [black] чёрным
       *[white] белым
    } цепочку из { $length }.
why-two-ways = Остаются два пути, в кольцах, к цепочке из { $length } или длиннее.
why-closes = Это закрывает плитку в кольце, которая дала бы { $colour ->
        [black] чёрным
       *[white] белым
    } цепочку из { $length }.
why-links = Камень может войти в цепочку из { $length }.
why-denies = Эта плитка пригодилась бы { $colour ->
        [black] чёрным
       *[white] белым
    } в цепочке из { $length }.
why-scores = Это повышает лучший счёт на { $points }.
why-unknown = Так советует расчёт компьютера.
review-misarranged = Всё решила подгонка. Такой поворот линий дал бы { $colour ->
        [black] чёрным
       *[white] белым
    } { $wins ->
        [yes] победу
       *[no] ничью
    }.

## A game against the computer, and the tips of a first one

two-sentences = { $first } { $second }
status-begin = Коснитесь плитки, чтобы поставить камень. Побеждает самая длинная цепочка.
status-take-stone = Ваш ход. Коснитесь своего камня над полем, затем плитки.
status-yours = Ваш ход.
tip-staircase = Цепочка поворачивает на каждом камне: стройте лесенку, а не прямую.
tip-closed = Плитка с числом закрыта на столько ходов.
tip-gaps = Ставьте по диагонали от своих камней: так их можно соединить двумя путями.
tip-later = Соседние камни пока могут быть не связаны. Плитки вы повернёте в конце.
tip-trace = Коснитесь своего счёта, чтобы увидеть самую длинную возможную цепочку.
tip-wrap = Цепочка может уйти за край и вернуться с другой стороны.

## Arranging

header-arranging = Свяжите камни
status-arrange-gold = Поле заполнено. Коснитесь каждой золотой точки: она повернёт линию и свяжет ваши камни.
handle-gold = золотая точка
status-arrange-lit = Подсвеченные камни могут стать цепочкой. Точки у края поворачивают линии.
status-arrange-rest = Это ваша самая длинная цепочка. При равенстве решат остальные.
status-arranged = Больше не набрать. Нажмите «Готово».
ask-done-short = Вы ещё можете собрать цепочку из { $possible }.

## The game on the board, and how it ended

button-more = Ещё
button-start-over = Заново
closing = Новый камень закрывает { $eight ->
        [yes] восемь плиток вокруг
       *[no] четыре плитки по сторонам
    } на { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
closing-ends = Когда пустых плиток не больше { $tiles }, ничего не закрыто.
closing-none = Плитки никогда не закрываются.
tile-closed-for = ходов до открытия: { $turns }
games-won = Победа
games-lost = Поражение
games-won-by = { colour } победили
