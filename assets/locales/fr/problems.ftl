### French. The English file has the comments.

problem = Problème
problem-of-day = Problème de pierres, { $date }
problem-resume = Retour au problème
share-level = { title } : { $level }
problem-task = { $kind ->
        [arrange] Reliez { $length } pierres noires
        [extend] Un coup pour en relier { $length }
       *[win] Noir joue et gagne
    }
problem-how = { $kind ->
        [arrange] Les pierres noires se relient par un bord brun. Touchez un point gris près du plateau : les pierres de sa ligne changent de côté.
        [extend] Touchez la tuile vide où une pierre noire de plus permet cette chaîne. Les lignes tournent ensuite toutes seules.
       *[win] Touchez une tuile vide. Blanc et vous jouez tour à tour jusqu’à remplir le plateau, et la plus longue chaîne gagne.
    }
problem-idea = { $chapter ->
        [turns] Une chaîne tourne à chaque pierre. Trois en ligne droite ne se relient jamais, un escalier le peut toujours.
        [longest] Seule la plus longue chaîne compte vraiment. Une de 4 bat les courtes, quel que soit leur nombre.
        [wrap] Les bords se rejoignent : la rangée du haut touche celle du bas, et la colonne de gauche celle de droite.
        [in-step] Une ligne relie une paire de tuiles sur deux : une chaîne qui revient sur une ligne doit donc y revenir en cadence.
        [gaps] Laissez un écart que deux tuiles peuvent chacune combler. Blanc ne peut en prendre qu’une.
       *[blocking] La tuile qui relie deux chaînes de Blanc vaut plus que celle qui allonge la vôtre.
    }
problem-go-on = Oui, et Blanc a répondu. Trouvez le coup suivant.
problem-hint = Jouez sur la tuile marquée.
problem-hint-why = Jouez sur la tuile marquée. { $why }
problem-hint-turn = Tournez { $line } : touchez le point éclairé à côté.
problem-made = Oui : une chaîne de { $length }.
problem-won = Oui : vous gagnez, avec une chaîne de { $own } contre { $theirs } pour Blanc.
problem-won-narrowly = Oui : chaque camp a une chaîne de { $length }, et vos autres chaînes vous font gagner.
problem-third-star = Pour trois étoiles, ni aide ni coup inutile.
problem-short = { $length ->
        [0] Avec une pierre ici, rien ne se relie.
       *[other] Avec une pierre ici, votre plus longue chaîne n’est que de { $length }.
    } Annulez et essayez une autre tuile.
problem-lost = Blanc répond sur le cercle et finit avec une chaîne de { $theirs }, contre { $own } pour vous. Annulez et essayez une autre tuile.
problem-not-won = Blanc répond sur le cercle et égale votre meilleure chaîne, de { $length } : vous ne gagnez pas. Annulez et essayez une autre tuile.
