### The screens that open over the board.

back = Back
open-link = Open a copied link
columns = Columns
rows = Rows

## The menu

menu-resume-puzzle = Resume the puzzle
menu-resume-clues = Resume the clues
menu-resume-stones = Resume the stones
menu-games-detail = { NUMBER($games) } under way
menu-daily = Daily deal
menu-daily-solved = Solved
menu-daily-clues = Daily clues
menu-streak = { $days ->
        [0] Past days
       *[other] { NUMBER($days) }-day streak
    }
menu-journey-done = All solved
menu-clues-detail = Three grades
menu-puzzle-detail = Any size
menu-stones-detail = For two
menu-online-detail = Two devices
menu-online-due = Your move{ $matches ->
        [one] { "" }
       *[other] { " " }in { $matches } matches
    }
menu-leaderboards = Scores
menu-statistics = Statistics
menu-learn = Help
menu-about = About and privacy
menu-back = Continue

## The list of games

games-title = Your games
games-puzzle = Puzzle, { $size }
games-daily = Daily, { $date }
games-clues = Clues: { $recipe }
games-daily-clues = Clues, { $date }
games-solved-in = Solved in { $time }
games-friend = Stones for two
games-computer = Stones, { $level }
games-match = Match { $code }
games-not-begun = No move yet
games-matching = Matching, { moves }
games-aligning = Aligning, { moves }
games-placing = Placing, { moves }
games-arranging = Arranging
games-finished = Finished
games-unsent = Waiting to be sent
games-more = More for { $name }
games-delete = Delete
games-undelete = Undo the deletion

## Puzzle

puzzle-title = Puzzle
puzzle-size = Size
puzzle-ranked-size = Leaderboards rank { $size }. Other sizes keep your bests.
puzzle-deals = Deals
puzzle-restart = Restart
puzzle-restart-detail = The same deal again, unranked
puzzle-share-detail = Send this deal as a link
puzzle-open-detail = A deal, a game or rules
puzzle-deal = Deal

## Designs

designs-title = Designs
designs-warning = Choosing one deals a new board, which undo takes back.
designs-for-clues = Clues are played on the designs where an edge’s shade shows at a glance.
designs-help = Help for { design }
designs-next = Next design
designs-previous = Previous design
designs-match = These match
designs-mismatch = These don’t
designs-gradient-rule = Go clockwise round a tile: each edge counts as the colour that it starts with. An edge that starts { fade-dark } must meet one that starts { fade-dark }, and { fade-light } must meet { fade-light }.
designs-gradient-trap = They look seamless, but where they meet the upper starts { fade-light } and the lower { fade-dark }.

## Stones

stones-title = Stones
stones-opponents = Play a friend, or the computer
stones-against = Against
stones-friend = Friend
stones-computer-starts = The computer starts
stones-computer-starts-detail = It takes the first turn and picks its colour
stones-rules = Rules
stones-purpose = { $preset ->
        [classic] The inventor’s: place, move or trash a stone
        [match] Stones stay where they land
        [duel] Smaller, with masks of one turn
        [quick] A first game, in five minutes
       *[tournament] Blocked tiles stop a player from copying
    }
stones-fixed = { $size }, fixed
stones-movable = { $size }, movable
stones-captures = { $size }, with captures
stones-blocked = { $size }, { $blocked } blocked
stones-change-rules = Change the rules
stones-share = Share this game
stones-start = Start

## The rules of stones

rules-board = Board
rules-mask-section = The mask round a new stone
rules-mask = Mask
rules-mask-eight = Eight tiles
rules-mask-four = Four tiles
rules-mask-turns = Turns it lasts
rules-free-at = Last tiles unmasked
rules-move-section = Stones that may be moved
rules-move = Move
rules-move-any = Any
rules-move-own = Your own
rules-move-none = None
rules-trash = Trash
rules-trash-takes-turn = Trashing takes a turn
rules-mask-turns-detail = How long tiles stay closed
rules-free-at-detail = With so few empty, none is closed
rules-trash-detail = Any stone may be thrown away
rules-trash-takes-turn-detail = Off, you trash and then still play
rules-base-detail = Each more stone multiplies by this
rules-scoring-section = A string scores
rules-scoring = Scoring
rules-scoring-power = A power
rules-scoring-stones = Its stones
rules-scoring-links = Its links
rules-base = Base
rules-blocked = Blocked tiles
rules-tile = Tile { $square }, { $blocked ->
        [yes] blocked
       *[no] open
    }
rules-columns = Columns { $first } to { $last }
rules-capture = Captures
rules-capture-none = None
rules-capture-sandwich = Sandwich
rules-capture-surround = Surround
rules-capture-detail = A stone takes { $sandwich ->
        [yes] each run of the other colour that it closes in, along its row or column
       *[no] each group of the other colour that it leaves with no empty tile beside it
    }. Nothing is taken among the last tiles.
rules-captured = Captured stones
rules-captured-removed = Remove them
rules-captured-flipped = Flip them
rules-save = Save
rules-test = Test

## The test of a set of rules

test-title = Testing the rules
test-running = The medium computer plays itself { $games } times.
test-no-game = These rules make no game: it doesn’t matter where a stone goes.
test-fairness = { $fairness ->
        [fair] Fair
        [first] Not fair, since it pays to begin
        [second] Not fair, since it pays to go second
       *[unknown] Too few games were won to tell whether they are fair
    }: the first player won { $first }, and the second { $second }.
test-decisive = { $decisive ->
        [yes] Decisive
       *[no] Not decisive
    }: { $draws ->
        [0] no game was
        [one] 1 game was
       *[other] { $draws } games were
    } drawn.
test-always-ends = Finite: every game must end.
test-can-be-prolonged = Not always finite: these games all ended, but stones can leave their tiles, so a game need not.
test-did-not-end = Not finite: { $games } of the games did not end.

## The strings of one side

strings-title = Strings
strings-alike = { NUMBER($count) } { $closed ->
        [yes] { $count ->
                [one] loop
               *[other] loops
            }
       *[no] { $count ->
                [one] string
               *[other] strings
            }
    } of { $length }
strings-each = { $score } each
strings-rest = and { NUMBER($count) } shorter { $count ->
        [one] string
       *[other] strings
    }
strings-none = No strings yet. Stones link across an edge of their own shade.
strings-close = Close

## Leaderboards

leaderboards-title = Leaderboards
leaderboard = Leaderboard
leaderboard-device = This device
leaderboard-server = Everyone
leaderboard-period = Period
leaderboard-all-time = All time
leaderboard-week = This week
leaderboard-daily = Daily deal
leaderboard-waiting = Waiting to be sent: { NUMBER($count) } { $count ->
        [one] score
       *[other] scores
    }.
leaderboard-private = Your scores are not posted here. Post my scores, in Settings, changes that.
leaderboard-sign-in = Sign in to { $name } to see its scores.
leaderboard-own-screen = { $name } shows its scores on a screen of its own.
leaderboard-empty = No scores yet. Solve a new { $size } board in this design, without hints.
leaderboard-percentile = You are in the top { $percent }%
leaderboard-best = The best
leaderboard-fetching = Fetching the scores…

## Statistics

statistics-title = Statistics
statistics-solved = Solved
statistics-streak = Daily streak
statistics-longest = Longest
statistics-bests = Personal bests
statistics-empty = Solve a puzzle, and your best score and time for its design and size appear here.
statistics-tally = { $size } · { NUMBER($solved) } solved
statistics-best = Best
statistics-average = Recent average
statistics-chart = Your latest times, oldest first
statistics-no-clues = Solve a clue puzzle without a hint, and your times for its grade and size appear here.
statistics-record = Won { NUMBER($wins) } · lost { NUMBER($losses) } · drawn { NUMBER($draws) }
statistics-sides = Black won { NUMBER($black) } · White won { NUMBER($white) } · drawn { NUMBER($draws) }
statistics-no-stones = Finish a stone game, and your wins and losses against that opponent appear here.
statistics-unranked = unranked

## How to play

learn-title = How to play
learn-puzzle = Learn the puzzle
learn-puzzle-detail = Six moves
learn-stones = Learn stones
learn-stones-detail = Three moves
learn-designs = What must meet
learn-designs-detail = On each design
learn-touch = Touch
learn-tap = Tap
learn-tap-does = Turn a tile clockwise
learn-double-tap = Double-tap
learn-double-tap-does = Turn it anticlockwise
learn-handle = Handle
learn-handle-does = Turn its row or column; in clues, hold it to lock
learn-line-keys-do = Turn the cursor’s row or column; with Shift, lock it
learn-clue-keys-do = Next clue, mark or return, keep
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

rule-match = 1 · Match every edge
rule-match-text = Turn tiles until black meets black and white meets white. A loose red tile has an edge that doesn’t fit. The board wraps round: top touches bottom, and left touches right.
rule-align = 2 · Find the hidden pattern
rule-align-text = Now whole lines turn. Yellow tiles differ from a hidden pattern: turn their lines until none is left. Par adds up the fewest moves for each of the two steps. Fewer moves and less time score more.
rule-place = Take turns to place
rule-place-text = Put a stone on a free tile. The tiles round it are then closed to both players for two turns. You may turn lines at any time: that is not a turn.
rule-link = Link them into strings
rule-link-text = Two stones of one colour link across an edge of their own shade. A string of two scores 100, and each stone more makes it ten times as much. So the longest string nearly always decides.
rule-arrange = Each side arranges for itself
rule-arrange-text = When the board is full, each player turns the lines to suit their own stones, and scores that board. Here Black finds a string of five, and White two of three. Black wins.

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
settings-theme-detail = System follows your device, by day and by night.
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
about-screen-reader = Screen readers
# Shown only in the phone apps.
about-screen-reader-text = A screen reader can’t read this app, but it can read the game’s web version. A backup carries your games there.
about-screen-reader-link = Send the web version’s link
about-licences = Licences
about-licences-text = The game is open source, under the MIT or the Apache 2.0 licence. It is made with Bevy, and set in Manrope and Noto Sans, under the SIL Open Font License. NOTICES.txt, which comes with the game, has the licences of all its parts.

## Online

online-title = Online
online-new = New match
online-new-detail = Rules: { $rules } (set under Stones)
online-join = Join with a code
online-matches = Your matches
online-none = None yet.
online-fetching = Fetching your matches…
online-you-are = You are { $name }
online-delete = Delete my player
online-friend = Play a friend
online-clock = The clock of a new match
online-pace = { $pace ->
        [live] Live
        [slow] Slow
       *[none] No clock
    }
online-timed = { $pace }{ $rated ->
        [yes] , rated
       *[no] { "" }
    }
online-match-progress = { $stage } · { moves }
online-match-detail = { $code } · { $kind }
online-invitation = Your invitation
online-rematch = Offers a rematch
online-stale = { $why }{ $any ->
        [yes] { " " }This is the list as it last was.
       *[no] { "" }
    }
online-invitation-kept = Invitation { $code } is waiting for the server.
online-no-player = You
online-notify = Tell me when it is my move
online-notify-detail = By a notification from this browser
online-transfer-how = To play as yourself on another device or browser, show your code here and enter it there.
online-transfer = Show my code
online-take-over = Enter my code
transfer-how = On the other device, choose Menu, Online, Enter my code.
transfer-care = It works once, for { $minutes } minutes. Whoever enters it can play as you, so keep it to yourself.
seek-title = Find an opponent, for a rated match
seek-name = { $live ->
        [yes] Live
       *[no] Slow
    }
seek-detail = { $live ->
        [yes] 5 minutes each
       *[no] 3 days a move
    }
seek-waiting = Looking…
seek-cancel = Tap to stop
seek-unreachable = No connection
seek-meanwhile = Play the computer meanwhile
rating = { $value }{ $provisional ->
        [yes] ?
       *[no] { "" }
    }
ladder-title = Ladder
ladder-own = Your rating
ladder-near-you = Your place
ladder-empty = Nobody is on the ladder yet.
ladder-games-needed = Your rating is provisional, as its question mark says. It joins the ladder after { $games ->
        [one] 1 more match
       *[other] { $games } more matches
    }.
ladder-about = Matches from Find an opponent are rated. Everyone starts at 1500.
online-inviting = Waiting for a player
online-your-turn = Your turn
online-their-turn = Their turn
online-won = Won
online-lost = Lost
online-drawn = Drawn
online-abandoned = Not played

keypad-title = Match code
keypad-transfer-title = Your player’s code
keypad-take-over = Play as that player
keypad-erase = Erase
keypad-join = Join
keypad-joining = Joining…

invite-title = Invite a player
invite-how = Your friend types this code, scans the picture, or opens your link.
invite-cancel = Cancel match
invite-send = Send a link

match-title = Match
match-about = { $present ->
        [yes] Here now
       *[no] Away
    } · you are { colour } · match { $code }
match-may-leave = You can leave and come back. If your opponent stays away for long, you may claim the win.
match-ratings = Rated: you { $own }, they { $opponent }
match-clock-terms = { $live ->
        [yes] You have 5 minutes, 5 seconds more for each move, and 5 minutes to arrange.
       *[no] You have 3 days for each move, and 3 to arrange.
    } The clock runs while you are away, and if it runs out you lose.
match-resign = Resign
match-claim = Claim the win

## Questions

ask-hint = Take a hint?
ask-hint-why = With a hint this game won’t count for the leaderboard or your bests.
ask-hint-no = Not now
ask-hint-yes = Show hint

ask-post = Post your scores?
ask-post-why = Your ranked games would go to the game’s server, where everyone sees your best scores under a made-up name. You can change this in Settings.
ask-post-no = Keep private
ask-post-yes = Post scores

ask-done = Done arranging?
ask-done-why = Your arrangement can’t be changed after this.
ask-done-hand-over = Your arrangement is hidden and can’t be changed. Then pass the board to White.
ask-done-no = Not yet
ask-done-yes = Finish

ask-resign = End this match?
ask-resign-why = Your opponent wins.
ask-resign-unjoined = Its code will stop working.
ask-resign-no = Play on
ask-resign-yes = End it

ask-delete = Delete your player?
ask-delete-why = The server forgets your name and scores, and your open matches are resigned. No score is posted again unless you say so.
ask-delete-no = Keep
ask-delete-yes = Delete

ask-take-over = Replace your player?
ask-take-over-why = This device has a player already. That one keeps its scores and matches on the server, and you can return to it under Online.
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
ask-player-why = The backup has another player than this device. The one that you leave keeps its scores and matches on the server, and you can return to it under Online.
ask-backup-own = This device’s
ask-backup-theirs = The backup’s
