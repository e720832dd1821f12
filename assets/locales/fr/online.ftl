### French. The English file has the comments.

match-other-server = Le serveur de ce match est injoignable.
match-reconnecting = Hors ligne. Nouvel essai…
match-move-waits = Hors ligne. Votre coup attend d’être envoyé.
match-resignation-waits = Hors ligne. Votre abandon attend d’être envoyé.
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
refused-no-server = Cet exemplaire du jeu n’a pas de serveur. Ouvrez le lien dans un navigateur.
share-invitation = Une partie de { title } contre moi ? Le code est { $code }.
move-taken-back = Votre coup a été annulé. { $why }
match-is-ready = Votre match est prêt. Il se trouve dans Menu, En ligne.
invitation-kept = Le serveur est injoignable pour l’instant. L’invitation est gardée, et le jeu continue d’essayer.
seek-paired = { $live ->
        [yes] Adversaire trouvé : le chrono tourne. Votre dernière partie est gardée.
       *[no] Adversaire trouvé pour votre match en différé.
    }
seek-gave-up = Personne n’est venu pour un match en direct. En différé, l’offre tient plusieurs jours.
push-not-allowed = Le navigateur n’a pas autorisé les notifications, ou n’a pas pu les activer.
player-afresh = Repartir de zéro
player-afresh-detail = Le serveur ne connaît pas ce profil. Il est conservé, et reviendra dès que le serveur le reconnaîtra.
player-other = Jouer sous le nom { $name }
online-new = Nouveau match
online-new-detail = Règles : { $rules } (à choisir dans Pierres)
online-join = Rejoindre avec un code
online-matches = Vos matchs
online-none = Aucun pour l’instant.
online-fetching = Chargement de vos matchs…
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
