### French. The English file has the comments.

header-replay = Revoir
header-time = Temps
header-done = Résolu
button-undo = Annuler
button-redo = Rétablir
button-hint = Aide
button-new = Nouveau
button-design = Décor
button-menu = Menu
button-share = Partager
button-watch = Revoir
button-play = Jouer
button-skip = Passer
button-next = Suivant
button-map = Carte
button-pause = Pause
button-resume = Lecture
button-step-back = Reculer
button-step-forward = Avancer
button-close = Fermer
button-reset-view = Voir tout le plateau
handle = { $state ->
        [pinned] Épinglée :
        [locked] Figée :
        [lock] Figer la
       *[turn] Tourner la
    } { hint-line } { $number }
status-review = Étape { NUMBER($step) } sur { NUMBER($steps) }.
hint-line = { $row ->
        [yes] rangée
       *[no] colonne
    }
match-connecting = Connexion…
refused-too-large-for-stones = Les pierres demandent un plateau de 12 tuiles de côté au plus.
