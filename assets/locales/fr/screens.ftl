### French. The English file has the comments.

shade-dark = { $design ->
        [wavy] rose
       *[basic] noir
    }
shade-light = { $design ->
        [wavy] bleu
       *[basic] blanc
    }
line-row = la rangée { $number }
line-column = la colonne { $number }
journey-title = Voyage
journey-progress = { $solved } sur { $levels }
calendar-title = Calendrier
calendar-month = { $month ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }
calendar-weekday = { $day ->
        [1] L
        [2] M
        [3] M
        [4] J
        [5] V
        [6] S
       *[other] D
    }
calendar-previous = Mois précédent
calendar-later = Mois suivant
calendar-puzzle = { $what }{ $state ->
        [solved] { " " }· Résolu
        [begun] { " " }· En cours
       *[new] { "" }
    }
back = Retour
open-link = Ouvrir un lien copié
columns = Colonnes
rows = Rangées
menu-games-detail = { NUMBER($games) } en cours
menu-journey-done = Tout résolu
menu-about = Infos et vie privée
menu-back = Continuer
games-title = Vos parties
games-not-begun = Aucun coup
games-aligning = Aligner, { moves }
games-finished = Terminée
games-unsent = En attente d’envoi
games-more = Options : { $name }
games-delete = Supprimer
games-undelete = Annuler la suppression
puzzle-size = Taille
puzzle-restart = Recommencer
puzzle-deal = Jouer
designs-title = Décors
designs-help = Guide du décor { design }
designs-next = Décor suivant
designs-previous = Décor précédent
designs-match = Assorties
designs-mismatch = Non assorties
designs-gradient-rule = Faites le tour d’une tuile en sens horaire : chaque bord compte pour sa couleur de départ. Un bord qui commence en { fade-dark } doit en toucher un qui commence en { fade-dark }, et de même { fade-light } contre { fade-light }.
designs-gradient-trap = Le raccord semble parfait, mais celle du haut y commence en { fade-light } et celle du bas en { fade-dark }.
strings-close = Fermer
leaderboards-title = Classements
leaderboard = Classement
leaderboard-device = Cet appareil
leaderboard-server = Mondial
leaderboard-period = Période
leaderboard-all-time = Général
leaderboard-week = Semaine
leaderboard-daily = Aujourd’hui
leaderboard-waiting = En attente d’envoi : { NUMBER($count) } { $count ->
        [one] score
       *[other] scores
    }.
leaderboard-private = Vos scores ne sont pas publiés ici. Pour cela, activez « Publier mes scores » dans Réglages.
leaderboard-sign-in = Connectez-vous à { $name } pour voir ses scores.
leaderboard-own-screen = { $name } affiche ses scores sur son propre écran.
leaderboard-empty = Pas encore de score. Résolvez un nouveau plateau de { $size } dans ce décor, sans aide.
leaderboard-percentile = Vous êtes dans le top { $percent } %
leaderboard-your-place = Votre place
leaderboard-best = En tête
leaderboard-fetching = Chargement des scores…
statistics-solved = Résolus
statistics-streak = Série en cours
statistics-longest = Série max
learn-title = Comment jouer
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
learn-clue-keys-do = Indice suivant, lier, et si ou revenir, garder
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
about-licences = Licences
about-licences-text = Le jeu est open source, sous licence MIT ou Apache 2.0. Il est réalisé avec Bevy et composé en Manrope et Noto Sans, sous SIL Open Font License. Le fichier NOTICES.txt, fourni avec le jeu, contient les licences de tous ses composants.
online-you-are = Vous êtes { $name }
transfer-care = Il sert une fois, pendant { $minutes } minutes. Quiconque le saisit peut jouer en votre nom : gardez-le pour vous.
keypad-transfer-title = Le code de votre profil
ask-post = Publier vos scores ?
ask-post-why = Vos parties classées iraient sur le serveur du jeu, où tout le monde verrait vos meilleurs scores sous un nom inventé. Vous pouvez changer ce choix dans Réglages.
ask-post-no = Ne pas publier
ask-post-yes = Publier
ask-delete = Supprimer votre profil ?
ask-delete-why = Le serveur oublie votre nom et vos scores, et vos parties en cours sont abandonnées. Aucun score ne sera plus publié, sauf si vous le demandez.
ask-delete-no = Garder
ask-delete-yes = Supprimer
ask-take-over = Remplacer votre profil ?
ask-take-over-why = Cet appareil a déjà un profil. Ses scores et ses parties resteront sur le serveur, et vous pourrez y revenir dans En ligne.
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
ask-player-why = La sauvegarde n’a pas le même profil que cet appareil. Celui que vous laissez garde ses scores et ses parties sur le serveur, et vous pourrez y revenir dans En ligne.
ask-backup-own = Cet appareil
ask-backup-theirs = La sauvegarde
ask-hint = Besoin d’aide ?
ask-hint-no = Plus tard
ask-hint-why = Avec une aide, cette partie ne comptera ni pour le classement ni pour vos records.
ask-hint-yes = Voir l’aide
puzzle-open-detail = Ce qu’on vous a envoyé
puzzle-ranked-size = Les classements portent sur le { $size }. Les autres tailles gardent vos records.
puzzle-restart-detail = Le même puzzle, non classé
puzzle-share-detail = Envoyer ce puzzle par lien
puzzle-title = Puzzle
statistics-bests = Vos records
statistics-empty = Résolvez un puzzle pour voir ici votre meilleur score et votre meilleur temps pour son décor et sa taille.
statistics-tally = { $size } · { NUMBER($solved) } { $solved ->
        [one] résolu
       *[other] résolus
    }
statistics-unranked = non classé
clues-grade = Difficulté
clues-grade-detail = { $grade ->
        [easy] Chaque ligne se déduit d’un indice et des lignes déjà connues.
        [medium] Une ou deux fois, il faut faire une hypothèse et la voir échouer.
       *[hard] Il faut au moins trois hypothèses, dont une longue.
    }
clues-restart-detail = Le même puzzle. Le temps ne comptera pas
clues-share-detail = Envoyer ce puzzle par lien
clues-title = Indices
statistics-average = Moyenne récente
statistics-best = Record
statistics-chart = Vos derniers temps, du plus ancien au plus récent
statistics-no-clues = Résolvez sans aide un puzzle à indices pour voir ici vos temps pour sa difficulté et sa taille.
statistics-no-stones = Terminez une partie de pierres pour voir ici vos victoires et défaites contre cet adversaire.
statistics-record = Victoires { NUMBER($wins) } · défaites { NUMBER($losses) } · égalités { NUMBER($draws) }
statistics-sides = Victoires : Noir { NUMBER($black) } · Blanc { NUMBER($white) } · égalités { NUMBER($draws) }
