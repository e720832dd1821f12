### Spanish. The English file has the comments.

header-replay = Repaso
header-unranked = No puntúa
header-daily = Diario
header-solved = { design } · Resuelto
header-best = { design } · Tu récord
header-moves = Jugadas
header-par = Par
header-time = Tiempo
header-best-score = Tu récord
header-moves-for-par = Jugadas, par { $par }
header-draw = Empate
header-you-were = Tenías { colour }
header-rank-value = N.º { NUMBER($rank) }
header-clues = Pistas: { $grade }
header-holding = { $holding } de { $all }
header-done = Resuelto
header-time-hinted = Tiempo, con ayuda
header-computer = Máquina: { $level }
phase-match = 1 · Encajar
phase-align = 2 · Alinear
phase-place = 3 · Colocar
phase-arrange = 3 · Ordenar
phase-over = Final

button-undo = Deshacer
button-learn = Aprender
button-put-back = Devolver
button-redo = Rehacer
button-hint = Ayuda
button-new = Nuevo
button-design = Diseño
button-menu = Menú
button-share = Enviar
button-watch = Repasar
button-again = Otra
button-match = Partida
button-move = Mover
button-done = Listo
button-cancel = Cancelar
button-confirm = Aceptar
button-play = Jugar
button-skip = Omitir
button-next = Seguir
button-map = Mapa
button-full-board = Normal { $size }
button-lock = Fijar
button-mark = Marcar
button-return = Volver
button-keep = Mantener
button-pause = Pausa
button-resume = Seguir
button-step-back = Atrás
button-step-forward = Avanzar
button-close = Cerrar
button-key-move = Clave
button-retry = Retomar
button-arrange = Ordenar por mí
button-reset-view = Ver todo el tablero
handle = { $state ->
        [pinned] Clavada:
        [locked] Fijada:
        [lock] Fijar
       *[turn] Girar
    } { hint-line } { $number }

tray-stone = Nueva piedra { $colour ->
        [black] negra
       *[white] blanca
    }
tray-trash = Papelera
tray-arranges = Ordenan { colour }
score-initial = { $colour ->
        [black] N
       *[white] B
    }
tray-target = { $now } de un máximo de { $possible }
score-longest = Máxima
score-longest-spoken = La cadena más larga posible de las { colour }: { $length }
score-time-left = Quedan { $time }
score-prisoners = { $count } { $count ->
        [one] captura
       *[other] capturas
    }
score-string = Cadena de { $length }
score-best = Ideal de { colour }

status-align = Ahora giran líneas enteras. Toca sus tiradores para quitar el amarillo.
status-solved = { $moves ->
        [0] ¡Resuelto en par!
       *[other] Resuelto, { moves } sobre par.
    } El par al instante daría 10{ "\u00A0" }000. Mantén pulsado el tablero para otro diseño.
status-review = Paso { NUMBER($step) } de { NUMBER($steps) }.
hint-gesture = { $clockwise ->
        [yes] Toca
       *[no] Toca dos veces
    }
hint-line = { $row ->
        [yes] fila
       *[no] columna
    }
hint-match = { hint-gesture } la loseta señalada para que encaje con su { hint-line }.
hint-align = { hint-gesture } la loseta señalada: su { hint-line } difiere del patrón oculto.

hint-searching = Buscando una buena jugada…
hint-stone = { $kind ->
        [move] Prueba a mover la piedra del marco blanco al verde.
        [trash] Prueba a descartar la piedra del marco verde.
       *[place] Prueba la loseta del marco verde.
    }
hint-arrange = Gira la línea señalada: en tu mejor orden posible va al revés.
status-traced = { $length ->
        [0] Las { colour } aún no pueden unir dos piedras.
       *[other] Con las líneas a su favor, las { colour } tendrían esta cadena de { $length }.
    }
review-progress = Analizando la partida: { $percent }%
review-summary = El gráfico muestra quién iba ganando. { $count ->
        [0] No hubo una jugada decisiva.
        [one] El punto dorado es la jugada clave.
       *[other] En dorado, las jugadas clave.
    }
review-chance = Tras la jugada { $number }, { $percent ->
        [50] todo estaba igualado
       *[other] las { colour } tenían un { $percent }% de ganar
    }.
review-key-move = La jugada { $number }, en rojo, costó cara a las { colour }. Era mejor { $kind ->
        [move] mover la piedra del marco blanco al verde
        [trash] descartar la piedra del marco verde
       *[place] la loseta del marco verde
    }.
status-first-stone = Toca o arrastra una piedra para empezar.
status-turn = Juegan { colour }.
status-your-turn = Te toca. Llevas las { colour }.
status-thinking = La máquina está pensando…
status-arrange = { colour }: gira líneas para alargar tus cadenas y pulsa Listo.
status-confirm = Acepta la jugada o elige otra loseta.
status-pick = Elige qué piedra mover o descartar.
status-drop = Suéltala en una loseta libre.
status-place = Toca una loseta libre.
status-place-or-trash = Toca una loseta libre o la papelera.

match-other-server = El servidor de esta partida no responde.
match-connecting = Conectando…
match-reconnecting = Sin conexión. Reintentando…
match-move-waits = Sin conexión. Tu jugada está pendiente de envío.
match-resignation-waits = Sin conexión. Tu abandono está pendiente de envío.
match-another-waits = Sin conexión. Tu jugada en una partida está pendiente de envío.
match-also-waits = { $advice } Hay una partida por enviar.
match-inviting = Esperando rival. El código es { $code }.
match-may-claim = { $name } no está. Reclama la victoria en Partida.
match-arranging = { $name } sigue ordenando.
match-their-turn = Juega { $name }.
match-they-resigned = { $name } abandonó. Ganas.
match-you-resigned = Abandonaste.
match-you-claimed = { $name } no volvió. Ganas.
match-they-claimed = { $name } reclamó la victoria en tu ausencia.
match-out-of-time = { $won ->
        [yes] { $name } agotó su tiempo. Ganas.
       *[no] Se agotó tu tiempo.
    }
match-rating-change = { $result } Tu rating pasa de { $before } a { $after }.
match-hours-left = { $days ->
        [0] { $hours } h
       *[other] { $days } d { $hours } h
    }
match-whose-clock = { $own ->
        [yes] Tú
       *[no] Rival
    }
match-cancelled = La partida se canceló.
match-expired = La partida caducó.
match-move-limit = Empate: la partida llegó al límite de jugadas.
match-rematch-offered = { $result } Revancha ofrecida.
match-rematch-wanted = { $result } Tu rival pide revancha.

lesson-tap = Toca la loseta señalada para girarla.
lesson-double-tap = Toca dos veces para girarla al revés.
lesson-red = El rojo indica un borde erróneo: une negro con negro y blanco con blanco.
lesson-wrap = El tablero da la vuelta: su lado derecho se une al izquierdo. Toca.
lesson-line = ¡Todo encaja! Ahora una loseta gira toda su línea, la que va entre los rieles. Toca.
lesson-yellow = Las losetas amarillas difieren de un patrón oculto. Toca el tirador resaltado para girar su línea.
lesson-puzzle-end = Ese es todo el puzle: encaja los bordes y luego quita el amarillo.
lesson-place = Arrastra la piedra negra a la loseta señalada, o toca una y luego la otra.
lesson-mask = Las losetas junto a una piedra nueva se cierran dos turnos. Juega con Blancas.
lesson-link = Las piedras se unen por bordes de su color. Toca para unir las negras.
lesson-stones-end = Dos valen 100; tres, 1000. Llena el tablero y luego gíralo para sumar más.

### Spanish. The English file has the comments.

status-pick-to-move = Elige qué piedra mover.
status-pick-to-trash = Elige qué piedra descartar.
status-trash = Toca la papelera para descartarla.
status-drop-in-trash = Suéltala en la papelera.
score-hidden = oculta hasta que ambos terminen
refused-too-large-for-stones = Las piedras necesitan un tablero de 12 losetas por lado como máximo.

hint-stays = { $count ->
        [0] Según
        [1] Como { $given } está bien, según
       *[other] Como { $given } están bien, según
    } { hint-clue }, { $lines } { $one ->
        [yes] se queda
       *[no] se quedan
    } así.
hint-also-stay = { $said } Deja { $lines }.
hint-rest-stay = { $said } Deja las demás numeradas.
