### Ukrainian. The English file has the comments.

header-unranked = Поза заліком
header-today = Завдання дня
header-match = Зістикуйте краї
header-align = Приберіть жовте
header-moves = Ходи
header-par = Мінімум
header-par-parts = { $first } + { $second }
status-align = Тепер крутяться цілі лінії. Торкайтеся жовтих ручок біля поля.
hint-gesture = { $clockwise ->
        [yes] Торкніться
       *[no] Двічі торкніться
    }
hint-match = Погляньте на { $line }: більшість, { $most } із { $all }, заодно. { hint-gesture } плитки зі стрілкою.
hint-match-even = Погляньте на { $line }: тут порівну, поступитися може будь-яка половина. { hint-gesture } плитки зі стрілкою.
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
rule-match = Зістикуйте всі краї
rule-match-text = Обертайте плитки, щоб чорний зійшовся з чорним, а білий із білим. Якщо плитка червона й лежить нещільно, якийсь її край не збігся. Поле закільцьоване: верх прилягає до низу, а лівий бік — до правого.
rule-align = Знайдіть прихований візерунок
rule-align-text = Тепер обертаються цілі лінії. Жовті плитки відрізняються від прихованого візерунка: обертайте їхні лінії, доки жовтих не лишиться. Мінімум — сума найменших кількостей ходів для кожного з двох етапів. Що менше ходів і часу, то більше очок.
