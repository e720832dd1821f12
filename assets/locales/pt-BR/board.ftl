### Brazilian Portuguese. The English file has the comments.

header-replay = Revisão
header-unranked = Sem placar
header-daily = Do dia
header-solved = { design } · Resolvido
header-best = { design } · Seu recorde
header-moves = Jogadas
header-par = Par
header-time = Tempo
header-best-score = Seu recorde
header-moves-for-par = Jogadas, par { $par }
header-draw = Empate
header-you-were = Você: { colour }
header-rank-value = { NUMBER($rank) }º
header-clues = Pistas: { $grade }
header-holding = { $holding } de { $all }
header-done = Resolvido
header-time-hinted = Tempo, com dicas
header-computer = Computador: { $level }
phase-match = 1 · Encaixar
phase-align = 2 · Alinhar
phase-place = 3 · Colocar
phase-arrange = 3 · Arrumar
phase-over = Final

button-undo = Desfazer
button-learn = Aprender
button-put-back = Devolver
button-redo = Refazer
button-hint = Dica
button-new = Novo
button-design = Estilo
button-menu = Menu
button-share = Enviar
button-watch = Rever
button-again = Outra
button-match = Partida
button-move = Mover
button-done = Pronto
button-cancel = Cancelar
button-confirm = OK
button-play = Jogar
button-skip = Pular
button-next = Próximo
button-map = Mapa
button-full-board = Normal { $size }
button-lock = Travar
button-mark = Marcar
button-return = Voltar
button-keep = Manter
button-pause = Pausar
button-resume = Seguir
button-step-back = Recuar
button-step-forward = Avançar
button-close = Fechar
button-key-move = Decisiva
button-retry = Retomar
button-arrange = Arrumar por mim
button-reset-view = Ver o tabuleiro todo
handle = { $state ->
        [pinned] Com pino:
        [locked] Travada:
        [lock] Travar
       *[turn] Girar
    } { hint-line } { $number }

tray-stone = Nova pedra { $colour ->
        [black] preta
       *[white] branca
    }
tray-trash = Lixeira
tray-arranges = { colour } arrumam
score-initial = { $colour ->
        [black] P
       *[white] B
    }
tray-target = { $now } de no máximo { $possible }
score-longest = Máxima
score-longest-spoken = A maior cadeia possível das { colour }: { $length }
score-time-left = Restam { $time }
score-prisoners = { $count } { $count ->
        [0] capturas
        [one] captura
       *[other] capturas
    }
score-string = Cadeia de { $length }
score-best = Ideal das { colour }

status-align = Agora giram faixas inteiras. Toque nas alças para tirar o amarelo.
status-solved = { $moves ->
        [0] Resolvido no par!
       *[other] Resolvido, { moves } acima do par.
    } O par em tempo zero daria 10.000. Segure o tabuleiro para outro estilo.
status-review = Passo { NUMBER($step) } de { NUMBER($steps) }.
hint-gesture = { $clockwise ->
        [yes] Toque
       *[no] Toque duas vezes
    }
hint-line = { $row ->
        [yes] linha
       *[no] coluna
    }
hint-match = { hint-gesture } na peça indicada para encaixá-la na { hint-line } dela.
hint-align = { hint-gesture } na peça indicada: a { hint-line } dela difere do padrão oculto.

hint-searching = Buscando uma boa jogada…
hint-stone = { $kind ->
        [move] Tente mover a pedra da moldura branca para a verde.
        [trash] Tente descartar a pedra da moldura verde.
       *[place] Tente a peça da moldura verde.
    }
hint-arrange = Gire a faixa indicada: na sua melhor arrumação, ela fica ao contrário.
status-traced = { $length ->
        [0] As { colour } ainda não conseguem ligar duas pedras.
       *[other] Com as faixas a seu favor, as { colour } teriam esta cadeia de { $length }.
    }
review-progress = Analisando o jogo: { $percent }%
review-summary = O gráfico mostra quem vencia. { $count ->
        [0] Não houve jogada decisiva.
        [one] O ponto dourado é a jogada decisiva.
       *[other] Os pontos dourados são as jogadas decisivas.
    }
review-chance = Após a jogada { $number }, { $percent ->
        [50] as chances eram iguais
       *[other] a chance das { colour } era { $percent }%
    }.
review-key-move = A jogada { $number }, em vermelho, custou caro às { colour }. Era melhor { $kind ->
        [move] mover a pedra da moldura branca para a verde
        [trash] descartar a pedra da moldura verde
       *[place] a peça da moldura verde
    }.
status-first-stone = Para começar, toque ou arraste uma pedra.
status-turn = Vez das { colour }.
status-your-turn = Sua vez, com as { colour }.
status-thinking = O computador está pensando…
status-arrange = { colour }: gire faixas para alongar suas cadeias e toque em Pronto.
status-confirm = Confirme a jogada ou escolha outra peça.
status-pick = Toque na pedra a mover ou descartar.
status-drop = Solte em uma peça livre.
status-place = Toque numa peça livre.
status-place-or-trash = Toque numa peça livre ou na lixeira.

match-other-server = O servidor desta partida não responde.
match-connecting = Conectando…
match-reconnecting = Sem conexão. Tentando de novo…
match-move-waits = Sem conexão. Sua jogada aguarda envio.
match-resignation-waits = Sem conexão. Sua desistência aguarda envio.
match-another-waits = Sem conexão. Sua jogada em uma partida aguarda envio.
match-also-waits = { $advice } Uma partida aguarda envio.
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

lesson-tap = Toque na peça indicada para girá-la.
lesson-double-tap = Toque duas vezes para girar ao contrário.
lesson-red = Vermelho indica borda errada: una preto com preto e branco com branco.
lesson-wrap = O tabuleiro dá a volta: o lado direito encosta no esquerdo. Toque.
lesson-line = Tudo encaixou! Agora uma peça gira a faixa inteira, a que está entre os trilhos. Toque.
lesson-yellow = As peças amarelas diferem de um padrão oculto. Toque na alça acesa para girar a faixa delas.
lesson-puzzle-end = O enigma é só isso: encaixe todas as bordas e depois tire o amarelo.
lesson-place = Arraste a pedra preta até a peça indicada, ou toque em uma e depois na outra.
lesson-mask = As peças em volta de uma pedra nova fecham por dois turnos. Jogue com as Brancas.
lesson-link = As pedras se ligam por bordas da própria cor. Toque para ligar as pretas.
lesson-stones-end = Duas valem 100; três, 1.000. Encha o tabuleiro e depois gire para pontuar mais.

### Brazilian Portuguese. The English file has the comments.

status-pick-to-move = Toque na pedra a mover.
status-pick-to-trash = Toque na pedra a descartar.
status-trash = Toque na lixeira para descartá-la.
status-drop-in-trash = Solte na lixeira.
score-hidden = oculto até os dois terminarem
refused-too-large-for-stones = As pedras precisam de um tabuleiro de até 12 peças por lado.

hint-stays = { $count ->
        [0] Segundo
        [1] Como { $given } está certa, segundo
       *[other] Como { $given } estão certas, segundo
    } { hint-clue }, { $lines } { $one ->
        [yes] fica
       *[no] ficam
    } assim.
hint-also-stay = { $said } Deixe { $lines }.
hint-rest-stay = { $said } Deixe as outras numeradas.
