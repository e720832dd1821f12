### Games against other people, through the server.

## The status line in an online match. $name is the opponent's.

match-other-server = This game’s server is out of reach.
match-not-yours = This game is another player’s, or the server no longer has it.
match-reconnecting = No connection. Trying again…
match-move-waits = No connection. Your move is waiting to be sent.
match-resignation-waits = No connection. Your resignation is waiting to be sent.
match-inviting = Waiting for a player. The code is { $code }.
match-unopened = { $mine ->
        [yes] Your turn.{ " " }
       *[no] { "" }
    }The clocks start when { $name } opens the game.
match-outage = { $mine ->
        [yes] Your turn.{ " " }
       *[no] { "" }
    }The server was down, at no cost to you. The clocks go on in a moment.
match-may-claim = { $name } is away. Claim the win under Game.
match-arranging = { $name } is still arranging.
match-their-turn = { $name }’s turn.
match-they-resigned = { $name } resigned. You win.
match-you-resigned = You resigned.
match-you-claimed = { $name } stayed away. You win.
match-they-claimed = { $name } claimed the win while you were away.
match-out-of-time = { $won ->
        [yes] { $name } ran out of time. You win.
       *[no] You ran out of time.
    }
match-rating-change = { $result } Your rating goes from { $before } to { $after }.
match-hours-left = { $days ->
        [0] { $hours } h
       *[other] { $days } d { $hours } h
    }
match-whose-clock = { $own ->
        [yes] You
       *[no] Opponent
    }
match-cancelled = The game was cancelled.
match-no-show = { $theirs ->
        [yes] { $name } never came, so the game doesn’t count.
       *[no] You didn’t open the game in time, so it doesn’t count.
    }
match-expired = The game expired.
match-move-limit = A draw: the game reached its limit of moves.
match-rematch-offered = { $result } Rematch offered.
match-rematch-wanted = { $result } They want a rematch.
button-withdraw = Withdraw
rated-copy = This is a rated game that you are still playing. The computer stays out of it until it is over.

## Links, codes and rule files

refused-no-server = This copy of the game has no server. Open the link in a browser.

## Sharing

share-invitation = Play me at { title }. The code is { $code }.

## The server

move-taken-back = Your move was taken back. { $why }
move-overtaken = { $over ->
        [yes] The game ended before your last move reached the server.
       *[no] The move that was waiting here was dropped: you had moved on another device.
    }
match-is-ready = Your game is ready. It is under Menu, Stones, Online.
match-calls = { $name } is waiting for you in a live game.
match-low-time = { $live ->
        [yes] You have under 30 seconds against { $name }.
       *[no] You have under 12 hours against { $name }.
    }
invitation-kept = The server can't be reached just now. The invitation is kept, and the game keeps trying.
seek-paired = { $live ->
        [yes] An opponent is found. Your last game is kept.
       *[no] An opponent is found for your slow game. It begins once you have both opened it.
    }
seek-again = { $name } never came. Looking for another opponent…
seek-ended = You are no longer looking for a live opponent.
seek-gave-up = Nobody came for a live game. A slow one waits for days.
push-not-allowed = The browser gave no permission for notifications, or could not set them up.
push-lapsed = Notifications have stopped. You can turn them on again under Online.
transfer-spent = Your code has been used, or has run out.

## A player whom the server doesn't know, and the others that the device has kept.

player-afresh = Start afresh
player-afresh-detail = The server doesn't know this player. It is kept, and returns when the server knows it again.
player-other = Play as { $name }

## Online

online-new = New game
online-new-detail = Rules: { $rules } (set under Stones)
online-custom-rules = Custom rules
online-join = Join with a code
online-matches = Your games
online-none = None yet.
online-fetching = Fetching your games…
online-delete = Delete my player
online-friend = Play a friend
online-clock = The clock of a new game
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
online-match-time = { $stage } · { $time } left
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
seek-title = Find an opponent, for a rated game
online-crowd = Playing now: { $playing }
    Others looking: { $live } live, { $slow } slow
seek-name = { $live ->
        [yes] Live
       *[no] Slow
    }
seek-detail = { $live ->
        [yes] 5 minutes each
       *[no] 3 days a move
    }
seek-waiting = Looking…
seek-held = On hold
seek-held-for = You left several games unplayed, so the search begins in { $time }.
seek-held-for-games = The search begins once you have moved in the slow games that wait for you.
online-minutes = { $minutes } min
seek-cancel = Tap to stop
seek-unreachable = No connection
seek-meanwhile = Play the computer meanwhile
rating = { $value }{ $provisional ->
        [yes] { " " }(new)
       *[no] { "" }
    }
ladder-title = Ladder
ladder-own = Your rating
ladder-near-you = Your place
ladder-empty = Nobody is on the ladder yet.
ladder-games-needed = To join the ladder, play { $games ->
        [one] 1 more game
       *[other] { $games } more games
    } of at least { $moves } moves.
ladder-days-needed = { $days ->
        [one] One must end on a new day.
       *[other] They must end on { $days } new days.
    }
ladder-opponents-needed = { $opponents ->
        [one] One must be against a new opponent.
       *[other] They must be against { $opponents } new opponents.
    }
ladder-about = Games from Find an opponent are rated. Everyone starts at 1,500.
online-inviting = Waiting for a player
online-unopened = Open it
online-your-turn = Your turn
online-their-turn = Their turn
online-won = Won
online-lost = Lost
online-drawn = Drawn
online-abandoned = Not played
keypad-title = Game code
keypad-take-over = Play as that player
keypad-erase = Erase
keypad-join = Join
keypad-joining = Joining…
invite-title = Invite a player
invite-how = Your friend types this code, scans the picture, or opens your link.
invite-cancel = Cancel game
invite-send = Send a link
match-title = Game
match-about = { $present ->
        [yes] Here now
       *[no] Away
    } · you are { colour } · game { $code }
match-may-leave = You can leave and come back. If your opponent stays away for long, you may claim the win.
match-ratings = Rated: you { $own }, they { $opponent }
match-clock-terms = { $live ->
        [yes] You have 5 minutes, 5 seconds more for each move, and 5 minutes to arrange.
       *[no] You have 3 days for each move, and 3 to arrange.
    } The clock runs while you are away, and if it runs out you lose.
match-resign = Resign
match-claim = Claim the win
