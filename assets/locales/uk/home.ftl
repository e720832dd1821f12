### Ukrainian. The English file has the comments.

facts = { $first } · { $next }
stars = { $count ->
        [one] { $count } зірка
        [few] { $count } зірки
       *[many] { $count } зірок
    }

welcome = Чого хочете навчитися?
welcome-skip = Просто грати на цьому полі

you-title = Ви
menu-today = Сьогодні
menu-streak = { $days ->
        [0] Календар
        [one] { NUMBER($days) } день поспіль
        [few] { NUMBER($days) } дні поспіль
       *[many] { NUMBER($days) } днів поспіль
    }
menu-mend = Урятуйте серію
menu-spoken-daily = Сьогодні: { $name }{ $solved ->
        [yes] , розв’язано
       *[no] { "" }
    }
menu-chapter = Розділ { $chapter } з { $chapters }
menu-puzzle-detail = Обертайте плитки й знайдіть візерунок
menu-stones = Камені
menu-stones-detail = Збудуйте найдовший ланцюжок
menu-online-due = Ваш хід{ $matches ->
        [1] { "" }
        [one] { " " }у { $matches } партії
        [few] { " " }у { $matches } партіях
       *[many] { " " }у { $matches } партіях
    }
puzzle-new = Нова головоломка
puzzle-this = Ця головоломка
clues-new = Нова задача
clues-options = Складність і розмір
games-ranked = { $ranked ->
        [yes] У залік
       *[no] Поза заліком
    }
transfer-how = На іншому пристрої виберіть «Меню», «Камені», «Онлайн», «Ввести мій код».

calendar-spoken-day = { $date }: розв’язано { $solved } з 3
calendar-streak = { $days ->
        [0] Розв’яжіть будь-яке з трьох завдань у його день, щоб почати серію.
        [one] Ваша серія: { NUMBER($days) } день. Її продовжить будь-яке з трьох завдань.
        [few] Ваша серія: { NUMBER($days) } дні. Її продовжить будь-яке з трьох завдань.
       *[many] Ваша серія: { NUMBER($days) } днів. Її продовжить будь-яке з трьох завдань.
    }
calendar-mend = Ви пропустили { $date }. Розв’яжіть сьогодні одне із завдань того дня, і серія триватиме.
calendar-next = Три нові з’являться опівночі, через { $hours } год { $minutes } хв.

lesson = { $chapter }, { $place }
chapter-ends = Розділ завершено. Далі: { $chapter }.
journey-play = Грати: { $lesson }
journey-open = Усе відкрито: можна щось пропустити й повернутися згодом.
course-title = Уроки каменів
course-chapter = { $chapter ->
        [turns] Повороти ланцюжка
        [longest] Вирішує найдовший
        [wrap] Через край
        [in-step] У такт
        [gaps] Два шляхи
       *[blocking] Ріжте чужі
    }
practice-first = Ваша перша партія
practice-closed = Коротка партія
practice-aim-title = Перемагає найдовший ланцюжок
practice-aim = Ви граєте чорними й починаєте. Ставте по черзі по каменю, доки поле не заповниться, а тоді поверніть лінії, щоб з’єднати свій найдовший ланцюжок. Краї поля змикаються, а на плитку з хрестиком камінь ставити не можна.
practice-closes-title = Камінь закриває сусідні плитки
practice-closes = Довкола нового каменя на { $turns } { $turns ->
        [one] хід
        [few] ходи
       *[many] ходів
    } закриваються { $tiles } { $tiles ->
        [few] плитки
       *[many] плиток
    }, тож суперник устигне туди першим. Коли порожніх плиток не більше ніж { $free }, нічого не закрито.
practice-gaps-title = Тож лишайте два шляхи
practice-gaps = Ставте камені кутом до кута. Тоді їх з’єднає будь-яка з двох плиток, а суперник за раз займе лише одну.

win-moves = Розв’язано за { moves }
win-time = Розв’язано за { $time }
win-clues = Усі умови виконано
win-par = Мінімум: { NUMBER($par) }
win-best = Ваш рекорд у дизайні «{ design }»
win-your-best = Ваш рекорд: { $best }
win-average = Ваше недавнє середнє: { $time }
win-rank = { $leaderboard }: місце { NUMBER($rank) }
win-hinted = З порадою
win-third-star-par = Для трьох зірок потрібен мінімум ходів, без порад.
win-third-star-locks = Три зірки дають за гру без порад і хибних замків.
win-picture = Зберегти візерунок як картинку
backup-saved-as = Збережено як { $path }
backup-in-downloads = Збережено в «Завантаженнях» як { $name }
backup-not-written = Не вдалося записати файл ({ $why }).
refused-problem = Етюду { $number } немає: у курсі їх { $last }.
