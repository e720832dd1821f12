### Russian. The English file has the comments.

facts = { $first } · { $next }
stars = { $count ->
        [one] { $count } звезда
        [few] { $count } звезды
       *[many] { $count } звёзд
    }

welcome = Чему хотите научиться?
welcome-skip = Просто играть на этом поле

you-title = Вы
menu-today = Сегодня
menu-streak = { $days ->
        [0] Календарь
        [one] { NUMBER($days) } день подряд
        [few] { NUMBER($days) } дня подряд
       *[many] { NUMBER($days) } дней подряд
    }
menu-mend = Спасите серию
menu-spoken-daily = Сегодня: { $name }{ $solved ->
        [yes] , решено
       *[no] { "" }
    }
menu-chapter = Глава { $chapter } из { $chapters }
menu-puzzle-detail = Вращайте плитки и найдите узор
menu-stones = Камни
menu-stones-detail = Стройте самую длинную цепочку
menu-online-due = Ваш ход{ $matches ->
        [1] { "" }
        [one] { " " }в { $matches } партии
        [few] { " " }в { $matches } партиях
       *[many] { " " }в { $matches } партиях
    }
puzzle-new = Новая головоломка
puzzle-this = Эта головоломка
clues-new = Новая задача
clues-options = Сложность и размер
games-ranked = { $ranked ->
        [yes] В зачёт
       *[no] Вне зачёта
    }
transfer-how = На другом устройстве выберите «Меню», «Камни», «Онлайн», «Ввести мой код».

calendar-spoken-day = { $date }: решено { $solved } из 3
calendar-streak = { $days ->
        [0] Решите любое из трёх заданий в его день, чтобы начать серию.
        [one] Ваша серия: { NUMBER($days) } день. Её продлит любое из трёх заданий.
        [few] Ваша серия: { NUMBER($days) } дня. Её продлит любое из трёх заданий.
       *[many] Ваша серия: { NUMBER($days) } дней. Её продлит любое из трёх заданий.
    }
calendar-mend = Вы пропустили { $date }. Решите сегодня одно из заданий того дня, и серия продолжится.
calendar-next = Три новых появятся в полночь, через { $hours } ч { $minutes } мин.

lesson = { $chapter }, { $place }
chapter-ends = Глава окончена. Дальше: { $chapter }.
journey-play = Играть: { $lesson }
journey-open = Всё открыто: можно что-то пропустить и вернуться позже.
course-title = Уроки камней
course-chapter = { $chapter ->
        [turns] Повороты цепочки
        [longest] Решает самая длинная
        [wrap] Через край
        [in-step] В такт
        [gaps] Два пути
       *[blocking] Режьте чужие
    }
practice-first = Ваша первая партия
practice-closed = Короткая партия
practice-aim-title = Побеждает самая длинная цепочка
practice-aim = Вы играете чёрными и начинаете. Ставьте по очереди по камню, пока поле не заполнится, а затем поверните линии, чтобы связать свою самую длинную цепочку. Края поля смыкаются, а на плитку с крестом камень ставить нельзя.
practice-closes-title = Камень закрывает соседние плитки
practice-closes = Вокруг нового камня на { $turns } { $turns ->
        [one] ход
        [few] хода
       *[many] ходов
    } закрываются { $tiles } { $tiles ->
        [few] плитки
       *[many] плиток
    }, так что соперник успеет туда первым. Когда пустых плиток не больше { $free }, ничего не закрыто.
practice-gaps-title = Поэтому оставляйте два пути
practice-gaps = Ставьте камни углом к углу. Тогда их соединит любая из двух плиток, а соперник за раз займёт только одну.

win-moves = Решено за { moves }
win-time = Решено за { $time }
win-clues = Все условия выполнены
win-par = Минимум: { NUMBER($par) }
win-best = Ваш рекорд в дизайне «{ design }»
win-your-best = Ваш рекорд: { $best }
win-average = Ваше недавнее среднее: { $time }
win-rank = { $leaderboard }: место { NUMBER($rank) }
win-hinted = С советом
win-third-star-par = Для трёх звёзд нужен минимум ходов, без советов.
win-third-star-locks = Три звезды дают за игру без советов и неверных замков.
win-picture = Сохранить узор как картинку
backup-saved-as = Сохранено как { $path }
backup-in-downloads = Сохранено в «Загрузках» как { $name }
backup-not-written = Не удалось записать файл ({ $why }).
refused-problem = Этюда { $number } нет: в курсе их { $last }.
