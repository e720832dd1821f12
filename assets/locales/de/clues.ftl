### German. The English file has the comments.

header-clues = Hinweise erfüllen
button-lock = Sperren
button-tie = Koppeln
button-what-if = Annahme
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
status-locking = Tippe auf einen Griff, um seine Reihe zu sperren oder zu entsperren. Halten geht auch.
status-tying = Tippe auf die Griffe zweier Reihen, die so zusammengehören. Sie drehen dann gemeinsam.
status-tying-to = Tippe nun auf den Griff der Reihe, die zu { $line } gehört. { $tied ->
        [yes] Derselbe Griff löst die Kopplung.
       *[no] Derselbe Griff bricht ab.
    }
status-marked = Nimm etwas an und sieh, was folgt. „Rückkehr“ nimmt alles zurück, „Behalten“ bleibt hier.
clue-pin = Eine Nadel: Diese Kachel stimmt, ihre Zeile und Spalte sind fixiert.
clue-twins = Zwillinge müssen gleich liegen. { $agree ->
        [both] Erfüllt.
        [rows] Ihre Zeilen passen, ihre Spalten nicht.
        [columns] Ihre Spalten passen, ihre Zeilen nicht.
       *[neither] Weder ihre Zeilen noch ihre Spalten passen.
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
hint-wrong-tie = { $line } und { $other } sind gekoppelt, passen so aber nicht. { $explained ->
        [yes] Der nächste Tipp dreht nur die erste.
       *[no] Prüfe ihre Hinweise.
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
    }: Sonst bestimmen die umkreisten Hinweise { $lines } und verletzen { hint-clue }.
rule-twins = Hinweise statt Gelb
rule-twins-text = Nur ein Muster passt zu den Hinweisen, und raten musst du nie. Eine Kachel mit Nadel stimmt, ihre Zeile und Spalte auch. Zwei Kacheln mit demselben Buchstaben sind Zwillinge und müssen gleich liegen.
rule-corner = Eine Raute zählt Kanten
rule-corner-text = An jeder Ecke treffen sich vier Kanten. Eine Raute sagt, wie viele davon ihre Farbe haben. Jede der vier gehört zu einer anderen Zeile oder Spalte.
rule-loop = Ein Kreis misst eine Schleife
rule-loop-text = Folge der Farbe des Kreises von Kante zu Kante, bis du wieder am Anfang bist. Der Kreis sagt, durch wie viele Kacheln diese Schleife läuft.
rule-what-if = Sperren, koppeln, annehmen
rule-what-if-text = Halte einen Griff, um eine Reihe zu sperren, die sicher stimmt. Kopple zwei Reihen, die zusammengehören, und sie drehen gemeinsam. Klärt kein Hinweis eine Reihe, drücke „Annahme“, triff eine und folge ihr. Verletzt sie einen Hinweis, drücke „Rückkehr“ und lege die Reihe andersherum.
share-clues = { title }, Hinweise: { $recipe }
share-daily-clues = { title }, Hinweise vom { $date }: { $recipe }
share-clues-result = Gelöst in { $time }, { $how ->
        [hinted] mit Tipps
        [clean] ohne Tipp
       *[seen] per Link oder nach Neustart
    }
menu-resume-clues = Hinweise fortsetzen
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
spoken-length = jetzt { $now }
spoken-half = { $rows ->
        [yes] nur die Zeilen passen
       *[no] nur die Spalten passen
    }
spoken-holding = Erfüllte Hinweise: { $holding } von { $all }
spoken-tie = { $line } koppeln
spoken-tied = gekoppelt mit { $lines }
spoken-supposed = in dieser Annahme geändert
spoken-supposed-lines = In dieser Annahme geändert: { $lines }.
spoken-in-hint = im Tipp
spoken-hint = Der Tipp zeigt auf { $what }.
