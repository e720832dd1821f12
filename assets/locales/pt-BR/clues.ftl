### Brazilian Portuguese. The English file has the comments.

header-clues = Pistas: { $grade }
header-holding = { $holding } de { $all }
button-lock = Travar
button-mark = Marcar
button-return = Voltar
button-keep = Manter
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
clues-recipe = { $grade }, { $size }
status-clues = Gire linhas e colunas até cumprir todas as pistas. Toque em uma pista para ver o que ela pede.
status-clues-solved = Resolvido: este é o único padrão que cumpre as pistas.
status-level-solved = Resolvido. O padrão já está no seu mapa.
status-locking = Toque em uma alça para travar ou destravar a faixa. Segurar a alça faz o mesmo.
status-marked = Teste sua hipótese. Voltar leva você à marca, e Manter deixa como está.
clue-pin = Um pino: esta peça está certa, então a linha e a coluna dela não giram.
clue-twins = Gêmeas: as duas peças devem ter a mesma orientação. { $holds ->
        [yes] Já têm.
       *[no] Ainda não têm.
    }
clue-corner = Das quatro bordas deste canto, { $wanted ->
        [0] nenhuma deve
        [one] { $wanted } deve
       *[other] { $wanted } devem
    } ter o tom { $shade }. { $holds ->
        [yes] Está certo.
       *[no] Agora há { $now }.
    }
clue-loop = O laço { $shade } desta peça deve passar por { $wanted } peças. { $holds ->
        [yes] Já passa.
       *[no] Agora passa por { $now }.
    }
lines-numbered = as faixas numeradas
list-more = { $first }, { $next }
list-last = { $first } e { $last }
hint-clue = { $kind ->
        [corner] o canto aceso
        [loop] o laço aceso
       *[twins] as gêmeas acesas
    }
hint-point = Veja { hint-clue }: { $kind ->
        [twins] elas definem
       *[other] ele define
    } uma faixa. Toque em Dica de novo para saber por quê.
hint-point-what-if = Agora nenhuma pista define uma faixa sozinha. Procure uma hipótese que quebre { hint-clue }.
hint-wrong-lock = Você travou { $line }, mas ela está errada. { $explained ->
        [yes] Assim nenhum padrão serve. Outra Dica vai girá-la.
       *[no] Confira as pistas que ela cruza.
    }
hint-twins = Gêmeas têm a mesma borda { $row ->
        [yes] esquerda
       *[no] de cima
    }. Como { $given } está certa, o tom é { $shade }. Então gire { $line }.
hint-full-corner = As quatro bordas deste canto devem ter o tom { $rest }, então gire { $line }.
hint-corner = Este canto pede { $wanted } em { $shade }. Com { $given } { $count ->
        [one] certa
       *[other] certas
    }, { $count ->
        [3] a última borda fica
       *[other] as outras bordas ficam
    } em { $rest }. Gire { $line }.
hint-loop = { $count ->
        [0] Este
        [one] Como { $given } está certa, este
       *[other] Como { $given } estão certas, este
    } laço { $shade } só passa por { $wanted } peças se { $line } girar.
hint-what-if = Se { $line } { $turns ->
        [yes] não girar
       *[no] girar
    }, as pistas laranja definem { $lines } e quebram { hint-clue }. { $turns ->
        [yes] Ela deve girar
       *[no] Ela fica assim
    }.
journey-tip = { $topic ->
        [twins] Sem amarelo, as pistas dão o padrão. Peças com a mesma letra são gêmeas e devem ter a mesma orientação. Faixas com pino estão certas.
        [half-known] A linha define as bordas laterais das peças; a coluna, as de cima e de baixo. Comece por uma gêmea em uma faixa com pino.
        [locks] Tem certeza de uma faixa? Segure a alça para travá-la. As bordas que ela define ficam verdes.
        [corners] Um losango diz quantas das quatro bordas que se encontram ali são pretas. Toque em um para vê-las.
        [counting] Cada borda de um losango é de uma faixa diferente. Resolva primeiro os 0 e os 4, depois conte.
        [seam] O tabuleiro dá a volta, então um losango na margem aparece dos dois lados. É uma pista só.
        [what-if] Se nenhuma pista define uma faixa, suponha que uma já está certa. Se isso quebrar uma pista, ela deve girar.
        [mark] Toque em Marcar antes de uma hipótese e trave o que deduzir. Voltar desfaz tudo.
        [rings] Um disco diz por quantas peças passa o laço da cor dele. Um laço de 4 é um pequeno anel.
        [loops] Um laço de 12 é uma flor de quatro pétalas, a menos que dê a volta no tabuleiro. Toque num disco e veja o laço.
        [wrapping] Um laço pode sair por um lado e voltar pelo outro. Um de 8 sempre faz isso.
        [foothold] Sem pino, 0 ou 4 para começar, ache duas pistas com faixas em comum e faça uma hipótese sobre uma dessas faixas.
        [long-loops] Um laço longo não pode fechar cedo demais. Veja quais giros o encurtariam.
       *[chains] Estas hipóteses são mais longas. Use Marcar e trave cada faixa que deduzir para não se perder.
    }
rule-twins = Pistas no lugar do amarelo
rule-twins-text = Só um padrão cumpre as pistas, e nunca é preciso chutar. Uma peça com pino está certa, assim como a linha e a coluna dela. Duas peças com a mesma letra são gêmeas e devem ter a mesma orientação.
rule-corner = O losango conta bordas
rule-corner-text = Quatro bordas se encontram em cada canto. O losango diz quantas têm a cor dele. Cada uma das quatro é de uma linha ou coluna diferente.
rule-loop = O disco mede um laço
rule-loop-text = Siga a cor do disco de borda em borda até voltar ao início. O disco diz por quantas peças esse laço passa.
rule-what-if = Trave, marque e suponha
rule-what-if-text = Segure a alça para travar uma faixa de que você tem certeza. Se nenhuma pista define uma faixa, toque em Marcar, suponha como uma fica e siga daí. Se uma pista quebrar, toque em Voltar e ponha essa faixa ao contrário.
share-clues = Pistas do { title }: { $recipe }
share-daily-clues = Pistas do { title }, { $date }: { $recipe }
share-clues-result = Resolvido em { $time }, { $how ->
        [hinted] com dicas
        [clean] sem dicas
       *[seen] por um link ou após reiniciar
    }
menu-resume-clues = Retomar as pistas
menu-daily-clues = Pistas do dia
games-clues = Pistas: { $recipe }
games-daily-clues = Pistas, { $date }
games-solved-in = Resolvido em { $time }
designs-for-clues = As pistas usam os estilos em que a cor de uma borda se vê de relance.
spoken-pin = com pino
spoken-twin = gêmea da { $square }
spoken-corner = o canto superior esquerdo pede { $wanted } em { $shade }
spoken-loop = laço { $shade } de { $wanted }
spoken-clue = { $clue }: { $holds ->
        [yes] pista cumprida
       *[no] pista quebrada
    }
