### Refusals, toasts, and what is shared.
### A $cause comes from a parser, the server or the system, in its own words and with no full stop.

## Moves

refused-not-your-turn = It is not your turn.
refused-out-of-turn = It is { colour }’s turn.
refused-not-the-marked-tile = Use the marked tile.
refused-too-long = A game can't be longer than { $moves } moves.
refused-full = The board is full.
refused-occupied = { $square } already has a stone.
refused-blocked = { $square } is blocked.
refused-masked = { $square } is masked this turn.
refused-no-stone = { $square } has no stone.
refused-not-own = The stone on { $square } is not yours.
refused-no-moving = Stones can't be moved in this game.
refused-no-trash = This game has no trash.
refused-still-placing = Fill the board first.
refused-over = The game is over.
refused-undo = There is nothing to undo.
refused-redo = There is nothing to redo.
refused-position = That can't be played: { $cause }.

## Links, codes and rule files

refused-rules = These rules can't be played: { $cause }.
refused-code = { $cause }.
refused-file = The file could not be read: { $cause }.
refused-no-server = This copy of the game has no server. Open the link in a browser.
presets-full = There is room for { $presets } presets. Delete one first.

## Sharing

share-copied = Copied. Paste it wherever you like.
share-failed = Sharing could not be opened.
share-refused-by-browser = The browser did not allow sharing.
share-too-long = This game has too many moves to fit in a link.
paste-failed = The clipboard could not be read.
paste-refused-by-browser = The browser did not allow pasting.
clipboard-failed = The clipboard can't be used: { $cause }.
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (par { $par }) in { $time }
share-stones = A stone game in { title }
share-rules = Rules for { title }: { $name }
share-how-to-open = To open it, copy this message. In { title }, choose Menu, Puzzle, Open a copied link.
share-invitation = Play me at { title }. The code is { $code }.

## The server

server-out-of-reach = The server can't be reached, or is busy. Try again later.
server-unknown-player = The server doesn't know this player.
server-no-such-match = There is no such match, or you have no seat in it.
server-seat-taken = That match has two other players, or is over.
server-too-many-matches = You have too many open matches. Finish one first.
server-deal-used = You have already posted another game of this deal.
server-refused = { $cause }.
move-taken-back = Your move was taken back. { $why }
player-not-deleted = Nothing was deleted. { $why }
player-deleted = Your player and your scores are gone from the server.
score-refused = { $leaderboard } refused a score: { $why }

## Game Center and Play Games

store-unavailable = { $store } is not available here.
store-signing-in = Signing in to { $store }…
store-failed = { $store } could not be opened: { $cause }
store-busy = another screen is open
store-signed-out = { $how } Your scores are kept until then.
game-center-sign-in = Sign in under Game Center in the Settings app.
play-games-sign-in = Sign in to Play Games to see its leaderboards.

## The game's files

file = The file of { $file ->
        [game] your game
        [settings] your settings
        [scores] your scores
        [outbox] unsent scores
        [statistics] your statistics
        [setup] your stone game’s set-up
        [presets] your rule presets
        [players] your online player
       *[other] { $file }
    }
file-newer = { file } is from a newer version of the game. { $outcome }
file-too-large = { file } is larger than { $megabytes } MB. { $outcome }
file-damaged = { file } is damaged. { $outcome }
file-unreadable = { file } could not be read ({ $why }). { $outcome }
file-set-aside = It is kept as { $name }.
file-left = It is left as it is, so nothing new is saved in it.
save-failed = The game can't be saved: { $why }. You can play on.
storage-other-copy = another copy of the game is open
storage-other-tab = it is open in another tab
storage-off = this browser lets the page store nothing
storage-full = the browser's storage is full
storage-refused = the browser refused
