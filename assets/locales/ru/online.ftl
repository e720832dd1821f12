### Russian. The English file has the comments.

match-other-server = Сервер этого матча недоступен.
match-reconnecting = Нет связи. Пробуем снова…
match-move-waits = Нет связи. Ваш ход ждёт отправки.
match-resignation-waits = Нет связи. Ваше решение сдаться ждёт отправки.
match-inviting = Ждём игрока. Код: { $code }.
match-may-claim = { $name } не в игре. Заберите победу в меню «Матч».
match-arranging = { $name } ещё подгоняет линии.
match-their-turn = Ходит { $name }.
match-they-resigned = { $name } сдаётся. Вы победили.
match-you-resigned = Вы сдались.
match-you-claimed = { $name } долго не в игре. Вы победили.
match-they-claimed = Вас долго не было, и { $name } забирает победу.
match-out-of-time = { $won ->
        [yes] { $name }: время вышло. Вы победили.
       *[no] Ваше время вышло.
    }
match-rating-change = { $result } Ваш рейтинг: был { $before }, стал { $after }.
match-hours-left = { $days ->
        [0] { $hours } ч
       *[other] { $days } д { $hours } ч
    }
match-whose-clock = { $own ->
        [yes] Вы
       *[no] Соперник
    }
match-cancelled = Матч отменён.
match-expired = Срок матча истёк.
match-move-limit = Ничья: в матче исчерпан лимит ходов.
match-rematch-offered = { $result } Реванш предложен.
match-rematch-wanted = { $result } Вам предлагают реванш.
refused-no-server = У этой копии игры нет сервера. Откройте ссылку в браузере.
share-invitation = Сыграйте со мной в { title }. Код: { $code }.
move-taken-back = Ваш ход отменён. { $why }
match-is-ready = Ваш матч готов. Откройте «Меню», «Онлайн».
invitation-kept = Сервер сейчас недоступен. Приглашение сохранено, игра попробует снова.
seek-paired = { $live ->
        [yes] Соперник найден, часы пошли. Прошлая партия сохранена.
       *[no] Найден соперник для долгого матча.
    }
seek-gave-up = На блиц никто не пришёл. Долгий матч может ждать несколько дней.
push-not-allowed = Браузер не разрешил уведомления или не смог их настроить.
player-afresh = Начать заново
player-afresh-detail = Сервер не знает этого игрока. Он сохранится и вернётся, когда сервер снова его узнает.
player-other = Играть как { $name }
online-new = Новый матч
online-new-detail = Правила: { $rules } (из раздела «Камни»)
online-join = Войти по коду
online-matches = Ваши матчи
online-none = Пока нет.
online-fetching = Загружаем ваши матчи…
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
