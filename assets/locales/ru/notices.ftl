### Russian. The English file has the comments.

refused-not-your-turn = Сейчас не ваш ход.
refused-out-of-turn = Сейчас ход { $colour ->
        [black] чёрных
       *[white] белых
    }.
refused-not-the-marked-tile = Нужна отмеченная плитка.
refused-too-long = Предел длины партии — { moves }.
refused-pinned = Эту линию держит булавка: она уже верна.
refused-locked = Линия заперта. Удерживайте её ручку, чтобы отпереть.
refused-full = Поле заполнено.
refused-occupied = На этой плитке уже есть камень.
refused-blocked = Эта плитка заблокирована.
refused-masked = На этот ход плитка закрыта: рядом новый камень.
refused-no-stone = На этой плитке нет камня.
refused-not-own = Это не ваш камень.
refused-no-moving = В этой партии камни переносить нельзя.
refused-no-trash = В этой партии нет корзины.
refused-still-placing = Сначала заполните поле.
refused-over = Партия окончена.
refused-undo = Отменять нечего.
refused-redo = Возвращать нечего.
refused-position = Эту позицию сыграть нельзя ({ $cause }).
refused-rules = В этих правилах ошибка в строке { $line }. { $advice }
refused-rule-file = Это не резервная копия и не файл правил, то есть текст до { $kilobytes } КБ.
rule-advice = { $field ->
        [version] Возможно, они для более новой версии игры.
        [name] Название — одна короткая строка в двойных кавычках.
        [size] Для камней нужно поле с чётными сторонами от 4 до 12, например size: (8, 10).
        [mask_turns] Маска держится целое число ходов, от 0 до 144.
        [mask_shape] Форма маски — Eight или Four.
        [free_at] Число последних плиток без маски — целое, от 0 до 255.
        [move_stones] Какие камни можно переносить: Any, Own или Never.
        [trash] Корзина — true или false.
        [trash_takes_turn] Тратится ли ход на выброс: true или false.
        [scoring] Подсчёт — Stones или Power с основанием от 2, например Power(10).
        [blocked] Заблокированные плитки должны быть на поле, считая от (1, 1), и оставлять место для игры.
        [capture] Захват — Never, Sandwich или Surround.
       *[captured] Захваченные камни — Removed или Flipped.
    }
rule-advice-unknown = В игре нет правила «{ $field }».
rule-advice-repeated = Правило «{ $field }» задано дважды.
rule-advice-punctuation = Проверьте запятые, скобки и кавычки. Правило — это имя, двоеточие и значение, например size: (8, 10).
refused-no-rules = В этом файле нет правил. Правило — это имя, двоеточие и значение, например size: (8, 10).
refused-code = Не удалось открыть: ссылка или код обрезаны, набраны с ошибкой или созданы в более новой версии ({ $cause }).
refused-no-link = В скопированном нет ни ссылки, ни кода этой игры.
refused-invitation = Приглашение обрезано или набрано с ошибкой: в его коде { $digits } { $digits ->
        [one] цифра
        [few] цифры
       *[many] цифр
    }.
refused-clue-link = Ссылка на задачу обрезана или набрана с ошибкой.
refused-level = Уровня { $level } нет: всего их { $last }.
refused-link-parts = Её части не подходят друг к другу.
refused-file = Не удалось прочитать файл ({ $cause }).
share-copied = Скопировано. Вставьте, куда захотите.
share-failed = Не удалось открыть меню отправки.
share-refused-by-browser = Браузер не разрешил отправку.
share-too-long = В этой партии слишком много ходов для ссылки.
paste-failed = Не удалось прочитать буфер обмена.
paste-refused-by-browser = Браузер не разрешил вставку.
clipboard-failed = Буфер обмена сейчас недоступен.
share-level = { title }: путь, уровень { $level }
share-how-to-open = Чтобы открыть, скопируйте это сообщение. В { title } выберите «Меню», «Головоломка», «Открыть ссылку из буфера».
server-out-of-reach = Сервер недоступен или занят. Попробуйте позже.
server-unknown-player = Сервер не знает этого игрока.
server-no-such-match = Такого матча нет, или вы в нём не участвуете.
server-seat-taken = В этом матче уже двое игроков, или он окончен.
server-too-many-matches = У вас слишком много открытых матчей. Сначала закончите один.
server-deal-used = Вы уже отправили другую партию с этим раскладом.
server-refused = Сервер отклонил запрос ({ $cause }).
player-not-deleted = Ничего не удалено. { $why }
player-leaving = Сервер ещё не подтвердил удаление вашего игрока. Игра повторяет запрос.
transfer-unknown = Код неверен, использован или устарел. Получите новый на другом устройстве.
player-not-stored = Устройство не может сохранить вашего игрока, и вы потеряли бы место в матче. Освободите память или выйдите из приватного режима и повторите.
player-deleted = Ваш игрок и результаты удалены с сервера.
score-refused = { $leaderboard }: результат не принят ({ $why })
store-unavailable = Сервис { $store } здесь недоступен.
store-signing-in = Вход в { $store }…
store-failed = Не удалось открыть { $store } ({ $cause }).
store-busy = открыт другой экран
store-signed-out = { $how } До тех пор ваши результаты сохранятся.
game-center-sign-in = Войдите в Game Center в приложении «Настройки».
play-games-sign-in = Войдите в Play Games, чтобы увидеть таблицы рекордов.
file = Файл { $file ->
        [game] одной из ваших партий
        [games] со списком партий
        [clock] с часами партии
        [days] с раскладами дня
        [clue] с задачами
        [results] с победами и поражениями
        [matches] со списком матчей
        [journey] с пройденным путём
        [settings] настроек
        [scores] с результатами
        [outbox] с результатами для отправки
        [statistics] статистики
        [setup] с параметрами игры в камни
        [presets] с наборами правил
        [players] вашего онлайн-игрока
       *[other] { $file }
    }
file-newer = { file } создан в более новой версии игры. { $outcome }
file-too-large = { file } больше { $megabytes } МБ. { $outcome }
file-damaged = { file } повреждён. { $outcome }
file-unreadable = { file } не удалось прочитать ({ $why }). { $outcome }
file-set-aside = Он сохранён как { $name }.
file-left = Он оставлен как есть, и новое в него не записывается.
save-failed = Не удаётся сохранить игру ({ $why }). Можно играть дальше.
storage-other-copy = открыта другая копия игры
storage-other-tab = игра открыта в другой вкладке
storage-off = браузер не даёт странице ничего хранить
storage-full = хранилище браузера заполнено
storage-refused = браузер отказал
storage-may-be-erased = Safari стирает партии, если не заходить неделю. Чтобы сберечь их, создайте резервную копию в настройках, добавьте игру на экран «Домой» и загрузите копию там.
cause-disk-full = на устройстве нет места
cause-not-allowed = у игры нет разрешения
cause-not-found = нет такого файла или папки
cause-folder = это папка
language-not-fetched = Не удалось загрузить этот язык. Он загрузится, когда появится связь.
game-kept = Прошлая партия сохранена. «Отменить» вернёт к ней.
backup-written = Резервная копия создана.
backup-saved-as = Резервная копия сохранена как { $path }
backup-in-downloads = Резервная копия лежит в «Загрузках»: { $name }
backup-not-written = Не удалось создать резервную копию ({ $why }).
backup-too-much = Резервная копия вмещает до { NUMBER($games) } { $games ->
        [one] партии
        [few] партий
       *[many] партий
    } и { $megabytes } МБ. Сначала удалите часть партий.
backup-failed = Не удалось открыть файлы устройства.
backup-drop-it = Не удалось открыть выбор файла. Перетащите резервную копию в это окно.
backup-tap-it = Нажмите на резервную копию и откройте её в { title }.
backup-imported = { $games ->
        [0] Резервная копия загружена. Все её партии уже были здесь.
        [one] Резервная копия загружена, добавилась { NUMBER($games) } партия.
        [few] Резервная копия загружена, добавились { NUMBER($games) } партии.
       *[many] Резервная копия загружена, добавилось { NUMBER($games) } партий.
    }
backup-not-imported = Не удалось сохранить данные из резервной копии ({ $why }).
backup-damaged = Файл повреждён, или это не резервная копия этой игры. Ничего не изменилось.
backup-newer = Эта резервная копия из более новой версии. Сначала обновите игру. Ничего не изменилось.
backup-too-large = Файл слишком велик: резервная копия вмещает до { NUMBER($games) } { $games ->
        [one] партии
        [few] партий
       *[many] партий
    } и { $megabytes } МБ. Ничего не изменилось.
backup-further = Резервная копия загружена. Новых партий: { NUMBER($added) }. Партий с новыми ходами: { NUMBER($further) }.
refused-encoding = Этот файл сохранён не в UTF-8. Если в нём правила, сохраните его как текст в UTF-8.
player-unknown = Сервер не знает игрока { $name }. Он остаётся на устройстве на случай, если сервер снова его узнает. Начать заново можно в разделе «Онлайн».
player-forgotten = Сервер не знает этого игрока, поэтому он удалён только с этого устройства.
