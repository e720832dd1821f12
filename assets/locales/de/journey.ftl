### German. The English file has the comments.

journey-chapter = { $chapter ->
        [first-turns] Erste Drehungen
        [lines] Ganze Reihen
        [loops] Schleifen
        [twins] Zwillinge
        [designs] Neue Motive
        [corners] Ecken
        [together] Alles zusammen
        [what-ifs] Was wäre, wenn?
        [second-thoughts] Zweiter Blick
        [seams] Hintenherum
        [footholds] Ohne Halt
        [open-ground] Freies Feld
        [long-loops] Lange Schleifen
        [chains] Schritt für Schritt
        [thicket] Das Dickicht
       *[summit] Der Gipfel
    }
journey-tip = { $topic ->
        [tap] Schwarz muss an Schwarz, Weiß an Weiß. An roten Kacheln passt eine Kante nicht, an der mittleren zwei. Tippe sie an.
        [double-tap] Tippen dreht im Uhrzeigersinn. Die falsche Kachel hier muss andersherum: Tippe doppelt.
        [wrap] Rosa muss an Rosa, Blau an Blau, auch über den Rand: Das Brett geht gegenüber weiter. Zwei Kacheln sind falsch.
        [alternate] In einer Zeile wechseln die Kanten: schwarz, weiß, schwarz, weiß. Zwei Kacheln sind aus dem Takt.
        [majority] Eine Zeile kann auf zwei Arten liegen. Diese ist geteilt: Folge der Mehrheit, dann schaffst du Par, die wenigsten Züge.
        [half-turn] Spalten sind wie Zeilen. Passt eine Kachel zu beiden nicht, drehe sie zweimal: tippen, warten, tippen.
        [lines] Alles passt, doch gelbe Kacheln weichen vom verborgenen Muster ab. Der gelbe Griff dreht ihre ganze Reihe.
        [flips] Auch Spalten drehen sich. Eine Zeile spiegelt ihre Kacheln von links nach rechts, eine Spalte von oben nach unten.
        [both] Nun alles: erst Kanten anpassen, dann Gelb abräumen. Par hat für beides einen Teil, der zweite kommt später.
        [pins] Kein Gelb mehr. Die 4 verlangt einen Ring durch vier Kacheln. Reihen mit Nadel stimmen: Drehe die anderen an den Griffen.
        [rings] Die Zahl sagt, wie viele Kacheln ihre Schleife kreuzen muss: 4 ist ein Ring. Die kleine Zahl ist ihre Länge jetzt.
        [start] Beginne mit einer Schleife in den Reihen mit Nadel. Ist sie ein Ring, stimmen ihre Reihen: Mach dort weiter.
        [flower] Diese Schleife mit 12 wird eine Blume mit vier Blättern. Tippe auf eine Zahl, um zu lesen, was sie verlangt.
        [border] Eine Schleife kann über den Rand laufen und gegenüber weitergehen. Auch ein Ring kann so geteilt sein.
        [wave] Eine 12 muss keine Blume sein. Diese ist eine Welle quer über das Brett. Schließe zuerst die Ringe.
        [twins] Kacheln mit gleichem Buchstaben sind Zwillinge. Drehe Reihen, bis beide gleich liegen.
        [halves] Lücken an den Seiten des Rahmens? Drehe die Zeile eines Zwillings. Oben und unten? Drehe seine Spalte.
        [half-known] Beginne mit einem Zwilling in einer Reihe mit Nadel. Er zeigt, wie die Reihe des anderen liegen muss.
        [locks] Eine Reihe stimmt sicher? Halte ihren Griff zum Sperren, damit sie sich nicht aus Versehen dreht.
        [ties] Passen die Zeilen zweier Zwillinge, gehören sie zusammen. Drücke „Koppeln“ und beide Griffe: Sie drehen gemeinsam.
        [corners] Eine Raute sagt, wie viele der vier Kanten dort schwarz sein müssen. Jede schwarze hat eine dicke Speiche.
        [counting] Jede Kante an einer Raute gehört zu einer anderen Reihe. Kläre erst 0 und 4, dann zähle.
        [seam] Das Brett geht rundherum: Eine Raute am Rand erscheint auf beiden Seiten, ist aber nur ein Hinweis.
        [mixed] Nun mischen sich die Hinweise. Jeder klärt ein, zwei Reihen, und damit liest du den nächsten.
        [what-if] Klärt kein Hinweis eine Reihe, nimm an, eine läge schon richtig. Verletzt das einen Hinweis, drehe sie.
        [mark] Drücke „Annahme“, bevor du etwas annimmst, und sperre, was folgt. „Rückkehr“ nimmt alles zurück.
        [wrapping] Eine Schleife kann an einem Rand hinaus und am anderen herein. Eine 8er-Schleife tut das immer.
        [foothold] Keine Nadel, 0 oder 4 zum Start? Suche zwei Hinweise mit gemeinsamen Reihen und nimm eine davon an.
        [long-loops] Eine lange Schleife darf sich nicht zu früh schließen. Welche Drehung würde sie kürzen?
       *[chains] Diese Annahmen reichen weiter. Sperre jede Reihe, die folgt, um den Überblick zu behalten.
    }
