### Russian. The English file has the comments.

header-replay = Разбор
header-time = Время
header-done = Решено
button-undo = Отменить
button-redo = Вернуть
button-hint = Совет
button-new = Новая
button-design = Дизайн
button-menu = Меню
button-share = Ссылка
button-watch = Разбор
button-play = Играть
button-skip = Пропуск
button-next = Дальше
button-map = Карта
button-pause = Пауза
button-resume = Пуск
button-step-back = Назад
button-step-forward = Вперёд
button-close = Закрыть
button-reset-view = Показать всё поле
handle = { $state ->
        [pinned] Приколот
        [locked] Заперт
        [lock] Запереть
       *[turn] Повернуть
    } { hint-line } { $number }
status-review = Шаг { NUMBER($step) } из { NUMBER($steps) }.
hint-line = { $row ->
        [yes] ряд
       *[no] столбец
    }
match-connecting = Подключение…
refused-too-large-for-stones = Для камней нужно поле со сторонами не больше 12.
