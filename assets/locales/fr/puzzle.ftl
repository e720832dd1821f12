### French. The English file has the comments.

header-unranked = Non classé
header-today = Défi du jour
header-match = Assortir les bords
header-align = Effacer le jaune
header-moves = Coups
header-par = Par
header-par-parts = { $first } + { $second }
status-align = Les lignes tournent maintenant en entier. Touchez les poignées jaunes.
hint-gesture = { $clockwise ->
        [yes] Touchez
       *[no] Touchez deux fois
    }
hint-match = Dans { $line }, { $most } tuiles sur { $all } s’accordent : les autres suivent. { hint-gesture } la tuile fléchée.
hint-match-even = Dans { $line }, c’est moitié-moitié : l’une ou l’autre peut suivre. { hint-gesture } la tuile fléchée.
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
rule-match = Assortir tous les bords
rule-match-text = Tournez les tuiles pour mettre noir contre noir et blanc contre blanc. Une tuile rouge détachée a un bord mal assorti. Le plateau se referme sur lui-même : le haut touche le bas, et la gauche touche la droite.
rule-align = Trouver le motif caché
rule-align-text = Les lignes tournent maintenant en entier. Les tuiles jaunes diffèrent d’un motif caché : tournez leurs lignes jusqu’à ce qu’il n’en reste plus. Le par additionne le minimum de coups de chacune des deux étapes. Moins de coups et moins de temps rapportent plus.
