### Spanish. The English file has the comments.

shade-dark = { $design ->
        [wavy] rosa
       *[basic] negro
    }
shade-light = { $design ->
        [wavy] azul
       *[basic] blanco
    }
line-row = la fila { $number }
line-column = la columna { $number }
journey-title = Viaje
journey-progress = { $solved } de { $levels }
calendar-title = Calendario
calendar-month = { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
calendar-weekday = { $day ->
        [1] Lu
        [2] Ma
        [3] Mi
        [4] Ju
        [5] Vi
        [6] Sá
       *[other] Do
    }
calendar-previous = Mes anterior
calendar-later = Mes siguiente
calendar-puzzle = { $what }{ $state ->
        [solved] { " " }· Resuelto
        [begun] { " " }· Empezado
       *[new] { "" }
    }
back = Atrás
open-link = Abrir enlace copiado
columns = Columnas
rows = Filas
menu-games-detail = { NUMBER($games) } en curso
menu-journey-done = Completado
menu-about = Acerca de y privacidad
menu-back = Continuar
games-title = Tus partidas
games-not-begun = Aún sin jugadas
games-aligning = Alineando, { moves }
games-finished = Terminada
games-unsent = Pendiente de envío
games-more = Más opciones de { $name }
games-delete = Eliminar
games-undelete = Recuperar lo eliminado
puzzle-size = Tamaño
puzzle-restart = Reiniciar
puzzle-deal = Empezar
designs-title = Diseños
designs-help = Guía de { design }
designs-next = Diseño siguiente
designs-previous = Diseño anterior
designs-match = Estas encajan
designs-mismatch = Estas no
designs-gradient-rule = Recorre la loseta en sentido horario: cada borde cuenta como el color con el que empieza. Uno que empieza en { fade-dark } debe unirse a otro que empiece en { fade-dark }, y { fade-light } con { fade-light }.
designs-gradient-trap = Parecen continuas, pero en la unión la de arriba empieza en { fade-light } y la de abajo en { fade-dark }.
strings-close = Cerrar
leaderboards-title = Clasificación
leaderboard = Clasificación
leaderboard-device = Dispositivo
leaderboard-server = Global
leaderboard-period = Periodo
leaderboard-all-time = Siempre
leaderboard-week = Esta semana
leaderboard-daily = Hoy
leaderboard-waiting = Por enviar: { NUMBER($count) } { $count ->
        [one] puntuación
       *[other] puntuaciones
    }.
leaderboard-private = Tus puntuaciones no se publican aquí. Cámbialo en Ajustes, con «Publicar mis puntos».
leaderboard-sign-in = Inicia sesión en { $name } para ver sus puntuaciones.
leaderboard-own-screen = { $name } muestra sus puntuaciones en su propia pantalla.
leaderboard-empty = Aún no hay puntuaciones. Resuelve un tablero nuevo de { $size } con este diseño, sin ayuda.
leaderboard-percentile = Estás en el top { $percent }%
leaderboard-your-place = Tu puesto
leaderboard-best = Los mejores
leaderboard-fetching = Cargando las puntuaciones…
statistics-solved = Resueltos
statistics-streak = Racha diaria
statistics-longest = Máxima
learn-title = Cómo jugar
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
learn-clue-keys-do = Pista siguiente, unir, suponer o volver, mantener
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
about-licences = Licencias
about-licences-text = El juego es de código abierto, con licencia MIT o Apache 2.0. Está hecho con Bevy y usa las fuentes Manrope y Noto Sans, con la SIL Open Font License. NOTICES.txt, que viene con el juego, contiene las licencias de todas sus partes.
online-you-are = Eres { $name }
transfer-care = Sirve una sola vez, durante { $minutes } minutos. Quien lo escriba podrá jugar en tu nombre, así que no lo compartas.
keypad-transfer-title = Código de tu jugador
ask-post = ¿Publicar tus puntos?
ask-post-why = Tus partidas puntuables irían al servidor del juego, donde todos ven tus mejores puntuaciones con un nombre inventado. Puedes cambiarlo en Ajustes.
ask-post-no = No publicar
ask-post-yes = Publicar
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
ask-hint = ¿Quieres ayuda?
ask-hint-no = Ahora no
ask-hint-why = Con ayuda, esta partida no contará para la clasificación ni para tus récords.
ask-hint-yes = Ver ayuda
puzzle-open-detail = Lo que alguien te envió
puzzle-ranked-size = La clasificación es para { $size }. En otros tamaños se guardan tus récords.
puzzle-restart-detail = El mismo puzle otra vez, sin puntuar
puzzle-share-detail = Envía este puzle como enlace
puzzle-title = Puzle
statistics-bests = Récords personales
statistics-empty = Resuelve un puzle y aquí verás tu mejor puntuación y tiempo para su diseño y tamaño.
statistics-tally = { $size } · { NUMBER($solved) } { $solved ->
        [one] resuelto
       *[other] resueltos
    }
statistics-unranked = no puntúa
clues-grade = Dificultad
clues-grade-detail = { $grade ->
        [easy] Cada línea se deduce de una pista y de las líneas que ya conoces.
        [medium] Una o dos veces tendrás que suponer algo y verlo fallar.
       *[hard] Hacen falta tres hipótesis o más, y una de ellas es larga.
    }
clues-restart-detail = El mismo puzle otra vez. El tiempo no contará
clues-share-detail = Envía este puzle como enlace
clues-title = Pistas
statistics-average = Media reciente
statistics-best = Mejor
statistics-chart = Tus últimos tiempos, desde el más antiguo
statistics-no-clues = Resuelve un puzle de pistas sin ayuda y aquí verás tus tiempos para su dificultad y tamaño.
statistics-no-stones = Termina una partida de piedras y aquí verás tus victorias y derrotas contra ese rival.
statistics-record = Victorias: { NUMBER($wins) } · derrotas: { NUMBER($losses) } · empates: { NUMBER($draws) }
statistics-sides = Negras: { NUMBER($black) } · Blancas: { NUMBER($white) } · empates: { NUMBER($draws) }
