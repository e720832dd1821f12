### Brazilian Portuguese. The English file has the comments.

problem = Problema
problem-of-day = Problema de pedras, { $date }
problem-resume = Voltar ao problema
share-level = { title }: { $level }
problem-task = { $kind ->
        [arrange] Ligue { $length } pedras pretas
        [extend] Ponha uma para ligar { $length }
       *[win] Pretas jogam e vencem
    }
problem-how = { $kind ->
        [arrange] Pedras pretas se ligam por uma borda marrom. Toque em um ponto cinza junto ao tabuleiro: as pedras dessa faixa trocam de lado.
        [extend] Toque na peça vazia onde mais uma pedra preta torna essa cadeia possível. Depois as faixas giram sozinhas.
       *[win] Toque em uma peça vazia. Você e as Brancas se revezam até encher o tabuleiro, e a maior cadeia vence.
    }
problem-idea = { $chapter ->
        [turns] Uma cadeia vira a cada pedra. Três em linha reta nunca se ligam, e uma escada sempre pode se ligar.
        [longest] Só a maior cadeia conta de verdade. Uma de 4 vence qualquer quantidade de curtas.
        [wrap] As bordas se encontram: a linha de cima toca a de baixo, e a coluna da esquerda, a da direita.
        [in-step] Uma faixa liga um par de peças sim, outro não. Por isso, a cadeia que volta a uma faixa tem que voltar no compasso.
        [gaps] Deixe um vão que qualquer uma de duas peças possa ligar. As Brancas só podem ocupar uma.
       *[blocking] A peça que liga duas cadeias das Brancas vale mais que uma que aumenta a sua.
    }
problem-go-on = Isso, e as Brancas responderam. Ache a próxima jogada.
problem-hint = Jogue na peça marcada.
problem-hint-why = Jogue na peça marcada. { $why }
problem-hint-turn = Gire { $line }: toque no ponto aceso ao lado dela.
problem-made = Isso: uma cadeia de { $length }.
problem-won = Isso: você vence, com uma cadeia de { $own } contra { $theirs } das Brancas.
problem-won-narrowly = Isso: os dois lados têm uma cadeia de { $length }, e você vence pelas outras cadeias.
problem-third-star = Para três estrelas, nada de dica nem de jogada a mais.
problem-short = { $length ->
        [0] Com uma pedra aí, nada se liga.
       *[other] Com uma pedra aí, sua maior cadeia é só de { $length }.
    } Desfaça e tente outra peça.
problem-lost = As Brancas respondem no anel e terminam com uma cadeia de { $theirs } contra a sua de { $own }. Desfaça e tente outra peça.
problem-not-won = As Brancas respondem no anel e igualam sua maior cadeia, de { $length }, então você não vence. Desfaça e tente outra peça.
