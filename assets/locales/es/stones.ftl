### Spanish. The English file has the comments.

header-draw = Empate
header-you-were = Tenías { colour }
header-computer = Máquina: { $level }
phase-place = 3 · Colocar
phase-arrange = 3 · Ordenar
phase-over = Final
button-put-back = Devolver
button-again = Otra
button-match = Partida
button-move = Mover
button-done = Listo
button-cancel = Cancelar
button-confirm = Aceptar
button-key-move = Clave
button-retry = Retomar
button-arrange = Ordenar por mí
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
match-also-waits = { $advice } Hay una partida por enviar.
status-pick-to-move = Elige qué piedra mover.
status-pick-to-trash = Elige qué piedra descartar.
status-trash = Toca la papelera para descartarla.
status-drop-in-trash = Suéltala en la papelera.
score-hidden = oculta hasta que ambos terminen
presets-full = Solo caben { $presets } variantes. Elimina una primero.
share-stones = Una partida de piedras en { title }
share-rules = Reglas para { title }: { $name }
rules-kept = Tus reglas se han guardado como «{ $name }».
menu-resume-stones = Seguir con las piedras
games-friend = Piedras para dos
games-computer = Piedras, { $level }
games-match = Partida { $code }
games-placing = Colocando, { moves }
games-arranging = Ordenando
stones-title = Piedras
stones-opponents = Juega con alguien o con la máquina
stones-against = Contra
stones-friend = Amigo
stones-computer-starts = Empieza la máquina
stones-computer-starts-detail = Juega el primer turno y elige su color
stones-rules = Reglas
stones-purpose = { $preset ->
        [classic] La del inventor: coloca, mueve o descarta
        [match] Las piedras se quedan donde caen
        [duel] Más pequeña, con barreras de un turno
        [quick] Una primera partida, en cinco minutos
       *[tournament] Las losetas bloqueadas impiden copiar
    }
stones-fixed = { $size }, fijas
stones-movable = { $size }, móviles
stones-captures = { $size }, con capturas
stones-blocked = { $size }, { $blocked } { $blocked ->
        [one] bloqueada
       *[other] bloqueadas
    }
stones-change-rules = Cambiar las reglas
stones-share = Enviar esta partida
stones-start = Empezar
rules-board = Tablero
rules-mask-section = La barrera en torno a una piedra nueva
rules-mask = Barrera
rules-mask-eight = Ocho losetas
rules-mask-four = Cuatro losetas
rules-mask-turns = Turnos que dura
rules-free-at = Últimas sin barrera
rules-move-section = Piedras que se pueden mover
rules-move = Mover
rules-move-any = Todas
rules-move-own = Las tuyas
rules-move-none = Ninguna
rules-trash = Descarte
rules-trash-takes-turn = Descartar gasta un turno
rules-mask-turns-detail = Cuánto siguen cerradas las losetas
rules-free-at-detail = Con tan pocas vacías, no se cierra ninguna
rules-trash-detail = Se puede descartar cualquier piedra
rules-trash-takes-turn-detail = Si no, descartas y luego juegas
rules-base-detail = Cada piedra más multiplica por esto
rules-scoring-section = Una cadena vale
rules-scoring = Puntuación
rules-scoring-power = Potencia
rules-scoring-stones = Sus piedras
rules-scoring-links = Sus uniones
rules-base = Base
rules-blocked = Losetas bloqueadas
rules-tile = Loseta { $square }, { $blocked ->
        [yes] bloqueada
       *[no] abierta
    }
rules-columns = Columnas { $first } a { $last }
rules-capture = Capturas
rules-capture-none = Ninguna
rules-capture-sandwich = Sándwich
rules-capture-surround = Cerco
rules-capture-detail = Una piedra captura { $sandwich ->
        [yes] cada serie del otro color que encierre en su fila o columna
       *[no] cada grupo del otro color al que deje sin losetas vacías al lado
    }. En las últimas losetas no se captura.
rules-captured = Piedras capturadas
rules-captured-removed = Quitarlas
rules-captured-flipped = Voltearlas
rules-save = Guardar
rules-test = Probar
test-title = Prueba de las reglas
test-running = La máquina, en dificultad media, juega { $games } veces contra sí misma.
test-no-game = Con estas reglas no hay juego: da igual dónde vaya cada piedra.
test-fairness = { $fairness ->
        [fair] Justas
        [first] Injustas, porque conviene empezar
        [second] Injustas, porque conviene no empezar
       *[unknown] Hubo muy pocas victorias para saber si son justas
    }: el primer jugador ganó { $first } y el segundo, { $second }.
test-decisive = { $decisive ->
        [yes] Decisivas
       *[no] Poco decisivas
    }: { $draws ->
        [0] no hubo empates
        [one] hubo 1 empate
       *[other] hubo { $draws } empates
    }.
test-always-ends = Finitas: toda partida tiene que terminar.
test-can-be-prolonged = No siempre finitas: estas partidas terminaron, pero las piedras pueden dejar su loseta, así que alguna podría no hacerlo.
test-did-not-end = No finitas: { $games } de las partidas no { $games ->
        [one] terminó
       *[other] terminaron
    }.
strings-title = Cadenas
strings-alike = { NUMBER($count) } { $closed ->
        [yes] { $count ->
                [one] bucle
               *[other] bucles
            }
       *[no] { $count ->
                [one] cadena
               *[other] cadenas
            }
    } de { $length }
strings-each = { $score } c/u
strings-rest = y { NUMBER($count) } { $count ->
        [one] cadena más corta
       *[other] cadenas más cortas
    }
strings-none = Aún no hay cadenas. Las piedras se unen por un borde de su color.
rule-place = Coloca por turnos
rule-place-text = Pon una piedra en una loseta libre. Las de alrededor quedan cerradas dos turnos para ambos bandos. Puedes girar líneas cuando quieras: eso no gasta turno.
rule-link = Únelas en cadenas
rule-link-text = Dos piedras iguales se unen por un borde de su mismo color. Una cadena de dos vale 100, y cada piedra más la multiplica por diez. Por eso casi siempre decide la cadena más larga.
rule-arrange = Cada bando ordena a su favor
rule-arrange-text = Con el tablero lleno, cada bando gira las líneas como convenga a sus piedras y suma los puntos de ese tablero. Aquí las Negras logran una cadena de cinco y las Blancas, dos de tres. Ganan las Negras.
online-title = En línea
ask-done = ¿Terminaste de ordenar?
ask-done-why = Después no podrás cambiar tu tablero.
ask-done-hand-over = Tu tablero quedará oculto y no podrás cambiarlo. Luego pasa el dispositivo a las Blancas.
ask-done-no = Aún no
ask-done-yes = Terminar
ask-resign = ¿Terminar esta partida?
ask-resign-why = Gana tu rival.
ask-resign-unjoined = Su código dejará de funcionar.
ask-resign-no = Seguir
ask-resign-yes = Terminar
