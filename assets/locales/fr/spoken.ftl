### French. The English file has the comments.

spoken-value = { $name } : { $value }
spoken-choice = { $name } : { $option }
spoken-less = { $name } : { $value }, moins
spoken-more = { $name } : { $value }, plus
spoken-anticlockwise = Tourner les tuiles en sens antihoraire
spoken-board = Le plateau : { $columns } colonnes sur { $rows } rangées
spoken-square = colonne { $column }, rangée { $row }
spoken-list = { $first }, { $next }
spoken-rotation = { $shade } { $corner ->
        [top-left] en haut et à gauche
        [top-right] en haut et à droite
        [bottom-right] en bas et à droite
       *[bottom-left] en bas et à gauche
    }
spoken-mask = { $mask ->
        [red] rouge
        [yellow] jaune
        [closed] fermée
       *[blocked] bloquée
    }
spoken-stone = { $colour ->
        [black] pierre noire
       *[white] pierre blanche
    }
spoken-marked = marquée{ $turn ->
        [clockwise] , à tourner en sens horaire
        [anticlockwise] , à tourner en sens antihoraire
       *[none] { "" }
    }
spoken-turned = Tuile tournée, { $square }, maintenant { $rotation }.
spoken-turned-line = Ligne tournée : { $line }.
spoken-left = { $said } { $what ->
        [red] Tuiles rouges
        [yellow] Tuiles jaunes
       *[clues] Indices non respectés
    } : { $count }.
spoken-placed = { colour } joue en { $square }.
spoken-moved = Une pierre va de la { $from } à la { $to }.
spoken-trashed = La pierre en { $square } est jetée.
spoken-captured = { $said } Pierres capturées : { $count }.
