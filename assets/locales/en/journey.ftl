### The journey's chapters, and what its levels teach.

journey-chapter = { $chapter ->
        [first-turns] First turns
        [twins] Twins
        [corners] Corners
        [what-ifs] What if?
        [loops] Loops
        [seams] Round the back
        [footholds] No foothold
        [open-ground] Open ground
        [long-loops] Long loops
        [chains] Chains
        [thicket] The thicket
       *[summit] The summit
    }
