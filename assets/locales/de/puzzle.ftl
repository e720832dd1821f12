### German. The English file has the comments.

header-unranked = Ungewertet
header-daily = Täglich
header-solved = { design } · Gelöst
header-best = { design } · Dein Rekord
header-moves = Züge
header-par = Par
header-moves-for-par = Züge, Par { $par }
header-rank-value = Nr. { NUMBER($rank) }
phase-match = 1 · Kanten
phase-align = 2 · Reihen
button-full-board = Groß: { $size }
status-align = Nun drehen sich ganze Reihen. Tippe auf die Griffe, bis nichts gelb ist.
status-solved = { $moves ->
        [0] Mit Par gelöst!
       *[other] Gelöst, { moves } über Par.
    } Par in null Sekunden gäbe 10.000. Halte das Brett fürs nächste Motiv.
hint-gesture = { $clockwise ->
        [yes] Tippe
       *[no] Tippe doppelt
    }
hint-match = { hint-gesture } auf die markierte Kachel, damit sie zu ihrer { hint-line } passt.
hint-align = { hint-gesture } auf die markierte Kachel: Ihre { hint-line } weicht vom verborgenen Muster ab.
match-another-waits = Keine Verbindung. Dein Zug in einem Match wird später gesendet.
lesson-tap = Tippe zum Drehen auf die markierte Kachel.
lesson-double-tap = Doppeltippen dreht eine Kachel andersherum.
lesson-red = Bei Rot passt eine Kante nicht: Schwarz gehört an Schwarz, Weiß an Weiß.
lesson-wrap = Das Brett geht rundherum: Der rechte Rand berührt den linken. Tippe.
lesson-line = Alle Kanten passen! Jetzt dreht eine Kachel ihre ganze Reihe, die zwischen den Schienen. Tippe.
lesson-yellow = Gelbe Kacheln weichen vom verborgenen Muster ab. Der leuchtende Griff dreht ihre Reihe. Tippe.
lesson-puzzle-end = Das ist das ganze Rätsel: erst alle Kanten anpassen, dann das Gelb auflösen.
share-deal = { title }: { design }, { $size }
share-daily = { title }, { $date }: { design }
share-score = { points }: { moves } (Par { $par }) in { $time }
share-hinted = { $result }, mit Tipps
share-unranked = { $result }, ungewertet
menu-resume-puzzle = Rätsel fortsetzen
menu-daily = Tagesaufgabe
menu-puzzle-detail = Jede Größe
games-puzzle = Rätsel, { $size }
games-daily = Aufgabe, { $date }
games-matching = Kanten, { moves }
puzzle-title = Rätsel
puzzle-ranked-size = Bestenlisten werten { $size }. Bei anderen Größen zählen deine Rekorde.
puzzle-restart-detail = Dieselbe Aufgabe, ungewertet
puzzle-share-detail = Diese Aufgabe als Link senden
puzzle-open-detail = Aufgabe, Partie oder Regeln
designs-warning = Die Wahl mischt ein neues Brett. „Zurück“ holt das alte wieder.
statistics-bests = Deine Rekorde
statistics-empty = Löse ein Rätsel, dann stehen hier deine beste Punktzahl und Zeit für sein Motiv und seine Größe.
statistics-tally = { $size } · { NUMBER($solved) } gelöst
statistics-unranked = ungewertet
learn-puzzle = Rätsel lernen
learn-puzzle-detail = Sechs Züge
rule-match = 1 · Alle Kanten anpassen
rule-match-text = Drehe Kacheln, bis Schwarz an Schwarz und Weiß an Weiß liegt. Bei einer losen roten Kachel passt eine Kante nicht. Das Brett geht rundherum: Oben grenzt an unten und links an rechts.
rule-align = 2 · Das verborgene Muster finden
rule-align-text = Jetzt drehen sich ganze Reihen. Gelbe Kacheln weichen von einem verborgenen Muster ab: Drehe ihre Reihen, bis keine mehr gelb ist. Par ist die Summe der Züge, die jeder der beiden Schritte mindestens braucht. Weniger Züge und weniger Zeit bringen mehr Punkte.
ask-hint = Einen Tipp nehmen?
ask-hint-why = Mit einem Tipp zählt diese Partie weder für die Bestenliste noch für deine Rekorde.
ask-hint-no = Später
ask-hint-yes = Tipp zeigen
