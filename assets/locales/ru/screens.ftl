### Russian. The English file has the comments.

shade-dark = { $design ->
        [wavy] розовый
       *[basic] чёрный
    }
shade-light = { $design ->
        [wavy] голубой
       *[basic] белый
    }
line-row = ряд { $number }
line-column = столбец { $number }
journey-title = Путь
journey-progress = { $solved } из { $levels }
calendar-title = Календарь
calendar-month = { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }
calendar-weekday = { $day ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
calendar-previous = Предыдущий месяц
calendar-later = Следующий месяц
calendar-puzzle = { $what }{ $state ->
        [solved] { " " }· Решено
        [begun] { " " }· Начато
       *[new] { "" }
    }
back = Назад
open-link = Открыть ссылку из буфера
columns = Столбцы
rows = Ряды
menu-games-detail = Начато: { NUMBER($games) }
menu-journey-done = Всё пройдено
menu-about = Об игре и приватности
menu-back = Продолжить
games-title = Ваши партии
games-not-begun = Ходов пока нет
games-aligning = Сборка, { moves }
games-finished = Окончена
games-unsent = Ждёт отправки
games-more = Действия: { $name }
games-delete = Удалить
games-undelete = Отменить удаление
puzzle-size = Размер
puzzle-restart = Начать заново
puzzle-deal = Начать
designs-title = Дизайны
designs-help = Справка: { design }
designs-next = Следующий дизайн
designs-previous = Предыдущий дизайн
designs-match = Эти совпадают
designs-mismatch = А эти нет
designs-gradient-rule = Обойдите плитку по часовой стрелке: цвет края — тот, с которого он начинается. Так { fade-dark } край должен встретить { fade-dark }, а { fade-light } — { fade-light }.
designs-gradient-trap = Шва не видно, но на стыке первый цвет у верхней плитки { fade-light }, а у нижней { fade-dark }.
strings-close = Закрыть
leaderboards-title = Таблицы рекордов
leaderboard = Таблица рекордов
leaderboard-device = Устройство
leaderboard-server = Все игроки
leaderboard-period = Период
leaderboard-all-time = Всё время
leaderboard-week = Неделя
leaderboard-daily = Сегодня
leaderboard-waiting = В очереди на отправку: { NUMBER($count) } { $count ->
        [one] результат
        [few] результата
       *[many] результатов
    }.
leaderboard-private = Ваши результаты сюда не попадают. Включите в настройках «Публиковать результаты».
leaderboard-sign-in = Войдите в { $name }, чтобы увидеть рекорды.
leaderboard-own-screen = { $name } показывает рекорды на своём экране.
leaderboard-empty = Рекордов пока нет. Решите новый расклад { $size } в этом дизайне без советов.
leaderboard-percentile = Вы в { $percent }% лучших
leaderboard-your-place = Ваше место
leaderboard-best = Лучшие
leaderboard-fetching = Загружаем рекорды…
statistics-solved = Решено
statistics-streak = Серия дней
statistics-longest = Максимум
learn-title = Как играть
learn-designs = Что с чем стыкуется
learn-designs-detail = В каждом дизайне
learn-touch = Жесты
learn-tap = Нажатие
learn-tap-does = Повернуть плитку по часовой стрелке
learn-double-tap = Два нажатия
learn-double-tap-does = Повернуть против часовой
learn-handle = Ручка
learn-handle-does = Повернуть ряд или столбец; в задачах удержание запирает
learn-line-keys-do = Повернуть ряд или столбец под курсором; с Shift — запереть
learn-clue-keys-do = Следующее условие, связать, «а если» или откат, оставить
learn-hold = Удержание
learn-hold-does = Следующий дизайн; а если все края совпали — камни
learn-drag = Сдвиг
learn-drag-does = Прокрутить поле: у него нет конца
learn-pinch = Щипок
learn-pinch-does = Масштаб
learn-keys = Клавиши
learn-arrows = Стрелки
learn-arrows-does = Двигать курсор
learn-space = Пробел
learn-space-does = Повернуть; с Shift — против часовой
learn-undo-keys-do = Отменить, вернуть, совет
learn-new-keys-do = Новое поле, следующий дизайн, камни
learn-stone-keys-do = Взять чёрный или белый камень
learn-longest-key-does = Самая длинная цепочка чёрных; с Shift — белых
learn-move-keys-do = Перенести или выбросить камень
learn-tab = Tab, Esc
learn-tab-does = Кнопки, меню
settings-title = Настройки
settings-language = Язык
settings-language-system = Как на устройстве
settings-language-note = Переводы сделаны языковой моделью, и люди их не проверяли.
settings-theme = Тема
settings-theme-system = Авто
settings-theme-light = Светлая
settings-theme-dark = Тёмная
settings-seeing = Вид
settings-alternative-colours = Синий и оранжевый
settings-alternative-colours-detail = Вместо зелёного и красного
settings-mark-edges = Отмечать неверные края
settings-large-text = Крупный текст
settings-less-motion = Меньше движения
settings-show-clock = Показывать часы
settings-playing = Игра
settings-post-scores = Публиковать результаты
settings-post-scores-detail = В общей таблице рекордов
settings-sound = Звук
settings-vibration = Вибрация
settings-left-handed = Для левой руки
settings-confirm-stones = Подтверждать камни
settings-start-in-stones = Начинать с камней
settings-mark-edges-detail = Засечка на каждом несовпавшем крае
settings-large-text-detail = Даже если в системе он мелкий
settings-less-motion-detail = Плитки встают сразу, без анимации
settings-show-clock-detail = Скрытые часы всё равно идут
settings-sound-detail = Тихая нота на каждый ход
settings-vibration-detail = Лёгкий отклик на каждый ход
settings-left-handed-detail = Кнопки в зеркальном порядке
settings-confirm-stones-detail = Спрашивать перед каждым ходом
settings-start-in-stones-detail = При запуске открывать камни
settings-double-tap-detail = Сколько ждать второго нажатия
settings-long-press-detail = Сколько нужно удерживать
settings-double-tap = Двойное нажатие
settings-long-press = Удержание
settings-aids = Кто ведёт в камнях
settings-aids-never = Скрыть
settings-aids-unrated = Вне рейтинга
settings-aids-always = Всегда
settings-aids-detail = Самая длинная возможная цепочка каждой стороны и кнопка «Подогнать за меня».
settings-backup = Резервная копия и перенос
settings-export = Создать копию
settings-export-detail = Один файл со всеми вашими данными. Никому его не давайте
settings-import = Загрузить копию
settings-import-detail = Добавится к тому, что уже есть
settings-milliseconds = { $milliseconds } мс
about-title = Об игре
about-inventor = Автор игры — Victor Engel
about-version = Версия { $version }
about-privacy-detail = Что и где хранится
about-licences = Лицензии
about-licences-text = Исходный код игры открыт под лицензией MIT или Apache 2.0. Она сделана на Bevy, а шрифты Manrope и Noto Sans используются по лицензии SIL Open Font License. Лицензии всех её частей собраны в файле NOTICES.txt, который прилагается к игре.
online-you-are = Вы — { $name }
transfer-care = Код одноразовый и действует { $minutes } { $minutes ->
        [one] минуту
        [few] минуты
       *[many] минут
    }. Любой, кто его введёт, сможет играть за вас, так что никому его не показывайте.
keypad-transfer-title = Код вашего игрока
ask-post = Публиковать результаты?
ask-post-why = Зачётные партии будут уходить на сервер игры, где все увидят ваши лучшие результаты под вымышленным именем. Это можно изменить в настройках.
ask-post-no = Не публиковать
ask-post-yes = Публиковать
ask-delete = Удалить вашего игрока?
ask-delete-why = Сервер забудет ваше имя и результаты, а в открытых партиях вы сдадитесь. Результаты не будут публиковаться, пока вы не разрешите это.
ask-delete-no = Нет
ask-delete-yes = Удалить
ask-take-over = Заменить вашего игрока?
ask-take-over-why = На этом устройстве уже есть игрок. Его результаты и партии останутся на сервере, и к нему можно вернуться в разделе «Онлайн».
ask-take-over-yes = Заменить
ask-oldest = Удалить старые партии?
ask-oldest-why = Неоконченных партий у вас больше { $limit }. { $oldest ->
        [1] Можно удалить ту, к которой вы дольше всего не возвращались.
        [one] Можно удалить { $oldest } партию из тех, к которым вы дольше всего не возвращались.
        [few] Можно удалить { $oldest } партии, к которым вы дольше всего не возвращались.
       *[many] Можно удалить { $oldest } партий, к которым вы дольше всего не возвращались.
    }
ask-oldest-no = Оставить
ask-settings = Какие настройки оставить?
ask-settings-why = В резервной копии не те настройки, что на этом устройстве.
ask-player = Какого онлайн-игрока оставить?
ask-player-why = В резервной копии не тот игрок, что на этом устройстве. Результаты и партии того, кого вы не выберете, останутся на сервере, и к нему можно вернуться в разделе «Онлайн».
ask-backup-own = С устройства
ask-backup-theirs = Из копии
ask-hint = Взять совет?
ask-hint-no = Не сейчас
ask-hint-why = С советом эта партия не попадёт ни в таблицу рекордов, ни в личные рекорды.
ask-hint-yes = Показать
puzzle-open-detail = То, что вам прислали
puzzle-ranked-size = В зачёт идёт { $size }. Для других размеров есть личные рекорды.
puzzle-restart-detail = Та же головоломка, вне зачёта
puzzle-share-detail = Отправить ссылку на эту головоломку
puzzle-title = Головоломка
statistics-bests = Личные рекорды
statistics-empty = Решите головоломку, и здесь появятся ваши рекорды по очкам и времени для её дизайна и размера.
statistics-tally = { $size } · решено: { NUMBER($solved) }
statistics-unranked = вне зачёта
clues-grade = Сложность
clues-grade-detail = { $grade ->
        [easy] Каждая линия следует из одного условия и уже известных линий.
        [medium] Раз или два придётся выдвинуть гипотезу и опровергнуть её.
       *[hard] Нужны хотя бы три гипотезы, и одна из них длинная.
    }
clues-restart-detail = Та же задача ещё раз. Время не в счёт
clues-share-detail = Отправить ссылку на эту задачу
clues-title = Задачи
statistics-average = Недавнее среднее
statistics-best = Рекорд
statistics-chart = Время последних решений, от старых к новым
statistics-no-clues = Решите задачу без советов, и здесь появится ваше время для её сложности и размера.
statistics-no-stones = Доиграйте партию в камни, и здесь появится ваш счёт с этим соперником.
statistics-record = Побед: { NUMBER($wins) } · поражений: { NUMBER($losses) } · ничьих: { NUMBER($draws) }
statistics-sides = Побед чёрных: { NUMBER($black) } · белых: { NUMBER($white) } · ничьих: { NUMBER($draws) }
