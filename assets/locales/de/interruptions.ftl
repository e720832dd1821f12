left-out = Eine Partie ließ sich nicht öffnen
left-out-why = Die letzten zwei Starts brachen bei derselben Partie ab. Dieser hat sie ausgelassen.
left-out-aside = Sie wird als { $name } aufbewahrt. Die nächste Version versucht es erneut.
fault-details = Angaben für einen Fehlerbericht
other-copy = Das Spiel läuft jetzt in einem anderen Fenster
other-copy-why = Nur das zuletzt geöffnete Fenster spielt und speichert.
other-copy-play-here = Hier spielen
other-copy-no-restart = Das Spiel konnte nicht neu starten: { $why }. Schließe es und öffne es wieder.
