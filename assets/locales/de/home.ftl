### German. The English file has the comments.

facts = { $first } · { $next }
stars = { $count ->
        [one] 1 Stern
       *[other] { $count } Sterne
    }

welcome = Was möchtest du lernen?
welcome-skip = Einfach dieses Brett spielen

you-title = Du
menu-today = Heute
menu-streak = { $days ->
        [0] Kalender
        [one] 1 Tag in Folge
       *[other] { NUMBER($days) } Tage in Folge
    }
menu-mend = Rette deine Serie
menu-spoken-daily = Heute: { $name }{ $solved ->
        [yes] , gelöst
       *[no] { "" }
    }
menu-chapter = Kapitel { $chapter } von { $chapters }
menu-puzzle-detail = Drehe Kacheln, finde das Muster
menu-stones = Steine
menu-stones-detail = Baue die längste Kette
menu-online-due = Dein Zug{ $matches ->
        [one] { "" }
       *[other] { " " }in { $matches } Partien
    }
puzzle-new = Neues Rätsel
puzzle-this = Dieses Rätsel
clues-new = Neues Hinweis-Rätsel
clues-options = Stufe und Größe
games-ranked = { $ranked ->
        [yes] Gewertet
       *[no] Ungewertet
    }
transfer-how = Wähle auf dem anderen Gerät Menü, Steine, Online, „Meinen Code eingeben“.

calendar-spoken-day = { $date }: { $solved } von 3 gelöst
calendar-streak = { $days ->
        [0] Löse eines der drei an seinem Tag, um eine Serie zu starten.
        [one] Deine Serie: 1 Tag. Eines der drei genügt, um sie zu halten.
       *[other] Deine Serie: { NUMBER($days) } Tage. Eines der drei genügt, um sie zu halten.
    }
calendar-mend = Du hast den { $date } verpasst. Löse heute eines seiner Rätsel, und deine Serie geht weiter.
calendar-next = Die nächsten drei kommen um Mitternacht, in { $hours } Std. { $minutes } Min.

lesson = { $chapter }, { $place }
chapter-ends = Damit endet das Kapitel. Als Nächstes: { $chapter }.
journey-play = Spielen: { $lesson }
journey-open = Alles ist offen: Du kannst etwas auslassen und später zurückkommen.
course-title = Steine lernen
course-chapter = { $chapter ->
        [turns] Ketten biegen ab
        [longest] Die längste zählt
        [wrap] Über den Rand
        [in-step] Im Takt
        [gaps] Zwei Wege
       *[blocking] Ketten kappen
    }
practice-first = Deine erste Partie
practice-closed = Eine kurze Partie
practice-aim-title = Die längste Kette gewinnt
practice-aim = Du bist Schwarz und beginnst. Setzt abwechselnd einen Stein, bis das Brett voll ist. Drehe dann die Reihen, um deine längste Kette zu verbinden. Über den Rand geht es gegenüber weiter, und auf eine Kachel mit Kreuz darf kein Stein.
practice-closes-title = Ein Stein schließt seine Nachbarn
practice-closes = Die { $tiles } Kacheln um einen neuen Stein sind { $turns } Züge lang geschlossen, also ist dein Gegenüber zuerst dort. Sind nur noch { $free } Kacheln leer, ist keine geschlossen.
practice-gaps-title = Lass also zwei Wege offen
practice-gaps = Setze deine Steine Ecke an Ecke. Dann kann jede von zwei Kacheln sie verbinden, und dein Gegenüber kann nur eine auf einmal nehmen.

win-moves = Gelöst: { moves }
win-time = Gelöst in { $time }
win-clues = Alle Hinweise erfüllt
win-par = Par ist { NUMBER($par) }
win-best = Dein Rekord mit { design }
win-your-best = Dein Rekord: { $best }
win-average = Dein Schnitt zuletzt: { $time }
win-rank = { $leaderboard }: Platz { NUMBER($rank) }
win-hinted = Mit Tipp
win-third-star-par = Drei Sterne gibt es für Par ohne Tipp.
win-third-star-locks = Drei Sterne gibt es ohne Tipp und ohne falsche Sperre.
win-picture = Muster als Bild speichern
backup-saved-as = Gespeichert als { $path }
backup-in-downloads = In Downloads gespeichert, als { $name }
backup-not-written = Die Datei konnte nicht geschrieben werden ({ $why }).
refused-problem = Es gibt kein Problem { $number }: Der Kurs hat { $last }.
