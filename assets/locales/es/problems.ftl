### Spanish. The English file has the comments.

problem = Problema
problem-of-day = Problema de piedras, { $date }
problem-resume = Volver al problema
share-level = { title }: { $level }
problem-task = { $kind ->
        [arrange] Une { $length } piedras negras
        [extend] Pon una para unir { $length }
       *[win] Negras juegan y ganan
    }
problem-how = { $kind ->
        [arrange] Las piedras negras se unen por un borde marrón. Toca un punto gris junto al tablero: las piedras de esa línea cambian de lado.
        [extend] Toca la loseta vacía donde una piedra negra más hace posible esa cadena. Luego las líneas giran solas.
       *[win] Toca una loseta vacía. Te turnas con las Blancas hasta llenar el tablero, y gana la cadena más larga.
    }
problem-idea = { $chapter ->
        [turns] Una cadena gira en cada piedra. Tres en línea recta nunca se unen, y una escalera siempre puede.
        [longest] Solo la cadena más larga cuenta de verdad. Una de 4 gana a cualquier cantidad de cortas.
        [wrap] Los bordes se conectan: la fila de arriba toca la de abajo, y la columna izquierda, la derecha.
        [in-step] Una línea une un par de losetas sí y otro no, así que la cadena que vuelve a una línea debe volver al compás.
        [gaps] Deja un hueco que se una con cualquiera de dos losetas. Las Blancas solo pueden ocupar una.
       *[blocking] La loseta que une dos cadenas de las Blancas vale más que una que alarga la tuya.
    }
problem-go-on = Sí, y las Blancas han respondido. Busca la siguiente jugada.
problem-hint = Juega en la loseta marcada.
problem-hint-why = Juega en la loseta marcada. { $why }
problem-hint-turn = Gira { $line }: toca el punto iluminado a su lado.
problem-made = Sí: una cadena de { $length }.
problem-won = Sí: ganas con una cadena de { $own } contra { $theirs } de las Blancas.
problem-won-narrowly = Sí: ambos bandos tienen una cadena de { $length }, y ganas por tus otras cadenas.
problem-third-star = Para tres estrellas, no uses ayuda ni jugadas de más.
problem-short = { $length ->
        [0] Con una piedra ahí, nada se une.
       *[other] Con una piedra ahí, tu cadena más larga es solo de { $length }.
    } Pulsa Deshacer y prueba otra loseta.
problem-lost = Las Blancas responden en el aro y acaban con una cadena de { $theirs } contra tu { $own }. Pulsa Deshacer y prueba otra loseta.
problem-not-won = Las Blancas responden en el aro e igualan tu mejor cadena, de { $length }, así que no ganas. Pulsa Deshacer y prueba otra loseta.
