### Brazilian Portuguese. The English file has the comments.

match-other-server = O servidor desta partida não responde.
match-reconnecting = Sem conexão. Tentando de novo…
match-move-waits = Sem conexão. Sua jogada aguarda envio.
match-resignation-waits = Sem conexão. Sua desistência aguarda envio.
match-inviting = Esperando alguém. O código é { $code }.
match-may-claim = { $name } saiu. Reivindique a vitória em Partida.
match-arranging = { $name } ainda está arrumando.
match-their-turn = Vez de { $name }.
match-they-resigned = { $name } desistiu. Você venceu.
match-you-resigned = Você desistiu.
match-you-claimed = { $name } não voltou. Você venceu.
match-they-claimed = { $name } reivindicou a vitória na sua ausência.
match-out-of-time = { $won ->
        [yes] { $name } ficou sem tempo. Você venceu.
       *[no] Seu tempo acabou.
    }
match-rating-change = { $result } Seu rating vai de { $before } para { $after }.
match-hours-left = { $days ->
        [0] { $hours } h
       *[other] { $days } d { $hours } h
    }
match-whose-clock = { $own ->
        [yes] Você
       *[no] Oponente
    }
match-cancelled = A partida foi cancelada.
match-expired = A partida expirou.
match-move-limit = Empate: a partida chegou ao limite de jogadas.
match-rematch-offered = { $result } Revanche oferecida.
match-rematch-wanted = { $result } O oponente quer revanche.
refused-no-server = Esta cópia do jogo não tem servidor. Abra o link em um navegador.
share-invitation = Jogue { title } comigo. O código é { $code }.
move-taken-back = Sua jogada foi desfeita. { $why }
match-is-ready = Sua partida está pronta. Ela fica em Menu, Online.
invitation-kept = O servidor não responde agora. O convite fica guardado e o jogo continua tentando.
seek-paired = { $live ->
        [yes] Você já tem oponente e o relógio está correndo. Seu jogo anterior fica salvo.
       *[no] Você já tem oponente para sua partida lenta.
    }
seek-gave-up = Ninguém apareceu para jogar ao vivo. Uma partida lenta espera por dias.
push-not-allowed = O navegador não permitiu as notificações ou não conseguiu ativá-las.
player-afresh = Começar do zero
player-afresh-detail = O servidor não conhece este jogador. Ele fica guardado e volta quando o servidor o reconhecer.
player-other = Jogar como { $name }
online-new = Nova partida
online-new-detail = Regras: { $rules } (escolha em Pedras)
online-join = Entrar com um código
online-matches = Suas partidas
online-none = Nenhuma ainda.
online-fetching = Carregando suas partidas…
online-delete = Excluir meu jogador
online-friend = Jogue com um amigo
online-clock = O relógio de uma nova partida
online-pace = { $pace ->
        [live] Ao vivo
        [slow] Lenta
       *[none] Sem relógio
    }
online-timed = { $pace }{ $rated ->
        [yes] , com rating
       *[no] { "" }
    }
online-match-progress = { $stage } · { moves }
online-match-detail = { $code } · { $kind }
online-invitation = Seu convite
online-rematch = Oferece revanche
online-stale = { $why }{ $any ->
        [yes] { " " }Esta é a última lista recebida.
       *[no] { "" }
    }
online-invitation-kept = O convite { $code } aguarda o servidor.
online-no-player = Você
online-notify = Avisar quando for minha vez
online-notify-detail = Por uma notificação deste navegador
online-transfer-how = Para usar seu jogador em outro aparelho ou navegador, mostre seu código aqui e digite-o lá.
online-transfer = Mostrar meu código
online-take-over = Digitar meu código
seek-title = Buscar oponente, para uma partida com rating
seek-name = { $live ->
        [yes] Ao vivo
       *[no] Lenta
    }
seek-detail = { $live ->
        [yes] 5 minutos cada
       *[no] 3 dias por jogada
    }
seek-waiting = Buscando…
seek-cancel = Toque para parar
seek-unreachable = Sem conexão
seek-meanwhile = Espere jogando com o computador
rating = { $value }{ $provisional ->
        [yes] ?
       *[no] { "" }
    }
ladder-title = Ranking
ladder-own = Seu rating
ladder-near-you = Sua posição
ladder-empty = Ainda não há ninguém no ranking.
ladder-games-needed = Seu rating é provisório, por isso o ponto de interrogação. Ele entra no ranking após mais { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }.
ladder-about = As partidas de “Buscar oponente” valem rating. Todos começam com 1500.
online-inviting = Esperando alguém
online-your-turn = Sua vez
online-their-turn = Vez do oponente
online-won = Vitória
online-lost = Derrota
online-drawn = Empate
online-abandoned = Não jogada
keypad-title = Código da partida
keypad-take-over = Usar esse jogador
keypad-erase = Apagar
keypad-join = Entrar
keypad-joining = Entrando…
invite-title = Convide alguém
invite-how = A outra pessoa digita este código, escaneia a imagem ou abre seu link.
invite-cancel = Cancelar partida
invite-send = Enviar link
match-title = Partida
match-about = { $present ->
        [yes] Presente
       *[no] Ausente
    } · você joga de { colour } · partida { $code }
match-may-leave = Você pode sair e voltar. Se seu oponente sumir por muito tempo, você pode reivindicar a vitória.
match-ratings = Rating: você { $own }, oponente { $opponent }
match-clock-terms = { $live ->
        [yes] Você tem 5 minutos, mais 5 segundos por jogada, e 5 minutos para arrumar.
       *[no] Você tem 3 dias por jogada e 3 para arrumar.
    } O relógio corre na sua ausência e, se zerar, você perde.
match-resign = Desistir
match-claim = Reivindicar vitória
