### Brazilian Portuguese. The English file has the comments.

header-unranked = Sem placar
header-daily = Do dia
header-solved = { design } · Resolvido
header-best = { design } · Seu recorde
header-moves = Jogadas
header-par = Par
header-moves-for-par = Jogadas, par { $par }
header-rank-value = { NUMBER($rank) }º
phase-match = 1 · Encaixar
phase-align = 2 · Alinhar
button-full-board = Normal { $size }
status-align = Agora giram faixas inteiras. Toque nas alças para tirar o amarelo.
status-solved = { $moves ->
        [0] Resolvido no par!
       *[other] Resolvido, { moves } acima do par.
    } O par em tempo zero daria 10.000. Segure o tabuleiro para outro estilo.
hint-gesture = { $clockwise ->
        [yes] Toque
       *[no] Toque duas vezes
    }
hint-match = { hint-gesture } na peça indicada para encaixá-la na { hint-line } dela.
hint-align = { hint-gesture } na peça indicada: a { hint-line } dela difere do padrão oculto.
match-another-waits = Sem conexão. Sua jogada em uma partida aguarda envio.
lesson-tap = Toque na peça indicada para girá-la.
lesson-double-tap = Toque duas vezes para girar ao contrário.
lesson-red = Vermelho indica borda errada: una preto com preto e branco com branco.
lesson-wrap = O tabuleiro dá a volta: o lado direito encosta no esquerdo. Toque.
lesson-line = Tudo encaixou! Agora uma peça gira a faixa inteira, a que está entre os trilhos. Toque.
lesson-yellow = As peças amarelas diferem de um padrão oculto. Toque na alça acesa para girar a faixa delas.
lesson-puzzle-end = O enigma é só isso: encaixe todas as bordas e depois tire o amarelo.
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (par { $par }) em { $time }
share-hinted = { $result }, com dicas
share-unranked = { $result }, fora do placar
menu-resume-puzzle = Retomar o enigma
menu-daily = Desafio do dia
menu-puzzle-detail = Sob medida
games-puzzle = Enigma, { $size }
games-daily = Desafio, { $date }
games-matching = Encaixando, { moves }
puzzle-title = Enigma
puzzle-ranked-size = O placar vale para { $size }. Os outros tamanhos guardam seus recordes.
puzzle-restart-detail = O mesmo desafio, fora do placar
puzzle-share-detail = Envie este desafio como link
puzzle-open-detail = Um desafio, um jogo ou regras
designs-warning = Escolher um cria um novo tabuleiro. Dá para desfazer.
statistics-bests = Recordes pessoais
statistics-empty = Resolva um enigma para ver aqui sua melhor pontuação e seu melhor tempo naquele estilo e tamanho.
statistics-tally = { $size } · { NUMBER($solved) } { $solved ->
        [one] resolvido
       *[other] resolvidos
    }
statistics-unranked = sem placar
learn-puzzle = Aprenda o enigma
learn-puzzle-detail = Seis jogadas
rule-match = 1 · Encaixe todas as bordas
rule-match-text = Gire as peças até unir preto com preto e branco com branco. Uma peça vermelha e solta tem uma borda que não encaixa. O tabuleiro dá a volta: o topo encosta na base, e a esquerda, na direita.
rule-align = 2 · Descubra o padrão oculto
rule-align-text = Agora giram faixas inteiras: linhas ou colunas. As peças amarelas diferem de um padrão oculto: gire as faixas delas até não sobrar nenhuma. O par soma o mínimo de jogadas de cada uma das duas etapas. Menos jogadas e menos tempo dão mais pontos.
ask-hint = Quer uma dica?
ask-hint-why = Com uma dica, este jogo não conta para o placar nem para seus recordes.
ask-hint-no = Agora não
ask-hint-yes = Ver dica
