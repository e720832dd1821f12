### French. The English file has the comments.

title = Tile Rotation
thousands-separator = { "\u00A0" }
least-grouped-digits = 4
number = { NUMBER($value) }
power-of-ten = { $units },{ $tenths } × 10{ $power }
size = { $columns } × { $rows }
time = { $minutes }:{ $seconds }
long-time = { $hours }:{ $minutes }:{ $seconds }
date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
moves = { NUMBER($moves) } { $moves ->
        [one] coup
       *[other] coups
    }
points = { NUMBER($points) } { $points ->
        [one] point
       *[other] points
    }
colour = { $colour ->
        [black] Noir
       *[white] Blanc
    }
grade = { $grade ->
        [easy] Facile
        [medium] Moyen
       *[hard] Dur
    }
design = { $design ->
        [side-arrow] Flèche côté
        [end-arrow] Flèche bout
        [gradient] Dégradé
        [diagonal] Diagonale
        [arcs] Arcs
        [gender] Genre
        [wavy] Ondes
       *[basic] Simple
    }
fade-dark = { $alternative ->
        [yes] bleu
       *[no] vert
    }
fade-light = { $alternative ->
        [yes] orange
       *[no] rouge
    }
fades-meet = { fade-dark } contre { fade-dark } et { fade-light } contre { fade-light }
what-must-meet = Tournez les tuiles : { $design ->
        [side-arrow] flèches flanc gauche contre gauche, et droit contre droit
        [end-arrow] queue contre queue et pointe contre pointe
        [gradient] deux bords voisins partent d’une même couleur, en sens horaire
        [diagonal] { fades-meet }
        [arcs] { fades-meet }
        [gender] rose contre rose et bleu contre bleu
        [wavy] rose contre rose et bleu contre bleu
       *[basic] noir contre noir et blanc contre blanc
    }.
outcome-winner = { $mine ->
        [yes] Vous gagnez
       *[no] { colour } gagne
    }
outcome-side = { $who ->
        [me] Vous gagnez avec { colour }
       *[other] { colour } gagne
    }
outcome-longer = { outcome-side } : une chaîne de { $won } contre { $who ->
        [them] { $lost } pour vous
       *[other] { $lost }
    }.
outcome-as-long = { outcome-side }. Chaque camp a une chaîne de { $won } : les autres départagent.
outcome-points = { outcome-side }, { $won } à { $lost }.
outcome-draw = Égalité, { $score } partout.
rules-unsaved = Perso
rules-numbered = Mes règles { $number }
deleted-player = Profil supprimé
