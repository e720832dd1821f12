### French. The English file has the comments.

header-draw = Égalité
header-you-were = Vous aviez { colour }
header-computer = Ordi : { $level }
phase-place = 3 · Poser
phase-arrange = 3 · Agencer
phase-over = Résultat
button-put-back = Reposer
button-again = Rejouer
button-match = Match
button-move = Déplacer
button-done = Terminé
button-cancel = Annuler
button-confirm = Valider
button-key-move = Clé
button-retry = Retenter
button-arrange = Agencer pour moi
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
match-also-waits = { $advice } Un match est en attente d’envoi.
status-pick-to-move = Touchez la pierre à déplacer.
status-pick-to-trash = Touchez la pierre à jeter.
status-trash = Touchez la corbeille pour la jeter.
status-drop-in-trash = Posez-la dans la corbeille.
score-hidden = caché jusqu’à ce que les deux aient fini
presets-full = Il y a de la place pour { $presets } préréglages. Supprimez-en un d’abord.
share-stones = Une partie de pierres dans { title }
share-rules = Règles pour { title } : { $name }
rules-kept = Vos règles sont conservées sous le nom « { $name } ».
menu-resume-stones = Reprendre les pierres
games-friend = Pierres à deux
games-computer = Pierres, { $level }
games-match = Match { $code }
games-placing = Poser, { moves }
games-arranging = Agencer
stones-title = Pierres
stones-opponents = À deux, ou contre l’ordinateur
stones-against = Contre
stones-friend = Humain
stones-computer-starts = L’ordinateur commence
stones-computer-starts-detail = Il joue en premier et choisit sa couleur
stones-rules = Règles
stones-purpose = { $preset ->
        [classic] Celles de l’inventeur : poser, déplacer, jeter
        [match] Une pierre posée ne bouge plus
        [duel] Plus petit, masques d’un tour
        [quick] Une première partie, en cinq minutes
       *[tournament] Des tuiles bloquées empêchent de copier
    }
stones-fixed = { $size }, fixes
stones-movable = { $size }, mobiles
stones-captures = { $size }, avec captures
stones-blocked = { $size }, { $blocked } { $blocked ->
        [one] bloquée
       *[other] bloquées
    }
stones-change-rules = Modifier les règles
stones-share = Partager la partie
stones-start = Jouer
rules-board = Plateau
rules-mask-section = Le masque autour d’une nouvelle pierre
rules-mask = Masque
rules-mask-eight = Huit tuiles
rules-mask-four = Quatre tuiles
rules-mask-turns = Durée en tours
rules-free-at = Tuiles finales sans masque
rules-move-section = Pierres déplaçables
rules-move = Déplacer
rules-move-any = Toutes
rules-move-own = Les vôtres
rules-move-none = Aucune
rules-trash = Corbeille
rules-trash-takes-turn = Jeter prend un tour
rules-mask-turns-detail = Durée de fermeture des tuiles
rules-free-at-detail = S’il en reste si peu, aucune n’est fermée
rules-trash-detail = Toute pierre peut être jetée
rules-trash-takes-turn-detail = Sinon, vous jetez puis vous jouez
rules-base-detail = Facteur par pierre en plus
rules-scoring-section = Valeur d’une chaîne
rules-scoring = Décompte
rules-scoring-power = Puissance
rules-scoring-stones = Ses pierres
rules-scoring-links = Ses liens
rules-base = Base
rules-blocked = Tuiles bloquées
rules-tile = Tuile { $square }, { $blocked ->
        [yes] bloquée
       *[no] ouverte
    }
rules-columns = Colonnes { $first } à { $last }
rules-capture = Captures
rules-capture-none = Aucune
rules-capture-sandwich = Sandwich
rules-capture-surround = Encercler
rules-capture-detail = Une pierre capture { $sandwich ->
        [yes] chaque suite de l’autre couleur qu’elle enferme, sur sa rangée ou sa colonne
       *[no] chaque groupe de l’autre couleur qu’elle prive de sa dernière tuile voisine vide
    }. Rien n’est capturé sur les tuiles finales.
rules-captured = Pierres capturées
rules-captured-removed = Les retirer
rules-captured-flipped = Les inverser
rules-save = Garder
rules-test = Tester
test-title = Test des règles
test-running = L’ordinateur, au niveau moyen, joue { $games } fois contre lui-même.
test-no-game = Ces règles ne font pas un jeu : peu importe où va une pierre.
test-fairness = { $fairness ->
        [fair] Équitables
        [first] Inéquitables, car mieux vaut commencer
        [second] Inéquitables, car mieux vaut jouer en second
       *[unknown] Trop peu de victoires pour juger de leur équité
    } : le premier camp a gagné { $first } fois, le second { $second }.
test-decisive = { $decisive ->
        [yes] Décisives
       *[no] Peu décisives
    } : { $draws ->
        [0] aucune égalité
        [one] { $draws } égalité
       *[other] { $draws } égalités
    }.
test-always-ends = Fin assurée : toute partie se termine.
test-can-be-prolonged = Fin non garantie : ces parties se sont toutes terminées, mais les pierres pouvant quitter leur tuile, une partie peut durer sans fin.
test-did-not-end = Sans fin : { $games } { $games ->
        [one] partie ne s’est pas terminée
       *[other] parties ne se sont pas terminées
    }.
strings-title = Chaînes
strings-alike = { NUMBER($count) } { $closed ->
        [yes] { $count ->
                [one] boucle
               *[other] boucles
            }
       *[no] { $count ->
                [one] chaîne
               *[other] chaînes
            }
    } de { $length }
strings-each = { $score } chacune
strings-rest = et { NUMBER($count) } { $count ->
        [one] chaîne plus courte
       *[other] chaînes plus courtes
    }
strings-none = Pas encore de chaîne. Les pierres se relient par un bord de leur couleur.
rule-place = Poser à tour de rôle
rule-place-text = Posez une pierre sur une tuile libre. Les tuiles voisines sont alors fermées aux deux camps pendant deux tours. Vous pouvez tourner des lignes à tout moment : cela ne compte pas pour un tour.
rule-link = Former des chaînes
rule-link-text = Deux pierres de même couleur se relient par un bord de cette couleur. Une chaîne de deux vaut 100, et chaque pierre en plus multiplie sa valeur par dix. La plus longue chaîne décide donc presque toujours.
rule-arrange = Chaque camp agence pour soi
rule-arrange-text = Une fois le plateau plein, chaque camp tourne les lignes au profit de ses pierres, puis compte ses points sur ce plateau. Ici, Noir trouve une chaîne de cinq, et Blanc deux de trois. Noir gagne.
online-title = En ligne
ask-done = Agencement terminé ?
ask-done-why = Vous ne pourrez plus modifier votre agencement.
ask-done-hand-over = Votre agencement sera caché et définitif. Passez ensuite le plateau à Blanc.
ask-done-no = Pas encore
ask-done-yes = Terminer
ask-resign = Arrêter ce match ?
ask-resign-why = Votre adversaire gagnera.
ask-resign-unjoined = Son code ne fonctionnera plus.
ask-resign-no = Continuer
ask-resign-yes = Arrêter
