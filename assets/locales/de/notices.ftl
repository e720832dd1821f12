### German. The English file has the comments.

refused-not-your-turn = Du bist nicht dran.
refused-out-of-turn = { colour } ist dran.
refused-too-long = Eine Partie hat höchstens { $moves } Züge.
refused-pinned = Die Nadel hält diese Reihe: Sie stimmt schon.
refused-locked = Diese Reihe ist gesperrt. Halte ihren Griff zum Entsperren.
refused-full = Das Brett ist voll.
refused-occupied = Auf dieser Kachel liegt schon ein Stein.
refused-blocked = Diese Kachel ist blockiert.
refused-masked = Diese Kachel ist gerade geschlossen: Sie liegt neben einem neuen Stein.
refused-no-stone = Auf dieser Kachel liegt kein Stein.
refused-not-own = Das ist nicht dein Stein.
refused-no-moving = In dieser Partie lassen sich Steine nicht bewegen.
refused-no-trash = In dieser Partie gibt es keinen Abwurf.
refused-still-placing = Fülle erst das Brett.
refused-over = Die Partie ist vorbei.
refused-undo = Es gibt nichts zurückzunehmen.
refused-redo = Es gibt nichts zu wiederholen.
refused-position = Das lässt sich nicht spielen ({ $cause }).
refused-rules = Diese Regeln haben einen Fehler in Zeile { $line }. { $advice }
refused-rule-file = Das ist weder ein Backup noch eine Regeldatei (Text bis { $kilobytes } kB).
rule-advice = { $field ->
        [version] Vielleicht sind sie für eine neuere Version des Spiels.
        [name] Ein Name ist eine kurze Zeile in doppelten Hochkommas.
        [size] Steine brauchen ein Brett mit geraden Seitenlängen von 4 bis 12, etwa size: (8, 10).
        [mask_turns] Eine Maske hält eine ganze Zahl von Zügen, von 0 bis 144.
        [mask_shape] Die Form einer Maske ist Eight oder Four.
        [free_at] Der Rest ohne Maske ist eine ganze Zahl von 0 bis 255.
        [move_stones] Für bewegliche Steine gilt Any, Own oder Never.
        [trash] Der Abwurf ist true oder false.
        [trash_takes_turn] Ob ein Abwurf einen Zug kostet, ist true oder false.
        [scoring] Die Zählweise ist Stones oder Power mit einer Basis ab 2, etwa Power(10).
        [blocked] Blockierte Kacheln liegen auf dem Brett, gezählt ab (1, 1), und lassen Platz zum Spielen.
        [capture] Für das Schlagen gilt Never, Sandwich oder Surround.
       *[captured] Für geschlagene Steine gilt Removed oder Flipped.
    }
rule-advice-unknown = Das Spiel kennt keine Regel „{ $field }“.
rule-advice-repeated = Die Regel „{ $field }“ kommt zweimal vor.
rule-advice-punctuation = Prüfe Kommas, Klammern und Hochkommas. Eine Regel besteht aus Name, Doppelpunkt und Wert, etwa size: (8, 10).
refused-no-rules = Diese Datei enthält keine Regeln. Eine Regel besteht aus Name, Doppelpunkt und Wert, etwa size: (8, 10).
refused-code = Der Link oder Code ist unvollständig, vertippt oder aus einer neueren Version ({ $cause }).
refused-no-link = Das Kopierte enthält keinen Link oder Code dieses Spiels.
refused-invitation = Diese Einladung ist unvollständig oder vertippt: Ihr Code braucht { $digits } Ziffern.
refused-clue-link = Dieser Link zu einem Hinweisrätsel ist unvollständig oder vertippt.
refused-level = Level { $level } gibt es nicht: Die Reise hat { $last }.
refused-link-parts = Seine Teile passen nicht zusammen.
refused-file = Die Datei konnte nicht gelesen werden ({ $cause }).
share-copied = Kopiert. Füge es ein, wo du magst.
share-failed = Das Teilen ließ sich nicht öffnen.
share-refused-by-browser = Der Browser hat das Teilen nicht erlaubt.
share-too-long = Diese Partie hat zu viele Züge für einen Link.
paste-failed = Die Zwischenablage ließ sich nicht lesen.
paste-refused-by-browser = Der Browser hat das Einfügen nicht erlaubt.
clipboard-failed = Die Zwischenablage ist gerade nicht verfügbar.
share-how-to-open = Kopiere zum Öffnen diese Nachricht. Wähle dann in { title } Menü, Rätsel, „Kopierten Link öffnen“.
server-out-of-reach = Der Server ist nicht erreichbar oder ausgelastet. Versuche es später wieder.
server-unknown-player = Der Server kennt dieses Profil nicht.
server-no-such-match = Diese Partie gibt es nicht, oder du spielst darin nicht mit.
server-seat-taken = Diese Partie ist schon besetzt oder vorbei.
server-too-many-matches = Du hast zu viele offene Partien. Beende erst eine.
server-deal-used = Zu diesem Rätsel hast du schon ein Ergebnis gesendet.
server-refused = Der Server hat abgelehnt ({ $cause }).
player-not-deleted = Nichts wurde gelöscht. { $why }
player-leaving = Der Server hat noch nicht bestätigt, dass dein Profil gelöscht ist. Das Spiel fragt weiter nach.
transfer-unknown = Dieser Code ist vertippt, benutzt oder zu alt. Erzeuge auf dem anderen Gerät einen neuen.
player-not-stored = Dieses Gerät kann dein Profil nicht speichern, du würdest deinen Platz verlieren. Gib Speicher frei oder verlasse den privaten Modus und versuche es erneut.
player-deleted = Dein Profil und deine Ergebnisse sind vom Server gelöscht.
score-refused = { $leaderboard }: Ein Ergebnis wurde abgelehnt ({ $why }).
store-unavailable = { $store } ist hier nicht verfügbar.
store-signing-in = Anmeldung bei { $store } …
store-failed = { $store } ließ sich nicht öffnen ({ $cause }).
store-busy = eine andere Ansicht ist offen
store-signed-out = { $how } Bis dahin bleiben deine Ergebnisse gespeichert.
game-center-sign-in = Melde dich in der App „Einstellungen“ unter Game Center an.
play-games-sign-in = Melde dich bei Play Games an, um die Bestenlisten dort zu sehen.
file = Die Datei { $file ->
        [game] einer deiner Partien
        [games] mit der Liste deiner Partien
        [older] mit der Liste deiner Partien
        [clock] mit der Uhr deiner Partie
        [days] deiner Tagesaufgaben
        [clue] deiner Hinweisrätsel
        [problem] deiner Tagesprobleme
        [results] deiner Siege und Niederlagen
        [matches] mit der Liste deiner Online-Partien
        [journey] deiner Reise
        [settings] deiner Einstellungen
        [consent] deiner Einstellungen
        [scores] deiner Ergebnisse
        [outbox] der ungesendeten Ergebnisse
        [statistics] deiner Statistik
        [setup] mit deiner Auswahl für Steine
        [presets] deiner Regelvorlagen
        [players] deines Online-Profils
       *[other] { $file }
    }
file-newer = { file } stammt aus einer neueren Version des Spiels. { $outcome }
file-too-large = { file } ist größer als { $megabytes } MB. { $outcome }
file-damaged = { file } ist beschädigt. { $outcome }
file-unreadable = { file } konnte nicht gelesen werden ({ $why }). { $outcome }
file-set-aside = Sie wird als { $name } aufbewahrt.
file-left = Sie bleibt, wie sie ist. Neues wird darin nicht gespeichert.
save-failed = Speichern ist nicht möglich ({ $why }). Du kannst weiterspielen.
storage-other-copy = das Spiel ist ein zweites Mal geöffnet
storage-other-tab = das Spiel ist in einem anderen Tab offen
storage-off = dieser Browser lässt die Seite nichts speichern
storage-full = der Speicher des Browsers ist voll
storage-refused = der Browser hat abgelehnt
storage-may-be-erased = Safari löscht deine Partien nach einer Woche Pause. Um sie zu behalten, exportiere in den Einstellungen ein Backup, lege das Spiel auf den Home-Bildschirm und importiere das Backup dort.
cause-disk-full = auf dem Gerät ist kein Platz mehr
cause-not-allowed = dem Spiel fehlt die Berechtigung
cause-not-found = die Datei oder der Ordner fehlt
cause-folder = es ist ein Ordner
language-not-fetched = Diese Sprache konnte nicht geladen werden. Das wird nachgeholt, sobald eine Verbindung besteht.
game-kept = Deine letzte Partie bleibt erhalten. „Zurück“ holt sie wieder.
backup-written = Das Backup ist erstellt.
backup-too-much = Ein Backup fasst bis zu { NUMBER($games) } Partien und { $megabytes } MB. Lösche erst einige Partien.
backup-failed = Die Dateien des Geräts ließen sich nicht öffnen.
backup-drop-it = Die Dateiauswahl ließ sich nicht öffnen. Ziehe das Backup stattdessen auf dieses Fenster.
backup-imported = { $games ->
        [0] Das Backup ist importiert. Seine Partien waren alle schon hier.
        [one] Das Backup ist importiert, mit einer weiteren Partie.
       *[other] Das Backup ist importiert, mit { NUMBER($games) } weiteren Partien.
    }
backup-not-imported = Das Backup konnte nicht gespeichert werden ({ $why }).
backup-damaged = Diese Datei ist beschädigt oder kein Backup dieses Spiels. Nichts wurde geändert.
backup-newer = Dieses Backup stammt aus einer neueren Version. Aktualisiere erst das Spiel. Nichts wurde geändert.
backup-too-large = Diese Datei ist zu groß: Ein Backup fasst bis zu { NUMBER($games) } Partien und { $megabytes } MB. Nichts wurde geändert.
backup-further = Das Backup ist importiert. Neue Partien: { NUMBER($added) }. Partien mit mehr Zügen: { NUMBER($further) }.
refused-encoding = Diese Datei ist nicht als UTF-8 gespeichert. Falls sie Regeln enthält, speichere sie erneut als UTF-8-Text.
player-unknown = Der Server kennt { $name } nicht. Das Profil bleibt auf diesem Gerät, falls er es wieder erkennt. Unter Online kannst du neu anfangen.
player-forgotten = Der Server kennt dieses Profil nicht, darum wurde es nur von diesem Gerät entfernt.
