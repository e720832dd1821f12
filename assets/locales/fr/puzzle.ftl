### French. The English file has the comments.

header-unranked = Non classé
header-daily = Du jour
header-solved = { design } · Résolu
header-best = { design } · Votre record
header-moves = Coups
header-par = Par
header-moves-for-par = Coups, par { $par }
header-rank-value = n° { NUMBER($rank) }
phase-match = 1 · Assortir
phase-align = 2 · Aligner
button-full-board = Grand { $size }
status-align = Les lignes tournent en entier. Touchez les poignées pour ôter le jaune.
status-solved = { $moves ->
        [0] Résolu dans le par !
       *[other] Résolu, { moves } au-dessus du par.
    } Le par en 0 s vaudrait 10 000. Maintenez le plateau pour changer de décor.
hint-gesture = { $clockwise ->
        [yes] Touchez
       *[no] Touchez deux fois
    }
hint-match = { hint-gesture } la tuile marquée pour l’accorder à sa { hint-line }.
hint-align = { hint-gesture } la tuile marquée : sa { hint-line } diffère du motif caché.
match-another-waits = Hors ligne. Votre coup dans un match attend d’être envoyé.
lesson-tap = Touchez la tuile marquée pour la tourner.
lesson-double-tap = Touchez deux fois pour tourner en sens inverse.
lesson-red = Le rouge signale un mauvais bord : il faut noir contre noir, blanc contre blanc.
lesson-wrap = Le plateau se referme : son côté droit rejoint le gauche. Touchez.
lesson-line = Tout est assorti ! Une tuile tourne maintenant toute sa ligne, entre les rails. Touchez.
lesson-yellow = Les tuiles jaunes diffèrent d’un motif caché. Touchez la poignée allumée pour tourner leur ligne.
lesson-puzzle-end = Voilà tout le puzzle : assortir les bords, puis ôter le jaune.
share-deal = { title } : { design }, { $size }
share-daily = { title }, { $date } : { design }
share-score = { points } : { moves } (par { $par }) en { $time }
share-hinted = { $result }, avec aide
share-unranked = { $result }, non classé
menu-resume-puzzle = Reprendre le puzzle
menu-daily = Donne du jour
menu-puzzle-detail = Toute taille
games-puzzle = Puzzle, { $size }
games-daily = Donne du { $date }
games-matching = Assortir, { moves }
puzzle-title = Puzzle
puzzle-ranked-size = Les classements portent sur le { $size }. Les autres tailles gardent vos records.
puzzle-restart-detail = La même donne, non classée
puzzle-share-detail = Envoyer cette donne par lien
puzzle-open-detail = Donne, partie ou règles
designs-warning = Changer de décor mélange un nouveau plateau. « Annuler » ramène l’ancien.
statistics-bests = Vos records
statistics-empty = Résolvez un puzzle pour voir ici votre meilleur score et votre meilleur temps pour son décor et sa taille.
statistics-tally = { $size } · { NUMBER($solved) } { $solved ->
        [one] résolu
       *[other] résolus
    }
statistics-unranked = non classé
learn-puzzle = Découvrir le puzzle
learn-puzzle-detail = Six coups
rule-match = 1 · Assortir tous les bords
rule-match-text = Tournez les tuiles pour mettre noir contre noir et blanc contre blanc. Une tuile rouge détachée a un bord mal assorti. Le plateau se referme sur lui-même : le haut touche le bas, et la gauche touche la droite.
rule-align = 2 · Trouver le motif caché
rule-align-text = Les lignes tournent maintenant en entier. Les tuiles jaunes diffèrent d’un motif caché : tournez leurs lignes jusqu’à ce qu’il n’en reste plus. Le par additionne le minimum de coups de chacune des deux étapes. Moins de coups et moins de temps rapportent plus.
ask-hint = Besoin d’aide ?
ask-hint-why = Avec une aide, cette partie ne comptera ni pour le classement ni pour vos records.
ask-hint-no = Plus tard
ask-hint-yes = Voir l’aide
