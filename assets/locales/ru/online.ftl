### Russian. The English file has the comments.

match-other-server = Сервер этой партии недоступен.
match-not-yours = Это партия другого игрока, или её уже нет на сервере.
match-reconnecting = Нет связи. Пробуем снова…
match-move-waits = Нет связи. Ваш ход ждёт отправки.
match-resignation-waits = Нет связи. Ваше решение сдаться ждёт отправки.
match-inviting = Ждём игрока. Код: { $code }.
match-unopened = { $mine ->
        [yes] Ваш ход.{ " " }
       *[no] { "" }
    }Часы пойдут, когда { $name } откроет партию.
match-outage = { $mine ->
        [yes] Ваш ход.{ " " }
       *[no] { "" }
    }Сервер не работал, это время не в счёт. Часы скоро пойдут.
match-may-claim = { $name } не в игре. Заберите победу в меню «Партия».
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
match-cancelled = Партия отменена.
match-no-show = { $theirs ->
        [yes] { $name } не в игре, партия не засчитана.
       *[no] Вы не открыли партию вовремя, она не засчитана.
    }
match-expired = Срок партии истёк.
match-move-limit = Ничья: в партии исчерпан лимит ходов.
match-rematch-offered = { $result } Реванш предложен.
match-rematch-wanted = { $result } Вам предлагают реванш.
button-withdraw = Отозвать
rated-copy = Эта рейтинговая партия ещё идёт. До её конца компьютер не вмешивается.
refused-no-server = У этой копии игры нет сервера. Откройте ссылку в браузере.
share-invitation = Сыграйте со мной в { title }. Код: { $code }.
move-taken-back = Ваш ход отменён. { $why }
move-overtaken = { $over ->
        [yes] Партия закончилась раньше, чем ваш последний ход дошёл до сервера.
       *[no] Ход, ждавший отправки, отменён: вы уже сходили на другом устройстве.
    }
match-is-ready = Ваша партия готова. Откройте «Меню», «Камни», «Онлайн».
match-calls = { $name } ждёт вас в блице.
match-low-time = { $live ->
        [yes] У вас меньше 30 секунд. Соперник: { $name }.
       *[no] У вас меньше 12 часов. Соперник: { $name }.
    }
invitation-kept = Сервер сейчас недоступен. Приглашение сохранено, игра попробует снова.
seek-paired = { $live ->
        [yes] Соперник найден. Ваша прошлая игра сохранена.
       *[no] Найден соперник для долгой партии. Она начнётся, когда вы оба её откроете.
    }
seek-again = { $name } не в игре. Ищем другого соперника…
seek-ended = Поиск соперника для блица закончен.
seek-gave-up = На блиц никто не пришёл. Долгая партия может ждать несколько дней.
push-not-allowed = Браузер не разрешил уведомления или не смог их настроить.
push-lapsed = Уведомления отключились. Их можно снова включить в разделе «Онлайн».
transfer-spent = Ваш код использован или истёк.
player-afresh = Начать заново
player-afresh-detail = Сервер не знает этого игрока. Он сохранится и вернётся, когда сервер снова его узнает.
player-other = Играть как { $name }
online-new = Новая партия
online-new-detail = Правила: { $rules } (из раздела «Камни»)
online-custom-rules = Свои правила
online-join = Войти по коду
online-matches = Ваши партии
online-none = Пока нет.
online-fetching = Загружаем ваши партии…
online-delete = Удалить моего игрока
online-friend = Игра с другом
online-clock = Часы новой партии
online-pace = { $pace ->
        [live] Блиц
        [slow] Долгая
       *[none] Без часов
    }
online-timed = { $pace }{ $rated ->
        [yes] , рейтинговая
       *[no] { "" }
    }
online-match-progress = { $stage } · { moves }
online-match-time = { $stage } · ещё { $time }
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
seek-title = Найти соперника для рейтинговой партии
online-crowd = Сейчас играют: { $playing }
    Ищут соперника: блиц { $live }, долгая { $slow }
seek-name = { $live ->
        [yes] Блиц
       *[no] Долгая
    }
seek-detail = { $live ->
        [yes] По 5 минут
       *[no] 3 дня на ход
    }
seek-waiting = Ищем…
seek-held = Пауза
seek-held-for = Вы не сыграли несколько партий, поэтому поиск начнётся через { $time }.
seek-held-for-games = Поиск начнётся, когда вы сделаете ход в ждущих вас долгих партиях.
online-minutes = { $minutes } мин
seek-cancel = Остановить
seek-unreachable = Нет связи
seek-meanwhile = Пока сыграть с компьютером
rating = { $value }{ $provisional ->
        [yes] { " " }(новичок)
       *[no] { "" }
    }
ladder-title = Рейтинг-лист
ladder-own = Ваш рейтинг
ladder-near-you = Ваше место
ladder-empty = В рейтинг-листе пока никого нет.
ladder-games-needed = Чтобы попасть в рейтинг-лист, сыграйте ещё { $games } { $games ->
        [one] партию
        [few] партии
       *[many] партий
    } от { $moves } ходов.
ladder-days-needed = Нужно ещё игровых дней: { $days }.
ladder-opponents-needed = Нужно новых соперников: { $opponents }.
ladder-about = На рейтинг влияют партии из поиска соперника. Все начинают с 1500.
online-inviting = Ждём игрока
online-unopened = Откройте
online-your-turn = Ваш ход
online-their-turn = Ход соперника
online-won = Победа
online-lost = Поражение
online-drawn = Ничья
online-abandoned = Не сыграна
keypad-title = Код партии
keypad-take-over = Играть за этого игрока
keypad-erase = Стереть
keypad-join = Войти
keypad-joining = Входим…
invite-title = Пригласить игрока
invite-how = Пусть друг введёт этот код, отсканирует картинку или откроет вашу ссылку.
invite-cancel = Отменить партию
invite-send = Отправить ссылку
match-title = Партия
match-about = { $present ->
        [yes] В игре
       *[no] Не в игре
    } · у вас { $colour ->
        [black] чёрные
       *[white] белые
    } · партия { $code }
match-may-leave = Можно уйти и вернуться. Если соперника долго нет, вы можете забрать победу.
match-ratings = Рейтинг: у вас { $own }, у соперника { $opponent }
match-clock-terms = { $live ->
        [yes] У вас 5 минут, ещё по 5 секунд за каждый ход и 5 минут на подгонку.
       *[no] У вас 3 дня на каждый ход и 3 на подгонку.
    } Часы идут и без вас, а если время выйдет, вы проиграете.
match-resign = Сдаться
match-claim = Забрать победу
