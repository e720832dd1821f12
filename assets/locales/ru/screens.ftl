### Russian. The English file has the comments.

back = Назад
open-link = Открыть ссылку из буфера
columns = Столбцы
rows = Ряды

menu-resume-puzzle = К головоломке
menu-resume-clues = Вернуться к задаче
menu-resume-stones = Вернуться к камням
menu-games-detail = Начато: { NUMBER($games) }
menu-daily = Расклад дня
menu-daily-solved = Решено
menu-daily-clues = Задача дня
menu-streak = { $days ->
        [0] Прошлые дни
        [one] Серия: { NUMBER($days) } день
        [few] Серия: { NUMBER($days) } дня
       *[many] Серия: { NUMBER($days) } дней
    }
menu-journey-done = Всё пройдено
menu-clues-detail = Три сложности
menu-puzzle-detail = Любое поле
menu-stones-detail = На двоих
menu-online-detail = Два устройства
menu-online-due = Ваш ход{ $matches ->
        [1] { "" }
        [one] { " " }в { $matches } матче
        [few] { " " }в { $matches } матчах
       *[many] { " " }в { $matches } матчах
    }
menu-leaderboards = Рекорды
menu-statistics = Статистика
menu-learn = Помощь
menu-about = Об игре и приватности
menu-back = Продолжить

games-title = Ваши партии
games-puzzle = Головоломка, { $size }
games-daily = Расклад, { $date }
games-clues = Задача: { $recipe }
games-daily-clues = Задача, { $date }
games-solved-in = Решено за { $time }
games-friend = Камни на двоих
games-computer = Камни · { $level }
games-match = Матч { $code }
games-not-begun = Ходов пока нет
games-matching = Стыковка, { moves }
games-aligning = Сборка, { moves }
games-placing = Расстановка, { moves }
games-arranging = Подгонка
games-finished = Окончена
games-unsent = Ждёт отправки
games-more = Действия: { $name }
games-delete = Удалить
games-undelete = Отменить удаление

puzzle-title = Головоломка
puzzle-size = Размер
puzzle-ranked-size = В зачёт идёт { $size }. Для других размеров есть личные рекорды.
puzzle-deals = Расклады
puzzle-restart = Начать заново
puzzle-restart-detail = Тот же расклад, вне зачёта
puzzle-share-detail = Отправить ссылку на этот расклад
puzzle-open-detail = Расклад, партия или правила
puzzle-deal = Начать

designs-title = Дизайны
designs-warning = При выборе начнётся новый расклад. Это можно отменить.
designs-for-clues = Для задач подходят дизайны, где цвет края виден сразу.
designs-help = Справка: { design }
designs-next = Следующий дизайн
designs-previous = Предыдущий дизайн
designs-match = Эти совпадают
designs-mismatch = А эти нет
designs-gradient-rule = Обойдите плитку по часовой стрелке: цвет края — тот, с которого он начинается. Так { fade-dark } край должен встретить { fade-dark }, а { fade-light } — { fade-light }.
designs-gradient-trap = Шва не видно, но на стыке первый цвет у верхней плитки { fade-light }, а у нижней { fade-dark }.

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
strings-close = Закрыть

leaderboards-title = Таблицы рекордов
leaderboard = Таблица рекордов
leaderboard-device = Устройство
leaderboard-server = Все игроки
leaderboard-period = Период
leaderboard-all-time = Всё время
leaderboard-week = Неделя
leaderboard-daily = Расклад дня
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
leaderboard-best = Лучшие
leaderboard-fetching = Загружаем рекорды…

statistics-title = Статистика
statistics-solved = Решено
statistics-streak = Серия дней
statistics-longest = Максимум
statistics-bests = Личные рекорды
statistics-empty = Решите головоломку, и здесь появятся ваши рекорды по очкам и времени для её дизайна и размера.
statistics-tally = { $size } · решено: { NUMBER($solved) }
statistics-best = Рекорд
statistics-average = Недавнее среднее
statistics-chart = Время последних решений, от старых к новым
statistics-no-clues = Решите задачу без советов, и здесь появится ваше время для её сложности и размера.
statistics-record = Побед: { NUMBER($wins) } · поражений: { NUMBER($losses) } · ничьих: { NUMBER($draws) }
statistics-sides = Побед чёрных: { NUMBER($black) } · белых: { NUMBER($white) } · ничьих: { NUMBER($draws) }
statistics-no-stones = Доиграйте партию в камни, и здесь появится ваш счёт с этим соперником.
statistics-unranked = вне зачёта

learn-title = Как играть
learn-puzzle = Урок головоломки
learn-puzzle-detail = Шесть ходов
learn-stones = Урок камней
learn-stones-detail = Три хода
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
learn-clue-keys-do = Следующее условие, метка или откат, оставить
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

rule-match = 1 · Состыкуйте все края
rule-match-text = Вращайте плитки, чтобы чёрный сошёлся с чёрным, а белый с белым. Если плитка красная и лежит неплотно, какой-то её край не совпал. Поле замкнуто: верх касается низа, а левая сторона — правой.
rule-align = 2 · Найдите скрытый узор
rule-align-text = Теперь вращаются целые линии. Жёлтые плитки отличаются от скрытого узора: вращайте их линии, пока жёлтых не останется. Минимум — сумма наименьших чисел ходов для каждого из двух этапов. Чем меньше ходов и времени, тем больше очков.
rule-place = Ставьте камни по очереди
rule-place-text = Поставьте камень на свободную плитку. Плитки вокруг него закроются для обоих игроков на два хода. Вращать линии можно когда угодно: это не ход.
rule-link = Связывайте их в цепочки
rule-link-text = Два камня одного цвета связываются через край своего цвета. Цепочка из двух даёт 100 очков, и каждый новый камень умножает их на десять. Поэтому почти всегда решает самая длинная.
rule-arrange = Каждый подгоняет под себя
rule-arrange-text = Когда поле заполнено, каждый игрок поворачивает линии под свои камни и получает очки за своё поле. Здесь чёрные нашли цепочку из пяти, а белые — две из трёх. Побеждают чёрные.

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
settings-theme-detail = «Авто» следует за устройством днём и ночью.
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
about-screen-reader = Чтение с экрана
about-screen-reader-text = Программы чтения с экрана не работают с этим приложением, но работают с веб-версией игры. Перенести туда партии поможет резервная копия.
about-screen-reader-link = Отправить ссылку на веб-версию
about-licences = Лицензии
about-licences-text = Исходный код игры открыт под лицензией MIT или Apache 2.0. Она сделана на Bevy, а шрифты Manrope и Noto Sans используются по лицензии SIL Open Font License. Лицензии всех её частей собраны в файле NOTICES.txt, который прилагается к игре.

online-title = Онлайн
online-new = Новый матч
online-new-detail = Правила: { $rules } (из раздела «Камни»)
online-join = Войти по коду
online-matches = Ваши матчи
online-none = Пока нет.
online-fetching = Загружаем ваши матчи…
online-you-are = Вы — { $name }
online-delete = Удалить моего игрока
online-friend = Игра с другом
online-clock = Часы нового матча
online-pace = { $pace ->
        [live] Блиц
        [slow] Долгий
       *[none] Без часов
    }
online-timed = { $pace }{ $rated ->
        [yes] , рейтинговый
       *[no] { "" }
    }
online-match-progress = { $stage } · { moves }
online-match-detail = { $code } · { $kind }
online-invitation = Ваше приглашение
online-rematch = Предлагает реванш
online-stale = { $why }{ $any ->
        [yes] { " " }Показан последний известный список.
       *[no] { "" }
    }
online-invitation-kept = Приглашение { $code } ждёт связи с сервером.
online-no-player = Вы
online-notify = Сообщать о моём ходе
online-notify-detail = Уведомлением этого браузера
online-transfer-how = Чтобы играть за себя на другом устройстве или в другом браузере, покажите код здесь и введите его там.
online-transfer = Показать мой код
online-take-over = Ввести мой код
transfer-how = На другом устройстве выберите «Меню», «Онлайн», «Ввести мой код».
transfer-care = Код одноразовый и действует { $minutes } { $minutes ->
        [one] минуту
        [few] минуты
       *[many] минут
    }. Любой, кто его введёт, сможет играть за вас, так что никому его не показывайте.
seek-title = Найти соперника для рейтингового матча
seek-name = { $live ->
        [yes] Блиц
       *[no] Долгий
    }
seek-detail = { $live ->
        [yes] По 5 минут
       *[no] 3 дня на ход
    }
seek-waiting = Ищем…
seek-cancel = Остановить
seek-unreachable = Нет связи
seek-meanwhile = Пока сыграть с компьютером
rating = { $value }{ $provisional ->
        [yes] ?
       *[no] { "" }
    }
ladder-title = Рейтинг-лист
ladder-own = Ваш рейтинг
ladder-near-you = Ваше место
ladder-empty = В рейтинг-листе пока никого нет.
ladder-games-needed = Ваш рейтинг предварительный, поэтому он со знаком вопроса. В рейтинг-лист он попадёт через { $games } { $games ->
        [one] матч
        [few] матча
       *[many] матчей
    }.
ladder-about = На рейтинг влияют матчи из поиска соперника. Все начинают с 1500.
online-inviting = Ждём игрока
online-your-turn = Ваш ход
online-their-turn = Ход соперника
online-won = Победа
online-lost = Поражение
online-drawn = Ничья
online-abandoned = Не сыгран

keypad-title = Код матча
keypad-transfer-title = Код вашего игрока
keypad-take-over = Играть за этого игрока
keypad-erase = Стереть
keypad-join = Войти
keypad-joining = Входим…

invite-title = Пригласить игрока
invite-how = Пусть друг введёт этот код, отсканирует картинку или откроет вашу ссылку.
invite-cancel = Отменить матч
invite-send = Отправить ссылку

match-title = Матч
match-about = { $present ->
        [yes] В игре
       *[no] Не в игре
    } · у вас { $colour ->
        [black] чёрные
       *[white] белые
    } · матч { $code }
match-may-leave = Можно уйти и вернуться. Если соперника долго нет, вы можете забрать победу.
match-ratings = Рейтинг: у вас { $own }, у соперника { $opponent }
match-clock-terms = { $live ->
        [yes] У вас 5 минут, ещё по 5 секунд за каждый ход и 5 минут на подгонку.
       *[no] У вас 3 дня на каждый ход и 3 на подгонку.
    } Часы идут и без вас, а если время выйдет, вы проиграете.
match-resign = Сдаться
match-claim = Забрать победу

ask-hint = Взять совет?
ask-hint-why = С советом эта партия не попадёт ни в таблицу рекордов, ни в личные рекорды.
ask-hint-no = Не сейчас
ask-hint-yes = Показать

ask-post = Публиковать результаты?
ask-post-why = Зачётные партии будут уходить на сервер игры, где все увидят ваши лучшие результаты под вымышленным именем. Это можно изменить в настройках.
ask-post-no = Не публиковать
ask-post-yes = Публиковать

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

ask-delete = Удалить вашего игрока?
ask-delete-why = Сервер забудет ваше имя и результаты, а в открытых матчах вы сдадитесь. Результаты не будут публиковаться, пока вы не разрешите это.
ask-delete-no = Нет
ask-delete-yes = Удалить

ask-take-over = Заменить вашего игрока?
ask-take-over-why = На этом устройстве уже есть игрок. Его результаты и матчи останутся на сервере, и к нему можно вернуться в разделе «Онлайн».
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
ask-player-why = В резервной копии не тот игрок, что на этом устройстве. Результаты и матчи того, кого вы не выберете, останутся на сервере, и к нему можно вернуться в разделе «Онлайн».
ask-backup-own = С устройства
ask-backup-theirs = Из копии
