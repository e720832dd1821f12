### French. The English file has the comments.

back = Retour
open-link = Ouvrir un lien copié
columns = Colonnes
rows = Rangées

menu-resume-puzzle = Reprendre le puzzle
menu-resume-clues = Reprendre les indices
menu-resume-stones = Reprendre les pierres
menu-games-detail = { NUMBER($games) } en cours
menu-daily = Donne du jour
menu-daily-solved = Résolu
menu-daily-clues = Indices du jour
menu-streak = { $days ->
        [0] Jours passés
        [one] Série : { NUMBER($days) } jour
       *[other] Série : { NUMBER($days) } jours
    }
menu-journey-done = Tout résolu
menu-clues-detail = 3 difficultés
menu-puzzle-detail = Toute taille
menu-stones-detail = À deux
menu-online-detail = Deux appareils
menu-online-due = À vous{ $matches ->
        [one] { "" }
       *[other] { " " }dans { $matches } matchs
    }
menu-leaderboards = Scores
menu-statistics = Statistiques
menu-learn = Guide
menu-about = Infos et vie privée
menu-back = Continuer

games-title = Vos parties
games-puzzle = Puzzle, { $size }
games-daily = Donne du { $date }
games-clues = Indices : { $recipe }
games-daily-clues = Indices du { $date }
games-solved-in = Résolu en { $time }
games-friend = Pierres à deux
games-computer = Pierres, { $level }
games-match = Match { $code }
games-not-begun = Aucun coup
games-matching = Assortir, { moves }
games-aligning = Aligner, { moves }
games-placing = Poser, { moves }
games-arranging = Agencer
games-finished = Terminée
games-unsent = En attente d’envoi
games-more = Options : { $name }
games-delete = Supprimer
games-undelete = Annuler la suppression

puzzle-title = Puzzle
puzzle-size = Taille
puzzle-ranked-size = Les classements portent sur le { $size }. Les autres tailles gardent vos records.
puzzle-deals = Donnes
puzzle-restart = Recommencer
puzzle-restart-detail = La même donne, non classée
puzzle-share-detail = Envoyer cette donne par lien
puzzle-open-detail = Donne, partie ou règles
puzzle-deal = Mélanger

designs-title = Décors
designs-warning = Changer de décor mélange un nouveau plateau. « Annuler » ramène l’ancien.
designs-for-clues = Les indices se jouent sur les décors où la couleur d’un bord se voit d’emblée.
designs-help = Guide du décor { design }
designs-next = Décor suivant
designs-previous = Décor précédent
designs-match = Assorties
designs-mismatch = Non assorties
designs-gradient-rule = Faites le tour d’une tuile en sens horaire : chaque bord compte pour sa couleur de départ. Un bord qui commence en { fade-dark } doit en toucher un qui commence en { fade-dark }, et de même { fade-light } contre { fade-light }.
designs-gradient-trap = Le raccord semble parfait, mais celle du haut y commence en { fade-light } et celle du bas en { fade-dark }.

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
strings-close = Fermer

leaderboards-title = Classements
leaderboard = Classement
leaderboard-device = Cet appareil
leaderboard-server = Mondial
leaderboard-period = Période
leaderboard-all-time = Général
leaderboard-week = Semaine
leaderboard-daily = Donne du jour
leaderboard-waiting = En attente d’envoi : { NUMBER($count) } { $count ->
        [one] score
       *[other] scores
    }.
leaderboard-private = Vos scores ne sont pas publiés ici. Pour cela, activez « Publier mes scores » dans Réglages.
leaderboard-sign-in = Connectez-vous à { $name } pour voir ses scores.
leaderboard-own-screen = { $name } affiche ses scores sur son propre écran.
leaderboard-empty = Pas encore de score. Résolvez un nouveau plateau de { $size } dans ce décor, sans aide.
leaderboard-percentile = Vous êtes dans le top { $percent } %
leaderboard-best = En tête
leaderboard-fetching = Chargement des scores…

statistics-title = Statistiques
statistics-solved = Résolus
statistics-streak = Série en cours
statistics-longest = Série max
statistics-bests = Vos records
statistics-empty = Résolvez un puzzle pour voir ici votre meilleur score et votre meilleur temps pour son décor et sa taille.
statistics-tally = { $size } · { NUMBER($solved) } { $solved ->
        [one] résolu
       *[other] résolus
    }
statistics-best = Record
statistics-average = Moyenne récente
statistics-chart = Vos derniers temps, du plus ancien au plus récent
statistics-no-clues = Résolvez sans aide un puzzle à indices pour voir ici vos temps pour sa difficulté et sa taille.
statistics-record = Victoires { NUMBER($wins) } · défaites { NUMBER($losses) } · égalités { NUMBER($draws) }
statistics-sides = Victoires : Noir { NUMBER($black) } · Blanc { NUMBER($white) } · égalités { NUMBER($draws) }
statistics-no-stones = Terminez une partie de pierres pour voir ici vos victoires et défaites contre cet adversaire.
statistics-unranked = non classé

learn-title = Comment jouer
learn-puzzle = Découvrir le puzzle
learn-puzzle-detail = Six coups
learn-stones = Découvrir les pierres
learn-stones-detail = Trois coups
learn-designs = Quoi assortir
learn-designs-detail = Dans chaque décor
learn-touch = Gestes
learn-tap = Appui
learn-tap-does = Tourner une tuile en sens horaire
learn-double-tap = Double appui
learn-double-tap-does = La tourner en sens inverse
learn-handle = Poignée
learn-handle-does = Tourner sa rangée ou sa colonne ; avec les indices, maintenir pour figer
learn-line-keys-do = Tourner la rangée ou la colonne du curseur ; avec Maj, la figer
learn-clue-keys-do = Indice suivant, repère ou revenir, garder
learn-hold = Appui long
learn-hold-does = Décor suivant ; ou pierres, une fois les bords assortis
learn-drag = Glisser
learn-drag-does = Faire défiler le plateau sans fin
learn-pinch = Pincer
learn-pinch-does = Zoomer
learn-keys = Touches
learn-arrows = Flèches
learn-arrows-does = Déplacer le curseur
learn-space = Espace
learn-space-does = Tourner ; avec Maj, en sens inverse
learn-undo-keys-do = Annuler, rétablir, aide
learn-new-keys-do = Nouveau plateau, décor suivant, pierres
learn-stone-keys-do = Prendre une pierre noire ou blanche
learn-longest-key-does = Tracer la plus longue chaîne de Noir ; avec Maj, de Blanc
learn-move-keys-do = Déplacer ou jeter une pierre
learn-tab = Tab, Échap
learn-tab-does = Boutons, menu

rule-match = 1 · Assortir tous les bords
rule-match-text = Tournez les tuiles pour mettre noir contre noir et blanc contre blanc. Une tuile rouge détachée a un bord mal assorti. Le plateau se referme sur lui-même : le haut touche le bas, et la gauche touche la droite.
rule-align = 2 · Trouver le motif caché
rule-align-text = Les lignes tournent maintenant en entier. Les tuiles jaunes diffèrent d’un motif caché : tournez leurs lignes jusqu’à ce qu’il n’en reste plus. Le par additionne le minimum de coups de chacune des deux étapes. Moins de coups et moins de temps rapportent plus.
rule-place = Poser à tour de rôle
rule-place-text = Posez une pierre sur une tuile libre. Les tuiles voisines sont alors fermées aux deux camps pendant deux tours. Vous pouvez tourner des lignes à tout moment : cela ne compte pas pour un tour.
rule-link = Former des chaînes
rule-link-text = Deux pierres de même couleur se relient par un bord de cette couleur. Une chaîne de deux vaut 100, et chaque pierre en plus multiplie sa valeur par dix. La plus longue chaîne décide donc presque toujours.
rule-arrange = Chaque camp agence pour soi
rule-arrange-text = Une fois le plateau plein, chaque camp tourne les lignes au profit de ses pierres, puis compte ses points sur ce plateau. Ici, Noir trouve une chaîne de cinq, et Blanc deux de trois. Noir gagne.

settings-title = Réglages
settings-language = Langue
settings-language-system = Celle de l’appareil
settings-language-note = Les traductions ont été faites par un modèle de langage, et personne ne les a relues.
settings-theme = Thème
settings-theme-system = Système
settings-theme-light = Clair
settings-theme-dark = Foncé
settings-seeing = Affichage
settings-alternative-colours = Bleu et orange
settings-alternative-colours-detail = Au lieu du vert et du rouge
settings-mark-edges = Signaler les bords faux
settings-large-text = Texte plus grand
settings-less-motion = Moins d’animations
settings-show-clock = Afficher le chrono
settings-playing = Jeu
settings-post-scores = Publier mes scores
settings-post-scores-detail = Dans le classement mondial
settings-sound = Son
settings-vibration = Vibration
settings-left-handed = Main gauche
settings-confirm-stones = Valider chaque pierre
settings-start-in-stones = Démarrer sur les pierres
settings-theme-detail = « Système » suit votre appareil, de jour comme de nuit.
settings-mark-edges-detail = Une encoche sur chaque bord mal assorti
settings-large-text-detail = Même si celui du système est petit
settings-less-motion-detail = Les tuiles sautent, rien ne glisse
settings-show-clock-detail = Caché, il tourne quand même
settings-sound-detail = Une note douce à chaque coup
settings-vibration-detail = Un déclic à chaque coup
settings-left-handed-detail = Inverse les boutons
settings-confirm-stones-detail = Demande avant de la poser
settings-start-in-stones-detail = S’ouvre sur le jeu de pierres
settings-double-tap-detail = L’attente du second appui
settings-long-press-detail = La durée à maintenir
settings-double-tap = Double appui
settings-long-press = Appui long
settings-aids = Pierres : voir qui mène
settings-aids-never = Non
settings-aids-unrated = Sauf si coté
settings-aids-always = Toujours
settings-aids-detail = La plus longue chaîne possible de chaque camp, et « Agencer pour moi ».
settings-backup = Sauvegarde et transfert
settings-export = Exporter une sauvegarde
settings-export-detail = Toutes vos données en un fichier. Gardez-le pour vous
settings-import = Importer une sauvegarde
settings-import-detail = L’ajoute à ce qui est ici
settings-milliseconds = { $milliseconds } ms

about-title = Infos
about-inventor = Inventé par Victor Engel
about-version = Version { $version }
about-privacy-detail = Ce qui est gardé, et où
about-screen-reader = Lecteurs d’écran
about-screen-reader-text = Un lecteur d’écran ne peut pas lire cette appli, mais il peut lire la version web du jeu. Une sauvegarde y transfère vos parties.
about-screen-reader-link = Envoyer le lien de la version web
about-licences = Licences
about-licences-text = Le jeu est open source, sous licence MIT ou Apache 2.0. Il est réalisé avec Bevy et composé en Manrope et Noto Sans, sous SIL Open Font License. Le fichier NOTICES.txt, fourni avec le jeu, contient les licences de tous ses composants.

online-title = En ligne
online-new = Nouveau match
online-new-detail = Règles : { $rules } (à choisir dans Pierres)
online-join = Rejoindre avec un code
online-matches = Vos matchs
online-none = Aucun pour l’instant.
online-fetching = Chargement de vos matchs…
online-you-are = Vous êtes { $name }
online-delete = Supprimer mon profil
online-friend = Jouer entre amis
online-clock = Le chrono d’un nouveau match
online-pace = { $pace ->
        [live] Direct
        [slow] Différé
       *[none] Sans chrono
    }
online-timed = { $pace }{ $rated ->
        [yes] , coté
       *[no] { "" }
    }
online-match-progress = { $stage } · { moves }
online-match-detail = { $code } · { $kind }
online-invitation = Votre invitation
online-rematch = Propose une revanche
online-stale = { $why }{ $any ->
        [yes] { " " }Voici la dernière liste connue.
       *[no] { "" }
    }
online-invitation-kept = L’invitation { $code } attend le serveur.
online-no-player = Vous
online-notify = Me prévenir quand c’est à moi
online-notify-detail = Par une notification de ce navigateur
online-transfer-how = Pour jouer avec votre profil sur un autre appareil ou navigateur, affichez votre code ici et saisissez-le là-bas.
online-transfer = Afficher mon code
online-take-over = Saisir mon code
transfer-how = Sur l’autre appareil, choisissez Menu, En ligne, « Saisir mon code ».
transfer-care = Il sert une fois, pendant { $minutes } minutes. Quiconque le saisit peut jouer en votre nom : gardez-le pour vous.
seek-title = Trouver un adversaire, en match coté
seek-name = { $live ->
        [yes] Direct
       *[no] Différé
    }
seek-detail = { $live ->
        [yes] 5 min par camp
       *[no] 3 jours par coup
    }
seek-waiting = Recherche…
seek-cancel = Arrêter
seek-unreachable = Hors ligne
seek-meanwhile = Défier l’ordinateur en attendant
rating = { $value }{ $provisional ->
        [yes] { "\u00A0" }?
       *[no] { "" }
    }
ladder-title = Palmarès
ladder-own = Votre cote
ladder-near-you = Votre place
ladder-empty = Personne ne figure encore au palmarès.
ladder-games-needed = Votre cote est provisoire, d’où son point d’interrogation. Elle entrera au palmarès dans { $games ->
        [one] { $games } match
       *[other] { $games } matchs
    }.
ladder-about = Les matchs de « Trouver un adversaire » sont cotés. Tout le monde part de 1500.
online-inviting = Adversaire attendu
online-your-turn = À vous
online-their-turn = À l’adversaire
online-won = Gagné
online-lost = Perdu
online-drawn = Égalité
online-abandoned = Non joué

keypad-title = Code du match
keypad-transfer-title = Le code de votre profil
keypad-take-over = Jouer avec ce profil
keypad-erase = Effacer
keypad-join = Rejoindre
keypad-joining = Connexion…

invite-title = Inviter quelqu’un
invite-how = Votre adversaire saisit ce code, scanne l’image ou ouvre votre lien.
invite-cancel = Annuler le match
invite-send = Envoyer un lien

match-title = Match
match-about = { $present ->
        [yes] En ligne
       *[no] Hors ligne
    } · vous avez { colour } · match { $code }
match-may-leave = Vous pouvez partir et revenir. Si votre adversaire s’absente longtemps, vous pourrez réclamer la victoire.
match-ratings = Cotes : vous { $own }, adversaire { $opponent }
match-clock-terms = { $live ->
        [yes] Vous avez 5 minutes, plus 5 secondes par coup, et 5 minutes pour agencer.
       *[no] Vous avez 3 jours par coup, et 3 pour agencer.
    } Le chrono tourne en votre absence. À zéro, vous perdez.
match-resign = Abandonner
match-claim = Réclamer la victoire

ask-hint = Besoin d’aide ?
ask-hint-why = Avec une aide, cette partie ne comptera ni pour le classement ni pour vos records.
ask-hint-no = Plus tard
ask-hint-yes = Voir l’aide

ask-post = Publier vos scores ?
ask-post-why = Vos parties classées iraient sur le serveur du jeu, où tout le monde verrait vos meilleurs scores sous un nom inventé. Vous pouvez changer ce choix dans Réglages.
ask-post-no = Ne pas publier
ask-post-yes = Publier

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

ask-delete = Supprimer votre profil ?
ask-delete-why = Le serveur oublie votre nom et vos scores, et vos matchs en cours sont abandonnés. Aucun score ne sera plus publié, sauf si vous le demandez.
ask-delete-no = Garder
ask-delete-yes = Supprimer

ask-take-over = Remplacer votre profil ?
ask-take-over-why = Cet appareil a déjà un profil. Ses scores et ses matchs resteront sur le serveur, et vous pourrez y revenir dans En ligne.
ask-take-over-yes = Remplacer
ask-oldest = Supprimer de vieilles parties ?
ask-oldest-why = Vous avez plus de { $limit } parties en cours. { $oldest ->
        [one] La moins récemment jouée peut être supprimée.
       *[other] Les { $oldest } moins récemment jouées peuvent être supprimées.
    }
ask-oldest-no = Tout garder

ask-settings = Quels réglages ?
ask-settings-why = La sauvegarde n’a pas les mêmes réglages que cet appareil.
ask-player = Quel profil en ligne ?
ask-player-why = La sauvegarde n’a pas le même profil que cet appareil. Celui que vous laissez garde ses scores et ses matchs sur le serveur, et vous pourrez y revenir dans En ligne.
ask-backup-own = Cet appareil
ask-backup-theirs = La sauvegarde
