### Ukrainian. The English file has the comments.

header-unranked = Поза заліком
header-daily = Щоденна
header-moves = Ходи
header-par = Мінімум
phase-match = 1 · Стикування
phase-align = 2 · Складання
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
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (мінімум { $par }) за { $time }
share-hinted = { $result }, з порадами
share-unranked = { $result }, поза заліком
menu-resume-puzzle = До головоломки
games-puzzle = Головоломка, { $size }
games-daily = Роздача, { $date }
games-matching = Стикування, { moves }
designs-warning = Після вибору буде нова роздача. Це можна скасувати.
rule-match = 1 · Зістикуйте всі краї
rule-match-text = Обертайте плитки, щоб чорний зійшовся з чорним, а білий із білим. Якщо плитка червона й лежить нещільно, якийсь її край не збігся. Поле закільцьоване: верх прилягає до низу, а лівий бік — до правого.
rule-align = 2 · Знайдіть прихований візерунок
rule-align-text = Тепер обертаються цілі лінії. Жовті плитки відрізняються від прихованого візерунка: обертайте їхні лінії, доки жовтих не лишиться. Мінімум — сума найменших кількостей ходів для кожного з двох етапів. Що менше ходів і часу, то більше очок.
