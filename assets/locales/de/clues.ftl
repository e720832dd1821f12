### German. The English file has the comments.

header-clues = Hinweise: { $grade }
header-holding = { $holding } von { $all }
button-lock = Sperren
button-mark = Merken
button-return = Rückkehr
button-keep = Behalten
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
clues-recipe = { $grade }, { $size }
status-clues = Drehe Zeilen und Spalten, bis jeder Hinweis abgehakt ist. Tippe auf einen, um ihn zu lesen.
status-clues-solved = Gelöst: Nur dieses Muster passt zu den Hinweisen.
status-level-solved = Gelöst. Das Muster ist jetzt auf deiner Karte.
status-locking = Tippe auf einen Griff, um seine Reihe zu sperren oder zu entsperren. Halten geht auch.
status-marked = Prüfe deine Annahme. „Rückkehr“ führt zum Merkpunkt, „Behalten“ bleibt hier.
clue-pin = Eine Nadel: Diese Kachel stimmt, ihre Zeile und Spalte sind fixiert.
clue-twins = Zwillinge: Diese zwei Kacheln müssen gleich liegen. { $holds ->
        [yes] Erfüllt.
       *[no] Noch nicht erfüllt.
    }
clue-corner = Von den vier Kanten hier { $wanted ->
        [one] muss
       *[other] müssen
    } { $wanted } { $shade } sein. { $holds ->
        [yes] Erfüllt.
       *[no] { $now ->
                [one] Gerade ist es 1.
               *[other] Gerade sind es { $now }.
            }
    }
clue-loop = Die Schleife ({ $shade }) muss von hier durch { $wanted } Kacheln laufen. { $holds ->
        [yes] Erfüllt.
       *[no] Gerade sind es { $now }.
    }
lines-numbered = die Reihen mit Nummer
list-more = { $first }, { $next }
list-last = { $first } und { $last }
hint-clue = { $kind ->
        [corner] die leuchtende Ecke
        [loop] die leuchtende Schleife
       *[twins] die leuchtenden Zwillinge
    }
hint-point = Sieh dir { hint-clue } an: Daraus folgt eine Reihe. Warum, sagt der nächste Tipp.
hint-point-what-if = Kein Hinweis allein klärt jetzt eine Reihe. Welche Annahme verletzt { hint-clue }?
hint-wrong-lock = { $line } ist gesperrt, liegt aber falsch. { $explained ->
        [yes] So passt kein Muster. Der nächste Tipp dreht sie.
       *[no] Prüfe die Hinweise, die sie kreuzt.
    }
hint-twins = Zwillinge haben { $row ->
        [yes] links
       *[no] oben
    } dieselbe Kante. { $given } stimmt, dort ist sie { $shade }. Drehe also { $line }.
hint-full-corner = Alle vier Kanten dieser Ecke müssen { $rest } sein. Drehe also { $line }.
hint-corner = Die Ecke braucht { $wanted }-mal { $shade }. Da { $given } { $count ->
        [one] stimmt
       *[other] stimmen
    }, { $count ->
        [3] muss die letzte Kante
       *[other] müssen die übrigen Kanten
    } { $rest } sein. Drehe { $line }.
hint-loop = { $count ->
        [0] Diese Schleife ({ $shade }) läuft
        [one] Da { $given } stimmt, läuft diese Schleife ({ $shade })
       *[other] Da { $given } stimmen, läuft diese Schleife ({ $shade })
    } nur dann durch { $wanted } Kacheln, wenn du { $line } drehst.
hint-what-if = { $turns ->
        [yes] Drehe { $line }
       *[no] Lass { $line } so
    }: Sonst bestimmen die orangen Hinweise { $lines } und verletzen { hint-clue }.
journey-tip = { $topic ->
        [twins] Statt Gelb gibt es Hinweise. Kacheln mit gleichem Buchstaben sind Zwillinge und müssen gleich liegen. Reihen mit Nadel stimmen.
        [half-known] Eine Zeile bestimmt die Kanten links und rechts, eine Spalte oben und unten. Beginne beim Zwilling in einer Reihe mit Nadel.
        [locks] Eine Reihe stimmt sicher? Halte ihren Griff zum Sperren. Kanten, die sie bestimmt, werden grün.
        [corners] Eine Raute sagt, wie viele der vier Kanten dort schwarz sind. Tippe auf eine, um sie zu sehen.
        [counting] Jede Kante an einer Raute gehört zu einer anderen Reihe. Kläre erst 0 und 4, dann zähle.
        [seam] Das Brett geht rundherum: Eine Raute am Rand erscheint auf beiden Seiten, ist aber nur ein Hinweis.
        [what-if] Klärt kein Hinweis eine Reihe, nimm an, eine läge schon richtig. Verletzt das einen Hinweis, drehe sie.
        [mark] Drücke vor einer Annahme „Merken“ und sperre, was folgt. „Rückkehr“ nimmt alles zurück.
        [rings] Ein Kreis sagt, durch wie viele Kacheln die Schleife seiner Farbe läuft. Bei 4 ist es ein kleiner Ring.
        [loops] Eine 12er-Schleife ist eine Blüte mit vier Blättern, außer sie läuft rundherum. Tippe auf einen Kreis.
        [wrapping] Eine Schleife kann an einem Rand hinaus und am anderen herein. Eine 8er-Schleife tut das immer.
        [foothold] Keine Nadel, 0 oder 4 zum Start? Suche zwei Hinweise mit gemeinsamen Reihen und nimm eine davon an.
        [long-loops] Eine lange Schleife darf sich nicht zu früh schließen. Welche Drehung würde sie kürzen?
       *[chains] Diese Annahmen reichen weiter. Drücke „Merken“ und sperre jede Reihe, die folgt.
    }
rule-twins = Hinweise statt Gelb
rule-twins-text = Nur ein Muster passt zu den Hinweisen, und raten musst du nie. Eine Kachel mit Nadel stimmt, ihre Zeile und Spalte auch. Zwei Kacheln mit demselben Buchstaben sind Zwillinge und müssen gleich liegen.
rule-corner = Eine Raute zählt Kanten
rule-corner-text = An jeder Ecke treffen sich vier Kanten. Eine Raute sagt, wie viele davon ihre Farbe haben. Jede der vier gehört zu einer anderen Zeile oder Spalte.
rule-loop = Ein Kreis misst eine Schleife
rule-loop-text = Folge der Farbe des Kreises von Kante zu Kante, bis du wieder am Anfang bist. Der Kreis sagt, durch wie viele Kacheln diese Schleife läuft.
rule-what-if = Sperren, merken, annehmen
rule-what-if-text = Halte einen Griff, um eine Reihe zu sperren, die sicher stimmt. Klärt kein Hinweis eine Reihe, drücke „Merken“, triff eine Annahme und folge ihr. Verletzt sie einen Hinweis, drücke „Rückkehr“ und lege die Reihe andersherum.
share-clues = { title }, Hinweise: { $recipe }
share-daily-clues = { title }, Hinweise vom { $date }: { $recipe }
share-clues-result = Gelöst in { $time }, { $how ->
        [hinted] mit Tipps
        [clean] ohne Tipp
       *[seen] per Link oder nach Neustart
    }
menu-resume-clues = Hinweise fortsetzen
menu-daily-clues = Tages-Hinweise
games-clues = Hinweise: { $recipe }
games-daily-clues = Hinweise, { $date }
games-solved-in = Gelöst in { $time }
designs-for-clues = Hinweise gibt es auf den Motiven, bei denen du die Farbe einer Kante sofort siehst.
spoken-pin = mit Nadel
spoken-twin = Zwilling von { $square }
spoken-corner = Ecke oben links braucht { $wanted }-mal { $shade }
spoken-loop = Schleife aus { $wanted }, { $shade }
spoken-clue = { $clue }: { $holds ->
        [yes] erfüllt
       *[no] verletzt
    }
