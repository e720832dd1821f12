### Spanish. The English file has the comments.

refused-not-your-turn = No es tu turno.
refused-out-of-turn = Es el turno de las { colour }.
refused-too-long = Una partida no puede pasar de { $moves } jugadas.
refused-pinned = El clavo sujeta esa línea: ya está bien.
refused-locked = Esa línea está fijada. Mantén pulsado su tirador para soltarla.
refused-full = El tablero está lleno.
refused-occupied = Esa loseta ya tiene una piedra.
refused-blocked = Esa loseta está bloqueada.
refused-masked = Esa loseta está cerrada este turno: queda junto a una piedra nueva.
refused-no-stone = Esa loseta no tiene piedra.
refused-not-own = Esa piedra no es tuya.
refused-no-moving = En esta partida no se pueden mover piedras.
refused-no-trash = En esta partida no se puede descartar.
refused-still-placing = Primero llena el tablero.
refused-over = La partida terminó.
refused-undo = No hay nada que deshacer.
refused-redo = No hay nada que rehacer.
refused-position = Eso no se puede jugar ({ $cause }).
refused-rules = Estas reglas tienen un error en la línea { $line }. { $advice }
refused-rule-file = Eso no es un respaldo ni un archivo de reglas, que es un texto de hasta { $kilobytes } kB.
rule-advice = { $field ->
        [version] Quizá sean para una versión más nueva del juego.
        [name] El nombre es una sola línea corta, entre comillas dobles.
        [size] Las piedras necesitan un tablero de lados pares, de 4 a 12, como size: (8, 10).
        [mask_turns] La barrera dura un número entero de turnos, de 0 a 144.
        [mask_shape] La forma de la barrera es Eight o Four.
        [free_at] Las últimas losetas sin barrera son un número entero, de 0 a 255.
        [move_stones] Las piedras que se pueden mover son Any, Own o Never.
        [trash] El descarte es true o false.
        [trash_takes_turn] Que descartar gaste un turno se indica con true o false.
        [scoring] La puntuación es Stones, o Power con una base de 2 o más, como Power(10).
        [blocked] Las losetas bloqueadas van dentro del tablero, se cuentan desde (1, 1) y deben dejar dónde jugar.
        [capture] La captura es Never, Sandwich o Surround.
       *[captured] Las piedras capturadas son Removed o Flipped.
    }
rule-advice-unknown = El juego no tiene ninguna regla llamada «{ $field }».
rule-advice-repeated = La regla «{ $field }» aparece dos veces.
rule-advice-punctuation = Revisa las comas, los paréntesis y las comillas. Una regla es un nombre, dos puntos y un valor, como size: (8, 10).
refused-no-rules = Ese archivo no contiene reglas. Una regla es un nombre, dos puntos y un valor, como size: (8, 10).
refused-code = El enlace o código está incompleto, mal escrito o es de una versión más nueva ({ $cause }).
refused-no-link = En lo copiado no hay ningún enlace ni código de este juego.
refused-invitation = Esa invitación está incompleta o mal escrita: su código tiene { $digits } dígitos.
refused-clue-link = Ese enlace a un puzle de pistas está incompleto o mal escrito.
refused-level = No existe el nivel { $level }: el viaje tiene { $last }.
refused-link-parts = Sus partes no concuerdan.
refused-file = No se pudo leer el archivo ({ $cause }).
share-copied = Copiado. Pégalo donde quieras.
share-failed = No se pudo abrir el menú de compartir.
share-refused-by-browser = El navegador no permitió compartir.
share-too-long = Esta partida tiene demasiadas jugadas para caber en un enlace.
paste-failed = No se pudo leer el portapapeles.
paste-refused-by-browser = El navegador no permitió pegar.
clipboard-failed = Ahora no se puede usar el portapapeles.
share-how-to-open = Para abrirlo, copia este mensaje. En { title }, elige Menú, Puzle, Abrir enlace copiado.
server-out-of-reach = El servidor no responde o está ocupado. Inténtalo más tarde.
server-unknown-player = El servidor no conoce a este jugador.
server-no-such-match = Esa partida no existe o no participas en ella.
server-seat-taken = Esa partida ya tiene dos jugadores o terminó.
server-too-many-matches = Tienes demasiadas partidas abiertas. Termina una primero.
server-deal-used = Ya publicaste una puntuación de este puzle.
server-refused = El servidor rechazó la solicitud ({ $cause }).
player-not-deleted = No se eliminó nada. { $why }
player-leaving = El servidor aún no confirma que eliminó tu jugador. El juego sigue insistiendo.
transfer-unknown = Ese código está mal escrito, ya se usó o caducó. Crea otro en el otro dispositivo.
player-not-stored = Este dispositivo no puede guardar tu jugador y perderías tu lugar en la partida. Libera espacio o sal de la navegación privada, y vuelve a intentarlo.
player-deleted = Tu jugador y tus puntuaciones ya no están en el servidor.
score-refused = { $leaderboard }: se rechazó una puntuación ({ $why })
store-unavailable = { $store } no está disponible aquí.
store-signing-in = Iniciando sesión en { $store }…
store-failed = No se pudo abrir { $store } ({ $cause }).
store-busy = hay otra pantalla abierta
store-signed-out = { $how } Hasta entonces, tus puntuaciones quedan guardadas.
game-center-sign-in = Inicia sesión en Game Center desde los ajustes del dispositivo.
play-games-sign-in = Inicia sesión en Play Juegos para ver sus clasificaciones.
file = El archivo de { $file ->
        [game] una de tus partidas
        [games] tu lista de partidas
        [older] tu lista de partidas
        [clock] tiempo de tu partida
        [days] tus retos diarios
        [clue] tus puzles de pistas
        [problem] tus problemas diarios
        [results] tus victorias y derrotas
        [matches] tu lista de partidas en línea
        [journey] tu viaje
        [settings] tus ajustes
        [consent] tus ajustes
        [scores] tus puntuaciones
        [outbox] puntuaciones sin enviar
        [statistics] tus estadísticas
        [setup] opciones de tu juego de piedras
        [presets] tus variantes de reglas
        [players] tu jugador en línea
       *[other] { $file }
    }
file-newer = { file } es de una versión más nueva del juego. { $outcome }
file-too-large = { file } ocupa más de { $megabytes } MB. { $outcome }
file-damaged = { file } está dañado. { $outcome }
file-unreadable = { file } no se pudo leer ({ $why }). { $outcome }
file-set-aside = Se conserva como { $name }.
file-left = Se deja como está, así que no se guardará nada nuevo en él.
save-failed = No se puede guardar la partida: { $why }. Puedes seguir jugando.
storage-other-copy = hay otra copia del juego abierta
storage-other-tab = el juego está abierto en otra pestaña
storage-off = este navegador no deja que la página guarde datos
storage-full = el almacenamiento del navegador está lleno
storage-refused = el navegador no lo permitió
storage-may-be-erased = Safari borra tus partidas tras una semana sin entrar. Para conservarlas, exporta un respaldo en Ajustes, añade el juego a la pantalla de inicio e impórtalo allí.
cause-disk-full = no queda espacio en el dispositivo
cause-not-allowed = el juego no tiene permiso
cause-not-found = no existe ese archivo o carpeta
cause-folder = es una carpeta
language-not-fetched = No se pudo descargar ese idioma. Se descargará cuando haya conexión.
game-kept = Tu partida anterior queda guardada. Deshacer te lleva a ella.
backup-written = Respaldo guardado.
backup-too-much = Un respaldo admite hasta { NUMBER($games) } partidas y { $megabytes } MB. Elimina algunas partidas primero.
backup-failed = No se pudieron abrir los archivos del dispositivo.
backup-drop-it = No se pudo abrir el selector de archivos. Arrastra el respaldo a esta ventana.
backup-imported = { $games ->
        [0] Respaldo importado. Todas sus partidas ya estaban aquí.
        [one] Respaldo importado, con 1 partida más.
       *[other] Respaldo importado, con { NUMBER($games) } partidas más.
    }
backup-not-imported = No se pudo guardar el respaldo: { $why }.
backup-damaged = Ese archivo está dañado o no es un respaldo de este juego. No se cambió nada.
backup-newer = Ese respaldo es de una versión más nueva del juego. Actualiza el juego primero. No se cambió nada.
backup-too-large = Ese archivo es demasiado grande: un respaldo admite hasta { NUMBER($games) } partidas y { $megabytes } MB. No se cambió nada.
backup-further = Respaldo importado. Partidas nuevas: { NUMBER($added) }. Partidas con más jugadas: { NUMBER($further) }.
refused-encoding = Ese archivo no está guardado en UTF-8. Si contiene reglas, vuelve a guardarlo como texto UTF-8.
player-unknown = El servidor no conoce a { $name }. Este dispositivo guarda el jugador por si vuelve a conocerlo. Puedes empezar de cero desde En línea.
player-forgotten = El servidor no conoce a ese jugador, así que solo se ha quitado de este dispositivo.
