### Spanish. The English file has the comments.

facts = { $first } · { $next }
stars = { $count ->
        [one] 1 estrella
       *[other] { $count } estrellas
    }

welcome = ¿Qué quieres aprender?
welcome-skip = Solo jugar este tablero

you-title = Tú
menu-today = Hoy
menu-streak = { $days ->
        [0] Calendario
        [one] Racha de 1 día
       *[other] { NUMBER($days) } días seguidos
    }
menu-mend = Salva tu racha
menu-spoken-daily = Hoy: { $name }{ $solved ->
        [yes] , resuelto
       *[no] { "" }
    }
menu-chapter = Capítulo { $chapter } de { $chapters }
menu-puzzle-detail = Gira losetas y halla el patrón
menu-stones = Piedras
menu-stones-detail = Forma la cadena más larga
menu-online-due = Te toca{ $matches ->
        [one] { "" }
       *[other] { " " }en { $matches } partidas
    }
puzzle-new = Nuevo puzle
puzzle-this = Este puzle
clues-new = Nuevo puzle de pistas
clues-options = Dificultad y tamaño
games-ranked = { $ranked ->
        [yes] Puntuable
       *[no] No puntúa
    }
transfer-how = En el otro dispositivo, elige Menú, Piedras, En línea, Escribir mi código.

calendar-spoken-day = { $date }: { $solved } de 3 resueltos
calendar-streak = { $days ->
        [0] Resuelve uno de los tres en su día para iniciar una racha.
        [one] Tu racha es de 1 día. Cualquiera de los tres la mantiene.
       *[other] Tu racha es de { NUMBER($days) } días. Cualquiera de los tres la mantiene.
    }
calendar-mend = Te faltó el { $date }. Resuelve hoy uno de sus puzles y tu racha seguirá.
calendar-next = Los tres siguientes llegan a medianoche, en { $hours } h { $minutes } min.

lesson = { $chapter }, { $place }
chapter-ends = Aquí termina el capítulo. Sigue: { $chapter }.
journey-play = Jugar: { $lesson }
journey-open = Todo está abierto: puedes saltarte uno y volver.
course-title = Aprende las piedras
course-chapter = { $chapter ->
        [turns] Las cadenas giran
        [longest] Cuenta la más larga
        [wrap] Por el borde
        [in-step] Al compás
        [gaps] Dos caminos
       *[blocking] Corta las suyas
    }
practice-first = Tu primera partida
practice-closed = Una partida corta
practice-aim-title = Gana la cadena más larga
practice-aim = Llevas las Negras y empiezas. Cada bando pone una piedra por turno hasta llenar el tablero. Luego gira las líneas para unir tu cadena más larga. Cada borde sigue en el opuesto, y una loseta tachada no admite piedra.
practice-closes-title = Una piedra cierra sus vecinas
practice-closes = Las { $tiles } losetas que rodean una piedra nueva se cierran { $turns } turnos, así que el otro bando llega antes. Cuando solo quedan { $free } losetas vacías, ninguna se cierra.
practice-gaps-title = Así que deja dos caminos
practice-gaps = Pon tus piedras esquina con esquina. Así las une cualquiera de dos losetas, y el otro bando solo puede ocupar una cada vez.

win-moves = Resuelto en { moves }
win-time = Resuelto en { $time }
win-clues = Toda pista se cumple
win-par = El par es { NUMBER($par) }
win-best = Tu récord en { design }
win-your-best = Tu récord es { $best }
win-average = Tu media reciente es { $time }
win-rank = { $leaderboard }: puesto { NUMBER($rank) }
win-hinted = Con ayuda
win-third-star-par = Para tres estrellas, logra el par sin ayuda.
win-third-star-locks = Para tres estrellas, no uses ayuda ni fijes mal una línea.
win-picture = Guardar el patrón como imagen
backup-saved-as = Guardado como { $path }
backup-in-downloads = Guardado en Descargas, como { $name }
backup-not-written = No se pudo escribir el archivo: { $why }.
refused-problem = No existe el problema { $number }: el curso tiene { $last }.
