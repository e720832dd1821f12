### German. The English file has the comments.

privacy-title = Datenschutz
privacy-intro-1 = Tile Rotation zeigt keine Werbung und trackt dich nicht. Es fragt nie nach deinem Namen, deiner E-Mail-Adresse oder deinem Standort.

privacy-device = Auf deinem Gerät
privacy-device-1 = Deine Partien, Ergebnisse und Einstellungen werden auf deinem Gerät gespeichert. Das Backup deines Handys bei Google oder in iCloud kann sie und den geheimen Schlüssel deines Online-Profils enthalten. Ein Backup, das du exportierst, enthält beides.

privacy-online = Online spielen
privacy-online-1 = Manche Ausgaben des Spiels haben einen Server. Sie fragen einmal, nach deiner ersten gewerteten Lösung, bevor sie ihm ein Ergebnis senden. Mit dem Schalter „Ergebnisse senden“ in den Einstellungen änderst du deine Antwort. Deine Antwort gilt nur für den Server, der gefragt hat, und ein Match zu spielen ist keine Antwort.
privacy-online-2 = Wenn du ein Ergebnis sendest, ein Gegenüber suchst, ein Match erstellst oder einem beitrittst, entsteht ein Profil: ein zufälliger Schlüssel und ein erfundener Name. Beim Ansehen einer Bestenliste entsteht keins. Ein Code, der dein Profil auf ein anderes Gerät bringt, gibt diesem einen eigenen Schlüssel, und der Server speichert, wann es hinzukam.
privacy-online-3 = Ein Ergebnis wird mit Aufgabe, Motiv, den Drehungen und deren Zeiten gesendet. Der Server prüft die Drehungen und behält von ihnen nur einen Fingerabdruck, dazu Aufgabe, Punktzahl und Rang sowie den Zeitpunkt, zu dem du deine besten Ergebnisse gesendet hast. Alle können deinen erfundenen Namen und deine besten Ergebnisse sehen.
privacy-online-4 = Zu einem Match speichert er Regeln, Züge, Uhren, Endstellungen und Ausgang sowie, wann es begann und wann du zuletzt gespielt hast. Dein Gegenüber sieht das Match, deinen erfundenen Namen und ob du da bist. Suchst du ein Gegenüber, speichert der Server diese Anfrage bis zu zwei Wochen. So gefundene Partien geben dir ein Rating, das mit der Zahl deiner Partien und dem Zeitpunkt der letzten gespeichert wird. Wer so gegen dich spielt, sieht dein Rating, und nach fünf Partien können es alle neben deinem erfundenen Namen sehen.
privacy-online-5 = Der Server hält deine IP-Adresse kurz im Arbeitsspeicher, um Missbrauch zu begrenzen. Er speichert und protokolliert sie nicht. Wer den Server oder die Webseite hostet, kann eigene Protokolle und Backups führen. Lässt du dir von der Webseite melden, wann du dran bist, speichert der Server die Adresse und die Schlüssel, die dein Browser liefert, sowie deine Sprache. Jede Nachricht läuft verschlüsselt über den Push-Dienst deines Browsers, etwa von Google, Apple, Mozilla oder Microsoft, der so erfährt, wann sie gesendet wurde. Schaltest du das aus, wird dieser Eintrag gelöscht.

privacy-deleting = Löschen
privacy-deleting-1 = Profil, Ergebnisse und Rating bleiben, bis du unter „Online“ „Mein Profil löschen“ wählst. Das entfernt sie sofort, für all deine Geräte, und gibt deine offenen Matches auf. Das Deinstallieren tut das nicht. Wer gegen dich gespielt hat, behält diese Matches, ohne deinen Namen, aber mit deinem damaligen Rating. Jedes Match wird spätestens 30 Tage nach seinem Ende entfernt.

privacy-stores = Game Center und Play Games
privacy-stores-1 = Ausgaben aus einem Store können sich beim Start mit Apples Game Center oder Googles Play Games verbinden. Solange du angemeldet bist, gehen deine gewerteten Ergebnisse auch dorthin, unter deinem dortigen Profil. Diese Dienste erheben eigene Daten, auch Diagnosedaten, nach den Richtlinien von Apple oder Google zum Datenschutz. Verwalten oder löschen kannst du sie in deinem Konto dort.
