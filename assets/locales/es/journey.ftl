### Spanish. The English file has the comments.

journey-chapter = { $chapter ->
        [first-turns] Primeros giros
        [lines] Líneas enteras
        [loops] Bucles
        [twins] Gemelas
        [designs] Caras nuevas
        [corners] Esquinas
        [together] Todo junto
        [what-ifs] ¿Y si…?
        [second-thoughts] Piénsalo bien
        [seams] Por el otro lado
        [footholds] Sin apoyo
        [open-ground] Campo abierto
        [long-loops] Bucles largos
        [chains] Paso a paso
        [thicket] La espesura
       *[summit] La cima
    }
journey-tip = { $topic ->
        [tap] Negro con negro y blanco con blanco. A una loseta roja le falla un borde, y a la del medio, dos. Tócala.
        [double-tap] Un toque gira en sentido horario. La loseta errónea debe ir al revés: tócala dos veces.
        [wrap] Rosa con rosa y azul con azul, también de un lado al otro: el tablero da la vuelta. Hay dos losetas mal.
        [alternate] En una fila los bordes se alternan: negro, blanco, negro, blanco. Dos losetas rompen el ritmo.
        [majority] Una fila puede ir de dos formas, y esta está dividida. Sigue a la mayoría y harás el par: el mínimo de jugadas.
        [half-turn] Las columnas son como las filas. Una loseta que falla en ambas necesita dos giros: toca, espera y toca.
        [lines] Todo encaja, pero las losetas amarillas difieren de un patrón oculto. El tirador amarillo gira toda su línea.
        [flips] Las columnas también giran. Una fila voltea sus losetas de izquierda a derecha, y una columna, de arriba abajo.
        [both] Ahora, todo: encaja los bordes y quita el amarillo. El par tiene una parte para cada paso; la segunda sale después.
        [pins] Ya no hay amarillo. El 4 pide un anillo de cuatro losetas. Las líneas con clavo están bien: gira las otras con sus tiradores.
        [rings] El número dice cuántas losetas debe cruzar su bucle: 4 es un anillo. El pequeño es su longitud actual.
        [start] Empieza por un bucle en las líneas con clavo. Cuando sea un anillo, sus líneas estarán bien: sigue desde ahí.
        [flower] Este bucle de 12 debe ser una flor de cuatro pétalos. Toca un número para leer qué pide.
        [border] Un bucle puede salir por un lado y seguir por el otro. Un anillo puede quedar partido así.
        [wave] Un 12 no siempre es una flor. Este es una ola que cruza todo el tablero. Cierra antes los anillos.
        [twins] Las losetas con la misma letra son gemelas. Gira líneas hasta que se orienten igual.
        [halves] ¿Huecos en los lados del marco? Gira la fila de una gemela. ¿Arriba y abajo? Gira su columna.
        [half-known] Empieza por una gemela en una línea con clavo. Te dice cómo va la línea de la otra.
        [locks] ¿Tienes clara una línea? Mantén pulsado su tirador y fíjala, para que no gire por error.
        [ties] Si las filas de dos gemelas concuerdan, van juntas. Pulsa Unir y toca los dos tiradores: girarán a la vez.
        [corners] Un rombo dice cuántos de los cuatro bordes que se unen ahí deben ser negros. Cada negro tiene un radio grueso.
        [counting] Cada borde de un rombo es de una línea distinta. Resuelve primero los 0 y los 4, y luego cuenta.
        [seam] El tablero da la vuelta: un rombo en su contorno se ve en ambos lados. Es una sola pista.
        [mixed] Ahora las pistas se mezclan. Cada una decide una línea o dos, y eso te deja leer la siguiente.
        [what-if] Si ninguna pista decide una línea, supón que una ya está bien. Si eso rompe una pista, hay que girarla.
        [mark] Pulsa Suponer antes de una hipótesis y fija lo que deduzcas. Volver lo deshace todo.
        [wrapping] Un bucle puede salir por un lado y volver por el otro. Uno de 8 siempre lo hace.
        [foothold] Sin un clavo, un 0 o un 4 para empezar, busca dos pistas con líneas en común y supón cómo va una de esas líneas.
        [long-loops] Un bucle largo no debe cerrarse antes de tiempo. Mira qué giros lo acortarían.
       *[chains] Estas hipótesis son más largas. Fija cada línea que deduzcas para no perderte.
    }
