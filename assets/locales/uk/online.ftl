### Ukrainian. The English file has the comments.

match-other-server = Сервер цієї партії недоступний.
match-not-yours = Це партія іншого гравця, або її вже немає на сервері.
match-reconnecting = Немає зв’язку. Пробуємо знову…
match-move-waits = Немає зв’язку. Ваш хід чекає на надсилання.
match-resignation-waits = Немає зв’язку. Ваше рішення здатися чекає на надсилання.
match-inviting = Чекаємо на гравця. Код: { $code }.
match-unopened = { $mine ->
        [yes] Ваш хід.{ " " }
       *[no] { "" }
    }Годинники підуть, коли { $name } відкриє партію.
match-outage = { $mine ->
        [yes] Ваш хід.{ " " }
       *[no] { "" }
    }Сервер не працював, цей час не рахується. Годинники скоро підуть.
match-may-claim = { $name } не в грі. Заберіть перемогу в меню «Партія».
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
match-cancelled = Партію скасовано.
match-no-show = { $theirs ->
        [yes] { $name } не в грі, партію не зараховано.
       *[no] Ви не відкрили партію вчасно, її не зараховано.
    }
match-expired = Термін партії минув.
match-move-limit = Нічия: у партії вичерпано ліміт ходів.
match-rematch-offered = { $result } Реванш запропоновано.
match-rematch-wanted = { $result } Вам пропонують реванш.
button-withdraw = Відмова
rated-copy = Ця рейтингова партія ще триває. До її кінця комп’ютер не втручається.
refused-no-server = Ця копія гри не має сервера. Відкрийте посилання в браузері.
share-invitation = Зіграйте зі мною в { title }. Код: { $code }.
move-taken-back = Ваш хід скасовано. { $why }
move-overtaken = { $over ->
        [yes] Партія скінчилася раніше, ніж ваш останній хід дійшов до сервера.
       *[no] Хід, що чекав на надсилання, скасовано: ви вже зробили хід на іншому пристрої.
    }
match-is-ready = Ваша партія готова. Відкрийте «Меню», «Камені», «Онлайн».
match-calls = { $name } чекає на вас у бліці.
match-low-time = { $live ->
        [yes] У вас менше ніж 30 секунд. Суперник: { $name }.
       *[no] У вас менше ніж 12 годин. Суперник: { $name }.
    }
invitation-kept = Сервер зараз недоступний. Запрошення збережено, гра спробує знову.
seek-paired = { $live ->
        [yes] Суперника знайдено. Вашу попередню гру збережено.
       *[no] Знайдено суперника для довгої партії. Вона почнеться, коли ви обоє її відкриєте.
    }
seek-again = { $name } не в грі. Шукаємо іншого суперника…
seek-ended = Пошук суперника для бліцу завершено.
seek-gave-up = На бліц ніхто не прийшов. Довга партія може чекати кілька днів.
push-not-allowed = Браузер не дозволив сповіщення або не зміг їх налаштувати.
push-lapsed = Сповіщення вимкнулися. Їх можна знову ввімкнути в розділі «Онлайн».
transfer-spent = Ваш код використано, або його термін минув.
player-afresh = Почати заново
player-afresh-detail = Сервер не знає цього гравця. Він збережеться й повернеться, коли сервер знову його впізнає.
player-other = Грати як { $name }
online-new = Нова партія
online-new-detail = Правила: { $rules } (з розділу «Камені»)
online-custom-rules = Власні правила
online-join = Увійти за кодом
online-matches = Ваші партії
online-none = Поки немає.
online-fetching = Завантажуємо ваші партії…
online-delete = Видалити мого гравця
online-friend = Гра з другом
online-clock = Годинник нової партії
online-pace = { $pace ->
        [live] Бліц
        [slow] Довга
       *[none] Без ліміту
    }
online-timed = { $pace }{ $rated ->
        [yes] , рейтингова
       *[no] { "" }
    }
online-match-progress = { $stage } · { moves }
online-match-time = { $stage } · ще { $time }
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
seek-title = Знайти суперника для рейтингової партії
online-crowd = Зараз грають: { $playing }
    Шукають суперника: бліц { $live }, довга { $slow }
seek-name = { $live ->
        [yes] Бліц
       *[no] Довга
    }
seek-detail = { $live ->
        [yes] По 5 хвилин
       *[no] 3 дні на хід
    }
seek-waiting = Шукаємо…
seek-held = Пауза
seek-held-for = Ви не зіграли кілька партій, тож пошук почнеться через { $time }.
seek-held-for-games = Пошук почнеться, коли ви зробите хід у довгих партіях, що на вас чекають.
online-minutes = { $minutes } хв
seek-cancel = Зупинити
seek-unreachable = Немає зв’язку
seek-meanwhile = Тим часом зіграти з комп’ютером
rating = { $value }{ $provisional ->
        [yes] { " " }(новачок)
       *[no] { "" }
    }
ladder-title = Рейтинг-лист
ladder-own = Ваш рейтинг
ladder-near-you = Ваше місце
ladder-empty = У рейтинг-листі ще нікого немає.
ladder-games-needed = Щоб потрапити до рейтинг-листа, зіграйте ще { $games } { $games ->
        [one] партію
        [few] партії
       *[many] партій
    } від { $moves } ходів.
ladder-days-needed = Потрібно ще ігрових днів: { $days }.
ladder-opponents-needed = Потрібно нових суперників: { $opponents }.
ladder-about = На рейтинг впливають партії з пошуку суперника. Усі починають із 1500.
online-inviting = Чекаємо на гравця
online-unopened = Відкрийте
online-your-turn = Ваш хід
online-their-turn = Хід суперника
online-won = Перемога
online-lost = Поразка
online-drawn = Нічия
online-abandoned = Не зіграно
keypad-title = Код партії
keypad-take-over = Грати за цього гравця
keypad-erase = Стерти
keypad-join = Увійти
keypad-joining = Входимо…
invite-title = Запросити гравця
invite-how = Нехай друг введе цей код, відсканує зображення або відкриє ваше посилання.
invite-cancel = Скасувати партію
invite-send = Надіслати посилання
match-title = Партія
match-about = { $present ->
        [yes] У грі
       *[no] Не в грі
    } · у вас { $colour ->
        [black] чорні
       *[white] білі
    } · партія { $code }
match-may-leave = Можна піти й повернутися. Якщо суперника довго немає, ви можете забрати перемогу.
match-ratings = Рейтинг: у вас { $own }, у суперника { $opponent }
match-clock-terms = { $live ->
        [yes] Ви маєте 5 хвилин, ще по 5 секунд за кожен хід і 5 хвилин на підгонку.
       *[no] Ви маєте 3 дні на кожен хід і 3 на підгонку.
    } Годинник іде й без вас, а якщо час вичерпається, ви програєте.
match-resign = Здатися
match-claim = Забрати перемогу
