### French. The English file has the comments.

header-draw = Égalité
button-put-back = Reposer
button-again = Rejouer
button-match = Partie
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
score-longest-spoken = La plus longue chaîne possible pour { colour } : { $length }
score-time-left = reste { $time }
score-prisoners = { $count } { $count ->
        [one] prise
       *[other] prises
    }
score-string = { $length ->
        [0] Pas de chaîne
       *[other] Chaîne de { $length }
    }
score-possible = { $length } possibles
score-for-now = à présent
score-best = Idéal pour { colour }
hint-searching = Recherche d’un bon coup…
hint-stone = { $kind ->
        [move] Essayez de déplacer la pierre du cadre blanc au cadre vert.
        [trash] Essayez de jeter la pierre encadrée.
       *[place] Essayez la tuile encadrée.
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
board-slid = { $short ->
        [yes] Plateau glissé
       *[no] Plateau glissé vers la chaîne
    }
review-graph = Chances
review-better = { $kind ->
        [move] Mieux valait aller du cadre blanc au cadre vert.
        [trash] Mieux valait jeter la pierre encadrée.
       *[place] Mieux valait jouer dans le cadre.
    }
review-key-move = Le coup { $number }, barré, a réduit les chances de { colour } à environ { $percent } %.
status-first-stone = Touchez ou glissez une pierre pour débuter.
status-turn = À { colour } de jouer.
status-your-turn = À vous. Vous avez { colour }.
status-thinking = { $name } réfléchit…
status-arrange = { colour } : tournez les lignes pour allonger vos chaînes, puis « Terminé ».
status-confirm = Validez ou choisissez une autre tuile.
status-pick = Touchez la pierre à déplacer ou jeter.
status-drop = Posez-la sur une tuile libre.
status-place = Touchez une tuile libre.
status-place-or-trash = Touchez une tuile libre ou la corbeille.
match-also-waits = { $advice } Une partie en ligne attend l’envoi.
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
games-computer = Pierres, { $name }
games-match = Partie { $code }
games-placing = Poser, { moves }
games-arranging = Agencer
stones-title = Pierres
stones-computer-starts = L’ordinateur commence
stones-computer-starts-detail = Il joue en premier et choisit sa couleur
stones-rules = Règles
stones-purpose = { $preset ->
        [quick] { $size }, en cinq minutes
        [classic] On peut aussi déplacer ou jeter
       *[tournament] { $size }, comme en ligne
    }
stones-change-rules = Choisir ou modifier chaque règle
stones-start = Jouer
rules-board = Plateau
rules-mask-section = Les tuiles que ferme une nouvelle pierre
rules-mask = Fermées
rules-mask-eight = Huit tuiles
rules-mask-four = Quatre tuiles
rules-mask-turns = Durée en tours
rules-free-at = Dernières tuiles ouvertes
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
test-running = L’ordinateur joue { $games } fois contre lui-même.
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
rule-place-text = Posez une pierre sur une tuile libre. { $closing } Vous pouvez tourner des lignes à tout moment : cela ne compte pas pour un tour.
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
ask-resign = Arrêter cette partie ?
ask-resign-why = Votre adversaire gagnera.
ask-resign-unjoined = Son code ne fonctionnera plus.
ask-resign-no = Continuer
ask-resign-yes = Arrêter

## The way in

stones-computer = Contre l’ordinateur
stones-person = Jouer à deux
stones-person-detail = { $online ->
        [yes] Côte à côte ou à distance
       *[no] Côte à côte, sur cet appareil
    }
stones-here = Sur cet appareil
stones-other-rules = Autres règles
rules-title = { $preset ->
        [classic] Règles de l’inventeur
        [match] Plateau ouvert
        [duel] Plateau carré
        [quick] Partie rapide
       *[tournament] Grande partie
    }

## The eight opponents

opponent-name = { $number ->
        [1] Poussin
        [2] Lapin
        [3] Grenouille
        [4] Chat
        [5] Ours
        [6] Renard
        [7] Tigre
       *[8] Hibou
    }
opponent-character = { $number ->
        [1] Vient d’apprendre, et aime les lignes droites.
        [2] Fait de bonnes chaînes, mais regarde à peine les vôtres.
        [3] A appris à vous gêner.
        [4] Anticipe un peu.
        [5] Prend son temps et se trompe rarement.
        [6] Anticipe de loin.
        [7] Punit presque chaque erreur.
       *[8] Le plus fort de tous, et le plus sûr à la fin.
    }
opponent-place = { $name } · adversaire { $number } sur 8
opponent-spoken = { $opponent }{ $beaten ->
        [yes] , victoire acquise
       *[no] { "" }
    }
opponent-wins = { $name } gagne
opponent-next = Ensuite : { $name }.

## Why a move is good

why-joins = Cela réunit deux chaînes en une de { $length }.
why-cuts = Cela empêche deux chaînes de { colour } d’en former ici une de { $length }.
why-shortens = { $length ->
        [0] Cela laisse { colour } sans chaîne.
       *[other] Cela réduit à { $length } la plus longue chaîne de { colour }.
    }
why-lengthens = Cela permet une chaîne de { $length }.
why-blocks = Cela prend une tuile qui donnerait à { colour } une chaîne de { $length }.
why-two-ways = Cela laisse deux voies, cerclées, vers une chaîne de { $length } ou plus.
why-closes = Cela ferme la tuile cerclée, qui donnerait à { colour } une chaîne de { $length }.
why-links = La pierre peut entrer dans une chaîne de { $length }.
why-denies = Cela prend une tuile utile à { colour } dans une chaîne de { $length }.
why-scores = Cela augmente le meilleur score de { $points }.
why-unknown = C’est ce que préfère le calcul de l’ordinateur.
review-misarranged = L’agencement a tout décidé. Avec les lignes ainsi, { colour } aurait { $wins ->
        [yes] gagné
       *[no] fait égalité
    }.

## A game against the computer, and the tips of a first one

two-sentences = { $first } { $second }
status-begin = Touchez une tuile pour poser votre pierre. La plus longue chaîne gagne.
status-take-stone = À vous. Touchez votre pierre au-dessus du plateau, puis une tuile.
status-yours = À vous.
tip-staircase = Une chaîne tourne à chaque pierre : faites un escalier, pas une droite.
tip-closed = Une tuile numérotée est fermée pendant autant de tours.
tip-gaps = Jouez en diagonale de vos pierres : il reste deux façons de les relier.
tip-later = Des voisines ne sont pas toujours reliées. On tourne les tuiles à la fin.
tip-trace = Touchez votre score pour voir votre plus longue chaîne possible.
tip-wrap = Une chaîne peut sortir par un bord et revenir par le bord opposé.

## Arranging

header-arranging = Reliez vos pierres
status-arrange-gold = Le plateau est plein. Touchez chaque point doré : il tourne une ligne et relie vos pierres.
handle-gold = point doré
status-arrange-lit = Les pierres éclairées peuvent former une chaîne. Les points du bord tournent les lignes.
status-arrange-rest = C’est votre plus longue chaîne. Les autres départagent en cas d’égalité.
status-arranged = Impossible de faire mieux. Appuyez sur Terminé.
ask-done-short = Vous pourriez encore faire une chaîne de { $possible }.

## The game on the board, and how it ended

button-more = Plus
button-start-over = Rejouer
closing = Une nouvelle pierre ferme les { $eight ->
        [yes] huit tuiles qui l’entourent
       *[no] quatre tuiles adjacentes
    } pendant { $turns } { $turns ->
        [one] tour
       *[other] tours
    }.
closing-ends = Rien n’est fermé dès qu’il ne reste que { $tiles } tuiles vides.
closing-none = Aucune tuile n’est jamais fermée.
tile-closed-for = tours avant l’ouverture : { $turns }
games-won = Victoire
games-lost = Défaite
games-won-by = { colour } a gagné
