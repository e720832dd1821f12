### German. The English file has the comments.

back = Zurück
open-link = Kopierten Link öffnen
columns = Spalten
rows = Zeilen

menu-resume-puzzle = Rätsel fortsetzen
menu-resume-clues = Hinweise fortsetzen
menu-resume-stones = Steine fortsetzen
menu-games-detail = { NUMBER($games) } offen
menu-daily = Tagesaufgabe
menu-daily-solved = Gelöst
menu-daily-clues = Tages-Hinweise
menu-streak = { $days ->
        [0] Frühere Tage
        [one] Serie: 1 Tag
       *[other] Serie: { NUMBER($days) } Tage
    }
menu-journey-done = Alles gelöst
menu-clues-detail = Drei Stufen
menu-puzzle-detail = Jede Größe
menu-stones-detail = Zu zweit
menu-online-detail = Zwei Geräte
menu-online-due = Dein Zug{ $matches ->
        [one] { "" }
       *[other] { " " }in { $matches } Matches
    }
menu-leaderboards = Rekorde
menu-statistics = Statistik
menu-learn = Hilfe
menu-about = Info und Datenschutz
menu-back = Weiter

games-title = Deine Partien
games-puzzle = Rätsel, { $size }
games-daily = Aufgabe, { $date }
games-clues = Hinweise: { $recipe }
games-daily-clues = Hinweise, { $date }
games-solved-in = Gelöst in { $time }
games-friend = Steine zu zweit
games-computer = Steine, { $level }
games-match = Match { $code }
games-not-begun = Noch kein Zug
games-matching = Kanten, { moves }
games-aligning = Reihen, { moves }
games-placing = Setzen, { moves }
games-arranging = Ordnen
games-finished = Beendet
games-unsent = Noch nicht gesendet
games-more = Mehr zu { $name }
games-delete = Löschen
games-undelete = Wiederherstellen

puzzle-title = Rätsel
puzzle-size = Größe
puzzle-ranked-size = Bestenlisten werten { $size }. Bei anderen Größen zählen deine Rekorde.
puzzle-deals = Aufgaben
puzzle-restart = Neu starten
puzzle-restart-detail = Dieselbe Aufgabe, ungewertet
puzzle-share-detail = Diese Aufgabe als Link senden
puzzle-open-detail = Aufgabe, Partie oder Regeln
puzzle-deal = Mischen

designs-title = Motive
designs-warning = Die Wahl mischt ein neues Brett. „Zurück“ holt das alte wieder.
designs-for-clues = Hinweise gibt es auf den Motiven, bei denen du die Farbe einer Kante sofort siehst.
designs-help = Hilfe zu { design }
designs-next = Nächstes Motiv
designs-previous = Voriges Motiv
designs-match = Das passt
designs-mismatch = Das nicht
designs-gradient-rule = Gehe im Uhrzeigersinn um eine Kachel: Für jede Kante zählt die Farbe, mit der sie beginnt. Beginnt sie mit { fade-dark }, muss auch ihre Nachbarkante mit { fade-dark } beginnen. Ebenso gehört { fade-light } an { fade-light }.
designs-gradient-trap = Es sieht nahtlos aus, doch an der Naht beginnt die obere mit { fade-light } und die untere mit { fade-dark }.

stones-title = Steine
stones-opponents = Zu zweit oder gegen den Computer
stones-against = Gegen
stones-friend = Mensch
stones-computer-starts = Der Computer beginnt
stones-computer-starts-detail = Er zieht zuerst und wählt seine Farbe
stones-rules = Regeln
stones-purpose = { $preset ->
        [classic] Das Original: setzen, bewegen oder abwerfen
        [match] Steine bleiben, wo sie landen
        [duel] Kleiner, mit Masken für einen Zug
        [quick] Eine erste Partie in fünf Minuten
       *[tournament] Blockierte Kacheln verhindern Nachahmen
    }
stones-fixed = { $size }, fest
stones-movable = { $size }, beweglich
stones-captures = { $size }, mit Schlagen
stones-blocked = { $size }, { $blocked } blockiert
stones-change-rules = Regeln ändern
stones-share = Partie teilen
stones-start = Start

rules-board = Brett
rules-mask-section = Die Maske um einen neuen Stein
rules-mask = Maske
rules-mask-eight = Acht Kacheln
rules-mask-four = Vier Kacheln
rules-mask-turns = Dauer in Zügen
rules-free-at = Rest ohne Maske
rules-move-section = Bewegliche Steine
rules-move = Bewegen
rules-move-any = Alle
rules-move-own = Eigene
rules-move-none = Keine
rules-trash = Abwurf
rules-trash-takes-turn = Abwurf kostet einen Zug
rules-mask-turns-detail = So lange sind Kacheln geschlossen
rules-free-at-detail = Sind nur so viele leer, sind alle offen
rules-trash-detail = Jeder Stein darf abgeworfen werden
rules-trash-takes-turn-detail = Sonst ziehst du nach dem Abwurf noch
rules-base-detail = Faktor für jeden weiteren Stein
rules-scoring-section = Eine Kette zählt
rules-scoring = Zählweise
rules-scoring-power = Potenz
rules-scoring-stones = Steine
rules-scoring-links = Kanten
rules-base = Basis
rules-blocked = Blockierte Kacheln
rules-tile = Kachel { $square }, { $blocked ->
        [yes] blockiert
       *[no] offen
    }
rules-columns = Spalten { $first } bis { $last }
rules-capture = Schlagen
rules-capture-none = Nie
rules-capture-sandwich = Zange
rules-capture-surround = Umzingeln
rules-capture-detail = Ein Stein schlägt { $sandwich ->
        [yes] jede Folge der anderen Farbe, die er in seiner Zeile oder Spalte einschließt
       *[no] jede Gruppe der anderen Farbe, der er die letzte leere Nachbarkachel nimmt
    }. Auf den letzten Kacheln wird nicht geschlagen.
rules-captured = Geschlagene Steine
rules-captured-removed = Entfernen
rules-captured-flipped = Umfärben
rules-save = Sichern
rules-test = Testen

test-title = Regeltest
test-running = Der Computer spielt auf „Mittel“ { $games }-mal gegen sich selbst.
test-no-game = Diese Regeln ergeben kein Spiel: Es ist egal, wohin ein Stein kommt.
test-fairness = { $fairness ->
        [fair] Fair
        [first] Nicht fair, wer beginnt, ist im Vorteil
        [second] Nicht fair, wer beginnt, ist im Nachteil
       *[unknown] Zu wenige Siege, um die Fairness zu beurteilen
    }: Die erste Seite gewann { $first }-mal, die zweite { $second }-mal.
test-decisive = { $decisive ->
        [yes] Klare Ergebnisse
       *[no] Zu viele Remis
    }: { $draws ->
        [0] Keine Partie endete
        [one] 1 Partie endete
       *[other] { $draws } Partien endeten
    } remis.
test-always-ends = Ende sicher: Jede Partie muss enden.
test-can-be-prolonged = Ende nicht sicher: Diese Partien endeten alle, doch da Steine ihre Kachel verlassen können, muss das nicht so sein.
test-did-not-end = Ohne Ende: { $games } der Partien { $games ->
        [one] endete
       *[other] endeten
    } nicht.

strings-title = Ketten
strings-alike = { NUMBER($count) } { $closed ->
        [yes] { $count ->
                [one] Schleife
               *[other] Schleifen
            }
       *[no] { $count ->
                [one] Kette
               *[other] Ketten
            }
    } aus { $length }
strings-each = je { $score }
strings-rest = und { NUMBER($count) } kürzere { $count ->
        [one] Kette
       *[other] Ketten
    }
strings-none = Noch keine Ketten. Steine verbinden sich über eine Kante ihrer Farbe.
strings-close = Schließen

leaderboards-title = Bestenlisten
leaderboard = Bestenliste
leaderboard-device = Dieses Gerät
leaderboard-server = Alle
leaderboard-period = Zeitraum
leaderboard-all-time = Gesamt
leaderboard-week = Diese Woche
leaderboard-daily = Tagesaufgabe
leaderboard-waiting = Noch nicht gesendet: { NUMBER($count) } { $count ->
        [one] Ergebnis
       *[other] Ergebnisse
    }.
leaderboard-private = Deine Ergebnisse erscheinen hier nicht. Das änderst du in den Einstellungen mit „Ergebnisse senden“.
leaderboard-sign-in = Melde dich bei { $name } an, um die Ergebnisse dort zu sehen.
leaderboard-own-screen = { $name } zeigt die Ergebnisse in einer eigenen Ansicht.
leaderboard-empty = Noch keine Ergebnisse. Löse ein neues Brett mit { $size } in diesem Motiv, ohne Tipps.
leaderboard-percentile = Du gehörst zu den besten { $percent } %
leaderboard-best = Die Besten
leaderboard-fetching = Ergebnisse werden geladen …

statistics-title = Statistik
statistics-solved = Gelöst
statistics-streak = Tagesserie
statistics-longest = Längste
statistics-bests = Deine Rekorde
statistics-empty = Löse ein Rätsel, dann stehen hier deine beste Punktzahl und Zeit für sein Motiv und seine Größe.
statistics-tally = { $size } · { NUMBER($solved) } gelöst
statistics-best = Rekord
statistics-average = Schnitt zuletzt
statistics-chart = Deine letzten Zeiten, älteste zuerst
statistics-no-clues = Löse ein Hinweisrätsel ohne Tipp, dann stehen hier deine Zeiten für seine Stufe und Größe.
statistics-record = Gewonnen { NUMBER($wins) } · verloren { NUMBER($losses) } · remis { NUMBER($draws) }
statistics-sides = Siege: Schwarz { NUMBER($black) } · Weiß { NUMBER($white) } · remis { NUMBER($draws) }
statistics-no-stones = Beende eine Partie Steine, dann stehen hier deine Siege und Niederlagen gegen dieses Gegenüber.
statistics-unranked = ungewertet

learn-title = Anleitung
learn-puzzle = Rätsel lernen
learn-puzzle-detail = Sechs Züge
learn-stones = Steine lernen
learn-stones-detail = Drei Züge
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
learn-clue-keys-do = Nächster Hinweis, Merken oder Rückkehr, Behalten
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

rule-match = 1 · Alle Kanten anpassen
rule-match-text = Drehe Kacheln, bis Schwarz an Schwarz und Weiß an Weiß liegt. Bei einer losen roten Kachel passt eine Kante nicht. Das Brett geht rundherum: Oben grenzt an unten und links an rechts.
rule-align = 2 · Das verborgene Muster finden
rule-align-text = Jetzt drehen sich ganze Reihen. Gelbe Kacheln weichen von einem verborgenen Muster ab: Drehe ihre Reihen, bis keine mehr gelb ist. Par ist die Summe der Züge, die jeder der beiden Schritte mindestens braucht. Weniger Züge und weniger Zeit bringen mehr Punkte.
rule-place = Abwechselnd setzen
rule-place-text = Setze einen Stein auf eine freie Kachel. Die Kacheln ringsum sind dann für beide zwei Züge lang geschlossen. Reihen darfst du jederzeit drehen: Das zählt nicht als Zug.
rule-link = Ketten bilden
rule-link-text = Zwei gleiche Steine verbinden sich über eine Kante ihrer Farbe. Eine Kette aus zwei bringt 100 Punkte, jeder weitere Stein verzehnfacht das. Fast immer entscheidet also die längste Kette.
rule-arrange = Jede Seite ordnet für sich
rule-arrange-text = Ist das Brett voll, dreht jede Seite die Reihen passend zu ihren Steinen und zählt dieses Brett. Hier findet Schwarz eine Kette aus fünf, Weiß zwei aus drei. Schwarz gewinnt.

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
settings-theme-detail = „System“ folgt deinem Gerät, bei Tag und Nacht.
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
about-screen-reader = Screenreader
about-screen-reader-text = Ein Screenreader kann diese App nicht vorlesen, wohl aber die Webversion des Spiels. Ein Backup bringt deine Partien dorthin.
about-screen-reader-link = Link zur Webversion senden
about-licences = Lizenzen
about-licences-text = Das Spiel ist Open Source, unter der MIT- oder der Apache-2.0-Lizenz. Es ist mit Bevy gebaut und in Manrope und Noto Sans gesetzt, die unter der SIL Open Font License stehen. Die Lizenzen aller Bestandteile findest du in der beiliegenden NOTICES.txt.

online-title = Online
online-new = Neues Match
online-new-detail = Regeln: { $rules } (wählbar unter „Steine“)
online-join = Mit Code beitreten
online-matches = Deine Matches
online-none = Noch keine.
online-fetching = Deine Matches werden geladen …
online-you-are = Du bist { $name }
online-delete = Mein Profil löschen
online-friend = Mit Freunden spielen
online-clock = Die Uhr für ein neues Match
online-pace = { $pace ->
        [live] Live
        [slow] Langsam
       *[none] Ohne Uhr
    }
online-timed = { $pace }{ $rated ->
        [yes] , mit Rating
       *[no] { "" }
    }
online-match-progress = { $stage } · { moves }
online-match-detail = { $code } · { $kind }
online-invitation = Deine Einladung
online-rematch = Bietet Revanche an
online-stale = { $why }{ $any ->
        [yes] { " " }Die Liste zeigt den letzten Stand.
       *[no] { "" }
    }
online-invitation-kept = Einladung { $code } wartet auf den Server.
online-no-player = Du
online-notify = Melden, wenn ich dran bin
online-notify-detail = Per Mitteilung dieses Browsers
online-transfer-how = Um dein Profil auf einem anderen Gerät oder in einem anderen Browser zu nutzen, zeige hier deinen Code an und gib ihn dort ein.
online-transfer = Meinen Code zeigen
online-take-over = Meinen Code eingeben
transfer-how = Wähle auf dem anderen Gerät Menü, Online, „Meinen Code eingeben“.
transfer-care = Er gilt einmal und { $minutes } Minuten lang. Wer ihn eingibt, kann in deinem Namen spielen. Behalte ihn also für dich.
seek-title = Gegenüber finden, mit Rating
seek-name = { $live ->
        [yes] Live
       *[no] Langsam
    }
seek-detail = { $live ->
        [yes] Je 5 Minuten
       *[no] 3 Tage pro Zug
    }
seek-waiting = Suche …
seek-cancel = Suche beenden
seek-unreachable = Keine Verbindung
seek-meanwhile = Solange gegen den Computer spielen
rating = { $value }{ $provisional ->
        [yes] ?
       *[no] { "" }
    }
ladder-title = Rangliste
ladder-own = Dein Rating
ladder-near-you = Dein Platz
ladder-empty = Noch steht niemand in der Rangliste.
ladder-games-needed = Dein Rating ist vorläufig, daher das Fragezeichen. In die Rangliste kommt es nach { $games ->
        [one] einem weiteren Match
       *[other] { $games } weiteren Matches
    }.
ladder-about = Matches aus „Gegenüber finden“ zählen fürs Rating. Alle beginnen bei 1500.
online-inviting = Warte auf ein Gegenüber
online-your-turn = Du bist dran
online-their-turn = Gegenüber dran
online-won = Gewonnen
online-lost = Verloren
online-drawn = Remis
online-abandoned = Nicht gespielt

keypad-title = Match-Code
keypad-transfer-title = Der Code deines Profils
keypad-take-over = Mit diesem Profil spielen
keypad-erase = Löschen
keypad-join = Beitreten
keypad-joining = Trete bei …

invite-title = Jemanden einladen
invite-how = Dein Gegenüber gibt diesen Code ein, scannt das Bild oder öffnet deinen Link.
invite-cancel = Match absagen
invite-send = Link senden

match-title = Match
match-about = { $present ->
        [yes] Gerade da
       *[no] Abwesend
    } · du bist { colour } · Match { $code }
match-may-leave = Du kannst gehen und wiederkommen. Bleibt dein Gegenüber lange weg, darfst du den Sieg einfordern.
match-ratings = Rating: du { $own }, Gegenüber { $opponent }
match-clock-terms = { $live ->
        [yes] Du hast 5 Minuten, dazu 5 Sekunden pro Zug und 5 Minuten zum Ordnen.
       *[no] Du hast 3 Tage pro Zug und 3 zum Ordnen.
    } Die Uhr läuft auch ohne dich. Ist die Zeit um, verlierst du.
match-resign = Aufgeben
match-claim = Sieg einfordern

ask-hint = Einen Tipp nehmen?
ask-hint-why = Mit einem Tipp zählt diese Partie weder für die Bestenliste noch für deine Rekorde.
ask-hint-no = Später
ask-hint-yes = Tipp zeigen

ask-post = Ergebnisse senden?
ask-post-why = Deine gewerteten Partien gehen dann an den Server des Spiels, wo alle deine besten Ergebnisse unter einem erfundenen Namen sehen. Du kannst das in den Einstellungen ändern.
ask-post-no = Privat lassen
ask-post-yes = Senden

ask-done = Fertig geordnet?
ask-done-why = Danach kannst du deine Anordnung nicht mehr ändern.
ask-done-hand-over = Deine Anordnung wird verdeckt und steht fest. Gib das Brett dann an Weiß weiter.
ask-done-no = Noch nicht
ask-done-yes = Fertig

ask-resign = Dieses Match beenden?
ask-resign-why = Dein Gegenüber gewinnt.
ask-resign-unjoined = Sein Code wird ungültig.
ask-resign-no = Bleiben
ask-resign-yes = Beenden

ask-delete = Dein Profil löschen?
ask-delete-why = Der Server vergisst deinen Namen und deine Ergebnisse, und deine offenen Matches werden aufgegeben. Ergebnisse werden erst wieder gesendet, wenn du es erlaubst.
ask-delete-no = Nein
ask-delete-yes = Löschen

ask-take-over = Dein Profil ersetzen?
ask-take-over-why = Dieses Gerät hat schon ein Profil. Seine Ergebnisse und Matches bleiben auf dem Server, und unter Online kannst du zu ihm zurückwechseln.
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
ask-player-why = Das Backup hat ein anderes Profil als dieses Gerät. Die Ergebnisse und Matches des nicht gewählten bleiben auf dem Server, und unter Online kannst du zu ihm zurückwechseln.
ask-backup-own = Vom Gerät
ask-backup-theirs = Vom Backup
