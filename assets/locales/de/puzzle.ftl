### German. The English file has the comments.

header-unranked = Ungewertet
header-today = Heutiges Rätsel
header-match = Kanten anpassen
header-align = Gelb abräumen
header-moves = Züge
header-par = Par
header-par-parts = { $first } + { $second }
status-align = Jetzt drehen sich ganze Reihen. Tippe auf die gelben Griffe neben dem Brett.
hint-gesture = { $clockwise ->
        [yes] Tippe
       *[no] Tippe doppelt
    }
hint-match = In { $line } sind sich { $most } von { $all } Kacheln einig, der Rest soll folgen. { hint-gesture } auf die mit dem Pfeil.
hint-match-even = In { $line } steht es unentschieden: Jede Hälfte darf folgen. { hint-gesture } auf die Kachel mit dem Pfeil.
hint-align = { hint-gesture } auf die markierte Kachel: Ihre { hint-line } weicht vom verborgenen Muster ab.
match-another-waits = Keine Verbindung. Dein Zug in einem Match wird später gesendet.
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (Par { $par }) in { $time }
share-hinted = { $result }, mit Tipps
share-unranked = { $result }, ungewertet
menu-resume-puzzle = Rätsel fortsetzen
games-puzzle = Rätsel, { $size }
games-daily = Aufgabe, { $date }
games-matching = Kanten, { moves }
designs-warning = Die Wahl mischt ein neues Brett. „Zurück“ holt das alte wieder.
rule-match = Alle Kanten anpassen
rule-match-text = Drehe Kacheln, bis Schwarz an Schwarz und Weiß an Weiß liegt. Bei einer losen roten Kachel passt eine Kante nicht. Das Brett geht rundherum: Oben grenzt an unten und links an rechts.
rule-align = Das verborgene Muster finden
rule-align-text = Jetzt drehen sich ganze Reihen. Gelbe Kacheln weichen von einem verborgenen Muster ab: Drehe ihre Reihen, bis keine mehr gelb ist. Par ist die Summe der Züge, die jeder der beiden Schritte mindestens braucht. Weniger Züge und weniger Zeit bringen mehr Punkte.
