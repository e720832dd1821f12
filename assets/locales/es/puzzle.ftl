### Spanish. The English file has the comments.

header-unranked = No puntúa
header-daily = Diario
header-solved = { design } · Resuelto
header-best = { design } · Tu récord
header-moves = Jugadas
header-par = Par
header-moves-for-par = Jugadas, par { $par }
header-rank-value = N.º { NUMBER($rank) }
phase-match = 1 · Encajar
phase-align = 2 · Alinear
button-full-board = Normal { $size }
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
lesson-tap = Toca la loseta señalada para girarla.
lesson-double-tap = Toca dos veces para girarla al revés.
lesson-red = El rojo indica un borde erróneo: une negro con negro y blanco con blanco.
lesson-wrap = El tablero da la vuelta: su lado derecho se une al izquierdo. Toca.
lesson-line = ¡Todo encaja! Ahora una loseta gira toda su línea, la que va entre los rieles. Toca.
lesson-yellow = Las losetas amarillas difieren de un patrón oculto. Toca el tirador resaltado para girar su línea.
lesson-puzzle-end = Ese es todo el puzle: encaja los bordes y luego quita el amarillo.
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (par { $par }) en { $time }
share-hinted = { $result }, con ayuda
share-unranked = { $result }, no puntuable
menu-resume-puzzle = Seguir con el puzle
menu-daily = Reto diario
menu-puzzle-detail = A tu medida
games-puzzle = Puzle, { $size }
games-daily = Diario, { $date }
games-matching = Encajando, { moves }
puzzle-title = Puzle
puzzle-ranked-size = La clasificación es para { $size }. En otros tamaños se guardan tus récords.
puzzle-restart-detail = El mismo reto otra vez, sin puntuar
puzzle-share-detail = Envía este reto como enlace
puzzle-open-detail = Un reto, una partida o reglas
designs-warning = Al elegir uno se crea un tablero nuevo. Puedes deshacerlo.
statistics-bests = Récords personales
statistics-empty = Resuelve un puzle y aquí verás tu mejor puntuación y tiempo para su diseño y tamaño.
statistics-tally = { $size } · { NUMBER($solved) } { $solved ->
        [one] resuelto
       *[other] resueltos
    }
statistics-unranked = no puntúa
learn-puzzle = Aprende el puzle
learn-puzzle-detail = Seis jugadas
rule-match = 1 · Encaja todos los bordes
rule-match-text = Gira las losetas hasta unir negro con negro y blanco con blanco. Una loseta roja y suelta tiene un borde que no encaja. El tablero da la vuelta: arriba se une con abajo, y la izquierda con la derecha.
rule-align = 2 · Descubre el patrón oculto
rule-align-text = Ahora giran líneas enteras. Las losetas amarillas difieren de un patrón oculto: gira sus líneas hasta que no quede ninguna. El par suma el mínimo de jugadas de cada uno de los dos pasos. Con menos jugadas y menos tiempo ganas más puntos.
ask-hint = ¿Quieres ayuda?
ask-hint-why = Con ayuda, esta partida no contará para la clasificación ni para tus récords.
ask-hint-no = Ahora no
ask-hint-yes = Ver ayuda
