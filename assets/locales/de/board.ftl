### German. The English file has the comments.

header-replay = Verlauf
header-time = Zeit
header-done = Gelöst
button-undo = Zurück
button-redo = Vor
button-hint = Tipp
button-new = Neu
button-design = Motiv
button-menu = Menü
button-share = Teilen
button-watch = Verlauf
button-play = Start
button-skip = Später
button-next = Weiter
button-map = Karte
button-pause = Pause
button-resume = Start
button-step-back = Zurück
button-step-forward = Weiter
button-close = Beenden
button-reset-view = Ganzes Brett zeigen
handle = { hint-line } { $number } { $state ->
        [pinned] ist fixiert
        [locked] ist gesperrt
        [lock] sperren
       *[turn] drehen
    }
status-review = Schritt { NUMBER($step) } von { NUMBER($steps) }.
hint-line = { $row ->
        [yes] Zeile
       *[no] Spalte
    }
match-connecting = Verbinde …
refused-too-large-for-stones = Steine brauchen ein Brett mit höchstens 12 Kacheln je Seite.
