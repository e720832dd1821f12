### Brazilian Portuguese. The English file has the comments.

header-unranked = Sem placar
header-today = Desafio de hoje
header-match = Encaixe as bordas
header-align = Tire o amarelo
header-moves = Jogadas
header-par = Par
header-par-parts = { $first } + { $second }
status-align = Agora faixas inteiras giram. Toque nas alças amarelas ao lado do tabuleiro.
hint-gesture = { $clockwise ->
        [yes] Toque
       *[no] Toque duas vezes
    }
hint-match = Olhe { $line }: { $most } de { $all } peças combinam, e o resto deve segui-las. { hint-gesture } na peça com a seta.
hint-match-even = Olhe { $line }: há um empate, e qualquer metade pode ceder. { hint-gesture } na peça com a seta.
hint-align = { hint-gesture } na peça indicada: a { hint-line } dela difere do padrão oculto.
match-another-waits = Sem conexão. Sua jogada em uma partida aguarda envio.
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (par { $par }) em { $time }
share-hinted = { $result }, com dicas
share-unranked = { $result }, fora do placar
menu-resume-puzzle = Retomar o enigma
games-puzzle = Enigma, { $size }
games-daily = Desafio, { $date }
games-matching = Encaixando, { moves }
designs-warning = Escolher um cria um novo tabuleiro. Dá para desfazer.
rule-match = Encaixe todas as bordas
rule-match-text = Gire as peças até unir preto com preto e branco com branco. Uma peça vermelha e solta tem uma borda que não encaixa. O tabuleiro dá a volta: o topo encosta na base, e a esquerda, na direita.
rule-align = Descubra o padrão oculto
rule-align-text = Agora giram faixas inteiras: linhas ou colunas. As peças amarelas diferem de um padrão oculto: gire as faixas delas até não sobrar nenhuma. O par soma o mínimo de jogadas de cada uma das duas etapas. Menos jogadas e menos tempo dão mais pontos.
