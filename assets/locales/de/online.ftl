### German. The English file has the comments.

match-other-server = Der Server dieses Matchs antwortet nicht.
match-reconnecting = Offline. Neuer Versuch …
match-move-waits = Keine Verbindung. Dein Zug wird später gesendet.
match-resignation-waits = Keine Verbindung. Dass du aufgibst, wird später gesendet.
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
refused-no-server = Diese Ausgabe des Spiels hat keinen Server. Öffne den Link im Browser.
share-invitation = Spiel { title } gegen mich. Der Code ist { $code }.
move-taken-back = Dein Zug wurde zurückgenommen. { $why }
match-is-ready = Dein Match ist bereit. Du findest es unter Menü, Online.
invitation-kept = Der Server ist gerade nicht erreichbar. Die Einladung bleibt erhalten, und das Spiel versucht es weiter.
seek-paired = { $live ->
        [yes] Gegenüber gefunden, die Uhr läuft. Deine letzte Partie bleibt erhalten.
       *[no] Ein Gegenüber für dein langsames Match ist gefunden.
    }
seek-gave-up = Für ein Live-Match kam niemand. Ein langsames wartet tagelang.
push-not-allowed = Der Browser hat Mitteilungen nicht erlaubt oder konnte sie nicht einrichten.
player-afresh = Neu anfangen
player-afresh-detail = Der Server kennt dieses Profil nicht. Es bleibt erhalten und kehrt zurück, sobald er es wieder kennt.
player-other = Als { $name } spielen
online-new = Neues Match
online-new-detail = Regeln: { $rules } (wählbar unter „Steine“)
online-join = Mit Code beitreten
online-matches = Deine Matches
online-none = Noch keine.
online-fetching = Deine Matches werden geladen …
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
