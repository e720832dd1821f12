### German. The English file has the comments.

title = Tile Rotation
thousands-separator = { "." }
least-grouped-digits = 4
number = { NUMBER($value) }
power-of-ten = { $units },{ $tenths } × 10{ $power }
size = { $columns } × { $rows }
time = { $minutes }:{ $seconds }
long-time = { $hours }:{ $minutes }:{ $seconds }
date = { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
moves = { NUMBER($moves) } { $moves ->
        [one] Zug
       *[other] Züge
    }
points = { NUMBER($points) } { $points ->
        [one] Punkt
       *[other] Punkte
    }
colour = { $colour ->
        [black] Schwarz
       *[white] Weiß
    }
grade = { $grade ->
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
design = { $design ->
        [side-arrow] Querpfeil
        [end-arrow] Längspfeil
        [gradient] Farbverlauf
        [diagonal] Diagonale
        [arcs] Bögen
        [gender] Gender
        [wavy] Wellen
       *[basic] Basis
    }
fade-dark = { $alternative ->
        [yes] Blau
       *[no] Grün
    }
fade-light = { $alternative ->
        [yes] Orange
       *[no] Rot
    }
fades-meet = { fade-dark } an { fade-dark } und { fade-light } an { fade-light } liegt
what-must-meet = Drehe Kacheln, bis { $design ->
        [side-arrow] die Pfeile links an links und rechts an rechts liegen
        [end-arrow] Ende an Ende und Spitze an Spitze liegt
        [gradient] Nachbarkanten im Uhrzeigersinn mit derselben Farbe beginnen
        [diagonal] { fades-meet }
        [arcs] { fades-meet }
        [gender] Rosa an Rosa und Blau an Blau liegt
        [wavy] Rosa an Rosa und Blau an Blau liegt
       *[basic] Schwarz an Schwarz und Weiß an Weiß liegt
    }.
outcome-winner = { $mine ->
        [yes] Du gewinnst
       *[no] { colour } gewinnt
    }
outcome-side = { $who ->
        [me] Du gewinnst mit { colour }
       *[other] { colour } gewinnt
    }
outcome-longer = { outcome-side }: eine Kette aus { $won } gegen { $who ->
        [them] deine { $lost }
       *[other] { $lost }
    }.
outcome-as-long = { outcome-side }. Beide haben eine Kette aus { $won }, die übrigen entscheiden.
outcome-points = { outcome-side }, { $won } zu { $lost }.
outcome-draw = Remis, beide haben { $score }.
rules-unsaved = Eigene
rules-numbered = Meine Regeln { $number }
deleted-player = Gelöschtes Profil
