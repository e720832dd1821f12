## After two starts in a row that stopped at the same saved game

left-out = A game did not open
left-out-why = The last two starts stopped at the same game, so this one went on without it.
# $name is a file's name.
left-out-aside = It is kept as { $name }, and the next version will try it again.
# A button that shares or copies them.
fault-details = Details for a bug report

## On a desktop, when a second copy has been started

other-copy = The game has moved to another window
other-copy-why = Only the window that was opened last plays and saves.
other-copy-play-here = Play here
# $why is one of the cause- messages.
other-copy-no-restart = The game could not start again: { $why }. Close it, and open it anew.

# In a dialog of the phone's own, in the place of the game.
cannot-draw = The game can’t use this device’s graphics. Updating the system may help. Your games are kept.
