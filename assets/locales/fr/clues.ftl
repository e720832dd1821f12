### French. The English file has the comments.

header-clues = Indices : { $grade }
header-holding = { $holding } sur { $all }
button-lock = Figer
button-mark = Repère
button-return = Revenir
button-keep = Garder
hint-stays = { $count ->
        [0] D’après
        [1] Comme { $given } est juste, d’après
       *[other] Comme { $given } sont justes, d’après
    } { hint-clue }, { $lines } { $one ->
        [yes] reste
       *[no] restent
    } ainsi.
hint-also-stay = { $said } Laissez { $lines }.
hint-rest-stay = { $said } Laissez les autres lignes numérotées.
clues-recipe = { $grade }, { $size }
status-clues = Tournez rangées et colonnes jusqu’à cocher chaque indice. Touchez un indice pour le lire.
status-clues-solved = Résolu : c’est le seul motif qui respecte ces indices.
status-level-solved = Résolu. Le motif figure sur votre carte.
status-locking = Touchez une poignée pour figer ou libérer sa ligne. Un appui long fait de même.
status-marked = Testez votre hypothèse. « Revenir » ramène au repère, « Garder » reste ici.
clue-pin = Une épingle : cette tuile est juste, sa rangée et sa colonne ne tournent pas.
clue-twins = Jumelles : ces deux tuiles doivent être dans le même sens. { $holds ->
        [yes] C’est le cas.
       *[no] Pas encore.
    }
clue-corner = Sur les quatre bords réunis ici, il en faut { $wanted } en { $shade }. { $holds ->
        [yes] C’est le cas.
       *[no] Il y en a { $now }.
    }
clue-loop = La boucle en { $shade } qui passe ici doit traverser { $wanted } tuiles. { $holds ->
        [yes] C’est le cas.
       *[no] Elle en traverse { $now }.
    }
lines-numbered = les lignes numérotées
list-more = { $first }, { $next }
list-last = { $first } et { $last }
hint-clue = { $kind ->
        [corner] le coin allumé
        [loop] la boucle allumée
       *[twins] les jumelles allumées
    }
hint-point = Regardez { hint-clue } : une ligne s’en déduit. « Aide » dira pourquoi.
hint-point-what-if = Aucun indice ne règle seul une ligne. Cherchez une hypothèse qui contredit { hint-clue }.
hint-wrong-lock = Vous avez figé { $line }, mais elle est fausse. { $explained ->
        [yes] Aucun motif ne convient ainsi. « Aide » la tournera.
       *[no] Vérifiez les indices qu’elle croise.
    }
hint-twins = Les jumelles ont le même bord { $row ->
        [yes] gauche
       *[no] du haut
    }. Dans { $given }, qui est juste, il est { $shade }. Tournez donc { $line }.
hint-full-corner = Il faut les quatre bords de ce coin en { $rest }. Tournez donc { $line }.
hint-corner = Il faut ici { $wanted } { $wanted ->
        [one] bord
       *[other] bords
    } en { $shade }. Comme { $given } { $count ->
        [one] est juste
       *[other] sont justes
    }, { $count ->
        [3] le dernier
       *[other] le reste
    } sera { $rest }. Tournez { $line }.
hint-loop = { $count ->
        [0] Cette
        [one] Comme { $given } est juste, cette
       *[other] Comme { $given } sont justes, cette
    } boucle en { $shade } ne fait { $wanted } tuiles que si { $line } tourne.
hint-what-if = { $turns ->
        [yes] Tournez
       *[no] Laissez
    } { $line }, sinon les indices orange fixent { $lines } et contredisent { hint-clue }.
journey-tip = { $topic ->
        [twins] Le jaune fait place aux indices. Deux tuiles de même lettre sont jumelles et vont dans le même sens. Une ligne épinglée est juste.
        [half-known] Une rangée règle les bords gauche et droit, une colonne ceux du haut et du bas. Partez d’une jumelle sur une ligne épinglée.
        [locks] Une ligne est sûre ? Maintenez sa poignée pour la figer. Les bords qu’elle règle passent au vert.
        [corners] Un losange dit combien des quatre bords réunis là sont noirs. Touchez-en un pour les voir.
        [counting] Chaque bord d’un losange dépend d’une ligne différente. Réglez d’abord les 0 et les 4, puis comptez.
        [seam] Le plateau se referme : un losange sur son pourtour apparaît des deux côtés. C’est un seul indice.
        [what-if] Si aucun indice ne règle de ligne, supposez-en une juste telle quelle. Si cela contredit un indice, tournez-la.
        [mark] Touchez « Repère » avant une hypothèse et figez ce qui en découle. « Revenir » annule tout.
        [rings] Un disque dit combien de tuiles traverse la boucle de sa couleur. Une boucle de 4 est un petit anneau.
        [loops] Une boucle de 12 est une fleur à quatre pétales, sauf si elle fait le tour. Touchez un disque pour la tracer.
        [wrapping] Une boucle peut sortir d’un côté et revenir par l’autre. Une boucle de 8 le fait toujours.
        [foothold] Sans épingle, 0 ni 4, trouvez deux indices qui partagent des lignes, et faites une hypothèse sur l’une d’elles.
        [long-loops] Une longue boucle ne doit pas se fermer trop tôt. Voyez ce qui la raccourcirait.
       *[chains] Ces hypothèses vont plus loin. Posez un repère et figez chaque ligne qui en découle.
    }
rule-twins = Des indices au lieu du jaune
rule-twins-text = Un seul motif respecte les indices, et il ne faut jamais deviner. Une tuile épinglée est juste, tout comme sa rangée et sa colonne. Deux tuiles portant la même lettre sont jumelles et doivent être dans le même sens.
rule-corner = Un losange compte les bords
rule-corner-text = Quatre bords se rejoignent à chaque coin. Un losange dit combien ont sa couleur. Chacun des quatre dépend d’une rangée ou d’une colonne différente.
rule-loop = Un disque mesure une boucle
rule-loop-text = Suivez la couleur du disque de bord en bord jusqu’à revenir au départ. Le disque dit combien de tuiles cette boucle traverse.
rule-what-if = Figer, repérer, supposer
rule-what-if-text = Maintenez une poignée pour figer une ligne sûre. Si aucun indice ne règle de ligne, touchez « Repère », faites une hypothèse et suivez-la. Si elle contredit un indice, touchez « Revenir » et mettez cette ligne dans l’autre sens.
share-clues = { title }, indices : { $recipe }
share-daily-clues = { title }, indices du { $date } : { $recipe }
share-clues-result = Résolu en { $time }, { $how ->
        [hinted] avec aide
        [clean] sans aide
       *[seen] depuis un lien ou en recommençant
    }
menu-resume-clues = Reprendre les indices
menu-daily-clues = Indices du jour
games-clues = Indices : { $recipe }
games-daily-clues = Indices du { $date }
games-solved-in = Résolu en { $time }
designs-for-clues = Les indices se jouent sur les décors où la couleur d’un bord se voit d’emblée.
spoken-pin = épinglée
spoken-twin = jumelle en { $square }
spoken-corner = le coin en haut à gauche demande { $wanted } en { $shade }
spoken-loop = boucle de { $wanted } en { $shade }
spoken-clue = { $clue } : { $holds ->
        [yes] respecté
       *[no] non respecté
    }
