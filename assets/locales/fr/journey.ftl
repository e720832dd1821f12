### French. The English file has the comments.

journey-chapter = { $chapter ->
        [first-turns] Premiers pas
        [twins] Jumelles
        [corners] Coins
        [what-ifs] Et si ?
        [loops] Boucles
        [seams] L’autre côté
        [footholds] Sans appui
        [open-ground] À découvert
        [long-loops] Longues boucles
        [chains] Enchaînements
        [thicket] Le maquis
       *[summit] Le sommet
    }
