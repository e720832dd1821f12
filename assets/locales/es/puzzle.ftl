### Spanish. The English file has the comments.

header-unranked = No puntúa
header-daily = Diario
header-moves = Jugadas
header-par = Par
phase-match = 1 · Encajar
phase-align = 2 · Alinear
status-align = Ahora giran líneas enteras. Toca sus tiradores para quitar el amarillo.
status-solved = { $moves ->
        [0] ¡Resuelto en par!
       *[other] Resuelto, { moves } sobre par.
    } El par al instante daría 10{ "\u00A0" }000. Mantén pulsado el tablero para otro diseño.
hint-gesture = { $clockwise ->
        [yes] Toca
       *[no] Toca dos veces
    }
hint-match = { hint-gesture } la loseta señalada para que encaje con su { hint-line }.
hint-align = { hint-gesture } la loseta señalada: su { hint-line } difiere del patrón oculto.
match-another-waits = Sin conexión. Tu jugada en una partida está pendiente de envío.
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (par { $par }) en { $time }
share-hinted = { $result }, con ayuda
share-unranked = { $result }, no puntuable
menu-resume-puzzle = Seguir con el puzle
games-puzzle = Puzle, { $size }
games-daily = Diario, { $date }
games-matching = Encajando, { moves }
designs-warning = Al elegir uno se crea un tablero nuevo. Puedes deshacerlo.
rule-match = 1 · Encaja todos los bordes
rule-match-text = Gira las losetas hasta unir negro con negro y blanco con blanco. Una loseta roja y suelta tiene un borde que no encaja. El tablero da la vuelta: arriba se une con abajo, y la izquierda con la derecha.
rule-align = 2 · Descubre el patrón oculto
rule-align-text = Ahora giran líneas enteras. Las losetas amarillas difieren de un patrón oculto: gira sus líneas hasta que no quede ninguna. El par suma el mínimo de jugadas de cada uno de los dos pasos. Con menos jugadas y menos tiempo ganas más puntos.
