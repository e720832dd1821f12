### Ukrainian. The English file has the comments.

header-draw = Нічия
header-you-were = Ви грали { $colour ->
        [black] чорними
       *[white] білими
    }
header-computer = Комп’ютер · { $level }
phase-place = 3 · Камені
phase-arrange = 3 · Підгонка
phase-over = Підсумок
button-put-back = Прибрати
button-again = Знову
button-match = Матч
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
score-longest = Максимум
score-longest-spoken = Найдовший можливий ланцюжок { $colour ->
        [black] чорних
       *[white] білих
    }: { $length }
score-time-left = Ще { $time }
score-prisoners = Узято: { $count }
score-string = Ланцюжок із { $length }
score-best = Найкраще в { $colour ->
        [black] чорних
       *[white] білих
    }
hint-searching = Шукаємо добрий хід…
hint-stone = { $kind ->
        [move] Спробуйте перенести камінь із білої рамки в зелену.
        [trash] Спробуйте викинути камінь у зеленій рамці.
       *[place] Спробуйте плитку в зеленій рамці.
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
review-key-move = Хід { $number }, у червоній рамці, дорого коштував { $colour ->
        [black] чорним
       *[white] білим
    }. Краще було { $kind ->
        [move] перенести камінь із білої в зелену
        [trash] викинути камінь у зеленій
       *[place] піти в зелену
    }.
status-first-stone = Торкніться будь-якого каменя чи тягніть його.
status-turn = Хід { $colour ->
        [black] чорних
       *[white] білих
    }.
status-your-turn = Ваш хід. У вас { $colour ->
        [black] чорні
       *[white] білі
    }.
status-thinking = Комп’ютер думає…
status-arrange = { colour }: подовжте ланцюжки, обертаючи лінії, і натисніть «Готово».
status-confirm = Підтвердьте хід або виберіть іншу плитку.
status-pick = Який камінь перенести чи викинути?
status-drop = Опустіть на вільну плитку.
status-place = Виберіть вільну плитку.
status-place-or-trash = Виберіть вільну плитку або кошик.
match-also-waits = { $advice } Хід у матчі ще не надіслано.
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
games-computer = Камені · { $level }
games-match = Матч { $code }
games-placing = Розставляння, { moves }
games-arranging = Підгонка
stones-title = Камені
stones-opponents = Зіграйте з другом або комп’ютером
stones-against = Суперник
stones-friend = Друг
stones-computer-starts = Починає комп’ютер
stones-computer-starts-detail = Він ходить першим і вибирає колір
stones-rules = Правила
stones-purpose = { $preset ->
        [classic] Як в автора: ставте, переносьте або викидайте
        [match] Камені лишаються там, де їх поставили
        [duel] Менше поле, маска на один хід
        [quick] Перша партія за п’ять хвилин
       *[tournament] Заблоковані плитки не дають копіювати ходи
    }
stones-fixed = { $size }, без переносу
stones-movable = { $size }, з переносом
stones-captures = { $size }, із захопленням
stones-blocked = { $size }, { $blocked } { $blocked ->
        [one] блок
        [few] блоки
       *[many] блоків
    }
stones-change-rules = Змінити правила
stones-share = Поділитися партією
stones-start = Почати
rules-board = Поле
rules-mask-section = Маска довкола нового каменя
rules-mask = Маска
rules-mask-eight = 8 плиток
rules-mask-four = 4 плитки
rules-mask-turns = Триває ходів
rules-free-at = Останні плитки без маски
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
test-running = Комп’ютер помірної сили грає сам із собою { $games } { $games ->
        [one] партію
        [few] партії
       *[many] партій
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
rule-place-text = Поставте камінь на вільну плитку. Плитки довкола нього закриються для обох гравців на два ходи. Обертати лінії можна будь-коли: це не хід.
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
ask-resign = Завершити матч?
ask-resign-why = Переможе суперник.
ask-resign-unjoined = Його код більше не діятиме.
ask-resign-no = Грати
ask-resign-yes = Завершити
