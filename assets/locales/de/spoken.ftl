### German. The English file has the comments.

spoken-value = { $name }: { $value }
spoken-choice = { $name }: { $option }
spoken-less = { $name }: { $value }, weniger
spoken-more = { $name }: { $value }, mehr
spoken-anticlockwise = Kacheln gegen den Uhrzeigersinn drehen
spoken-board = Das Brett: { $columns } Spalten, { $rows } Zeilen
spoken-square = Spalte { $column }, Zeile { $row }
spoken-list = { $first }, { $next }
spoken-rotation = { $corner ->
        [top-left] oben und links
        [top-right] oben und rechts
        [bottom-right] unten und rechts
       *[bottom-left] unten und links
    } { $shade }
spoken-mask = { $mask ->
        [red] rot
        [yellow] gelb
        [closed] geschlossen
       *[blocked] blockiert
    }
spoken-stone = { $colour ->
        [black] schwarzer Stein
       *[white] weißer Stein
    }
spoken-marked = markiert{ $turn ->
        [clockwise] , im Uhrzeigersinn drehen
        [anticlockwise] , gegen den Uhrzeigersinn drehen
       *[none] { "" }
    }
spoken-turned = { $square } gedreht, jetzt { $rotation }.
spoken-turned-line = { $line } gedreht.
spoken-left = { $said } { $what ->
        [red] Rote Kacheln
        [yellow] Gelbe Kacheln
       *[clues] Verletzte Hinweise
    }: { $count }.
spoken-placed = { colour } setzt auf { $square }.
spoken-moved = Ein Stein zieht von { $from } nach { $to }.
spoken-trashed = Der Stein auf { $square } wird abgeworfen.
spoken-captured = { $said } Geschlagene Steine: { $count }.
