### German. The English file has the comments.

header-replay = Verlauf
header-unranked = Ungewertet
header-daily = Täglich
header-solved = { design } · Gelöst
header-best = { design } · Dein Rekord
header-moves = Züge
header-par = Par
header-time = Zeit
header-best-score = Dein Rekord
header-moves-for-par = Züge, Par { $par }
header-draw = Remis
header-you-were = Du warst { colour }
header-rank-value = Nr. { NUMBER($rank) }
header-clues = Hinweise: { $grade }
header-holding = { $holding } von { $all }
header-done = Gelöst
header-time-hinted = Zeit, mit Tipps
header-computer = Computer: { $level }
phase-match = 1 · Kanten
phase-align = 2 · Reihen
phase-place = 3 · Setzen
phase-arrange = 3 · Ordnen
phase-over = Ergebnis

button-undo = Zurück
button-learn = Lernen
button-put-back = Weglegen
button-redo = Vor
button-hint = Tipp
button-new = Neu
button-design = Motiv
button-menu = Menü
button-share = Teilen
button-watch = Verlauf
button-again = Nochmal
button-match = Match
button-move = Bewegen
button-done = Fertig
button-cancel = Abbruch
button-confirm = OK
button-play = Start
button-skip = Später
button-next = Weiter
button-map = Karte
button-full-board = Groß: { $size }
button-lock = Sperren
button-mark = Merken
button-return = Rückkehr
button-keep = Behalten
button-pause = Pause
button-resume = Start
button-step-back = Zurück
button-step-forward = Weiter
button-close = Beenden
button-key-move = Wende
button-retry = Nochmal
button-arrange = Für mich ordnen
button-reset-view = Ganzes Brett zeigen
handle = { hint-line } { $number } { $state ->
        [pinned] ist fixiert
        [locked] ist gesperrt
        [lock] sperren
       *[turn] drehen
    }

tray-stone = Neuer { $colour ->
        [black] schwarzer
       *[white] weißer
    } Stein
tray-trash = Abwurf
tray-arranges = { colour } ordnet
score-initial = { $colour ->
        [black] S
       *[white] W
    }
tray-target = { $now } von möglichen { $possible }
score-longest = Längste
score-longest-spoken = Die längste mögliche Kette für { colour }: { $length }
score-time-left = noch { $time }
score-prisoners = Beute: { $count }
score-string = Kette aus { $length }
score-best = Ideal für { colour }

status-align = Nun drehen sich ganze Reihen. Tippe auf die Griffe, bis nichts gelb ist.
status-solved = { $moves ->
        [0] Mit Par gelöst!
       *[other] Gelöst, { moves } über Par.
    } Par in null Sekunden gäbe 10.000. Halte das Brett fürs nächste Motiv.
status-review = Schritt { NUMBER($step) } von { NUMBER($steps) }.
hint-gesture = { $clockwise ->
        [yes] Tippe
       *[no] Tippe doppelt
    }
hint-line = { $row ->
        [yes] Zeile
       *[no] Spalte
    }
hint-match = { hint-gesture } auf die markierte Kachel, damit sie zu ihrer { hint-line } passt.
hint-align = { hint-gesture } auf die markierte Kachel: Ihre { hint-line } weicht vom verborgenen Muster ab.

hint-searching = Suche einen guten Zug …
hint-stone = { $kind ->
        [move] Bewege doch den Stein vom weißen in den grünen Rahmen.
        [trash] Wirf doch den Stein im grünen Rahmen ab.
       *[place] Versuche die Kachel im grünen Rahmen.
    }
hint-arrange = Drehe die markierte Reihe: In deiner besten Anordnung liegt sie andersherum.
status-traced = { $length ->
        [0] { colour } kann noch keine zwei Steine verbinden.
       *[other] Mit passend gedrehten Reihen hätte { colour } diese Kette aus { $length }.
    }
review-progress = Analyse läuft: { $percent } %
review-summary = Die Kurve zeigt, wer vorn lag. { $count ->
        [0] Kein Zug entschied allein.
        [one] Der goldene Punkt ist die Wende.
       *[other] Goldene Punkte sind Wendepunkte.
    }
review-chance = Nach Zug { $number } { $percent ->
        [50] waren die Chancen gleich
       *[other] lag die Chance für { colour } bei { $percent } %
    }.
review-key-move = Zug { $number } (rot) kostete { colour } viel. Besser war { $kind ->
        [move] der Zug vom weißen in den grünen Rahmen
        [trash] der Abwurf des Steins im grünen Rahmen
       *[place] die Kachel im grünen Rahmen
    }.
status-first-stone = Tippe oder ziehe zum Start einen Stein.
status-turn = { colour } ist dran.
status-your-turn = Du bist dran, mit { colour }.
status-thinking = Der Computer überlegt …
status-arrange = { colour }: Drehe Reihen für längere Ketten und drücke dann „Fertig“.
status-confirm = Bestätige oder wähle eine andere Kachel.
status-pick = Wähle den Stein zum Bewegen oder Abwerfen.
status-drop = Lege ihn auf eine freie Kachel.
status-place = Wähle eine freie Kachel.
status-place-or-trash = Wähle eine freie Kachel oder den Abwurf.

match-other-server = Der Server dieses Matchs antwortet nicht.
match-connecting = Verbinde …
match-reconnecting = Offline. Neuer Versuch …
match-move-waits = Keine Verbindung. Dein Zug wird später gesendet.
match-resignation-waits = Keine Verbindung. Dass du aufgibst, wird später gesendet.
match-another-waits = Keine Verbindung. Dein Zug in einem Match wird später gesendet.
match-also-waits = { $advice } Ein Match wartet aufs Senden.
match-inviting = Warte auf ein Gegenüber. Der Code: { $code }.
match-may-claim = { $name } ist weg. Fordere den Sieg unter „Match“ ein.
match-arranging = { $name } ordnet noch.
match-their-turn = { $name } ist dran.
match-they-resigned = { $name } gibt auf. Du gewinnst.
match-you-resigned = Du gibst auf.
match-you-claimed = { $name } blieb weg. Du gewinnst.
match-they-claimed = { $name } forderte den Sieg ein, als du weg warst.
match-out-of-time = { $won ->
        [yes] { $name } hat keine Zeit mehr. Du gewinnst.
       *[no] Deine Zeit ist um.
    }
match-rating-change = { $result } Dein Rating geht von { $before } auf { $after }.
match-hours-left = { $days ->
        [0] { $hours } h
       *[other] { $days } T { $hours } h
    }
match-whose-clock = { $own ->
        [yes] Du
       *[no] Gegenüber
    }
match-cancelled = Das Match wurde abgesagt.
match-expired = Das Match ist verfallen.
match-move-limit = Remis: Das Match hat sein Zuglimit erreicht.
match-rematch-offered = { $result } Revanche angeboten.
match-rematch-wanted = { $result } Lust auf eine Revanche?

lesson-tap = Tippe zum Drehen auf die markierte Kachel.
lesson-double-tap = Doppeltippen dreht eine Kachel andersherum.
lesson-red = Bei Rot passt eine Kante nicht: Schwarz gehört an Schwarz, Weiß an Weiß.
lesson-wrap = Das Brett geht rundherum: Der rechte Rand berührt den linken. Tippe.
lesson-line = Alle Kanten passen! Jetzt dreht eine Kachel ihre ganze Reihe, die zwischen den Schienen. Tippe.
lesson-yellow = Gelbe Kacheln weichen vom verborgenen Muster ab. Der leuchtende Griff dreht ihre Reihe. Tippe.
lesson-puzzle-end = Das ist das ganze Rätsel: erst alle Kanten anpassen, dann das Gelb auflösen.
lesson-place = Ziehe den schwarzen Stein auf die markierte Kachel oder tippe nacheinander auf beide.
lesson-mask = Um einen neuen Stein sind die Kacheln zwei Züge lang geschlossen. Setze nun Weiß.
lesson-link = Kanten ihrer Farbe verbinden Steine. Tippe, um die schwarzen zu verbinden.
lesson-stones-end = Zwei bringen 100, drei 1.000. Fülle das Brett und drehe es dir dann zurecht.

### German. The English file has the comments.

status-pick-to-move = Wähle den Stein zum Bewegen.
status-pick-to-trash = Wähle den Stein zum Abwerfen.
status-trash = Wähle den Abwurf, um den Stein zu entfernen.
status-drop-in-trash = Lege ihn in den Abwurf.
score-hidden = verdeckt, bis beide fertig sind
refused-too-large-for-stones = Steine brauchen ein Brett mit höchstens 12 Kacheln je Seite.

hint-stays = { $count ->
        [0] Das zeigt
        [1] Da { $given } stimmt, zeigt
       *[other] Da { $given } stimmen, zeigt
    } ein Blick auf { hint-clue }: { $lines } { $one ->
        [yes] bleibt
       *[no] bleiben
    } so.
hint-also-stay = { $said } Lass { $lines } so.
hint-rest-stay = { $said } Die übrigen mit Nummer bleiben.
