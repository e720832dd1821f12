### French. The English file has the comments.

refused-not-your-turn = Ce n’est pas votre tour.
refused-out-of-turn = C’est à { colour } de jouer.
refused-too-long = Une partie ne peut pas dépasser { $moves } coups.
refused-pinned = L’épingle retient cette ligne : elle est déjà juste.
refused-locked = Cette ligne est figée. Maintenez sa poignée pour la libérer.
refused-full = Le plateau est plein.
refused-occupied = Cette tuile a déjà une pierre.
refused-blocked = Cette tuile est bloquée.
refused-masked = Cette tuile est fermée pour ce tour : elle touche une nouvelle pierre.
refused-no-stone = Cette tuile n’a pas de pierre.
refused-not-own = Cette pierre n’est pas à vous.
refused-no-moving = Dans cette partie, les pierres ne se déplacent pas.
refused-no-trash = Cette partie n’a pas de corbeille.
refused-still-placing = Remplissez d’abord le plateau.
refused-over = La partie est terminée.
refused-undo = Il n’y a rien à annuler.
refused-redo = Il n’y a rien à rétablir.
refused-position = Impossible de jouer cela ({ $cause }).
refused-rules = Ces règles ont une erreur à la ligne { $line }. { $advice }
refused-rule-file = Ce n’est ni une sauvegarde ni un fichier de règles, qui est un texte de { $kilobytes } ko au plus.
rule-advice = { $field ->
        [version] Elles sont peut-être faites pour une version plus récente du jeu.
        [name] Un nom tient sur une courte ligne, entre guillemets droits.
        [size] Les pierres demandent un plateau aux côtés pairs, de 4 à 12, comme size: (8, 10).
        [mask_turns] Un masque dure un nombre entier de tours, de 0 à 144.
        [mask_shape] La forme d’un masque est Eight ou Four.
        [free_at] Le nombre de tuiles finales sans masque est un entier, de 0 à 255.
        [move_stones] Les pierres déplaçables sont Any, Own ou Never.
        [trash] La corbeille vaut true ou false.
        [trash_takes_turn] Pour dire si jeter prend un tour, écrivez true ou false.
        [scoring] Le décompte est Stones, ou Power avec une base de 2 ou plus, comme Power(10).
        [blocked] Les tuiles bloquées sont sur le plateau, comptées à partir de (1, 1), et laissent de la place pour jouer.
        [capture] La capture est Never, Sandwich ou Surround.
       *[captured] Les pierres capturées sont Removed ou Flipped.
    }
rule-advice-unknown = Le jeu n’a pas de règle nommée « { $field } ».
rule-advice-repeated = La règle « { $field } » figure deux fois.
rule-advice-punctuation = Vérifiez virgules, parenthèses et guillemets. Une règle s’écrit avec un nom, un deux-points et une valeur, comme size: (8, 10).
refused-no-rules = Ce fichier ne contient aucune règle. Une règle s’écrit avec un nom, un deux-points et une valeur, comme size: (8, 10).
refused-code = Ce lien ou ce code est tronqué, mal saisi ou issu d’une version plus récente ({ $cause }).
refused-no-link = Le texte copié ne contient aucun lien ni code de ce jeu.
refused-invitation = Cette invitation est tronquée ou mal saisie : son code doit avoir { $digits } chiffres.
refused-clue-link = Ce lien vers un puzzle à indices est tronqué ou mal saisi.
refused-level = Il n’y a pas de niveau { $level } : le voyage en compte { $last }.
refused-link-parts = Ses éléments ne vont pas ensemble.
refused-file = Impossible de lire le fichier ({ $cause }).
share-copied = Copié. Collez-le où vous voulez.
share-failed = Impossible d’ouvrir le partage.
share-refused-by-browser = Le navigateur n’a pas autorisé le partage.
share-too-long = Cette partie a trop de coups pour tenir dans un lien.
paste-failed = Impossible de lire le presse-papiers.
paste-refused-by-browser = Le navigateur n’a pas permis de coller.
clipboard-failed = Le presse-papiers est indisponible pour l’instant.
share-how-to-open = Pour l’ouvrir, copiez ce message. Dans { title }, choisissez Menu, Puzzle, « Ouvrir un lien copié ».
server-out-of-reach = Le serveur est injoignable ou occupé. Réessayez plus tard.
server-unknown-player = Le serveur ne connaît pas ce profil.
server-no-such-match = Cette partie n’existe pas, ou vous n’y avez pas de place.
server-seat-taken = Cette partie est déjà complète, ou terminée.
server-too-many-matches = Vous avez trop de parties en cours. Terminez-en une d’abord.
server-deal-used = Vous avez déjà publié un score pour ce puzzle.
server-refused = Le serveur a refusé ({ $cause }).
player-not-deleted = Rien n’a été supprimé. { $why }
player-leaving = Le serveur n’a pas encore confirmé la suppression de votre profil. Le jeu continue de la demander.
transfer-unknown = Ce code est mal saisi, déjà utilisé ou trop ancien. Créez-en un autre sur l’autre appareil.
player-not-stored = Cet appareil ne peut pas enregistrer votre profil : vous perdriez votre place. Libérez de l’espace ou quittez la navigation privée, puis réessayez.
player-deleted = Votre profil et vos scores sont effacés du serveur.
score-refused = { $leaderboard } : un score a été refusé ({ $why }).
store-unavailable = { $store } n’est pas disponible ici.
store-signing-in = Connexion à { $store }…
store-failed = Impossible d’ouvrir { $store } ({ $cause }).
store-busy = un autre écran est ouvert
store-signed-out = { $how } Vos scores sont gardés en attendant.
game-center-sign-in = Connectez-vous à Game Center dans l’app Réglages.
play-games-sign-in = Connectez-vous à Play Jeux pour voir ses classements.
file = Le fichier { $file ->
        [game] d’une de vos parties
        [games] de votre liste de parties
        [older] de votre liste de parties
        [clock] du chrono de votre partie
        [days] de vos donnes du jour
        [clue] de vos puzzles à indices
        [problem] de vos problèmes du jour
        [results] de vos victoires et défaites
        [matches] de votre liste de parties en ligne
        [journey] de votre voyage
        [settings] de vos réglages
        [consent] de vos réglages
        [scores] de vos scores
        [outbox] des scores non envoyés
        [statistics] de vos statistiques
        [setup] de vos options pour les pierres
        [presets] de vos préréglages
        [players] de votre profil en ligne
       *[other] { $file }
    }
file-newer = { file } vient d’une version plus récente du jeu. { $outcome }
file-too-large = { file } dépasse { $megabytes } Mo. { $outcome }
file-damaged = { file } est endommagé. { $outcome }
file-unreadable = { file } n’a pas pu être lu ({ $why }). { $outcome }
file-set-aside = Il est gardé sous le nom { $name }.
file-left = Il reste tel quel : rien de nouveau n’y est enregistré.
save-failed = Impossible d’enregistrer la partie : { $why }. Vous pouvez continuer à jouer.
storage-other-copy = un autre exemplaire du jeu est ouvert
storage-other-tab = le jeu est ouvert dans un autre onglet
storage-off = ce navigateur ne laisse rien stocker à la page
storage-full = le stockage du navigateur est plein
storage-refused = le navigateur a refusé
storage-may-be-erased = Safari efface vos parties après une semaine d’absence. Pour les garder, exportez une sauvegarde dans Réglages, ajoutez le jeu à l’écran d’accueil, ouvrez-le de là et importez-la.
cause-disk-full = il n’y a plus de place sur l’appareil
cause-not-allowed = le jeu n’a pas l’autorisation
cause-not-found = ce fichier ou dossier n’existe pas
cause-folder = c’est un dossier
language-not-fetched = Cette langue n’a pas pu être chargée. Elle le sera au retour de la connexion.
game-kept = Votre dernière partie est gardée. « Annuler » y ramène.
backup-written = La sauvegarde est créée.
backup-too-much = Une sauvegarde contient au plus { NUMBER($games) } parties et { $megabytes } Mo. Supprimez d’abord des parties.
backup-failed = Impossible d’ouvrir les fichiers de l’appareil.
backup-drop-it = Impossible d’ouvrir un sélecteur de fichiers. Déposez plutôt la sauvegarde sur cette fenêtre.
backup-imported = { $games ->
        [0] La sauvegarde est importée. Toutes ses parties étaient déjà ici.
        [one] La sauvegarde est importée, avec { NUMBER($games) } partie de plus.
       *[other] La sauvegarde est importée, avec { NUMBER($games) } parties de plus.
    }
backup-not-imported = Impossible d’enregistrer la sauvegarde : { $why }.
backup-damaged = Ce fichier est endommagé, ou n’est pas une sauvegarde de ce jeu. Rien n’a été modifié.
backup-newer = Cette sauvegarde vient d’une version plus récente. Mettez d’abord le jeu à jour. Rien n’a été modifié.
backup-too-large = Ce fichier est trop gros : une sauvegarde contient au plus { NUMBER($games) } parties et { $megabytes } Mo. Rien n’a été modifié.
backup-further = La sauvegarde est importée. Nouvelles parties : { NUMBER($added) }. Parties plus avancées : { NUMBER($further) }.
refused-encoding = Ce fichier n’est pas enregistré en UTF-8. S’il contient des règles, enregistrez-le comme texte UTF-8.
player-unknown = Le serveur ne connaît pas { $name }. Cet appareil garde le profil, au cas où il le reconnaîtrait. Vous pouvez repartir de zéro dans En ligne.
player-forgotten = Le serveur ne connaît pas ce profil. Il n’a donc été retiré que de cet appareil.
