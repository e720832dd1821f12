### German. The English file has the comments.

page-description = Das Kachelspiel von Victor Engel: Passe die Kanten an, finde das verborgene Muster und spiele darauf mit Steinen.
page-app-description = Passe die Kanten an, finde das verborgene Muster und spiele darauf mit Steinen.

page-your-move = ({ $count }) Dein Zug · Tile Rotation

page-push-your-move = Dein Zug
page-push-paired = Deine Partie hat begonnen
page-push-rematch = Dir wird eine Revanche angeboten
page-push-ended = Deine Partie ist vorbei
page-push-low-time = Deine Zeit wird knapp
page-push-other = Neues von deiner Partie

page-board = Das Brett
page-loading = Wird geladen
page-use-screen-reader = Screenreader verwenden

page-open-in-app = In der App öffnen
page-play-in-browser = Hier spielen

page-needs-javascript = Das Spiel braucht JavaScript, doch es ist ausgeschaltet.
page-needs-webgl = Das Spiel braucht WebGL 2, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte die Hardware-Beschleunigung ein oder nimm einen anderen Browser.
page-load-failed = Das Spiel ließ sich in diesem Browser nicht starten.
page-no-connection = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.
page-server-status = Das Spiel konnte nicht geladen werden: Der Server antwortete mit { $status }.
page-graphics-lost = Der Browser hat die Grafik des Spiels angehalten.
page-fault = Im Spiel ist ein Fehler aufgetreten.
page-other-tab = Das Spiel läuft jetzt in einem anderen Tab.
page-bad-link = Mit diesem Link stimmt etwas nicht. { $reason }

page-try-again = Erneut versuchen
page-carry-on = Beim letzten Zug weitermachen
page-play-in-this-tab = Hier spielen
page-play-without-link = Ohne Link spielen

page-copy-prompt = Kopiere das hier:
page-paste-prompt = Füge den Code oder Link ein:
