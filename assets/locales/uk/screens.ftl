### Ukrainian. The English file has the comments.

shade-dark = { $design ->
        [wavy] рожевий
       *[basic] чорний
    }
shade-light = { $design ->
        [wavy] блакитний
       *[basic] білий
    }
line-row = ряд { $number }
line-column = стовпець { $number }
journey-title = Подорож
journey-progress = { $solved } із { $levels }
calendar-title = Календар
calendar-month = { $month ->
        [1] Січень
        [2] Лютий
        [3] Березень
        [4] Квітень
        [5] Травень
        [6] Червень
        [7] Липень
        [8] Серпень
        [9] Вересень
        [10] Жовтень
        [11] Листопад
       *[12] Грудень
    } { $year }
calendar-weekday = { $day ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Нд
    }
calendar-previous = Попередній місяць
calendar-later = Наступний місяць
calendar-puzzle = { $what }{ $state ->
        [solved] { " " }· Розв’язано
        [begun] { " " }· Розпочато
       *[new] { "" }
    }
back = Назад
open-link = Відкрити скопійоване
columns = Стовпці
rows = Ряди
menu-games-detail = Розпочато: { NUMBER($games) }
menu-journey-done = Усе пройдено
menu-about = Про гру й приватність
menu-back = Продовжити
games-title = Ваші партії
games-not-begun = Ходів ще немає
games-aligning = Складання, { moves }
games-finished = Завершено
games-unsent = Ще не надіслано
games-more = Дії: { $name }
games-delete = Видалити
games-undelete = Скасувати видалення
puzzle-size = Розмір
puzzle-restart = Почати заново
puzzle-deal = Почати
designs-title = Дизайни
designs-help = Довідка: { design }
designs-next = Наступний дизайн
designs-previous = Попередній дизайн
designs-match = Ці збігаються
designs-mismatch = А ці ні
designs-gradient-rule = Обійдіть плитку за годинниковою стрілкою: колір краю — той, з якого він починається. Тож { fade-dark } край має зустріти { fade-dark }, а { fade-light } — { fade-light }.
designs-gradient-trap = Шва не видно, але на стику перший колір у верхньої плитки { fade-light }, а в нижньої { fade-dark }.
strings-close = Закрити
leaderboards-title = Таблиці рекордів
leaderboard = Таблиця рекордів
leaderboard-device = Цей пристрій
leaderboard-server = Усі гравці
leaderboard-period = Період
leaderboard-all-time = Увесь час
leaderboard-week = Цей тиждень
leaderboard-daily = Сьогодні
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
leaderboard-your-place = Ваше місце
leaderboard-best = Найкращі
leaderboard-fetching = Завантажуємо рекорди…
statistics-solved = Пройдено
statistics-streak = Серія днів
statistics-longest = Найдовша
learn-title = Як грати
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
learn-clue-keys-do = Наступна умова, зв’язати, «а якщо» чи відкат, лишити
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
about-licences = Ліцензії
about-licences-text = Гра має відкритий код під ліцензією MIT або Apache 2.0. Її створено на Bevy, а шрифти Manrope і Noto Sans використано за ліцензією SIL Open Font License. Ліцензії всіх її частин зібрано у файлі NOTICES.txt, що додається до гри.
online-you-are = Ви — { $name }
transfer-care = Код одноразовий і діє { $minutes } { $minutes ->
        [one] хвилину
        [few] хвилини
       *[many] хвилин
    }. Хто його введе, зможе грати за вас, тож нікому його не показуйте.
keypad-transfer-title = Код вашого гравця
ask-post = Публікувати результати?
ask-post-why = Залікові партії надходитимуть на сервер гри, де всі бачитимуть ваші найкращі результати під вигаданим ім’ям. Це можна змінити в налаштуваннях.
ask-post-no = Не публікувати
ask-post-yes = Публікувати
ask-delete = Видалити вашого гравця?
ask-delete-why = Сервер забуде ваше ім’я й результати, а у відкритих партіях ви здастеся. Результати не буде опубліковано, доки ви цього не дозволите.
ask-delete-no = Лишити
ask-delete-yes = Видалити
ask-take-over = Замінити вашого гравця?
ask-take-over-why = На цьому пристрої вже є гравець. Його результати й партії лишаться на сервері, і до нього можна повернутися в розділі «Онлайн».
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
ask-player-why = У резервній копії інший гравець, ніж на цьому пристрої. Результати й партії того, кого ви не виберете, лишаться на сервері, і до нього можна повернутися в розділі «Онлайн».
ask-backup-own = З пристрою
ask-backup-theirs = З копії
ask-hint = Узяти пораду?
ask-hint-no = Не зараз
ask-hint-why = З порадою ця партія не потрапить ні в таблицю рекордів, ні в особисті рекорди.
ask-hint-yes = Показати
puzzle-open-detail = Те, що вам надіслали
puzzle-ranked-size = У залік іде { $size }. Для інших розмірів є особисті рекорди.
puzzle-restart-detail = Та сама головоломка, поза заліком
puzzle-share-detail = Надіслати посилання на цю головоломку
puzzle-title = Головоломка
statistics-bests = Особисті рекорди
statistics-empty = Розв’яжіть головоломку, і тут з’являться ваші рекорди за очками й часом для її дизайну та розміру.
statistics-tally = { $size } · розв’язано: { NUMBER($solved) }
statistics-unranked = поза заліком
clues-grade = Складність
clues-grade-detail = { $grade ->
        [easy] Кожна лінія випливає з однієї умови та вже відомих ліній.
        [medium] Раз чи двічі доведеться щось припустити й побачити, що це не так.
       *[hard] Потрібні щонайменше три припущення, і одне з них довге.
    }
clues-restart-detail = Та сама задача ще раз. Час не зарахується
clues-share-detail = Надіслати посилання на цю задачу
clues-title = Задачі
statistics-average = Недавнє середнє
statistics-best = Рекорд
statistics-chart = Час останніх розв’язань, від давніших до нових
statistics-no-clues = Розв’яжіть задачу без порад, і тут з’явиться ваш час для її складності та розміру.
statistics-no-stones = Дограйте партію в камені, і тут з’являться ваші перемоги й поразки з цим суперником.
statistics-record = Перемог: { NUMBER($wins) } · поразок: { NUMBER($losses) } · нічиїх: { NUMBER($draws) }
statistics-sides = Перемог чорних: { NUMBER($black) } · білих: { NUMBER($white) } · нічиїх: { NUMBER($draws) }
