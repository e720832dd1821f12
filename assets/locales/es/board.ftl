### Spanish. The English file has the comments.

header-replay = Repaso
header-time = Tiempo
header-done = Resuelto
button-undo = Deshacer
button-redo = Rehacer
button-hint = Ayuda
button-new = Nuevo
button-design = Diseño
button-menu = Menú
button-share = Enviar
button-watch = Repasar
button-play = Jugar
button-skip = Omitir
button-next = Seguir
button-map = Mapa
button-pause = Pausa
button-resume = Seguir
button-step-back = Atrás
button-step-forward = Avanzar
button-close = Cerrar
button-reset-view = Ver todo el tablero
handle = { $state ->
        [pinned] Clavada:
        [locked] Fijada:
        [lock] Fijar
       *[turn] Girar
    } { hint-line } { $number }
status-review = Paso { NUMBER($step) } de { NUMBER($steps) }.
hint-line = { $row ->
        [yes] fila
       *[no] columna
    }
match-connecting = Conectando…
refused-too-large-for-stones = Las piedras necesitan un tablero de 12 losetas por lado como máximo.
