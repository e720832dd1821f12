### Refusals, toasts, and what is shared.
### A $cause comes from a parser, the server or the system, in its own words and with no full stop.

## Moves

refused-not-your-turn = It is not your turn.
refused-out-of-turn = It is { colour }’s turn.
refused-too-long = A game can't be longer than { $moves } moves.
refused-pinned = The pin holds that line: it is right already.
refused-locked = That line is locked. Hold its dot to unlock it.
refused-full = The board is full.
refused-occupied = That tile already has a stone.
refused-blocked = That tile is blocked.
refused-masked = That tile is closed this turn: it is next to a new stone.
refused-no-stone = That tile has no stone.
refused-not-own = That stone is not yours.
refused-no-moving = Stones can't be moved in this game.
refused-no-trash = This game has no trash.
refused-still-placing = Fill the board first.
refused-over = The game is over.
refused-undo = There is nothing to undo.
refused-redo = There is nothing to redo.
refused-position = That can't be played: { $cause }.

## Links, codes and rule files

refused-rules = These rules have a mistake in line { $line }. { $advice }
refused-rule-file = That is neither a backup nor a rule file, which is text of up to { $kilobytes } kB.
# The words that a rule file uses stay in English.
rule-advice = { $field ->
        [version] They may be for a newer version of the game.
        [name] A name is one short line, in double quotes.
        [size] Stones need a board with even sides, from 4 to 12, such as size: (8, 10).
        [mask_turns] A mask lasts a whole number of turns, from 0 to 144.
        [mask_shape] The shape of a mask is Eight or Four.
        [free_at] The last tiles unmasked are a whole number, from 0 to 255.
        [move_stones] The stones that may be moved are Any, Own or Never.
        [trash] The trash is true or false.
        [trash_takes_turn] Whether trashing takes a turn is true or false.
        [scoring] The scoring is Stones, or Power with a base of 2 or more, such as Power(10).
        [blocked] Blocked tiles lie on the board, counted from (1, 1), and leave some to play on.
       [capture] The capture is Never, Sandwich or Surround.
       *[captured] Captured stones are Removed or Flipped.
    }
rule-advice-unknown = The game has no rule called “{ $field }”.
rule-advice-repeated = The rule “{ $field }” is given twice.
rule-advice-punctuation = Check its commas, brackets and quotes. A rule is a name, a colon and a value, such as size: (8, 10).
refused-no-rules = That file has no rules in it. A rule is a name, a colon and a value, such as size: (8, 10).
refused-code = That can't be opened: { $cause }.
refused-no-link = There is no link or code of this game in what was copied.
refused-invitation = That invitation is cut short or mistyped: its code has { $digits } digits.
refused-clue-link = That link to a clue puzzle is cut short or mistyped.
refused-level = There is no level { $level }: the journey has { $last }.
refused-link-parts = Its parts don't go together.
refused-file = The file could not be read: { $cause }.

## Sharing

share-copied = Copied. Paste it wherever you like.
share-failed = Sharing could not be opened.
share-refused-by-browser = The browser did not allow sharing.
share-too-long = This game has too many moves to fit in a link.
paste-failed = The clipboard could not be read.
paste-refused-by-browser = The browser did not allow pasting.
clipboard-failed = The clipboard can't be used just now.
share-how-to-open = To open it, copy this message. In { title }, choose Menu, Puzzle, Open a copied link.

## The server

server-out-of-reach = The server can't be reached, or is busy. Try again later.
server-unknown-player = The server doesn't know this player.
server-no-such-match = There is no such game, or you have no seat in it.
server-seat-taken = That game has two other players, or is over.
server-too-many-matches = You have too many open games. Finish one first.
server-deal-used = You have already posted a score for this puzzle.
server-refused = { $cause }.
player-not-deleted = Nothing was deleted. { $why }
player-leaving = The server has yet to confirm that your player is deleted. The game keeps asking.
transfer-unknown = That code is mistyped, used or too old. Make a new one on the other device.
player-not-stored = This device can't store your player, so you would lose your seat. Make room, or leave private browsing, and try again.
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
        [game] one of your games
        [games] your list of games
        [older] your list of games
        [clock] your game’s clock
        [days] your daily deals
        [clue] your clue puzzles
        [problem] your daily stone problems
        [results] your wins and losses
        [matches] your list of online games
        [journey] your journey
        [settings] your settings
        [consent] your settings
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
storage-may-be-erased = Safari erases your games after a week away. To keep them, export a backup under Settings, add the game to the Home Screen, and import it there.
cause-disk-full = there is no space left on the device
cause-not-allowed = the game has no permission
cause-not-found = there is no such file or folder
cause-folder = it is a folder
language-not-fetched = That language could not be fetched. It will be, once there is a connection.
game-kept = Your last game is kept. Undo goes back to it.

## Backups

backup-written = The backup is written.
backup-too-much = A backup holds up to { NUMBER($games) } games and { $megabytes } MB. Delete some games first.
backup-failed = The device's files could not be opened.
backup-drop-it = No file chooser could be opened. Drop the backup on this window instead.
backup-imported = { $games ->
        [0] The backup is imported. Its games were all here already.
        [one] The backup is imported, with 1 more game.
       *[other] The backup is imported, with { NUMBER($games) } more games.
    }
backup-not-imported = The backup could not be stored: { $why }.
backup-damaged = That file is damaged, or is not a backup of this game. Nothing was changed.
backup-newer = That backup is from a newer version of the game. Update the game first. Nothing was changed.
backup-too-large = That file is too large: a backup holds up to { NUMBER($games) } games and { $megabytes } MB. Nothing was changed.
backup-further = The backup is imported. New games: { NUMBER($added) }. Games with more moves: { NUMBER($further) }.
refused-encoding = That file is not saved as UTF-8. If it holds rules, save it again as UTF-8 text.

## A player whom the server doesn't know, and the others that the device has kept.

player-unknown = The server doesn't know { $name }. This device keeps the player, in case it does again. You can start afresh under Online.
player-forgotten = The server doesn't know that player, so it was removed only from this device.
