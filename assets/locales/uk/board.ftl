### Ukrainian. The English file has the comments.

header-replay = Розбір
header-time = Час
header-done = Готово
button-undo = Назад
button-redo = Уперед
button-hint = Порада
button-new = Нова
button-design = Дизайн
button-menu = Меню
button-share = Лінк
button-watch = Розбір
button-play = Грати
button-skip = Пропуск
button-next = Далі
button-map = Мапа
button-pause = Пауза
button-resume = Пуск
button-step-back = Назад
button-step-forward = Далі
button-close = Закрити
button-reset-view = Показати все поле
handle = { $state ->
        [pinned] Пришпилено
        [locked] Замкнено
        [lock] Замкнути
       *[turn] Повернути
    } { hint-line } { $number }
status-review = Крок { NUMBER($step) } із { NUMBER($steps) }.
hint-line = { $row ->
        [yes] ряд
       *[no] стовпець
    }
match-connecting = З’єднання…
refused-too-large-for-stones = Для каменів потрібне поле зі сторонами не більше 12.
