### Spanish. The English file has the comments.

header-clues = Pistas: { $grade }
header-holding = { $holding } de { $all }
button-lock = Fijar
button-mark = Marcar
button-return = Volver
button-keep = Mantener
hint-stays = { $count ->
        [0] Según
        [1] Como { $given } está bien, según
       *[other] Como { $given } están bien, según
    } { hint-clue }, { $lines } { $one ->
        [yes] se queda
       *[no] se quedan
    } así.
hint-also-stay = { $said } Deja { $lines }.
hint-rest-stay = { $said } Deja las demás numeradas.
clues-recipe = { $grade }, { $size }
status-clues = Gira filas y columnas hasta cumplir todas las pistas. Toca una pista para ver qué pide.
status-clues-solved = Resuelto: este es el único patrón que cumple las pistas.
status-level-solved = Resuelto. El patrón ya está en tu mapa.
status-locking = Toca un tirador para fijar o soltar su línea. Mantenerlo pulsado hace lo mismo.
status-marked = Prueba tu hipótesis. Volver te lleva a la marca y Mantener te deja aquí.
clue-pin = Un clavo: esta loseta está bien, así que su fila y su columna no giran.
clue-twins = Gemelas: estas dos losetas deben orientarse igual. { $holds ->
        [yes] Se cumple.
       *[no] Aún no se cumple.
    }
clue-corner = De estos cuatro bordes, { $wanted } { $wanted ->
        [one] debe
       *[other] deben
    } ser de color { $shade }. { $holds ->
        [yes] Se cumple.
       *[no] Ahora hay { $now }.
    }
clue-loop = El bucle { $shade } de esta loseta debe cruzar { $wanted } losetas. { $holds ->
        [yes] Se cumple.
       *[no] Ahora cruza { $now }.
    }
lines-numbered = las líneas numeradas
list-more = { $first }, { $next }
list-last = { $first } y { $last }
hint-clue = { $kind ->
        [corner] la esquina resaltada
        [loop] el bucle resaltado
       *[twins] las gemelas resaltadas
    }
hint-point = Mira { hint-clue }: { $kind ->
        [twins] deciden
       *[other] decide
    } una línea. Pulsa Ayuda otra vez y verás por qué.
hint-point-what-if = Ahora ninguna pista decide sola una línea. Busca una hipótesis que rompa { hint-clue }.
hint-wrong-lock = Fijaste { $line }, pero está mal. { $explained ->
        [yes] Así no hay patrón posible. Otra Ayuda la gira.
       *[no] Revisa las pistas que cruza.
    }
hint-twins = Las gemelas tienen igual el borde { $row ->
        [yes] izquierdo
       *[no] superior
    }. En { $given }, que está bien, es { $shade }. Hay que girar { $line }.
hint-full-corner = Los cuatro bordes de esta esquina deben ser de color { $rest }: gira { $line }.
hint-corner = Esta esquina pide { $wanted } en { $shade }. Con { $given } bien, { $count ->
        [3] el último borde va
       *[other] los demás bordes van
    } en { $rest }. Gira { $line }.
hint-loop = { $count ->
        [0] Este
        [one] Como { $given } está bien, este
       *[other] Como { $given } están bien, este
    } bucle { $shade } solo cruza { $wanted } losetas si gira { $line }.
hint-what-if = Si { $line } { $turns ->
        [yes] no gira
       *[no] gira
    }, las pistas naranjas deciden { $lines } y rompen { hint-clue }. { $turns ->
        [yes] Gírala
       *[no] Déjala
    }.
journey-tip = { $topic ->
        [twins] Sin amarillo, las pistas dan el patrón. Las losetas de igual letra son gemelas y se orientan igual. Las líneas con clavo están bien.
        [half-known] Una fila decide los bordes laterales; una columna, los de arriba y abajo. Empieza por una gemela en una línea con clavo.
        [locks] ¿Tienes clara una línea? Mantén pulsado su tirador y fíjala. Los bordes que decide se ven verdes.
        [corners] Un rombo dice cuántos de los cuatro bordes que se unen ahí son negros. Toca uno para verlos.
        [counting] Cada borde de un rombo es de una línea distinta. Resuelve primero los 0 y los 4, y luego cuenta.
        [seam] El tablero da la vuelta: un rombo en su contorno se ve en ambos lados. Es una sola pista.
        [what-if] Si ninguna pista decide una línea, supón que una ya está bien. Si eso rompe una pista, hay que girarla.
        [mark] Pulsa Marcar antes de una hipótesis y fija lo que deduzcas. Volver lo deshace todo.
        [rings] Un disco dice cuántas losetas cruza el bucle de su color. Un bucle de 4 es un pequeño anillo.
        [loops] Un bucle de 12 es una flor de cuatro pétalos, salvo que dé la vuelta al tablero. Toca un disco y verás su bucle.
        [wrapping] Un bucle puede salir por un lado y volver por el otro. Uno de 8 siempre lo hace.
        [foothold] Sin un clavo, un 0 o un 4 para empezar, busca dos pistas con líneas en común y supón cómo va una de esas líneas.
        [long-loops] Un bucle largo no debe cerrarse antes de tiempo. Mira qué giros lo acortarían.
       *[chains] Estas hipótesis son más largas. Pulsa Marcar y fija cada línea que deduzcas para no perderte.
    }
rule-twins = Pistas en vez de amarillo
rule-twins-text = Solo un patrón cumple las pistas, y nunca hace falta adivinar. Una loseta con clavo está bien, igual que su fila y su columna. Dos losetas con la misma letra son gemelas y deben orientarse igual.
rule-corner = Un rombo cuenta bordes
rule-corner-text = En cada esquina se unen cuatro bordes. Un rombo dice cuántos son de su color. Cada uno de los cuatro es de una fila o columna distinta.
rule-loop = Un disco mide un bucle
rule-loop-text = Sigue el color del disco de borde en borde hasta volver al inicio. El disco dice cuántas losetas cruza ese bucle.
rule-what-if = Fija, marca y supón
rule-what-if-text = Mantén pulsado un tirador para fijar una línea que tengas clara. Si ninguna pista decide una línea, pulsa Marcar, supón cómo va una y sigue desde ahí. Si se rompe una pista, pulsa Volver y pon esa línea al revés.
share-clues = Pistas de { title }: { $recipe }
share-daily-clues = Pistas de { title }, { $date }: { $recipe }
share-clues-result = Resuelto en { $time }, { $how ->
        [hinted] con ayuda
        [clean] sin ayuda
       *[seen] desde un enlace o tras reiniciar
    }
menu-resume-clues = Seguir con las pistas
menu-daily-clues = Pistas del día
games-clues = Pistas: { $recipe }
games-daily-clues = Pistas, { $date }
games-solved-in = Resuelto en { $time }
designs-for-clues = Las pistas se juegan en los diseños donde el color de un borde se ve de un vistazo.
spoken-pin = con clavo
spoken-twin = gemela de { $square }
spoken-corner = la esquina superior izquierda pide { $wanted } en { $shade }
spoken-loop = bucle { $shade } de { $wanted }
spoken-clue = { $clue }: { $holds ->
        [yes] se cumple
       *[no] no se cumple
    }
