### French. The English file has the comments.

page-description = Le jeu de tuiles de Victor Engel : assortissez les bords, trouvez le motif caché, puis jouez-y aux pierres.
page-app-description = Assortissez les bords, trouvez le motif caché, puis jouez-y aux pierres.

page-your-move = ({ $count }) À vous · Tile Rotation

page-push-your-move = À vous de jouer
page-push-paired = Votre partie a commencé
page-push-rematch = On vous propose une revanche
page-push-ended = Votre partie est terminée
page-push-low-time = Votre temps s’épuise
page-push-other = Du nouveau dans votre partie

page-board = Le plateau
page-loading = Chargement
page-use-screen-reader = Utiliser un lecteur d’écran

page-open-in-app = Ouvrir dans l’appli
page-play-in-browser = Jouer ici

page-needs-javascript = Le jeu a besoin de JavaScript, qui est désactivé.
page-needs-webgl = Le jeu a besoin de WebGL 2, absent ou désactivé dans ce navigateur. Activez son accélération matérielle ou essayez un autre navigateur.
page-load-failed = Le jeu n’a pas pu démarrer dans ce navigateur.
page-no-connection = Le jeu n’a pas pu être chargé. Vérifiez votre connexion.
page-server-status = Le jeu n’a pas pu être chargé : le serveur a répondu { $status }.
page-graphics-lost = Le navigateur a interrompu l’affichage du jeu.
page-fault = Le jeu a rencontré une erreur.
page-other-tab = Le jeu continue dans un autre onglet.
page-bad-link = Ce lien pose un problème. { $reason }

page-try-again = Réessayer
page-carry-on = Reprendre au dernier coup
page-play-in-this-tab = Jouer ici
page-play-without-link = Jouer sans ce lien

page-copy-prompt = Copiez ceci :
page-paste-prompt = Collez le code ou le lien :
