### The journey's chapters, and what its levels teach.

journey-chapter = { $chapter ->
        [first-turns] First turns
        [lines] Whole lines
        [loops] Loops
        [twins] Twins
        [designs] New faces
        [corners] Corners
        [together] All together
        [what-ifs] What if?
        [second-thoughts] Second thoughts
        [seams] Round the back
        [footholds] No foothold
        [open-ground] Open ground
        [long-loops] Long loops
        [chains] Chains
        [thicket] The thicket
       *[summit] The summit
    }
journey-tip = { $topic ->
        [tap] Black must meet black, and white white. A red tile has an edge that doesn’t, and the middle one has two. Tap it.
        [double-tap] A tap turns a tile clockwise. The wrong tile here must go the other way: double-tap it.
        [wrap] Pink must meet pink, and blue blue, even across the border: the board wraps round. Two tiles are wrong.
        [alternate] Along a row the edges alternate: black, white, black, white. Two tiles here break the beat.
        [majority] A row can lie two ways, and this one is split. Turn the few to follow the many, and you reach par: the fewest moves.
        [half-turn] Columns work like rows. A tile that is wrong for both needs two turns: tap it, wait, and tap again.
        [lines] Every edge matches, but yellow tiles differ from a hidden pattern. Tap the yellow dot to turn their whole line.
        [flips] Columns turn too. Turning a row flips its tiles left to right, and turning a column flips them top to bottom.
        [both] Now the whole puzzle: match every edge, then clear the yellow. Par has a part for each, and the second shows later.
        [pins] No yellow now. The 4 asks for a small ring, through four tiles. Pinned lines are right: tap the dots to turn the others.
        [rings] A number says how many tiles its loop must cross, and 4 is a ring. The small number is its length now.
        [start] Start with a loop in the pinned lines. Once it is a ring, its lines are right: go on from them.
        [flower] This loop of 12 must be a flower with four petals. Tap a number to read what it asks.
        [border] A loop can cross the border, and go on at the other side. A ring may lie half on each.
        [wave] A 12 need not be a flower. This one is a wave that runs right across the board. Close the rings first.
        [twins] Tiles with the same letter are twins. Turn lines until the two lie the same way.
        [halves] Gaps in a frame’s sides? Turn one twin’s row. Gaps at its top and bottom? Turn one twin’s column.
        [half-known] Start with a twin in a pinned line. It tells you how the other twin’s line must lie.
        [locks] Sure of a line? Hold its dot to lock it, so that it can’t turn by mistake.
        [ties] Once a frame’s sides close, the twins’ rows go together. Press Tie and tap both dots, and they turn as one.
        [corners] A diamond says how many of the four edges that meet there must be black. Each black one has a bold spoke.
        [counting] Each edge at a diamond belongs to another line. Settle the 0s and 4s first, and then count.
        [seam] The board wraps round, so a diamond on its border shows on both sides. It is one clue.
        [mixed] Now the clues mix. Each settles a line or two, and that lets you read the next.
        [what-if] When no clue settles a line, suppose that one is right as it is. If that breaks a clue, it must turn.
        [mark] Press What if before you suppose something, and lock what follows. Return takes it all back.
        [wrapping] A loop can leave by one side and come back by the other. A loop of 8 always does.
        [foothold] With no pin, 0 or 4 to start from, find two clues that share lines, and suppose one of those.
        [long-loops] A long loop must not close too soon. See which turns would cut it short.
       *[chains] These what-ifs run longer. Lock each line that follows, to keep track.
    }
