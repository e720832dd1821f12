### Spanish. The English file has the comments.

match-other-server = El servidor de esta partida no responde.
match-not-yours = Esta partida es de otro jugador, o el servidor ya no la tiene.
match-reconnecting = Sin conexión. Reintentando…
match-move-waits = Sin conexión. Tu jugada está pendiente de envío.
match-resignation-waits = Sin conexión. Tu abandono está pendiente de envío.
match-inviting = Esperando rival. El código es { $code }.
match-unopened = { $mine ->
        [yes] Te toca.{ " " }
       *[no] { "" }
    }Los relojes empiezan cuando { $name } abra la partida.
match-outage = { $mine ->
        [yes] Te toca.{ " " }
       *[no] { "" }
    }El servidor estuvo caído, sin costarte tiempo. Los relojes siguen enseguida.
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
match-no-show = { $theirs ->
        [yes] { $name } no llegó, así que la partida no cuenta.
       *[no] No abriste la partida a tiempo, así que no cuenta.
    }
match-expired = La partida caducó.
match-move-limit = Empate: la partida llegó al límite de jugadas.
match-rematch-offered = { $result } Revancha ofrecida.
match-rematch-wanted = { $result } Tu rival pide revancha.
button-withdraw = Retirar
rated-copy = Aún juegas esta partida con rating. La máquina no interviene hasta que termine.
refused-no-server = Esta copia del juego no tiene servidor. Abre el enlace en un navegador.
share-invitation = Juega conmigo en { title }. El código es { $code }.
move-taken-back = Se anuló tu jugada. { $why }
move-overtaken = { $over ->
        [yes] La partida terminó antes de que tu última jugada llegara al servidor.
       *[no] Se descartó la jugada que esperaba aquí: ya jugaste en otro dispositivo.
    }
match-is-ready = Tu partida está lista. Búscala en Menú, Piedras, En línea.
match-calls = { $name } te espera en una partida en vivo.
match-low-time = { $live ->
        [yes] Te quedan menos de 30 segundos contra { $name }.
       *[no] Te quedan menos de 12 horas contra { $name }.
    }
invitation-kept = El servidor no responde ahora. La invitación queda guardada y el juego sigue intentándolo.
seek-paired = { $live ->
        [yes] Ya tienes rival. Tu partida anterior queda guardada.
       *[no] Ya tienes rival para tu partida lenta. Empieza cuando ambos la abran.
    }
seek-again = { $name } no llegó. Buscando otro rival…
seek-ended = Ya no buscas rival en vivo.
seek-gave-up = No llegó nadie para jugar en vivo. Una partida lenta espera varios días.
push-not-allowed = El navegador no permitió las notificaciones o no pudo activarlas.
push-lapsed = Las notificaciones se detuvieron. Puedes reactivarlas en «En línea».
transfer-spent = Tu código ya se usó o caducó.
player-afresh = Empezar de cero
player-afresh-detail = El servidor no conoce a este jugador. Se guarda, y volverá cuando el servidor lo conozca de nuevo.
player-other = Jugar como { $name }
online-new = Nueva partida
online-new-detail = Reglas: { $rules } (se eligen en Piedras)
online-custom-rules = Reglas propias
online-join = Unirse con un código
online-matches = Tus partidas
online-none = Aún no hay ninguna.
online-fetching = Cargando tus partidas…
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
online-match-time = { $stage } · quedan { $time }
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
seek-title = Buscar rival, para una partida con rating
online-crowd = Jugando ahora: { $playing }
    Otros buscan: { $live } en vivo, { $slow } lenta
seek-name = { $live ->
        [yes] En vivo
       *[no] Lenta
    }
seek-detail = { $live ->
        [yes] 5 min por bando
       *[no] 3 días por jugada
    }
seek-waiting = Buscando…
seek-held = En espera
seek-held-for = Dejaste varias partidas sin jugar, así que la búsqueda empieza en { $time }.
seek-held-for-games = La búsqueda empieza cuando juegues en las partidas lentas que te esperan.
online-minutes = { $minutes } min
seek-cancel = Toca para parar
seek-unreachable = Sin conexión
seek-meanwhile = Mientras, juega con la máquina
rating = { $value }{ $provisional ->
        [yes] { " " }(provisional)
       *[no] { "" }
    }
ladder-title = Ranking
ladder-own = Tu rating
ladder-near-you = Tu puesto
ladder-empty = Aún no hay nadie en el ranking.
ladder-games-needed = Para entrar en el ranking, juega { $games ->
        [one] 1 partida más
       *[other] { $games } partidas más
    } de al menos { $moves } jugadas.
ladder-days-needed = { $days ->
        [one] Una debe terminar en un día nuevo.
       *[other] Deben terminar en { $days } días nuevos.
    }
ladder-opponents-needed = { $opponents ->
        [one] Una debe ser contra un rival nuevo.
       *[other] Deben ser contra { $opponents } rivales nuevos.
    }
ladder-about = Las partidas de «Buscar rival» cuentan para el rating. Todos empiezan con 1500.
online-inviting = Esperando rival
online-unopened = Ábrela
online-your-turn = Tu turno
online-their-turn = Turno rival
online-won = Victoria
online-lost = Derrota
online-drawn = Empate
online-abandoned = No jugada
keypad-title = Código de partida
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
