### Spanish. The English file has the comments.

journey-chapter = { $chapter ->
        [first-turns] Primeros giros
        [twins] Gemelas
        [corners] Esquinas
        [what-ifs] ¿Y si…?
        [loops] Bucles
        [seams] Por el otro lado
        [footholds] Sin apoyo
        [open-ground] Campo abierto
        [long-loops] Bucles largos
        [chains] Paso a paso
        [thicket] La espesura
       *[summit] La cima
    }
