### Brazilian Portuguese. The English file has the comments.

header-draw = Empate
button-put-back = Devolver
button-again = Outra
button-match = Partida
button-move = Mover
button-done = Pronto
button-cancel = Cancelar
button-confirm = OK
button-key-move = Decisiva
button-retry = Retomar
button-arrange = Arrumar por mim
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
score-longest-spoken = A maior cadeia possível das { colour }: { $length }
score-time-left = Restam { $time }
score-prisoners = { $count } { $count ->
        [0] capturas
        [one] captura
       *[other] capturas
    }
score-string = { $length ->
        [0] Sem cadeia
       *[other] Cadeia de { $length }
    }
score-possible = Possível: { $length }
score-for-now = por ora
score-best = Ideal das { colour }
hint-searching = Buscando uma boa jogada…
hint-stone = { $kind ->
        [move] Tente mover a pedra da moldura branca para a verde.
        [trash] Tente descartar a pedra da moldura.
       *[place] Tente a peça da moldura.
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
board-slid = { $short ->
        [yes] Deslizado
       *[no] Tabuleiro deslizado até a cadeia
    }
review-graph = Chances
review-better = { $kind ->
        [move] Era melhor mover a pedra da moldura branca para a verde.
        [trash] Era melhor descartar a pedra da moldura.
       *[place] Era melhor a peça da moldura.
    }
review-key-move = A jogada { $number }, riscada, baixou a chance das { colour } para uns { $percent }%.
status-first-stone = Para começar, toque ou arraste uma pedra.
status-turn = Vez das { colour }.
status-your-turn = Sua vez, com as { colour }.
status-thinking = { $name } está pensando…
status-arrange = { colour }: gire faixas para alongar suas cadeias e toque em Pronto.
status-confirm = Confirme a jogada ou escolha outra peça.
status-pick = Toque na pedra a mover ou descartar.
status-drop = Solte em uma peça livre.
status-place = Toque numa peça livre.
status-place-or-trash = Toque numa peça livre ou na lixeira.
match-also-waits = { $advice } Uma partida aguarda envio.
status-pick-to-move = Toque na pedra a mover.
status-pick-to-trash = Toque na pedra a descartar.
status-trash = Toque na lixeira para descartá-la.
status-drop-in-trash = Solte na lixeira.
score-hidden = oculto até os dois terminarem
presets-full = Só cabem { $presets } variantes. Exclua uma primeiro.
share-stones = Um jogo de pedras no { title }
share-rules = Regras para o { title }: { $name }
rules-kept = Suas regras foram salvas como “{ $name }”.
menu-resume-stones = Retomar as pedras
games-friend = Pedras para dois
games-computer = Pedras, { $name }
games-match = Partida { $code }
games-placing = Colocando, { moves }
games-arranging = Arrumando
stones-title = Pedras
stones-computer-starts = O computador começa
stones-computer-starts-detail = Ele joga primeiro e escolhe a cor
stones-rules = Regras
stones-purpose = { $preset ->
        [quick] { $size }, em cinco minutos
        [classic] Também vale mover e descartar
       *[tournament] { $size }, como on-line
    }
stones-change-rules = Escolha ou mude cada regra
stones-start = Começar
rules-board = Tabuleiro
rules-mask-section = As peças que uma pedra nova fecha
rules-mask = Fechadas
rules-mask-eight = Oito peças
rules-mask-four = Quatro peças
rules-mask-turns = Turnos que dura
rules-free-at = Últimas sempre abertas
rules-move-section = Pedras que podem ser movidas
rules-move = Mover
rules-move-any = Todas
rules-move-own = As suas
rules-move-none = Nenhuma
rules-trash = Descarte
rules-trash-takes-turn = Descartar gasta um turno
rules-mask-turns-detail = Quanto tempo as peças ficam fechadas
rules-free-at-detail = Com tão poucas vazias, nenhuma fecha
rules-trash-detail = Qualquer pedra pode ser descartada
rules-trash-takes-turn-detail = Se não, você descarta e ainda joga
rules-base-detail = Cada pedra a mais multiplica por isto
rules-scoring-section = Uma cadeia vale
rules-scoring = Pontuação
rules-scoring-power = Potência
rules-scoring-stones = Por pedra
rules-scoring-links = Por elo
rules-base = Base
rules-blocked = Peças bloqueadas
rules-tile = Peça { $square }, { $blocked ->
        [yes] bloqueada
       *[no] aberta
    }
rules-columns = Colunas { $first } a { $last }
rules-capture = Capturas
rules-capture-none = Nenhuma
rules-capture-sandwich = Sanduíche
rules-capture-surround = Cerco
rules-capture-detail = Uma pedra captura { $sandwich ->
        [yes] cada série da outra cor que ela prender na própria linha ou coluna
       *[no] cada grupo da outra cor que ela deixar sem peça vazia ao lado
    }. Não há captura nas últimas peças.
rules-captured = Pedras capturadas
rules-captured-removed = Remover
rules-captured-flipped = Virar
rules-save = Salvar
rules-test = Testar
test-title = Teste das regras
test-running = O computador joga { $games } vezes contra si mesmo.
test-no-game = Com estas regras não há jogo: tanto faz onde a pedra vai.
test-fairness = { $fairness ->
        [fair] Justas
        [first] Injustas, pois compensa começar
        [second] Injustas, pois compensa jogar em segundo
       *[unknown] Houve poucas vitórias para saber se são justas
    }: o primeiro jogador venceu { $first }, e o segundo, { $second }.
test-decisive = { $decisive ->
        [yes] Decisivas
       *[no] Pouco decisivas
    }: { $draws ->
        [0] não houve empates
        [one] houve { $draws } empate
       *[other] houve { $draws } empates
    }.
test-always-ends = Finitas: todo jogo tem de terminar.
test-can-be-prolonged = Nem sempre finitas: estes jogos terminaram, mas as pedras podem sair do lugar, então um jogo pode não terminar.
test-did-not-end = Não finitas: { $games } dos jogos não { $games ->
        [one] terminou
       *[other] terminaram
    }.
strings-title = Cadeias
strings-alike = { NUMBER($count) } { $closed ->
        [yes] { $count ->
                [one] laço
               *[other] laços
            }
       *[no] { $count ->
                [one] cadeia
               *[other] cadeias
            }
    } de { $length }
strings-each = { $score } cada
strings-rest = e { NUMBER($count) } { $count ->
        [one] cadeia menor
       *[other] cadeias menores
    }
strings-none = Ainda não há cadeias. As pedras se ligam por uma borda da própria cor.
rule-place = Coloque na sua vez
rule-place-text = Ponha uma pedra em uma peça livre. { $closing } Você pode girar faixas quando quiser: isso não gasta a vez.
rule-link = Ligue as pedras em cadeias
rule-link-text = Duas pedras iguais se ligam por uma borda da mesma cor que elas. Uma cadeia de duas vale 100, e cada pedra a mais multiplica o valor por dez. Por isso a maior cadeia quase sempre decide.
rule-arrange = Cada lado arruma a seu favor
rule-arrange-text = Com o tabuleiro cheio, cada lado gira as faixas a favor das próprias pedras e conta os pontos desse tabuleiro. Aqui as Pretas formam uma cadeia de cinco, e as Brancas, duas de três. As Pretas vencem.
online-title = Online
ask-done = Terminou de arrumar?
ask-done-why = Depois disso, sua arrumação não pode ser mudada.
ask-done-hand-over = Sua arrumação fica oculta e não pode ser mudada. Depois, passe o tabuleiro às Brancas.
ask-done-no = Ainda não
ask-done-yes = Concluir
ask-resign = Encerrar esta partida?
ask-resign-why = Seu oponente vence.
ask-resign-unjoined = O código dela deixará de funcionar.
ask-resign-no = Continuar
ask-resign-yes = Encerrar

## The way in

stones-computer = Contra o computador
stones-person = Com outra pessoa
stones-person-detail = { $online ->
        [yes] Lado a lado ou a distância
       *[no] Lado a lado, neste aparelho
    }
stones-here = Neste aparelho
stones-other-rules = Outras regras
rules-title = { $preset ->
        [classic] Regras do inventor
        [match] Tabuleiro aberto
        [duel] Tabuleiro quadrado
        [quick] Partida rápida
       *[tournament] Partida completa
    }

## The eight opponents

opponent-name = { $number ->
        [1] Pintinho
        [2] Coelho
        [3] Sapo
        [4] Gato
        [5] Urso
        [6] Raposa
        [7] Tigre
       *[8] Coruja
    }
opponent-character = { $number ->
        [1] Acabou de aprender e gosta de linhas retas.
        [2] Faz boas cadeias, mas mal olha as suas.
        [3] Aprendeu a atrapalhar você.
        [4] Pensa um pouco à frente.
        [5] Vai com calma e raramente erra.
        [6] Pensa muito à frente.
        [7] Castiga quase todo erro.
       *[8] A mais forte de todos, e a mais segura no fim.
    }
opponent-place = { $name } · rival { $number } de 8
opponent-spoken = { $opponent }{ $beaten ->
        [yes] , você já venceu
       *[no] { "" }
    }
opponent-wins = { $name } vence
opponent-next = A seguir: { $name }.

## Why a move is good

why-joins = Isso une duas cadeias em uma de { $length }.
why-cuts = Isso impede que duas cadeias das { colour } formem aqui uma de { $length }.
why-shortens = { $length ->
        [0] Isso deixa as { colour } sem cadeia.
       *[other] Isso reduz a { $length } a maior cadeia das { colour }.
    }
why-lengthens = Isso torna possível uma cadeia de { $length }.
why-blocks = Isso ocupa uma peça que daria às { colour } uma cadeia de { $length }.
why-two-ways = Isso deixa dois caminhos, nos anéis, para uma cadeia de { $length } ou mais.
why-closes = Isso fecha a peça do anel, que daria às { colour } uma cadeia de { $length }.
why-links = A pedra pode fazer parte de uma cadeia de { $length }.
why-denies = Isso ocupa uma peça que as { colour } poderiam usar em uma cadeia de { $length }.
why-scores = Isso aumenta em { $points } a melhor pontuação.
why-unknown = É o que o cálculo do computador prefere.
review-misarranged = A arrumação decidiu. Com as faixas assim, as { colour } teriam { $wins ->
        [yes] vencido
       *[no] empatado
    }.

## A game against the computer, and the tips of a first one

two-sentences = { $first } { $second }
status-begin = Toque em uma peça para pôr sua pedra. Vence a cadeia mais longa.
status-take-stone = Sua vez. Toque na sua pedra acima do tabuleiro e depois em uma peça.
status-yours = Sua vez.
tip-staircase = Uma cadeia vira a cada pedra: faça uma escada, não uma reta.
tip-closed = Uma peça com número fica fechada por esse número de turnos.
tip-gaps = Jogue na diagonal das suas pedras: assim há dois jeitos de uni-las.
tip-later = Pedras vizinhas podem ainda não estar ligadas. Você gira as peças no fim.
tip-trace = Toque na sua pontuação para ver a maior cadeia que você poderia fazer.
tip-wrap = Uma cadeia pode sair por uma borda e voltar pela oposta.

## Arranging

header-arranging = Ligue suas pedras
status-arrange-gold = O tabuleiro está cheio. Toque em cada ponto dourado: ele gira uma faixa e liga suas pedras.
handle-gold = ponto dourado
status-arrange-lit = As pedras acesas podem formar uma cadeia. Os pontos da borda giram as faixas.
status-arrange-rest = Essa é sua maior cadeia. Ligar as outras serviria de desempate.
status-arranged = Não dá para pontuar mais. Toque em Pronto.
ask-done-short = Você ainda poderia fazer uma cadeia de { $possible }.

## The game on the board, and how it ended

button-more = Mais
button-start-over = Reiniciar
closing = Uma pedra nova fecha as { $eight ->
        [yes] oito peças em volta
       *[no] quatro peças ao lado
    } por { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }.
closing-ends = Nada fica fechado quando restam só { $tiles } peças vazias.
closing-none = Nenhuma peça é fechada.
tile-closed-for = turnos até abrir: { $turns }
games-won = Você venceu
games-lost = Você perdeu
games-won-by = As { colour } venceram
