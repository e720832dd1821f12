### Brazilian Portuguese. The English file has the comments.

shade-dark = { $design ->
        [wavy] rosa
       *[basic] preto
    }
shade-light = { $design ->
        [wavy] azul
       *[basic] branco
    }
line-row = a linha { $number }
line-column = a coluna { $number }
journey-title = Jornada
journey-progress = { $solved } de { $levels }
calendar-title = Calendário
calendar-month = { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }
calendar-weekday = { $day ->
        [1] S
        [2] T
        [3] Q
        [4] Q
        [5] S
        [6] S
       *[other] D
    }
calendar-previous = Mês anterior
calendar-later = Próximo mês
calendar-puzzle = { $what }{ $state ->
        [solved] { " " }· Resolvido
        [begun] { " " }· Iniciado
       *[new] { "" }
    }
back = Voltar
open-link = Abrir link copiado
columns = Colunas
rows = Linhas
menu-games-detail = { NUMBER($games) } em andamento
menu-journey-done = Concluída
menu-about = Sobre e privacidade
menu-back = Continuar
games-title = Seus jogos
games-not-begun = Ainda sem jogadas
games-aligning = Alinhando, { moves }
games-finished = Terminado
games-unsent = Aguardando envio
games-more = Mais opções de { $name }
games-delete = Excluir
games-undelete = Desfazer a exclusão
puzzle-size = Tamanho
puzzle-restart = Reiniciar
puzzle-deal = Começar
designs-title = Estilos
designs-help = Ajuda sobre { design }
designs-next = Próximo estilo
designs-previous = Estilo anterior
designs-match = Estas encaixam
designs-mismatch = Estas não
designs-gradient-rule = Percorra a peça no sentido horário: cada borda conta como a cor com que começa. Uma que começa em { fade-dark } deve encontrar outra que comece em { fade-dark }, e { fade-light } vai com { fade-light }.
designs-gradient-trap = Parecem contínuas, mas na junção a de cima começa em { fade-light } e a de baixo em { fade-dark }.
strings-close = Fechar
leaderboards-title = Placares
leaderboard = Placar
leaderboard-device = Este aparelho
leaderboard-server = Global
leaderboard-period = Período
leaderboard-all-time = Sempre
leaderboard-week = Esta semana
leaderboard-daily = Hoje
leaderboard-waiting = Aguardando envio: { NUMBER($count) } { $count ->
        [one] pontuação
       *[other] pontuações
    }.
leaderboard-private = Suas pontuações não são publicadas aqui. Mude isso em Ajustes, com “Publicar meus pontos”.
leaderboard-sign-in = Entre no { $name } para ver as pontuações.
leaderboard-own-screen = O { $name } mostra as pontuações em uma tela própria.
leaderboard-empty = Ainda não há pontuações. Resolva um novo tabuleiro { $size } neste estilo, sem dicas.
leaderboard-percentile = Você está no top { $percent }%
leaderboard-your-place = Sua posição
leaderboard-best = Os melhores
leaderboard-fetching = Carregando as pontuações…
statistics-solved = Resolvidos
statistics-streak = Sequência
statistics-longest = Máxima
learn-title = Como jogar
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
learn-clue-keys-do = Próxima pista, unir, supor ou voltar, manter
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
about-licences = Licenças
about-licences-text = O jogo tem código aberto, sob a licença MIT ou a Apache 2.0. É feito com Bevy e usa as fontes Manrope e Noto Sans, sob a SIL Open Font License. O NOTICES.txt, que acompanha o jogo, traz as licenças de todas as partes.
online-you-are = Você é { $name }
transfer-care = Ele vale uma só vez, por { $minutes } minutos. Quem o digitar poderá jogar como você, então não o compartilhe.
keypad-transfer-title = Código do seu jogador
ask-post = Publicar seus pontos?
ask-post-why = Seus jogos que valem para o placar iriam para o servidor, onde todos veem suas melhores pontuações com um nome inventado. Você pode mudar isso em Ajustes.
ask-post-no = Não publicar
ask-post-yes = Publicar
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
ask-hint = Quer uma dica?
ask-hint-no = Agora não
ask-hint-why = Com uma dica, este jogo não conta para o placar nem para seus recordes.
ask-hint-yes = Ver dica
puzzle-open-detail = O que alguém enviou a você
puzzle-ranked-size = O placar vale para { $size }. Os outros tamanhos guardam seus recordes.
puzzle-restart-detail = O mesmo enigma, fora do placar
puzzle-share-detail = Envie este enigma como link
puzzle-title = Enigma
statistics-bests = Recordes pessoais
statistics-empty = Resolva um enigma para ver aqui sua melhor pontuação e seu melhor tempo naquele estilo e tamanho.
statistics-tally = { $size } · { NUMBER($solved) } { $solved ->
        [one] resolvido
       *[other] resolvidos
    }
statistics-unranked = sem placar
clues-grade = Dificuldade
clues-grade-detail = { $grade ->
        [easy] Cada faixa se deduz de uma pista e das faixas que você já conhece.
        [medium] Uma ou duas vezes você terá de supor algo e ver dar errado.
       *[hard] São necessárias três hipóteses ou mais, e uma delas é longa.
    }
clues-restart-detail = O mesmo enigma de novo. O tempo não vai contar
clues-share-detail = Envie este enigma como link
clues-title = Pistas
statistics-average = Média recente
statistics-best = Melhor
statistics-chart = Seus últimos tempos, desde o mais antigo
statistics-no-clues = Resolva um enigma de pistas sem dicas para ver aqui seus tempos naquela dificuldade e tamanho.
statistics-no-stones = Termine um jogo de pedras para ver aqui suas vitórias e derrotas contra aquele oponente.
statistics-record = Vitórias: { NUMBER($wins) } · derrotas: { NUMBER($losses) } · empates: { NUMBER($draws) }
statistics-sides = Pretas: { NUMBER($black) } · Brancas: { NUMBER($white) } · empates: { NUMBER($draws) }
