### Brazilian Portuguese. The English file has the comments.

match-other-server = O servidor desta partida não responde.
match-not-yours = Esta partida é de outro jogador, ou o servidor não a tem mais.
match-reconnecting = Sem conexão. Tentando de novo…
match-move-waits = Sem conexão. Sua jogada aguarda envio.
match-resignation-waits = Sem conexão. Sua desistência aguarda envio.
match-inviting = Esperando alguém. O código é { $code }.
match-unopened = { $mine ->
        [yes] Sua vez.{ " " }
       *[no] { "" }
    }Os relógios começam quando { $name } abrir a partida.
match-outage = { $mine ->
        [yes] Sua vez.{ " " }
       *[no] { "" }
    }O servidor caiu, sem custar seu tempo. Os relógios voltam em instantes.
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
match-no-show = { $theirs ->
        [yes] { $name } não apareceu, então a partida não conta.
       *[no] Você não abriu a partida a tempo, então ela não conta.
    }
match-expired = A partida expirou.
match-move-limit = Empate: a partida chegou ao limite de jogadas.
match-rematch-offered = { $result } Revanche oferecida.
match-rematch-wanted = { $result } O oponente quer revanche.
button-withdraw = Retirar
rated-copy = Você ainda joga esta partida com rating. O computador fica de fora até ela terminar.
refused-no-server = Esta cópia do jogo não tem servidor. Abra o link em um navegador.
share-invitation = Jogue { title } comigo. O código é { $code }.
move-taken-back = Sua jogada foi desfeita. { $why }
move-overtaken = { $over ->
        [yes] A partida terminou antes de sua última jogada chegar ao servidor.
       *[no] A jogada que esperava aqui foi descartada: você já jogou em outro aparelho.
    }
match-is-ready = Sua partida está pronta. Ela fica em Menu, Pedras, Online.
match-calls = { $name } espera você em uma partida ao vivo.
match-low-time = { $live ->
        [yes] Você tem menos de 30 segundos contra { $name }.
       *[no] Você tem menos de 12 horas contra { $name }.
    }
invitation-kept = O servidor não responde agora. O convite fica guardado e o jogo continua tentando.
seek-paired = { $live ->
        [yes] Você já tem oponente. Seu jogo anterior fica salvo.
       *[no] Você já tem oponente para sua partida lenta. Ela começa quando os dois a abrirem.
    }
seek-again = { $name } não apareceu. Procurando outro oponente…
seek-ended = Você não está mais procurando oponente ao vivo.
seek-gave-up = Ninguém apareceu para jogar ao vivo. Uma partida lenta espera por dias.
push-not-allowed = O navegador não permitiu as notificações ou não conseguiu ativá-las.
push-lapsed = As notificações pararam. Você pode reativá-las em Online.
transfer-spent = Seu código foi usado ou expirou.
player-afresh = Começar do zero
player-afresh-detail = O servidor não conhece este jogador. Ele fica guardado e volta quando o servidor o reconhecer.
player-other = Jogar como { $name }
online-new = Nova partida
online-new-detail = Regras: { $rules } (escolha em Pedras)
online-custom-rules = Regras próprias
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
online-match-time = { $stage } · restam { $time }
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
online-crowd = Jogando agora: { $playing }
    Outros procuram: { $live } ao vivo, { $slow } lenta
seek-name = { $live ->
        [yes] Ao vivo
       *[no] Lenta
    }
seek-detail = { $live ->
        [yes] 5 minutos cada
       *[no] 3 dias por jogada
    }
seek-waiting = Buscando…
seek-held = Em espera
seek-held-for = Você deixou várias partidas sem jogar, então a busca começa em { $time }.
seek-held-for-games = A busca começa quando você jogar nas partidas lentas que esperam você.
online-minutes = { $minutes } min
seek-cancel = Toque para parar
seek-unreachable = Sem conexão
seek-meanwhile = Espere jogando com o computador
rating = { $value }{ $provisional ->
        [yes] { " " }(provisório)
       *[no] { "" }
    }
ladder-title = Ranking
ladder-own = Seu rating
ladder-near-you = Sua posição
ladder-empty = Ainda não há ninguém no ranking.
ladder-games-needed = Para entrar no ranking, jogue mais { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } de pelo menos { $moves } jogadas.
ladder-days-needed = { $days ->
        [one] Uma deve terminar em um novo dia.
       *[other] Elas devem terminar em { $days } novos dias.
    }
ladder-opponents-needed = { $opponents ->
        [one] Uma deve ser contra um novo oponente.
       *[other] Elas devem ser contra { $opponents } novos oponentes.
    }
ladder-about = As partidas de “Buscar oponente” valem rating. Todos começam com 1500.
online-inviting = Esperando alguém
online-unopened = Abra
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
