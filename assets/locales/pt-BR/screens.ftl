### Brazilian Portuguese. The English file has the comments.

back = Voltar
open-link = Abrir link copiado
columns = Colunas
rows = Linhas

menu-resume-puzzle = Retomar o enigma
menu-resume-clues = Retomar as pistas
menu-resume-stones = Retomar as pedras
menu-games-detail = { NUMBER($games) } em andamento
menu-daily = Desafio do dia
menu-daily-solved = Resolvido
menu-daily-clues = Pistas do dia
menu-streak = { $days ->
        [0] Outros dias
        [one] { NUMBER($days) } dia seguido
       *[other] { NUMBER($days) } dias seguidos
    }
menu-journey-done = Concluída
menu-clues-detail = Fácil a difícil
menu-puzzle-detail = Sob medida
menu-stones-detail = Para dois
menu-online-detail = Dois aparelhos
menu-online-due = Sua vez{ $matches ->
        [one] { "" }
       *[other] { " " }em { $matches } partidas
    }
menu-leaderboards = Placar
menu-statistics = Estatísticas
menu-learn = Ajuda
menu-about = Sobre e privacidade
menu-back = Continuar

games-title = Seus jogos
games-puzzle = Enigma, { $size }
games-daily = Desafio, { $date }
games-clues = Pistas: { $recipe }
games-daily-clues = Pistas, { $date }
games-solved-in = Resolvido em { $time }
games-friend = Pedras para dois
games-computer = Pedras, { $level }
games-match = Partida { $code }
games-not-begun = Ainda sem jogadas
games-matching = Encaixando, { moves }
games-aligning = Alinhando, { moves }
games-placing = Colocando, { moves }
games-arranging = Arrumando
games-finished = Terminado
games-unsent = Aguardando envio
games-more = Mais opções de { $name }
games-delete = Excluir
games-undelete = Desfazer a exclusão

puzzle-title = Enigma
puzzle-size = Tamanho
puzzle-ranked-size = O placar vale para { $size }. Os outros tamanhos guardam seus recordes.
puzzle-deals = Desafios
puzzle-restart = Reiniciar
puzzle-restart-detail = O mesmo desafio, fora do placar
puzzle-share-detail = Envie este desafio como link
puzzle-open-detail = Um desafio, um jogo ou regras
puzzle-deal = Novo desafio

designs-title = Estilos
designs-warning = Escolher um cria um novo tabuleiro. Dá para desfazer.
designs-for-clues = As pistas usam os estilos em que a cor de uma borda se vê de relance.
designs-help = Ajuda sobre { design }
designs-next = Próximo estilo
designs-previous = Estilo anterior
designs-match = Estas encaixam
designs-mismatch = Estas não
designs-gradient-rule = Percorra a peça no sentido horário: cada borda conta como a cor com que começa. Uma que começa em { fade-dark } deve encontrar outra que comece em { fade-dark }, e { fade-light } vai com { fade-light }.
designs-gradient-trap = Parecem contínuas, mas na junção a de cima começa em { fade-light } e a de baixo em { fade-dark }.

stones-title = Pedras
stones-opponents = Jogue com alguém ou com o computador
stones-against = Contra
stones-friend = Amigo
stones-computer-starts = O computador começa
stones-computer-starts-detail = Ele joga primeiro e escolhe a cor
stones-rules = Regras
stones-purpose = { $preset ->
        [classic] A do inventor: coloque, mova ou descarte
        [match] As pedras ficam onde caem
        [duel] Menor, com barreiras de um turno
        [quick] Um primeiro jogo, em cinco minutos
       *[tournament] Peças bloqueadas impedem a imitação
    }
stones-fixed = { $size }, fixas
stones-movable = { $size }, móveis
stones-captures = { $size }, com capturas
stones-blocked = { $size }, { $blocked } { $blocked ->
        [one] bloqueada
       *[other] bloqueadas
    }
stones-change-rules = Mudar as regras
stones-share = Enviar este jogo
stones-start = Começar

rules-board = Tabuleiro
rules-mask-section = A barreira em volta de uma pedra nova
rules-mask = Barreira
rules-mask-eight = Oito peças
rules-mask-four = Quatro peças
rules-mask-turns = Turnos que dura
rules-free-at = Últimas sem barreira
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
test-running = O computador, na dificuldade média, joga { $games } vezes contra si mesmo.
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
strings-close = Fechar

leaderboards-title = Placares
leaderboard = Placar
leaderboard-device = Este aparelho
leaderboard-server = Global
leaderboard-period = Período
leaderboard-all-time = Sempre
leaderboard-week = Esta semana
leaderboard-daily = Do dia
leaderboard-waiting = Aguardando envio: { NUMBER($count) } { $count ->
        [one] pontuação
       *[other] pontuações
    }.
leaderboard-private = Suas pontuações não são publicadas aqui. Mude isso em Ajustes, com “Publicar meus pontos”.
leaderboard-sign-in = Entre no { $name } para ver as pontuações.
leaderboard-own-screen = O { $name } mostra as pontuações em uma tela própria.
leaderboard-empty = Ainda não há pontuações. Resolva um novo tabuleiro { $size } neste estilo, sem dicas.
leaderboard-percentile = Você está no top { $percent }%
leaderboard-best = Os melhores
leaderboard-fetching = Carregando as pontuações…

statistics-title = Estatísticas
statistics-solved = Resolvidos
statistics-streak = Sequência
statistics-longest = Máxima
statistics-bests = Recordes pessoais
statistics-empty = Resolva um enigma para ver aqui sua melhor pontuação e seu melhor tempo naquele estilo e tamanho.
statistics-tally = { $size } · { NUMBER($solved) } { $solved ->
        [one] resolvido
       *[other] resolvidos
    }
statistics-best = Melhor
statistics-average = Média recente
statistics-chart = Seus últimos tempos, desde o mais antigo
statistics-no-clues = Resolva um enigma de pistas sem dicas para ver aqui seus tempos naquela dificuldade e tamanho.
statistics-record = Vitórias: { NUMBER($wins) } · derrotas: { NUMBER($losses) } · empates: { NUMBER($draws) }
statistics-sides = Pretas: { NUMBER($black) } · Brancas: { NUMBER($white) } · empates: { NUMBER($draws) }
statistics-no-stones = Termine um jogo de pedras para ver aqui suas vitórias e derrotas contra aquele oponente.
statistics-unranked = sem placar

learn-title = Como jogar
learn-puzzle = Aprenda o enigma
learn-puzzle-detail = Seis jogadas
learn-stones = Aprenda as pedras
learn-stones-detail = Três jogadas
learn-designs = O que deve se unir
learn-designs-detail = Em cada estilo
learn-touch = Gestos
learn-tap = Tocar
learn-tap-does = Girar uma peça no sentido horário
learn-double-tap = Toque duplo
learn-double-tap-does = Girar no sentido anti-horário
learn-handle = Alça
learn-handle-does = Girar a linha ou coluna; nas pistas, segure para travar
learn-line-keys-do = Girar a linha ou coluna do cursor; com Shift, travar
learn-clue-keys-do = Próxima pista, marcar ou voltar, manter
learn-hold = Segurar
learn-hold-does = Próximo estilo; ou pedras, quando tudo encaixa
learn-drag = Arrastar
learn-drag-does = Rolar o tabuleiro, que não tem fim
learn-pinch = Pinça
learn-pinch-does = Zoom
learn-keys = Teclas
learn-arrows = Setas
learn-arrows-does = Mover o cursor
learn-space = Espaço
learn-space-does = Girar; com Shift, no sentido anti-horário
learn-undo-keys-do = Desfazer, refazer, dica
learn-new-keys-do = Novo tabuleiro, próximo estilo, pedras
learn-stone-keys-do = Pegar uma pedra preta ou branca
learn-longest-key-does = Ver a maior cadeia preta; com Shift, a branca
learn-move-keys-do = Mover ou descartar uma pedra
learn-tab = Tab, Esc
learn-tab-does = Botões, menu

rule-match = 1 · Encaixe todas as bordas
rule-match-text = Gire as peças até unir preto com preto e branco com branco. Uma peça vermelha e solta tem uma borda que não encaixa. O tabuleiro dá a volta: o topo encosta na base, e a esquerda, na direita.
rule-align = 2 · Descubra o padrão oculto
rule-align-text = Agora giram faixas inteiras: linhas ou colunas. As peças amarelas diferem de um padrão oculto: gire as faixas delas até não sobrar nenhuma. O par soma o mínimo de jogadas de cada uma das duas etapas. Menos jogadas e menos tempo dão mais pontos.
rule-place = Coloque na sua vez
rule-place-text = Ponha uma pedra em uma peça livre. As peças em volta ficam fechadas para os dois lados por dois turnos. Você pode girar faixas quando quiser: isso não gasta a vez.
rule-link = Ligue as pedras em cadeias
rule-link-text = Duas pedras iguais se ligam por uma borda da mesma cor que elas. Uma cadeia de duas vale 100, e cada pedra a mais multiplica o valor por dez. Por isso a maior cadeia quase sempre decide.
rule-arrange = Cada lado arruma a seu favor
rule-arrange-text = Com o tabuleiro cheio, cada lado gira as faixas a favor das próprias pedras e conta os pontos desse tabuleiro. Aqui as Pretas formam uma cadeia de cinco, e as Brancas, duas de três. As Pretas vencem.

settings-title = Ajustes
settings-language = Idioma
settings-language-system = O do aparelho
settings-language-note = As traduções foram feitas por um modelo de linguagem, e nenhuma pessoa as revisou.
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-seeing = Visual
settings-alternative-colours = Azul e laranja
settings-alternative-colours-detail = No lugar de verde e vermelho
settings-mark-edges = Indicar bordas erradas
settings-large-text = Texto maior
settings-less-motion = Menos movimento
settings-show-clock = Mostrar o relógio
settings-playing = Jogo
settings-post-scores = Publicar meus pontos
settings-post-scores-detail = No placar global
settings-sound = Som
settings-vibration = Vibração
settings-left-handed = Mão esquerda
settings-confirm-stones = Confirmar cada pedra
settings-start-in-stones = Começar nas pedras
settings-theme-detail = Sistema acompanha seu aparelho, de dia e de noite.
settings-mark-edges-detail = Um entalhe em cada borda que não encaixa
settings-large-text-detail = Mesmo que o do sistema seja pequeno
settings-less-motion-detail = As peças saltam e nada desliza
settings-show-clock-detail = Oculto, ele continua contando
settings-sound-detail = Uma nota suave a cada jogada
settings-vibration-detail = Um leve pulso a cada jogada
settings-left-handed-detail = Espelha os botões
settings-confirm-stones-detail = Pergunta antes de colocar a pedra
settings-start-in-stones-detail = Abre no jogo de pedras
settings-double-tap-detail = A espera pelo segundo toque
settings-long-press-detail = Quanto tempo segurar
settings-double-tap = Toque duplo
settings-long-press = Toque longo
settings-aids = Quem está vencendo, nas pedras
settings-aids-never = Nunca
settings-aids-unrated = Só sem rating
settings-aids-always = Sempre
settings-aids-detail = A maior cadeia possível de cada lado e “Arrumar por mim”.
settings-backup = Backup e transferência
settings-export = Exportar um backup
settings-export-detail = Um arquivo com tudo o que é seu. Não compartilhe
settings-import = Importar um backup
settings-import-detail = Junta ao que já está aqui
settings-milliseconds = { $milliseconds } ms

about-title = Sobre
about-inventor = Inventado por Victor Engel
about-version = Versão { $version }
about-privacy-detail = O que é guardado, e onde
about-screen-reader = Leitores de tela
about-screen-reader-text = Um leitor de tela não consegue ler este app, mas lê a versão web do jogo. Um backup leva seus jogos para lá.
about-screen-reader-link = Enviar o link da versão web
about-licences = Licenças
about-licences-text = O jogo tem código aberto, sob a licença MIT ou a Apache 2.0. É feito com Bevy e usa as fontes Manrope e Noto Sans, sob a SIL Open Font License. O NOTICES.txt, que acompanha o jogo, traz as licenças de todas as partes.

online-title = Online
online-new = Nova partida
online-new-detail = Regras: { $rules } (escolha em Pedras)
online-join = Entrar com um código
online-matches = Suas partidas
online-none = Nenhuma ainda.
online-fetching = Carregando suas partidas…
online-you-are = Você é { $name }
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
transfer-how = No outro aparelho, escolha Menu, Online, Digitar meu código.
transfer-care = Ele vale uma só vez, por { $minutes } minutos. Quem o digitar poderá jogar como você, então não o compartilhe.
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
keypad-transfer-title = Código do seu jogador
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

ask-hint = Quer uma dica?
ask-hint-why = Com uma dica, este jogo não conta para o placar nem para seus recordes.
ask-hint-no = Agora não
ask-hint-yes = Ver dica

ask-post = Publicar seus pontos?
ask-post-why = Seus jogos que valem para o placar iriam para o servidor, onde todos veem suas melhores pontuações com um nome inventado. Você pode mudar isso em Ajustes.
ask-post-no = Não publicar
ask-post-yes = Publicar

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

ask-delete = Excluir seu jogador?
ask-delete-why = O servidor esquece seu nome e suas pontuações, e você desiste das partidas abertas. Nenhuma pontuação volta a ser publicada, a menos que você peça.
ask-delete-no = Manter
ask-delete-yes = Excluir

ask-take-over = Trocar seu jogador?
ask-take-over-why = Este aparelho já tem um jogador. As pontuações e partidas dele ficam no servidor, e você pode voltar a ele em Online.
ask-take-over-yes = Trocar
ask-oldest = Excluir jogos antigos?
ask-oldest-why = Você tem mais de { $limit } jogos em andamento. { $oldest ->
        [one] Dá para excluir o que está parado há mais tempo.
       *[other] Dá para excluir os { $oldest } que estão parados há mais tempo.
    }
ask-oldest-no = Manter

ask-settings = Quais ajustes?
ask-settings-why = O backup tem ajustes diferentes dos deste aparelho.
ask-player = Qual jogador online?
ask-player-why = O backup tem um jogador diferente do deste aparelho. O que você não escolher mantém as pontuações e partidas no servidor, e você pode voltar a ele em Online.
ask-backup-own = Deste aparelho
ask-backup-theirs = Do backup
