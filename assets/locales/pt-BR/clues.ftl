### Brazilian Portuguese. The English file has the comments.

header-clues = Cumpra as pistas
button-lock = Travar
button-tie = Unir
button-what-if = Supor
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
status-locking = Toque em uma alça para travar ou destravar a faixa. Segurar a alça faz o mesmo.
status-tying = Toque nas alças de duas faixas que andam juntas como estão. Elas vão girar como uma.
status-tying-to = Agora toque na alça da faixa que anda com { $line }. { $tied ->
        [yes] Ou na mesma para soltá-la.
       *[no] Ou na mesma para cancelar.
    }
status-marked = Suponha uma faixa e veja o que se deduz. Voltar desfaz tudo, e Manter deixa como está.
clue-pin = Um pino: esta peça está certa, então a linha e a coluna dela não giram.
clue-twins = Gêmeas devem ter a mesma orientação. { $agree ->
        [both] Já têm.
        [rows] As linhas combinam, mas as colunas não.
        [columns] As colunas combinam, mas as linhas não.
       *[neither] Nem as linhas nem as colunas combinam.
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
hint-wrong-tie = Você uniu { $line } e { $other }, mas assim não combinam. { $explained ->
        [yes] Outra dica gira só a primeira.
       *[no] Confira as pistas delas.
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
    }, as pistas circuladas definem { $lines } e quebram { hint-clue }. { $turns ->
        [yes] Ela deve girar
       *[no] Ela fica assim
    }.
rule-twins = Pistas no lugar do amarelo
rule-twins-text = Só um padrão cumpre as pistas, e nunca é preciso chutar. Uma peça com pino está certa, assim como a linha e a coluna dela. Duas peças com a mesma letra são gêmeas e devem ter a mesma orientação.
rule-corner = O losango conta bordas
rule-corner-text = Quatro bordas se encontram em cada canto. O losango diz quantas têm a cor dele. Cada uma das quatro é de uma linha ou coluna diferente.
rule-loop = O disco mede um laço
rule-loop-text = Siga a cor do disco de borda em borda até voltar ao início. O disco diz por quantas peças esse laço passa.
rule-what-if = Trave, una e suponha
rule-what-if-text = Segure a alça para travar uma faixa de que você tem certeza. Una duas faixas que andam juntas, e elas giram como uma. Se nenhuma pista define uma faixa, toque em Supor, escolha como uma fica e siga daí. Se uma pista quebrar, toque em Voltar e ponha essa faixa ao contrário.
share-clues = Pistas do { title }: { $recipe }
share-daily-clues = Pistas do { title }, { $date }: { $recipe }
share-clues-result = Resolvido em { $time }, { $how ->
        [hinted] com dicas
        [clean] sem dicas
       *[seen] por um link ou após reiniciar
    }
menu-resume-clues = Retomar as pistas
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
spoken-length = agora { $now }
spoken-half = { $rows ->
        [yes] só as linhas combinam
       *[no] só as colunas combinam
    }
spoken-holding = Pistas cumpridas: { $holding } de { $all }
spoken-tie = Unir { $line }
spoken-tied = unida com { $lines }
spoken-supposed = mudada nesta hipótese
spoken-supposed-lines = Mudanças nesta hipótese: { $lines }.
spoken-in-hint = na dica
spoken-hint = A dica aponta { $what }.
