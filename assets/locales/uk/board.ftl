### Ukrainian. The English file has the comments.

header-replay = Розбір
header-unranked = Поза заліком
header-daily = Щоденна
header-solved = { design } · Розв’язано
header-best = { design } · Ваш рекорд
header-moves = Ходи
header-par = Мінімум
header-time = Час
header-best-score = Ваш рекорд
header-moves-for-par = Ходи, мінімум { $par }
header-draw = Нічия
header-you-were = Ви грали { $colour ->
        [black] чорними
       *[white] білими
    }
header-rank-value = № { NUMBER($rank) }
header-clues = Задача · { $grade }
header-holding = { $holding } із { $all }
header-done = Готово
header-time-hinted = Час, із порадами
header-computer = Комп’ютер · { $level }
phase-match = 1 · Стикування
phase-align = 2 · Складання
phase-place = 3 · Камені
phase-arrange = 3 · Підгонка
phase-over = Підсумок

button-undo = Назад
button-learn = Урок
button-put-back = Прибрати
button-redo = Уперед
button-hint = Порада
button-new = Нова
button-design = Дизайн
button-menu = Меню
button-share = Лінк
button-watch = Розбір
button-again = Знову
button-match = Матч
button-move = Перенос
button-done = Готово
button-cancel = Відмова
button-confirm = Гаразд
button-play = Грати
button-skip = Пропуск
button-next = Далі
button-map = Мапа
button-full-board = Поле { $size }
button-lock = Замок
button-mark = Мітка
button-return = Відкат
button-keep = Лишити
button-pause = Пауза
button-resume = Пуск
button-step-back = Назад
button-step-forward = Далі
button-close = Закрити
button-key-move = Перелом
button-retry = Заново
button-arrange = Підігнати за мене
button-reset-view = Показати все поле
handle = { $state ->
        [pinned] Пришпилено
        [locked] Замкнено
        [lock] Замкнути
       *[turn] Повернути
    } { hint-line } { $number }

tray-stone = Новий { $colour ->
        [black] чорний
       *[white] білий
    } камінь
tray-trash = Кошик
tray-arranges = { colour } підганяють
score-initial = { $colour ->
        [black] Ч
       *[white] Б
    }
tray-target = { $now } із { $possible } можливих
score-longest = Максимум
score-longest-spoken = Найдовший можливий ланцюжок { $colour ->
        [black] чорних
       *[white] білих
    }: { $length }
score-time-left = Ще { $time }
score-prisoners = Узято: { $count }
score-string = Ланцюжок із { $length }
score-best = Найкраще в { $colour ->
        [black] чорних
       *[white] білих
    }

status-align = Тепер обертаються цілі лінії. Приберіть жовте, торкаючись їхніх ручок.
status-solved = { $moves ->
        [0] Розв’язано за мінімум!
       *[other] Розв’язано, { moves } понад мінімум.
    } Мінімум за мить дав би 10{ "\u00A0" }000. Утримуйте поле, щоб змінити дизайн.
status-review = Крок { NUMBER($step) } із { NUMBER($steps) }.
hint-gesture = { $clockwise ->
        [yes] Торкніться
       *[no] Двічі торкніться
    }
hint-line = { $row ->
        [yes] ряд
       *[no] стовпець
    }
hint-match = { hint-gesture } позначеної плитки, щоб вона стала у свій { hint-line }.
hint-align = { hint-gesture } позначеної плитки: її { hint-line } не такий, як у прихованому візерунку.

hint-searching = Шукаємо добрий хід…
hint-stone = { $kind ->
        [move] Спробуйте перенести камінь із білої рамки в зелену.
        [trash] Спробуйте викинути камінь у зеленій рамці.
       *[place] Спробуйте плитку в зеленій рамці.
    }
hint-arrange = Поверніть позначену лінію: у вашій найкращій підгонці вона лежить інакше.
status-traced = { $length ->
        [0] { colour } ще не можуть з’єднати й двох каменів.
       *[other] Підігнавши лінії, { $colour ->
                [black] чорні
               *[white] білі
            } мали б цей ланцюжок із { $length }.
    }
review-progress = Вивчаємо партію: { $percent }%
review-summary = Графік показує, хто вів. { $count ->
        [0] Переломного ходу не було.
        [1] Золота крапка — переломний хід.
       *[other] Золоті крапки — переломні ходи.
    }
review-chance = Після ходу { $number } { $percent ->
        [50] шанси були рівні
       *[other] шанси { $colour ->
                [black] чорних
               *[white] білих
            } — { $percent }%
    }.
review-key-move = Хід { $number }, у червоній рамці, дорого коштував { $colour ->
        [black] чорним
       *[white] білим
    }. Краще було { $kind ->
        [move] перенести камінь із білої в зелену
        [trash] викинути камінь у зеленій
       *[place] піти в зелену
    }.
status-first-stone = Торкніться будь-якого каменя чи тягніть його.
status-turn = Хід { $colour ->
        [black] чорних
       *[white] білих
    }.
status-your-turn = Ваш хід. У вас { $colour ->
        [black] чорні
       *[white] білі
    }.
status-thinking = Комп’ютер думає…
status-arrange = { colour }: подовжте ланцюжки, обертаючи лінії, і натисніть «Готово».
status-confirm = Підтвердьте хід або виберіть іншу плитку.
status-pick = Який камінь перенести чи викинути?
status-drop = Опустіть на вільну плитку.
status-place = Виберіть вільну плитку.
status-place-or-trash = Виберіть вільну плитку або кошик.

match-other-server = Сервер цього матчу недоступний.
match-connecting = З’єднання…
match-reconnecting = Немає зв’язку. Пробуємо знову…
match-move-waits = Немає зв’язку. Ваш хід чекає на надсилання.
match-resignation-waits = Немає зв’язку. Ваше рішення здатися чекає на надсилання.
match-another-waits = Немає зв’язку. Ваш хід у матчі чекає на надсилання.
match-also-waits = { $advice } Хід у матчі ще не надіслано.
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

lesson-tap = Поверніть позначену плитку дотиком.
lesson-double-tap = Подвійний дотик обертає плитку в інший бік.
lesson-red = Червоне означає хибний край: чорний має торкатися чорного, а білий — білого.
lesson-wrap = Поле закільцьоване: правий бік прилягає до лівого. Торкніться.
lesson-line = Усі краї збіглися! Тепер плитка обертає всю лінію між рейками. Торкніться.
lesson-yellow = Жовті плитки — не як у прихованому візерунку. Поверніть їхню лінію підсвіченою ручкою.
lesson-puzzle-end = Ось і вся головоломка: зістикуйте всі краї, а тоді приберіть жовте.
lesson-place = Перетягніть чорний камінь на позначену плитку або торкніться їх по черзі.
lesson-mask = Плитки довкола нового каменя закриті на два ходи. Тепер хід білих.
lesson-link = Камені з’єднуються через краї свого кольору. Торкніться і з’єднайте чорні.
lesson-stones-end = Два дають 100, три — 1{ "\u00A0" }000. Заповніть поле й підженіть лінії під найкращий рахунок.

### Ukrainian. The English file has the comments.

status-pick-to-move = Який камінь перенести?
status-pick-to-trash = Який камінь викинути?
status-trash = Виберіть кошик, щоб викинути камінь.
status-drop-in-trash = Опустіть у кошик.
score-hidden = приховано, доки обоє не закінчать
refused-too-large-for-stones = Для каменів потрібне поле зі сторонами не більше 12.

hint-stays = Погляньте на { hint-clue }: { $count ->
        [0] { $lines }
        [1] оскільки { $given } правильний, { $lines }
       *[other] оскільки { $given } правильні, { $lines }
    } { $one ->
        [yes] лишається
       *[no] лишаються
    } як є.
hint-also-stay = { $said } Лишіть { $lines }.
hint-rest-stay = { $said } Інші з номерами лишіть.
