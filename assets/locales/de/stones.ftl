### German. The English file has the comments.

header-draw = Remis
button-put-back = Weglegen
button-again = Nochmal
button-match = Partie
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
score-longest-spoken = Die längste mögliche Kette für { colour }: { $length }
score-time-left = noch { $time }
score-prisoners = Beute: { $count }
score-string = { $length ->
        [0] Keine Kette
       *[other] Kette aus { $length }
    }
score-possible = { $length } möglich
score-for-now = bisher
score-best = Ideal für { colour }
hint-searching = Suche einen guten Zug …
hint-stone = { $kind ->
        [move] Bewege doch den Stein vom weißen in den grünen Rahmen.
        [trash] Wirf doch den umrahmten Stein ab.
       *[place] Versuche die umrahmte Kachel.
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
board-slid = { $short ->
        [yes] Verschoben
       *[no] Brett zur Kette verschoben
    }
review-graph = Chancen
review-better = { $kind ->
        [move] Besser war der Zug vom weißen in den grünen Rahmen.
        [trash] Besser war der Abwurf des umrahmten Steins.
       *[place] Besser war die umrahmte Kachel.
    }
review-key-move = Zug { $number } (Kreuz) senkte die Chance von { colour } auf etwa { $percent } %.
status-first-stone = Tippe oder ziehe zum Start einen Stein.
status-turn = { colour } ist dran.
status-your-turn = Du bist dran, mit { colour }.
status-thinking = { $name } überlegt …
status-arrange = { colour }: Drehe Reihen für längere Ketten und drücke dann „Fertig“.
status-confirm = Bestätige oder wähle eine andere Kachel.
status-pick = Wähle den Stein zum Bewegen oder Abwerfen.
status-drop = Lege ihn auf eine freie Kachel.
status-place = Wähle eine freie Kachel.
status-place-or-trash = Wähle eine freie Kachel oder den Abwurf.
match-also-waits = { $advice } Eine Online-Partie wartet aufs Senden.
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
games-computer = Steine, { $name }
games-match = Partie { $code }
games-placing = Setzen, { moves }
games-arranging = Ordnen
stones-title = Steine
stones-computer-starts = Der Computer beginnt
stones-computer-starts-detail = Er zieht zuerst und wählt seine Farbe
stones-rules = Regeln
stones-purpose = { $preset ->
        [quick] { $size }, in fünf Minuten
        [classic] Auch Bewegen und Abwerfen
       *[tournament] { $size }, wie online
    }
stones-change-rules = Jede Regel wählen oder ändern
stones-start = Start
rules-board = Brett
rules-mask-section = Kacheln, die ein neuer Stein schließt
rules-mask = Geschlossen
rules-mask-eight = Acht Kacheln
rules-mask-four = Vier Kacheln
rules-mask-turns = Dauer in Zügen
rules-free-at = Letzte Kacheln offen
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
test-running = Der Computer spielt { $games }-mal gegen sich selbst.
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
rule-place-text = Setze einen Stein auf eine freie Kachel. { $closing } Reihen darfst du jederzeit drehen: Das zählt nicht als Zug.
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
ask-resign = Diese Partie beenden?
ask-resign-why = Dein Gegenüber gewinnt.
ask-resign-unjoined = Sein Code wird ungültig.
ask-resign-no = Bleiben
ask-resign-yes = Beenden

## The way in

stones-computer = Gegen den Computer
stones-person = Zu zweit spielen
stones-person-detail = { $online ->
        [yes] Nebeneinander oder weit entfernt
       *[no] Nebeneinander, an diesem Gerät
    }
stones-here = An diesem Gerät
stones-other-rules = Andere Regeln
rules-title = { $preset ->
        [classic] Regeln des Erfinders
        [match] Offenes Brett
        [duel] Quadrat
        [quick] Kurze Partie
       *[tournament] Volle Partie
    }

## The eight opponents

opponent-name = { $number ->
        [1] Küken
        [2] Hase
        [3] Frosch
        [4] Katze
        [5] Bär
        [6] Fuchs
        [7] Tiger
       *[8] Eule
    }
opponent-character = { $number ->
        [1] Hat es gerade erst gelernt und mag gerade Linien.
        [2] Baut gute Ketten, achtet aber kaum auf deine.
        [3] Hat gelernt, dir in die Quere zu kommen.
        [4] Denkt ein Stück voraus.
        [5] Lässt sich Zeit und patzt selten.
        [6] Denkt weit voraus.
        [7] Bestraft fast jeden Fehler.
       *[8] Spielt am stärksten, und gegen Ende am sichersten.
    }
opponent-place = { $name } · Nr. { $number } von 8
opponent-spoken = { $opponent }{ $beaten ->
        [yes] , besiegt
       *[no] { "" }
    }
opponent-wins = { $name } gewinnt
opponent-next = Als Nächstes: { $name }.

## Why a move is good

why-joins = Das verbindet zwei Ketten zu einer aus { $length }.
why-cuts = So werden zwei Ketten von { colour } hier nicht zu einer aus { $length }.
why-shortens = { $length ->
        [0] Danach hat { colour } keine Kette mehr.
       *[other] Das kürzt die längste Kette von { colour } auf { $length }.
    }
why-lengthens = Das macht eine Kette aus { $length } möglich.
why-blocks = Das nimmt { colour } eine Kachel für eine Kette aus { $length }.
why-two-ways = Das lässt zwei Wege (Ringe) zu einer Kette aus mindestens { $length }.
why-closes = Das schließt die Kachel im Ring, die { colour } eine Kette aus { $length } gäbe.
why-links = Der Stein kann Teil einer Kette aus { $length } sein.
why-denies = Diese Kachel könnte { colour } in einer Kette aus { $length } nutzen.
why-scores = Das erhöht die beste Punktzahl um { $points }.
why-unknown = Die Suche des Computers zieht das vor.
review-misarranged = Das Ordnen hat entschieden. So gedreht, hätte { colour } { $wins ->
        [yes] gewonnen
       *[no] ein Remis erreicht
    }.

## A game against the computer, and the tips of a first one

two-sentences = { $first } { $second }
status-begin = Tippe auf eine Kachel, um deinen Stein zu setzen. Die längste Kette gewinnt.
status-take-stone = Du bist dran. Tippe auf deinen Stein über dem Brett, dann auf eine Kachel.
status-yours = Du bist dran.
tip-staircase = Eine Kette biegt an jedem Stein ab: Baue eine Treppe, keine Gerade.
tip-closed = Eine Kachel mit Zahl ist so viele Züge lang geschlossen.
tip-gaps = Setze Ecke an Ecke mit deinen Steinen: So bleiben zwei Wege, sie zu verbinden.
tip-later = Nachbarn sind vielleicht noch nicht verbunden. Gedreht wird am Ende.
tip-trace = Tippe auf deine Punkte, um deine längste mögliche Kette zu sehen.
tip-wrap = Eine Kette darf an einem Rand hinaus und am anderen wieder herein.

## Arranging

header-arranging = Steine verbinden
status-arrange-gold = Das Brett ist voll. Tippe auf jeden goldenen Punkt: Er dreht eine Reihe und verbindet deine Steine.
handle-gold = golden
status-arrange-lit = Die leuchtenden Steine können eine Kette sein. Die Punkte am Rand drehen Reihen.
status-arrange-rest = Das ist deine längste Kette. Die übrigen entscheiden bei Gleichstand.
status-arranged = Mehr geht nicht. Drücke „Fertig“.
ask-done-short = Du könntest noch eine Kette aus { $possible } bilden.

## The game on the board, and how it ended

button-more = Mehr
button-start-over = Neustart
closing = Ein neuer Stein schließt die { $eight ->
        [yes] acht Kacheln ringsum
       *[no] vier Kacheln daneben
    } für { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }.
closing-ends = Sind nur noch { $tiles } Kacheln leer, ist nichts geschlossen.
closing-none = Keine Kachel wird je geschlossen.
tile-closed-for = Züge bis zum Öffnen: { $turns }
games-won = Gewonnen
games-lost = Verloren
games-won-by = { colour } hat gewonnen
