### Ukrainian. The English file has the comments.

refused-not-your-turn = Зараз не ваш хід.
refused-out-of-turn = Зараз хід { $colour ->
        [black] чорних
       *[white] білих
    }.
refused-not-the-marked-tile = Потрібна позначена плитка.
refused-too-long = Найбільша довжина партії — { moves }.
refused-pinned = Цю лінію тримає шпилька: вона вже правильна.
refused-locked = Лінію замкнено. Утримуйте її ручку, щоб відімкнути.
refused-full = Поле заповнене.
refused-occupied = На цій плитці вже є камінь.
refused-blocked = Ця плитка заблокована.
refused-masked = На цей хід плитка закрита: поруч новий камінь.
refused-no-stone = На цій плитці немає каменя.
refused-not-own = Це не ваш камінь.
refused-no-moving = У цій партії камені не можна переносити.
refused-no-trash = У цій партії немає кошика.
refused-still-placing = Спершу заповніть поле.
refused-over = Партію завершено.
refused-undo = Немає чого скасовувати.
refused-redo = Немає скасованих ходів.
refused-position = Цю позицію не можна зіграти ({ $cause }).

refused-rules = У цих правилах помилка в рядку { $line }. { $advice }
refused-rule-file = Це не резервна копія і не файл правил, тобто текст до { $kilobytes } КБ.
rule-advice = { $field ->
        [version] Можливо, вони для новішої версії гри.
        [name] Назва — один короткий рядок у подвійних лапках.
        [size] Для каменів потрібне поле з парними сторонами від 4 до 12, наприклад size: (8, 10).
        [mask_turns] Маска триває ціле число ходів, від 0 до 144.
        [mask_shape] Форма маски — Eight або Four.
        [free_at] Кількість останніх плиток без маски — ціле число від 0 до 255.
        [move_stones] Які камені можна переносити: Any, Own або Never.
        [trash] Кошик — true або false.
        [trash_takes_turn] Чи забирає викидання хід: true або false.
        [scoring] Підрахунок — Stones або Power з основою від 2, наприклад Power(10).
        [blocked] Заблоковані плитки мають бути на полі, рахуючи від (1, 1), і лишати місце для гри.
        [capture] Захоплення — Never, Sandwich або Surround.
       *[captured] Захоплені камені — Removed або Flipped.
    }
rule-advice-unknown = У грі немає правила «{ $field }».
rule-advice-repeated = Правило «{ $field }» вказано двічі.
rule-advice-punctuation = Перевірте коми, дужки й лапки. Правило — це назва, двокрапка та значення, наприклад size: (8, 10).
refused-no-rules = У цьому файлі немає правил. Правило — це назва, двокрапка та значення, наприклад size: (8, 10).
refused-code = Не вдалося відкрити: посилання чи код обрізано, введено з помилкою або створено в новішій версії ({ $cause }).
refused-no-link = У скопійованому немає ні посилання, ні коду цієї гри.
refused-invitation = Запрошення обрізано або введено з помилкою: у його коді { $digits } { $digits ->
        [one] цифра
        [few] цифри
       *[many] цифр
    }.
refused-clue-link = Посилання на задачу обрізано або введено з помилкою.
refused-level = Рівня { $level } немає: у подорожі їх { $last }.
refused-link-parts = Його частини не пасують одна до одної.
refused-file = Не вдалося прочитати файл ({ $cause }).
refused-no-server = Ця копія гри не має сервера. Відкрийте посилання в браузері.
presets-full = Місця вистачає на { $presets } { $presets ->
        [one] набір
        [few] набори
       *[many] наборів
    } правил. Спершу видаліть один.

share-copied = Скопійовано. Вставте, куди забажаєте.
share-failed = Не вдалося відкрити меню надсилання.
share-refused-by-browser = Браузер не дозволив поділитися.
share-too-long = У цій партії забагато ходів для посилання.
paste-failed = Не вдалося прочитати буфер обміну.
paste-refused-by-browser = Браузер не дозволив вставити.
clipboard-failed = Буфер обміну зараз недоступний.
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (мінімум { $par }) за { $time }
share-hinted = { $result }, з порадами
share-unranked = { $result }, поза заліком
share-level = { title }: рівень { $level } подорожі
share-clues = Задача { title }: { $recipe }
share-daily-clues = Задача { title }, { $date }: { $recipe }
share-clues-result = Розв’язано за { $time }, { $how ->
        [hinted] з порадами
        [clean] без порад
       *[seen] за посиланням або не з першої спроби
    }
share-stones = Партія в камені у { title }
share-rules = Правила для { title }: { $name }
share-how-to-open = Щоб відкрити, скопіюйте це повідомлення. У { title } виберіть «Меню», «Головоломка», «Відкрити скопійоване».
share-invitation = Зіграйте зі мною в { title }. Код: { $code }.

server-out-of-reach = Сервер недоступний або зайнятий. Спробуйте пізніше.
server-unknown-player = Сервер не знає цього гравця.
server-no-such-match = Такого матчу немає, або ви не берете в ньому участі.
server-seat-taken = У цьому матчі вже двоє гравців, або його завершено.
server-too-many-matches = У вас забагато відкритих матчів. Спершу завершіть один.
server-deal-used = Ви вже надіслали іншу партію з цією роздачею.
server-refused = Сервер відхилив запит ({ $cause }).
move-taken-back = Ваш хід скасовано. { $why }
player-not-deleted = Нічого не видалено. { $why }
player-leaving = Сервер ще не підтвердив видалення вашого гравця. Гра повторює запит.
match-is-ready = Ваш матч готовий. Відкрийте «Меню», «Онлайн».
invitation-kept = Сервер зараз недоступний. Запрошення збережено, гра спробує знову.
seek-paired = { $live ->
        [yes] Суперника знайдено, годинник пішов. Попередню партію збережено.
       *[no] Знайдено суперника для довгого матчу.
    }
seek-gave-up = На бліц ніхто не прийшов. Довгий матч може чекати кілька днів.
transfer-unknown = Код хибний, використаний або застарілий. Створіть новий на іншому пристрої.
push-not-allowed = Браузер не дозволив сповіщення або не зміг їх налаштувати.
player-not-stored = Пристрій не може зберегти вашого гравця, тож ви втратили б місце в матчі. Звільніть пам’ять або вийдіть із приватного режиму та спробуйте знову.
player-deleted = Вашого гравця й результати видалено із сервера.
score-refused = { $leaderboard }: результат не прийнято ({ $why })

store-unavailable = Сервіс { $store } тут недоступний.
store-signing-in = Вхід у { $store }…
store-failed = Не вдалося відкрити { $store } ({ $cause }).
store-busy = відкрито інший екран
store-signed-out = { $how } Доти ваші результати зберігатимуться.
game-center-sign-in = Увійдіть у Game Center у програмі «Параметри».
play-games-sign-in = Увійдіть у Play Games, щоб побачити таблиці рекордів.

file = Файл { $file ->
        [game] однієї з ваших партій
        [games] зі списком партій
        [clock] із годинником партії
        [days] із роздачами дня
        [clue] із задачами
        [results] із перемогами й поразками
        [matches] зі списком матчів
        [journey] вашої подорожі
        [settings] налаштувань
        [scores] із результатами
        [outbox] із ненадісланими результатами
        [statistics] статистики
        [setup] із параметрами гри в камені
        [presets] із наборами правил
        [players] вашого онлайн-гравця
       *[other] { $file }
    }
file-newer = { file } створено в новішій версії гри. { $outcome }
file-too-large = { file } більший за { $megabytes } МБ. { $outcome }
file-damaged = { file } пошкоджено. { $outcome }
file-unreadable = { file } не вдалося прочитати ({ $why }). { $outcome }
file-set-aside = Його збережено як { $name }.
file-left = Його залишено як є, тож нове в нього не записується.
save-failed = Не вдається зберегти гру ({ $why }). Можна грати далі.
storage-other-copy = відкрито іншу копію гри
storage-other-tab = гру відкрито в іншій вкладці
storage-off = браузер не дає сторінці нічого зберігати
storage-full = сховище браузера заповнене
storage-refused = браузер відмовив
storage-may-be-erased = Safari стирає партії, якщо не заходити тиждень. Щоб зберегти їх, створіть резервну копію в налаштуваннях, додайте гру на початковий екран та імпортуйте копію там.
cause-disk-full = на пристрої немає місця
cause-not-allowed = гра не має дозволу
cause-not-found = немає такого файлу чи папки
cause-folder = це папка
language-not-fetched = Не вдалося завантажити цю мову. Вона завантажиться, щойно буде зв’язок.
game-kept = Попередню партію збережено. «Назад» поверне до неї.

backup-written = Резервну копію створено.
backup-saved-as = Резервну копію збережено як { $path }
backup-in-downloads = Резервна копія лежить у «Завантаженнях»: { $name }
backup-not-written = Не вдалося створити резервну копію ({ $why }).
backup-too-much = Резервна копія вміщує до { NUMBER($games) } { $games ->
        [one] партії
        [few] партій
       *[many] партій
    } і { $megabytes } МБ. Спершу видаліть частину партій.
backup-failed = Не вдалося відкрити файли пристрою.
backup-drop-it = Не вдалося відкрити вибір файлу. Перетягніть резервну копію в це вікно.
backup-tap-it = Торкніться резервної копії та відкрийте її в { title }.
backup-imported = { $games ->
        [0] Резервну копію імпортовано. Усі її партії вже були тут.
        [one] Резервну копію імпортовано, додано { NUMBER($games) } партію.
        [few] Резервну копію імпортовано, додано { NUMBER($games) } партії.
       *[many] Резервну копію імпортовано, додано { NUMBER($games) } партій.
    }
backup-not-imported = Не вдалося зберегти дані з резервної копії ({ $why }).
backup-damaged = Файл пошкоджено, або це не резервна копія цієї гри. Нічого не змінено.
backup-newer = Ця резервна копія з новішої версії. Спершу оновіть гру. Нічого не змінено.
backup-too-large = Файл завеликий: резервна копія вміщує до { NUMBER($games) } { $games ->
        [one] партії
        [few] партій
       *[many] партій
    } і { $megabytes } МБ. Нічого не змінено.

backup-further = Резервну копію імпортовано. Нових партій: { NUMBER($added) }. Партій із новими ходами: { NUMBER($further) }.

refused-encoding = Цей файл збережено не в UTF-8. Якщо в ньому правила, збережіть його як текст в UTF-8.

rules-kept = Ваші правила збережено як «{ $name }».

### Ukrainian. The English file has the comments.

player-unknown = Сервер не знає гравця { $name }. Він лишається на пристрої на випадок, якщо сервер знову його впізнає. Почати заново можна в розділі «Онлайн».
player-afresh = Почати заново
player-afresh-detail = Сервер не знає цього гравця. Він збережеться й повернеться, коли сервер знову його впізнає.
player-other = Грати як { $name }
player-forgotten = Сервер не знає цього гравця, тому його видалено лише з цього пристрою.
