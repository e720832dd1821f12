### French. The English file has the comments.

header-unranked = Non classé
header-daily = Du jour
header-moves = Coups
header-par = Par
phase-match = 1 · Assortir
phase-align = 2 · Aligner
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
share-deal = { title } : { design }, { $size }
share-daily = { title }, { $date } : { design }
share-score = { points } : { moves } (par { $par }) en { $time }
share-hinted = { $result }, avec aide
share-unranked = { $result }, non classé
menu-resume-puzzle = Reprendre le puzzle
games-puzzle = Puzzle, { $size }
games-daily = Donne du { $date }
games-matching = Assortir, { moves }
designs-warning = Changer de décor mélange un nouveau plateau. « Annuler » ramène l’ancien.
rule-match = 1 · Assortir tous les bords
rule-match-text = Tournez les tuiles pour mettre noir contre noir et blanc contre blanc. Une tuile rouge détachée a un bord mal assorti. Le plateau se referme sur lui-même : le haut touche le bas, et la gauche touche la droite.
rule-align = 2 · Trouver le motif caché
rule-align-text = Les lignes tournent maintenant en entier. Les tuiles jaunes diffèrent d’un motif caché : tournez leurs lignes jusqu’à ce qu’il n’en reste plus. Le par additionne le minimum de coups de chacune des deux étapes. Moins de coups et moins de temps rapportent plus.
