### French. The English file has the comments.

journey-chapter = { $chapter ->
        [first-turns] Premiers pas
        [lines] Lignes entières
        [loops] Boucles
        [twins] Jumelles
        [designs] Nouveaux décors
        [corners] Coins
        [together] Tout ensemble
        [what-ifs] Et si ?
        [second-thoughts] À la réflexion
        [seams] L’autre côté
        [footholds] Sans appui
        [open-ground] À découvert
        [long-loops] Longues boucles
        [chains] Enchaînements
        [thicket] Le maquis
       *[summit] Le sommet
    }
journey-tip = { $topic ->
        [tap] Noir contre noir, blanc contre blanc. Une tuile rouge a un bord faux, et celle du milieu en a deux. Touchez-la.
        [double-tap] Toucher tourne dans le sens horaire. Ici, la tuile fautive va dans l’autre sens : touchez-la deux fois.
        [wrap] Rose contre rose, bleu contre bleu, même d’un côté à l’autre : le plateau boucle. Deux tuiles sont fausses.
        [alternate] Dans une rangée, les bords alternent : noir, blanc, noir, blanc. Deux tuiles cassent le rythme.
        [majority] Une rangée a deux sens, et celle-ci est partagée. Suivez la majorité pour faire le par : le moins de coups.
        [half-turn] Les colonnes font de même. Une tuile fausse pour les deux tourne deux fois : touchez, attendez, touchez.
        [lines] Tout s’accorde, mais les tuiles jaunes diffèrent d’un motif caché. La poignée jaune tourne toute leur ligne.
        [flips] Les colonnes tournent aussi. Une rangée retourne ses tuiles de gauche à droite, une colonne de haut en bas.
        [both] Le jeu entier : assortissez les bords, puis effacez le jaune. Le par a deux parts, et la seconde vient plus tard.
        [pins] Plus de jaune. Le 4 veut un anneau de quatre tuiles. Les lignes épinglées sont justes : touchez les autres poignées.
        [rings] Le nombre dit combien de tuiles sa boucle doit traverser : 4, c’est un anneau. Le petit est sa longueur actuelle.
        [start] Partez d’une boucle sur les lignes épinglées. Une fois en anneau, ses lignes sont justes : continuez de là.
        [flower] Cette boucle de 12 doit être une fleur à quatre pétales. Touchez un nombre pour lire ce qu’il demande.
        [border] Une boucle peut sortir d’un côté et reprendre de l’autre. Un anneau peut être coupé ainsi.
        [wave] Un 12 n’est pas toujours une fleur. Celui-ci est une vague qui traverse le plateau. Fermez d’abord les anneaux.
        [twins] Les tuiles de même lettre sont jumelles. Tournez des lignes pour les mettre dans le même sens.
        [halves] Le cadre est ouvert sur les côtés ? Tournez la rangée d’une jumelle. En haut et en bas ? Sa colonne.
        [half-known] Partez d’une jumelle sur une ligne épinglée. Elle dit le sens de la ligne de l’autre.
        [locks] Une ligne est sûre ? Maintenez sa poignée pour la figer : elle ne tournera plus par erreur.
        [ties] Si les rangées de deux jumelles s’accordent, touchez « Lier » puis leurs poignées : elles tourneront ensemble.
        [corners] Un losange dit combien des quatre bords réunis là doivent être noirs. Chaque bord noir a un rayon épais.
        [counting] Chaque bord d’un losange dépend d’une ligne différente. Réglez d’abord les 0 et les 4, puis comptez.
        [seam] Le plateau se referme : un losange sur son pourtour apparaît des deux côtés. C’est un seul indice.
        [mixed] Les indices se mêlent. Chacun règle une ligne ou deux, ce qui permet de lire le suivant.
        [what-if] Si aucun indice ne règle de ligne, supposez-en une juste telle quelle. Si cela contredit un indice, tournez-la.
        [mark] Touchez « Et si » avant une hypothèse et figez ce qui en découle. « Revenir » annule tout.
        [wrapping] Une boucle peut sortir d’un côté et revenir par l’autre. Une boucle de 8 le fait toujours.
        [foothold] Sans épingle, 0 ni 4, trouvez deux indices qui partagent des lignes, et faites une hypothèse sur l’une d’elles.
        [long-loops] Une longue boucle ne doit pas se fermer trop tôt. Voyez ce qui la raccourcirait.
       *[chains] Ces hypothèses vont plus loin. Figez chaque ligne qui en découle pour garder le fil.
    }
