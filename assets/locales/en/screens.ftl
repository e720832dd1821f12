### The screens that open over the board.

## What a clue asks

shade-dark = { $design ->
        [wavy] pink
       *[basic] black
    }
shade-light = { $design ->
        [wavy] blue
       *[basic] white
    }

## Hints. The first asking points, the second explains, and the third turns the line.

line-row = row { $number }
line-column = column { $number }

## The journey

journey-title = Journey
journey-progress = { $solved } of { $levels }

## The calendar

calendar-title = Calendar
calendar-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
# From Monday.
calendar-weekday = { $day ->
        [1] M
        [2] T
        [3] W
        [4] T
        [5] F
       *[other] S
    }
calendar-previous = The month before
calendar-later = The month after
calendar-puzzle = { $what }{ $state ->
        [solved] { " " }· Solved
        [begun] { " " }· Begun
       *[new] { "" }
    }
back = Back
open-link = Open a copied link
columns = Columns
rows = Rows

## The menu

menu-games-detail = { NUMBER($games) } under way
menu-journey-done = All solved
menu-about = About and privacy
menu-back = Continue

## The list of games

games-title = Your games
games-not-begun = No move yet
games-aligning = Aligning, { moves }
games-finished = Finished
games-unsent = Waiting to be sent
games-more = More for { $name }
games-delete = Delete
games-undelete = Undo the deletion

## Puzzle

puzzle-size = Size
puzzle-restart = Restart
puzzle-deal = Start

## Designs

designs-title = Designs
designs-help = Help for { design }
designs-next = Next design
designs-previous = Previous design
designs-match = These match
designs-mismatch = These don’t
designs-gradient-rule = Go clockwise round a tile: each edge counts as the colour that it starts with. An edge that starts { fade-dark } must meet one that starts { fade-dark }, and { fade-light } must meet { fade-light }.
designs-gradient-trap = They look seamless, but where they meet the upper starts { fade-light } and the lower { fade-dark }.

## The strings of one side

strings-close = Close

## Leaderboards

leaderboards-title = Leaderboards
leaderboard = Leaderboard
leaderboard-device = This device
leaderboard-server = Everyone
leaderboard-period = Period
leaderboard-all-time = All time
leaderboard-week = This week
leaderboard-daily = Today
leaderboard-waiting = Waiting to be sent: { NUMBER($count) } { $count ->
        [one] score
       *[other] scores
    }.
leaderboard-private = Your scores are not posted here. Post my scores, in Settings, changes that.
leaderboard-sign-in = Sign in to { $name } to see its scores.
leaderboard-own-screen = { $name } shows its scores on a screen of its own.
leaderboard-empty = No scores yet. Solve a new { $size } board in this design, without hints.
leaderboard-percentile = You are in the top { $percent }%
leaderboard-your-place = Your place
leaderboard-best = The best
leaderboard-fetching = Fetching the scores…

## Statistics

statistics-solved = Solved
statistics-streak = Daily streak
statistics-longest = Longest

## How to play

learn-title = How to play
learn-designs = What must meet
learn-designs-detail = On each design
learn-touch = Touch
learn-tap = Tap
learn-tap-does = Turn a tile clockwise
learn-double-tap = Double-tap
learn-double-tap-does = Turn it anticlockwise
learn-handle = Dot
learn-handle-does = Turn its row or column; in clues, hold it to lock
learn-line-keys-do = Turn the cursor’s row or column; with Shift, lock it
learn-clue-keys-do = Next clue, tie, what if or return, keep
learn-hold = Hold
learn-hold-does = Next design; or stones, once all edges match
learn-drag = Drag
learn-drag-does = Scroll the board, which has no end
learn-pinch = Pinch
learn-pinch-does = Zoom
learn-keys = Keys
learn-arrows = Arrows
learn-arrows-does = Move the cursor
learn-space = Space
learn-space-does = Turn; with Shift, anticlockwise
learn-undo-keys-do = Undo, redo, hint
learn-new-keys-do = New board, next design, stones
learn-stone-keys-do = Take a black or white stone
learn-longest-key-does = Trace Black’s longest string; with Shift, White’s
learn-move-keys-do = Move or trash a stone
learn-tab = Tab, Esc
learn-tab-does = Buttons, menu

## Settings

settings-title = Settings
settings-language = Language
settings-language-system = As on this device
settings-language-note = The translations were made by a language model, and no person has reviewed them.
settings-theme = Theme
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
settings-seeing = Seeing
settings-alternative-colours = Blue and orange
settings-alternative-colours-detail = In place of green and red
settings-mark-edges = Mark wrong edges
settings-large-text = Larger text
settings-less-motion = Less motion
settings-show-clock = Show the clock
settings-playing = Playing
settings-post-scores = Post my scores
settings-post-scores-detail = To everyone’s leaderboard
settings-sound = Sound
settings-vibration = Vibration
settings-left-handed = Left-handed
settings-confirm-stones = Confirm each stone
settings-start-in-stones = Start in stones
settings-mark-edges-detail = A notch on each edge that doesn’t fit
settings-large-text-detail = Even if the system’s text is small
settings-less-motion-detail = Tiles jump, and nothing sweeps
settings-show-clock-detail = Hidden, it still counts
settings-sound-detail = A quiet note for each move
settings-vibration-detail = A tick for each move
settings-left-handed-detail = Mirrors the buttons
settings-confirm-stones-detail = Asks before a stone lands
settings-start-in-stones-detail = Opens on the stone game
settings-double-tap-detail = The wait for a second tap
settings-long-press-detail = How long a hold takes
settings-double-tap = Double-tap
settings-long-press = Long press
settings-aids = Who is winning, in stones
settings-aids-never = Hide
settings-aids-unrated = Unless rated
settings-aids-always = Always
settings-aids-detail = Each side’s longest possible string, and Arrange for me.
settings-backup = Backup and transfer
settings-export = Export a backup
settings-export-detail = One file with all that is yours. Keep it to yourself
settings-import = Import a backup
settings-import-detail = Adds it to what is here
settings-milliseconds = { $milliseconds } ms

## About

about-title = About
about-inventor = Invented by Victor Engel
about-version = Version { $version }
about-privacy-detail = What is kept, and where
about-licences = Licences
about-licences-text = The game is open source, under the MIT or the Apache 2.0 licence. It is made with Bevy, and set in Manrope and Noto Sans, under the SIL Open Font License. NOTICES.txt, which comes with the game, has the licences of all its parts.

## Online

online-you-are = You are { $name }
transfer-care = It works once, for { $minutes } minutes. Whoever enters it can play as you, so keep it to yourself.
keypad-transfer-title = Your player’s code

## Questions

ask-post = Post your scores?
ask-post-why = Your ranked games would go to the game’s server, where everyone sees your best scores under a made-up name. You can change this in Settings.
ask-post-no = Keep private
ask-post-yes = Post scores
ask-delete = Delete your player?
ask-delete-why = The server forgets your name and scores, and your open games are resigned. No score is posted again unless you say so.
ask-delete-no = Keep
ask-delete-yes = Delete
ask-take-over = Replace your player?
ask-take-over-why = This device has a player already. That one keeps its scores and games on the server, and you can return to it under Online.
ask-take-over-yes = Replace
ask-oldest = Delete old games?
ask-oldest-why = You have over { $limit } unfinished games. { $oldest ->
        [one] The one that you played longest ago can go.
       *[other] The { $oldest } that you played longest ago can go.
    }
ask-oldest-no = Keep all
ask-settings = Which settings?
ask-settings-why = The backup has other settings than this device.
ask-player = Which online player?
ask-player-why = The backup has another player than this device. The one that you leave keeps its scores and games on the server, and you can return to it under Online.
ask-backup-own = This device’s
ask-backup-theirs = The backup’s

## What the modes add to these screens

ask-hint = Take a hint?
ask-hint-no = Not now
ask-hint-why = With a hint this game won’t count for the leaderboard or your bests.
ask-hint-yes = Show hint
puzzle-open-detail = One that somebody sent you
puzzle-ranked-size = Leaderboards rank { $size }. Other sizes keep your bests.
puzzle-restart-detail = The same puzzle again, unranked
puzzle-share-detail = Send this puzzle as a link
puzzle-title = Puzzle
statistics-bests = Personal bests
statistics-empty = Solve a puzzle, and your best score and time for its design and size appear here.
statistics-tally = { $size } · { NUMBER($solved) } solved
statistics-unranked = unranked
clues-grade = Grade
clues-grade-detail = { $grade ->
        [easy] Each line follows from one clue and the lines that you know.
        [medium] Once or twice you must suppose something, and see it fail.
       *[hard] It takes three what-ifs or more, and a long one among them.
    }
clues-restart-detail = The same puzzle again. Its time won’t count
clues-share-detail = Send this puzzle as a link
clues-title = Clues
statistics-average = Recent average
statistics-best = Best
statistics-chart = Your latest times, oldest first
statistics-no-clues = Solve a clue puzzle without a hint, and your times for its grade and size appear here.
statistics-no-stones = Finish a stone game, and your wins and losses against that opponent appear here.
statistics-record = Won { NUMBER($wins) } · lost { NUMBER($losses) } · drawn { NUMBER($draws) }
statistics-sides = Black won { NUMBER($black) } · White won { NUMBER($white) } · drawn { NUMBER($draws) }
