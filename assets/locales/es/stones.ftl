### Spanish. The English file has the comments.

header-draw = Empate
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
score-longest-spoken = La cadena más larga posible de las { colour }: { $length }
score-time-left = Quedan { $time }
score-prisoners = { $count } { $count ->
        [one] captura
       *[other] capturas
    }
score-string = { $length ->
        [0] Sin cadena
       *[other] Cadena de { $length }
    }
score-possible = Posible: { $length }
score-for-now = por ahora
score-best = Ideal de { colour }
hint-searching = Buscando una buena jugada…
hint-stone = { $kind ->
        [move] Prueba a mover la piedra del marco blanco al verde.
        [trash] Prueba a descartar la piedra del marco.
       *[place] Prueba la loseta del marco.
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
board-slid = { $short ->
        [yes] Deslizado
       *[no] Tablero deslizado a la cadena
    }
review-graph = Opciones
review-better = { $kind ->
        [move] Era mejor mover la piedra del marco blanco al verde.
        [trash] Era mejor descartar la piedra del marco.
       *[place] Era mejor la loseta del marco.
    }
review-key-move = La jugada { $number }, tachada, dejó a las { colour } con cerca del { $percent } %.
status-first-stone = Toca o arrastra una piedra para empezar.
status-turn = Juegan { colour }.
status-your-turn = Te toca. Llevas las { colour }.
status-thinking = { $name } está pensando…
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
games-computer = Piedras, { $name }
games-match = Partida { $code }
games-placing = Colocando, { moves }
games-arranging = Ordenando
stones-title = Piedras
stones-computer-starts = Empieza la máquina
stones-computer-starts-detail = Juega el primer turno y elige su color
stones-rules = Reglas
stones-purpose = { $preset ->
        [quick] { $size }, en cinco minutos
        [classic] También se mueve y se descarta
       *[tournament] { $size }, como en línea
    }
stones-change-rules = Elige o cambia cada regla
stones-start = Empezar
rules-board = Tablero
rules-mask-section = Las losetas que cierra una piedra nueva
rules-mask = Cerradas
rules-mask-eight = Ocho losetas
rules-mask-four = Cuatro losetas
rules-mask-turns = Turnos que dura
rules-free-at = Últimas siempre abiertas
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
test-running = La máquina juega { $games } veces contra sí misma.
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
rule-place-text = Pon una piedra en una loseta libre. { $closing } Puedes girar líneas cuando quieras: eso no gasta turno.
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

## The way in

stones-computer = Contra la máquina
stones-person = Con otra persona
stones-person-detail = { $online ->
        [yes] Codo con codo o a distancia
       *[no] Codo con codo, en este dispositivo
    }
stones-here = En este dispositivo
stones-other-rules = Otras reglas
rules-title = { $preset ->
        [classic] Reglas del inventor
        [match] Tablero abierto
        [duel] Tablero cuadrado
        [quick] Partida rápida
       *[tournament] Partida completa
    }

## The eight opponents

opponent-name = { $number ->
        [1] Pollito
        [2] Conejo
        [3] Rana
        [4] Gato
        [5] Oso
        [6] Zorro
        [7] Tigre
       *[8] Búho
    }
opponent-character = { $number ->
        [1] Acaba de aprender y le gustan las líneas rectas.
        [2] Hace buenas cadenas, pero apenas mira las tuyas.
        [3] Ha aprendido a estorbarte.
        [4] Prevé un poco.
        [5] Se toma su tiempo y rara vez falla.
        [6] Prevé mucho.
        [7] Castiga casi todos los errores.
       *[8] El más fuerte de todos, y el más seguro al final.
    }
opponent-place = { $name } · rival { $number } de 8
opponent-spoken = { $opponent }{ $beaten ->
        [yes] , ya le ganaste
       *[no] { "" }
    }
opponent-wins = Gana { $name }
opponent-next = Ahora toca { $name }.

## Why a move is good

why-joins = Une dos cadenas en una de { $length }.
why-cuts = Impide que dos cadenas de las { colour } se unan aquí en una de { $length }.
why-shortens = { $length ->
        [0] Deja a las { colour } sin cadena.
       *[other] Reduce a { $length } la cadena más larga de las { colour }.
    }
why-lengthens = Hace posible una cadena de { $length }.
why-blocks = Ocupa una loseta que daría a las { colour } una cadena de { $length }.
why-two-ways = Deja dos caminos, en los aros, a una cadena de { $length } o más.
why-closes = Cierra la loseta del aro, que daría a las { colour } una cadena de { $length }.
why-links = Puede formar parte de una cadena de { $length }.
why-denies = Ocupa una loseta que las { colour } podrían usar en una cadena de { $length }.
why-scores = Sube en { $points } la mejor puntuación.
why-unknown = Es lo que prefiere el cálculo de la máquina.
review-misarranged = Se decidió al ordenar. Con las líneas así, las { colour } habrían { $wins ->
        [yes] ganado
       *[no] empatado
    }.

## A game against the computer, and the tips of a first one

two-sentences = { $first } { $second }
status-begin = Toca una loseta para poner tu piedra. Gana la cadena más larga.
status-take-stone = Te toca. Toca tu piedra sobre el tablero y luego una loseta.
status-yours = Te toca.
tip-staircase = Una cadena gira en cada piedra: haz una escalera, no una recta.
tip-closed = Una loseta con número está cerrada ese número de turnos.
tip-gaps = Juega en diagonal a tus piedras: así quedan dos formas de unirlas.
tip-later = Puede que dos piedras vecinas aún no se unan. Las losetas se giran al final.
tip-trace = Toca tu puntuación para ver la cadena más larga que podrías hacer.
tip-wrap = Una cadena puede salir por un borde y volver por el opuesto.

## Arranging

header-arranging = Une tus piedras
status-arrange-gold = El tablero está lleno. Toca cada punto dorado: gira una línea y une tus piedras.
handle-gold = dorado
status-arrange-lit = Las piedras iluminadas pueden ser una cadena. Los puntos del borde giran las líneas.
status-arrange-rest = Esa es tu cadena más larga. Unir las demás desharía un empate.
status-arranged = No se puede puntuar más. Pulsa Listo.
ask-done-short = Aún podrías hacer una cadena de { $possible }.

## The game on the board, and how it ended

button-more = Más
button-start-over = Reiniciar
closing = Una piedra nueva cierra las { $eight ->
        [yes] ocho losetas que la rodean
       *[no] cuatro losetas contiguas
    } durante { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }.
closing-ends = Nada se cierra cuando solo quedan { $tiles } losetas vacías.
closing-none = Nunca se cierra ninguna loseta.
tile-closed-for = turnos hasta que se abra: { $turns }
games-won = Ganaste
games-lost = Perdiste
games-won-by = Ganaron las { colour }
