### Ukrainian. The English file has the comments.

header-unranked = Поза заліком
header-daily = Щоденна
header-solved = { design } · Розв’язано
header-best = { design } · Ваш рекорд
header-moves = Ходи
header-par = Мінімум
header-moves-for-par = Ходи, мінімум { $par }
header-rank-value = № { NUMBER($rank) }
phase-match = 1 · Стикування
phase-align = 2 · Складання
button-full-board = Поле { $size }
status-align = Тепер обертаються цілі лінії. Приберіть жовте, торкаючись їхніх ручок.
status-solved = { $moves ->
        [0] Розв’язано за мінімум!
       *[other] Розв’язано, { moves } понад мінімум.
    } Мінімум за мить дав би 10{ "\u00A0" }000. Утримуйте поле, щоб змінити дизайн.
hint-gesture = { $clockwise ->
        [yes] Торкніться
       *[no] Двічі торкніться
    }
hint-match = { hint-gesture } позначеної плитки, щоб вона стала у свій { hint-line }.
hint-align = { hint-gesture } позначеної плитки: її { hint-line } не такий, як у прихованому візерунку.
match-another-waits = Немає зв’язку. Ваш хід у матчі чекає на надсилання.
lesson-tap = Поверніть позначену плитку дотиком.
lesson-double-tap = Подвійний дотик обертає плитку в інший бік.
lesson-red = Червоне означає хибний край: чорний має торкатися чорного, а білий — білого.
lesson-wrap = Поле закільцьоване: правий бік прилягає до лівого. Торкніться.
lesson-line = Усі краї збіглися! Тепер плитка обертає всю лінію між рейками. Торкніться.
lesson-yellow = Жовті плитки — не як у прихованому візерунку. Поверніть їхню лінію підсвіченою ручкою.
lesson-puzzle-end = Ось і вся головоломка: зістикуйте всі краї, а тоді приберіть жовте.
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (мінімум { $par }) за { $time }
share-hinted = { $result }, з порадами
share-unranked = { $result }, поза заліком
menu-resume-puzzle = До головоломки
menu-daily = Роздача дня
menu-puzzle-detail = Різні поля
games-puzzle = Головоломка, { $size }
games-daily = Роздача, { $date }
games-matching = Стикування, { moves }
puzzle-title = Головоломка
puzzle-ranked-size = У залік іде { $size }. Для інших розмірів є особисті рекорди.
puzzle-restart-detail = Та сама роздача, поза заліком
puzzle-share-detail = Надіслати посилання на цю роздачу
puzzle-open-detail = Роздача, партія або правила
designs-warning = Після вибору буде нова роздача. Це можна скасувати.
statistics-bests = Особисті рекорди
statistics-empty = Розв’яжіть головоломку, і тут з’являться ваші рекорди за очками й часом для її дизайну та розміру.
statistics-tally = { $size } · розв’язано: { NUMBER($solved) }
statistics-unranked = поза заліком
learn-puzzle = Урок головоломки
learn-puzzle-detail = Шість ходів
rule-match = 1 · Зістикуйте всі краї
rule-match-text = Обертайте плитки, щоб чорний зійшовся з чорним, а білий із білим. Якщо плитка червона й лежить нещільно, якийсь її край не збігся. Поле закільцьоване: верх прилягає до низу, а лівий бік — до правого.
rule-align = 2 · Знайдіть прихований візерунок
rule-align-text = Тепер обертаються цілі лінії. Жовті плитки відрізняються від прихованого візерунка: обертайте їхні лінії, доки жовтих не лишиться. Мінімум — сума найменших кількостей ходів для кожного з двох етапів. Що менше ходів і часу, то більше очок.
ask-hint = Узяти пораду?
ask-hint-why = З порадою ця партія не потрапить ні в таблицю рекордів, ні в особисті рекорди.
ask-hint-no = Не зараз
ask-hint-yes = Показати
