### German. The English file has the comments.

shade-dark = { $design ->
        [wavy] rosa
       *[basic] schwarz
    }
shade-light = { $design ->
        [wavy] blau
       *[basic] weiß
    }
line-row = Zeile { $number }
line-column = Spalte { $number }
journey-title = Reise
journey-progress = { $solved } von { $levels }
calendar-title = Kalender
calendar-month = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
calendar-weekday = { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[other] So
    }
calendar-previous = Voriger Monat
calendar-later = Nächster Monat
calendar-puzzle = { $what }{ $state ->
        [solved] { " " }· Gelöst
        [begun] { " " }· Begonnen
       *[new] { "" }
    }
back = Zurück
open-link = Kopierten Link öffnen
columns = Spalten
rows = Zeilen
menu-games-detail = { NUMBER($games) } offen
menu-journey-done = Alles gelöst
menu-about = Info und Datenschutz
menu-back = Weiter
games-title = Deine Partien
games-not-begun = Noch kein Zug
games-aligning = Reihen, { moves }
games-finished = Beendet
games-unsent = Noch nicht gesendet
games-more = Mehr zu { $name }
games-delete = Löschen
games-undelete = Wiederherstellen
puzzle-size = Größe
puzzle-restart = Neu starten
puzzle-deal = Start
designs-title = Motive
designs-help = Hilfe zu { design }
designs-next = Nächstes Motiv
designs-previous = Voriges Motiv
designs-match = Das passt
designs-mismatch = Das nicht
designs-gradient-rule = Gehe im Uhrzeigersinn um eine Kachel: Für jede Kante zählt die Farbe, mit der sie beginnt. Beginnt sie mit { fade-dark }, muss auch ihre Nachbarkante mit { fade-dark } beginnen. Ebenso gehört { fade-light } an { fade-light }.
designs-gradient-trap = Es sieht nahtlos aus, doch an der Naht beginnt die obere mit { fade-light } und die untere mit { fade-dark }.
strings-close = Schließen
leaderboards-title = Bestenlisten
leaderboard = Bestenliste
leaderboard-device = Dieses Gerät
leaderboard-server = Alle
leaderboard-period = Zeitraum
leaderboard-all-time = Gesamt
leaderboard-week = Diese Woche
leaderboard-daily = Heute
leaderboard-waiting = Noch nicht gesendet: { NUMBER($count) } { $count ->
        [one] Ergebnis
       *[other] Ergebnisse
    }.
leaderboard-private = Deine Ergebnisse erscheinen hier nicht. Das änderst du in den Einstellungen mit „Ergebnisse senden“.
leaderboard-sign-in = Melde dich bei { $name } an, um die Ergebnisse dort zu sehen.
leaderboard-own-screen = { $name } zeigt die Ergebnisse in einer eigenen Ansicht.
leaderboard-empty = Noch keine Ergebnisse. Löse ein neues Brett mit { $size } in diesem Motiv, ohne Tipps.
leaderboard-percentile = Du gehörst zu den besten { $percent } %
leaderboard-your-place = Dein Platz
leaderboard-best = Die Besten
leaderboard-fetching = Ergebnisse werden geladen …
statistics-solved = Gelöst
statistics-streak = Tagesserie
statistics-longest = Längste
learn-title = Anleitung
learn-designs = Was zusammenpasst
learn-designs-detail = Bei jedem Motiv
learn-touch = Gesten
learn-tap = Tippen
learn-tap-does = Kachel im Uhrzeigersinn drehen
learn-double-tap = Doppeltippen
learn-double-tap-does = Andersherum drehen
learn-handle = Griff
learn-handle-does = Zeile oder Spalte drehen; bei Hinweisen zum Sperren halten
learn-line-keys-do = Zeile oder Spalte am Cursor drehen; mit Umschalt sperren
learn-clue-keys-do = Nächster Hinweis, Koppeln, Annahme oder Rückkehr, Behalten
learn-hold = Halten
learn-hold-does = Nächstes Motiv; oder Steine, sobald alle Kanten passen
learn-drag = Ziehen
learn-drag-does = Das endlose Brett verschieben
learn-pinch = Zwei Finger
learn-pinch-does = Zoomen
learn-keys = Tasten
learn-arrows = Pfeile
learn-arrows-does = Cursor bewegen
learn-space = Leertaste
learn-space-does = Drehen; mit Umschalt andersherum
learn-undo-keys-do = Zurück, Vor, Tipp
learn-new-keys-do = Neues Brett, nächstes Motiv, Steine
learn-stone-keys-do = Schwarzen oder weißen Stein nehmen
learn-longest-key-does = Längste Kette von Schwarz zeigen; mit Umschalt von Weiß
learn-move-keys-do = Stein bewegen oder abwerfen
learn-tab = Tab, Esc
learn-tab-does = Schaltflächen, Menü
settings-title = Einstellungen
settings-language = Sprache
settings-language-system = Wie auf diesem Gerät
settings-language-note = Die Übersetzungen stammen von einem Sprachmodell. Kein Mensch hat sie geprüft.
settings-theme = Darstellung
settings-theme-system = System
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-seeing = Sehen
settings-alternative-colours = Blau und Orange
settings-alternative-colours-detail = Statt Grün und Rot
settings-mark-edges = Falsche Kanten zeigen
settings-large-text = Größerer Text
settings-less-motion = Weniger Bewegung
settings-show-clock = Uhr zeigen
settings-playing = Spielen
settings-post-scores = Ergebnisse senden
settings-post-scores-detail = An die öffentliche Bestenliste
settings-sound = Ton
settings-vibration = Vibration
settings-left-handed = Linkshändig
settings-confirm-stones = Jeden Stein bestätigen
settings-start-in-stones = Mit Steinen starten
settings-mark-edges-detail = Eine Kerbe, wo eine Kante nicht passt
settings-large-text-detail = Auch bei kleiner Systemschrift
settings-less-motion-detail = Kacheln springen, nichts gleitet
settings-show-clock-detail = Sie läuft auch verborgen
settings-sound-detail = Ein leiser Ton bei jedem Zug
settings-vibration-detail = Ein Impuls bei jedem Zug
settings-left-handed-detail = Spiegelt die Schaltflächen
settings-confirm-stones-detail = Fragt, bevor ein Stein landet
settings-start-in-stones-detail = Öffnet gleich das Steinespiel
settings-double-tap-detail = Wartezeit aufs zweite Tippen
settings-long-press-detail = So lange musst du halten
settings-double-tap = Doppeltippen
settings-long-press = Halten
settings-aids = Steine: Wer liegt vorn?
settings-aids-never = Nie
settings-aids-unrated = Ohne Rating
settings-aids-always = Immer
settings-aids-detail = Die längste mögliche Kette jeder Seite und „Für mich ordnen“.
settings-backup = Backup und Umzug
settings-export = Backup exportieren
settings-export-detail = Eine Datei mit all deinen Daten. Gib sie nicht weiter
settings-import = Backup importieren
settings-import-detail = Ergänzt, was schon hier ist
settings-milliseconds = { $milliseconds } ms
about-title = Info
about-inventor = Erfunden von Victor Engel
about-version = Version { $version }
about-privacy-detail = Was wo gespeichert wird
about-licences = Lizenzen
about-licences-text = Das Spiel ist Open Source, unter der MIT- oder der Apache-2.0-Lizenz. Es ist mit Bevy gebaut und in Manrope und Noto Sans gesetzt, die unter der SIL Open Font License stehen. Die Lizenzen aller Bestandteile findest du in der beiliegenden NOTICES.txt.
online-you-are = Du bist { $name }
transfer-care = Er gilt einmal und { $minutes } Minuten lang. Wer ihn eingibt, kann in deinem Namen spielen. Behalte ihn also für dich.
keypad-transfer-title = Der Code deines Profils
ask-post = Ergebnisse senden?
ask-post-why = Deine gewerteten Partien gehen dann an den Server des Spiels, wo alle deine besten Ergebnisse unter einem erfundenen Namen sehen. Du kannst das in den Einstellungen ändern.
ask-post-no = Privat lassen
ask-post-yes = Senden
ask-delete = Dein Profil löschen?
ask-delete-why = Der Server vergisst deinen Namen und deine Ergebnisse, und deine offenen Partien werden aufgegeben. Ergebnisse werden erst wieder gesendet, wenn du es erlaubst.
ask-delete-no = Nein
ask-delete-yes = Löschen
ask-take-over = Dein Profil ersetzen?
ask-take-over-why = Dieses Gerät hat schon ein Profil. Seine Ergebnisse und Partien bleiben auf dem Server, und unter Online kannst du zu ihm zurückwechseln.
ask-take-over-yes = Ersetzen
ask-oldest = Alte Partien löschen?
ask-oldest-why = Du hast über { $limit } offene Partien. { $oldest ->
        [one] Die am längsten nicht gespielte kann weg.
       *[other] Die { $oldest } am längsten nicht gespielten können weg.
    }
ask-oldest-no = Behalten
ask-settings = Welche Einstellungen?
ask-settings-why = Das Backup hat andere Einstellungen als dieses Gerät.
ask-player = Welches Online-Profil?
ask-player-why = Das Backup hat ein anderes Profil als dieses Gerät. Die Ergebnisse und Partien des nicht gewählten bleiben auf dem Server, und unter Online kannst du zu ihm zurückwechseln.
ask-backup-own = Vom Gerät
ask-backup-theirs = Vom Backup
ask-hint = Einen Tipp nehmen?
ask-hint-no = Später
ask-hint-why = Mit einem Tipp zählt diese Partie weder für die Bestenliste noch für deine Rekorde.
ask-hint-yes = Tipp zeigen
puzzle-open-detail = Was dir jemand geschickt hat
puzzle-ranked-size = Bestenlisten werten { $size }. Bei anderen Größen zählen deine Rekorde.
puzzle-restart-detail = Dasselbe Rätsel, ungewertet
puzzle-share-detail = Dieses Rätsel als Link senden
puzzle-title = Rätsel
statistics-bests = Deine Rekorde
statistics-empty = Löse ein Rätsel, dann stehen hier deine beste Punktzahl und Zeit für sein Motiv und seine Größe.
statistics-tally = { $size } · { NUMBER($solved) } gelöst
statistics-unranked = ungewertet
clues-grade = Stufe
clues-grade-detail = { $grade ->
        [easy] Jede Reihe folgt aus einem Hinweis und den Reihen, die du kennst.
        [medium] Ein- oder zweimal musst du etwas annehmen und widerlegen.
       *[hard] Du brauchst mindestens drei Annahmen, darunter eine lange.
    }
clues-restart-detail = Dasselbe Rätsel. Die Zeit zählt nicht
clues-share-detail = Dieses Rätsel als Link senden
clues-title = Hinweise
statistics-average = Schnitt zuletzt
statistics-best = Rekord
statistics-chart = Deine letzten Zeiten, älteste zuerst
statistics-no-clues = Löse ein Hinweisrätsel ohne Tipp, dann stehen hier deine Zeiten für seine Stufe und Größe.
statistics-no-stones = Beende eine Partie Steine, dann stehen hier deine Siege und Niederlagen gegen dieses Gegenüber.
statistics-record = Gewonnen { NUMBER($wins) } · verloren { NUMBER($losses) } · remis { NUMBER($draws) }
statistics-sides = Siege: Schwarz { NUMBER($black) } · Weiß { NUMBER($white) } · remis { NUMBER($draws) }
