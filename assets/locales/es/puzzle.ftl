### Spanish. The English file has the comments.

header-unranked = No puntúa
header-today = Reto de hoy
header-match = Encaja los bordes
header-align = Quita el amarillo
header-moves = Jugadas
header-par = Par
header-par-parts = { $first } + { $second }
status-align = Ahora giran líneas enteras. Toca los tiradores amarillos junto al tablero.
hint-gesture = { $clockwise ->
        [yes] Toca
       *[no] Toca dos veces
    }
hint-match = En { $line } concuerdan { $most } de { $all } losetas, y el resto debe seguirlas. { hint-gesture } la de la flecha.
hint-match-even = En { $line } hay empate, así que puede ceder cualquier mitad. { hint-gesture } la loseta de la flecha.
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
rule-match = Encaja todos los bordes
rule-match-text = Gira las losetas hasta unir negro con negro y blanco con blanco. Una loseta roja y suelta tiene un borde que no encaja. El tablero da la vuelta: arriba se une con abajo, y la izquierda con la derecha.
rule-align = Descubre el patrón oculto
rule-align-text = Ahora giran líneas enteras. Las losetas amarillas difieren de un patrón oculto: gira sus líneas hasta que no quede ninguna. El par suma el mínimo de jugadas de cada uno de los dos pasos. Con menos jugadas y menos tiempo ganas más puntos.
