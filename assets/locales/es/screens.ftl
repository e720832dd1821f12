### Spanish. The English file has the comments.

back = Atrás
open-link = Abrir enlace copiado
columns = Columnas
rows = Filas

menu-resume-puzzle = Seguir con el puzle
menu-resume-clues = Seguir con las pistas
menu-resume-stones = Seguir con las piedras
menu-games-detail = { NUMBER($games) } en curso
menu-daily = Reto diario
menu-daily-solved = Resuelto
menu-daily-clues = Pistas del día
menu-streak = { $days ->
        [0] Días pasados
        [one] Racha de 1 día
       *[other] Racha de { NUMBER($days) } días
    }
menu-journey-done = Completado
menu-clues-detail = De fácil a difícil
menu-puzzle-detail = A tu medida
menu-stones-detail = Para dos
menu-online-detail = A distancia
menu-online-due = Te toca{ $matches ->
        [one] { "" }
       *[other] { " " }en { $matches } partidas
    }
menu-leaderboards = Puntos
menu-statistics = Estadísticas
menu-learn = Guía
menu-about = Acerca de y privacidad
menu-back = Continuar

games-title = Tus partidas
games-puzzle = Puzle, { $size }
games-daily = Diario, { $date }
games-clues = Pistas: { $recipe }
games-daily-clues = Pistas, { $date }
games-solved-in = Resuelto en { $time }
games-friend = Piedras para dos
games-computer = Piedras, { $level }
games-match = Partida { $code }
games-not-begun = Aún sin jugadas
games-matching = Encajando, { moves }
games-aligning = Alineando, { moves }
games-placing = Colocando, { moves }
games-arranging = Ordenando
games-finished = Terminada
games-unsent = Pendiente de envío
games-more = Más opciones de { $name }
games-delete = Eliminar
games-undelete = Recuperar lo eliminado

puzzle-title = Puzle
puzzle-size = Tamaño
puzzle-ranked-size = La clasificación es para { $size }. En otros tamaños se guardan tus récords.
puzzle-deals = Retos
puzzle-restart = Reiniciar
puzzle-restart-detail = El mismo reto otra vez, sin puntuar
puzzle-share-detail = Envía este reto como enlace
puzzle-open-detail = Un reto, una partida o reglas
puzzle-deal = Nuevo reto

designs-title = Diseños
designs-warning = Al elegir uno se crea un tablero nuevo. Puedes deshacerlo.
designs-for-clues = Las pistas se juegan en los diseños donde el color de un borde se ve de un vistazo.
designs-help = Guía de { design }
designs-next = Diseño siguiente
designs-previous = Diseño anterior
designs-match = Estas encajan
designs-mismatch = Estas no
designs-gradient-rule = Recorre la loseta en sentido horario: cada borde cuenta como el color con el que empieza. Uno que empieza en { fade-dark } debe unirse a otro que empiece en { fade-dark }, y { fade-light } con { fade-light }.
designs-gradient-trap = Parecen continuas, pero en la unión la de arriba empieza en { fade-light } y la de abajo en { fade-dark }.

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
strings-close = Cerrar

leaderboards-title = Clasificación
leaderboard = Clasificación
leaderboard-device = Dispositivo
leaderboard-server = Global
leaderboard-period = Periodo
leaderboard-all-time = Siempre
leaderboard-week = Esta semana
leaderboard-daily = Reto diario
leaderboard-waiting = Por enviar: { NUMBER($count) } { $count ->
        [one] puntuación
       *[other] puntuaciones
    }.
leaderboard-private = Tus puntuaciones no se publican aquí. Cámbialo en Ajustes, con «Publicar mis puntos».
leaderboard-sign-in = Inicia sesión en { $name } para ver sus puntuaciones.
leaderboard-own-screen = { $name } muestra sus puntuaciones en su propia pantalla.
leaderboard-empty = Aún no hay puntuaciones. Resuelve un tablero nuevo de { $size } con este diseño, sin ayuda.
leaderboard-percentile = Estás en el top { $percent }%
leaderboard-best = Los mejores
leaderboard-fetching = Cargando las puntuaciones…

statistics-title = Estadísticas
statistics-solved = Resueltos
statistics-streak = Racha diaria
statistics-longest = Máxima
statistics-bests = Récords personales
statistics-empty = Resuelve un puzle y aquí verás tu mejor puntuación y tiempo para su diseño y tamaño.
statistics-tally = { $size } · { NUMBER($solved) } { $solved ->
        [one] resuelto
       *[other] resueltos
    }
statistics-best = Mejor
statistics-average = Media reciente
statistics-chart = Tus últimos tiempos, desde el más antiguo
statistics-no-clues = Resuelve un puzle de pistas sin ayuda y aquí verás tus tiempos para su dificultad y tamaño.
statistics-record = Victorias: { NUMBER($wins) } · derrotas: { NUMBER($losses) } · empates: { NUMBER($draws) }
statistics-sides = Negras: { NUMBER($black) } · Blancas: { NUMBER($white) } · empates: { NUMBER($draws) }
statistics-no-stones = Termina una partida de piedras y aquí verás tus victorias y derrotas contra ese rival.
statistics-unranked = no puntúa

learn-title = Cómo jugar
learn-puzzle = Aprende el puzle
learn-puzzle-detail = Seis jugadas
learn-stones = Aprende las piedras
learn-stones-detail = Tres jugadas
learn-designs = Qué debe unirse
learn-designs-detail = En cada diseño
learn-touch = Gestos
learn-tap = Tocar
learn-tap-does = Girar una loseta en sentido horario
learn-double-tap = Doble toque
learn-double-tap-does = Girarla en sentido antihorario
learn-handle = Tirador
learn-handle-does = Girar su fila o columna; en pistas, mantenlo para fijarla
learn-line-keys-do = Girar la fila o columna del cursor; con Mayús, fijarla
learn-clue-keys-do = Pista siguiente, marcar o volver, mantener
learn-hold = Toque largo
learn-hold-does = Diseño siguiente; o piedras, cuando todo encaja
learn-drag = Arrastrar
learn-drag-does = Desplazar el tablero, que no tiene fin
learn-pinch = Pellizcar
learn-pinch-does = Zoom
learn-keys = Teclas
learn-arrows = Flechas
learn-arrows-does = Mover el cursor
learn-space = Espacio
learn-space-does = Girar; con Mayús, en sentido antihorario
learn-undo-keys-do = Deshacer, rehacer, ayuda
learn-new-keys-do = Tablero nuevo, diseño siguiente, piedras
learn-stone-keys-do = Tomar una piedra negra o blanca
learn-longest-key-does = Ver la cadena negra más larga; con Mayús, la blanca
learn-move-keys-do = Mover o descartar una piedra
learn-tab = Tab, Esc
learn-tab-does = Botones, menú

rule-match = 1 · Encaja todos los bordes
rule-match-text = Gira las losetas hasta unir negro con negro y blanco con blanco. Una loseta roja y suelta tiene un borde que no encaja. El tablero da la vuelta: arriba se une con abajo, y la izquierda con la derecha.
rule-align = 2 · Descubre el patrón oculto
rule-align-text = Ahora giran líneas enteras. Las losetas amarillas difieren de un patrón oculto: gira sus líneas hasta que no quede ninguna. El par suma el mínimo de jugadas de cada uno de los dos pasos. Con menos jugadas y menos tiempo ganas más puntos.
rule-place = Coloca por turnos
rule-place-text = Pon una piedra en una loseta libre. Las de alrededor quedan cerradas dos turnos para ambos bandos. Puedes girar líneas cuando quieras: eso no gasta turno.
rule-link = Únelas en cadenas
rule-link-text = Dos piedras iguales se unen por un borde de su mismo color. Una cadena de dos vale 100, y cada piedra más la multiplica por diez. Por eso casi siempre decide la cadena más larga.
rule-arrange = Cada bando ordena a su favor
rule-arrange-text = Con el tablero lleno, cada bando gira las líneas como convenga a sus piedras y suma los puntos de ese tablero. Aquí las Negras logran una cadena de cinco y las Blancas, dos de tres. Ganan las Negras.

settings-title = Ajustes
settings-language = Idioma
settings-language-system = El del dispositivo
settings-language-note = Las traducciones las hizo un modelo de lenguaje y ninguna persona las ha revisado.
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-seeing = Visión
settings-alternative-colours = Azul y naranja
settings-alternative-colours-detail = En vez de verde y rojo
settings-mark-edges = Señalar bordes erróneos
settings-large-text = Texto más grande
settings-less-motion = Menos movimiento
settings-show-clock = Mostrar el reloj
settings-playing = Juego
settings-post-scores = Publicar mis puntos
settings-post-scores-detail = En la clasificación global
settings-sound = Sonido
settings-vibration = Vibración
settings-left-handed = Mano izquierda
settings-confirm-stones = Confirmar cada piedra
settings-start-in-stones = Empezar en piedras
settings-theme-detail = Sistema sigue a tu dispositivo, de día y de noche.
settings-mark-edges-detail = Una muesca en cada borde que no encaja
settings-large-text-detail = Aunque el del sistema sea pequeño
settings-less-motion-detail = Las losetas saltan y nada se desliza
settings-show-clock-detail = Oculto, sigue contando
settings-sound-detail = Una nota suave en cada jugada
settings-vibration-detail = Un leve pulso en cada jugada
settings-left-handed-detail = Invierte los botones
settings-confirm-stones-detail = Pregunta antes de colocarla
settings-start-in-stones-detail = Se abre en el juego de piedras
settings-double-tap-detail = La espera del segundo toque
settings-long-press-detail = Cuánto hay que mantener
settings-double-tap = Doble toque
settings-long-press = Toque largo
settings-aids = Quién va ganando, en piedras
settings-aids-never = Ocultar
settings-aids-unrated = Solo sin rating
settings-aids-always = Siempre
settings-aids-detail = La cadena más larga posible de cada bando y «Ordenar por mí».
settings-backup = Respaldo y traslado
settings-export = Exportar un respaldo
settings-export-detail = Un archivo con todo lo tuyo. No lo compartas
settings-import = Importar un respaldo
settings-import-detail = Se suma a lo que hay aquí
settings-milliseconds = { $milliseconds } ms

about-title = Acerca de
about-inventor = Inventado por Victor Engel
about-version = Versión { $version }
about-privacy-detail = Qué se guarda y dónde
about-screen-reader = Lectores de pantalla
about-screen-reader-text = Un lector de pantalla no puede leer esta app, pero sí la versión web del juego. Con un respaldo puedes llevar allí tus partidas.
about-screen-reader-link = Enviar el enlace de la versión web
about-licences = Licencias
about-licences-text = El juego es de código abierto, con licencia MIT o Apache 2.0. Está hecho con Bevy y usa las fuentes Manrope y Noto Sans, con la SIL Open Font License. NOTICES.txt, que viene con el juego, contiene las licencias de todas sus partes.

online-title = En línea
online-new = Nueva partida
online-new-detail = Reglas: { $rules } (se eligen en Piedras)
online-join = Unirse con un código
online-matches = Tus partidas
online-none = Aún no hay ninguna.
online-fetching = Cargando tus partidas…
online-you-are = Eres { $name }
online-delete = Eliminar mi jugador
online-friend = Juega con un amigo
online-clock = El reloj de una partida nueva
online-pace = { $pace ->
        [live] En vivo
        [slow] Lenta
       *[none] Sin reloj
    }
online-timed = { $pace }{ $rated ->
        [yes] , con rating
       *[no] { "" }
    }
online-match-progress = { $stage } · { moves }
online-match-detail = { $code } · { $kind }
online-invitation = Tu invitación
online-rematch = Ofrece revancha
online-stale = { $why }{ $any ->
        [yes] { " " }Esta es la última lista recibida.
       *[no] { "" }
    }
online-invitation-kept = La invitación { $code } espera al servidor.
online-no-player = Tú
online-notify = Avisarme cuando me toque
online-notify-detail = Con una notificación de este navegador
online-transfer-how = Para usar tu jugador en otro dispositivo o navegador, muestra tu código aquí y escríbelo allí.
online-transfer = Mostrar mi código
online-take-over = Escribir mi código
transfer-how = En el otro dispositivo, elige Menú, En línea, Escribir mi código.
transfer-care = Sirve una sola vez, durante { $minutes } minutos. Quien lo escriba podrá jugar en tu nombre, así que no lo compartas.
seek-title = Buscar rival, para una partida con rating
seek-name = { $live ->
        [yes] En vivo
       *[no] Lenta
    }
seek-detail = { $live ->
        [yes] 5 min por bando
       *[no] 3 días por jugada
    }
seek-waiting = Buscando…
seek-cancel = Toca para parar
seek-unreachable = Sin conexión
seek-meanwhile = Mientras, juega con la máquina
rating = { $value }{ $provisional ->
        [yes] ?
       *[no] { "" }
    }
ladder-title = Ranking
ladder-own = Tu rating
ladder-near-you = Tu puesto
ladder-empty = Aún no hay nadie en el ranking.
ladder-games-needed = Tu rating es provisional, de ahí el signo de interrogación. Entrará en el ranking tras { $games ->
        [one] 1 partida más
       *[other] { $games } partidas más
    }.
ladder-about = Las partidas de «Buscar rival» cuentan para el rating. Todos empiezan con 1500.
online-inviting = Esperando rival
online-your-turn = Tu turno
online-their-turn = Turno rival
online-won = Victoria
online-lost = Derrota
online-drawn = Empate
online-abandoned = No jugada

keypad-title = Código de partida
keypad-transfer-title = Código de tu jugador
keypad-take-over = Usar ese jugador
keypad-erase = Borrar
keypad-join = Unirse
keypad-joining = Entrando…

invite-title = Invita a alguien
invite-how = La otra persona escribe este código, escanea la imagen o abre tu enlace.
invite-cancel = Cancelar partida
invite-send = Enviar enlace

match-title = Partida
match-about = { $present ->
        [yes] Presente
       *[no] Ausente
    } · llevas { colour } · partida { $code }
match-may-leave = Puedes irte y volver. Si tu rival se ausenta mucho tiempo, podrás reclamar la victoria.
match-ratings = Rating: tú { $own }, rival { $opponent }
match-clock-terms = { $live ->
        [yes] Tienes 5 minutos, 5 segundos más por jugada y 5 minutos para ordenar.
       *[no] Tienes 3 días por jugada y 3 para ordenar.
    } El reloj corre aunque no estés y, si se agota, pierdes.
match-resign = Abandonar
match-claim = Reclamar victoria

ask-hint = ¿Quieres ayuda?
ask-hint-why = Con ayuda, esta partida no contará para la clasificación ni para tus récords.
ask-hint-no = Ahora no
ask-hint-yes = Ver ayuda

ask-post = ¿Publicar tus puntos?
ask-post-why = Tus partidas puntuables irían al servidor del juego, donde todos ven tus mejores puntuaciones con un nombre inventado. Puedes cambiarlo en Ajustes.
ask-post-no = No publicar
ask-post-yes = Publicar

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

ask-delete = ¿Eliminar tu jugador?
ask-delete-why = El servidor olvida tu nombre y tus puntuaciones, y abandonas tus partidas abiertas. No se publicarán más puntuaciones, salvo que lo pidas.
ask-delete-no = No
ask-delete-yes = Eliminar

ask-take-over = ¿Cambiar de jugador?
ask-take-over-why = Este dispositivo ya tiene un jugador. Sus puntuaciones y partidas seguirán en el servidor, y puedes volver a él desde En línea.
ask-take-over-yes = Cambiar
ask-oldest = ¿Eliminar partidas viejas?
ask-oldest-why = Tienes más de { $limit } partidas sin terminar. { $oldest ->
        [one] Puedes eliminar la que lleva más tiempo sin jugarse.
       *[other] Puedes eliminar las { $oldest } que llevan más tiempo sin jugarse.
    }
ask-oldest-no = Conservar

ask-settings = ¿Qué ajustes?
ask-settings-why = El respaldo tiene ajustes distintos de los de este dispositivo.
ask-player = ¿Qué jugador en línea?
ask-player-why = El respaldo tiene un jugador distinto del de este dispositivo. El que no elijas conserva sus puntuaciones y partidas en el servidor, y puedes volver a él desde En línea.
ask-backup-own = Del dispositivo
ask-backup-theirs = Del respaldo
