### German. The English file has the comments.

header-draw = Remis
header-you-were = Du warst { colour }
header-computer = Computer: { $level }
phase-place = 3 · Setzen
phase-arrange = 3 · Ordnen
phase-over = Ergebnis
button-put-back = Weglegen
button-again = Nochmal
button-match = Match
button-move = Bewegen
button-done = Fertig
button-cancel = Abbruch
button-confirm = OK
button-key-move = Wende
button-retry = Nochmal
button-arrange = Für mich ordnen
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
match-also-waits = { $advice } Ein Match wartet aufs Senden.
status-pick-to-move = Wähle den Stein zum Bewegen.
status-pick-to-trash = Wähle den Stein zum Abwerfen.
status-trash = Wähle den Abwurf, um den Stein zu entfernen.
status-drop-in-trash = Lege ihn in den Abwurf.
score-hidden = verdeckt, bis beide fertig sind
presets-full = Es ist Platz für { $presets } Vorlagen. Lösche erst eine.
share-stones = Eine Partie Steine in { title }
share-rules = Regeln für { title }: { $name }
rules-kept = Deine Regeln bleiben als „{ $name }“ erhalten.
menu-resume-stones = Steine fortsetzen
games-friend = Steine zu zweit
games-computer = Steine, { $level }
games-match = Match { $code }
games-placing = Setzen, { moves }
games-arranging = Ordnen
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
rule-place = Abwechselnd setzen
rule-place-text = Setze einen Stein auf eine freie Kachel. Die Kacheln ringsum sind dann für beide zwei Züge lang geschlossen. Reihen darfst du jederzeit drehen: Das zählt nicht als Zug.
rule-link = Ketten bilden
rule-link-text = Zwei gleiche Steine verbinden sich über eine Kante ihrer Farbe. Eine Kette aus zwei bringt 100 Punkte, jeder weitere Stein verzehnfacht das. Fast immer entscheidet also die längste Kette.
rule-arrange = Jede Seite ordnet für sich
rule-arrange-text = Ist das Brett voll, dreht jede Seite die Reihen passend zu ihren Steinen und zählt dieses Brett. Hier findet Schwarz eine Kette aus fünf, Weiß zwei aus drei. Schwarz gewinnt.
online-title = Online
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
