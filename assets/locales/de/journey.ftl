### German. The English file has the comments.

journey-chapter = { $chapter ->
        [first-turns] Erste Drehungen
        [twins] Zwillinge
        [corners] Ecken
        [what-ifs] Was wäre, wenn?
        [loops] Schleifen
        [seams] Hintenherum
        [footholds] Ohne Halt
        [open-ground] Freies Feld
        [long-loops] Lange Schleifen
        [chains] Schritt für Schritt
        [thicket] Das Dickicht
       *[summit] Der Gipfel
    }
