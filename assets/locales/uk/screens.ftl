### Ukrainian. The English file has the comments.

back = Назад
open-link = Відкрити скопійоване
columns = Стовпці
rows = Ряди

menu-resume-puzzle = До головоломки
menu-resume-clues = Продовжити задачу
menu-resume-stones = До гри в камені
menu-games-detail = Розпочато: { NUMBER($games) }
menu-daily = Роздача дня
menu-daily-solved = Готово
menu-daily-clues = Задача дня
menu-streak = { $days ->
        [0] Минулі дні
        [one] Серія: { NUMBER($days) } день
        [few] Серія: { NUMBER($days) } дні
       *[many] Серія: { NUMBER($days) } днів
    }
menu-journey-done = Усе пройдено
menu-clues-detail = Три складності
menu-puzzle-detail = Різні поля
menu-stones-detail = Для двох
menu-online-detail = Два пристрої
menu-online-due = Ваш хід{ $matches ->
        [1] { "" }
        [one] { " " }у { $matches } матчі
        [few] { " " }у { $matches } матчах
       *[many] { " " }у { $matches } матчах
    }
menu-leaderboards = Рекорди
menu-statistics = Статистика
menu-learn = Довідка
menu-about = Про гру й приватність
menu-back = Продовжити

games-title = Ваші партії
games-puzzle = Головоломка, { $size }
games-daily = Роздача, { $date }
games-clues = Задача: { $recipe }
games-daily-clues = Задача, { $date }
games-solved-in = Розв’язано за { $time }
games-friend = Камені для двох
games-computer = Камені · { $level }
games-match = Матч { $code }
games-not-begun = Ходів ще немає
games-matching = Стикування, { moves }
games-aligning = Складання, { moves }
games-placing = Розставляння, { moves }
games-arranging = Підгонка
games-finished = Завершено
games-unsent = Ще не надіслано
games-more = Дії: { $name }
games-delete = Видалити
games-undelete = Скасувати видалення

puzzle-title = Головоломка
puzzle-size = Розмір
puzzle-ranked-size = У залік іде { $size }. Для інших розмірів є особисті рекорди.
puzzle-deals = Роздачі
puzzle-restart = Почати заново
puzzle-restart-detail = Та сама роздача, поза заліком
puzzle-share-detail = Надіслати посилання на цю роздачу
puzzle-open-detail = Роздача, партія або правила
puzzle-deal = Роздати

designs-title = Дизайни
designs-warning = Після вибору буде нова роздача. Це можна скасувати.
designs-for-clues = Для задач підходять дизайни, де колір краю видно одразу.
designs-help = Довідка: { design }
designs-next = Наступний дизайн
designs-previous = Попередній дизайн
designs-match = Ці збігаються
designs-mismatch = А ці ні
designs-gradient-rule = Обійдіть плитку за годинниковою стрілкою: колір краю — той, з якого він починається. Тож { fade-dark } край має зустріти { fade-dark }, а { fade-light } — { fade-light }.
designs-gradient-trap = Шва не видно, але на стику перший колір у верхньої плитки { fade-light }, а в нижньої { fade-dark }.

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
strings-close = Закрити

leaderboards-title = Таблиці рекордів
leaderboard = Таблиця рекордів
leaderboard-device = Цей пристрій
leaderboard-server = Усі гравці
leaderboard-period = Період
leaderboard-all-time = Увесь час
leaderboard-week = Цей тиждень
leaderboard-daily = Роздача дня
leaderboard-waiting = У черзі на надсилання: { NUMBER($count) } { $count ->
        [one] результат
        [few] результати
       *[many] результатів
    }.
leaderboard-private = Ваші результати сюди не потрапляють. Це змінює перемикач «Публікувати результати» в налаштуваннях.
leaderboard-sign-in = Увійдіть у { $name }, щоб побачити рекорди.
leaderboard-own-screen = { $name } показує рекорди на власному екрані.
leaderboard-empty = Рекордів ще немає. Розв’яжіть нову роздачу { $size } у цьому дизайні без порад.
leaderboard-percentile = Ви серед { $percent }% найкращих
leaderboard-best = Найкращі
leaderboard-fetching = Завантажуємо рекорди…

statistics-title = Статистика
statistics-solved = Пройдено
statistics-streak = Серія днів
statistics-longest = Найдовша
statistics-bests = Особисті рекорди
statistics-empty = Розв’яжіть головоломку, і тут з’являться ваші рекорди за очками й часом для її дизайну та розміру.
statistics-tally = { $size } · розв’язано: { NUMBER($solved) }
statistics-best = Рекорд
statistics-average = Недавнє середнє
statistics-chart = Час останніх розв’язань, від давніших до нових
statistics-no-clues = Розв’яжіть задачу без порад, і тут з’явиться ваш час для її складності та розміру.
statistics-record = Перемог: { NUMBER($wins) } · поразок: { NUMBER($losses) } · нічиїх: { NUMBER($draws) }
statistics-sides = Перемог чорних: { NUMBER($black) } · білих: { NUMBER($white) } · нічиїх: { NUMBER($draws) }
statistics-no-stones = Дограйте партію в камені, і тут з’являться ваші перемоги й поразки з цим суперником.
statistics-unranked = поза заліком

learn-title = Як грати
learn-puzzle = Урок головоломки
learn-puzzle-detail = Шість ходів
learn-stones = Урок каменів
learn-stones-detail = Три ходи
learn-designs = Що з чим стикується
learn-designs-detail = У кожному дизайні
learn-touch = Жести
learn-tap = Дотик
learn-tap-does = Повернути плитку за годинниковою стрілкою
learn-double-tap = Два дотики
learn-double-tap-does = Повернути проти стрілки
learn-handle = Ручка
learn-handle-does = Повернути ряд чи стовпець; у задачах утримання замикає
learn-line-keys-do = Повернути ряд чи стовпець під курсором; із Shift — замкнути
learn-clue-keys-do = Наступна умова, мітка чи відкат, лишити
learn-hold = Утримання
learn-hold-does = Наступний дизайн; а коли всі краї збіглися — камені
learn-drag = Зсув
learn-drag-does = Прокрутити поле: воно не має кінця
learn-pinch = Щипок
learn-pinch-does = Масштаб
learn-keys = Клавіші
learn-arrows = Стрілки
learn-arrows-does = Рухати курсор
learn-space = Пробіл
learn-space-does = Повернути; із Shift — в інший бік
learn-undo-keys-do = Назад, уперед, порада
learn-new-keys-do = Нове поле, наступний дизайн, камені
learn-stone-keys-do = Узяти чорний або білий камінь
learn-longest-key-does = Найдовший ланцюжок чорних; із Shift — білих
learn-move-keys-do = Перенести або викинути камінь
learn-tab = Tab, Esc
learn-tab-does = Кнопки, меню

rule-match = 1 · Зістикуйте всі краї
rule-match-text = Обертайте плитки, щоб чорний зійшовся з чорним, а білий із білим. Якщо плитка червона й лежить нещільно, якийсь її край не збігся. Поле закільцьоване: верх прилягає до низу, а лівий бік — до правого.
rule-align = 2 · Знайдіть прихований візерунок
rule-align-text = Тепер обертаються цілі лінії. Жовті плитки відрізняються від прихованого візерунка: обертайте їхні лінії, доки жовтих не лишиться. Мінімум — сума найменших кількостей ходів для кожного з двох етапів. Що менше ходів і часу, то більше очок.
rule-place = Ставте камені по черзі
rule-place-text = Поставте камінь на вільну плитку. Плитки довкола нього закриються для обох гравців на два ходи. Обертати лінії можна будь-коли: це не хід.
rule-link = З’єднуйте їх у ланцюжки
rule-link-text = Два камені одного кольору з’єднуються через край свого кольору. Ланцюжок із двох дає 100 очок, а кожен наступний камінь множить їх на десять. Тож майже завжди вирішує найдовший.
rule-arrange = Кожен підганяє під себе
rule-arrange-text = Коли поле заповнене, кожен гравець повертає лінії під свої камені й отримує очки за своє поле. Тут чорні знайшли ланцюжок із п’яти, а білі — два з трьох. Перемагають чорні.

settings-title = Налаштування
settings-language = Мова
settings-language-system = Як на пристрої
settings-language-note = Переклади зробила мовна модель, і люди їх не перевіряли.
settings-theme = Тема
settings-theme-system = Авто
settings-theme-light = Світла
settings-theme-dark = Темна
settings-seeing = Вигляд
settings-alternative-colours = Синій і оранжевий
settings-alternative-colours-detail = Замість зеленого й червоного
settings-mark-edges = Позначати хибні краї
settings-large-text = Більший текст
settings-less-motion = Менше руху
settings-show-clock = Показувати годинник
settings-playing = Гра
settings-post-scores = Публікувати результати
settings-post-scores-detail = У спільній таблиці рекордів
settings-sound = Звук
settings-vibration = Вібрація
settings-left-handed = Для лівої руки
settings-confirm-stones = Підтверджувати камені
settings-start-in-stones = Починати з каменів
settings-theme-detail = «Авто» повторює тему пристрою вдень і вночі.
settings-mark-edges-detail = Зарубка на кожному краї, що не збігся
settings-large-text-detail = Навіть якщо в системі він дрібний
settings-less-motion-detail = Плитки стають одразу, без анімації
settings-show-clock-detail = Прихований годинник теж іде
settings-sound-detail = Тиха нота на кожен хід
settings-vibration-detail = Легкий відгук на кожен хід
settings-left-handed-detail = Віддзеркалює кнопки
settings-confirm-stones-detail = Питає, перш ніж поставити камінь
settings-start-in-stones-detail = Під час запуску відкриває камені
settings-double-tap-detail = Скільки чекати на другий дотик
settings-long-press-detail = Скільки треба утримувати
settings-double-tap = Подвійний дотик
settings-long-press = Утримання
settings-aids = Хто веде в каменях
settings-aids-never = Ховати
settings-aids-unrated = Поза рейтингом
settings-aids-always = Завжди
settings-aids-detail = Найдовший можливий ланцюжок кожної сторони та кнопка «Підігнати за мене».
settings-backup = Резервна копія та перенесення
settings-export = Створити копію
settings-export-detail = Один файл з усіма вашими даними. Нікому його не давайте
settings-import = Імпортувати копію
settings-import-detail = Додасться до того, що вже є
settings-milliseconds = { $milliseconds } мс

about-title = Про гру
about-inventor = Автор гри — Victor Engel
about-version = Версія { $version }
about-privacy-detail = Що й де зберігається
about-screen-reader = Читачі екрана
about-screen-reader-text = Читач екрана не працює з цим застосунком, але працює з вебверсією гри. Перенести туди партії допоможе резервна копія.
about-screen-reader-link = Надіслати посилання на вебверсію
about-licences = Ліцензії
about-licences-text = Гра має відкритий код під ліцензією MIT або Apache 2.0. Її створено на Bevy, а шрифти Manrope і Noto Sans використано за ліцензією SIL Open Font License. Ліцензії всіх її частин зібрано у файлі NOTICES.txt, що додається до гри.

online-title = Онлайн
online-new = Новий матч
online-new-detail = Правила: { $rules } (з розділу «Камені»)
online-join = Увійти за кодом
online-matches = Ваші матчі
online-none = Поки немає.
online-fetching = Завантажуємо ваші матчі…
online-you-are = Ви — { $name }
online-delete = Видалити мого гравця
online-friend = Гра з другом
online-clock = Годинник нового матчу
online-pace = { $pace ->
        [live] Бліц
        [slow] Довгий
       *[none] Без ліміту
    }
online-timed = { $pace }{ $rated ->
        [yes] , рейтинговий
       *[no] { "" }
    }
online-match-progress = { $stage } · { moves }
online-match-detail = { $code } · { $kind }
online-invitation = Ваше запрошення
online-rematch = Пропонує реванш
online-stale = { $why }{ $any ->
        [yes] { " " }Це останній відомий список.
       *[no] { "" }
    }
online-invitation-kept = Запрошення { $code } чекає на зв’язок із сервером.
online-no-player = Ви
online-notify = Сповіщати про мій хід
online-notify-detail = Сповіщенням цього браузера
online-transfer-how = Щоб грати за себе на іншому пристрої чи в іншому браузері, покажіть код тут і введіть його там.
online-transfer = Показати мій код
online-take-over = Ввести мій код
transfer-how = На іншому пристрої виберіть «Меню», «Онлайн», «Ввести мій код».
transfer-care = Код одноразовий і діє { $minutes } { $minutes ->
        [one] хвилину
        [few] хвилини
       *[many] хвилин
    }. Хто його введе, зможе грати за вас, тож нікому його не показуйте.
seek-title = Знайти суперника для рейтингового матчу
seek-name = { $live ->
        [yes] Бліц
       *[no] Довгий
    }
seek-detail = { $live ->
        [yes] По 5 хвилин
       *[no] 3 дні на хід
    }
seek-waiting = Шукаємо…
seek-cancel = Зупинити
seek-unreachable = Немає зв’язку
seek-meanwhile = Тим часом зіграти з комп’ютером
rating = { $value }{ $provisional ->
        [yes] ?
       *[no] { "" }
    }
ladder-title = Рейтинг-лист
ladder-own = Ваш рейтинг
ladder-near-you = Ваше місце
ladder-empty = У рейтинг-листі ще нікого немає.
ladder-games-needed = Ваш рейтинг попередній, тому він зі знаком питання. До рейтинг-листа він потрапить через { $games } { $games ->
        [one] матч
        [few] матчі
       *[many] матчів
    }.
ladder-about = На рейтинг впливають матчі з пошуку суперника. Усі починають із 1500.
online-inviting = Чекаємо на гравця
online-your-turn = Ваш хід
online-their-turn = Хід суперника
online-won = Перемога
online-lost = Поразка
online-drawn = Нічия
online-abandoned = Не зіграно

keypad-title = Код матчу
keypad-transfer-title = Код вашого гравця
keypad-take-over = Грати за цього гравця
keypad-erase = Стерти
keypad-join = Увійти
keypad-joining = Входимо…

invite-title = Запросити гравця
invite-how = Нехай друг введе цей код, відсканує зображення або відкриє ваше посилання.
invite-cancel = Скасувати матч
invite-send = Надіслати посилання

match-title = Матч
match-about = { $present ->
        [yes] У грі
       *[no] Не в грі
    } · у вас { $colour ->
        [black] чорні
       *[white] білі
    } · матч { $code }
match-may-leave = Можна піти й повернутися. Якщо суперника довго немає, ви можете забрати перемогу.
match-ratings = Рейтинг: у вас { $own }, у суперника { $opponent }
match-clock-terms = { $live ->
        [yes] Ви маєте 5 хвилин, ще по 5 секунд за кожен хід і 5 хвилин на підгонку.
       *[no] Ви маєте 3 дні на кожен хід і 3 на підгонку.
    } Годинник іде й без вас, а якщо час вичерпається, ви програєте.
match-resign = Здатися
match-claim = Забрати перемогу

ask-hint = Узяти пораду?
ask-hint-why = З порадою ця партія не потрапить ні в таблицю рекордів, ні в особисті рекорди.
ask-hint-no = Не зараз
ask-hint-yes = Показати

ask-post = Публікувати результати?
ask-post-why = Залікові партії надходитимуть на сервер гри, де всі бачитимуть ваші найкращі результати під вигаданим ім’ям. Це можна змінити в налаштуваннях.
ask-post-no = Не публікувати
ask-post-yes = Публікувати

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

ask-delete = Видалити вашого гравця?
ask-delete-why = Сервер забуде ваше ім’я й результати, а у відкритих матчах ви здастеся. Результати не буде опубліковано, доки ви цього не дозволите.
ask-delete-no = Лишити
ask-delete-yes = Видалити

ask-take-over = Замінити вашого гравця?
ask-take-over-why = На цьому пристрої вже є гравець. Його результати й матчі лишаться на сервері, і до нього можна повернутися в розділі «Онлайн».
ask-take-over-yes = Замінити
ask-oldest = Видалити старі партії?
ask-oldest-why = Незавершених партій у вас понад { $limit }. { $oldest ->
        [1] Можна видалити ту, до якої ви найдовше не поверталися.
        [one] Можна видалити { $oldest } партію з тих, до яких ви найдовше не поверталися.
        [few] Можна видалити { $oldest } партії, до яких ви найдовше не поверталися.
       *[many] Можна видалити { $oldest } партій, до яких ви найдовше не поверталися.
    }
ask-oldest-no = Лишити всі

ask-settings = Які налаштування лишити?
ask-settings-why = У резервній копії інші налаштування, ніж на цьому пристрої.
ask-player = Якого онлайн-гравця лишити?
ask-player-why = У резервній копії інший гравець, ніж на цьому пристрої. Результати й матчі того, кого ви не виберете, лишаться на сервері, і до нього можна повернутися в розділі «Онлайн».
ask-backup-own = З пристрою
ask-backup-theirs = З копії
