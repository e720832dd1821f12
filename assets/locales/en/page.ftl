### The web page around the game. `cargo xtask web` builds these into it.
###
### The page has no Fluent library, so a message may hold only text, quoted text such as { "{" },
### and the variables that its comment names.

## Tabs, search results and the home screen

page-description = Victor Engel's tile game: match the edges, find the hidden pattern, then play stones on it.
page-app-description = Match the edges, find the hidden pattern, then play stones on it.

# $count is how many matches wait for the player.
page-your-move = ({ $count }) Your move · Tile Rotation

## Push messages. The opponent's name stands under each.

page-push-your-move = Your move
page-push-paired = Your game has begun
page-push-rematch = A rematch is offered
page-push-ended = Your game is over
page-push-low-time = Your time is running out
page-push-other = News of your game

## For screen readers

page-board = The board
page-loading = Loading
page-use-screen-reader = Use a screen reader

## The buttons for a shared link on a phone

page-open-in-app = Open in the app
page-play-in-browser = Play here

## Why the game can't be played

page-needs-javascript = The game needs JavaScript, which is switched off.
page-needs-webgl = The game needs WebGL 2, which this browser lacks or has switched off. Turn on its hardware acceleration, or try another browser.
page-load-failed = The game could not be started in this browser.
page-no-connection = The game could not be loaded. Check your connection.
# $status is an HTTP status, such as 404.
page-server-status = The game could not be loaded: the server answered { $status }.
page-graphics-lost = The browser has stopped the game's graphics.
page-fault = The game has hit a fault.
page-other-tab = The game has moved to another tab.
# $reason comes from the game.
page-bad-link = Something is wrong with this link. { $reason }

## The button under those, which reloads the page

page-try-again = Try again
page-carry-on = Carry on from the last move
page-play-in-this-tab = Play here
page-play-without-link = Play without it

## Prompts, where the page can't use the clipboard

page-copy-prompt = Copy this:
page-paste-prompt = Paste the code or link:
