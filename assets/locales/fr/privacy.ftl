### French. The English file has the comments.

privacy-title = Vie privée
privacy-intro-1 = Tile Rotation n’affiche aucune publicité et ne vous piste pas. Il ne demande jamais votre nom, votre adresse e-mail ni votre position.

privacy-device = Sur votre appareil
privacy-device-1 = Vos parties, scores et réglages sont stockés sur votre appareil. La sauvegarde de votre téléphone, chez Google ou sur iCloud, peut les inclure, ainsi que la clé secrète de votre profil en ligne. Une sauvegarde que vous exportez contient tout cela.

privacy-online = Jeu en ligne
privacy-online-1 = Certains exemplaires du jeu ont un serveur. Avant de lui envoyer le moindre score, ils demandent votre accord, une fois, après votre première donne classée résolue. L’option « Publier mes scores », dans Réglages, modifie votre réponse. Votre réponse ne vaut que pour le serveur qui a posé la question, et jouer un match n’est pas une réponse.
privacy-online-2 = Publier un score, chercher un adversaire, lancer ou rejoindre un match crée un profil : une clé aléatoire et un nom inventé. Consulter un classement n’en crée pas. Un code qui transfère votre profil à un autre appareil donne à celui-ci sa propre clé, et le serveur conserve le moment de son ajout.
privacy-online-3 = Un score est envoyé avec sa donne, son décor, ses rotations et leurs instants. Le serveur vérifie les rotations et n’en conserve qu’une empreinte, avec la donne, le score, le rang et le moment où vous avez publié vos meilleurs scores. Tout le monde peut voir votre nom inventé et vos meilleurs scores.
privacy-online-4 = D’un match, il conserve les règles, les coups, les chronos, les plateaux finaux, le résultat, ainsi que le moment où il a commencé et celui où vous avez joué pour la dernière fois. Votre adversaire voit le match, votre nom inventé et si vous êtes là. Quand vous cherchez un adversaire, le serveur conserve cette demande jusqu’à deux semaines. Les parties trouvées ainsi vous donnent une cote, conservée avec votre nombre de parties et le moment de la dernière. Ces adversaires voient votre cote et, après cinq parties, tout le monde peut la voir à côté de votre nom inventé.
privacy-online-5 = Le serveur garde brièvement votre adresse IP en mémoire, pour limiter les abus. Il ne la stocke pas et ne la consigne dans aucun journal. L’hébergeur du serveur ou de la page web peut tenir ses propres journaux et sauvegardes. Si vous demandez à la page web de vous prévenir quand c’est à vous de jouer, le serveur conserve l’adresse et les clés fournies par votre navigateur, ainsi que votre langue. Chaque message passe, chiffré, par le service de notifications de votre navigateur, comme celui de Google, Apple, Mozilla ou Microsoft, qui apprend quand il a été envoyé. Désactiver cette option supprime cet enregistrement.

privacy-deleting = Suppression
privacy-deleting-1 = Votre profil, vos scores et votre cote restent jusqu’à ce que vous choisissiez « Supprimer mon profil » dans « En ligne », ce qui les efface aussitôt, pour tous vos appareils, et abandonne vos matchs en cours. Désinstaller le jeu ne le fait pas. Vos adversaires conservent vos matchs, sans votre nom, mais avec la cote que vous aviez. Tout match est supprimé dans les 30 jours qui suivent sa fin.

privacy-stores = Game Center et Play Jeux
privacy-stores-1 = Les exemplaires venant d’une boutique peuvent se connecter au lancement à Game Center d’Apple ou à Play Jeux de Google. Tant que votre session y est ouverte, vos scores classés y sont aussi envoyés, sous votre profil sur ce service. Ces services collectent leurs propres données, dont des diagnostics, selon la politique de confidentialité d’Apple ou de Google. Gérez-les ou supprimez-les depuis votre compte chez eux.
