### Ukrainian. The English file has the comments.

match-other-server = Сервер цього матчу недоступний.
match-reconnecting = Немає зв’язку. Пробуємо знову…
match-move-waits = Немає зв’язку. Ваш хід чекає на надсилання.
match-resignation-waits = Немає зв’язку. Ваше рішення здатися чекає на надсилання.
match-inviting = Чекаємо на гравця. Код: { $code }.
match-may-claim = { $name } не в грі. Заберіть перемогу в меню «Матч».
match-arranging = { $name } ще підганяє лінії.
match-their-turn = Ходить { $name }.
match-they-resigned = { $name } визнає поразку. Ви перемогли.
match-you-resigned = Ви здалися.
match-you-claimed = { $name } довго не в грі. Ви перемогли.
match-they-claimed = Вас довго не було, і { $name } забирає перемогу.
match-out-of-time = { $won ->
        [yes] { $name }: час вичерпано. Ви перемогли.
       *[no] Ваш час вичерпано.
    }
match-rating-change = { $result } Ваш рейтинг: був { $before }, став { $after }.
match-hours-left = { $days ->
        [0] { $hours } год
       *[other] { $days } д { $hours } год
    }
match-whose-clock = { $own ->
        [yes] Ви
       *[no] Суперник
    }
match-cancelled = Матч скасовано.
match-expired = Термін матчу минув.
match-move-limit = Нічия: у матчі вичерпано ліміт ходів.
match-rematch-offered = { $result } Реванш запропоновано.
match-rematch-wanted = { $result } Вам пропонують реванш.
refused-no-server = Ця копія гри не має сервера. Відкрийте посилання в браузері.
share-invitation = Зіграйте зі мною в { title }. Код: { $code }.
move-taken-back = Ваш хід скасовано. { $why }
match-is-ready = Ваш матч готовий. Відкрийте «Меню», «Онлайн».
invitation-kept = Сервер зараз недоступний. Запрошення збережено, гра спробує знову.
seek-paired = { $live ->
        [yes] Суперника знайдено, годинник пішов. Попередню партію збережено.
       *[no] Знайдено суперника для довгого матчу.
    }
seek-gave-up = На бліц ніхто не прийшов. Довгий матч може чекати кілька днів.
push-not-allowed = Браузер не дозволив сповіщення або не зміг їх налаштувати.
player-afresh = Почати заново
player-afresh-detail = Сервер не знає цього гравця. Він збережеться й повернеться, коли сервер знову його впізнає.
player-other = Грати як { $name }
online-new = Новий матч
online-new-detail = Правила: { $rules } (з розділу «Камені»)
online-join = Увійти за кодом
online-matches = Ваші матчі
online-none = Поки немає.
online-fetching = Завантажуємо ваші матчі…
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
