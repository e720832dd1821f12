### French. The English file has the comments.

facts = { $first } · { $next }
stars = { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }

welcome = Que voulez-vous apprendre ?
welcome-skip = Juste jouer ce plateau

you-title = Vous
menu-today = Aujourd’hui
menu-streak = { $days ->
        [0] Calendrier
        [one] Série : 1 jour
       *[other] { NUMBER($days) } jours de suite
    }
menu-mend = Sauvez votre série
menu-spoken-daily = Aujourd’hui : { $name }{ $solved ->
        [yes] , résolu
       *[no] { "" }
    }
menu-chapter = Chapitre { $chapter } sur { $chapters }
menu-puzzle-detail = Tournez les tuiles, trouvez le motif
menu-stones = Pierres
menu-stones-detail = Formez la plus longue chaîne
menu-online-due = À vous{ $matches ->
        [one] { "" }
       *[other] { " " }dans { $matches } parties
    }
puzzle-new = Nouveau puzzle
puzzle-this = Ce puzzle
clues-new = Nouveau puzzle à indices
clues-options = Difficulté et taille
games-ranked = { $ranked ->
        [yes] Classé
       *[no] Non classé
    }
transfer-how = Sur l’autre appareil, choisissez Menu, Pierres, En ligne, « Saisir mon code ».

calendar-spoken-day = { $date } : { $solved } sur 3 { $solved ->
        [one] résolu
       *[other] résolus
    }
calendar-streak = { $days ->
        [0] Résolvez l’un des trois le jour même pour lancer une série.
        [one] Votre série est de 1 jour. Un des trois suffit à la prolonger.
       *[other] Votre série est de { NUMBER($days) } jours. Un des trois suffit à la prolonger.
    }
calendar-mend = Vous avez manqué le { $date }. Résolvez un de ses puzzles aujourd’hui, et votre série continue.
calendar-next = Les trois prochains arrivent à minuit, dans { $hours } h { $minutes } min.

lesson = { $chapter }, { $place }
chapter-ends = Fin du chapitre. À suivre : { $chapter }.
journey-play = Jouer : { $lesson }
journey-open = Tout est ouvert : vous pouvez en passer un et y revenir.
course-title = Découvrir les pierres
course-chapter = { $chapter ->
        [turns] La chaîne tourne
        [longest] La plus longue compte
        [wrap] Par le bord
        [in-step] En cadence
        [gaps] Deux voies
       *[blocking] Couper l’adversaire
    }
practice-first = Votre première partie
practice-closed = Une partie courte
practice-aim-title = La plus longue chaîne gagne
practice-aim = Vous jouez Noir et vous commencez. Posez une pierre à tour de rôle jusqu’à remplir le plateau, puis tournez les lignes pour relier votre plus longue chaîne. Les bords opposés se touchent, et une tuile barrée ne reçoit pas de pierre.
practice-closes-title = Une pierre ferme ses voisines
practice-closes = Les { $tiles } tuiles autour d’une nouvelle pierre sont fermées pendant { $turns } tours : l’autre camp y arrive donc en premier. Dès qu’il ne reste que { $free } tuiles vides, aucune n’est fermée.
practice-gaps-title = Laissez donc deux voies
practice-gaps = Posez vos pierres coin à coin. Deux tuiles peuvent alors chacune les relier, et l’autre camp n’en prend qu’une à la fois.

win-moves = Résolu en { moves }
win-time = Résolu en { $time }
win-clues = Indices tous respectés
win-par = Le par est de { NUMBER($par) }
win-best = Votre record sur { design }
win-your-best = Votre record : { $best }
win-average = Votre moyenne récente : { $time }
win-rank = { $leaderboard } : rang { NUMBER($rank) }
win-hinted = Avec une aide
win-third-star-par = Pour trois étoiles, il faut le par, sans aide.
win-third-star-locks = Pour trois étoiles, ni aide ni ligne figée à tort.
win-picture = Enregistrer le motif en image
backup-saved-as = Enregistré sous { $path }
backup-in-downloads = Enregistré dans Téléchargements, sous le nom { $name }
backup-not-written = Impossible d’écrire le fichier : { $why }.
refused-problem = Il n’y a pas de problème numéro { $number } : le cours en compte { $last }.
