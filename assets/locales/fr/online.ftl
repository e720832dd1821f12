### French. The English file has the comments.

match-other-server = Le serveur de cette partie est injoignable.
match-not-yours = Cette partie est celle d’un autre profil, ou le serveur ne l’a plus.
match-reconnecting = Hors ligne. Nouvel essai…
match-move-waits = Hors ligne. Votre coup attend d’être envoyé.
match-resignation-waits = Hors ligne. Votre abandon attend d’être envoyé.
match-inviting = En attente d’un adversaire. Code : { $code }.
match-unopened = { $mine ->
        [yes] À vous de jouer.{ " " }
       *[no] { "" }
    }Les chronos partent quand { $name } ouvre la partie.
match-outage = { $mine ->
        [yes] À vous de jouer.{ " " }
       *[no] { "" }
    }Le serveur était en panne, sans vous coûter de temps. Les chronos repartent bientôt.
match-may-claim = { $name } n’est plus là. Réclamez la victoire dans « Partie ».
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
match-cancelled = La partie a été annulée.
match-no-show = { $theirs ->
        [yes] Sans { $name }, la partie ne compte pas.
       *[no] Vous n’avez pas ouvert la partie à temps : elle ne compte pas.
    }
match-expired = La partie a expiré.
match-move-limit = Égalité : la partie a atteint sa limite de coups.
match-rematch-offered = { $result } Revanche proposée.
match-rematch-wanted = { $result } On vous offre une revanche.
button-withdraw = Retirer
rated-copy = Vous jouez encore cette partie cotée. L’ordinateur n’intervient pas avant sa fin.
refused-no-server = Cet exemplaire du jeu n’a pas de serveur. Ouvrez le lien dans un navigateur.
share-invitation = Une partie de { title } contre moi ? Le code est { $code }.
move-taken-back = Votre coup a été annulé. { $why }
move-overtaken = { $over ->
        [yes] La partie s’est terminée avant que votre dernier coup n’arrive au serveur.
       *[no] Le coup en attente ici est abandonné : vous avez joué sur un autre appareil.
    }
match-is-ready = Votre partie est prête. Elle se trouve dans Menu, Pierres, En ligne.
match-calls = { $name } vous attend dans une partie en direct.
match-low-time = { $live ->
        [yes] Il vous reste moins de 30 secondes contre { $name }.
       *[no] Il vous reste moins de 12 heures contre { $name }.
    }
invitation-kept = Le serveur est injoignable pour l’instant. L’invitation est gardée, et le jeu continue d’essayer.
seek-paired = { $live ->
        [yes] Adversaire trouvé. Votre dernière partie est gardée.
       *[no] Adversaire trouvé pour votre partie en différé. Elle commence quand chacun l’a ouverte.
    }
seek-again = Pas de nouvelles de { $name }. Recherche d’un autre adversaire…
seek-ended = Vous ne cherchez plus d’adversaire en direct.
seek-gave-up = Personne n’est venu pour une partie en direct. En différé, l’offre tient plusieurs jours.
push-not-allowed = Le navigateur n’a pas autorisé les notifications, ou n’a pas pu les activer.
push-lapsed = Les notifications se sont arrêtées. Vous pouvez les réactiver dans En ligne.
transfer-spent = Votre code a été utilisé, ou a expiré.
player-afresh = Repartir de zéro
player-afresh-detail = Le serveur ne connaît pas ce profil. Il est conservé, et reviendra dès que le serveur le reconnaîtra.
player-other = Jouer sous le nom { $name }
online-new = Nouvelle partie
online-new-detail = Règles : { $rules } (à choisir dans Pierres)
online-custom-rules = Règles perso
online-join = Rejoindre avec un code
online-matches = Vos parties
online-none = Aucune pour l’instant.
online-fetching = Chargement de vos parties…
online-delete = Supprimer mon profil
online-friend = Jouer entre amis
online-clock = Le chrono d’une nouvelle partie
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
online-match-time = { $stage } · reste { $time }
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
seek-title = Trouver un adversaire, en partie cotée
online-crowd = En train de jouer : { $playing }
    Autres en attente : { $live } direct, { $slow } différé
seek-name = { $live ->
        [yes] Direct
       *[no] Différé
    }
seek-detail = { $live ->
        [yes] 5 min par camp
       *[no] 3 jours par coup
    }
seek-waiting = Recherche…
seek-held = En pause
seek-held-for = Vous avez laissé plusieurs parties sans jouer : la recherche commence dans { $time }.
seek-held-for-games = La recherche commence dès que vous avez joué dans les parties en différé qui vous attendent.
online-minutes = { $minutes } min
seek-cancel = Arrêter
seek-unreachable = Hors ligne
seek-meanwhile = Défier l’ordinateur en attendant
rating = { $value }{ $provisional ->
        [yes] { " " }(provisoire)
       *[no] { "" }
    }
ladder-title = Palmarès
ladder-own = Votre cote
ladder-near-you = Votre place
ladder-empty = Personne ne figure encore au palmarès.
ladder-games-needed = Pour entrer au palmarès, jouez encore { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } d’au moins { $moves } coups.
ladder-days-needed = { $days ->
        [one] L’une doit finir un nouveau jour.
       *[other] Elles doivent finir sur { $days } nouveaux jours.
    }
ladder-opponents-needed = { $opponents ->
        [one] Il faut un nouvel adversaire.
       *[other] Il faut { $opponents } nouveaux adversaires.
    }
ladder-about = Les parties de « Trouver un adversaire » sont cotées. Tout le monde part de 1500.
online-inviting = Adversaire attendu
online-unopened = À ouvrir
online-your-turn = À vous
online-their-turn = À l’adversaire
online-won = Gagnée
online-lost = Perdue
online-drawn = Égalité
online-abandoned = Non jouée
keypad-title = Code de la partie
keypad-take-over = Jouer avec ce profil
keypad-erase = Effacer
keypad-join = Rejoindre
keypad-joining = Connexion…
invite-title = Inviter quelqu’un
invite-how = Votre adversaire saisit ce code, scanne l’image ou ouvre votre lien.
invite-cancel = Annuler la partie
invite-send = Envoyer un lien
match-title = Partie
match-about = { $present ->
        [yes] En ligne
       *[no] Hors ligne
    } · vous avez { colour } · partie { $code }
match-may-leave = Vous pouvez partir et revenir. Si votre adversaire s’absente longtemps, vous pourrez réclamer la victoire.
match-ratings = Cotes : vous { $own }, adversaire { $opponent }
match-clock-terms = { $live ->
        [yes] Vous avez 5 minutes, plus 5 secondes par coup, et 5 minutes pour agencer.
       *[no] Vous avez 3 jours par coup, et 3 pour agencer.
    } Le chrono tourne en votre absence. À zéro, vous perdez.
match-resign = Abandonner
match-claim = Réclamer la victoire
