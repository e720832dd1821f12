### German. The English file has the comments.

match-other-server = Der Server dieser Partie antwortet nicht.
match-not-yours = Diese Partie gehört zu einem anderen Profil, oder der Server hat sie nicht mehr.
match-reconnecting = Offline. Neuer Versuch …
match-move-waits = Keine Verbindung. Dein Zug wird später gesendet.
match-resignation-waits = Keine Verbindung. Dass du aufgibst, wird später gesendet.
match-inviting = Warte auf ein Gegenüber. Der Code: { $code }.
match-unopened = { $mine ->
        [yes] Du bist dran.{ " " }
       *[no] { "" }
    }Die Uhren starten, sobald { $name } die Partie öffnet.
match-outage = { $mine ->
        [yes] Du bist dran.{ " " }
       *[no] { "" }
    }Der Server war ausgefallen. Das kostet keine Zeit, gleich laufen die Uhren weiter.
match-may-claim = { $name } ist weg. Fordere den Sieg unter „Partie“ ein.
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
match-cancelled = Die Partie wurde abgesagt.
match-no-show = { $theirs ->
        [yes] { $name } kam nicht, die Partie zählt nicht.
       *[no] Du hast die Partie nicht rechtzeitig geöffnet, sie zählt nicht.
    }
match-expired = Die Partie ist verfallen.
match-move-limit = Remis: Die Partie hat ihr Zuglimit erreicht.
match-rematch-offered = { $result } Revanche angeboten.
match-rematch-wanted = { $result } Lust auf eine Revanche?
button-withdraw = Absagen
rated-copy = Diese Partie mit Rating spielst du noch. Bis zu ihrem Ende hält sich der Computer heraus.
refused-no-server = Diese Ausgabe des Spiels hat keinen Server. Öffne den Link im Browser.
share-invitation = Spiel { title } gegen mich. Der Code ist { $code }.
move-taken-back = Dein Zug wurde zurückgenommen. { $why }
move-overtaken = { $over ->
        [yes] Die Partie endete, bevor dein letzter Zug den Server erreichte.
       *[no] Der Zug, der hier wartete, entfällt: Du hast schon auf einem anderen Gerät gezogen.
    }
match-is-ready = Deine Partie ist bereit. Du findest sie unter Menü, Steine, Online.
match-calls = { $name } wartet in einer Live-Partie auf dich.
match-low-time = { $live ->
        [yes] Gegen { $name } bleiben dir keine 30 Sekunden.
       *[no] Gegen { $name } bleiben dir keine 12 Stunden.
    }
invitation-kept = Der Server ist gerade nicht erreichbar. Die Einladung bleibt erhalten, und das Spiel versucht es weiter.
seek-paired = { $live ->
        [yes] Gegenüber gefunden. Deine letzte Partie bleibt erhalten.
       *[no] Gegenüber für deine langsame Partie gefunden. Sie beginnt, sobald ihr sie beide geöffnet habt.
    }
seek-again = { $name } kam nicht. Suche ein neues Gegenüber …
seek-ended = Die Suche nach einer Live-Partie ist beendet.
seek-gave-up = Für eine Live-Partie kam niemand. Eine langsame wartet tagelang.
push-not-allowed = Der Browser hat Mitteilungen nicht erlaubt oder konnte sie nicht einrichten.
push-lapsed = Die Mitteilungen sind aus. Unter „Online“ kannst du sie wieder einschalten.
transfer-spent = Dein Code wurde benutzt oder ist abgelaufen.
player-afresh = Neu anfangen
player-afresh-detail = Der Server kennt dieses Profil nicht. Es bleibt erhalten und kehrt zurück, sobald er es wieder kennt.
player-other = Als { $name } spielen
online-new = Neue Partie
online-new-detail = Regeln: { $rules } (wählbar unter „Steine“)
online-custom-rules = Eigene Regeln
online-join = Mit Code beitreten
online-matches = Deine Partien
online-none = Noch keine.
online-fetching = Deine Partien werden geladen …
online-delete = Mein Profil löschen
online-friend = Mit Freunden spielen
online-clock = Die Uhr für eine neue Partie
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
online-match-time = { $stage } · noch { $time }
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
online-crowd = Spielen gerade: { $playing }
    Andere suchen: { $live } live, { $slow } langsam
seek-name = { $live ->
        [yes] Live
       *[no] Langsam
    }
seek-detail = { $live ->
        [yes] Je 5 Minuten
       *[no] 3 Tage pro Zug
    }
seek-waiting = Suche …
seek-held = Pausiert
seek-held-for = Du hast mehrere Partien nicht gespielt, daher beginnt die Suche in { $time }.
seek-held-for-games = Die Suche beginnt, sobald du in deinen wartenden langsamen Partien gezogen hast.
online-minutes = { $minutes } min
seek-cancel = Suche beenden
seek-unreachable = Keine Verbindung
seek-meanwhile = Solange gegen den Computer spielen
rating = { $value }{ $provisional ->
        [yes] { " " }(neu)
       *[no] { "" }
    }
ladder-title = Rangliste
ladder-own = Dein Rating
ladder-near-you = Dein Platz
ladder-empty = Noch steht niemand in der Rangliste.
ladder-games-needed = Für die Rangliste brauchst du noch { $games ->
        [one] eine Partie
       *[other] { $games } Partien
    } mit mindestens { $moves } Zügen.
ladder-days-needed = { $days ->
        [one] Eine muss an einem neuen Tag enden.
       *[other] Sie müssen an { $days } neuen Tagen enden.
    }
ladder-opponents-needed = { $opponents ->
        [one] Eine braucht ein neues Gegenüber.
       *[other] Sie brauchen { $opponents } neue Gegenüber.
    }
ladder-about = Partien aus „Gegenüber finden“ zählen fürs Rating. Alle beginnen bei 1.500.
online-inviting = Warte auf ein Gegenüber
online-unopened = Bitte öffnen
online-your-turn = Du bist dran
online-their-turn = Gegenüber dran
online-won = Gewonnen
online-lost = Verloren
online-drawn = Remis
online-abandoned = Nicht gespielt
keypad-title = Partie-Code
keypad-take-over = Mit diesem Profil spielen
keypad-erase = Löschen
keypad-join = Beitreten
keypad-joining = Trete bei …
invite-title = Jemanden einladen
invite-how = Dein Gegenüber gibt diesen Code ein, scannt das Bild oder öffnet deinen Link.
invite-cancel = Partie absagen
invite-send = Link senden
match-title = Partie
match-about = { $present ->
        [yes] Gerade da
       *[no] Abwesend
    } · du bist { colour } · Partie { $code }
match-may-leave = Du kannst gehen und wiederkommen. Bleibt dein Gegenüber lange weg, darfst du den Sieg einfordern.
match-ratings = Rating: du { $own }, Gegenüber { $opponent }
match-clock-terms = { $live ->
        [yes] Du hast 5 Minuten, dazu 5 Sekunden pro Zug und 5 Minuten zum Ordnen.
       *[no] Du hast 3 Tage pro Zug und 3 zum Ordnen.
    } Die Uhr läuft auch ohne dich. Ist die Zeit um, verlierst du.
match-resign = Aufgeben
match-claim = Sieg einfordern
