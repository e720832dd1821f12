### German. The English file has the comments.

problem = Problem
problem-of-day = Steine-Problem, { $date }
problem-resume = Zurück zum Problem
share-level = { title }: { $level }
problem-task = { $kind ->
        [arrange] Verbinde { $length } Steine
        [extend] Ein Stein, Kette aus { $length }
       *[win] Schwarz zieht und siegt
    }
problem-how = { $kind ->
        [arrange] Schwarze Steine verbinden sich über braune Kanten. Tippe auf einen grauen Punkt am Rand: Die Steine der Reihe wechseln die Seite.
        [extend] Tippe auf die leere Kachel, auf der ein weiterer schwarzer Stein diese Kette ermöglicht. Die Reihen drehen sich dann von selbst.
       *[win] Tippe auf eine leere Kachel. Du und Weiß setzt abwechselnd, bis das Brett voll ist. Die längere Kette gewinnt.
    }
problem-idea = { $chapter ->
        [turns] Eine Kette biegt an jedem Stein ab. Drei in gerader Linie verbinden sich nie, eine Treppe geht immer.
        [longest] Nur die längste Kette zählt wirklich. Eine aus 4 schlägt beliebig viele kurze.
        [wrap] Die Ränder hängen zusammen: Die oberste Zeile berührt die unterste, die linke Spalte die rechte.
        [in-step] Eine Reihe verbindet jedes zweite Paar ihrer Kacheln. Kehrt eine Kette in eine Reihe zurück, muss sie also im Takt sein.
        [gaps] Lass eine Lücke, die jede von zwei Kacheln überbrücken kann. Weiß kann nur eine davon nehmen.
       *[blocking] Die Kachel, die zwei weiße Ketten verbindet, ist mehr wert als eine, die deine verlängert.
    }
problem-go-on = Ja, und Weiß hat geantwortet. Finde den nächsten Zug.
problem-hint = Setze auf die markierte Kachel.
problem-hint-why = Setze auf die markierte Kachel. { $why }
problem-hint-turn = Drehe { $line }: Tippe auf den leuchtenden Punkt daneben.
problem-made = Ja: eine Kette aus { $length }.
problem-won = Ja: Du gewinnst mit einer Kette aus { $own }, Weiß hat { $theirs }.
problem-won-narrowly = Ja: Beide haben eine Kette aus { $length }, und du gewinnst mit deinen übrigen Ketten.
problem-third-star = Drei Sterne gibt es ohne Tipp und ohne unnötigen Zug.
problem-short = { $length ->
        [0] Mit einem Stein dort verbindet sich nichts.
       *[other] Mit einem Stein dort hat deine längste Kette nur { $length }.
    } Drücke „Zurück“ und versuche eine andere Kachel.
problem-lost = Weiß antwortet auf dem Ring und endet mit einer Kette aus { $theirs }, du mit { $own }. Drücke „Zurück“ und versuche eine andere Kachel.
problem-not-won = Weiß antwortet auf dem Ring und hat wie du eine Kette aus { $length }: kein Sieg. Drücke „Zurück“ und versuche eine andere Kachel.
