### Spanish. The English file has the comments.

header-clues = Cumple las pistas
button-lock = Fijar
button-tie = Unir
button-what-if = Suponer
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
status-locking = Toca un tirador para fijar o soltar su línea. Mantenerlo pulsado hace lo mismo.
status-tying = Toca los tiradores de dos líneas que van juntas tal como están. Girarán a la vez.
status-tying-to = Ahora toca el tirador de la línea que va con { $line }. { $tied ->
        [yes] O repite este para soltarla.
       *[no] O repite este para cancelar.
    }
status-marked = Supón una línea y mira qué se deduce. Volver lo deshace todo y Mantener te deja aquí.
clue-pin = Un clavo: esta loseta está bien, así que su fila y su columna no giran.
clue-twins = Las gemelas deben orientarse igual. { $agree ->
        [both] Se cumple.
        [rows] Concuerdan sus filas, pero no sus columnas.
        [columns] Concuerdan sus columnas, pero no sus filas.
       *[neither] No concuerdan ni sus filas ni sus columnas.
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
hint-wrong-tie = Has unido { $line } y { $other }, pero así no van juntas. { $explained ->
        [yes] Otra ayuda gira solo la primera.
       *[no] Revisa sus pistas.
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
    }, las pistas rodeadas deciden { $lines } y rompen { hint-clue }. { $turns ->
        [yes] Gírala
       *[no] Déjala
    }.
rule-twins = Pistas en vez de amarillo
rule-twins-text = Solo un patrón cumple las pistas, y nunca hace falta adivinar. Una loseta con clavo está bien, igual que su fila y su columna. Dos losetas con la misma letra son gemelas y deben orientarse igual.
rule-corner = Un rombo cuenta bordes
rule-corner-text = En cada esquina se unen cuatro bordes. Un rombo dice cuántos son de su color. Cada uno de los cuatro es de una fila o columna distinta.
rule-loop = Un disco mide un bucle
rule-loop-text = Sigue el color del disco de borde en borde hasta volver al inicio. El disco dice cuántas losetas cruza ese bucle.
rule-what-if = Fija, une y supón
rule-what-if-text = Mantén pulsado un tirador para fijar una línea que tengas clara. Une dos líneas que van juntas y girarán a la vez. Si ninguna pista decide una línea, pulsa Suponer, elige cómo va una y sigue desde ahí. Si se rompe una pista, pulsa Volver y pon esa línea al revés.
share-clues = Pistas de { title }: { $recipe }
share-daily-clues = Pistas de { title }, { $date }: { $recipe }
share-clues-result = Resuelto en { $time }, { $how ->
        [hinted] con ayuda
        [clean] sin ayuda
       *[seen] desde un enlace o tras reiniciar
    }
menu-resume-clues = Seguir con las pistas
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
spoken-length = ahora { $now }
spoken-half = { $rows ->
        [yes] solo concuerdan las filas
       *[no] solo concuerdan las columnas
    }
spoken-holding = Pistas cumplidas: { $holding } de { $all }
spoken-tie = Unir { $line }
spoken-tied = unida con { $lines }
spoken-supposed = cambiada en esta hipótesis
spoken-supposed-lines = Cambios en esta hipótesis: { $lines }.
spoken-in-hint = en la ayuda
spoken-hint = La ayuda señala { $what }.
