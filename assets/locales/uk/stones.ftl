### Ukrainian. The English file has the comments.

header-draw = Нічия
button-put-back = Прибрати
button-again = Знову
button-match = Партія
button-move = Перенос
button-done = Готово
button-cancel = Відмова
button-confirm = Гаразд
button-key-move = Перелом
button-retry = Заново
button-arrange = Підігнати за мене
tray-stone = Новий { $colour ->
        [black] чорний
       *[white] білий
    } камінь
tray-trash = Кошик
tray-arranges = { colour } підганяють
score-initial = { $colour ->
        [black] Ч
       *[white] Б
    }
tray-target = { $now } із { $possible } можливих
score-longest-spoken = Найдовший можливий ланцюжок { $colour ->
        [black] чорних
       *[white] білих
    }: { $length }
score-time-left = Ще { $time }
score-prisoners = Узято: { $count }
score-string = { $length ->
        [0] Без ланцюжка
       *[other] Ланцюжок із { $length }
    }
score-possible = Можливо { $length }
score-for-now = поки що
score-best = Найкраще в { $colour ->
        [black] чорних
       *[white] білих
    }
hint-searching = Шукаємо добрий хід…
hint-stone = { $kind ->
        [move] Спробуйте перенести камінь із білої рамки в зелену.
        [trash] Спробуйте викинути камінь у рамці.
       *[place] Спробуйте плитку в рамці.
    }
hint-arrange = Поверніть позначену лінію: у вашій найкращій підгонці вона лежить інакше.
status-traced = { $length ->
        [0] { colour } ще не можуть з’єднати й двох каменів.
       *[other] Підігнавши лінії, { $colour ->
                [black] чорні
               *[white] білі
            } мали б цей ланцюжок із { $length }.
    }
review-progress = Вивчаємо партію: { $percent }%
review-summary = Графік показує, хто вів. { $count ->
        [0] Переломного ходу не було.
        [1] Золота крапка — переломний хід.
       *[other] Золоті крапки — переломні ходи.
    }
review-chance = Після ходу { $number } { $percent ->
        [50] шанси були рівні
       *[other] шанси { $colour ->
                [black] чорних
               *[white] білих
            } — { $percent }%
    }.
board-slid = { $short ->
        [yes] Поле зсунуто
       *[no] Поле зсунуто до ланцюжка
    }
review-graph = Шанси
review-better = { $kind ->
        [move] Краще було перенести камінь із білої рамки в зелену.
        [trash] Краще було викинути камінь у рамці.
       *[place] Краще було піти в рамку.
    }
review-key-move = Хід { $number } (хрестик): { colour } знизили свої шанси приблизно до { $percent }%.
status-first-stone = Торкніться будь-якого каменя чи тягніть його.
status-turn = Хід { $colour ->
        [black] чорних
       *[white] білих
    }.
status-your-turn = Ваш хід. У вас { $colour ->
        [black] чорні
       *[white] білі
    }.
status-thinking = { $name } думає…
status-arrange = { colour }: подовжте ланцюжки, обертаючи лінії, і натисніть «Готово».
status-confirm = Підтвердьте хід або виберіть іншу плитку.
status-pick = Який камінь перенести чи викинути?
status-drop = Опустіть на вільну плитку.
status-place = Виберіть вільну плитку.
status-place-or-trash = Виберіть вільну плитку або кошик.
match-also-waits = { $advice } Хід у мережевій партії ще не надіслано.
status-pick-to-move = Який камінь перенести?
status-pick-to-trash = Який камінь викинути?
status-trash = Виберіть кошик, щоб викинути камінь.
status-drop-in-trash = Опустіть у кошик.
score-hidden = приховано, доки обоє не закінчать
presets-full = Місця вистачає на { $presets } { $presets ->
        [one] набір
        [few] набори
       *[many] наборів
    } правил. Спершу видаліть один.
share-stones = Партія в камені у { title }
share-rules = Правила для { title }: { $name }
rules-kept = Ваші правила збережено як «{ $name }».
menu-resume-stones = До гри в камені
games-friend = Камені для двох
games-computer = Камені · { $name }
games-match = Партія { $code }
games-placing = Розставляння, { moves }
games-arranging = Підгонка
stones-title = Камені
stones-computer-starts = Починає комп’ютер
stones-computer-starts-detail = Він ходить першим і вибирає колір
stones-rules = Правила
stones-purpose = { $preset ->
        [quick] { $size }, за п’ять хвилин
        [classic] Камені можна рухати й викидати
       *[tournament] { $size }, як у мережі
    }
stones-change-rules = Вибрати чи змінити будь-яке правило
stones-start = Почати
rules-board = Поле
rules-mask-section = Плитки, які закриває новий камінь
rules-mask = Закриті
rules-mask-eight = 8 плиток
rules-mask-four = 4 плитки
rules-mask-turns = Триває ходів
rules-free-at = Відкритих плиток у кінці
rules-move-section = Які камені можна переносити
rules-move = Перенос
rules-move-any = Усі
rules-move-own = Свої
rules-move-none = Жодні
rules-trash = Кошик
rules-trash-takes-turn = Викидання забирає хід
rules-mask-turns-detail = Як довго плитки закриті
rules-free-at-detail = Коли порожніх стільки, усі відкриті
rules-trash-detail = Будь-який камінь можна викинути
rules-trash-takes-turn-detail = Інакше після викидання ви ще ходите
rules-base-detail = Множник за кожен новий камінь
rules-scoring-section = Очки за ланцюжок
rules-scoring = Підрахунок
rules-scoring-power = Степінь
rules-scoring-stones = За камені
rules-scoring-links = За зв’язки
rules-base = Основа
rules-blocked = Заблоковані плитки
rules-tile = Плитка { $square }, { $blocked ->
        [yes] заблокована
       *[no] відкрита
    }
rules-columns = Стовпці { $first }–{ $last }
rules-capture = Захоплення
rules-capture-none = Немає
rules-capture-sandwich = Лещата
rules-capture-surround = Оточення
rules-capture-detail = Камінь бере { $sandwich ->
        [yes] кожну низку каменів іншого кольору, яку затисне у своєму ряду чи стовпці
       *[no] кожну групу іншого кольору, біля якої не лишить порожніх плиток
    }. На останніх плитках захоплень немає.
rules-captured = Захоплені камені
rules-captured-removed = Знімати
rules-captured-flipped = Перевертати
rules-save = Зберегти
rules-test = Тест
test-title = Тест правил
test-running = Комп’ютер грає сам із собою { $games } { $games ->
        [one] партію
        [few] партії
       *[other] партій
    }.
test-no-game = З такими правилами гри немає: байдуже, куди ставити камінь.
test-fairness = { $fairness ->
        [fair] Чесні
        [first] Нечесні, бо вигідно починати
        [second] Нечесні, бо вигідно ходити другим
       *[unknown] Перемог замало, щоб судити про чесність
    }: перемог у першого гравця — { $first }, у другого — { $second }.
test-decisive = { $decisive ->
        [yes] Результативні
       *[no] Нерезультативні
    }: { $draws ->
        [0] жодної нічиєї
        [one] { $draws } нічия
        [few] { $draws } нічиї
       *[many] { $draws } нічиїх
    }.
test-always-ends = Скінченні: кожна партія завершиться.
test-can-be-prolonged = Не завжди скінченні: ці партії завершилися, але камені можуть залишати плитки, тож гра може тривати без кінця.
test-did-not-end = Не скінченні: { $games } { $games ->
        [one] партія не завершилася
        [few] партії не завершилися
       *[many] партій не завершилося
    }.
strings-title = Ланцюжки
strings-alike = { NUMBER($count) } { $closed ->
        [yes] { $count ->
                [one] контур
                [few] контури
               *[many] контурів
            }
       *[no] { $count ->
                [one] ланцюжок
                [few] ланцюжки
               *[many] ланцюжків
            }
    } із { $length }
strings-each = по { $score }
strings-rest = і ще { NUMBER($count) } { $count ->
        [one] коротший ланцюжок
        [few] коротші ланцюжки
       *[many] коротших ланцюжків
    }
strings-none = Ланцюжків ще немає. Камені з’єднуються через край свого кольору.
rule-place = Ставте камені по черзі
rule-place-text = Поставте камінь на вільну плитку. { $closing } Обертати лінії можна будь-коли: це не хід.
rule-link = З’єднуйте їх у ланцюжки
rule-link-text = Два камені одного кольору з’єднуються через край свого кольору. Ланцюжок із двох дає 100 очок, а кожен наступний камінь множить їх на десять. Тож майже завжди вирішує найдовший.
rule-arrange = Кожен підганяє під себе
rule-arrange-text = Коли поле заповнене, кожен гравець повертає лінії під свої камені й отримує очки за своє поле. Тут чорні знайшли ланцюжок із п’яти, а білі — два з трьох. Перемагають чорні.
online-title = Онлайн
ask-done = Завершити підгонку?
ask-done-why = Після цього її не можна буде змінити.
ask-done-hand-over = Вашу підгонку буде приховано, і змінити її не вдасться. Потім передайте поле білим.
ask-done-no = Ще ні
ask-done-yes = Готово
ask-resign = Завершити партію?
ask-resign-why = Переможе суперник.
ask-resign-unjoined = Його код більше не діятиме.
ask-resign-no = Грати
ask-resign-yes = Завершити

## The way in

stones-computer = З комп’ютером
stones-person = З людиною
stones-person-detail = { $online ->
        [yes] Поруч або на відстані
       *[no] Поруч, на цьому пристрої
    }
stones-here = На цьому пристрої
stones-other-rules = Інші правила
rules-title = { $preset ->
        [classic] Правила автора
        [match] Відкрите поле
        [duel] Квадратне поле
        [quick] Швидка партія
       *[tournament] Повна партія
    }

## The eight opponents

opponent-name = { $number ->
        [1] Курча
        [2] Кролик
        [3] Жаба
        [4] Кіт
        [5] Ведмідь
        [6] Лисиця
        [7] Тигр
       *[8] Сова
    }
opponent-character = { $number ->
        [1] Щойно навчилося й любить прямі лінії.
        [2] Будує добрі ланцюжки, але майже не дивиться на ваші.
        [3] Навчилася вам заважати.
        [4] Рахує трохи наперед.
        [5] Не поспішає й рідко помиляється.
        [6] Рахує далеко наперед.
        [7] Карає майже за кожну помилку.
       *[8] Найсильніша з усіх, а в кінці особливо точна.
    }
opponent-place = { $name } · суперник { $number } із 8
opponent-spoken = { $opponent }{ $beaten ->
        [yes] , є перемога
       *[no] { "" }
    }
opponent-wins = Перемагає { $name }
opponent-next = Далі — { $name }.

## Why a move is good

why-joins = Це з’єднує два ланцюжки в один із { $length }.
why-cuts = Це не дає двом ланцюжкам { $colour ->
        [black] чорних
       *[white] білих
    } злитися тут в один із { $length }.
why-shortens = { $length ->
        [0] { colour } лишаються без ланцюжків.
       *[other] { colour } втрачають найдовший ланцюжок: лишається ланцюжок із { $length }.
    }
why-lengthens = Так можливий ланцюжок із { $length }.
why-blocks = Ця плитка дала б { $colour ->
        [black] чорним
       *[white] білим
    } ланцюжок із { $length }.
why-two-ways = Лишаються два шляхи, у кільцях, до ланцюжка з { $length } або довшого.
why-closes = Це закриває плитку в кільці, яка дала б { $colour ->
        [black] чорним
       *[white] білим
    } ланцюжок із { $length }.
why-links = Камінь може ввійти в ланцюжок із { $length }.
why-denies = Ця плитка придалася б { $colour ->
        [black] чорним
       *[white] білим
    } у ланцюжку з { $length }.
why-scores = Це підвищує найкращий рахунок на { $points }.
why-unknown = Так радить розрахунок комп’ютера.
review-misarranged = Усе вирішила підгонка. Такий поворот ліній дав би { $colour ->
        [black] чорним
       *[white] білим
    } { $wins ->
        [yes] перемогу
       *[no] нічию
    }.

## A game against the computer, and the tips of a first one

two-sentences = { $first } { $second }
status-begin = Торкніться плитки, щоб поставити камінь. Перемагає найдовший ланцюжок.
status-take-stone = Ваш хід. Торкніться свого каменя над полем, а потім плитки.
status-yours = Ваш хід.
tip-staircase = Ланцюжок повертає на кожному камені: будуйте сходинки, а не пряму.
tip-closed = Плитка з числом закрита на стільки ходів.
tip-gaps = Ставте по діагоналі від своїх каменів: так їх можна з’єднати двома шляхами.
tip-later = Сусідні камені поки можуть бути не з’єднані. Плитки ви повернете в кінці.
tip-trace = Торкніться свого рахунку, щоб побачити найдовший можливий ланцюжок.
tip-wrap = Ланцюжок може вийти за край і повернутися з іншого боку.

## Arranging

header-arranging = З’єднайте камені
status-arrange-gold = Поле заповнене. Торкніться кожної золотої крапки: вона поверне лінію та з’єднає ваші камені.
handle-gold = золота крапка
status-arrange-lit = Підсвічені камені можуть стати ланцюжком. Крапки біля краю повертають лінії.
status-arrange-rest = Це ваш найдовший ланцюжок. За рівності вирішить решта.
status-arranged = Більше не набрати. Натисніть «Готово».
ask-done-short = Ви ще можете скласти ланцюжок із { $possible }.

## The game on the board, and how it ended

button-more = Ще
button-start-over = Заново
closing = Новий камінь закриває { $eight ->
        [yes] вісім плиток довкола
       *[no] чотири плитки по боках
    } на { $turns } { $turns ->
        [one] хід
        [few] ходи
       *[other] ходів
    }.
closing-ends = Коли порожніх плиток не більше ніж { $tiles }, нічого не закрито.
closing-none = Плитки ніколи не закриваються.
tile-closed-for = ходів до відкриття: { $turns }
games-won = Перемога
games-lost = Поразка
games-won-by = { colour } перемогли
