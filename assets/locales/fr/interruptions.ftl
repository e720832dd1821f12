left-out = Une partie ne s’est pas ouverte
left-out-why = Les deux derniers démarrages se sont arrêtés sur la même partie. Celui-ci l’a laissée de côté.
left-out-aside = Elle est gardée sous le nom { $name }, et la prochaine version réessaiera.
fault-details = Détails pour signaler une erreur
other-copy = Le jeu continue dans une autre fenêtre
other-copy-why = Seule la dernière fenêtre ouverte joue et enregistre.
other-copy-play-here = Jouer ici
other-copy-no-restart = Le jeu n’a pas pu redémarrer : { $why }. Fermez-le, puis rouvrez-le.
