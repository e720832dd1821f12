### Spanish. The English file has the comments.

title = Tile Rotation
thousands-separator = { "\u00A0" }
least-grouped-digits = 5
number = { NUMBER($value) }
power-of-ten = { $units },{ $tenths } × 10{ $power }
size = { $columns } × { $rows }
time = { $minutes }:{ $seconds }
long-time = { $hours }:{ $minutes }:{ $seconds }
date = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
moves = { NUMBER($moves) } { $moves ->
        [one] jugada
       *[other] jugadas
    }
points = { NUMBER($points) } { $points ->
        [one] punto
       *[other] puntos
    }
colour = { $colour ->
        [black] Negras
       *[white] Blancas
    }
grade = { $grade ->
        [easy] Fácil
        [medium] Medio
       *[hard] Difícil
    }
design = { $design ->
        [side-arrow] Flecha lateral
        [end-arrow] Punta y cola
        [gradient] Degradado
        [diagonal] Diagonal
        [arcs] Arcos
        [gender] Género
        [wavy] Ondas
       *[basic] Básico
    }
fade-dark = { $alternative ->
        [yes] azul
       *[no] verde
    }
fade-light = { $alternative ->
        [yes] naranja
       *[no] rojo
    }
fades-meet = { fade-dark } con { fade-dark } y { fade-light } con { fade-light }
what-must-meet = Gira las losetas hasta unir { $design ->
        [side-arrow] las flechas: izquierda con izquierda y derecha con derecha
        [end-arrow] cola con cola y punta con punta
        [gradient] bordes que empiecen con el mismo color, en sentido horario
        [diagonal] { fades-meet }
        [arcs] { fades-meet }
        [gender] rosa con rosa y azul con azul
        [wavy] rosa con rosa y azul con azul
       *[basic] negro con negro y blanco con blanco
    }.
outcome-winner = { $mine ->
        [yes] Ganas
       *[no] Ganan { colour }
    }
outcome-side = { $who ->
        [me] Ganas con las { colour }
       *[other] Ganan las { colour }
    }
outcome-longer = { outcome-side }: cadena de { $won } contra { $who ->
        [them] la tuya de { $lost }
       *[other] una de { $lost }
    }.
outcome-as-long = { outcome-side }. Con una cadena de { $won } por bando, deciden las demás.
outcome-points = { outcome-side }, { $won } a { $lost }.
outcome-draw = Empate a { $score }.
rules-unsaved = A medida
rules-numbered = Mis reglas { $number }
deleted-player = Jugador eliminado
