### French. The English file has the comments.

header-replay = Revoir
header-unranked = Non classé
header-daily = Du jour
header-solved = { design } · Résolu
header-best = { design } · Votre record
header-moves = Coups
header-par = Par
header-time = Temps
header-best-score = Votre record
header-moves-for-par = Coups, par { $par }
header-draw = Égalité
header-you-were = Vous aviez { colour }
header-rank-value = n° { NUMBER($rank) }
header-clues = Indices : { $grade }
header-holding = { $holding } sur { $all }
header-done = Résolu
header-time-hinted = Temps, avec aide
header-computer = Ordi : { $level }
phase-match = 1 · Assortir
phase-align = 2 · Aligner
phase-place = 3 · Poser
phase-arrange = 3 · Agencer
phase-over = Résultat

button-undo = Annuler
button-learn = Tutoriel
button-put-back = Reposer
button-redo = Rétablir
button-hint = Aide
button-new = Nouveau
button-design = Décor
button-menu = Menu
button-share = Partager
button-watch = Revoir
button-again = Rejouer
button-match = Match
button-move = Déplacer
button-done = Terminé
button-cancel = Annuler
button-confirm = Valider
button-play = Jouer
button-skip = Passer
button-next = Suivant
button-map = Carte
button-full-board = Grand { $size }
button-lock = Figer
button-mark = Repère
button-return = Revenir
button-keep = Garder
button-pause = Pause
button-resume = Lecture
button-step-back = Reculer
button-step-forward = Avancer
button-close = Fermer
button-key-move = Clé
button-retry = Retenter
button-arrange = Agencer pour moi
button-reset-view = Voir tout le plateau
handle = { $state ->
        [pinned] Épinglée :
        [locked] Figée :
        [lock] Figer la
       *[turn] Tourner la
    } { hint-line } { $number }

tray-stone = Nouvelle pierre { $colour ->
        [black] noire
       *[white] blanche
    }
tray-trash = Corbeille
tray-arranges = { colour } agence
score-initial = { $colour ->
        [black] N
       *[white] B
    }
tray-target = { $now } sur { $possible } au mieux
score-longest = Au mieux
score-longest-spoken = La plus longue chaîne possible pour { colour } : { $length }
score-time-left = reste { $time }
score-prisoners = { $count } { $count ->
        [one] prise
       *[other] prises
    }
score-string = Une chaîne de { $length }
score-best = Idéal pour { colour }

status-align = Les lignes tournent en entier. Touchez les poignées pour ôter le jaune.
status-solved = { $moves ->
        [0] Résolu dans le par !
       *[other] Résolu, { moves } au-dessus du par.
    } Le par en 0 s vaudrait 10 000. Maintenez le plateau pour changer de décor.
status-review = Étape { NUMBER($step) } sur { NUMBER($steps) }.
hint-gesture = { $clockwise ->
        [yes] Touchez
       *[no] Touchez deux fois
    }
hint-line = { $row ->
        [yes] rangée
       *[no] colonne
    }
hint-match = { hint-gesture } la tuile marquée pour l’accorder à sa { hint-line }.
hint-align = { hint-gesture } la tuile marquée : sa { hint-line } diffère du motif caché.

hint-searching = Recherche d’un bon coup…
hint-stone = { $kind ->
        [move] Essayez de déplacer la pierre du cadre blanc au cadre vert.
        [trash] Essayez de jeter la pierre du cadre vert.
       *[place] Essayez la tuile du cadre vert.
    }
hint-arrange = Tournez la ligne marquée : votre meilleur agencement la met dans l’autre sens.
status-traced = { $length ->
        [0] { colour } ne peut pas encore relier deux pierres.
       *[other] En tournant bien les lignes, { colour } aurait cette chaîne de { $length }.
    }
review-progress = Analyse en cours : { $percent } %
review-summary = La courbe montre qui menait. { $count ->
        [0] Aucun coup n’a été décisif.
        [one] Le point doré est le coup clé.
       *[other] Les points dorés sont les coups clés.
    }
review-chance = Après le coup { $number }, { $percent ->
        [50] les chances étaient égales
       *[other] { colour } avait { $percent } % de chances
    }.
review-key-move = Le coup { $number }, en rouge, a coûté cher à { colour }. Mieux valait { $kind ->
        [move] aller du cadre blanc au cadre vert
        [trash] jeter la pierre du cadre vert
       *[place] jouer dans le cadre vert
    }.
status-first-stone = Touchez ou glissez une pierre pour débuter.
status-turn = À { colour } de jouer.
status-your-turn = À vous. Vous avez { colour }.
status-thinking = L’ordinateur réfléchit…
status-arrange = { colour } : tournez les lignes pour allonger vos chaînes, puis « Terminé ».
status-confirm = Validez ou choisissez une autre tuile.
status-pick = Touchez la pierre à déplacer ou jeter.
status-drop = Posez-la sur une tuile libre.
status-place = Touchez une tuile libre.
status-place-or-trash = Touchez une tuile libre ou la corbeille.

match-other-server = Le serveur de ce match est injoignable.
match-connecting = Connexion…
match-reconnecting = Hors ligne. Nouvel essai…
match-move-waits = Hors ligne. Votre coup attend d’être envoyé.
match-resignation-waits = Hors ligne. Votre abandon attend d’être envoyé.
match-another-waits = Hors ligne. Votre coup dans un match attend d’être envoyé.
match-also-waits = { $advice } Un match est en attente d’envoi.
match-inviting = En attente d’un adversaire. Code : { $code }.
match-may-claim = { $name } n’est plus là. Réclamez la victoire dans « Match ».
match-arranging = { $name } agence encore.
match-their-turn = { $name } doit jouer.
match-they-resigned = { $name } abandonne. Vous gagnez.
match-you-resigned = Vous abandonnez.
match-you-claimed = { $name } ne revient pas. Vous gagnez.
match-they-claimed = { $name } a réclamé la victoire en votre absence.
match-out-of-time = { $won ->
        [yes] { $name } n’a plus de temps. Vous gagnez.
       *[no] Votre temps est écoulé.
    }
match-rating-change = { $result } Votre cote passe de { $before } à { $after }.
match-hours-left = { $days ->
        [0] { $hours } h
       *[other] { $days } j { $hours } h
    }
match-whose-clock = { $own ->
        [yes] Vous
       *[no] Adversaire
    }
match-cancelled = Le match a été annulé.
match-expired = Le match a expiré.
match-move-limit = Égalité : le match a atteint sa limite de coups.
match-rematch-offered = { $result } Revanche proposée.
match-rematch-wanted = { $result } On vous offre une revanche.

lesson-tap = Touchez la tuile marquée pour la tourner.
lesson-double-tap = Touchez deux fois pour tourner en sens inverse.
lesson-red = Le rouge signale un mauvais bord : il faut noir contre noir, blanc contre blanc.
lesson-wrap = Le plateau se referme : son côté droit rejoint le gauche. Touchez.
lesson-line = Tout est assorti ! Une tuile tourne maintenant toute sa ligne, entre les rails. Touchez.
lesson-yellow = Les tuiles jaunes diffèrent d’un motif caché. Touchez la poignée allumée pour tourner leur ligne.
lesson-puzzle-end = Voilà tout le puzzle : assortir les bords, puis ôter le jaune.
lesson-place = Glissez la pierre noire sur la tuile marquée, ou touchez l’une puis l’autre.
lesson-mask = Une nouvelle pierre ferme les tuiles voisines pour deux tours. Jouez Blanc.
lesson-link = Un bord de leur couleur relie les pierres. Touchez pour relier les noires.
lesson-stones-end = Deux valent 100, trois 1 000. Remplissez le plateau, puis tournez-le au mieux.

### French. The English file has the comments.

status-pick-to-move = Touchez la pierre à déplacer.
status-pick-to-trash = Touchez la pierre à jeter.
status-trash = Touchez la corbeille pour la jeter.
status-drop-in-trash = Posez-la dans la corbeille.
score-hidden = caché jusqu’à ce que les deux aient fini
refused-too-large-for-stones = Les pierres demandent un plateau de 12 tuiles de côté au plus.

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
