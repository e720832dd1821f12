### The home, the courses and a win.

facts = { $first } · { $next }
stars = { $count ->
        [one] 1 star
       *[other] { $count } stars
    }

## The first launch

welcome = What would you like to learn?
welcome-skip = Just play this board

## The home

you-title = You
menu-today = Today
menu-streak = { $days ->
        [0] Calendar
        [one] 1 day in a row
       *[other] { NUMBER($days) } days in a row
    }
menu-mend = Mend your streak
menu-spoken-daily = Today: { $name }{ $solved ->
        [yes] , solved
       *[no] { "" }
    }
menu-chapter = Chapter { $chapter } of { $chapters }
menu-puzzle-detail = Turn tiles to find the pattern
menu-stones = Stones
menu-stones-detail = Build the longest string
menu-online-due = Your move{ $matches ->
        [one] { "" }
       *[other] { " " }in { $matches } games
    }
puzzle-new = New puzzle
puzzle-this = This puzzle
clues-new = New clue puzzle
clues-options = Grade and size
games-ranked = { $ranked ->
        [yes] Ranked
       *[no] Unranked
    }
transfer-how = On the other device, choose Menu, Stones, Online, Enter my code.

## The calendar

calendar-spoken-day = { $date }: { $solved } of 3 solved
calendar-streak = { $days ->
        [0] Solve any of the three on its day to start a streak.
        [one] Your streak is 1 day. Any of the three keeps it.
       *[other] Your streak is { NUMBER($days) } days. Any of the three keeps it.
    }
calendar-mend = You missed { $date }. Solve one of its puzzles today, and your streak goes on.
calendar-next = The next three arrive at midnight, in { $hours } h { $minutes } min.

## The courses

lesson = { $chapter }, { $place }
chapter-ends = That ends this chapter. Next: { $chapter }.
journey-play = Play: { $lesson }
journey-open = Everything is open, so you can skip one and come back.
course-title = Learn stones
course-chapter = { $chapter ->
        [turns] Strings turn
        [longest] The longest counts
        [wrap] Round the edge
        [in-step] In step
        [gaps] Two ways to join
       *[blocking] Cut theirs
    }
practice-first = Your first game
practice-closed = A short game
practice-aim-title = The longest string wins
practice-aim = You are Black, and you start. Take turns to place a stone until the board is full, and then turn the lines to link your longest string. The edges wrap round, and a crossed tile takes no stone.
practice-closes-title = A stone closes its neighbours
practice-closes = The { $tiles } tiles round a new stone are closed for { $turns } turns, so the other player gets there first. Once only { $free } tiles are empty, none is closed.
practice-gaps-title = So leave two ways to join
practice-gaps = Put your stones corner to corner. Either of two tiles then joins them, and the other player can take only one at a time.

## A win

win-moves = Solved in { moves }
win-time = Solved in { $time }
win-clues = Every clue holds
win-par = Par is { NUMBER($par) }
win-best = Your best on { design }
win-your-best = Your best is { $best }
win-average = Lately you average { $time }
win-rank = { $leaderboard }: #{ NUMBER($rank) }
win-hinted = With a hint
win-third-star-par = Three stars take par, with no hint.
win-third-star-locks = Three stars take no hint and no wrong lock.
win-picture = Save the pattern as a picture
backup-saved-as = Saved as { $path }
backup-in-downloads = Saved in Downloads, as { $name }
backup-not-written = The file could not be written: { $why }.
refused-problem = There is no problem { $number }: the course has { $last }.
