### Brazilian Portuguese. The English file has the comments.

journey-chapter = { $chapter ->
        [first-turns] Primeiros giros
        [twins] Gêmeas
        [corners] Cantos
        [what-ifs] E se?
        [loops] Laços
        [seams] Pelo outro lado
        [footholds] Sem apoio
        [open-ground] Campo aberto
        [long-loops] Laços longos
        [chains] Passo a passo
        [thicket] Mata fechada
       *[summit] O cume
    }
