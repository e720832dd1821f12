### French. The English file has the comments.

header-clues = Suivre les indices
button-lock = Figer
button-tie = Lier
button-what-if = Et si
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
status-locking = Touchez une poignée pour figer ou libérer sa ligne. Un appui long fait de même.
status-tying = Touchez les poignées de deux lignes qui vont ensemble ainsi. Elles tourneront ensemble.
status-tying-to = Touchez la poignée de la ligne qui va avec { $line }. { $tied ->
        [yes] Ou la même pour la délier.
       *[no] Ou la même pour annuler.
    }
status-marked = Supposez une ligne et voyez la suite. « Revenir » annule tout, « Garder » reste ici.
clue-pin = Une épingle : cette tuile est juste, sa rangée et sa colonne ne tournent pas.
clue-twins = Ces jumelles doivent être dans le même sens. { $agree ->
        [both] C’est le cas.
        [rows] Leurs rangées s’accordent, pas leurs colonnes.
        [columns] Leurs colonnes s’accordent, pas leurs rangées.
       *[neither] Ni leurs rangées ni leurs colonnes ne s’accordent.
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
hint-wrong-tie = Vous avez lié { $line } et { $other } à tort. { $explained ->
        [yes] Une autre aide tourne la première seule.
       *[no] Revoyez leurs indices.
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
    } { $line }, sinon les indices entourés fixent { $lines } et contredisent { hint-clue }.
rule-twins = Des indices au lieu du jaune
rule-twins-text = Un seul motif respecte les indices, et il ne faut jamais deviner. Une tuile épinglée est juste, tout comme sa rangée et sa colonne. Deux tuiles portant la même lettre sont jumelles et doivent être dans le même sens.
rule-corner = Un losange compte les bords
rule-corner-text = Quatre bords se rejoignent à chaque coin. Un losange dit combien ont sa couleur. Chacun des quatre dépend d’une rangée ou d’une colonne différente.
rule-loop = Un disque mesure une boucle
rule-loop-text = Suivez la couleur du disque de bord en bord jusqu’à revenir au départ. Le disque dit combien de tuiles cette boucle traverse.
rule-what-if = Figer, lier, supposer
rule-what-if-text = Maintenez une poignée pour figer une ligne sûre. Liez deux lignes qui vont ensemble, et elles tournent ensemble. Si aucun indice ne règle de ligne, touchez « Et si », faites une hypothèse et suivez-la. Si elle contredit un indice, touchez « Revenir » et mettez cette ligne dans l’autre sens.
share-clues = { title }, indices : { $recipe }
share-daily-clues = { title }, indices du { $date } : { $recipe }
share-clues-result = Résolu en { $time }, { $how ->
        [hinted] avec aide
        [clean] sans aide
       *[seen] depuis un lien ou en recommençant
    }
menu-resume-clues = Reprendre les indices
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
spoken-length = actuellement { $now }
spoken-half = { $rows ->
        [yes] seules les rangées s’accordent
       *[no] seules les colonnes s’accordent
    }
spoken-holding = Indices respectés : { $holding } sur { $all }
spoken-tie = Lier { $line }
spoken-tied = liée à { $lines }
spoken-supposed = modifiée dans cette hypothèse
spoken-supposed-lines = Modifié dans cette hypothèse : { $lines }.
spoken-in-hint = dans l’aide
spoken-hint = L’aide désigne { $what }.
