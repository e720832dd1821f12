### Stone problems. The player is always Black.

problem = A problem
problem-of-day = Stone problem, { $date }
problem-resume = Back to the problem
# $level names a level or a problem.
share-level = { title }: { $level }
problem-task = { $kind ->
        [arrange] Link { $length } black stones
        [extend] Place one to link { $length }
       *[win] Black to play and win
    }
problem-how = { $kind ->
        [arrange] Black stones link across a brown edge. Tap a grey dot beside the board: the stones in that row or column swap sides.
        [extend] Tap the empty tile where one more black stone makes that string possible. The lines then turn by themselves.
       *[win] Tap an empty tile. You and White take turns until the board is full, and the longer string wins.
    }
problem-idea = { $chapter ->
        [turns] A string turns a corner at every stone. Three in a straight line never link, and a staircase always can.
        [longest] Only the longest string really counts. One of 4 beats any number of short ones.
        [wrap] The edges wrap: the top row touches the bottom row, and the left column the right one.
        [in-step] A line links every other pair of its tiles, so a string that comes back to a line must come back in step.
        [gaps] Leave a gap that either of two tiles would join. White can take only one of them.
       *[blocking] The tile that joins two of White’s strings is worth more than one that lengthens yours.
    }
problem-go-on = Yes, and White has answered. Find the next move.
problem-hint = Play the marked tile.
# $why is a sentence.
problem-hint-why = Play the marked tile. { $why }
problem-hint-turn = Turn { $line }: tap the lit dot beside it.
problem-made = Yes: a string of { $length }.
problem-won = Yes: you win, with a string of { $own } to White’s { $theirs }.
problem-won-narrowly = Yes: both have a string of { $length }, and your other strings win it.
problem-third-star = Three stars take no hint and no wasted move.
problem-short = { $length ->
        [0] With a stone there, nothing links.
       *[other] With a stone there, your longest string is only { $length }.
    } Undo, and try another tile.
problem-lost = White answers on the ring, and ends with a string of { $theirs } to your { $own }. Undo, and try another tile.
problem-not-won = White answers on the ring, and matches your best string of { $length }, so you don’t win. Undo, and try another tile.
